//! The block coordinates along a plan's edges.

use mansion_layout::{CELL_PITCH, Floor, PlacedMansion};

use crate::frame::Frame;

/// The frame that all floors of a mansion share.
pub fn frame_of(placed: PlacedMansion<'_>) -> Frame {
    Frame::around(placed.plan().grid(Floor::First).built(), placed.plan().rotation())
}

/// The x of the middle of each column, and the z of the middle of each row.
pub fn coordinates(placed: PlacedMansion<'_>, frame: Frame) -> [Vec<String>; 2] {
    let cell = frame.cell((0, 0)).expect("a frame lies within the grid");
    let first = placed.cell_middle(Floor::First, cell);
    [(first.x, frame.cols()), (first.z, frame.rows())].map(|(start, count)| {
        (0..count).map(|place| (start + place * CELL_PITCH).to_string()).collect()
    })
}

/// `y 65`, the height at which a player stands on `floor`, if that is known.
pub fn standing_height(placed: PlacedMansion<'_>, floor: Floor) -> Option<String> {
    let cell = placed.plan().grid(floor).hall.first()?;
    placed.cell_middle(floor, cell).y.map(|y| format!("y {y}"))
}
