//! Names, with their scores and their progress, become players.

use std::collections::{BTreeMap, BTreeSet};

use super::progress::OldProgress;
use super::{codes, fingerprint};
use crate::rules::{PlayerName, ScoreHistory};
use crate::store::records::{v1, v3};
use crate::store::{
    Chapter, ChapterRecord, GameKind, Ledger, ListedAs, Person, Player, PlayerId, Presence,
    PuzzleNumbers, Record, Rival, TableId, Tally,
};

/// What format 3's run of new puzzles is worth.
const STARS_OF_A_RUN: u8 = 10;

impl Ledger {
    /// A known name is that player, unless these are players who were `removed_at` some time. Gives
    /// the id of each name.
    pub(super) fn add_old_players(
        &mut self,
        scores: Vec<v1::Player>,
        earned: OldProgress,
        removed_at: Option<u64>,
    ) -> BTreeMap<PlayerName, PlayerId> {
        let OldProgress { players, tallies, counted_tallies, renamed } = earned;
        let (mut players, guest) = gathered(scores, players);
        self.add_to_record(Person::Guest, |record| record.add(&guest));
        for (old_name, name) in renamed {
            if let Some(player) = players.get_mut(&name).filter(|it| it.class.is_some()) {
                player.listed_as.insert(ListedAs(old_name, player.class.clone()));
            }
        }
        let presence = if players.len() == 1 { Presence::Removed } else { Presence::Archived };
        let mut ids = BTreeMap::new();
        for (name, mut player) in players {
            let known = self.roster.named(&name).filter(|_| removed_at.is_none()).map(|it| it.id);
            if let Some(at) = removed_at {
                player.presence = presence;
                player.changed_at.presence = at;
            }
            if let Some(id) = known {
                self.add_to_record(Person::Player(id), |record| record.add(&player.record));
            }
            ids.insert(name, known.unwrap_or_else(|| self.add_with_derived_id(player)));
        }
        for tally in tallies {
            if let Some((table, between, games)) = self.old_tally(&tally, &ids) {
                self.count(table, between, games);
            }
        }
        for tally in counted_tallies {
            if let Some((table, between, games)) = self.old_tally(&tally, &ids) {
                self.count_at_least(table, between, games);
            }
        }
        ids
    }

    pub(super) fn add_old_removal(&mut self, removal: v3::Removal, at: u64) {
        let ids = self.add_old_players(removal.scores, OldProgress::of(removal.earned), Some(at));
        for (game, steps) in [(GameKind::Xo, removal.xo_steps), (GameKind::Nim, removal.nim_steps)]
        {
            for (name, step) in steps {
                if let Some(&id) = ids.get(&name) {
                    self.add_to_record(Person::Player(id), |it| _ = it.ladder.insert(game, step));
                }
            }
        }
    }

    /// The id comes from the name, the class and the number of the codes. With neither of those two,
    /// only what was earned can tell two children of one name apart.
    fn add_with_derived_id(&mut self, mut player: Player) -> PlayerId {
        let Player { name, class, record, .. } = &player;
        let number = record.number.or(record.code_numbers().min());
        let mut told_by = format!("{}\n", name.key());
        told_by.extend(class.iter().map(|class| format!("class {}\n", class.key())));
        told_by.extend(number.iter().map(|number| format!("number {number}\n")));
        if class.is_none() && number.is_none() {
            let ScoreHistory { last, best, wins, last_at, best_at } = record.scores;
            told_by += &format!("{last} {best} {wins} {last_at} {best_at}\n");
            for (chapter, facts) in &record.chapters {
                told_by += chapter.code();
                told_by.extend(facts.results().map(|it| it.map_or("-", |result| result.code())));
            }
            told_by
                .extend(record.beaten.iter().map(|(table, level)| format!("{table:?} {level:?}")));
        }
        loop {
            player.id = PlayerId(fingerprint(told_by.as_bytes()));
            if self.roster.player(player.id).is_none() && !self.was_erased(player.id) {
                break;
            }
            told_by.push('+');
        }
        let id = player.id;
        self.roster_mut().insert(player);
        id
    }

