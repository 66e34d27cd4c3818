//! `xo-nim-term machine`: trains a new learning machine, and prints a row for each game.

use std::io::{self, BufWriter, Write};

use rand::SeedableRng;

use super::Closed;
use crate::cli::Flags;
use crate::learn::machine::{Boxed, Learner, Rule};
use crate::play::Dice;
use crate::strategy::{Generator, Level, Solved};

const USUAL_GAMES: u64 = 1000;

pub fn nim(dice: Dice, flags: &Flags) -> Result<(), Closed> {
    train(Learner::classroom(flags.training.rule.unwrap_or(Rule::Cups)), dice, flags)
        .map_err(Closed::Output)
}

pub fn xo(dice: Dice, flags: &Flags) -> Result<(), Closed> {
    train(Learner::menace(), dice, flags).map_err(Closed::Output)
}

fn train<G: Boxed + Solved>(
    mut learner: Learner<G>,
    mut dice: Dice,
    flags: &Flags,
) -> io::Result<()> {
    let computer = flags.start.computer.map(|computer| computer.level);
    let level = flags.training.opponent.or(computer).unwrap_or(Level::Easy);
    let mut partner = learner.partner(level);
    let mut random = Generator::seed_from_u64(dice.roll());

    let mut out = BufWriter::new(io::stdout().lock());
    let boxes = learner.boxes();
    writeln!(out, "game,result,boxes,beads")?;
    writeln!(out, "0,,{boxes},{}", learner.all_beads())?;
    for game in 1..=flags.training.games.unwrap_or(USUAL_GAMES) {
        let result = learner.train(&mut partner, &mut random).code();
        writeln!(out, "{game},{result},{boxes},{}", learner.all_beads())?;
    }
    out.flush()
}
