//! Nim's page at each stage: waiting for names, in play, ended, and under review.

use eframe::egui::{Rect, Ui};

use super::entry::MoveField;
use super::geometry::Scale;
use super::heap::Heap;
use super::{Command, coach, ending, header, who};
use crate::gui::screens::game::page::{self, Page};
use crate::gui::screens::game::{self, Feedback, OnScreen, buttons, moves};
use crate::gui::shell::{Frame, Request};
use crate::gui::theme::{BODY, GAP};
use crate::gui::widgets::{Cut, Text, View, button};
use crate::play::{Table, Victory};
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};
use crate::text::say;

/// The most of the side column that the coach takes when the list of moves is there too.
const COACH_SHARE: f32 = 0.62;

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    frame: &mut Frame<Command>,
    field: &mut MoveField,
    feedback: &Feedback<Nim>,
) {
    let view = frame.view;
    let table = frame.session.table::<Nim>();
    let review = table.review();
    let mut page = Page::new(rect, review.is_some() || is_coaching(table));
    if !table.is_seated() {
        show_heaps(ui, page.body, frame, field, feedback);
        return;
    }
    if review.is_none()
        && let Some(victory) = Victory::of(table.game())
    {
        let rest = ending::show(ui, view, page.header.union(page.note), frame.session, victory);
        show_heaps(ui, rest, frame, field, feedback);
        let others = button!(view.words, "nim-other-players");
        let extra = vec![(others, Request::Command(Command::OpenPlayersForm))];
        buttons::show_after_game::<Nim>(ui, page.buttons, frame, extra);
        return;
    }

    header::show(ui, &mut page, frame, position_on_show(table).turn());
    field.read_keys(ui, frame);
    show_body(ui, page.body, frame, field, feedback);
    let note = page::note(view, table, feedback).unwrap_or_else(|| usual_note(view, table, field));
    note.show(ui, "note", page.note);
    match review {
        Some(review) => buttons::show_in_review(ui, page.buttons, frame, review),
        None => field.show(ui, page.buttons, frame, feedback),
    }
}

fn is_coaching(table: &Table<Nim>) -> bool {
    table.coach().is_on() && !table.game().is_over()
}

fn position_on_show(table: &Table<Nim>) -> Nim {
    table.review().map_or(table.game().position(), |review| review.shown().0)
}

/// What a move would leave of the position on show.
fn preview(table: &Table<Nim>, take: Option<Take>) -> Nim {
    let position = position_on_show(table);
    take.and_then(|take| position.play(take).ok()).unwrap_or(position)
}

/// The heaps, with a column beside them for the coach and the list of moves.
fn show_body(
    ui: &mut Ui,
    mut body: Rect,
    frame: &mut Frame<Command>,
    field: &mut MoveField,
    feedback: &Feedback<Nim>,
) {
    let view = frame.view;
    let table = frame.session.table::<Nim>();
    let position = position_on_show(table);
    let lists_moves = frame.session.lists_moves || table.review().is_some();
    body.cut_top(GAP);
    if !is_coaching(table) && !lists_moves {
        return show_heaps(ui, body, frame, field, feedback);
    }
    let mut side = body.cut_right(header::card_width(body));
    body.cut_right(GAP);
    if position.heaps().len() == 1 {
        // A lone heap has room to stay in the middle.
        body.cut_left(side.width() + GAP);
    }
    show_heaps(ui, body, frame, field, feedback);
    if is_coaching(table) {
        let room = if lists_moves { side.height() * COACH_SHARE } else { side.height() };
        let rect = side.cut_top(coach::height(&position).min(room));
        let chosen = field.chosen(table);
        coach::show(ui, view, rect, &preview(table, chosen), chosen);
        side.cut_top(GAP);
    }
    if lists_moves {
        moves::show::<Nim>(ui, side, frame, |seat| who(view.words, table, seat));
    }
}

/// What stands under the heaps when nothing is more pressing.
fn usual_note(view: &View, table: &Table<Nim>, field: &MoveField) -> Text {
    let words = view.words;
    if is_coaching(table) {
        let preview = preview(table, field.chosen(table));
        let next = Nim::subject(words, table, preview.turn());
        return Text::new(words.pairing(&preview, &next), BODY, view.colors.ink);
    }
    let text = match table.game().history().last() {
        Some((before, take)) => game::tell_move(words, table, before, take),
        None => say!(words, "nim-first-move"),
    };
    Text::new(text, BODY, view.colors.muted)
}

fn show_heaps(
    ui: &Ui,
    rect: Rect,
    frame: &Frame<Command>,
    field: &mut MoveField,
    feedback: &Feedback<Nim>,
) {
    let view = frame.view;
    let table = frame.session.table::<Nim>();
    let game = table.game();
    let review = table.review();
    let position = position_on_show(table);
    let chosen = review.map(|review| review.shown().1).or(field.chosen(table));
    let better = review.and_then(|review| review.mistake()).map(|mistake| mistake.better.best);
    let advised = better.or(table.coach().hint().map(|advice| advice.best));
    // A hint and a review speak of groups too, so they show them: at a mistake, the groups that
    // the better move leaves.
    let shows_groups = is_coaching(table) || table.coach().hint().is_some() || review.is_some();
    let grouped = preview(table, better.or(chosen));

    let mut last_move = game.history().last().filter(|_| review.is_none());
    let mut scale = Scale::new(rect, &game.start(), shows_groups);
    if game.is_over()
        && let Some((before, _)) = last_move
    {
        // Under the result there is less room, and the last stone matters more than the traces.
        scale = Scale::new(rect, &before, false);
        if scale.is_cramped() {
            scale = Scale::new(rect, &position, false);
            last_move = None;
        }
    }
    for (number, stones) in position.numbered() {
        let count_here = |take: Take| (take.heap() == number).then_some(take.count());
        let chosen = chosen.and_then(count_here);
        let taken = last_move.and_then(|(before, take)| Some((before.turn(), count_here(take)?)));
        let heap = Heap {
            table: &position,
            number,
            stones,
            playable: table.person_to_move(),
            chosen: chosen.unwrap_or(0),
            taken: taken.filter(|_| chosen.is_none()),
            leaving: view.progress(ui, feedback.moved_at),
            advised: advised.and_then(count_here),
            values: table.coach().values(),
            grouped: shows_groups.then_some(&grouped),
            slider: !game.is_over(),
        };
        if let Some(count) = heap.show(ui, view, scale) {
            field.choose(ui, Take::new(number, count));
        }
    }
}
