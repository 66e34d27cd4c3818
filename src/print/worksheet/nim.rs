//! A puzzle of Nim and its answer, with a picture for each right move.

use super::heaps::{PrintedHeaps, draw_sign};
use super::{BODY, GAP, PuzzleAreas, SMALL, THIN_LINE, letter, write_answer, write_with_blanks};
use crate::play::Pieces;
use crate::print::pdf::{Area, PdfPage, PdfText, Pen};
use crate::rules::Game;
use crate::rules::nim::{LastStone, Nim, Take};
use crate::strategy::nim::{Division, GROUPS, Pairing, winning_takes};
use crate::text::{Words, say};

/// A lone heap is set out in tens, which are easy to count and give no bundle away.
const LONE_HEAP_ACROSS: u8 = 10;
const ANSWER_PICTURE_WIDTH: f32 = 98.0;
const SIGN_WIDTH: f32 = 13.0;
const ROW_TO_FILL_IN: f32 = 19.0;

pub struct NimSolution {
    table: Nim,
    /// Every right move, with what it leaves.
    right: Vec<(Take, Nim)>,
}

/// What a right move leaves.
enum Left {
    Bundles(Division),
    /// An odd number of lone stones.
    Singles(u8),
    /// Two heaps of this many.
    Equal(u8),
    Pairs,
}

impl Left {
    fn of(after: &Nim) -> Self {
        match (Division::of(after), Pairing::of(after).ending, after.heaps()) {
            (Some(division), ..) => Self::Bundles(division),
            (_, Some(singles), _) => Self::Singles(singles),
            (.., &[stones, _]) => Self::Equal(stones),
            _ => Self::Pairs,
        }
    }
}

impl NimSolution {
    pub fn of(table: Nim) -> Self {
        let played = |take| Some((take, table.play(take).ok()?));
        Self { table, right: winning_takes(&table).into_iter().filter_map(played).collect() }
    }

    pub fn how_to_answer(&self, words: &Words) -> String {
        say!(words, "sheet-how-nim", heaps = self.table.heaps().len())
    }

    pub fn how_to_read_the_key(&self, words: &Words) -> String {
        say!(words, "sheet-key-nim", heaps = self.table.heaps().len())
    }

    pub fn draw_table(&self, page: &mut PdfPage, room: Area) {
        PrintedHeaps { nim: &self.table, across: self.across(), take: None, rings: Vec::new() }
            .draw(page, room);
    }

    /// Why the right moves win.
    pub fn reason(&self, words: &Words) -> String {
        match &self.right[..] {
            [(_, after)] => reason(&words.about(Pieces::of(&self.table)), after),
            _ => say!(words, "sheet-each-paired"),
        }
    }

    /// As [`NimSolution::reason`], beside the table as it was before the move.
    pub fn reason_without_a_picture(&self, words: &Words) -> String {
        match &self.right[..] {
            [(_, after)] if matches!(Left::of(after), Left::Pairs) => {
                let heaps = heaps_in_groups(words, after).join(" · ");
                let (paired, must_break) =
                    (say!(words, "sheet-paired"), say!(words, "sheet-must-break"));
                format!(
                    "{} {paired} {must_break}",
                    say!(words, "quiz-after-the-move", heaps = heaps)
                )
            }
            _ => self.reason(words),
        }
    }

    pub fn draw_puzzle(&self, page: &mut PdfPage, words: &Words, card: PuzzleAreas) {
        let words = &words.about(Pieces::of(&self.table));
        let PuzzleAreas { mut header, mut room } = card;
        let ending = match self.table.variant().last_stone() {
            LastStone::Wins => say!(words, "sheet-last-wins"),
            LastStone::Loses => say!(words, "sheet-last-loses"),
        };
        let limit = match self.table.variant().most() {
            Some(most) => say!(words, "sheet-most", most = most),
            None => say!(words, "sheet-any"),
        };
        page.write_on(PdfText::new(limit, SMALL), &mut header);
        let sign = header.cut_left(SIGN_WIDTH).cut_top(1.3 * SMALL).center();
        draw_sign(page, sign, 0.36 * SIGN_WIDTH, self.table.variant().last_stone());
        page.write(PdfText::new(ending, SMALL).bold(), header);
        let row = room.cut_bottom(ROW_TO_FILL_IN);
        self.draw_table(page, room.shrink(1.0));
        let mut labels = vec![say!(words, "sheet-i-take")];
        if self.table.heaps().len() > 1 {
            labels.push(say!(words, "sheet-from-heap"));
        }
        write_with_blanks(page, &labels, SMALL, row);
    }

