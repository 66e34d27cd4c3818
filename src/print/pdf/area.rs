//! Places on a page, in points from its top left corner.

pub type PagePoint = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn around([x, y]: PagePoint, width: f32, height: f32) -> Self {
        Self { left: x - width / 2.0, top: y - height / 2.0, width, height }
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    pub fn center(self) -> PagePoint {
        [self.left + self.width / 2.0, self.top + self.height / 2.0]
    }

    pub fn shrink(self, margin: f32) -> Self {
        Self::around(self.center(), self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// Each `cut_` method takes a strip off one side of this area, and returns the strip.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height, ..*self };
        self.top += height;
        self.height -= height;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self { top: self.bottom(), height, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width, ..*self };
        self.left += width;
        self.width -= width;
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self { left: self.right(), width, ..*self }
    }

    /// Equal parts with a gap between them, in reading order.
    pub fn tiles(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let across = (self.width + gap) / columns as f32;
        let down = (self.height + gap) / rows as f32;
        (0..columns * rows).map(move |at| Self {
            left: self.left + across * (at % columns) as f32,
            top: self.top + down * (at / columns) as f32,
            width: across - gap,
            height: down - gap,
        })
    }
}
