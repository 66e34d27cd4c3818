//! Text and files that are pasted or dropped into a page.

use eframe::egui::{Context, DroppedFileHandle, Event, Id};

use crate::gui::kit::theme::BUTTON_WIDTH;
use crate::gui::kit::{AnyAction, Block, Button, Field, Handled, Kind};
use crate::gui::shell::{FileOpened, Frame, Request, Shell};
use crate::text::say;

/// The button was pressed. What the clipboard holds comes a frame or two later, if it holds anything.
#[derive(Clone)]
pub struct ClipboardAsked;

impl Handled for ClipboardAsked {}

/// Of the control that pastes. A dialog has one at most.
pub fn id() -> Id {
    Id::unique("paste")
}

/// A button that pastes. A page in a browser may not read the clipboard, so there it is a field,
/// which has the system's own way to paste.
pub fn control(frame: Frame, label: String, kind: Kind) -> Block<'static> {
    let view = frame.view;
    if !frame.abilities.is_in_a_browser() {
        return Button::with_id(id(), label).kind(kind).then(|view| {
            view.send(Request::Paste(id()));
            view.send(AnyAction::news(ClipboardAsked));
        });
    }
    let placeholder = say!(view.words, "paste-here");
    let field = Field { placeholder, is_for_pasting: true, ..Field::new(view, id(), label) };
    field.on(view, "", |_| Request::Focus(id()), None).width(BUTTON_WIDTH)
}

/// Whether a pasted text is for the page. One line that is pasted into a field is for that field.
pub fn is_for_the_page(ctx: &Context, pasted: &str) -> bool {
    let is_in_a_field = ctx.text_edit_focused() && !ctx.memory(|memory| memory.has_focus(id()));
    !is_in_a_field || pasted.trim().contains('\n')
}

/// What has been pasted or dropped.
#[derive(Clone)]
pub enum Incoming {
    Text(String),
    Files(Vec<DroppedFileHandle>),
}

impl Incoming {
    /// Takes what this frame brings: files, or pasted text that is `wanted`.
    pub fn take(ctx: &Context, wanted: impl Fn(&str) -> bool) -> Option<Self> {
        let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !files.is_empty() {
            return Some(Self::Files(files));
        }
        // `wanted` may read the context, so it is not called while that is locked.
        let (at, text) = ctx.input(|input| {
            input.events.iter().enumerate().find_map(|(at, event)| match event {
                Event::Paste(text) => Some((at, text.clone())),
                _ => None,
            })
        })?;
        wanted(&text).then(|| {
            ctx.input_mut(|input| input.events.remove(at));
            Self::Text(text)
        })
    }

    /// Has its bytes come back as the action `FileOpened`, as those of a chosen file do.
    ///
    /// # Errors
    /// What to tell a user who has dropped several files.
    pub fn open(self, most_bytes: usize, shell: &mut Shell) -> Result<(), String> {
        match self {
            Self::Text(text) => shell.send(FileOpened(Ok(text.into_bytes()))),
            Self::Files(files) => match &files[..] {
                [file] => shell.send(Request::ReadDropped(file.clone(), most_bytes)),
                _ => return Err(say!(shell.words, "list-one-file")),
            },
        }
        Ok(())
    }
}
