//! Learn's first page: `Continue`, the two roads of the path, and the activities on their own.

use eframe::egui::{Id, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{Activity, LearnAction, next_step, pictures};
use crate::gui::kit::theme::{BODY, CARD_RADIUS, SMALL, STRONG_OUTLINE, Shape, Space};
use crate::gui::kit::{Block, Button, Icon, Text, View, button, plain_page, row, stack};
use crate::gui::pages::player;
use crate::gui::shell::{Frame, Outline, Page};
use crate::learn::path::{NIM_ROAD, PathStep, XO_ROAD};
use crate::play::Session;
use crate::text::say;

const LOWEST_PICTURE: f32 = 36.0;
const TALLEST_ROAD: f32 = 200.0;
/// Upright, a road takes lines of this many steps.
const STEPS_ON_A_LINE: usize = 4;
const UPRIGHT_STEP: f32 = 82.0;
const WIDEST_ACTIVITIES: f32 = 520.0;
const ROAD_NAME_WIDTH: f32 = 32.0;
const TICK: f32 = 10.0;

#[derive(Default)]
pub struct FrontPage {
    /// The step that was last opened, from which `Continue` goes on.
    pub last_step: Option<PathStep>,
}

impl Page for FrontPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let words = frame.view.words;
        let next = player::walker(frame.session).next(self.last_step);
        let roads = stack![
            road(frame, say!(words, "tab-xo"), XO_ROAD, next),
            road(frame, say!(words, "tab-nim"), NIM_ROAD, next),
        ];
        let activities = [
            (button!(words, "learn-puzzles"), Activity::Puzzles),
            (button!(words, "learn-trick"), Activity::Trick),
            (button!(words, "learn-machine"), Activity::Machine),
        ];
        let activities = activities
            .map(|(button, activity)| button.wrapping().on(LearnAction::Go(activity)).grow());
        plain_page(
            next_step::card(frame, next),
            roads.centred().scrolling("roads"),
            Block::row(activities).widest(WIDEST_ACTIVITIES),
        )
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        // With a control focused at launch, Orca would not name the window.
        outline.home = outline.keyboard.then(next_step::id);
    }
}

fn road(
    frame: Frame,
    name: String,
    steps: [PathStep; 8],
    next: Option<PathStep>,
) -> Block<'static> {
    let view = frame.view;
    let offered = steps.into_iter().filter(|step| step.is_offered(frame.session.has_coach()));
    let tile = |(number, step)| tile(frame, &name, number, step, next == Some(step)).grow();
    let mut tiles: Vec<Block> = (1..).zip(offered).map(tile).collect();
    tiles.resize_with(steps.len(), Block::space);
    let line = |tiles: Vec<Block<'static>>| Block::row(tiles).gap(Space::None);
    let title = Text::new(&name, BODY, view.colors.ink).bold().left();
    let road = match view.shape {
        Shape::Wide => stack![title, line(tiles).stretch()],
        Shape::Low => row![title.unspoken().width(ROAD_NAME_WIDTH).rigid(), line(tiles).grow()],
        Shape::Upright => {
            let second = line(tiles.split_off(STEPS_ON_A_LINE)).height(UPRIGHT_STEP);
            return stack![title, line(tiles).height(UPRIGHT_STEP), second].gap(Space::None).card();
        }
    };
    road.gap(Space::Tight).card().padded(Space::Usual).tallest(TALLEST_ROAD).stretch()
}

fn tile(frame: Frame, road: &str, number: u8, step: PathStep, is_next: bool) -> Block<'static> {
    let (words, colors) = (frame.view.words, frame.view.colors);
    let is_passed = player::walker(frame.session).has_passed(step);
    let title = words.path_step(step);
    let mut name = say!(words, "path-step", number = number, road = road, name = &title);
    if is_passed {
        name = say!(words, "path-step-passed", step = name);
    }
    let picture = Block::painted(move |ui, view, rect| {
        let side = rect.height().min(rect.width() * 0.66);
        let square = Rect::from_center_size(rect.center(), Vec2::splat(side));
        pictures::paint(ui, view, square, step);
        if is_passed {
            paint_tick(ui, view, square);
        }
    });
    let title = Text::new(title, SMALL - 1.0, if is_next { colors.advice } else { colors.ink });
    let title = if is_next { title.semibold() } else { title };
    let content = stack![picture.height(LOWEST_PICTURE).stretch(), title.unspoken_lines(2)];
    let content = content.gap(Space::Tight).padded(Space::Tight);
    let button = Button::tile(Id::unique(("path", step)), name);
    let tile = button.around(content, move |view| view.send(step));
    tile.under(move |ui, view, rect| {
        if is_next {
            let outline = (STRONG_OUTLINE, view.colors.advice);
            ui.painter().rect_stroke(rect, CARD_RADIUS, outline, StrokeKind::Inside);
        }
    })
}

fn paint_tick(ui: &Ui, view: &View, picture: Rect) {
    let center = picture.right_bottom() - vec2(0.0, TICK / 2.0);
    ui.painter().circle(center, TICK, view.colors.players[1], (STRONG_OUTLINE, view.colors.card));
    Icon::Check.paint(ui.painter(), center, 0.65 * TICK, view.colors.card);
}
