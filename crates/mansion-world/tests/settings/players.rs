//! The spawn, and where players are.

use fastnbt::{Value, nbt};
use mansion_world::{Column, Dimension, Location};
use serde_json::json;

use crate::Scratch;

const ALEX: &str = "00000001-ffff-fffe-0000-000300000004";
const NAMELESS: &str = "11111111-2222-3333-4444-555555555555";

fn at(x: i32, z: i32, dimension: Dimension) -> Option<Location> {
    Some(Location { column: Column::new(x, z), dimension })
}

fn player(dimension: Value) -> Value {
    nbt!({"Pos": [-0.5, 64.0, 12.9], "Dimension": dimension})
}

#[test]
fn the_spawn_is_read_in_both_forms() {
    let spawn = |fields| Scratch::new(1, "1.21.10", fields).save().spawn();
    assert_eq!(
        spawn(nbt!({"SpawnX": -3, "SpawnY": 64, "SpawnZ": 7})),
        at(-3, 7, Dimension::Overworld)
    );
    let newer = nbt!({"pos": [I; 5, 64, -6], "dimension": "minecraft:the_end"});
    assert_eq!(spawn(nbt!({"spawn": newer, "SpawnX": 0, "SpawnZ": 0})), at(5, -6, Dimension::End));
    assert_eq!(spawn(nbt!({})), None);
}

#[test]
fn the_single_player_is_read_in_every_form() {
    for (saved, dimension) in [
        (nbt!(0), Dimension::Overworld),
        (nbt!(-1), Dimension::Nether),
        (nbt!(7), Dimension::Other("7".to_owned())),
        (nbt!("minecraft:the_nether"), Dimension::Nether),
        (nbt!("moon:far_side"), Dimension::Other("moon:far_side".to_owned())),
    ] {
        let save = Scratch::new(1, "1.15", nbt!({}));
        save.add_nbt(
            "world/level.dat",
            &nbt!({"Data": {"RandomSeed": 1_i64, "Player": player(saved)}}),
        );
        assert_eq!(save.save().single_player(), at(-1, 12, dimension));
    }
    let save = Scratch::new(1, "26.1", nbt!({"singleplayer_uuid": [I; 1, -2, 3, 4]}));
    save.add_nbt(&format!("world/players/data/{ALEX}.dat"), &player(nbt!("minecraft:the_end")));
    assert_eq!(save.save().single_player(), at(-1, 12, Dimension::End));
}

#[test]
fn a_player_left_over_on_a_server_is_stale() {
    let fresh = || player(nbt!("minecraft:overworld"));
    let older = nbt!({"Pos": [0.0, 0.0, 0.0], "DataVersion": 2586});
    for fields in [
        nbt!({"Player": {}}),
        nbt!({"Player": player(nbt!(0))}),
        nbt!({"Player": older, "DataVersion": 2865}),
        nbt!({"Player": fresh(), "ServerBrands": ["vanilla", "Paper"]}),
    ] {
        assert_eq!(Scratch::new(1, "1.18.1", fields).save().single_player(), None);
    }
    let save = Scratch::new(1, "1.18.1", nbt!({"Player": fresh()}));
    assert!(save.add("server.properties", "level-name=other").save().single_player().is_some());
    assert_eq!(save.add("server.properties", "level-name=world").save().single_player(), None);
}

#[test]
fn a_servers_players_are_found_by_name_or_uuid() {
    let server = Scratch::new(1, "1.21", nbt!({}));
    assert!(server.save().player("Alex").unwrap_err().to_string().contains("no players"));
    let users = json!([
        {"name": "Alex", "uuid": "99999999-9999-9999-9999-999999999999"},
        {"name": "Alex", "uuid": ALEX, "expiresOn": "2025-01-01 00:00:00 +0000"},
    ]);
    server.add("usercache.json", format!("\u{FEFF}{users}"));
    for file in [format!("{ALEX}.dat"), format!("{NAMELESS}.dat"), format!("{ALEX}-123.dat")] {
        server.add_nbt(&format!("world/playerdata/{file}"), &player(nbt!("minecraft:overworld")));
    }
    for name in ["aLEX", &ALEX.to_uppercase(), &NAMELESS.replace('-', "")] {
        assert_eq!(server.save().player(name).ok(), at(-1, 12, Dimension::Overworld));
    }
    let message = server.save().player("Steve").unwrap_err().to_string();
    assert!(message.ends_with(&format!("it has Alex and {NAMELESS}")), "{message}");
}
