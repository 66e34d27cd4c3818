use proptest::prelude::*;
use xo_nim::rules::{BadName, PlayerName, Score, Scoreboard};

use crate::support::{cases, name, seeded, unquoted};

fn board(games: &[(&str, u32)]) -> Scoreboard {
    let mut board = Scoreboard::default();
    games.iter().for_each(|&(player, moves)| board.record(&name(player), Score::new(moves)));
    board
}

#[test]
fn pairs_of_names_are_one_player_two_or_refused_as_listed() {
    for row in cases("names.tsv") {
        let verdict = match PlayerName::facing(&unquoted(&row[0]), Some(&name(&unquoted(&row[1]))))
        {
            Ok(_) => "different",
            Err(BadName::SameAsOpponent) => "same",
            Err(_) => "first-refused",
        };
        assert_eq!(verdict, row[2], "{row:?}");
    }
}

#[test]
fn what_cannot_be_seen_makes_no_new_player() {
    assert_eq!(name("\u{200e}Alice\u{200f}").as_str(), "Alice");
    assert_eq!(name("Al\u{200b}ice \u{ad}"), name("Alice"));
    assert_ne!(name("🏴\u{e0067}\u{e0065}\u{e007f}"), name("🏴\u{e0067}\u{e0073}\u{e007f}"));
    for blank in ["\u{3164}", "\u{301}", "\u{2800}\u{200d}"] {
        assert_eq!(blank.parse::<PlayerName>(), Err(BadName::Blank));
    }
    assert_eq!(format!("a{}", "\u{301}".repeat(600)).parse::<PlayerName>(), Err(BadName::TooLong));
}

#[test]
fn players_are_in_alphabetical_order_whatever_their_accents() {
    let names = ["Eloise", "Éloïse", "Éloïse B", "Emma", "Eva", "Léa", "léo", "Łucja", "Luna"];
    let board = board(&names.iter().rev().map(|&name| (name, 0)).collect::<Vec<_>>());
    let listed: Vec<&str> = board.players().iter().map(|player| player.name().as_str()).collect();
    assert_eq!(listed, names);
}

#[test]
fn a_loss_keeps_the_best_score_and_the_first_spelling() {
    let board = board(&[("Éloïse", 5), ("ÉLOÏSE", 7), ("éloïse", 0)]);
    let [player] = board.players() else { panic!("{board:?}") };
    assert_eq!(player.name().as_str(), "Éloïse");
    assert_eq!((player.last(), player.best(), player.wins()), (Score::NONE, Score::new(5), 2));
}

#[test]
fn ties_go_to_more_wins_then_to_whoever_was_first() {
    let board = board(&[
        ("Zoé", 4),
        ("Max", 4),
        ("Bob", 4),
        ("Tom", 0),
        ("Bob", 9),
        ("Ana", 4),
        ("Léa", 3),
    ]);
    let top: Vec<&str> = board.top_ten().iter().map(|player| player.name().as_str()).collect();
    assert_eq!(top, ["Léa", "Bob", "Zoé", "Max", "Ana"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_shown_name_parses_back_to_itself(typed in "(\\PC|[ \u{a0}\u{301}\u{200e}\u{200b}\t]){0,12}") {
        if let Ok(first) = typed.parse::<PlayerName>() {
            let again = name(first.as_str());
            prop_assert_eq!((&again, again.as_str()), (&first, first.as_str()));
            prop_assert!(!first.as_str().contains("  ") && !first.as_str().contains(char::is_control));
        }
    }

    #[test]
    fn case_and_spaces_never_make_another_player(typed in "[a-zéïßа-я']{1,8}( [a-zç]{1,7})?") {
        prop_assert_eq!(name(&typed), name(&format!(" {} ", typed.to_uppercase().replace(' ', "  "))));
    }

    #[test]
    fn the_top_ten_follows_from_the_games(games in prop::collection::vec(("[a-n]", 0..5_u32), 0..60)) {
        let games: Vec<(&str, u32)> = games.iter().map(|(who, moves)| (who.as_str(), *moves)).collect();
        let board = board(&games);
        let mut expected = Vec::new();
        for player in board.players() {
            let who = player.name().as_str();
            let own: Vec<u32> = games.iter().filter(|game| game.0 == who).map(|game| game.1).collect();
            prop_assert_eq!(Some(&player.last().moves()), own.last());
            let wins = own.iter().filter(|&&moves| moves > 0);
            if let Some(&best) = wins.clone().min() {
                let reached = games.iter().position(|&game| game == (who, best));
                expected.push((best, std::cmp::Reverse(wins.count()), reached, who));
            }
        }
        expected.sort();
        let top: Vec<_> = board.top_ten().iter().map(|it| (it.name().as_str(), it.best().moves())).collect();
        prop_assert_eq!(top, expected.iter().take(10).map(|it| (it.3, it.0)).collect::<Vec<_>>());
    }
}
