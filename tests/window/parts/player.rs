//! One player on every screen.

use eframe::egui::{Event, Key};

use crate::window::{Screen, Window, name};

const ASKS: &str = "Who is playing?";

/// From the road.
fn solve_a_puzzle(window: &mut Window) -> &mut Window {
    window.learn("Complete a line").click("Puzzle 1").mark("20").expect("Solved!")
}

#[test]
fn a_name_given_in_nim_holds_in_xo_and_in_learn() {
    let mut window = Window::nim();
    window.click("X-O").expect("Player: Alice").expect("Your turn, Alice");
    window.mark("00").expect("Your turn, Karim").click("Learn");
    solve_a_puzzle(&mut window).click("Scores").expect("Player: Alice").expect("1 of 108");
    assert_eq!((window.record_of("Alice").solved(), window.guests_record().solved()), (1, 0));
}

#[test]
fn a_name_given_in_the_bar_is_player_1_and_takes_the_guest_s_game_over() {
    let mut window = Window::new("");
    window.mark("00 10").click("Player: Guest");
    assert_eq!(window.focused(), "Your name");
    window.enter("Léa").mark("01 11 02").expect("Léa wins!").expect("Léa: 1 win").click("Nim");
    assert_eq!(window.control("Player 1").value().unwrap(), "Léa");
    assert_eq!(window.focused(), "Player 2");
}

#[test]
fn each_launch_and_each_window_starts_as_the_guest_and_asks_once() {
    let mut first = Window::new("--game learn");
    first.click("Continue").expect(ASKS).enter("Alice").expect("The idea");
    assert!(!first.click("Back").open_step("Find the trick").shows(ASKS));

    let mut second = Window::open(first.data.clone(), "--lang en --game learn", Screen::default());
    second.expect("Player: Guest").expect(ASKS).control("Alice");
    solve_a_puzzle(second.click("Play as guest"));
    assert_eq!((second.record_of("Alice").solved(), second.guests_record().solved()), (0, 1));
    first.expect("Player: Alice");
}

#[test]
fn a_game_under_way_resumes_with_its_players_and_only_playing_on_credits_them() {
    let mut window = Window::new("--game nim");
    window.take("Alice Karim").click("Table").click("Set up");
    window.at_once([Event::Paste("5,8,13".into())]).click("Play");
    window.take("1-5").click("X-O").mark("11");
    let mut window = window.restart("--lang en");
    window
        .expect("Player: Alice")
        .expect("Your turn, Karim")
        .click("Scores")
        .expect("Player: Alice")
        .click("Learn")
        .expect(ASKS);
    window.click("Nim").take("2-8 3-12").expect("Score saved").click("Learn").control("Continue");

    let mut window = window.restart("--lang en --game nim");
    assert_eq!(window.expect(ASKS).control("Player 1").value().unwrap_or_default(), "");
}

#[test]
fn another_player_never_gets_the_credit_for_a_game_under_way() {
    let mut window = Window::nim();
    window.take("1-5").click("Player: Alice").enter("Tom").click("Cancel");
    for tab in ["Scores", "Learn", "Nim", "X-O"] {
        window.click(tab).expect("Player: Alice");
    }
    assert_eq!(window.session().roster().count(), 2);
    window.click("Player: Alice").enter("Tom").expect("Your turn, Tom").mark("00 10 01 11");
    window.click("Player: Tom").enter("Zoé").mark("02").expect("Zoé wins!").expect("Zoé: 0 wins");
    window.expect("Practice does not count");
}

#[test]
fn what_a_guest_has_just_earned_can_be_kept_but_never_a_score() {
    for (answer, kept) in [("Keep it under my name", 1), ("Not me", 0)] {
        let mut window = Window::new("--heaps 5,8,13");
        window.click("Play as guest").take("1-5 2-8 3-12").click("Learn");
        solve_a_puzzle(&mut window).click("Player: Guest").enter("Léa");
        window.expect("1 puzzle solved").click(answer);
        assert_eq!(window.record_of("Léa").solved(), kept);
        assert!(window.click("Scores").session().top_ten().is_empty());
    }
}

#[test]
fn each_player_has_their_own_strip() {
    let mut window = Window::new("--game learn");
    window.open_step("Find the trick").enter("Kévin").with_the_strip().click("4: not marked");
    window.click("Player: Kévin").enter("Zoé").with_the_strip().control("4: not marked");
    window.click("Player: Zoé").click("Kévin").control("4: marked winning");
}

