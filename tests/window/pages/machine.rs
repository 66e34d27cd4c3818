//! The machine that learns: watched, trained, played against, and kept.

use eframe::egui::{Event, Key, Modifiers, ViewportId};
use egui_kittest::kittest::NodeT;
use xo_nim::gui::FileAnswer;
use xo_nim::platform::desktop::threads;
use xo_nim::play::Machines;

use crate::window::{Screen, Window, name, screen_reader_click};

fn machine(flags: &str) -> Window {
    let mut window = Window::at_human_pace(&format!("--game learn --seed 1 {flags}"));
    window.click("The machine").watch();
    window
}

impl Window {
    /// Leaves the game that a machine opens on.
    fn watch(&mut self) -> &mut Self {
        self.choose("machine-leave-game")
    }

    /// It starts its game after a pause, which this does not wait for.
    fn watch_menace(&mut self) -> &mut Self {
        let is_french = self.shows("Machine du");
        work(self, if is_french { "Machine du X-O" } else { "Machine for X-O" }, 2);
        work(self, if is_french { "Ne plus jouer" } else { "Stop playing" }, 2);
        self.settle()
    }
}

fn reopened(window: Window) -> Window {
    let mut window = window.restart("--lang en --game learn");
    window.click("The machine").watch();
    window
}

/// Works a control and draws this many frames, a quarter of a second apart, busy or not.
fn work(window: &mut Window, control: &str, frames: usize) {
    let click = screen_reader_click(&window.control(control));
    window.harness.input_mut().events.push(click);
    window.harness.run_steps(frames);
}

fn train_flat_out(window: &mut Window, frames: usize) {
    let is_french = window.shows("Vitesse");
    let [speed, train, stop] =
        if is_french { ["Vitesse", "Entraîner", "Arrêter"] } else { ["Speed", "Train", "Stop"] };
    window.click(speed).choose("machine-flat-out");
    work(window, train, frames);
    work(window, stop, 1);
    window.settle();
}

fn text_with(window: &Window, part: &str) -> String {
    window.nodes().map(|node| name(&node)).find(|text| text.contains(part)).expect(part)
}

fn games(window: &Window) -> u64 {
    let standing = window.nodes().map(|node| name(&node)).find(|text| text.contains("lately"));
    standing.map_or(0, |it| it.split(' ').next().unwrap().replace(',', "").parse().unwrap())
}

fn is_at_rest(window: &Window) -> bool {
    window.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay.as_secs() > 3600
}

fn largest_table(window: &mut Window) -> &mut Window {
    let is_french = window.shows("Vitesse");
    let size = if is_french { "Bâtonnets" } else { "Sticks" };
    window.choose("machine-settings").choose("machine-other-table").slide(size, 31);
    window.press(&[Key::Tab]);
    let most = window.controls().filter(|it| it.accesskit_node().numeric_value() == Some(3.0));
    let most = most.map(|node| name(&node)).next().unwrap();
    window.slide(&most, 31).choose("machine-choose-table")
}

/// Its screens, from Learn's first page.
pub fn tour(mut window: Window, look: &mut impl FnMut(&str, &mut Window)) {
    let window = &mut window;
    let xo = if window.shows("Apprendre") { "Machine du X-O" } else { "Machine for X-O" };
    look("machine-first", window.choose("learn-machine"));
    look("machine", window.watch().choose("machine-game").choose("machine-game"));
    look("machine-menu", window.choose("menu"));
    look("machine-help", window.press(&[Key::Escape, Key::F1]));
    look("machine-play", window.press(&[Key::Escape]).choose("machine-play"));
    train_flat_out(window.choose("machine-leave-game"), 2);
    look("machine-trained", window);
    look("machine-settings", window.choose("machine-settings").choose("machine-rule-rewards"));
    window.choose("machine-first").choose("apply").choose("machine-change-yes");
    look("machine-losing", window.choose("machine-game").choose("machine-wrong"));
    largest_table(window).choose("machine-second").choose("apply");
    look("machine-largest", window.choose("machine-change-yes").choose("machine-play"));
    let cups = if xo.contains("du") { "Regarder" } else { "Look inside" };
    look("machine-cup", window.slide(cups, 31));
    train_flat_out(window.watch_menace(), 2);
    look("machine-xo", window.choose("machine-game"));
    let third = if xo.contains("du") { "Coup 3" } else { "Move 3" };
    look("machine-boxes", window.choose("machine-browse").click(third));
    look("machine-xo-help", window.press(&[Key::F1]));
}

