//! What the teacher is asked before anything is taken away.

use super::TeacherAction;
use crate::gui::kit::bidi;
use crate::gui::shell::{Answer, Question};
use crate::learn::puzzles::Chapter;
use crate::rules::PlayerName;
use crate::store::{Edit, Progress};
use crate::text::{Words, say};

fn question(words: &Words, title: String, why: String, yes: Answer) -> Question {
    Question { title, why, yes, otherwise: None, no: say!(words, "cancel") }
}

pub fn before_removing(words: &Words, name: PlayerName) -> Question {
    let title = say!(words, "ask-remove", name = bidi::name(&name));
    let yes = Answer::new(say!(words, "ask-remove-yes"), TeacherAction::Edit(Edit::Remove(name)));
    question(words, title, say!(words, "ask-remove-why"), yes)
}

/// One class or, with none, everybody.
pub fn before_archiving(words: &Words, progress: &Progress, class: Option<PlayerName>) -> Question {
    let yes = |edit| Answer::new(say!(words, "ask-archive-yes"), TeacherAction::Edit(edit));
    let Some(class) = class else {
        return question(
            words,
            say!(words, "ask-archive"),
            say!(words, "ask-archive-why"),
            yes(Edit::Archive),
        );
    };
    let pupils = progress.pupils_of(&class);
    let title = say!(words, "ask-archive-class", class = bidi::name(&class));
    let why = say!(words, "ask-archive-class-why", count = pupils.len());
    question(words, title, why, yes(Edit::ArchiveClass { class, pupils }))
}

pub fn before_clearing(words: &Words, pupil: PlayerName, chapter: Chapter) -> Question {
    let title =
        say!(words, "ask-clear", chapter = words.chapter(chapter), name = bidi::name(&pupil));
    let yes = Answer::new(say!(words, "trick-clear-yes"), TeacherAction::Clear(pupil, chapter));
    question(words, title, say!(words, "ask-clear-why"), yes)
}
