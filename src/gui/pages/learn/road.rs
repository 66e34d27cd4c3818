//! One road of the path, as it winds through its steps: each with its stars, and the player's token
//! where they stand.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Align, Color32, Id, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use crate::gui::kit::theme::{BADGE, GAP, PICTURE, SMALL, SMALL_PICTURE, STRONG_OUTLINE, Shape};
use crate::gui::kit::{Block, Button, Cut, Text, View, column, signs};
use crate::gui::parts::{pictures, player};
use crate::gui::shell::Frame;
use crate::learn::path::{PathStep, Road};
use crate::rules::Seat;
use crate::text::say;

/// The height that a step takes where the road runs down the screen.
const UPRIGHT_STEP: f32 = PICTURE + GAP;

struct RoadStep {
    step: PathStep,
    title: String,
    /// What a screen reader calls it.
    name: String,
    /// `None` for a step that has none to win, or none yet.
    stars: Option<u8>,
    is_passed: bool,
    is_current: bool,
}

/// Where a step is.
struct Place {
    button: Rect,
    center: Pos2,
    radius: f32,
    label: Rect,
}

/// The road runs across its place or, upright, down it. The token stands on `current`.
pub fn show(frame: Frame, road: Road, current: Option<PathStep>) -> Block<'static> {
    let offered =
        road.steps().into_iter().filter(|step| step.is_offered(frame.session.has_coach()));
    let road_steps: Vec<RoadStep> = (1..)
        .zip(offered)
        .map(|(number, step)| road_step(frame, road, number, step, current))
        .collect();
    let called = frame.session.player_of(frame.session.player()).map(|player| player.called());
    let height = road_steps.len() as f32 * UPRIGHT_STEP;
    let is_upright = frame.view.shape == Shape::Upright;
    let block = Block::painted(move |ui, view, rect| {
        let place = if is_upright { place_down } else { place_across };
        let places: Vec<Place> =
            (0..road_steps.len()).map(|at| place(rect, at, road_steps.len())).collect();
        // In three coats, so that the road runs over the buttons and under their pictures.
        for (road_step, place) in road_steps.iter().zip(&places) {
            press(ui, view, road_step, place);
        }
        for (road_step, ends) in road_steps.iter().zip(places.windows(2)) {
            paint_stretch(ui, view, ends, road_step.is_passed, is_upright);
        }
        for (road_step, place) in road_steps.iter().zip(&places) {
            paint_step(ui, view, road_step, place, called.as_deref());
        }
    });
    if is_upright { block.height(height).scrolling(("road", road, current)) } else { block }
}

fn road_step(
    frame: Frame,
    road: Road,
    number: u8,
    step: PathStep,
    current: Option<PathStep>,
) -> RoadStep {
    let (words, progress) = (frame.view.words, player::progress(frame.session));
    let (title, is_passed) = (words.path_step(step), progress.has_passed(step));
    let mut name =
        say!(words, "path-step", number = number, road = words.road(road), name = &title);
    if is_passed {
        name = say!(words, "path-step-passed", step = name);
    }
    let stars = match step {
        PathStep::Chapter(chapter) => {
            Some(progress.record.chapter(chapter).stars).filter(|&it| it > 0)
        }
        _ => None,
    };
    RoadStep { step, title, name, stars, is_passed, is_current: current == Some(step) }
}

/// High and low in turn, with the names on the outside, where the road never passes.
fn place_across(road: Rect, at: usize, count: usize) -> Place {
    let mut rest = column(road.shrink2(vec2(4.0 * GAP, 0.0)), at, count);
    let line = Text::line_height(SMALL) + GAP / 2.0;
    let radius = (0.36 * rest.width()).min((rest.height() - 2.0 * line) / 3.1).min(SMALL_PICTURE);
    let height = (2.0 * line + 4.4 * radius).min(rest.height());
    rest = Rect::from_center_size(rest.center(), vec2(rest.width(), height));
    let is_high = at.is_multiple_of(2);
    let [label, disc] = [line, 2.0 * radius + GAP / 2.0]
        .map(|height| if is_high { rest.cut_top(height) } else { rest.cut_bottom(height) });
    let wide = label.expand2(vec2(0.5 * label.width(), 0.0)).intersect(road);
    Place { button: label.union(disc), center: disc.center(), radius, label: wide }
}

