//! Adding a class: a list is pasted, dropped or chosen, then previewed, then confirmed.

use eframe::egui::{Context, DroppedFileHandle, Event, Id, Ui, ViewportCommand};

use super::TeacherAction;
use super::preview::Preview;
use crate::gui::kit::theme::{
    BODY, CARD_RADIUS, LARGE_PICTURE, SMALL, Space, WIDE_DIALOG, WIDEST_CONTENT,
};
use crate::gui::kit::{AnyAction, Block, Button, Dialog, Text, button, row, stack};
use crate::gui::platform::{FileStart, FileToOpen};
use crate::gui::shell::{FileOpened, Frame, Moment, Outline, Page, Request, Shell, dialogs};
use crate::play::{Session, Task};
use crate::store::{BadList, ClassList, MOST_LIST_BYTES};
use crate::text::say;

/// The toolkit says nothing of an empty clipboard: after this many frames, nothing is coming.
const FRAMES_FOR_A_PASTE: u64 = 3;

/// A list as it reaches the window.
#[derive(Clone)]
pub enum Offer {
    Pasted(String),
    Dropped(Vec<DroppedFileHandle>),
    Opened(FileStart),
}

impl Offer {
    /// Takes what this frame brings: files, or pasted text that is `wanted`.
    pub fn take(ctx: &Context, wanted: impl Fn(&str) -> bool) -> Option<Self> {
        let files = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !files.is_empty() {
            return Some(Self::Dropped(files));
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
            Self::Pasted(text)
        })
    }
}

/// One line that is pasted into a field is for that field.
pub fn is_a_list(ctx: &Context, pasted: &str) -> bool {
    !ctx.text_edit_focused() || pasted.trim().contains('\n')
}

#[derive(Default)]
pub struct ImportDialog {
    offer: Option<Offer>,
    reading: Option<Task<Result<ClassList, BadList>>>,
    /// The frame in which the clipboard was asked for.
    paste_asked_at: Option<u64>,
    /// Why the last attempt gave no list.
    trouble: Option<String>,
    preview: Option<Preview>,
}

#[derive(Clone, Copy)]
enum ImportAction {
    Paste,
    ChooseFile,
    AnotherList,
    Add,
}

fn paste_id() -> Id {
    Id::unique("paste names")
}

fn add_id() -> Id {
    Id::unique("add players")
}

impl ImportDialog {
    pub fn new(offer: Option<Offer>) -> Self {
        Self { offer, ..Self::default() }
    }

    /// Takes in whatever has arrived since the last frame.
    fn receive(&mut self, shell: &mut Shell) {
        let (words, ctx) = (shell.words, shell.ctx);
        if let Some(offer) = self
            .offer
            .take()
            .or_else(|| Offer::take(ctx, |text| self.preview.is_none() || is_a_list(ctx, text)))
        {
            self.paste_asked_at = None;
            self.read(offer, shell);
        }
        if let Some(asked_at) = self.paste_asked_at {
            ctx.request_repaint();
            if ctx.cumulative_frame_nr() > asked_at + FRAMES_FOR_A_PASTE {
                self.paste_asked_at = None;
                self.refuse(say!(words, "list-nothing-copied"), shell);
            }
        }
        let Some(answer) = Task::take_value(&mut self.reading) else { return };
        match answer {
            Err(why) => self.refuse(words.bad_list(&why), shell),
            Ok(list) => {
                let preview =
                    Preview::new(list, String::new(), shell.session, ctx.cumulative_frame_nr());
                let next = if preview.can_add(words, shell.session) {
                    add_id()
                } else {
                    dialogs::leave_id()
                };
                shell.send(Request::Focus(preview.question_id().unwrap_or(next)));
                shell.send(Request::Announce(preview.announcement(words)));
                self.trouble = None;
                self.preview = Some(preview);
            }
        }
    }

