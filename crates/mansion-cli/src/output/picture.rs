//! The picture file of `--out`.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};
use mansion_answer::Picture;

use super::files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Png,
    Svg,
    Gif,
}

impl Kind {
    pub const STILL: &[Self] = &[Self::Png, Self::Svg];
    pub const ANY: &[Self] = &[Self::Png, Self::Svg, Self::Gif];

    const fn extension(self) -> &'static str {
        ["png", "svg", "gif"][self as usize]
    }
}

/// A path that is known to take a picture, before any work is done.
pub struct PictureFile {
    path: PathBuf,
    pub kind: Kind,
}

impl PictureFile {
    /// Checks `--out`, if it was given.
    pub fn open(path: Option<&Path>, kinds: &[Kind]) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let (name, typed) = (path.display(), path.extension().unwrap_or_default());
        let Some(&kind) = kinds.iter().find(|kind| typed.eq_ignore_ascii_case(kind.extension()))
        else {
            let endings: Vec<_> =
                kinds.iter().map(|kind| format!(".{}", kind.extension())).collect();
            bail!("can't draw to {name}: give a name that ends in {}", endings.join(" or "));
        };
        files::temporary_in(files::folder_of(path)).map_err(|error| {
            anyhow!(
                "can't write {name} ({}): choose a folder that exists and can be written to",
                error.kind()
            )
        })?;
        if path.symlink_metadata().is_ok() && !may_replace(path) {
            bail!(
                "{name} already exists, and mansion did not draw it: move it, or choose another name"
            );
        }
        Ok(Some(Self { path: path.to_owned(), kind }))
    }

    pub fn save(&self, picture: &Picture) -> Result<()> {
        self.save_bytes(&if self.kind == Kind::Svg {
            picture.svg().into_bytes()
        } else {
            picture.png()
        })
    }

    pub fn save_bytes(&self, bytes: &[u8]) -> Result<()> {
        files::write_atomically(&self.path, bytes)?;
        super::note(format_args!("wrote {}", self.path.display()));
        Ok(())
    }
}

/// Whether nothing is lost with this file: it is empty, or an earlier picture of ours.
fn may_replace(path: &Path) -> bool {
    let mut start = Vec::new();
    let mut read =
        |file: File| file.take(mansion_plot::SIGNED_WITHIN as u64).read_to_end(&mut start);
    path.is_file()
        && File::open(path).and_then(&mut read).is_ok()
        && (start.is_empty() || mansion_plot::is_signed(&start))
}
