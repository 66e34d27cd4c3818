//! The Nim screen. The text of the move field is the only record of the chosen move: the sliders
//! and the stones read it and write it, so the three always agree.

mod coach;
mod ending;
mod entry;
mod geometry;
mod heap;
mod stone;

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Id, Rect, Sense, Ui, WidgetInfo, vec2};

pub use ending::summary;
pub use entry::field_id;
use geometry::Scale;
use heap::Heap;

use super::command::{Command, Open};
use super::moves;
use super::page::{self, Page};
use super::theme::{BODY, GAP, LARGE, MARGIN};
use super::view::{Feedback, View};
use super::widgets::{Button, Card, Cut, Text, bidi};
use crate::play::{Ending, NimSeries, Session, Sitting};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Score, Seat};
use crate::text::{Describe, Words, say};

#[derive(Default)]
pub struct Screen {
    pub typed: String,
    pub feedback: Feedback<Nim>,
}

/// A seat's name, for a card or a list.
fn who(words: &Words, series: &NimSeries, seat: Seat) -> String {
    series.name(seat).map_or_else(|| say!(words, "computer"), bidi::name)
}

/// As [`who`], to start a sentence with.
pub fn subject(words: &Words, series: &NimSeries, seat: Seat) -> String {
    series.name(seat).map_or_else(|| say!(words, "computer-subject"), bidi::name)
}

/// Whose turn it is.
pub fn status(words: &Words, series: &NimSeries, seat: Seat) -> String {
    match series.name(seat) {
        Some(name) => say!(words, "nim-turn", name = bidi::name(name)),
        None => say!(words, "nim-computer-turn"),
    }
}

impl Screen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &View,
        rect: Rect,
        session: &Session,
        list_moves: bool,
    ) {
        let (words, series) = (view.words, &session.nim);
        let Some(sitting) = &series.sitting else {
            let (table, body) = (series.next_start(), Page::new(rect, false).body);
            let scale = Scale::new(body, &table, false);
            return table
                .numbered()
                .for_each(|(number, _)| _ = Heap::new(&table, number).show(ui, view, scale));
        };
        let (game, reviewing) = (sitting.game(), sitting.review().is_some());
        let coaching = sitting.coach() && game.outcome().is_none() && !reviewing;
        let mut page = Page::new(rect, reviewing || coaching);
        let before = self.typed.clone();

        if let Some(ending) = Ending::of(game).filter(|_| !reviewing) {
            let table = ending::show(ui, view, page.header.union(page.note), session, ending);
            self.heaps(ui, view, table, sitting);
        } else {
            let table = sitting.reviewed().map_or(game.position(), |(before, _)| before);
            header(ui, view, &mut page, session, sitting, table.turn());
            let mut body = page.body;
            body.cut_top(GAP);
            let listing = list_moves || reviewing;
            let mut side = Rect::NOTHING;
            if coaching || listing {
                side = body.cut_right(side_width(body));
                body.cut_right(GAP);
                if table.heaps().len() == 1 {
                    // A lone heap has room to stay in the middle.
                    body.cut_left(side.width() + GAP);
                }
            }
            self.heaps(ui, view, body, sitting);
            let chosen = self.chosen(sitting);
            let preview = chosen.and_then(|take| table.play(take).ok()).unwrap_or(table);
            if coaching {
                let share = if listing { 0.62 } else { 1.0 };
                coach::show(
                    ui,
                    view,
                    side.cut_top(coach::height(&table).min(side.height() * share)),
                    &preview,
                    chosen,
                );
                side.cut_top(GAP);
            }
            if listing {
                moves::show(ui, view, side, sitting, |seat| who(words, series, seat));
            }
            let note = match game.history().last() {
                _ if coaching => {
                    let next = subject(words, series, preview.turn());
                    Text::new(words.pairing(&preview, &next), BODY, view.colors.ink)
                }
                Some((before, take)) => Text::new(
                    Nim::tell_move(words, &subject(words, series, before.turn()), take),
                    BODY,
                    view.colors.muted,
                ),
                None => Text::new(say!(words, "nim-first-move"), BODY, view.colors.muted),
            };
            page.note(ui, view, sitting, &self.feedback, Some(note));
        }

        let others = Button::says(view, "nim-other-players").asks(Command::Open(Open::Players));
        if !page.closing_actions(ui, view, sitting, Some(others)) {
            self.entry(ui, view, page.actions, sitting);
        }
        if self.typed != before {
            self.feedback.refusal = None;
            ui.request_discard("the heaps follow the move field");
        }
    }

    /// The move in the field, if a person could play it now.
    fn chosen(&self, sitting: &Sitting<Nim>) -> Option<Take> {
        let game = sitting.game();
        game.position().read(&self.typed).ok().filter(|_| game.person_to_move())
    }

    fn heaps(&mut self, ui: &Ui, view: &View, rect: Rect, sitting: &Sitting<Nim>) {
        let (game, reviewed) = (sitting.game(), sitting.reviewed());
        let table = reviewed.map_or(game.position(), |(before, _)| before);
        let (playing, over) = (game.person_to_move(), game.outcome().is_some());
        // A hint and a review speak of groups too, so they show them.
        let grouping = (sitting.coach() && !over) || sitting.hint().is_some() || reviewed.is_some();
        self.azerty_digits(ui);
        if playing {
            self.keyboard(ui, view, sitting);
        }
        let chosen = reviewed.map(|(_, take)| take).or(self.chosen(sitting));
        let mut last = game.history().last().filter(|_| reviewed.is_none());
        let better = sitting.review().and_then(|it| it.mistake()).map(|it| it.better);
        let advised = better.or(sitting.hint());
        // At a mistake, the review's sentence is about the groups that the better move leaves.
        let shown = better.map(|advice| advice.best).or(chosen);
        let preview = shown.and_then(|take| table.play(take).ok()).unwrap_or(table);
        let mut scale = Scale::new(rect, &game.start(), grouping);
        if let Some((before, _)) = last.filter(|_| over) {
            // Under the result there is less room, and the last stone matters more than the traces.
            scale = Scale::new(rect, &before, false);
            if scale.is_cramped() {
                (scale, last) = (Scale::new(rect, &table, false), None);
            }
        }
        for (number, _) in table.numbered() {
            let here = |take: Take| (take.heap() == number).then_some(take.count());
            let heap = Heap {
                playable: playing,
                chosen: chosen.and_then(here).unwrap_or(0),
                taken: last
                    .and_then(|(before, take)| Some((before.turn(), here(take)?)))
                    .filter(|_| chosen.and_then(here).is_none()),
                leaving: view.progress(ui, self.feedback.moved_at),
                advised: advised.and_then(|advice| here(advice.best)),
                values: sitting.coaching(),
                grouped: grouping.then_some(&preview),
                slider: !over,
                ..Heap::new(&table, number)
            };
            if let Some(count) = heap.show(ui, view, scale) {
                self.choose(ui, Take::new(number, count));
            }
        }
    }
}

