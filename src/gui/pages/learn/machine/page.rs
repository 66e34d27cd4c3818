//! What both machines' pages have: the words at the top, and the row of buttons.

use eframe::egui::{Id, Ui};

use super::action::{Mode, ScreenAction, Speed};
use super::screen::{MachineGame, MachineScreen};
use super::{MachineAction, Which};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{BODY, PICTURE, SMALL, Shape, Space, WIDEST_CONTENT};
use crate::gui::kit::{
    AnyAction, Block, BoardPage, Button, Kind, Text, View, button, form, row, stack,
};
use crate::gui::shell::{Choice, Frame, Moment, Outline, Page, Shell, menu};
use crate::play::Session;
use crate::text::{MachineNews, Words, say};

/// The choice between the two machines, which keeps its place whatever else is in the row.
const MACHINES_WIDTH: f32 = 112.0;
/// Of the row, beside a button that has a share of 1.
const PLAY_SHARE: f32 = 1.4;

fn train_id() -> Id {
    Id::unique("train or stop")
}

fn again_id() -> Id {
    Id::unique("play the machine again")
}

fn play_id() -> Id {
    Id::unique("play or watch")
}

impl<G: MachineGame> Page for MachineScreen<G> {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let header = self.header(frame.view, frame.session.has_coach());
        let buttons = self.buttons(frame.view);
        let waiting = || BoardPage::new(Block::nothing(), Block::empty());
        G::page(self, ui, frame, header).unwrap_or_else(waiting).actions(buttons).block(frame.view)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        let Some(trainer) = &self.trainer else { return };
        if let Some(played) = self.board.read(action, trainer.game().position(), shell) {
            self.play(played, shell);
        } else if let Some(action) = action.get() {
            self.act(action, shell);
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::Entered => self.load(shell),
            Moment::Left => self.interrupt(shell.session),
            Moment::Tick => self.tick(shell),
            Moment::WindowReturned => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        let words = &outline.words;
        if session.has_coach() {
            let wrong = button!(words, "machine-wrong").id(Id::unique("wrong beads in menu"));
            let wrong = wrong.kind(Kind::Switch(self.shows_wrong));
            outline.menu.push(wrong.on(ScreenAction::ShowWrong(!self.shows_wrong)));
        }
        let has_played = self.games() > 0;
        let export = button!(words, "machine-export").enabled(has_played);
        let forget = button!(words, "machine-forget").enabled(has_played);
        outline.menu.push(menu::item(export, ScreenAction::Export));
        outline.menu.push(menu::item(forget, ScreenAction::AskToForget));
        outline.home = self.most_useful_button();
        outline.recovers_focus = !self.keeps_person_waiting();
        if self.opened.is_some() {
            outline.back = Some(AnyAction::new(ScreenAction::GoBack));
        }
    }
}

impl<G: MachineGame> MachineScreen<G> {
    fn most_useful_button(&self) -> Option<Id> {
        match self.mode {
            Mode::Watching | Mode::Training => Some(train_id()),
            Mode::Playing if self.has_just_learnt() => Some(again_id()),
            // A box that is being looked into takes the place of the grid.
            Mode::Playing if self.is_browsing() => Some(play_id()),
            Mode::Playing => self.trainer.as_ref()?.game().position().move_id().or(Some(play_id())),
        }
    }

    fn is_browsing(&self) -> bool {
        G::WHICH == Which::Xo && self.opened.is_some()
    }

