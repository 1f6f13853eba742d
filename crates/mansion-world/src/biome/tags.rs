//! Biome tags and each structure's biomes: the game's own, and what packs lay over them.

use std::collections::{BTreeMap, BTreeSet};

use mansion_base::{Change, Version};

use super::{Biome, BiomeSet, Member, TagFile, in_force};
use crate::{SetError, SetFault, generator::overworld::climate::BiomeTable};

/// The game's own tags. A tag's members are those of all its rows in force.
const VANILLA: &str = include_str!("tags.csv");

/// The most tags that may lie within each other.
pub(crate) const DEEPEST_TAG: usize = 100;

#[rustfmt::skip]
const BEYOND_THE_OVERWORLD: [&str; 11] = [
    "basalt_deltas", "crimson_forest", "nether_wastes", "soul_sand_valley", "warped_forest",
    "end_barrens", "end_highlands", "end_midlands", "small_end_islands", "the_end", "the_void",
];

/// The game's structures whose tag under `has_structure/` has another name than their own.
const STRUCTURE_TAGS: [(&str, &str); 6] = [
    ("endcity", "end_city"),
    ("fortress", "nether_fortress"),
    ("jungle_pyramid", "jungle_temple"),
    ("mansion", "woodland_mansion"),
    ("monument", "ocean_monument"),
    ("ruined_portal", "ruined_portal_standard"),
];

/// What a pack's file holds, or its fault.
#[derive(Clone, Debug)]
pub(crate) struct Filed<T> {
    pub file: String,
    pub contents: Result<T, SetFault>,
}

impl<T> Filed<T> {
    fn contents(&self) -> Result<&T, SetError> {
        let broken =
            |fault: &SetFault| SetError::Broken { file: self.file.clone(), fault: fault.clone() };
        self.contents.as_ref().map_err(broken)
    }
}

/// The files of one tag, in the order in which the game merges them with its own.
#[derive(Clone, Debug, Default)]
pub(crate) struct TagFiles {
    pub below_game: Vec<Filed<TagFile>>,
    pub above_game: Vec<Filed<TagFile>>,
}

/// What packs say of biomes, by id.
#[derive(Clone, Debug, Default)]
pub(crate) struct BiomeTags {
    pub tags: BTreeMap<String, TagFiles>,
    /// The biomes that they define.
    pub biomes: BTreeSet<String>,
    /// The biomes of the structures that they define.
    pub structures: BTreeMap<String, Filed<Vec<Member>>>,
}

/// Works out which of the Overworld's biomes a list comes to, visiting each tag once.
pub(crate) struct Resolver<'a> {
    packs: &'a BiomeTags,
    version: Version,
    overworld: BiomeSet,
    /// Whether to pass over a required id that does not exist.
    pub is_lenient: bool,
    /// The tags that were visited, with `None` for those that don't exist.
    pub visited: BTreeMap<String, Option<BiomeSet>>,
    /// The tags that are being resolved, outermost first.
    open: Vec<String>,
}

impl<'a> Resolver<'a> {
    /// Before there were tags, the game went by the lists that became its first ones.
    pub fn new(packs: &'a BiomeTags, version: Version) -> Self {
        let has_tags = version.has(Change::StructureSets);
        let version = if has_tags { version } else { Change::StructureSets.since() };
        let overworld = BiomeTable::of(version).biomes();
        Self {
            packs,
            version,
            overworld,
            is_lenient: false,
            visited: BTreeMap::new(),
            open: Vec::new(),
        }
    }

    /// The biomes in which a structure may start, unless we know no such structure.
    pub fn structure(&mut self, id: &str) -> Result<Option<BiomeSet>, SetError> {
        if let Some(filed) = self.packs.structures.get(id) {
            return self.list(filed.contents()?, &filed.file).map(Some);
        }
        let Some(name) = id.strip_prefix("minecraft:") else { return Ok(None) };
        let renamed = STRUCTURE_TAGS.iter().find(|(structure, _)| *structure == name);
        self.tag(&format!("minecraft:has_structure/{}", renamed.map_or(name, |it| it.1)))
    }

