//! The Teacher page: work that is given, handed in and collected, and who needs help.

use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::{Event, Key, Modifiers, Vec2};
use xo_nim::gui::{Abilities, FileAnswer, Surroundings};
use xo_nim::learn::hand_in::HandIn;
use xo_nim::learn::puzzles::Chapter;
use xo_nim::store::PuzzleResult::{Failed, First, Hinted, Retried};
use xo_nim::store::{Arrivals, Edit, Format, Ledger, Player, PlayerId, Source};

use crate::pages::puzzles::right_and_wrong;
use crate::window::{Screen, Window, name, visible_part};

const FIRST_NAMES: [&str; 10] =
    ["Adam", "Chloé", "Éloïse", "Inès", "Jean-Baptiste", "Léa", "Maëlle", "Noé", "Yanis", "Zoé"];
const SURNAMES: [&str; 3] = ["Benali", "Le Gall", "Martin"];

impl Window {
    /// Chooses a chapter, or the whole path, by its message.
    pub fn subject(&mut self, message: &str) -> &mut Self {
        self.click("Chap").choose(message)
    }

    /// Opens the full grid of results.
    pub fn grid(&mut self) -> &mut Self {
        self.choose("teacher-help").choose("learn-class")
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.at_once([Event::Paste(text.into())])
    }

    fn shown_code(&self) -> String {
        self.nodes().map(|node| name(&node)).find(|it| it.parse::<HandIn>().is_ok()).unwrap()
    }
}

/// Results in One heap, where most miss puzzle 7.
fn code(pupil: usize) -> HandIn {
    let results = std::array::from_fn(|at| match (at * 7 + pupil * 5) % (5 + pupil % 9 * 2) {
        _ if pupil % 8 == 3 && at > 7 => None,
        _ if at == 6 && !pupil.is_multiple_of(4) => Some(Retried),
        0 => Some(Retried),
        1 => Some(Hinted),
        2 if at > 5 => Some(Failed),
        _ => Some(First),
    });
    HandIn { chapter: Chapter::NimOneHeap, results, is_understood: false, number: pupil as u16 }
}

/// The results of 5B, which has 30 pupils. 6A has one more.
fn results(language: &str, screen: Screen) -> Window {
    let names = FIRST_NAMES.iter().flat_map(|first| SURNAMES.map(|last| format!("{first} {last}")));
    let pupil = |(at, name): (usize, String)| {
        let mut pupil = Player::new(PlayerId(at as u64), name.parse().unwrap());
        pupil.class = if at < 30 { "5B" } else { "6A" }.parse().ok();
        pupil.record.chapters.insert(Chapter::NimOneHeap, code(at).record());
        Arc::new(pupil)
    };
    let pupils = names.chain(["Tom Roux".into()]).enumerate().map(pupil).collect();
    let mut ledger = Ledger::default();
    ledger.edit(&Edit::Admit(Arc::new(Arrivals::new(Source::List, pupils))), 1);
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("scores.ron"), ledger.encode().unwrap()).unwrap();
    let mut window = Window::open(data, &format!("--lang {language} --seed 1"), screen);
    window.teacher().choose("teacher-help").click("Class").click("5B");
    window
}

/// The Teacher page's part of the tour of every screen.
pub fn tour(language: &str, screen: Screen, look: &mut impl FnMut(&str, &mut Window)) {
    let window = &mut results(language, screen);
    look("needs-help", window);
    look("learn-class", window.choose("learn-class"));
    look("give-and-collect", window.choose("teacher-work"));
    look("worksheet", window.choose("worksheet-open"));
    window.platform.single_file.set(Some(""));
    look("give", window.press(&[Key::Escape]).choose("give-open"));
    look("give-link", window.choose("give-site").type_in("ecole.example/maths/xo-nim/"));
    window.press(&[Key::Escape]).choose("collect-open").enter(&code(0).to_string());
    look("collect", window.enter("2222-2222-2223"));
    let pile = format!("Zoé Martin : {}\nLéa : {}\nNoé Benali 2222-2222-222A", code(40), code(41));
    look("pile", window.paste(&pile));
    look(
        "projector",
        window.press(&[Key::Escape, Key::Escape]).choose("teacher-help").choose("class-project"),
    );
    look("class-path", window.choose("learn-back").subject("class-whole-path"));
    look("class-pupils", window.choose("teacher-classes"));
    look("teacher-more", window.choose("teacher-more"));
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/backup-3.ron");
    window.platform.answer_with(FileAnswer::Chosen(backup.into()));
    look("merge", window.choose("backup-merge").choose("choose-file"));

    window
        .press(&[Key::Escape])
        .choose("teacher-more")
        .choose("class-archive")
        .choose("ask-archive-yes");
    window.paste("Adam Benali\nTom Roux").choose("list-class").type_in("5C");
    look("class-namesake", window);
    window.click(if language == "fr" { "Ajouter 2" } else { "Add 2" });
    look("class-removed", window.choose("teacher-more"));
    look("erase", window.choose("erase"));
    look("bring-back", window.press(&[Key::Escape]).choose("teacher-more").choose("bring-back"));
    window.choose("pair-bring-back");

    let flags = format!("--lang {language} --chapter nim-one-heap");
    let pupil = &mut Window::open(window.data.clone(), &flags, screen);
    look("hand-in", pupil.enter("Léa Martin").choose("hand-in"));
}

