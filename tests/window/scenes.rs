//! The main screens, staged once for the layout test and the image snapshots.

use std::rc::Rc;

use eframe::egui::{Event, Key};

use xo_nim::rules::nim::Nim;

use crate::pages::no_keyboard::school;
use crate::window::{Screen, Window};

const SCORES: &str = r#"(version: 1, players: [
    (name: "Alice", last: 4, best: 4, wins: 6), (name: "Inès", last: 3, best: 3, wins: 2),
    (name: "Noé", last: 0, best: 4, wins: 3), (name: "Łukasz", last: 6, best: 4),
    (name: "Karim", last: 0, best: 5, wins: 4), (name: "Maëlle", last: 6, best: 6, wins: 2),
    (name: "Nguyễn", last: 9, best: 6), (name: "Ольга", last: 7, best: 7),
    (name: "Chloé", last: 0, best: 8), (name: "Tom", last: 8, best: 8), (name: "Zoé", last: 0, best: 0),
])"#;

const PROGRESS: &str = r#"(version: 3, players: [
    (player: None, solved: {"xo-win": [1]}),
    (player: Some("Alice"), solved: {"xo-win": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], "nim-pairs": [7]},
        beaten: {"xo-3": ["medium"], "nim-tokens": ["easy", "medium", "hard"]}),
    (player: Some("Zoé"), solved: {"xo-win": [1, 2], "xo-fork": [2]}),
])"#;
/// In the place of the scores: no file at all.
const FIRST_RUN: &str = "";

const CLASS: &str = "Classe de 5e B\nPrénom;Nom\nLéa;Martin\nYanis;Benali\nAlice;\nLéa;Martin";
const UNCLEAR_CLASS: &str = "Martin;Léa;Lyon\nBenali;Yanis;Paris\nLe Gall;Anne;Brest";

pub struct Stage<'a> {
    pub language: &'a str,
    pub screen: Screen,
    pub names: [&'a str; 2],
    /// Five heaps at least, of 9, 14, 21, 6 and 17 stones or more.
    pub heaps: &'a str,
}

