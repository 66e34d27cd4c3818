//! Nim from launch to the end with no key: guests and the list of players.

use std::rc::Rc;

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, vec2};
use egui_kittest::kittest::NodeT;
use xo_nim::play::Occupant;
use xo_nim::rules::nim::Nim;

use crate::window::{Screen, Window, name, screen_reader_click};

/// In alphabetical order.
const CLASS: &str = "Adam Alice Anaïs Chloé Côme Élie Éloïse Emma Éva Gabriel Hugo Inès Jade Jules \
    Karim Léa Léo Lina Louis Łukasz Maëlle Manon Nguyễn Noé Œdipe Omar Rose Tom Yanis Zoé";

fn scores(names: impl Iterator<Item = String>) -> String {
    let players: String =
        names.map(|name| format!("(name: {name:?}, last: 0, best: 0),")).collect();
    format!("(version: 1, players: [{players}])")
}

/// A file of scores with this many players: `Adam 0` to `Zoé 0`, then `Adam 1`…
pub fn school(players: usize) -> String {
    let class = |number| CLASS.split(' ').map(move |name| format!("{name} {number}"));
    scores((0..).flat_map(class).take(players))
}

fn with_scores(scores: &str, flags: &str, screen: Screen) -> Window {
    let data = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(data.path().join("scores.ron"), scores).unwrap();
    Window::open(data, &format!("--lang en --game nim {flags}"), screen)
}

fn class(flags: &str) -> Window {
    with_scores(&scores(CLASS.rsplit(' ').map(String::from)), flags, Screen::default())
}

impl Window {
    /// In either language.
    pub fn open_list(&mut self, player: u8) -> &mut Self {
        let english = format!("Choose player {player}");
        let french = format!("Choisir le joueur {player}");
        let in_english = self.shows("Who is playing?");
        self.click(&format!("{} {player}", if in_english { "Player" } else { "Joueur" }));
        self.click(if in_english { &english } else { &french })
    }

    /// The names that the list has drawn.
    fn listed(&self) -> Vec<String> {
        let in_list = |node: &egui_kittest::Node| {
            let mut parents =
                std::iter::successors(node.accesskit_node().parent(), |it| it.parent());
            node.accesskit_node().role() == Role::Button
                && parents.any(|it| it.role() == Role::List)
        };
        self.nodes().filter(in_list).map(|node| name(&node)).collect()
    }

    /// The name at each seat, or `guest`, or `computer`.
    fn seated(&self) -> [String; 2] {
        let session = self.session();
        session.series::<Nim>().seats().0.map(|occupant| match occupant {
            Occupant::Person(person) => {
                session.player_of(person).map_or("guest".into(), |it| it.name.to_string())
            }
            Occupant::Computer(_) => "computer".into(),
        })
    }

    /// Takes as much as it may from the first heap that has stones, until the game ends.
    fn finish_by_tapping(&mut self) -> &mut Self {
        while !self.is_over() {
            let before = self.heaps();
            let is_slider = |node: &egui_kittest::Node| {
                let node = node.accesskit_node();
                node.role() == Role::Slider && node.max_numeric_value() > Some(0.0)
            };
            self.controls().find(is_slider).unwrap().set_value_accesskit(99.0);
            // A pause, so that the next tap is not taken for a double click.
            self.harness.run_steps(4);
            assert_ne!(self.click("Take").heaps(), before);
        }
        self
    }
}

#[test]
fn guests_play_a_whole_game_as_practice_and_leave_no_score() {
    let mut window = Window::new("");
    window.click("Nim").click("Play as guest").expect("Your turn, Player 1").expect("Practice");
    window.finish_by_tapping().expect("wins!");
    assert_eq!(window.scores(), []);
}

#[test]
fn a_guest_s_game_against_the_computer_is_resumed() {
    let mut window = Window::new("");
    window.click("Nim").click("Play the computer").click("Play as guest");
    window.slide("Heap 1", 1).click("Take");
    let heaps = window.heaps();
    let mut window = window.restart("--lang en");
    assert_eq!((window.heaps(), window.seated()), (heaps, ["guest", "computer"].map(String::from)));
    window.expect("Practice").finish_by_tapping();
    assert_eq!(window.scores(), []);
}

