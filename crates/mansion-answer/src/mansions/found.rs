//! A site as the player sees it, and what its verdict means.

use mansion_base::{
    Block, ChunkPos, Edition, text,
    wording::{Setting, Text, grouped},
};
use mansion_plot::Presence;
use mansion_world::{Built, Settings, Site, Source, Uncertainty, Verdict};
use serde::Serialize;

use crate::{document::TableColumn, wording::sentence};

/// A mansion, or an attempt at one, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Its chunk and verdict.
    pub site: Site,
    /// Its origin, at any height that the user gave.
    pub origin: Block,
    /// In whole blocks from the place that was looked from.
    pub distance: u64,
}

/// The columns and fields that open every row about a mansion or an End city.
#[derive(Default, Serialize)]
pub(crate) struct SiteFields {
    chunk_x: i32,
    chunk_z: i32,
    x: i32,
    y: Option<i32>,
    z: i32,
    distance: u64,
    verdict: &'static str,
}

/// The columns and fields on what a save says of a mansion.
#[derive(Default, Serialize)]
pub(crate) struct SourceFields {
    source: &'static str,
    built: Option<&'static str>,
}

/// Whether a mansion is there, in the three degrees that wording and maps tell apart.
pub(crate) fn presence(verdict: Verdict) -> Presence {
    match verdict {
        Verdict::Generates => Presence::Generates,
        _ if verdict.is_refusal() => Presence::Refused,
        _ => Presence::Uncertain,
    }
}

/// What it means that some mansions of a list are uncertain.
pub(crate) const fn uncertain(edition: Edition) -> &'static str {
    match edition {
        Edition::Java => {
            "An uncertain mansion lies exactly between two biomes, and the game settles by chance \
             whether it is there."
        }
        Edition::Bedrock => {
            "An uncertain mansion lies at the very edge of its biome, in a pit or under another \
             biome, where we can't tell whether the game builds it."
        }
    }
}

impl SiteFields {
    pub fn new(chunk: ChunkPos, Block { x, y, z }: Block, distance: u64, verdict: Verdict) -> Self {
        Self { chunk_x: chunk.x, chunk_z: chunk.z, x, y, z, distance, verdict: verdict.id() }
    }
}

impl Found {
    pub(crate) fn site_fields(&self) -> SiteFields {
        SiteFields::new(self.site.chunk, self.origin, self.distance, self.site.verdict)
    }

    pub(crate) fn source_fields(&self) -> SourceFields {
        SourceFields { source: self.site.source.id(), built: self.site.built.map(Built::id) }
    }

    /// The columns of [`cells`](Self::cells). Only a save's table says what is built.
    pub(crate) fn columns(is_save: bool) -> Vec<TableColumn> {
        let numbers = [("x", 11), ("y", 5), ("z", 11), ("distance", 11)];
        let mut columns =
            Vec::from(numbers.map(|(title, width)| TableColumn::numbers(title, width)));
        columns.push(TableColumn::words("verdict", 12));
        columns.extend(is_save.then(|| TableColumn::words("land", 10)));
        columns
    }

    pub(crate) fn cells(&self, is_save: bool) -> Vec<String> {
        let Block { x, y, z } = self.origin;
        let y = y.map_or("?".into(), |y| y.to_string());
        let verdict = self.site.verdict.id().into();
        let mut cells = vec![x.to_string(), y, z.to_string(), grouped(self.distance), verdict];
        let land = match (self.site.source, self.site.built) {
            (Source::Seed, _) => "predicted",
            (Source::Save, None) => "saved",
            (Source::Save, Some(Built::Yes)) => "built",
            (Source::Save, Some(Built::Partly)) => "part-built",
            (Source::Save, Some(Built::No)) => "not built",
        };
        cells.extend(is_save.then(|| land.into()));
        cells
    }

    /// Whether it is only an attempt in a world whose generator is known to be changed, so that
    /// nothing about its rooms deserves a yes or a no.
    pub(crate) fn is_mere_attempt(&self, settings: &Settings) -> bool {
        self.site.source == Source::Seed && settings.has_changed_generator()
    }

    /// Whether the save has this land, and no mansion in it.
    pub(crate) fn is_ruled_out(&self) -> bool {
        self.site.source == Source::Save && self.site.verdict.is_refusal()
    }

    /// What its verdict means for the player, unless it is good news.
    pub(crate) fn doubt(&self, settings: &Settings) -> Option<Text> {
        let has_types = settings.version().edition() == Edition::Java;
        let refusal = |reason: &str| {
            text![
                format!(
                    "We would not expect a mansion here, as {reason}. If there is one, its land "
                ),
                "probably comes from another version (",
                Setting::Version,
                has_types.then(|| text!["), world type (", Setting::WorldType]),
                ") or edition, and this plan may not fit.",
            ]
        };
        Some(match (self.site.verdict, settings.unchecked_because()) {
            (Verdict::Generates, _) => return None,
            (Verdict::Uncertain, _) => match self.site.uncertainty? {
                Uncertainty::Tie => uncertain(Edition::Java).into(),
                cause => format!("This mansion may not be there, as {cause}.").into(),
            },
            (Verdict::Unchecked, Some(cause)) => sentence(cause).into(),
            (Verdict::Unchecked, None) if self.site.uncertainty == Some(Uncertainty::Rival) => {
                format!("Whether this mansion is there is unchecked, as {}.", Uncertainty::Rival)
                    .into()
            }
            (Verdict::Unchecked, None) => {
                "No mansion is attempted in this chunk, so the verdict is \
                unchecked: this is the plan that one would have."
                    .into()
            }
            _ if self.is_ruled_out() => "The save has this land, and no mansion in it: \
                this is the plan that the seed would give one."
                .into(),
            (Verdict::TooLow, _) => refusal("the ground is too low"),
            (Verdict::WrongBiome, _) => refusal("the biome is wrong"),
            (other, _) => refusal(&format!("its verdict is {}", other.id())),
        })
    }

    /// The same in a few words, for a picture's caption.
    pub(crate) fn short_doubt(&self) -> &'static str {
        match (presence(self.site.verdict), self.site.uncertainty) {
            (Presence::Generates, _) => "",
            (Presence::Refused, _) => " We would not expect a mansion here.",
            (_, Some(Uncertainty::Tie)) => {
                " The game settles by chance whether this mansion is there."
            }
            (_, Some(_)) => " This mansion may not be there.",
            (Presence::Uncertain, _) => " Whether this mansion is there is unchecked.",
        }
    }

    /// What the save says of it, as a sentence.
    pub(crate) fn land(&self) -> Option<&'static str> {
        Some(match (self.site.source, self.site.built) {
            (Source::Seed, _) => {
                "The save shows nothing of this land, so it is predicted from the seed."
            }
            (Source::Save, None) => return None,
            (Source::Save, Some(Built::Yes)) => "It is built, and was read from the save.",
            (Source::Save, Some(Built::Partly)) => {
                "It is partly built; the save has the rest, which appears when you come near."
            }
            (Source::Save, Some(Built::No)) => {
                "It is not built yet, but the save has its rooms: it appears when you come near."
            }
        })
    }
}
