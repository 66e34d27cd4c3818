//! Nim's page at each stage: waiting for names, in play, ended, and under review.

use eframe::egui::Ui;

use super::seats::{card, detail};
use super::{NimPage, coach, ending, scene};
use crate::gui::boards::nim::{HeapLayout, Scene};
use crate::gui::kit::theme::{BODY, PICTURE, Shape};
use crate::gui::kit::{Block, BoardPage, Text, stack};
use crate::gui::parts::game::buttons::Buttons;
use crate::gui::parts::game::{self, moves, page, review, who};
use crate::gui::parts::groups;
use crate::gui::shell::Frame;
use crate::play::{Session, Victory};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Seat};
use crate::strategy::nim::TableShape;
use crate::text::{Words, printable, say};

impl NimPage {
    pub(super) fn page<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, series) = (frame.view, frame.session.series::<Nim>());
        let scene = scene::of(series);
        if !series.is_seated() {
            return self.game.board.heaps(ui, view, scene);
        }
        if let Some(review) = series.review() {
            let color = view.colors.player(review.shown().0.turn());
            let heading = view.heading(review::heading(view.words, review), color);
            let (heaps, panel) =
                (self.game.board.heaps(ui, view, scene), review::panel(frame, review));
            let page = match view.shape {
                Shape::Wide => seated(frame, heading, heaps, Some(panel)),
                _ => BoardPage::new(heading, heaps).panel(panel),
            };
            return page.actions(Buttons::in_review(ui, frame, review).block(view)).block(view);
        }
        if let Some(victory) = Victory::of(series.game()) {
            return ending::page(frame, victory, self.game.board.heaps(ui, view, scene));
        }
        self.in_play(ui, frame, scene)
    }

    fn in_play<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>, mut scene: Scene) -> Block<'a> {
        let (view, series) = (frame.view, frame.session.series::<Nim>());
        scene.chosen = self.game.board.previewed(ui, view, &scene).or(scene.chosen);
        scene.shows_hand = is_a_first_game(frame.session);
        let turn = scene.position.turn();
        let heading = view
            .heading(game::turn::<Nim>(view.words, frame.session, turn), view.colors.player(turn));
        let is_coaching = series.coach().is_on();
        let note = self.note(frame, &scene).lines(if is_coaching { 3 } else { 2 });

        let is_binary = self.shows_binary && is_coaching;
        let is_explained = is_coaching || scene.advised.is_some();
        let shape = TableShape::of(
            &scene.advised.and_then(|it| scene.position.play(it).ok()).unwrap_or(scene.position),
        );
        let introduction =
            groups::introduction(frame, shape).filter(|_| is_explained && !is_binary);
        let introduction = introduction.map(|it| stack![it].card());
        let coach = is_coaching.then(|| coach::panel(view, &scene, is_binary));
        let coach =
            (coach.is_some() || introduction.is_some()).then(|| stack![introduction, coach]);
        let moves = frame.session.lists_moves.then(|| moves::card::<Nim>(frame));
        let side = match (coach, moves) {
            (None, moves) => moves,
            (coach, moves) => {
                let moves = moves.map(|moves| moves.height(PICTURE).stretch());
                Some(stack![coach, moves].scrolling("coach"))
            }
        };

        let board = &mut self.game.board;
        let buttons = Buttons::in_play::<Nim>(frame);
        let (note, buttons) = if scene.has_field {
            let label = Text::new(say!(view.words, "nim-move"), BODY, view.colors.muted);
            let entry = board.field_and_take(ui, view, &scene);
            (note, buttons.own(label.semibold().right().unspoken(), entry))
        } else {
            board.read_count(ui, view, &scene);
            match view.shape {
                Shape::Upright => (Block::nothing(), buttons.under_note(note)),
                _ => (note, buttons),
            }
        };
        let takes = board.take_buttons(view, &scene);
        seated(frame, heading, stack![board.heaps(ui, view, scene).grow(), takes], side)
            .panel_width(if is_binary { coach::BINARY_WIDTH } else { page::WIDEST_CARD })
            .note(note)
            .actions(buttons.block(view))
            .block(view)
    }

    fn note(&self, frame: Frame, scene: &Scene) -> Text {
        let (words, colors) = (frame.view.words, frame.view.colors);
        let (board, session) = (&self.game.board, frame.session);
        let series = session.series::<Nim>();
        if scene.has_field && board.is_blank() && board.refusal(words, scene.position).is_some() {
            // The usual reason speaks of typing, to someone who may have no keyboard.
            let example = if scene.position.heaps().len() == 1 { "1" } else { "3-13" };
            let text = say!(words, "take-nothing-chosen", example = example);
            return Text::new(text, BODY, colors.caution).semibold();
        }
        if let Some(pressing) = page::note(frame, &self.game) {
            return pressing;
        }
        if series.coach().is_on() {
            let preview = scene.preview();
            let next = who::<Nim>(words, session, preview.turn());
            return Text::new(words.aim_and_verdict(&preview, &next), BODY, colors.ink);
        }
        if self.has_new_rule && series.game().history().is_empty() && board.is_blank() {
            let text = words.new_rule(scene.start.variant());
            return Text::new(text, BODY, colors.advice).semibold();
        }
        let is_chosen = scene.is_playable && board.chosen(&scene.position).is_some();
        let text = match series.game().history().last() {
            _ if !scene.has_field && !board.is_blank() => match board.being_typed() {
                Some(typed) => say!(words, "take-typed", count = printable(typed)),
                None => next_touch(words, scene, board.chosen(&scene.position)),
            },
            _ if is_chosen && scene.layout != HeapLayout::Piles => say!(words, "take-chosen"),
            Some((before, take)) => game::tell_move(words, session, before, take),
            None => how_to_move(words, scene),
        };
        Text::new(text, BODY, colors.muted)
    }
}

