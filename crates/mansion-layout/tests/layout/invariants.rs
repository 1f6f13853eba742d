//! What holds for every mansion, by the game's rules.

use mansion_layout::{Block, Board, Column, Floor};
use proptest::prelude::*;

use crate::{any_mansion, seeded};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rooms_tile_the_room_cells(mansion in any_mansion()) {
        for floor in Floor::ALL {
            let mut covered = Board::EMPTY;
            for room in mansion.rooms_on(floor) {
                prop_assert!(!covered.meets(room.cells()));
                prop_assert_eq!(room.cells().len(), room.template().size().cells());
                prop_assert!(room.template().floors().contains(&floor));
                prop_assert!(room.template().is_in(mansion.version()));
                covered |= room.cells();
            }
            prop_assert_eq!(covered, mansion.grid(floor).rooms);
        }
    }

    #[test]
    fn a_room_is_secret_exactly_if_it_touches_no_hallway(mansion in any_mansion()) {
        for room in mansion.rooms() {
            let hallway = mansion.grid(room.floor()).hallway;
            prop_assert_eq!(room.is_secret(), !room.cells().beside().meets(hallway));
            prop_assert_eq!(room.is_secret(), room.template().is_secret());
            prop_assert!(room.door().is_none_or(|door| hallway.contains(door.hallway())));
        }
    }

    #[test]
    fn floor_3_lies_over_floor_2(mansion in any_mansion()) {
        let upper = mansion.grid(Floor::Third);
        prop_assert!(mansion.grid(Floor::Second).built().covers(upper.built()));
        prop_assert_eq!(mansion.staircase().map(|room| room.cells()), Some(upper.hall));
    }

    #[test]
    fn landmarks_lie_inside_their_rooms(mansion in any_mansion()) {
        let placed = mansion.at(Block::new(Column::new(-9, 7), None));
        for &room in mansion.rooms() {
            for mark in placed.landmarks(room) {
                let near = |cell| {
                    let middle = placed.cell_middle(room.floor(), cell);
                    middle.x.abs_diff(mark.block.x) <= 4 && middle.z.abs_diff(mark.block.z) <= 4
                };
                prop_assert!(room.cells().cells().any(near));
                prop_assert_eq!(mark.block.y, None);
            }
        }
    }
}
