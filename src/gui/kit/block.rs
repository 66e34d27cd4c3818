//! How a page says what it holds: a tree of blocks. `arrange.rs` works out where each goes.
//!
//! ```text
//! stack![
//!     view.title(name),
//!     Block::painted(paint_picture).grow(),
//!     row![Block::space(), button!(words, "undo").on(Action::Undo)],
//! ]
//! .card()
//! ```
//!
//! Sizes follow CSS's flexbox. A block is as large as its content until it is told to grow. In a row
//! that is too narrow the blocks shrink; in a stack that is too low only those that scroll do.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Id, Rect, Ui, Vec2};
use taffy::prelude::{auto, fr, length, minmax, percent, repeat, zero};
use taffy::{
    AlignContent, AlignItems, Display, FlexDirection, FlexWrap, Overflow, RepetitionCount, Style,
};

use super::View;
use super::theme::{CARD_RADIUS, HAIRLINE, Space};

/// Blocks one under another. Each item is a [`Block`], a `Text`, or an `Option` of either.
macro_rules! stack {
    ($($item:expr),* $(,)?) => {
        $crate::gui::kit::Block::stack(vec![$($crate::gui::kit::Block::from($item)),*])
    };
}
pub(crate) use stack;

/// Blocks side by side.
macro_rules! row {
    ($($item:expr),* $(,)?) => {
        $crate::gui::kit::Block::row(vec![$($crate::gui::kit::Block::from($item)),*])
    };
}
pub(crate) use row;

pub(super) type Draw<'a> = Box<dyn FnOnce(&mut Ui, &View, Rect) + 'a>;
/// The size that a block's content would like, given the most width that it can have.
pub(super) type Measure = Box<dyn Fn(&Ui, &View, f32) -> Vec2>;

#[must_use]
pub struct Block<'a>(pub(super) Box<Parts<'a>>);

/// A block's parts are boxed, since a block is passed on by value at every step of its making.
pub(super) struct Parts<'a> {
    pub(super) style: Style,
    pub(super) gap: Space,
    pub(super) padding: Space,
    /// Called with the block's place, before its children are drawn.
    pub(super) draws: Vec<Draw<'a>>,
    pub(super) measure: Option<Measure>,
    pub(super) children: Vec<Block<'a>>,
    pub(super) scroll: Option<Id>,
    pub(super) group: Option<(Role, String)>,
    /// A finger must be able to press it.
    pub(super) is_control: bool,
    /// The block can be lower than its content: it scrolls, or holds something that does.
    pub(super) is_elastic: bool,
    pub(super) is_tabbed_last: bool,
}

impl<'a, T: Into<Block<'a>>> From<Option<T>> for Block<'a> {
    fn from(block: Option<T>) -> Self {
        block.map_or_else(Self::nothing, Into::into)
    }
}

impl<'a> Block<'a> {
    /// A block that has no size of its own, and still takes a gap. For keeping a place free.
    pub fn empty() -> Self {
        Self(Box::new(Parts {
            style: Style { min_size: zero(), ..Style::DEFAULT },
            gap: Space::Usual,
            padding: Space::None,
            draws: Vec::new(),
            measure: None,
            children: Vec::new(),
            scroll: None,
            group: None,
            is_control: false,
            is_elastic: false,
            is_tabbed_last: false,
        }))
    }

    /// A block that is left out, with its gap.
    pub fn nothing() -> Self {
        let mut block = Self::empty();
        block.0.style.display = Display::None;
        block
    }

    /// A block that takes the spare room, and so pushes its neighbours apart.
    pub fn space() -> Self {
        Self::empty().grow()
    }

    /// A board or a picture, which paints in a rectangle. Give it a size, or let it grow.
    pub fn painted(draw: impl FnOnce(&mut Ui, &View, Rect) + 'a) -> Self {
        Self::empty().under(draw)
    }