#[test]
fn a_part_of_a_known_name_is_only_a_suggestion() {
    let mut window = Window::new("");
    window.click("Player:").enter("Léa MARTIN").expect("Your turn, Léa");
    let player = |window: &Window| {
        let session = window.session();
        session.player_of(session.player()).unwrap().name.to_string()
    };
    assert_eq!(player(window.click("Player:").enter("Lé")), "Lé");
    assert_eq!(window.click("Player:").enter("léa").focused(), "Léa MARTIN");
    assert_eq!(player(window.press(&[Key::Enter])), "Léa MARTIN");
    assert_eq!(player(window.click("Player:").enter("Léa").click("Add Léa")), "Léa");
}

#[test]
fn each_card_of_xo_chooses_who_sits_there_and_a_finished_game_keeps_its_players() {
    let mut window = Window::new("");
    let sit = |window: &mut Window, mark: &str, name: &str| {
        window.click(&format!("Seat of Player {mark}")).click("Choose who sits").enter(name);
    };
    sit(&mut window, "X", "Léa");
    window.mark("00").expect("Player: Léa");
    sit(&mut window, "O", "Tom");
    window.expect("Your turn, Tom").mark("10 01 11 02").expect("Léa: 1 win");
    window.click("Player: Léa").enter("Zoé").expect("Léa wins!").expect("Léa: 1 win");
    window.click("New game").expect("Your turn, Zoé").expect("Tom: 0 wins");

    sit(&mut window, "O", "Zoé");
    window.expect("Your turn, Tom").expect("Player: Zoé");
    window.click("Seat of Player O").click("Choose who sits").click("Guest");
    assert!(!window.mark("00 10 01 11 02").expect("Tom wins!").shows("Zoé"));
    assert_eq!(window.record_of("Zoé").tallies.len(), 0);
}

#[test]
fn what_a_guest_has_earned_is_still_offered_after_a_restart() {
    let mut window = Window::new("--computer easy");
    window.beat_the_computer();
    let mut window = window.restart("--lang en");
    window.click("Player: Guest").enter("Léa").expect("1 opponent beaten").click("Keep it");
    assert_eq!(window.record_of("Léa").beaten.len(), 1);
    assert!(!window.restart("--lang en").click("Player: Guest").enter("Tom").shows("Was that you"));
}

#[test]
fn a_window_whose_player_was_removed_asks_who_is_playing_and_does_not_make_her_again() {
    let mut pupil = Window::new("--game learn");
    pupil.click("Player").enter("Léa");
    let mut teacher = Window::open(pupil.data.clone(), "--lang en", Screen::default());
    teacher.teacher().click("Remove Léa").click("Remove").more("Erase for good").click("Erase");
    pupil.learn("Complete a line").click("Puzzle 1").mark("20").expect(ASKS);
    assert_eq!(pupil.session().roster().all().count(), 0);
}

#[test]
fn the_tally_is_reset_only_after_a_question_and_a_card_shows_draws() {
    let mut window = Window::nim();
    window.click("X-O").mark("00 01 02 11 10 12 21 20 22").expect("1 draw");
    window.click("Scores").expect("Karim (X-O 3 × 3): 0 won, 0 lost, 1 drawn").click("X-O");
    window.click("Menu").click("Reset the tally").click("Cancel").expect("1 draw");
    assert!(!window.click("Menu").click("Reset the tally").click("Reset").shows("1 draw"));
}

#[test]
fn on_a_first_run_nims_dialog_has_six_controls_and_a_way_out() {
    let mut window = Window::new("--game nim");
    let mut controls: Vec<String> = window.controls().map(|it| name(&it)).collect();
    controls.sort();
    assert_eq!(
        controls,
        [
            "Back",
            "Play as guest",
            "Play the computer",
            "Player 1",
            "Player 2",
            "Start",
            "Table: Classic"
        ]
    );
    window.expect("Whoever takes the last stone loses").press(&[Key::Escape]).expect("Player X");
}

#[test]
fn a_game_with_no_score_still_leaves_its_players_and_their_win() {
    let mut window = Window::nim();
    window.click("Table").click("Tokens").take("3 3 3 3 3 3 2").click("Scores");
    window.expect("Karim (Tokens): 1 won, 0 lost").teacher().expect("2 players");
}

#[test]
fn a_pupils_machine_has_no_teacher_and_nothing_that_wipes() {
    let mut window = Window::nim().restart("--lang en --no-coach --game xo");
    assert!(!window.click("Scores").shows("Archive") && !window.click("Menu").shows("Teacher"));
}

#[test]
fn only_a_first_try_earns_a_star_and_leaving_a_puzzle_does_not_give_it_back() {
    let mut window = Window::new("--game learn");
    solve_a_puzzle(&mut window).expect("a star!").control("Puzzle 1, solved at the first");
    let mut window = Window::new("--game learn");
    window.learn("Complete a line").click("Puzzle 1").click("Hint");
    let mut window = window.restart("--lang en --game learn");
    assert!(!solve_a_puzzle(&mut window).expect("Puzzle 1, solved").shows("first try"));
}
