use super::*;
use crate::cli::positions::read_nim;
use crate::print::pdf::TextLine;
use crate::rules::Game;
use crate::rules::xo::{Board, Cell};
use crate::strategy::xo::{Threat, threats};
use crate::text::Language;

/// Smaller type does not survive a photocopy.
const SMALLEST_TYPE: f32 = 7.5;

/// Every chapter: its usual puzzles, those of a few seeds, and the seed with the longest name.
fn worksheets() -> impl Iterator<Item = Worksheet> {
    Chapter::ALL.into_iter().flat_map(|chapter| {
        let count = if chapter == Chapter::XoBig { 1 } else { 4 };
        let seeds = [None, Some(u64::MAX)].into_iter().chain((1..count).map(Some));
        seeds.map(move |seed| Worksheet::of(chapter, seed, &StopFlag::never()).unwrap())
    })
}

/// The area that a line inks, from the accents of its capitals to the tails of its letters.
fn ink(line: &TextLine) -> Area {
    let [left, baseline] = line.start;
    let width = line.weight.face().width(&line.words, line.size);
    Area { left, top: baseline - 0.95 * line.size, width, height: 1.17 * line.size }
}

fn holds(outer: Area, inner: Area) -> bool {
    let inner = inner.shrink(0.02);
    (outer.left <= inner.left && inner.right() <= outer.right())
        && (outer.top <= inner.top && inner.bottom() <= outer.bottom())
}

fn overlap(a: Area, b: Area) -> bool {
    a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom()
}

/// Gives the number of its lines.
fn assert_legible(page: &PdfPage, about: impl std::fmt::Debug) -> usize {
    let mut inked = Vec::new();
    for (place, lines) in &page.texts {
        for line in lines {
            let about = (&about, lines, place);
            assert!(holds(*place, ink(line)), "{about:?}");
            assert!(holds(A4.shrink(MARGIN), *place), "{about:?}");
            assert!(line.size >= SMALLEST_TYPE, "{about:?}");
            assert!(!inked.iter().any(|&other| overlap(other, ink(line))), "{about:?}");
            let face = line.weight.face();
            assert!(line.words.chars().all(|letter| face.glyph(letter) != 0), "{about:?}");
            inked.push(ink(line));
        }
    }
    inked.len()
}

fn assert_every_text_is_legible_and_in_its_place(sheet: &Worksheet) {
    for words in Language::ALL.map(Words::new) {
        for page in [sheet.puzzles(&words), sheet.answers(&words)] {
            assert!(assert_legible(&page, (sheet.chapter, sheet.seed)) > 3 * sheet.solved.len());
        }
    }
}

#[test]
fn every_test_and_the_strip_fit_their_pages() {
    let languages = Language::ALL.map(Words::new);
    for chapter in Chapter::ALL {
        let count = if chapter == Chapter::XoBig { 1 } else { 6 };
        for seed in (1..count).chain([u64::MAX]) {
            let quiz = Quiz::of(chapter, seed, &StopFlag::never()).unwrap();
            for page in languages.iter().flat_map(|words| quiz.pages(words)) {
                assert!(assert_legible(&page, (chapter, seed)) > 12);
            }
        }
    }
    for words in &languages {
        assert!(assert_legible(&strip::strip_page(words), "the strip") > 20);
    }
}

#[test]
fn every_chapter_fits_its_pages() {
    worksheets().for_each(|sheet| assert_every_text_is_legible_and_in_its_place(&sheet));
}

#[test]
fn a_seeded_worksheet_has_the_puzzles_and_the_answers_that_were_released() {
    let sheet = Worksheet::of(Chapter::NimPairs, Some(7), &StopFlag::never()).unwrap();
    let words = Words::new(Language::English);
    let mut printed = Vec::new();
    for page in [sheet.puzzles(&words), sheet.answers(&words)] {
        printed.extend(page.texts.into_iter().flat_map(|(_, lines)| lines).map(|line| line.words));
    }
    let pinned = include_str!("../../../tests/cases/seeded-worksheet.txt");
    let printed = printed.join(" ");
    assert!(printed.split_whitespace().eq(pinned.split_whitespace()), "{printed}");
}

/// Made-up answers, as long as the rules for puzzles let a rare seed's be.
#[test]
fn the_longest_answers_of_xo_fit() {
    use xo::Why;

    let board: Board = "X---/-O--/--O-/-X--".parse().unwrap();
    let (cell, line) = (Cell::new(3, 2), board.size().lines().next().unwrap());
    let threat = Threat { line, cell };
    let long_way = Why::LeadsToFork(vec![cell; 4], vec![threat; 3]);
    let half_of_the_moves = board.moves().len() / 2;
    let mut defences = vec![Why::Distracts(threat); half_of_the_moves];
    defences[0] = Why::StopsFork;
    let forks = vec![Why::Forks(vec![threat; 2]); half_of_the_moves];
    let solved = [vec![long_way; 2], defences, forks].map(|whys| {
        Solution::Xo(xo::XoSolution {
            board,
            right: whys.into_iter().map(|it| (cell, it)).collect(),
        })
    });
    let sheet = Worksheet { chapter: Chapter::XoBig, seed: None, solved: solved.into() };
    assert_every_text_is_legible_and_in_its_place(&sheet);
}

