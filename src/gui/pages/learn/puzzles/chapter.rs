//! An open chapter: its puzzles on their way, and the section that is on show.

use eframe::egui::Ui;

use super::solving::PuzzleSetting;
use super::{PuzzlesAction, Section, exercise, header};
use crate::gui::kit::{AnyAction, Block, plain_page};
use crate::gui::pages::learn::LearnAction;
use crate::gui::pages::learn::hand_in::HandInDialog;
use crate::gui::parts::player;
use crate::gui::shell::{Frame, Moment, Outline, Page, Request, Shell};
use crate::learn::path::{Lesson, PathStep};
use crate::learn::progress::{first_unsolved, is_passed};
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER, Puzzle, PuzzleSet};
use crate::play::{Bookmark, Dice, Session, Task};
use crate::rules::nim::LastStone;
use crate::strategy::StopFlag;
use crate::text::{Words, say};

pub struct ChapterPage {
    chapter: Chapter,
    /// The chapter is shown to a class, and nothing is recorded.
    is_projected: bool,
    section: Section,
    /// The opponent whose lost game led here.
    came_from: Option<PathStep>,
    /// How the chapter stood when it was opened. Its end comes when one of these has changed.
    was_all_solved: bool,
    was_passed: bool,
    usual: Task<Option<PuzzleSet>>,
    /// The set that the extra puzzles are being taken from, with its seed.
    extras: Option<(u64, Task<Option<Vec<Puzzle>>>)>,
    /// The number of the last extra puzzle that was shown, from 1.
    extra: usize,
    dice: Dice,
    /// The ending of the last puzzle of Nim that was shown.
    ending: Option<LastStone>,
    /// `None` until the section's puzzle is made.
    exercise: Option<Box<dyn Page>>,
}

impl ChapterPage {
    /// A chapter that was begun goes on from where it was left.
    pub fn as_a_step(chapter: Chapter, shell: &mut Shell) -> Self {
        let is_begun = player::progress(shell.session).has_begun(PathStep::Chapter(chapter));
        Self::new(chapter, !is_begun, None, shell)
    }

    /// Opens on the idea, whose main button leads to the lesson's `then` or else to the puzzles.
    pub fn as_a_lesson(lesson: Lesson, shell: &mut Shell) -> Self {
        Self::new(lesson.chapter, true, lesson.then, shell)
    }

    /// A puzzle for the whole class: solving it credits nobody.
    pub fn projected(chapter: Chapter, number: u8, shell: &mut Shell) -> Self {
        let mut page = Self { is_projected: true, ..Self::new(chapter, true, None, shell) };
        page.turn_to(Section::Numbered(number), shell);
        page
    }

    fn new(
        chapter: Chapter,
        shows_idea: bool,
        came_from: Option<PathStep>,
        shell: &mut Shell,
    ) -> Self {
        let session = &*shell.session;
        let mut page = Self {
            chapter,
            is_projected: false,
            section: Section::Idea,
            came_from,
            was_all_solved: first_unsolved(session.record(), chapter).is_none(),
            was_passed: is_passed(session.record(), chapter),
            usual: Task::start(session.runner(), move |stop| PuzzleSet::of(chapter, None, stop)),
            extras: None,
            extra: 0,
            dice: session.dice(),
            ending: None,
            exercise: None,
        };
        let section = page
            .next_section(session)
            .filter(|_| !(shows_idea && session.has_coach()))
            .unwrap_or(Section::Idea);
        shell.announce(shell.words.chapter(chapter));
        page.turn_to(section, shell);
        page
    }

    fn step_after_idea(&self) -> Option<PathStep> {
        self.came_from.filter(|_| self.section == Section::Idea)
    }

    fn go_on(&mut self, shell: &mut Shell) {
        match (self.step_after_idea(), self.next_section(shell.session)) {
            (Some(step), _) => shell.send(step),
            (None, Some(section)) => self.turn_to(section, shell),
            (None, None) => shell.send(LearnAction::End(PathStep::Chapter(self.chapter))),
        }
    }

