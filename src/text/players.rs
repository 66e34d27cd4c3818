//! Words for what a teacher does to players, and for what that would change.

use super::{Words, listed, say};
use crate::store::{
    ArrivalPair, Chapter, Difference, EditKind, EditSummary, Player, PuzzleResult, Record, Removal,
    Roster,
};

impl Words {
    /// What tells a child from a namesake: `Emma (3C, 12 stars)`.
    pub fn child(&self, player: &Player) -> String {
        let class = player.class.as_ref().map_or(say!(self, "child-no-class"), ToString::to_string);
        say!(
            self,
            "child",
            name = player.name.as_str(),
            class = class,
            stars = player.record.stars()
        )
    }

    /// Who went: a name, a class, or a number of players.
    pub fn removal(&self, removal: &Removal) -> String {
        match (&removal.0[..], removal.class()) {
            ([only], _) => only.name.to_string(),
            (all, Some(class)) => {
                say!(self, "removal-class", class = class.as_str(), count = all.len())
            }
            (all, None) => say!(self, "scores-players", count = all.len()),
        }
    }

    /// What an edit was, as after "Undo".
    pub fn edit_name(&self, edit: &EditSummary) -> String {
        let [name, new_name] = names(edit);
        let (count, class) = (edit.count, edit.class.as_ref().map(ToString::to_string));
        match edit.kind {
            EditKind::Rename => say!(self, "edit-rename", name = name),
            EditKind::Join => say!(self, "edit-join", name = name, other = new_name),
            EditKind::Move => say!(self, "edit-move", name = name),
            EditKind::RenameClass => {
                say!(self, "edit-rename-class", class = class.unwrap_or_default())
            }
            EditKind::List => say!(self, "edit-list", count = count, name = name),
            EditKind::Backup => say!(self, "edit-backup"),
            EditKind::BringBack => say!(self, "edit-bring-back", count = count, name = name),
            EditKind::Codes => say!(self, "edit-codes", count = count, name = name),
            EditKind::ClearChapter(chapter) => {
                say!(self, "edit-clear", chapter = self.chapter(chapter), name = name)
            }
            EditKind::Remove => say!(self, "edit-remove", name = name),
            EditKind::Archive => {
                let who = class.unwrap_or_else(|| say!(self, "scores-players", count = count));
                say!(self, "edit-archive", who = who)
            }
        }
    }

    /// That an edit is done.
    pub fn edited(&self, edit: &EditSummary) -> String {
        let [name, new_name] = names(edit);
        match (edit.kind, &edit.class) {
            (EditKind::Rename, _) => say!(self, "edited-renamed", from = name, to = new_name),
            (EditKind::List, _) => say!(self, "list-added", count = edit.count),
            (EditKind::Backup, _) => say!(self, "edited-merged"),
            (EditKind::Remove, _) => say!(self, "edited-removed", name = name),
            (EditKind::Archive, Some(class)) => {
                say!(self, "edited-class-archived", class = class.as_str())
            }
            _ => say!(self, "edited", edit = self.edit_name(edit)),
        }
    }

    /// The answer that stands for a doubtful pair. `None` where there is no doubt.
    pub fn who_is_who(&self, pairing: &ArrivalPair) -> Option<String> {
        let here = self.child(pairing.in_doubt()?);
        Some(match pairing.is_same {
            true => say!(self, "pair-same", here = here),
            false => say!(self, "pair-other", here = here),
        })
    }

    /// What a merge adds in all.
    pub fn gains(&self, differences: &[Difference]) -> String {
        let (mut players, mut puzzles, mut opponents, mut scores) = (0, 0, 0, 0);
        for Difference { before, after } in differences {
            let Some(after) = after else { continue };
            let (old, new) =
                (before.as_ref().map_or(Record::empty(), |it| &it.record), &after.record);
            players += usize::from(before.is_none());
            puzzles += new.solved().saturating_sub(old.solved());
            opponents += new.beaten.len().saturating_sub(old.beaten.len());
            let is_better =
                (old.scores.best, old.scores.wins) != (new.scores.best, new.scores.wins);
            scores += usize::from(before.is_some() && is_better);
        }
        say!(
            self,
            "backup-gains",
            players = players,
            puzzles = puzzles,
            opponents = opponents,
            scores = scores
        )
    }

