//! The shared colours, type sizes, radii and gaps. Sizes are in points at the window's base scale;
//! `gui/shell/scale.rs` enlarges them all together.

use eframe::egui::{
    self, Color32, CornerRadius, FontId, Margin, Shadow, Stroke, TextStyle, Vec2, vec2,
};

use crate::rules::Seat;
use crate::strategy::Value;

/// The desktop lets the window shrink to this. Below every shape's smallest size, all is scaled down.
pub const SMALLEST_WINDOW: Vec2 = vec2(360.0, 360.0);
/// The size that the screens are designed at. A larger window enlarges them.
pub const BASE_WINDOW: Vec2 = vec2(900.0, 640.0);

/// Which way a window is, which decides how a page is arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Wide,
    Upright,
    /// A phone on its side.
    Low,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Wide, Self::Upright, Self::Low];

    pub fn of(window: Vec2) -> Self {
        let wide = Self::Wide.smallest();
        if window.x < wide.x || window.x < window.y {
            Self::Upright
        } else if window.y < wide.y {
            Self::Low
        } else {
            Self::Wide
        }
    }

    /// The smallest window that every page fits in this shape.
    pub fn smallest(self) -> Vec2 {
        match self {
            Self::Wide => vec2(640.0, 480.0),
            Self::Upright => vec2(360.0, 640.0),
            Self::Low => vec2(720.0, 360.0),
        }
    }
}

/// The room between blocks, or around them. It tightens in a window that is upright or low.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    None,
    /// Between a label and its control.
    Tight,
    Usual,
    /// Inside a card.
    Inset,
    /// Between the parts of a page.
    Wide,
    /// Inside a dialog.
    Dialog,
}

impl Space {
    pub fn points(self, shape: Shape) -> f32 {
        let (roomy, tight) = match self {
            Self::None => (0.0, 0.0),
            Self::Tight => (4.0, 3.0),
            Self::Usual => (GAP, 6.0),
            Self::Inset => (12.0, 8.0),
            Self::Wide => (MARGIN, 8.0),
            Self::Dialog => (DIALOG_PADDING, 12.0),
        };
        if shape == Shape::Wide { roomy } else { tight }
    }
}

pub const MARGIN: f32 = 16.0;
const DIALOG_PADDING: f32 = 24.0;
pub const GAP: f32 = 8.0;
/// Space between a control's edge and its text.
pub const TEXT_INSET: f32 = 10.0;
pub const HAIRLINE: f32 = 1.0;
pub const FIELD_INSET: f32 = 12.0;
pub const THIN_OUTLINE: f32 = 1.5;
pub const OUTLINE: f32 = 2.0;
pub const STRONG_OUTLINE: f32 = 2.5;

/// What a finger needs each way.
pub const CONTROL: f32 = 44.0;
/// The same in a low window, which has no room for more.
pub const LOW_CONTROL: f32 = 40.0;

// Radii.
pub const SMALL_ICON: f32 = 6.0;
pub const RADIUS: f32 = 12.0;
pub const SMALL_CARD_RADIUS: f32 = 14.0;
pub const CARD_RADIUS: f32 = 18.0;
pub const DIALOG_RADIUS: f32 = 20.0;
/// The radius of a numbered disc.
pub const BADGE: f32 = 12.0;

// The sides of pictures and faces.
/// In a line of text.
pub const TINY_PICTURE: f32 = 24.0;
pub const SMALL_PICTURE: f32 = 44.0;
pub const MEDIUM_PICTURE: f32 = 76.0;
pub const PICTURE: f32 = 96.0;
pub const LARGE_PICTURE: f32 = 170.0;

// Heights.
/// A line of a table that is read at a glance, and one that holds a name.
pub const DENSE_ROW: f32 = 20.0;
pub const TEXT_ROW: f32 = 28.0;
/// A list on a page that scrolls, or a line of pieces.
pub const PANEL_HEIGHT: f32 = 340.0;
/// A list in a dialog scrolls beyond this.
pub const TALLEST_LIST: f32 = 520.0;

// Widths.
/// A column of numbers.
pub const FIGURE_WIDTH: f32 = 56.0;
pub const NAME_WIDTH: f32 = 136.0;
pub const BUTTON_WIDTH: f32 = 190.0;
pub const WIDE_BUTTON: f32 = 226.0;
/// A card beside a board.
pub const PANEL_WIDTH: f32 = 330.0;
/// The longest line that is easy to read.
pub const TEXT_WIDTH: f32 = 560.0;
/// For a form or a list with columns.
pub const WIDE_DIALOG: f32 = 760.0;
/// Beyond this, what belongs together would be far apart.
pub const WIDEST_CONTENT: f32 = 960.0;

