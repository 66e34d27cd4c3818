//! Setting the heaps and the rules with sliders: for Custom Nim, or for any position.

use std::ops::RangeInclusive;

use eframe::egui::{Id, Rect, Ui, Vec2, vec2};

use crate::cli::positions;
use crate::gui::kit::theme::{BODY, GAP, MARGIN, SMALL, SMALL_CONTROL, SMALL_TEXT_LINE};
use crate::gui::kit::{
    Button, Cut, Icon, Kind, Sheet, Slider, Text, View, button, column, form_label, segments,
};
use crate::gui::pages::game::set_up::{self, Foot};
use crate::gui::shell::{CutDialog, Frame, Request};
use crate::play::Pieces;
use crate::rules::nim::{
    BadTable, LARGEST_IN_A_SET, LastStone, MOST_HEAPS, MOST_STONES, Nim, Variant,
};
use crate::rules::{Game, Seat};
use crate::text::{Words, say};

/// Of the settings and the heaps.
const SIZE: Vec2 = vec2(690.0, 320.0);
const SETTINGS_WIDTH: f32 = 230.0;
const WIDEST_HEAP: f32 = 72.0;
/// Of the room beside the settings, when there is one heap.
const TAKES_SHARE: f32 = 0.6;
const TAKES_A_ROW: u8 = 3;

pub struct SetUpForm {
    /// A table starts with no empty heap; a position may have some.
    is_position: bool,
    /// Those past `heaps` are kept for when the user adds a heap.
    heights: [u8; MOST_HEAPS],
    heaps: u8,
    last_stone: LastStone,
    /// 0 for no limit.
    most: u8,
    /// The takes under `most` that are not allowed. They count only with one heap.
    skipped: Vec<u8>,
    turn: Seat,
    paste_error: Option<String>,
}

fn heaps_id() -> Id {
    Id::unique("number of heaps")
}

impl CutDialog for SetUpForm {
    fn first_focus(&self) -> Id {
        heaps_id()
    }

    fn show(&mut self, ui: &mut Ui, frame: Frame) {
        let view = frame.view;
        let words = view.words;
        let title = if self.is_position {
            say!(words, "set-up-title")
        } else {
            say!(words, "table-custom")
        };
        let mut sheet = Sheet::new(ui, view, &title, SIZE + vec2(0.0, set_up::height(ui)));
        let mut above = sheet.body.cut_top(sheet.body.height() - set_up::height(&sheet.ui));
        let before = self.text();
        self.show_settings(&sheet.ui, view, above.cut_left(SETTINGS_WIDTH));
        above.cut_left(MARGIN);
        if self.heaps == 1 {
            self.show_takes(&sheet.ui, view, above.cut_right(above.width() * TAKES_SHARE));
        }
        self.show_heights(&sheet.ui, view, above);
        if self.text() != before {
            self.paste_error = None;
        }

        let foot = Foot {
            text: self.text(),
            position: self.position(words),
            note: say!(words, "set-up-nim-how"),
            paste_error: self.paste_error.clone(),
        };
        if let Some(pasted) = foot.show(&mut sheet, frame) {
            match positions::read_nim(&pasted) {
                Ok(nim) => *self = Self { turn: self.turn, ..Self::for_position(nim) },
                Err(wanted) => self.paste_error = Some(wanted.explain(words)),
            }
            frame.send(Request::Announce(self.paste_error.clone().unwrap_or(self.text())));
        }
    }
}

impl SetUpForm {
    pub fn for_position(nim: Nim) -> Self {
        Self::new(nim.heaps(), nim.variant(), nim.turn(), true)
    }

    /// For Custom Nim, from these heaps without the empty ones.
    pub fn for_table(nim: Nim) -> Self {
        let mut heaps = nim.heaps().to_vec();
        heaps.retain(|&stones| stones > 0);
        Self::new(&heaps, nim.variant(), nim.turn(), false)
    }