    fn read(&mut self, offer: Offer, shell: &mut Shell) {
        let start = match offer {
            Offer::Pasted(text) => Ok(text.into_bytes()),
            Offer::Opened(start) => start,
            Offer::Dropped(files) => {
                return match &files[..] {
                    [file] => shell.send(Request::ReadDropped(file.clone(), MOST_LIST_BYTES + 1)),
                    _ => self.refuse(say!(shell.words, "list-one-file"), shell),
                };
            }
        };
        self.reading = Some(Task::start(shell.session.runner(), |_| ClassList::from_file(start)));
    }

    fn refuse(&mut self, why: String, shell: &mut Shell) {
        if self.preview.take().is_some() {
            shell.send(Request::Focus(paste_id()));
        }
        shell.send(Request::Announce(why.clone()));
        self.trouble = Some(why);
    }

    fn choose_file(&mut self, shell: &mut Shell) {
        let words = shell.words;
        shell.send(Request::OpenFile(FileToOpen {
            title: say!(words, "list-title"),
            kind: (say!(words, "files-lists"), &["csv", "tsv", "txt", "xlsx", "xls", "ods"]),
            any_kind: say!(words, "files-all"),
            most_bytes: MOST_LIST_BYTES + 1,
        }));
        self.trouble = None;
    }

    /// The ways to give a list.
    fn sources(&self, ui: &Ui, frame: Frame) -> Block<'static> {
        let (words, colors) = (frame.view.words, frame.view.colors);
        let how = if frame.abilities.drop_files {
            say!(words, "list-how-or-drop")
        } else {
            say!(words, "list-how")
        };
        let buttons = row![
            button!(words, "list-paste").id(paste_id()).primary().on(ImportAction::Paste),
            button!(words, "list-choose").on(ImportAction::ChooseFile),
        ];
        let is_hovered = ui.input(|input| !input.raw.hovered_files.is_empty());
        let fill = if is_hovered { colors.tint(colors.advice) } else { colors.page };
        let zone = stack![Text::new(how, BODY, colors.ink), buttons.wrapping().centred()];
        let zone = zone.centred().gap(Space::Wide).padded(Space::Wide).lowest(LARGE_PICTURE);
        let note = match &self.trouble {
            Some(why) => Text::new(why, BODY, colors.caution),
            None => Text::new(say!(words, "list-privacy"), SMALL, colors.muted),
        };
        stack![zone.filled(CARD_RADIUS, fill), note]
    }
}

impl Page for ImportDialog {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let title = say!(words, "list-title");
        if self.preview.is_none() {
            let dialog = Dialog::new(title, self.sources(ui, frame)).width(WIDE_DIALOG);
            return dialog.with_main(view, dialogs::cancel(words));
        }
        let Some(preview) = &mut self.preview else { return Block::nothing() };
        let add = Button::with_id(add_id(), say!(words, "list-add", count = preview.added()));
        let add = add.primary().enabled(preview.can_add(words, frame.session));
        Dialog::new(title, preview.block(ui, frame))
            .width(WIDEST_CONTENT)
            .button(button!(words, "list-another").on(ImportAction::AnotherList))
            .button(dialogs::cancel(words))
            .with_main(view, add.on(ImportAction::Add))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(FileOpened(start)) = action.get() {
            self.offer = Some(Offer::Opened(start));
        }
        if let Some(preview) = &mut self.preview {
            preview.apply(action, shell);
        }
        match action.get() {
            Some(ImportAction::Paste) => {
                shell.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.paste_asked_at = Some(shell.ctx.cumulative_frame_nr());
            }
            Some(ImportAction::ChooseFile) => self.choose_file(shell),
            Some(ImportAction::AnotherList) => {
                self.preview = None;
                shell.send(Request::Focus(paste_id()));
            }
            Some(ImportAction::Add) => {
                if let Some(preview) = &self.preview {
                    shell.send(TeacherAction::Edit(preview.edit()));
                    shell.send(TeacherAction::ChooseClass(preview.class()));
                }
            }
            None => {}
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered && self.offer.is_none() {
            shell.announce(say!(shell.words, "list-how"));
        }
        self.receive(shell);
        if let Some(preview) = &mut self.preview {
            preview.follow(shell.session);
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        if self.preview.is_none() {
            outline.home = Some(paste_id());
        }
    }
}
