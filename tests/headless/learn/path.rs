//! The path, walked by a pupil who knows only the rules that its steps have taught so far, and
//! otherwise plays at random.

use std::sync::LazyLock;
use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use xo_nim::learn::duel::{Challenge, Duel};
use xo_nim::learn::path::{NIM_ROAD, PathProgress, PathStep, XO_ROAD};
use xo_nim::learn::puzzles::{Attempt, Chapter, Puzzle, PuzzleSet, Stage, Taught};
use xo_nim::learn::trick::{Players, SURE_WINS_TO_PASS, TrickSearch};
use xo_nim::play::{NimPreset, Pace, Playable, Runner, Session};
use xo_nim::rules::nim::{LastStone, Nim, Take, Variant};
use xo_nim::rules::xo::{Board, Cell, Size};
use xo_nim::rules::{Game, Seat};
use xo_nim::store::{Fact, Gain, StepId, TableId};
use xo_nim::strategy::{Generator, Judged, StopFlag};
use xo_nim::text::{Language, Words};

use crate::learn::proof::go_through_the_proof;
use crate::play::session::open;
use crate::strategy::xo_explanations::{fork_cells, threat_cells};
use crate::support::{Data, dice};
use crate::text::secrets::{RULES, big_heaps, has_odd_lone_stones};

const GAMES: u64 = 500;

trait Pupil: Playable + Taught {
    /// The moves that a step's rule allows here. None means that it does not apply.
    fn allowed(self, step: PathStep) -> Vec<Self::Move>;

    /// The steps that are known, in the order that their rules are tried.
    fn in_order(known: &[PathStep]) -> Vec<PathStep>;

    fn by_the_rules(self, known: &[PathStep]) -> Option<Vec<Self::Move>> {
        Self::in_order(known).into_iter().map(|step| self.allowed(step)).find(|it| !it.is_empty())
    }

    fn choose(self, known: &[PathStep], dice: &mut Generator) -> Self::Move {
        *self.by_the_rules(known).unwrap_or_else(|| self.moves()).choose(dice).unwrap()
    }
}

/// Whether threats, each of which must be blocked, lead to two at once.
fn forces_a_fork(board: Board, cell: Cell) -> bool {
    let (me, next) = (board.turn(), board.play(cell).unwrap());
    let blocks = Vec::from_iter(threat_cells(next, me, None));
    if !threat_cells(next, me.other(), None).is_empty() {
        return false;
    }
    let [block] = blocks[..] else { return blocks.len() > 1 };
    let blocked = next.play(block).unwrap();
    blocked.moves().into_iter().any(|cell| forces_a_fork(blocked, cell))
}

