//! What a page offers in a menu of choices.

use eframe::egui::{Rect, Ui};

use crate::gui::kit::{AnyAction, Handled, View};

/// Paints a small picture in a rectangle.
pub type Picture = fn(&Ui, &View, Rect);

/// One line of a menu of choices.
#[derive(Clone)]
pub struct Choice {
    pub(super) label: String,
    /// What a screen reader calls it.
    pub(super) name: String,
    /// What tells it from the others, besides its label.
    pub(super) about: Option<(String, Picture)>,
    /// `None` for a command, which is no option among others.
    pub(super) is_chosen: Option<bool>,
    pub(super) action: AnyAction,
}

impl Choice {
    pub fn new(label: String, is_chosen: bool, action: impl Handled) -> Self {
        Self { is_chosen: Some(is_chosen), ..Self::command(label, action) }
    }

    pub fn command(label: String, action: impl Handled) -> Self {
        Self {
            name: label.clone(),
            label,
            about: None,
            is_chosen: None,
            action: AnyAction::new(action),
        }
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub fn about(self, text: String, picture: Picture) -> Self {
        Self { about: Some((text, picture)), ..self }
    }
}
