//! Every biome of the Overworld, with its names and its colour on our maps.

macro_rules! biomes {
    ($($variant:ident = $id:literal, $name:literal, $colour:literal $(, $number:literal)?;)*) => {
        /// A biome of the Overworld, in any version.
        ///
        /// One that the game renamed in 1.18 is here under both names. Those of 1.11 and 1.12 have
        /// the ids that they got in 1.13.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Biome {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        impl Biome {
            /// Every biome, in the order of their [`index`](Self::index).
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The biome with this id, which has no namespace.
            pub fn from_id(id: &str) -> Option<Self> {
                match id {
                    $($id => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// The biome that has this number in the layers before 1.18.
            pub(crate) const fn from_number(number: i32) -> Option<Self> {
                match number {
                    $($($number => Some(Self::$variant),)?)*
                    _ => None,
                }
            }
        }

        const ENTRIES: &[(&str, &str, u32)] = &[$(($id, $name, $colour),)*];
    };
}

impl Biome {
    /// Its place in [`ALL`](Self::ALL), which may differ in another release of this crate.
    pub const fn index(self) -> u8 {
        self as u8
    }

    /// The game's id, without its namespace: `dark_forest`.
    pub const fn id(self) -> &'static str {
        ENTRIES[self as usize].0
    }

    /// Its name in words: `Dark Forest`.
    pub const fn name(self) -> &'static str {
        ENTRIES[self as usize].1
    }

    /// Its red, green and blue on a map. Dark forest is the only dark colour of the surface, and
    /// the pale garden the only violet.
    pub const fn colour(self) -> [u8; 3] {
        let [_, red, green, blue] = ENTRIES[self as usize].2.to_be_bytes();
        [red, green, blue]
    }
}

