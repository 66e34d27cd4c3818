//! Who has solved what, for a spreadsheet.

use super::{Csv, CsvCell};
use crate::learn::path::{PathStep, Walker};
use crate::learn::progress::{first_tries, is_understood, result, solved_in};
use crate::learn::puzzles::{Chapter, IN_A_CHAPTER};
use crate::rules::PlayerName;
use crate::store::Progress;
use crate::text::{Words, say};

/// A row for each of `players`: how many puzzles they have solved in all and in each chapter, then
/// a column for each puzzle, with 1 if it is solved. Then come their class, their first tries in each
/// chapter, and a column for each step of the path, with 1 if it is passed.
pub fn progress_csv(words: &Words, progress: &Progress, players: &[Option<PlayerName>]) -> String {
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
    for player in players.iter().map(Option::as_ref) {
        let solved = Chapter::ALL.map(|chapter| solved_in(progress, player, chapter));
        let counts = solved.iter().map(|numbers| numbers.len() as u64);
        let mut cells = vec![CsvCell::Text(player.map_or(&guest, PlayerName::as_str))];
        cells.push(CsvCell::Number(counts.clone().sum()));
        cells.extend(counts.map(CsvCell::Number));
        for chapter in &solved {
            cells.extend(numbers().map(|number| tick(chapter.contains(&number))));
        }
        cells.push(class(progress, player));
        cells.extend(
            Chapter::ALL.map(|it| CsvCell::Number(first_tries(progress, player, it) as u64)),
        );
        let walker = Walker { progress, player, has_coach: true };
        cells.extend(steps.iter().map(|&step| tick(walker.has_passed(step))));
        csv.row(cells);
    }
    csv.finish()
}

/// One chapter, with a word for each puzzle's result. It has the same bytes in every language.
pub fn results_csv(progress: &Progress, chapter: Chapter, players: &[PlayerName]) -> String {
    let mut csv = Csv::plain(&result_headings());
    for player in players {
        csv.row(results(progress, chapter, Some(player), player.as_str()));
    }
    csv.finish()
}

/// As [`results_csv`], for a spreadsheet, and with the counts and the class after the results.
pub fn chapter_csv(
    words: &Words,
    progress: &Progress,
    chapter: Chapter,
    players: &[Option<PlayerName>],
) -> String {
    let mut headings = result_headings();
    headings.extend([
        say!(words, "class-first-tries"),
        say!(words, "column-understood"),
        say!(words, "list-class"),
    ]);
    let guest = say!(words, "guest");
    let mut csv = Csv::new(words.language(), &headings);
    for player in players.iter().map(Option::as_ref) {
        let mut cells =
            results(progress, chapter, player, player.map_or(&guest, PlayerName::as_str));
        cells.push(CsvCell::Number(first_tries(progress, player, chapter) as u64));
        cells.extend([tick(is_understood(progress, player, chapter)), class(progress, player)]);
        csv.row(cells);
    }
    csv.finish()
}

fn result_headings() -> Vec<String> {
    ["name".to_owned()].into_iter().chain((1..=IN_A_CHAPTER).map(|it| it.to_string())).collect()
}

fn results<'a>(
    progress: &Progress,
    chapter: Chapter,
    player: Option<&PlayerName>,
    name: &'a str,
) -> Vec<CsvCell<'a>> {
    let cell = |number| {
        result(progress, player, chapter, number)
            .map_or(CsvCell::Empty, |it| CsvCell::Text(it.code()))
    };
    [CsvCell::Text(name)].into_iter().chain((1..=IN_A_CHAPTER as u8).map(cell)).collect()
}

fn class<'a>(progress: &'a Progress, player: Option<&PlayerName>) -> CsvCell<'a> {
    let class = player.and_then(|player| progress.class_of(player));
    class.map_or(CsvCell::Empty, |class| CsvCell::Text(class.as_str()))
}

fn tick(is_so: bool) -> CsvCell<'static> {
    if is_so { CsvCell::Number(1) } else { CsvCell::Empty }
}
