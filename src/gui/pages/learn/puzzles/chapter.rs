//! An open chapter: its puzzles on their way, and the page that is on show.

use eframe::egui::{Id, Rect, Ui, vec2};

use super::exercise::{self, Heading};
use super::numbers;
use crate::gui::kit::theme::{BAR_CONTROL, BODY, GAP, MARGIN};
use crate::gui::kit::{Cut, Text};
use crate::gui::pages::learn::strips as page;
use crate::gui::shell::{Frame, Page, Request, Shell};
use crate::learn::progress::solved_in;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER, Puzzle, PuzzleSet};
use crate::play::{Dice, Session, Task};
use crate::text::say;

const WIDEST: f32 = 980.0;
/// The page is at most this many times as high as it is wide, so that its words stay by the board.
const TALLEST: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Leaf {
    Idea,
    /// One of the chapter's own puzzles, from 1.
    Numbered(u8),
    /// Another puzzle each time.
    Extra,
}

pub struct OpenChapter {
    pub chapter: Chapter,
    page: Leaf,
    usual: Task<Option<PuzzleSet>>,
    /// The set that the extra puzzles are being taken from.
    extras: Option<Task<Option<PuzzleSet>>>,
    /// How many extra puzzles have been shown.
    extras_shown: usize,
    dice: Dice,
    /// `None` until the page's puzzle is made.
    pub exercise: Option<Box<dyn Page>>,
}

impl OpenChapter {
    pub fn new(chapter: Chapter, shell: &mut Shell) -> Self {
        let session = &*shell.session;
        let mut open = Self {
            chapter,
            page: Leaf::Idea,
            usual: Task::start(session.runner(), move |stop| PuzzleSet::of(chapter, None, stop)),
            extras: None,
            extras_shown: 0,
            dice: session.dice(),
            exercise: None,
        };
        let page = if session.has_coach() { Leaf::Idea } else { open.next_page(session) };
        shell.announce(shell.words.chapter(chapter));
        open.turn_to(page, shell);
        open
    }

    pub fn next_page(&self, session: &Session) -> Leaf {
        let solved = solved_in(session.progress(), session.settings.learner.as_ref(), self.chapter);
        let mut numbers = 1..=IN_A_CHAPTER as u8;
        let next = match self.page {
            Leaf::Idea => numbers.find(|number| !solved.contains(number)),
            Leaf::Numbered(current) => numbers.find(|&number| number > current),
            Leaf::Extra => None,
        };
        next.map_or(Leaf::Extra, Leaf::Numbered)
    }

    pub fn turn_to(&mut self, page: Leaf, shell: &mut Shell) {
        self.page = page;
        self.exercise = None;
        if page == Leaf::Extra && self.extras.is_none() {
            let (chapter, seed) = (self.chapter, Some(self.dice.roll()));
            let runner = shell.session.runner();
            self.extras = Some(Task::start(runner, move |stop| PuzzleSet::of(chapter, seed, stop)));
        }
        shell.send(Request::FocusHome);
        self.update(shell);
    }

    pub fn update(&mut self, shell: &mut Shell) {
        if self.exercise.is_none()
            && let Some(puzzle) = self.take_puzzle()
        {
            let (chapter, page, extra) = (self.chapter, self.page, self.extras_shown);
            let heading = Heading { chapter, page, extra, puzzle };
            self.exercise = Some(exercise::begin(heading, self.dice.roll(), shell));
            shell.send(Request::FocusHome);
        }
        if let Some(exercise) = &mut self.exercise {
            exercise.follow(crate::gui::shell::Moment::Tick, shell);
        }
    }

    /// The page's puzzle, once its set has come.
    fn take_puzzle(&mut self) -> Option<Puzzle> {
        let task = if self.page == Leaf::Extra { self.extras.as_mut()? } else { &mut self.usual };
        task.poll();
        let set = task.value()?.as_ref()?;
        match self.page {
            Leaf::Idea => Some(set.example),
            Leaf::Numbered(number) => set.puzzles.get(usize::from(number) - 1).copied(),
            Leaf::Extra => {
                let puzzle = set.puzzles.get(self.extras_shown % IN_A_CHAPTER).copied();
                self.extras_shown += 1;
                if self.extras_shown.is_multiple_of(IN_A_CHAPTER) {
                    self.extras = None;
                }
                puzzle
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, frame: Frame) {
        let view = frame.view;
        let page = page::Strips::new(ui, rect, false);
        let room = page.header.with_max_y(page.buttons.bottom());
        let width = room.width().min(WIDEST);
        let size = vec2(width, room.height().min(width * TALLEST));
        let mut body = Rect::from_center_size(room.center(), size);
        let title = Text::new(view.words.chapter(self.chapter), page.heading_size, view.colors.ink);
        page::show_heading(ui, body.cut_top(page.heading_height()), title);
        body.cut_top(GAP);
        numbers::show(ui, body.cut_top(BAR_CONTROL.size(ui)), frame, self.chapter, self.page);
        body.cut_top((body.height() * 0.025).clamp(GAP, MARGIN));
        match &mut self.exercise {
            Some(exercise) => exercise.show(ui, frame).show(ui, view, body),
            None => {
                let waiting = say!(view.words, "puzzle-preparing");
                Text::new(waiting, BODY, view.colors.muted).show(ui, "waiting", body);
            }
        }
    }

    pub fn home(&self) -> Id {
        numbers::id(self.page)
    }
}
