//! The step that the adaptive level has reached against each player.

use crate::rules::PlayerName;
use crate::store::Edit;
use crate::strategy::LadderStep;

/// How many players' steps are kept for each game. Past this many, the player whose step has stood
/// longest is forgotten.
pub const MOST_REMEMBERED: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    pub xo: LadderSteps,
    pub nim: LadderSteps,
}

impl Memory {
    /// Takes what changed from `before` to `after`, and leaves the other players alone.
    pub fn merge(&mut self, before: &Self, after: &Self) {
        self.xo.merge(&before.xo, &after.xo);
        self.nim.merge(&before.nim, &after.nim);
    }

    /// Follows an edit of the scores.
    pub fn follow(&mut self, edit: &Edit) {
        for (game, steps) in [&mut self.xo, &mut self.nim].into_iter().enumerate() {
            match edit {
                Edit::Rename { from, to } => steps.rename(from, to),
                Edit::Add(..) | Edit::Merge(_) => {}
                Edit::Remove(_) | Edit::Archive | Edit::ArchiveClass { .. } => {
                    steps
                        .0
                        .retain(|(player, _)| !player.as_ref().is_some_and(|it| edit.removes(it)));
                }
                Edit::Restore(removal) => {
                    for (player, step) in &removal.steps[game] {
                        steps.set(Some(player), LadderStep(*step));
                    }
                }
            }
        }
    }

    /// The steps that an edit would take away, as a removal keeps them.
    pub fn removed_by(&self, edit: &Edit) -> [Vec<(PlayerName, u8)>; 2] {
        [&self.xo, &self.nim].map(|steps| {
            let named = steps.iter().filter_map(|(player, step)| Some((player?.clone(), step.0)));
            named.filter(|(player, _)| edit.removes(player)).collect()
        })
    }
}

/// One game's steps, oldest first. A player of `None` is the guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LadderSteps(Vec<(Option<PlayerName>, LadderStep)>);

impl LadderSteps {
    pub fn of(&self, player: Option<&PlayerName>) -> LadderStep {
        self.find(player).unwrap_or(LadderStep::FIRST)
    }

    pub fn set(&mut self, player: Option<&PlayerName>, step: LadderStep) {
        self.forget(player);
        self.0.push((player.cloned(), step));
        if self.0.len() > MOST_REMEMBERED {
            self.0.remove(0);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Option<&PlayerName>, LadderStep)> {
        self.0.iter().map(|(player, step)| (player.as_ref(), *step))
    }

    /// `None` until a game has moved it.
    pub fn find(&self, player: Option<&PlayerName>) -> Option<LadderStep> {
        self.iter().find(|&(other, _)| other == player).map(|(_, step)| step)
    }

    fn forget(&mut self, player: Option<&PlayerName>) {
        self.0.retain(|(other, _)| other.as_ref() != player);
    }

    /// Of two players who become one, the one who keeps their name keeps their step.
    fn rename(&mut self, from: &PlayerName, to: &PlayerName) {
        let Some(step) = self.find(Some(from)) else { return };
        self.forget(Some(from));
        if self.find(Some(to)).is_none() {
            self.set(Some(to), step);
        }
    }

    fn merge(&mut self, before: &Self, after: &Self) {
        for (player, _) in before.iter() {
            if after.find(player).is_none() {
                self.forget(player);
            }
        }
        for (player, step) in after.iter() {
            if before.find(player) != Some(step) {
                self.set(player, step);
            }
        }
    }
}
