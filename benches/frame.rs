//! The work in one frame of the busiest screen: `cargo bench --bench frame`.

mod measure;

use std::hint::black_box;

use eframe::egui::accesskit::{Action as Request, ActionRequest, TreeId};
use eframe::egui::{Context, Event, FullOutput, Id, Pos2, RawInput, Rect, vec2};
use measure::{median, report};
use xo_nim::cli::{Flags, Program};
use xo_nim::gui::App;
use xo_nim::play::{Action, Players, Runner, Seating, Session};
use xo_nim::rules::Seat;
use xo_nim::rules::nim::Take;

fn main() {
    let data = tempfile::tempdir().unwrap();
    let mut flags =
        Flags::parse(Program::Window, ["--lang", "fr", "--heaps", &["31"; 9].join(",")]).unwrap();
    flags.data_dir = Some(data.path().into());
    let mut session = Session::open(&flags.folder(), flags.start, &Runner::Inline);
    let names = ["Marie-Charlotte", "Éloïse"].map(|name| name.parse().ok());
    session.nim.start(Seating { players: Players { names, computer: None }, starter: Seat::First });
    let sitting = session.nim.sitting.as_mut().unwrap();
    (1..=9).for_each(|heap| sitting.act(Action::Play(Take::new(heap, 1))).unwrap());
    sitting.act(Action::Coach(true)).unwrap();

    let ctx = Context::default();
    let mut app = App::new(&ctx, session, &flags);
    let mut frame = |events: Vec<Event>| -> FullOutput {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(900.0, 640.0)));
        let mut output =
            ctx.run_ui(RawInput { screen_rect, events, ..Default::default() }, |ui| app.frame(ui));
        output.textures_delta.clear();
        output
    };
    for button in ["menu", "menu-moves"] {
        let target_node = Id::unique(button).accesskit_id();
        let click = ActionRequest {
            action: Request::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        frame(vec![Event::AccessKitActionRequest(click)]);
    }
    let shapes = frame(Vec::new()).shapes.len();
    println!("Nim, 9 heaps of 30, with the coach and the list of moves: {shapes} shapes");
    report("laying out and painting", median(1001, || drop(black_box(frame(Vec::new())))));
    report(
        "with egui's tessellation",
        median(1001, || drop(black_box(ctx.tessellate(frame(Vec::new()).shapes, 1.0)))),
    );
}
