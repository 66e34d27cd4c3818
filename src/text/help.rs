//! "How to play", for each game and page.

use super::{Help, Words, race, say};
use crate::rules::nim::{LastStone, Nim};
use crate::strategy::nim::{Division, Pairing, Pattern};

/// The heap that the secret splits as an example: 8 + 4 + 1 shows that a size may be skipped.
/// A table of lower heaps uses its own tallest.
const EXAMPLE_HEAP: u8 = 13;

impl Words {
    pub fn xo_help(&self) -> Help {
        Help {
            title: say!(self, "help-xo-title"),
            rules: say!(self, "help-xo-rules"),
            footnote: say!(self, "help-xo-keys"),
            secret: say!(self, "help-xo-secret"),
            promise: say!(self, "help-xo-promise"),
        }
    }

    pub fn learn_help(&self) -> Help {
        self.page_help(say!(self, "learn-title"), say!(self, "help-learn"))
    }

    pub fn teacher_help(&self) -> Help {
        self.page_help(say!(self, "teacher"), say!(self, "help-teacher"))
    }

    /// For a page with no secret, and no keys of its own.
    pub(super) fn page_help(&self, title: String, rules: String) -> Help {
        let footnote = say!(self, "help-learn-keys");
        Help { title, rules, footnote, secret: String::new(), promise: String::new() }
    }

    /// The help for the table whose first position is `start`.
    pub fn nim_help(&self, start: &Nim) -> Help {
        if self.is_race() {
            return race::help(self, start);
        }
        let rule = self.nim_rule(start.variant());
        let heaps = start.heaps().len();
        let scored = u8::from(start.is_standard_start());
        Help {
            title: say!(self, "help-nim-title"),
            rules: say!(self, "help-nim-rules", rule = rule, heaps = heaps, scored = scored),
            footnote: say!(self, "help-nim-keys", heaps = heaps),
            secret: self.nim_secret(start),
            promise: say!(self, "help-nim-promise"),
        }
    }

    fn nim_secret(&self, start: &Nim) -> String {
        if let Some(pattern) = Pattern::needed_for(start) {
            return self.pattern_secret(&pattern, start);
        }
        let last_stone = start.variant().last_stone();
        let bundle = Pairing::of(start).bundle;
        if let Some(Division { bundle, goal, .. }) =
            Division::of(start).filter(|_| bundle.is_some())
        {
            return say!(self, "help-one-heap-secret", bundle = bundle, goal = goal);
        }
        if start.heaps().len() == 1 {
            return match last_stone {
                LastStone::Wins => say!(self, "help-take-all"),
                LastStone::Loses => say!(self, "help-take-all-but-one"),
            };
        }
        let mut lines = Vec::new();
        if let Some(bundle) = bundle {
            lines.push(say!(self, "help-set-bundles-aside", most = bundle - 1, bundle = bundle));
        }
        let tallest = start.heaps().iter().copied().max().unwrap_or(0);
        let most_to_split = bundle.map_or(tallest, |bundle| bundle - 1);
        let sizes = self.groups(sizes_up_to(most_to_split));
        let example = most_to_split.min(EXAMPLE_HEAP);
        lines.push(say!(
            self,
            "help-nim-groups",
            sizes = sizes,
            example = example,
            groups = self.groups(example)
        ));
        lines.push(match last_stone {
            LastStone::Wins => say!(self, "help-nim-last-wins"),
            LastStone::Loses => {
                say!(self, "help-nim-last-loses", bundles = u8::from(bundle.is_some()))
            }
        });
        lines.join("\n")
    }
}

/// A bit for each size of group that a heap of up to this many stones can have.
fn sizes_up_to(stones: u8) -> u8 {
    (stones + 1).next_power_of_two() - 1
}
