//! Words for the machine that learns: what has just happened, and how far it has got.

use super::{Describe, Help, Language, Words, listed, say, sentences};
use crate::learn::machine::{
    Beads, Boxed, GameCounts, Judge, Learner, Reinforcement, Rule, Standing, Trainer, Turn,
};
use crate::play::Pieces;
use crate::rules::nim::{Nim, Take};
use crate::rules::xo::{Board, Cell, Size};
use crate::strategy::{Level, Solved, Value};

/// A heading, and the sentences under it.
pub struct MachineNews {
    pub heading: String,
    pub note: String,
}

/// What is said differently of Nim's cups and of X-O's boxes.
pub trait BoxWords: Boxed + Solved + Describe {
    fn introduction(words: &Words, start: &Self) -> String;
    /// The solver's measure: `3 of 6 cups play well`.
    fn boxes_right(words: &Words, standing: Standing) -> String;

    fn about_wrong_beads(words: &Words) -> String {
        say!(words, "machine-wrong-note")
    }
    fn box_name(words: &Words, number: usize) -> String;
    fn bead_name(words: &Words, played: Self::Move) -> String;
    /// Tells the opponent's move. `level` is `None` when a person is the opponent.
    fn opponent_moved(words: &Words, level: Option<Level>, turn: &Turn<Self>) -> String;
    fn goes_to_box(words: &Words, position: &Self) -> Option<String>;
    fn machine_moved(words: &Words, turn: &Turn<Self>) -> MachineNews;
    fn resigns(words: &Words, in_box: usize) -> String;
    fn resigned(words: &Words, in_box: usize) -> String;
    fn refilled(words: &Words, boxes: &[usize]) -> String;
    /// Tells which bead a loss cost, under the rule of the cups, which only Nim has.
    fn thrown_away(_: &Words, _: &Turn<Self>) -> Option<String> {
        None
    }
}

impl BoxWords for Nim {
    fn introduction(words: &Words, start: &Self) -> String {
        let words = &words.about(Pieces::of(start));
        format!("{}\n{}", say!(words, "machine-about-nim"), words.nim_rule(start.variant()))
    }

    fn boxes_right(words: &Words, standing: Standing) -> String {
        say!(words, "machine-cups-right", right = standing.right, useful = standing.useful)
    }

    fn box_name(words: &Words, number: usize) -> String {
        say!(words, "machine-cup", cup = number + 1)
    }

    fn bead_name(words: &Words, played: Take) -> String {
        say!(words, "machine-taking", count = played.count())
    }

    fn opponent_moved(words: &Words, level: Option<Level>, turn: &Turn<Self>) -> String {
        let count = turn.played.count();
        let left = turn.before.heaps()[0] - count;
        match level.map(|level| words.opponent(level)) {
            Some(level) => {
                say!(words, "machine-level-takes", level = level, count = count, left = left)
            }
            None => say!(words, "machine-you-take", count = count, left = left),
        }
    }

    fn goes_to_box(words: &Words, position: &Self) -> Option<String> {
        Some(say!(words, "machine-goes-to-cup", cup = position.heaps()[0]))
    }

    fn machine_moved(words: &Words, turn: &Turn<Self>) -> MachineNews {
        let (cup, count) = (turn.before.heaps()[0], turn.played.count());
        MachineNews {
            heading: say!(words, "machine-draws-take", count = count, cup = cup),
            note: say!(words, "machine-takes", count = count, left = cup - count),
        }
    }

    fn resigns(words: &Words, in_box: usize) -> String {
        say!(words, "machine-empty-cup", cup = in_box + 1)
    }

    fn resigned(words: &Words, in_box: usize) -> String {
        say!(words, "machine-resigned-cup", cup = in_box + 1)
    }

    fn refilled(words: &Words, boxes: &[usize]) -> String {
        let cups = listed(boxes.iter().map(|number| number + 1));
        say!(words, "machine-refilled-cups", count = boxes.len(), cups = cups)
    }

