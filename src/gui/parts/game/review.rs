//! The review's panel beside the board: the move that was played, why it loses, or a better one.

use eframe::egui::Id;

use super::{OnScreen, moves, subject};
use crate::gui::kit::theme::{BADGE, BODY, SMALL, SMALL_ICON, Shape, Space};
use crate::gui::kit::{Block, Button, Icon, Kind, Text, View, button, row, stack};
use crate::gui::parts::{LEARN_TAB, steps};
use crate::gui::shell::{Frame, Request};
use crate::learn::path::Lesson;
use crate::play::{Action, Review, ReviewAction, Series, Session, Showing, Verdict};
use crate::rules::Seat;
use crate::strategy::{Judged, Value};
use crate::text::{Subjects, Told, Words, say, sentences};

/// In characters.
const LONGEST_TITLE: usize = 48;

pub fn show_why_id() -> Id {
    Id::unique("show why")
}

/// The page's heading.
pub fn heading<G: OnScreen>(words: &Words, review: &Review<G>) -> String {
    match (review.showing(), review.verdict()) {
        (Showing::Why, Some(verdict)) => words.why_heading(verdict),
        (Showing::Better, _) => say!(words, "review-better-heading"),
        _ => say!(words, "review-step", number = review.at() + 1, total = review.move_count()),
    }
}

/// Whether an explanation may give the winning method away.
pub fn shows_trick<G: OnScreen>(series: &Series<G>) -> bool {
    series.coach().is_on() || series.review().is_some_and(Review::was_asked_why)
}

/// All that the panel says at this moment, for a screen reader.
pub fn spoken<G: OnScreen>(words: &Words, session: &Session, review: &Review<G>) -> String {
    let mut parts = vec![format!("{}. {}.", heading(words, review), title(words, session, review))];
    match review.steps() {
        Some(steps) => {
            let told =
                steps.iter().map(|step| G::tell_step(words, step, &subjects::<G>(words, session)));
            if review.is_at_chosen_step() {
                return told.collect::<Vec<_>>().swap_remove(review.step_at());
            }
            parts.extend(told);
            parts.extend(G::conclude(words, steps));
        }
        None => parts.push(text(words, session, review)),
    }
    sentences(parts)
}

pub fn panel<'a, G: OnScreen>(frame: Frame<'a>, review: &Review<G>) -> Block<'a> {
    let (view, words) = (frame.view, frame.view.words);
    let session = frame.session;
    let size = if view.shape == Shape::Wide { BODY } else { SMALL + 1.0 };
    let said = Text::new(text(words, session, review), size, view.colors.ink).left();
    let body = if let Some(steps) = review.steps() {
        let who = subjects::<G>(words, session);
        let told = steps.iter().map(|step| Told::of(step, G::tell_step(words, step, &who)));
        let go_to = |at| Action::<G>::InReview(ReviewAction::ShowStep(at));
        let picture = steps.first().and_then(|step| G::introduction(frame, step.point));
        steps::list(
            view,
            told.collect(),
            G::conclude(words, steps),
            picture,
            review.step_at(),
            go_to,
        )
    } else if review.showing() == Showing::Played && view.shape != Shape::Wide {
        // A phone has no room for a list, and the arrows go through the moves.
        stack![said].scrolling("move under review")
    } else if review.showing() == Showing::Played {
        // The text always has as many lines, so that the list stays in place.
        stack![said.lines(4), moves::list::<G>(frame).grow()]
    } else {
        let comparison = review.better().map(|_| comparison(view, session, review, size));
        stack![said, comparison].gap(Space::Wide).scrolling("better move")
    };
    let questions = review.verdict().map(|_| questions(words, review));
    // Elsewhere the panel has no height to spare, and the lesson is beside `Try again`.
    let lesson = lesson(words, review).filter(|_| view.shape == Shape::Wide);
    stack![title_line(view, session, review), body.grow(), questions, lesson]
        .gap(Space::Tight)
        .card()
}

/// The button that opens the step of the path that teaches the mistake on show.
pub fn lesson<G: OnScreen>(words: &Words, review: &Review<G>) -> Option<Block<'static>> {
    review.verdict()?;
    let chapter = G::chapter_for(review.judged()?.get(review.at())?)?;
    let label = say!(words, "path-lesson", name = words.chapter(chapter));
    Some(Button::new("lesson", label).wrapping().then(move |view| {
        view.send(Request::ShowTab(LEARN_TAB));
        view.send(Lesson { chapter, then: None });
    }))
}