    /// `None` at the chapter's end.
    fn next_section(&self, session: &Session) -> Option<Section> {
        let unsolved = first_unsolved(session.record(), self.chapter).map(Section::Numbered);
        let is_passed = is_passed(session.record(), self.chapter);
        match self.section {
            Section::Numbered(number) if self.is_projected => {
                Some(Section::Numbered(number % IN_A_CHAPTER as u8 + 1))
            }
            Section::Idea => unsolved.or(Some(Section::Extra)),
            Section::Numbered(_) if unsolved.is_none() && !self.was_all_solved => None,
            Section::Numbered(number) if usize::from(number) < IN_A_CHAPTER => {
                Some(Section::Numbered(number + 1))
            }
            Section::Numbered(_) => unsolved.filter(|_| !is_passed),
            Section::Extra if is_passed && !self.was_passed => None,
            Section::Extra => Some(Section::Extra),
        }
    }

    fn turn_to(&mut self, section: Section, shell: &mut Shell) {
        self.section = section;
        self.exercise = None;
        if section == Section::Extra {
            self.prepare_extra(shell.session);
        }
        shell.send(Request::FocusHome);
        self.begin_when_ready(shell);
    }

    fn begin_when_ready(&mut self, shell: &mut Shell) {
        if self.exercise.is_none()
            && let Some(puzzle) = self.take_puzzle()
        {
            let before = self.ending;
            if let Puzzle::Nim(nim) = puzzle {
                self.ending = Some(nim.variant().last_stone());
            }
            let has_new_rule = before.is_some() && before != self.ending;
            let Self { chapter, section, extra, is_projected, .. } = *self;
            let leads_back = self.step_after_idea().is_some();
            let setting = PuzzleSetting {
                chapter,
                section,
                extra,
                puzzle,
                has_new_rule,
                is_projected,
                leads_back,
            };
            self.exercise = Some(exercise::begin(setting, self.dice.roll(), shell));
            shell.send(Request::FocusHome);
        }
    }

    /// Which new puzzle comes next follows from the learner's record, so leaving the page or closing
    /// the window is no way round a hard one.
    fn prepare_extra(&mut self, session: &Session) {
        let chapter = self.chapter;
        let done = session.record().chapter(chapter).extras as usize;
        self.extra = if self.is_projected { self.extra + 1 } else { done + 1 };
        let own = session.seed().or(session.player().id().map(|id| id.0)).unwrap_or(0);
        let seed = own.wrapping_add(self.extra.div_ceil(IN_A_CHAPTER) as u64);
        if self.extras.as_ref().is_none_or(|(made_from, _)| *made_from != seed) {
            let make = move |stop: &StopFlag| PuzzleSet::extras(chapter, seed, stop);
            self.extras = Some((seed, Task::start(session.runner(), make)));
        }
    }

    /// The section's puzzle, once its set has come.
    fn take_puzzle(&mut self) -> Option<Puzzle> {
        if self.section == Section::Extra {
            let (_, task) = self.extras.as_mut()?;
            task.poll();
            return task.value()?.as_ref()?.get((self.extra - 1) % IN_A_CHAPTER).copied();
        }
        self.usual.poll();
        let set = self.usual.value()?.as_ref()?;
        match self.section {
            Section::Numbered(number) => {
                set.puzzles.get(usize::from(number).checked_sub(1)?).copied()
            }
            _ => Some(set.example),
        }
    }
}

impl Page for ChapterPage {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        if let Some(exercise) = &mut self.exercise {
            return exercise.show(ui, frame);
        }
        let header = header::show(frame, self.chapter, self.section, self.is_projected);
        let waiting = frame.view.placeholder(say!(frame.view.words, "puzzle-preparing"));
        plain_page(header, waiting, Block::nothing())
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        match action.get() {
            Some(PuzzlesAction::Turn(section)) => self.turn_to(section, shell),
            Some(PuzzlesAction::Next) => self.go_on(shell),
            None => {}
        }
    }

    fn handle_moment(&mut self, moment: Moment, shell: &mut Shell) {
        if moment == Moment::Tick {
            self.begin_when_ready(shell);
        }
    }

    fn bookmark(&self, bookmark: &mut Bookmark, _: &Session) {
        bookmark.step = PathStep::Chapter(self.chapter).place();
        if let Section::Numbered(number) = self.section {
            bookmark.puzzle = Some(number);
        }
    }

    fn describe(&self, outline: &mut Outline, session: &Session) {
        outline.help(Words::puzzles_help);
        outline.home = Some(header::section_id(self.section));
        if !self.is_projected {
            HandInDialog(self.chapter).offer(outline, session);
        }
    }

    fn inner(&mut self) -> Option<&mut dyn Page> {
        Some(self.exercise.as_mut()?.as_mut())
    }
}
