//! What the two games' screens share: their strips, the note under the board and the buttons.

use eframe::egui::{Align, Key, KeyboardShortcut, Modifiers, Rect, Ui, lerp, remap_clamp, vec2};

use super::command::Command;
use super::keys;
use super::theme::{BODY, CONTROL, GAP, HEADING, LARGE, MARGIN, SMALL, TITLE};
use super::view::{Feedback, View};
use super::widgets::{Button, Cut, Icon, Kind, Text, row};
use crate::play::{Action, Sitting};
use crate::rules::Outcome;
use crate::strategy::{Solved, Value};
use crate::text::{Describe, say};

/// A game's screen from top to bottom. The strips tighten in a low window, for the board's sake.
pub struct Page {
    pub header: Rect,
    pub body: Rect,
    pub note: Rect,
    pub actions: Rect,
    pub heading_size: f32,
}

impl Page {
    /// `wordy` makes room for a note of two lines.
    pub fn new(rect: Rect, wordy: bool) -> Self {
        let roomy = remap_clamp(rect.height(), 424.0..=584.0, 0.0..=1.0);
        let mut body = rect.shrink2(vec2(MARGIN, 0.0));
        body.cut_bottom(lerp(10.0..=MARGIN, roomy));
        body.cut_top(lerp(0.0..=6.0, roomy));
        let header = body.cut_top(lerp(60.0..=66.0, roomy));
        let actions = body.cut_bottom(lerp(36.0..=CONTROL, roomy));
        let note = body.cut_bottom(if wordy { 54.0 } else { 42.0 }).shrink2(vec2(0.0, 3.0));
        Self { header, body, note, actions, heading_size: lerp(TITLE + 2.0..=HEADING, roomy) }
    }

    /// Whose turn it is, and the rule in force.
    pub fn headline(
        ui: &Ui,
        view: &View,
        (heading, above): (Text, Rect),
        (rule, below): (String, Rect),
    ) {
        heading.bold().show(ui, "heading", above);
        Text::new(rule, SMALL + 1.0, view.colors.muted).show(ui, "rule", below);
    }

    pub fn heading_height(&self) -> f32 {
        self.heading_size * 1.25
    }

    /// The most pressing thing to say: a refusal, the review, a hint, or else `otherwise`.
    pub fn note<G: Describe>(
        &self,
        ui: &Ui,
        view: &View,
        sitting: &Sitting<G>,
        feedback: &Feedback<G>,
        otherwise: Option<Text>,
    ) {
        let (words, colors) = (view.words, view.colors);
        let text = if let Some((_, why)) = feedback.refusal {
            Text::new(G::refusal(words, why), BODY, colors.caution).semibold()
        } else if let Some(verdict) = verdict(view, sitting) {
            Text::new(verdict, BODY, colors.ink)
        } else if let Some(advice) = sitting.hint() {
            Text::new(sitting.game().position().explain(words, advice), BODY, colors.advice)
                .semibold()
        } else if let Some(text) = otherwise {
            text
        } else {
            return;
        };
        text.show(ui, "note", self.note);
    }

