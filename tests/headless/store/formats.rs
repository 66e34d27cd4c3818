//! What a release stored opens, whole, in every later one. Never edit `tests/formats/`.

use proptest::prelude::*;
use xo_nim::platform::desktop::open_session;
use xo_nim::play::{ComputerSeat, Runner, SavedGames, Settings, Start, Theme};
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Game, Seat};
use xo_nim::store::{
    Chapter, ContentError, Edit, Format, GameKind, Ledger, Person, Rival, Roster, TableId, Waiting,
    backup,
};
use xo_nim::strategy::Level;

use crate::play::session::{edit, seated_names, tally};
use crate::support::{
    Data, assert_has, files, in_project, ledger_after, name, read, seeded, solved,
};

fn copy_of(folder: &str) -> Data {
    Data::copy_of(&in_project(folder))
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let data = copy_of("tests/formats/1");
    let session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    assert_eq!(session.notices(), []);

    let players = session.whole_roster().unwrap().players().map(|it| (&it.name, it.record.scores));
    let players: Vec<_> =
        players.map(|(name, it)| (name.as_str(), it.last, it.best, it.wins)).collect();
    assert_eq!(
        players,
        [("Alice", 0, 3, 2), ("Éloïse", 3, 3, 1), ("Karim", 2, 2, 1), ("李明", 0, 0, 0)]
    );
    assert_eq!(data.ledger().scored_games().len(), 4);

    let hard = Some(ComputerSeat { seat: Seat::Second, level: Level::Hard });
    let settings = Settings {
        site: None,
        language: Some("fr".into()),
        theme: Theme::Dark,
        motion: Some(false),
        muted: false,
        zoom: 120,
        panel: "nim".into(),
        window: (1024, 700),
        maximized: true,
        xo_computer: hard,
        nim_computer: None,
        last_custom_nim: None,
    };
    assert_eq!(session.settings, settings);

    let xo = session.series::<Board>();
    assert_eq!(xo.game().position().to_string(), "O---/-X--/----/----");
    assert!(xo.can_redo() && xo.game().is_practice() && xo.seats().computer() == hard);
    let between = [Rival::Guest, Rival::Computer(Level::Hard.into())];
    assert_eq!(session.roster().tally(TableId::Xo4, between), tally(2, 1, 3));
    let nim = session.series::<Nim>().game().position();
    assert_eq!((nim.heaps(), nim.turn()), (&[5, 8, 0][..], Seat::First));
    assert_eq!(seated_names::<Nim>(&session), [Some("Alice"), Some("Éloïse")]);
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let data = copy_of("tests/formats/2");
    let session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    let learner = session.ledger().latest_players().next().unwrap();
    assert_eq!((learner.name.as_str(), solved(&learner.record)), ("Alice", vec![1, 2, 12]));
    assert_eq!(session.notices(), []);

    let settings = &session.settings;
    assert_eq!(settings.panel, "learn");
    assert!(settings.muted);
    let takes = Variant::with_takes(LastStone::Wins, &[1, 3, 4]).unwrap();
    assert_eq!(settings.last_custom_nim, Nim::new(&[20], takes).ok());
    assert_eq!(session.roster().record(Person::Guest).ladder[&GameKind::Xo], 5);
    assert_eq!(learner.record.ladder[&GameKind::Nim], 9);

    let xo = session.series::<Board>();
    assert_eq!(xo.game().position().to_string(), "X--/-O-/--X");
    assert_eq!(xo.seats()[Seat::Second].level().map(Level::code), Some("adaptive"));
    assert!(xo.computer_waits());
    let nim = session.series::<Nim>();
    assert_eq!(nim.game().position().heaps(), [5, 0, 9]);
    assert_eq!(session.tally::<Nim>(), tally(4, 2, 0));
    assert_eq!(seated_names::<Nim>(&session), [Some("Alice"), None]);
}

#[test]
fn older_ticks_and_tallies_move_to_todays_format_once_even_across_a_kill() {
    for (format, xo_table, level, nim_games, puzzles) in [
        ("1", TableId::Xo4, Level::Hard, tally(0, 0, 0), 0),
        ("2", TableId::Xo3, Level::ADAPTIVE, tally(4, 2, 0), 4),
    ] {
        let data = copy_of(&format!("tests/formats/{format}"));
        let old_games = read(data.path("games.ron"));
        // The second start is as if the first had been killed before it replaced the games.
        for has_old_games in [true, true, false] {
            if has_old_games {
                data.write("games.ron", &old_games);
            }
            let mut session = open_session(&data.folder(), Start::default(), &Runner::Inline);
            session.save();
            let between = [Rival::Guest, Rival::Computer(level.into())];
            assert_eq!(session.roster().tally(xo_table, between), tally(2, 1, 3));
            assert_eq!(session.tally::<Nim>(), nim_games);
            assert_eq!(data.player("Alice").record.solved(), puzzles);
            assert_has(&read(data.path("games.ron")), "version: 4");
        }
        assert_has(&read(data.path("scores.ron")), "version: 4");
        assert!(!data.path("progress.ron").exists());
    }
}

