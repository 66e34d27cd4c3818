//! Learn's first page: a card for each activity.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::card::PictureCard;
use super::{Activity, LearnAction, machine, pictures};
use crate::gui::boards::nim::{Look, Piece};
use crate::gui::kit::theme::{Shape, Space};
use crate::gui::kit::{Block, View, plain_page, stack};
use crate::gui::shell::{Frame, Outline, Page};
use crate::learn::progress::{ALL_PUZZLES, solved_in_all};
use crate::play::Session;
use crate::rules::Seat;
use crate::text::say;

const TALLEST_CARD: f32 = 360.0;
const STICKS_PICTURED: u8 = 8;

#[derive(Default)]
pub struct FrontPage {
    /// The activity that was last left, whose card has the focus.
    pub came_from: Option<Activity>,
}

fn card_id(activity: Activity) -> Id {
    Id::unique(("activity", activity))
}

impl Page for FrontPage {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let cards = [Activity::Puzzles, Activity::Trick, Activity::Machine]
            .map(|activity| card(frame, activity));
        let cards = if view.shape == Shape::Upright {
            Block::stack(cards).gap(Space::Wide).centred().scrolling("activities")
        } else {
            let cards = Block::row(cards.map(Block::grow)).gap(Space::Wide);
            stack![cards.tallest(TALLEST_CARD).grow()].centred()
        };
        plain_page(
            view.heading(say!(words, "learn-title"), view.colors.ink),
            cards,
            Block::nothing(),
        )
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        // With a control focused at launch, Orca would not name the window.
        outline.home =
            outline.keyboard.then(|| card_id(self.came_from.unwrap_or(Activity::Puzzles)));
    }
}

fn card(frame: Frame, activity: Activity) -> Block<'static> {
    let words = frame.view.words;
    let solved = solved_in_all(frame.session.progress(), frame.session.player());
    let (title, about, paint): (_, _, fn(&Ui, &View, Rect)) = match activity {
        Activity::Trick => {
            (say!(words, "learn-trick"), say!(words, "learn-trick-about"), paint_row)
        }
        Activity::Machine => (
            say!(words, "learn-machine"),
            say!(words, "learn-machine-about"),
            machine::paint_picture,
        ),
        Activity::Puzzles | Activity::Front => {
            let about = say!(words, "learn-solved", solved = solved, all = ALL_PUZZLES);
            (say!(words, "learn-puzzles"), about, paint_grid)
        }
    };
    let card = PictureCard {
        id: card_id(activity),
        title,
        spoken: about.clone(),
        about,
        solved: (activity == Activity::Puzzles).then(|| solved as f32 / ALL_PUZZLES as f32),
        is_large: true,
    };
    card.on(frame.view, paint, LearnAction::Go(activity))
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
