//! The list of moves. In a review it marks the mistakes, and a click goes to a move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Sense, WidgetInfo};

use super::{OnScreen, who};
use crate::gui::kit::theme::{
    BODY, DENSE_ROW, GAP, LOW_CONTROL, SMALL, SMALL_ICON, Space, TEXT_ROW, TITLE,
};
use crate::gui::kit::{Block, Icon, List, Text, View, bidi, pointer, row, stack};
use crate::gui::shell::Frame;
use crate::play::{Action, ReviewAction, Session};
use crate::rules::Seat;
use crate::text::{Count, join_last_words, say};

const NUMBER_WIDTH: f32 = DENSE_ROW;
/// The numbers that the moves lead to stand in a column for each player.
const COUNT_WIDTH: f32 = 36.0;
const COUNT_SIZE: f32 = TITLE - 3.0;

/// The list on a card of its own.
pub fn card<G: OnScreen>(frame: Frame) -> Block {
    let (view, words) = (frame.view, frame.view.words);
    let title = view.paragraph(say!(words, "moves")).bold();
    let counted = view.aside(say!(words, "moves-counted")).right().unspoken_lines(1).grow();
    stack![row![title, has_counts::<G>(frame).then_some(counted)], list::<G>(frame).grow()].card()
}

/// Whether the list has moves, and they are about one number.
fn has_counts<G: OnScreen>(frame: Frame) -> bool {
    let first = frame.session.series::<G>().game().history().iter().next();
    first.is_some_and(|(before, played)| before.count_move(frame.view.words, played).is_some())
}

pub fn list<G: OnScreen>(frame: Frame) -> Block {
    let (view, series) = (frame.view, frame.session.series::<G>());
    let history: Vec<(G, G::Move)> = series.game().history().iter().collect();
    if history.is_empty() {
        return Text::new(say!(view.words, "moves-none"), SMALL, view.colors.muted).into();
    }
    let current = series.review().map_or(history.len() - 1, |review| review.at());
    let row_height = match series.review() {
        Some(_) => view.control(),
        None if has_counts::<G>(frame) => TEXT_ROW,
        None => LOW_CONTROL,
    };
    let list = List { name: "moves", rows: history.len(), row_height, scroll_to: Some(current) };
    list.of(move |view, at| line(view, frame.session, at, history[at], at == current))
}

/// The move at this place in the game, from 0.
fn line<G: OnScreen>(
    view: &View,
    session: &Session,
    at: usize,
    (before, played): (G, G::Move),
    is_current: bool,
) -> Block<'static> {
    let (words, colors, seat) = (view.words, view.colors, before.turn());
    let series = session.series::<G>();
    let is_clickable = series.review().is_some();
    let is_mistake =
        series.review().and_then(|it| it.judged()).is_some_and(|all| all[at].is_mistake());
    let (who, move_name) = (who::<G>(words, session, seat), before.name_move_here(words, played));
    let mut name = say!(words, "moves-row", number = at + 1, who = who, played = move_name);
    if is_mistake {
        name = format!("{name}, {}", say!(words, "review-mistake"));
    }

    let what = match before.count_move(words, played) {
        Some(count) => counted(view, count, seat),
        None => {
            let text = join_last_words(&before.list_move(words, played));
            Text::new(text, SMALL, colors.ink).semibold().left().unspoken()
        }
    };
    // The columns of counts keep their place, whether or not a row is marked.
    let sign = match is_mistake {
        true => Icon::Mistake.block(GAP, colors.caution),
        false => Block::empty(),
    };
    let line = row![
        view.aside((at + 1).to_string()).right().unspoken().width(NUMBER_WIDTH).rigid(),
        G::sign(seat).block(SMALL_ICON, colors.player(seat)),
        what.grow(),
        is_clickable.then(|| sign.width(NUMBER_WIDTH)),
    ];
    line.under(move |ui, view, rect| {
        let (role, sense) =
            if is_clickable { (Role::Button, Sense::CLICK) } else { (Role::Label, Sense::hover()) };
        let response = ui.interact(rect, Id::unique(("move", at)), sense);
        response.widget_info(|| WidgetInfo::labeled(role, true, bidi::spoken(&name)));
        if is_current {
            ui.painter().rect_filled(rect, GAP, colors.tint(colors.player(seat)));
        } else if is_clickable && response.hovered() {
            ui.painter().rect_filled(rect, GAP, colors.well);
        }
        if pointer::clicked(ui, &response) {
            view.send(Action::<G>::InReview(ReviewAction::GoTo(at)));
        }
    })
}

/// Reading down a winner's column gives the method away: 16, 12, 8, 4.
fn counted(view: &View, count: Count, seat: Seat) -> Block<'static> {
    let columns = Seat::BOTH.map(|column| {
        let after = if column == seat { count.after.to_string() } else { String::new() };
        Text::new(after, COUNT_SIZE, view.colors.player(seat)).bold().unspoken().width(COUNT_WIDTH)
    });
    let change = Text::new(count.change, BODY - 1.0, view.colors.muted).left().unspoken().grow();
    Block::row([change].into_iter().chain(columns)).gap(Space::None)
}
