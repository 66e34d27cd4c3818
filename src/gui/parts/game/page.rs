//! The words above and under a game's board.

use eframe::egui::{StrokeKind, vec2};

use super::card::BESIDE;
use super::{LiveGame, OnScreen, who};
use crate::gui::boards::OnBoard;
use crate::gui::boards::nim::last_piece;
use crate::gui::kit::theme::{
    BODY, BUTTON_WIDTH, HAIRLINE, PANEL_WIDTH, PICTURE, SMALL, Shape, Space, WIDE_BUTTON,
    WIDE_DIALOG,
};
use crate::gui::kit::{Block, BoardPage, Icon, Text, View, row, stack};
use crate::gui::shell::Frame;
use crate::play::{Session, TryOutcome};
use crate::rules::Outcome;
use crate::rules::nim::Variant;
use crate::strategy::Value;
use crate::text::{Words, say};

/// Also the width of a panel that has no sentences, which then lies under a card.
pub const WIDEST_CARD: f32 = WIDE_BUTTON;

/// Whether the players' cards stand tall on each side of the board.
pub fn has_room_beside(view: &View, has_panel: bool) -> bool {
    view.shape == Shape::Wide && !has_panel
}

/// A board under its `lines`, with the two players beside it or over it: see [`has_room_beside`].
pub fn seated<'a, G: OnBoard>(
    view: &View,
    cards: [Block<'a>; 2],
    lines: Block<'a>,
    board: Block<'a>,
    panel: Option<Block<'a>>,
) -> BoardPage<'a> {
    let lines = lines.gap(Space::None);
    if has_room_beside(view, panel.is_some()) {
        let [first, second] = cards.map(|card| card.between(BESIDE.0, BESIDE.1).rigid());
        let board =
            board.between(PANEL_WIDTH, if G::IS_SQUARE { 5.0 * PICTURE } else { WIDE_DIALOG });
        return BoardPage::new(lines, row![first, board, second].gap(Space::Wide).centred());
    }
    let header = if view.shape == Shape::Wide {
        let [first, second] = cards.map(|card| card.between(BUTTON_WIDTH, WIDEST_CARD));
        row![first, lines.centred().between(WIDEST_CARD, f32::INFINITY), second]
    } else {
        stack![Block::row(cards.map(Block::grow)), lines]
    };
    BoardPage::new(header, board).panel(panel)
}

/// The rule in force, for under a heading.
pub fn rule(view: &View, rule: String) -> Text {
    let size = if view.shape == Shape::Wide { SMALL + 1.0 } else { SMALL };
    Text::new(rule, size, view.colors.muted)
}

/// As [`rule`], after the sign that the last piece has on the table.
pub fn nim_rule(view: &View, variant: Variant) -> Block<'static> {
    // The rule's two parts take a line each: text that wraps takes the whole width, far from the sign.
    let words = view.words.nim_rule_parts(variant).join("\n");
    let words = Text::new(words, SMALL, view.colors.muted);
    row![last_piece::block(variant.last_stone()), words].centred().gap(Space::Tight)
}

/// The most pressing thing to say under the board: a refusal, a hint, or how a second try went.
pub fn note<G: OnScreen>(frame: Frame, game: &LiveGame<G>) -> Option<Text> {
    let (words, colors) = (frame.view.words, frame.view.colors);
    let series = frame.session.series::<G>();
    let position = series.game().position();
    let (text, color) = if let Some(why) = game.board.refusal(words, position) {
        (why, colors.caution)
    } else if let Some(advice) = series.coach().hint() {
        (position.explain(words, advice), colors.advice)
    } else if series.coach().is_looking_for_a_hint() {
        (say!(words, "hint-thinking"), colors.muted)
    } else {
        let outcome = series.try_outcome()?;
        let fails = matches!(outcome, TryOutcome::Fails(_));
        (words.try_outcome(outcome), if fails { colors.caution } else { colors.advice })
    };
    Some(Text::new(text, BODY, color).semibold())
}

/// The line that invites a person who has lost to the review.
pub fn invitation<G: OnScreen>(words: &Words, session: &Session) -> Option<String> {
    let series = session.series::<G>();
    let outcome = series.game().outcome().filter(|_| session.has_coach())?;
    let Outcome::Won(winner) = outcome else { return None };
    let loser = winner.other();
    if series.seats()[loser].is_computer() {
        None
    } else if series.seats()[winner].is_computer() {
        Some(say!(words, "review-invites-you"))
    } else {
        Some(say!(words, "review-invites", who = who::<G>(words, session, loser)))
    }
}

/// What the coach's shapes mean, `in_full` or in a word each. It is framed, so that it is not taken
/// for a verdict.
pub fn legend(view: &View, values: &[Value], in_full: bool) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let mut entries = Vec::new();
    if in_full {
        entries.push(view.aside(say!(words, "legend")).semibold().unspoken_lines(1));
    }
    for &value in values {
        let meaning = if in_full { words.legend(value) } else { words.value(value) };
        let sign = Icon::Value(value).block(0.36 * SMALL, colors.value(value));
        entries.push(row![sign, view.aside(meaning).unspoken_lines(1)].gap(Space::Tight));
    }
    let framed = Block::row(entries).padded(Space::Tight).under(|ui, view, rect| {
        let (frame, outline) = (rect.expand2(vec2(4.0, 0.0)), (HAIRLINE, view.colors.line));
        ui.painter().rect_stroke(frame, rect.height() / 2.0, outline, StrokeKind::Inside);
    });
    row![framed].centred()
}
