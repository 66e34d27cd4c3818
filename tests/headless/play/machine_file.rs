//! The learning machines on disk.

use xo_nim::learn::machine::{Learner, Rule};
use xo_nim::platform::desktop::open_session;
use xo_nim::play::{Machines, Notice, Runner, SavedMachines, Session, Start};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::{LastStone, Nim, Variant};
use xo_nim::store::{ContentError, Format};
use xo_nim::strategy::Level;

use crate::learn::machine::{counts, train};
use crate::support::{Data, in_project, read};

fn open(data: &Data) -> Session {
    let mut session = open_session(&data.folder(), Start::default(), &Runner::Inline);
    session.read_machines();
    session.poll();
    session
}

fn stored(data: &Data) -> SavedMachines {
    match open(data).machines() {
        Machines::Ready(machines) => SavedMachines::clone(machines),
        other => panic!("{other:?}"),
    }
}

fn sample() -> String {
    read(in_project("tests/formats/2/machines.ron"))
}

#[test]
fn two_windows_each_keep_their_machine_whole() {
    let data = Data::new();
    let [mut one, mut other] = [open(&data), open(&data)];
    assert!(data.named("machines").is_empty(), "looking writes nothing");

    let mut menace = Learner::menace();
    train(&mut menace, Level::Medium, 3000, 1);
    one.save_machine(SavedMachines { xo: Some(menace.saved_boxes()), nim: None }, 0);
    let table =
        Nim::new(&[17], Variant::with_takes(LastStone::Loses, &[1, 3, 4]).unwrap()).unwrap();
    let mut cups = Learner::new(table, Seat::First, Rule::Rewards);
    train(&mut cups, Level::Hard, 700, 2);
    other.save_machine(SavedMachines { nim: Some(cups.to_saved()), xo: None }, 0);

    let SavedMachines { nim: Some(nim), xo: Some(xo) } = stored(&data) else { panic!() };
    let mut again = Learner::from_saved_xo(&xo);
    assert_eq!((counts(&again), again.curve()), (counts(&menace), menace.curve()));
    assert_eq!(train(&mut again, Level::Easy, 500, 3), train(&mut menace, Level::Easy, 500, 3));
    assert_eq!((again.all_beads(), again.curve()), (menace.all_beads(), menace.curve()));
    assert_eq!(Learner::from_saved_nim(&nim).to_saved(), cups.to_saved());
}

#[test]
fn the_sample_of_format_2_opens_whole() {
    let machines = SavedMachines::decode(sample().as_bytes()).unwrap();
    assert_eq!(machines.encode().unwrap(), sample());
    let cups = Learner::from_saved_nim(&machines.nim.unwrap());
    assert_eq!(counts(&cups), [vec![1], vec![0, 1], vec![1, 0, 1]]);
    assert_eq!(cups.curve().total().losses, 2);
    let menace = Learner::from_saved_xo(&machines.xo.unwrap());
    assert_eq!((counts(&menace)[0].clone(), menace.all_beads()), (vec![7, 3, 5], 1723));
}

#[test]
fn counts_stop_at_their_ceiling_and_the_file_stays_small() {
    let huge = sample()
        .replace("(0, 0, 7)", "(0, 0, 4294967294)")
        .replace("(1, 1, 5)", "(1, 1, 4294967295)");
    let huge = huge.replace("(1, 0, 0)", "(18446744073709551615, 18446744073709551615, 1)");
    let mut menace =
        Learner::from_saved_xo(&SavedMachines::decode(huge.as_bytes()).unwrap().xo.unwrap());
    train(&mut menace, Level::Easy, 20_000, 1);
    assert!(counts(&menace)[0][2] > u32::MAX - 10);
    assert_eq!(
        menace.all_beads(),
        counts(&menace).concat().into_iter().map(u64::from).sum::<u64>()
    );
    assert_eq!(menace.curve().points().last().unwrap().game, u64::MAX);
    let text = SavedMachines { xo: Some(menace.saved_boxes()), nim: None }.encode().unwrap();
    assert!(text.len() < 40_000, "{}", text.len());
}

#[test]
fn a_bead_that_breaks_the_rules_is_damage_and_the_last_good_copy_comes_back() {
    for (good, bad) in [
        ("(0, 0, 7)", "(0, 3, 7)"),
        ("---/---/---", "X--/---/---"),
        ("---/---/---", "----/----/----/----"),
        ("(1, [(1, 1)])", "(1, [(2, 1)])"),
        ("(1, [(1, 1)])", "(9, [(1, 1)])"),
        ("[3]", "[3, 3]"),
    ] {
        let decoded = SavedMachines::decode(sample().replace(good, bad).as_bytes());
        assert!(matches!(decoded, Err(ContentError::Damaged(_))), "{bad}");
    }
    let data = Data::new();
    let machines = SavedMachines::decode(sample().as_bytes()).unwrap();
    open(&data).save_machine(machines.clone(), 0);
    data.write("machines.ron", &sample()[..200]);
    assert!(matches!(open(&data).notices()[..], [Notice::Recovered(_)]));
    assert_eq!((stored(&data), data.named("machines.damaged").len()), (machines, 1));
}

#[test]
fn a_window_that_could_not_read_the_file_never_replaces_it_and_reads_it_later() {
    let data = Data::new();
    data.write("machines.ron", "(version: 3)");
    let mut session = open(&data);
    assert_eq!(*session.machines(), Machines::Unreadable);
    data.write("machines.ron", sample());
    session.save_machine(SavedMachines { xo: Some(Learner::menace().saved_boxes()), nim: None }, 0);
    assert!(matches!(session.notices()[..], [Notice::Error(_)]));
    assert_eq!(read(data.path("machines.ron")), sample());

    // Any job tries the file again.
    session.refresh_players();
    assert_eq!(*session.machines(), Machines::Ready(stored(&data).into()));
    assert_eq!(session.notices(), []);
    assert_eq!(read(data.path("machines.ron")), sample());
}

#[test]
fn of_two_windows_that_train_one_machine_the_longer_training_goes_on_and_the_other_is_kept() {
    let trained = |games| {
        let mut menace = Learner::menace();
        train(&mut menace, Level::Easy, games, 1);
        SavedMachines { xo: Some(menace.saved_boxes()), nim: None }
    };
    for order in [[500, 1], [1, 500]] {
        let data = Data::new();
        let [mut first, mut second] = [open(&data), open(&data)];
        first.save_machine(trained(order[0]), 0);
        second.save_machine(trained(order[1]), 0);
        second.poll();
        assert!(matches!(second.notices()[..], [Notice::MachineSetAside(_)]));
        let copy = SavedMachines::decode(read(&data.named("machines.copy")[0]).as_bytes());
        assert_eq!((stored(&data), copy.unwrap()), (trained(500), trained(1)));
    }
}
