//! Plans from saved pieces: real rooms, round trips, and pieces damaged on purpose.

use mansion_layout::{
    Block, Board, Cell, ChunkPos, Column, Floor, LayoutSeed, Mansion, Mirror, Piece, PieceError,
    PlacedMansion, Room, Rotation, Template, Version,
};
use proptest::{prelude::*, sample::Index};

use crate::{
    any_mansion, seeded,
    vectors::{inputs, table},
};

const ORIGIN: Block = Block::new(Column::new(-1001, 2007), Some(70));

fn piece(template: &str, at: Block, turned: Rotation, offset: (i32, i32)) -> Piece<'_> {
    let (east, south) = turned.apply(offset);
    let anchor = [at.x + east, at.y.unwrap(), at.z + south];
    Piece { template, anchor, rotation: turned, mirror: Mirror::None }
}

fn hallway(placed: PlacedMansion, floor: Floor, cell: Cell) -> Piece<'static> {
    let middle = placed.cell_middle(floor, cell);
    let underfoot = Block { y: middle.y.map(|y| y - 1), ..middle };
    piece("corridor_floor", underfoot, placed.plan().rotation(), (-3, -3))
}

fn room(placed: PlacedMansion, room: Room) -> Piece<'static> {
    let anchor = placed.anchor(room);
    let unmirrored = piece(room.template().id(), anchor.block, anchor.rotation, (0, 0));
    Piece { mirror: anchor.mirror, ..unmirrored }
}

fn without_rooms(placed: PlacedMansion) -> Vec<Piece<'static>> {
    let mut pieces = vec![piece("entrance", placed.origin(), placed.plan().rotation(), (-9, 0))];
    for floor in Floor::ALL {
        let cells = placed.plan().grid(floor).hallway.cells();
        pieces.extend(cells.map(|cell| hallway(placed, floor, cell)));
    }
    pieces
}

fn pieces_of(mansion: &Mansion) -> Vec<Piece<'static>> {
    let placed = mansion.at(ORIGIN);
    let mut pieces = without_rooms(placed);
    pieces.extend(mansion.rooms().iter().map(|&each| room(placed, each)));
    pieces
}

fn first_with(template: Template) -> Mansion {
    let mut all = (0..).map(|bits| Mansion::generate(LayoutSeed::from_bits(bits), Version::NEWEST));
    all.find(|mansion| mansion.rooms().iter().any(|room| room.template() == template)).unwrap()
}

/// The table has no hallways, so those come from the seed. The rooms are as the game saved them.
#[test]
fn real_rooms_give_the_plan_of_their_seed() {
    let rooms = table("real/mansion-rooms.csv");
    for row in table("real/mansions.csv") {
        let (seed, version) = inputs(&row);
        let mansion = Mansion::generate(seed, version);
        let chunk = ChunkPos::new(row["chunk_x"].parse().unwrap(), row["chunk_z"].parse().unwrap());
        let origin = Block::new(chunk.mansion_origin(version), row["origin_y"].parse().ok());
        let mut pieces = without_rooms(mansion.at(origin));
        pieces.extend(rooms.iter().filter(|room| room["id"] == row["id"]).map(|room| Piece {
            template: &room["template"],
            anchor: ["x", "y", "z"].map(|axis| room[axis].parse().unwrap()),
            rotation: Rotation::from_id(&room["rotation"]).unwrap(),
            mirror: Mirror::from_id(&room["mirror"]).unwrap(),
        }));
        assert_eq!(Mansion::from_pieces(&pieces, version), Ok((mansion, origin)));
    }
}

/// These include a mansion without floor 3, and others with hallway that is cut off.
#[test]
fn rare_plans_come_back_from_their_pieces() {
    for row in table("layout/mansions.csv") {
        let (seed, version) = inputs(&row);
        let mansion = Mansion::generate(seed, version);
        assert_eq!(Mansion::from_pieces(&pieces_of(&mansion), version), Ok((mansion, ORIGIN)));
    }
}

#[test]
fn a_late_room_moves_the_version_on() {
    let pieces = pieces_of(&first_with(Template::ALLIUM));
    let (mansion, _) = Mansion::from_pieces(&pieces, Version::OLDEST).unwrap();
    assert_eq!(mansion.version().to_string(), "1.21.6");
}

