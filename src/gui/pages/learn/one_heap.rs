//! A table of one heap, and choosing one: a menu of the usual ones, and a dialog for any other. Both
//! send the [`OneHeap`] that is chosen.

use eframe::egui::{Id, Ui};

use crate::gui::boards::nim::Scene;
use crate::gui::kit::theme::{Space, TEXT_WIDTH};
use crate::gui::kit::{
    AnyAction, Block, Button, Dialog, Handled, Slider, button, columns, form, stack,
};
use crate::gui::parts::rules_form::RulesForm;
use crate::gui::parts::table_menu;
use crate::gui::shell::{Choice, Frame, Outline, Page, Request, Shell, dialogs, menu};
use crate::play::{History, NimPreset, Pieces, Playable, Session};
use crate::rules::Seat;
use crate::rules::nim::{BadTable, MOST_STONES, Nim, Variant};
use crate::text::{Words, say};

const FEWEST_PIECES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneHeap {
    pub nim: Nim,
    pub pieces: Pieces,
}

impl Handled for OneHeap {}

impl Default for OneHeap {
    fn default() -> Self {
        Self::of(NimPreset::Tokens)
    }
}

impl OneHeap {
    pub fn new(nim: Nim) -> Self {
        Self { nim, pieces: Pieces::of(&nim) }
    }

    fn of(preset: NimPreset) -> Self {
        Self { nim: Nim::first_position(preset, 0, Seat::First), pieces: preset.pieces() }
    }

    /// The button of the top bar that opens the menu. `ask_other` should open an [`OtherTable`].
    pub fn menu(self, words: &Words, ask_other: impl Handled) -> Block<'static> {
        let named = [
            (words.nim_preset(NimPreset::Tokens), Self::of(NimPreset::Tokens)),
            (say!(words, "one-heap-sticks"), Self::of(NimPreset::Sticks)),
            (words.nim_preset(NimPreset::Race), Self::of(NimPreset::Race)),
        ];
        let other = say!(words, "one-heap-other");
        let current = named.iter().find(|(_, table)| *table == self).map(|(name, _)| name);
        let name = say!(words, "table-menu", table = current.unwrap_or(&other));
        let button = button!(words, "one-heap-menu").named(name);
        let other = Choice::new(other, current.is_none(), ask_other);
        menu::dropdown(button, move |view| {
            let other = other.about(say!(view.words, "one-heap-other-about"), table_menu::sliders);
            let choice = |(label, table): (String, Self)| {
                let choice = Choice::new(label, table == self, table);
                choice.about(table.rule(view.words), table_menu::picture(table.pieces))
            };
            named.into_iter().map(choice).chain([other]).collect()
        })
    }

    pub fn rule(self, words: &Words) -> String {
        words.about(self.pieces).nim_rule(self.nim.variant())
    }

    /// A game on this table, with a button for each of its takes, wherever the game began.
    pub fn scene(self, history: &History<Nim>, is_playable: bool) -> Scene {
        Scene { start: self.with_a_limit(), ..Scene::new(history, self.pieces, is_playable) }
    }

    /// The same game. Where it has no limit, the whole heap is the most that a move takes.
    fn with_a_limit(self) -> Nim {
        let variant = self.nim.variant();
        if variant.most().is_some() {
            return self.nim;
        }
        let limited = Variant::new(variant.last_stone(), Some(self.nim.heaps()[0]));
        limited.and_then(|limited| Nim::new(self.nim.heaps(), limited)).unwrap_or(self.nim)
    }
}

/// The dialog for any table of one heap.
pub struct OtherTable {
    size: u8,
    rules: RulesForm,
    /// Makes its main button.
    confirm: fn(&Words) -> Button,
}

#[derive(Clone)]
struct SetSize(u8);

impl Handled for SetSize {}

fn size_id() -> Id {
    Id::unique("size of the heap")
}

impl OtherTable {
    /// The form starts with the size and the rules of `table`.
    pub fn new(table: OneHeap, confirm: fn(&Words) -> Button) -> Self {
        let size = table.nim.heaps()[0].max(FEWEST_PIECES);
        Self { size, rules: RulesForm::new(table.with_a_limit().variant()), confirm }
    }

    fn table(&self) -> Result<OneHeap, BadTable> {
        Ok(OneHeap::new(Nim::start(&[self.size], self.rules.variant(1)?)?))
    }
}

impl Page for OtherTable {
    fn show<'a>(&'a mut self, _: &Ui, frame: Frame<'a>) -> Block<'a> {
        let view = frame.view;
        let words = &view.words.about(self.table().unwrap_or_default().pieces);
        let label = say!(words, "score-of", name = say!(words, "one-heap-size"), score = self.size);
        // Scripts find the slider by one name, whichever pieces the ending gives.
        let name = say!(words.about(Pieces::Sticks), "one-heap-size");
        let size = Slider::new(size_id(), name, FEWEST_PIECES..=MOST_STONES, self.size);
        let size = form::labelled(view, label, form::stepper(view, size, SetSize));
        let table = self.table();
        let summary = table.map_or_else(|why| words.bad_table(why), |table| table.rule(words));
        let takes = self.rules.takes(view);
        let ending = self.rules.ending(view, words, say!(words, "one-heap-last"));
        let body = stack![
            columns(view, [(size, 1.0), (self.rules.most(view, 1), 1.0)]),
            takes,
            columns(view, [(ending, 1.0), (stack![view.aside(summary)].at_the_end(), 1.0)]),
        ];
        let confirm = (self.confirm)(words).primary().enabled(table.is_ok()).then(move |view| {
            if let Ok(table) = table {
                view.send(Request::CloseDialog);
                view.send(table);
            }
        });
        Dialog::new(say!(words, "one-heap-other"), body.gap(Space::Wide))
            .width(TEXT_WIDTH)
            .button(dialogs::cancel(words))
            .with_main(view, confirm)
    }

    fn apply(&mut self, action: &AnyAction, _: &mut Shell) {
        if let Some(SetSize(size)) = action.get() {
            self.size = size;
        } else if let Some(rules) = action.get() {
            self.rules = rules;
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(size_id());
    }
}
