//! The work in one frame of the busiest screens: `cargo bench --bench frame`.

mod measure;
#[path = "measure/school.rs"]
mod school;

#[expect(dead_code, reason = "no dialog is answered here")]
#[path = "../tests/window/platform.rs"]
mod platform;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{
    Context, Event, FullOutput, Key, Modifiers, Pos2, RawInput, Rect, accesskit, vec2,
};
use measure::{median, report};
use platform::Fake;
use xo_nim::cli::{Flags, Program};
use xo_nim::gui::App;
use xo_nim::platform::desktop::{Folder, open_session, words};
use xo_nim::play::{Action, Occupant, Runner, Seats, Session};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::{Nim, Take};
use xo_nim::store::Format;

fn main() {
    largest_table();
    whole_school();
    training_flat_out("the cups", &[]);
    training_flat_out("MENACE", &["Machine du X-O", "Ne plus jouer"]);
    training_flat_out(
        "MENACE, with its boxes in view",
        &["Machine du X-O", "Ne plus jouer", "Toutes les boîtes", "Coup 3"],
    );
}

fn session_in(data: &Path, arguments: &[&str]) -> (Flags, Session) {
    let mut flags = Flags::parse(Program::Window, arguments, words).unwrap();
    flags.data_dir = Some(data.into());
    let session = open_session(&Folder::new(Some(data)), flags.start, &Runner::Inline);
    (flags, session)
}

fn window(session: Session, flags: &Flags) -> (Context, App) {
    let ctx = Context::default();
    let app = xo_nim::gui::app(&ctx, session, flags, Box::new(Fake::new(Runner::Inline)));
    (ctx, app)
}

fn largest_table() {
    let data = tempfile::tempdir().unwrap();
    let (flags, mut session) =
        session_in(data.path(), &["--lang", "fr", "--heaps", &["31"; 9].join(",")]);
    let people = ["Marie-Charlotte", "Éloïse"]
        .map(|name| Occupant::Person(session.person_named(&name.parse().unwrap())));
    session.arrange::<Nim>(Action::Start { seats: Seats(people), starter: Seat::First });
    for heap in 1..=9 {
        session.act::<Nim>(Action::Play(Take::new(heap, 1))).unwrap();
    }
    session.arrange::<Nim>(Action::Coach(true));
    session.lists_moves = true;

    let (ctx, mut app) = window(session, &flags);
    measure("Nim, 9 heaps of 30, with the coach and the list of moves", &ctx, &mut app);
}

fn whole_school() {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("scores.ron"), school::school(40).encode().unwrap()).unwrap();
    let (flags, session) = session_in(data.path(), &["--lang", "en"]);
    let (ctx, mut app) = window(session, &flags);

    ctx.enable_accesskit();
    for name in ["Menu", "Teacher", "Who needs help", "Who has solved what"] {
        click(&ctx, &mut app, name);
    }
    for (subject, other) in [("The whole path", "One heap"), ("One heap", "The whole path")] {
        ctx.enable_accesskit();
        let mut openings: Vec<Duration> = Vec::new();
        for name in [other, subject].repeat(5) {
            click(&ctx, &mut app, "Chapter");
            let opening = click(&ctx, &mut app, name);
            openings.extend((name == subject).then_some(opening));
        }
        openings.sort();
        ctx.disable_accesskit();
        measure(&format!("40 classes of 30 at once, {subject}"), &ctx, &mut app);
        report("the frame that opens it", openings[openings.len() / 2]);
        let (key, modifiers) = (Key::PageDown, Modifiers::NONE);
        let page_down = [true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        });
        report(
            "scrolling by a page",
            median(51, || drop(frame(&ctx, &mut app, page_down.to_vec()))),
        );
    }
}

/// `clicks` lead from the machine's page to what is measured.
fn training_flat_out(what: &str, clicks: &[&str]) {
    let data = tempfile::tempdir().unwrap();
    let (flags, session) =
        session_in(data.path(), &["--lang", "fr", "--game", "learn", "--seed", "1"]);
    let (ctx, mut app) = window(session, &flags);

    ctx.enable_accesskit();
    for name in
        [&["La machine", "Ne plus jouer"], clicks, &["Vitesse", "À fond", "Entraîner"]].concat()
    {
        click(&ctx, &mut app, name);
    }
    ctx.disable_accesskit();
    measure(&format!("The machine, training flat out: {what}"), &ctx, &mut app);
    ctx.enable_accesskit();
    // It is there only if the training went on to the end.
    click(&ctx, &mut app, "Arrêter");
}

/// Works the control whose name starts so, as a screen reader would. Gives the time of that frame.
fn click(ctx: &Context, app: &mut App, name: &str) -> Duration {
    frame(ctx, app, Vec::new());
    let tree = frame(ctx, app, Vec::new()).platform_output.accesskit_update.unwrap();
    let is_wanted = |node: &accesskit::Node| {
        node.supports_action(accesskit::Action::Click)
            && node.label().is_some_and(|label| label.starts_with(name))
    };
    let &(target_node, _) = tree.nodes.iter().find(|(_, node)| is_wanted(node)).expect(name);
    let (action, target_tree) = (accesskit::Action::Click, tree.tree_id);
    let request = accesskit::ActionRequest { action, target_tree, target_node, data: None };
    let began = Instant::now();
    frame(ctx, app, vec![Event::AccessKitActionRequest(request)]);
    began.elapsed()
}

fn frame(ctx: &Context, app: &mut App, events: Vec<Event>) -> FullOutput {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(900.0, 640.0)));
    let input = RawInput { screen_rect, events, ..Default::default() };
    let mut output = ctx.run_ui(input, |ui| app.frame(ui));
    output.textures_delta.clear();
    output
}

fn measure(what: &str, ctx: &Context, app: &mut App) {
    let mut frame = || frame(ctx, app, Vec::new());
    frame();
    let shapes = frame().shapes.len();
    println!("{what}: {shapes} shapes");
    let painting = median(1001, || {
        black_box(frame());
    });
    report("laying out and painting", painting);
    let tessellating = median(1001, || {
        black_box(ctx.tessellate(frame().shapes, 1.0));
    });
    report("with egui's tessellation", tessellating);
}
