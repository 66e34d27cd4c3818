//! What the teacher is asked before anything is taken away, or made one.

use super::TeacherAction;
use crate::gui::kit::bidi;
use crate::gui::shell::{Answer, Question};
use crate::learn::puzzles::Chapter;
use crate::rules::PlayerName;
use crate::store::{Edit, Player, Roster};
use crate::text::{Words, listed, say};

/// A question that lists more players than this lists their classes instead.
const MOST_NAMED: usize = 200;

fn answer(label: String, edit: Edit) -> Answer {
    Answer::new(label, TeacherAction::Edit(edit))
}

pub fn before_removing(words: &Words, player: &Player) -> Question {
    let title = say!(words, "ask-remove", name = bidi::name(&player.name));
    let yes = answer(say!(words, "ask-remove-yes"), Edit::Remove(player.id));
    Question::new(words, title, say!(words, "ask-remove-why"), yes)
}

/// One class or, with none, everybody.
pub fn before_archiving(words: &Words, roster: &Roster, class: Option<PlayerName>) -> Question {
    let yes = answer(say!(words, "ask-archive-yes"), Edit::Archive(class.clone()));
    let Some(class) = class else {
        return Question::new(
            words,
            say!(words, "ask-archive"),
            say!(words, "ask-archive-why"),
            yes,
        );
    };
    let title = say!(words, "ask-archive-class", class = bidi::name(&class));
    let why = say!(words, "ask-archive-class-why", count = roster.pupils_of(Some(&class)).count());
    Question::new(words, title, why, yes)
}

pub fn before_clearing(words: &Words, pupil: &Player, chapter: Chapter) -> Question {
    let title =
        say!(words, "ask-clear", chapter = words.chapter(chapter), name = bidi::name(&pupil.name));
    let yes = answer(say!(words, "clear-yes"), Edit::ClearChapter(pupil.id, chapter));
    Question::new(words, title, say!(words, "ask-clear-why"), yes)
}

pub fn before_joining(words: &Words, from: &Player, into: &Player) -> Question {
    let [first, second, joined] =
        [from, into, &into.joined_with(from)].map(|it| bidi::isolated(&words.child(it)));
    let why = say!(words, "ask-join-why", first = first, second = second, joined = joined);
    let yes = answer(say!(words, "merge-yes"), Edit::Join(from.id, into.id));
    Question::new(words, say!(words, "ask-join"), why, yes)
}

pub fn before_joining_classes(
    words: &Words,
    roster: &Roster,
    from: PlayerName,
    into: PlayerName,
) -> Question {
    let count = roster.pupils_of(Some(&from)).chain(roster.pupils_of(Some(&into))).count();
    let class = bidi::name(&into);
    let title = say!(words, "ask-join-classes", class = &class);
    let why =
        say!(words, "ask-join-classes-why", from = bidi::name(&from), class = class, count = count);
    let yes = Answer::new(say!(words, "merge-yes"), TeacherAction::RenameClass(from, into));
    Question::new(words, title, why, yes)
}

pub fn before_erasing(words: &Words, roster: &Roster) -> Question {
    let removals = roster.removals();
    let gone: Vec<_> = removals.iter().flat_map(|removal| &removal.0).collect();
    let names = if gone.len() <= MOST_NAMED {
        listed(gone.iter().map(|player| bidi::name(&player.name)))
    } else {
        listed(removals.iter().map(|removal| bidi::isolated(&words.removal(removal))))
    };
    let yes =
        answer(say!(words, "ask-erase-yes"), Edit::Erase(gone.iter().map(|it| it.id).collect()));
    let title = say!(words, "ask-erase", count = gone.len());
    Question::new(words, title, say!(words, "ask-erase-why", names = names), yes)
}