    fn header(&self, view: &View, has_coach: bool) -> Block<'static> {
        let (words, colors) = (view.words, view.colors);
        let Some(trainer) = &self.trainer else { return Block::nothing() };
        let MachineNews { heading, note } = if self.mode == Mode::Training
            && self.speed != Speed::Slow
        {
            words.training_news(trainer, has_coach)
        } else if self.is_browsing() {
            let heading = say!(words, "machine-browse-title", count = trainer.learner().boxes());
            MachineNews { heading, note: say!(words, "machine-browse-note") }
        } else {
            words.machine_news(trainer, self.mode == Mode::Playing, has_coach)
        };
        let (size, lines) = if view.shape == Shape::Wide { (BODY + 1.0, 2) } else { (SMALL, 4) };
        let note = match self.board.refusal(words, trainer.game().position()) {
            Some(why) => Text::new(why, size, colors.caution).semibold(),
            None if self.explains_wrong => {
                Text::new(G::about_wrong_beads(words), size, colors.muted)
            }
            None => Text::new(note, size, colors.muted),
        };
        stack![view.heading(heading, colors.ink), note.lines(lines)].gap(Space::None)
    }

    fn buttons(&self, view: &View) -> Block<'static> {
        let words = view.words;
        let machines = machines(words, G::WHICH).width(MACHINES_WIDTH).rigid();
        if self.mode == Mode::Playing {
            let leave = button!(words, "machine-leave-game").id(play_id()).on(ScreenAction::Stop);
            let again =
                button!(words, "machine-again").id(again_id()).primary().repeats(Repeats::Ignored);
            let again = again.on(ScreenAction::Play);
            let train = button!(words, "machine-train").id(train_id()).on(ScreenAction::Train);
            let again = if self.has_just_learnt() { again.grow() } else { Block::space() };
            return match view.shape {
                Shape::Upright => stack![row![machines, leave.grow()], row![again, train.grow()]],
                _ => {
                    let (space, end) =
                        (Block::empty().grow(), Block::empty().width(PICTURE).rigid());
                    row![machines, leave.share(PLAY_SHARE), space, again, train.grow(), end]
                        .widest(WIDEST_CONTENT)
                }
            };
        }
        let play = button!(words, "machine-play").id(play_id()).wrapping();
        let play = play.on(ScreenAction::Play).share(PLAY_SHARE);
        let one_move = button!(words, "machine-move").on(ScreenAction::Step).grow();
        let one_game = button!(words, "machine-game").on(ScreenAction::Game).grow();
        let (train, action) = match self.mode {
            Mode::Training => (button!(words, "machine-stop"), ScreenAction::Stop),
            _ => (button!(words, "machine-train"), ScreenAction::Train),
        };
        let train = train.id(train_id()).primary().on(action).grow();
        let speed = speeds(words, self.speed).width(PICTURE).rigid();
        match view.shape {
            Shape::Upright => stack![row![machines, play, speed], row![one_move, one_game, train]],
            _ => row![machines, play, one_move, one_game, train, speed].widest(WIDEST_CONTENT),
        }
    }
}

fn speeds(words: &Words, current: Speed) -> Block<'static> {
    let label = speed_name(words, current);
    let button = Button::new("speed", &label).named(say!(words, "machine-speed", speed = &label));
    menu::dropdown(button, move |view| {
        let choice = |speed| {
            let label = match speed {
                Speed::Slow => say!(view.words, "machine-slow-about"),
                Speed::Normal => say!(view.words, "machine-steady-about"),
                _ => speed_name(view.words, speed),
            };
            Choice::new(label, speed == current, ScreenAction::SetSpeed(speed))
        };
        [Speed::Slow, Speed::Normal, Speed::Fast, Speed::FlatOut].map(choice).into()
    })
}

fn speed_name(words: &Words, speed: Speed) -> String {
    match speed {
        Speed::Slow => say!(words, "machine-slow"),
        Speed::Normal => say!(words, "machine-steady"),
        Speed::Fast => say!(words, "machine-fast"),
        Speed::FlatOut => say!(words, "machine-flat-out"),
    }
}

fn machines(words: &Words, shown: Which) -> Block<'static> {
    let games = [(say!(words, "machine-nim"), Which::Nim), (say!(words, "machine-xo"), Which::Xo)];
    let options = games.map(|(game, which)| {
        let name = say!(words, "machine-choose", game = &game);
        (Button::new(("machine", which), game).named(name), which)
    });
    form::choice(options, &shown, MachineAction::Show)
}