    fn thrown_away(words: &Words, turn: &Turn<Self>) -> Option<String> {
        let (cup, count) = (turn.before.heaps()[0], turn.played.count());
        Some(say!(words, "machine-throws-one-note", count = count, cup = cup))
    }
}

impl BoxWords for Board {
    fn introduction(words: &Words, _: &Self) -> String {
        say!(words, "machine-about-xo")
    }

    fn boxes_right(words: &Words, standing: Standing) -> String {
        say!(words, "machine-boxes-right", right = standing.right, useful = standing.useful)
    }

    /// X-O has a note of its own, since the box in view, the first, holds no wrong bead.
    fn about_wrong_beads(words: &Words) -> String {
        say!(words, "machine-wrong-note-xo")
    }

    fn box_name(words: &Words, number: usize) -> String {
        say!(words, "machine-box", number = number + 1)
    }

    fn bead_name(words: &Words, played: Cell) -> String {
        words.cell(Size::Three, played)
    }

    fn opponent_moved(words: &Words, level: Option<Level>, turn: &Turn<Self>) -> String {
        let cell = Self::bead_name(words, turn.played);
        match level {
            Some(level) => {
                say!(words, "machine-level-marks", level = words.opponent(level), cell = cell)
            }
            None => say!(words, "machine-you-mark", cell = cell),
        }
    }

    fn goes_to_box(words: &Words, position: &Self) -> Option<String> {
        position.has_a_box().then(|| say!(words, "machine-goes-to-box"))
    }

    fn machine_moved(words: &Words, turn: &Turn<Self>) -> MachineNews {
        match turn.bead {
            Some(_) => MachineNews {
                heading: say!(words, "machine-draws-cell"),
                note: say!(words, "machine-marks", cell = Self::bead_name(words, turn.played)),
            },
            None => MachineNews {
                heading: say!(words, "machine-last-cell"),
                note: say!(words, "machine-needs-no-box"),
            },
        }
    }

    fn resigns(words: &Words, _: usize) -> String {
        say!(words, "machine-empty-box")
    }

    fn resigned(words: &Words, _: usize) -> String {
        say!(words, "machine-resigned-box")
    }

    fn refilled(words: &Words, _: &[usize]) -> String {
        say!(words, "machine-refilled-box")
    }
}

impl Words {
    /// The last step of the game on show, or how the machine stands if none has begun.
    pub fn machine_news<G: BoxWords>(
        &self,
        trainer: &Trainer<G>,
        person_plays: bool,
        has_coach: bool,
    ) -> MachineNews {
        let game = trainer.game();
        if let Some(reinforcement) = game.reinforcement() {
            return self.lesson_news(trainer, reinforcement);
        }
        if let Some(in_box) = game.resigned_at() {
            let note = say!(self, "machine-resigning-loses");
            return MachineNews { heading: G::resigns(self, in_box), note };
        }
        let Some(turn) = game.turns().pop() else {
            return self.news_between_games(trainer, person_plays, has_coach);
        };
        let next = match trainer.result() {
            Some(Value::Win) => Some(say!(self, "machine-has-won")),
            Some(Value::Draw) => Some(say!(self, "machine-has-drawn")),
            Some(Value::Loss) if person_plays => Some(say!(self, "trick-you-won")),
            Some(Value::Loss) => Some(say!(self, "machine-has-lost")),
            None if trainer.is_opponents_turn() => {
                person_plays.then(|| say!(self, "machine-your-turn"))
            }
            None => G::goes_to_box(self, &game.position()),
        };
        if turn.before.turn() == trainer.learner().seat() {
            let MachineNews { heading, note } = G::machine_moved(self, &turn);
            return MachineNews { heading, note: sentences([Some(note), next]) };
        }
        let level = (!person_plays).then(|| trainer.level());
        MachineNews {
            heading: G::opponent_moved(self, level, &turn),
            note: next.unwrap_or_default(),
        }
    }