    /// The biomes of `members`, which are from `file`.
    pub fn list(&mut self, members: &[Member], file: &str) -> Result<BiomeSet, SetError> {
        members.iter().try_fold(BiomeSet::default(), |all, member| {
            let found = if member.is_tag { self.tag(&member.id)? } else { self.biome(&member.id) };
            if found.is_none() && member.is_required && !self.is_lenient {
                return Err(self.unknown(member, file));
            }
            Ok(all | found.unwrap_or_default())
        })
    }

    /// The biomes of a tag, if it exists.
    pub fn tag(&mut self, id: &str) -> Result<Option<BiomeSet>, SetError> {
        if let Some(&known) = self.visited.get(id) {
            return Ok(known);
        }
        if let Some(start) = self.open.iter().position(|open| open == id) {
            return Err(self.circle(start));
        }
        if self.open.len() == DEEPEST_TAG {
            return Err(SetError::TagsTooDeep(self.open[0].clone()));
        }
        self.open.push(id.to_owned());
        let merged = self.merge(id);
        self.open.pop();
        self.visited.insert(id.to_owned(), merged.clone()?);
        merged
    }

    /// Names are looked up only after merging, so one that a later file replaces does no harm.
    fn merge(&mut self, id: &str) -> Result<Option<BiomeSet>, SetError> {
        let name = id.strip_prefix("minecraft:");
        let rows = in_force(VANILLA, self.version, |tag| Some(tag) == name);
        let members: Vec<_> = rows.flat_map(|(_, row)| row.split(' ').map(Member::named)).collect();
        let own = (!members.is_empty()).then(|| Filed {
            file: id.to_owned(),
            contents: Ok(TagFile { replaces: false, members }),
        });

        let files = self.packs.tags.get(id);
        let below = files.iter().flat_map(|files| &files.below_game);
        let above = files.iter().flat_map(|files| &files.above_game);
        let all: Vec<_> = below.chain(&own).chain(above).collect();
        let replaces = |it: &&Filed<TagFile>| it.contents.as_ref().is_ok_and(|file| file.replaces);
        let mut merged = None;
        for filed in &all[all.iter().rposition(replaces).unwrap_or_default()..] {
            let added = self.list(&filed.contents()?.members, &filed.file)?;
            merged = Some(added | merged.unwrap_or_default());
        }
        Ok(merged)
    }

    /// A biome that exists, and is not the Overworld's, is an empty set.
    fn biome(&self, id: &str) -> Option<BiomeSet> {
        let name = id.strip_prefix("minecraft:").unwrap_or_default();
        let own = Biome::from_id(name).filter(|&biome| self.overworld.contains(biome));
        (own.is_some() || BEYOND_THE_OVERWORLD.contains(&name) || self.packs.biomes.contains(id))
            .then(|| own.into_iter().collect())
    }

    fn unknown(&self, member: &Member, file: &str) -> SetError {
        let id = format!("{}{}", if member.is_tag { "#" } else { "" }, member.id);
        let fault = SetFault::UnknownId { field: member.field.clone(), id, version: self.version };
        SetError::Broken { file: file.to_owned(), fault }
    }

    /// The game's own tags form no circle, so some pack's file is in it.
    fn circle(&self, start: usize) -> SetError {
        let tags = [&self.open[start..], &self.open[start..=start]].concat();
        let files = tags.iter().filter_map(|tag| self.packs.tags.get(tag));
        let mut files =
            files.flat_map(|files| files.below_game.iter().chain(&files.above_game).rev());
        SetError::TagCircle {
            file: files.next().map(|it| it.file.clone()).unwrap_or_default(),
            tags,
        }
    }
}
