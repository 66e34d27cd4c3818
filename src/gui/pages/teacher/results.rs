//! The results of a class, and their grid: a row for each pupil, with a sign for each puzzle of a chapter, or for each step of
//! the path.

use std::sync::Arc;

use eframe::egui::{Id, Key, Rect, Ui};

use super::signs;
use crate::gui::kit::theme::{BASE_WINDOW, CONTROL, DENSE_ROW, SMALL, SMALLEST, Shape, Space};
use crate::gui::kit::{Block, List, Text, View, column, keys, pointer, row, stack};
use crate::gui::parts::{pictures, player};
use crate::gui::shell::{FileToSave, Frame};
use crate::learn::path::{PathProgress, PathStep};
use crate::learn::progress::{MostMissed, Understanding, is_passed, most_missed, people_to_report};
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::play::Session;
use crate::print::{chapter_csv, progress_csv};
use crate::rules::PlayerName;
use crate::store::{Person, PlayerId, PuzzleResult, Record, Roster};
use crate::text::{Words, joined, say};

const ROWS_A_COLUMN: usize = 15;
const ROWS_A_PAGE: usize = 10;
/// Widths, in those of the signs.
const NAME_SHARE: f32 = 0.5;

/// What the table is about: one chapter or, with none, the whole path.
pub type Subject = Option<Chapter>;

#[derive(Default)]
pub struct ResultsGrid {
    pupils: Vec<Person>,
    /// In the order of [`Understanding::ALL`]. Those with the fewest stars come first.
    groups: [Vec<Person>; 3],
    most_missed: Option<MostMissed>,
    /// What those were worked out from.
    sources: Option<Sources>,
    /// The row that the keyboard has scrolled to.
    scrolled_to: Option<usize>,
}

struct Sources {
    roster: Arc<Roster>,
    class: Option<PlayerName>,
    subject: Subject,
}

impl ResultsGrid {
    /// Works the rows out again, only when something has changed.
    pub fn refresh(&mut self, session: &Session, class: Option<&PlayerName>, subject: Subject) {
        let roster = session.roster();
        let is_current = self.sources.as_ref().is_some_and(|old| {
            Arc::ptr_eq(&old.roster, roster)
                && (old.class.as_ref(), old.subject) == (class, subject)
        });
        if !is_current {
            self.pupils = people_to_report(roster, class);
            let records: Vec<_> = self.pupils.iter().map(|&pupil| roster.record(pupil)).collect();
            self.most_missed = subject.and_then(|chapter| most_missed(&records, chapter));
            self.groups = Understanding::ALL.map(|group| {
                let Some(chapter) = subject else { return Vec::new() };
                let mut pupils = self.pupils.clone();
                pupils.retain(|&pupil| Understanding::of(roster.record(pupil), chapter) == group);
                pupils.sort_by_key(|&pupil| roster.record(pupil).chapter(chapter).stars);
                pupils
            });
            self.sources = Some(Sources { roster: roster.clone(), class: class.cloned(), subject });
        }
    }

    pub fn named_pupils(&self) -> Vec<PlayerId> {
        self.pupils.iter().filter_map(|pupil| pupil.id()).collect()
    }

    pub fn has_named_pupils(&self) -> bool {
        self.pupils.iter().any(|&pupil| pupil != Person::Guest)
    }

    pub fn count(&self) -> usize {
        self.pupils.len()
    }

    pub fn those(&self, group: Understanding) -> &[Person] {
        &self.groups[group as usize]
    }

    pub fn most_missed(&self) -> Option<MostMissed> {
        self.most_missed
    }

    pub fn file(&self, words: &Words, session: &Session, subject: Subject) -> FileToSave {
        let (roster, pupils) = (session.roster().clone(), self.pupils.clone());
        let name =
            subject.map_or_else(|| say!(words, "class-file"), |it| format!("{}.csv", it.code()));
        FileToSave::spreadsheet(say!(words, "learn-class"), name, move |words| match subject {
            Some(chapter) => chapter_csv(words, &roster, chapter, &pupils),
            None => progress_csv(words, &roster, &pupils),
        })
    }

    pub fn key(&self, view: &View, roster: &Roster, subject: Subject) -> Block<'static> {
        let words = view.words;
        let Some(chapter) = subject else {
            let meanings = [
                (Some(PuzzleResult::First), say!(words, "class-passed")),
                (Some(PuzzleResult::Retried), say!(words, "class-begun")),
            ];
            return signs::key(view, meanings.into());
        };
        // Only 1.1.0 left results that do not say how.
        let has_old_result =
            |&pupil: &Person| roster.record(pupil).chapter(chapter).unwatched.count() > 0;
        let has_old = self.pupils.iter().take(2 * ROWS_A_COLUMN).any(has_old_result);
        let results =
            PuzzleResult::ALL.into_iter().filter(|&it| it != PuzzleResult::Solved || has_old);
        signs::key(
            view,
            results.map(Some).chain([None]).map(|it| (it, words.puzzle_result(it))).collect(),
        )
    }

    pub fn card<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>, subject: Subject) -> Block<'a> {
        let view = frame.view;
        let has_room = view.shape == Shape::Wide && ui.content_rect().width() >= BASE_WINDOW.x;
        let columns = if has_room && self.pupils.len() > ROWS_A_COLUMN { 2 } else { 1 };
        let rows = self.pupils.len().div_ceil(columns);
        self.read_keys(ui, rows);
        let (pupils, roster) = (&self.pupils, frame.session.roster());
        let list = List { name: "class", rows, row_height: DENSE_ROW, scroll_to: self.scrolled_to };
        let list = list.of(move |view, at| {
            let line = |column: usize| match pupils.get(column * rows + at) {
                Some(&pupil) => pupil_line(view, roster, pupil, subject, at).grow(),
                None => Block::space(),
            };
            Block::row((0..columns).map(line)).gap(Space::Wide)
        });
        let headings = Block::row((0..columns).map(|_| headings(subject).grow())).gap(Space::Wide);
        stack![headings.height(DENSE_ROW), list.grow()].gap(Space::None).card().padded(Space::Usual)
    }

    fn read_keys(&mut self, ui: &Ui, rows: usize) {
        let wanted =
            [Key::ArrowDown, Key::PageDown, Key::ArrowUp, Key::PageUp, Key::Home, Key::End];
        for key in keys::take(ui, &wanted) {
            let at = self.scrolled_to.unwrap_or(0);
            self.scrolled_to = Some(match key {
                Key::ArrowDown | Key::PageDown => (at + ROWS_A_PAGE).min(rows - 1),
                Key::ArrowUp | Key::PageUp => at.saturating_sub(ROWS_A_PAGE),
                Key::Home => 0,
                _ => rows - 1,
            });
        }
    }
}

