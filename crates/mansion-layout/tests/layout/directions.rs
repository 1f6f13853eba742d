//! Directions are tested by walking them, block by block, on the plan.

use std::collections::HashSet;

use mansion_layout::{
    Block, Board, Cell, Column, Dig, Floor, Heading, LayoutSeed, Mansion, PlacedMansion, Version,
};

const ORIGIN: Block = Block::new(Column::new(-4009, 711), Some(70));

fn mansions() -> impl Iterator<Item = Mansion> {
    let seed = |index: u64| LayoutSeed::from_bits(index.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 16);
    (0..6000).map(move |index| Mansion::generate(seed(index), Version::NEWEST))
}

fn cell_at(placed: &PlacedMansion, floor: Floor, block: Block) -> Option<Cell> {
    Board::FULL.cells().find(|&cell| placed.cell_middle(floor, cell) == block)
}

/// Walks a dig, and gives the cells whose middles it passes, and the one behind the last wall.
fn walk(placed: &PlacedMansion, floor: Floor, dig: &Dig) -> Vec<Cell> {
    let mut here = dig.start;
    let mut cells = vec![cell_at(placed, floor, here).expect("starts in a cell's middle")];
    let last = dig.legs.last().unwrap().facing;
    let legs = dig.legs.iter().map(|leg| (leg.facing, leg.blocks)).chain([(last, 4)]);
    for (east, south) in legs.flat_map(|(facing, blocks)| (0..blocks).map(move |_| facing.step())) {
        (here.x, here.z) = (here.x + east, here.z + south);
        cells.extend(cell_at(placed, floor, here));
    }
    assert_eq!(cell_at(placed, floor, here).as_ref(), cells.last());
    cells
}

/// The least (steps, turns) from `cell` to `target` within `steps_left`, by trying every way.
fn brute_force(
    built: Board,
    target: Board,
    cell: Cell,
    came: Option<Heading>,
    steps_left: usize,
) -> Option<(usize, usize)> {
    if target.contains(cell) {
        return Some((0, 0));
    }
    let onward = |heading: Heading| {
        let next = cell.neighbour(heading).filter(|&next| built.contains(next))?;
        let (steps, turns) =
            brute_force(built, target, next, Some(heading), steps_left.checked_sub(1)?)?;
        Some((steps + 1, turns + usize::from(came.is_some_and(|came| came != heading))))
    };
    Heading::ALL.into_iter().filter_map(onward).min()
}

fn assert_leads_to(placed: &PlacedMansion, floor: Floor, dig: &Dig, target: Board) {
    let mansion = placed.plan();
    let (open, built) = (mansion.open_hallway(floor), mansion.grid(floor).built());
    let cells = walk(placed, floor, dig);
    assert_eq!(cells, dig.cells);
    let (last, before) = cells.split_last().unwrap();
    assert!(open.contains(cells[0]) && target.contains(*last));
    assert!(before.iter().all(|&cell| (built - target).contains(cell)));

    let crossed: HashSet<_> = before.iter().filter_map(|&c| mansion.room_at(floor, c)).collect();
    assert_eq!(crossed, dig.through.iter().copied().collect());
    // Short of the stairwell, only a room's one door or its own inside leaves the way clear.
    if !before.iter().any(|&cell| mansion.grid(floor).hall.contains(cell)) {
        let room = |step: usize| mansion.room_at(floor, cells[step]);
        let is_door = |inside: usize, outside: usize| {
            let door = room(inside).and_then(|room| room.door());
            door.is_some_and(|door| (door.cell, door.hallway()) == (cells[inside], cells[outside]))
        };
        let is_walled = |&step: &usize| {
            room(step - 1) != room(step) && !is_door(step, step - 1) && !is_door(step - 1, step)
        };
        let walls = (1..before.len()).filter(is_walled).map(|step| 8 * step as u32 - 4);
        assert_eq!(dig.walls, walls.collect::<Vec<_>>());
        assert_eq!(dig.to_string().contains("in the way"), !dig.walls.is_empty());
    }
    let ways = open.cells().filter_map(|cell| brute_force(built, target, cell, None, before.len()));
    assert_eq!(ways.min(), Some((before.len(), dig.legs.len() - 1)));
}

#[test]
fn every_dig_is_the_best_way_to_its_secret_room() {
    let mut met = HashSet::new();
    for mansion in mansions() {
        let placed = mansion.at(ORIGIN);
        for room in mansion.secret_rooms() {
            let dig = placed.dig(room);
            assert_leads_to(&placed, room.floor(), &dig, room.cells());
            assert_eq!(dig.start.y, Some([71, 79, 90][room.floor().index()]));
            met.insert((mansion.rotation(), room.floor(), dig.legs.len() > 1));
        }
    }
    assert_eq!(met.len(), 4 * 3 * 2, "every rotation and floor, with and without a turn");
}

#[test]
fn cut_off_hallway_comes_with_a_way_in() {
    let (mut mansions_with_one, mut hidden_staircases) = (0, 0);
    for mansion in mansions() {
        let placed = mansion.at(ORIGIN);
        let cut_offs = placed.cut_offs();
        for cut_off in &cut_offs {
            assert!(!cut_off.hallway.beside().meets(mansion.open_hallway(cut_off.floor)));
            assert_leads_to(&placed, cut_off.floor, &cut_off.dig, cut_off.hallway);
            hidden_staircases += u32::from(cut_off.hides_staircase());
        }
        mansions_with_one += u32::from(!cut_offs.is_empty());
    }
    // The game's algorithm cuts hallway off in about one mansion in eight.
    assert!((6000 / 10..6000 / 7).contains(&mansions_with_one), "{mansions_with_one}");
    assert!(hidden_staircases > 0);
}
