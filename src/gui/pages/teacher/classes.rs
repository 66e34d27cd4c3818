//! The teacher's first job: her classes and their pupils.

use super::page::{JobPage, add_a_class, first_step};
use super::{TeacherAction, TeacherPage};
use crate::gui::kit::{Block, button};
use crate::gui::parts::backup::BackupAction;
use crate::gui::shell::{Choice, Frame, Request, menu};
use crate::text::say;

impl TeacherPage {
    pub(super) fn classes<'a>(&'a mut self, frame: Frame<'a>) -> JobPage<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let more = self.more(frame);
        if frame.session.whole_roster().is_ok_and(|roster| roster.count() == 0) {
            let body = first_step(view, say!(words, "teacher-first-step"), add_a_class(words));
            return JobPage { body, buttons: vec![more] };
        }
        let class = self.shown_class.as_ref();
        let add_a_pupil = class
            .map(|_| button!(words, "class-add-pupil").wrapping().on(TeacherAction::AskForAPupil));
        let buttons = [Some(more.rigid()), add_a_pupil, Some(add_a_class(words))];
        JobPage {
            body: self.players.card(frame, class),
            buttons: buttons.into_iter().flatten().collect(),
        }
    }

    /// What is done a few times a year. What cannot be done now is left out.
    fn more(&self, frame: Frame) -> Block<'static> {
        use TeacherAction::{AskToArchive, AskToBringBack, AskToErase, AskToRenameClass, Export};
        let (words, roster) = (frame.view.words, frame.session.whole_roster());
        let has_players = roster.is_ok_and(|roster| roster.count() > 0);
        let has_gone_players = roster.is_ok_and(|roster| roster.has_gone_players());
        let has_class = self.shown_class.is_some();
        let file = frame.session.scores_location().filter(|_| !frame.abilities.is_in_a_browser());
        let commands = [
            has_class.then(|| Choice::command(say!(words, "class-rename"), AskToRenameClass)),
            has_class.then(|| Choice::command(say!(words, "class-archive"), AskToArchive)),
            (has_players && !has_class).then(|| Choice::command(say!(words, "export"), Export)),
            (has_players && !has_class)
                .then(|| Choice::command(say!(words, "scores-archive"), AskToArchive)),
            has_gone_players.then(|| Choice::command(say!(words, "bring-back"), AskToBringBack)),
            has_gone_players.then(|| Choice::command(say!(words, "erase"), AskToErase)),
            Some(Choice::command(say!(words, "backup-save"), BackupAction::Save)),
            Some(Choice::command(say!(words, "backup-merge"), BackupAction::Merge)),
            file.map(|file| {
                Choice::command(say!(words, "scores-copy-path"), Request::Copy(file.0.clone()))
            }),
        ];
        menu::dropdown(button!(words, "teacher-more"), |_| commands.into_iter().flatten().collect())
    }
}
