//! What a puzzle's panel says: what is asked, and what the last move came to.

use super::Section;
use super::solving::{PuzzleBoard, PuzzleSetting, Solving};
use crate::learn::progress::{STARS_TO_PASS, is_passed, run_needed};
use crate::learn::puzzles::{Attempt, Hint, Punishment, Puzzle, Stage};
use crate::play::Session;
use crate::rules::Outcome;
use crate::rules::nim::LastStone;
use crate::rules::xo::Size;
use crate::store::PuzzleResult;
use crate::text::{Told, Words, say, sentences};

#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Task,
    Plain,
    Aside,
    /// A rule of Nim, which has the sign of its last stone.
    Rule(LastStone),
    Advice,
    Right,
    Wrong,
}

pub type Paragraph = (Tone, String);

/// All that the panel says at this moment, for a screen reader.
pub fn spoken<G: PuzzleBoard>(words: &Words, session: &Session, solving: &Solving<G>) -> String {
    let mut parts = vec![title(words, solving).1];
    parts.extend(paragraphs(words, session, solving).into_iter().map(|(_, text)| text));
    if let Some((lines, conclusion)) = punishment(words, &solving.attempt) {
        parts.extend(lines.into_iter().map(|line| line.text).chain(conclusion));
    }
    let sentence = |part: String| if part.ends_with(['.', '!', '?']) { part } else { part + "." };
    sentences(parts.into_iter().map(sentence))
}

pub fn hint<G: PuzzleBoard>(words: &Words, attempt: &Attempt<G>) -> Option<String> {
    Some(match attempt.hint()? {
        (Hint::WhereToLook, advice) => attempt.position().where_to_look(words, advice),
        (Hint::TheMove, advice) => attempt.position().give_move(words, advice),
    })
}

/// The lines of the punishment that is on show, and what they come to.
pub fn punishment<G: PuzzleBoard>(
    words: &Words,
    attempt: &Attempt<G>,
) -> Option<(Vec<Told>, Option<String>)> {
    let Stage::Punished(punishment) = attempt.stage() else { return None };
    Some(attempt.position().tell_punishment(words, punishment))
}

pub fn title<G: PuzzleBoard>(words: &Words, solving: &Solving<G>) -> Paragraph {
    let PuzzleSetting { section, extra, .. } = solving.setting;
    match (solving.attempt.stage(), section) {
        (Stage::Solved, _) => (Tone::Right, say!(words, "puzzle-solved")),
        (Stage::Punished(Punishment::Loss { .. }), _) => (Tone::Wrong, say!(words, "puzzle-loses")),
        (Stage::Punished(_), _) => (Tone::Wrong, say!(words, "puzzle-misses-win")),
        (Stage::Lost, _) if solving.attempt.position().outcome() == Some(Outcome::Draw) => {
            (Tone::Wrong, say!(words, "xo-draw"))
        }
        (Stage::Lost, _) => (Tone::Wrong, say!(words, "puzzle-lost")),
        _ if solving.attempt.praise().is_some() => (Tone::Right, say!(words, "puzzle-right")),
        (_, Section::Idea) => (Tone::Task, say!(words, "puzzle-aim", stars = STARS_TO_PASS)),
        (_, Section::Numbered(number)) => {
            (Tone::Task, say!(words, "puzzle-number", number = number))
        }
        (_, Section::Extra) => (Tone::Task, say!(words, "puzzle-extra", number = extra)),
    }
}

pub fn paragraphs<G: PuzzleBoard>(
    words: &Words,
    session: &Session,
    solving: &Solving<G>,
) -> Vec<Paragraph> {
    let attempt = &solving.attempt;
    let PuzzleSetting { chapter, puzzle, has_new_rule, .. } = solving.setting;
    let rule = words.puzzle_rule_in_full(puzzle);
    let rule_tone = match puzzle {
        Puzzle::Xo(_) => Tone::Plain,
        Puzzle::Nim(nim) => Tone::Rule(nim.variant().last_stone()),
    };
    let hint = hint(words, attempt).map(|hint| (Tone::Advice, hint));
    let mut all = Vec::new();
    if solving.is_example() && attempt.history().is_empty() {
        all.push((Tone::Plain, words.chapter_idea(chapter)));
        let example = match puzzle {
            Puzzle::Xo(board) if board.size() == Size::Three => say!(words, "puzzle-example"),
            _ => format!("{rule}\n{}", say!(words, "puzzle-example")),
        };
        all.push((Tone::Aside, example));
        all.extend(hint);
        return all;
    }
    // A hint takes the place of the praise, which is about an earlier position.
    let praise = attempt.praise().filter(|_| hint.is_none());
    all.extend(praise.map(|(before, why)| (Tone::Plain, before.praise(words, why))));
    // The words stay as they were until a move is judged.
    let unjudged = usize::from(*attempt.stage() == Stage::Judging);
    let judged: Vec<_> =
        attempt.history().iter().take(attempt.history().len() - unjudged).collect();
    match (attempt.stage(), &judged[..]) {
        (Stage::Punished(_) | Stage::Replying, _) => {}
        (Stage::Lost, _) => all.push((Tone::Plain, say!(words, "puzzle-lost-why"))),
        (Stage::Solved, _) => {
            all.extend(standing(words, session, solving).map(|it| (Tone::Right, it)))
        }
        (Stage::Choosing | Stage::Judging, []) => {
            all.push((Tone::Task, words.puzzle_task(chapter, puzzle)));
            all.extend(has_new_rule.then(|| (Tone::Advice, say!(words, "puzzle-new-rule"))));
            all.push((rule_tone, rule));
            let how = match puzzle {
                Puzzle::Xo(_) => None,
                Puzzle::Nim(nim) if nim.heaps().len() == 1 => {
                    Some(say!(words, "one-tap-first-move"))
                }
                Puzzle::Nim(_) => Some(say!(words, "puzzle-how-to-take")),
            };
            all.extend(how.filter(|_| hint.is_none()).map(|how| (Tone::Aside, how)));
        }
        (Stage::Choosing | Stage::Judging, &[.., (before, reply)]) => {
            let finish = if session.has_coach() {
                say!(words, "puzzle-finish")
            } else {
                say!(words, "machine-your-turn")
            };
            all.push((Tone::Task, format!("{} {finish}", before.tell_reply(words, reply))));
            all.push((rule_tone, rule));
        }
    }
    if let Some(refusal) = solving.board.refusal(words, attempt.position()) {
        all.push((Tone::Wrong, refusal));
    } else if hint.is_none() && attempt.is_choosing() && attempt.hint_asked().is_some() {
        all.push((Tone::Aside, say!(words, "hint-thinking")));
    }
    all.extend(hint);
    all
}

/// What a puzzle that has just been solved has earned, or what would earn more.
fn standing<G: PuzzleBoard>(
    words: &Words,
    session: &Session,
    solving: &Solving<G>,
) -> Option<String> {
    let (record, chapter) = (session.record(), solving.setting.chapter);
    match solving.setting.section {
        _ if solving.setting.is_projected => None,
        Section::Idea => None,
        _ if is_passed(record, chapter) => Some(say!(words, "puzzle-understood")),
        Section::Extra => Some(say!(
            words,
            "puzzle-run",
            run = record.chapter(chapter).run,
            needed = run_needed(record, chapter)
        )),
        Section::Numbered(number) => {
            let is_first = record.chapter(chapter).result(number) == Some(PuzzleResult::First);
            is_first.then(|| say!(words, "puzzle-first-try"))
        }
    }
}
