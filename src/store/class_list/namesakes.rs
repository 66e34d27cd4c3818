//! Rows that have one name: one child who is listed again, or two children.

use std::collections::BTreeMap;

use super::shortening::shortened;
use super::{ClassList, ListRow, NameColumns, ProposedName, Remark};
use crate::rules::{BadName, PlayerName};

impl ClassList {
    /// Gives each pupil a name that is short enough, and that no other in the list has.
    pub(super) fn tell_apart(&self, proposals: &mut [ProposedName], columns: &NameColumns) {
        let mut named = Vec::new();
        let mut counts: BTreeMap<PlayerName, usize> = BTreeMap::new();
        for proposal in proposals.iter_mut().filter(|it| it.remark.is_none()) {
            match shortened(&proposal.name, proposal.first_name.as_ref(), "") {
                None => proposal.remark = Some(Remark::BadName(BadName::Control)),
                Some(name) => {
                    *counts.entry(name.clone()).or_default() += 1;
                    named.push((proposal, name));
                }
            }
        }
        let repeated = counts.values().filter(|&&count| count > 1).count();
        let most_are_repeated = repeated > 1 && 2 * repeated >= counts.len();

        let mut children: BTreeMap<(PlayerName, String), usize> = BTreeMap::new();
        let mut names = UniqueNames::default();
        let mut first_rows: BTreeMap<PlayerName, (usize, Option<PlayerName>)> = BTreeMap::new();
        for (proposal, plain) in named {
            let whole = std::mem::replace(&mut proposal.name, plain.to_string());
            let row = &self.rows[proposal.row];
            let mut identity = String::new();
            if counts[&plain] > 1 && !columns.are_apart {
                let is_an_event = most_are_repeated || row.filled().any(has_a_time);
                identity = format!(
                    "{}\n{}",
                    whole.to_lowercase(),
                    self.identity(row, columns, is_an_event)
                );
            }
            let earlier = first_rows.get(&plain);
            let is_merged =
                columns.places.iter().all(|place| row.merged_from_above.contains(place));
            let key = (plain.clone(), identity);
            let same = children.get(&key).copied().or(earlier.filter(|_| is_merged).map(|it| it.0));
            if let Some(line) = same {
                proposal.remark = Some(Remark::SameAs { line });
                continue;
            }
            children.insert(key, proposal.line);
            proposal.remark = match earlier {
                Some(&(line, _)) => Some(Remark::Namesake { line }),
                None => whole.parse::<PlayerName>().is_err().then_some(Remark::Shortened),
            };
            let other_class = proposal
                .class
                .as_ref()
                .filter(|_| earlier.is_some_and(|it| it.1 != proposal.class));
            proposal.name =
                names.take(&plain, proposal.first_name.as_ref(), other_class).to_string();
            first_rows.entry(plain).or_insert((proposal.line, proposal.class.clone()));
        }
    }

    /// What two rows of one name must share to be one child: the columns that identify a child if
    /// there are some, and otherwise every cell, unless each row tells of an event.
    fn identity(&self, row: &ListRow, columns: &NameColumns, is_an_event: bool) -> String {
        let layout = &self.layout;
        let tells_apart = |place: &usize| match layout.identity_columns[..] {
            _ if layout.class_column == Some(*place) => true,
            [] => !is_an_event && !columns.places.contains(place),
            _ => layout.identity_columns.contains(place),
        };
        let cells = (0..row.cells.len()).filter(tells_apart).map(|place| row.cell(place));
        cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join("\n").to_lowercase()
    }
}

fn has_a_time(cell: &str) -> bool {
    let is_one = |it: &[u8]| it[1] == b':' && [it[0], it[2], it[3]].iter().all(u8::is_ascii_digit);
    cell.as_bytes().windows(4).any(is_one) && !cell.contains("00:00")
}

/// The names that have been given, each with the last number that was put after it.
#[derive(Default)]
pub struct UniqueNames(BTreeMap<PlayerName, usize>);

impl UniqueNames {
    /// The name itself if it is free. Otherwise it has the class after it, or else a number.
    pub fn take(
        &mut self,
        name: &PlayerName,
        first_name: Option<&PlayerName>,
        class: Option<&PlayerName>,
    ) -> PlayerName {
        let with = |suffix: String| shortened(name.as_str(), first_name, &format!(" ({suffix})"));
        let mut unique = name.clone();
        if self.0.contains_key(name)
            && let Some(with_class) = class.and_then(|it| with(it.to_string()))
        {
            unique = with_class;
        }
        while self.0.contains_key(&unique) {
            let number = self.0.entry(name.clone()).or_insert(1);
            *number += 1;
            let Some(numbered) = with(number.to_string()) else { break };
            unique = numbered;
        }
        self.0.insert(unique.clone(), 1);
        unique
    }
}