/// The width of a player's card, and of the panels under it.
fn side_width(page: Rect) -> f32 {
    (page.width() * 0.24).clamp(168.0, 220.0)
}

fn header(
    ui: &Ui,
    view: &View,
    page: &mut Page,
    session: &Session,
    sitting: &Sitting<Nim>,
    turn: Seat,
) {
    let (words, series, mut header) = (view.words, &session.nim, page.header);
    let width = side_width(header);
    // A name too long to be read from afar between the cards gets a line of its own above them.
    let needs = |seat| {
        Text::new(status(words, series, seat), LARGE + 2.0, view.colors.ink)
            .bold()
            .measure(ui, f32::INFINITY)
            .x
    };
    let own_line = Seat::BOTH
        .into_iter()
        .any(|seat| needs(seat) > header.width() - 2.0 * width - MARGIN)
        .then(|| {
            header = header.union(page.body.cut_top(page.heading_size));
            header.cut_top(page.heading_size + 4.0)
        });
    for (seat, rect) in
        Seat::BOTH.into_iter().zip([header.cut_left(width), header.cut_right(width)])
    {
        let detail = match series.name(seat) {
            Some(name) => {
                let [last, best] = session.scores().board.last_and_best(name).map(Score::moves);
                say!(words, "nim-card", last = last, best = best)
            }
            None => {
                sitting.game().level_at(seat).map(|level| words.level(level)).unwrap_or_default()
            }
        };
        let card = Card { seat, name: who(words, series, seat), detail, active: seat == turn };
        let rect = rect.shrink2(vec2(0.0, 2.0));
        card.paint(ui, view, rect);
        let response = ui.interact(rect, Id::unique(("card", seat)), Sense::click());
        let name = say!(words, "nim-card-button", name = card.name, detail = card.detail);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, bidi::spoken(&name)));
        view.focus_ring(ui, &response, rect, Card::RADIUS);
        if response
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(bidi::visual(&name))
            .clicked()
        {
            view.ask(Command::Open(Open::Players));
        }
    }
    let heading =
        page::review_heading(view, sitting).unwrap_or_else(|| status(words, series, turn));
    let heading = Text::new(heading, page.heading_size, view.colors.player(turn));
    let rule = words.nim_rule(sitting.game().start().variant());
    let mut between = header.shrink2(vec2(MARGIN / 2.0, 0.0));
    let above = own_line.unwrap_or_else(|| between.cut_top(page.heading_height()));
    Page::headline(ui, view, (heading, above), (rule, between));
}
