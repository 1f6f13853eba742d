//! Data packs as folders, zips and single files.

use std::path::Path;

use mansion_layout::{Column, Version};
use mansion_world::{
    Caveat, DataPack, Doubt, Overrides, PackError, Settings, Verdict, World, WorldType,
};
use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::fixtures::{MANSION_SET, damaged, mansions_every, seeded, write, zipped};

fn pack(files: &[(&str, &str)]) -> Result<DataPack, PackError> {
    DataPack::open(write(tempdir().unwrap().path(), "pack.zip", zipped(files)))
}

fn stack(packs: &[DataPack]) -> Result<Settings, PackError> {
    Settings::new(Version::NEWEST, WorldType::Default).with_packs(packs)
}

fn settings(files: &[(&str, &str)]) -> Result<Settings, PackError> {
    stack(&[pack(files)?])
}

fn spacing(path: impl AsRef<Path>) -> u32 {
    stack(&[DataPack::open(path).unwrap()]).unwrap().mansion_set().grid().spacing()
}

#[test]
fn a_pack_is_the_same_in_every_wrapping() {
    let (folder, set) = (tempdir().unwrap(), mansions_every(12).to_string());
    let file = write(folder.path(), &format!("outer/pack/{MANSION_SET}"), &set);
    let metadata = write(folder.path(), "outer/pack/pack.mcmeta", "\u{FEFF}{}");
    let wrapped = format!("My Pack/{MANSION_SET}");
    let resource_fork = format!("__MACOSX/{MANSION_SET}");
    for path in [
        folder.path().join("outer/pack"),
        folder.path().join("outer"),
        file,
        metadata,
        write(folder.path(), "Closer (1).JSON", &set),
        write(folder.path(), "plain.zip", zipped(&[("pack.mcmeta", "{}"), (MANSION_SET, &*set)])),
        write(folder.path(), "mac.jar", zipped(&[(&wrapped, &*set), (&resource_fork, "")])),
    ] {
        assert_eq!(spacing(&path), 12, "{path:?}");
    }
}

#[test]
fn a_set_is_the_same_however_it_was_saved() {
    let (folder, set) = (tempdir().unwrap(), format!("{:#}", mansions_every(12)));
    let utf16 = format!("\u{FEFF}{set}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        format!("\u{FEFF}\r\n{}  \r\n\r\n", set.replace('\n', "\r\n")).into_bytes(),
        format!("// closer\n{set} /* than usual */").into_bytes(),
        format!("# closer\n{set}\n}} and more").into_bytes(),
        set.replace("\"spacing\"", "spacing").replace('"', "'").into_bytes(),
        set.replacen('{', "{\"note\": \"two\n\tlines\",", 1).into_bytes(),
        utf16,
    ] {
        assert_eq!(spacing(write(folder.path(), "woodland_mansions.json", bytes)), 12);
    }
}

#[test]
fn later_packs_win_even_over_broken_files() {
    let every = |spacing| pack(&[(MANSION_SET, &mansions_every(spacing).to_string())]).unwrap();
    let settings = stack(&[every(9), every(0), every(7)]).unwrap();
    assert_eq!((settings.mansion_set().grid().spacing(), settings.caveats()), (7, &[][..]));
    let message = stack(&[every(7), every(0)]).unwrap_err().to_string();
    assert!(message.contains("woodland_mansions.json: `placement.spacing` is 0"), "{message}");
}

#[test]
fn what_we_do_not_model_leaves_the_verdict_unchecked_and_is_named() {
    for name in [
        "worldgen/noise/vegetation.json",
        "worldgen/density_function/overworld/depth.json",
        "worldgen/noise_settings/overworld.json",
        "worldgen/structure/mansion.json",
        "dimension/overworld.json",
    ] {
        let settings = settings(&[(&format!("data/minecraft/{name}"), "{}")]).unwrap();
        assert!(settings.unchecked_because().unwrap().to_string().contains(name), "{name}");
        let site = World::with_settings(69, settings).site_at(Column::new(528, -3392));
        assert_eq!(site.unwrap().verdict, Verdict::Unchecked);
    }
}

