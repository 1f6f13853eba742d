use mansion_base::{Block, Version};
use mansion_layout::{CELL_PITCH, LayoutSeed, Mansion};

use super::*;

/// The layout seeds of a mansion with three lava rooms and of one without floor 3, from
/// data/layout/mansions.csv.
const RARE: [u64; 2] = [169059498999669, 113409096100969];
const ORIGINS: [Block; 2] =
    [Block { x: 519, y: Some(64), z: 663 }, Block { x: -29_999_001, y: None, z: -29_998_009 }];

fn for_each_plan(count: u64, check: impl Fn(PlacedMansion<'_>, &Picture, [View; 3])) {
    let seeds =
        RARE.into_iter().chain((0..count).map(|index| index.wrapping_mul(0x9e37_79b9_7f4b)));
    for (seed, origin) in seeds.zip(ORIGINS.into_iter().cycle()) {
        let mansion = Mansion::generate(LayoutSeed::from_bits(seed), Version::NEWEST);
        let (picture, views) =
            draw(&mansion.at(origin).into(), &"Seed 1 ".repeat(seed as usize % 60));
        check(mansion.at(origin), &picture, views);
    }
}

fn letters<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().flat_map(str::chars).filter(|&character| character != ' ').collect()
}

#[test]
fn every_room_holds_its_whole_name_and_no_text_overlaps() {
    for_each_plan(400, |placed, picture, views| {
        picture.assert_legible();
        let labels = picture.labels();
        for room in placed.plan().rooms() {
            let inside = views[room.floor().index()].rect(room.cells()).inset(3);
            let within = labels.iter().filter(|label| inside.covers(label.1));
            // Marks and numbers have a character or two; "X" is a line of the X Room's name.
            let is_name = |text: &str| text == "X" || text.len() > 2;
            let lines: Vec<_> = within.filter(|label| is_name(label.0)).collect();
            assert_eq!(letters(lines.iter().map(|line| line.0)), letters([room.template().name()]));
            assert!(lines.iter().all(|line| line.1.height() >= 12), "{lines:?} is too small");
        }
    });
}

/// Reads the picture as a player would: from a mark's place to its block, by the numbers on the
/// edges.
#[test]
fn evokers_stand_at_their_blocks_in_every_rotation() {
    for_each_plan(40, |placed, picture, views| {
        let labels = picture.labels();
        for (&floor, view) in placed.plan().floors().iter().zip(views) {
            let first = Rect::new(view.corner, PITCH, PITCH);
            let number_at = |at: Point| -> i32 {
                let label = labels.iter().find(|label| label.1.meets(Rect::around(at, 1, 1)));
                label.unwrap().0.parse().unwrap()
            };
            let (across, down) = first.centre();
            let (x, z) = (number_at((across, first.top - 25)), number_at((first.left - 22, down)));
            let blocks = |pixels: i32| (f64::from(pixels * CELL_PITCH) / f64::from(PITCH)).round();
            let marks =
                labels.iter().filter(|label| label.0 == "E" && view.bounds().covers(label.1));
            let drawn: Vec<_> = (marks.map(|label| label.1.centre()))
                .map(|at| (x + blocks(at.0 - across) as i32, z + blocks(at.1 - down) as i32))
                .collect();

            let landmarks = placed.plan().rooms_on(floor).flat_map(|room| placed.landmarks(room));
            let evokers =
                landmarks.filter(|landmark| Mark::of(landmark.kind) == Some(Mark::Evoker));
            assert_eq!(
                drawn,
                evokers.map(|evoker| (evoker.block.x, evoker.block.z)).collect::<Vec<_>>()
            );
        }
    });
}

#[test]
fn every_landmark_has_a_mark() {
    assert!(mansion_layout::LandmarkKind::ALL.iter().all(|&kind| Mark::of(kind).is_some()));
}
