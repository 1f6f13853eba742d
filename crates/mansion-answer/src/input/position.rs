//! Places as players type and paste them.

use std::{str::FromStr, sync::LazyLock};

use mansion_base::{ChunkPos, Column, Edition, WORLD_BORDER, text, wording::Setting};
use mansion_world::{Dimension, LAND_ENDS, Location};
use regex_lite::Regex;

use super::coordinates::{Numbers, read_numbers};
use crate::Error;

const FARTHEST: f64 = LAND_ENDS as f64;
/// One block in the Nether is so many in the Overworld.
const NETHER_SCALE: i32 = 8;

/// A place in one of the game's dimensions.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    x: f64,
    z: f64,
    /// The height, and the direction of view in degrees, where the line gave them.
    y: Option<f64>,
    yaw: Option<f64>,
    dimension: Dimension,
    /// The edition that printed the line, if only one prints such lines.
    printed_by: Option<Edition>,
}

impl Position {
    pub(super) fn new(x: f64, z: f64, dimension: Dimension) -> Result<Self, Error> {
        if x.abs() <= FARTHEST && z.abs() <= FARTHEST {
            return Ok(Self::bare(x, z, dimension));
        }
        let cause =
            format!("that is beyond the world border, {WORLD_BORDER} blocks out on each axis");
        Err(Error::new(cause))
    }

    const fn bare(x: f64, z: f64, dimension: Dimension) -> Self {
        Self { x, z, y: None, yaw: None, dimension, printed_by: None }
    }

    /// This position, unless its line shows that the player is not in `edition`.
    pub(crate) fn in_edition(&self, edition: Edition) -> Result<&Self, Error> {
        if self.printed_by != Some(edition.other()) {
            return Ok(self);
        }
        Err(Error::new(text![
            format!("that line is from {}, whose mansions lie elsewhere ", edition.other()),
            "and have other rooms: give ",
            Setting::Edition(edition.other()),
            format!(". If the world is {edition}'s all the same, give just the place, "),
            self.column(),
        ]))
    }

    /// The dimension that it lies in.
    pub fn dimension(&self) -> &Dimension {
        &self.dimension
    }

    /// Its block on that dimension's map.
    pub fn column(&self) -> Column {
        Column::new(self.x.floor() as i32, self.z.floor() as i32)
    }

    /// The block that the feet are in.
    pub(crate) fn height(&self) -> Option<i32> {
        self.y.map(|y| y.floor() as i32)
    }

    /// Whether it is from `/locate`, whose line is the only one of the game's without a height.
    pub(crate) const fn is_located(&self) -> bool {
        self.printed_by.is_some() && self.y.is_none()
    }

    /// Whether it is from F3+C, whose line always names its dimension.
    pub(crate) fn is_copied(&self) -> bool {
        self.printed_by == Some(Edition::Java) && !self.is_located()
    }

    pub(crate) const fn yaw(&self) -> Option<f64> {
        self.yaw
    }

    /// Where it lies in the Overworld: from the Nether, where a portal would come out.
    pub fn in_overworld(&self) -> Option<Column> {
        let scaled = |axis: f64| {
            ((axis * f64::from(NETHER_SCALE)).floor() as i32).clamp(-WORLD_BORDER, WORLD_BORDER)
        };
        match self.dimension {
            Dimension::Overworld => Some(self.column()),
            Dimension::Nether => Some(Column::new(scaled(self.x), scaled(self.z))),
            _ => None,
        }
    }
}

/// Where in the Nether a portal leads to `place` in the Overworld.
pub(crate) fn in_nether(place: Column) -> Column {
    Column::new(place.x.div_euclid(NETHER_SCALE), place.z.div_euclid(NETHER_SCALE))
}

impl From<Column> for Position {
    fn from(column: Column) -> Self {
        Location { column, dimension: Dimension::Overworld }.into()
    }
}

impl From<Location> for Position {
    fn from(Location { column, dimension }: Location) -> Self {
        Self::bare(column.x.into(), column.z.into(), dimension)
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.to_lowercase();
        if text.trim_start().starts_with("chunk") {
            return Err(Error::new(
                "that is a chunk, not a block: copy the F3 screen's Block line",
            ));
        }
        let Numbers { x, y, z, yaw } = read_numbers(&text)?;
        Ok(Self { y, yaw, printed_by: printed_by(&text), ..Self::new(x, z, dimension(&text))? })
    }
}

/// The edition whose `/locate`, F3+C or Show Coordinates gives lines like `text`.
fn printed_by(text: &str) -> Option<Edition> {
    static LINES: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        let java = r"executeinminecraft:|\[-?\d+,~,-?\d+\][(（]";
        let bedrock = r",\(y\?\),|^position:-?\d+,-?\d+,-?\d+$";
        [java, bedrock].map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
    });
    let text = text.replace(|c: char| c.is_whitespace() || c == '\u{FEFF}', "");
    Edition::ALL.into_iter().find(|&edition| LINES[edition as usize].is_match(&text))
}

/// Reads a chunk's coordinates: `CX,CZ`, or the F3 screen's `Chunk:` line.
pub fn chunk(text: &str) -> Result<ChunkPos, Error> {
    let Numbers { x, z, .. } = read_numbers(&text.to_lowercase())
        .map_err(|_| Error::new("give the chunk's coordinates as CX,CZ"))?;
    let is_a_block = text.to_lowercase().contains("block");
    if is_a_block || x.fract() != 0.0 || z.fract() != 0.0 || x.abs().max(z.abs()) > FARTHEST / 16.0
    {
        let rule =
            format!("chunks are whole numbers up to the world border, at {}", WORLD_BORDER / 16);
        return Err(Error::new(text![rule, "; for blocks use ", Setting::At]));
    }
    Ok(ChunkPos::new(x as i32, z as i32))
}