#[test]
fn a_person_beats_the_cups_and_sees_the_bead_go() {
    let mut window = machine("");
    window.expect("Cup 3: 1 bead for taking 1 · 1 bead for taking 2 · 1 bead for taking 3");
    while !window.shows("it throws this bead away") {
        let again = if window.shows("Play again") { "Play again" } else { "Play against it" };
        work(&mut window, again, 2);
        window.expect("You start");
        while !window.shows("The machine won:") && !window.shows("The machine lost:") {
            let left: u8 = text_with(&window, "Tokens left")[13..].parse().unwrap();
            let take = (left % 4).max(1);
            work(&mut window, &format!("Take {take}"), 2);
            let said = name(&window.announcement());
            assert!(said.starts_with(&format!("You take {take}, which leaves {}", left - take)));
            window.harness.run_steps(16);
        }
    }
    assert_eq!(window.focused(), "Play again");
    assert!(is_at_rest(&window));
    reopened(window).expect("1 loss");
}

#[test]
fn a_digit_takes_sticks_only_in_a_game_against_the_cups() {
    let mut window = machine("");
    window.type_in("2").expect("Tokens left: 8").click("Play against it");
    window.type_in("4").expect("Tokens left: 8");
    window.harness.input_mut().events.push(Event::Text("2".into()));
    window.harness.run_steps(2);
    window.expect("You take 2, which leaves 6");
}

#[test]
fn each_step_is_spoken_when_watching_but_not_when_training() {
    let mut window = machine("");
    assert!(name(&window.click("One move").announcement()).contains("The machine goes to cup"));
    assert!(name(&window.click("One move").announcement()).starts_with("The machine draws a "));
    work(&mut window, "Train", 30);
    assert_eq!(name(&window.announcement()), "The machine is training against Owl");
    work(&mut window, "Stop", 3);
    assert!(games(&window) > 10 && is_at_rest(&window));
    assert_eq!(name(&window.announcement()), text_with(&window, "lately"));
}

#[test]
fn trained_cups_lead_to_the_trick_on_their_own_table() {
    let mut window = machine("");
    assert!(!window.shows("Find the trick"));
    train_flat_out(&mut window, 3);
    window.expect("12 losses. 10 of 10 games won lately").expect("Cup 4: no beads");
    window.expect("1 bead for taking 3 · Not used");
    window.expect("the same numbers").learn("Find the trick").expect("8 tokens");
}

#[test]
fn leaving_or_quitting_saves_and_a_kill_loses_only_the_last_seconds() {
    for way_out in ["Back", "Scores", "Machine for X-O"] {
        let mut window = machine("");
        work(&mut window, "Train", 6);
        let played = games(&window);
        work(&mut window, way_out, 12);
        assert!(played > 0 && is_at_rest(&window), "{way_out}");
        assert!(games(&reopened(window)) >= played, "{way_out}");
    }
    let mut window = machine("");
    work(&mut window, "Train", 6);
    window.chord(Modifiers::COMMAND, Key::Q);
    let played = games(&window);
    assert!(played > 0 && games(&reopened(window)) == played);

    let mut window = machine("");
    work(&mut window, "Train", 60);
    let played = games(&window);
    let kept = games(&reopened(window));
    assert!(played > 20 && (played - 6..=played).contains(&kept), "{kept} of {played}");
}

