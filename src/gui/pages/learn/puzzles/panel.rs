//! The panel beside a puzzle's board: what is asked, what the last move came to, and what to do.

use eframe::egui::{Align, Color32, Id, Rect, Ui, vec2};

use super::Command;
use super::chapter::Leaf;
use super::exercise::{Deed, Heading, PuzzleBoard, Solving};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{
    BAR_CONTROL, BODY, GAP, LARGE, PANEL_RADIUS, Palette, SMALL, SMALLEST, TITLE,
};
use crate::gui::kit::{AnyAction, Button, Cut, Icon, Kind, Text, View, button, row};
use crate::gui::pages::steps;
use crate::gui::shell::Frame;
use crate::learn::progress::solved_in;
use crate::learn::puzzles::{Attempt, Hint, IN_A_CHAPTER, Punishment, Puzzle, Stage};
use crate::play::Session;
use crate::rules::xo::Size;
use crate::strategy::Value;
use crate::text::{Told, Words, say};

/// In a panel lower than this, its text is small.
const ROOMY_HEIGHT: f32 = 400.0;

pub fn next_id() -> Id {
    Id::unique("next puzzle")
}

pub fn try_again_id() -> Id {
    Id::unique("try the puzzle again")
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Task,
    Plain,
    Aside,
    Advice,
    Right,
    Wrong,
}

impl Tone {
    fn color(self, colors: &Palette) -> Color32 {
        match self {
            Self::Task | Self::Plain => colors.ink,
            Self::Aside => colors.muted,
            Self::Advice => colors.advice,
            Self::Right => colors.players[1],
            Self::Wrong => colors.caution,
        }
    }

    fn text(self, colors: &Palette, words: &str, size: f32) -> Text {
        let text = Text::new(words, size, self.color(colors)).left();
        if matches!(self, Self::Plain | Self::Aside) { text } else { text.semibold() }
    }
}

type Paragraph = (Tone, String);

/// All that the panel says at this moment, for a screen reader.
pub fn spoken<G: PuzzleBoard>(words: &Words, session: &Session, solving: &Solving<G>) -> String {
    let mut parts = vec![title(words, solving).1];
    parts.extend(paragraphs(words, session, solving).into_iter().map(|(_, text)| text));
    if let Some((lines, conclusion)) = punishment(words, session, &solving.attempt) {
        parts.extend(lines.into_iter().map(|line| line.text).chain(conclusion));
    }
    let sentence = |part: String| if part.ends_with(['.', '!', '?']) { part } else { part + "." };
    parts.into_iter().map(sentence).collect::<Vec<_>>().join(" ")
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
    session: &Session,
    attempt: &Attempt<G>,
) -> Option<(Vec<Told>, Option<String>)> {
    let Stage::Punished(punishment) = attempt.stage() else { return None };
    Some(attempt.position().tell_punishment(words, punishment, session.has_coach()))
}

fn title<G: PuzzleBoard>(words: &Words, solving: &Solving<G>) -> Paragraph {
    let Heading { page, extra, .. } = solving.heading;
    match (solving.attempt.stage(), page) {
        (Stage::Solved, _) => (Tone::Right, say!(words, "puzzle-solved")),
        (Stage::Punished(Punishment::Loss { .. }), _) => (Tone::Wrong, say!(words, "puzzle-loses")),
        (Stage::Punished(_), _) => (Tone::Wrong, say!(words, "puzzle-misses-win")),
        _ if solving.attempt.praise().is_some() => (Tone::Right, say!(words, "puzzle-right")),
        (_, Leaf::Idea) => (Tone::Task, say!(words, "puzzle-idea")),
        (_, Leaf::Numbered(number)) => (Tone::Task, say!(words, "puzzle-number", number = number)),
        (_, Leaf::Extra) => (Tone::Task, say!(words, "puzzle-extra", number = extra)),
    }
}