    pub fn draw_answer(&self, page: &mut PdfPage, words: &Words, mut room: Area) {
        if let [(take, after)] = &self.right[..] {
            self.picture(*take, after).draw(page, room.cut_left(ANSWER_PICTURE_WIDTH));
            room.cut_left(GAP / 2.0);
            write_answer(page, self.moves(words), &[self.reason(words)], room);
            return;
        }
        // Only a table of three heaps or more has several right moves.
        let mut heading = room.cut_top(1.3 * BODY);
        heading.cut_left(GAP / 2.0);
        page.write(PdfText::new(self.moves(words), BODY).bold(), heading);
        let reason = room.cut_bottom(1.3 * SMALL);
        for ((take, after), place) in self.right.iter().zip(room.tiles(self.right.len(), 1, GAP)) {
            self.picture(*take, after).draw(page, place.shrink(1.0));
            if place.left > room.left {
                let between = place.left - GAP / 2.0;
                let (top, bottom) = (place.top + GAP, place.bottom() - GAP / 2.0);
                page.line([between, top], [between, bottom], Pen::Black(THIN_LINE));
            }
        }
        page.write(PdfText::new(self.reason(words), SMALL), reason);
    }

    /// `Take 3 from A or 1 from C`.
    pub fn moves(&self, words: &Words) -> String {
        let name = |&(take, _): &(Take, Nim)| match self.table.heaps() {
            [_] => take.count().to_string(),
            _ => {
                let heap = letter(take.heap() - 1).to_string();
                say!(words, "sheet-count-from", count = take.count(), heap = heap)
            }
        };
        say!(words, "sheet-take", takes = words.one_of(self.right.iter().map(name)))
    }

    /// Heaps are two stones wide, which halves their height, unless most are lone stones.
    fn across(&self) -> u8 {
        match self.table.heaps() {
            &[stones] => stones.min(LONE_HEAP_ACROSS),
            _ if Pairing::of(&self.table).tall == 1 => 1,
            _ => 2,
        }
    }

    fn picture(&self, take: Take, after: &Nim) -> PrintedHeaps<'_> {
        let (across, rings) = match Left::of(after) {
            Left::Bundles(Division { bundle, bundles, .. }) => {
                (bundle, vec![vec![bundle; bundles.into()]])
            }
            Left::Pairs => (self.across(), after.heaps().iter().copied().map(groups).collect()),
            Left::Singles(_) | Left::Equal(_) => (self.across(), Vec::new()),
        };
        PrintedHeaps { nim: &self.table, across, take: Some(take), rings }
    }
}

fn groups(stones: u8) -> Vec<u8> {
    GROUPS.into_iter().filter(|size| size & stones != 0).collect()
}

fn heaps_in_groups(words: &Words, table: &Nim) -> Vec<String> {
    let line = |(at, &stones)| {
        let (heap, groups) = (letter(at).to_string(), words.sum_of_groups(stones));
        say!(words, "sheet-heap-groups", heap = heap, groups = groups)
    };
    (0..).zip(table.heaps()).filter(|&(_, &stones)| stones > 0).map(line).collect()
}

/// Why it wins to leave this table.
fn reason(words: &Words, after: &Nim) -> String {
    match Left::of(after) {
        Left::Bundles(Division { stones, bundle, bundles, goal, .. }) => say!(
            words,
            "sheet-bundles",
            left = stones,
            bundles = bundles,
            bundle = bundle,
            goal = goal
        ),
        Left::Singles(singles) => say!(words, "sheet-singles", singles = singles),
        Left::Equal(stones) => say!(words, "sheet-equal", left = stones),
        Left::Pairs => {
            let mut lines = vec![say!(words, "sheet-paired")];
            lines.extend(heaps_in_groups(words, after));
            lines.push(say!(words, "sheet-must-break"));
            lines.join("\n")
        }
    }
}
