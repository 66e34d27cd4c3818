//! The board of Nim: heaps that are sliders, and the controls that play what is chosen on them.
//! The text of the move field is the only record of the chosen move, even where no field is shown.
//! The sliders and the pieces read it and write it, so the three always agree.

mod entry;
mod geometry;
mod growth;
pub mod heap;
pub mod key_steps;
pub mod last_piece;
pub mod marks;
mod piece;
mod pile;
mod places;
mod row;
mod scene;
mod stone;
mod table;
mod take_buttons;
mod track;

use eframe::egui::{Context, Id, Pos2, Ui};
pub use entry::field_id;
use growth::Growth;
pub use heap::{Aids, slider_id};
pub use piece::{Look, Piece};
pub use places::Places;
pub use scene::{HeapLayout, Scene};
pub use stone::Stone;
pub use take_buttons::{take_id, takes_with_a_button};

use super::{GameBoard, LonePlayer, OnBoard};
use crate::gui::Sound;
use crate::gui::kit::{AnyAction, Block, Field, Handled, View, stack};
use crate::gui::shell::Shell;
use crate::play::{History, Pieces};
use crate::rules::Game;
use crate::rules::nim::{Nim, Take};

#[derive(Default)]
pub struct Selection {
    typed: String,
    /// Whether the next digit goes on from `typed`, on a table with no field.
    is_typing: bool,
    /// The places of the pieces that were touched one by one. `typed` is then their number.
    picked: Vec<u8>,
    growth: Growth,
    /// Where a Take button was last clicked. A pointer that rests there previews nothing.
    clicked_at: Option<Pos2>,
    /// The Take button that was last worked. It loses the focus while the computer plays.
    to_refocus: Option<u8>,
}

#[derive(Clone)]
enum BoardAction {
    /// Puts a move in the field, or with no piece empties it.
    Choose(Take),
    Type(String),
    /// Picks the piece at this place up, or puts it down.
    Touch(u8),
    PlayChosen,
    /// From a Take button.
    Play(Take),
}

impl Handled for BoardAction {}

impl OnBoard for Nim {
    type Selection = Selection;
    const MOVE_SOUND: Sound = Sound::Take;
    const IS_SQUARE: bool = false;

    fn read(
        board: &mut GameBoard<Self>,
        action: &AnyAction,
        position: Self,
        shell: &mut Shell,
    ) -> Option<Take> {
        match action.get()? {
            BoardAction::Choose(take) => board.choose(shell.ctx, &position, take),
            BoardAction::Type(text) => {
                board.unchoose();
                board.selection.typed = text;
                board.selection.is_typing = true;
                board.refusal = None;
            }
            BoardAction::Touch(at) => board.touch(at, position, shell),
            BoardAction::PlayChosen => match position.read(&board.selection.typed) {
                Ok(take) => return Some(take),
                Err(why) => {
                    // Whatever is typed next replaces it.
                    Field::select_all(shell.ctx, field_id(), &board.selection.typed);
                    board.selection.is_typing = false;
                    board.refuse(position, why, shell);
                }
            },
            BoardAction::Play(take) => {
                board.selection.clicked_at = shell.ctx.input(|input| input.pointer.hover_pos());
                board.selection.to_refocus = Some(take.count());
                return Some(take);
            }
        }
        None
    }

    fn plain<'a>(
        board: &'a mut GameBoard<Self>,
        ui: &Ui,
        view: &View,
        history: &History<Self>,
        player: LonePlayer<Self>,
    ) -> Block<'a> {
        let mut scene = Scene::new(history, Pieces::of(&history.start()), player.may_move);
        if let Some((before, take)) = player.mistake {
            scene.earlier.retain(|(earlier, _)| earlier.stones() > before.stones());
            (scene.position, scene.chosen, scene.taken) = (before, Some(take), None);
        }
        board.lesson_table(ui, view, scene)
    }

    fn home(&self, hinted: Option<Take>) -> Id {
        let first_open = self.numbered().find(|&(_, stones)| stones > 0).map(|(heap, _)| heap);
        slider_id(hinted.map(Take::heap).or(first_open).unwrap_or(1))
    }
}

impl GameBoard<Nim> {
    /// The heaps over the buttons that play a move. A lesson has no move field.
    pub fn lesson_table(&mut self, ui: &Ui, view: &View, mut scene: Scene) -> Block<'_> {
        scene.has_field = false;
        if scene.is_playable {
            scene.chosen = self.previewed(ui, view, &scene);
            self.read_digit(ui, view, &scene);
        }
        let takes =
            self.take_buttons(view, &scene).unwrap_or_else(|| self.take_chosen(view, &scene));
        let takes = if scene.has_sliders { takes } else { takes.invisible() };
        stack![self.heaps(ui, view, scene).grow(), takes]
    }

    /// Chooses a move without playing it. A move of no piece chooses nothing.
    pub fn choose(&mut self, ctx: &Context, position: &Nim, take: Take) {
        self.unchoose();
        self.selection.typed = match (take.count(), position.heaps()) {
            (0, _) => String::new(),
            (count, [_]) => count.to_string(),
            _ => take.to_string(),
        };
        self.refusal = None;
        Field::put_cursor_at_end(ctx, field_id(), &self.selection.typed);
    }

    /// The move that is chosen, if it is one in this position.
    pub fn chosen(&self, position: &Nim) -> Option<Take> {
        position.read(&self.selection.typed).ok()
    }

    /// Empties the field. Unlike [`GameBoard::clear_selection`], it lets the pieces go on growing.
    pub fn unchoose(&mut self) {
        self.selection.typed.clear();
        self.selection.picked.clear();
        self.selection.is_typing = false;
    }

    /// What has been typed towards a move, where no field shows it.
    pub fn being_typed(&self) -> Option<&str> {
        (self.selection.is_typing && !self.is_blank()).then_some(&self.selection.typed)
    }

    /// With the hand full, the piece that was picked up first goes back. The piece that ends the
    /// game comes only with all the others.
    fn touch(&mut self, at: u8, position: Nim, shell: &mut Shell) {
        let stones = position.heaps()[0];
        let mut picked = std::mem::take(&mut self.selection.picked);
        self.unchoose();
        if picked.contains(&at) {
            picked.retain(|&other| other != at && other != 0);
        } else if at > 0 {
            picked.push(at);
        } else if let Err(why) = position.play(Take::new(1, stones)) {
            return self.refuse(position, why, shell);
        } else {
            picked = (0..stones).collect();
        }
        if picked.len() > position.reach(stones).into() {
            picked.remove(0);
        }
        self.choose(shell.ctx, &position, Take::new(1, picked.len() as u8));
        self.selection.picked = picked;
    }

    pub fn is_blank(&self) -> bool {
        self.selection.typed.trim().is_empty()
    }

    /// Whether the field has the focus and some text, so that editing keys are its own.
    pub fn is_being_edited(&self, focus: Option<Id>) -> bool {
        !self.selection.typed.is_empty() && focus == Some(field_id())
    }
}
