//! What a page offers in a menu of choices.

use std::any::Any;

use eframe::egui::{Rect, Ui};

use crate::gui::kit::{AnyAction, View};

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
    pub(super) is_chosen: bool,
    pub(super) action: AnyAction,
}

impl Choice {
    pub fn new(label: String, is_chosen: bool, action: impl Any) -> Self {
        Self { name: label.clone(), label, about: None, is_chosen, action: AnyAction::new(action) }
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub fn about(self, text: String, picture: Picture) -> Self {
        Self { about: Some((text, picture)), ..self }
    }
}
