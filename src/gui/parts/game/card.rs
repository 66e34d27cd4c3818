//! Whoever sits at a table: their face or their initial, their name and record, and the pieces that
//! they have taken. It shows whose turn it is and who has won, without a word.

use eframe::egui::{Id, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::gui::boards::faces::{Mood, Portrait};
use crate::gui::boards::nim::{HeapLayout, Look, Piece};
use crate::gui::kit::theme::{
    BODY, CARD_RADIUS, GAP, LARGE, PICTURE, SMALL, SMALL_PICTURE, STRONG_OUTLINE, Shape, Space,
    TINY_PICTURE,
};
use crate::gui::kit::{Block, Button, Icon, Text, View, row, signs, stack};
use crate::gui::parts::player;
use crate::play::{History, Occupant, Pieces, Session};
use crate::rules::nim::Nim;
use crate::rules::{Game, Outcome, Seat};
use crate::strategy::Level;

/// The least width of a card that stands beside a board, and the most.
pub const BESIDE: (f32, f32) = (PICTURE + 2.0 * GAP, PICTURE + 6.0 * GAP);

#[derive(Clone, Copy, PartialEq)]
pub enum SeatStatus {
    Waits,
    Moves,
    Won,
    Lost,
}

impl SeatStatus {
    pub fn of(position: &impl Game, seat: Seat) -> Self {
        match position.outcome() {
            Some(Outcome::Won(winner)) if winner == seat => Self::Won,
            Some(Outcome::Won(_)) => Self::Lost,
            None if position.turn() == seat => Self::Moves,
            Some(Outcome::Draw) | None => Self::Waits,
        }
    }

    fn mood(self) -> Mood {
        match self {
            Self::Waits => Mood::Waits,
            Self::Moves => Mood::Thinks,
            Self::Won => Mood::Cheers,
            Self::Lost => Mood::Sulks,
        }
    }
}

#[derive(Clone)]
pub enum CardFace {
    /// With the name that gives their initial. A guest has none.
    Person(Option<String>),
    Computer(Level),
}

impl CardFace {
    pub fn of(session: &Session, occupant: Occupant) -> Self {
        match occupant {
            Occupant::Person(person) => {
                Self::Person(session.player_of(person).map(|it| it.called()))
            }
            Occupant::Computer(level) => Self::Computer(level),
        }
    }
}

/// The pieces that a seat has taken from a row.
#[derive(Clone, Copy)]
pub struct TakenPieces(Piece, u8);

impl TakenPieces {
    /// `None` on a table whose pieces do not lie in one row.
    pub fn of(history: &History<Nim>, pieces: Pieces, seat: Seat) -> Option<Self> {
        let HeapLayout::Row(piece) = HeapLayout::of(&history.start(), pieces) else { return None };
        let own = history.iter().filter(|(before, _)| before.turn() == seat);
        Some(Self(piece, own.map(|(_, take)| take.count()).sum()))
    }

    /// In lines from the top left corner, smaller as they become many.
    fn paint(self, ui: &Ui, view: &View, rect: Rect) {
        let Self(piece, count) = self;
        let fits = |lines: u8| {
            (rect.height() / f32::from(lines)).min(rect.width() / f32::from(count.div_ceil(lines)))
        };
        let side = (1..=8).map(fits).fold(1.0, f32::max).min(rect.width() / 4.0);
        let per_line = ((rect.width() / side + 0.01) as u8).max(1);
        for at in 0..count {
            let corner = rect.min + vec2((at % per_line).into(), (at / per_line).into()) * side;
            let place = Rect::from_min_size(corner, Vec2::splat(side)).expand(0.1 * side);
            piece.paint(ui.painter(), view.colors, place, Look::Plain);
        }
    }
}

pub struct Card {
    pub seat: Seat,
    pub face: CardFace,
    pub name: String,
    pub detail: Option<String>,
    pub status: SeatStatus,
    /// Whether it shows its X or its O.
    pub has_mark: bool,
    pub taken: Option<TakenPieces>,
    /// The card's picture is large and over its words. Otherwise it is beside them.
    pub is_tall: bool,
}

impl Card {
    pub fn id(seat: Seat) -> Id {
        Id::unique(("card", seat))
    }

    /// As the button that changes who sits there. A screen reader calls it `spoken`.
    pub fn button<'a>(
        self,
        view: &View,
        spoken: String,
        clicked: impl FnOnce(&View) + 'a,
    ) -> Block<'a> {
        let card =
            Button::tile(Self::id(self.seat), spoken).around(self.content(view, true), clicked);
        self.finish(card)
    }

    /// Where nobody else can sit.
    pub fn block(self, view: &View) -> Block<'static> {
        let card = self.content(view, false).under(|ui, view, rect| {
            view.surface(ui, rect, corner_radius(rect), view.colors.card);
        });
        self.finish(card)
    }

    fn content(&self, view: &View, has_menu: bool) -> Block<'static> {
        let colors = view.colors;
        // A low card needs the width for a player's two scores.
        let has_room = self.is_tall || self.has_mark || matches!(self.face, CardFace::Computer(_));
        let arrow =
            (has_menu && has_room).then(|| Icon::Down.block(GAP, colors.muted).width(TINY_PICTURE));
        let name =
            Text::new(&self.name, if self.is_tall { LARGE } else { BODY }, colors.ink).bold();
        let detail = self.detail.as_ref().map(|detail| Text::new(detail, SMALL, colors.muted));
        if self.is_tall {
            let name = row![name.unspoken_lines(1), arrow].gap(Space::Tight).centred();
            let detail = detail.map(|detail| detail.unspoken_lines(2));
            let side = if view.shape == Shape::Wide { PICTURE } else { 1.5 * SMALL_PICTURE };
            let content = stack![self.picture().height(side), name, detail];
            return content.gap(Space::Tight).padded(Space::Inset);
        }
        let words =
            stack![name.left().unspoken_lines(1), detail.map(|it| it.left().unspoken_lines(1))];
        let picture = self.picture().width(SMALL_PICTURE).height(SMALL_PICTURE).rigid();
        row![picture, words.gap(Space::None).centred().grow(), arrow].padded(Space::Tight)
    }

    /// Outlines the card of whoever is to move, and puts the pile in front of it.
    fn finish<'a>(&self, card: Block<'a>) -> Block<'a> {
        let (seat, status) = (self.seat, self.status);
        let card = card.under(move |ui, view, rect| {
            let color = match status {
                SeatStatus::Moves => view.colors.player(seat),
                SeatStatus::Won => view.colors.token,
                SeatStatus::Waits | SeatStatus::Lost => return,
            };
            let outline = (1.5 * STRONG_OUTLINE, color);
            ui.painter().rect_stroke(rect, corner_radius(rect), outline, StrokeKind::Inside);
        });
        let taken = self.taken.map(|taken| {
            let height = if self.is_tall { PICTURE } else { TINY_PICTURE };
            Block::painted(move |ui, view, rect| taken.paint(ui, view, rect)).height(height)
        });
        stack![card, taken].gap(Space::Tight).centred()
    }

    fn picture(&self) -> Block<'static> {
        let (seat, face, status) = (self.seat, self.face.clone(), self.status);
        let has_mark = self.has_mark;
        Block::painted(move |ui, view, rect| {
            let (colors, radius) = (view.colors, rect.size().min_elem() / 2.0);
            match face {
                CardFace::Computer(level) => {
                    Portrait::of(level, status.mood()).paint_alive(ui, view, rect)
                }
                CardFace::Person(name) => {
                    let color = colors.player(seat);
                    player::paint_disc(
                        ui,
                        view,
                        rect.center(),
                        0.86 * radius,
                        name.as_deref(),
                        color,
                    );
                }
            }
            if status == SeatStatus::Won {
                signs::crown(
                    ui.painter(),
                    colors,
                    rect.center() - vec2(0.0, 0.72 * radius),
                    radius,
                );
            }
            if has_mark {
                let (corner, size) = (rect.center() + Vec2::splat(0.68 * radius), 0.4 * radius);
                ui.painter().circle_filled(corner, size, colors.card);
                Icon::Mark(seat).paint(ui.painter(), corner, 0.62 * size, colors.player(seat));
            }
        })
    }
}

fn corner_radius(card: Rect) -> f32 {
    CARD_RADIUS.min(card.height() * 0.29)
}
