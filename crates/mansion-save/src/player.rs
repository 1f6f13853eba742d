//! Players: who they are, and where.

use std::fmt;

use fastnbt::Value;
use mansion_base::Column;
use serde::Deserialize;

use crate::{
    error::{Fault, FileError},
    files::{Files, join},
    nbt::{self, Node},
    text::read_text,
};

/// Where the players' files lie: from 26.1, and before.
const PLAYER_FOLDERS: [&str; 2] = ["players/data", "playerdata"];

/// A place in one of a world's dimensions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The place, in that dimension's own coordinates.
    pub column: Column,
    /// The dimension.
    pub dimension: Dimension,
}

/// One of a world's dimensions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dimension {
    /// The overworld, where mansions are.
    Overworld,
    /// The Nether.
    Nether,
    /// The End.
    End,
    /// A mod's or a pack's own, by its name, or before 1.16 by its number.
    Other(String),
}

impl Dimension {
    fn from_nbt(node: Node) -> Self {
        let number = node.integer().map(|number| number.to_string());
        match node.text().or(number.as_deref()) {
            None | Some("0" | "minecraft:overworld") => Self::Overworld,
            Some("-1" | "minecraft:the_nether") => Self::Nether,
            Some("1" | "minecraft:the_end") => Self::End,
            Some(other) => Self::Other(other.to_owned()),
        }
    }
}

impl Location {
    pub(crate) fn of_player(player: Node) -> Option<Self> {
        let position: Vec<_> = player.get("Pos").items().filter_map(Node::decimal).collect();
        let [x, _, z] = position[..] else { return None };
        (x.is_finite() && z.is_finite()).then(|| Self {
            column: Column::new(x.floor() as i32, z.floor() as i32),
            dimension: Dimension::from_nbt(player.get("Dimension")),
        })
    }

    /// The spawn became a compound in 1.21.9.
    pub(crate) fn of_spawn(data: Node) -> Option<Self> {
        let spawn = data.get("spawn");
        let old_field = |key| i32::try_from(data.get(key).integer()?).ok();
        let column = match *spawn.get("pos").int_array() {
            [x, _, z] => Column::new(x, z),
            _ => Column::new(old_field("SpawnX")?, old_field("SpawnZ")?),
        };
        Some(Self { column, dimension: Dimension::from_nbt(spawn.get("dimension")) })
    }
}

/// The number that stands for a player. It displays as in the name of the player's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uuid(u128);

impl Uuid {
    /// Reads 32 hex digits, with or without hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.replace('-', "");
        u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32).map(Self)
    }

    pub(crate) fn from_ints(ints: &[i32]) -> Option<Self> {
        let bits = ints.iter().fold(0, |bits, &int| bits << 32 | u128::from(int as u32));
        (ints.len() == 4).then_some(Self(bits))
    }
}

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hex = format!("{:032x}", self.0);
        f.write_str(&[&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-"))
    }
}

/// A player who has a file in a save.
#[derive(Clone, Debug)]
pub struct Player {
    /// Who it is.
    pub uuid: Uuid,
    file: String,
}

impl Player {
    /// Everyone who has played in `save`. Backups and mods' files in their folder are passed over.
    pub fn all(save: &dyn Files) -> Vec<Self> {
        let listing = PLAYER_FOLDERS.iter().find_map(|it| Some((it, save.list(it).ok()?)));
        let Some((folder, entries)) = listing else { return Vec::new() };
        let players = entries.iter().filter_map(|entry| {
            let uuid = Uuid::parse(entry.name.strip_suffix(".dat")?)?;
            Some(Self { uuid, file: join(folder, &entry.name) })
        });
        players.collect()
    }

    /// Where the player was when the game last saved.
    pub fn location(&self, save: &dyn Files) -> Result<Location, FileError> {
        let tree: Value = nbt::read(save, &self.file)?;
        Location::of_player(Node::root(&tree))
            .ok_or_else(|| Fault::damaged("it holds no position").of(save, &self.file))
    }
}

/// The names in the `usercache.json` of a server's or the game's folder, the latest visitor first.
pub fn read_user_cache(folder: &dyn Files) -> Result<Vec<(String, Uuid)>, FileError> {
    const FILE: &str = "usercache.json";

    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct User {
        name: String,
        uuid: String,
    }

    let users: Vec<User> = serde_json::from_str(&read_text(folder, FILE)?)
        .map_err(|error| Fault::damaged(error).of(folder, FILE))?;
    Ok(users.into_iter().filter_map(|user| Some((user.name, Uuid::parse(&user.uuid)?))).collect())
}
