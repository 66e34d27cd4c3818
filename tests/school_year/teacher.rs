//! What the teacher does to players who are here, and how it is taken back.

use rand::RngExt;
use xo_nim::learn::hand_in::{HandIn, collect};
use xo_nim::rules::PlayerName;
use xo_nim::store::{Edit, EditKind, Ledger, PlayerId, Presence, Source};

use crate::disk::clock;
use crate::register::{Model, Page, Register, WithoutEdit, labels};
use crate::year::{CHAPTERS, CHILDREN, CLASSES, Year};

pub fn name(text: &str) -> PlayerName {
    text.parse().unwrap()
}

/// It gives `None` when there was nothing to do, or it came to nothing.
type Act = fn(&mut Year) -> Option<()>;

pub const TEACHERS_ACTS: [Act; 18] = [
    Year::import_list,
    Year::import_list,
    Year::merge_backup,
    Year::merge_backup,
    Year::merge_backup,
    |year| year.collect_codes(false).map(drop),
    Year::collect_a_wrong_code,
    Year::rename,
    Year::move_pupil,
    Year::rename_class,
    Year::join,
    Year::clear_chapter,
    |year| year.take_back(Year::clear_chapter),
    |year| year.take_back(Year::merge_backup),
    Year::remove,
    |year| year.archive().and_then(|()| year.import_list()).and_then(|()| year.bring_back()),
    |year| year.bring_back().or_else(|| year.archive()),
    |year| year.erase().or_else(|| year.remove()),
];

impl Year {
    /// Makes an edit that can be undone, and should turn the register into `after`.
    pub fn edit(&mut self, edit: Edit, after: Register) -> Option<()> {
        let mut expected = self.model();
        let before = std::mem::replace(&mut expected.now, after);
        let latest = self.window().ledger().latest_edit().map(|it| it.at);
        let is_dated = !matches!(&edit, Edit::Admit(it) if it.source == Source::Backup);
        let stored = self.send(edit, expected, is_dated)?;
        let model = &mut self.device().model;
        match stored.latest_edit().filter(|it| Some(it.at) != latest) {
            Some(it) => {
                model.without_edits.push(WithoutEdit {
                    at: it.at,
                    kind: it.kind,
                    register: before,
                });
            }
            None => assert_eq!(model.now, before, "an edit cannot be undone"),
        }
        Some(())
    }

    /// The labels that change are to be dated now if `is_dated`, since merges go by those dates.
    fn send(&mut self, edit: Edit, expected: Model, is_dated: bool) -> Option<Ledger> {
        let (before, began) = (self.window().roster().clone(), clock());
        self.risk_a_fault();
        self.window().edit(edit);
        let stored = self.settle(expected)?;
        for old in before.all().filter(|_| is_dated) {
            let Some(new) = stored.roster().all().find(|new| new.id == old.id) else { continue };
            let (was, is, dates) = (labels(old), labels(new), new.changed_at);
            let all_are_dated = (was.0 == is.0 || dates.name > began)
                && (was.1 == is.1 || dates.class > began)
                && (was.2 == is.2 || dates.presence > began);
            assert!(all_are_dated, "a change from {was:?} to {is:?} has no date");
        }
        Some(stored)
    }

    /// Once more, on a sound disk.
    pub fn repeat(&mut self, edit: Edit) {
        self.refresh();
        let before = self.window().ledger().clone();
        self.window().edit(edit);
        self.window().poll();
        let after = self.window().ledger();
        let changed = before.roster().differences(after.roster());
        assert!(before == *after, "the second time changed {changed:#?}");
    }

    /// Often the one at the other window. It comes with a copy of the register to make the edit in.
    fn some_pupil(&mut self) -> Option<(Page, Register)> {
        let register = self.model().now;
        let other_window = 1 - self.place.1;
        let playing = self.device().windows[other_window].player().id();
        let playing = playing.and_then(|id| register.find(id)).filter(|page| page.is_here());
        let pupil = playing.filter(|_| self.rng.random()).or_else(|| self.pick(register.here()))?;
        Some((pupil.clone(), register))
    }