// Type sizes.
pub const HERO: f32 = 42.0;
pub const HEADING: f32 = 32.0;
pub const TITLE: f32 = 24.0;
pub const LARGE: f32 = 18.0;
pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 13.0;
/// Text shrinks down to this to fit its place, and is then cut with an ellipsis.
pub const SMALLEST: f32 = 11.0;

/// The length of every animation, in seconds.
pub const MOTION: f32 = 0.22;

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    /// Fields, and what the pointer is over.
    pub well: Color32,
    /// Rails, outlines and the ground under a heap.
    pub line: Color32,
    /// Around cards and cells, where their fill alone might not show.
    pub edge: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub players: [Color32; 2],
    /// Hints, winning moves and the keyboard's focus.
    pub advice: Color32,
    /// Refusals, notices, losing moves and unpaired groups.
    pub caution: Color32,
    pub caution_ground: Color32,
    /// Stones alternate between these in fives.
    pub stones: [Color32; 2],
    pub unpaired_stone: Color32,
    /// Sticks and matches.
    pub wood: Color32,
    pub match_head: Color32,
    /// Tokens, and the goal of the race.
    pub token: Color32,
    pub veil: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Palette = Palette {
    page: rgb(0xf5f1e8),
    card: rgb(0xffffff),
    well: rgb(0xede7d9),
    line: rgb(0xd8d0bd),
    edge: Color32::TRANSPARENT,
    ink: rgb(0x22242a),
    muted: rgb(0x5a5e67),
    players: [rgb(0xb73b25), rgb(0x0b7066)],
    advice: rgb(0x3553c2),
    caution: rgb(0x845200),
    caution_ground: rgb(0xfbe7b8),
    stones: [rgb(0x737884), rgb(0x979ba4)],
    unpaired_stone: rgb(0xd08c12),
    wood: rgb(0xd6a25c),
    match_head: rgb(0x8a2f45),
    token: rgb(0xe3a92b),
    veil: Color32::from_black_alpha(115),
};

pub const DARK: Palette = Palette {
    page: rgb(0x181a1e),
    card: rgb(0x25282f),
    well: rgb(0x32363f),
    line: rgb(0x444955),
    edge: Color32::TRANSPARENT,
    ink: rgb(0xedebe5),
    muted: rgb(0xa8acb5),
    players: [rgb(0xff8b70), rgb(0x4fd1c0)],
    advice: rgb(0x96adff),
    caution: rgb(0xf2c261),
    caution_ground: rgb(0x42351a),
    stones: [rgb(0x737a88), rgb(0x979dab)],
    unpaired_stone: rgb(0xdfa433),
    wood: rgb(0xd9ae72),
    match_head: rgb(0xc9506a),
    token: rgb(0xe6b545),
    veil: Color32::from_black_alpha(160),
};

/// For weak eyes and washed-out projectors: text at 7:1, and an edge around every card.
pub const LIGHT_CONTRAST: Palette = Palette {
    page: rgb(0xf2f2f2),
    card: rgb(0xffffff),
    well: rgb(0xe4e4e4),
    line: rgb(0x3a3a3a),
    edge: rgb(0x3a3a3a),
    ink: rgb(0x000000),
    muted: rgb(0x2b2b2b),
    players: [rgb(0x8c1400), rgb(0x004c44)],
    advice: rgb(0x102fa8),
    caution: rgb(0x5e3800),
    caution_ground: rgb(0xffecb0),
    stones: [rgb(0x2b2e35), rgb(0x5c616b)],
    unpaired_stone: rgb(0xb56a00),
    wood: rgb(0x94621c),
    match_head: rgb(0x3d0f1c),
    token: rgb(0x9a6a00),
    veil: Color32::from_black_alpha(170),
};

pub const DARK_CONTRAST: Palette = Palette {
    page: rgb(0x000000),
    card: rgb(0x0e0e0e),
    well: rgb(0x292929),
    line: rgb(0xc4c4c4),
    edge: rgb(0xc4c4c4),
    ink: rgb(0xffffff),
    muted: rgb(0xdcdcdc),
    players: [rgb(0xffab94), rgb(0x5cf0dc)],
    advice: rgb(0xb3c5ff),
    caution: rgb(0xffd666),
    caution_ground: rgb(0x332600),
    stones: [rgb(0x9aa1af), rgb(0xd5d9e2)],
    unpaired_stone: rgb(0xffb82e),
    wood: rgb(0xf0cf9a),
    match_head: rgb(0xff6f91),
    token: rgb(0xffd24d),
    veil: Color32::from_black_alpha(200),
};