#[test]
fn three_pupils_on_machines_of_their_own_hand_in_and_are_collected() {
    let mut teacher = Window::new("");
    teacher
        .teacher()
        .paste("Ali\nLéa\nNoé")
        .click("Add 3")
        .choose("teacher-work")
        .subject("chapter-xo-win");
    teacher.click("Give work").expect("xo-nim --chapter xo-win --lang en").click("With hints");
    teacher.expect("xo-nim --chapter xo-win --no-coach --lang en").click("Close");
    teacher.click("Give work").expect("--no-coach").click("Close").click("Collect");

    for (pupil, right_at_once, flags) in [("Ali", 3, ""), ("Léa", 1, "--no-coach"), ("Noé", 0, "")]
    {
        let mut window = Window::new(&format!("--chapter xo-win {flags}"));
        window.expect("Who is playing").enter(pupil);
        if flags.is_empty() {
            window.click("Your turn");
        }
        for number in 1..=right_at_once {
            window.mark(&right_and_wrong(Chapter::XoWin, number)[0]).click("Next");
        }
        let code = window
            .mark(&right_and_wrong(Chapter::XoWin, right_at_once + 1)[1])
            .click("Hand in")
            .shown_code();
        let mut window = window.restart("--lang en --chapter xo-win");
        assert_eq!(window.enter(pupil).click("Hand in").shown_code(), code);

        teacher.enter(&code[1..]).expect("not 11");
        assert_eq!(teacher.focused(), format!("Code of {pupil}"));
        teacher.press(&[Key::Home]).enter(&code[..1]);
    }
    teacher
        .expect("no proof")
        .click("Close")
        .expect("Handed in: 3 of 3")
        .grid()
        .expect("Ali: 3 at the first try");
    teacher
        .expect("Léa: 1 at the first try, 1 first try, 2 not found")
        .expect("Noé: 0 at the first try, 1 not found");
}

#[test]
fn the_next_pupil_on_a_device_gets_the_work_that_was_given() {
    let mut window = Window::new("--chapter nim-one-heap --no-coach");
    window.enter("Ali").click("Player: Ali").enter("Léa");
    window.expect("Player: Léa").expect("One heap").click("Hand in");
}

#[test]
fn the_site_is_asked_for_once_and_makes_the_link() {
    let give = |window: &mut Window| {
        window.teacher().choose("teacher-work").subject("chapter-xo-win").click("Give work");
    };
    let mut window = Window::new("");
    give(&mut window);
    window.choose("give-site").type_in("ecole").expect("copy the address");
    assert!(!window.shows("QR code of the link"));
    assert_eq!(window.session().settings.site, None);
    window.type_in(".example/jeu/?game=nim");

    let mut window = window.restart("--lang en");
    give(&mut window);
    window
        .expect("https://ecole.example/jeu/?chapter=xo-win&lang=en")
        .expect("QR code of the link");
    window.click("With hints").expect("/?chapter=xo-win&no-coach&lang=en");
}

#[test]
fn with_no_site_work_is_given_as_a_file_and_a_build_that_lacks_one_says_how_to_get_it() {
    let mut window = results("en", Screen::default());
    window.choose("teacher-work").click("Give work").expect("download xo-nim.html").click("Close");
    let page = r#"<head><meta name="parameters" content="chapter=xo-win"></head>"#;
    window.platform.single_file.set(Some(page));
    let path = window.path("work.html");
    window.platform.answer_with(FileAnswer::Chosen(path.clone()));
    window.click("Give work").click("With hints").click("Save a file").expect("File saved");
    let work = "chapter=nim-one-heap&amp;no-coach&amp;lang=en";
    assert_eq!(std::fs::read_to_string(path).unwrap(), page.replace("chapter=xo-win", work));
}

