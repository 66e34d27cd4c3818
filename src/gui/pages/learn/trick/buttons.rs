//! The two rows of buttons: the moves or the answers, and the inquiry's own.

use eframe::egui::{Event, Id, Rect, Ui, vec2};

use super::{Command, Trick};
use crate::gui::kit::pointer::{self, Repeats};
use crate::gui::kit::theme::{CONTROL, GAP, TAKE_BUTTON};
use crate::gui::kit::{Button, Cut, Kind, button, column};
use crate::gui::shell::{Choice, Frame, Request};
use crate::learn::trick::{FarQuestion, Players, TrickStage};
use crate::play::Pieces;
use crate::rules::Game;
use crate::strategy::Value;
use crate::text::say;

const WIDEST_BUTTON: f32 = 190.0;
const WIDEST_ANSWER: f32 = 270.0;
/// A narrower button shows its number alone.
const NARROWEST_WORDED: f32 = 110.0;
const MOST_ON_A_LINE: usize = 16;

fn take_id(count: u8) -> Id {
    Id::unique(("trick take", count))
}

impl Trick {
    pub(super) fn most_useful_button(&self) -> Id {
        let game = self.inquiry.game();
        match self.inquiry.stage() {
            TrickStage::Game(_) if game.winner().is_some() => Id::unique("new-game"),
            TrickStage::Game(_) if game.allows(self.last_take) => take_id(self.last_take),
            TrickStage::Game(_) => take_id(1),
            TrickStage::Question(FarQuestion { answer: None, .. }) => {
                Id::unique("trick-say-winning")
            }
            TrickStage::Step(_) => Id::unique("trick-reveal"),
            TrickStage::Question(_) | TrickStage::Folded => Id::unique("trick-leave"),
        }
    }

    /// Every take of the table, possible now or not, so that no button ever moves.
    fn takes(&self) -> Vec<u8> {
        self.table.nim.counts(self.inquiry.strip().last()).collect()
    }

    pub(super) fn moves_height(&self, ui: &Ui) -> f32 {
        if self.takes().len() > MOST_ON_A_LINE {
            2.0 * TAKE_BUTTON.size(ui).min(CONTROL) + GAP / 2.0
        } else {
            TAKE_BUTTON.size(ui)
        }
    }

    /// Gives the take whose button is pointed at.
    pub(super) fn show_moves(&self, ui: &Ui, rect: Rect, frame: Frame) -> Option<u8> {
        match self.inquiry.stage() {
            TrickStage::Game(_) => return self.show_takes(ui, rect, frame),
            TrickStage::Question(question) => show_answers(ui, rect, frame, question),
            TrickStage::Step(_) | TrickStage::Folded => {}
        }
        None
    }

    fn show_takes(&self, ui: &Ui, rect: Rect, frame: Frame) -> Option<u8> {
        let takes = self.takes();
        let lines = takes.len().div_ceil(MOST_ON_A_LINE).max(1);
        let per_line = takes.len().div_ceil(lines).max(1);
        let mut rest = centred(rect, WIDEST_BUTTON * per_line as f32);
        let height = (rect.height() + GAP / 2.0) / lines as f32 - GAP / 2.0;
        let mut previewed = None;
        for counts in takes.chunks(per_line) {
            let line = rest.cut_top(height);
            rest.cut_top(GAP / 2.0);
            for (at, &count) in counts.iter().enumerate() {
                let place = column(line, at, per_line).shrink2(vec2(GAP / 2.0, 0.0));
                if self.show_take(ui, place, frame, count) {
                    previewed = Some(count);
                }
            }
        }
        // Where a take can have two digits, the first must not be played alone.
        if takes.iter().all(|&count| count < 10)
            && let Some(count) = typed_digit(ui)
        {
            frame.send(Command::Take(count));
        }
        previewed
    }

    /// Says whether it is pointed at.
    fn show_take(&self, ui: &Ui, rect: Rect, frame: Frame, count: u8) -> bool {
        let view = frame.view;
        let mut name = say!(view.words, "take-at-once", count = count);
        let label = if self.table.pieces == Pieces::Track {
            name = say!(view.words, "count-at-once", count = count);
            format!("+{count}")
        } else if rect.width() < NARROWEST_WORDED {
            count.to_string()
        } else {
            name.clone()
        };
        let is_possible = self.inquiry.may_take(count);
        let color = view.colors.player(self.inquiry.game().position().turn());
        let button = Button::with_id(take_id(count), label).named(name).kind(Kind::Filled(color));
        if button.large().repeats(Repeats::Ignored).enabled(is_possible).show(ui, view, rect) {
            frame.send(Command::Take(count));
        }
        let is_pointed_at = if pointer::is_in_use(ui) {
            // A pointer that has not moved since its click is only resting there.
            let has_moved = ui.input(|input| {
                input.pointer.time_since_last_movement() < input.pointer.time_since_last_click()
            });
            has_moved && ui.rect_contains_pointer(rect)
        } else {
            view.keyboard && ui.memory(|memory| memory.has_focus(take_id(count)))
        };
        is_possible && is_pointed_at && ui.is_enabled()
    }

