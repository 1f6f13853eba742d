//! Files in a zip, which is read in place.

use std::{
    fs::File,
    io::{self, BufReader},
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

use zip::ZipArchive;

use super::{Entry, Files, OpenFile, below, read_at_most, tree::Tree};

/// The most files in a zip. A server's backup with the tiles of a web map has some 100,000.
const COUNT_LIMIT: usize = 2_000_000;
/// The most bytes in one file, unpacked. A busy region file has about 30 million.
const SIZE_LIMIT: u64 = 256 << 20;
/// Region files and zipped packs, the only large files that we open, hold packed data already.
const FILE_GROWTH: Growth = Growth { above: 16 << 20, times: 100 };
/// A bomb can also be made of many small files.
const TOTAL_GROWTH: Growth = Growth { above: 1 << 30, times: 250 };

/// What unpacks to more than `above` bytes may grow at most this many `times`.
struct Growth {
    above: u64,
    times: u64,
}

impl Growth {
    fn check(&self, packed: u64, unpacked: u64) -> io::Result<()> {
        let Self { above, times } = *self;
        if unpacked > above && unpacked / times > packed {
            let limit =
                format!("above {} MiB the limit is {times} times the packed size", above >> 20);
            return Err(too_large(limit));
        }
        Ok(())
    }
}

/// A zip of any size. Opening it reads only its table of contents, and a file is unpacked, into
/// memory, when it is opened.
///
/// A zip may hold 2,000,000 files, and above 1 GiB they may have 250 times its own size. A file
/// that is opened may have 256 MiB, and above 16 MiB 100 times its packed size.
pub struct Zip {
    name: PathBuf,
    archive: Mutex<ZipArchive<BufReader<OpenFile>>>,
    members: Tree<Member>,
}

#[derive(Clone, Copy)]
struct Member {
    index: usize,
    has_backslash: bool,
}

impl Zip {
    /// The zip at `path`.
    pub fn from_path(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(&path)?;
        let size = file.metadata()?.len();
        Self::new(path.as_ref(), OpenFile::new(file, size))
    }

    /// The zip in `bytes`, which messages call `name`.
    pub fn from_bytes(name: impl Into<PathBuf>, bytes: Vec<u8>) -> io::Result<Self> {
        Self::new(name, OpenFile::from_bytes(bytes))
    }

    /// The zip in `file`, which messages call `name`.
    pub fn new(name: impl Into<PathBuf>, file: OpenFile) -> io::Result<Self> {
        let packed = file.size();
        let archive = ZipArchive::new(BufReader::new(file))?;
        if archive.len() > COUNT_LIMIT {
            return Err(too_large(format!("the limit is {COUNT_LIMIT} files")));
        }
        let mut members = Tree::new();
        let mut unpacked = 0_u64;
        for (index, written) in archive.file_names().enumerate() {
            unpacked = unpacked.saturating_add(archive.by_index_data(index)?.size());
            let written = written?;
            if written.ends_with(['/', '\\']) {
                continue;
            }
            // Some Windows tools write backslashes, and `zip -r pack.zip ./*` a leading dot.
            let parts = written.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
            let member = Member { index, has_backslash: written.contains('\\') };
            members.insert(parts.collect::<Vec<_>>().join("/"), member);
        }
        TOTAL_GROWTH.check(packed, unpacked)?;
        Ok(Self { name: name.into(), archive: Mutex::new(archive), members })
    }

    /// Whether the zip itself spells this file's path with backslashes. We find such a file, but
    /// the game does not.
    pub fn has_backslash(&self, path: &str) -> bool {
        self.members.get(path).is_ok_and(|member| member.has_backslash)
    }
}

impl Files for Zip {
    fn open(&self, path: &str) -> io::Result<OpenFile> {
        let index = self.members.get(path)?.index;
        let mut archive = self.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let member = archive.by_index(index)?;
        let size = member.size();
        if size > SIZE_LIMIT {
            return Err(too_large(format!("the limit is {} MiB in a zip", SIZE_LIMIT >> 20)));
        }
        FILE_GROWTH.check(member.compressed_size(), size)?;
        let bytes = read_at_most(member, size)?;
        let bytes = bytes.ok_or_else(|| io::Error::other("it is longer than the zip says"))?;
        Ok(OpenFile::from_bytes(bytes))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        self.members.list(folder)
    }

    fn name(&self, path: &str) -> PathBuf {
        below(&self.name, path)
    }
}

fn too_large(limit: String) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, format!("it is too large ({limit})"))
}
