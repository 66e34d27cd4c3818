//! An open chapter: its puzzles on their way, and the leaf that is on show.

use eframe::egui::{Id, Ui};

use super::solving::Posed;
use super::{Leaf, exercise, header};
use crate::gui::kit::{Block, plain_page};
use crate::gui::shell::{Frame, Page, Request, Shell};
use crate::learn::progress::{Run, first_unsolved, is_understood};
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER, Puzzle, PuzzleSet};
use crate::play::{Dice, Session, Task};
use crate::rules::nim::LastStone;
use crate::text::say;

pub struct OpenChapter {
    pub chapter: Chapter,
    pub run: Run,
    /// It is shown to a class, and nothing is recorded.
    pub is_projected: bool,
    leaf: Leaf,
    /// How the chapter stood when it was opened. Its end comes when one of these has changed.
    was_all_solved: bool,
    was_understood: bool,
    usual: Task<Option<PuzzleSet>>,
    /// The set that the extra puzzles are being taken from.
    extras: Option<Task<Option<PuzzleSet>>>,
    /// How many extra puzzles have been shown.
    extras_shown: usize,
    dice: Dice,
    /// The ending of the last puzzle of Nim that was shown.
    ending: Option<LastStone>,
    /// `None` until the leaf's puzzle is made.
    pub exercise: Option<Box<dyn Page>>,
}

impl OpenChapter {
    pub fn new(chapter: Chapter, run: Run, shows_idea: bool, shell: &mut Shell) -> Self {
        let session = &*shell.session;
        let (progress, player) = (session.progress(), session.player());
        let mut open = Self {
            chapter,
            run,
            is_projected: false,
            leaf: Leaf::Idea,
            was_all_solved: first_unsolved(progress, player, chapter).is_none(),
            was_understood: is_understood(progress, player, chapter),
            usual: Task::start(session.runner(), move |stop| PuzzleSet::of(chapter, None, stop)),
            extras: None,
            extras_shown: 0,
            dice: session.dice(),
            ending: None,
            exercise: None,
        };
        let leaf = open
            .next_leaf(session)
            .filter(|_| !(shows_idea && session.has_coach()))
            .unwrap_or(Leaf::Idea);
        shell.announce(shell.words.chapter(chapter));
        open.turn_to(leaf, shell);
        open
    }

    /// `None` at the chapter's end.
    pub fn next_leaf(&self, session: &Session) -> Option<Leaf> {
        let (progress, player) = (session.progress(), session.player());
        let unsolved = first_unsolved(progress, player, self.chapter).map(Leaf::Numbered);
        let is_understood = is_understood(progress, player, self.chapter);
        match self.leaf {
            Leaf::Numbered(number) if self.is_projected => {
                Some(Leaf::Numbered(number % IN_A_CHAPTER as u8 + 1))
            }
            Leaf::Idea => unsolved.or(Some(Leaf::Extra)),
            Leaf::Numbered(_) if unsolved.is_none() && !self.was_all_solved => None,
            Leaf::Numbered(number) if usize::from(number) < IN_A_CHAPTER => {
                Some(Leaf::Numbered(number + 1))
            }
            Leaf::Numbered(_) => unsolved.filter(|_| !is_understood),
            Leaf::Extra if is_understood && !self.was_understood => None,
            Leaf::Extra => Some(Leaf::Extra),
        }
    }

    pub fn turn_to(&mut self, leaf: Leaf, shell: &mut Shell) {
        self.leaf = leaf;
        self.exercise = None;
        if leaf == Leaf::Extra && self.extras.is_none() {
            let (chapter, seed) = (self.chapter, Some(self.dice.roll()));
            let runner = shell.session.runner();
            self.extras = Some(Task::start(runner, move |stop| PuzzleSet::of(chapter, seed, stop)));
        }
        shell.send(Request::FocusHome);
        self.begin_when_ready(shell);
    }

    pub fn begin_when_ready(&mut self, shell: &mut Shell) {
        if self.exercise.is_none()
            && let Some(puzzle) = self.take_puzzle()
        {
            let before = self.ending;
            if let Puzzle::Nim(nim) = puzzle {
                self.ending = Some(nim.variant().last_stone());
            }
            let has_new_rule = before.is_some() && before != self.ending;
            let Self { chapter, leaf, run, extras_shown: extra, is_projected, .. } = *self;
            let posed = Posed { chapter, leaf, extra, puzzle, has_new_rule, run, is_projected };
            self.exercise = Some(exercise::begin(posed, self.dice.roll(), shell));
            shell.send(Request::FocusHome);
        }
    }

    /// The leaf's puzzle, once its set has come.
    fn take_puzzle(&mut self) -> Option<Puzzle> {
        let task = if self.leaf == Leaf::Extra { self.extras.as_mut()? } else { &mut self.usual };
        task.poll();
        let set = task.value()?.as_ref()?;
        match self.leaf {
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

    pub fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        if let Some(exercise) = &mut self.exercise {
            return exercise.show(ui, frame);
        }
        let waiting = frame.view.placeholder(say!(frame.view.words, "puzzle-preparing"));
        plain_page(
            header::show(frame, self.chapter, self.leaf, self.is_projected),
            waiting,
            Block::nothing(),
        )
    }

    pub fn home(&self) -> Id {
        header::leaf_id(self.leaf)
    }
}