#[test]
fn the_largest_tables_of_nim_fit() {
    let tables = [
        "23 --max-take 2",
        "23 --last-wins --max-take 5",
        "14,13 --last-wins",
        "15,14,7 --last-wins",
        "15,14,13 --last-wins",
        "11,10,9,7 --last-wins",
        "11,10,7,5 --last-wins",
        "11,7,6,5 --last-wins",
        "1,1,1,9,1,1,1",
    ];
    let solved = tables.map(|it| Solution::Nim(nim::NimSolution::of(read_nim(it).ok().unwrap())));
    let sheet = Worksheet { chapter: Chapter::NimPairs, seed: None, solved: solved.into() };
    assert_every_text_is_legible_and_in_its_place(&sheet);
}

/// The moves and the reason of an answer, without the labels of its picture.
fn answer(draw: impl FnOnce(&mut PdfPage, &Words, Area)) -> String {
    let mut page = PdfPage::blank();
    draw(&mut page, &Words::new(Language::English), Area { width: 5000.0, ..A4 });
    let lines = page.texts.iter().flat_map(|(_, lines)| lines);
    let sentences = lines.map(|line| line.words.as_str()).filter(|words| words.len() > 2);
    sentences.collect::<Vec<_>>().join(" / ").replace('\u{a0}', " ")
}

#[test]
fn an_answer_of_xo_names_every_right_move_and_its_reason() {
    for (board, expected) in [
        ("XX-/OO-/---", "X plays C1 / X completes the line from A1 to C1, and wins at once."),
        (
            "X--/XO-/---",
            "O plays A3 / X needs only A3 to complete the line from A1 to A3. Any other move lets X win.",
        ),
        (
            "X--/-O-/--X",
            "O plays B1, A2, C2 or B3 / The trap: X wants to play C1 or A3, to make two threats. / \
             With B1, A2, C2 or B3, O threatens first: X must block, and that block does not make two threats.",
        ),
        ("XOX/---/--O", "X plays A3 / A3 threatens A2 and B2. / O can block only one threat."),
    ] {
        let solution = xo::XoSolution::of(board.parse().unwrap(), &StopFlag::never()).unwrap();
        let told = answer(|page, words, room| solution.draw_answer(page, words, room));
        assert_eq!(told, expected, "{board}");
    }
}

#[test]
fn a_way_to_two_threats_can_be_played_and_ends_with_them() {
    let mut ways = 0;
    for solution in Worksheet::of(Chapter::XoBig, None, &StopFlag::never()).unwrap().solved {
        let Solution::Xo(xo::XoSolution { board, right }) = solution else { panic!("not X-O") };
        assert_ne!(right[0].1, xo::Why::WinsSlowly, "{board}");
        for (cell, why) in right {
            let xo::Why::LeadsToFork(moves, told) = why else { continue };
            let end = moves.iter().fold(board.play(cell).unwrap(), |it, &at| it.play(at).unwrap());
            assert_ne!(end.turn(), board.turn());
            assert!(told.len() > 1 && told == threats(&end, board.turn()), "{board}");
            assert_eq!(threats(&end, end.turn()), [], "{board}");
            ways += 1;
        }
    }
    assert!(ways >= 8);
}

#[test]
fn an_answer_of_nim_names_every_right_move_and_its_reason() {
    for (table, expected) in [
        ("13 --last-wins --max-take 3", "Take 1 / You leave 12 = 3 × 4. Then"),
        ("12 --max-take 4", "Take 1 / You leave 11 = 2 × 5 + 1. Then"),
        ("9,4 --last-wins", "Take 5 from A / Both heaps then have 4."),
        ("1,6,1,1", "Take 6 from B / You leave 3 lone stones"),
        ("1,1,6", "Take 5 from C / You leave 3 lone stones"),
        ("3,5,7 --last-wins", "Take 1 from A, 1 from B or 1 from C / Each way"),
        (
            "3,4,5 --last-wins",
            "Take 2 from A / An even number of each size. / Heap A: 1 / Heap B: 4 / Heap C: 5 = 4 + 1",
        ),
    ] {
        let solution = nim::NimSolution::of(read_nim(table).ok().unwrap());
        let told = answer(|page, words, room| solution.draw_answer(page, words, room));
        assert!(told.starts_with(expected), "{table}: {told}");
    }
}
