//! Who has solved what, for a spreadsheet.

use super::{Csv, CsvCell};
use crate::learn::path::{PathProgress, PathStep};
use crate::learn::progress::is_passed;
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::PlayerName;
use crate::store::{Person, Record, Roster};
use crate::text::{Words, say};

/// A row for each of `players`: how many puzzles they have solved in all and in each chapter, then
/// a column for each puzzle, with 1 if it is solved. Then come their class, their first tries in each
/// chapter, and a column for each step of the path, with 1 if it is passed.
pub fn progress_csv(words: &Words, roster: &Roster, players: &[Person]) -> String {
    let numbers = || 1..=IN_A_CHAPTER as u8;
    let chapters = Chapter::ALL.map(|chapter| words.chapter(chapter));
    let mut headings = vec![say!(words, "column-name"), say!(words, "class-total")];
    headings.extend(chapters.clone());
    for chapter in &chapters {
        headings.extend(numbers().map(|number| format!("{chapter} {number}")));
    }
    headings.push(say!(words, "list-class"));
    headings.extend(
        chapters.iter().map(|chapter| say!(words, "column-first-tries", chapter = chapter)),
    );
    let steps = PathStep::all(true);
    headings.extend(
        steps.iter().map(|&step| say!(words, "column-passed", step = words.path_step(step))),
    );
    let guest = say!(words, "guest");
    let mut csv = Csv::new(words.language(), &headings);
    for &person in players {
        let record = roster.record(person);
        let chapters = Chapter::ALL.map(|chapter| record.chapter(chapter));
        let mut cells = vec![name(roster, person, &guest), CsvCell::Number(record.solved() as u64)];
        cells.extend(chapters.map(|chapter| CsvCell::Number(chapter.solved.count().into())));
        for chapter in chapters {
            cells.extend(numbers().map(|number| tick(chapter.solved.has(number))));
        }
        cells.push(class(roster, person));
        cells.extend(chapters.map(|chapter| CsvCell::Number(chapter.first_tries().into())));
        let progress = PathProgress { record, has_coach: true };
        cells.extend(steps.iter().map(|&step| tick(progress.has_passed(step))));
        csv.row(cells);
    }
    csv.finish()
}

/// One chapter, with a word for each puzzle's result, for a class or for every player. It has the
/// same bytes in every language.
pub fn results_csv(roster: &Roster, chapter: Chapter, class: Option<&PlayerName>) -> String {
    let mut csv = Csv::plain(&result_headings("name".to_owned()));
    for player in roster.pupils_of(class) {
        csv.row(
            [CsvCell::Text(player.name.as_str())]
                .into_iter()
                .chain(results(&player.record, chapter)),
        );
    }
    csv.finish()
}

/// As [`results_csv`], in the teacher's language, and with the counts and the class after the results.
pub fn chapter_csv(words: &Words, roster: &Roster, chapter: Chapter, players: &[Person]) -> String {
    let mut headings = result_headings(say!(words, "column-name"));
    headings.extend([
        say!(words, "class-first-tries"),
        say!(words, "column-understood"),
        say!(words, "list-class"),
    ]);
    let guest = say!(words, "guest");
    let mut csv = Csv::new(words.language(), &headings);
    for &person in players {
        let record = roster.record(person);
        let mut cells = vec![name(roster, person, &guest)];
        let results = record.chapter(chapter).results();
        let results = results.map(|result| result.map(|it| words.puzzle_result(Some(it))));
        cells.extend(results.iter().map(|it| it.as_deref().map_or(CsvCell::Empty, CsvCell::Text)));
        cells.push(CsvCell::Number(record.chapter(chapter).first_tries().into()));
        cells.extend([tick(is_passed(record, chapter)), class(roster, person)]);
        csv.row(cells);
    }
    csv.finish()
}

fn result_headings(name: String) -> Vec<String> {
    [name].into_iter().chain((1..=IN_A_CHAPTER).map(|it| it.to_string())).collect()
}

fn results(record: &Record, chapter: Chapter) -> [CsvCell<'static>; IN_A_CHAPTER] {
    let results = record.chapter(chapter).results();
    results.map(|result| result.map_or(CsvCell::Empty, |it| CsvCell::Text(it.code())))
}

fn name<'a>(roster: &'a Roster, person: Person, guest: &'a str) -> CsvCell<'a> {
    CsvCell::Text(roster.player_of(person).map_or(guest, |player| player.name.as_str()))
}

fn class(roster: &Roster, person: Person) -> CsvCell<'_> {
    let class = roster.player_of(person).and_then(|player| player.class.as_ref());
    class.map_or(CsvCell::Empty, |class| CsvCell::Text(class.as_str()))
}

fn tick(is_so: bool) -> CsvCell<'static> {
    if is_so { CsvCell::Number(1) } else { CsvCell::Empty }
}
