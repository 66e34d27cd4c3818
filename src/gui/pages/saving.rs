//! Saving a file where the user chooses, and telling how that went.

use std::path::PathBuf;

use eframe::egui::{Id, Ui};

use crate::gui::file_dialog::{FileAnswer, FileQuestion};
use crate::gui::kit::{Sheet, button};
use crate::gui::shell::{Dialog, Frame, Request, Shell};
use crate::platform::desktop::save_as;
use crate::play::Task;
use crate::store::NotSaved;
use crate::text::{Words, say};

type Saved = (PathBuf, Result<(), NotSaved>);

/// One table on its way to a spreadsheet.
#[derive(Default)]
pub struct Export(Option<Task<FileAnswer<Saved>>>);

impl Export {
    /// Asks where to save, unless it is asking already. `csv` runs away from the thread that draws.
    pub fn start<C>(
        &mut self,
        shell: &mut Shell<C>,
        title: String,
        file_name: String,
        csv: impl FnOnce(&Words) -> String + Send + 'static,
    ) {
        if self.0.is_some() {
            return;
        }
        let language = shell.words.language();
        let kinds = vec![("CSV".into(), &["csv"][..])];
        let question = FileQuestion { title, kinds, save_as: Some(file_name) };
        self.0 = Some(question.ask(shell.ctx, shell.session.runner(), move |path| {
            let saved = save_as(&path, csv(&Words::new(language)).as_bytes());
            (path, saved)
        }));
    }

    /// Tells the outcome, once there is one.
    pub fn follow<C>(&mut self, shell: &mut Shell<C>) {
        let Some(answer) = Task::take_value(&mut self.0) else { return };
        let words = shell.words;
        let failed = |text| Message { title: say!(words, "export-failed"), text };
        shell.open(match answer {
            FileAnswer::Cancelled => return,
            FileAnswer::NoDialog => failed(say!(words, "no-file-dialog")),
            FileAnswer::Chosen((path, Err(why))) => failed(words.not_saved(&path, &why)),
            FileAnswer::Chosen((path, Ok(()))) => Message {
                title: say!(words, "export-done"),
                text: say!(words, "export-where", path = words.path(&path)),
            },
        });
    }
}

/// A dialog that only tells something.
pub struct Message {
    pub title: String,
    pub text: String,
}

impl<C> Dialog<C> for Message {
    fn first_focus(&self) -> Id {
        Sheet::leave_id()
    }

    fn announcement(&self, _: &Words) -> Option<String> {
        Some(format!("{}. {}", self.title, self.text))
    }

    fn show(&mut self, ui: &mut Ui, frame: &mut Frame<C>) {
        let sheet = Sheet::message(ui, frame.view, &self.title, &self.text, 1);
        let close = button!(frame.view.words, "close").id(Sheet::leave_id());
        if !sheet.buttons(frame.view, Vec::new(), (close, ())).is_empty() {
            frame.request(Request::CloseDialog);
        }
    }
}
