//! Saving a file where the user chooses, and telling how that went.

use std::path::PathBuf;

use crate::gui::file_dialog::{FileAnswer, FileQuestion};
use crate::gui::shell::{Message, Shell};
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
    pub fn start(
        &mut self,
        shell: &mut Shell,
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
    pub fn follow(&mut self, shell: &mut Shell) {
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
