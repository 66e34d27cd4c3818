//! The controls for Nim's rules, for any form that sets a table up. Each sends the changed form.

use eframe::egui::Id;

use crate::gui::kit::{Block, Button, Handled, Kind, Slider, View, button, form};
use crate::rules::nim::{BadTable, LARGEST_IN_A_SET, LastStone, MOST_STONES, Variant};
use crate::text::{Words, say};

#[derive(Clone, Copy)]
pub struct RulesForm {
    last_stone: LastStone,
    /// 0 for no limit.
    most: u8,
    /// A bit for each take that is forbidden although it is under `most`.
    skipped: u32,
}

impl Handled for RulesForm {}

impl RulesForm {
    pub fn new(variant: Variant) -> Self {
        let most = variant.most().unwrap_or(0);
        let skipped = skipped_under(most, |take| variant.allows(take));
        Self { last_stone: variant.last_stone(), most, skipped }
    }

    /// A set of takes counts only with one heap.
    pub fn variant(self, heaps: u8) -> Result<Variant, BadTable> {
        if heaps == 1 && self.skipped != 0 {
            let takes: Vec<u8> = (1..=self.most).filter(|&take| self.allows(take)).collect();
            Variant::with_takes(self.last_stone, &takes)
        } else {
            Variant::new(self.last_stone, (self.most > 0).then_some(self.most))
        }
    }

    /// Whether the take is in the set. There is none with no limit, or with one too high for a set.
    fn allows(self, take: u8) -> bool {
        take <= self.most && self.most <= LARGEST_IN_A_SET && self.skipped & (1 << take) == 0
    }

    /// Allows `count`, or forbids it. Taking 1 is always allowed.
    fn toggled(self, count: u8) -> Self {
        let is_allowed = |take: u8| take == 1 || self.allows(take) != (take == count);
        let most = (1..=LARGEST_IN_A_SET).rfind(|&take| is_allowed(take)).unwrap_or(1);
        let skipped = skipped_under(most, is_allowed);
        Self { most, skipped, ..self }
    }

    /// The most that a move may take, from `least`. 0 is no limit.
    pub fn most(self, view: &View, least: u8) -> Block<'static> {
        let name = say!(view.words, "custom-most");
        let most =
            if self.most == 0 { say!(view.words, "custom-no-most") } else { self.most.to_string() };
        let label = say!(view.words, "score-of", name = &name, score = most);
        let slider = Slider::new(Id::unique("most per move"), name, least..=MOST_STONES, self.most);
        let set = move |most| match most == self.most {
            true => self,
            false => Self { most, skipped: 0, ..self },
        };
        form::labelled(view, label, form::stepper(view, slider, set))
    }

    /// A key for each take from 1 to 9, filled when it is allowed.
    pub fn takes(self, view: &View) -> Block<'static> {
        let keys = (1..=LARGEST_IN_A_SET).map(|count| {
            Button::new(("allowed take", count), count.to_string())
                .named(say!(view.words, "custom-take", count = count))
                .kind(Kind::Ticked(self.allows(count)))
                .on(self.toggled(count))
        });
        form::labelled(view, say!(view.words, "custom-takes"), Block::tiles(view.control(), keys))
    }

    /// Whether the last piece loses or wins. `words` speak of the pieces of the table to come.
    pub fn ending(self, view: &View, words: &Words, label: String) -> Block<'static> {
        let endings = [
            (button!(words, "custom-loses").named(say!(words, "nim-rule-loses")), LastStone::Loses),
            (button!(words, "custom-wins").named(say!(words, "nim-rule-wins")), LastStone::Wins),
        ];
        let choice =
            form::choice(endings, &self.last_stone, |last_stone| Self { last_stone, ..self });
        form::labelled(view, label, choice)
    }
}

fn skipped_under(most: u8, is_allowed: impl Fn(u8) -> bool) -> u32 {
    (1..most).filter(|&take| !is_allowed(take)).map(|take| 1 << take).sum()
}