#[test]
fn other_files_leave_the_verdict_alone() {
    let modded = json!({"placement": {"type": "mod:spiral"}}).to_string();
    let settings = settings(&[
        (
            "pack.mcmeta",
            r#"{"filter": {"block": [{"namespace": "minecraft", "path": "recipe/.*"}]}}"#,
        ),
        ("data/minecraft/recipe/torch.json", "{"),
        ("data/minecraft/worldgen/biome/nether_wastes.json", "{}"),
        ("data/minecraft/worldgen/density_function/end/sloped_cheese.json", "{}"),
        ("data/minecraft/worldgen/noise_settings/nether.json", "{}"),
        ("data/minecraft/worldgen/structure/igloo.json", "{}"),
        ("data/minecraft/worldgen/structure_set/strongholds.json", &modded),
        ("data/moon/worldgen/noise/craters.json", "{}"),
    ]);
    assert_eq!(settings.unwrap().caveats(), []);
}

#[test]
fn templates_are_noted_and_further_sets_listed() {
    let settings = settings(&[
        ("data/minecraft/structure/woodland_mansion/2x2_s1.nbt", ""),
        ("data/my/worldgen/structure_set/more.json", &mansions_every(9).to_string()),
    ]);
    let settings = settings.unwrap();
    assert!(matches!(
        settings.caveats(),
        [Caveat::RoomsReplaced { .. }, Caveat::MoreMansions { .. }]
    ));
    assert_eq!((settings.unchecked_because(), settings.mansion_set().grid().spacing()), (None, 80));
    let ids: Vec<_> = settings.mansion_sets().iter().map(|set| set.id()).collect();
    assert_eq!(ids, ["minecraft:woodland_mansions", "my:more"]);
}

#[test]
fn further_mansions_that_we_cannot_follow_are_named() {
    const MORE: &str = "data/my/worldgen/structure_set/more.json";
    let (mut shared, mut modded, mut off) =
        (mansions_every(9), mansions_every(9), mansions_every(9));
    shared["structures"].as_array_mut().unwrap().push(json!({"structure": "igloo", "weight": 1}));
    modded["placement"]["type"] = json!("mod:spiral");
    off["structures"] = json!([]);
    let caveats =
        |name, file: &Value| settings(&[(name, &file.to_string())]).unwrap().caveats().to_vec();
    assert!(matches!(
        caveats(MORE, &shared)[..],
        [Caveat::MoreMansions { .. }, Caveat::SharedSet { .. }]
    ));
    assert!(matches!(caveats(MORE, &modded)[..], [Caveat::UnlistedMansions { .. }]));
    let copy =
        caveats("data/my/worldgen/structure/villa.json", &json!({"type": "woodland_mansion"}));
    assert!(matches!(copy[..], [Caveat::UnlistedMansions { .. }]));

    let moved = [(MANSION_SET, &*off.to_string()), (MORE, &mansions_every(7).to_string())];
    let moved = settings(&moved).unwrap();
    assert_eq!((moved.mansion_sets().len(), moved.mansion_set().id()), (1, "my:more"));
}

#[test]
fn a_zip_that_spells_names_with_backslashes_is_ignored_with_a_warning() {
    let name = MANSION_SET.replace('/', "\\");
    let settings =
        settings(&[("pack.mcmeta", "{}"), (&name, &mansions_every(9).to_string())]).unwrap();
    assert_eq!(settings.mansion_set().grid().spacing(), 80);
    assert!(matches!(settings.caveats(), [it @ Caveat::FileIgnored { .. }] if it.is_warning()));
}

/// The game hides a file if any entry's namespace and any entry's path match.
#[test]
fn a_filter_that_hides_a_mansions_file_leaves_the_verdict_unchecked() {
    let set = mansions_every(9).to_string();
    let filtering = |block: Value| {
        pack(&[("pack.mcmeta", &json!({"filter": {"block": block}}).to_string())]).unwrap()
    };
    let crossed = json!([{"namespace": "minecraft", "path": "recipes/.*"}, {"namespace": "other"}]);
    let crossed = stack(&[filtering(crossed)]).unwrap();
    assert!(crossed.unchecked_because().unwrap().to_string().contains("pack.mcmeta"));
    assert_eq!(crossed.for_version("1.18.2".parse().unwrap()).unwrap().doubt(), None);

    let (filter, own) =
        (filtering(json!([{"path": "structure_set"}])), pack(&[(MANSION_SET, &set)]).unwrap());
    assert_eq!(stack(&[own.clone(), filter.clone()]).unwrap().doubt(), Some(Doubt::Unmodelled));
    assert_eq!(stack(&[filter, own]).unwrap().doubt(), None);
}

