//! Which of a world's mansions a command is about.

use std::{
    ffi::OsString,
    ops::ControlFlow,
    sync::OnceLock,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use mansion_base::{Block, ChunkPos, Column, wording::grouped};
use mansion_world::{Locate, Site, Verdict, World};
use serde::Serialize;

use crate::{
    arguments::{number, place},
    output::{self, progress},
};

/// From one corner of the world to the other.
pub const LARGEST_RADIUS: u64 = 85_000_000;
const LARGEST_COUNT: u64 = 1_000_000_000;

/// The mansions around a place.
#[derive(Args)]
pub struct Around {
    /// A seed as you would type it into the game, or a save's folder or level.dat
    #[arg(allow_negative_numbers = true)]
    pub world: OsString,

    /// Start from this place, not from 0,0; also X Y Z, or a line from F3+C or /locate
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true, value_parser = place::column)]
    near: Option<Column>,

    /// Take this many mansions, nearest first
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number::within(1..=LARGEST_COUNT))]
    pub count: Option<u64>,

    /// Take every mansion within this many blocks
    #[arg(long, value_name = "BLOCKS", conflicts_with = "count", allow_negative_numbers = true, value_parser = number::within(0..=LARGEST_RADIUS))]
    pub radius: Option<u64>,

    /// The height of the ground floor's floor blocks, which we can't compute before 1.18
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(i32).range(-2048..=2048))]
    y: Option<i32>,

    /// How many blocks out we stopped looking, if we gave up. An answer must claim no more.
    #[arg(skip)]
    gave_up_at: OnceLock<u64>,
}

/// The mansions around a place, or one that the player names.
#[derive(Args)]
pub struct Choice {
    #[command(flatten)]
    pub around: Around,

    /// Take the mansion that you have seen at this place, whatever our verdict on it
    #[arg(long, value_name = "X,Z", allow_hyphen_values = true, value_parser = place::column, conflicts_with_all = ["near", "count", "radius"])]
    at: Option<Column>,

    /// Take the mansion that starts in this chunk
    #[arg(long, value_name = "CX,CZ", allow_hyphen_values = true, value_parser = place::chunk, conflicts_with_all = ["near", "count", "radius", "at"])]
    chunk: Option<ChunkPos>,
}

/// A site as the player sees it.
#[derive(Clone, Copy)]
pub struct Found {
    pub site: Site,
    /// With `--y` applied.
    pub origin: Block,
    /// In blocks from `--near`.
    pub distance: u64,
}

/// The columns and fields that open every row about a mansion.
#[derive(Serialize)]
pub struct SiteFields {
    chunk_x: i32,
    chunk_z: i32,
    x: i32,
    y: Option<i32>,
    z: i32,
    distance: u64,
    verdict: &'static str,
}

impl SiteFields {
    pub const HEADER: &str = "chunk_x,chunk_z,x,y,z,distance,verdict";
}

impl Found {
    pub fn fields(&self) -> SiteFields {
        let (ChunkPos { x: chunk_x, z: chunk_z }, Block { x, y, z }) =
            (self.site.chunk, self.origin);
        SiteFields {
            chunk_x,
            chunk_z,
            x,
            y,
            z,
            distance: self.distance,
            verdict: self.site.verdict.id(),
        }
    }
}

/// What a verdict means for the player, unless it is good news or a pack's note already says.
pub fn explain(verdict: Verdict, world: &World) -> Option<String> {
    let refusal = |reason: &str| {
        format!(
            "We would not expect a mansion here, as {reason}. If there is one, its land probably \
             comes from another version (--mc), world type (--world-type) or edition, and this plan may not fit."
        )
    };
    Some(match verdict {
        Verdict::Uncertain => "An uncertain mansion lies exactly between two biomes, and the game \
            settles by chance whether it is there."
            .into(),
        Verdict::WrongBiome => refusal("the biome is wrong"),
        Verdict::TooLow => refusal("the ground is too low"),
        Verdict::Unchecked if world.settings().unchecked_because().is_none() => {
            "No mansion is attempted in this chunk, so the verdict is unchecked: this is the plan \
             that one would have."
                .into()
        }
        _ => return None,
    })
}

impl Around {
    pub fn near(&self) -> Column {
        self.near.unwrap_or_default()
    }

    pub fn found(&self, site: Site) -> Found {
        let distance = site.origin.distance(self.near()).round() as u64;
        Found { site, origin: Block::new(site.origin, self.y.or(site.y)), distance }
    }

    /// Every mansion within the radius, with progress shown once it takes a while.
    pub fn locate<'a>(&self, world: &'a World) -> Locate<'a> {
        const STEPS: u64 = 10_000;
        let (started, has_end) = (Instant::now(), self.radius.is_some());
        let mut bar = None;
        let locate = world.locate(self.near()).on_progress(move |done| {
            if started.elapsed() > Duration::from_millis(300) {
                let start = || if has_end { progress::bar(STEPS) } else { progress::spinner("") };
                let bar = bar.get_or_insert_with(start);
                let (attempts, reach) = (grouped(done.attempts), grouped(done.reach.into()));
                bar.set_position((done.share * STEPS as f64) as u64);
                bar.set_message(format!("{attempts} attempts within {reach} blocks"));
            }
            ControlFlow::Continue(())
        });
        match self.radius {
            Some(radius) => locate.within(radius as u32),
            None => locate,
        }
    }

    /// How many mansions were asked for at most.
    pub fn limit(&self, default_count: u64) -> u64 {
        if self.radius.is_some() { u64::MAX } else { self.count.unwrap_or(default_count) }
    }

    /// As many of `sites` as were asked for.
    pub fn take(&self, mut sites: Locate<'_>, default_count: u64) -> impl Iterator<Item = Found> {
        let count = self.limit(default_count).try_into().unwrap_or(usize::MAX);
        let next = move || {
            let site = sites.next();
            if site.is_none() && sites.gave_up() {
                let reach = *self.gave_up_at.get_or_init(|| sites.progress().reach.into());
                output::warn(format_args!(
                    "the data packs leave next to no attempts, so we stopped looking {} blocks \
                     out: there may be a mansion further away",
                    grouped(reach)
                ));
            }
            site
        };
        std::iter::from_fn(next).fuse().take(count).map(|site| self.found(site))
    }

    /// Where we looked, such as `within 500 blocks of 0,0`.
    pub fn area(&self) -> String {
        let Column { x, z } = self.near();
        match self.gave_up_at.get().copied().or(self.radius) {
            Some(radius) => format!("within {} blocks of {x},{z}", grouped(radius)),
            None => "in this world".into(),
        }
    }
}

impl Choice {
    /// Whether it can come to more than one mansion.
    pub fn is_several(&self) -> bool {
        self.around.radius.is_some() || self.around.count.is_some_and(|count| count > 1)
    }

    /// The chosen mansions, nearest first.
    pub fn mansions<'a>(
        &'a self,
        world: &'a World,
    ) -> Result<Box<dyn Iterator<Item = Found> + 'a>> {
        let named = match (self.at, self.chunk) {
            (Some(place), _) => world.site_at(place)?,
            (_, Some(chunk)) => world.site(chunk)?,
            _ => {
                if world.settings().unchecked_because().is_some() {
                    output::warn(
                        "we can't tell which attempts become mansions here, and most don't: \
                         if you have seen a mansion, give its place with --at",
                    );
                }
                return Ok(Box::new(self.around.take(self.around.locate(world), 1)));
            }
        };
        Ok(Box::new(std::iter::once(self.around.found(named))))
    }
}
