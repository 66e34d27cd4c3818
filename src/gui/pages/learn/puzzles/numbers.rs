//! The strip above a puzzle: the idea, the 12 numbers with their ticks, and one for new puzzles.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::Command;
use super::chapter::Leaf;
use crate::gui::kit::{Button, Cut, Icon, column, segment_track};
use crate::gui::shell::Frame;
use crate::learn::progress::solved_in;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::text::say;

/// The share of the strip's width that the idea has.
const IDEA_SHARE: f32 = 0.13;
/// The radius of a tick's disc, in heights of the strip.
const TICK: f32 = 0.18;

pub fn id(page: Leaf) -> Id {
    Id::unique(("puzzle", page))
}

pub fn show(ui: &Ui, mut rect: Rect, frame: Frame, chapter: Chapter, current: Leaf) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    let session = frame.session;
    let solved = solved_in(session.progress(), session.settings.learner.as_ref(), chapter);
    let offer = |page, button: Button, place| {
        if button.id(id(page)).segment(page == current).show(ui, view, place) {
            frame.send(Command::Turn(page));
        }
    };
    segment_track(ui, view, rect);
    if session.has_coach() {
        let idea = Button::new((), say!(words, "puzzle-idea"));
        offer(Leaf::Idea, idea, rect.cut_left(rect.width() * IDEA_SHARE));
    }
    for number in 1..=IN_A_CHAPTER as u8 {
        let place = column(rect, usize::from(number) - 1, IN_A_CHAPTER + 1);
        let is_solved = solved.contains(&number);
        let name = if is_solved {
            say!(words, "puzzle-number-solved", number = number)
        } else {
            say!(words, "puzzle-number", number = number)
        };
        offer(Leaf::Numbered(number), Button::new((), number.to_string()).named(name), place);
        if is_solved {
            let radius = place.height() * TICK;
            let center = place.center_top() + vec2(place.height() * 0.34, radius * 0.6);
            ui.painter().circle_filled(center, radius, colors.players[1]);
            Icon::Check.paint(ui.painter(), center, radius * 0.7, colors.card);
        }
    }
    let extra = Button::new((), say!(words, "puzzle-new")).icon(Icon::Plus);
    offer(Leaf::Extra, extra, column(rect, IN_A_CHAPTER, IN_A_CHAPTER + 1));
}
