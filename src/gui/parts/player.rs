//! Who is playing: their button in the top bar of every tab, and the questions that go with it.

use eframe::egui::{Color32, Pos2, Ui, epaint, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::picker::Picker;
use crate::gui::kit::theme::{BODY, FIGURE_WIDTH, GAP, NAME_WIDTH, Shape};
use crate::gui::kit::{
    AnyAction, Block, Button, Cut, Handled, Kind, Text, View, badge, bidi, fonts,
};
use crate::gui::shell::{Answer, Frame, Moment, Outline, Page, Question, Shell};
use crate::learn::path::PathProgress;
use crate::play::{Occupant, Session};
use crate::rules::{PlayerName, Seat};
use crate::store::{Fact, Gain, Person, Roster};
use crate::text::{Words, listed, say};

const DISC: f32 = 14.0;
const WIDEST_NAME_WHEN_NARROW: f32 = FIGURE_WIDTH;
const NARROW_BELOW: f32 = 880.0;

/// Goes around a tab's page.
pub struct WithPlayer {
    pub page: Box<dyn Page>,
    /// Whether it asks who is playing when its player has been removed. The teacher is not asked.
    pub is_for_players: bool,
}

#[derive(Clone)]
pub enum PlayerAction {
    Ask,
    /// The action, if there is one, follows.
    Choose(Person, Option<AnyAction>),
    Keep(Person, Vec<Gain>),
}

impl Handled for PlayerAction {}

impl Page for WithPlayer {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        self.page.show(ui, frame)
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(PlayerAction::Ask) => ask(shell, None),
            Some(PlayerAction::Choose(player, then)) => {
                shell.session.set_player(player);
                if let Some(then) = then {
                    shell.send(then);
                }
            }
            Some(PlayerAction::Keep(player, gains)) => shell.session.credit(player, gains),
            None => {}
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        match moment {
            Moment::WindowReturned => shell.session.refresh_players(),
            Moment::Tick if self.is_for_players && shell.session.take_lost_player() => {
                ask(shell, None)
            }
            Moment::Tick => {
                let gains = shell.session.take_guests_gains();
                if let Some(question) = offer_to_keep(shell.words, shell.session, gains) {
                    shell.open(question);
                }
            }
            Moment::Entered | Moment::Left => {}
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        show_in_bar(outline, session, PlayerAction::Ask);
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.page.as_mut())
    }
}

/// Gets ready to show players, with what other windows have added.
pub fn refresh(session: &mut Session) {
    fonts::expect_names();
    session.refresh_players();
}

/// Asks who is playing, and sends `then` once that is answered.
pub fn ask(shell: &mut Shell, then: Option<AnyAction>) {
    ask_only(shell, move |player| PlayerAction::Choose(player, then.clone()));
}

/// Asks who is playing, and leaves it to the action that `on_pick` makes to seat them.
pub fn ask_only<A: Handled>(shell: &mut Shell, on_pick: impl Fn(Person) -> A + 'static) {
    refresh(shell.session);
    let session = &*shell.session;
    let proposed = match session.player_of(session.player()) {
        Some(player) => Some(player).filter(|_| !session.knows_who_plays()),
        None => session.ledger().latest_players().next(),
    };
    let proposed = proposed.map(|player| player.name.clone());
    let picker = Picker::new(say!(shell.words, "who-is-playing"), on_pick);
    shell.open(picker.with_guest().with_new_names().proposing(proposed));
}

/// Whoever is playing, on the path.
pub fn progress(session: &Session) -> PathProgress<'_> {
    PathProgress { record: session.record(), has_coach: session.has_coach() }
}

/// `None` for the guest and the computer.
pub fn name_at(session: &Session, occupant: Occupant) -> Option<&PlayerName> {
    Some(&session.player_of(occupant.person()?)?.name)
}