fn paragraphs<G: PuzzleBoard>(
    words: &Words,
    session: &Session,
    solving: &Solving<G>,
) -> Vec<Paragraph> {
    let attempt = &solving.attempt;
    let Heading { chapter, page, puzzle, .. } = solving.heading;
    let rule = words.puzzle_rule_in_full(puzzle);
    let hint = hint(words, attempt).map(|hint| (Tone::Advice, hint));
    let mut all = Vec::new();
    if solving.is_example() {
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
    let praise = attempt.praise().filter(|_| session.has_coach() && hint.is_none());
    all.extend(praise.map(|(before, why)| (Tone::Plain, before.praise(words, why))));
    // The words stay as they were until a move is judged.
    let unjudged = usize::from(*attempt.stage() == Stage::Judging);
    let judged: Vec<_> =
        attempt.history().iter().take(attempt.history().len() - unjudged).collect();
    match (attempt.stage(), &judged[..]) {
        (Stage::Punished(_) | Stage::Replying, _) => {}
        (Stage::Solved, _) => {
            let learner = session.settings.learner.as_ref();
            let solved = solved_in(session.progress(), learner, chapter).len();
            if page != Leaf::Extra && solved == IN_A_CHAPTER {
                all.push((Tone::Right, say!(words, "puzzle-chapter-done")));
            }
        }
        (Stage::Choosing | Stage::Judging, []) => {
            all.push((Tone::Task, words.puzzle_task(chapter, puzzle)));
            all.push((Tone::Plain, rule));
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
            let (reply, finish) = (before.tell_reply(words, reply), say!(words, "puzzle-finish"));
            all.push((Tone::Task, format!("{reply} {finish}")));
            all.push((Tone::Aside, rule));
        }
    }
    if let Some(refusal) = solving.refusal {
        all.push((Tone::Wrong, attempt.position().refusal_here(words, refusal.why)));
    } else if hint.is_none() && attempt.is_choosing() && attempt.hint_asked().is_some() {
        all.push((Tone::Aside, say!(words, "hint-thinking")));
    }
    all.extend(hint);
    all
}

pub fn show<G: PuzzleBoard>(ui: &mut Ui, rect: Rect, frame: Frame, solving: &Solving<G>) {
    let (view, session) = (frame.view, frame.session);
    let is_roomy = rect.height() >= ROOMY_HEIGHT;
    view.surface(ui, rect, PANEL_RADIUS, view.colors.card);
    let mut inside = rect.shrink(1.25 * GAP);
    let margin = vec2(0.75 * GAP, 0.0);
    let title_size = if is_roomy { TITLE } else { LARGE };
    let top = inside.cut_top(1.8 * title_size).shrink2(margin);
    show_title(ui, view, top, title(view.words, solving), title_size);
    let foot = inside.cut_bottom(BAR_CONTROL.size(ui));
    inside.cut_bottom(GAP);

    if let Some((lines, conclusion)) = punishment(view.words, session, &solving.attempt) {
        let current = match *solving.attempt.stage() {
            Stage::Punished(Punishment::Loss { shown, .. }) => shown,
            _ => 0,
        };
        steps::list(view, lines, conclusion, current, Deed::ShowStep).show(ui, view, inside);
    } else {
        let size = if is_roomy { LARGE } else { BODY };
        let paragraphs = paragraphs(view.words, session, solving);
        show_paragraphs(ui, view, inside.shrink2(margin), &paragraphs, size);
    }
    for command in row(ui, view, foot, Align::Max, buttons(view, session, solving)) {
        frame.send(command);
    }
}

fn show_title(ui: &Ui, view: &View, mut rect: Rect, (tone, title): Paragraph, size: f32) {
    let color = tone.color(view.colors);
    if tone != Tone::Task {
        let radius = size * 0.5;
        let center = rect.cut_left(2.0 * radius + GAP).left_center() + vec2(radius, 0.0);
        if tone == Tone::Right {
            ui.painter().circle_filled(center, radius, color);
            Icon::Check.paint(ui.painter(), center, radius * 0.7, view.colors.card);
        } else {
            Icon::Value(Value::Loss).paint(ui.painter(), center, radius * 0.75, color);
        }
    }
    Text::new(title, size, color).bold().left().show(ui, "puzzle title", rect);
}

/// At `size`, or smaller until they all fit.
fn show_paragraphs(ui: &Ui, view: &View, mut rect: Rect, paragraphs: &[Paragraph], mut size: f32) {
    let width = rect.width();
    let laid_out = |(tone, words): &Paragraph, size: f32| {
        let size = if *tone == Tone::Aside { (size - 2.0).max(SMALLEST) } else { size };
        let text = tone.text(view.colors, words, size);
        let height = text.measure(ui, width).y + size * 0.8;
        (text, height)
    };
    let height_at = |size| paragraphs.iter().map(|it| laid_out(it, size).1).sum::<f32>();
    while size > SMALLEST && height_at(size) > rect.height() {
        size -= 1.0;
    }
    for (at, paragraph) in paragraphs.iter().enumerate() {
        let (text, height) = laid_out(paragraph, size);
        text.show(ui, ("puzzle paragraph", at), rect.cut_top(height));
    }
}

fn buttons<G: PuzzleBoard>(
    view: &View,
    session: &Session,
    solving: &Solving<G>,
) -> Vec<(Button, AnyAction)> {
    let (words, attempt) = (view.words, &solving.attempt);
    let filled = Kind::Filled(view.colors.ink);
    let next = button!(words, "puzzle-next").id(next_id());
    // Nobody should leave a win half played out in the belief that the puzzle is solved.
    let skip =
        |next: Button| (next.enabled(attempt.history().is_empty()), AnyAction::new(Command::Next));
    match attempt.stage() {
        _ if solving.is_example() => {
            vec![(
                button!(words, "puzzle-start").id(next_id()).kind(filled),
                AnyAction::new(Command::Next),
            )]
        }
        Stage::Solved => vec![(next.kind(filled), AnyAction::new(Command::Next))],
        Stage::Punished(_) => {
            let again = button!(words, "try-again").id(try_again_id()).kind(filled);
            vec![(again, AnyAction::new(Deed::TryAgain))]
        }
        _ if !session.has_coach() || attempt.hint_asked() == Some(Hint::TheMove) => {
            vec![skip(next)]
        }
        _ => {
            let hint = match attempt.hint_asked() {
                None => button!(words, "hint"),
                Some(_) => button!(words, "puzzle-show-move"),
            };
            // A double click must not give the move away.
            let hint = hint.id(Id::unique("puzzle hint")).repeats(Repeats::Ignored);
            vec![(hint, AnyAction::new(Deed::AskForHint)), skip(next)]
        }
    }
}