/// Whether the player has yet to make a move on this table, in this game or any that they finished.
fn is_a_first_game(session: &Session) -> bool {
    let series = session.series::<Nim>();
    let record = session.roster().record(series.seats().person());
    !series.can_undo()
        && !record.tallies.keys().any(|(played_on, _)| *played_on == series.table_id())
}

/// What to do once pieces are picked up. A set of takes may not allow their number.
fn next_touch(words: &Words, scene: &Scene, chosen: Option<Take>) -> String {
    let Some(count) = chosen.map(Take::count) else {
        return say!(words, "take-one-of", takes = words.takes(scene.start.variant()));
    };
    let button = match scene.layout {
        HeapLayout::Track => format!("+{count}"),
        _ => say!(words, "take-at-once", count = count),
    };
    say!(words, "take-press-button", button = button)
}

fn how_to_move(words: &Words, scene: &Scene) -> String {
    match scene.layout {
        HeapLayout::Track => say!(words, "track-first-move"),
        _ if !scene.has_field => say!(words, "one-tap-first-move"),
        HeapLayout::Row(_) => say!(words, "row-first-move"),
        HeapLayout::Rows(_) => say!(words, "rows-first-move"),
        HeapLayout::Piles => say!(words, "nim-first-move"),
    }
}

fn seated<'a>(
    frame: Frame<'a>,
    heading: Block<'a>,
    board: Block<'a>,
    panel: Option<Block<'a>>,
) -> BoardPage<'a> {
    let (view, series) = (frame.view, frame.session.series::<Nim>());
    let rule = page::nim_rule(view, series.game().start().variant());
    let is_tall = page::has_room_beside(view, panel.is_some());
    let cards =
        Seat::BOTH.map(|seat| card(frame, seat, detail(view.words, frame.session, seat), is_tall));
    page::seated::<Nim>(view, cards, stack![heading, rule], board, panel)
}