#[test]
fn without_a_data_folder_the_backup_is_on_the_scores_page() {
    let mut window = Window::new("--no-coach");
    assert!(!window.click("Scores").shows("Save a backup"));
    let abilities = &window.platform.abilities;
    abilities.set(Abilities { surroundings: Surroundings::Tab, ..abilities.get() });
    window
        .settle()
        .expect("A browser can forget")
        .click("Merge a backup")
        .expect("Choose a backup");
}

#[test]
fn a_pile_is_recorded_once_confirmed_and_a_shared_code_is_pointed_out() {
    let mut window = Window::new("");
    window
        .teacher()
        .paste("Ali\nLéa\nNoé\nTom")
        .click("Add 4")
        .choose("teacher-work")
        .click("Collect");
    let [a, b, c] = [1, 2, 5].map(code);
    window.paste(&format!("léa: {a}\nNoé {b}\nTom {b}\nBatman {c}")).expect("4 codes were found");
    window.expect("Noé has handed in the same code").expect("Record 1 code");
    window.click(&format!("Pupil of {c}")).click("Ali").click("Record 2 codes");
    window.grid().expect(&format!("Ali: {} at", c.first_tries())).expect("Tom: 0 at");
    window
        .choose("teacher-work")
        .click("Collect")
        .press(&[Key::Enter; 2])
        .enter(&a.to_string())
        .expect("Léa has handed in the same");
}

#[test]
fn thirty_pupils_fit_a_laptop_and_are_exported_in_one_language() {
    // What a title bar and a task bar leave of 1366×768.
    let screen = Screen { size: Vec2::new(1366.0, 696.0), ..Screen::default() };
    let mut window = results("en", screen);
    window.expect("together: puzzle 7").grid();
    let rows = window.nodes().filter(|node| name(node).contains(" at the first try, "));
    assert_eq!(
        rows.filter(|row| visible_part(row).contains_rect(row.rect().shrink(1.0))).count(),
        30
    );
    assert!(!window.shows("Tom Roux"));

    let path = window.path("5B.csv");
    window.platform.answer_with(FileAnswer::Chosen(path.clone()));
    window.click("Export");
    let csv = std::fs::read_to_string(path).unwrap();
    assert!(
        csv.contains(",12,first tries,understood,Class\r\nAdam Benali,after a mistake,")
            && csv.ends_with(",5B\r\n")
            && csv.lines().count() == 31,
        "{csv}"
    );
}

#[test]
fn who_needs_help_lists_the_fewest_stars_first_with_what_holds_them_back() {
    let mut window = Window::new("");
    window.teacher().expect("Start by adding").paste("Ali\nLéa\nNoé\nTom").click("Add 4");
    window.choose("teacher-help").expect("Nobody has handed in").click("Collect");
    let hinted =
        |count: usize| std::array::from_fn(|at| Some(if at < count { Hinted } else { First }));
    for (pupil, count) in [3, 9, 0].into_iter().enumerate() {
        let code = HandIn { results: hinted(count), is_understood: count == 0, ..code(pupil) };
        window.enter(&code.to_string());
    }
    window.click("Close").expect("Not understood yet · 2").expect("Nothing handed in · 1");
    let listed = window.nodes().map(|node| name(&node)).filter(|it| it.contains(" stars,"));
    let expected = ["Léa: 3 stars, 9 with a hint", "Ali: 9 stars, 3 with a hint"];
    assert_eq!(Vec::from_iter(listed), expected);
    assert!(!window.click("Understood · 1").expect("Noé: 12 stars").shows("Ali: "));
}

#[test]
fn a_puzzle_that_is_solved_on_the_projector_credits_nobody() {
    let mut window = results("en", Screen::default());
    let before = window.session().roster().clone();
    window.click("Project it").click("Hint").press(&[Key::Num1, Key::Num2, Key::Num3]);
    window.click("Back").expect("together: puzzle 7");
    assert_eq!(*window.session().roster(), before);
}

#[test]
fn a_chapter_is_cleared_a_pupil_moved_and_a_class_archived() {
    let mut window = results("en", Screen::default());
    window.grid().click("Menu").click("Clear a pupil").enter("Adam Benali").click("Clear");
    window
        .expect("Adam Benali: 0 at")
        .click("My classes")
        .click("Change the class of Adam Benali")
        .click("6A");
    window.expect("29 players").click("Add a pupil").enter("Ali").expect("30 players");
    window.more("Archive this class").click("Archive").expect("2 players");
    window.more("Bring back").click("Bring them back").expect("30 players");
}

