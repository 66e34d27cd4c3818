//! The review's panel beside the board: the move that was played, why it loses, or a better one.

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use super::steps::StepList;
use super::{OnScreen, moves};
use crate::gui::kit::theme::{
    BAR_CONTROL, BODY, GAP, HAIRLINE, LARGE, PANEL_RADIUS, SMALL, SMALL_CONTROL, SMALL_ICON,
    TEXT_LINE,
};
use crate::gui::kit::{Button, Cut, Icon, Kind, Text, View, button};
use crate::gui::shell::Frame;
use crate::play::{Action, Review, ReviewAction, Showing, Table, Verdict};
use crate::rules::Seat;
use crate::strategy::{Judged, Step, Value};
use crate::text::{Subjects, Told, Words, say};

const NARROWEST: f32 = 276.0;
const WIDEST: f32 = 380.0;
/// In a panel lower than this, its text is small.
const ROOMY_HEIGHT: f32 = 400.0;
/// In a roomy panel, steps that all fit at this size take it, to be read from afar.
const FEW_STEPS_SIZE: f32 = LARGE + 2.0;
/// The text over the list of moves always has this many lines, so that the list stays in place.
const TEXT_LINES: f32 = 4.0;

/// A button, and what it asks for.
type Offer<G> = (Button, Action<G>);

pub fn show_why_id() -> Id {
    Id::unique("show why")
}

pub fn show_better_id() -> Id {
    Id::unique("show a better move")
}

/// The panel's width on a page of this width.
pub fn width(page: f32) -> f32 {
    (page * 0.42).clamp(NARROWEST, WIDEST)
}

/// The page's heading.
pub fn heading<G: OnScreen>(words: &Words, review: &Review<G>) -> String {
    match (review.showing(), review.verdict()) {
        (Showing::Why, Some(verdict)) => words.why_heading(verdict),
        (Showing::Better, _) => say!(words, "review-better-heading"),
        _ => say!(words, "review-step", number = review.at() + 1, total = review.move_count()),
    }
}

/// Whether an explanation may give the winning method away.
pub fn shows_trick<G: OnScreen>(table: &Table<G>) -> bool {
    table.coach().is_on() || table.review().is_some_and(Review::was_asked_why)
}

/// All that the panel says at this moment, for a screen reader.
pub fn spoken<G: OnScreen>(words: &Words, table: &Table<G>, review: &Review<G>) -> String {
    let mut parts = vec![format!("{}. {}.", heading(words, review), title(words, table, review))];
    match review.steps() {
        Some(steps) => {
            let told = steps.iter().map(|step| G::tell_step(words, step, &subjects(words, table)));
            if review.is_at_chosen_step() {
                return told.collect::<Vec<_>>().swap_remove(review.step_at());
            }
            parts.extend(told);
            parts.extend(G::conclude(words, steps));
        }
        None => parts.push(text(words, table, review)),
    }
    parts.join(" ")
}

pub fn show<G: OnScreen>(ui: &mut Ui, rect: Rect, frame: Frame, review: &Review<G>) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    let table = frame.session.table::<G>();
    let size = if rect.height() < ROOMY_HEIGHT { SMALL } else { BODY };
    view.surface(ui, rect, PANEL_RADIUS, colors.card);
    let mut inside = rect.shrink(1.25 * GAP);
    show_title(ui, inside.cut_top(TEXT_LINE), frame, review);
    if review.verdict().is_some() {
        show_questions(ui, inside.cut_bottom(BAR_CONTROL.size(ui)), frame, review);
        inside.cut_bottom(GAP);
    }
    if let Some(steps) = review.steps() {
        inside.cut_top(0.75 * GAP);
        let size = if rect.height() < ROOMY_HEIGHT { size } else { FEW_STEPS_SIZE };
        return show_steps(ui, inside, frame, steps, review.step_at(), size);
    }
    let text = Text::new(text(words, table, review), size, colors.ink).left();
    let place = inside.shrink2(vec2(0.75 * GAP, 0.0));
    let mut height = text.measure(ui, place.width()).y;
    if review.showing() == Showing::Played {
        let room = TEXT_LINES * Text::line_height(size);
        height = height.min(room);
        inside.cut_top(room + GAP);
        moves::show_list::<G>(ui, inside, frame);
    }
    text.show(ui, "review", place.with_max_y(place.top() + height));
    if review.better().is_some() {
        let below = place.with_min_y(place.top() + height + 2.0 * GAP);
        show_comparison(ui, view, below, table, review, size);
    }
}

/// Under a better move: the move that was played, and what came of it.
fn show_comparison<G: OnScreen>(
    ui: &Ui,
    view: &View,
    mut rect: Rect,
    table: &Table<G>,
    review: &Review<G>,
    size: f32,
) {
    let (words, colors) = (view.words, view.colors);
    let (before, played) = review.shown();
    ui.painter().hline(rect.x_range(), rect.top(), (HAIRLINE, colors.line));
    rect.cut_top(GAP);
    let title = say!(words, "review-instead-of", move = before.spell_move(words, played));
    Text::new(title, size, colors.caution).bold().left().show(
        ui,
        "played",
        rect.cut_top(TEXT_LINE),
    );
    let mut sentences = vec![before.tell_deed(words, played, true)];
    sentences
        .extend(review.punishment().map(|step| G::tell_step(words, step, &subjects(words, table))));
    let text = Text::new(sentences.join(" "), size, colors.muted).left();
    let height = text.measure(ui, rect.width()).y;
    text.show(ui, "what came of it", rect.cut_top(height));
}