/// Left and right in turn, each over its name.
fn place_down(road: Rect, at: usize, _: usize) -> Place {
    let top = road.top() + at as f32 * UPRIGHT_STEP;
    let row = road.with_min_y(top).with_max_y(top + UPRIGHT_STEP);
    let button = column(row, at % 2, 2);
    let mut disc = button.shrink(GAP / 2.0);
    let label = disc.cut_bottom(Text::line_height(SMALL));
    Place { button, center: disc.center(), radius: disc.height() / 2.0 - GAP / 2.0, label }
}

fn press(ui: &mut Ui, view: &View, road_step: &RoadStep, place: &Place) {
    let mut button = Button::tile(Id::unique(("path", road_step.step)), road_step.name.clone());
    if let Some(stars) = road_step.stars {
        button = button.described(say!(view.words, "stars", count = stars));
    }
    if button.show(ui, view, place.button) {
        view.send(road_step.step);
    }
    // A road that scrolls opens where the player is, and then stays where they leave it.
    let shown = Id::unique("step in view");
    if road_step.is_current
        && ui.data(|data| data.get_temp(shown)) != Some((road_step.step, view.shape))
    {
        ui.data_mut(|data| data.insert_temp(shown, (road_step.step, view.shape)));
        ui.scroll_to_rect(place.button, Some(Align::Center));
    }
}

/// The road is golden after a step that is passed.
fn paint_stretch(ui: &Ui, view: &View, ends: &[Place], is_travelled: bool, is_upright: bool) {
    let (from, to) = (ends[0].center, ends[1].center);
    let middle = from.lerp(to, 0.5).x;
    let bends = match is_upright {
        true => [pos2(to.x, from.y); 2],
        false => [pos2(middle, from.y), pos2(middle, to.y)],
    };
    let color = if is_travelled { view.colors.prize() } else { view.colors.well };
    let stroke = Stroke::new(0.55 * ends[0].radius, color);
    let points = [from, bends[0], bends[1], to];
    ui.painter().add(CubicBezierShape::from_points_stroke(
        points,
        false,
        Color32::TRANSPARENT,
        stroke,
    ));
}

fn paint_step(ui: &Ui, view: &View, road_step: &RoadStep, place: &Place, called: Option<&str>) {
    let (painter, colors, &Place { center, radius, .. }) = (ui.painter(), view.colors, place);
    let ring = match road_step {
        RoadStep { is_current: true, .. } => Stroke::new(1.5 * STRONG_OUTLINE, colors.advice),
        RoadStep { is_passed: true, .. } => Stroke::new(1.5 * STRONG_OUTLINE, colors.token),
        _ => Stroke::new(STRONG_OUTLINE, colors.line),
    };
    painter.circle(center, radius - ring.width, colors.card, ring);
    let share = if matches!(road_step.step, PathStep::Challenge(_)) { 1.5 } else { 1.2 };
    pictures::paint(
        ui,
        view,
        Rect::from_center_size(center, Vec2::splat(share * radius)),
        road_step.step,
    );
    let title = Text::new(
        &road_step.title,
        SMALL,
        if road_step.is_current { colors.advice } else { colors.ink },
    );
    if road_step.is_current { title.bold() } else { title }.paint(ui, place.label);

    let corner = center + vec2(0.9, -0.55) * radius;
    if let Some(stars) = road_step.stars {
        paint_stars(ui, view, corner + vec2(GAP, 0.0), stars);
    } else if road_step.is_passed {
        signs::tick(painter, colors, corner, BADGE - 2.0);
    }
    if road_step.is_current {
        let (token, size) = (center + vec2(-1.05, -0.45) * radius, (0.52 * radius).max(BADGE));
        painter.circle_filled(token, size + STRONG_OUTLINE, colors.card);
        player::paint_disc(ui, view, token, size, called, colors.player(Seat::First));
    }
}

fn paint_stars(ui: &Ui, view: &View, center: Pos2, stars: u8) {
    let mut pill = Rect::from_center_size(center, vec2(3.4, 1.7) * BADGE);
    ui.painter().rect_filled(pill, BADGE, view.colors.ink);
    signs::star(
        ui.painter(),
        pill.cut_left(pill.height()).center(),
        0.6 * BADGE,
        view.colors.token,
    );
    Text::new(stars.to_string(), SMALL, view.colors.card).bold().left().paint(ui, pill);
}