    /// Four places. The last is for whatever starts over, and for nothing else.
    pub(super) fn show_buttons(&self, ui: &Ui, mut row: Rect, frame: Frame) {
        let view = frame.view;
        let words = view.words;
        let width = ((row.width() - 3.0 * GAP) / 4.0).min(WIDEST_BUTTON);
        let test = row.cut_left(width);
        row.cut_left(GAP);
        let reveal = row.cut_left(width);
        let start_over = row.cut_right(width);
        row.cut_right(GAP);
        let third = row.cut_right(width);

        let stage = self.inquiry.stage();
        show(ui, test, frame, button!(words, "trick-test"), Command::Test);
        if frame.session.has_coach() {
            let is_next = matches!(stage, TrickStage::Step(_));
            let kind = if is_next { Kind::Filled(view.colors.ink) } else { Kind::Outlined };
            let button =
                button!(words, "trick-reveal").kind(kind).enabled(stage != TrickStage::Folded);
            show(ui, reveal, frame, button, Command::Reveal);
        }
        if matches!(stage, TrickStage::Game(_)) {
            self.show_players(ui, third, frame);
        } else {
            show(ui, third, frame, button!(words, "trick-leave"), Command::ReturnToGame);
        }
        let (mut button, command) = if self.inquiry.is_revealing() {
            (button!(words, "trick-reveal-again"), Command::RestartReveal)
        } else {
            (button!(words, "new-game"), Command::NewGame(self.inquiry.players()))
        };
        if matches!(stage, TrickStage::Game(_)) && self.inquiry.game().winner().is_some() {
            button = button.kind(Kind::Filled(view.colors.ink));
        }
        show(ui, start_over, frame, button.repeats(Repeats::Distrusted), command);
    }

    fn show_players(&self, ui: &Ui, rect: Rect, frame: Frame) {
        let words = frame.view.words;
        let current = self.inquiry.players();
        let label = words.trick_players(current);
        let name = say!(words, "trick-players", players = &label);
        let button = Button::new("trick players", label).named(name);
        let choice = |players| {
            Choice::new(words.trick_players(players), players == current, Command::NewGame(players))
        };
        let id = button.own_id();
        if button.kind(Kind::Dropdown).show(ui, frame.view, rect) {
            frame.send(Request::OpenChoices(id, Players::ALL.map(choice).into()));
        }
    }
}

fn show_answers(ui: &Ui, rect: Rect, frame: Frame, question: FarQuestion) {
    let (words, colors) = (frame.view.words, frame.view.colors);
    if question.answer.is_some() {
        if question.alike.is_some() {
            let another = button!(words, "trick-another").large();
            show(ui, centred(rect, WIDEST_ANSWER), frame, another, Command::Test);
        }
        return;
    }
    let answers = [
        (button!(words, "trick-say-winning"), Value::Win),
        (button!(words, "trick-say-losing"), Value::Loss),
    ];
    for (at, (button, value)) in answers.into_iter().enumerate() {
        let place = column(centred(rect, 2.0 * WIDEST_BUTTON), at, 2).shrink2(vec2(GAP / 2.0, 0.0));
        let button = button.kind(Kind::Filled(colors.value(value))).large();
        show(ui, place, frame, button, Command::Answer(words.reading().value(value)));
    }
}

fn show(ui: &Ui, rect: Rect, frame: Frame, button: Button, command: Command) {
    if button.show(ui, frame.view, rect) {
        frame.send(command);
    }
}

fn centred(rect: Rect, widest: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(rect.width().min(widest), rect.height()))
}

/// Takes a digit out of the frame's input, so that a frame that is drawn twice plays it once.
fn typed_digit(ui: &Ui) -> Option<u8> {
    let digit = |event: &Event| match event {
        Event::Text(text) if text.len() == 1 => text.parse().ok(),
        _ => None,
    };
    if !ui.is_enabled() {
        return None;
    }
    ui.input_mut(|input| {
        let at = input.events.iter().position(|event| digit(event).is_some())?;
        digit(&input.events.remove(at))
    })
}
