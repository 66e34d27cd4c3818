//! The panel beside a puzzle's board: its title, its words or its steps, and what to do next.

use eframe::egui::{Color32, Id, Rect, Ui, Vec2, vec2};

use super::solving::{PuzzleBoard, PuzzleSetting, Solving, SolvingAction};
use super::wording::{self, Paragraph, Tone};
use super::{PuzzlesAction, Section};
use crate::gui::boards::faces::{Mood, Portrait};
use crate::gui::boards::nim::last_piece;
use crate::gui::kit::pointer::Repeats;
use crate::gui::kit::theme::{
    BASE_WINDOW, BODY, HEADING, LARGE, PICTURE, SMALL, SMALL_PICTURE, Shape, Space, TITLE,
};
use crate::gui::kit::{Block, Icon, Text, View, button, row, signs, stack};
use crate::gui::parts::{player, stars, steps};
use crate::gui::shell::Frame;
use crate::learn::puzzles::{Hint, Punishment, Puzzle, Stage};
use crate::strategy::Level;

pub fn next_id() -> Id {
    Id::unique("next puzzle")
}

pub fn try_again_id() -> Id {
    Id::unique("try the puzzle again")
}

pub fn show<G: PuzzleBoard>(ui: &Ui, frame: Frame, solving: &Solving<G>) -> Block<'static> {
    let view = frame.view;
    let is_roomy = view.shape == Shape::Wide && ui.content_rect().height() >= BASE_WINDOW.y;
    let body = match wording::punishment(view.words, &solving.attempt) {
        Some((lines, conclusion)) => {
            let current = match *solving.attempt.stage() {
                Stage::Punished(Punishment::Loss { shown, .. }) => shown,
                _ => 0,
            };
            steps::list(view, lines, conclusion, None, current, SolvingAction::ShowStep)
        }
        None => paragraphs(frame, solving, is_roomy),
    };
    let PuzzleSetting { chapter, section, is_projected, .. } = solving.setting;
    let shows_stars = !is_projected && (is_roomy || section == Section::Extra);
    let stars = shows_stars.then(|| stars::of_chapter(view, frame.session.record(), chapter));
    let (title, buttons) = (title(frame, solving, is_roomy), buttons(frame, solving));
    let has_owl = is_roomy && !solving.is_example();
    let owl = has_owl.then(|| owl(frame, solving).height(PICTURE + SMALL_PICTURE).elastic());
    stack![stars, owl, title, body.grow(), buttons].card()
}

fn color(view: &View, tone: Tone) -> Color32 {
    let colors = view.colors;
    match tone {
        Tone::Task | Tone::Plain | Tone::Rule(_) => colors.ink,
        Tone::Aside => colors.muted,
        Tone::Advice => colors.advice,
        Tone::Right => colors.players[1],
        Tone::Wrong => colors.caution,
    }
}

fn title<G: PuzzleBoard>(frame: Frame, solving: &Solving<G>, is_roomy: bool) -> Block<'static> {
    let view = frame.view;
    let (tone, title) = wording::title(view.words, solving);
    let color = color(view, tone);
    let size = if is_roomy { TITLE } else { LARGE };
    let side = if view.shape == Shape::Upright { HEADING } else { view.control() };
    let chapter = view.aside(view.words.chapter(solving.setting.chapter));
    row![
        sign(solving, tone).map(|sign| sign.width(side).rigid()),
        Text::new(title, size, color).bold().left().lines(1).grow(),
        (view.shape != Shape::Wide && tone == Tone::Task).then(|| chapter.lines(1)),
        (!is_roomy && tone != Tone::Task).then(|| owl(frame, solving).width(side).rigid()),
    ]
    .height(side)
}

/// A tick for a right answer and a warning for a wrong one. Until then, the child's own mark.
fn sign<G: PuzzleBoard>(solving: &Solving<G>, tone: Tone) -> Option<Block<'static>> {
    let side = solving.attempt.start().turn();
    let has_marks = matches!(solving.setting.puzzle, Puzzle::Xo(_));
    let sign = Block::painted(move |ui, view, rect| {
        let (painter, colors, center) = (ui.painter(), view.colors, rect.center());
        let radius = rect.size().min_elem() / 2.0;
        match tone {
            Tone::Right => signs::tick(painter, colors, center, 0.85 * radius),
            Tone::Wrong => Icon::Mistake.paint(painter, center, 0.8 * radius, colors.caution),
            _ => {
                painter.circle_filled(center, radius, colors.tint(colors.player(side)));
                Icon::Mark(side).paint(painter, center, 0.55 * radius, colors.player(side));
            }
        }
    });
    (has_marks || tone != Tone::Task).then_some(sign)
}

