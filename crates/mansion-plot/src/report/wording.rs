//! An analysis's figures in words, the same in pictures and on the page.

use mansion_base::wording::{counted, grouped, listed, percent};
use mansion_layout::{Board, Cell, Size};
use mansion_stats::{Analysis, Chance, RoomSet};

/// A chance as a percentage with three digits.
pub fn share(chance: f64) -> String {
    percent(chance, 3, 4)
}

/// The share, or what a 0 means: `never` if it is exact, and `not seen` if it was sampled.
pub fn share_or_absence(chance: Chance) -> String {
    match chance.probability() {
        0.0 if chance.is_exact() => "never".into(),
        0.0 => "not seen".into(),
        chance => share(chance),
    }
}

/// `3,712 of 100,000 mansions (3.71%)`, or `3.71% of all mansions`.
pub fn how_many(chance: Chance) -> String {
    let share = share(chance.probability());
    match chance.mansions().zip(chance.sample_size()) {
        Some((hits, all)) => format!("{} of {} ({share})", grouped(hits), counted(all, "mansion")),
        None => format!("{share} of all mansions"),
    }
}

/// `Java Edition 26.3, 100,000 mansions`, or `Java Edition 26.3, exact odds`.
pub fn source(analysis: &Analysis) -> String {
    let method = analysis.sample_size().map_or("exact odds".into(), |all| counted(all, "mansion"));
    format!("{}, {method}", analysis.version().label())
}

/// What a reader needs who sees a picture apart from its report.
pub fn setting(analysis: &Analysis) -> String {
    format!("Minecraft {}; the front door is on the right.", analysis.version().label())
}

pub fn name(rooms: RoomSet) -> String {
    match rooms {
        RoomSet::Template(template) => format!("{} ({})", template.name(), template.id()),
        RoomSet::SecretSize(size) => format!("Secret {} rooms", size.id()),
        _ => "Secret rooms".into(),
    }
}

/// `secret 1x2 room`, or `lava room`, which every secret 2x2 is.
pub fn secret_room(size: Size) -> String {
    match size {
        Size::TwoByTwo => "lava room".into(),
        _ => format!("secret {} room", size.id()),
    }
}

/// The way to the middle of `cell`, for someone who stands in the front door and faces inwards.
pub fn from_front_door(cell: Cell) -> String {
    let (ahead, left) = cell.from_front_door();
    let side = if left > 0 { "left" } else { "right" };
    format!("{ahead} blocks in from the front door and {} to the {side}", left.abs())
}

/// The shape of a hallway, for a reader who can't see its picture.
pub fn hallway(hallway: Board) -> String {
    let cells = Vec::from_iter(hallway.cells());
    let row = |cells: &[Cell]| {
        let run = |run: &[Cell]| match run {
            [first, .., last] => format!("{} to {}", first.col(), last.col()),
            _ => run[0].col().to_string(),
        };
        let runs = cells.chunk_by(|a, b| a.col() + 1 == b.col()).map(run);
        format!("row {}, columns {}", cells[0].row(), listed(runs))
    };
    let rows = Vec::from_iter(cells.chunk_by(|a, b| a.row() == b.row()).map(row));
    format!("With the front door on the right, the hallway takes {}.", rows.join("; "))
}

#[cfg(test)]
mod tests {
    use mansion_layout::{Block, Floor, LayoutSeed, Mansion, Version};

    use super::*;

    #[test]
    fn the_way_from_the_front_door_agrees_with_the_blocks() {
        // This mansion is unturned, so that inwards is west and left is south.
        let mansion = Mansion::generate(LayoutSeed::from_bits(66661698383769), Version::NEWEST);
        let placed = mansion.at(Block { x: 0, y: None, z: 0 });
        let middle = |col, row| placed.cell_middle(Floor::First, Cell::new(col, row).unwrap());
        let door = (middle(8, 2).x + 4, middle(8, 2).z + 4);
        assert_eq!((door.0 - middle(1, 0).x, door.1 - middle(1, 0).z), (60, 20));
        let words = from_front_door(Cell::new(1, 0).unwrap());
        assert_eq!(words, "60 blocks in from the front door and 20 to the right");
    }
}
