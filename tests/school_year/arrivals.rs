//! Lists, backups and `Bring back`. The teacher knows the children, and answers truthfully.

use std::sync::Arc;

use rand::RngExt;
use xo_nim::store::{
    ArrivalPair, Arrivals, ClassList, Edit, Likeness, NameColumns, PlayerId, Presence, Source,
    backup,
};

use crate::disk::entropy;
use crate::register::{Page, Register};
use crate::teacher::name;
use crate::year::{CHILDREN, Year};

impl Year {
    pub fn import_list(&mut self) -> Option<()> {
        let (_, listed) = self.one_of(CHILDREN);
        let mut after = self.model().now;
        // The class may have been renamed here since the list was printed.
        let classmates = after.here().filter(|page| CHILDREN[page.child].1 == listed);
        let renamed = classmates.filter_map(|page| page.class.clone());
        let class = self.pick(renamed.chain([listed.into()]))?;
        let mut pages = Vec::new();
        for (child, &(name, _)) in CHILDREN.iter().enumerate().filter(|(_, it)| it.1 == listed) {
            let mut page = Page::new(child, PlayerId(entropy()), name);
            page.class = Some(class.clone());
            page.rows.insert((name.into(), class.clone()));
            // No program can tell this row from that of a namesake who was listed in this class.
            let has_the_row = |it: &Page| it.rows.is_superset(&page.rows) && it.child != child;
            if !after.here().any(|it| has_the_row(it) && it.name == name && it.class == page.class)
            {
                self.owners.insert(page.id(), child);
                pages.push(page);
            }
        }
        self.note("list", Vec::from_iter(pages.iter().map(|it| (it.id(), &it.rows))));
        let text: String = pages.iter().map(|page| format!("{}\n", page.name)).collect();
        let list = ClassList::decode(text.as_bytes()).ok()?;
        let rows = list.propose(&NameColumns { places: vec![0], are_apart: false });
        let pupils = rows
            .iter()
            .zip(&pages)
            .map(|(row, page)| Arc::new(row.pupil(page.id(), None, Some(&name(&class))).unwrap()));
        let mut arrivals = Arrivals::new(Source::List, pupils.collect());

        for (page, pairing) in self.say_who_is_who(&mut arrivals, &pages) {
            match pairing.like.map(|(likeness, here)| (likeness, after.page(here.id))) {
                Some((Likeness::Row, _)) if pairing.is_same => continue,
                Some((_, here)) if pairing.is_same => {
                    here.class = page.class;
                    here.rows.extend(page.rows);
                    continue;
                }
                Some((_, here)) => here.rows.retain(|row| !page.rows.contains(row)),
                None => {}
            }
            after.pages.push(page);
        }
        self.edit(Edit::Admit(Arc::new(arrivals)), after)
    }

    /// Any device's, this one's too, saved now or long ago.
    pub fn merge_backup(&mut self) -> Option<()> {
        if self.backups.is_empty() || self.rng.random_ratio(3, 4) {
            let source = &self.devices[self.one_of([0, 1, 2])];
            let mut register = source.model.now.clone();
            register.pages.retain(|page| page.presence != Presence::Removed);
            self.backups.push((backup::encode(source.stored().roster()).unwrap(), register));
        } else {
            self.backups.rotate_left(1);
        }
        let (text, saved) = self.backups.last()?.clone();
        self.note("backup", Vec::from_iter(saved.pages.iter().map(|it| (&it.ids, &it.name))));
        let read = backup::read(Ok(text.into_bytes())).unwrap();
        let (mut arrivals, mut after) = (read.clone(), self.model().now);
        let mut dates = std::collections::BTreeMap::new();
        for (mut page, pairing) in self.say_who_is_who(&mut arrivals, &saved.pages) {
            page.ids.retain(|&id| after.find(id).is_none());
            let Some((likeness, here)) = pairing.same() else {
                after.pages.push(page);
                continue;
            };
            let own = dates.entry(here.id).or_insert(here.changed_at);
            let (theirs, here) = (pairing.arrival.changed_at, after.page(here.id));
            let by_id = *likeness == Likeness::Id;
            if by_id && theirs.name > own.name {
                here.name = page.name;
            }
            if (by_id && theirs.class > own.class)
                || (here.class.is_none() && theirs.class >= own.class)
            {
                here.class = page.class;
            }
            if by_id && theirs.presence > own.presence {
                here.presence = page.presence;
            }
            own.name = own.name.max(theirs.name);
            own.class = own.class.max(theirs.class);
            own.presence = own.presence.max(theirs.presence);
            here.ids.extend(page.ids);
            here.rows.extend(page.rows);
            here.work.merge(&page.work);
        }
        self.edit(Edit::Admit(Arc::new(arrivals)), after)?;
        self.repeat(Edit::Admit(Arc::new(read)));
        Some(())
    }