    fn new(heaps: &[u8], variant: Variant, turn: Seat, is_position: bool) -> Self {
        // Added heaps go on as Marienbad's do: 1, 3, 5, 7…
        let height = |at: usize| heaps.get(at).copied().unwrap_or(2 * at as u8 + 1);
        Self {
            is_position,
            heights: std::array::from_fn(height),
            heaps: heaps.len().max(1) as u8,
            last_stone: variant.last_stone(),
            most: variant.most().unwrap_or(0),
            skipped: (1..variant.most().unwrap_or(0)).filter(|&it| !variant.allows(it)).collect(),
            turn,
            paste_error: None,
        }
    }

    fn nim(&self) -> Result<Nim, BadTable> {
        let variant = if self.heaps == 1 && !self.skipped.is_empty() {
            Variant::with_takes(self.last_stone, &self.takes())?
        } else {
            Variant::new(self.last_stone, (self.most > 0).then_some(self.most))?
        };
        Ok(Nim::new(&self.heights[..self.heaps.into()], variant)?.with_turn(self.turn))
    }

    /// The set of allowed takes. It is empty with no limit, or with one too high for a set.
    fn takes(&self) -> Vec<u8> {
        let most = if self.most > LARGEST_IN_A_SET { 0 } else { self.most };
        (1..=most).filter(|count| !self.skipped.contains(count)).collect()
    }

    /// Allows `count`, or forbids it. Taking 1 is always allowed.
    fn toggle_take(&mut self, count: u8) {
        let before = self.takes();
        let is_allowed = |take: &u8| *take == 1 || before.contains(take) != (*take == count);
        self.most = (1..=LARGEST_IN_A_SET).rfind(is_allowed).unwrap_or(1);
        self.skipped = (1..self.most).filter(|take| !is_allowed(take)).collect();
    }

    fn text(&self) -> String {
        self.nim().map(|nim| positions::nim_text(&nim)).unwrap_or_default()
    }

    fn position(&self, words: &Words) -> Result<Nim, String> {
        let nim = self.nim().map_err(|why| words.bad_table(why))?;
        let is_too_small = nim.outcome().is_some() || (!self.is_position && nim.stones() < 2);
        if is_too_small { Err(words.bad_table(BadTable::TooFewStones)) } else { Ok(nim) }
    }

    /// Four settings, each a label over its control.
    fn show_settings(&mut self, ui: &Ui, view: &View, mut rect: Rect) {
        let words = view.words;
        let pitch = rect.height() / 4.0;
        let mut next_place = |label: String| {
            let mut place = rect.cut_top(pitch);
            form_label(ui, view, place.cut_top(SMALL_TEXT_LINE), label);
            place.cut_top(SMALL_CONTROL.size(ui))
        };
        let name = say!(words, "custom-heaps");
        let place = next_place(say!(words, "score-of", name = &name, score = self.heaps));
        let heaps = Slider::new(heaps_id(), name.clone(), 1..=MOST_HEAPS as u8, 0);
        show_stepped(ui, view, place, heaps, &mut self.heaps);

        let name = say!(words, "custom-most");
        let most =
            if self.most == 0 { say!(words, "custom-no-most") } else { self.most.to_string() };
        let place = next_place(say!(words, "score-of", name = &name, score = most));
        let most = Slider::new(Id::unique("most per move"), name.clone(), 0..=MOST_STONES, 0);
        let most_before = self.most;
        show_stepped(ui, view, place, most, &mut self.most);
        if self.most != most_before {
            self.skipped.clear();
        }

        // Whatever the table in force, the one that is set up is of stones.
        let words = &words.about(Pieces::Stones);
        let loses = button!(words, "custom-loses").named(say!(words, "nim-rule-loses"));
        let wins = button!(words, "custom-wins").named(say!(words, "nim-rule-wins"));
        let endings = vec![
            (loses.segment(self.last_stone == LastStone::Loses), LastStone::Loses),
            (wins.segment(self.last_stone == LastStone::Wins), LastStone::Wins),
        ];
        let place = next_place(say!(words, "custom-last-stone"));
        self.last_stone = segments(ui, view, place, endings).pop().unwrap_or(self.last_stone);

        let option = |seat: Seat| {
            let number = seat.index() + 1;
            let button =
                Button::new(("who moves", seat), say!(words, "nim-player", number = number));
            (
                button
                    .named(say!(words, "players-starts", number = number))
                    .segment(seat == self.turn),
                seat,
            )
        };
        let turns = Seat::BOTH.map(option).into();
        let place = next_place(say!(words, "players-starter"));
        self.turn = segments(ui, view, place, turns).pop().unwrap_or(self.turn);
    }