impl Pupil for Board {
    fn allowed(self, step: PathStep) -> Vec<Cell> {
        let spoils =
            |&cell: &Cell| fork_cells(self.play(cell).unwrap(), self.turn().other()).is_empty();
        match step {
            PathStep::Chapter(Chapter::XoWin) => RULES[0].1(self),
            PathStep::Chapter(Chapter::XoBlock) => RULES[1].1(self),
            PathStep::Chapter(Chapter::XoFork) => RULES[2].1(self),
            PathStep::Chapter(Chapter::XoDefend) => {
                let mut cells = RULES[3].1(self);
                if !cells.is_empty() && cells == fork_cells(self, self.turn().other()) {
                    cells.retain(spoils);
                }
                cells
            }
            PathStep::Chapter(Chapter::XoBig) => {
                self.moves().into_iter().filter(|&cell| forces_a_fork(self, cell)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn in_order(known: &[PathStep]) -> Vec<PathStep> {
        let mut steps = known.to_vec();
        steps.sort_by_key(|&step| step == PathStep::Chapter(Chapter::XoDefend));
        steps
    }
}

impl Pupil for Nim {
    fn allowed(self, step: PathStep) -> Vec<Take> {
        let (variant, is_one_heap) = (self.variant(), self.heaps().len() == 1);
        if step == PathStep::Chapter(Chapter::NimPairs) && !is_one_heap {
            return by_the_idea_of_pairs(self);
        }
        let goal = u8::from(variant.last_stone() == LastStone::Loses);
        let open_heaps = self.heaps().iter().filter(|&&stones| stones > 0).count();
        let meets_the_aim = |left: Nim| match step {
            PathStep::Trick => is_one_heap && left.heaps()[0].is_multiple_of(4),
            PathStep::Chapter(Chapter::NimOneHeap) => {
                variant.most().is_some_and(|most| left.heaps()[0] % (most + 1) == goal)
            }
            PathStep::Chapter(Chapter::NimTwoHeaps) => {
                let mut heaps = left.heaps().to_vec();
                heaps.retain(|&stones| stones > 0);
                !is_one_heap && open_heaps <= 2 && heaps.len() != 1 && heaps.first() == heaps.last()
            }
            PathStep::Chapter(Chapter::NimEnding) => {
                goal == 1 && big_heaps(&self) <= 1 && has_odd_lone_stones(&left)
            }
            _ => false,
        };
        self.moves().into_iter().filter(|&take| meets_the_aim(self.play(take).unwrap())).collect()
    }

    fn in_order(known: &[PathStep]) -> Vec<PathStep> {
        known.iter().rev().copied().collect()
    }
}

fn is_right_at_the_first_try<G: Pupil>(start: G, known: &[PathStep], dice: &mut Generator) -> bool {
    let mut attempt = Attempt::new(start, dice.random(), &Runner::Inline);
    loop {
        attempt.tick(Duration::ZERO, Pace::Instant);
        match attempt.stage() {
            Stage::Choosing => {
                assert!(attempt.play(attempt.position().choose(known, dice)).is_ok())
            }
            Stage::Judging | Stage::Replying => {}
            Stage::Solved => return true,
            Stage::Punished(_) | Stage::Lost => return false,
        }
    }
}

fn wins<G: Pupil>(mut duel: Duel<G>, seat: Seat, known: &[PathStep], dice: &mut Generator) -> bool {
    duel.sit(seat);
    while duel.position().outcome().is_none() {
        if duel.tick(Duration::ZERO, Pace::Instant, &Runner::Inline).done.is_none() {
            assert!(duel.play(duel.position().choose(known, dice)).is_ok());
        }
    }
    duel.is_passed()
}

/// The pupil starts at X-O. At Nim they start if a rule gives them a move.
fn beats(challenge: Challenge, known: &[PathStep], seed: u64) -> bool {
    let (level, dice) = (challenge.level(), &mut dice(seed));
    let Some(preset) = challenge.nim_preset() else {
        return wins(Duel::<Board>::new(Size::Three, level, seed), Seat::First, known, dice);
    };
    let duel = Duel::<Nim>::new(preset, level, seed);
    let has_a_move = duel.position().by_the_rules(known).is_some();
    wins(duel, if has_a_move { Seat::First } else { Seat::Second }, known, dice)
}

/// Plays so many games, and lets the computer start those that it can only lose.
fn finds_the_trick(known: &[PathStep], games: usize, dice: &mut Generator) -> bool {
    let mut search = TrickSearch::new(Nim::first_position(NimPreset::Tokens, 0, Seat::First));
    (0..games).any(|_| {
        search.new_game(Players::ComputerStarts);
        while search.game().winner().is_none() {
            if search.tick(Duration::ZERO, Pace::Instant, || dice.random()).done.is_none() {
                search.take(search.game().position().choose(known, dice).count());
            }
        }
        search.sure_wins() >= SURE_WINS_TO_PASS
    })
}

#[test]
fn the_trick_is_passed_by_two_games_of_its_rule_and_not_by_30_of_guessing() {
    let passing = |known, games| {
        (0..GAMES).filter(|&seed| finds_the_trick(known, games, &mut dice(seed))).count() as u64
    };
    assert_eq!(passing(&NIM_ROAD[..1], 2), GAMES);
    let guessers = passing(&[], 30);
    println!("guessing: {guessers} of {GAMES}");
    assert!(50 * guessers < GAMES, "{guessers}");
}

/// Follows the words of the idea of the pairs, and knows no size of group that they leave out.
fn by_the_idea_of_pairs(nim: Nim) -> Vec<Take> {
    static IDEA: LazyLock<String> =
        LazyLock::new(|| Words::new(Language::English).chapter_idea(Chapter::NimPairs));
    let idea = &*IDEA;
    let sizes: Vec<u8> = idea.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    let groups = |mut stones: u8| {
        let mut groups = Vec::new();
        for &size in &sizes {
            groups.extend((0..stones / size).map(|_| size));
            stones %= size;
        }
        groups
    };
    let unpaired = |nim: Nim| {
        let all: Vec<u8> = nim.heaps().iter().flat_map(|&stones| groups(stones)).collect();
        sizes.iter().copied().find(|&size| all.iter().filter(|&&it| it == size).count() % 2 == 1)
    };
    let Some(largest) =
        unpaired(nim).filter(|_| idea.contains("largest size that is there an odd"))
    else {
        return Vec::new();
    };
    let mut takes = nim.moves();
    takes.retain(|take| groups(nim.heaps()[usize::from(take.heap()) - 1]).contains(&largest));
    takes.retain(|&take| unpaired(nim.play(take).unwrap()).is_none());
    takes
}

fn progress(session: &Session) -> PathProgress<'_> {
    PathProgress { record: session.record(), has_coach: true }
}

/// Each chapter gets one try at its 12, and each opponent five games.
fn take_step(session: &mut Session, step: PathStep, known: &[PathStep], seed: u64) {
    let dice = &mut dice(seed);
    match step {
        PathStep::Chapter(chapter) => {
            let set = PuzzleSet::of(chapter, None, &StopFlag::never()).unwrap();
            for (number, puzzle) in (1..).zip(set.puzzles) {
                let is_right = match puzzle {
                    Puzzle::Xo(board) => is_right_at_the_first_try(board, known, dice),
                    Puzzle::Nim(nim) => is_right_at_the_first_try(nim, known, dice),
                };
                assert!(is_right || chapter.is_xo(), "{puzzle:?}");
                let fact = if is_right { Fact::Solved } else { Fact::WrongMove };
                session.earn(Gain::Puzzle(chapter, number, fact));
            }
        }
        PathStep::Challenge(challenge)
            if (0..5).any(|_| beats(challenge, known, dice.random())) =>
        {
            session.earn(Gain::Beaten(challenge.table(), challenge.level().into()));
        }
        PathStep::Trick if finds_the_trick(known, 2, dice) => {
            session.earn(Gain::Step(StepId::Trick))
        }
        PathStep::Proof => {
            go_through_the_proof();
            session.earn(Gain::Step(StepId::Proof));
        }
        PathStep::Challenge(_) | PathStep::Trick => {}
    }
}

#[test]
fn a_pupil_who_knows_only_what_was_taught_passes_every_step_in_order() {
    for seed in 0..3 {
        let data = Data::new();
        let mut session = open(&data);
        let steps = PathStep::all(true);
        for (at, &step) in steps.iter().enumerate() {
            assert_eq!(progress(&session).next(None), Some(step), "seed {seed}");
            take_step(&mut session, step, &steps[..=at], seed);
        }
        drop(session);
        assert_eq!(progress(&open(&data)).next(None), None, "seed {seed}");
    }
}

fn games_won(challenge: Challenge, known: &[PathStep]) -> u64 {
    (0..GAMES).filter(|&seed| beats(challenge, known, seed)).count() as u64
}

#[test]
fn in_nim_the_next_opponent_falls_to_its_rules_and_under_1_time_in_20_without() {
    let [trick, one_heap, _, two_heaps, pairs, _, ending, _] = NIM_ROAD;
    // Find the trick and One heap teach one rule at Tokens, and the pairs include two equal heaps.
    let lacking: [(Challenge, &[PathStep]); 5] = [
        (Challenge::OwlAtTokens, &[]),
        (Challenge::OwlAtClassic, &[trick, one_heap]),
        (Challenge::OwlAtClassic, &[trick, one_heap, two_heaps]),
        (Challenge::OwlAtClassic, &[trick, one_heap, two_heaps, ending]),
        (Challenge::OwlAtClassic, &[trick, one_heap, two_heaps, pairs]),
    ];
    for (challenge, known) in lacking {
        let won = games_won(challenge, known);
        println!("{challenge:?} with {known:?}: {won} of {GAMES}");
        assert!(20 * won < GAMES, "{challenge:?} with {known:?}: {won}");
    }
    assert_eq!(games_won(Challenge::OwlAtTokens, &NIM_ROAD[..2]), GAMES);
    assert_eq!(games_won(Challenge::OwlAtClassic, &NIM_ROAD), GAMES);
}

#[test]
fn in_xo_each_opponent_falls_more_often_to_the_rule_just_taught() {
    for (at, step) in XO_ROAD.into_iter().enumerate() {
        let PathStep::Challenge(challenge) = step else { continue };
        let [without, with] = [at - 1, at].map(|known| games_won(challenge, &XO_ROAD[..known]));
        println!("{challenge:?}: {without} of {GAMES} without the last rule, {with} with it");
        assert!(with > without && 2 * with > GAMES, "{challenge:?}: {without}, {with}");
    }
}

#[test]
fn continue_goes_on_from_the_furthest_step_begun_and_comes_round() {
    let data = Data::new();
    let mut session = open(&data);
    session.earn(Gain::Beaten(TableId::Xo3, Challenge::OwlAtXo.level().into()));
    assert_eq!(progress(&session).next(None), Some(XO_ROAD[0]));
    assert_eq!(progress(&session).next(Some(XO_ROAD[6])), Some(XO_ROAD[7]));
    session.earn(Gain::ExtraPuzzle { chapter: Chapter::NimPairs, run: 0, stars: 10 });
    session.earn(Gain::Puzzle(Chapter::NimPairs, 1, Fact::Hint));
    assert_eq!(progress(&session).next(None), Some(PathStep::Proof));
    assert_eq!(
        PathProgress { has_coach: false, ..progress(&session) }.next(None),
        Some(NIM_ROAD[6])
    );
    assert_eq!(progress(&session).after(NIM_ROAD[7]), Some(XO_ROAD[0]));
}

#[test]
fn a_mistake_leads_to_the_chapter_that_teaches_it() {
    let never = &StopFlag::never();
    for (rows, [row, column], chapter) in [
        ("XX-/OO-/---", [2, 2], Chapter::XoWin),
        ("XX-/-O-/---", [2, 2], Chapter::XoBlock),
        ("XO-/-X-/--O", [1, 2], Chapter::XoFork),
        ("X--/-O-/--X", [0, 2], Chapter::XoDefend),
    ] {
        let judged =
            Judged::new(rows.parse::<Board>().unwrap(), Cell::new(row, column), never).unwrap();
        assert!(judged.is_mistake(), "{rows}");
        assert_eq!(Board::chapter_for(&judged), Some(chapter));
    }
    for (heaps, most, chapter) in [
        (&[7][..], Some(3), Some(Chapter::NimOneHeap)),
        (&[4, 0, 7], None, Some(Chapter::NimTwoHeaps)),
        (&[4, 2, 9], None, Some(Chapter::NimPairs)),
        (&[5, 1, 1], None, Some(Chapter::NimEnding)),
        (&[7, 9], Some(3), None),
    ] {
        let nim = Nim::new(heaps, Variant::new(LastStone::Loses, most).unwrap()).unwrap();
        let judged = Judged::new(nim, Take::new(1, 1), never).unwrap();
        assert!(judged.is_mistake(), "{heaps:?}");
        assert_eq!(Nim::chapter_for(&judged), chapter);
    }
}