    /// All that an arrival's player would gain and lose. `None` if there is nothing to say or to ask.
    pub fn arrival_effect(
        &self,
        pairing: &ArrivalPair,
        before: &Roster,
        after: &Roster,
    ) -> Option<String> {
        let (before, after) = (before.player(pairing.id()), after.player(pairing.id())?);
        let Some(before) = before else {
            let is_renamed = after.name != pairing.arrival.name;
            let parts = [
                Some(say!(self, "effect-new")),
                is_renamed.then(|| say!(self, "effect-renamed", name = after.name.as_str())),
                (!after.is_here()).then(|| say!(self, "effect-archived")),
            ];
            return Some(listed(parts.into_iter().flatten()));
        };
        let parts = self.player_effect(before, after);
        let is_left_out = pairing.arrival.is_here() && !after.is_here();
        match parts.is_empty() {
            false => Some(listed(parts)),
            true if is_left_out => Some(say!(self, "effect-still-gone")),
            true => pairing.in_doubt().map(|_| say!(self, "effect-none")),
        }
    }

    fn player_effect(&self, before: &Player, after: &Player) -> Vec<String> {
        let mut parts = Vec::new();
        if after.name.as_str() != before.name.as_str() {
            parts.push(say!(self, "effect-renamed", name = after.name.as_str()));
        }
        if after.class != before.class {
            parts.push(match &after.class {
                Some(class) => say!(self, "effect-class", class = class.as_str()),
                None => say!(self, "effect-no-class"),
            });
        }
        parts.extend(self.record_effect(&before.record, &after.record));
        parts.extend(match (before.is_here(), after.is_here()) {
            (true, true) => None,
            (false, true) => Some(say!(self, "effect-back")),
            (true, false) => Some(say!(self, "effect-archived")),
            (false, false) => (!parts.is_empty()).then(|| say!(self, "effect-still-gone")),
        });
        parts
    }

    /// Each thing that a record would gain or lose.
    pub fn record_effect(&self, before: &Record, after: &Record) -> Vec<String> {
        let mut parts = Vec::new();
        if after.stars() != before.stars() {
            parts.push(say!(self, "effect-stars", before = before.stars(), after = after.stars()));
        }
        if after.solved() > before.solved() {
            parts.push(say!(self, "effect-solved", count = after.solved() - before.solved()));
        }
        for chapter in Chapter::ALL {
            parts.extend(self.changed_results(chapter, before, after));
        }
        if after.beaten.len() > before.beaten.len() {
            parts.push(say!(
                self,
                "keep-opponents",
                count = after.beaten.len() - before.beaten.len()
            ));
        }
        if after.steps.len() > before.steps.len() {
            parts.push(say!(self, "keep-steps", count = after.steps.len() - before.steps.len()));
        }
        if after.scores.best != before.scores.best {
            parts.push(say!(self, "effect-best", best = after.scores.best));
        }
        if after.scores.wins > before.scores.wins {
            parts.push(say!(self, "effect-wins", count = after.scores.wins - before.scores.wins));
        }
        if parts.is_empty() && after != before {
            parts.push(say!(self, "effect-details"));
        }
        parts
    }

    /// The puzzles of a chapter that were solved, and whose result would be another.
    fn changed_results(&self, chapter: Chapter, before: &Record, after: &Record) -> Vec<String> {
        let (before, after) = (before.chapter(chapter), after.chapter(chapter));
        let changed_to = |result: PuzzleResult| {
            let has_changed = |&number: &u8| {
                after.result(number) == Some(result) && before.result(number) != Some(result)
            };
            let numbers: Vec<u8> =
                Vec::from(before.solved).into_iter().filter(has_changed).collect();
            (!numbers.is_empty()).then(|| {
                say!(
                    self,
                    "effect-results",
                    chapter = self.chapter(chapter),
                    count = numbers.len(),
                    numbers = listed(&numbers),
                    result = self.puzzle_result(Some(result))
                )
            })
        };
        PuzzleResult::ALL.into_iter().filter_map(changed_to).collect()
    }
}

/// Those of an edit's player, before and after.
fn names(edit: &EditSummary) -> [String; 2] {
    [&edit.before, &edit.after]
        .map(|it| it.as_ref().map(|it| it.name.to_string()).unwrap_or_default())
}
