//! The top 10, at the end of a game and on the Scores page.

use crate::gui::kit::theme::{BODY, PICTURE, RADIUS, Space, TEXT_ROW};
use crate::gui::kit::{Block, Text, View, bidi, row, signs, stack};
use crate::play::Session;
use crate::store::{Person, Player};
use crate::text::say;

const NUMBER_WIDTH: f32 = TEXT_ROW;

/// The card is as high as its rows. That of `winner`, if it is there, is gold.
pub fn card(view: &View, session: &Session, winner: Option<Person>) -> Block<'static> {
    let words = view.words;
    let body = match session.whole_roster() {
        Err(why) => view.paragraph(words.unread(why)).into(),
        Ok(_) if session.top_ten().is_empty() => {
            let crown = Block::painted(|ui, view, rect| {
                signs::crown(ui.painter(), view.colors, rect.center_bottom(), PICTURE);
            });
            let invitation =
                Text::new(say!(words, "top-ten-invites"), BODY, view.colors.ink).semibold();
            stack![crown.height(0.8 * PICTURE), invitation].padded(Space::Usual)
        }
        Ok(roster) => {
            let rows = (1..).zip(session.top_ten()).map(|(rank, player)| {
                let is_them = winner.is_some_and(|it| roster.is_one_player(it, player.person()));
                place(view, rank, player, is_them).height(TEXT_ROW)
            });
            Block::stack(rows).gap(Space::None)
        }
    };
    let title = stack![view.title(say!(words, "top-ten")), view.aside(say!(words, "scores-unit"))];
    stack![stack![title.gap(Space::None), body].scrolling("top ten")].card()
}

fn place(view: &View, rank: usize, player: &Player, is_winner: bool) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let number = |text: Text| text.right().unspoken().width(NUMBER_WIDTH).rigid();
    let rank_label = number(Text::new(rank.to_string(), BODY, colors.muted));
    let (name, best) = (bidi::name(&player.name), player.record.scores.best);
    let score = say!(words, "score-moves", moves = best);
    let spoken = say!(words, "scores-top-row", rank = rank, name = &name, score = score);
    let name = if is_winner { view.paragraph(name).bold() } else { view.paragraph(name) };
    let best = number(view.paragraph(best.to_string()).bold());
    let line = row![rank_label, name.unspoken_lines(1).grow(), best, Block::empty()];
    let line = line.spoken(("top row", rank), spoken);
    if is_winner { line.filled(RADIUS - 2.0, colors.caution_ground) } else { line }
}