#[test]
fn each_fault_is_named() {
    let mansion = first_with(Template::from_id("1x1_as1").unwrap());
    let (placed, whole) = (mansion.at(ORIGIN), pieces_of(&mansion));
    let fault = |removed: &[Piece], added: &[Piece]| {
        let kept = whole.iter().filter(|piece| !removed.contains(piece));
        let pieces: Vec<_> = kept.chain(added).copied().collect();
        Mansion::from_pieces(&pieces, Version::NEWEST).unwrap_err()
    };
    let (entrance, first) = (whole[0], room(placed, mansion.rooms()[0]));
    assert_eq!(fault(&[entrance], &[]), PieceError::Entrance);
    assert_eq!(fault(&[], &[entrance]), PieceError::Entrance);
    let far = Piece { anchor: [i32::MAX, 0, i32::MIN], ..entrance };
    assert_eq!(fault(&[entrance], &[far]), PieceError::Entrance);
    let modded = Piece { template: "1x1_spa", ..first };
    assert_eq!(fault(&[first], &[modded]), PieceError::UnknownTemplate("1x1_spa".into()));
    let [x, y, z] = first.anchor;
    let shifted = Piece { anchor: [x + 1, y, z], ..first };
    assert!(matches!(fault(&[first], &[shifted]), PieceError::OffGrid { .. }));
    assert_eq!(fault(&[], &[first]), PieceError::Overlap(Floor::First));
    assert_eq!(fault(&[first], &[]), PieceError::Outline(Floor::Second));

    let stairs = room(placed, mansion.staircase().unwrap());
    let plain = if stairs.template == "1x2_c_stairs" { "1x2_c1" } else { "1x2_d1" };
    assert_eq!(fault(&[stairs], &[Piece { template: plain, ..stairs }]), PieceError::Staircase);
    let upper = mansion.grid(Floor::Third);
    let beyond = (Board::FULL - mansion.grid(Floor::First).built()).first().unwrap();
    let overhang = hallway(placed, Floor::Third, beyond);
    assert_eq!(fault(&[], &[overhang]), PieceError::Outline(Floor::Third));
    let is_upper = |piece: &Piece| piece.anchor[1] == overhang.anchor[1];
    let floor_3: Vec<_> = whole.iter().copied().filter(is_upper).collect();
    assert!(floor_3.len() > upper.hallway.len() as usize);
    assert_eq!(fault(&floor_3, &[]), PieceError::NoOpenHallway(Floor::Third));
    let secret = room(placed, mansion.secret_rooms().find(|r| r.cells().len() == 1).unwrap());
    let with_door = if secret.anchor[1] == y { "1x1_a1" } else { "1x1_b1" };
    let door_to_nowhere = Piece { template: with_door, ..secret };
    assert!(matches!(fault(&[secret], &[door_to_nowhere]), PieceError::Doors(_)));
}

fn damage(pieces: &mut Vec<Piece>, at: Index, kind: u8, amount: i32) {
    let at = at.index(pieces.len());
    let (piece, pick) = (&mut pieces[at], amount.unsigned_abs() as usize);
    match kind {
        0 => piece.anchor[pick % 3] = amount,
        1 => piece.anchor[pick % 3] = piece.anchor[pick % 3].wrapping_add(8 * (amount % 3)),
        2 => piece.rotation = Rotation::ALL[pick % 4],
        3 => piece.mirror = Mirror::ALL[pick % 3],
        4 => piece.template = Template::all().nth(pick % 52).unwrap().id(),
        5 => piece.template = "corridor_floor",
        6 => pieces.push(pieces[at]),
        _ => _ = pieces.swap_remove(at),
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_plan_comes_back_from_its_pieces_in_any_order(mansion in any_mansion(), at: Index) {
        let mut pieces = pieces_of(&mansion);
        let first = at.index(pieces.len());
        pieces.rotate_left(first);
        prop_assert_eq!(Mansion::from_pieces(&pieces, mansion.version()), Ok((mansion, ORIGIN)));
    }

    #[test]
    fn damaged_pieces_are_refused_or_make_a_plan_that_works(
        mansion in any_mansion(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..8_u8, prop_oneof![any::<i32>(), Just(i32::MIN), Just(i32::MAX)]),
            1..3,
        ),
    ) {
        let mut pieces = pieces_of(&mansion);
        for (at, kind, amount) in edits {
            damage(&mut pieces, at, kind, amount);
        }
        if let Ok((plan, origin)) = Mansion::from_pieces(&pieces, mansion.version()) {
            let placed = plan.at(origin);
            for &each in plan.rooms() {
                prop_assert!(pieces.contains(&room(placed, each)));
                prop_assert!(each.cells().contains(*placed.dig(each).cells.last().unwrap()));
            }
            for cut_off in placed.cut_offs() {
                prop_assert!(cut_off.hallway.contains(*cut_off.dig.cells.last().unwrap()));
            }
        }
    }
}
