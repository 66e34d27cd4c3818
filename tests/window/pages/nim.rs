use std::rc::Rc;

use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::NodeT;
use xo_nim::platform::desktop::threads;

use crate::window::{Screen, Window, is_control, key_down, name, screen_reader_click};

fn expect_alices_win(mut window: Window) {
    assert!(name(&window.announcement()).ends_with("New personal best! Score saved"));
    for line in [
        "Alice wins!",
        "Alice: 2 moves",
        "fewer is better",
        "Karim is left with the last stone.",
        "Karim: 0 (lost)",
        "New personal best!",
        "Score saved",
        "1. Alice, 2 moves",
    ] {
        window.expect(line);
    }
    window.click("New game").expect("Your turn, Karim").expect("Alice: last 2 · best 2");
    let mut window = window.restart("--lang en --game nim");
    window.type_in("ALICE").expect("Last score 2 · best score 2");
    window.press(&[Key::Escape]).click("Scores").expect("1. Alice, 2 moves");
}

#[test]
fn a_game_by_the_move_field_is_scored_and_remembered() {
    let mut window = Window::nim();
    window.take("1-5 2-8 3-12");
    expect_alices_win(window);
}

#[test]
fn a_game_by_the_sliders_is_scored_and_remembered() {
    let mut window = Window::nim();
    for (heap, count) in [("Heap 1", 5), ("Heap 2", 8), ("Heap 3", 12)] {
        window.slide(heap, count).click("Take");
    }
    expect_alices_win(window);
}

#[test]
fn a_game_by_clicking_stones_is_scored_and_remembered() {
    let mut window = Window::nim();
    // Every heap stands on the same line, and the 8 are three stones taller than the 5.
    let [five, eight] = ["Heap 1", "Heap 2"].map(|heap| window.control(heap).rect().height());
    let stone = (eight - five) / 3.5;
    for (heap, level) in [("Heap 1", 1.0), ("Heap 2", 1.0), ("Heap 3", 2.0)] {
        let at = window.control(heap).rect().center_bottom() - vec2(0.0, (level - 0.5) * stone);
        window.click_at(at).click("Take");
    }
    expect_alices_win(window);
}

#[test]
fn the_field_and_the_sliders_always_agree() {
    let mut window = Window::nim();
    assert_eq!(window.type_in("3 13").choice(), ("3 13".into(), [0.0, 0.0, 13.0]));
    assert_eq!(window.slide("Heap 1", 99).choice(), ("1-5".into(), [5.0, 0.0, 0.0]));
    window.control("Heap 2").increment_accesskit();
    assert_eq!(window.settle().choice(), ("2-1".into(), [0.0, 1.0, 0.0]));
    window.control("Heap 2").decrement_accesskit();
    assert_eq!(window.settle().choice(), (String::new(), [0.0; 3]));
    let slider = window.control("Heap 3").accesskit_node();
    assert_eq!((slider.min_numeric_value(), slider.max_numeric_value()), (Some(0.0), Some(13.0)));
}

#[test]
fn a_refused_move_says_why_and_keeps_the_text_and_the_turn() {
    let mut window = Window::nim();
    window.enter("1-6").expect("That heap has only 5 stones").expect("Your turn, Alice");
    assert_eq!((window.choice().0, window.focused()), ("1-6".into(), "Move".into()));
    assert!(!window.press(&[Key::End, Key::Backspace]).shows("has only"));
    assert_eq!(window.enter("2").heaps(), [3, 8, 13]);
}

#[test]
fn the_name_dialog_goes_by_tab_and_gives_its_reasons() {
    let mut window = Window::new("--game nim");
    assert_eq!(window.focused(), "Player 1");
    window.press(&[Key::Enter]).expect("Type a name").type_in("Éloïse").expect("First game");
    assert_eq!(window.press(&[Key::Tab]).focused(), "Player 2");
    window
        .enter("ÉLOÏSE")
        .expect("need different names")
        .type_in(&"a".repeat(30))
        .expect("at most 32");
    window.chord(Modifiers::COMMAND, Key::A).type_in("Karim");
    assert_eq!(window.press(&[Key::Tab]).focused(), "Start");
    window.click("Start").expect("Your turn, Éloïse");
}

#[test]
fn escape_goes_back_to_the_panel_before() {
    Window::new("").click("Scores").click("Nim").press(&[Key::Escape]).expect("Top 10");
}

#[test]
fn known_players_are_suggested_accents_aside() {
    let mut window = Window::new("--heaps 5,8,13");
    window.take("Éloïse Karim 1-5 2-8 3-12").click("Éloïse").type_in("elo");
    assert!(!window.shows("Karim, as player 1"));
    window.click("Éloïse, as player 1").expect("Last score 2 · best score 2");
}

#[test]
fn nothing_behind_a_dialog_or_a_menu_can_be_worked() {
    for (opener, shown) in [("Alice", "Who is playing?"), ("Menu", "Full screen")] {
        let mut window = Window::nim();
        window.type_in("1-1");
        // Taken before anything covers them, so that none is skipped for being disabled.
        let behind: Vec<String> = window.controls().map(|node| name(&node)).collect();
        assert!(behind.len() > 12, "{behind:?}");
        window.click(opener);
        for control in &behind {
            let node =
                window.nodes().find(|node| is_control(node) && name(node) == *control).unwrap();
            node.focus();
            node.click_accesskit();
            node.increment_accesskit();
            window.settle().expect(shown);
        }
        window.press(&[Key::Escape]);
        assert!(!window.shows(shown) && !window.shows("Practice"));
        assert_eq!((window.heaps(), window.choice().0), (vec![5, 8, 13], "1-1".into()));
    }
}