    /// As [`Block::painted`], as high as a button and at least as wide.
    pub fn control(draw: impl FnOnce(&mut Ui, &View, Rect) + 'a) -> Self {
        let mut block = Self::painted(draw);
        block.0.is_control = true;
        block
    }

    pub fn stack(children: impl IntoIterator<Item = Self>) -> Self {
        Self::stack_of(Vec::from_iter(children))
    }

    /// Not generic, so that it is compiled once.
    fn stack_of(children: Vec<Self>) -> Self {
        let mut stack = Self::holding(children);
        stack.0.style.flex_direction = FlexDirection::Column;
        for child in &mut stack.0.children {
            child.0.style.flex_shrink = if child.0.is_elastic { 1.0 } else { 0.0 };
            if child.0.style.max_size.width != auto() || child.0.style.size.width != auto() {
                child.0.style.align_self = Some(AlignItems::CENTER);
            }
        }
        stack
    }

    pub fn row(children: impl IntoIterator<Item = Self>) -> Self {
        Self::row_of(Vec::from_iter(children))
    }

    /// Not generic, so that it is compiled once.
    fn row_of(children: Vec<Self>) -> Self {
        let mut row = Self::holding(children);
        for child in &mut row.0.children {
            if child.0.is_control || (child.0.style.size.height != auto() && !child.0.is_elastic) {
                child.0.style.align_self = Some(AlignItems::CENTER);
            }
        }
        row
    }

    /// Equal columns, as many as there is room for at this width, over as many lines as it takes.
    pub fn tiles(narrowest: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let mut tiles = Self::holding(Vec::from_iter(children));
        let column = minmax(length(narrowest), fr(1.0));
        tiles.0.style.display = Display::Grid;
        tiles.0.style.grid_template_columns = vec![repeat(RepetitionCount::AutoFit, vec![column])];
        tiles
    }

    fn holding(mut children: Vec<Self>) -> Self {
        children.retain(|child| child.0.style.display != Display::None);
        let mut block = Self::empty();
        block.0.is_elastic = children.iter().any(|child| child.0.is_elastic);
        block.0.children = children;
        block
    }

    /// The block takes the room that is left, whatever its content.
    pub fn grow(self) -> Self {
        self.share(1.0)
    }

    /// As [`Block::grow`], in this proportion to its growing neighbours.
    pub fn share(mut self, share: f32) -> Self {
        self.0.style.flex_grow = share;
        self.0.style.flex_basis = zero();
        self
    }

    /// The block starts from its own size, and takes a share of what is left besides.
    pub fn stretch(mut self) -> Self {
        self.0.style.flex_grow = 1.0;
        self
    }

    /// In a row it may still shrink. In a stack it is centred.
    pub fn width(mut self, width: f32) -> Self {
        self.0.style.size.width = length(width);
        self.0.style.max_size.width = percent(1.0);
        self
    }

    /// As wide as it can be, up to this. In a stack it is centred.
    pub fn widest(mut self, width: f32) -> Self {
        self.0.style.size.width = percent(1.0);
        self.0.style.max_size.width = length(width);
        self
    }

    /// In a row: it starts from `least`, and grows up to `most`, whatever its content.
    pub fn between(mut self, least: f32, most: f32) -> Self {
        self.0.style.flex_basis = length(least);
        self.0.style.max_size.width = length(most);
        self.stretch()
    }

    pub fn height(mut self, height: f32) -> Self {
        self.0.style.size.height = length(height);
        self
    }

    pub fn lowest(mut self, height: f32) -> Self {
        self.0.style.min_size.height = length(height);
        self
    }

    pub fn tallest(mut self, height: f32) -> Self {
        self.0.style.max_size.height = length(height);
        self
    }

    /// In a stack: as high as it is wide, or lower where the room is short.
    pub fn square(mut self) -> Self {
        self.0.style.size.width = percent(1.0);
        self.0.style.aspect_ratio = Some(1.0);
        self.elastic()
    }

