//! Everything about a world but its seed.

use std::{collections::BTreeMap, sync::Arc};

use mansion_base::{Change, ChunkPos, Column, Edition, Version, WORLD_BORDER};

#[cfg(feature = "files")]
use crate::pack::{DataPack, PackError, PackStack};
use crate::{
    EndCaveat, Surveyor,
    caveat::{Caveat, first_few},
    doubt::{Doubt, LootDoubt},
    generator::overworld::climate::ListedHosts,
    placement::{Disc, MANSION_SET, Region, SetError, StructureSet, StructureSets},
    structure::mansion::rivals::Rivals,
    world_type::WorldType,
};

/// A world's version, world type, data packs and salt: all that decides its mansions besides the
/// seed.
#[derive(Clone, Debug)]
pub struct Settings {
    version: Version,
    world_type: WorldType,
    makeup: Makeup,
    pub(crate) sets: StructureSets,
    pub(crate) mansions: Vec<StructureSet>,
    /// The biomes that host mansions, if packs change them.
    pub(crate) hosts: Option<Arc<ListedHosts>>,
    pub(crate) rivals: Option<Arc<Rivals>>,
    pub(crate) pack_names: Vec<String>,
    pub(crate) caveats: Vec<Caveat>,
    /// What the packs do to loot. The caveats may add to it.
    pub(crate) loot_doubts: Vec<LootDoubt>,
    /// What bears on the End alone. The caveats may add to it.
    pub(crate) end_caveats: Vec<EndCaveat>,
}

/// What sets a world apart from the plain game, in a form that holds for every version.
#[derive(Clone, Debug, Default)]
pub(crate) struct Makeup {
    #[cfg(feature = "files")]
    pub stack: PackStack,
    /// By structure set, the salt that replaces its own.
    pub salts: BTreeMap<&'static str, i32>,
    /// What there is to say about the server's salt for mansions.
    pub salt_caveat: Option<Caveat>,
    pub caveats: Vec<Caveat>,
    pub end_caveats: Vec<EndCaveat>,
}

/// What a player says about a world, which outranks what its save says.
///
/// ```
/// use mansion_layout::{ChunkPos, Version};
/// use mansion_world::{Overrides, Region, Settings, WorldType};
///
/// let overrides = Overrides { salt: Some(555_123), ..Overrides::default() };
/// let settings = Settings::new(Version::NEWEST, WorldType::Default).with_overrides(&overrides)?;
/// assert_eq!(settings.mansion_set().attempt(69, Region::new(0, 0)), Some(ChunkPos::new(31, 35)));
/// # Ok::<(), mansion_world::SetError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    /// The game version.
    pub version: Option<Version>,
    /// The world type.
    pub world_type: Option<WorldType>,
    /// Data packs to lay over the world's own, the winning one last.
    #[cfg(feature = "files")]
    pub packs: Vec<DataPack>,
    /// The mansions' salt, in any version. It outranks packs and a server's `spigot.yml`.
    pub salt: Option<i32>,
}

/// A setting that a world of Bedrock Edition can't have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JavaOnly {
    /// Data packs.
    #[error("data packs are for Java Edition, and we don't model Bedrock Edition's add-ons")]
    Packs,
    /// A salt.
    #[error("only Java Edition's servers and packs can give mansions another salt")]
    Salt,
    /// Another world type than the default.
    #[error("Bedrock Edition has no large-biomes or amplified worlds")]
    WorldType,
}

impl Makeup {
    pub fn with_overrides(mut self, overrides: &Overrides) -> Self {
        #[cfg(feature = "files")]
        self.stack.packs.extend_from_slice(&overrides.packs);
        if let Some(salt) = overrides.salt {
            self.salts.insert(MANSION_SET, salt);
            self.salt_caveat = None;
        }
        self
    }

