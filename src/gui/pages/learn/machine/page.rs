//! What both machines' pages have: the words at the top, and the row of buttons.

use eframe::egui::{Id, Rect, Ui};

use super::Which;
use super::orders::{Mode, Order, Speed};
use super::workshop::{Shown, Workshop};
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::GAP;
use crate::gui::kit::{Button, Cut, Kind, Text, View, button, segments};
use crate::gui::pages::learn::strips::{self as page, Strips};
use crate::gui::shell::{Choice, Frame, Request};
use crate::text::{MachineNews, Words, say};

/// As a share of the heading's size.
const NOTE_SIZE: f32 = 0.53;
/// Of the row's width: the two machines, playing, one move, one game, training, and the speed.
const SHARES: [f32; 6] = [0.18, 0.23, 0.14, 0.155, 0.145, 0.15];
const WIDEST_ROW: f32 = 900.0;

fn train_id() -> Id {
    Id::unique("train or stop")
}

fn play_id() -> Id {
    Id::unique("play or watch")
}

impl<G: Shown> Workshop<G> {
    pub fn show_page(&self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let page = Strips::new(ui, rect, false);
        let mut body = page.tall_body().with_min_y(page.header.top());
        let heading = body.cut_top(page.heading_height());
        let note_size = page.heading_size * NOTE_SIZE;
        let note = body.cut_top(2.0 * Text::line_height(note_size) + GAP / 2.0);
        let view = frame.view;
        if let Some(news) = self.news(view.words) {
            let title = Text::new(news.heading, page.heading_size - 4.0, view.colors.ink);
            page::show_heading(ui, heading, title);
            self.note(view, news.note, note_size).show(ui, "note", note);
        }
        let places = places(page.buttons);
        G::show(self, ui, body, places[2].union(places[4]), frame);
        self.show_buttons(ui, places, frame);
    }

    pub fn most_useful_button(&self) -> Option<Id> {
        match self.mode {
            Mode::Watching | Mode::Training => Some(train_id()),
            Mode::Playing if self.has_just_learnt() => Some(Id::unique("machine-again")),
            // What is being looked into may have taken the place of the moves.
            Mode::Playing if self.opened.is_some() => Some(play_id()),
            Mode::Playing => self.trainer.as_ref()?.game().position().move_id().or(Some(play_id())),
        }
    }

    fn news(&self, words: &Words) -> Option<MachineNews> {
        let trainer = self.trainer.as_ref()?;
        let mut news = if self.mode == Mode::Training && self.speed != Speed::Slow {
            words.training_news(trainer)
        } else if G::WHICH == Which::Xo && self.opened.is_some() {
            let heading = say!(words, "machine-browse-title", count = trainer.learner().boxes());
            MachineNews { heading, note: say!(words, "machine-browse-note") }
        } else {
            words.machine_news(trainer, self.mode == Mode::Playing)
        };
        if self.explains_wrong {
            news.note = G::about_wrong_beads(words);
        }
        Some(news)
    }

    fn note(&self, view: &View, note: String, size: f32) -> Text {
        match self.refusal.zip(self.trainer.as_ref()) {
            Some((refusal, trainer)) => {
                let why = trainer.game().position().refusal_here(view.words, refusal.why);
                Text::new(why, size, view.colors.caution).semibold()
            }
            None => Text::new(note, size, view.colors.muted),
        }
    }

    fn show_buttons(&self, ui: &Ui, places: [Rect; 6], frame: Frame) {
        let [machines, play, one_move, one_game, train, last] = places;
        let words = frame.view.words;
        let filled = Kind::Filled(frame.view.colors.ink);
        show_machines(ui, machines, frame, G::WHICH);
        if self.mode == Mode::Playing {
            show(ui, play, frame, button!(words, "machine-leave-game").id(play_id()), Order::Stop);
            let again = button!(words, "machine-again").kind(filled).repeats(Repeats::Ignored);
            return show(ui, last, frame, again.enabled(self.has_just_learnt()), Order::Play);
        }
        show(ui, play, frame, button!(words, "machine-play").id(play_id()), Order::Play);
        show(ui, one_move, frame, button!(words, "machine-move"), Order::Step);
        show(ui, one_game, frame, button!(words, "machine-game"), Order::Game);
        let (button, order) = match self.mode {
            Mode::Training => (button!(words, "machine-stop"), Order::Stop),
            _ => (button!(words, "machine-train"), Order::Train),
        };
        show(ui, train, frame, button.id(train_id()).kind(filled), order);
        self.show_speed(ui, last, frame);
    }

    fn show_speed(&self, ui: &Ui, rect: Rect, frame: Frame) {
        let words = frame.view.words;
        let label = speed_name(words, self.speed);
        let button =
            Button::new("speed", &label).named(say!(words, "machine-speed", speed = &label));
        let id = button.own_id();
        if button.kind(Kind::Dropdown).show(ui, frame.view, rect) {
            let choices = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::FlatOut].map(|speed| {
                let label = match speed {
                    Speed::Slow => say!(words, "machine-slow-about"),
                    Speed::Normal => say!(words, "machine-steady-about"),
                    _ => speed_name(words, speed),
                };
                Choice::new(label, speed == self.speed, Order::Pace(speed))
            });
            frame.send(Request::OpenChoices(id, choices.into()));
        }
    }
}

fn places(row: Rect) -> [Rect; 6] {
    let mut rest =
        Rect::from_center_size(row.center(), row.size().min([WIDEST_ROW, row.height()].into()));
    let width = rest.width() - GAP * (SHARES.len() - 1) as f32;
    SHARES.map(|share| {
        let place = rest.cut_left(share * width);
        rest.cut_left(GAP);
        place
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

fn show_machines(ui: &Ui, rect: Rect, frame: Frame, shown: Which) {
    let words = frame.view.words;
    let games = [(say!(words, "machine-nim"), Which::Nim), (say!(words, "machine-xo"), Which::Xo)];
    let options = games.map(|(game, which)| {
        let name = say!(words, "machine-choose", game = &game);
        (Button::new(("machine", which), game).named(name).segment(which == shown), which)
    });
    for which in segments(ui, frame.view, rect, options.into()) {
        frame.send(super::Command::Show(which));
    }
}

pub fn show(ui: &Ui, rect: Rect, frame: Frame, button: Button, command: impl std::any::Any) {
    if button.show(ui, frame.view, rect) {
        frame.send(command);
    }
}