    pub fn bring_back(&mut self) -> Option<()> {
        let removals = self.window().roster().removals();
        let mut arrivals = Arrivals::of_removal(self.pick(removals)?);
        self.note("bring back", Vec::from_iter(arrivals.players.iter().map(|it| it.id)));
        let mut after = self.model().now;
        for (page, pairing) in self.say_who_is_who(&mut arrivals, &after.pages.clone()) {
            match pairing.same() {
                Some((_, here)) => after.join(page.id(), here.id),
                None => after.page(page.id()).presence = Presence::Here,
            }
        }
        self.edit(Edit::Admit(Arc::new(arrivals)), after)
    }

    /// Checks the defaults, and corrects those that are wrong about the real children. Gives each
    /// arrival's page with its pairing.
    fn say_who_is_who(
        &mut self,
        arrivals: &mut Arrivals,
        pages: &[Page],
    ) -> Vec<(Page, ArrivalPair)> {
        let (roster, register) = (self.window().roster().clone(), self.model().now);
        let page = |it: &ArrivalPair| pages.iter().find(|page| page.id() == it.arrival.id).unwrap();
        let defaults = arrivals.pairings(&roster);
        for pairing in &defaults {
            let others = defaults.iter().filter(|it| it.arrival.id != pairing.arrival.id);
            let taken = Vec::from_iter(others.filter(|it| it.is_same).map(ArrivalPair::id));
            let allowed = by_the_table(page(pairing), pages, arrivals.source, &register, &taken);
            let default = pairing.same().map(|(_, here)| here.id);
            let is_allowed = default.map_or(allowed.is_empty(), |id| allowed.contains(&id));
            assert!(is_allowed, "{:?} is taken for {default:?}, not {allowed:?}", page(pairing));
        }
        loop {
            let pairings = arrivals.pairings(&roster);
            let is_wrong = |it: &&ArrivalPair| {
                let is_one_child = |id| self.owners[id] == page(it).child;
                it.like.as_ref().is_some_and(|(_, here)| is_one_child(&here.id) != it.is_same)
            };
            let Some(wrong) = pairings.iter().find(is_wrong) else {
                return pairings.into_iter().map(|it| (page(&it).clone(), it)).collect();
            };
            assert!(wrong.in_doubt().is_some(), "two children are fused unasked: {wrong:#?}");
            self.note(if wrong.is_same { "pair parted" } else { "pair joined" }, wrong.arrival.id);
            arrivals.change_answer(wrong);
        }
    }
}

/// The players whom the specification's table takes an arrival for, unless the teacher says
/// otherwise. Only an id can lead to one who is `taken` by another arrival.
fn by_the_table(
    new: &Page,
    all: &[Page],
    source: Source,
    register: &Register,
    taken: &[PlayerId],
) -> Vec<PlayerId> {
    if source == Source::Removal {
        return Vec::new();
    }
    let free = || register.here().filter(|page| !taken.contains(&page.id()));
    let by_id = new.ids.iter().filter_map(|&id| register.find(id));
    let by_row = free().filter(|it| source == Source::List && !it.rows.is_disjoint(&new.rows));
    // A list that comes again, after its class was renamed or its pupils were moved.
    let was_listed_as = |it: &Page, name: &str| it.rows.iter().any(|(listed, _)| listed == name);
    let is_known = |row: &Page| register.here().any(|it| was_listed_as(it, &row.name));
    let is_a_known_list = all.len() >= 3 && all.iter().all(is_known);
    let by_old_row = free().filter(|it| {
        source == Source::List
            && was_listed_as(it, &new.name)
            && (is_a_known_list || it.class == new.class)
    });
    let suffixed = new.class.as_ref().map(|class| format!("{} ({class})", new.name));
    let by_name = free().filter(|_| new.is_here()).filter(|it| match it.class == new.class {
        true => it.name == new.name || Some(&it.name) == suffixed.as_ref(),
        false => it.name == new.name && (it.class.is_none() || new.class.is_none()),
    });
    let tiers: [Vec<&Page>; 4] =
        [by_id.collect(), by_row.collect(), by_old_row.collect(), by_name.collect()];
    let first = tiers.into_iter().find(|tier| !tier.is_empty());
    first.into_iter().flatten().map(Page::id).collect()
}
