//! The live region that screen readers speak.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Id, Ui};

use super::widgets::bidi;

#[derive(Default)]
pub struct Announcer {
    next: Vec<String>,
    /// A live region speaks only when it is new, so each announcement gets a node of its own.
    current: (u64, String),
}

impl Announcer {
    pub fn say(&mut self, text: String) {
        self.next.push(text);
    }

    /// Call it last in a pass. What was said in one frame is spoken as one announcement.
    pub fn show(&mut self, ui: &Ui) {
        if !self.next.is_empty() && !ui.will_discard() {
            self.current =
                (self.current.0 + 1, bidi::spoken(&std::mem::take(&mut self.next).join(" ")));
        }
        let (count, text) = &self.current;
        if *count > 0 {
            ui.ctx().accesskit_node_builder(Id::unique(("announcement", count)), |node| {
                node.set_role(Role::Status);
                node.set_live(Live::Polite);
                node.set_label(text.as_str());
            });
        }
    }
}
