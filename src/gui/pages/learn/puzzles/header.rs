//! Above a puzzle: the chapter's name, then its idea, its 12 numbers with their stars and ticks, and a button
//! for new puzzles.

use eframe::egui::{Id, Pos2, Rect, Ui, vec2};

use super::{PuzzlesAction, Section};
use crate::gui::kit::theme::Shape;
use crate::gui::kit::{Block, Button, Icon, View, button, form, signs, stack};
use crate::gui::shell::Frame;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::store::PuzzleResult;
use crate::text::say;

/// The width of the idea's button, in buttons of a number.
const IDEA_SHARE: f32 = 2.0;
/// The radius of a tick's disc, in heights of its button.
const TICK: f32 = 0.16;

pub fn section_id(section: Section) -> Id {
    Id::unique(("puzzle", section))
}

/// Only a wide window has room for the chapter's name here. In others the panel has it.
pub fn show(
    frame: Frame,
    chapter: Chapter,
    current: Section,
    is_projected: bool,
) -> Block<'static> {
    let view = frame.view;
    let name = view.words.chapter(chapter);
    stack![
        (view.shape == Shape::Wide).then(|| view.heading(name, view.colors.ink)),
        sections(frame, chapter, current, is_projected),
    ]
}

fn sections(
    frame: Frame,
    chapter: Chapter,
    current: Section,
    is_projected: bool,
) -> Block<'static> {
    let (words, session) = (frame.view.words, frame.session);
    let segment = |section, button: Button| {
        let button = button.id(section_id(section)).segment(section == current);
        let block = button.on(PuzzlesAction::Turn(section)).grow();
        if section == current { block.kept_in_view("puzzles", (chapter, section)) } else { block }
    };
    let mut segments = Vec::new();
    let mut least_width = 0.0;
    if session.has_coach() {
        segments.push(segment(Section::Idea, button!(words, "puzzle-idea")).share(IDEA_SHARE));
        least_width += IDEA_SHARE * frame.view.control();
    }
    for number in 1..=IN_A_CHAPTER as u8 {
        let button = Button::new((), number.to_string());
        let named = |name| segment(Section::Numbered(number), button.named(name));
        let result = session.record().chapter(chapter).result(number);
        segments.push(match result.filter(|_| !is_projected) {
            Some(PuzzleResult::First) => {
                named(say!(words, "puzzle-number-first", number = number)).under(paint_star)
            }
            Some(PuzzleResult::Failed) | None => {
                named(say!(words, "puzzle-number", number = number))
            }
            Some(_) => {
                named(say!(words, "puzzle-number-solved", number = number)).under(paint_tick)
            }
        });
    }
    segments.push(segment(Section::Extra, button!(words, "puzzle-new").icon(Icon::Plus)));
    least_width += (IN_A_CHAPTER + 1) as f32 * frame.view.control();
    form::track(Block::row(segments)).sideways("puzzles", least_width)
}

/// In the top right corner of a number's button.
fn corner(button: Rect) -> (Pos2, f32) {
    let radius = button.height() * TICK;
    (button.center_top() + vec2(2.0 * radius, radius), radius)
}

fn paint_star(ui: &mut Ui, view: &View, button: Rect) {
    let (center, radius) = corner(button);
    signs::filling_star(ui.painter(), view.colors, center, 1.4 * radius, 1.0);
}

fn paint_tick(ui: &mut Ui, view: &View, button: Rect) {
    let (center, radius) = corner(button);
    signs::tick(ui.painter(), view.colors, center, radius);
}
