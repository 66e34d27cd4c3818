//! What the dialogs that set a position up share: its text to copy or paste, and what to do with it.

use eframe::egui::{Event, Ui};

use super::OnScreen;
use crate::gui::kit::{Block, Button, Dialog, Handled, Kind, button, row, stack};
use crate::gui::parts::paste;
use crate::gui::shell::{Frame, Request, dialogs};
use crate::play::{Action, Opening};
use crate::rules::MOST_LINE_BYTES;
use crate::text::say;

/// Text that was pasted into the dialog.
#[derive(Clone)]
pub struct Pasted(pub String);

impl Handled for Pasted {}

/// A position that is being set up.
pub struct DraftPosition<G> {
    /// The position as `solve` takes it, possible or not.
    pub text: String,
    /// The position, or why it cannot be played from.
    pub position: Result<G, String>,
    /// What to say when there is no reason to give.
    pub note: String,
    /// Why the last paste was refused, if nothing has changed since.
    pub paste_error: Option<String>,
}

impl<G: OnScreen> DraftPosition<G> {
    /// The note, over `Copy` and `Paste`.
    pub fn foot(&self, ui: &Ui, frame: Frame) -> Block<'static> {
        let (view, words) = (frame.view, frame.view.words);
        let copy = Request::Copy(self.text.clone());
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => view.send(copy.clone()),
                // No position is as long as a typed line may be, so the rest is not read.
                Event::Paste(text) => {
                    view.send(Pasted(text.chars().take(MOST_LINE_BYTES).collect()))
                }
                _ => {}
            }
        }

        let note = match self.paste_error.as_ref().or(self.position.as_ref().err()) {
            Some(why) => view.aside(why).color(view.colors.caution).semibold(),
            None => view.aside(&self.note),
        };
        let buttons = row![
            button!(words, "set-up-copy").kind(Kind::Chip).on(copy).rigid(),
            paste::control(frame, say!(words, "paste-text"), Kind::Chip),
        ];
        stack![note.lines(3), buttons].tabbed_last()
    }

    /// Gives `dialog` its buttons.
    pub fn finish<'a>(self, frame: Frame, dialog: Dialog<'a>) -> Block<'a> {
        let words = frame.view.words;
        let position = self.position.ok();
        let start = |button: Button, opening| {
            button.enabled(position.is_some()).then(move |view| {
                if let Some(position) = position {
                    view.send(Action::StartFrom(position, opening));
                }
            })
        };
        let ask = start(button!(words, "set-up-ask"), Opening::AskCoach);
        dialog
            .button(dialogs::cancel(words))
            .button(frame.session.has_coach().then_some(ask))
            .with_main(frame.view, start(button!(words, "play-this").primary(), Opening::Play))
    }
}