    /// The buttons of the review, or of a finished game with `extra` among them. It says whether
    /// the game is at either stage.
    pub fn closing_actions<G: Solved>(
        &self,
        ui: &Ui,
        view: &View,
        sitting: &Sitting<G>,
        extra: Option<Button>,
    ) -> bool
    where
        Command: From<Action<G::Move>>,
    {
        let buttons = if let Some(review) = sitting.review() {
            let (at, last) = (review.at(), sitting.game().played().saturating_sub(1));
            let steps = [Action::ReviewMove(at.saturating_sub(1)), Action::ReviewMove(at + 1)];
            for key in keys::take(ui, &[Key::ArrowLeft, Key::ArrowRight, Key::Escape]) {
                view.ask(if key == Key::Escape {
                    Action::CloseReview
                } else {
                    steps[usize::from(key == Key::ArrowRight)]
                });
            }
            let plain = |key| KeyboardShortcut::new(Modifiers::NONE, key);
            vec![
                Button::says(view, "previous")
                    .shortcut(plain(Key::ArrowLeft))
                    .enabled(at > 0)
                    .asks(steps[0]),
                Button::says(view, "next")
                    .shortcut(plain(Key::ArrowRight))
                    .enabled(at < last)
                    .asks(steps[1]),
                Button::says(view, "close-review")
                    .kind(Kind::Filled(view.colors.ink))
                    .asks(Action::CloseReview),
            ]
        } else if sitting.game().outcome().is_some() {
            let mut buttons = vec![
                undo(view, sitting).icon(Icon::Undo),
                Button::says(view, "review").asks(Action::Review),
                new_game(view).kind(Kind::Filled(view.colors.ink)),
            ];
            buttons.extend(extra);
            buttons.push(Button::says(view, "quit").shortcut(keys::QUIT).asks(Command::Quit));
            buttons
        } else {
            return false;
        };
        row(ui, view, self.actions, Align::Center, buttons);
        true
    }
}

/// What the coach's shapes mean.
pub fn legend(ui: &Ui, view: &View, rect: Rect, values: &[Value], size: f32) {
    let text = |value| Text::new(view.words.value(value), size, view.colors.value(value)).left();
    let width = |value| text(value).measure(ui, f32::INFINITY).x + GAP;
    let total = values.iter().map(|&value| LARGE + width(value)).sum();
    let mut rect = Rect::from_center_size(rect.center(), vec2(total, size));
    for &value in values {
        let color = view.colors.value(value);
        Icon::Value(value).paint(ui.painter(), rect.cut_left(LARGE).center(), size * 0.36, color);
        text(value).paint(ui, rect.cut_left(width(value)));
    }
}

/// `Undo` and `Redo`. Both are always there, so that no button moves under the pointer.
pub fn history<G: Solved>(view: &View, sitting: &Sitting<G>, compact: bool) -> Vec<Button>
where
    Command: From<Action<G::Move>>,
{
    let undo = undo(view, sitting);
    let redo = Button::says(view, "redo").icon(Icon::Redo).shortcut(keys::REDO);
    vec![
        if compact { undo.icon(Icon::Undo) } else { undo },
        redo.enabled(sitting.game().can_redo()).asks(Action::Redo),
    ]
}

/// `Hint` and `New game`.
pub fn help_and_restart<G: Solved>(view: &View) -> Vec<Button>
where
    Command: From<Action<G::Move>>,
{
    vec![Button::says(view, "hint").asks(Action::<G::Move>::Hint), new_game(view)]
}

/// `Move 3 of 7`, during a review.
pub fn review_heading<G: Solved>(view: &View, sitting: &Sitting<G>) -> Option<String> {
    let number = sitting.review()?.at() + 1;
    Some(say!(view.words, "review-step", number = number, total = sitting.game().played()))
}

/// What the review makes of the move on show.
pub fn verdict<G: Describe>(view: &View, sitting: &Sitting<G>) -> Option<String> {
    let (review, (position, played)) = (sitting.review()?, sitting.reviewed()?);
    Some(match (review.mistakes(), review.mistake()) {
        (None, _) => say!(view.words, "review-thinking"),
        (_, Some(mistake)) => view.words.mistake(&position, mistake),
        _ if position
            .play(played)
            .is_ok_and(|next| next.outcome() == Some(Outcome::Won(position.turn()))) =>
        {
            say!(view.words, "review-wins")
        }
        (Some(all), _) if all.iter().all(Option::is_none) => say!(view.words, "review-clean"),
        _ => say!(view.words, "review-sound"),
    })
}

fn undo<G: Solved>(view: &View, sitting: &Sitting<G>) -> Button
where
    Command: From<Action<G::Move>>,
{
    Button::says(view, "undo")
        .shortcut(keys::UNDO)
        .enabled(sitting.game().can_undo())
        .asks(Action::Undo)
}

fn new_game(view: &View) -> Button {
    Button::says(view, "new-game").shortcut(keys::NEW_GAME).asks(Command::NewGame)
}