/// The opponent of every puzzle. He is crowned when he wins, and small beside the child when she does.
fn owl<G: PuzzleBoard>(frame: Frame, solving: &Solving<G>) -> Block<'static> {
    let name = frame.session.player_of(frame.session.player()).map(|player| player.called());
    let side = solving.attempt.start().turn();
    let mood = match solving.attempt.stage() {
        Stage::Choosing | Stage::Judging => Mood::Waits,
        Stage::Replying => Mood::Thinks,
        Stage::Solved => Mood::Sulks,
        Stage::Punished(_) | Stage::Lost => Mood::Cheers,
    };
    Block::painted(move |ui, view, rect| {
        let (center, radius) = (rect.center(), rect.size().min_elem() / 2.0);
        let mut face = Rect::from_center_size(center, Vec2::splat(1.8 * radius));
        if mood == Mood::Sulks {
            let (middle, color) = (center + vec2(0.0, 0.25 * radius), view.colors.player(side));
            player::paint_disc(ui, view, middle, 0.7 * radius, name.as_deref(), color);
            signs::crown(
                ui.painter(),
                view.colors,
                center - vec2(0.0, 0.35 * radius),
                0.9 * radius,
            );
            face = Rect::from_center_size(center + vec2(1.4, 0.4) * radius, Vec2::splat(radius));
        }
        if rect.contains_rect(face) {
            Portrait::of(Level::Perfect, mood).paint_alive(ui, view, face);
        }
        if mood == Mood::Cheers {
            signs::crown(ui.painter(), view.colors, center - vec2(0.0, 0.5 * radius), 0.7 * radius);
        }
    })
}

fn paragraphs<G: PuzzleBoard>(
    frame: Frame,
    solving: &Solving<G>,
    is_roomy: bool,
) -> Block<'static> {
    let view = frame.view;
    let mut all = wording::paragraphs(view.words, frame.session, solving);
    // Where they must scroll, a hint or a refusal comes first, so that it is seen.
    if !is_roomy && !solving.is_example() {
        all.sort_by_key(|(tone, _)| !matches!(tone, Tone::Advice | Tone::Wrong));
    }
    let (size, aside_size) = if is_roomy { (LARGE, BODY) } else { (BODY - 1.0, SMALL) };
    let paragraph = |(tone, words): &Paragraph| {
        let text = |size| Text::new(words, size, color(view, *tone)).left();
        match *tone {
            Tone::Aside => text(aside_size).into(),
            Tone::Plain => text(size).into(),
            Tone::Rule(rule) => row![last_piece::block(rule), Block::from(text(size)).grow()],
            _ => text(size).semibold().into(),
        }
    };
    // New words are read from their top.
    let name = ("puzzle", all.first().map(|(_, words)| words));
    let gap = if is_roomy { Space::Wide } else { Space::Usual };
    Block::stack(all.iter().map(paragraph)).gap(gap).scrolling(name)
}

fn buttons<G: PuzzleBoard>(frame: Frame, solving: &Solving<G>) -> Block<'static> {
    let (words, attempt) = (frame.view.words, &solving.attempt);
    let next = button!(words, "puzzle-next").id(next_id());
    match attempt.stage() {
        stage if solving.is_example() && !matches!(stage, Stage::Punished(_)) => {
            let start = match solving.setting.leads_back {
                true => button!(words, "path-continue"),
                false => button!(words, "puzzle-start"),
            };
            start.id(next_id()).primary().on(PuzzlesAction::Next)
        }
        Stage::Solved => next.primary().on(PuzzlesAction::Next),
        Stage::Punished(_) | Stage::Lost => {
            let again = button!(words, "try-again").id(try_again_id()).primary();
            again.on(SolvingAction::TryAgain)
        }
        Stage::Choosing | Stage::Judging | Stage::Replying => {
            let hint = match attempt.hint_asked() {
                _ if !frame.session.has_coach() => None,
                None => Some(button!(words, "hint")),
                Some(Hint::WhereToLook) => Some(button!(words, "puzzle-show-move")),
                Some(Hint::TheMove) => None,
            };
            // A double click must not give the move away.
            let hint = hint.map(|it| it.id(Id::unique("puzzle hint")).repeats(Repeats::Ignored));
            // Nobody should leave a win half played out in the belief that the puzzle is solved.
            let skip = next.enabled(attempt.history().is_empty());
            let hint = hint.map_or_else(Block::empty, |it| it.on(SolvingAction::AskForHint));
            row![hint.grow(), skip.on(SolvingAction::Skip).grow()]
        }
    }
}
