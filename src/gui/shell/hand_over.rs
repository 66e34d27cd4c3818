//! Texts for the clipboard, and files for a browser to save. The user is told only what the platform
//! knows of the outcome, and is given another way when it refuses.

use super::dialogs::{Answer, Message, Question, TextToCopy};
use super::page::{Queued, Request};
use super::saving::{FileKind, FileToSave, FinishedFile};
use crate::gui::platform::{Platform, Reply};
use crate::play::{Runner, Task};
use crate::text::{Words, say};

#[derive(Default)]
pub struct HandOvers {
    making: Vec<(FileKind, Task<Option<FinishedFile>>)>,
    copies: Vec<(String, Task<Reply>)>,
    files: Vec<(FinishedFile, Task<Reply>)>,
}

impl HandOvers {
    pub fn await_copy(&mut self, text: String, reply: Task<Reply>) {
        self.copies.push((text, reply));
    }

    /// A browser takes a file only during the user's tap, so all but a worksheet is made at once.
    pub fn make(&mut self, runner: &Runner, words: &Words, file: FileToSave) {
        let FileToSave { kind, name, make, .. } = file;
        let runner = if kind == FileKind::Worksheet { runner } else { &Runner::Inline };
        let language = words.language();
        let making = Task::start(runner, move |stop| {
            let bytes = make(&Words::new(language), stop)?.into();
            Some(FinishedFile { kind, name, bytes })
        });
        self.making.push((kind, making));
    }

    pub fn give(&mut self, platform: &dyn Platform, file: FinishedFile) {
        let reply = platform.hand_over(&file.name, &file.bytes);
        self.files.push((file, reply));
    }

    /// What to do about the files that are finished, and the replies that have come.
    pub fn take_news(&mut self, words: &Words, is_in_a_frame: bool) -> Vec<Queued> {
        let mut news = Vec::new();
        for (kind, made) in Task::take_values(&mut self.making) {
            news.push(match made {
                Some(file) => Queued::action(Request::HandOver(file)),
                None => not_made(words, kind),
            });
        }
        for (text, reply) in Task::take_values(&mut self.copies) {
            news.push(news_of_copy(words, text, reply));
        }
        for (file, reply) in Task::take_values(&mut self.files) {
            news.extend(file.news(words, reply, is_in_a_frame));
        }
        news
    }
}

/// Only the single file can fail to be made: it is read from a package, which may be damaged.
pub fn not_made(words: &Words, kind: FileKind) -> Queued {
    Queued::message(kind.failure_title(words), say!(words, "no-single-file"))
}

fn news_of_copy(words: &Words, text: String, reply: Reply) -> Queued {
    if reply == Reply::Done {
        return Queued::action(Request::Announce(say!(words, "copied")));
    }
    let title = say!(words, "copy-refused");
    // A field holds one line.
    if text.contains('\n') {
        return Queued::message(title, say!(words, "copy-refused-file"));
    }
    let why = say!(words, "copy-refused-why");
    Queued::Dialog(Box::new(TextToCopy { title, why, text }))
}

impl FinishedFile {
    fn news(&self, words: &Words, reply: Reply, is_in_a_frame: bool) -> Option<Queued> {
        let title = say!(words, "download-look");
        let given = say!(words, "download-given", name = &self.name);
        Some(Queued::Dialog(match reply {
            // The user has seen the share sheet, and knows more than the game does.
            Reply::Done | Reply::Cancelled => return None,
            Reply::Refused => Box::new(self.ask_for_a_tap(words)),
            Reply::Unknown if is_in_a_frame => {
                Box::new(self.offer_other_ways(words, title, &given))
            }
            Reply::Unknown => Box::new(Message { title, text: given }),
        }))
    }

    fn ask_for_a_tap(&self, words: &Words) -> Question {
        Question::new(
            words,
            say!(words, "file-ready"),
            self.name.clone(),
            Answer::new(say!(words, "file-ready-save"), Request::HandOver(self.clone())),
        )
    }

    /// A tab of its own may not have the frame's data, so what is made from that leaves as text.
    fn offer_other_ways(&self, words: &Words, title: String, given: &str) -> Question {
        let copy = || {
            let text = String::from_utf8_lossy(&self.bytes);
            let text = text.trim_start_matches('\u{feff}').to_owned();
            Answer::new(say!(words, "download-copy"), Request::Copy(text))
        };
        let (how, yes) = match self.kind {
            FileKind::Backup => (say!(words, "download-blocked-backup"), copy()),
            FileKind::Spreadsheet => (say!(words, "download-blocked-table"), copy()),
            FileKind::Worksheet | FileKind::Work => (
                say!(words, "download-blocked"),
                Answer::new(say!(words, "own-tab"), Request::OpenOwnTab),
            ),
        };
        Question {
            title,
            why: format!("{given} {how}"),
            yes,
            otherwise: None,
            no: say!(words, "close"),
        }
    }
}