#[test]
fn the_file_is_read_only_for_the_page_and_written_only_for_a_change() {
    let mut window = Window::new("--game learn");
    assert_eq!(*window.session().machines(), Machines::NotRead);
    window.click("The machine").watch().click("One move").watch_menace().click("Back");
    assert!(matches!(window.session().machines(), Machines::Ready(_)));
    assert!(!window.path("machines.ron").exists());
}

#[test]
fn a_file_that_can_be_read_again_brings_its_machine_back_and_is_not_replaced() {
    let mut window = machine("");
    window.click("One game").click("One game").click("One game");
    let file = window.path("machines.ron");
    let stored = std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, "(version: 99)").unwrap();
    let mut window = reopened(window);
    assert_eq!(games(window.click("One game").expect("machines.ron")), 1);

    std::fs::write(&file, &stored).unwrap();
    window.click("Back").click("The machine").watch();
    assert_eq!(games(&window), 3);
    assert!(!window.shows("machines.ron"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), stored);
}

#[test]
fn forgetting_asks_first_and_spares_the_other_machine() {
    let mut window = machine("");
    window.click("One game").watch_menace().click("One game").click("One game");
    window.click("Menu").click("Forget all").expect("It has played 2 games").click("Cancel");
    window.expect("2 games").click("Menu").click("Forget all").click("Forget all");
    let mut window = reopened(window);
    assert_eq!((games(&window), games(window.watch_menace())), (1, 0));
}

#[test]
fn another_level_keeps_the_beads_and_another_seat_asks_before_it_forgets() {
    let mut window = machine("");
    window.click("One game").click("Settings").click("Easy").click("Apply");
    assert_eq!(games(window.click("One move").expect("Chick takes")), 1);
    window.click("Settings").click("First").click("Apply").expect("This one has played 1 game");
    assert!(!window.shows("cannot learn"));
    window.click("Forget and change").expect("It cannot learn to beat Owl here");
    window.click("Settings").click("Every game").click("Apply");
    let mut window = reopened(window);
    window.expect("Let it play second").expect("Cup 1: 6 beads for taking 1");
    window.press(&[Key::F1]).expect("a win adds 3").expect("Terra Numerica");
}

#[test]
fn any_cup_of_the_largest_table_can_be_looked_into() {
    let mut window = machine("");
    largest_table(&mut window).click("Apply").slide("Look inside a cup", 31);
    assert!(name(&window.announcement()).ends_with("1 bead for taking 31 · Not used"));
    window.press(&[Key::Escape]).click("Play against it");
    // The cup takes the place of the moves, one of which has the focus.
    window.slide("Look inside a cup", 2).press(&[Key::Escape]);
    assert_eq!(window.focused(), "Take 1");
    work(&mut window, "Take 31", 12);
    window.expect("The machine lost without drawing a bead");
}

#[test]
fn wrong_beads_show_when_asked_and_never_without_the_coach() {
    let mut window = machine("");
    assert!(!window.shows("(wrong)"));
    window.click("Menu").click("Wrong beads").press(&[Key::Escape]).expect("1 of 6 cups play well");
    window.expect("Cup 2: 1 bead for taking 1 (wrong) · 1 bead for taking 2");
    let mut window = machine("--no-coach");
    train_flat_out(&mut window, 3);
    assert!(!window.expect("learnt to win").shows("same numbers") && !window.shows("play well"));
    assert!(!window.click("Menu").expect("Forget all").shows("Wrong beads"));
}

#[test]
fn menace_is_played_on_the_usual_cells_and_refuses_a_taken_one() {
    let mut window = machine("");
    window.watch_menace();
    let centre = window.control("Row 1, column 1").accesskit_node().description();
    assert_eq!(centre.as_deref(), Some("4 beads"));
    work(&mut window, "Play against it", 8);
    let taken = text_with(&window, ": X");
    work(&mut window, &taken, 3);
    window.expect("is taken");
    while !window.shows("Play again") {
        let free = text_with(&window, ": empty");
        work(&mut window, &free, 16);
    }
    window.expect("bead drawn").control("Play again");
}

