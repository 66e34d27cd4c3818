//! Results that wait for `scores.ron`.

use crate::support::{Data, NEWER, assert_has};

#[test]
fn a_result_that_waiting_cannot_take_is_kept_beside_it() {
    let data = Data::new();
    data.write("scores.ron", NEWER);
    data.write("waiting", "in the folder's place");
    for told in [data.win("Zoé", "Max").err, data.run("scores", "").err] {
        assert_has(&told, "A result is kept");
        assert_has(&told, data.path("waiting").to_str().unwrap());
        assert!(!told.contains("lost"), "{told}");
    }

    std::fs::remove_file(data.path("scores.ron")).unwrap();
    assert_eq!(data.win("Zoé", "Max").err, "");
    assert_eq!(data.wins("Zoé"), 2);
    assert_eq!(data.named("waiting"), [data.path("waiting")]);
}

#[test]
fn results_are_recorded_in_order_wherever_they_waited() {
    let data = Data::new();
    let result =
        |game, moves| format!(r#"(version: 1, game: "{game}", scores: [("Zoé", {moves})])"#);
    data.write("waiting/1.ron", result(1, 7));
    data.write("waiting-2.ron", result(2, 8));
    data.write("waiting/3.ron", result(3, 9));
    data.write("waiting.damaged-2026-12-25-143005.ron", result(4, 1));
    assert_eq!(data.run("scores", "").err, "");
    let ledger = data.ledger();
    assert_eq!(ledger.scored_games().iter().map(|id| id.0).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(data.player("Zoé").record.scores.last, 9);
}

#[test]
fn a_file_left_behind_is_not_recorded_again_when_its_id_is_the_oldest() {
    let data = Data::new();
    let ids: String = (1..=100_000).map(|id| format!(r#""{id:x}","#)).collect();
    data.write("scores.ron", format!("(version: 1, players: [], games: [{ids}])"));
    data.write("waiting/1.ron", r#"(version: 1, game: "0", scores: [("Léa", 3)])"#);
    data.write("waiting/2.ron", r#"(version: 1, game: "1", scores: [("Zoé", 3)])"#);
    data.run("scores", "");
    assert_eq!((data.wins("Léa"), data.wins("Zoé")), (1, 0));
}

#[test]
fn a_hidden_file_among_the_results_is_ignored() {
    let data = Data::new();
    data.write("waiting/._x.ron", b"\0\x05\x16\x07\0\x02\0\0Mac OS X");
    assert_eq!(data.win("Zoé", "Max").err, "");
    assert_eq!(data.named("waiting"), [data.path("waiting/._x.ron")]);
}
