//! The card of a dialog or a menu. Whoever shows one disables all that lies behind it.
//!
//! ```text
//! Dialog::new(title, view.paragraph(question))
//!     .button(button!(words, "cancel").on(Request::CloseDialog))
//!     .with_main(view, button!(words, "apply").primary().on(Apply))
//! ```

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Id, Sense, Stroke, StrokeKind};

use super::theme::{BODY, DIALOG_RADIUS, HAIRLINE, LARGE, SHADOW, Shape, Space, TITLE};
use super::{Block, Text, View, row, stack};

const USUAL_WIDTH: f32 = 500.0;

/// A dialog's card. It is as high as its body, which scrolls if the window is too low for it.
pub struct Dialog<'a> {
    title: String,
    width: f32,
    body: Block<'a>,
    aside: Option<Block<'a>>,
    others: Vec<Block<'a>>,
}

impl<'a> Dialog<'a> {
    pub fn new(title: String, body: impl Into<Block<'a>>) -> Self {
        Self { title, width: USUAL_WIDTH, body: body.into(), aside: None, others: Vec::new() }
    }

    /// A dialog whose body is a paragraph.
    pub fn message(view: &View, title: &str, text: &str) -> Self {
        Self::new(title.to_owned(), Text::new(text, BODY, view.colors.muted).left())
    }

    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// A button on the left, apart from the answers.
    pub fn aside(self, aside: impl Into<Option<Block<'a>>>) -> Self {
        Self { aside: aside.into(), ..self }
    }

    /// An answer besides the main one.
    pub fn button(mut self, button: impl Into<Option<Block<'a>>>) -> Self {
        self.others.extend(button.into());
        self
    }

    /// The card, with `main` as its last button. That comes first for the Tab key.
    pub fn with_main(self, view: &View, main: Block<'a>) -> Block<'a> {
        let size = if view.shape == Shape::Low { LARGE } else { TITLE };
        let title = Text::new(&self.title, size, view.colors.ink).bold().left();
        let body =
            if self.body.0.is_elastic { self.body } else { self.body.scrolling(&self.title) };

        let aside = self.aside.map(|aside| row![aside].stretch().tabbed_last());
        let others = self.others.into_iter().map(Block::tabbed_last);
        let buttons = aside.into_iter().chain(others).chain([main]);
        // Upright they may take two lines, and fill each.
        let fills = view.shape == Shape::Upright;
        let buttons = Block::row(buttons.map(|it| if fills { it.stretch() } else { it }));
        let card = stack![title.unspoken(), body, buttons.wrapping().at_the_end()];
        let card = card.gap(Space::Wide).padded(Space::Dialog).widest(self.width);
        raised(card, DIALOG_RADIUS, Role::Dialog, self.title)
    }
}

/// Puts `content` on a card with a shadow.
pub fn raised(content: Block, radius: f32, role: Role, name: String) -> Block {
    content.group(role, name).under(move |ui, view, rect| {
        let outline = Stroke::new(HAIRLINE, view.colors.well);
        ui.painter().add(SHADOW.as_shape(rect, radius));
        ui.painter().rect(rect, radius, view.colors.card, outline, StrokeKind::Inside);
        view.surface(ui, rect, radius, Color32::TRANSPARENT);
        // Takes the clicks that miss its controls, which would otherwise count as outside.
        ui.interact(rect, Id::unique(("overlay", role)), Sense::CLICK);
    })
}