/// What a person is called to their face.
pub fn address(words: &Words, session: &Session, person: Person) -> String {
    match session.player_of(person) {
        Some(player) => bidi::isolated(&player.called()),
        None => say!(words, "guest"),
    }
}

/// What a person is called in a teacher's lists.
pub fn whole_name(words: &Words, roster: &Roster, person: Person) -> String {
    roster.player_of(person).map_or(say!(words, "guest"), |player| bidi::name(&player.name))
}

/// The button of the window's player, which sends `action`.
pub fn show_in_bar(outline: &mut Outline, session: &Session, action: impl Handled) {
    let called = address(&outline.words, session, session.player());
    let player = session.player_of(session.player());
    if player.is_some() {
        fonts::expect_names();
    }
    let button = Button::new("player", "").kind(Kind::Quiet);
    let button = button.named(say!(outline.words, "learn-player", name = &called));
    let name = player.map(|player| player.called());
    let label = move |view: &View| Text::new(&called, BODY, view.colors.ink).semibold().left();
    let same = label.clone();
    let block = Block::control(move |ui, view, mut rect| {
        if button.show(ui, view, rect) {
            view.send(action);
        }
        let color =
            if name.is_some() { view.colors.player(Seat::First) } else { view.colors.muted };
        paint_disc(ui, view, rect.cut_left(view.control()).center(), DISC, name.as_deref(), color);
        if rect.width() > GAP {
            label(view).paint(ui, rect);
        }
    });
    outline.corner = Some(block.rigid().measured(move |ui, view, _| {
        let is_narrow = view.shape != Shape::Wide || ui.content_rect().width() < NARROW_BELOW;
        let widest = if is_narrow { WIDEST_NAME_WHEN_NARROW } else { NAME_WIDTH };
        let name = same(view).measure(ui, f32::INFINITY).x.ceil();
        vec2(view.control() + if name <= widest { name + GAP } else { 0.0 }, view.control())
    }));
}

/// A player's initial on a disc. The guest has a head and shoulders.
pub fn paint_disc(
    ui: &Ui,
    view: &View,
    center: Pos2,
    radius: f32,
    name: Option<&str>,
    color: Color32,
) {
    if let Some(initial) = name.and_then(|name| name.graphemes(true).next()) {
        return badge(ui, view, center, radius, initial.to_uppercase(), color);
    }
    let (painter, at) = (ui.painter(), |y: f32| center + vec2(0.0, y * radius));
    painter.circle_filled(center, radius, color);
    painter.circle_filled(at(-0.26), 0.28 * radius, view.colors.card);
    painter.add(epaint::Shape::ellipse_filled(
        at(0.4),
        vec2(0.48, 0.27) * radius,
        view.colors.card,
    ));
}

/// `None` if the guest's `gains` are only wrong moves and hints.
fn offer_to_keep(words: &Words, session: &Session, gains: Vec<Gain>) -> Option<Question> {
    let (mut puzzles, mut opponents, mut steps) = (0, 0, 0);
    for gain in &gains {
        match gain {
            Gain::Puzzle(_, _, Fact::Solved) | Gain::ExtraPuzzle { .. } => puzzles += 1,
            Gain::Beaten(..) => opponents += 1,
            Gain::Step(_) => steps += 1,
            _ => {}
        }
    }
    if puzzles + opponents + steps == 0 {
        return None;
    }
    let parts = [
        (puzzles > 0).then(|| say!(words, "keep-puzzles", count = puzzles)),
        (opponents > 0).then(|| say!(words, "keep-opponents", count = opponents)),
        (steps > 0).then(|| say!(words, "keep-steps", count = steps)),
    ];
    Some(Question {
        title: say!(words, "keep-title", name = address(words, session, session.player())),
        why: say!(words, "keep-why", gains = listed(parts.into_iter().flatten())),
        yes: Answer::new(say!(words, "keep-yes"), PlayerAction::Keep(session.player(), gains)),
        otherwise: None,
        no: say!(words, "keep-no"),
    })
}
