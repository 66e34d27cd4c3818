//! An opponent of the path: the choice of who starts, the game, and what to do after it.

use eframe::egui::{Id, Ui};

use super::{LearnAction, next_step};
use crate::gui::Sound;
use crate::gui::boards::{GameBoard, LonePlayer, OnBoard};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BODY, Shape, WIDE_BUTTON};
use crate::gui::kit::{AnyAction, Block, Button, Handled, Text, View, button, stack};
use crate::gui::parts::game::card::{Card, CardFace, SeatStatus, TakenPieces};
use crate::gui::parts::game::page::{self, nim_rule, rule};
use crate::gui::parts::player;
use crate::gui::shell::{Celebration, Frame, Moment, Outline, Page, Request, Shell};
use crate::learn::duel::{Challenge, Duel};
use crate::learn::path::{Lesson, PathStep};
use crate::learn::puzzles::Taught;
use crate::play::{Dice, History, Occupant, Pieces, Playable, Session};
use crate::rules::nim::Nim;
use crate::rules::xo::{Board, Size};
use crate::rules::{Outcome, Seat};
use crate::store::{Gain, Person};
use crate::strategy::Judged;
use crate::text::{Words, say, sentences};

/// The game that the player left against this opponent, or else a new one.
pub fn begin(challenge: Challenge, session: &Session) -> Box<dyn Page> {
    match challenge.nim_preset() {
        Some(preset) => {
            let taken = |history: &History<Nim>, seat| {
                TakenPieces::of(history, Pieces::of(&history.start()), seat)
            };
            Box::new(DuelPage::<Nim>::open(challenge, preset, taken, session))
        }
        None => Box::new(DuelPage::<Board>::open(challenge, Size::Three, |_, _| None, session)),
    }
}

/// What a seat has taken.
type TakenBy<G> = fn(&History<G>, Seat) -> Option<TakenPieces>;

struct DuelPage<G: OnBoard + Playable> {
    challenge: Challenge,
    preset: G::Preset,
    duel: Duel<G>,
    board: GameBoard<G>,
    dice: Dice,
    taken: TakenBy<G>,
    /// In a game that has ended badly: the pupil's move at fault.
    mistake: Option<Judged<G>>,
}

#[derive(Clone)]
enum DuelAction {
    Sit(Seat),
    Again,
}

impl Handled for DuelAction {}

fn first_button_id() -> Id {
    Id::unique("start or try again")
}

impl<G: OnBoard + Playable + Taught> DuelPage<G> {
    fn open(challenge: Challenge, preset: G::Preset, taken: TakenBy<G>, session: &Session) -> Self {
        let (level, mut dice) = (challenge.level(), session.dice());
        let left = session.duel().filter(|saved| Challenge::of(saved) == Some(challenge));
        let left = left.and_then(|saved| Duel::resume(preset, level, saved));
        let duel = left.unwrap_or_else(|| Duel::new(preset, level, dice.roll()));
        Self { challenge, preset, duel, board: GameBoard::default(), dice, taken, mistake: None }
    }

