//! The card that opens an activity or a chapter: a picture, a title, and how much is solved.

use std::any::Any;

use eframe::egui::{Id, Rect, Ui, Vec2};

use crate::gui::kit::theme::{BODY, SMALL, Shape, Space, TITLE};
use crate::gui::kit::{Block, Button, Text, View, meter, row, stack};

/// The share of its place that a picture fills. Some are wider than their square.
const PICTURE_SHARE: f32 = 0.78;
/// The side of a picture's place, where it is beside the words.
const PICTURE_BESIDE: f32 = 60.0;
const LARGE_PICTURE_BESIDE: f32 = 112.0;
const METER_HEIGHT: f32 = 6.0;

pub struct PictureCard {
    pub id: Id,
    pub title: String,
    /// The line under the title.
    pub about: String,
    /// What a screen reader says in place of `about`.
    pub spoken: String,
    /// The share that is solved, from 0 to 1.
    pub solved: Option<f32>,
    /// One of a few, with room for a large title and picture.
    pub is_large: bool,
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
        let (title_size, about_size) = if self.is_large { (TITLE, BODY) } else { (BODY, SMALL) };
        let title = Text::new(self.title, title_size, view.colors.ink).bold();
        let about = Text::new(self.about, about_size, view.colors.muted);
        let picture = Block::painted(move |ui, view, rect| {
            let side = rect.size().min_elem() * PICTURE_SHARE;
            paint(ui, view, Rect::from_center_size(rect.center(), Vec2::splat(side)));
        });
        let bar = self.solved.map(|share| meter(share).height(METER_HEIGHT));

        let is_beside = match view.shape {
            Shape::Wide => false,
            Shape::Low => !self.is_large,
            Shape::Upright => true,
        };
        let content = if is_beside {
            let side = if self.is_large { LARGE_PICTURE_BESIDE } else { PICTURE_BESIDE };
            let words = stack![title.left().unspoken(), about.left().unspoken(), bar];
            row![picture.width(side).lowest(side).rigid(), words.centred().grow()].gap(Space::Wide)
        } else {
            // Neighbours keep their words level, with a bar or without.
            let bar = bar.unwrap_or(Block::empty().height(METER_HEIGHT));
            let title = title.unspoken_lines(if self.is_large { 1 } else { 2 });
            stack![picture.grow(), title, about.unspoken_lines(1), bar]
        };
        let padding = if view.shape == Shape::Upright { Space::Dialog } else { Space::Inset };
        button.around(content.padded(padding), |view| view.send(action))
    }
}