#[test]
fn only_the_boxes_in_view_are_drawn_and_the_keyboard_reaches_the_others() {
    let mut window = machine("");
    window.watch_menace().click("All the boxes").click("Move 4: 183 boxes");
    let drawn = window.controls().filter(|node| name(node).starts_with("Box ")).count();
    assert!((12..50).contains(&drawn) && !window.shows("Box 180"), "{drawn}");
    for _ in 0..90 {
        if !window.press(&[Key::Tab]).focused().starts_with("Box 180") {
            continue;
        }
        assert!(name(&window.press(&[Key::Enter]).announcement()).starts_with("Box 180: 1 bead"));
        window.press(&[Key::Escape]).control("All the boxes");
        return;
    }
    panic!("Tab ended on {}", window.focused());
}

#[test]
fn the_curve_is_exported_and_a_seed_repeats_it() {
    let export = || {
        let mut window = machine("");
        for _ in 0..12 {
            window.click("One game");
        }
        let path = window.path("curve.csv");
        window.platform.answer_with(FileAnswer::Chosen(path.clone()));
        let shown = text_with(&window, "Average of 10 games");
        window.click("Menu").click("Export the curve").expect("Export finished");
        (std::fs::read_to_string(path).unwrap(), shown)
    };
    let (csv, shown) = export();
    let last: Vec<&str> = csv.lines().nth(12).unwrap().split(',').collect();
    assert!(csv.starts_with("\u{feff}Games played,Wins (%),"));
    assert_eq!((last[0], last[3]), ("12", "10"));
    assert_eq!(shown, format!("Average of 10 games: wins {}%", last[1]));
    assert_eq!(export().0, csv);
}

#[test]
fn a_machine_made_on_another_thread_comes_with_what_it_had_learnt() {
    let mut window = machine("");
    window.click("One game");
    let data = window.data.clone();
    drop(window);
    let runner = threads(|| {});
    let mut window = Window::open_with(data, "--lang en --game learn", Screen::default(), runner);
    window
        .click("The machine")
        .wait_for("Beat me!")
        .watch()
        .expect("The machine has played 1 game");
}

#[test]
fn where_the_last_stick_loses_each_cup_keeps_its_own_number() {
    let mut window = machine("");
    window.choose("machine-settings").choose("machine-other-table");
    window.click("Whoever takes the last token loses").choose("machine-choose-table");
    window.choose("apply").expect("Cup 1: no beads");
    window.expect("Cup 2: 1 bead for taking 1 · 1 bead for taking 2").expect("Cup 8: 1 bead");
    window.slide("Look inside a cup", 8).click("Close").click("One game");
    reopened(window).expect("Cup 1: no beads").expect("1 game");
}

#[test]
fn each_machine_remembers_the_level_that_it_trains_against() {
    let mut window = machine("");
    window.watch_menace().click("Settings").click("Hard").choose("apply");
    let mut window = reopened(window);
    window.click("One move").expect("Owl takes");
    window.watch_menace().click("One move").click("One move").expect("Fox plays");
}

#[test]
fn a_window_opened_earlier_takes_over_the_longer_training_and_says_so() {
    let mut first = machine("");
    let mut second = Window::open(first.data.clone(), "--lang en --game learn", Screen::default());
    second.click("The machine").watch();
    train_flat_out(&mut first, 4);
    first.click("Back").click("The machine");
    second.click("One game").expect("Another window has trained this machine too");
    assert!(games(&first) > 1000);
    assert_eq!(games(second.watch()), games(&first));
}

#[test]
fn it_opens_on_beat_me_and_shows_its_results_later() {
    let mut window = Window::new("--game learn --seed 1");
    window.click("The machine").expect("Beat me!");
    while !window.shows("Play again") {
        window.click("Take 1");
    }
    assert!(!window.shows("lately") && !window.shows("Last game"));
    work(&mut window, "Train", 6);
    assert!(!window.expect("games won lately").expect("Average of").shows("play well"));
}
