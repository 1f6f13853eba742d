//! A save's land outranks the seed. The saves are built here, so each test knows what is in them,
//! and what the seed alone gives comes from a world without a save.
#![cfg(feature = "files")]

mod damage;
mod doubts;
mod mansions;
mod order;
mod reading;
#[path = "../fixtures/save_builder.rs"]
mod save_builder;

use std::ops::Deref;

use mansion_world::{ChunkPos, Column, Memory, Save, Site, Source, Verdict, World};
use save_builder::SaveBuilder;
use tempfile::{TempDir, tempdir};

const SEED: i64 = 69;
const RELEASE: &str = "1.20.6";
/// Players have reported this mansion of that seed and release.
const REAL: ChunkPos = ChunkPos::new(33, -212);
const CENTRE: Column = Column::new(0, 0);

/// A world, with the folder that it reads.
struct Opened {
    world: World,
    folder: TempDir,
}

impl Opened {
    fn new(save: &SaveBuilder) -> Self {
        Self::edited(save, |_| {})
    }

    fn edited(save: &SaveBuilder, edit: impl FnOnce(&std::path::Path)) -> Self {
        let folder = tempdir().unwrap();
        save.write(folder.path());
        edit(folder.path());
        Self { world: Save::open(folder.path()).unwrap().world().unwrap(), folder }
    }

    fn verdict(&self, chunk: ChunkPos) -> (Verdict, Source) {
        let site = self.site(chunk).unwrap();
        (site.verdict, site.source)
    }
}

impl Deref for Opened {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

fn in_memory(save: &SaveBuilder) -> Memory {
    let mut files = Memory::new("save");
    save.files().into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
    files
}

fn bare(release: &str) -> World {
    World::new(SEED, release.parse().unwrap())
}

/// The nearest attempt that the seed refuses in `release`.
fn refused(release: &str) -> ChunkPos {
    let world = bare(release);
    let mut all = world.locate(CENTRE).with_refusals(true);
    all.find(|site| site.verdict == Verdict::WrongBiome).unwrap().chunk
}

fn chunks(sites: impl Iterator<Item = Site>) -> Vec<ChunkPos> {
    sites.map(|site| site.chunk).collect()
}
