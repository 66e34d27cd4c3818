//! The page of chapters: those of X-O, then those of Nim.

use eframe::egui::Id;

use super::PuzzlesAction;
use crate::gui::kit::theme::{Shape, Space};
use crate::gui::kit::{Block, plain_page, stack};
use crate::gui::pages::learn::card::PictureCard;
use crate::gui::pages::learn::pictures;
use crate::gui::shell::Frame;
use crate::learn::path::PathStep;
use crate::learn::progress::is_passed;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::text::{joined, say};

const TALLEST_CARD: f32 = 240.0;
/// For a card whose picture is beside its words.
const NARROWEST_CARD: f32 = 220.0;

pub fn card_id(chapter: Chapter) -> Id {
    Id::unique(("chapter", chapter))
}

pub fn show(frame: Frame) -> Block<'static> {
    let view = frame.view;
    let cards = if view.shape == Shape::Wide {
        stack![line(frame, true), line(frame, false)].gap(Space::Wide).centred()
    } else {
        let cards = Chapter::ALL.map(|chapter| card(frame, chapter));
        stack![Block::tiles(NARROWEST_CARD, cards)].scrolling("chapters")
    };
    let heading = view.heading(say!(view.words, "chapters-title"), view.colors.ink);
    plain_page(heading, cards, Block::nothing())
}

/// One game's chapters. The cards have one width in both lines, so the shorter has margins.
fn line(frame: Frame, is_xo: bool) -> Block<'static> {
    let chapters = Chapter::ALL.into_iter().filter(|chapter| chapter.is_xo() == is_xo);
    let mut cards: Vec<Block> = chapters.map(|chapter| card(frame, chapter).grow()).collect();
    if !is_xo {
        cards.insert(0, Block::empty().share(0.5));
        cards.push(Block::empty().share(0.5));
    }
    Block::row(cards).tallest(TALLEST_CARD).grow()
}

fn card(frame: Frame, chapter: Chapter) -> Block<'static> {
    let words = frame.view.words;
    let solved = frame.session.record().chapter(chapter).solved.count();
    let understood = is_passed(frame.session.record(), chapter);
    let understood = understood.then(|| say!(words, "chapter-understood"));
    let spoken = say!(words, "learn-solved", solved = solved, all = IN_A_CHAPTER);
    let card = PictureCard {
        id: card_id(chapter),
        title: words.chapter(chapter),
        spoken: joined([spoken].iter().chain(&understood), ". "),
        about: understood
            .unwrap_or_else(|| say!(words, "chapter-solved", solved = solved, all = IN_A_CHAPTER)),
        solved: f32::from(solved) / IN_A_CHAPTER as f32,
    };
    card.on(
        frame.view,
        move |ui, view, square| pictures::paint(ui, view, square, PathStep::Chapter(chapter)),
        PuzzlesAction::Open(chapter),
    )
}
