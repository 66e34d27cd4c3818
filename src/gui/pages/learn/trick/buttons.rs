//! The two rows of buttons: the moves or the answers, and the search's own.

use eframe::egui::{Id, Ui};

use super::{TrickAction, TrickPage};
use crate::gui::boards::nim::take_id;
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BUTTON_WIDTH, PANEL_WIDTH, Shape};
use crate::gui::kit::{Block, Button, Kind, View, button, row, stack};
use crate::gui::pages::learn::{LearnAction, next_step};
use crate::gui::shell::{Choice, Frame, menu};
use crate::learn::path::PathStep;
use crate::learn::trick::{FarQuestion, PUPIL, Players, SURE_WINS_TO_PASS, TrickStage};
use crate::rules::nim::Take;
use crate::strategy::Value;
use crate::text::{Words, say};

fn test_id() -> Id {
    Id::unique("trick test")
}

fn start_over_id() -> Id {
    Id::unique("trick start over")
}

fn first_answer_id() -> Id {
    Id::unique("trick first answer")
}

fn reveal_id() -> Id {
    Id::unique("trick reveal")
}

fn leave_id() -> Id {
    Id::unique("trick leave")
}

impl TrickPage {
    pub(super) fn most_useful_button(&self) -> Id {
        match self.search.stage() {
            TrickStage::Game(_) if self.has_just_passed() => next_step::id(),
            TrickStage::Rule => next_step::id(),
            TrickStage::Game(_) if self.has_won_a_test() => test_id(),
            TrickStage::Game(_) if self.is_game_over() => start_over_id(),
            TrickStage::Game(_) => take_id(1),
            TrickStage::Question(FarQuestion { answer: None, .. }) => first_answer_id(),
            TrickStage::Step(_) | TrickStage::Folded => reveal_id(),
            TrickStage::Question(_) => leave_id(),
        }
    }

    fn is_game_over(&self) -> bool {
        self.search.is_playing() && self.search.game().winner().is_some()
    }

    fn has_just_passed(&self) -> bool {
        self.is_game_over()
            && self.search.is_a_sure_win()
            && self.search.sure_wins() >= SURE_WINS_TO_PASS
    }

    fn has_won_a_test(&self) -> bool {
        self.search.stage() == TrickStage::Game(None)
            && !self.has_just_passed()
            && self.is_game_over()
            && self.search.is_borne_out()
            && self.search.game().winner() == Some(PUPIL)
    }

    /// The Take buttons, with the take that is pointed at, or the answers to a question.
    pub(super) fn moves(&mut self, ui: &Ui, view: &View) -> (Block<'static>, Option<Take>) {
        match self.search.stage() {
            TrickStage::Game(_) if self.has_just_passed() => {
                let end =
                    button!(view.words, "path-continue").id(next_step::id()).primary().large();
                let end = end.repeats(Repeats::Distrusted).on(LearnAction::End(PathStep::Trick));
                (stack![end.widest(PANEL_WIDTH)], None)
            }
            TrickStage::Game(_) => {
                let game = self.search.game();
                let scene = self.table.scene(game.history(), !game.is_computers_turn());
                self.board.read_digit(ui, view, &scene);
                let previewed = self.board.previewed(ui, view, &scene);
                (self.board.take_buttons(view, &scene).into(), previewed)
            }
            TrickStage::Question(question) => (answers(view, question), None),
            TrickStage::Step(_) | TrickStage::Folded | TrickStage::Rule => (Block::nothing(), None),
        }
    }