    fn rename(&mut self) -> Option<()> {
        let (pupil, mut after) = self.some_pupil()?;
        let new = CHILDREN[pupil.child].0.to_owned() + self.one_of(["", " Martin", " Petit"]);
        after.page(pupil.id()).name.clone_from(&new);
        self.note("rename", (pupil.id(), &new));
        self.edit(Edit::Rename(pupil.id(), name(&new)), after)
    }

    fn move_pupil(&mut self) -> Option<()> {
        let (pupil, mut after) = self.some_pupil()?;
        let class = self.pick(CLASSES.map(Some).into_iter().chain([None]))?;
        after.page(pupil.id()).class = class.map(String::from);
        self.note("move", (pupil.id(), class));
        self.edit(Edit::Move(pupil.id(), class.map(name)), after)
    }

    fn rename_class(&mut self) -> Option<()> {
        let (pupil, mut after) = self.some_pupil()?;
        let (from, to) = (pupil.class?, self.one_of(CLASSES));
        for page in after.pupils_of(Some(&from)) {
            page.class = Some(to.into());
            let rows = Vec::from_iter(page.rows.extract_if(.., |(_, class)| *class == from));
            page.rows.extend(rows.into_iter().map(|(row, _)| (row, to.into())));
        }
        self.note("class renamed", (&from, to));
        self.edit(Edit::RenameClass(name(&from), name(to)), after)
    }

    fn clear_chapter(&mut self) -> Option<()> {
        let ((pupil, mut after), chapter) = (self.some_pupil()?, self.one_of(CHAPTERS));
        after.page(pupil.id()).work.chapters.remove(&chapter);
        self.note("chapter cleared", (pupil.id(), chapter));
        self.edit(Edit::ClearChapter(pupil.id(), chapter), after)
    }

    fn remove(&mut self) -> Option<()> {
        let (pupil, mut after) = self.some_pupil()?;
        after.page(pupil.id()).presence = Presence::Removed;
        self.note("removal", pupil.id());
        self.edit(Edit::Remove(pupil.id()), after)
    }

    fn archive(&mut self) -> Option<()> {
        let (Page { class, .. }, mut after) = self.some_pupil()?;
        after.pupils_of(class.as_ref()).for_each(|page| page.presence = Presence::Archived);
        self.note("archive", &class);
        self.edit(Edit::Archive(class.as_deref().map(name)), after)
    }

    /// Two players of one child if there are any, or else two children by mistake.
    fn join(&mut self) -> Option<()> {
        let (anyone, mut after) = self.some_pupil()?;
        let has_a_double =
            |it: &&Page| after.here().filter(|other| other.child == it.child).count() > 1;
        let into = self.pick(after.here().filter(has_a_double).cloned()).unwrap_or(anyone);
        let others = || after.here().filter(|it| it.id() != into.id()).cloned();
        let from = self.pick(others().filter(|it| it.child == into.child));
        let from = from.or_else(|| self.pick(others()))?;
        let is_a_mistake = from.child != into.child;
        self.note(if is_a_mistake { "wrong join" } else { "join" }, (from.id(), into.id()));
        after.join(from.id(), into.id());
        self.edit(Edit::Join(from.id(), into.id()), after)?;
        if is_a_mistake {
            self.let_pupils_play();
            while self.undo().is_none() {}
        }
        Some(())
    }

