//! The room that each heap is given. It shrinks as the table empties, so that the pieces grow.

use eframe::egui::{Rect, Ui, lerp};

use crate::gui::kit::{View, pointer};

/// Each heap's room, in pieces, on its way from one size to another.
#[derive(Default)]
pub struct Growth {
    from: Vec<f32>,
    to: Vec<f32>,
    since: Option<f64>,
}

impl Growth {
    /// The room to give now, on the way to `wanted`. Nothing moves while the pointer is in
    /// `choosing_in`, except that heaps which need more room get it at once.
    pub fn room(
        &mut self,
        ui: &Ui,
        view: &View,
        wanted: &[u8],
        choosing_in: Option<Rect>,
    ) -> Vec<f32> {
        let wanted: Vec<f32> = wanted.iter().copied().map(f32::from).collect();
        let now = self.now(ui, view);
        let fits = now.len() == wanted.len()
            && now.iter().zip(&wanted).all(|(room, wanted)| room >= wanted);
        if !fits {
            *self = Self { from: wanted.clone(), to: wanted, since: None };
        } else if choosing_in.is_some_and(|rect| pointer_is_in(ui, rect)) {
            *self = Self { from: now.clone(), to: now, since: None };
        } else if self.to != wanted {
            *self = Self { from: now, to: wanted, since: Some(ui.time()) };
        }
        self.now(ui, view)
    }

    fn now(&self, ui: &Ui, view: &View) -> Vec<f32> {
        let progress = view.progress(ui, self.since);
        let between = |(&from, &to): (&f32, &f32)| lerp(from..=to, progress).clamp(to, from);
        self.from.iter().zip(&self.to).map(between).collect()
    }
}

/// A drag that began in `rect` counts, wherever it has got to.
fn pointer_is_in(ui: &Ui, rect: Rect) -> bool {
    let (over, pressed) =
        ui.input(|input| (input.pointer.hover_pos(), input.pointer.press_origin()));
    pointer::is_in_use(ui) && [over, pressed].into_iter().flatten().any(|at| rect.contains(at))
}

/// The share of a full heap's width or height that a heap with this much room keeps.
pub fn share(room: f32) -> f32 {
    lerp(0.45..=1.0, room.min(1.0))
}
