//! The card that opens a chapter: a picture, a title, and how much is solved.

use std::any::Any;

use eframe::egui::{Id, Rect, Ui, Vec2};

use crate::gui::kit::theme::{BODY, SMALL, Shape, Space};
use crate::gui::kit::{Block, Button, Text, View, meter, row, stack};

/// The share of its place that a picture fills. Some are wider than their square.
const PICTURE_SHARE: f32 = 0.78;
/// The side of a picture's place, where it is beside the words.
const PICTURE_BESIDE: f32 = 60.0;
const METER_HEIGHT: f32 = 6.0;

pub struct PictureCard {
    pub id: Id,
    pub title: String,
    /// The line under the title.
    pub about: String,
    /// What a screen reader says in place of `about`.
    pub spoken: String,
    /// The share that is solved, from 0 to 1.
    pub solved: f32,
}

impl PictureCard {
    /// `paint` is given a square. The picture is over the words or, with little room, beside them.
    pub fn on(
        self,
        view: &View,
        paint: impl Fn(&Ui, &View, Rect) + 'static,
        action: impl Any,
    ) -> Block<'static> {
        let button = Button::tile(self.id, format!("{}. {}", self.title, self.spoken));
        let title = Text::new(self.title, BODY, view.colors.ink).bold();
        let about = Text::new(self.about, SMALL, view.colors.muted);
        let picture = Block::painted(move |ui, view, rect| {
            let side = rect.size().min_elem() * PICTURE_SHARE;
            paint(ui, view, Rect::from_center_size(rect.center(), Vec2::splat(side)));
        });
        let bar = meter(self.solved).height(METER_HEIGHT);
        let content = if view.shape == Shape::Wide {
            stack![picture.grow(), title.unspoken_lines(2), about.unspoken_lines(1), bar]
        } else {
            let words = stack![title.left().unspoken(), about.left().unspoken(), bar];
            let picture = picture.width(PICTURE_BESIDE).lowest(PICTURE_BESIDE).rigid();
            row![picture, words.centred().grow()].gap(Space::Wide)
        };
        let padding = if view.shape == Shape::Upright { Space::Dialog } else { Space::Inset };
        button.around(content.padded(padding), |view| view.send(action))
    }
}