    /// One of `ids`, or else whoever has the name, or had it when they were removed, or a new player.
    pub(super) fn old_id(
        &mut self,
        name: &PlayerName,
        ids: &BTreeMap<PlayerName, PlayerId>,
    ) -> PlayerId {
        let namesakes = || self.roster.gone().filter(|player| player.name == *name);
        let gone = || namesakes().max_by_key(|player| player.changed_at.presence);
        let known =
            ids.get(name).copied().or_else(|| Some(self.roster.named(name).or_else(gone)?.id));
        known.unwrap_or_else(|| self.add_with_derived_id(Player::new(PlayerId(0), name.clone())))
    }

    fn old_tally(
        &mut self,
        old: &v3::Tally,
        ids: &BTreeMap<PlayerName, PlayerId>,
    ) -> Option<(TableId, [Rival; 2], Tally)> {
        let [first, second] = old.between.each_ref().map(|rival| match rival {
            v3::Rival::Person(name) => Some(Rival::Player(self.old_id(name, ids))),
            v3::Rival::Guest => Some(Rival::Guest),
            v3::Rival::Computer(level) => codes::level(level).map(Rival::Computer),
        });
        let games = Tally { won: old.wins[0], lost: old.wins[1], drawn: old.draws };
        Some((codes::table(&old.table)?, [first?, second?], games))
    }

    fn count(&mut self, table: TableId, between: [Rival; 2], games: Tally) {
        for (person, rival, games) in games.sides(between) {
            self.add_to_record(person, |record| record.count(table, rival, games));
        }
    }

    pub(super) fn count_at_least(&mut self, table: TableId, between: [Rival; 2], games: Tally) {
        let counted = self.roster.tally(table, between);
        self.count(table, between, games.beyond(counted));
    }
}

/// Each name once, as it was first spelled, and the guest's record. The players have no ids yet.
fn gathered(
    scores: Vec<v1::Player>,
    progress: Vec<v3::Player>,
) -> (BTreeMap<PlayerName, Player>, Record) {
    let mut players = BTreeMap::new();
    let mut guest = Record::default();
    let new = |name: &PlayerName| Player::new(PlayerId(0), name.clone());
    for v1::Player { name, last, best, wins, last_at, best_at } in scores {
        let scores = ScoreHistory { last, best, wins, last_at, best_at }.made_consistent();
        players.entry(name).or_insert_with_key(new).record.scores.add(scores);
    }
    for listed in progress {
        let record = record_of(&listed);
        let Some(name) = listed.player else {
            guest.add(&record);
            continue;
        };
        let player = players.entry(name).or_insert_with_key(new);
        player.record.add(&record);
        player.first_name = player.first_name.take().or(listed.first_name);
        if player.class.is_none() && listed.class.is_some() {
            // Most likely a list gave them their class, and it may be imported again.
            player.listed_as.insert(ListedAs(player.name.clone(), listed.class.clone()));
            player.class = listed.class;
        }
    }
    (players, guest)
}

fn record_of(old: &v3::Player) -> Record {
    let mut record = Record { number: old.number, ..Record::default() };
    for chapter in Chapter::ALL {
        let facts = chapter_of(old, chapter.code());
        if facts != ChapterRecord::default() {
            record.chapters.insert(chapter, facts);
        }
    }
    for (table, levels) in &old.beaten {
        let beaten = |level: &String| codes::table(table).zip(codes::level(level));
        record.beaten.extend(levels.iter().filter_map(beaten));
    }
    record.steps.extend(old.steps.iter().filter_map(|step| codes::step(step)));
    for (table, marks) in &old.strips {
        record.strips.extend(codes::strip_table(table).map(|table| (table, marks.clone())));
    }
    record
}

fn chapter_of(old: &v3::Player, code: &str) -> ChapterRecord {
    let numbers = |puzzles: &BTreeMap<String, BTreeSet<u8>>| -> PuzzleNumbers {
        puzzles.get(code).into_iter().flatten().copied().collect()
    };
    let (solved, watched) = (numbers(&old.solved), numbers(&old.watched));
    let mut chapter = ChapterRecord {
        solved,
        missed: numbers(&old.missed),
        hinted: numbers(&old.hinted),
        unwatched: Vec::from(solved).into_iter().filter(|&it| !watched.has(it)).collect(),
        codes: old.codes.get(code).into_iter().flatten().filter_map(|it| it.parse().ok()).collect(),
        ..ChapterRecord::default()
    };
    let by_a_run = if old.runs.contains(code) { STARS_OF_A_RUN } else { 0 };
    chapter.stars = chapter.first_tries().max(by_a_run);
    chapter
}