fn subjects<G: OnScreen>(words: &Words, table: &Table<G>) -> Subjects {
    Seat::BOTH.map(|seat| G::subject(words, table, seat))
}

/// Whose move is on the board, and what it is.
fn title<G: OnScreen>(words: &Words, table: &Table<G>, review: &Review<G>) -> String {
    let (before, played) = review.shown();
    if let Some(better) = review.better() {
        return say!(words, "review-better-move", move = before.spell_move(words, better.best));
    }
    let who = G::subject(words, table, before.turn());
    say!(words, "review-move-of", who = who, move = before.spell_move(words, played))
}

/// What the move on the board does, and what that cost.
fn text<G: OnScreen>(words: &Words, table: &Table<G>, review: &Review<G>) -> String {
    let (before, played) = review.shown();
    if let Some(better) = review.better() {
        return before.explain(words, better);
    }
    if review.showing() != Showing::Played {
        return say!(words, "review-thinking");
    }
    let deed = before.tell_deed(words, played, shows_trick(table));
    let is_clean = |all: &[Judged<G>]| !all.iter().any(Judged::is_mistake);
    let remark = match (review.judged(), review.verdict()) {
        (None, _) => say!(words, "review-thinking"),
        (_, Some(verdict)) => {
            let remark = words.verdict(verdict, &G::subject(words, table, before.turn()));
            if verdict != Verdict::LostFromTheStart && before.deed_sounds_good(played) {
                return format!("{remark} {}", say!(words, "review-ask-why"));
            }
            remark
        }
        (Some(all), None) if is_clean(all) && review.at() == 0 => say!(words, "review-clean"),
        _ => return deed,
    };
    format!("{deed} {remark}")
}

fn show_title<G: OnScreen>(ui: &Ui, mut rect: Rect, frame: Frame, review: &Review<G>) {
    let view = frame.view;
    let colors = view.colors;
    if review.showing() != Showing::Played {
        let back = button!(view.words, "review-back-to-moves").kind(Kind::Quiet).icon(Icon::Close);
        let place = Rect::from_center_size(
            rect.cut_right(rect.height()).center() - vec2(0.0, GAP / 4.0),
            Vec2::splat(SMALL_CONTROL.size(ui)),
        );
        if back.show(ui, view, place) {
            frame.send(Action::<G>::InReview(ReviewAction::ShowPlayed));
        }
    }
    let sign = match review.verdict() {
        _ if review.better().is_some() => Some(Value::Win),
        Some(Verdict::Loses { .. } | Verdict::MissesWin) => Some(Value::Loss),
        Some(Verdict::LostFromTheStart) | None => None,
    };
    rect.cut_left(0.75 * GAP);
    let color = sign.map_or(colors.ink, |sign| colors.value(sign));
    if let Some(sign) = sign {
        let place = rect.cut_left(2.5 * GAP).left_center() + vec2(SMALL_ICON, 0.0);
        Icon::Value(sign).paint(ui.painter(), place, SMALL_ICON, color);
    }
    let title = title(view.words, frame.session.table(), review);
    Text::describe(ui, "review title", rect, || title.clone());
    let mut painted = title;
    // A long name gives way, since the player's card is lit too.
    if Text::new(&painted, SMALL, color).bold().measure(ui, f32::INFINITY).x > rect.width() {
        let (before, played) = review.shown();
        painted =
            before.spell_move(view.words, review.better().map_or(played, |better| better.best));
    }
    Text::new(painted, BODY, color).bold().left().paint(ui, rect);
}

/// In a narrow panel the buttons share the room as their labels do, which keeps these at one size.
fn show_questions<G: OnScreen>(ui: &Ui, mut rect: Rect, frame: Frame, review: &Review<G>) {
    let view = frame.view;
    let offers = questions(view.words, review);
    let widths: Vec<f32> =
        offers.iter().map(|(button, _)| button.width(ui, rect.height())).collect();
    let wanted: f32 = widths.iter().sum();
    let room = (rect.width() - GAP) / wanted;
    let scale = if room < 1.0 { room.min(SMALL / BODY) } else { 1.0 };
    for ((button, request), width) in offers.into_iter().zip(widths) {
        if button.show(ui, view, rect.cut_left(width * scale)) {
            frame.send(request);
        }
        rect.cut_left(GAP);
    }
}

/// `Show why` and `Show a better move`. The one that is on show stays, pressed in.
fn questions<G: OnScreen>(words: &Words, review: &Review<G>) -> Vec<Offer<G>> {
    let offer = |button: Button, action, showing| {
        let button = button.kind(Kind::Toggle(review.showing() == showing));
        (button.enabled(review.can(action)), Action::InReview(action))
    };
    vec![
        offer(button!(words, "show-why").id(show_why_id()), ReviewAction::ShowWhy, Showing::Why),
        offer(
            button!(words, "show-better").id(show_better_id()),
            ReviewAction::ShowBetter,
            Showing::Better,
        ),
    ]
}

fn show_steps<G: OnScreen>(
    ui: &mut Ui,
    rect: Rect,
    frame: Frame,
    steps: &[Step<G>],
    current: usize,
    size: f32,
) {
    let view = frame.view;
    let who = subjects(view.words, frame.session.table::<G>());
    let told = |step| Told::of(step, G::tell_step(view.words, step, &who));
    let lines: Vec<Told> = steps.iter().map(told).collect();
    let list =
        StepList { lines: &lines, conclusion: G::conclude(view.words, steps), current, size };
    if let Some(at) = list.show(ui, view, rect) {
        frame.send(Action::<G>::InReview(ReviewAction::ShowStep(at)));
    }
}