    /// What stays in view while games go by too fast to be told.
    pub fn training_news<G: BoxWords>(&self, trainer: &Trainer<G>, has_coach: bool) -> MachineNews {
        let mut news = self.news_between_games(trainer, false, has_coach);
        if !trainer.has_learnt_to_win() {
            news.heading = say!(self, "machine-training", level = self.opponent(trainer.level()));
        }
        news
    }

    fn news_between_games<G: BoxWords>(
        &self,
        trainer: &Trainer<G>,
        person_plays: bool,
        has_coach: bool,
    ) -> MachineNews {
        let about = G::introduction(self, &trainer.learner().start());
        let can_only_draw =
            trainer.judge().best_possible() == Value::Draw && trainer.level() == Level::Perfect;
        let (heading, note) = match trainer.games() {
            _ if person_plays && trainer.is_opponents_turn() => {
                (say!(self, "machine-you-start"), about)
            }
            _ if person_plays => (say!(self, "machine-it-starts"), about),
            0 => (say!(self, "machine-new"), about),
            _ if trainer.has_learnt_to_win() && !has_coach => {
                (say!(self, "machine-trained"), about)
            }
            games
                if trainer.learner().rule() == Rule::Menace
                    && trainer.judge().has_a_dead_end(trainer.learner()) =>
            {
                (
                    say!(self, "machine-has-played", games = self.games_played(games)),
                    say!(self, "machine-dead-end"),
                )
            }
            _ if trainer.has_learnt_to_win() => {
                (say!(self, "machine-trained"), say!(self, "machine-trained-note"))
            }
            games => (
                say!(self, "machine-has-played", games = self.games_played(games)),
                if can_only_draw { say!(self, "machine-draw-is-best") } else { about },
            ),
        };
        MachineNews { heading, note }
    }

    fn lesson_news<G: BoxWords>(
        &self,
        trainer: &Trainer<G>,
        reinforcement: &Reinforcement,
    ) -> MachineNews {
        let last_drawn = trainer.game().turns().into_iter().rfind(|turn| turn.bead.is_some());
        let change = reinforcement.changes.first().map(|&(_, change)| change);
        let gains = |count: i32| Some(say!(self, "machine-gains-note", count = count));
        let (heading, what) = match (reinforcement.result, change) {
            (Value::Loss, None) => {
                (say!(self, "machine-lost-with-none"), Some(say!(self, "machine-nothing-to-throw")))
            }
            (Value::Loss, Some(_)) if trainer.learner().rule() == Rule::Cups => (
                say!(self, "machine-throws-one"),
                last_drawn.and_then(|it| G::thrown_away(self, &it)),
            ),
            (Value::Loss, Some(_)) => {
                (say!(self, "machine-throws"), Some(say!(self, "machine-throws-note")))
            }
            (Value::Draw, Some(count)) => (say!(self, "machine-gains-on-draw"), gains(count)),
            (Value::Win, Some(count)) => (say!(self, "machine-gains"), gains(count)),
            (_, None) => {
                let is_cups = trainer.learner().rule() == Rule::Cups;
                (say!(self, "machine-keeps"), is_cups.then(|| say!(self, "machine-keeps-note")))
            }
        };
        let resigned = trainer.game().resigned_at().map(|in_box| G::resigned(self, in_box));
        let refilled = (!reinforcement.refilled.is_empty())
            .then(|| G::refilled(self, &reinforcement.refilled));
        MachineNews { heading, note: sentences([resigned, what, refilled]) }
    }

    /// All that a screen reader is told of a training.
    pub fn machine_summary<G: BoxWords>(&self, trainer: &Trainer<G>) -> String {
        let record = self.machine_record(trainer.learner().curve().total());
        let form = self.machine_form(trainer).map(|[figure, what]| format!("{figure} {what}."));
        let trained = trainer.has_learnt_to_win().then(|| say!(self, "machine-trained"));
        sentences([Some(format!("{record}.")), form, trained])
    }