/// Under a better move: the move that was played, and what came of it.
fn comparison<G: OnScreen>(
    view: &View,
    session: &Session,
    review: &Review<G>,
    size: f32,
) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let (before, played) = review.shown();
    let title = say!(words, "review-instead-of", move = before.spell_move(words, played));
    let answer =
        review.punishment().map(|step| G::tell_step(words, step, &subjects::<G>(words, session)));
    let outcome = sentences([Some(before.tell_deed(words, played, true)), answer]);
    stack![
        Text::new(title, size, colors.caution).bold().left(),
        Text::new(outcome, size, colors.muted).left()
    ]
    .gap(Space::Tight)
}

fn subjects<G: OnScreen>(words: &Words, session: &Session) -> Subjects {
    Seat::BOTH.map(|seat| subject::<G>(words, session, seat))
}

/// Whose move is on the board, and what it is.
fn title<G: OnScreen>(words: &Words, session: &Session, review: &Review<G>) -> String {
    let (before, played) = review.shown();
    if let Some(better) = review.better() {
        return say!(words, "review-better-move", move = before.spell_move(words, better.best));
    }
    let who = subject::<G>(words, session, before.turn());
    say!(words, "review-move-of", who = who, move = before.spell_move(words, played))
}

/// What the move on the board does, and what that cost.
fn text<G: OnScreen>(words: &Words, session: &Session, review: &Review<G>) -> String {
    let (before, played) = review.shown();
    if let Some(better) = review.better() {
        return before.explain(words, better);
    }
    if review.showing() != Showing::Played {
        return say!(words, "review-thinking");
    }
    let deed = before.tell_deed(words, played, shows_trick(session.series::<G>()));
    let is_clean = |all: &[Judged<G>]| !all.iter().any(Judged::is_mistake);
    let remark = match (review.judged(), review.verdict()) {
        (None, _) => say!(words, "review-thinking"),
        (_, Some(verdict)) => {
            let remark = words.verdict(verdict, &subject::<G>(words, session, before.turn()));
            if verdict != Verdict::LostFromTheStart && before.deed_sounds_good(played) {
                return format!("{remark} {}", say!(words, "review-ask-why"));
            }
            remark
        }
        (Some(all), None) if is_clean(all) && review.at() == 0 => say!(words, "review-clean"),
        _ => return deed,
    };
    format!("{deed} {remark}")
}

fn title_line<G: OnScreen>(view: &View, session: &Session, review: &Review<G>) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let sign = match review.verdict() {
        _ if review.better().is_some() => Some(Value::Win),
        Some(Verdict::Loses { .. } | Verdict::MissesWin) => Some(Value::Loss),
        Some(Verdict::LostFromTheStart) | None => None,
    };
    let color = sign.map_or(colors.ink, |sign| colors.value(sign));
    let title = title(words, session, review);
    // A long name gives way to the move.
    let (before, played) = review.shown();
    let is_long = review.better().is_none() && title.chars().count() > LONGEST_TITLE;
    let painted =
        view.paragraph(if is_long { before.spell_move(words, played) } else { title.clone() });
    let back = button!(words, "review-back-to-moves").kind(Kind::Quiet).icon(Icon::Close);
    let back = back.on(Action::<G>::InReview(ReviewAction::ShowPlayed));
    row![
        sign.map(|sign| match sign {
            Value::Loss => Icon::Mistake.block(BADGE, color),
            _ => Icon::Value(sign).block(SMALL_ICON, color),
        }),
        painted.color(color).bold().unspoken_lines(2).spoken("review title", title).grow(),
        (review.showing() != Showing::Played).then_some(back),
    ]
    .height(view.control())
}

/// `Show why` and `Show a better move`. The one that is on show stays, pressed in.
fn questions<G: OnScreen>(words: &Words, review: &Review<G>) -> Block<'static> {
    let question = |button: Button, action, showing| {
        let button = button.kind(Kind::Toggle(review.showing() == showing)).wrapping();
        button.enabled(review.can(action)).on(Action::<G>::InReview(action)).stretch()
    };
    row![
        question(button!(words, "show-why").id(show_why_id()), ReviewAction::ShowWhy, Showing::Why),
        question(button!(words, "show-better"), ReviewAction::ShowBetter, Showing::Better),
    ]
}
