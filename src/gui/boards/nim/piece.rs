//! One piece of a game of Nim, as it lies in a row.

use eframe::egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::last_piece;
use crate::gui::kit::theme::{Palette, THIN_OUTLINE};
use crate::play::Pieces;
use crate::rules::Seat;
use crate::rules::nim::LastStone;

/// How far a chosen stick or match is lifted, as a share of its place's height.
const LIFT: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Stick,
    Match,
    Token,
    Stone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// A click by this seat would choose it.
    Hovered(Seat),
    /// In the seat's colour, and lifted or marked so that colour is not the only sign.
    Chosen(Seat),
    /// The outline left by a piece that is gone, with who took it if that matters.
    Trace(Option<Seat>),
}

impl Piece {
    /// `None` for numbers that are said.
    pub fn of(pieces: Pieces) -> Option<Self> {
        match pieces {
            Pieces::Stones => Some(Self::Stone),
            Pieces::Matches => Some(Self::Match),
            Pieces::Sticks => Some(Self::Stick),
            Pieces::Tokens => Some(Self::Token),
            Pieces::Track => None,
        }
    }

    pub fn is_round(self) -> bool {
        matches!(self, Self::Token | Self::Stone)
    }

    /// Paints it in `place`, with room to spare on every side.
    pub fn paint(self, painter: &Painter, colors: &Palette, place: Rect, look: Look) {
        let mut body = self.body(place);
        let own = match self {
            Self::Stick | Self::Match => colors.wood,
            Self::Token => colors.token,
            Self::Stone => colors.stones[1],
        };
        let fill = match look {
            Look::Plain => own,
            Look::Hovered(seat) => own.lerp_to_gamma(colors.player(seat), 0.5),
            Look::Chosen(seat) => colors.player(seat),
            Look::Trace(seat) => return self.paint_trace(painter, colors, body, seat),
        };
        let is_chosen = matches!(look, Look::Chosen(_));
        if is_chosen && !self.is_round() {
            body = body.translate(vec2(0.0, -LIFT * place.height()));
        }
        match self {
            Self::Stick => paint_wood(painter, body, fill),
            Self::Match => {
                paint_wood(painter, body.with_min_y(body.top() + body.width()), fill);
                paint_head(painter, body, if is_chosen { shaded(fill) } else { colors.match_head });
            }
            Self::Token => paint_token(painter, body, fill),
            Self::Stone => paint_stone(painter, body, fill),
        }
        if is_chosen && self.is_round() {
            painter.circle_filled(body.center(), body.width() * 0.13, colors.card);
        }
    }

    /// Marks the piece in `place` as the one that ends the game.
    pub fn mark_as_last(self, painter: &Painter, colors: &Palette, place: Rect, rule: LastStone) {
        let radius = match self.is_round() {
            true => self.body(place).width() * 0.36,
            false => (place.width() * 0.46).min(place.height() * 0.17),
        };
        last_piece::paint(painter, colors, place.center(), radius, rule);
    }

    fn body(self, place: Rect) -> Rect {
        let Vec2 { x: width, y: height } = place.size();
        let size = match self {
            Self::Stick => vec2((width * 0.5).min(height * 0.13), height * 0.82),
            Self::Match => vec2((width * 0.3).min(height * 0.13), height * 0.78),
            Self::Token | Self::Stone => Vec2::splat(width.min(height) * 0.76),
        };
        Rect::from_center_size(place.center(), size)
    }

    fn paint_trace(self, painter: &Painter, colors: &Palette, body: Rect, seat: Option<Seat>) {
        let faint = |seat| colors.line.lerp_to_gamma(colors.player(seat), 0.55);
        let outline = Stroke::new(THIN_OUTLINE, seat.map_or(colors.line, faint));
        let radius = body.width() / 2.0;
        painter.rect_stroke(body, radius, outline, StrokeKind::Inside);
    }
}

fn shaded(color: Color32) -> Color32 {
    color.lerp_to_gamma(Color32::BLACK, 0.2)
}

fn lit(color: Color32) -> Color32 {
    color.lerp_to_gamma(Color32::WHITE, 0.22)
}

fn paint_wood(painter: &Painter, body: Rect, fill: Color32) {
    let width = body.width();
    painter.rect_filled(body, width / 2.0, shaded(fill));
    let face = Rect::from_min_size(body.min, body.size() - Vec2::splat(width * 0.14));
    painter.rect_filled(face, width / 2.0, fill);
    let gleam = Rect::from_min_size(
        body.min + vec2(0.2, 0.5) * width,
        vec2(width * 0.16, body.height() * 0.55),
    );
    painter.rect_filled(gleam, width * 0.08, lit(fill));
}

fn paint_head(painter: &Painter, body: Rect, fill: Color32) {
    let radii = vec2(0.78, 1.05) * body.width();
    let center = body.center_top() + vec2(0.0, radii.y);
    painter.add(Shape::ellipse_filled(center, radii, fill));
    painter.add(Shape::ellipse_filled(center - radii * 0.3, radii * 0.28, lit(fill)));
}

fn paint_token(painter: &Painter, body: Rect, fill: Color32) {
    let radius = body.width() / 2.0;
    painter.circle_filled(body.center() + vec2(0.0, radius * 0.09), radius, shaded(fill));
    painter.circle_filled(body.center(), radius, fill);
    painter.circle_stroke(body.center(), radius * 0.68, (radius * 0.08, lit(fill)));
}

fn paint_stone(painter: &Painter, body: Rect, fill: Color32) {
    let radii = body.size() * vec2(0.52, 0.46);
    let center = body.center();
    painter.add(Shape::ellipse_filled(center, radii, shaded(fill)));
    painter.add(Shape::ellipse_filled(center - radii * vec2(0.03, 0.06), radii * 0.93, fill));
    painter.add(Shape::ellipse_filled(
        center - radii * vec2(0.3, 0.55),
        radii * vec2(0.3, 0.16),
        lit(fill),
    ));
}