    /// How it has done lately, out of 10 games at most and rounded down: `7 of 10`, and the words that
    /// follow. A draw counts where no win can be forced.
    pub fn machine_form<G: BoxWords>(&self, trainer: &Trainer<G>) -> Option<[String; 2]> {
        let recent = trainer.learner().curve().points().last()?.recent;
        let (good, what) = match trainer.judge().best_possible() {
            Value::Draw => {
                (recent.wins.saturating_add(recent.draws), say!(self, "machine-lately-not-lost"))
            }
            Value::Win | Value::Loss => (recent.wins, say!(self, "machine-lately-won")),
        };
        let games = recent.games().clamp(1, 10);
        let good = u128::from(good) * u128::from(games) / u128::from(recent.games().max(1));
        Some([say!(self, "machine-right", right = good as u64, useful = games), what])
    }

    /// The solver's measure, with the boxes that no longer count.
    pub fn machine_measure<G: BoxWords>(&self, standing: Standing) -> String {
        let left_behind = say!(self, "machine-left-behind", count = standing.left_behind);
        let left_behind = (standing.left_behind > 0).then_some(left_behind);
        listed([G::boxes_right(self, standing)].into_iter().chain(left_behind))
    }

    pub fn machine_record(&self, total: GameCounts) -> String {
        let number = self.long_number(total.losses);
        let losses = say!(self, "machine-losses", count = total.losses, number = number);
        format!("{} · {losses}", self.games_played(total.games()))
    }

    pub fn games_played(&self, games: u64) -> String {
        say!(self, "machine-games", count = games, number = self.long_number(games))
    }

    /// A box's name and each kind of bead in it.
    pub fn box_contents<G: BoxWords>(
        &self,
        learner: &Learner<G>,
        number: usize,
        is_wrong: impl Fn(&Beads<G>) -> bool,
    ) -> String {
        let tell = |kind: &Beads<G>| {
            let (beads, played) = (self.beads(kind.count, false), G::bead_name(self, kind.played));
            let text = say!(self, "machine-beads-for", beads = beads, played = played);
            if is_wrong(kind) { say!(self, "machine-beads-wrong", beads = text) } else { text }
        };
        let kinds: Vec<String> =
            learner.beads_in(number).iter().filter(|kind| kind.count > 0).map(tell).collect();
        let mut contents =
            if kinds.is_empty() { say!(self, "machine-no-beads") } else { kinds.join(" · ") };
        if !Judge::boxes_in_use(learner)[number] {
            contents = self.side_by_side(&contents, &say!(self, "machine-unused"));
        }
        say!(self, "machine-holds", name = G::box_name(self, number), contents = contents)
    }

    pub fn beads(&self, count: u32, are_wrong: bool) -> String {
        let number = self.long_number(count.into());
        let beads = say!(self, "machine-beads", count = count, number = number);
        if are_wrong { say!(self, "machine-beads-wrong", beads = beads) } else { beads }
    }

    /// A number with its digits in threes: `12,000`.
    pub fn long_number(&self, number: u64) -> String {
        let separator = match self.language() {
            Language::French => '\u{a0}',
            Language::English => ',',
        };
        let mut text = number.to_string();
        for at in (1..text.len()).rev().skip(2).step_by(3) {
            text.insert(at, separator);
        }
        text
    }

    pub fn percent(&self, percent: f64) -> String {
        say!(self, "machine-percent", percent = percent.round())
    }

    pub fn machine_help(&self, rule: Rule) -> Help {
        Help {
            title: say!(self, "machine-help-title"),
            rules: match rule {
                Rule::Cups => say!(self, "machine-help-cups"),
                Rule::Rewards => say!(self, "machine-help-rewards"),
                Rule::Menace => say!(self, "machine-help-menace"),
            },
            footnote: say!(self, "machine-help-credit"),
            secret: String::new(),
            promise: String::new(),
        }
    }
}
