//! Caveats in words.

use std::fmt;

use mansion_base::{Change, Column, wording};

use super::Caveat;

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unmodelled { file, what } => {
                write!(f, "{file} changes {what}, which we don't model")
            }
            Self::CustomGenerator { file } => {
                write!(f, "{file} sets a custom world generator, which we don't model")
            }
            Self::Plugin { file, name } => {
                write!(f, "{file} lets the plugin {name} generate this world")
            }
            Self::ServerSetting { file, name } => {
                write!(f, "{file} switches on {name}, which moves structures")
            }
            Self::Mods { names } => {
                write!(
                    f,
                    "the save uses a mod or pack that we can't see into ({})",
                    first_few(names)
                )
            }
            Self::MissingPack { name } => write!(
                f,
                "the save enables the data pack {name:?}, which is not in its datapacks folder"
            ),
            Self::Unread { cause } => write!(f, "{cause}, and it may move mansions"),
            Self::SharedSet { file, rivals } => write!(
                f,
                "{file} also places {}, whose test we don't model, so a mansion is unchecked \
                 wherever it is not tried first",
                first_few(rivals)
            ),
            Self::MansionBiomes { file } => {
                write!(f, "{file} changes the biomes that host mansions, and is followed")
            }
            Self::Rings { file } => write!(
                f,
                "{file} ties mansions to concentric rings, whose places depend on the biomes"
            ),
            Self::NoMansions { file } => write!(f, "{file} switches mansions off"),
            Self::MoreMansions { file } => write!(f, "{file} places further mansions"),
            Self::UnlistedMansions { file } => {
                write!(
                    f,
                    "{file} adds mansions in a way that we can't follow, so they are left out"
                )
            }
            Self::RoomsReplaced { file } => {
                write!(f, "{file} replaces a room template, so the rooms' contents may differ")
            }
            Self::SetsIgnored { name } => write!(
                f,
                "the structure sets of {name} are ignored, as the game reads none before {}",
                Change::StructureSets.since()
            ),
            Self::FileIgnored { file, reason } => write!(f, "the game ignores {file}, as {reason}"),
            Self::FaultySet(error) => write!(f, "{error}; mansions don't depend on that file"),
            Self::NewPack { name } => write!(
                f,
                "the data pack {name:?} is new, and is followed because the game enables it at \
                 its next start"
            ),
            Self::OldBedrockBiomes => {
                f.write_str("we don't know Bedrock Edition's biomes and heights before 1.18")
            }
            Self::BedrockLand => f.write_str(
                "we don't read a Bedrock Edition save's land, so this holds for land that is \
                 unexplored, or was first explored in this version",
            ),
            Self::CreatedEarlier => f.write_str(
                "this world was created before 1.18, and land explored then has other mansions",
            ),
            Self::BaseGameVersion { name } => write!(
                f,
                "this world is from a template that may keep the generator of version {name:?}"
            ),
            Self::Experiments { names } => write!(
                f,
                "experiments are on ({}), and we don't know what they change",
                first_few(names)
            ),
            Self::WinterDrop => write!(
                f,
                "the Winter Drop experiment is on, so the biomes are those of {}",
                Change::PaleGarden.since()
            ),
            Self::ServerSalt { file, salt } => {
                write!(f, "the mansions' salt is {salt}, the seed-mansion of {file}")
            }
            Self::SaltAssumed => f.write_str(
                "the world is from a server whose spigot.yml is not at hand, so the usual \
                 seed-mansion is assumed",
            ),
            Self::SaltLeftOver { file, salt } => write!(
                f,
                "the seed-mansion of {file}, {salt}, is not followed, as the world was last run \
                 by a program that does not read that file"
            ),
            Self::ModsUnrecorded { loader } => write!(
                f,
                "the world was played with {loader}, which does not record every mod, so we \
                 assume that none moves mansions"
            ),
            Self::OldLevel { cause } => write!(f, "{cause}, so level.dat_old is read in its place"),
            Self::NoLand => f.write_str(
                "the save has no region files, so its land is predicted as if none were explored",
            ),
            Self::UnknownLandFormat { file } => write!(
                f,
                "{file} is in a server's own format, which we can't read, so such land is \
                 predicted as if it were not explored"
            ),
            Self::DamagedLand { first, count: 1 } => {
                write!(f, "{first}, so we predict what we can't read")
            }
            Self::DamagedLand { first, count } => write!(
                f,
                "{first}, the first of {count} such faults in this land, so we predict what we \
                 can't read"
            ),
            Self::ForeignMansion { origin: Column { x, z } } => write!(
                f,
                "the mansion saved at {x}, {z} has rooms that no release gives for this seed, as \
                 after a change of seed or with a mod"
            ),
        }?;
        match self.doubt() {
            Some(_) => f.write_str(", so whether a mansion generates is unchecked"),
            None => Ok(()),
        }
    }
}

/// A mod pack has hundreds of mods.
pub(crate) fn first_few(names: &[String]) -> String {
    const MOST_NAMED: usize = 10;
    match names.split_at_checked(MOST_NAMED) {
        Some((named, rest @ [_, _, ..])) => format!("{} and {} more", named.join(", "), rest.len()),
        _ => wording::listed(names),
    }
}
