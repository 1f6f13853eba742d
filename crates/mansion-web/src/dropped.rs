//! The files that the user dropped on the page. They stay with the browser, and only the bytes that
//! an answer needs are read.

use std::{
    io::{self, Read, Seek, SeekFrom},
    sync::Arc,
};

use mansion_answer::{Error, Save};
use mansion_world::{Memory, OpenFile};
use serde::Deserialize;
use tsify::Tsify;

use crate::host;

#[derive(Deserialize, Tsify)]
pub struct DroppedFile {
    /// With the names of any dropped folders that it is in.
    path: String,
    size: u64,
}

pub fn save(dropped: Vec<DroppedFile>) -> Result<Save, Error> {
    let top = |file: &DroppedFile| file.path.split('/').next().map(String::from);
    let has_own_name = dropped.windows(2).all(|pair| top(&pair[0]) == top(&pair[1]));
    let mut files = Memory::new(if has_own_name { "" } else { "the dropped files" });
    for (file, DroppedFile { path, size }) in dropped.into_iter().enumerate() {
        files.insert_with(path, move || OpenFile::new(Reader { file, size, offset: 0 }, size));
    }
    Ok(Save::from_files(Arc::new(files))?)
}

struct Reader {
    file: usize,
    size: u64,
    offset: u64,
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A browser refuses to read a file that has changed since it was chosen.
        let count = host::read_dropped(self.file, self.offset as f64, buffer).map_err(|_| {
            io::Error::other("it has changed or moved since you chose it, so choose it again")
        })?;
        self.offset += count as u64;
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, position: SeekFrom) -> io::Result<u64> {
        let offset = match position {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(step) => self.size.checked_add_signed(step),
            SeekFrom::Current(step) => self.offset.checked_add_signed(step),
        };
        self.offset = offset.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.offset)
    }
}