    /// Before the strip has come in. They have the places that they will keep.
    pub(super) fn game_buttons(&self, words: &Words) -> Block<'static> {
        let both = [self.players(words), self.start_over(words)];
        Block::row(both.map(|button| button.between(0.0, BUTTON_WIDTH))).at_the_end()
    }

    /// Four places. The last is for whatever starts over, and for nothing else.
    pub(super) fn buttons(&self, frame: Frame) -> Block<'static> {
        let words = frame.view.words;
        let test = if self.search.is_revealing() {
            button!(words, "trick-reveal-back")
                .wrapping()
                .enabled(self.search.can_step_back())
                .on(TrickAction::StepBack)
        } else {
            let kind = if self.has_won_a_test() { Kind::Primary } else { Kind::Outlined };
            button!(words, "trick-test").id(test_id()).kind(kind).on(TrickAction::Test)
        };
        let reveal = if frame.session.has_coach() { self.reveal(words) } else { Block::empty() };
        let third = match self.search.stage() {
            TrickStage::Game(_) => self.players(words),
            TrickStage::Rule => Block::empty(),
            _ => button!(words, "trick-leave").id(leave_id()).on(TrickAction::ReturnToGame),
        };
        let start_over = self.start_over(words);
        if frame.view.shape == Shape::Upright {
            return stack![row![test.grow(), reveal.grow()], row![third.grow(), start_over.grow()]];
        }
        let pair = |first: Block<'static>, second: Block<'static>| {
            row![first.between(0.0, BUTTON_WIDTH), second.between(0.0, BUTTON_WIDTH)].grow()
        };
        row![pair(test, reveal), pair(third, start_over).at_the_end()]
    }

    fn reveal(&self, words: &Words) -> Block<'static> {
        let (stage, reveal) = (self.search.stage(), button!(words, "trick-reveal").id(reveal_id()));
        let button = match stage {
            TrickStage::Game(_) | TrickStage::Question(_) => reveal,
            TrickStage::Step(_) => reveal.primary(),
            // A double click must not give the rule away.
            TrickStage::Folded => button!(words, "trick-reveal-rule")
                .id(reveal_id())
                .primary()
                .repeats(Repeats::Ignored),
            TrickStage::Rule => {
                let go_on = button!(words, "path-continue").id(next_step::id()).primary();
                return go_on.repeats(Repeats::Distrusted).on(TrickAction::AdoptTheRule);
            }
        };
        button.on(TrickAction::Reveal)
    }

    fn players(&self, words: &Words) -> Block<'static> {
        let current = self.search.players();
        let label = words.trick_players(current);
        let name = say!(words, "trick-players", players = &label);
        menu::dropdown(Button::new("trick players", label).named(name), move |view| {
            let choice = |players| {
                let label = view.words.trick_players(players);
                Choice::new(label, players == current, TrickAction::NewGame(players))
            };
            Players::ALL.map(choice).into()
        })
    }

    fn start_over(&self, words: &Words) -> Block<'static> {
        let (button, action) = if self.search.is_revealing() {
            (button!(words, "trick-reveal-again"), TrickAction::RestartReveal)
        } else {
            (
                button!(words, "new-game").id(start_over_id()),
                TrickAction::NewGame(self.search.players()),
            )
        };
        let kind = if self.is_game_over() && !self.has_won_a_test() && !self.has_just_passed() {
            Kind::Primary
        } else {
            Kind::Outlined
        };
        button.kind(kind).repeats(Repeats::Distrusted).on(action)
    }
}

fn answers(view: &View, question: FarQuestion) -> Block<'static> {
    let words = view.words;
    let answer = |button: Button, value| {
        let button = button.kind(Kind::Filled(view.colors.value(value))).large();
        button.on(TrickAction::Answer(words.numbering().value(value))).grow()
    };
    let answers = match question.answer {
        None => row![
            answer(button!(words, "trick-say-winning").id(first_answer_id()), Value::Win),
            answer(button!(words, "trick-say-losing"), Value::Loss),
        ],
        Some(_) if question.alike.is_some() => {
            let another = button!(words, "trick-another").repeats(Repeats::Ignored);
            row![another.on(TrickAction::Test).grow()]
        }
        Some(_) => Block::empty().height(view.control()),
    };
    answers.widest(PANEL_WIDTH)
}
