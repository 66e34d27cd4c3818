//! "How to play", for each game.

use super::{Words, say};
use crate::rules::nim::Nim;
use crate::strategy::nim::Division;

/// `rules` and `secret` have a point on each line.
pub struct Help {
    pub title: String,
    pub rules: String,
    pub secret: String,
    pub keys: String,
}

impl Words {
    pub fn xo_help(&self) -> Help {
        Help {
            title: say!(self, "help-xo-title"),
            rules: say!(self, "help-xo-rules"),
            secret: say!(self, "help-xo-secret"),
            keys: say!(self, "help-xo-keys"),
        }
    }

    /// For the table that starts from `start`.
    pub fn nim_help(&self, start: &Nim) -> Help {
        let rule = self.nim_rule(start.variant());
        let heaps = start.heaps().len();
        let scored = u8::from(start.is_standard_start());
        let secret = match Division::of(start) {
            Some(Division { bundle, goal, .. }) => {
                say!(self, "help-one-heap-secret", bundle = bundle, goal = goal)
            }
            None => say!(self, "help-nim-secret"),
        };
        Help {
            title: say!(self, "help-nim-title"),
            rules: say!(self, "help-nim-rules", rule = rule, heaps = heaps, scored = scored),
            secret,
            keys: say!(self, "help-nim-keys"),
        }
    }
}
