//! The live region that screen readers speak.

mod old_orca;

use eframe::egui::accesskit::{Live, Role};
use eframe::egui::{Id, Ui, accesskit_root_id};

use crate::gui::kit::bidi;
use crate::gui::platform::Platform;
use crate::text::{Words, say};

#[derive(Default)]
pub struct Announcer {
    next: Vec<String>,
    current: String,
    /// A live region speaks only when it is new, so each announcement gets a numbered node.
    count: u64,
    old_orca: old_orca::OldOrca,
    /// The number of the last announcement that `old_orca` was offered.
    offered: u64,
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

    /// What a screen reader needs of a real window besides: its name, and speech without live
    /// regions. Call it after [`Self::show`].
    pub fn show_on_desktop(&mut self, ui: &Ui, words: &Words, platform: &dyn Platform) {
        ui.accesskit_node_builder(accesskit_root_id(), |window| {
            window.set_label(say!(words, "app-title"));
        });
        if !ui.will_discard() {
            let is_new = std::mem::replace(&mut self.offered, self.count) != self.count;
            // There are no nodes while no screen reader runs.
            if ui.has_accesskit_node(accesskit_root_id()) {
                if is_new {
                    self.old_orca.say(platform, self.current.clone());
                }
                self.old_orca.show(ui);
            }
        }
    }
}
