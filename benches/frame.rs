//! The work in one frame of the busiest screen: `cargo bench --bench frame`.

mod measure;

use std::hint::black_box;

use eframe::egui::{Context, FullOutput, Pos2, RawInput, Rect, vec2};
use measure::{median, report};
use xo_nim::cli::{Flags, Program};
use xo_nim::play::{Action, Occupant, Runner, Seats, Session};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::{Nim, Take};

fn main() {
    let data = tempfile::tempdir().unwrap();
    let mut flags =
        Flags::parse(Program::Window, ["--lang", "fr", "--heaps", &["31"; 9].join(",")]).unwrap();
    flags.data_dir = Some(data.path().into());
    let mut session = Session::open(&flags.folder(), flags.start, &Runner::Inline);
    let people = ["Marie-Charlotte", "Éloïse"].map(|name| Occupant::Person(name.parse().unwrap()));
    session.arrange::<Nim>(Action::Start { seats: Seats(people), starter: Seat::First });
    for heap in 1..=9 {
        session.act::<Nim>(Action::Play(Take::new(heap, 1))).unwrap();
    }
    session.arrange::<Nim>(Action::Coach(true));
    session.lists_moves = true;

    let ctx = Context::default();
    let mut app = xo_nim::gui::app(&ctx, session, &flags);
    let mut frame = || -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(900.0, 640.0)));
        let mut output =
            ctx.run_ui(RawInput { screen_rect, ..Default::default() }, |ui| app.frame(ui));
        output.textures_delta.clear();
        output
    };
    frame();
    let shapes = frame().shapes.len();
    println!("Nim, 9 heaps of 30, with the coach and the list of moves: {shapes} shapes");
    let painting = median(1001, || {
        black_box(frame());
    });
    report("laying out and painting", painting);
    let tessellating = median(1001, || {
        black_box(ctx.tessellate(frame().shapes, 1.0));
    });
    report("with egui's tessellation", tessellating);
}
