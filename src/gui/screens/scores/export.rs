//! Saving the table as CSV, and telling how that went.

use std::path::PathBuf;

use eframe::egui::{Id, Ui};

use super::Command;
use crate::gui::file_dialog::{FileAnswer, FileQuestion};
use crate::gui::shell::{Dialog, Frame, Request, Shell};
use crate::gui::widgets::{Sheet, button};
use crate::play::Task;
use crate::print::scores_csv;
use crate::store::{NotSaved, save_as};
use crate::text::{Words, say};

type Saved = (PathBuf, Result<(), NotSaved>);

#[derive(Default)]
pub struct Export(Option<Task<FileAnswer<Saved>>>);

impl Export {
    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    pub fn start(&mut self, shell: &mut Shell<Command>) {
        let Some(scores) = shell.session.scores().ready().cloned() else { return };
        let language = shell.words.language();
        let question = FileQuestion {
            title: say!(shell.words, "export-title"),
            kinds: vec![("CSV".into(), &["csv"])],
            save_as: Some("scores.csv".into()),
        };
        self.0 = Some(question.ask(shell.ctx, shell.session.runner(), move |path| {
            let saved = save_as(&path, scores_csv(&Words::new(language), &scores.board).as_bytes());
            (path, saved)
        }));
    }

    /// Tells the outcome, once there is one.
    pub fn follow(&mut self, shell: &mut Shell<Command>) {
        let Some(answer) = Task::take_value(&mut self.0) else { return };
        let words = shell.words;
        let failed = |text| Outcome { title: say!(words, "export-failed"), text };
        shell.open(match answer {
            FileAnswer::Cancelled => return,
            FileAnswer::NoDialog => failed(say!(words, "no-file-dialog")),
            FileAnswer::Chosen((path, Err(why))) => failed(words.not_saved(&path, &why)),
            FileAnswer::Chosen((path, Ok(()))) => Outcome {
                title: say!(words, "export-done"),
                text: say!(words, "export-where", path = words.path(&path)),
            },
        });
    }
}

struct Outcome {
    title: String,
    text: String,
}

impl Dialog<Command> for Outcome {
    fn first_focus(&self) -> Id {
        Sheet::leave_id()
    }

    fn announcement(&self, _: &Words) -> Option<String> {
        Some(format!("{}. {}", self.title, self.text))
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<Command>) {
        let sheet = Sheet::message(ui, frame.view, &self.title, &self.text, 1);
        let close = button!(frame.view.words, "close").id(Sheet::leave_id());
        if !sheet.buttons(frame.view, Vec::new(), (close, ())).is_empty() {
            frame.request(Request::CloseDialog);
        }
    }
}