#[test]
fn a_salt_outranks_packs_in_every_version() {
    let packs = vec![pack(&[(MANSION_SET, &mansions_every(9).to_string())]).unwrap()];
    let overrides = Overrides { packs, salt: Some(-7), ..Overrides::default() };
    let settings = stack(&[]).unwrap().with_overrides(&overrides).unwrap();
    for (version, spacing) in [("1.11", 80), ("1.18.1", 80), ("1.18.2", 9), ("26.3", 9)] {
        let grid = settings.for_version(version.parse().unwrap()).unwrap().mansion_set().grid();
        assert_eq!((grid.spacing(), grid.salt()), (spacing, -7));
    }
}

#[test]
fn structure_sets_are_ignored_before_1_18_2() {
    let pack = pack(&[(MANSION_SET, &mansions_every(9).to_string())]).unwrap();
    let old =
        Settings::new("1.18.1".parse().unwrap(), WorldType::Default).with_packs(&[pack]).unwrap();
    assert_eq!(old.mansion_set().grid().spacing(), 80);
    assert!(matches!(old.caveats(), [Caveat::SetsIgnored { .. }]));
}

#[test]
fn locating_ends_when_a_pack_leaves_no_mansions() {
    let (mut empty, mut never, mut excluded) =
        (mansions_every(80), mansions_every(1), mansions_every(1));
    empty["structures"] = json!([]);
    never["placement"]["frequency"] = json!(0);
    excluded["placement"]["exclusion_zone"] = json!({"other_set": "all", "chunk_count": 1});
    let mut rare = mansions_every(1);
    rare["placement"]["frequency"] = json!(1e-15);
    rare["placement"]["frequency_reduction_method"] = json!("legacy_type_3");
    let mut all = mansions_every(1);
    all["structures"] = json!([]);
    let all = ("data/minecraft/worldgen/structure_set/all.json", &*all.to_string());
    for (set, is_obvious) in [(empty, true), (never, true), (excluded, true), (rare, false)] {
        let world =
            World::with_settings(1, settings(&[(MANSION_SET, &set.to_string()), all]).unwrap());
        let mut sites = world.locate(Column::default()).with_refusals(true);
        assert_eq!((sites.next(), sites.gave_up()), (None, !is_obvious));
        assert_eq!(matches!(world.settings().caveats(), [Caveat::NoMansions { .. }]), is_obvious);
        assert!(world.site_at(Column::default()).is_err());
    }
}

#[test]
fn bad_packs_are_explained() {
    let mut circle = mansions_every(9);
    circle["placement"]["exclusion_zone"] = json!({"other_set": "my:a", "chunk_count": 1});
    let other = "data/my/worldgen/structure_set/a.json";
    for (files, cause) in [
        (&[("notes.txt", "")][..], "not a data pack"),
        (&[("level.dat", ""), ("data/raids.dat", "")], "not a data pack"),
        (&[("a/pack.mcmeta", "{}"), ("b/pack.mcmeta", "{}")], "holds data packs"),
        (&[("a/pack.mcmeta", "{}"), ("b.zip", "")], "holds data packs"),
        (&[("b.ZIP", "")], "holds data packs"),
        (&[("pack.mcmeta", "")], "pack.mcmeta: its JSON is broken: the file is empty"),
        (&[("pack.mcmeta", "{")], "pack.mcmeta: its JSON is broken"),
        (&[(other, "{\n,}")], "a.json: this is not valid JSON"),
        (&[(other, &circle.to_string())], "circle (my:a -> my:a)"),
        (
            &[(MANSION_SET, r#"{"placement": {"type": "concentric_rings"}}"#)],
            "`placement.distance`",
        ),
        (&[(MANSION_SET, &" ".repeat(2 << 20))], "1 MiB"),
        (&[(MANSION_SET, &"[".repeat(100_000))], "nesting depth"),
    ] {
        let message = settings(files).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(matches!(DataPack::open("no/such/pack"), Err(PackError::NotFound(_))));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damage_gives_a_usable_set_or_an_error(
        bytes in prop_oneof![
            damaged(mansions_every(40).to_string().into_bytes()),
            damaged(zipped(&[("pack.mcmeta", "{}"), (MANSION_SET, &*mansions_every(40).to_string())])),
            any::<Vec<u8>>(),
        ],
    ) {
        let folder = tempdir().unwrap();
        match DataPack::open(write(folder.path(), "input", bytes)).and_then(|pack| stack(&[pack])) {
            Ok(settings) => prop_assert!(settings.mansion_set().grid().offsets() > 0),
            Err(error) => prop_assert!(error.to_string().contains("input")),
        }
    }
}
