//! The computer as opponents: seating one, beating it, and the next.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use xo_nim::play::{InSession, Session};
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Game, Seat};
use xo_nim::strategy::{Level, StopFlag};

use crate::window::{Window, name};

fn best_move<G: InSession>(session: &Session) -> Option<G::Move> {
    Level::Perfect.choose(session.series::<G>().game().position(), 0, 1, &StopFlag::never())
}

impl Window {
    /// Plays the game in view perfectly, to its end.
    fn play_well(&mut self) -> &mut Self {
        loop {
            let session = self.session();
            let (cell, take) = match session.series::<Nim>().is_seated() {
                true => (None, best_move::<Nim>(&session)),
                false => (best_move::<Board>(&session), None),
            };
            drop(session);
            match (cell, take) {
                (Some(cell), _) => self.mark(&format!("{}{}", cell.row(), cell.column())),
                (_, Some(take)) => self.enter(&take.to_string()),
                _ => return self,
            };
        }
    }

    /// Plays new games until one is won.
    pub fn beat_the_computer(&mut self) -> &mut Self {
        for _ in 0..20 {
            if self.play_well().shows("You beat") || self.shows("Tu as battu") {
                return self;
            }
            self.harness.run_steps(10);
            self.choose("new-game");
        }
        panic!("20 games of perfect play won nothing")
    }

    /// The menu of X-O's second seat, in either language.
    pub fn open_seat(&mut self) -> &mut Self {
        self.click(if self.shows("Seat of") { "Seat of Player O" } else { "Qui est Joueur O" })
    }
}

#[test]
fn one_click_on_the_first_screen_seats_the_adaptive_level() {
    let mut window = Window::new("");
    window.click("Play the computer").expect("Seat of Player O: Computer (Adaptive)");
    assert!(!window.shows("Play the computer"));
    window.mark("00");
    assert_eq!(window.board().matches('O').count(), 1);
    window.restart("--lang en").expect("Seat of Player O: Computer (Adaptive)");
}

#[test]
fn one_click_in_the_name_dialog_spares_the_second_name() {
    let mut window = Window::new("--game nim");
    window.click("Play the computer").expect("Frog · Adaptive");
    window.type_in("Alice").press(&[Key::Enter]).expect("Your turn, Alice");
    window.click("Seat of Player 2: Computer (Adaptive)");
    let about = window.control("Computer (Medium)").accesskit_node().description().unwrap();
    assert!(about.starts_with("Rabbit · Medium"), "{about}");
    window.click("Computer (Medium)").expect("Seat of Player 2: Computer (Medium)");
}

#[test]
fn a_win_is_remembered_on_its_table_and_offers_the_next_opponent() {
    let mut window = Window::new("--seed 1 --computer easy");
    window.click("Player: Guest").enter("Léa").beat_the_computer();
    window.expect("You beat Chick!").click("Challenge Rabbit");
    assert_eq!(window.expect("Seat of Player O: Computer (Medium)").board(), "---/---/---");

    let mut window = window.restart("--lang en");
    window.click("Scores").expect("X-O 3 × 3: Nobody beaten yet");
    window.click("Player: Guest").click("Léa").expect("X-O 3 × 3: Beaten: Chick");
    window.expect("Classic Nim: Nobody beaten yet");
}

#[test]
fn a_draw_counts_only_where_it_is_the_best_there_is() {
    let mut window = Window::new("--computer perfect");
    assert!(!window.play_well().expect("You held Owl").shows("Challenge"));
    window.click("Scores").expect("Beaten: Owl");
    let mut window = Window::new("--computer perfect");
    assert!(!window.click("Hint").play_well().click("Scores").shows("Beaten"));
    let mut window = Window::new("--computer hard --seed 2");
    assert!(!window.play_well().expect("Draw").shows("Beaten"));
}

#[test]
fn the_adaptive_level_shows_the_climb() {
    let mut window = Window::new("--heaps 5,5,5 --computer adaptive");
    window.enter("Léa").play_well().expect("You beat Frog!").expect("strength 5 of 18");
    window.click("Scores").expect("Frog · Nim · strength 5 of 18");
}

#[test]
fn who_starts_is_chosen_at_the_table_on_the_same_heaps_until_a_person_has_moved() {
    let mut window = Window::new("--game nim");
    let heaps = window.take("Alice Karim").heaps();
    window.click("Who starts").click("Player 2 starts").expect("Your turn, Karim");
    assert_eq!(window.heaps(), heaps);
    assert!(!window.take("1-1").shows("Who starts") && !window.shows("Practice"));

    let mut window = Window::new("--computer easy");
    window.click("Who starts").click("Player 2 starts").expect("Seat of Player X: Computer");
    assert_eq!(window.session().series::<Board>().game().position().turn(), Seat::Second);
    assert_eq!(window.click("Who starts").click("Player 2 starts").board(), "---/---/---");
    assert!(name(&window.announcement()).contains("Your turn"));
}

#[test]
fn a_win_after_a_hint_says_that_it_was_practice_and_offers_the_real_game() {
    let mut window = Window::new("--seed 1 --computer easy");
    window.click("Menu").click("Coach").play_well().expect("Won in practice!");
    assert!(!window.shows("You beat") && window.guests_record().beaten.is_empty());
    window.harness.run_steps(10);
    window.click("Challenge Chick").beat_the_computer().expect("Challenge Rabbit");
}

#[test]
fn who_starts_is_chosen_at_the_end_of_a_game_before_the_computer_opens_the_next() {
    let mut window = Window::new("--heaps 2 --computer perfect");
    window.click("Play as guest").take("1-1");
    assert!(window.is_over());
    window.click("Who starts").click("Player 1 starts");
    assert_eq!((window.is_over(), window.heaps()), (false, vec![2]));
}
