//! The learning machines, against the published facts about them.

use xo_nim::learn::machine::{BoxState, Boxed, Judge, Learner, MachineMatch, Rule};
use xo_nim::rules::nim::{LastStone, Nim, Take, Variant};
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Game, Seat};
use xo_nim::strategy::{Level, Solved, Value};

use crate::rules::takes::every_set_of_takes;
use crate::support::{dice, reachable_boards};

pub fn train<G: Boxed + Solved>(
    learner: &mut Learner<G>,
    level: Level,
    games: usize,
    seed: u64,
) -> Vec<Value> {
    let (mut partner, mut dice) = (learner.partner(level), dice(seed));
    (0..games).map(|_| learner.train(&mut partner, &mut dice)).collect()
}

fn count(results: &[Value], wanted: Value) -> usize {
    results.iter().filter(|&&result| result == wanted).count()
}

pub fn counts<G: Boxed>(learner: &Learner<G>) -> Vec<Vec<u32>> {
    let of_box = |number| learner.beads_for(&learner.position_of(number));
    (0..learner.boxes()).map(|number| of_box(number).iter().map(|it| it.count).collect()).collect()
}

#[test]
fn new_machines_have_the_published_boxes_and_beads() {
    let size = |learner: Learner<Nim>| (learner.boxes(), learner.all_beads());
    assert_eq!(size(Learner::classroom(Rule::Cups)), (8, 21));
    assert_eq!(size(Learner::classroom(Rule::Rewards)), (8, 126));

    let menace = Learner::menace();
    assert_eq!((menace.boxes(), menace.all_beads()), (304, 1720));
    let empty_cells = Vec::from_iter((0..304).map(|it| menace.position_of(it).moves().len()));
    let by_turn: Vec<usize> = empty_cells.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
    assert_eq!(by_turn, [1, 12, 108, 183]);
    assert_eq!(counts(&menace)[0], [4, 4, 4]);
}

#[test]
fn the_cups_are_fully_trained_after_exactly_12_losses_with_9_beads_left() {
    for (level, seed) in Level::ALL.into_iter().flat_map(|level| (0..10).map(move |it| (level, it)))
    {
        let mut cups = Learner::classroom(Rule::Cups);
        let judge = Judge::new(&cups);
        assert_eq!((judge.standing(&cups).right, judge.standing(&cups).useful), (1, 6));
        let losses = count(&train(&mut cups, level, 2000, seed), Value::Loss);
        assert_eq!((losses, cups.all_beads()), (12, 9), "{level:?} {seed}");
        let trained: [&[u32]; 8] =
            [&[1], &[0, 1], &[0, 0, 1], &[0; 3], &[1, 0, 0], &[0, 1, 0], &[0, 0, 1], &[1; 3]];
        assert_eq!(counts(&cups), trained);
        assert_eq!(judge.standing(&cups).right, 6);
        assert_eq!(
            [3, 7].map(|cup| judge.state_of(&cups, cup)),
            [BoxState::Lost, BoxState::Unused]
        );
    }
}

#[test]
fn after_5000_games_menace_seldom_loses_to_perfect_and_mostly_beats_easy() {
    let mut wins = 0;
    for seed in 0..10 {
        let results = train(&mut Learner::menace(), Level::Perfect, 6000, seed);
        assert!(count(&results[5000..], Value::Loss) <= 20, "{seed}");
        assert!(count(&results[..20], Value::Loss) > 5, "it does not learn in 20 games");
        assert_eq!(count(&results, Value::Win), 0);
        let results = train(&mut Learner::menace(), Level::Easy, 6000, seed);
        wins += count(&results[5000..], Value::Win);
    }
    assert!((8400..=9000).contains(&wins), "{wins} in 10,000");
}

#[test]
fn every_form_of_a_board_finds_its_box_with_each_bead_on_a_cell_of_its_own() {
    let menace = Learner::menace();
    for board in reachable_boards() {
        let has_box = board.turn() == Seat::First && board.moves().len() > 1;
        assert_eq!(menace.box_for(&board).is_some(), has_box, "{board}");
        let Some(number) = menace.box_for(&board) else { continue };
        let written = menace.position_of(number);
        let led_to = |board: Board| {
            let beads = menace.beads_for(&board).into_iter();
            Vec::from_iter(
                beads.map(|it| (it.bead, board.play(it.played).unwrap().standard_form())),
            )
        };
        assert_eq!(led_to(board), led_to(written), "{board}");
        assert_eq!(led_to(board).len(), written.distinct_moves().len(), "{board}");
    }
}

