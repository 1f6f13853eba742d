//! Which of a save's packs the game loads, and in what order.

use mansion_world::{Caveat, Doubt};
use serde_json::json;

use crate::{
    Scratch, cause,
    fixtures::{MANSION_SET, mansions_every, zipped},
};

impl Scratch {
    fn add_pack(&self, name: &str, metadata: &str, spacing: u32) -> &Self {
        self.add(&format!("world/datapacks/{name}/pack.mcmeta"), metadata);
        let set = mansions_every(spacing).to_string();
        self.add(&format!("world/datapacks/{name}/{MANSION_SET}"), set)
    }

    fn spacings(&self) -> Vec<u32> {
        self.settings().mansion_sets().iter().map(|set| set.grid().spacing()).collect()
    }
}

#[test]
fn a_pack_below_the_games_own_loses_only_the_files_that_the_game_has() {
    let save = Scratch::enabling("1.20.4", &["file/p", "vanilla"]);
    save.add_pack("p", "{}", 9)
        .add("world/datapacks/p/data/minecraft/worldgen/noise/erosion.json", "");
    assert_eq!((save.spacings(), save.settings().doubt()), (vec![80], None));
    let more = mansions_every(7).to_string();
    save.add("world/datapacks/p/data/my/worldgen/structure_set/more.json", more);
    assert_eq!(save.spacings(), [80, 7]);
    let tag = "data/minecraft/tags/worldgen/biome/has_structure/woodland_mansion.json";
    assert!(
        cause(&save.add(&format!("world/datapacks/p/{tag}"), "{}").settings()).contains("biomes")
    );
}

#[test]
fn new_packs_go_on_top_in_order_of_name() {
    let save = Scratch::enabling("1.20.4", &["vanilla", "file/z"]);
    save.add_pack("z", "{}", 9).add_pack("off", "{}", 10);
    // The game takes none of these for a pack.
    let set = mansions_every(11).to_string();
    let zip = |start| {
        zipped(&[(format!("{start}pack.mcmeta"), "{}"), (format!("{start}{MANSION_SET}"), &set)])
    };
    save.add_pack("outer/inner", "{}", 12).add("world/datapacks/wrapped.zip", zip("p/"));
    save.add("world/datapacks/p.zip.disabled", zip("")).add("world/datapacks/broken.zip", "PK");
    assert_eq!((save.spacings(), save.settings().caveats()), (vec![9], &[][..]));

    save.add_pack("a", "{}", 13).add("world/datapacks/b.zip", zip(""));
    assert_eq!(save.spacings(), [11]);
    let new = ["a", "b.zip"].map(|name| Caveat::NewPack { name: name.to_owned() });
    assert_eq!(save.settings().caveats(), new);
}

#[test]
fn metadata_that_the_game_reads_does_not_stop_us() {
    let overlays = r#""overlays": {"entries": [{"directory": "new", "formats": 26}]}"#;
    for metadata in [
        format!("{{\"pack\": {{\"description\": \"two\r\nlines\"}}, {overlays}}}"),
        format!("{{{overlays}}}\n}}"),
        format!("{{{overlays}}} made by me"),
    ] {
        let save = Scratch::enabling("1.20.4", &["vanilla", "file/p"]);
        save.add_pack("p", &metadata, 9).add_pack("p/new", "", 7);
        assert_eq!((save.spacings(), save.settings().caveats()), (vec![7], &[][..]));
    }
}

#[test]
fn a_pack_that_we_cannot_see_into_leaves_a_doubt_and_no_error() {
    let save = Scratch::enabling("1.20.4", &["vanilla", "file/p"]);
    assert_eq!(save.settings().caveats(), [Caveat::MissingPack { name: "p".to_owned() }]);
    assert_eq!(save.add("world/datapacks/p/pack.mcmeta", "{=").settings().caveats(), []);
    assert!(cause(&save.add_pack("p", "{=", 9).settings()).contains("pack.mcmeta"));

    let modded = json!({"placement": {"type": "some_mod:far_apart"}}).to_string();
    save.add_pack("p", "{}", 9).add(&format!("world/datapacks/p/{MANSION_SET}"), modded);
    assert_eq!((save.spacings(), save.settings().doubt()), (vec![80], Some(Doubt::Unseen)));

    let save = Scratch::enabling("1.20.4", &["vanilla", "file/p.zip"]);
    assert!(cause(&save.add("world/datapacks/p.zip", "PK").settings()).contains("p.zip"));
}

#[test]
fn a_preset_counts_only_when_a_world_is_created() {
    let save = Scratch::enabling("1.20.4", &["vanilla", "file/p"]);
    save.add("world/datapacks/p/data/minecraft/worldgen/world_preset/normal.json", "{}");
    assert_eq!(save.settings().caveats(), []);
}
