//! The usual kinds of text on a page, each with its size, weight and colour.

use eframe::egui::Color32;

use super::theme::{BODY, HEADING, LARGE, SMALL, Shape, TITLE};
use super::{Block, Text, View};

impl View<'_> {
    /// The one line at the top of a page.
    pub fn heading(&self, text: impl Into<String>, color: Color32) -> Block<'static> {
        let size = if self.shape == Shape::Wide { HEADING } else { TITLE };
        Text::new(text, size, color).bold().lines(1)
    }

    /// The title of a card.
    pub fn title(&self, text: impl Into<String>) -> Text {
        Text::new(text, LARGE, self.colors.ink).bold().left()
    }

    pub fn paragraph(&self, text: impl Into<String>) -> Text {
        Text::new(text, BODY, self.colors.ink).left()
    }

    /// Small print.
    pub fn aside(&self, text: impl Into<String>) -> Text {
        Text::new(text, SMALL, self.colors.muted).left()
    }

    /// What a card says in its middle when it has nothing to show.
    pub fn placeholder(&self, text: impl Into<String>) -> Block<'static> {
        Block::from(Text::new(text, BODY, self.colors.muted)).stretch()
    }
}