    /// A key for each take from 1 to 9, filled when it is allowed.
    fn show_takes(&mut self, ui: &Ui, view: &View, mut rect: Rect) {
        let (words, colors) = (view.words, view.colors);
        form_label(ui, view, rect.cut_top(SMALL_TEXT_LINE), say!(words, "custom-takes"));
        let pitch = (rect.height() / 4.5).max(SMALL_CONTROL.size(ui) + GAP);
        let keys = rect.cut_top(pitch * f32::from(TAKES_A_ROW));
        let allowed = self.takes();
        for count in 1..=LARGEST_IN_A_SET {
            let row = Rect::from_min_size(keys.min, vec2(keys.width() + GAP, pitch))
                .translate(vec2(0.0, pitch * f32::from((count - 1) / TAKES_A_ROW)));
            let place = column(row, ((count - 1) % TAKES_A_ROW).into(), TAKES_A_ROW.into());
            let key = Button::new(("allowed take", count), count.to_string())
                .named(say!(words, "custom-take", count = count))
                .kind(Kind::Ticked(allowed.contains(&count)));
            if key.show(ui, view, Rect::from_min_size(place.min, place.size() - vec2(GAP, GAP))) {
                self.toggle_take(count);
            }
        }
        let how = Text::new(say!(words, "custom-takes-how"), SMALL, colors.muted).left();
        how.show(ui, "takes how", rect.cut_top(2.0 * SMALL_TEXT_LINE));
    }

    fn show_heights(&mut self, ui: &Ui, view: &View, room: Rect) {
        let (words, colors) = (view.words, view.colors);
        let count = usize::from(self.heaps);
        let range: RangeInclusive<u8> =
            if self.is_position { 0..=MOST_STONES } else { 1..=MOST_STONES };
        let size = vec2(room.width().min(WIDEST_HEAP * count as f32), room.height());
        let table = Rect::from_center_size(room.center(), size);
        for (at, height) in self.heights[..count].iter_mut().enumerate() {
            let mut place = column(table, at, count);
            let above = place.cut_top(SMALL_TEXT_LINE);
            let below = place.cut_bottom(SMALL_TEXT_LINE);
            let name = say!(words, "custom-height", heap = at + 1);
            let slider = Slider::new(Id::unique(("height", at)), name.clone(), range.clone(), 0);
            show_stepped(ui, view, place, slider, height);
            Text::new(height.to_string(), BODY, colors.ink).bold().paint(ui, above);
            if count > 1 {
                Text::new(say!(words, "nim-heap", heap = at + 1), SMALL, colors.muted)
                    .paint(ui, below);
            }
        }
    }
}

/// A slider with − at its low end and + at its high end.
pub fn show_stepped(ui: &Ui, view: &View, mut rect: Rect, slider: Slider, value: &mut u8) {
    let slider = if rect.width() > rect.height() { slider } else { slider.upright() };
    let [less_place, more_place] = if rect.width() > rect.height() {
        [rect.cut_left(SMALL_CONTROL.size(ui) + GAP), rect.cut_right(SMALL_CONTROL.size(ui) + GAP)]
    } else {
        [
            rect.cut_bottom(SMALL_CONTROL.size(ui) + GAP / 2.0),
            rect.cut_top(SMALL_CONTROL.size(ui) + GAP / 2.0),
        ]
    };
    let square = |place: Rect| {
        Rect::from_center_size(
            place.center(),
            Vec2::splat(SMALL_CONTROL.size(ui)).min(place.size()),
        )
    };
    let less =
        Button::new(("less", slider.id), say!(view.words, "set-up-less", what = &slider.name));
    let more =
        Button::new(("more", slider.id), say!(view.words, "set-up-more", what = &slider.name));
    let range = slider.range.clone();
    slider.show(ui, view, rect, value);
    if less.icon(Icon::Minus).show(ui, view, square(less_place)) {
        *value = value.saturating_sub(1).max(*range.start());
    }
    if more.icon(Icon::Plus).show(ui, view, square(more_place)) {
        *value = (*value + 1).min(*range.end());
    }
}
