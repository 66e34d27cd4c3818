//! Custom Nim: setting any position, and its rules, with sliders.

use eframe::egui::{Id, Ui};

use crate::cli::{Wanted, positions};
use crate::gui::kit::theme::{BODY, MEDIUM_PICTURE, SMALL, Space, WIDE_DIALOG};
use crate::gui::kit::{
    AnyAction, Block, Dialog, Handled, Slider, Text, View, columns, form, stack,
};
use crate::gui::parts::game::set_up::{DraftPosition, Pasted};
use crate::gui::parts::rules_form::RulesForm;
use crate::gui::shell::{Frame, Outline, Page, Shell};
use crate::play::{Pieces, Session};
use crate::rules::nim::{BadTable, MOST_HEAPS, MOST_STONES, Nim};
use crate::rules::{Game, Seat};
use crate::text::{Words, say};

const HEAP_HEIGHT: f32 = 250.0;

pub struct HeapsForm {
    /// Those past `heaps` are kept for when the user adds a heap.
    heights: [u8; MOST_HEAPS],
    heaps: u8,
    rules: RulesForm,
    turn: Seat,
    paste_error: Option<String>,
}

#[derive(Clone)]
enum HeapsEdit {
    Heaps(u8),
    /// Of the heap at this place.
    Height(usize, u8),
}

impl Handled for HeapsEdit {}

fn heaps_id() -> Id {
    Id::unique("number of heaps")
}

impl Page for HeapsForm {
    fn show<'a>(&'a mut self, ui: &Ui, frame: Frame<'a>) -> Block<'a> {
        let (view, words) = (frame.view, frame.view.words);
        let draft = DraftPosition {
            text: self.text(),
            position: self.position(words),
            note: self.summary(words),
            paste_error: self.paste_error.clone(),
        };
        let takes = stack![self.rules.takes(view), view.aside(say!(words, "custom-takes-how"))];
        let table = match self.heaps {
            1 => columns(view, [(self.heights(view), 1.0), (takes, 2.0)]),
            _ => self.heights(view),
        };
        let form = columns(view, [(self.settings(view), 0.36), (stack![table], 0.64)]);
        let body = stack![form, draft.foot(ui, frame)];
        draft.finish(frame, Dialog::new(say!(words, "table-custom"), body).width(WIDE_DIALOG))
    }

    fn apply(&mut self, action: &AnyAction, shell: &mut Shell) {
        if let Some(Pasted(text)) = action.get() {
            match positions::read_nim(&text) {
                Ok(nim) => *self = Self { turn: self.turn, ..Self::new(nim) },
                // This error's usual wording names the terminal's flags.
                Err(Wanted::TakesOrMost) => {
                    self.paste_error = Some(shell.words.bad_table(BadTable::Takes))
                }
                Err(wanted) => self.paste_error = Some(wanted.explain(shell.words)),
            }
            return shell.announce(self.paste_error.clone().unwrap_or(self.summary(shell.words)));
        }
        let before = self.text();
        self.rules = action.get().unwrap_or(self.rules);
        match action.get() {
            Some(HeapsEdit::Heaps(heaps)) => self.heaps = heaps,
            Some(HeapsEdit::Height(at, stones)) => self.heights[at] = stones,
            None => {}
        }
        if self.text() != before {
            self.paste_error = None;
        }
    }

    fn describe(&self, outline: &mut Outline, _: &Session) {
        outline.home = Some(heaps_id());
    }
}

impl HeapsForm {
    pub fn new(nim: Nim) -> Self {
        let heaps = nim.heaps();
        // Added heaps go on as Marienbad's do: 1, 3, 5, 7…
        let height = |at: usize| heaps.get(at).copied().unwrap_or(2 * at as u8 + 1);
        Self {
            heights: std::array::from_fn(height),
            heaps: heaps.len().max(1) as u8,
            rules: RulesForm::new(nim.variant()),
            turn: nim.turn(),
            paste_error: None,
        }
    }

    fn nim(&self) -> Result<Nim, BadTable> {
        let variant = self.rules.variant(self.heaps)?;
        Ok(Nim::new(&self.heights[..self.heaps.into()], variant)?.with_turn(self.turn))
    }

    fn text(&self) -> String {
        self.nim().map(|nim| positions::nim_text(&nim)).unwrap_or_default()
    }

    /// The rule that it comes to.
    fn summary(&self, words: &Words) -> String {
        let words = words.about(Pieces::Stones);
        self.nim().map(|nim| words.nim_rule(nim.variant())).unwrap_or_default()
    }

    fn position(&self, words: &Words) -> Result<Nim, String> {
        let nim = self.nim().map_err(|why| words.bad_table(why))?;
        let is_too_small = nim.outcome().is_some();
        if is_too_small { Err(words.bad_table(BadTable::TooFewStones)) } else { Ok(nim) }
    }

    fn settings(&self, view: &View) -> Block<'static> {
        let name = say!(view.words, "custom-heaps");
        let label = say!(view.words, "score-of", name = &name, score = self.heaps);
        let heaps = Slider::new(heaps_id(), name, 1..=MOST_HEAPS as u8, self.heaps);
        // Whatever the table in force, the one that is set up is of stones.
        let words = &view.words.about(Pieces::Stones);
        stack![
            form::labelled(view, label, form::stepper(view, heaps, HeapsEdit::Heaps)),
            self.rules.most(view, 0),
            self.rules.ending(view, words, say!(words, "custom-last-stone")),
        ]
    }

    fn heights(&self, view: &View) -> Block<'static> {
        let (words, colors) = (view.words, view.colors);
        let heaps = self.heights[..self.heaps.into()].iter().enumerate().map(|(at, &stones)| {
            let name = say!(words, "custom-height", heap = at + 1);
            let slider = Slider::new(Id::unique(("height", at)), name, 0..=MOST_STONES, stones);
            let name = Text::new(say!(words, "nim-heap", heap = at + 1), SMALL, colors.muted);
            let heap = stack![
                Text::new(stones.to_string(), BODY, colors.ink).bold().unspoken(),
                form::upright_stepper(view, slider, move |it| HeapsEdit::Height(at, it)).grow(),
                (self.heaps > 1).then(|| name.unspoken_lines(1)),
            ];
            heap.gap(Space::Tight).height(HEAP_HEIGHT)
        });
        let tiles = Block::tiles(view.control(), heaps).gap(Space::Tight);
        stack![tiles.widest(MEDIUM_PICTURE * f32::from(self.heaps))]
    }
}
