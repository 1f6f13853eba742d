//! In `data/bedrock`, the `computed-` files are a separate implementation's, and the rest the game's.

use mansion_base::random::Twister;
use mansion_layout::{
    Block, Edition, Generator, LandmarkKind, LayoutSeed, Mansion, Template, Version,
};

use crate::vectors::{Row, chunk, compare_grids_and_steps, expected, saved_form, table};

const NEWEST: Version = Edition::Bedrock.newest();

fn seed(row: &Row) -> LayoutSeed {
    LayoutSeed::in_edition(Edition::Bedrock, row["seed"].parse().unwrap(), chunk(row))
}

/// The computed rows name no version, and stand at y 64.
fn mansion_and_origin(row: &Row) -> (Mansion, Block) {
    let version = row.get("version").map_or(NEWEST, |it| format!("bedrock {it}").parse().unwrap());
    let y = row.get("origin_y").map_or(64, |y| y.parse().unwrap());
    let mansion = Generator::new(version).generate(seed(row));
    (mansion, Block::new(chunk(row).mansion_origin(version), Some(y)))
}

#[test]
fn grids_and_draw_counts_match() {
    for row in table("bedrock/computed-mansions.csv") {
        let seed = seed(&row);
        assert_eq!(seed.bits().to_string(), row["region_seed"]);
        let seeded = Twister::new(seed.bits() as u32);
        compare_grids_and_steps(&row, NEWEST, seeded, seed.bedrock_stream());
    }
}

#[test]
fn computed_and_real_rooms_match() {
    for kind in ["computed-", ""] {
        let rooms = table(&format!("bedrock/{kind}mansion-rooms.csv"));
        for row in table(&format!("bedrock/{kind}mansions.csv")) {
            let (mansion, origin) = mansion_and_origin(&row);
            assert_eq!(mansion.rotation().id(), row["rotation"]);
            assert_eq!(seed(&row).rotation(mansion.version()), mansion.rotation());
            let ours = mansion.rooms().iter().map(|&room| saved_form(&mansion.at(origin), room));
            let listed = expected(&rooms, &row, "template,x,y,z,rotation,mirror");
            assert_eq!(Vec::from_iter(ours), listed, "{kind}mansion {}", row["id"]);
        }
    }
}

#[test]
fn the_illagers_that_a_server_showed_are_on_their_landmarks() {
    let mobs = table("bedrock/mobs.csv");
    let (mansion, origin) = mansion_and_origin(&mobs[0]);
    let landmarks = mansion.rooms().iter().flat_map(|&room| mansion.at(origin).landmarks(room));
    let mut illagers: Vec<String> = landmarks
        .filter(|it| matches!(it.kind, LandmarkKind::Evoker | LandmarkKind::Vindicator))
        .map(|it| format!("{} {}", it.kind.id(), it.block))
        .collect();
    for mob in &mobs {
        let seen = ["kind", "x", "y", "z"].map(|column| &*mob[column]).join(" ");
        illagers.remove(illagers.iter().position(|ours| *ours == seen).expect(&seen));
    }
    assert_eq!(illagers.len(), 5, "these lie beyond the chunks that the server had sent");
}

/// The places are those of the template that Bedrock Edition ships.
#[test]
fn two_allay_cells_lie_elsewhere_and_come_with_1_19() {
    let cells = |version: &str| {
        let landmarks = Template::from_id("2x2_a1").unwrap().landmarks(version.parse().unwrap());
        Vec::from_iter(landmarks.filter(|it| it.0 == LandmarkKind::AllayCell).map(|it| it.1))
    };
    assert_eq!(cells("bedrock 1.19"), [[3, 2, 8], [4, 2, 2], [4, 2, 12], [12, 2, 12]]);
    assert!(cells("bedrock 1.18.33").is_empty());
}

#[test]
#[should_panic = "the other edition"]
fn a_java_seed_makes_no_bedrock_mansion() {
    Mansion::generate(LayoutSeed::from_bits(1), NEWEST);
}
