//! Structure sets by name: the game's own, and those that packs put over them.

use std::{collections::BTreeMap, sync::OnceLock};

use mansion_base::{Change, Edition, Version};

use super::{
    concentric::{ConcentricRings, RingPlacement},
    json::{self, Definition, SetFault},
    set::{Exclusion, StructureSet},
};
use crate::{
    WorldType,
    biome::{BiomeSet, BiomeTags, DEEPEST_TAG, Member, Resolver},
    json::qualified,
    settings::JavaOnly,
};

pub(crate) const MANSION: &str = "minecraft:mansion";
pub(crate) const MANSION_SET: &str = "minecraft:woodland_mansions";

/// The built-in sets, each with the change since which it has been placed this way.
#[rustfmt::skip]
const VANILLA: [(&str, Option<Change>, &str); 11] = [
    ("buried_treasures", Some(Change::Aquatic), include_str!("vanilla/buried_treasures.json")),
    ("end_cities", None, include_str!("vanilla/end_cities.json")),
    ("mineshafts", Some(Change::Aquatic), include_str!("vanilla/mineshafts.json")),
    ("nether_complexes", Some(Change::StructureSets), include_str!("vanilla/nether_complexes.json")),
    ("ocean_ruins", Some(Change::StructureSets), include_str!("vanilla/ocean_ruins.json")),
    ("pillager_outposts", Some(Change::WiderVillages), include_str!("vanilla/pillager_outposts.json")),
    ("ruined_portals", Some(Change::StructureSets), include_str!("vanilla/ruined_portals.json")),
    ("shipwrecks", Some(Change::StructureSets), include_str!("vanilla/shipwrecks.json")),
    ("strongholds", Some(Change::NoiseBiomes), include_str!("vanilla/strongholds.json")),
    ("villages", Some(Change::WiderVillages), include_str!("vanilla/villages.json")),
    ("woodland_mansions", None, include_str!("vanilla/woodland_mansions.json")),
];

/// The most sets in a chain of exclusion zones. Each zone looks at four regions or more, so a longer
/// chain would always pass the limit below.
const LONGEST_CHAIN: usize = 11;
/// The most regions that such a chain may have to look at for one attempt.
const MOST_REGIONS_PER_ATTEMPT: u64 = 2_000_000;

/// Why a structure set, or a biome tag, can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// No set has this name.
    #[error(
        "no structure set {name:?} is known for this version: choose from {}, \
         or give a data pack that defines it",
        known.join(", ")
    )]
    Unknown {
        /// The name asked for.
        name: String,
        /// The names that would work.
        known: Vec<String>,
    },
    /// Of Bedrock Edition's structures, only mansions are known.
    #[error("in Bedrock Edition we know only where mansions are attempted, and not {0:?}")]
    UnknownInBedrock(String),
    /// A world of Bedrock Edition was given something that only Java Edition has.
    #[error("{0}")]
    JavaOnly(JavaOnly),
    /// The set's file can't be used, or that of a set or a biome tag which it depends on.
    #[error("{file}: {fault}")]
    Broken {
        /// The file.
        file: String,
        /// What is wrong with it.
        fault: SetFault,
    },
    /// An exclusion zone names a set that is not known.
    #[error(
        "{file}: `placement.exclusion_zone.other_set` is {other}, which is not a set that we know: \
         give a data pack that defines it"
    )]
    UnknownExclusion {
        /// The file with the exclusion zone.
        file: String,
        /// The set that it names.
        other: String,
    },
    /// These sets exclude each other in a circle.
    #[error(
        "structure sets exclude each other in a circle ({}): remove one `exclusion_zone`",
        .0.join(" -> ")
    )]
    Circle(Vec<String>),
    /// The chain of exclusion zones that starts at this set would take too long to follow.
    #[error(
        "the exclusion zones of {0} nest too deeply: we follow at most {LONGEST_CHAIN} sets and \
         {MOST_REGIONS_PER_ATTEMPT} regions for one attempt"
    )]
    TooDeep(String),
    /// Biome tags include each other in a circle.
    #[error(
        "{file}: `values` makes biome tags include each other in a circle (#{}): remove one",
        tags.join(" -> #")
    )]
    TagCircle {
        /// One of their files.
        file: String,
        /// The tags, with the first again at the end.
        tags: Vec<String>,
    },
    /// The tags within this one nest too deeply.
    #[error(
        "the biome tag #{0} nests too deeply: we follow at most {DEEPEST_TAG} tags within each other"
    )]
    TagsTooDeep(String),
}

