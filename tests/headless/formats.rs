//! What a release stored opens, whole, in every later one. Never edit `tests/formats/`.

use proptest::prelude::*;
use xo_nim::platform::desktop::open_session;
use xo_nim::play::{
    ComputerSeat, Memory, Occupant, Runner, SavedGames, Settings, Start, Tally, Theme,
};
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::rules::xo::Board;
use xo_nim::rules::{Game, Score, Seat};
use xo_nim::store::{
    ContentError, Format, GameId, GameResult, Ledger, Progress, ProgressChange, Removals,
};
use xo_nim::strategy::{LadderStep, Level};

use crate::support::{Data, assert_has, files, in_project, name, read, seeded};

fn copy_of(folder: &str) -> Data {
    let data = Data::new();
    let kept = in_project(folder);
    for file in files(&kept) {
        data.write(file.strip_prefix(&kept).unwrap().to_str().unwrap(), read(&file));
    }
    data
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let data = copy_of("tests/formats/1");
    let session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    assert_eq!(session.notices(), []);

    let board = &session.scores().ready().unwrap().board;
    let players: Vec<_> = board
        .players()
        .iter()
        .map(|it| (it.name().as_str(), it.last().moves(), it.best().moves(), it.wins()))
        .collect();
    assert_eq!(
        players,
        [("Alice", 0, 3, 2), ("Éloïse", 3, 3, 1), ("Karim", 2, 2, 1), ("李明", 0, 0, 0)]
    );
    assert_eq!(data.ledger().games.len(), 4);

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
        last_player: None,
        memory: Memory::default(),
    };
    assert_eq!(session.settings, settings);

    let xo = session.table::<Board>();
    assert_eq!(xo.game().position().to_string(), "O---/-X--/----/----");
    assert!(xo.can_redo() && xo.game().is_practice() && xo.seats().computer() == hard);
    assert_eq!(session.tally::<Board>(), Tally { wins: [2, 1], draws: 3 });
    let nim = session.table::<Nim>().game().position();
    assert_eq!((nim.heaps(), nim.turn()), (&[5, 8, 0][..], Seat::First));
    assert_eq!(session.table::<Nim>().seats()[Seat::Second].name().unwrap().as_str(), "Éloïse");
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let data = copy_of("tests/formats/2");
    let mut session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    session.refresh_progress();
    let learner = session.settings.last_player.as_ref();
    assert_eq!(Vec::from_iter(session.progress().solved(learner, "xo-win")), [1, 2, 12]);
    assert_eq!(session.notices(), []);

    let settings = &session.settings;
    assert_eq!(settings.panel, "learn");
    assert!(settings.muted);
    let takes = Variant::with_takes(LastStone::Wins, &[1, 3, 4]).unwrap();
    assert_eq!(settings.last_custom_nim, Nim::new(&[20], takes).ok());
    assert_eq!(settings.memory.xo.of(None), LadderStep(5));
    assert_eq!(settings.memory.nim.of(Some(&name("alice"))), LadderStep(9));

    let xo = session.table::<Board>();
    assert_eq!(xo.game().position().to_string(), "X--/-O-/--X");
    assert_eq!(xo.seats()[Seat::Second], Occupant::Computer(Level::ADAPTIVE));
    assert!(xo.computer_waits());
    let nim = session.table::<Nim>();
    assert_eq!(nim.game().position().heaps(), [5, 0, 9]);
    assert_eq!(session.tally::<Nim>().wins, [4, 2]);
    assert_eq!(nim.seats().0, [Occupant::Person(name("Alice")), Occupant::Guest]);
}

#[test]
fn older_ticks_and_tallies_move_to_format_3_once_even_across_a_kill() {
    for (format, nim_wins) in [("1", [0, 0]), ("2", [4, 2])] {
        let data = copy_of(&format!("tests/formats/{format}"));
        let old_games = read(data.path("games.ron"));
        let before: Progress = data.folder().read().unwrap();
        // The second start is as if the first had been killed before it replaced the games.
        for has_old_games in [true, true, false] {
            if has_old_games {
                data.write("games.ron", &old_games);
            }
            let mut session = open_session(&data.folder(), Start::default(), &Runner::Inline);
            session.save();
            assert_eq!(session.tally::<Board>(), Tally { wins: [2, 1], draws: 3 });
            assert_eq!(session.tally::<Nim>().wins, nim_wins);
            assert!(before.players().all(|it| session.progress().record(it) == before.record(it)));
            assert_has(&read(data.path("games.ron")), "version: 3");
        }
        assert_has(&read(data.path("progress.ron")), "version: 3");
        assert!(data.named("scores.ron").iter().all(|file| read(file).contains("version: 1")));
    }
}

#[test]
fn a_folder_of_format_3_opens_whole() {
    let data = copy_of("tests/formats/3");
    let session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    assert_eq!(session.notices(), []);
    let (progress, lea) = (session.progress(), name("Léa Martin"));
    assert_eq!(Vec::from_iter(progress.solved(Some(&lea), "xo-win")), [1, 2, 3]);
    assert!(progress.has_beaten(Some(&lea), "xo-3", "medium"));
    assert_eq!(progress.record(Some(&lea)).unwrap().first_name, Some(name("Léa")));
    assert_eq!(session.table::<Board>().seats().0, [name("Tom"), lea].map(Occupant::Person));
    assert_eq!(session.tally::<Board>(), Tally { wins: [1, 4], draws: 2 });
    assert_eq!(session.table::<Nim>().game().position().heaps(), [5, 8, 9]);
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
fn what_is_written_today_is_the_latest_format_to_the_letter() {
    fn rewritten<F: Format>(file: &str) {
        let text = read(in_project("tests/formats").join(file));
        assert_eq!(F::decode(text.as_bytes()).ok().unwrap().encode().unwrap(), text);
    }
    rewritten::<Ledger>("1/scores.ron");
    rewritten::<Settings>("2/settings.ron");
    rewritten::<SavedGames>("3/games.ron");
    rewritten::<Removals>("3/removed.ron");
    rewritten::<Progress>("3/progress.ron");
    rewritten::<ProgressChange>("3/earned/00001798502400000000-5d0c7be1a9f34e26.ron");
    rewritten::<GameResult>("1/waiting/00001798160400000000-a41c9e07d3b6f258.ron");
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
    fn scores_come_back_as_they_were_written(games in prop::collection::vec((any::<u64>(), r#"(\PC|["\\(),'/*]){1,8}|[ab]"#, 0..60_u32), 0..20)) {
        let mut ledger = Ledger::default();
        for (id, name, moves) in games {
            let scores = name.parse().into_iter().map(|name| (name, Score::new(moves))).collect();
            ledger.record(&GameResult { id: GameId(id), scores }).unwrap();
        }
        let text = ledger.encode().unwrap();
        let again = Ledger::decode(text.as_bytes()).unwrap();
        prop_assert_eq!((again.encode().unwrap(), again), (text, ledger));
    }
}
