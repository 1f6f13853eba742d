use anstream::adapter::strip_str;
use mansion_layout::{Block, LayoutSeed, Mansion, PlacedMansion, Version};
use mansion_plot::terminal_plan;

use crate::{LAVA_ORIGIN, lava_mansion};

fn plain(placed: PlacedMansion<'_>) -> String {
    strip_str(&terminal_plan(placed)).to_string()
}

/// The hallway and the outline are those of data/layout/mansions.csv, and the rooms and doors
/// those of mansion-rooms.csv. The digs go round the rooms `a` and `d`, which have a vindicator.
#[test]
fn a_floor_is_drawn_with_walls_doors_and_digs() {
    let expected = "\
Floor 1, y 65
    x  458 466 474 482 490 498 506 514 522
          ┌───────┬───┬───────────────────┐   *1* Lava Room
z 650     │       │   │░░░░░░░░░░░░░░░░░░░│   *2* Spider Room
          │  *1*  │ a │░░░░░░░░░░░┌─ ─┐░░░│   *3* Clean Chest Room
  658     │       │    ░░░░░░░░░░░│ b │░░░│   *4* Birch Pillar Room
          ├───┬─↑─┴───┤░░░┌─ ─────┼───┘   │    a  Dual-staged Farm
  666     │*2*←   ←   ←░░░│       │       │    b  Pumpkin Room
      ┌───┴───┤ ↑ c   │░░░│   c   │ Entry      c  Illager Statue Room
  674 │   d   │       │░░░│       │       │    d  Gray Banner Room
      ├─ ─────┴─↑─────┘░░░└───────┼───┐   │    e  White Tulip Sanctuary
  682 │░░░░░░░░░░░░░░░░░░░░░░░░░░░  e │░░░│    f  Wool Room
      ├───── ─┬─ ─────┬─↓─────┐░░░└───┘░░░│    g  Large Jail
  690 │       │   d   │   f   │░░░░░░░░░░░│    h  Tree-Chopping Room
      │   g   ├───────┼─↓─┬───┴─ ─┬─ ─────┤
  698 │       │  *3*  ←*4*│   f   │   h   │
      └───────┴───────┴───┴───────┴───────┘
";
    let text = plain(lava_mansion().at(LAVA_ORIGIN));
    assert!(text.starts_with(expected), "{text}");
}

/// Finds each room as a reader would: by the numbers on the edges, and then in the key.
#[test]
fn every_room_is_at_its_blocks_within_80_columns() {
    let far = Block { x: -29_999_001, y: None, z: -29_998_009 };
    for (seed, origin) in (0..2000).zip([LAVA_ORIGIN, far].into_iter().cycle()) {
        let mansion =
            Mansion::generate(LayoutSeed::from_bits(seed * 0x9e37_79b9_7f4b), Version::NEWEST);
        let text = plain(mansion.at(origin));
        assert!(
            text.lines().all(|line| line.chars().count() <= 80 && !line.ends_with(' ')),
            "{text}"
        );

        let floors: Vec<Vec<&str>> =
            text.split("\n\n").map(|part| part.lines().collect()).collect();
        for &room in mansion.rooms() {
            let (lines, middle) =
                (&floors[room.floor().index()], mansion.at(origin).room_middle(room));
            let [x, z] = [lines[1], lines[3]].map(|line| line.split_whitespace().nth(1).unwrap());
            let col = lines[1].find(x).unwrap() as i32 + (middle.x - x.parse::<i32>().unwrap()) / 2;
            let row = 3 + (middle.z - z.parse::<i32>().unwrap()) / 4;
            let symbol: String = lines[row as usize].chars().skip(col as usize).take(3).collect();
            let entry = format!("{symbol} {}", room.template().name());
            assert!(lines.iter().any(|line| line.ends_with(&entry)), "{entry:?} in\n{text}");
        }
    }
}

#[test]
fn a_missing_floor_3_is_said() {
    let mansion = Mansion::generate(LayoutSeed::from_bits(113409096100969), Version::NEWEST);
    let text = plain(mansion.at(LAVA_ORIGIN));
    assert!(text.contains("no floor 3") && !text.contains("Floor 3"), "{text}");
}