impl SetError {
    /// The file at fault, if it names one.
    #[cfg(feature = "files")]
    pub(crate) fn file(&self) -> Option<&str> {
        match self {
            Self::Broken { file, .. }
            | Self::UnknownExclusion { file, .. }
            | Self::TagCircle { file, .. } => Some(file),
            _ => None,
        }
    }
}

/// Every structure set of a world, by name.
///
/// A set's faults are reported when it is asked for, so a set that we can't follow does not stand
/// in the way of the others.
#[derive(Clone, Debug)]
pub struct StructureSets {
    version: Version,
    entries: BTreeMap<String, Entry>,
    // Concentric rings look at the world's biomes.
    pub(crate) biomes_version: Version,
    pub(crate) world_type: WorldType,
    pub(crate) biomes: BiomeTags,
}

#[derive(Clone, Debug)]
struct Entry {
    file: String,
    definition: Result<Definition, SetFault>,
}

impl StructureSets {
    /// The game's own sets that are built in for `version`. Of Bedrock Edition's we know only the
    /// mansions', which has Java's numbers and another random stream.
    pub fn vanilla(version: Version) -> Self {
        let mut sets = Self {
            version,
            entries: BTreeMap::new(),
            biomes_version: version,
            world_type: WorldType::Default,
            biomes: BiomeTags::default(),
        };
        static PARSED: [OnceLock<Result<Definition, SetFault>>; VANILLA.len()] =
            [const { OnceLock::new() }; _];
        for ((name, since, text), parsed) in VANILLA.into_iter().zip(&PARSED) {
            let id = qualified(name);
            let is_known = version.edition() == Edition::Java || id == MANSION_SET;
            if is_known && since.is_none_or(|change| version.has(change)) {
                let mut definition = parsed.get_or_init(|| json::parse(&id, text, true)).clone();
                if let Ok(definition) = &mut definition {
                    definition.set.grid.edition = version.edition();
                    definition.set.has_order =
                        version.has(Change::StructureSets) || definition.set.structures.len() == 1;
                }
                sets.entries.insert(id.clone(), Entry { file: id, definition });
            }
        }
        sets
    }

    /// Adds or replaces the set `id`, from `text` in the game's JSON. Errors will name `file`.
    pub fn define(&mut self, id: &str, file: &str, text: &str) {
        let id = qualified(id);
        let thins_in_code =
            self.version.has(Change::StructureSets) && !self.version.has(Change::SetThinning);
        let mut definition = json::parse(&id, text, !thins_in_code);
        if thins_in_code {
            definition = definition.map(|it| it.thinned_as_in(&Self::vanilla(self.version)));
        }
        self.entries.insert(id, Entry { file: file.to_owned(), definition });
    }

    /// Gives the set `id` another salt, if there is such a set.
    pub(crate) fn replace_salt(&mut self, id: &str, salt: i32) {
        if let Some(Entry { definition: Ok(definition), .. }) = self.entries.get_mut(id) {
            definition.set.grid.salt = salt;
        }
    }

    /// Puts the game's own set `id` back.
    #[cfg(feature = "files")]
    pub(crate) fn restore(&mut self, id: &str) {
        self.entries.extend(Self::vanilla(self.version).entries.remove_entry(id));
    }

    /// The salt of one of the sets that are built in.
    #[cfg(feature = "files")]
    pub(crate) fn usual_salt(id: &str) -> i32 {
        Self::vanilla(Version::NEWEST).get(id).expect("it is built in").grid.salt
    }

    /// The set with this name. The namespace, first words and a plural ending may be left out, letter case and
    /// the kind of separator don't matter, and a structure's name stands for its set:
    /// `End City` finds `minecraft:end_cities`.
    pub fn get(&self, name: &str) -> Result<StructureSet, SetError> {
        let id = self.find(name).ok_or_else(|| {
            if self.version.edition() == Edition::Bedrock {
                return SetError::UnknownInBedrock(name.to_owned());
            }
            let usable = self.entries.iter().filter(|(_, entry)| entry.definition.is_ok());
            let known = usable.map(|(id, _)| id.trim_start_matches("minecraft:").to_owned());
            SetError::Unknown { name: name.to_owned(), known: known.collect() }
        })?;
        let set = self.link(id, &mut Vec::new())?;
        let zones = set.chain().filter_map(|link| link.exclusion.as_ref());
        if zones.map(|zone| zone.regions()).fold(1, u64::saturating_mul) > MOST_REGIONS_PER_ATTEMPT
        {
            return Err(SetError::TooDeep(set.id));
        }
        Ok(set)
    }