    /// Collects a chapter from each pupil of another device. Gives the code that `has_a_wrong_one`
    /// puts under another child.
    fn collect_codes(&mut self, has_a_wrong_one: bool) -> Option<(PlayerId, HandIn)> {
        let source = &self.devices[(self.place.0 + self.one_of([1, 2])) % 3];
        let (stored, written) = (source.stored(), source.model.now.clone());
        let (chapter, mut after) = (self.one_of(CHAPTERS), self.model().now);
        let mut codes = Vec::new();
        for page in after.pages.iter_mut().filter(|page| page.is_here()) {
            let is_wrong = has_a_wrong_one && codes.is_empty();
            let authors = written.here().filter(|it| (it.child != page.child) == is_wrong);
            let authors = authors.filter(|it| it.work.chapters.contains_key(&chapter));
            let Some(author) = self.pick(authors) else { continue };
            let record = &stored.roster().player(author.id()).unwrap().record;
            let code = HandIn { number: author.child as u16, ..HandIn::of(record, chapter) };
            codes.push((page.id(), code.to_string().parse().unwrap()));
            let handed_in = author.work.chapters[&chapter].in_a_code();
            page.work.chapters.entry(chapter).or_default().merge(&handed_in);
            page.work.chapters.retain(|_, puzzles| *puzzles != Default::default());
        }
        let first = *codes.first()?;
        self.note(if has_a_wrong_one { "codes, one wrong" } else { "codes" }, &codes);
        self.edit(collect(codes.clone()), after)?;
        self.repeat(collect(codes));
        Some(first)
    }

    fn collect_a_wrong_code(&mut self) -> Option<()> {
        let (id, code) = self.collect_codes(true)?;
        self.let_pupils_play();
        if self.rng.random() {
            while self.undo().is_none() {}
            return Some(());
        }
        self.note("code withdrawn", id);
        let mut expected = self.model();
        let without = expected.without_edits.last()?.register.find(id)?;
        expected.now.page(id).work = without.work.clone();
        while self.send(Edit::WithdrawCode(id, code), expected.clone(), true).is_none() {}
        Some(())
    }

    /// Undoes an edit after some play, and the edit before it too.
    fn take_back(&mut self, act: Act) -> Option<()> {
        act(self)?;
        self.let_pupils_play();
        self.undo().and_then(|()| self.undo())
    }

    /// In either window of this device, before the teacher sees a mistake.
    fn let_pupils_play(&mut self) {
        let own = self.place.1;
        for _ in 0..self.rng.random_range(0..4) {
            self.place.1 = self.one_of([own, 1 - own, 1 - own]);
            self.pupil_acts();
        }
        self.place.1 = own;
        self.refresh();
    }

    pub fn undo(&mut self) -> Option<()> {
        let mut expected = self.model();
        let Some(latest) = self.window().ledger().latest_edit() else {
            // Erasing a player, or withdrawing a code, can leave an edit with nothing to take back.
            expected.now = expected.without_edits.drain(..).next()?.register;
            return self.settle(expected).map(drop);
        };
        self.note("undo", latest.kind);
        let at = expected.without_edits.iter().position(|it| it.at == latest.at).unwrap();
        let WithoutEdit { kind, register, .. } = expected.without_edits.drain(at..).next()?;
        let undone = std::mem::replace(&mut expected.now, register);
        if let EditKind::ClearChapter(chapter) = kind {
            // Puzzles that were done again keep the stars that they won the second time.
            let page = undone.find(latest.before?.id)?;
            if let Some(again) = page.work.chapters.get(&chapter) {
                expected
                    .earn(page.id(), |work| work.chapters.entry(chapter).or_default().merge(again));
            }
        }
        self.send(Edit::Undo(latest.at), expected, kind != EditKind::Backup).map(drop)
    }

    fn erase(&mut self) -> Option<()> {
        let mut expected = self.model();
        let gone = self.pick(expected.now.pages.iter().filter(|page| !page.is_here()).cloned())?;
        self.note("erasure", gone.id());
        let mut is_shared = false;
        for register in expected.registers() {
            register.pages.retain(|page| !gone.ids.contains(&page.id()));
            register.erased.extend(&gone.ids);
            let first_name = |page: &Page| CHILDREN[page.child].0;
            is_shared |= register.pages.iter().any(|it| first_name(it) == first_name(&gone));
        }
        self.send(Edit::Erase(vec![gone.id()]), expected, true)?;
        let folder = self.device().path.clone();
        let kept = self.disk.file_with(&folder, CHILDREN[gone.child].0);
        assert!(is_shared || kept.is_none(), "{} was erased, and is in {kept:?}", gone.name);
        Some(())
    }
}
