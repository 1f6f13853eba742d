//! The picture file of `--out`.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use mansion_answer::Picture;
use mansion_base::files::{self, Existing};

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
    /// Whether a file that may be replaced was there from the start.
    existed: bool,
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
        files::check_writable(files::folder_of(path)).map_err(|error| {
            anyhow!(
                "can't write {name} ({}): choose a folder that exists and can be written to",
                error.kind()
            )
        })?;
        let existed = path.symlink_metadata().is_ok();
        ensure!(!existed || may_replace(path), in_the_way(path));
        Ok(Some(Self { path: path.to_owned(), kind, existed }))
    }

    pub fn save(&self, picture: &Picture) -> Result<()> {
        self.save_bytes(&if self.kind == Kind::Svg {
            picture.svg().into_bytes()
        } else {
            picture.png()
        })
    }

    /// A file that someone has put at the path in the meantime is kept.
    pub fn save_bytes(&self, bytes: &[u8]) -> Result<()> {
        let path = &self.path;
        let existing =
            if self.existed && may_replace(path) { Existing::Replace } else { Existing::Keep };
        match files::write_atomically(path, bytes, existing) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => bail!(in_the_way(path)),
            written => written.with_context(|| format!("can't write {}", path.display()))?,
        }
        super::note(format_args!("wrote {}", path.display()));
        Ok(())
    }
}

fn in_the_way(path: &Path) -> String {
    let name = path.display();
    format!(
        "{name} already exists, and is not a picture as mansion drew it: move it, or choose another name"
    )
}

/// Whether nothing is lost with this file: it is empty, or an earlier picture of ours that nobody
/// has changed.
fn may_replace(path: &Path) -> bool {
    let mut start = Vec::new();
    let mut read =
        |file: File| file.take(mansion_plot::SIGNED_WITHIN as u64).read_to_end(&mut start);
    path.is_file()
        && File::open(path).and_then(&mut read).is_ok()
        && (start.is_empty()
            || (mansion_plot::is_signed(&start)
                && fs::read(path).is_ok_and(|file| mansion_plot::is_as_drawn(&file))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_appears_or_changes_while_the_picture_is_drawn_is_kept() {
        for (before, meanwhile) in [(None, "a photograph"), (None, ""), (Some(""), "a photograph")]
        {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("map.png");
            if let Some(bytes) = before {
                fs::write(&path, bytes).unwrap();
            }
            let file = PictureFile::open(Some(&path), Kind::STILL).unwrap().unwrap();
            fs::write(&path, meanwhile).unwrap();
            assert!(file.save_bytes(b"a map").unwrap_err().to_string().contains("already exists"));
            assert_eq!(fs::read_to_string(&path).unwrap(), meanwhile);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}
