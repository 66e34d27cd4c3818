//! A list while the teacher corrects it, and what adding it would do.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::namesakes::UniqueNames;
use super::{BadList, ClassList, NameColumns, ProposedName};
use crate::rules::{BadName, PlayerName};
use crate::store::{ArrivalPair, Arrivals, Edit, Likeness, MOST_PLAYERS, PlayerId, Roster, Source};

/// The file, and all that the teacher has chosen. A [`ListImport`] can be made again from it.
#[derive(Clone, Serialize, Deserialize)]
pub struct ListDraft {
    file: Arc<[u8]>,
    sheet: usize,
    /// The id of the first row's pupil, if they turn out to be new. The others follow it.
    first_id: u64,
    pub typed_class: String,
    pub columns: NameColumns,
    /// By place among the proposals.
    corrections: Vec<Correction>,
    /// As in [`Arrivals::answers`].
    answers: Vec<([PlayerId; 2], bool)>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Correction {
    tick: Option<bool>,
    name: Option<String>,
}

/// A row is known by its place among the proposals.
#[derive(Clone)]
pub enum ListEdit {
    TypeClass(String),
    /// Adds the column at this place to those that make a name, or takes it away.
    ToggleColumn(usize),
    SetApart(bool),
    TurnToSheet(usize),
    Tick(usize, bool),
    TypeName(usize, String),
    /// Parts this row from the player whom it was taken for, or joins the two.
    ChangeAnswer(usize),
}

#[derive(Clone)]
pub struct ListImport {
    draft: ListDraft,
    list: ClassList,
    roster: Arc<Roster>,
    proposals: Vec<ProposedName>,
    arrivals: Arrivals,
    /// Who each ticked row is.
    pairings: Vec<Option<ArrivalPair>>,
}

impl ListImport {
    pub fn of_file(file: Vec<u8>, first_id: u64, roster: Arc<Roster>) -> Result<Self, BadList> {
        let list = ClassList::decode(&file)?;
        let draft = ListDraft {
            file: file.into(),
            sheet: list.sheet(),
            first_id,
            typed_class: String::new(),
            columns: list.likeliest_columns(),
            corrections: Vec::new(),
            answers: Vec::new(),
        };
        Ok(Self::new(draft, list, roster))
    }

    pub fn of_draft(draft: ListDraft, roster: Arc<Roster>) -> Result<Self, BadList> {
        let list = ClassList::decode(&draft.file)?;
        let list = if list.sheet() == draft.sheet { list } else { list.turned_to(draft.sheet)? };
        Ok(Self::new(draft, list, roster))
    }

    fn new(draft: ListDraft, list: ClassList, roster: Arc<Roster>) -> Self {
        let mut import = Self {
            proposals: list.propose(&draft.columns),
            draft,
            list,
            roster,
            arrivals: Arrivals::new(Source::List, Vec::new()),
            pairings: Vec::new(),
        };
        import.pair();
        import
    }

    pub fn draft(&self) -> &ListDraft {
        &self.draft
    }

    pub fn list(&self) -> &ClassList {
        &self.list
    }

    pub fn proposals(&self) -> &[ProposedName] {
        &self.proposals
    }

    /// Keeps up with the players, whom another window may change.
    pub fn set_roster(&mut self, roster: &Arc<Roster>) {
        if !Arc::ptr_eq(&self.roster, roster) {
            self.roster = roster.clone();
            self.pair();
        }
    }