#[test]
fn a_backup_shows_what_it_adds_before_it_is_merged() {
    let mut school = results("en", Screen::default());
    let path = school.path("all.ron");
    school.platform.answer_with(FileAnswer::Chosen(path.clone()));
    school.more("Save a backup").expect("Backup saved");

    let mut home = Window::new("");
    home.platform.answer_with(FileAnswer::Chosen(school.path("scores.ron")));
    home.teacher().more("Merge a backup").click("Choose a file").expect("not a backup");
    home.platform.answer_with(FileAnswer::Chosen(path));
    home.click("Choose a file").expect("New players: 31").click("Cancel").expect("Start by adding");
    home.more("Merge a backup").click("Choose a file").click("Merge").expect("31 players");
    assert_eq!(home.session().roster(), school.session().roster());
    home.more("Merge a backup").click("Choose a file").expect("here already");
}

#[test]
fn a_code_under_the_wrong_pupil_is_a_question_and_typing_over_it_takes_it_back() {
    let mut window = results("en", Screen::default());
    let before = window.record_of("Adam Benali");
    let anothers = HandIn { results: [Some(First); 12], is_understood: true, ..code(1) };
    window
        .choose("teacher-work")
        .click("Collect")
        .enter(&anothers.to_string())
        .expect("seems to be from Adam Le Gall");
    assert_eq!(window.record_of("Adam Benali"), before);
    window.press(&[Key::Enter]).expect("12 at the first try");
    assert_eq!(window.record_of("Adam Benali").stars(), 12);

    window.click("Code of Adam Benali").chord(Modifiers::COMMAND, Key::A);
    window.type_in(&code(0).to_string());
    assert_eq!(window.record_of("Adam Benali"), before);
    let unknown = HandIn { number: 999, ..code(2) };
    window.click("Code of Adam Martin").type_in(&unknown.to_string()).expect("another device");
}

#[test]
fn codes_are_recorded_without_enter_and_a_half_typed_one_stops_the_closing_once() {
    let mut window = Window::new("");
    window.teacher().paste("Ali\nLéa\nNoé").click("Add 3").choose("teacher-work").click("Collect");
    for typed in [code(1).to_string(), code(2).to_string(), "7K2M".into()] {
        window.type_in(&typed).press(&[Key::Tab]);
    }
    window.press(&[Key::Escape]).expect("not 4").click("Close");
    assert!(!window.shows("Collect the codes"));
    for (pupil, code) in [("Ali", code(1)), ("Léa", code(2))] {
        assert_eq!(window.record_of(pupil).chapter(Chapter::NimOneHeap).results(), code.results);
    }
}

#[test]
fn a_class_is_merged_into_another_only_after_a_question_and_that_is_undone_after_a_restart() {
    let mut window = results("en", Screen::default());
    window.more("Rename this class").enter("6a");
    window.expect("in one class of 31 pupils").click("Merge").expect("31 players");
    let mut window = window.restart("--lang en");
    window.teacher().click("Undo: rename the class 5B").expect("Undone: rename the class 5B.");
    window.click("Class").click("5B").expect("30 players").expect("Undo: add 31 players");
}

#[test]
fn a_namesake_in_a_list_or_a_backup_is_a_question_whose_default_fuses_nobody() {
    let mut school = results("en", Screen::default());
    let path = school.path("all.ron");
    school.platform.answer_with(FileAnswer::Chosen(path.clone()));
    school.more("Save a backup").click("Close");
    let stars = school.record_of("Tom Roux").stars();
    school.paste("Tom Roux\nEmma Roy").click("Class").type_in("5B");
    school.click(&format!("Line 1 is another child than Tom Roux (6A, {stars} stars)"));
    school.expect("Line 1 is the same child").click("Add 2").expect("32 players");
    assert_eq!(school.session().roster().count(), 32);

    for (answer, players) in [("Two children", 32), ("Same child", 31)] {
        let mut other = Window::new("");
        other.teacher().paste("Tom Roux").click("Class").type_in("3C").click("Add 1");
        other.platform.answer_with(FileAnswer::Chosen(path.clone()));
        other.more("Merge a backup").click("Choose a file").expect("is now called Tom Roux (6A)");
        other.expect(&format!("Is Tom Roux (6A, {stars} stars) the same child as Tom Roux (3C, 0"));
        other.click(answer).click("Merge");
        assert_eq!(other.session().roster().count(), players);
    }
}

#[test]
fn adding_a_pupil_with_the_name_of_one_in_another_class_asks_who_is_who() {
    let mut window = results("en", Screen::default());
    window.click("My classes").click("Add a pupil").enter("Tom Roux").expect("the same child as");
    window.click("Add").expect("31 players");
    assert_eq!(window.record_of("Tom Roux (5B)").stars(), 0);
}