    fn card(&self, frame: Frame, is_pupils: bool) -> Block<'static> {
        let (view, session, level) = (frame.view, frame.session, self.challenge.level());
        let pupil = self.duel.pupil().unwrap_or(Seat::First);
        let (seat, occupant, name) = match session.player() {
            _ if !is_pupils => {
                (pupil.other(), Occupant::Computer(level), view.words.opponent(level))
            }
            Person::Guest => (pupil, Occupant::GUEST, say!(view.words, "you")),
            person => {
                (pupil, Occupant::Person(person), player::address(view.words, session, person))
            }
        };
        let status = match (self.duel.pupil(), self.duel.is_passed()) {
            (None, _) => SeatStatus::Waits,
            (_, true) if is_pupils => SeatStatus::Won,
            (_, true) => SeatStatus::Lost,
            (_, false) => SeatStatus::of(&self.duel.position(), seat),
        };
        // The board goes back to a mistake, and the piles would tell of the end.
        let taken = (self.taken)(self.duel.history(), seat).filter(|_| self.mistake.is_none());
        let has_mark = self.challenge.nim_preset().is_none() && self.duel.pupil().is_some();
        let (face, is_tall) = (CardFace::of(session, occupant), page::has_room_beside(view, false));
        Card { seat, face, name, detail: None, status, has_mark, taken, is_tall }.block(view)
    }

    fn keep(&self, session: &mut Session) {
        session.keep_duel(self.duel.to_saved(self.challenge, session.player()));
    }

    fn heading(&self, words: &Words) -> String {
        let opponent = words.opponent(self.challenge.level());
        match (self.duel.position().outcome(), self.duel.is_passed()) {
            (Some(Outcome::Won(_)), true) => say!(words, "you-beat", opponent = opponent),
            (Some(Outcome::Won(_)), false) => words.nim_won(Some(&opponent)),
            (Some(Outcome::Draw), true) => say!(words, "you-held", opponent = opponent),
            (Some(Outcome::Draw), false) => say!(words, "xo-draw"),
            (None, _) if self.duel.is_pupils_turn() => say!(words, "your-turn"),
            (None, _) if self.duel.is_opponents_turn() => {
                say!(words, "opponent-thinks", opponent = opponent)
            }
            (None, _) => words.path_step(PathStep::Challenge(self.challenge)),
        }
    }

    fn note(&self, words: &Words, session: &Session) -> Option<String> {
        let (position, level) = (self.duel.position(), self.challenge.level());
        let opponent = words.opponent(level);
        if let Some(why) = self.board.refusal(words, position) {
            return Some(why);
        }
        match (self.duel.pupil(), position.outcome(), &self.mistake) {
            (None, ..) if G::cannot_be_beaten(self.preset, level) => {
                Some(say!(words, "duel-draw-is-enough", opponent = opponent))
            }
            (None, ..) if self.challenge.nim_preset().is_none() => {
                Some(say!(words, "duel-want-to-start"))
            }
            (None, ..) => Some(say!(words, "duel-who-starts")),
            (pupil, None, _) => {
                let reply =
                    self.duel.history().last().filter(|(before, _)| Some(before.turn()) != pupil);
                reply.map(|(before, played)| before.tell_move_here(words, &opponent, played))
            }
            _ if self.duel.is_passed() || !session.has_coach() => None,
            (_, _, Some(_)) => Some(say!(words, "duel-mistake")),
            (_, Some(Outcome::Won(_)), None) => Some(say!(words, "duel-wrong-starter")),
            (_, Some(Outcome::Draw), None) => None,
        }
    }

    fn buttons(&self, frame: Frame) -> Block<'static> {
        let words = frame.view.words;
        let main = |button: Button| button.id(first_button_id()).repeats(Repeats::Distrusted);
        let buttons = if self.duel.pupil().is_none() {
            let other = say!(words, "starts", who = words.opponent(self.challenge.level()));
            vec![
                button!(words, "i-start").id(first_button_id()).on(DuelAction::Sit(Seat::First)),
                Button::new("opponent starts", other).on(DuelAction::Sit(Seat::Second)),
            ]
        } else if self.duel.is_passed() {
            let end = LearnAction::End(PathStep::Challenge(self.challenge));
            vec![button!(words, "path-continue").id(next_step::id()).primary().on(end)]
        } else if self.duel.position().outcome().is_some() {
            let chapter = self.mistake.as_ref().and_then(G::chapter_for);
            let lesson = chapter.filter(|_| frame.session.has_coach()).map(|chapter| {
                let label = say!(words, "path-lesson", name = words.chapter(chapter));
                let lesson = Lesson { chapter, then: Some(PathStep::Challenge(self.challenge)) };
                Button::new("lesson", label).wrapping().on(lesson)
            });
            let again = main(button!(words, "try-again")).primary().on(DuelAction::Again);
            lesson.into_iter().chain([again]).collect()
        } else {
            let again = button!(words, "new-game").repeats(Repeats::Distrusted);
            vec![again.on(DuelAction::Again)]
        };
        Block::row(buttons.into_iter().map(|button| button.between(0.0, WIDE_BUTTON))).centred()
    }

    fn rule(&self, view: &View) -> Block<'static> {
        match self.challenge.nim_preset() {
            Some(preset) => nim_rule(view, Nim::first_position(preset, 0, Seat::First).variant()),
            None => rule(view, say!(view.words, "xo-rule", run = Size::Three.run())).into(),
        }
    }

    fn after_move(&mut self, shell: &mut Shell) {
        self.board.clear_selection();
        self.keep(shell.session);
        if self.duel.is_passed() {
            shell.session.earn(Gain::Beaten(self.challenge.table(), self.challenge.level().into()));
            self.board.moved_with(Sound::Win, shell);
            shell.send(Request::Celebrate(Celebration::Win));
        } else {
            self.board.moved(shell);
        }
        if self.duel.position().outcome().is_some() {
            let is_explained = !self.duel.is_passed() && shell.session.has_coach();
            self.mistake = is_explained.then(|| self.duel.mistake()).flatten();
            shell.send(Request::FocusHome);
        }
        self.announce(shell);
    }

    fn announce(&self, shell: &mut Shell) {
        let note = self.note(shell.words, shell.session);
        shell.announce(sentences([note, Some(self.heading(shell.words))]));
    }
}

