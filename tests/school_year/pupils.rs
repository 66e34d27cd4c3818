//! What children do: type a name, try puzzles and play games. Their window may be out of date.

use rand::RngExt;
use xo_nim::play::{Action, InSession, Seats};
use xo_nim::rules::nim::Nim;
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Outcome, Seat};
use xo_nim::store::{Fact, Gain, Person, PlayerId};

use crate::register::{Model, Page};
use crate::work::{Count, Ending, Work};
use crate::year::{CHAPTERS, CHILDREN, Year};

impl Year {
    /// `None` when there was nothing to do, or it came to nothing.
    pub fn pupil_acts(&mut self) -> Option<()> {
        if self.window().player() == Person::Guest || self.rng.random_ratio(1, 5) {
            self.type_name(Seat::First)?;
        }
        match self.rng.random_range(0..8) {
            0 => self.type_name(Seat::Second).and_then(|()| self.play_game::<Nim>()),
            1 => self.play_game::<Nim>(),
            2 => self.play_game::<Board>(),
            _ => self.try_puzzle(),
        }
    }

    /// A child types a name that is theirs here, or their own, but none that is another child's.
    fn type_name(&mut self, seat: Seat) -> Option<()> {
        let child = self.pick(0..CHILDREN.len())?;
        let mut expected = self.model();
        let roster = self.window().roster().clone();
        let held: Vec<_> = roster.players().map(|it| (it.name.to_string(), it.id)).collect();
        let stored = expected.now.here().map(|page| (page.name.clone(), page.id()));
        let (own, others): (Vec<_>, Vec<_>) =
            held.iter().cloned().chain(stored).partition(|(_, id)| self.owners[id] == child);
        let usual = [CHILDREN[child].0.to_owned(), format!("{} {child}", CHILDREN[child].0)];
        let is_free = |name: &String| others.iter().all(|(other, _)| other != name);
        let usual = usual.into_iter().find(is_free);
        let name = self.pick(own.into_iter().map(|(name, _)| name).filter(is_free).chain(usual))?;

        let before = self.seated();
        let person = self.window().person_named(&name.parse().unwrap());
        let id = person.id()?;
        self.note("name typed", (child, &name, id, seat));
        let holder = held.iter().find(|(held, _)| *held == name).map(|(_, id)| *id);
        let found = self.owners.contains_key(&id).then_some(id);
        assert_eq!(found, holder, "{name} finds whoever has that name now, or else nobody");
        self.owners.insert(id, child);
        self.risk_a_fault();
        if seat == Seat::First || [Person::Guest, person].contains(&before[0]) {
            self.window().set_player(person);
        } else {
            let seats = Seats::of([before[0], person]);
            self.window().arrange::<Nim>(Action::Start { seats, starter: seat });
        }
        if self.seated() != before {
            for seated in self.seated().into_iter().filter_map(Person::id) {
                self.introduce(&mut expected, seated, seated == id && holder.is_none());
            }
        }
        self.settle(expected).map(drop)
    }

    fn try_puzzle(&mut self) -> Option<()> {
        let id = self.window().player().id()?;
        let (chapter, number) = (self.one_of(CHAPTERS), self.rng.random_range(1..=3));
        let fact = self.one_of([Fact::Solved, Fact::Solved, Fact::WrongMove, Fact::Hint]);
        let shown = self.window().record().chapter(chapter).clone();
        // A puzzle that has nothing more to give leaves the child to win stars with new ones.
        let is_known = shown.solved.has(number)
            || (fact == Fact::WrongMove && shown.missed.has(number))
            || (fact == Fact::Hint && shown.hinted.has(number));
        let stars = self.one_of([1, 9]);
        let gain = match is_known {
            true => Gain::ExtraPuzzle { chapter, run: 0, stars },
            false => Gain::Puzzle(chapter, number, fact),
        };
        self.note("puzzle", (id, &gain));
        let mut expected = self.model();
        self.introduce(&mut expected, id, false);
        expected.earn(id, |work| {
            let puzzles = work.chapters.entry(chapter).or_default();
            if is_known { puzzles.win_stars(stars) } else { puzzles.note(number, fact) }
        });
        self.risk_a_fault();
        self.window().earn(gain);
        self.settle(expected).map(drop)
    }

    fn play_game<G: InSession>(&mut self) -> Option<()> {
        let people = self.seated();
        people[0].id()?;
        let children = people.map(|person| person.id().map(|id| self.owners[&id]));
        let mut expected = self.model();
        for id in people.into_iter().filter_map(Person::id) {
            self.introduce(&mut expected, id, false);
        }
        self.window()
            .arrange::<G>(Action::Start { seats: Seats::of(people), starter: Seat::First });
        self.risk_a_fault();
        let mut moves = [0, 0];
        let outcome = loop {
            let position = self.window().series::<G>().game().position();
            let Some(chosen) = self.pick(position.moves()) else { break position.outcome()? };
            moves[position.turn().index()] += 1;
            self.window().act::<G>(Action::Play(chosen)).unwrap();
        };
        let table = self.window().series::<G>().table_id();
        self.note("game", (people, table, outcome));
        for seat in Seat::BOTH {
            let Some(id) = people[seat.index()].id() else { continue };
            let ending = match outcome {
                Outcome::Won(winner) if winner == seat => Ending::Won,
                Outcome::Won(_) => Ending::Lost,
                Outcome::Draw => Ending::Drawn,
            };
            let rival = children[seat.other().index()];
            let mut game = Work::default();
            game.rivals.extend(rival.map(|rival| (table, ending, rival)));
            if rival.is_none() {
                game.counts.insert(Count::AgainstGuest(table, ending), 1);
            } else if G::SCORED && ending == Ending::Won {
                game.counts.insert(Count::ScoredWins, 1);
                game.best = Some(moves[seat.index()]);
            }
            expected.earn(id, |work| work.add(&game));
        }
        self.settle(expected).map(drop)
    }

    fn seated(&mut self) -> [Person; 2] {
        [self.window().player(), self.window().friend()]
    }

    fn introduce(&mut self, model: &mut Model, id: PlayerId, is_typed: bool) {
        let name = self.window().player_of(Person::Player(id)).unwrap().name.to_string();
        model.introduce(Page::new(self.owners[&id], id, &name), is_typed);
    }
}
