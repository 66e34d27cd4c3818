//! The computer's levels as opponents: their faces in a menu, and in a row with those beaten.

use eframe::egui::{Rect, Ui, vec2};

use crate::gui::boards::faces::{Mood, Portrait};
use crate::gui::kit::{Block, View, signs};
use crate::gui::shell::Picture;
use crate::store::{Record, TableId};
use crate::strategy::Level;
use crate::text::{listed, say};

/// The radius of a tick's disc, in radii of its face.
const TICK: f32 = 0.46;

/// Whom a player has beaten on one table.
#[derive(Clone, Copy)]
pub struct Beaten<'a> {
    pub record: &'a Record,
    pub table: TableId,
}

impl Beaten<'_> {
    pub fn has(self, level: Level) -> bool {
        self.record.has_beaten(self.table, level)
    }

    /// The next one up that is still to be beaten. The adaptive level has none: it grows by itself.
    pub fn next_after(self, level: Level) -> Option<Level> {
        Level::FIXED.into_iter().skip_while(|&other| other != level).find(|&other| !self.has(other))
    }

    pub fn in_words(self, view: &View) -> String {
        let beaten = Level::ALL.into_iter().filter(|&level| self.has(level));
        let names = Vec::from_iter(beaten.map(|level| view.words.opponent(level)));
        say!(view.words, "opponents-beaten", count = names.len(), names = listed(&names))
    }

    /// Every face at this size: ticked if beaten, and otherwise faded.
    pub fn faces(self, size: f32) -> [Block<'static>; Level::ALL.len()] {
        Level::ALL.map(|level| {
            let is_beaten = self.has(level);
            let face = Block::painted(move |ui, view, rect| {
                let (center, radius) = (rect.center(), size / 2.0);
                let face = Portrait { level, mood: Mood::Waits, is_faded: !is_beaten };
                face.paint(ui.painter(), view.colors, center, radius);
                if is_beaten {
                    let corner = center + vec2(0.85, 0.55) * radius;
                    signs::tick(ui.painter(), view.colors, corner, TICK * radius);
                }
            });
            face.height(size)
        })
    }
}

pub fn face(level: Level, size: f32) -> Block<'static> {
    let face = Block::painted(move |ui, view, rect| paint(ui, view, rect, level));
    face.width(size).height(size).rigid()
}

pub fn picture(level: Level) -> Picture {
    match level {
        Level::Easy => |ui, view, rect| paint(ui, view, rect, Level::Easy),
        Level::Medium => |ui, view, rect| paint(ui, view, rect, Level::Medium),
        Level::Hard => |ui, view, rect| paint(ui, view, rect, Level::Hard),
        Level::Perfect => |ui, view, rect| paint(ui, view, rect, Level::Perfect),
        Level::Adaptive(_) => |ui, view, rect| paint(ui, view, rect, Level::ADAPTIVE),
    }
}

fn paint(ui: &Ui, view: &View, rect: Rect, level: Level) {
    let radius = rect.size().min_elem() / 2.0;
    Portrait::of(level, Mood::Waits).paint(ui.painter(), view.colors, rect.center(), radius);
}
