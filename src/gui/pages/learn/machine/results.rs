//! The two cards that measure a machine: its curve, and how many of its boxes are right.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::orders::Order;
use super::page::show;
use super::workshop::Shown;
use crate::gui::kit::theme::{
    BODY, GAP, HAIRLINE, HERO, PANEL_RADIUS, RADIUS, SMALL, SMALL_CONTROL, STRONG_OUTLINE,
};
use crate::gui::kit::{AnyAction, Button, Cut, Kind, Text, View, button};
use crate::gui::shell::Frame;
use crate::learn::machine::{Curve, CurvePoint, Results, Trainer};
use crate::text::{listed, say};

const AXIS_TEXT: f32 = SMALL - 1.0;
const PERCENT_WIDTH: f32 = 40.0;
const PERCENTS: [f64; 3] = [0.0, 50.0, 100.0];
/// The axis never covers fewer games.
const FEWEST_GAMES: u64 = 10;
const DASH: f32 = 4.5;
const END_RADIUS: f32 = 1.4 * STRONG_OUTLINE;
const SAMPLE_WIDTH: f32 = 16.0;

/// One line of the chart.
struct Series {
    label: String,
    color: Color32,
    is_dashed: bool,
    count: fn(Results) -> u64,
}

impl Series {
    fn paint_line(&self, ui: &Ui, points: &[Pos2]) {
        let stroke = Stroke::new(STRONG_OUTLINE, self.color);
        if self.is_dashed {
            ui.painter().extend(Shape::dashed_line(points, stroke, DASH, DASH / 2.0));
        } else {
            ui.painter().line(points.to_vec(), stroke);
        }
    }
}

/// `empty` is shown until there is a game to plot.
pub fn show_curve(ui: &Ui, view: &View, card: Rect, curve: &Curve, has_draws: bool, empty: String) {
    let (words, colors) = (view.words, view.colors);
    view.surface(ui, card, PANEL_RADIUS, colors.card);
    let mut inside = card.shrink2(vec2(RADIUS, (card.height() * 0.06).min(RADIUS)));
    let points = curve.points();
    let Some(&CurvePoint { game: games, recent }) = points.last() else {
        return Text::new(empty, BODY, colors.muted).show(ui, "curve", inside);
    };
    let share = |count| words.percent(recent.percent(count));
    let label = say!(words, "machine-wins-share", share = share(recent.wins));
    let mut all =
        vec![Series { label, color: colors.players[1], is_dashed: false, count: |it| it.wins }];
    if has_draws {
        let label = say!(words, "machine-draws-share", share = share(recent.draws));
        all.push(Series { label, color: colors.advice, is_dashed: true, count: |it| it.draws });
    }

    let count = curve.recent_games().min(games);
    let title = say!(words, "machine-curve", count = count, number = words.long_number(count));
    Text::describe(ui, "curve", card, || {
        let shares = listed(all.iter().map(|series| &series.label));
        say!(words, "machine-holds", name = &title, contents = shares)
    });
    let mut top = inside.cut_top(Text::line_height(SMALL));
    let title = Text::new(title, SMALL, colors.ink).semibold().left();
    if has_draws && inside.width() < 420.0 {
        title.paint(ui, top);
        top = inside.cut_top(Text::line_height(SMALL));
        paint_legend(ui, top, &all);
    } else {
        title.paint(ui, paint_legend(ui, top, &all));
    }
    inside.cut_top(0.75 * GAP);
    paint_chart(ui, view, inside, &points, &all);
}

/// At the right of `line`. Gives what is left of it.
fn paint_legend(ui: &Ui, mut line: Rect, all: &[Series]) -> Rect {
    for series in all.iter().rev() {
        let label = Text::new(&series.label, SMALL, series.color).semibold().right();
        label.paint(ui, line.cut_right(label.measure(ui, f32::INFINITY).x + GAP / 2.0));
        let sample = line.cut_right(SAMPLE_WIDTH);
        series.paint_line(ui, &[sample.left_center(), sample.right_center()]);
        line.cut_right(1.5 * GAP);
    }
    line
}

fn paint_chart(ui: &Ui, view: &View, mut rect: Rect, points: &[CurvePoint], all: &[Series]) {
    let (words, colors) = (view.words, view.colors);
    let left = rect.cut_left(PERCENT_WIDTH);
    let below = rect.cut_bottom(Text::line_height(AXIS_TEXT));
    let plot = rect.shrink2(vec2(0.0, END_RADIUS)).with_max_x(rect.right() - END_RADIUS);
    let games = points.last().map_or(0, |last| last.game).max(FEWEST_GAMES);
    let place = |game: u64, percent: f64| {
        plot.lerp_inside([game as f32 / games as f32, 1.0 - percent as f32 / 100.0])
    };
    let label = |text: String| Text::new(text, AXIS_TEXT, colors.muted);
    for percent in PERCENTS {
        let y = place(0, percent).y;
        ui.painter().hline(plot.x_range(), y, (HAIRLINE, colors.line));
        let center = pos2(left.center().x - GAP / 2.0, y);
        let beside = Rect::from_center_size(center, vec2(left.width(), AXIS_TEXT));
        label(words.percent(percent)).right().paint(ui, beside);
    }
    label(words.long_number(0)).left().paint(ui, below);
    label(words.games_played(games)).right().paint(ui, below);
    for series in all {
        let point = |it: &CurvePoint| place(it.game, it.recent.percent((series.count)(it.recent)));
        let line: Vec<Pos2> = points.iter().map(point).collect();
        series.paint_line(ui, &line);
        if let Some(&end) = line.last() {
            ui.painter().circle_filled(end, END_RADIUS, series.color);
        }
    }
}

/// There is none under `--no-coach`.
pub fn wrong_beads_button(frame: Frame, shows_wrong: bool) -> Option<(Button, AnyAction)> {
    let button = button!(frame.view.words, "machine-wrong").kind(Kind::Toggle(shows_wrong));
    frame.session.has_coach().then(|| (button, AnyAction::new(Order::ShowWrong(!shows_wrong))))
}

/// `buttons` go at the foot of the card, one over the other.
pub fn show_standing<G: Shown>(
    ui: &Ui,
    card: Rect,
    frame: Frame,
    trainer: &Trainer<G>,
    buttons: Vec<(Button, AnyAction)>,
) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    view.surface(ui, card, PANEL_RADIUS, colors.card);
    let mut inside = card.shrink(GAP);
    let mut foot = inside.cut_bottom(buttons.len() as f32 * (SMALL_CONTROL.size(ui) + GAP / 2.0));
    for (button, command) in buttons {
        foot.cut_top(GAP / 2.0);
        show(ui, foot.cut_top(SMALL_CONTROL.size(ui)), frame, button, command);
    }
    Text::describe(ui, "standing", inside, || words.machine_summary(trainer));
    let (right, what) = words.boxes_right::<G>(trainer.standing());
    let what = Text::new(what, SMALL, colors.muted);
    let line = Text::line_height(SMALL);
    let what_height = what.measure(ui, inside.width()).y.min(2.0 * line);
    let size = ((inside.height() - what_height - line) / 1.3).min(HERO).min(inside.width() / 5.5);
    let height = (1.3 * size + what_height + line + GAP).min(inside.height());
    let mut inside = Rect::from_center_size(inside.center(), vec2(inside.width(), height));
    Text::new(right, size, colors.players[1]).bold().paint(ui, inside.cut_top(1.3 * size));
    what.paint(ui, inside.cut_top(what_height));
    let record = words.machine_record(trainer.learner().curve().total());
    Text::new(record, SMALL, colors.ink).semibold().paint(ui, inside);
}
