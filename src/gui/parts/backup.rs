//! Saving a backup, and choosing one to merge.

use eframe::egui::Ui;

use super::arrivals::ArrivalsDialog;
use super::paste::{self, Incoming};
use crate::gui::kit::{AnyAction, Block, Dialog, Handled, Kind, button, row, stack};
use crate::gui::platform::{FileToOpen, Surroundings};
use crate::gui::shell::dialogs::Message;
use crate::gui::shell::{FileOpened, FileToSave, Frame, Moment, Page, Request, Shell, dialogs};
use crate::play::Task;
use crate::store::Arrivals;
use crate::store::backup::{self, BadBackup};
use crate::text::{Words, say};

#[derive(Clone)]
pub enum BackupAction {
    Save,
    Merge,
}

impl Handled for BackupAction {}

/// The page that shows them passes its actions to [`apply`].
pub fn buttons(words: &Words) -> Block<'static> {
    let save = button!(words, "backup-save").wrapping().on(BackupAction::Save);
    let merge = button!(words, "backup-merge").wrapping().on(BackupAction::Merge);
    row![save.grow(), merge.grow()]
}

/// In a browser: why a backup is worth saving.
pub fn warning(frame: Frame) -> Block<'static> {
    let words = frame.view.words;
    let text = match frame.abilities.surroundings {
        Surroundings::IosTab => say!(words, "browser-home-screen"),
        _ => say!(words, "browser-may-forget"),
    };
    stack![frame.view.aside(text)].centred()
}

pub fn apply(action: &AnyAction, shell: &mut Shell) {
    match action.get() {
        Some(BackupAction::Save) => save(shell),
        Some(BackupAction::Merge) => shell.open(ChooseDialog::default()),
        None => {}
    }
}

fn save(shell: &mut Shell) {
    let words = shell.words;
    let text = match shell.session.whole_roster() {
        Ok(roster) => backup::encode(roster).map_err(|why| words.bad_backup(&why)),
        Err(why) => Err(words.unread(why)),
    };
    match text {
        Ok(text) => shell.send(Request::Save(FileToSave::backup(words, text))),
        Err(text) => shell.open(Message { title: say!(words, "export-failed"), text }),
    }
}

/// This dialog gives way to the [`ArrivalsDialog`] once it has read a backup.
#[derive(Default)]
struct ChooseDialog {
    reading: Option<Task<Result<Arrivals, BadBackup>>>,
    /// Why the last file cannot be merged.
    trouble: Option<String>,
}

#[derive(Clone)]
struct ChooseFile;

impl Handled for ChooseFile {}

impl Page for ChooseDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let body = match &self.trouble {
            None => view.paragraph(say!(words, "backup-merge-how")),
            Some(why) => view.paragraph(why).color(view.colors.caution),
        };
        // A frame that blocks downloads lets a backup out only as text.
        let in_a_browser = frame.abilities.is_in_a_browser();
        let paste = in_a_browser
            .then(|| paste::control(frame, say!(words, "backup-paste"), Kind::Outlined));
        Dialog::new(say!(words, "backup-merge-title"), stack![body, paste])
            .button(dialogs::cancel(words))
            .with_main(view, button!(words, "choose-file").primary().on(ChooseFile))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let words = shell.words;
        if let Some(FileOpened(start)) = action.get() {
            self.reading = Some(Task::start(shell.session.runner(), move |_| backup::read(start)));
        } else if let Some(ChooseFile) = action.get() {
            shell.send(Request::OpenFile(FileToOpen {
                title: say!(words, "backup-merge-title"),
                kind: (say!(words, "files-backups"), &["ron"]),
                any_kind: say!(words, "files-all"),
                most_bytes: backup::BYTES_TO_READ,
            }));
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        let words = shell.words;
        if moment == Moment::Entered {
            shell.announce(say!(words, "backup-merge-how"));
        }
        let incoming = Incoming::take(shell.ctx, |_| true);
        if let Some(Err(why)) = incoming.map(|it| it.open(backup::BYTES_TO_READ, shell)) {
            self.trouble = Some(why);
        }
        let why = match (Task::take_value(&mut self.reading), shell.session.whole_roster()) {
            (None, _) => return,
            (Some(Err(why)), _) => words.bad_backup(&why),
            (Some(Ok(_)), Err(why)) => words.unread(why),
            (Some(Ok(arrivals)), Ok(_)) => {
                shell.send(Request::CloseDialog);
                return shell.open(ArrivalsDialog::new(arrivals, words, shell.session));
            }
        };
        shell.announce(why.clone());
        self.trouble = Some(say!(words, "not-edited", trouble = why));
    }
}
