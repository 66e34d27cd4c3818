//! The page from top to bottom: where things stand, the strip, a sentence, and the buttons.

use eframe::egui::{Color32, Ui};

use super::TrickPage;
use super::cells::paint_wrong_badge;
use crate::gui::kit::theme::{BADGE, BODY, LARGE, SMALL, Shape, Space, TINY_PICTURE};
use crate::gui::kit::{Block, BoardPage, Icon, Text, View, row, signs, stack};
use crate::gui::parts::game::page::nim_rule;
use crate::gui::parts::player;
use crate::gui::shell::Frame;
use crate::learn::path::PathStep;
use crate::learn::trick::{SURE_WINS_TO_PASS, TrickStage};
use crate::rules::Game;
use crate::strategy::Value;
use crate::text::say;

impl TrickPage {
    pub(super) fn page<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let view = frame.view;
        let heading = view.words.trick_heading(&self.search);
        let header = stack![
            row![view.heading(heading, self.heading_color(view)), self.aim(frame)].centred(),
            nim_rule(view, self.table.nim.variant()),
            self.search.shows_strip().then(|| self.key(view)),
        ];
        if !self.search.shows_strip() {
            return self.first_game(ui, view, header);
        }
        let (moves, previewed) = self.moves(ui, view);
        let note = stack![self.note(view), moves];
        let buttons = self.buttons(frame);
        BoardPage::new(header.gap(Space::Tight), self.strip(view, previewed))
            .note(note)
            .actions(buttons)
            .block(view)
    }

    /// The game alone, until it has given the pupil something to mark.
    fn first_game<'a>(&'a mut self, ui: &Ui, view: &View, header: Block<'a>) -> Block<'a> {
        let game = self.search.game();
        let mut scene = self.table.scene(game.history(), !game.is_computers_turn());
        scene.shows_hand = game.history().len() < 2;
        let told = match game.moves().last() {
            Some(&hop) => view.words.trick_move(game, hop),
            None => say!(view.words, "trick-first-game"),
        };
        let buttons = self.game_buttons(view.words);
        BoardPage::new(header.gap(Space::Tight), self.board.lesson_table(ui, view, scene))
            .note(Text::new(told, BODY, view.colors.muted).lines(2))
            .actions(buttons)
            .block(view)
    }

    /// A star to win for each of the wins that pass the step.
    fn aim(&self, frame: Frame) -> Option<Block<'static>> {
        let is_passed = player::progress(frame.session).has_passed(PathStep::Trick);
        let won = if is_passed { SURE_WINS_TO_PASS } else { self.search.sure_wins() };
        let star = |at: u8| {
            let star = Block::painted(move |ui, view, rect| {
                let filled = if at < won { 1.0 } else { 0.0 };
                signs::filling_star(ui.painter(), view.colors, rect.center(), BADGE, filled);
            });
            star.width(TINY_PICTURE)
        };
        let stars = Block::row((0..SURE_WINS_TO_PASS).map(star)).gap(Space::None).rigid();
        let spoken = say!(frame.view.words, "trick-aim", won = won, needed = SURE_WINS_TO_PASS);
        self.search.is_playing().then(|| stars.spoken("aim", spoken))
    }

    fn heading_color(&self, view: &View) -> Color32 {
        let game = self.search.game();
        match self.search.stage() {
            TrickStage::Game(_) => {
                view.colors.player(game.winner().unwrap_or(game.position().turn()))
            }
            TrickStage::Step(number) => {
                view.colors.value(view.words.numbering().value(self.search.strip().value(number)))
            }
            TrickStage::Question(_) | TrickStage::Folded | TrickStage::Rule => view.colors.ink,
        }
    }

    fn note(&self, view: &View) -> Block<'static> {
        let (size, lines) = if view.shape == Shape::Wide { (LARGE, 2) } else { (BODY - 1.0, 3) };
        let text = match view.words.trick_note(&self.search) {
            Some(note) => Text::new(note, size, view.colors.ink).semibold(),
            None if self.search.strip().has_marks() => {
                Text::new(say!(view.words, "trick-how"), size, view.colors.muted)
            }
            None => Text::new(say!(view.words, "trick-how"), size, view.colors.advice).semibold(),
        };
        text.lines(lines)
    }

    /// What the strip's signs mean, which says which numbers to aim for on this table.
    fn key(&self, view: &View) -> Block<'static> {
        let (words, strip) = (view.words, self.search.strip());
        let size = if view.shape == Shape::Wide { BODY } else { SMALL };
        let is_shown_wrong = |it| self.search.is_settled(it) && strip.is_marked_wrongly(it);
        let wrong = strip.numbers().any(is_shown_wrong).then(|| {
            let badge = Block::painted(move |ui, view, rect| {
                paint_wrong_badge(ui, view, rect.center(), rect.width() / 2.0);
            });
            let label = Text::new(say!(words, "trick-key-wrong"), size, view.colors.ink);
            key_entry(badge.width(size), label)
        });
        let key = row![
            value_entry(view, Value::Win, say!(words, "trick-key-winning"), size),
            value_entry(view, Value::Loss, say!(words, "trick-key-losing"), size),
            wrong,
        ];
        key.wrapping().centred().gap(Space::Tight)
    }
}

/// An entry of the key, in the colours of a settled number of this value.
fn value_entry(view: &View, value: Value, label: String, size: f32) -> Block<'static> {
    let color = view.colors.value(value);
    let is_the_aim = value == view.words.numbering().value(Value::Loss);
    let (fill, ink) =
        if is_the_aim { (color, view.colors.card) } else { (view.colors.tint(color), color) };
    let sign = Icon::Value(value).block(0.42 * size, ink);
    key_entry(sign, Text::new(label, size, ink)).filled(size, fill)
}

fn key_entry(sign: Block<'static>, label: Text) -> Block<'static> {
    // The empty ends keep the sign and the words clear of a pill's round corners.
    let entry = row![Block::empty(), sign, label.semibold(), Block::empty()];
    entry.padded(Space::Tight)
}
