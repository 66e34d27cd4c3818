//! The model of one device: a register with a page for each player, and the registers that there
//! would be had each edit not been made.

use std::collections::BTreeSet;

use xo_nim::store::{EditKind, Person, Player, PlayerId, Presence, Record, Roster};

use crate::work::{Child, Owners, Work};

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub child: Child,
    /// The first is the one that it goes by.
    pub ids: Vec<PlayerId>,
    pub name: String,
    pub class: Option<String>,
    pub presence: Presence,
    /// The rows of class lists that were given to it, each a name and a class.
    pub rows: BTreeSet<(String, String)>,
    pub work: Work,
}

impl Page {
    pub fn new(child: Child, id: PlayerId, name: &str) -> Self {
        let (rows, work) = Default::default();
        let presence = Presence::Here;
        Self { child, ids: vec![id], name: name.into(), class: None, presence, rows, work }
    }

    pub fn id(&self) -> PlayerId {
        self.ids[0]
    }

    pub fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }
}

/// A name is compared without the suffix that sets it apart from a namesake's.
pub fn labels(player: &Player) -> (String, Option<String>, Presence) {
    let class = player.class.as_ref().map(ToString::to_string);
    (without_suffix(player.name.as_str()), class, player.presence)
}

fn without_suffix(name: &str) -> String {
    name.split(" (").next().unwrap().into()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Register {
    pub pages: Vec<Page>,
    pub erased: BTreeSet<PlayerId>,
}

impl Register {
    pub fn find(&self, id: PlayerId) -> Option<&Page> {
        self.pages.iter().find(|page| page.ids.contains(&id))
    }

    pub fn page(&mut self, id: PlayerId) -> &mut Page {
        self.pages.iter_mut().find(|page| page.ids.contains(&id)).unwrap()
    }

    pub fn here(&self) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter(|page| page.is_here())
    }

    /// With no class, it is everybody who is here.
    pub fn pupils_of(&mut self, class: Option<&String>) -> impl Iterator<Item = &mut Page> {
        let here = self.pages.iter_mut().filter(|page| page.is_here());
        here.filter(move |page| class.is_none() || page.class.as_ref() == class)
    }

    pub fn join(&mut self, from: PlayerId, into: PlayerId) {
        let from = self.pages.extract_if(.., |page| page.id() == from).next().unwrap();
        let into = self.page(into);
        into.ids.extend(from.ids);
        into.class = into.class.take().or(from.class);
        into.rows.extend(from.rows);
        into.work.add(&from.work);
    }

    /// The first thing that the real players have otherwise.
    pub fn mismatch(&self, roster: &Roster, owners: &Owners) -> Option<String> {
        for page in &self.pages {
            let is_this = |player: &Player| {
                (player.id, Work::of(&player.record, owners)) == (page.id(), page.work.clone())
                    && labels(player)
                        == (without_suffix(&page.name), page.class.clone(), page.presence)
            };
            let mut players = page.ids.iter().map(|&id| roster.player(id));
            if let Some(other) = players.find(|player| !player.is_some_and(|it| is_this(it))) {
                let found = other.map(|it| (it.id, labels(it), Work::of(&it.record, owners)));
                return Some(format!("expected {page:?}\nfound {found:?}"));
            }
        }
        let is_expected = |player: &Player| self.pages.iter().any(|page| page.id() == player.id);
        let extra = roster.all().find(|player| !is_expected(player));
        let guest = Some(roster.record(Person::Guest)).filter(|&it| it != Record::empty());
        (extra.map(|player| format!("one player too many: {player:?}")))
            .or(guest.map(|record| format!("the guest has someone's work: {record:?}")))
    }
}

#[derive(Clone, Default)]
pub struct Model {
    pub now: Register,
    /// Oldest first.
    pub without_edits: Vec<WithoutEdit>,
}

#[derive(Clone)]
pub struct WithoutEdit {
    /// What the undo button knows the edit by.
    pub at: u64,
    pub kind: EditKind,
    pub register: Register,
}

impl Model {
    /// The present first, and then further and further back.
    pub fn registers(&mut self) -> impl Iterator<Item = &mut Register> {
        let past = self.without_edits.iter_mut().rev().map(|it| &mut it.register);
        [&mut self.now].into_iter().chain(past)
    }

    /// A window says that this player is playing. A name that was typed means whoever has it.
    pub fn introduce(&mut self, newcomer: Page, is_typed: bool) {
        let id = newcomer.id();
        if self.now.find(id).is_some() || self.now.erased.contains(&id) {
            return;
        }
        let known = self.now.here().find(|it| is_typed && it.name == newcomer.name).map(Page::id);
        for register in self.registers() {
            match known {
                None => register.pages.push(newcomer.clone()),
                Some(known) if register.find(known).is_some() => register.page(known).ids.push(id),
                Some(_) => {}
            }
        }
    }

    /// It would have been earned without any of the edits too, even by a player whom one added.
    pub fn earn(&mut self, id: PlayerId, gain: impl Fn(&mut Work)) {
        let Some(mut later) = self.now.find(id).cloned() else { return };
        for register in self.registers() {
            let known = register.find(id).or(register.find(later.id())).map(Page::id);
            if known.is_none() {
                register.pages.push(Page { work: Work::default(), ..later.clone() });
            }
            let page = register.page(known.unwrap_or(later.id()));
            gain(&mut page.work);
            later = page.clone();
        }
    }
}
