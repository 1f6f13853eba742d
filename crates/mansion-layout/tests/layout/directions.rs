//! Directions are tested by walking them, block by block, on the plan.

use std::collections::HashSet;

use mansion_layout::{
    Access, Block, Board, Cell, Column, Dig, Floor, Guide, Heading, LandmarkKind, LayoutSeed, Leg,
    Mansion, PlacedMansion, Room, Version,
};

/// The rooms with lava, TNT or a spawner, and the one whose door is sealed, in the game's templates.
const HAZARDOUS: [&str; 4] = ["2x2_s1", "1x2_a3", "1x2_s2", "1x1_as2"];
const SEALED: &str = "1x2_a6";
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

fn illagers(placed: &PlacedMansion, room: Room) -> usize {
    let illagers = [LandmarkKind::Evoker, LandmarkKind::Vindicator];
    placed.landmarks(room).filter(|landmark| illagers.contains(&landmark.kind)).count()
}

/// What a way costs by the manual: 8 for a cell, and 12 for entering a dangerous place.
struct Costs {
    built: Board,
    target: Board,
    dangers: Vec<Board>,
}

impl Costs {
    fn of_step(&self, from: Cell, to: Cell) -> usize {
        let enters = |place: &Board| place.contains(to) && !place.contains(from);
        if !self.target.contains(to) && self.dangers.iter().any(enters) { 20 } else { 8 }
    }

    /// The least (cost, turns) from `cell` to the target within `budget`, by trying every way.
    fn least(&self, cell: Cell, came: Option<Heading>, budget: usize) -> Option<(usize, usize)> {
        if self.target.contains(cell) {
            return Some((0, 0));
        }
        let onward = |heading: Heading| {
            let next = cell.neighbour(heading).filter(|&next| self.built.contains(next))?;
            let step = self.of_step(cell, next);
            let (cost, turns) = self.least(next, Some(heading), budget.checked_sub(step)?)?;
            Some((cost + step, turns + usize::from(came.is_some_and(|came| came != heading))))
        };
        Heading::ALL.into_iter().filter_map(onward).min()
    }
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
            let open = room(inside).filter(|room| room.template().id() != SEALED);
            let door = open.and_then(|room| room.door());
            door.is_some_and(|door| (door.cell, door.hallway()) == (cells[inside], cells[outside]))
        };
        let is_walled = |&step: &usize| {
            room(step - 1) != room(step) && !is_door(step, step - 1) && !is_door(step - 1, step)
        };
        let walls = (1..before.len()).filter(is_walled).map(|step| 8 * step as u32 - 4);
        assert_eq!(dig.walls, walls.collect::<Vec<_>>());
    }
    let is_dangerous =
        |&room: &Room| illagers(placed, room) > 0 || HAZARDOUS.contains(&room.template().id());
    let dangers = mansion.rooms_on(floor).filter(is_dangerous).map(Room::cells);
    let costs =
        Costs { built, target, dangers: dangers.chain([mansion.grid(floor).hall]).collect() };
    let cost = cells.windows(2).map(|step| costs.of_step(step[0], step[1])).sum();
    let ways = open.cells().filter_map(|cell| costs.least(cell, None, cost));
    assert_eq!(ways.min(), Some((cost, dig.legs.len() - 1)));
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

/// Walks `legs`, each block of which must lie in a cell that is `open`.
fn walk_hallway(
    placed: &PlacedMansion,
    floor: Floor,
    start: Block,
    legs: &[Leg],
    open: Board,
) -> Block {
    let mut here = start;
    for leg in legs {
        for _ in 0..leg.blocks {
            (here.x, here.z) = (here.x + leg.facing.step().0, here.z + leg.facing.step().1);
            let is_near = |cell: &Cell| {
                let middle = placed.cell_middle(floor, *cell);
                (middle.x - here.x).abs().max((middle.z - here.z).abs()) <= 4
            };
            assert!(open.cells().any(|cell| is_near(&cell)), "{here} is not in hallway");
        }
    }
    here
}

/// In the entrance template the door's opening is 7 east and 6 to 8 south of the origin, and the
/// stairs come out in the hall's eastern column.
#[test]
fn every_route_leads_from_the_front_door_by_the_stairs() {
    let exits: Board = [Cell::new(8, 2), Cell::new(8, 3)].into_iter().flatten().collect();
    let mut dug_to_the_staircase = 0;
    for mansion in mansions().take(1500) {
        let placed = mansion.at(ORIGIN);
        let (east, south) = mansion.rotation().apply((7, 7));
        let door = Block { x: ORIGIN.x + east, y: Some(71), z: ORIGIN.z + south };
        for stop in Guide::from(placed).stops() {
            let mut here = door;
            for stretch in &stop.route.stretches {
                let (floor, start) =
                    (stretch.floor, cell_at(&placed, stretch.floor, stretch.start));
                match &stretch.access {
                    Access::FrontDoor => assert_eq!(stretch.start, door),
                    Access::HallStairs { left } => {
                        assert_eq!((here, start), (door, Cell::new(8, 2 + u8::from(*left))));
                    }
                    Access::Dig(dig) => {
                        assert_eq!((dig.start, dig.cells.last()), (here, start.as_ref()));
                        dug_to_the_staircase += 1;
                    }
                    Access::Staircase(room) => {
                        let foot = room.door().unwrap().hallway();
                        assert_eq!(here, placed.cell_middle(Floor::Second, foot));
                        assert_eq!(start, mansion.landing());
                    }
                }
                let hall = if floor == Floor::Third { start.unwrap().board() } else { exits };
                let open = mansion.grid(floor).hallway | hall;
                here = walk_hallway(&placed, floor, stretch.start, &stretch.legs, open);
            }
            assert_eq!(here, stop.dig.as_ref().unwrap().start);
        }
    }
    assert!(dug_to_the_staircase > 0);
}

#[test]
fn directions_name_the_illagers_and_walls_in_the_way() {
    let (mut guarded, mut sealed) = (0, 0);
    for mansion in mansions().take(1500) {
        let placed = mansion.at(ORIGIN);
        for stop in Guide::from(placed).stops().iter().filter(|stop| stop.floor != Floor::Third) {
            let (dig, said) = (stop.dig.as_ref().unwrap(), stop.directions.to_string());
            let meets_illagers = dig.through.iter().any(|&room| illagers(&placed, room) > 0);
            assert_eq!(said.contains("vindicator"), meets_illagers, "{said}");
            assert_eq!(said.contains("in the way"), !dig.walls.is_empty(), "{said}");
            guarded += u32::from(meets_illagers);
            sealed += u32::from(said.contains("Tree-Chopping Room (a door sealed"));
        }
    }
    assert!(guarded > 0 && sealed > 0);
}