    /// # Errors
    /// Why a sheet cannot be read.
    pub fn apply(&mut self, edit: ListEdit) -> Result<(), BadList> {
        let draft = &mut self.draft;
        let before = (draft.sheet, draft.columns.clone());
        match edit {
            ListEdit::TypeClass(typed) => draft.typed_class = typed,
            ListEdit::ToggleColumn(place) if draft.columns.places.contains(&place) => {
                draft.columns.places.retain(|&chosen| chosen != place);
            }
            ListEdit::ToggleColumn(place) => draft.columns.places.push(place),
            ListEdit::SetApart(are_apart) => draft.columns.are_apart = are_apart,
            ListEdit::TurnToSheet(sheet) => {
                self.list = self.list.turned_to(sheet)?;
                (draft.sheet, draft.columns) = (sheet, self.list.likeliest_columns());
            }
            ListEdit::Tick(at, is_ticked) => draft.corrections[at].tick = Some(is_ticked),
            ListEdit::TypeName(at, typed) => {
                draft.corrections[at] = Correction { tick: Some(true), name: Some(typed) };
            }
            ListEdit::ChangeAnswer(at) => {
                if let Some(pairing) = &self.pairings[at] {
                    self.arrivals.change_answer(pairing);
                    draft.answers = self.arrivals.answers.clone().into_iter().collect();
                }
            }
        }
        if (draft.sheet, &draft.columns) != (before.0, &before.1) {
            draft.corrections.clear();
            draft.answers.clear();
            self.proposals = self.list.propose(&draft.columns);
        }
        self.pair();
        Ok(())
    }

    /// Each ticked row is a child, whose name is numbered if an earlier one has it. A name that is not
    /// valid is passed over.
    fn pair(&mut self) {
        self.draft.corrections.resize(self.proposals.len(), Correction::default());
        self.arrivals = Arrivals::new(Source::List, Vec::new());
        self.arrivals.answers.extend(self.draft.answers.iter().copied());
        let class = self.class();
        let (mut places, mut names) = (Vec::new(), UniqueNames::default());
        for (at, proposal) in self.proposals.iter().enumerate() {
            let id = PlayerId(self.draft.first_id.wrapping_add(at as u64));
            let name = self.typed_name(at).unwrap_or(&proposal.name).parse();
            let Some(name) = name.ok().filter(|_| self.is_ticked(at)) else { continue };
            let name = names.take(&name, proposal.first_name.as_ref(), None);
            if let Some(pupil) = proposal.pupil(id, Some(name.as_str()), class.as_ref()) {
                places.push(at);
                self.arrivals.players.push(Arc::new(pupil));
            }
        }
        self.pairings = vec![None; self.proposals.len()];
        for (at, pairing) in places.into_iter().zip(self.arrivals.pairings(&self.roster)) {
            self.pairings[at] = Some(pairing);
        }
    }

    /// The class of all the pupils, if they have one and the same.
    pub fn only_class(&self) -> Option<PlayerName> {
        let mut classes = self.arrivals.players.iter().map(|pupil| &pupil.class);
        let first = classes.next()?;
        first.clone().filter(|_| classes.all(|class| class == first))
    }

    /// The class that was typed. A known one is as it was first spelled.
    fn class(&self) -> Option<PlayerName> {
        Some(self.roster.spelling_of_class(self.draft.typed_class.parse().ok()?))
    }

    pub fn bad_class(&self) -> Option<BadName> {
        let typed = &self.draft.typed_class;
        typed.parse::<PlayerName>().err().filter(|_| !typed.trim().is_empty())
    }

    pub fn is_ticked(&self, at: usize) -> bool {
        self.draft.corrections[at].tick.unwrap_or(!self.proposals[at].is_left_out())
    }

    pub fn typed_name(&self, at: usize) -> Option<&str> {
        self.draft.corrections[at].name.as_deref()
    }

    /// Who a row is, if it is taken.
    pub fn pairing(&self, at: usize) -> Option<&ArrivalPair> {
        self.pairings[at].as_ref()
    }

    /// The rows that are taken.
    pub fn pupils(&self) -> usize {
        self.arrivals.players.len()
    }

    /// The players who are made, or who join the class.
    pub fn added(&self) -> usize {
        self.pairings.iter().flatten().filter(|it| !it.is_same || changes_class(it)).count()
    }

    pub fn has_room(&self) -> bool {
        let new = self.pairings.iter().flatten().filter(|pairing| !pairing.is_same).count();
        self.roster.count() + new <= MOST_PLAYERS
    }

    pub fn edit(&self) -> Edit {
        Edit::Admit(Arc::new(self.arrivals.clone()))
    }
}

fn changes_class(pairing: &ArrivalPair) -> bool {
    let class = &pairing.arrival.class;
    pairing.same().is_some_and(|(likeness, here)| {
        *likeness != Likeness::Row && class.is_some() && here.class != *class
    })
}
