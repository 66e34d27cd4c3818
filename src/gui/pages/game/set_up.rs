//! The foot of a dialog that sets a position up: its text to copy or paste, and what to do with it.

use eframe::egui::{Event, Ui, ViewportCommand};

use super::OnScreen;
use crate::gui::kit::theme::{GAP, SMALL, SMALL_CONTROL};
use crate::gui::kit::{Cut, Kind, Sheet, Text, button};
use crate::gui::shell::{Frame, Request};
use crate::play::{Action, Opening};
use crate::rules::MOST_LINE_BYTES;
use crate::text::say;

const NOTE_HEIGHT: f32 = 36.0;

/// What [`Foot::show`] takes from the bottom of a dialog's body.
pub fn height(ui: &Ui) -> f32 {
    NOTE_HEIGHT + SMALL_CONTROL.size(ui) + GAP
}

pub struct Foot<G> {
    /// The position as `solve` takes it, possible or not.
    pub text: String,
    /// The position, or why it cannot be played from.
    pub position: Result<G, String>,
    /// What to say when there is no reason to give.
    pub note: String,
    /// Why the last paste was refused, if nothing has changed since.
    pub paste_error: Option<String>,
}

impl<G: OnScreen> Foot<G> {
    /// Gives any text that was pasted.
    pub fn show(self, sheet: &mut Sheet, frame: Frame) -> Option<String> {
        let view = frame.view;
        let (words, colors) = (view.words, view.colors);
        sheet.body.cut_bottom(GAP);
        let mut line = sheet.body.cut_bottom(SMALL_CONTROL.size(&sheet.ui));
        let note_place = sheet.body.cut_bottom(NOTE_HEIGHT);
        let ui = &sheet.ui;
        let note = match self.paste_error.or(self.position.clone().err()) {
            Some(why) => Text::new(why, SMALL, colors.caution).semibold(),
            None => Text::new(self.note, SMALL, colors.muted),
        };
        note.left().show(ui, "set-up note", note_place);

        let can_play = self.position.is_ok();
        let cancel = (button!(words, "cancel").id(Sheet::leave_id()), None);
        let ask = (button!(words, "set-up-ask").enabled(can_play), Some(Opening::AskCoach));
        let play = (button!(words, "custom-play").enabled(can_play), Some(Opening::Play));
        let others = if frame.session.has_coach() { vec![cancel, ask] } else { vec![cancel] };
        match (sheet.buttons(view, others, play).pop(), self.position) {
            (Some(Some(opening)), Ok(position)) => frame.send(Action::StartFrom(position, opening)),
            (Some(_), _) => frame.send(Request::CloseDialog),
            (None, _) => {}
        }

        let paste = button!(words, "set-up-paste").kind(Kind::Chip);
        let paste_place = line.cut_right(paste.width(ui, line.height()));
        line.cut_right(GAP);
        let copy = button!(words, "set-up-copy").kind(Kind::Chip);
        let copy_place = line.cut_right(copy.width(ui, line.height()));
        if copy.show(ui, view, copy_place) || ui.input(|input| input.events.contains(&Event::Copy))
        {
            ui.copy_text(self.text.clone());
            frame.send(Request::Announce(say!(words, "set-up-copied")));
        }
        if paste.show(ui, view, paste_place) {
            ui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let label = Text::new(say!(words, "set-up-text"), SMALL, colors.muted).semibold().left();
        let label_width = label.measure(ui, f32::INFINITY).x + GAP;
        label.show(ui, "position label", line.cut_left(label_width));
        Text::new(self.text, SMALL, colors.muted).left().show(ui, "position", line);
        pasted(ui)
    }
}

/// No position is as long as a typed line may be, so the rest of a long paste is not read.
fn pasted(ui: &Ui) -> Option<String> {
    ui.input(|input| {
        input.events.iter().rev().find_map(|event| match event {
            Event::Paste(text) => Some(text.chars().take(MOST_LINE_BYTES).collect()),
            _ => None,
        })
    })
}
