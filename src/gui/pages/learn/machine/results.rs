//! The two cards that measure a machine: its curve, and how it has done lately.

use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::action::ScreenAction;
use super::screen::MachineGame;
use crate::gui::kit::theme::{
    HAIRLINE, HERO, MARGIN, NAME_WIDTH, SMALL, STRONG_OUTLINE, Space, TITLE,
};
use crate::gui::kit::{Block, Kind, Text, View, button, row, stack};
use crate::gui::shell::Frame;
use crate::learn::machine::{Curve, CurvePoint, GameCounts, Trainer};
use crate::text::{listed, say};

const AXIS_TEXT: f32 = SMALL - 1.0;
const PERCENT_WIDTH: f32 = 38.0;
const PERCENTS: [f64; 3] = [0.0, 50.0, 100.0];
/// The axis never covers fewer games.
const FEWEST_GAMES: u64 = 10;
const DASH: f32 = 4.5;
const END_RADIUS: f32 = 1.4 * STRONG_OUTLINE;
const LOWEST_CURVE: f32 = 112.0;
const LOWEST_CHART: f32 = 54.0;
const BUTTON_BESIDE: f32 = NAME_WIDTH;

/// One line of the chart.
#[derive(Clone, Copy)]
struct ChartLine {
    color: Color32,
    is_dashed: bool,
    count: fn(GameCounts) -> u64,
}

impl ChartLine {
    fn paint_line(self, ui: &Ui, points: &[Pos2]) {
        let stroke = Stroke::new(STRONG_OUTLINE, self.color);
        if self.is_dashed {
            ui.painter().extend(Shape::dashed_line(points, stroke, DASH, DASH / 2.0));
        } else {
            ui.painter().line(points.to_vec(), stroke);
        }
    }

    fn legend(self, label: &str) -> Block<'static> {
        let sample = Block::painted(move |ui, _, rect| {
            self.paint_line(ui, &[rect.left_center(), rect.right_center()]);
        });
        let label = Text::new(label, SMALL, self.color).semibold().unspoken();
        row![sample.width(MARGIN), label].gap(Space::Tight)
    }
}

pub fn curve(view: &View, curve: &Curve, has_draws: bool) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let points = curve.points();
    let Some(&CurvePoint { game: games, recent }) = points.last() else {
        return stack![view.placeholder(say!(words, "machine-no-curve"))]
            .card()
            .lowest(LOWEST_CURVE);
    };
    let share = |count| words.percent(recent.percent(count));
    let mut all =
        vec![ChartLine { color: colors.players[1], is_dashed: false, count: |it| it.wins }];
    let mut labels = vec![say!(words, "machine-wins-share", share = share(recent.wins))];
    if has_draws {
        all.push(ChartLine { color: colors.advice, is_dashed: true, count: |it| it.draws });
        labels.push(say!(words, "machine-draws-share", share = share(recent.draws)));
    }

    let count = curve.recent_games().min(games);
    let title = say!(words, "machine-curve", count = count, number = words.long_number(count));
    let spoken = say!(words, "machine-holds", name = &title, contents = listed(&labels));
    let title = Text::new(title, SMALL, colors.ink).semibold().left().unspoken();
    let legend = Block::row(all.iter().zip(&labels).map(|(line, label)| line.legend(label)));
    let top = row![title.stretch(), legend].wrapping().gap(Space::Tight);
    let chart = Block::painted(move |ui, view, rect| paint_chart(ui, view, rect, &points, &all));
    let axis = |text| Text::new(text, AXIS_TEXT, colors.muted).unspoken();
    let below = row![
        Block::empty().width(PERCENT_WIDTH),
        axis(words.long_number(0)),
        Block::space(),
        axis(words.games_played(games.max(FEWEST_GAMES))),
    ];
    let plot =
        stack![chart.height(LOWEST_CHART).stretch(), below.gap(Space::None)].gap(Space::Tight);
    let card = stack![top, plot.stretch()].card();
    card.lowest(LOWEST_CURVE).spoken("curve", spoken)
}

fn paint_chart(ui: &Ui, view: &View, rect: Rect, points: &[CurvePoint], all: &[ChartLine]) {
    let plot = rect.shrink(END_RADIUS).with_min_x(rect.left() + PERCENT_WIDTH);
    let games = points.last().map_or(0, |last| last.game).max(FEWEST_GAMES);
    let place = |game: u64, percent: f64| {
        plot.lerp_inside([game as f32 / games as f32, 1.0 - percent as f32 / 100.0])
    };
    for percent in PERCENTS {
        let y = place(0, percent).y;
        ui.painter().hline(plot.x_range(), y, (HAIRLINE, view.colors.line));
        let corner = pos2(rect.left() - END_RADIUS, y - AXIS_TEXT / 2.0);
        let beside = Rect::from_min_size(corner, vec2(PERCENT_WIDTH, AXIS_TEXT));
        let label = Text::new(view.words.percent(percent), AXIS_TEXT, view.colors.muted);
        label.right().paint(ui, beside);
    }
    for line in all {
        let point = |it: &CurvePoint| place(it.game, it.recent.percent((line.count)(it.recent)));
        let places: Vec<Pos2> = points.iter().map(point).collect();
        line.paint_line(ui, &places);
        if let Some(&end) = places.last() {
            ui.painter().circle_filled(end, END_RADIUS, line.color);
        }
    }
}

/// There is none under `--no-coach`.
pub fn wrong_beads_button(frame: Frame, shows_wrong: bool) -> Option<Block<'static>> {
    let button = button!(frame.view.words, "machine-wrong").kind(Kind::Toggle(shows_wrong));
    frame.session.has_coach().then(|| button.on(ScreenAction::ShowWrong(!shows_wrong)))
}

/// How far the machine has got, on a card that has `button` at its foot.
pub fn tall_standing<G: MachineGame>(
    view: &View,
    trainer: &Trainer<G>,
    shows_measure: bool,
    button: Option<Block<'static>>,
) -> Block<'static> {
    stack![figures(view, trainer, shows_measure, HERO).stretch(), button].card()
}

/// As [`tall_standing`], with `button` beside the figures.
pub fn low_standing<G: MachineGame>(
    view: &View,
    trainer: &Trainer<G>,
    shows_measure: bool,
    button: Option<Block<'static>>,
) -> Block<'static> {
    row![
        figures(view, trainer, shows_measure, TITLE).grow(),
        button.map(|it| it.width(BUTTON_BESIDE))
    ]
    .card()
}

/// The solver's measure is asked for with the wrong beads.
fn figures<G: MachineGame>(
    view: &View,
    trainer: &Trainer<G>,
    shows_measure: bool,
    size: f32,
) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let form = words.machine_form(trainer).map(|[figure, what]| {
        let figure = Text::new(figure, size, colors.players[1]).bold().unspoken_lines(1);
        stack![figure, Text::new(what, SMALL, colors.muted).unspoken()].gap(Space::None)
    });
    let record = words.machine_record(trainer.learner().curve().total());
    let measure = shows_measure.then(|| words.machine_measure::<G>(trainer.standing()));
    let figures = stack![form, Text::new(record, SMALL, colors.ink).semibold().unspoken()];
    let figures = figures.gap(Space::None).spoken("standing", words.machine_summary(trainer));
    stack![figures, measure.map(|it| Text::new(it, SMALL, colors.advice))]
        .gap(Space::None)
        .centred()
}
