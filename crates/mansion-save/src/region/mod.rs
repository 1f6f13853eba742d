//! The overworld's region files, each of which holds up to 32 by 32 chunks.

mod file;
mod lz4;

use std::{
    collections::VecDeque,
    fmt, io,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use mansion_base::{ChunkPos, WORLD_BORDER};

use crate::{
    chunk::Chunk,
    error::{Fault, FileError},
    files::{Files, OpenFile, join},
};

pub use file::CHUNK_LIMIT;

/// Where the overworld's region files are from 26.1 on.
const NEW_FOLDER: &str = "dimensions/minecraft/overworld/region";
const OLD_FOLDER: &str = "region";
/// The endings of the formats that some server forks use instead.
const OTHER_FORMATS: [&str; 2] = ["linear", "b_linear"];
/// A mansion lies in at most four files, and opening one in a zip unpacks it.
const MOST_OPEN: usize = 4;

/// The square of chunks that one region file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RegionPos {
    x: i32,
    z: i32,
}

impl RegionPos {
    /// The side of the square, in chunks.
    pub const SIDE: i32 = 32;

    /// The square that holds `chunk`.
    pub const fn of(chunk: ChunkPos) -> Self {
        Self { x: chunk.x.div_euclid(Self::SIDE), z: chunk.z.div_euclid(Self::SIDE) }
    }

    /// Its north-west chunk.
    pub const fn corner(self) -> ChunkPos {
        ChunkPos::new(self.x * Self::SIDE, self.z * Self::SIDE)
    }

    /// The square and the ending of a file named `r.X.Z.ENDING`, if it is anywhere near the world.
    fn parse(name: &str) -> Option<(Self, &str)> {
        let coordinate = |text: &str| {
            let number: i32 = text.parse().ok()?;
            let is_plain = text == "0" || !text.trim_start_matches('-').starts_with(['0', '+']);
            let is_in_range = number.unsigned_abs() < (WORLD_BORDER / 8 / Self::SIDE) as u32;
            (is_plain && is_in_range).then_some(number)
        };
        let mut parts = name.strip_prefix("r.")?.splitn(3, '.');
        let (x, z) = (coordinate(parts.next()?)?, coordinate(parts.next()?)?);
        Some((Self { x, z }, parts.next()?))
    }
}

/// A chunk is saved, but can't be read.
#[derive(Debug, thiserror::Error)]
#[error("chunk {}, {} in {file}", chunk.x, chunk.z)]
pub struct ChunkError {
    /// The chunk.
    pub chunk: ChunkPos,
    /// Its region file, and what is wrong.
    pub file: FileError,
}

/// The overworld's region files. They are listed once, and read a chunk at a time.
pub struct Regions {
    files: Arc<dyn Files>,
    folder: &'static str,
    /// Sorted.
    listed: Vec<RegionPos>,
    other_format: Option<PathBuf>,
    /// The files used last, or why they did not open.
    open: Mutex<VecDeque<(RegionPos, Result<OpenFile, String>)>>,
}

impl Regions {
    /// Lists the region files of the save in `files`. A save without their folder has none.
    pub fn list(files: Arc<dyn Files>) -> Result<Self, FileError> {
        let (folder, entries) = match files.list(NEW_FOLDER).map_err(Fault::from) {
            Err(Fault::Missing) => (OLD_FOLDER, files.list(OLD_FOLDER).map_err(Fault::from)),
            found => (NEW_FOLDER, found),
        };
        let entries = match entries {
            Err(Fault::Missing) => Vec::new(),
            found => found.map_err(|fault| fault.of(&*files, folder))?,
        };
        let (mut listed, mut other_format) = (Vec::new(), None);
        for entry in &entries {
            match RegionPos::parse(&entry.name) {
                Some((region, "mca")) => listed.push(region),
                Some((_, ending)) if OTHER_FORMATS.contains(&ending) => {
                    other_format.get_or_insert_with(|| files.name(&join(folder, &entry.name)));
                }
                _ => {}
            }
        }
        listed.sort_unstable();
        Ok(Self { files, folder, listed, other_format, open: Mutex::default() })
    }

    /// The squares that have a file, from west to east and then from north to south.
    pub fn positions(&self) -> &[RegionPos] {
        &self.listed
    }

    /// Whether there is a file in which `chunk` would be.
    pub fn has_file_for(&self, chunk: ChunkPos) -> bool {
        self.listed.binary_search(&RegionPos::of(chunk)).is_ok()
    }

    /// The first region file in a server's own format, which we can't read.
    pub fn other_format(&self) -> Option<&PathBuf> {
        self.other_format.as_ref()
    }

    /// The chunk at `at`, if it is saved. No other chunk is read.
    pub fn chunk(&self, at: ChunkPos) -> Result<Option<Chunk>, ChunkError> {
        if !self.has_file_for(at) {
            return Ok(None);
        }
        let RegionPos { x, z } = RegionPos::of(at);
        let path = join(self.folder, &format!("r.{x}.{z}.mca"));
        let read = || {
            let Some(stored) = self.stored(at, &path)? else { return Ok(None) };
            Chunk::parse(stored.unpack(&*self.files, self.folder, at)?, at).map(Some)
        };
        read().map_err(|fault: Fault| ChunkError { chunk: at, file: fault.of(&*self.files, &path) })
    }

    fn stored(&self, at: ChunkPos, path: &str) -> Result<Option<file::Stored>, Fault> {
        let region = RegionPos::of(at);
        let mut open = self.open.lock().unwrap_or_else(PoisonError::into_inner);
        let place = open.iter().position(|&(each, _)| each == region).unwrap_or_else(|| {
            open.truncate(MOST_OPEN - 1);
            open.push_front((region, self.files.open(path).map_err(|error| error.to_string())));
            0
        });
        match &mut open[place].1 {
            Ok(file) => file::Stored::read(file, at),
            Err(cause) => Err(Fault::Unreadable(io::Error::other(cause.clone()))),
        }
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Regions").field(&self.files.name(self.folder)).finish()
    }
}
