//! Speech for Orca before version 45, which does not listen to live regions.
//!
//! Such an Orca does speak a change in the focused control's description, so an announcement takes that place
//! for one frame. A newer Orca would speak both, so this is done only when no program on the
//! accessibility bus listens to live regions.

use eframe::egui::accesskit::Role;
use eframe::egui::{Context, Id, accesskit_root_id};

use crate::gui::platform::Platform;
use crate::play::Task;

/// The time that Orca gets to read a newly focused control. It reads the description too, and would
/// speak an announcement that it found there a second time. It is speaking the control's name meanwhile.
const SECONDS_TO_READ_FOCUS: f64 = 0.8;
const SPEAKERS_KEPT: usize = 3;

#[derive(Default)]
pub struct OldOrca {
    waiting: Vec<String>,
    /// The answer to come: whether the live region has already spoken what is waiting.
    heard: Option<Task<bool>>,
    /// The focused control, and since when.
    focus: Option<(Id, f64)>,
    /// The same words twice are a change only with a frame between them.
    spoke_last_frame: bool,
    /// The control that spoke last, and its own description, which is held back meanwhile.
    borrowed: Option<(Id, String)>,
    /// The last few controls that spoke, the latest first.
    speakers: Vec<Id>,
}

impl OldOrca {
    pub fn say(&mut self, platform: &dyn Platform, text: String) {
        if self.waiting.is_empty() {
            // Asked anew each time, since a screen reader may start or stop while the game runs.
            let Some(heard) = platform.hears_live_regions() else { return };
            self.heard = Some(heard);
        }
        self.waiting.push(text);
    }

    /// Call it last in a frame's last pass.
    pub fn show(&mut self, ctx: &Context) {
        self.keep_speakers(ctx);
        let focused = ctx.memory(|memory| memory.focused());
        let id = focused.filter(|&id| ctx.has_accesskit_node(id)).unwrap_or_else(accesskit_root_id);
        let now = ctx.time();
        let since = self.focus.filter(|&(known, _)| known == id).map_or(now, |(_, since)| since);
        let focused_before = self.focus.replace((id, since)).map(|(id, _)| id);
        let description = description_of(ctx, id);
        self.hold_description_back(ctx, focused_before);
        let spoke_last_frame = std::mem::take(&mut self.spoke_last_frame);

        if Task::take_value(&mut self.heard) == Some(true) {
            self.waiting.clear();
        }
        if self.heard.is_some() || self.waiting.is_empty() {
            return;
        }
        let wait = since + SECONDS_TO_READ_FOCUS - now;
        if wait <= 0.0 && !spoke_last_frame {
            let text = std::mem::take(&mut self.waiting).join(" ");
            ctx.accesskit_node_builder(id, |node| node.set_description(text));
            self.spoke_last_frame = true;
            self.borrowed = description.map(|description| (id, description));
            self.speakers.retain(|&speaker| speaker != id);
            self.speakers.insert(0, id);
            self.speakers.truncate(SPEAKERS_KEPT);
        }
        ctx.request_repaint_after_secs(wait.max(0.0) as f32);
    }

    /// An Orca that lags drops the words of a control that has gone, as the move field does when a
    /// game ends. So such a control stays, as an empty label.
    fn keep_speakers(&self, ctx: &Context) {
        for &id in self.speakers.iter().filter(|&&id| !ctx.has_accesskit_node(id)) {
            ctx.accesskit_node_builder(id, |node| node.set_role(Role::Label));
        }
    }

    /// Orca would speak a description that came back after each announcement. So it comes back
    /// only when it changes, or once Orca has been told that the focus is elsewhere.
    fn hold_description_back(&mut self, ctx: &Context, focused_before: Option<Id>) {
        self.borrowed = self.borrowed.take().filter(|(id, description)| {
            focused_before == Some(*id) && description_of(ctx, *id).as_ref() == Some(description)
        });
        if let Some((id, _)) = self.borrowed {
            ctx.accesskit_node_builder(id, |node| node.clear_description());
        }
    }
}

fn description_of(ctx: &Context, id: Id) -> Option<String> {
    if !ctx.has_accesskit_node(id) {
        return None;
    }
    ctx.accesskit_node_builder(id, |node| node.description().map(str::to_owned))?
}
