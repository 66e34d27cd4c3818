//! Choosing a table of one heap: a menu of the usual ones, and a dialog for any other.

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use crate::gui::kit::theme::{GAP, MARGIN, SMALL, SMALL_CONTROL, SMALL_TEXT_LINE};
use crate::gui::kit::{AnyAction, Block};
use crate::gui::kit::{
    Button, Cut, Kind, Sheet, Slider, Text, View, button, column, form_label, segments,
};
use crate::gui::pages::learn::strips::show_stepped;
use crate::gui::pages::nim::table_menu;
use crate::gui::shell::menu;
use crate::gui::shell::{Choice, CutDialog, Frame, Request};
use crate::play::{NimPreset, Pieces, Playable};
use crate::rules::Seat;
use crate::rules::nim::{BadTable, LARGEST_IN_A_SET, LastStone, MOST_STONES, Nim, Variant};
use crate::text::{Words, say};

const OTHER_PRESETS: [NimPreset; 2] = [NimPreset::Tokens, NimPreset::Race];
const FORM_WIDTH: f32 = 520.0;
const FEWEST_PIECES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneHeap {
    pub nim: Nim,
    pub pieces: Pieces,
}

impl Default for OneHeap {
    /// 20 sticks, take 1 to 3, and the last wins.
    fn default() -> Self {
        Self { nim: Nim::twenty(LastStone::Wins), pieces: Pieces::Sticks }
    }
}

impl OneHeap {
    fn of(preset: NimPreset) -> Self {
        Self { nim: Nim::first_position(preset, 0, Seat::First), pieces: preset.pieces() }
    }

    /// The button of the top bar that opens the menu. `choose` makes the command for a table, and
    /// `ask_other` is the command that should open an [`OtherTable`].
    pub fn menu<A: std::any::Any>(
        self,
        words: &Words,
        choose: fn(Self) -> A,
        ask_other: A,
    ) -> Block<'static> {
        let mut named = vec![(say!(words, "one-heap-first"), Self::default())];
        named.push((say!(words, "one-heap-sticks"), Self::of(NimPreset::Sticks)));
        named.extend(OTHER_PRESETS.map(|preset| (words.nim_preset(preset), Self::of(preset))));
        let other = say!(words, "one-heap-other");
        let current = named.iter().find(|(_, table)| *table == self).map(|(name, _)| name);
        let name = say!(words, "table-menu", table = current.unwrap_or(&other));
        let button = button!(words, "one-heap-menu").named(name);
        let other = Choice::new(other, current.is_none(), ask_other);
        menu::dropdown(button, move |view| {
            let other = other.about(say!(view.words, "one-heap-other-about"), table_menu::sliders);
            let choice = |(label, table): (String, Self)| {
                let choice = Choice::new(label, table == self, choose(table));
                choice.about(table.rule(view.words), table_menu::picture(table.pieces))
            };
            named.into_iter().map(choice).chain([other]).collect()
        })
    }

    pub fn rule(self, words: &Words) -> String {
        words.about(self.pieces).nim_rule(self.nim.variant())
    }
}

/// The dialog for any row of sticks.
pub struct OtherTable {
    size: u8,
    last_stone: LastStone,
    /// In ascending order, from 1.
    takes: Vec<u8>,
    choose: fn(OneHeap) -> AnyAction,
    /// Whether choosing a table starts a game on it.
    starts_a_game: bool,
}

fn size_id() -> Id {
    Id::unique("size of the heap")
}

impl OtherTable {
    /// It starts with the size and the rules of `table`.
    pub fn new(table: OneHeap, choose: fn(OneHeap) -> AnyAction) -> Self {
        let variant = table.nim.variant();
        let size = table.nim.heaps()[0].max(FEWEST_PIECES);
        Self {
            size,
            last_stone: variant.last_stone(),
            takes: variant.takes(),
            choose,
            starts_a_game: true,
        }
    }

    /// Its main button does not say `Play`.
    pub fn only_choosing(self) -> Self {
        Self { starts_a_game: false, ..self }
    }

    fn most(&self) -> u8 {
        self.takes.last().copied().unwrap_or(1)
    }

    fn table(&self) -> Result<OneHeap, BadTable> {
        let variant = if self.most() > LARGEST_IN_A_SET {
            Variant::new(self.last_stone, Some(self.most()))?
        } else {
            Variant::with_takes(self.last_stone, &self.takes)?
        };
        Ok(OneHeap { nim: Nim::start(&[self.size], variant)?, pieces: Pieces::Sticks })
    }