#[test]
fn the_winning_take_and_a_new_game_in_one_frame_record_the_win_once() {
    let mut window = Window::nim();
    window.take("1-5 2-8").type_in("3-12");
    let clicks = ["Take", "New game"].map(|name| screen_reader_click(&window.control(name)));
    window.harness.input_mut().events.extend(clicks);
    assert_eq!(window.settle().heaps(), [5, 8, 13]);
    window.teacher().expect("Alice: last score 2, best score 2, 1 win");
}

#[test]
fn keep_playing_goes_back_to_the_form_as_it_was() {
    let mut window = Window::nim();
    window.take("1-2").click("Table").click("Set up").slide("Stones in heap 1", 20);
    window.click("Play").click("Keep playing");
    assert_eq!(window.control("Stones in heap 1").accesskit_node().numeric_value(), Some(20.0));
    assert_eq!(window.click("Play").click("Abandon it").heaps(), [20, 8, 13]);

    window.take("1-2").click("Alice").type_in("Zoé").click("Start").click("Cancel");
    assert_eq!(window.control("Player 1").value().unwrap(), "Zoé");
}

#[test]
fn a_new_game_or_another_table_asks_before_ending_a_game_in_progress() {
    let mut window = Window::nim();
    assert_eq!(window.take("1-2").click("New game").click("Keep playing").heaps(), [3, 8, 13]);
    assert_eq!(window.click("New game").click("Abandon it").heaps(), [5, 8, 13]);
    window.take("1-2").click("Table").click("Marienbad").click("Abandon it");
    assert_eq!(window.heaps(), [1, 3, 5, 7]);
    assert_eq!(window.scores(), []);
}

#[test]
fn other_players_may_finish_a_game_as_practice() {
    let mut window = Window::nim();
    window.take("1-5").click("Alice").enter("Zoé").press(&[Key::Enter]).click("Go on as practice");
    window.take("2-8 3-12").expect("Zoé wins!").expect("Practice game");
    assert_eq!(window.scores(), []);
}

#[test]
fn a_person_who_plays_the_computer_is_scored() {
    let mut window = Window::new("--heaps 5,8,13 --computer perfect");
    window.take("Alice 1-5").expect("Owl takes 5 stones from heap 3.").take("2-8");
    assert!(window.is_over());
    window.expect("Owl wins!").expect("Alice: 0 (lost)").expect("Score saved");
    window.teacher().expect("1 player");
}

#[test]
fn a_custom_table_is_set_with_sliders_and_resumes_with_its_rule() {
    let mut window = Window::new("--game nim");
    window
        .take("Alice Karim")
        .click("Table")
        .click("Set up")
        .slide("Heaps", 1)
        .slide("Stones in heap 1", 1);
    window.expect("at least two stones").slide("Stones in heap 1", 5).slide("Most per move", 3);
    window.click("Whoever takes the last stone wins").click("Play").take("1-2");
    let mut window = window.restart("--lang en");
    window.expect("last stone wins\n1 to 3 stones a move").take("1-3").expect("Karim wins!");
}

#[test]
fn with_one_heap_the_count_alone_is_a_move() {
    assert_eq!(Window::new("--heaps 20").take("Alice Karim 2 1-3").heaps(), [15]);
}

#[test]
fn what_is_typed_while_the_computer_thinks_is_kept() {
    let data = Rc::new(tempfile::tempdir().unwrap());
    let flags = "--lang en --heaps 5,8,13 --computer perfect";
    let mut window = Window::open_with(data, flags, Screen::default(), threads(|| {}));
    window.enter("Alice").type_in("1-5");
    // Frame by frame, since settling would let the computer's pause run out.
    for event in [key_down(Key::Enter), Event::Text("2-1".into())] {
        window.harness.input_mut().events.push(event);
        window.harness.step();
    }
    window.expect("Owl is thinking").wait_for("Owl takes");
    assert_eq!(window.choice().0, "2-1");
}

#[test]
fn leaving_a_practice_game_asks_nothing() {
    let mut window = Window::nim();
    window.take("1-1 2-1").choose("undo").click("Undo the move").choose("new-game");
    assert_eq!(window.heaps(), [5, 8, 13]);
}

#[test]
fn leaving_a_game_where_only_the_computer_has_moved_asks_nothing() {
    let mut window = Window::new("--heaps 5,8,12 --computer perfect");
    window.enter("Alice").click("Who starts").click("Player 2 starts");
    window.wait_until(|window| window.heaps() != [5, 8, 12]);
    assert_ne!(window.heaps(), [5, 8, 12]);
    assert_eq!(window.click("Table").choose("table-sticks").heaps().len(), 1);
}

#[test]
fn new_players_take_a_practice_game_over_unasked() {
    let mut window = Window::nim();
    window.take("1-1 2-1").choose("undo").click("Undo the move");
    window.choose("menu").choose("menu-players").chord(Modifiers::COMMAND, Key::A);
    window.type_in("Zoé").choose("players-start").expect("Zoé");
    assert_eq!(window.heaps(), [4, 8, 13]);
    assert_eq!(window.take("2-1").heaps(), [4, 7, 13]);
}