    /// Works out what this comes to in one version and world type.
    pub fn settle(self, version: Version, world_type: WorldType) -> Result<Settings, SetError> {
        if let (Edition::Bedrock, Some(setting)) = (version.edition(), self.java_only(world_type)) {
            return Err(SetError::JavaOnly(setting));
        }
        let mut settings = Settings::new(version, world_type);
        #[cfg(feature = "files")]
        self.stack.lay_over(&mut settings, self.caveats.iter().any(|it| it.doubt().is_some()))?;
        let own_salt = settings.sets.get(MANSION_SET)?.grid().salt();
        for (id, &salt) in &self.salts {
            settings.sets.replace_salt(id, salt);
        }
        for set in &mut settings.mansions {
            *set = settings.sets.get(set.id())?;
        }
        if let Some(rivals) = &mut settings.rivals {
            Arc::make_mut(rivals).sets.clone_from(&settings.mansions);
        }
        let changes_nothing =
            |it: &Caveat| matches!(*it, Caveat::ServerSalt { salt, .. } if salt == own_salt);
        settings.caveats.extend(self.salt_caveat.clone().filter(|it| !changes_nothing(it)));
        settings.caveats.extend_from_slice(&self.caveats);
        settings.end_caveats.extend_from_slice(&self.end_caveats);
        Ok(Settings { makeup: self, ..settings })
    }

    fn java_only(&self, world_type: WorldType) -> Option<JavaOnly> {
        #[cfg(feature = "files")]
        if !self.stack.packs.is_empty() {
            return Some(JavaOnly::Packs);
        }
        let has_type = (world_type != WorldType::Default).then_some(JavaOnly::WorldType);
        if self.salts.is_empty() { has_type } else { Some(JavaOnly::Salt) }
    }
}

impl Settings {
    /// The unmodified game.
    pub fn new(version: Version, world_type: WorldType) -> Self {
        let edition = version.edition();
        let lacks_biomes = edition == Edition::Bedrock && !version.has(Change::NoiseBiomes);
        let mut sets = StructureSets::vanilla(version);
        sets.world_type = world_type.in_edition(edition);
        Self {
            version,
            world_type: sets.world_type,
            makeup: Makeup::default(),
            sets,
            hosts: None,
            rivals: None,
            mansions: vec![StructureSet::mansions_in(edition).clone()],
            pack_names: Vec::new(),
            caveats: Vec::from_iter(lacks_biomes.then_some(Caveat::OldBedrockBiomes)),
            loot_doubts: Vec::new(),
            end_caveats: Vec::new(),
        }
    }

    /// The same version and world type with exactly these data packs, later ones winning.
    ///
    /// ```no_run
    /// use mansion_layout::Version;
    /// use mansion_world::{DataPack, Settings, World, WorldType};
    ///
    /// let packs = [DataPack::open("closer-mansions.zip")?];
    /// let settings = Settings::new(Version::NEWEST, WorldType::Default).with_packs(&packs)?;
    /// for caveat in settings.caveats() {
    ///     eprintln!("warning: {caveat}");
    /// }
    /// let world = World::with_settings(69, settings);
    /// # Ok::<(), mansion_world::PackError>(())
    /// ```
    #[cfg(feature = "files")]
    pub fn with_packs(&self, packs: &[DataPack]) -> Result<Self, PackError> {
        let stack = PackStack { packs: packs.to_vec(), ..PackStack::default() };
        Ok(Makeup { stack, ..self.makeup.clone() }.settle(self.version, self.world_type)?)
    }

    /// These settings with `overrides` laid over them. It fails if a pack's set is faulty, or
    /// if Bedrock Edition is given what is [`JavaOnly`].
    pub fn with_overrides(&self, overrides: &Overrides) -> Result<Self, SetError> {
        let version = overrides.version.unwrap_or(self.version);
        let world_type = overrides.world_type.unwrap_or(self.world_type);
        self.makeup.clone().with_overrides(overrides).settle(version, world_type)
    }

    /// The same packs, salt and world type in another release, which may read other files of them.
    pub fn for_version(&self, version: Version) -> Result<Self, SetError> {
        self.makeup.clone().settle(version, self.world_type)
    }

    /// The same settings with one more caveat.
    #[must_use]
    pub fn with_caveat(mut self, caveat: Caveat) -> Self {
        self.makeup.caveats.push(caveat.clone());
        self.caveats.push(caveat);
        self
    }

    /// The game version.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The release whose biomes the world has. An experiment can bring those of a later one.
    pub fn biomes_version(&self) -> Version {
        self.sets.biomes_version
    }

    /// The world type.
    pub fn world_type(&self) -> WorldType {
        self.world_type
    }

