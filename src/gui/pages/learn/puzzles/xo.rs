//! The grid of a puzzle of X-O.

use eframe::egui::Ui;

use super::solving::{PuzzleBoard, Solving};
use crate::gui::boards::xo::scene::{Ghost, Scene, all_threats};
use crate::gui::kit::Block;
use crate::gui::shell::Frame;
use crate::learn::puzzles::{Attempt, Hint, Punishment, Stage};
use crate::rules::Game;
use crate::rules::xo::Board;
use crate::strategy::Advice;
use crate::strategy::xo::{Reason, line_to_look_at, spoilt_fork};

impl PuzzleBoard for Board {
    fn show<'a>(solving: &'a mut Solving<Self>, ui: &Ui, frame: Frame) -> Block<'a> {
        let mut scene = scene(&solving.attempt, solving.is_playable());
        scene.own_side = Some(solving.attempt.start().turn());
        scene.shows_hand = solving.is_example() && solving.attempt.history().is_empty();
        if !frame.session.has_coach() {
            scene.threats.clear();
            scene.trap = None;
        }
        solving.board.grid(ui, frame.view, scene)
    }
}

fn scene(attempt: &Attempt<Board>, is_playable: bool) -> Scene {
    let board = attempt.position();
    let mut scene = Scene::new(attempt.history(), is_playable);
    scene.last_move_is_mistake = matches!(attempt.stage(), Stage::Punished(_));
    scene.last_move_is_a_prize = *attempt.stage() == Stage::Solved;
    match (attempt.stage(), attempt.hint()) {
        (_, Some((Hint::WhereToLook, advice))) => {
            scene.advised_line = line_to_look_at(&board, advice);
        }
        (_, Some((Hint::TheMove, advice))) => {
            scene.advised = Some(advice.best);
            if !is_about_one_line(advice) {
                scene.threats = all_threats(&board.play(advice.best).unwrap_or(board));
            }
            let is_drawn = |line| scene.threats.iter().any(|(_, threat)| threat.line == line);
            scene.advised_line = advice.reason.line().filter(|&line| !is_drawn(line));
            show_trap(&mut scene, board, advice);
        }
        (Stage::Punished(Punishment::Loss { steps, shown }), _) => {
            if let Some(step) = steps.get(*shown) {
                scene.add_demonstration(&steps[..=*shown], step);
            }
        }
        (&Stage::Punished(Punishment::Draw(Some(cell))), _) => {
            scene.ghosts.push(Ghost { cell, seat: board.turn(), step: 1 });
        }
        (Stage::Replying | Stage::Solved, _) => {
            // What the move threatens, and the threat that it blocked.
            scene.threats = all_threats(&board);
            if let Some((before, why)) = attempt.praise().filter(|_| board.outcome().is_none()) {
                if *attempt.stage() == Stage::Solved && is_about_one_line(why) {
                    scene.threats.clear();
                }
                let blocked =
                    all_threats(&before).into_iter().filter(|(_, it)| it.cell == why.best);
                scene.threats.extend(blocked);
                show_trap(&mut scene, before, why);
            }
        }
        _ => {}
    }
    scene
}

/// Whether the hint's words name one line, so that no other is drawn.
fn is_about_one_line(advice: Advice<Board>) -> bool {
    matches!(advice.reason, Reason::Completes(_) | Reason::Blocks(_))
}

/// Where a move is good for stopping two threats at once, those are the threats to draw.
fn show_trap(scene: &mut Scene, before: Board, advice: Advice<Board>) {
    if advice.reason == Reason::StopsFork
        && let Some((cell, threats)) = spoilt_fork(&before, advice.best)
    {
        let opponent = before.turn().other();
        scene.trap = Some((opponent, cell));
        scene.threats = threats.into_iter().map(|threat| (opponent, threat)).collect();
    }
}
