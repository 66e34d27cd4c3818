//! What the user has asked of every program, in the desktop's own settings.

use eframe::egui::{Context, Id};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// 1.5 asks for text half as large again.
    pub text_scale: f32,
}

impl Default for Wishes {
    fn default() -> Self {
        Self { reduced_motion: false, high_contrast: false, text_scale: 1.0 }
    }
}

impl Wishes {
    pub fn of(ctx: &Context) -> Self {
        ctx.data(|data| data.get_temp(Self::id())).unwrap_or_default()
    }

    /// Makes the window follow these wishes. It may be called from any thread.
    pub fn publish(self, ctx: &Context) {
        if self != Self::of(ctx) {
            ctx.data_mut(|data| data.insert_temp(Self::id(), self));
            ctx.request_repaint();
        }
    }

    fn id() -> Id {
        Id::unique("the desktop's wishes")
    }
}
