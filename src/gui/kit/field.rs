//! A one-line text field.
//!
//! ```text
//! Field::new(view, name_id(), label).on(view, &self.typed, Edit::Type, Some(Edit::Enter))
//! ```

use std::sync::Arc;

use eframe::egui::accesskit::{Color, TextAlign};
use eframe::egui::epaint::text::Glyph;
use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::{
    Align, Align2, Color32, Context, EventFilter, FontId, Frame, Galley, Id, Key, Modifiers, Rect,
    Stroke, StrokeKind, TextBuffer, TextEdit, Ui, UiBuilder, ViewportCommand, vec2,
};

use super::{Block, Button, Cut, Handled, Icon, Kind, Text, View, bidi, keys, row};
use crate::gui::kit::fonts::Weight;
use crate::gui::kit::theme::{BODY, FIELD_INSET, HAIRLINE, LARGE, OUTLINE, RADIUS};
use crate::rules::MOST_LINE_BYTES;
use crate::text::say;

/// What a field, known by its id, asks of the shell.
#[derive(Clone)]
pub enum FieldRequest {
    Focus(Id),
    /// After a right click: a menu that offers `Paste`.
    Menu(Id),
}

impl Handled for FieldRequest {}

pub struct Field {
    pub id: Id,
    pub name: String,
    pub placeholder: String,
    /// A note that screen readers read with it.
    pub description: Option<String>,
    pub fill: Color32,
    /// The outline while it has the focus.
    pub accent: Color32,
    /// Large and centred, for a move.
    pub prominent: bool,
    /// The field has a cross that empties it.
    pub clearable: bool,
    /// The field is only a place to paste into: a browser passes on whatever is pasted there.
    pub is_for_pasting: bool,
    /// When it began to shake.
    pub refused_at: Option<f64>,
}

impl Field {
    pub fn new(view: &View, id: Id, name: impl Into<String>) -> Self {
        Self {
            id,
            name: name.into(),
            placeholder: String::new(),
            description: None,
            refused_at: None,
            fill: view.colors.well,
            accent: view.colors.advice,
            prominent: false,
            clearable: false,
            is_for_pasting: false,
        }
    }

