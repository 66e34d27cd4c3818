//! Adding a class: a list is pasted, dropped or chosen, then previewed, then confirmed.

use eframe::egui::{
    Align, Context, DroppedFileHandle, Event, Id, Rect, Ui, Vec2, ViewportCommand, vec2,
};

use super::Command;
use super::preview::Preview;
use crate::gui::kit::theme::{BODY, CARD_RADIUS, CONTROL, GAP, MARGIN, SMALL};
use crate::gui::kit::{AnyAction, Button, Cut, Kind, Sheet, Text, button, row};
use crate::gui::platform::{FileStart, FileToOpen};
use crate::gui::shell::{CutDialog, FileOpened, Frame, Request};
use crate::play::Task;
use crate::store::{BadList, ClassList, Edit, MOST_LIST_BYTES};
use crate::text::{Words, say};

const BODY_SIZE: Vec2 = vec2(580.0, 350.0);
const NOTE_HEIGHT: f32 = 56.0;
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
        ctx.input_mut(|input| {
            let files = std::mem::take(&mut input.raw.dropped_files);
            if !files.is_empty() {
                return Some(Self::Dropped(files));
            }
            let is_wanted = |event: &Event| matches!(event, Event::Paste(text) if wanted(text));
            match input.events.remove(input.events.iter().position(is_wanted)?) {
                Event::Paste(text) => Some(Self::Pasted(text)),
                _ => None,
            }
        })
    }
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
enum Choice {
    Paste,
    ChooseFile,
    AnotherList,
    Add,
    Cancel,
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
    fn receive(&mut self, ctx: &Context, frame: Frame) {
        let words = frame.view.words;
        if let Some(offer) = self.offer.take().or_else(|| Offer::take(ctx, |_| true)) {
            self.paste_asked_at = None;
            self.read(offer, frame);
        }
        if let Some(asked_at) = self.paste_asked_at {
            ctx.request_repaint();
            if ctx.cumulative_frame_nr() > asked_at + FRAMES_FOR_A_PASTE {
                self.paste_asked_at = None;
                self.refuse(say!(words, "list-nothing-copied"), frame);
            }
        }
        let Some(answer) = Task::take_value(&mut self.reading) else { return };
        match answer {
            Err(why) => self.refuse(words.bad_list(&why), frame),
            Ok(list) => {
                let preview = Preview::new(list, frame.session.scores());
                let next = if preview.to_add().is_some() { add_id() } else { Sheet::leave_id() };
                frame.send(Request::Focus(preview.question_id().unwrap_or(next)));
                frame.send(Request::Announce(preview.announcement(words)));
                self.trouble = None;
                self.preview = Some(preview);
            }
        }
    }

    fn read(&mut self, offer: Offer, frame: Frame) {
        let start = match offer {
            Offer::Pasted(text) => Ok(text.into_bytes()),
            Offer::Opened(start) => start,
            Offer::Dropped(files) => {
                return match &files[..] {
                    [file] => frame.send(Request::ReadDropped(file.clone(), MOST_LIST_BYTES + 1)),
                    _ => self.refuse(say!(frame.view.words, "list-one-file"), frame),
                };
            }
        };
        self.reading = Some(Task::start(frame.session.runner(), |_| ClassList::from_file(start)));
    }

    fn refuse(&mut self, why: String, frame: Frame) {
        if self.preview.take().is_some() {
            frame.send(Request::Focus(paste_id()));
        }
        frame.send(Request::Announce(why.clone()));
        self.trouble = Some(why);
    }

    fn choose_file(&mut self, frame: Frame) {
        let words = frame.view.words;
        frame.send(Request::OpenFile(FileToOpen {
            title: say!(words, "list-title"),
            // Workbooks are shown too, so that whoever has one is told what to do with it.
            kind: (say!(words, "files-lists"), &["csv", "tsv", "txt", "xlsx", "xls", "ods"]),
            any_kind: say!(words, "files-all"),
            most_bytes: MOST_LIST_BYTES + 1,
        }));
        self.trouble = None;
    }

