//! A player's card: their mark or face, name and record. It is outlined on their turn, and is the button
//! that changes who sits there.

use eframe::egui::{Id, StrokeKind, vec2};

use crate::gui::kit::theme::{BODY, PANEL_RADIUS, SMALL, STRONG_OUTLINE, Shape, Space};
use crate::gui::kit::{Block, Button, Icon, Text, View, row, stack};
use crate::gui::pages::opponents;
use crate::rules::Seat;
use crate::strategy::Level;

const MARK_WIDTH: f32 = 28.0;
const MARK_RADIUS: f32 = 9.0;
const FACE: f32 = 34.0;
const SMALL_MARK: f32 = 4.0;
const ARROW_WIDTH: f32 = 16.0;
const HEIGHT: f32 = 60.0;
const TIGHT_HEIGHT: f32 = 50.0;

pub struct Card {
    pub seat: Seat,
    /// The computer's, whose face it then shows.
    pub level: Option<Level>,
    pub name: String,
    pub detail: String,
    pub is_active: bool,
    /// What a screen reader calls the button.
    pub spoken: String,
    /// Whether it shows the arrow of a menu.
    pub has_menu: bool,
}

impl Card {
    pub fn id(seat: Seat) -> Id {
        Id::unique(("card", seat))
    }

    pub fn then<'a>(self, view: &View, clicked: impl FnOnce(&View) + 'a) -> Block<'a> {
        let Self { seat, is_active, .. } = self;
        let (colors, color) = (view.colors, view.colors.player(seat));
        let name = Text::new(self.name, BODY + 1.0, colors.ink).bold().left();
        let detail = Text::new(self.detail, SMALL, colors.muted).left();
        let texts = stack![name.unspoken_lines(1), detail.unspoken_lines(1)];
        let face = if view.shape == Shape::Wide { FACE } else { MARK_WIDTH };
        let sign = match self.level {
            Some(level) => opponents::face(level, face).under(move |ui, view, rect| {
                let corner = rect.right_bottom() - vec2(SMALL_MARK, SMALL_MARK);
                ui.painter().circle_filled(corner, 1.8 * SMALL_MARK, view.colors.card);
                Icon::Mark(seat).paint(ui.painter(), corner, SMALL_MARK, color);
            }),
            None => Icon::Mark(seat).block(MARK_RADIUS, color).width(MARK_WIDTH),
        };
        let content = row![
            sign,
            texts.gap(Space::None).centred().grow(),
            self.has_menu.then(|| Icon::Down.block(MARK_RADIUS, colors.muted).width(ARROW_WIDTH)),
        ];
        let height = if view.shape == Shape::Wide { HEIGHT } else { TIGHT_HEIGHT };
        let content = content.gap(Space::Tight).padded(Space::Usual).height(height);
        let card = Button::tile(Self::id(seat), self.spoken).around(content, clicked);
        card.under(move |ui, _, rect| {
            if is_active {
                let radius = PANEL_RADIUS.min(rect.height() * 0.29);
                ui.painter().rect_stroke(rect, radius, (STRONG_OUTLINE, color), StrokeKind::Inside);
            }
        })
    }
}
