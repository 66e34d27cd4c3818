//! The live region that screen readers speak.

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Id, Ui};

use crate::gui::widgets::bidi;

#[derive(Default)]
pub struct Announcer {
    next: Vec<String>,
    current: String,
    /// A live region speaks only when it is new, so each announcement gets a numbered node.
    count: u64,
}

impl Announcer {
    pub fn say(&mut self, text: String) {
        self.next.push(text);
    }

    /// Call it last in a pass. What was said in one frame is spoken as one announcement.
    pub fn show(&mut self, ui: &Ui) {
        if !self.next.is_empty() && !ui.will_discard() {
            self.current = bidi::spoken(&self.next.join(" "));
            self.next.clear();
            self.count += 1;
        }
        if self.count > 0 {
            ui.ctx().accesskit_node_builder(Id::unique(("announcement", self.count)), |node| {
                node.set_role(Role::Status);
                node.set_live(Live::Polite);
                node.set_label(self.current.as_str());
            });
        }
    }
}
