//! What adding a list does: the players that it makes, and the class that it gives them.

use std::collections::BTreeSet;

use super::{Proposal, Register};
use crate::rules::PlayerName;
use crate::store::{Earned, PlayerRecord};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Enrolment {
    /// In the list's order.
    pub new: Vec<PlayerName>,
    pub known: usize,
    /// How many of the known join the class.
    pub joining: usize,
    /// Their first names and their class, which is all that is kept of a list besides the names.
    pub records: Earned,
}

impl Enrolment {
    /// A name that is not valid, or that comes again, is passed over.
    pub fn of<'a>(ticked: impl IntoIterator<Item = &'a Proposal>, register: Register) -> Self {
        let (mut enrolment, mut seen) = (Self::default(), BTreeSet::new());
        for proposal in ticked {
            let Some(name) =
                proposal.name.parse().ok().filter(|it: &PlayerName| seen.insert(it.clone()))
            else {
                continue;
            };
            let joins =
                register.class.is_some() && register.progress.class_of(&name) != register.class;
            let is_new = register.scores.player(&name).is_none();
            if is_new {
                enrolment.new.push(name.clone());
            } else {
                enrolment.known += 1;
                enrolment.joining += usize::from(joins);
            }
            if joins || (is_new && proposal.first_name.is_some()) {
                let (first_name, class) = (proposal.first_name.clone(), register.class.cloned());
                let record = PlayerRecord { first_name, class, ..PlayerRecord::default() };
                enrolment.records = enrolment.records.with_record(Some(name), &record);
            }
        }
        enrolment
    }

    /// The players who are made, or who join the class.
    pub fn added(&self) -> usize {
        self.new.len() + self.joining
    }
}
