//! Saving and opening the files that the user chooses, for every page. A page asks, and the shell
//! waits for the system's dialog and tells the outcome, whichever page is in view by then.

use std::sync::Arc;

use eframe::egui::DroppedFileHandle;

use super::dialogs::{Answer, Question};
use super::hand_over::not_made;
use super::page::{Queued, Request};
use super::saving::{FileKind, FileToSave};
use crate::gui::kit::{AnyAction, Handled};
use crate::gui::platform::{
    Destination, DestinationAnswer, FileAnswer, FileStart, FileToOpen, Platform,
};
use crate::play::{Runner, Task};
use crate::store::{Location, NotSaved};
use crate::text::{Words, say};

/// The action that the pages get after [`Request::OpenFile`] or [`Request::ReadDropped`].
#[derive(Clone)]
pub struct FileOpened(pub FileStart);

impl Handled for FileOpened {}

#[derive(Default)]
pub struct Files {
    choosing: Option<Choosing>,
    dropped: Option<Task<FileStart>>,
    writing: Vec<(Writing, Task<Written>)>,
}

/// The system's dialog is open.
enum Choosing {
    Destination(FileToSave, DestinationAnswer),
    FileToOpen(Task<FileAnswer<FileStart>>),
}

struct Writing {
    kind: FileKind,
    location: Location,
}

#[derive(Clone)]
enum Written {
    Saved,
    SavedAndViewed,
    NotSaved(NotSaved),
    NotMade,
}

impl Files {
    pub fn is_choosing(&self) -> bool {
        self.choosing.is_some()
    }

    pub fn await_destination(&mut self, file: FileToSave, answer: DestinationAnswer) {
        self.choosing = Some(Choosing::Destination(file, answer));
    }

    /// Does nothing while another dialog is open.
    pub fn open(&mut self, platform: &dyn Platform, wanted: &FileToOpen) {
        self.choosing.get_or_insert_with(|| Choosing::FileToOpen(platform.open_file(wanted)));
    }

    pub fn read_dropped(&mut self, platform: &dyn Platform, file: DroppedFileHandle, most: usize) {
        self.dropped = Some(platform.read_dropped(file, most));
    }

    pub fn write(
        &mut self,
        runner: &Runner,
        words: &Words,
        file: FileToSave,
        to: Arc<dyn Destination>,
    ) {
        let language = words.language();
        let kind = file.kind;
        let location = to.location();
        let outcome = Task::start(runner, move |stop| {
            let Some(bytes) = (file.make)(&Words::new(language), stop) else {
                return Written::NotMade;
            };
            match to.write(&bytes) {
                Err(why) => Written::NotSaved(why),
                Ok(()) if kind == FileKind::Worksheet && to.view() => Written::SavedAndViewed,
                Ok(()) => Written::Saved,
            }
        });
        self.writing.push((Writing { kind, location }, outcome));
    }

    /// What to do about the answers and the outcomes that have come since the last call.
    pub fn take_news(&mut self, words: &Words) -> Vec<Queued> {
        let mut news = Vec::from_iter(self.take_answer(words));
        if let Some(start) = Task::take_value(&mut self.dropped) {
            news.push(Queued::Action(AnyAction::news(FileOpened(start))));
        }
        for (writing, outcome) in Task::take_values(&mut self.writing) {
            news.push(writing.news(words, outcome));
        }
        news
    }

    fn take_answer(&mut self, words: &Words) -> Option<Queued> {
        let (answer, failure_title) = match self.choosing.as_mut()? {
            Choosing::Destination(file, task) => {
                task.poll();
                let answer = task.value()?.clone();
                (
                    answer.map(|to| go_on_saving(words, file.clone(), to)),
                    file.kind.failure_title(words),
                )
            }
            Choosing::FileToOpen(task) => {
                task.poll();
                let answer = task.value()?.clone();
                let opened = |start| Queued::Action(AnyAction::news(FileOpened(start)));
                (answer.map(opened), say!(words, "file-not-opened"))
            }
        };
        self.choosing = None;
        match answer {
            FileAnswer::Chosen(next) => Some(next),
            FileAnswer::Cancelled => None,
            FileAnswer::NoDialog => {
                Some(Queued::message(failure_title, say!(words, "no-file-dialog")))
            }
            FileAnswer::DialogFailed => {
                Some(Queued::message(failure_title, say!(words, "file-dialog-failed")))
            }
        }
    }
}

impl Writing {
    fn news(&self, words: &Words, outcome: Written) -> Queued {
        let path = words.location(&self.location);
        match outcome {
            Written::NotMade => not_made(words, self.kind),
            Written::NotSaved(why) => Queued::message(
                self.kind.failure_title(words),
                words.not_saved(&self.location, &why),
            ),
            Written::SavedAndViewed => {
                Queued::action(Request::Announce(say!(words, "worksheet-opened")))
            }
            Written::Saved => {
                let [title, text] = self.kind.where_it_is(words, path);
                Queued::message(title, text)
            }
        }
    }
}

fn go_on_saving(words: &Words, file: FileToSave, to: Arc<dyn Destination>) -> Queued {
    if !to.needs_consent() {
        return Queued::action(Request::SaveTo(file, to));
    }
    Queued::Dialog(Box::new(Question::new(
        words,
        say!(words, "ask-replace"),
        say!(words, "ask-replace-why", path = words.location(&to.location())),
        Answer::new(say!(words, "ask-replace-yes"), Request::SaveTo(file, to)),
    )))
}
