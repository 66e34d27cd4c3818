//! The end of a game of Nim: a headline and a line over the two players, with their scores and the top
//! 10 or, where no scores are kept, with the final table.

use super::seats::{card, detail};
use crate::gui::kit::theme::{BODY, HEADING, HERO, PANEL_WIDTH, Shape, Space};
use crate::gui::kit::{Block, Text, plain_page, row, stack};
use crate::gui::parts::game::buttons::Buttons;
use crate::gui::parts::game::card::BESIDE;
use crate::gui::parts::game::{moves, page, result, subject, who};
use crate::gui::parts::top_ten;
use crate::gui::shell::Frame;
use crate::play::{Session, Victory};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::store::SaveStatus;
use crate::text::{Words, joined, say};

/// The result in a sentence or three, for screen readers.
pub fn summary(words: &Words, session: &Session, victory: Victory) -> String {
    format!("{} {}.", winner(words, session, victory), scores_or_tally(words, session, victory))
}

/// `heaps` is the final table.
pub fn page<'a>(frame: Frame<'a>, victory: Victory, heaps: Block<'a>) -> Block<'a> {
    let (view, session) = (frame.view, frame.session);
    let (words, series) = (view.words, session.series::<Nim>());
    let winner = winner(words, session, victory);
    if series.is_unscored() {
        // The whole game is in the list now, for a class to look for the pattern.
        let panel = session.lists_moves.then(|| moves::card::<Nim>(frame));
        let is_tall = page::has_room_beside(view, panel.is_some());
        let cards = Seat::BOTH.map(|seat| card(frame, seat, detail(words, session, seat), is_tall));
        let lines = stack![view.heading(winner, view.colors.ink), line(frame, victory)];
        return page::seated::<Nim>(view, cards, lines, heaps, panel)
            .panel_width(page::WIDEST_CARD)
            .actions(Buttons::without_undo::<Nim>(frame).block(view))
            .block(view);
    }

    let size = if view.shape == Shape::Wide { HERO } else { HEADING };
    let lines =
        stack![Text::new(winner, size, view.colors.ink).bold().lines(1), line(frame, victory)];
    let players = [victory.winner, victory.winner.other()].map(|seat| {
        let score = match series.seats()[seat].is_computer() {
            true => detail(words, session, seat),
            false => words.score(victory, seat),
        };
        card(frame, seat, score, view.shape != Shape::Low)
    });
    let players = match view.shape {
        Shape::Low => Block::stack(players),
        _ => Block::row(players.map(|card| card.between(BESIDE.0, BESIDE.1))),
    };
    let players = players.gap(Space::Wide).centred();
    let scorer =
        series.seats()[victory.winner].person().filter(|_| session.result_status().is_some());
    let top_ten = top_ten::card(view, session, scorer);
    let body = match view.shape {
        Shape::Upright => stack![players, top_ten].gap(Space::Wide).centred(),
        _ => {
            let top_ten = stack![top_ten].centred().between(0.0, PANEL_WIDTH);
            row![players.between(0.0, PANEL_WIDTH), top_ten].gap(Space::Dialog).centred()
        }
    };
    plain_page(lines.gap(Space::None), body, Buttons::without_undo::<Nim>(frame).block(view))
}

/// The one thing that matters most. A screen reader is told the rest too.
fn line(frame: Frame, victory: Victory) -> Block<'static> {
    let (view, session) = (frame.view, frame.session);
    let (words, series) = (view.words, session.series::<Nim>());
    let status = session.result_status();
    let has_failed = matches!(status, Some(SaveStatus::Waiting | SaveStatus::AtRisk));
    let saving = (!series.is_unscored()).then(|| words.result_status(status));
    let helped = series.is_unscored() && !series.counts_in_tally();
    let who = Seat::BOTH.map(|seat| subject::<Nim>(words, session, seat));
    let mut all: Vec<String> = [
        saving.clone().filter(|_| has_failed),
        session.is_new_best().then(|| say!(words, "new-best")),
        helped.then(|| say!(words, "tally-helped")),
        result::line::<Nim>(words, session),
        saving.clone().filter(|_| status.is_none()),
        Some(words.nim_ending(&series.game().position(), &who)),
        page::invitation::<Nim>(words, session).filter(|_| series.seats().computer().is_none()),
        saving.filter(|_| status.is_some() && !has_failed),
    ]
    .into_iter()
    .flatten()
    .collect();
    let color = if has_failed { view.colors.caution } else { view.colors.muted };
    let line = Text::new(all.first().cloned().unwrap_or_default(), BODY, color);
    all.push(scores_or_tally(words, session, victory));
    let lines = if view.shape == Shape::Wide { 1 } else { 2 };
    line.unspoken_lines(lines).spoken("how it ended", joined(all, "\n"))
}

fn winner(words: &Words, session: &Session, victory: Victory) -> String {
    let between_people = || words.nim_won(Some(&who::<Nim>(words, session, victory.winner)));
    result::heading::<Nim>(words, session).unwrap_or_else(between_people)
}

/// Each person's score, the winner's first, or else the games that each has won.
fn scores_or_tally(words: &Words, session: &Session, victory: Victory) -> String {
    let series = session.series::<Nim>();
    if series.is_unscored() {
        let [first, second] = Seat::BOTH.map(|seat| who::<Nim>(words, session, seat));
        let [first_wins, second_wins] = Seat::BOTH.map(|seat| session.wins_of::<Nim>(seat));
        return say!(
            words,
            "tally-spoken",
            first = first,
            first_wins = first_wins,
            second = second,
            second_wins = second_wins
        );
    }
    let seats = [victory.winner, victory.winner.other()];
    let people = seats.into_iter().filter(|&seat| !series.seats()[seat].is_computer());
    joined(
        people.map(|seat| words.final_score(&who::<Nim>(words, session, seat), victory, seat)),
        ". ",
    )
}