    fn show_sliders(&mut self, ui: &Ui, view: &View, [left, right]: [Rect; 2]) {
        let words = view.words;
        let name = say!(words.about(Pieces::Sticks), "one-heap-size");
        let label = say!(words, "score-of", name = &name, score = self.size);
        let slider = Slider::new(size_id(), name.clone(), FEWEST_PIECES..=MOST_STONES, 0);
        show_stepped(ui, view, labelled(ui, view, left, label), slider, &mut self.size);

        let mut most = self.most();
        let name = say!(words, "custom-most");
        let label = say!(words, "score-of", name = &name, score = most);
        let slider = Slider::new(Id::unique("most at once"), name.clone(), 1..=MOST_STONES, 0);
        show_stepped(ui, view, labelled(ui, view, right, label), slider, &mut most);
        if most != self.most() {
            self.takes = (1..=most).collect();
        }
    }

    /// A key for each take from 1 to 9, filled when it is allowed. Taking 1 always is.
    fn show_takes(&mut self, ui: &Ui, view: &View, rect: Rect) {
        let keys = labelled(ui, view, rect, say!(view.words, "custom-takes"));
        let keys = keys.expand2(vec2(GAP / 2.0, 0.0));
        for count in 1..=LARGEST_IN_A_SET {
            let is_allowed = self.takes.contains(&count);
            let key = Button::new(("allowed take", count), count.to_string())
                .named(say!(view.words, "custom-take", count = count))
                .kind(Kind::Ticked(is_allowed));
            let place = column(keys, (count - 1).into(), LARGEST_IN_A_SET.into());
            if key.show(ui, view, place.shrink2(vec2(GAP / 2.0, 0.0))) && count > 1 {
                let stays = |take: &u8| self.takes.contains(take) != (*take == count);
                self.takes = (1..=LARGEST_IN_A_SET).filter(stays).collect();
            }
        }
    }

    fn show_ending(&mut self, ui: &Ui, view: &View, rect: Rect) {
        let words = &view.words.about(Pieces::Sticks);
        let wins = button!(words, "custom-wins").named(say!(words, "nim-rule-wins"));
        let loses = button!(words, "custom-loses").named(say!(words, "nim-rule-loses"));
        let endings = [(wins, LastStone::Wins), (loses, LastStone::Loses)]
            .map(|(button, ending)| (button.segment(ending == self.last_stone), ending));
        let place = labelled(ui, view, rect, say!(words, "one-heap-last"));
        self.last_stone =
            segments(ui, view, place, endings.into()).pop().unwrap_or(self.last_stone);
    }
}

impl CutDialog for OtherTable {
    fn first_focus(&self) -> Id {
        size_id()
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let view = frame.view;
        let words = view.words;
        let pitch = SMALL_TEXT_LINE + SMALL_CONTROL.size(ui) + MARGIN;
        let size = Vec2::new(FORM_WIDTH, 3.0 * pitch + SMALL_TEXT_LINE + MARGIN);
        let mut sheet = Sheet::new(ui, view, &say!(words, "one-heap-other"), size);
        let mut sliders = sheet.body.cut_top(pitch);
        let half = sliders.width() / 2.0 - MARGIN;
        self.show_sliders(&sheet.ui, view, [sliders.cut_left(half), sliders.cut_right(half)]);
        self.show_takes(&sheet.ui, view, sheet.body.cut_top(pitch));
        self.show_ending(&sheet.ui, view, sheet.body.cut_top(pitch).cut_left(half));

        let table = self.table();
        let summary = table.map_or_else(|why| words.bad_table(why), |table| table.rule(words));
        let summary = Text::new(summary, SMALL, view.colors.muted).left();
        summary.show(&sheet.ui, "chosen rule", sheet.body.cut_top(SMALL_TEXT_LINE));
        let cancel = (button!(words, "cancel").id(Sheet::leave_id()), None);
        let play = if self.starts_a_game {
            button!(words, "custom-play")
        } else {
            button!(words, "machine-choose-table")
        };
        let play = (play.enabled(table.is_ok()), table.ok());
        if let Some(answer) = sheet.buttons(view, vec![cancel], play).pop() {
            frame.send(Request::CloseDialog);
            if let Some(table) = answer {
                frame.send((self.choose)(table));
            }
        }
    }
}

/// Paints a label at the top of `rect`, and gives the place for its control.
fn labelled(ui: &Ui, view: &View, mut rect: Rect, label: String) -> Rect {
    form_label(ui, view, rect.cut_top(SMALL_TEXT_LINE), label);
    rect.cut_top(SMALL_CONTROL.size(ui))
}