#[test]
fn a_folder_of_format_3_opens_whole() {
    let data = copy_of("tests/formats/3");
    let session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    assert_eq!(session.notices(), []);
    let lea = data.player("Léa Martin");
    assert_eq!(solved(&lea.record), [1, 2, 3]);
    assert!(lea.record.has_beaten(TableId::Xo3, Level::Medium));
    assert_eq!(lea.first_name, Some(name("Léa")));
    assert_eq!(seated_names::<Board>(&session), [Some("Tom"), Some("Léa Martin")]);
    assert_eq!(session.tally::<Board>(), tally(1, 4, 2));
    let zoe = &session.roster().removals()[0].0[0];
    let record = &zoe.record;
    assert_eq!(
        (zoe.name.as_str(), record.scores.wins, record.ladder[&GameKind::Nim]),
        ("Zoé", 2, 9)
    );
    assert!(record.chapter(Chapter::NimPairs).solved.has(7));
    assert_eq!(session.series::<Nim>().game().position().heaps(), [5, 8, 9]);
    assert_eq!(session.settings.site.as_deref(), Some("https://ecole.example/jeu/"));
}

#[test]
fn a_stored_start_must_be_legal_and_unfinished() {
    let games = read(in_project("tests/formats/2/games.ron"));
    for (good, bad) in [
        ("X--/-O-/--X", "XXX/OO-/---"),
        ("X--/-O-/--X", "XX-/---/---"),
        ("Custom((heaps: [5, 0, 13]", "Custom((heaps: [0, 0, 1]"),
    ] {
        let read = SavedGames::decode(games.replace(good, bad).as_bytes());
        assert!(matches!(read, Err(ContentError::Damaged(_))), "{bad}");
    }
    let settings = read(in_project("tests/formats/2/settings.ron"));
    for (good, bad) in [
        ("[20]", "[0]"),
        ("[20]", "[20, 5]"),
        ("[1, 3, 4]", "[3, 4]"),
        ("most: None", "most: Some(4)"),
    ] {
        let read = Settings::decode(settings.replace(good, bad).as_bytes());
        assert!(matches!(read, Err(ContentError::Damaged(_))), "{bad}");
    }
}

#[test]
fn an_older_file_written_in_todays_format_reads_the_same() {
    fn rewritten<F: Format + PartialEq + std::fmt::Debug>(file: &str) {
        let old = F::decode(read(in_project("tests/formats").join(file)).as_bytes()).unwrap();
        assert_eq!(F::decode(old.encode().unwrap().as_bytes()), Ok(old));
    }
    for format in 1..=3 {
        rewritten::<Settings>(&format!("{format}/settings.ron"));
        rewritten::<SavedGames>(&format!("{format}/games.ron"));
    }
}

#[test]
fn what_is_written_today_is_the_latest_format_to_the_letter() {
    fn rewritten<F: Format>(file: &str) {
        let text = read(in_project("tests/formats/4").join(file));
        assert_eq!(F::decode(text.as_bytes()).ok().unwrap().encode().unwrap(), text);
    }
    rewritten::<Ledger>("scores.ron");
    rewritten::<Settings>("settings.ron");
    rewritten::<SavedGames>("games.ron");

    let text = read(&files(&in_project("tests/formats/4/waiting"))[0]);
    let Ok(Waiting::Change(change)) = Waiting::decode(text.as_bytes()) else { panic!("{text}") };
    assert_eq!(Waiting::encode(&change).unwrap(), text);

    let text = read(in_project("tests/formats/backup-4.ron"));
    let roster = backup::read(Ok(text.clone().into())).unwrap().admitted_to(&Roster::default());
    assert_eq!(backup::encode(&roster).unwrap(), text);
}

#[test]
fn a_folder_of_format_4_opens_whole() {
    let data = copy_of("tests/formats/4");
    let mut session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    assert_eq!(session.notices(), []);
    assert_eq!(data.register(), ["Alice, -, 0", "Karim, -, 0", "Léa Martin, 5B, 11", "Tom, 5B, 0"]);
    assert_eq!(["Alice", "Léa Martin", "Tom"].map(|player| data.wins(player)), [1, 3, 1]);
    assert_eq!(seated_names::<Board>(&session), [Some("Léa Martin"), Some("Tom")]);
    assert_eq!(session.tally::<Board>(), tally(4, 1, 2));
    assert_eq!(session.series::<Nim>().game().position().heaps(), [3, 8, 13]);
    assert_eq!((session.settings.theme, session.settings.zoom), (Theme::Dark, 120));

    let archive = session.ledger().latest_edit().unwrap();
    edit(&mut session, Edit::Undo(archive.at));
    assert_eq!(data.player("Ali").class, Some(name("3C")));
}

#[test]
fn a_seed_gives_the_same_games_in_every_release() {
    assert_eq!(Nim::deal(7).heaps(), [8, 17, 12]);
    let output = Data::new().run("nim --seed 7 --computer easy", "Alice\n1-1\n").out;
    assert_has(&output, "The computer takes 16 stones from heap 4.");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn scores_come_back_as_they_were_written(games in prop::collection::vec((r#"(\PC|["\\(),'/*]){1,8}|[ab]"#, 0..60_u32), 0..20)) {
        let ledger = ledger_after(games.into_iter().filter_map(|(name, moves)| Some((name.parse().ok()?, moves))));
        let text = ledger.encode().unwrap();
        let again = Ledger::decode(text.as_bytes()).unwrap();
        prop_assert_eq!((again.encode().unwrap(), again), (text, ledger));
    }
}