impl<G: OnBoard + Playable + Taught> Page for DuelPage<G> {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let view = frame.view;
        let heading = view.heading(self.heading(view.words), view.colors.ink);
        let lines = stack![heading, self.rule(view)];
        let cards = [true, false].map(|is_pupils| self.card(frame, is_pupils));
        let note = self.note(view.words, frame.session).unwrap_or_default();
        let note = Text::new(note, BODY, view.colors.ink).semibold();
        let note = note.lines(if view.shape == Shape::Wide { 1 } else { 2 });
        let buttons = self.buttons(frame);
        let pupil = LonePlayer {
            side: self.duel.pupil().unwrap_or(Seat::First),
            may_move: self.duel.is_pupils_turn() || self.duel.pupil().is_none(),
            mistake: self.mistake.as_ref().map(|it| (it.analysis.position, it.played)),
        };
        let board = G::plain(&mut self.board, ui, view, self.duel.history(), pupil);
        page::seated::<G>(view, cards, lines, board, None).note(note).actions(buttons).block(view)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(played) = self.board.read(action, self.duel.position(), shell) {
            match self.duel.play(played) {
                Ok(true) => self.after_move(shell),
                Ok(false) => {}
                Err(why) => self.board.refuse(self.duel.position(), why, shell),
            }
        } else if let Some(action) = action.get() {
            match action {
                DuelAction::Sit(seat) => self.duel.sit(seat),
                DuelAction::Again => {
                    self.duel = Duel::new(self.preset, self.challenge.level(), self.dice.roll());
                    (self.board, self.mistake) = (GameBoard::default(), None);
                }
            }
            self.keep(shell.session);
            shell.send(Request::FocusHome);
            self.announce(shell);
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.announce(shell),
            Moment::Tick => {
                let tick =
                    self.duel.tick(shell.now(), shell.session.pace(), shell.session.runner());
                shell.wake_after(tick.wait);
                if tick.done.is_some() {
                    self.after_move(shell);
                }
            }
            Moment::Left | Moment::WindowReturned => {}
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        let pieces = self.challenge.nim_preset().map_or(Pieces::default(), |it| it.pieces());
        outline.words = outline.words.about(pieces);
        outline.recovers_focus = !self.duel.is_opponents_turn();
        outline.home = Some(if self.duel.is_passed() {
            next_step::id()
        } else if self.duel.pupil().is_none() || self.duel.position().outcome().is_some() {
            first_button_id()
        } else {
            self.duel.position().home(None)
        });
    }
}