#[test]
fn a_guest_faces_the_one_player_chosen_and_changes_no_score() {
    let mut window = class("--heaps 5,8,13");
    let before = window.scores();
    window.open_list(2).click("Zoé").click("Play as guest");
    assert_eq!(window.seated(), ["guest", "Zoé"]);
    window.finish_by_tapping().click("Player 1");
    window.open_list(1).click("Tom");
    assert_eq!(window.click("Play as guest").seated(), ["guest", "guest"]);
    assert_eq!(window.scores(), before);
}

#[test]
fn a_refused_name_never_holds_a_guest_back() {
    let mut window = Window::new("--game nim");
    window.type_in(&"a".repeat(40)).click("Start").expect("at most 32");
    assert!(!window.session().series::<Nim>().is_seated());
    window.click("Play as guest").expect("Your turn, Player 1");
}

#[test]
fn a_class_shows_whole_and_in_order_and_two_pupils_play_for_a_score() {
    let mut window = class("--heaps 5,8,13");
    assert_eq!(window.open_list(1).listed(), Vec::from_iter(CLASS.split(' ')));
    assert!(window.control("Zoé").rect().bottom() < window.control("Cancel").rect().top());
    window.click("Éloïse").open_list(2);
    assert!(window.controls().all(|control| name(&control) != "Éloïse"));
    window.click("Zoé").click("Start").expect("Your turn, Éloïse");
    window.finish_by_tapping().expect("Zoé wins!").expect("Score saved");
}

#[test]
fn a_filled_field_is_cleared_by_a_tap() {
    let mut window = class("");
    assert!(!window.shows("Clear Player 1"));
    window.open_list(1).click("Tom").click("Clear Player 1");
    assert_eq!(window.control("Player 1").value().unwrap_or_default(), "");
    assert_eq!(window.focused(), "Player 1");
    window.click("Start").expect("Type a name");
}

#[test]
fn one_of_ten_thousand_is_found_by_the_search_and_few_are_drawn() {
    let mut window = with_scores(&school(10_000), "", Screen::default());
    assert!((30..60).contains(&window.open_list(1).listed().len()));
    window.type_in("eloise 27");
    assert_eq!(name(&window.announcement()), "11 names");
    window.click("Éloïse 278");
    assert_eq!(window.control("Player 1").value().unwrap(), "Éloïse 278");
}

#[test]
fn dragging_scrolls_the_list_and_picks_nobody() {
    let mut window = with_scores(&school(300), "", Screen::default());
    let from = window.open_list(1).control("Anaïs 5").rect().center();
    window.harness.hover_at(from);
    window.harness.drag_at(from);
    for step in [50.0, 100.0, 150.0, 150.0, 150.0] {
        window.harness.event(Event::PointerMoved(from - vec2(0.0, step)));
    }
    window.harness.drop_at(from - vec2(0.0, 150.0));
    let listed = window.settle().listed();
    assert!(listed.contains(&"Anaïs 5".into()) && !listed.contains(&"Adam 0".into()), "{listed:?}");
}

#[test]
fn the_keyboard_and_a_screen_reader_reach_every_name() {
    let mut window = with_scores(&school(300), "", Screen::default());
    let open = screen_reader_click(&window.control("Choose player 1"));
    window.at_once([open]);
    for (key, focused) in [
        (Key::ArrowDown, "Adam 0"),
        (Key::ArrowDown, "Adam 5"),
        (Key::End, "Zoé 9"),
        (Key::ArrowRight, "Zoé 9"),
        (Key::Home, "Adam 0"),
        (Key::ArrowUp, "Search"),
    ] {
        assert_eq!(window.press(&[key]).focused(), focused);
    }
    assert_eq!(window.enter("leo").press(&[Key::ArrowRight]).focused(), "Léo 1");
    assert_eq!(window.press(&[Key::Enter]).focused(), "Player 2");
    window.open_list(2).type_in("qq").expect("Nobody").click("Clear Search").enter("zoe 3");
    assert_eq!(window.click("Start").seated(), ["Léo 1", "Zoé 3"]);
}