    /// The block keeps its place, so that its neighbours do not move, and shows nothing.
    pub fn invisible(mut self) -> Self {
        self.0.draws.clear();
        self.0.children = self.0.children.into_iter().map(Self::invisible).collect();
        self
    }

    /// In a row that is too narrow, it leaves the shrinking to its neighbours.
    pub fn rigid(mut self) -> Self {
        self.0.style.flex_shrink = 0.0;
        self
    }

    /// In a stack that is too low, it gives way. For what scrolls or scales by itself.
    pub fn elastic(mut self) -> Self {
        self.0.is_elastic = true;
        self
    }

    pub fn gap(mut self, gap: Space) -> Self {
        self.0.gap = gap;
        self
    }

    pub fn padded(mut self, padding: Space) -> Self {
        self.0.padding = padding;
        self
    }

    /// Gathers the children in the middle.
    pub fn centred(mut self) -> Self {
        self.0.style.justify_content = AlignContent::SAFE_CENTER;
        self
    }

    /// Gathers the children at the right, or at the foot.
    pub fn at_the_end(mut self) -> Self {
        self.0.style.justify_content = AlignContent::SAFE_END;
        self
    }

    /// A row that goes on over more lines, where it would otherwise shrink.
    pub fn wrapping(mut self) -> Self {
        self.0.style.flex_wrap = FlexWrap::Wrap;
        self
    }

    /// The block scrolls when it has too little height. `name` tells it from any other that does.
    pub fn scrolling(mut self, name: impl std::hash::Hash + std::fmt::Debug) -> Self {
        self.0.is_elastic = false;
        let mut window = Self::stack([self.stretch()]);
        window.0.style.overflow.y = Overflow::Scroll;
        window.0.scroll = Some(Id::unique(("scroll", name)));
        window.elastic()
    }

    /// Scrolls to it each time that `which` has changed. `name` tells it from any other that does.
    pub fn kept_in_view(self, name: &str, which: impl std::hash::Hash + std::fmt::Debug) -> Self {
        let (key, which) = (Id::unique(("in view", name)), Id::unique(which));
        self.under(move |ui, _, rect| {
            if ui.data(|data| data.get_temp(key)) != Some(which) {
                ui.data_mut(|data| data.insert_temp(key, which));
                ui.scroll_to_rect(rect, None);
            }
        })
    }

    /// Also calls `draw` with its place, before its children are drawn.
    pub fn under(mut self, draw: impl FnOnce(&mut Ui, &View, Rect) + 'a) -> Self {
        self.0.draws.push(Box::new(draw));
        self
    }

    /// The size that a painted block would like, given the most width that it can have.
    pub fn measured(mut self, measure: impl Fn(&Ui, &View, f32) -> Vec2 + 'static) -> Self {
        self.0.measure = Some(Box::new(measure));
        self
    }

    /// A row or a stack, on a card.
    pub fn card(self) -> Self {
        self.padded(Space::Inset)
            .under(|ui, view, rect| view.surface(ui, rect, CARD_RADIUS, view.colors.card))
    }

    /// A row of a table, with a thin line along its top.
    pub fn under_a_line(self) -> Self {
        self.under(|ui, view, rect| {
            ui.painter().hline(rect.x_range(), rect.top(), (HAIRLINE, view.colors.well));
        })
    }

    pub fn filled(self, radius: f32, fill: Color32) -> Self {
        self.under(move |ui, view, rect| view.surface(ui, rect, radius, fill))
    }

    /// A screen reader finds its controls in a group of this role and name.
    pub fn group(mut self, role: Role, name: String) -> Self {
        self.0.group = Some((role, name));
        self
    }

    /// The Tab key comes to its controls after the others.
    pub fn tabbed_last(mut self) -> Self {
        self.0.is_tabbed_last = true;
        self
    }
}
