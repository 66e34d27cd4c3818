//! What is on the table at this moment: the game, or one move of its review.

use crate::gui::pages::game::review;
use crate::play::{Review, Table};
use crate::rules::nim::{Nim, Take};
use crate::rules::{Game, Seat};

pub struct Scene {
    pub position: Nim,
    /// The move whose stones are coloured: the one being chosen, or the one under review.
    pub chosen: Option<Take>,
    /// Whether `chosen` is a hint or a better move, and is outlined as one.
    pub advised: Option<Take>,
    /// The move before, whose stones leave their traces.
    pub taken: Option<(Seat, Take)>,
    /// Every move that led to the position, with the position that it was played in.
    pub earlier: Vec<(Nim, Take)>,
    /// Whether the groups that `chosen` leaves are drawn. They give the trick away.
    pub shows_groups: bool,
}

impl Scene {
    /// `typed` is the move in the field.
    pub fn of(table: &Table<Nim>, typed: Option<Take>) -> Self {
        if let Some(review) = table.review() {
            return Self::of_review(table, review);
        }
        let game = table.game();
        let hint = table.coach().hint();
        Self {
            position: game.position(),
            // A machine that waits has no field, so its hint is shown as if it were typed.
            chosen: typed.or(hint.map(|advice| advice.best).filter(|_| table.computer_waits())),
            advised: hint.map(|advice| advice.best),
            taken: game.history().last().map(|(before, take)| (before.turn(), take)),
            earlier: game.history().iter().collect(),
            shows_groups: (table.coach().is_on() && !game.is_over()) || hint.is_some(),
        }
    }

    fn of_review(table: &Table<Nim>, review: &Review<Nim>) -> Self {
        let (position, played) = review.shown();
        let shows_groups = review::shows_trick(table);
        let earlier =
            table.game().history().iter().take_while(|&(before, _)| before != position).collect();
        let mut scene = Self {
            position,
            chosen: Some(played),
            advised: None,
            taken: None,
            earlier,
            shows_groups,
        };
        if let Some(better) = review.better() {
            scene.chosen = Some(better.best);
            scene.advised = Some(better.best);
        }
        if let Some(step) = review.step() {
            // The step's last move is the winner's answer, to the move before it.
            for (before, take) in step.own_moves() {
                scene.taken = scene.chosen.map(|take| (scene.position.turn(), take));
                scene.position = before;
                scene.chosen = Some(take);
            }
            let imagined = (0..).zip(&step.path).map(|(at, &take)| (step.position_after(at), take));
            if step.root != position {
                scene.earlier.push((position, played));
            }
            scene.earlier.extend(imagined);
            scene.earlier.retain(|(before, _)| before.stones() > scene.position.stones());
        }
        scene
    }

    /// What `chosen` leaves.
    pub fn preview(&self) -> Nim {
        self.chosen.and_then(|take| self.position.play(take).ok()).unwrap_or(self.position)
    }
}
