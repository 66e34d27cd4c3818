//! The page of chapters: those of X-O on one line, and those of Nim on another.

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use super::{Command, pictures};
use crate::gui::kit::theme::{BODY, GAP, MARGIN, SMALL, SMALL_TEXT_LINE};
use crate::gui::kit::{Button, Cut, Text, column, meter};
use crate::gui::pages::learn::strips::{self as page, Strips};
use crate::gui::shell::Frame;
use crate::learn::progress::solved_in;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::text::say;

/// With the space around it.
const LARGEST_CARD: Vec2 = vec2(190.0, 250.0);
const METER_HEIGHT: f32 = 6.0;

pub fn card_id(chapter: Chapter) -> Id {
    Id::unique(("chapter", chapter))
}

pub fn show(ui: &Ui, rect: Rect, frame: Frame) {
    let view = frame.view;
    let page = Strips::new(ui, rect, false);
    let title = Text::new(say!(view.words, "chapters-title"), page.heading_size, view.colors.ink);
    page::show_heading(ui, page.header, title);
    let room = page.body.with_max_y(rect.bottom() - MARGIN).expand(GAP / 2.0);
    let (xo, nim): (Vec<_>, Vec<_>) = Chapter::ALL.into_iter().partition(|it| it.is_xo());
    let card = LARGEST_CARD.min(room.size() / vec2(xo.len() as f32, 2.0));
    for (chapters, shift) in [(xo, -0.5), (nim, 0.5)] {
        let center = room.center() + vec2(0.0, shift * card.y);
        let line = Rect::from_center_size(center, card * vec2(chapters.len() as f32, 1.0));
        for (at, &chapter) in chapters.iter().enumerate() {
            let margin = (card.x * 0.035).max(GAP / 2.0);
            show_card(ui, column(line, at, chapters.len()).shrink(margin), frame, chapter);
        }
    }
}

fn show_card(ui: &Ui, rect: Rect, frame: Frame, chapter: Chapter) {
    let view = frame.view;
    let (words, colors) = (view.words, view.colors);
    let learner = frame.session.settings.learner.as_ref();
    let solved = solved_in(frame.session.progress(), learner, chapter).len();
    let title = words.chapter(chapter);
    let spoken = say!(words, "learn-solved", solved = solved, all = IN_A_CHAPTER);
    if Button::tile(card_id(chapter), format!("{title}. {spoken}")).show(ui, view, rect) {
        frame.send(Command::Open(chapter));
    }
    let mut inside = rect.shrink2(vec2(GAP, rect.height() * 0.06));
    let foot = inside.cut_bottom(1.5 * GAP);
    let bar = Rect::from_center_size(foot.center(), vec2(foot.width() * 0.8, METER_HEIGHT));
    meter(ui, view, bar, solved as f32 / IN_A_CHAPTER as f32);
    let count = say!(words, "chapter-solved", solved = solved, all = IN_A_CHAPTER);
    Text::new(count, SMALL, colors.muted).paint(ui, inside.cut_bottom(SMALL_TEXT_LINE));
    let name = inside.cut_bottom(2.0 * Text::line_height(BODY) + GAP / 2.0);
    Text::new(title, BODY, colors.ink).bold().paint(ui, name);
    let square = Vec2::splat(inside.size().min_elem() * 0.88);
    pictures::paint(ui, view, Rect::from_center_size(inside.center(), square), chapter);
}