/// Plays games a move at a time, and checks each reinforcement against the boxes before and after.
fn watch<G: Boxed + Solved>(mut learner: Learner<G>, level: Level, games: usize) -> [usize; 2] {
    let (mut partner, dice) = (learner.partner(level), &mut dice(5));
    let new = counts(&learner);
    let [mut resigned, mut refilled] = [0, 0];
    for _ in 0..games {
        let mut game = MachineMatch::new(&learner);
        while game.result(&learner).is_none() {
            game.let_machine_move(&learner, dice);
            game.let_partner_move(&learner, &partner, dice);
        }
        let before = learner.clone();
        game.teach(&mut learner, Some(&mut partner));
        game.teach(&mut learner, Some(&mut partner));
        let reinforcement = game.reinforcement().unwrap();
        let drawn = Vec::from_iter(game.turns().iter().filter_map(|turn| turn.bead));
        let expected: Vec<_> = match (learner.rule(), reinforcement.result) {
            (Rule::Cups, Value::Loss) => drawn.last().map(|&it| (it, -1)).into_iter().collect(),
            (Rule::Cups, _) => Vec::new(),
            (_, result) => drawn.iter().map(|&it| (it, [-1, 1, 3][result as usize])).collect(),
        };
        assert_eq!(reinforcement.changes, expected);
        let mut all = before.all_beads() as i64;
        for (bead, change) in expected {
            let position = learner.position_of(bead.in_box);
            let held = |learner: &Learner<G>| {
                learner.beads_for(&position).iter().find(|it| it.bead == bead).unwrap().count
            };
            all += i64::from(change);
            if reinforcement.refilled.contains(&bead.in_box) {
                all += i64::from(new[bead.in_box].iter().sum::<u32>());
            } else {
                assert_eq!(held(&learner), held(&before).checked_add_signed(change).unwrap());
            }
        }
        assert_eq!(learner.all_beads() as i64, all);
        resigned += usize::from(game.resigned_at().is_some());
        refilled += reinforcement.refilled.len();
    }
    assert_eq!(learner.curve().total().games(), games as u64);
    [resigned, refilled]
}

#[test]
fn each_rule_changes_the_beads_as_it_says_and_has_its_own_way_with_an_empty_box() {
    let happened = |counts: [usize; 2]| counts.map(|count| count > 0);
    let losing = |rule| Learner::new(Learner::classroom(rule).start(), Seat::First, rule);
    assert_eq!(happened(watch(losing(Rule::Cups), Level::Perfect, 60)), [true, false]);
    assert_eq!(happened(watch(losing(Rule::Rewards), Level::Perfect, 200)), [false, true]);
    assert_eq!(watch(Learner::menace(), Level::Easy, 50), [0, 0]);

    // Only the first box is ever refilled: once for every 12 games that its 12 beads lose.
    let mut emptied = Learner::menace().saved_boxes();
    for (_, contents) in &mut emptied.boxes[1..] {
        contents.iter_mut().for_each(|(_, beads)| *beads = 0);
    }
    assert_eq!(watch(Learner::from_saved_xo(&emptied), Level::Perfect, 30), [30, 2]);
}

#[test]
fn a_person_moves_only_on_their_turn_and_only_legally() {
    let cups = Learner::classroom(Rule::Cups);
    let mut game = MachineMatch::new(&cups);
    game.let_machine_move(&cups, &mut dice(0));
    assert!(game.play(&cups, Take::new(1, 4)).is_err());
    game.play(&cups, Take::new(1, 2)).unwrap();
    game.play(&cups, Take::new(1, 2)).unwrap();
    assert_eq!(game.position().heaps(), [6]);
}

#[test]
fn on_any_table_the_cups_learn_to_win_exactly_when_their_seat_can() {
    let unlimited = [LastStone::Loses, LastStone::Wins].map(|it| Variant::new(it, None).unwrap());
    for (at, variant) in every_set_of_takes().step_by(7).chain(unlimited).enumerate() {
        let start = Nim::start(&[2 + (at * 5 % 30) as u8], variant).unwrap();
        for seat in Seat::BOTH {
            let mut cups = Learner::new(start, seat, Rule::Cups);
            let results = train(&mut cups, Level::Perfect, 3000, 1);
            let best = Judge::new(&cups).best_possible();
            assert_eq!(results[2990..], [best; 10], "{start:?} {seat:?}");
        }
    }
}

#[test]
fn the_curve_keeps_every_game_in_a_bounded_room() {
    let mut learner = Learner::classroom(Rule::Rewards);
    let results = train(&mut learner, Level::Easy, 25, 3);
    let last = *learner.curve().points().last().unwrap();
    assert_eq!((last.game, last.recent.games()), (25, 10));
    assert_eq!(last.recent.wins as usize, count(&results[15..], Value::Win));

    let more = train(&mut learner, Level::Easy, 100_000, 4);
    let curve = learner.curve();
    assert!((128..=256).contains(&curve.points().len()));
    assert_eq!(curve.total().games(), 100_025);
    assert_eq!(curve.total().losses as usize, count(&[results, more].concat(), Value::Loss));
    learner.forget();
    assert_eq!((learner.all_beads(), learner.curve().points()), (126, Vec::new()));
}