impl Palette {
    pub fn of(theme: egui::Theme, high_contrast: bool) -> &'static Self {
        match (theme, high_contrast) {
            (egui::Theme::Light, false) => &LIGHT,
            (egui::Theme::Dark, false) => &DARK,
            (egui::Theme::Light, true) => &LIGHT_CONTRAST,
            (egui::Theme::Dark, true) => &DARK_CONTRAST,
        }
    }

    pub fn player(&self, seat: Seat) -> Color32 {
        self.players[seat.index()]
    }

    pub fn value(&self, value: Value) -> Color32 {
        match value {
            Value::Win => self.advice,
            Value::Draw => self.muted,
            Value::Loss => self.caution,
        }
    }

    /// The ground of what was won.
    pub fn prize(&self) -> Color32 {
        self.card.lerp_to_gamma(self.token, 0.42)
    }

    /// A card with a hint of `color`, on which text stays readable.
    pub fn tint(&self, color: Color32) -> Color32 {
        self.card.lerp_to_gamma(color, 0.12)
    }
}

pub const SHADOW: Shadow =
    Shadow { offset: [0, 6], blur: 24, spread: 0, color: Color32::from_black_alpha(50) };

/// Styles the little that egui paints itself: text fields, tooltips and scroll bars.
pub fn install(ctx: &egui::Context, high_contrast: bool) {
    for theme in [egui::Theme::Light, egui::Theme::Dark] {
        let colors = Palette::of(theme, high_contrast);
        ctx.style_mut_of(theme, |style| {
            style.text_styles.insert(TextStyle::Body, FontId::proportional(SMALL));
            style.animation_time = 0.0;
            style.scroll_animation = egui::style::ScrollAnimation::none();
            style.interaction.selectable_labels = false;
            style.spacing.item_spacing = Vec2::ZERO;
            style.spacing.menu_margin = Margin::symmetric(10, 6);
            style.spacing.scroll.bar_width = 6.0;
            style.spacing.scroll.dormant_handle_opacity = 0.3;
            let visuals = &mut style.visuals;
            // A blinking cursor would draw frames at rest.
            visuals.text_cursor.blink = false;
            visuals.text_cursor.stroke = Stroke::new(THIN_OUTLINE, colors.ink);
            // A dialog's veil already darkens the disabled controls behind it.
            visuals.disabled_alpha = 1.0;
            visuals.override_text_color = Some(colors.ink);
            visuals.weak_text_color = Some(colors.muted);
            visuals.selection.bg_fill = colors.advice;
            visuals.selection.stroke = Stroke::new(HAIRLINE, colors.card);
            visuals.panel_fill = colors.card;
            visuals.extreme_bg_color = colors.well;
            visuals.window_fill = colors.card;
            visuals.window_stroke = Stroke::new(HAIRLINE, colors.line);
            visuals.menu_corner_radius = CornerRadius::same(8);
            visuals.popup_shadow = SHADOW;
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    /// The worst of any text on any ground. Filled buttons swap the two, which has the same ratio.
    fn lowest_contrast(colors: &Palette) -> f32 {
        let [first, second] = colors.players;
        let texts = [colors.ink, colors.muted, first, second, colors.advice, colors.caution];
        let grounds = [colors.page, colors.card, colors.well, colors.caution_ground];
        let tints = [first, second, colors.advice].map(|color| colors.tint(color));
        let mut lowest = f32::INFINITY;
        for ground in grounds.into_iter().chain(tints) {
            for text in texts {
                lowest = lowest.min(contrast(text, ground));
            }
        }
        lowest
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_on_every_ground() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        for colors in [&LIGHT, &DARK] {
            assert!(lowest_contrast(colors) >= 4.5, "{}", lowest_contrast(colors));
        }
    }

    #[test]
    fn in_high_contrast_text_has_7_and_shapes_have_3() {
        for colors in [&LIGHT_CONTRAST, &DARK_CONTRAST] {
            assert!(lowest_contrast(colors) >= 7.0, "{}", lowest_contrast(colors));
            let [stone, other_stone] = colors.stones;
            let pieces = [colors.unpaired_stone, colors.wood, colors.match_head, colors.token];
            for shape in [colors.line, colors.edge, stone, other_stone].into_iter().chain(pieces) {
                assert!(contrast(shape, colors.page) >= 3.0, "{shape:?}");
            }
        }
    }
}
