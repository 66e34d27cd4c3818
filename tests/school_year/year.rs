//! One year: who acts next, what goes wrong meanwhile, and the check after every step.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use xo_nim::play::{Notice, Session};
use xo_nim::store::{Chapter, Ledger};

use crate::device::Device;
use crate::disk::{Fault, MemoryDisk};
use crate::register::{Model, Register};
use crate::teacher::TEACHERS_ACTS;
use crate::work::Owners;

/// Each child's name and class, as the school's lists have them.
pub const CHILDREN: [(&str, &str); 7] = [
    ("Léa", "5A"),
    ("Emma", "5A"),
    ("Omar", "5A"),
    ("Léa", "5B"),
    ("Emma", "5B"),
    ("Emma", "6A"),
    ("Inès", "6A"),
];
pub const CLASSES: [&str; 4] = ["5A", "5B", "6A", "6B"];
/// Few, so that the same puzzles are often met on two devices.
pub const CHAPTERS: [Chapter; 2] = [Chapter::XoFork, Chapter::NimPairs];
const STEPS: usize = 60;

pub struct Year {
    pub rng: Xoshiro256PlusPlus,
    pub disk: &'static MemoryDisk,
    pub devices: [Device; 3],
    pub owners: Owners,
    /// Every backup that was saved, and what it should hold.
    pub backups: Vec<(String, Register)>,
    pub diary: Vec<(&'static str, String)>,
    /// The device and the window that are in use.
    pub place: (usize, usize),
}

impl Year {
    pub fn new(seed: u64, disk: &'static MemoryDisk) -> Self {
        disk.begin_year(seed);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let devices = ["desk", "tablet", "laptop"].map(|name| Device::new(name, disk));
        let (owners, backups, diary, place) = Default::default();
        Self { rng, disk, devices, owners, backups, diary, place }
    }

    pub fn play(&mut self) {
        // A teacher who does a few things often meets long chains of them.
        let habits = [(); 6].map(|()| self.one_of(TEACHERS_ACTS));
        for _ in 0..STEPS {
            // Most happens on one device, so that edits pile up there, and behind the pupils' window.
            let (device, pupils_window) =
                (self.one_of([0, 0, 0, 0, 1, 2]), self.one_of([1, 1, 1, 0]));
            self.place = (device, pupils_window);
            match self.rng.random_range(0..20) {
                0..8 => self.pupil_acts(),
                8 => self.restart(),
                turn => {
                    self.place.1 = 1 - pupils_window;
                    self.refresh();
                    if turn < 12 { self.undo() } else { self.one_of(habits)(self) }
                }
            };
        }
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        choices.into_iter().choose(&mut self.rng)
    }

    pub fn one_of<T, const N: usize>(&mut self, choices: [T; N]) -> T {
        self.pick(choices).unwrap()
    }

    pub fn device(&mut self) -> &mut Device {
        &mut self.devices[self.place.0]
    }

    pub fn window(&mut self) -> &mut Session {
        &mut self.devices[self.place.0].windows[self.place.1]
    }

    pub fn model(&self) -> Model {
        self.devices[self.place.0].model.clone()
    }

    pub fn note(&mut self, what: &'static str, details: impl std::fmt::Debug) {
        self.diary.push((what, format!("{:?} {details:?}", self.place)));
    }

    pub fn refresh(&mut self) {
        self.window().refresh_players();
        self.window().poll();
    }

    fn restart(&mut self) -> Option<()> {
        self.note("restart", ());
        let window = self.place.1;
        self.device().restart(window);
        self.check(self.model(), false).map(drop)
    }

    /// One time in five, the next few writes meet a kill or a full disk.
    pub fn risk_a_fault(&mut self) {
        if self.rng.random_ratio(1, 5) {
            let fault = self.one_of([Fault::Kill, Fault::Full]);
            self.disk.plan(fault, self.one_of([0, 0, 1, 1, 2, 3, 4, 5]));
        }
    }

    /// Ends a step that should lead to `expected`, and gives what is stored if it did. It may have
    /// come to nothing only if the window knew that it was not saved.
    pub fn settle(&mut self, expected: Model) -> Option<Ledger> {
        self.window().poll();
        let fault = self.disk.mend();
        let notices = self.window().notices();
        notices.iter().for_each(|notice| self.window().dismiss(notice));
        let is_refused = notices.iter().any(|notice| matches!(notice, Notice::NotEdited(_)));
        assert!(fault.is_some() || !is_refused, "on a sound disk: {notices:?}");
        let (mut is_lost, mut may_be_lost) = (false, false);
        match fault {
            Some(Fault::Kill) => {
                self.note("kill", ());
                // Sitting down earns nothing, so a window does not warn of losing that alone.
                may_be_lost = self.diary[self.diary.len() - 2].0 == "name typed";
                is_lost = self.window().unsaved_result().is_some();
                let window = self.place.1;
                // The next start may be killed too, so that files are left waiting.
                self.disk.plan(Fault::Kill, self.one_of([0, 1, 2, 9]));
                self.device().restart(window);
                self.disk.mend();
            }
            Some(Fault::Full) => {
                self.note("full disk", ());
                self.refresh();
            }
            None => {}
        }
        if is_refused || is_lost {
            self.note(if is_refused { "edit refused" } else { "killed before it was saved" }, ());
            self.check(self.model(), false);
            return None;
        }
        self.check(expected, may_be_lost)
    }

    fn check(&mut self, mut expected: Model, may_be_lost: bool) -> Option<Ledger> {
        let stored = self.device().stored();
        let roster = stored.roster();
        if let Some(mismatch) = expected.now.mismatch(roster, &self.owners) {
            let is_as_before = self.model().now.mismatch(roster, &self.owners).is_none();
            assert!(may_be_lost && is_as_before, "{mismatch}");
            self.note("killed before a name was saved", ());
            return None;
        }
        // Which of two namesakes gets which suffix is the program's choice.
        for page in &mut expected.now.pages {
            page.name = roster.player(page.id()).unwrap().name.to_string();
        }
        self.device().model = expected;
        Some(stored)
    }
}
