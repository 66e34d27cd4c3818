//! Saving a backup, and merging one after showing what it would add.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::gui::kit::{AnyAction, Block, Dialog, View, bidi, button, row, stack};
use crate::gui::platform::{FileStart, FileToOpen};
use crate::gui::shell::dialogs::Message;
use crate::gui::shell::{FileOpened, FileToSave, Frame, Moment, Page, Request, Shell, dialogs};
use crate::play::Task;
use crate::store::{BACKUP_BYTES_TO_READ, Backup, BadBackup, Edit, Gains};
use crate::text::{Words, listed, say};

/// More new players than this are only counted.
const MOST_NAMED: usize = 40;

#[derive(Clone)]
enum BackupAction {
    Save,
    Merge,
}

/// The page that shows them passes its actions to [`apply`].
pub fn buttons(words: &Words) -> Block<'static> {
    let save = button!(words, "backup-save").wrapping().on(BackupAction::Save);
    let merge = button!(words, "backup-merge").wrapping().on(BackupAction::Merge);
    row![save.grow(), merge.grow()]
}

/// Where there is no data folder: why a backup is worth saving.
pub fn warning(view: &View) -> Block<'static> {
    stack![view.aside(say!(view.words, "browser-may-forget"))].centred()
}

pub fn apply(action: &AnyAction, shell: &mut Shell) {
    match action.get() {
        Some(BackupAction::Save) => save(shell),
        Some(BackupAction::Merge) => shell.open(MergeDialog::default()),
        None => {}
    }
}

fn save(shell: &mut Shell) {
    let words = shell.words;
    let text = match shell.session.scores().ready() {
        Some(scores) => Backup::of(&scores.board, shell.session.progress())
            .encode()
            .map_err(|why| words.bad_backup(&BadBackup::Content(why))),
        None => Err(say!(words, "scores-unread")),
    };
    match text {
        Ok(text) => shell.send(Request::Save(FileToSave::backup(words, text))),
        Err(text) => shell.open(Message { title: say!(words, "export-failed"), text }),
    }
}

type Reading = Result<(Arc<Backup>, Gains), BadBackup>;

#[derive(Default)]
struct MergeDialog {
    reading: Option<Task<Reading>>,
    read: Option<Reading>,
}

#[derive(Clone)]
enum MergeAction {
    ChooseFile,
    Merge,
}

impl MergeDialog {
    fn read(&mut self, start: FileStart, shell: &Shell) {
        let (scores, progress) =
            (shell.session.scores().ready().cloned(), shell.session.progress().clone());
        self.read = None;
        self.reading = Some(Task::start(shell.session.runner(), move |_| {
            let backup = Backup::from_file(start)?.following(&progress);
            let gains =
                backup.gains(&scores.map(|it| it.board.clone()).unwrap_or_default(), &progress);
            Ok((Arc::new(backup), gains))
        }));
    }

    fn to_merge(&self) -> Option<&Arc<Backup>> {
        let (backup, gains) = self.read.as_ref()?.as_ref().ok()?;
        gains.is_something.then_some(backup)
    }
}

impl Page for MergeDialog {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let body = match &self.read {
            None => stack![view.paragraph(say!(words, "backup-merge-how"))],
            Some(Err(why)) => {
                let why = say!(words, "not-edited", trouble = words.bad_backup(why));
                stack![view.paragraph(why).color(view.colors.caution)]
            }
            Some(Ok((_, gains))) => {
                let more = (gains.players.len() > MOST_NAMED).then(|| "…".to_owned());
                let names =
                    listed(gains.players.iter().take(MOST_NAMED).map(bidi::name).chain(more));
                stack![
                    view.paragraph(words.gains(gains).replace(" · ", "\n")).semibold(),
                    (!names.is_empty()).then(|| view.paragraph(names)),
                    gains.is_something.then(|| view.aside(say!(words, "backup-may-bring-back"))),
                ]
            }
        };
        let choose = button!(words, "list-choose");
        let main = match self.to_merge() {
            Some(_) => button!(words, "rename-merge").primary().on(MergeAction::Merge),
            None => choose.primary().on(MergeAction::ChooseFile),
        };
        Dialog::new(say!(words, "backup-merge-title"), body)
            .button(dialogs::cancel(words))
            .with_main(view, main)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let words = shell.words;
        if let Some(FileOpened(start)) = action.get() {
            self.read(start, shell);
        }
        match (action.get(), self.to_merge()) {
            (Some(MergeAction::ChooseFile), _) => shell.send(Request::OpenFile(FileToOpen {
                title: say!(words, "backup-merge-title"),
                kind: (say!(words, "files-backups"), &["ron"]),
                any_kind: say!(words, "files-all"),
                most_bytes: BACKUP_BYTES_TO_READ,
            })),
            (Some(MergeAction::Merge), Some(backup)) => {
                shell.session.edit_scores(Edit::Merge(backup.clone()));
                shell.send(Request::CloseAllDialogs);
            }
            _ => {}
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Entered {
            shell.announce(say!(shell.words, "backup-merge-how"));
        }
        if let Some(read) = Task::take_value(&mut self.reading) {
            shell.announce(match &read {
                Ok((_, gains)) => shell.words.gains(gains),
                Err(why) => shell.words.bad_backup(why),
            });
            self.read = Some(read);
        }
    }
}