fn line<'a>(name: Block<'a>, signs: Block<'a>, count: Block<'a>) -> Block<'a> {
    row![name.share(NAME_SHARE), signs.grow(), count.width(CONTROL).rigid()].gap(Space::None)
}

fn headings(subject: Subject) -> Block<'static> {
    let marks = Block::painted(move |ui, view, rect| {
        if subject.is_some() {
            for at in 0..IN_A_CHAPTER {
                let number = Text::new((at + 1).to_string(), SMALLEST, view.colors.muted);
                number.semibold().paint(ui, column(rect, at, IN_A_CHAPTER));
            }
            return;
        }
        let steps = PathStep::all(true);
        for (at, &step) in steps.iter().enumerate() {
            let (place, name) = (column(rect, at, steps.len()), view.words.path_step(step));
            pictures::paint(ui, view, place.shrink(1.0), step);
            let id = ui.scope_id().with(("step heading", at, rect.left() as u32));
            pointer::tooltip(ui, Text::describe(ui, id, place, || name.clone()), &name);
        }
    });
    let sign = Block::painted(|ui, view, rect| {
        signs::paint(ui, view, rect.center(), Some(PuzzleResult::First))
    });
    line(Block::empty(), marks, sign)
}

fn pupil_line(
    view: &View,
    roster: &Roster,
    person: Person,
    subject: Subject,
    at: usize,
) -> Block<'static> {
    let (words, colors) = (view.words, view.colors);
    let name = player::whole_name(words, roster, person);
    let record = roster.record(person);
    let (results, spoken, is_through) = match subject {
        Some(chapter) => chapter_results(words, record, chapter),
        None => path_results(words, PathProgress { record, has_coach: true }),
    };
    let spoken = say!(words, "score-of", name = &name, score = spoken);
    let count = results.iter().filter(|&&it| it == Some(PuzzleResult::First)).count();
    let count = Text::new(format!("{count}/{}", results.len()), SMALL, colors.muted);
    let count = if is_through { count.color(colors.players[1]).bold() } else { count };
    let signs = Block::painted(move |ui, view, rect: Rect| {
        for (at, &result) in results.iter().enumerate() {
            signs::paint(ui, view, column(rect, at, results.len()).center(), result);
        }
    });
    let shown_name = Text::new(&name, SMALL, colors.ink).left().unspoken_lines(1);
    let id = Id::unique(("class row", person));
    line(shown_name, signs, count.unspoken_lines(1)).under(move |ui, view, rect| {
        if at.is_multiple_of(2) {
            ui.painter().rect_filled(rect, 0.0, view.colors.page);
        }
        // A long name is cut short in its column.
        pointer::tooltip(ui, Text::describe(ui, id, rect, || spoken.clone()), &name);
    })
}

/// A pupil's signs, the same in words, and whether they have understood or passed it all.
type GridRow = (Vec<Option<PuzzleResult>>, String, bool);

fn chapter_results(words: &Words, record: &Record, chapter: Chapter) -> GridRow {
    let results = record.chapter(chapter).results().to_vec();
    let is_through = is_passed(record, chapter);
    let mut parts =
        vec![say!(words, "class-first-count", count = record.chapter(chapter).first_tries())];
    parts.extend(is_through.then(|| say!(words, "column-understood")));
    for (number, &result) in (1_u8..).zip(&results).filter(|(_, it)| it.is_some()) {
        parts.push(format!("{number} {}", words.puzzle_result(result)));
    }
    (results, joined(parts, ", "), is_through)
}

/// A step that is passed has the sign of a first try, and one that is begun half of it.
fn path_results(words: &Words, progress: PathProgress) -> GridRow {
    let steps = PathStep::all(true);
    let sign = |&step: &PathStep| match progress.has_passed(step) {
        true => Some(PuzzleResult::First),
        false => progress.has_begun(step).then_some(PuzzleResult::Retried),
    };
    let passed: Vec<String> = steps
        .iter()
        .filter(|&&it| progress.has_passed(it))
        .map(|&it| words.path_step(it))
        .collect();
    let count = say!(words, "keep-steps", count = passed.len());
    let is_through = passed.len() == steps.len();
    (steps.iter().map(sign).collect(), joined([count].into_iter().chain(passed), ", "), is_through)
}