/// The dimension that an F3+C line names after `in`, or else that any word does.
fn dimension(text: &str) -> Dimension {
    let named = text.split_once("execute in ").and_then(|(_, rest)| rest.split(' ').next());
    let has_word =
        |word| named.unwrap_or(text).split(|c: char| !c.is_alphanumeric()).any(|it| it == word);
    match named {
        _ if has_word("nether") => Dimension::Nether,
        _ if has_word("end") => Dimension::End,
        // A server's plugin can add worlds of its own.
        Some(other) if !has_word("overworld") => Dimension::Other(other.into()),
        _ => Dimension::Overworld,
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    fn column(typed: &str) -> Result<Column, String> {
        typed.parse().map(|at: Position| at.column()).map_err(|error| error.to_string())
    }

    /// The long forms are what the game prints.
    #[test]
    fn places_are_read_as_players_give_them() {
        for typed in [
            "-1045,1969",
            " -1045 1969\r\n",
            "-1045, 1969",
            "−1045;1969",
            "(-1045, 70, 1969)",
            "-1045,~,1969",
            "-1044.74 113.07 1969.41",
            "-1044,74 113,07 1969,41",
            "x -1045, z 1969",
            "Z: 1,969 X: -1,045",
            "x=-1045,z=1969",
            "x-1045 z1969",
            "-1,045 1,969",
            "XYZ: -1044.740 / 113.07000 / 1969.410",
            "/execute in minecraft:overworld run tp @s -1044.74 113.07 1969.41 344.10 34.35",
            "/tp Steve99 -1045 ~ 1969",
            "The nearest minecraft:mansion is at [-1045, ~, 1969] (3432 blocks away)",
            "[12:34:56] [CHAT] Nächstes minecraft:mansion liegt bei [-1045, ~, 1969] (34 Blöcke)",
            "最近的minecraft:mansion位于[-1045, ~, 1969]（3432个方块外）",
            "Located Mansion at -1045 (y?) 1969",
            "[12:34:56] [Server thread/INFO]: Located Mansion at -1045 (y?) 1969",
            "2017-06-01 12:34:56,789 [INFO] Located Mansion at -1045 (y?) 1969",
            "[01Jun2025 12:34:56.789] [Server thread/INFO] [mc/Server]: at [-1045, ~, 1969] (7 away)",
            "[12:34:56 INFO]: The nearest Mansion is at §a[-1045, ~, 1969]§r (3432 blocks away)",
            "-1045 1969 (572 blocks away)",
            "is at \u{1b}[0;32m[-1045, ~, 1969]\u{1b}[m (3432 blocks away)",
            "The nearest minecraft:mansion is at block -1045, (y?), 1969 (17921 blocks away)",
            "The nearest Woodland Mansion is at block -1045, (y?), 1969",
            "Position: -1045, 120, 1969",
            "Block: -1045 63 1969 [11 15 1]",
            "[-1045 63 1969]",
            "-1044,500 / 63,00000 / 1969,500",
            "x -1044,5 z 1969,500",
        ] {
            assert_eq!(column(typed), Ok(Column::new(-1045, 1969)), "{typed}");
        }
        assert_eq!(column("100,200"), Ok(Column::new(100, 200)));
        assert_eq!(column("583,500 / 63,00000 / 135,500"), Ok(Column::new(583, 135)));
        for typed in ["-33, 212", "Chunk: -33 3 212 [31 20 in r.-2.6.mca]"] {
            assert_eq!(chunk(typed).unwrap(), ChunkPos::new(-33, 212));
        }
    }

    #[test]
    fn a_place_in_the_nether_counts_eight_times() {
        let line = |dimension| format!("/execute in {dimension} run tp @s -72.9 64 516.9 4 5");
        let in_overworld = |dimension| line(dimension).parse::<Position>().unwrap().in_overworld();
        assert_eq!(in_overworld("minecraft:the_nether"), Some(Column::new(-584, 4135)));
        assert_eq!(in_overworld("minecraft:the_end").or(in_overworld("aether:sky")), None);
        for labelled in ["Nether: -72.9 64 516.9", "-72.9,516.9 in the nether"] {
            assert_eq!(
                labelled.parse::<Position>().unwrap().in_overworld(),
                Some(Column::new(-584, 4135))
            );
        }
        assert_eq!(in_nether(Column::new(-577, 4135)), Column::new(-73, 516));
    }

    #[test]
    fn an_unclear_place_is_refused_with_the_cause() {
        for (typed, cause) in [
            ("528", "give X,Z"),
            ("nan,inf", "give X,Z"),
            ("1,044,969", "commas"),
            ("528 -3392 70", "no height"),
            ("~ ~ ~", "only for the height"),
            ("31000000,0", "world border"),
            ("Chunk: 36 3 258 [4 2 in r.1.8.mca]", "not a block"),
        ] {
            assert!(column(typed).is_err_and(|said| said.contains(cause)), "{typed}");
        }
        assert!(chunk("1.5,2").is_err() && chunk("2000000,0").is_err());
    }

    proptest! {
        #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_is_a_place_in_the_world_or_a_message(text in "\\PC*|[-0-9,. ~xzek\\[\\]]{0,24}") {
            if let Ok(place) = column(&text) {
                prop_assert!(f64::from(place.x.abs().max(place.z.abs())) <= FARTHEST);
            }
        }
    }
}