    /// The ways to give a list.
    fn show_sources(&self, sheet: &Sheet, frame: Frame) -> Vec<Choice> {
        let (ui, view) = (&sheet.ui, frame.view);
        let (words, colors) = (view.words, view.colors);
        let mut zone = sheet.body;
        let note = match &self.trouble {
            Some(why) => Text::new(why, BODY, colors.caution),
            None => Text::new(say!(words, "list-privacy"), SMALL, colors.muted),
        };
        note.show(ui, "list note", zone.cut_bottom(NOTE_HEIGHT));
        let is_hovered = ui.input(|input| !input.raw.hovered_files.is_empty());
        let fill = if is_hovered { colors.tint(colors.advice) } else { colors.page };
        view.surface(ui, zone, CARD_RADIUS, fill);

        let size = vec2(zone.width() - 4.0 * MARGIN, NOTE_HEIGHT + MARGIN + GAP + CONTROL);
        let mut inside = Rect::from_center_size(zone.center(), size);
        let how = if frame.abilities.drop_files {
            say!(words, "list-how-or-drop")
        } else {
            say!(words, "list-how")
        };
        Text::new(how, BODY, colors.ink).show(ui, "how", inside.cut_top(NOTE_HEIGHT));
        let paste = button!(words, "list-paste").id(paste_id()).kind(Kind::Filled(colors.ink));
        let sources =
            vec![(paste, Choice::Paste), (button!(words, "list-choose"), Choice::ChooseFile)];
        let mut chosen = row(ui, view, inside.cut_bottom(CONTROL), Align::Center, sources);
        chosen.extend(row(ui, view, sheet.button_row, Align::Max, vec![cancel(words)]));
        chosen
    }
}

fn cancel(words: &Words) -> (Button, Choice) {
    (button!(words, "cancel").id(Sheet::leave_id()), Choice::Cancel)
}

impl CutDialog for ImportDialog {
    fn first_focus(&self) -> Id {
        if self.preview.is_some() { Sheet::leave_id() } else { paste_id() }
    }

    fn announcement(&self, words: &Words) -> Option<String> {
        self.offer.is_none().then(|| say!(words, "list-how"))
    }

    fn apply(&mut self, action: &AnyAction) {
        if let Some(FileOpened(start)) = action.get() {
            self.offer = Some(Offer::Opened(start));
        }
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let ctx = &ui.ctx().clone();
        self.receive(ctx, frame);
        let view = frame.view;
        let words = view.words;
        let mut sheet = Sheet::new(ui, view, &say!(words, "list-title"), BODY_SIZE);
        let chosen = match &mut self.preview {
            Some(preview) => {
                preview.show(&mut sheet.ui, sheet.body, frame);
                let label = say!(words, "list-add", count = preview.new_count());
                let add = Button::with_id(add_id(), label).enabled(preview.to_add().is_some());
                let others =
                    vec![(button!(words, "list-another"), Choice::AnotherList), cancel(words)];
                sheet.buttons(view, others, (add, Choice::Add))
            }
            None => self.show_sources(&sheet, frame),
        };
        match chosen.first() {
            Some(Choice::Paste) => {
                ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.paste_asked_at = Some(ctx.cumulative_frame_nr());
            }
            Some(Choice::ChooseFile) => self.choose_file(frame),
            Some(Choice::AnotherList) => {
                self.preview = None;
                frame.send(Request::Focus(paste_id()));
            }
            Some(Choice::Add) => {
                if let Some(names) = self.preview.as_ref().and_then(Preview::to_add) {
                    frame.send(Command::Edit(Edit::Add(names.to_vec())));
                }
            }
            Some(Choice::Cancel) => frame.send(Request::CloseDialog),
            None => {}
        }
    }
}
