//! Who is playing: their button in the top bar of every tab, and the questions that go with it.

use eframe::egui::{Rect, Ui, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::picker::Picker;
use crate::gui::kit::theme::{BODY, GAP, Shape};
use crate::gui::kit::{AnyAction, Block, Button, Cut, Kind, Text, View, badge, bidi, fonts};
use crate::gui::shell::{Answer, Frame, Moment, Outline, Page, Question, Shell};
use crate::learn::path::Walker;
use crate::play::Session;
use crate::rules::{PlayerName, Seat};
use crate::store::PlayerRecord;
use crate::text::{Words, listed, say};

const DISC: f32 = 14.0;
/// A name that would take more than this leaves its disc alone in the bar.
const WIDEST_NAME: f32 = 130.0;
const WIDEST_NAME_WHEN_NARROW: f32 = 56.0;
const NARROW_BELOW: f32 = 880.0;

/// Goes around a tab's page.
pub struct WithPlayer(pub Box<dyn Page>);

/// Someone has said who is playing. The pages in view hear of it once the session has.
#[derive(Clone)]
pub struct PlayerChanged;

#[derive(Clone)]
enum PlayerAction {
    Ask,
    /// `None` is the guest. The action follows.
    Choose(Option<PlayerName>, AnyAction),
    Keep(PlayerName, Box<PlayerRecord>),
}

impl Page for WithPlayer {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.0.show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(PlayerAction::Ask) => ask(shell, PlayerChanged),
            Some(PlayerAction::Choose(player, then)) => {
                shell.session.set_player(player);
                shell.send(then);
            }
            Some(PlayerAction::Keep(player, gains)) => {
                let gains = *gains;
                shell.session.add_to_record(Some(player), gains)
            }
            None => {}
        }
    }

    fn follow(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::WindowReturned => refresh(shell.session),
            Moment::Tick => {
                if let Some((player, gains)) = shell.session.take_guests_gains() {
                    shell.open(offer_to_keep(shell.words, shell.session, player, gains));
                }
            }
            Moment::Entered | Moment::Left => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        show_in_bar(outline, session, session.player());
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.0.as_mut())
    }
}

/// Gets ready to show players, with what other windows have added.
pub fn refresh(session: &mut Session) {
    fonts::expect_names();
    session.refresh_scores();
    session.refresh_progress();
}

/// Asks who is playing, and sends `then` once that is answered.
pub fn ask(shell: &mut Shell, then: impl std::any::Any) {
    refresh(shell.session);
    let then = AnyAction::new(then);
    let choose = move |player| PlayerAction::Choose(player, then.clone());
    let last = shell.session.settings.last_player.clone();
    let last = last.filter(|_| shell.session.player().is_none());
    let picker = Picker::new(say!(shell.words, "players-title"), choose);
    shell.open(picker.with_guest().with_new_names().proposing(last));
}

/// Whoever is playing, on the path.
pub fn walker(session: &Session) -> Walker<'_> {
    Walker {
        progress: session.progress(),
        player: session.player(),
        has_coach: session.has_coach(),
    }
}

/// What a player is called to their face.
pub fn address(words: &Words, session: &Session, player: Option<&PlayerName>) -> String {
    match player {
        Some(name) => bidi::isolated(&session.progress().first_name(name)),
        None => say!(words, "guest"),
    }
}

pub fn show_in_bar(outline: &mut Outline, session: &Session, player: Option<&PlayerName>) {
    let called = address(&outline.words, session, player);
    if player.is_some() {
        fonts::expect_names();
    }
    let button = Button::new("player", "").kind(Kind::Quiet);
    let button = button.named(say!(outline.words, "learn-player", name = &called));
    let initial = player.map(|name| initial(&session.progress().first_name(name)));
    let label = move |view: &View| Text::new(&called, BODY, view.colors.ink).semibold().left();
    let same = label.clone();
    let block = Block::control(move |ui, view, mut rect| {
        if button.show(ui, view, rect) {
            view.send(PlayerAction::Ask);
        }
        paint_disc(ui, view, rect.cut_left(view.control()), initial.as_deref());
        if rect.width() > GAP {
            label(view).paint(ui, rect);
        }
    });
    outline.corner = Some(block.rigid().measured(move |ui, view, _| {
        let is_narrow = view.shape != Shape::Wide || ui.content_rect().width() < NARROW_BELOW;
        let widest = if is_narrow { WIDEST_NAME_WHEN_NARROW } else { WIDEST_NAME };
        let name = same(view).measure(ui, f32::INFINITY).x.ceil();
        vec2(view.control() + if name <= widest { name + GAP } else { 0.0 }, view.control())
    }));
}

fn initial(name: &str) -> String {
    name.graphemes(true).next().unwrap_or_default().to_uppercase()
}

/// The guest has a grey disc.
fn paint_disc(ui: &Ui, view: &View, place: Rect, initial: Option<&str>) {
    let color = if initial.is_some() { view.colors.player(Seat::First) } else { view.colors.muted };
    badge(ui, view, place.center(), DISC, initial.unwrap_or("?"), color);
}

fn offer_to_keep(
    words: &Words,
    session: &Session,
    player: PlayerName,
    gains: PlayerRecord,
) -> Question {
    let puzzles: usize = gains.solved.values().map(|numbers| numbers.len()).sum();
    let opponents: usize = gains.beaten.values().map(|levels| levels.len()).sum();
    let parts = [
        (puzzles > 0).then(|| say!(words, "keep-puzzles", count = puzzles)),
        (opponents > 0).then(|| say!(words, "keep-opponents", count = opponents)),
        (!gains.steps.is_empty()).then(|| say!(words, "keep-steps", count = gains.steps.len())),
    ];
    let gained = listed(parts.into_iter().flatten());
    Question {
        title: say!(words, "keep-title", name = address(words, session, Some(&player))),
        why: say!(words, "keep-why", gains = gained),
        yes: Answer::new(say!(words, "keep-yes"), PlayerAction::Keep(player, Box::new(gains))),
        otherwise: None,
        no: say!(words, "keep-no"),
    }
}
