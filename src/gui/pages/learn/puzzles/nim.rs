//! The table of a puzzle of Nim, over the buttons that play a move.

use eframe::egui::{Id, Ui};

use super::Section;
use super::solving::{PuzzleBoard, Solving};
use crate::gui::boards::nim::{Aids, Scene, slider_id};
use crate::gui::kit::Block;
use crate::gui::shell::{Frame, Shell};
use crate::learn::puzzles::{Chapter, Hint, Punishment, Stage};
use crate::play::Pieces;
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};

const WITH_GROUPS: u8 = 6;

impl PuzzleBoard for Nim {
    fn show<'a>(solving: &'a mut Solving<Self>, ui: &Ui, frame: Frame) -> Block<'a> {
        let scene = scene(solving, frame.session.has_coach());
        solving.board.lesson_table(ui, frame.view, scene)
    }

    fn offer(solving: &mut Solving<Self>, hinted: Take, shell: &Shell) {
        solving.board.choose(shell.ctx, &solving.attempt.position(), hinted);
    }

    fn is_spent(&self, control: Id) -> bool {
        self.numbered().any(|(heap, stones)| stones == 0 && slider_id(heap) == control)
    }
}

fn scene(solving: &Solving<Nim>, has_coach: bool) -> Scene {
    let attempt = &solving.attempt;
    let hint = attempt.hint();
    let is_punished = matches!(attempt.stage(), Stage::Punished(_));
    let is_over = is_punished || matches!(attempt.stage(), Stage::Solved | Stage::Lost);
    let mut scene = Scene {
        chosen: solving.board.chosen(&attempt.position()),
        advised: hint.filter(|&(hint, _)| hint == Hint::TheMove).map(|(_, advice)| advice.best),
        shows_groups: hint.is_some() || matches!(attempt.stage(), Stage::Replying),
        has_sliders: !is_over,
        is_reviewed: is_punished,
        shows_hand: solving.is_example() && attempt.history().is_empty(),
        aids: Aids {
            // Fives would be taken for the groups and the bundles that the chapters teach.
            fives: false,
            odd_groups: !matches!(hint, Some((Hint::WhereToLook, _))),
        },
        ..Scene::new(attempt.history(), Pieces::of(&attempt.start()), solving.is_playable())
    };
    if let Stage::Punished(Punishment::Loss { steps, shown }) = attempt.stage()
        && let Some(step) = steps.get(*shown)
        && let Some((&answer, earlier)) = step.path.split_last()
    {
        // The winner's answer is shown as a move about to be made.
        scene.earlier.extend((0..).zip(earlier).map(|(at, &take)| (step.position_after(at), take)));
        scene.position = step.position_after(earlier.len());
        scene.chosen = Some(answer);
        scene.shows_groups = true;
    }
    scene.taken = scene.earlier.last().map(|&(before, take)| (before.turn(), take));
    // The other chapters' ideas need no groups.
    let is_about_groups =
        matches!(solving.setting.chapter, Chapter::NimOneHeap | Chapter::NimPairs);
    // The first half of the pairs has its groups drawn, and leaves their counting to the child.
    if solving.setting.chapter == Chapter::NimPairs
        && matches!(solving.setting.section, Section::Numbered(..=WITH_GROUPS))
        && !scene.shows_groups
    {
        (scene.shows_groups, scene.aids.odd_groups) = (true, false);
    }
    scene.shows_groups &= has_coach && is_about_groups;
    scene
}