    /// The file that defines the set `id`.
    #[cfg(feature = "files")]
    pub(crate) fn file(&self, id: &str) -> Option<&str> {
        Some(&self.entries.get(&qualified(id))?.file)
    }

    fn find(&self, name: &str) -> Option<&str> {
        if let Some((id, _)) = self.entries.get_key_value(&qualified(name)) {
            return Some(id);
        }
        let plain = |name: &str| {
            let name = name.trim().to_lowercase().replace([' ', '-'], "_");
            name.trim_end_matches('s').to_owned()
        };
        let wanted = plain(name);
        let ends_in_it = |id: &str, separators: &[char]| {
            plain(id)
                .strip_suffix(&wanted)
                .is_some_and(|start| start.is_empty() || start.ends_with(separators))
        };
        let ids = || self.entries.keys().map(String::as_str);
        let places_it =
            |set: &&StructureSet| set.structures.iter().any(|id| ends_in_it(id, &[':']));
        let guesses: [Vec<&str>; 3] = [
            ids().filter(|id| ends_in_it(id, &[':'])).collect(),
            self.usable().filter(places_it).map(StructureSet::id).collect(),
            ids().filter(|id| ends_in_it(id, &['_', '/'])).collect(),
        ];
        let found = guesses.into_iter().find(|found| !found.is_empty())?;
        if let [only] = found[..] { Some(only) } else { None }
    }

    fn usable(&self) -> impl Iterator<Item = &StructureSet> {
        self.definitions().map(|definition| &definition.set)
    }

    fn definitions(&self) -> impl Iterator<Item = &Definition> {
        self.entries.values().filter_map(|entry| entry.definition.as_ref().ok())
    }

    /// The set `id` with its exclusion zone filled in. `chain` holds the sets that led here.
    fn link(&self, id: &str, chain: &mut Vec<String>) -> Result<StructureSet, SetError> {
        let is_circle = chain.iter().any(|earlier| earlier == id);
        chain.push(id.to_owned());
        if is_circle {
            return Err(SetError::Circle(chain.clone()));
        }
        if chain.len() > LONGEST_CHAIN {
            return Err(SetError::TooDeep(chain[0].clone()));
        }
        let Entry { file, definition } = self.entries[id].clone();
        let Definition { mut set, excludes, rings } = match definition {
            Ok(definition) => definition,
            Err(fault) => return Err(SetError::Broken { file, fault }),
        };
        if let Some((rings, preferred)) = rings {
            set.rings = Some(Box::new(self.place_rings(rings, &preferred, &set, &file)?));
        }
        if let Some((other, chunks)) = excludes {
            if !self.entries.contains_key(&other) {
                return Err(SetError::UnknownExclusion { file, other });
            }
            set.exclusion = Some(Box::new(Exclusion { other: self.link(&other, chain)?, chunks }));
        }
        Ok(set)
    }

    /// Before rings could name their `preferred` biomes, they took those of their structures.
    fn place_rings(
        &self,
        rings: ConcentricRings,
        preferred: &[Member],
        set: &StructureSet,
        file: &str,
    ) -> Result<RingPlacement, SetError> {
        let mut resolver = self.resolver();
        let preferred = if self.version.has(Change::SetThinning) {
            resolver.list(preferred, file)?
        } else {
            set.structures.iter().enumerate().try_fold(
                BiomeSet::default(),
                |all, (index, id)| {
                    let field = format!("structures[{index}].structure");
                    let fault =
                        SetFault::UnknownId { field, id: id.clone(), version: self.version };
                    let biomes = resolver.structure(id)?;
                    Ok(all | biomes.ok_or(SetError::Broken { file: file.to_owned(), fault })?)
                },
            )?
        };
        Ok(RingPlacement::new(rings, self.biomes_version, self.world_type, preferred))
    }

    pub(crate) fn resolver(&self) -> Resolver<'_> {
        Resolver::new(&self.biomes, self.biomes_version)
    }
}

impl Definition {
    /// In 1.18.2 a set has no frequency or exclusion zone. Outposts, mineshafts and buried
    /// treasure thin themselves out in code, just as the game's own sets were later made to.
    fn thinned_as_in(mut self, vanilla: &StructureSets) -> Self {
        let first = self.set.structures.first();
        let own = vanilla.definitions().find(|own| first == own.set.structures.first());
        if let Some(own) = own {
            (self.set.frequency, self.excludes) = (own.set.frequency, own.excludes.clone());
        }
        self
    }
}
