//! A machine's training as a class follows it, and the words for it.

use std::time::Duration;

use xo_nim::learn::machine::{Learner, Rule, STEP_PAUSE, Trainer};
use xo_nim::play::{Pace, Tick};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::{Nim, Take};
use xo_nim::strategy::Level;
use xo_nim::text::{BoxWords, Language, Words};

/// Every different thing that is said in this many steps.
fn told<G: BoxWords>(learner: Learner<G>, level: Level, steps: usize) -> String {
    let (words, mut trainer) = (Words::new(Language::English), Trainer::new(learner, level, 1));
    let mut said = std::collections::BTreeSet::new();
    for _ in 0..steps {
        trainer.step();
        let news = words.machine_news(&trainer, false, true);
        assert!(!news.note.is_empty() || news.heading.contains("plays"), "{}", news.heading);
        said.insert(format!("{}. {}\n", news.heading, news.note));
    }
    said.into_iter().collect()
}

fn on_the_losing_side(rule: Rule) -> Learner<Nim> {
    Learner::new(Learner::classroom(rule).start(), Seat::First, rule)
}

#[test]
fn resigning_and_refilling_each_have_their_sentence() {
    let cups = told(Learner::classroom(Rule::Cups), Level::Perfect, 600);
    assert!(cups.contains("Cup 4 is empty: the machine resigns"), "{cups}");
    assert!(cups.contains("throws this bead away. It resigned at cup 4, which is empty. The "));
    assert!(!cups.contains("refilled"));
    let hopeless = told(on_the_losing_side(Rule::Cups), Level::Perfect, 200);
    assert!(hopeless.contains("lost without drawing a bead. It resigned at cup 8"), "{hopeless}");
    let rewards = told(on_the_losing_side(Rule::Rewards), Level::Perfect, 200);
    assert!(rewards.contains("Cups 8, 4 ran out, and are refilled."), "{rewards}");
    let menace = told(Learner::menace(), Level::Perfect, 1500);
    assert!(menace.contains("A draw: the machine gains beads. For each bead drawn, it gains 1 "));
    assert!(menace.contains("The machine plays the last cell"));
}

#[test]
fn the_cups_have_learnt_to_win_only_once_they_never_lose_again() {
    for seed in 0..20 {
        let mut trainer = Trainer::new(Learner::classroom(Rule::Cups), Level::Perfect, seed);
        while !trainer.has_learnt_to_win() {
            assert!(trainer.games() < 5000);
            trainer.finish_game();
        }
        let losses = trainer.learner().curve().total().losses;
        trainer.train(500);
        assert_eq!(trainer.learner().curve().total().losses, losses);
    }
    let mut hopeless = Trainer::new(on_the_losing_side(Rule::Cups), Level::Perfect, 1);
    hopeless.train(500);
    assert!(!hopeless.has_learnt_to_win());
}

#[test]
fn a_finished_game_is_learnt_from_once_and_an_unfinished_one_never() {
    let mut trainer = Trainer::new(Learner::classroom(Rule::Cups), Level::Perfect, 1);
    trainer.step();
    trainer.new_game();
    assert_eq!(trainer.games(), 0);
    while trainer.result().is_none() {
        trainer.step();
    }
    trainer.train(3);
    assert_eq!(trainer.games(), 4);
}

#[test]
fn the_machine_answers_a_person_after_a_pause_and_never_moves_for_them() {
    let mut trainer = Trainer::new(Learner::classroom(Rule::Cups), Level::Perfect, 1);
    assert_eq!(trainer.tick(Duration::ZERO, Pace::Instant), Tick::IDLE);
    trainer.play(Take::new(1, 1)).unwrap();
    assert_eq!(trainer.tick(Duration::ZERO, Pace::Human), Tick::waiting(STEP_PAUSE));
    assert_eq!(trainer.game().turns().len(), 1);
    assert_eq!(trainer.tick(STEP_PAUSE, Pace::Human), Tick::done(Some(())));
    assert_eq!(trainer.game().turns().len(), 2);
}

#[test]
fn large_numbers_stay_legible() {
    let (english, french) = (Words::new(Language::English), Words::new(Language::French));
    let long = [0, 999, 1000, 123_456, 1_234_567].map(|it| english.long_number(it));
    assert_eq!(long, ["0", "999", "1,000", "123,456", "1,234,567"]);
    assert_eq!(french.games_played(12_000), "12\u{a0}000 parties");
}

#[test]
fn the_first_figure_is_out_of_ten_and_rises_with_the_wins() {
    let words = Words::new(Language::English);
    let mut trainer = Trainer::new(Learner::classroom(Rule::Rewards), Level::Perfect, 1);
    assert_eq!(words.machine_form(&trainer), None);
    let mut seen = Vec::new();
    for games in [12, 3000] {
        trainer.train(games);
        let [figure, _] = words.machine_form(&trainer).unwrap();
        seen.push(figure.strip_suffix(" of 10").unwrap().parse::<u8>().unwrap());
    }
    assert!(seen[0] <= 3 && seen[1] >= 9, "{seen:?}");
}

#[test]
fn a_menace_that_goes_on_losing_has_an_empty_box_and_says_so() {
    let words = Words::new(Language::English);
    let (mut stuck, mut told) = (0, 0);
    for seed in 0..200 {
        let mut trainer = Trainer::new(Learner::menace(), Level::Perfect, seed);
        trainer.train(5000);
        let before = trainer.learner().curve().total().losses;
        trainer.train(1000);
        let is_told = words.machine_news(&trainer, false, true).note.contains("is empty");
        told += usize::from(is_told);
        if trainer.learner().curve().total().losses - before > 50 {
            assert!(is_told, "seed {seed}");
            stuck += 1;
        }
    }
    println!("of 200: {stuck} lose more than 5%, and {told} tell of an empty box");
    assert!((1..=10).contains(&stuck), "{stuck}");
}
