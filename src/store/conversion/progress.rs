//! Format 3's progress, with the changes that waited for it made as 1.2.0 would have made them.

use std::collections::BTreeMap;

use crate::rules::PlayerName;
use crate::store::records::v3::{Earned, Entry, Player, Rival, Tally};

/// A player or a tally may be listed several times, and is then merged.
#[derive(Default)]
pub struct OldProgress {
    pub players: Vec<Player>,
    /// Games that are counted nowhere else.
    pub tallies: Vec<Tally>,
    /// Games that may be counted elsewhere too.
    pub counted_tallies: Vec<Tally>,
    /// Each name that was given up, with the one that its player had last.
    pub renamed: BTreeMap<PlayerName, PlayerName>,
}

impl OldProgress {
    pub fn of(Earned { players, tallies }: Earned) -> Self {
        Self { players, tallies, ..Self::default() }
    }

    pub fn apply(&mut self, entry: Entry) {
        match entry {
            Entry::Join(mut joining) => {
                for player in &joining.players {
                    let Some(name) = &player.player else { continue };
                    self.renamed.remove(name);
                    if player.class.is_some() {
                        self.change(Some(name), |listed| listed.class = None);
                    }
                }
                self.players.append(&mut joining.players);
            }
            Entry::Add(more) => {
                let tallies = self.add_players_of(more);
                self.tallies.extend(tallies);
            }
            Entry::Merge(more) => {
                let tallies = self.add_players_of(more);
                self.counted_tallies.extend(tallies);
            }
            Entry::ResetTally(table, mut between) => {
                for _ in 0..2 {
                    self.drop_tallies(|tally| tally.table == table && tally.between == between);
                    between.reverse();
                }
            }
            Entry::Marks(player, table, marks) => {
                let player = player.map(|name| self.current(name));
                self.change(player.as_ref(), |listed| _ = listed.strips.remove(&table));
                let strips = [(table, marks)].into();
                self.players.push(Player { player, strips, ..Player::default() });
            }
            Entry::Rename(from, to) => self.rename(&from, &to),
            Entry::Move(pupils, class) => {
                for pupil in pupils {
                    let player = Some(self.current(pupil));
                    self.change(player.as_ref(), |listed| listed.class = None);
                    self.players.push(Player { player, class: class.clone(), ..Player::default() });
                }
            }
            Entry::ClearChapter(pupil, chapter) => {
                self.change(Some(&self.current(pupil)), |listed| {
                    let Player { solved, watched, missed, hinted, runs, codes, .. } = listed;
                    for puzzles in [solved, watched, missed, hinted] {
                        puzzles.remove(&chapter);
                    }
                    runs.remove(&chapter);
                    codes.remove(&chapter);
                });
            }
            // `removed.ron` was written first, and has all that goes here.
            Entry::Remove(names) => self.remove(|name| names.contains(name)),
            Entry::Archive => self.remove(|_| true),
        }
    }

    fn current(&self, name: PlayerName) -> PlayerName {
        self.renamed.get(&name).cloned().unwrap_or(name)
    }

    /// Gives back its tallies. All is under the names that the players have now.
    fn add_players_of(&mut self, mut more: Earned) -> Vec<Tally> {
        for name in names_in(&mut more.players, more.tallies.iter_mut()) {
            *name = self.current(name.clone());
        }
        self.players.append(&mut more.players);
        more.tallies
    }

    fn change(&mut self, player: Option<&PlayerName>, change: impl FnMut(&mut Player)) {
        self.players.iter_mut().filter(|it| it.player.as_ref() == player).for_each(change);
    }

    fn rename(&mut self, from: &PlayerName, to: &PlayerName) {
        let tallies = self.tallies.iter_mut().chain(&mut self.counted_tallies);
        let names = names_in(&mut self.players, tallies).chain(self.renamed.values_mut());
        for name in names.filter(|name| *name == from) {
            name.clone_from(to);
        }
        self.renamed.insert(from.clone(), to.clone());
        self.renamed.remove(to);
    }

    fn remove(&mut self, is_gone: impl Fn(&PlayerName) -> bool) {
        self.players.retain(|listed| !listed.player.as_ref().is_some_and(&is_gone));
        let has_gone = |rival: &Rival| matches!(rival, Rival::Person(name) if is_gone(name));
        self.drop_tallies(|tally| tally.between.iter().any(has_gone));
    }

    fn drop_tallies(&mut self, is_dropped: impl Fn(&Tally) -> bool) {
        self.tallies.retain(|tally| !is_dropped(tally));
        self.counted_tallies.retain(|tally| !is_dropped(tally));
    }
}

fn names_in<'a>(
    players: &'a mut [Player],
    tallies: impl Iterator<Item = &'a mut Tally>,
) -> impl Iterator<Item = &'a mut PlayerName> {
    let rivals = tallies.flat_map(|tally| &mut tally.between).filter_map(|rival| match rival {
        Rival::Person(name) => Some(name),
        Rival::Guest | Rival::Computer(_) => None,
    });
    players.iter_mut().filter_map(|listed| listed.player.as_mut()).chain(rivals)
}
