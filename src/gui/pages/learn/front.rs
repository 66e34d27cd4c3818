//! Learn's first page: a card for each activity.

use eframe::egui::{Align, Id, Rect, Ui, Vec2, vec2};

use super::puzzles::pictures;
use super::{Command, Place, machine};
use crate::gui::boards::nim::{Look, Piece};
use crate::gui::kit::Block;
use crate::gui::kit::theme::{BODY, GAP, MARGIN, SMALL_TEXT_LINE, TITLE};
use crate::gui::kit::{Button, Cut, Text, View, button, column, meter, row};
use crate::gui::pages::learn::strips::{self as page, Strips};
use crate::gui::shell::Frame;
use crate::gui::shell::menu;
use crate::gui::shell::{Outline, Page};
use crate::learn::progress::{ALL_PUZZLES, solved_in_all};
use crate::play::Session;
use crate::rules::Seat;
use crate::text::say;

const PLACES: [Place; 3] = [Place::Puzzles, Place::Trick, Place::Machine];
const LARGEST_CARD: Vec2 = vec2(290.0, 380.0);
const METER_HEIGHT: f32 = 8.0;
const STICKS_PICTURED: u8 = 8;

#[derive(Default)]
pub struct FrontPage {
    /// The activity that was last left, whose card has the focus.
    pub came_from: Option<Place>,
}

fn card_id(place: Place) -> Id {
    Id::unique(("activity", place))
}

impl Page for FrontPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        Block::painted(move |ui, _, rect| self.show_in(ui, rect, frame))
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        // A worksheet has the answers on its second page.
        if session.has_coach() {
            let worksheet = button!(outline.words, "worksheet-open");
            outline.menu.push(menu::item(worksheet, Command::AskWhichWorksheet));
        }
        // With a control focused at launch, Orca would not name the window.
        outline.home = outline.keyboard.then(|| card_id(self.came_from.unwrap_or(Place::Puzzles)));
    }
}

impl FrontPage {
    fn show_in(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let view = frame.view;
        let page = Strips::new(ui, rect, false);
        let title = Text::new(say!(view.words, "learn-title"), page.heading_size, view.colors.ink);
        page::show_heading(ui, page.header, title);
        let room = page.tall_body().expand2(vec2(GAP, 0.0));
        let size = (LARGEST_CARD * vec2(PLACES.len() as f32, 1.0)).min(room.size());
        let cards = Rect::from_center_size(room.center(), size);
        for (at, place) in PLACES.into_iter().enumerate() {
            show_card(ui, column(cards, at, PLACES.len()).shrink2(vec2(GAP, 0.0)), frame, place);
        }
        let class = button!(view.words, "learn-class").id(card_id(Place::Class));
        for place in row(ui, view, page.buttons, Align::Center, vec![(class, Place::Class)]) {
            frame.send(Command::Go(place));
        }
    }
}

fn show_card(ui: &Ui, rect: Rect, frame: Frame, place: Place) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    let solved = solved_in_all(frame.session.progress(), frame.session.settings.learner.as_ref());
    let (title, about, paint_picture): (_, _, fn(&Ui, &View, Rect)) = match place {
        Place::Trick => (say!(words, "learn-trick"), say!(words, "learn-trick-about"), paint_row),
        Place::Machine => (
            say!(words, "learn-machine"),
            say!(words, "learn-machine-about"),
            machine::paint_picture,
        ),
        _ => {
            let about = say!(words, "learn-solved", solved = solved, all = ALL_PUZZLES);
            (say!(words, "learn-puzzles"), about, paint_grid)
        }
    };
    if Button::tile(card_id(place), format!("{title}. {about}")).show(ui, view, rect) {
        frame.send(Command::Go(place));
    }
    let mut inside = rect.shrink(MARGIN);
    let foot = inside.cut_bottom(3.0 * GAP);
    if place == Place::Puzzles {
        let bar = Rect::from_center_size(foot.center(), vec2(foot.width() * 0.8, METER_HEIGHT));
        meter(ui, view, bar, solved as f32 / ALL_PUZZLES as f32);
    }
    Text::new(about, BODY, colors.muted).paint(ui, inside.cut_bottom(SMALL_TEXT_LINE));
    Text::new(title, TITLE, colors.ink).bold().paint(ui, inside.cut_bottom(1.6 * TITLE));
    let side = inside.size().min_elem() * 0.8;
    paint_picture(ui, view, Rect::from_center_size(inside.center(), Vec2::splat(side)));
}

fn paint_grid(ui: &Ui, view: &View, rect: Rect) {
    pictures::paint_grid(ui, view, rect, "X--/-O-/-?X");
}

fn paint_row(ui: &Ui, view: &View, rect: Rect) {
    let pitch = vec2(rect.width() * 1.2 / f32::from(STICKS_PICTURED), rect.height());
    for at in 0..STICKS_PICTURED {
        let from_middle = f32::from(at) + 0.5 - f32::from(STICKS_PICTURED) / 2.0;
        let place = Rect::from_center_size(rect.center() + vec2(from_middle * pitch.x, 0.0), pitch);
        let look = if at + 2 < STICKS_PICTURED { Look::Plain } else { Look::Chosen(Seat::First) };
        Piece::Stick.paint(ui.painter(), view.colors, place, look);
    }
}