    /// The names of the data packs in use, the winning one last.
    pub fn pack_names(&self) -> &[String] {
        &self.pack_names
    }

    /// Every structure set.
    pub fn structure_sets(&self) -> &StructureSets {
        &self.sets
    }

    /// The first of the [`mansion_sets`](Self::mansion_sets), and nearly always the only one.
    pub fn mansion_set(&self) -> &StructureSet {
        &self.mansions[0]
    }

    /// Every set that places mansions. If there is none, it is the one that was switched off.
    pub fn mansion_sets(&self) -> &[StructureSet] {
        &self.mansions
    }

    /// A surveyor of the world with these settings and `seed`. It knows nothing of any
    /// [`doubt`](Self::doubt).
    pub fn surveyor(&self, seed: i64) -> Surveyor {
        Surveyor::new(seed, self.biomes_version(), self.world_type)
            .under(self.hosts.clone(), self.rivals.clone())
    }

    /// How packs change the test of an attempt, if they do, in a line that tells any two apart.
    #[doc(hidden)]
    pub fn changed_test(&self) -> Option<String> {
        let hosts = self.hosts.iter().map(|hosts| format!("in {}", hosts.biomes));
        let rivals = self.rivals.iter().map(|rivals| {
            let entries: Vec<_> = rivals.sets.iter().flat_map(StructureSet::weighted).collect();
            format!("against {} among {}", rivals.structures.join(" "), entries.join(", "))
        });
        hosts.chain(rivals).reduce(|hosts, rivals| format!("{hosts}; {rivals}"))
    }

    /// What should be said along with any answer about mansions.
    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// The gravest doubt among the caveats.
    pub fn doubt(&self) -> Option<Doubt> {
        self.caveats.iter().filter_map(Caveat::doubt).max()
    }

    /// Whether the generator is known to be changed, and not only doubted.
    pub fn has_changed_generator(&self) -> bool {
        self.doubt() > Some(Doubt::Unseen)
    }

    /// Why every prediction is [unchecked](crate::Verdict::Unchecked), if it is: the first caveat
    /// with the gravest doubt.
    pub fn unchecked_because(&self) -> Option<&Caveat> {
        let gravest = self.doubt()?;
        self.caveats.iter().find(|caveat| caveat.doubt() == Some(gravest))
    }

    /// Why the chests may not hold what the plain game's would, if they may not. A doubt about the
    /// table comes before one about the seeds.
    pub fn loot_doubt(&self) -> Option<LootDoubt> {
        if self.version.edition() == Edition::Bedrock {
            return Some(LootDoubt::Bedrock);
        }
        let of_table = self.loot_doubts.iter().find(|it| matches!(it, LootDoubt::Table { .. }));
        let of_packs = of_table.or(self.loot_doubts.first()).cloned();
        of_packs.or_else(|| {
            Some(LootDoubt::Seeds { cause: self.caveats.iter().find_map(hidden_cause)? })
        })
    }

    /// The regions of `set` whose mansion can lie within `radius` of `near` and inside the world
    /// border.
    pub fn regions_within(
        &self,
        set: &StructureSet,
        near: Column,
        radius: u32,
    ) -> impl Iterator<Item = Region> + use<> {
        Disc { grid: set.grid(), ..self.disc(near, Some(radius), WORLD_BORDER) }.whole().regions()
    }

    pub(crate) fn disc(&self, centre: Column, radius: Option<u32>, border: i32) -> Disc {
        let anchor = ChunkPos::default().mansion_origin(self.version);
        Disc { grid: self.mansion_set().grid(), anchor, centre, radius, border }
    }
}

/// What `caveat` says that we can't see into, and that may therefore add structures or draws.
fn hidden_cause(caveat: &Caveat) -> Option<String> {
    match caveat {
        Caveat::Mods { names } => Some(first_few(names)),
        Caveat::MissingPack { name } => Some(format!("the missing data pack {name:?}")),
        Caveat::Plugin { name, .. } => Some(format!("the plugin {name}")),
        Caveat::ServerSetting { name, .. } => Some(format!("the setting {name}")),
        other => (other.doubt()? < Doubt::Unmodelled).then(|| "what we can't see".to_owned()),
    }
}