impl Stage<'_> {
    fn open(&self, flags: &str, scores: &str) -> Window {
        let data = Rc::new(tempfile::tempdir().unwrap());
        if scores != FIRST_RUN {
            std::fs::write(data.path().join("scores.ron"), scores).unwrap();
            std::fs::write(data.path().join("progress.ron"), PROGRESS).unwrap();
        }
        Window::open(data, &format!("--lang {} {flags}", self.language), self.screen)
    }

    /// Plays through every screen, and calls `look` on each.
    pub fn tour(&self, mut look: impl FnMut(&str, &mut Window)) {
        let first_run = &mut self.open("--seed 1", FIRST_RUN);
        look("first-xo", first_run);
        look("first-scores", first_run.choose("tab-scores"));
        look("first-names", first_run.choose("tab-nim"));

        let window = &mut self.open("--seed 1", SCORES);
        look("xo", window.mark("11 00 22 02 10"));
        look("menu", window.choose("menu"));
        look("xo-coach", window.choose("menu-coach").choose("hint"));
        look("xo-won", window.mark("01"));
        look("xo-review", window.choose("review"));
        let lost = &mut self.open("--seed 1", SCORES);
        look("xo-why", lost.mark("01 00 21 11 22 20 10 02").choose("review").choose("show-why"));
        look("xo-better", lost.choose("show-better"));
        look("xo-again", lost.choose("try-again").mark("02"));
        look("xo-secret", lost.press(&[Key::F1]).choose("help-secret"));
        look("xo-set-up", lost.press(&[Key::Escape]).click("Table").choose("set-up").mark("22"));
        look("help", window.press(&[Key::F1]));
        window.press(&[Key::Escape]).choose("menu").choose("theme-contrast");
        look("contrast", window.press(&[Key::Escape]));

        let window = &mut self.open(&format!("--heaps {}", self.heaps), SCORES);
        look("names", window.enter(self.names[0]));
        look("nim", window.enter(self.names[1]).take("2-3 4-1").type_in("3-13"));
        look("question", window.choose("new-game"));
        window.press(&[Key::Escape]).choose("menu").choose("menu-coach");
        if !window.session().series::<Nim>().game().is_practice() {
            window.click(if self.language == "fr" { "Appeler" } else { "Turn the coach on" });
        }
        look("nim-coach", window.choose("hint"));
        look("nim-binary", window.choose("menu").choose("menu-binary"));
        window.choose("menu").choose("menu-binary");
        look("nim-moves", window.press(&[Key::Enter]).choose("menu").choose("menu-moves"));
        look("secret", window.press(&[Key::F1]).choose("help-secret"));
        look("custom", window.press(&[Key::Escape]).click("Table").choose("set-up"));
        look("sticks", window.press(&[Key::Escape]).click("Table").choose("table-sticks"));
        look("sticks-moves", window.take("3 1 2 2 1 3 3"));
        look("tally", window.take("1 3"));
        look("tables", window.click("Table"));
        look("marienbad", window.choose("table-marienbad").take("3-2").type_in("4-3"));

        let window = &mut self.open("--heaps 31", SCORES);
        look("row", window.enter(self.names[0]).enter(self.names[1]).type_in("4"));
        look("tokens", window.click("Table").choose("table-tokens").take("3 2").type_in("1"));
        look("race", window.click("Table").choose("table-race").take("2 1 1").choose("hint"));
        look("race-won", window.press(&[Key::Enter]).take("2 1 2 1 2 1 2 1 2 1"));
        look("race-review", window.choose("review"));

        window.click("Table").choose("set-up");
        look("custom-takes", window.at_once([Event::Paste("24 --last-wins --takes 1,3,4".into())]));
        look("pattern", window.choose("set-up-ask"));

        let window = &mut self.open("--game learn", SCORES);
        look("who-plays", window);
        look("learn", window.click("Alice"));
        let learner = if self.language == "fr" { "Joueur" } else { "Player" };
        look("learn-who", window.click(learner).type_in("Al"));
        crate::pages::teacher::tour(self.language, self.screen, &mut look);

        crate::pages::puzzles::tour(&mut self.open("--game learn --seed 1", SCORES), &mut look);
        crate::pages::path::tour(&mut self.open("--game learn --seed 1", SCORES), &mut look);
        crate::pages::trick::tour(&mut self.open("--seed 1", SCORES), &mut look);

        let mut window = self.open("--game learn --seed 1", SCORES);
        window.as_guest();
        crate::pages::machine::tour(window, &mut look);

        look("picker", self.open("--game nim --seed 1", SCORES).open_list(1));
        look("picker-school", self.open("--game nim --seed 1", &school(300)).open_list(1));

        let window = &mut self.open("--seed 1 --computer easy", SCORES);
        look("keep", window.beat_the_computer().click(learner).enter(self.names[0]));
        look("xo-beaten", window.choose("keep-yes"));
        look(
            "opponents",
            window.click(if self.language == "fr" { "Défier" } else { "Challenge" }).open_seat(),
        );
        let window = &mut self.open("--heaps 5,5,5 --seed 1 --computer adaptive", SCORES);
        look("names-computer", window.type_in(self.names[0]));
        look("nim-computer", window.press(&[Key::Enter]));
        look("nim-beaten", window.beat_the_computer());

        let window = &mut self.open("--heaps 5,8,13", SCORES);
        look("nim-won", window.enter(self.names[0]).enter(self.names[1]).take("1-5 2-8 3-12"));
        look("nim-review", window.choose("review"));
        look("nim-better", window.choose("show-better"));
        look("nim-why", window.choose("previous").choose("show-why").choose("next"));
        look("scores", window.choose("tab-scores"));
        look("teacher", window.teacher());
        look("class", window.choose("list-open"));
        look("class-list", window.at_once([Event::Paste(CLASS.into())]));
        look("class-columns", window.at_once([Event::Paste(UNCLEAR_CLASS.into())]));
        look(
            "notice",
            self.open("--heaps 5,8,13", "(version: 99)")
                .enter(self.names[0])
                .enter(self.names[1])
                .take("1-5 2-8 3-12"),
        );
    }
}
