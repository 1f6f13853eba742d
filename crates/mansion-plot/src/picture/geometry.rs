//! Places in a picture, in pixels from its top left corner.

/// Pixels (right, down).
pub type Point = (i32, i32);

/// An upright rectangle, without its right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn new((left, top): Point, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The rectangle that reaches this far to each side of a point.
    pub const fn around((x, y): Point, across: i32, down: i32) -> Self {
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    /// An upright or level line with square ends.
    pub fn line(from: Point, to: Point, half_width: i32) -> Self {
        Self::around(from, half_width, half_width).union(Self::around(to, half_width, half_width))
    }

    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    pub const fn centre(self) -> Point {
        ((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub const fn inset(self, margin: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self {
            left: left + margin,
            top: top + margin,
            right: right - margin,
            bottom: bottom - margin,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub const fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    #[cfg(test)]
    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }
}

/// `point` moved `distance` times by `step`.
pub const fn moved(point: Point, step: Point, distance: i32) -> Point {
    (point.0 + step.0 * distance, point.1 + step.1 * distance)
}