biomes! {
    // Where mansions stand.
    DarkForest = "dark_forest", "Dark Forest", 0x2f5237, 29;
    DarkForestHills = "dark_forest_hills", "Dark Forest Hills", 0x24422d, 157;
    PaleGarden = "pale_garden", "Pale Garden", 0xb891cf;
    // Water and shores.
    WarmOcean = "warm_ocean", "Warm Ocean", 0xa9d6de;
    LukewarmOcean = "lukewarm_ocean", "Lukewarm Ocean", 0xa6cde0;
    DeepLukewarmOcean = "deep_lukewarm_ocean", "Deep Lukewarm Ocean", 0x94bed6;
    Ocean = "ocean", "Ocean", 0xa4c2de, 0;
    DeepOcean = "deep_ocean", "Deep Ocean", 0x90b1d3, 24;
    ColdOcean = "cold_ocean", "Cold Ocean", 0xa9bcdc;
    DeepColdOcean = "deep_cold_ocean", "Deep Cold Ocean", 0x97abd1;
    FrozenOcean = "frozen_ocean", "Frozen Ocean", 0xc5d1e8;
    DeepFrozenOcean = "deep_frozen_ocean", "Deep Frozen Ocean", 0xb3c1df;
    River = "river", "River", 0x86b4dc, 7;
    FrozenRiver = "frozen_river", "Frozen River", 0xbcd4ee, 11;
    Beach = "beach", "Beach", 0xefe4bb, 16;
    SnowyBeach = "snowy_beach", "Snowy Beach", 0xf1eee0, 26;
    StonyShore = "stony_shore", "Stony Shore", 0xaeaeaa;
    StoneShore = "stone_shore", "Stone Shore", 0xaeaeaa, 25;
    MushroomFields = "mushroom_fields", "Mushroom Fields", 0xd99cae, 14;
    MushroomFieldShore = "mushroom_field_shore", "Mushroom Field Shore", 0xe4b8c4, 15;
    // Open land.
    Plains = "plains", "Plains", 0xc6d79b, 1;
    SunflowerPlains = "sunflower_plains", "Sunflower Plains", 0xd9de8f, 129;
    Meadow = "meadow", "Meadow", 0xb4d9ae;
    CherryGrove = "cherry_grove", "Cherry Grove", 0xf2c6d6;
    Swamp = "swamp", "Swamp", 0x97a98c, 6;
    SwampHills = "swamp_hills", "Swamp Hills", 0x8a9c80, 134;
    MangroveSwamp = "mangrove_swamp", "Mangrove Swamp", 0x7fa08d;
    // Forests.
    Forest = "forest", "Forest", 0x97bd84, 4;
    WoodedHills = "wooded_hills", "Wooded Hills", 0x89af78, 18;
    FlowerForest = "flower_forest", "Flower Forest", 0xb0c97f, 132;
    DappledForest = "dappled_forest", "Dappled Forest", 0xd3b071;
    BirchForest = "birch_forest", "Birch Forest", 0xaecf9b, 27;
    BirchForestHills = "birch_forest_hills", "Birch Forest Hills", 0xa1c28f, 28;
    OldGrowthBirchForest = "old_growth_birch_forest", "Old Growth Birch Forest", 0xa3c89d;
    TallBirchForest = "tall_birch_forest", "Tall Birch Forest", 0xa3c89d, 155;
    TallBirchHills = "tall_birch_hills", "Tall Birch Hills", 0x96ba91, 156;
    Taiga = "taiga", "Taiga", 0x8db5a0, 5;
    TaigaHills = "taiga_hills", "Taiga Hills", 0x80a894, 19;
    TaigaMountains = "taiga_mountains", "Taiga Mountains", 0x789f8d, 133;
    OldGrowthPineTaiga = "old_growth_pine_taiga", "Old Growth Pine Taiga", 0x9aa882;
    OldGrowthSpruceTaiga = "old_growth_spruce_taiga", "Old Growth Spruce Taiga", 0x89a083;
    GiantTreeTaiga = "giant_tree_taiga", "Giant Tree Taiga", 0x9aa882, 32;
    GiantTreeTaigaHills = "giant_tree_taiga_hills", "Giant Tree Taiga Hills", 0x8e9b77, 33;
    GiantSpruceTaiga = "giant_spruce_taiga", "Giant Spruce Taiga", 0x89a083, 160;
    GiantSpruceTaigaHills = "giant_spruce_taiga_hills", "Giant Spruce Taiga Hills", 0x7e9479, 161;
    Jungle = "jungle", "Jungle", 0x7dbb78, 21;
    JungleHills = "jungle_hills", "Jungle Hills", 0x71ad6d, 22;
    ModifiedJungle = "modified_jungle", "Modified Jungle", 0x77b47f, 149;
    SparseJungle = "sparse_jungle", "Sparse Jungle", 0xa0cb7e;
    JungleEdge = "jungle_edge", "Jungle Edge", 0xa0cb7e, 23;
    ModifiedJungleEdge = "modified_jungle_edge", "Modified Jungle Edge", 0x94bf75, 151;
    BambooJungle = "bamboo_jungle", "Bamboo Jungle", 0x92bf62, 168;
    BambooJungleHills = "bamboo_jungle_hills", "Bamboo Jungle Hills", 0x86b159, 169;
    // Dry land.
    Desert = "desert", "Desert", 0xeedaa0, 2;
    DesertHills = "desert_hills", "Desert Hills", 0xe3cd92, 17;
    DesertLakes = "desert_lakes", "Desert Lakes", 0xe6dcab, 130;
    Savanna = "savanna", "Savanna", 0xd4cd8c, 35;
    SavannaPlateau = "savanna_plateau", "Savanna Plateau", 0xc7bf82, 36;
    WindsweptSavanna = "windswept_savanna", "Windswept Savanna", 0xcdbf95;
    ShatteredSavanna = "shattered_savanna", "Shattered Savanna", 0xcdbf95, 163;
    ShatteredSavannaPlateau = "shattered_savanna_plateau", "Shattered Savanna Plateau", 0xc0b28a, 164;
    Badlands = "badlands", "Badlands", 0xdba583, 37;
    BadlandsPlateau = "badlands_plateau", "Badlands Plateau", 0xd09a7c, 39;
    ModifiedBadlandsPlateau = "modified_badlands_plateau", "Modified Badlands Plateau", 0xc79274, 167;
    ErodedBadlands = "eroded_badlands", "Eroded Badlands", 0xe3b08b, 165;
    WoodedBadlands = "wooded_badlands", "Wooded Badlands", 0xc4a37d;
    WoodedBadlandsPlateau = "wooded_badlands_plateau", "Wooded Badlands Plateau", 0xc4a37d, 38;
    ModifiedWoodedBadlandsPlateau = "modified_wooded_badlands_plateau", "Modified Wooded Badlands Plateau", 0xb89873, 166;
    // Snow.
    SnowyPlains = "snowy_plains", "Snowy Plains", 0xf1f4f4;
    SnowyTundra = "snowy_tundra", "Snowy Tundra", 0xf1f4f4, 12;
    SnowyMountains = "snowy_mountains", "Snowy Mountains", 0xdfe4e7, 13;
    IceSpikes = "ice_spikes", "Ice Spikes", 0xd5ebf2, 140;
    SnowyTaiga = "snowy_taiga", "Snowy Taiga", 0xc3d8d1, 30;
    SnowyTaigaHills = "snowy_taiga_hills", "Snowy Taiga Hills", 0xb5cbc4, 31;
    SnowyTaigaMountains = "snowy_taiga_mountains", "Snowy Taiga Mountains", 0xaac0ba, 158;
    Grove = "grove", "Grove", 0xcbdcd8;
    SnowySlopes = "snowy_slopes", "Snowy Slopes", 0xe4eaee;
    // Mountains.
    WindsweptHills = "windswept_hills", "Windswept Hills", 0xaeb7aa;
    Mountains = "mountains", "Mountains", 0xaeb7aa, 3;
    WindsweptForest = "windswept_forest", "Windswept Forest", 0x9aac99;
    WoodedMountains = "wooded_mountains", "Wooded Mountains", 0x9aac99, 34;
    WindsweptGravellyHills = "windswept_gravelly_hills", "Windswept Gravelly Hills", 0xbdbdb8;
    GravellyMountains = "gravelly_mountains", "Gravelly Mountains", 0xbdbdb8, 131;
    ModifiedGravellyMountains = "modified_gravelly_mountains", "Modified Gravelly Mountains", 0xb0b1ac, 162;
    StonyPeaks = "stony_peaks", "Stony Peaks", 0xc4bdb1;
    JaggedPeaks = "jagged_peaks", "Jagged Peaks", 0xfbfbfd;
    FrozenPeaks = "frozen_peaks", "Frozen Peaks", 0xd9e2f3;
    // Caves, which no map shows.
    LushCaves = "lush_caves", "Lush Caves", 0x86a84f;
    DripstoneCaves = "dripstone_caves", "Dripstone Caves", 0xa58a70;
    DeepDark = "deep_dark", "Deep Dark", 0x27404a;
    SulfurCaves = "sulfur_caves", "Sulfur Caves", 0xcfc563;
}
