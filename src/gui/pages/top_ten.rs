//! The top 10, at the end of a game and on the Scores page.

use crate::gui::kit::theme::{BODY, RADIUS, Space};
use crate::gui::kit::{Block, Text, View, bidi, row, stack};
use crate::play::Session;
use crate::rules::Seat;
use crate::store::{Person, Player};
use crate::text::say;

const NUMBER_WIDTH: f32 = 28.0;
const LOWEST_ROW: f32 = 24.0;
const TALLEST_ROW: f32 = 44.0;

/// The row of `winner`, if it is there, takes the colour of their seat.
pub fn card(view: &View, session: &Session, winner: Option<(Person, Seat)>) -> Block<'static> {
    let words = view.words;
    let body = match session.whole_roster() {
        Err(why) => view.placeholder(words.unread(why)),
        Ok(_) if session.top_ten().is_empty() => view.placeholder(say!(words, "no-winner-yet")),
        Ok(roster) => {
            let rows = (1..).zip(session.top_ten()).map(|(rank, player)| {
                let is_them =
                    |(winner, _): &(Person, Seat)| roster.is_one_player(*winner, player.person());
                place(view, rank, player, winner.filter(is_them).map(|(_, seat)| seat))
            });
            Block::stack(rows.map(|row| row.height(LOWEST_ROW).tallest(TALLEST_ROW).stretch()))
                .gap(Space::None)
                .stretch()
        }
    };
    let title = stack![view.title(say!(words, "top-ten")), view.aside(say!(words, "scores-unit"))];
    stack![stack![title.gap(Space::None), body].scrolling("top ten").stretch()].card()
}

fn place(view: &View, rank: usize, player: &Player, seat: Option<Seat>) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let number = |text: Text| text.right().unspoken().width(NUMBER_WIDTH).rigid();
    let rank_label = number(Text::new(rank.to_string(), BODY, colors.muted));
    let (name, best) = (bidi::name(&player.name), player.record.scores.best);
    let score = say!(words, "score-moves", moves = best);
    let spoken = say!(words, "scores-top-row", rank = rank, name = &name, score = score);
    let name = if seat.is_some() { view.paragraph(name).bold() } else { view.paragraph(name) };
    let best = number(view.paragraph(best.to_string()).bold());
    let line = row![rank_label, name.unspoken_lines(1).grow(), best, Block::empty()];
    let line = line.spoken(("top row", rank), spoken);
    match seat {
        Some(seat) => line.filled(RADIUS - 2.0, colors.tint(colors.player(seat))),
        None => line,
    }
}