    /// As a block that shows `text`. `edit` makes the action for a new text, and `enter` is Enter's.
    pub fn on<A: Handled>(
        self,
        view: &View,
        text: &str,
        edit: impl Fn(String) -> A + 'static,
        enter: Option<A>,
    ) -> Block<'static> {
        let (id, cleared) = (self.id, edit(String::new()));
        let cross = (self.clearable && !text.is_empty()).then(|| {
            let name = say!(view.words, "field-clear", field = &self.name);
            let cross = Button::with_id(id.with("clear"), name).kind(Kind::Quiet).icon(Icon::Close);
            cross.then(move |view| {
                view.send(cleared);
                view.send(FieldRequest::Focus(id));
            })
        });
        let before = text.to_owned();
        let line = row![cross.map(Block::tabbed_last)].at_the_end().height(view.control());
        line.under(move |ui, view, rect| {
            let mut text = before.clone();
            let shaken = rect.translate(vec2(view.shake(ui, self.refused_at), 0.0));
            let entered = self.show(ui, view, shaken, &mut text);
            if text != before {
                view.send(edit(text));
            }
            if let Some(enter) = enter.filter(|_| entered) {
                view.send(enter);
            }
        })
    }

    /// Shows the field, and says whether Enter was pressed in it. Enter keeps the focus.
    fn show(self, ui: &mut Ui, view: &View, rect: Rect, text: &mut String) -> bool {
        let focused = ui.memory(|memory| memory.has_focus(self.id));
        let entered = focused && keys::pressed(ui, Key::Enter);
        self.paint_frame(ui, view, rect, focused);

        let mut inside = rect.shrink2(vec2(FIELD_INSET, 0.0));
        if self.clearable {
            inside.cut_right(rect.height() - FIELD_INSET);
        }
        let font = self.font();
        let align = if self.prominent { Align::Center } else { Align::LEFT };
        if text.is_empty() {
            let placeholder = Text::new(&self.placeholder, font.size, view.colors.muted);
            if !self.prominent {
                placeholder.left().paint(ui, inside);
            } else if !focused {
                placeholder.paint(ui, inside);
            }
        }
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _| {
            lay_out(ui, text.as_str(), font.clone(), view.colors.ink)
        };
        let edit = TextEdit::singleline(text)
            .id(self.id)
            .frame(Frame::NONE)
            .font(font.clone())
            .layouter(&mut layouter)
            .return_key(None)
            .event_filter(EventFilter { horizontal_arrows: true, ..Default::default() })
            // Past the limit, so that a long paste is refused with its reason rather than cut to fit.
            .char_limit(MOST_LINE_BYTES + 1)
            .align(Align2([align, Align::Center]))
            .desired_width(inside.width())
            .min_size(inside.size());
        let response = ui.new_child(UiBuilder::new().max_rect(inside)).add(edit);
        if response.secondary_clicked() {
            view.send(FieldRequest::Menu(self.id));
        }
        // The toolkit pastes on Shift+Insert under Windows alone.
        if focused && ui.input_mut(|input| input.consume_key(Modifiers::SHIFT, Key::Insert)) {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.accessible_name(&self.name);
        self.describe(ui, view);
        entered
    }

    /// With its looks, for a platform that lays a field of its own over this one.
    fn describe(&self, ctx: &Context, view: &View) {
        let color = |it: Color32| Color { red: it.r(), green: it.g(), blue: it.b(), alpha: it.a() };
        ctx.accesskit_node_builder(self.id, |node| {
            if let Some(note) = &self.description {
                node.set_description(bidi::spoken(note));
            }
            if !self.placeholder.is_empty() && self.placeholder != self.name {
                node.set_placeholder(self.placeholder.as_str());
            }
            if self.is_for_pasting {
                node.set_class_name("for-pasting");
            }
            node.set_foreground_color(color(view.colors.ink));
            node.set_background_color(color(self.fill));
            node.set_font_size(self.font().size);
            node.set_text_align(if self.prominent { TextAlign::Center } else { TextAlign::Left });
        });
    }

    fn paint_frame(&self, ui: &Ui, view: &View, rect: Rect, focused: bool) {
        let outline = if focused {
            Stroke::new(OUTLINE, self.accent)
        } else {
            Stroke::new(HAIRLINE, view.colors.line)
        };
        let radius = RADIUS.min(rect.height() * 0.29);
        ui.painter().rect(rect, radius, self.fill, outline, StrokeKind::Inside);
    }

    fn font(&self) -> FontId {
        if self.prominent { Weight::Semibold.font(LARGE) } else { Weight::Regular.font(BODY + 1.0) }
    }

    pub fn select_all(ctx: &Context, id: Id, text: &str) {
        Self::select(ctx, id, 0, text);
    }

    pub fn put_cursor_at_end(ctx: &Context, id: Id, text: &str) {
        Self::select(ctx, id, usize::MAX, text);
    }

    /// Selects a field's text from `start` characters to its end.
    fn select(ctx: &Context, id: Id, start: usize, text: &str) {
        let end = text.chars().count();
        let mut state = TextEdit::load_state(ctx, id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(
            CCursor::new(start.min(end)),
            CCursor::new(end),
        )));
        state.clear_undoer();
        state.store(ctx, id);
    }
}

/// Paints right-to-left text in visual order, while the editor and screen readers go on seeing one
/// glyph for each character, in logical order. egui gives such text spare glyphs, which would put
/// the cursor past the end.
fn lay_out(ui: &Ui, text: &str, font: FontId, color: Color32) -> Arc<Galley> {
    let job = |text: &str| LayoutJob::simple_singleline(text.to_owned(), font.clone(), color);
    let mut shared = ui.painter().layout_job(job(&bidi::visual(&bidi::isolated(text))));
    let count = text.chars().count();
    if shared.text() != text
        || shared.rows.iter().map(|row| row.glyphs.len()).sum::<usize>() != count
        || bidi::has_right_to_left(text)
    {
        let galley = Arc::make_mut(&mut shared);
        galley.job = Arc::new(job(text));
        if let [placed] = &mut galley.rows[..] {
            one_glyph_per_character(&mut Arc::make_mut(&mut placed.row).glyphs, text);
        }
    }
    shared
}

/// Removes spare glyphs of no width, or repeats the last glyph, until the counts agree.
fn one_glyph_per_character(glyphs: &mut Vec<Glyph>, text: &str) {
    let count = text.chars().count();
    let mut spare = glyphs.len().saturating_sub(count);
    glyphs.retain(|glyph| {
        let is_spare = spare > 0 && glyph.advance_width == 0.0;
        if is_spare {
            spare -= 1;
        }
        !is_spare
    });
    if let Some(&last) = glyphs.last() {
        glyphs.resize(count, last);
    }
    for (glyph, character) in glyphs.iter_mut().zip(text.chars()) {
        glyph.chr = character;
    }
}
