//! Adding a class: a list is pasted, dropped or chosen, then previewed, then confirmed.

use eframe::egui::{Id, Ui};

use super::TeacherAction;
use super::preview::Preview;
use crate::gui::kit::theme::{
    BODY, LARGE_PICTURE, SMALL, SMALL_CARD_RADIUS, Space, WIDE_DIALOG, WIDEST_CONTENT,
};
use crate::gui::kit::{AnyAction, Block, Button, Dialog, Handled, Kind, Text, button, row, stack};
use crate::gui::parts::paste::{self, Incoming};
use crate::gui::platform::FileToOpen;
use crate::gui::shell::{FileOpened, Frame, Moment, Outline, Page, Request, Shell, dialogs};
use crate::play::{Bookmark, Session, Task, TeachersJob};
use crate::store::{BadList, LIST_BYTES_TO_READ, ListDraft, ListImport};
use crate::text::say;

/// The toolkit says nothing of an empty clipboard: after this many frames, nothing is coming.
const FRAMES_FOR_A_PASTE: u64 = 3;

#[derive(Default)]
pub struct ImportDialog {
    /// What was pasted or dropped on the page before the dialog opened.
    incoming: Option<Incoming>,
    reading: Option<Task<Result<ListImport, BadList>>>,
    /// The frame in which the clipboard was asked for.
    paste_asked_at: Option<u64>,
    /// Why the last attempt gave no list.
    trouble: Option<String>,
    preview: Option<Preview>,
}

#[derive(Clone, Copy)]
enum ImportAction {
    ChooseFile,
    AnotherList,
    /// Closes the dialog, and keeps the list for when it next opens.
    StepBack,
    Add,
}

impl Handled for ImportAction {}

fn add_id() -> Id {
    Id::unique("add players")
}

impl ImportDialog {
    pub fn new(incoming: Option<Incoming>) -> Self {
        Self { incoming, ..Self::default() }
    }

    pub fn resuming(draft: ListDraft, session: &Session) -> Self {
        let roster = session.roster().clone();
        let reading = Task::start(session.runner(), |_| ListImport::of_draft(draft, roster));
        Self { reading: Some(reading), ..Self::default() }
    }

    /// Takes in whatever has arrived since the last frame.
    fn receive(&mut self, shell: &mut Shell) {
        let (words, ctx) = (shell.words, shell.ctx);
        let is_wanted = |text: &str| self.preview.is_none() || paste::is_for_the_page(ctx, text);
        let incoming = self.incoming.take().or_else(|| Incoming::take(ctx, is_wanted));
        if let Some(asked_at) = self.paste_asked_at.take().filter(|_| incoming.is_none()) {
            ctx.request_repaint();
            if ctx.cumulative_frame_nr() > asked_at + FRAMES_FOR_A_PASTE {
                self.refuse(say!(words, "list-nothing-copied"), shell);
            } else {
                self.paste_asked_at = Some(asked_at);
            }
        }
        if let Some(Err(why)) = incoming.map(|it| it.open(LIST_BYTES_TO_READ, shell)) {
            self.refuse(why, shell);
        }
        match Task::take_value(&mut self.reading) {
            None => {}
            Some(Err(why)) => self.refuse(words.bad_list(&why), shell),
            Some(Ok(import)) => {
                let preview = Preview::new(import, ctx.cumulative_frame_nr());
                let can_add = preview.can_add(words, shell.session);
                let next = if can_add { add_id() } else { dialogs::leave_id() };
                shell.send(Request::Focus(preview.question_id().unwrap_or(next)));
                shell.send(Request::Announce(preview.announcement(words)));
                self.trouble = None;
                self.preview = Some(preview);
            }
        }
    }

    fn refuse(&mut self, why: String, shell: &mut Shell) {
        if self.preview.take().is_some() {
            shell.send(Request::Focus(paste::id()));
        }
        shell.send(Request::Announce(why.clone()));
        self.trouble = Some(why);
    }

    fn draft(&self) -> Option<ListDraft> {
        self.preview.as_ref().map(|preview| preview.import.draft().clone())
    }

    fn choose_file(&mut self, shell: &mut Shell) {
        let words = shell.words;
        shell.send(Request::OpenFile(FileToOpen {
            title: say!(words, "list-title"),
            kind: (say!(words, "files-lists"), &["csv", "tsv", "txt", "xlsx", "xls", "ods"]),
            any_kind: say!(words, "files-all"),
            most_bytes: LIST_BYTES_TO_READ,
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
            paste::control(frame, say!(words, "list-paste"), Kind::Primary),
            button!(words, "choose-file").on(ImportAction::ChooseFile),
        ];
        let is_hovered = ui.input(|input| !input.raw.hovered_files.is_empty());
        let fill = if is_hovered { colors.tint(colors.advice) } else { colors.page };
        let zone = stack![Text::new(how, BODY, colors.ink), buttons.wrapping().centred()];
        let zone = zone.centred().gap(Space::Wide).padded(Space::Wide).lowest(LARGE_PICTURE);
        let note = match &self.trouble {
            Some(why) => Text::new(why, BODY, colors.caution),
            None => Text::new(say!(words, "list-privacy"), SMALL, colors.muted),
        };
        stack![zone.filled(SMALL_CARD_RADIUS, fill), note]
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
        let add =
            Button::with_id(add_id(), say!(words, "list-add", count = preview.import.added()));
        let add = add.primary().enabled(preview.can_add(words, frame.session));
        Dialog::new(title, preview.block(ui, frame))
            .width(WIDEST_CONTENT)
            .button(button!(words, "list-another").on(ImportAction::AnotherList))
            .button(dialogs::cancel(words))
            .with_main(view, add.on(ImportAction::Add))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(FileOpened(start)) = action.get() {
            let (first_id, roster) = (shell.session.entropy()(), shell.session.roster().clone());
            let read = move |_: &_| ListImport::of_file(start?, first_id, roster);
            self.reading = Some(Task::start(shell.session.runner(), read));
            self.receive(shell);
        }
        if let Some(paste::ClipboardAsked) = action.get() {
            self.paste_asked_at = Some(shell.ctx.cumulative_frame_nr());
        }
        if let Some(preview) = &mut self.preview {
            preview.apply(action, shell);
        }
        match action.get() {
            Some(ImportAction::StepBack) => {
                shell.send(Request::CloseDialog);
                shell.send(TeacherAction::KeepList(self.draft()));
            }
            Some(ImportAction::ChooseFile) => self.choose_file(shell),
            Some(ImportAction::AnotherList) => {
                self.preview = None;
                shell.send(Request::Focus(paste::id()));
            }
            Some(ImportAction::Add) => {
                if let Some(preview) = &self.preview {
                    shell.send(TeacherAction::Edit(preview.import.edit()));
                    shell.send(TeacherAction::ChooseJob(TeachersJob::Classes));
                    shell.send(TeacherAction::ChooseClass(preview.import.only_class()));
                }
            }
            None => {}
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered && self.incoming.is_none() && self.reading.is_none() {
            shell.announce(say!(shell.words, "list-how"));
        }
        self.receive(shell);
        if let Some(preview) = &mut self.preview {
            preview.import.set_roster(shell.session.roster());
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, _: &Session) {
        (bookmark.list, bookmark.shows_list) = (self.draft(), true);
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.back = Some(AnyAction::new(ImportAction::StepBack));
        if self.preview.is_none() {
            outline.home = Some(paste::id());
        }
    }
}
