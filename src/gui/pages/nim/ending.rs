//! The end of a game of Nim: the winner, then both scores and the top 10, or the tally where no
//! scores are kept, over the final table.

use crate::gui::kit::theme::{BODY, HEADING, HERO, LARGE, SMALL, Shape, Space};
use crate::gui::kit::{Block, BoardPage, Text, View, row, stack};
use crate::gui::pages::game::{moves, page, result, who};
use crate::gui::pages::top_ten;
use crate::gui::shell::Frame;
use crate::play::{Session, Victory};
use crate::rules::Seat;
use crate::rules::nim::Nim;
use crate::store::SaveStatus;
use crate::text::{Words, joined, say};

const WIDEST_TOP_TEN: f32 = 330.0;
const LOWEST_TABLE: f32 = 120.0;
const WIDEST_TALLY: f32 = 560.0;

/// The result in a sentence or three, for screen readers.
pub fn summary(words: &Words, session: &Session, victory: Victory) -> String {
    let table = session.table::<Nim>();
    let result = if table.is_unscored() {
        spoken_tally(words, session)
    } else {
        joined(scores(words, session, victory), ". ")
    };
    format!("{} {result}.", winner(words, session, victory))
}

/// `heaps` is the final table. Only a wide window has room for it beside a panel.
pub fn page<'a>(frame: Frame<'a>, victory: Victory, heaps: Block<'a>) -> BoardPage<'a> {
    let (view, session) = (frame.view, frame.session);
    let (words, colors, table) = (view.words, view.colors, session.table::<Nim>());
    let size = if view.shape == Shape::Wide { HERO } else { HEADING };
    let won = Text::new(winner(words, session, victory), size, colors.player(victory.winner));
    let details = if table.is_unscored() {
        tally_details(view, session)
    } else {
        score_details(frame, victory)
    };
    let invitation = page::invitation::<Nim>(words, session);
    let invitation = invitation.map(|text| Text::new(text, BODY, colors.advice).semibold());
    let climb = result::climb::<Nim>(words, session).map(|climb| page::rule(view, climb));
    let ladder = result::ladder::<Nim>(frame);
    let result = stack![won.bold().lines(1), climb, details.gap(Space::Tight), invitation, ladder];
    let result = result.gap(Space::Tight);

    let (panel, width) = if table.is_unscored() {
        // The whole game is in the list now, for a class to look for the pattern.
        (session.lists_moves.then(|| moves::card::<Nim>(frame)), page::WIDEST_CARD)
    } else {
        let winner =
            table.seats()[victory.winner].person().filter(|_| session.result_status().is_some());
        let top_ten = top_ten::card(view, session, winner.map(|it| (it, victory.winner)));
        (Some(top_ten), WIDEST_TOP_TEN)
    };
    let rule = page::nim_rule(view, table.game().start().variant());
    let final_table = stack![heaps.grow(), rule];
    let (header, board) = match (view.shape, &panel) {
        (_, None) => (result, final_table),
        (Shape::Wide, Some(_)) => {
            let both = stack![result, final_table.height(LOWEST_TABLE).stretch()];
            (Block::nothing(), both.scrolling("result"))
        }
        (_, Some(_)) => (Block::nothing(), result.centred().scrolling("result")),
    };
    BoardPage::new(header, board).panel(panel).panel_width(width)
}

fn score_details(frame: Frame, victory: Victory) -> Block<'static> {
    let (view, session) = (frame.view, frame.session);
    let (words, colors) = (view.words, view.colors);
    let status = session.result_status();
    let has_failed = matches!(status, Some(SaveStatus::Waiting | SaveStatus::AtRisk));
    let best = Text::new(say!(words, "new-best"), LARGE, colors.player(victory.winner)).bold();
    let scores =
        scores(words, session, victory).into_iter().map(|it| Text::new(it, LARGE, colors.ink));
    let status_color = if has_failed { colors.caution } else { colors.muted };
    let others = [
        Some(Text::new(why_it_ended(words, session), BODY, colors.muted)),
        session.is_new_best().then_some(best),
        Some(Text::new(words.result_status(status), SMALL, status_color)),
    ];
    Block::stack(scores.chain(others.into_iter().flatten()).map(Block::from))
}

/// Why the game ended, over the games that each player has won, as on a scoreboard.
fn tally_details(view: &View, session: &Session) -> Block<'static> {
    let table = session.table::<Nim>();
    let (words, colors) = (view.words, view.colors);
    let name = |seat| Text::new(who::<Nim>(words, session, seat), LARGE, colors.ink).semibold();
    let wins = |seat: Seat| {
        let wins = session.wins_of::<Nim>(seat).to_string();
        Text::new(wins, HEADING, colors.player(seat)).bold().unspoken().rigid()
    };
    let line = row![
        name(Seat::First).right().unspoken_lines(1).grow(),
        wins(Seat::First),
        Text::new("–", HEADING, colors.muted).unspoken().rigid(),
        wins(Seat::Second),
        name(Seat::Second).left().unspoken_lines(1).grow(),
    ];
    let title = Text::new(say!(words, "tally-title"), SMALL, colors.muted).semibold();
    let card = stack![title.unspoken(), line].gap(Space::None).card().padded(Space::Tight);
    let helped = Text::new(say!(words, "tally-helped"), SMALL, colors.muted);
    stack![
        Text::new(why_it_ended(words, session), BODY, colors.ink),
        card.spoken("tally", spoken_tally(words, session)).widest(WIDEST_TALLY),
        (!table.counts_in_tally()).then_some(helped),
    ]
}

fn spoken_tally(words: &Words, session: &Session) -> String {
    let [first, second] = Seat::BOTH.map(|seat| who::<Nim>(words, session, seat));
    let [first_wins, second_wins] = Seat::BOTH.map(|seat| session.wins_of::<Nim>(seat));
    say!(
        words,
        "tally-spoken",
        first = first,
        first_wins = first_wins,
        second = second,
        second_wins = second_wins
    )
}

fn winner(words: &Words, session: &Session, victory: Victory) -> String {
    let between_people = || words.nim_won(Some(&who::<Nim>(words, session, victory.winner)));
    result::heading::<Nim>(words, session).unwrap_or_else(between_people)
}

/// Each person's score, the winner's first.
fn scores(words: &Words, session: &Session, victory: Victory) -> Vec<String> {
    let table = session.table::<Nim>();
    let seats = [victory.winner, victory.winner.other()];
    let people = seats.into_iter().filter(|&seat| !table.seats()[seat].is_computer());
    people.map(|seat| words.final_score(&who::<Nim>(words, session, seat), victory, seat)).collect()
}

fn why_it_ended(words: &Words, session: &Session) -> String {
    let who = Seat::BOTH.map(|seat| who::<Nim>(words, session, seat));
    words.nim_ending(&session.table::<Nim>().game().position(), &who)
}
