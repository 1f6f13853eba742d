//! The file from which a search goes on.

use std::{
    collections::BTreeMap,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytes;
use mansion_base::files::{self, Existing};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    Cursor, SearchError, Version, WorldType, Written, lock::Lock, search::EDITION, seeds::START,
};

/// The format that is written. Format 1 lacks the checksum, and is still read.
const FORMAT: u64 = 2;
const CHECKSUM: &str = "checksum";
/// Far more than any checkpoint has, even with the longest query.
const SIZE_LIMIT: u64 = 1 << 20;

/// What a checkpoint remembers of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Where to go on from.
    pub cursor: Cursor,
    /// How many hits came before that.
    pub hits: u64,
    /// What the results file held once they were written.
    pub results: Written,
}

/// A hit that beat all before it. A plain list of seeds has no room for scores, so the checkpoint
/// keeps them for whoever merges shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The world seed.
    pub seed: i64,
    /// Where the search stood just after it, with its score as the record.
    pub cursor: Cursor,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Contents {
    mansion_checkpoint: u64,
    search: BTreeMap<String, String>,
    #[serde(flatten)]
    progress: Progress,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    records: Vec<Record>,
}

/// A checkpoint file, locked against other processes for as long as this value lives.
#[derive(Debug)]
pub struct Checkpoint {
    path: PathBuf,
    contents: Option<Contents>,
    _lock: Lock,
}

impl Checkpoint {
    /// Reads the checkpoint at `path`. A missing or empty file is a search that has not begun.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SearchError> {
        let path = path.as_ref();
        if path.exists() && !path.is_file() {
            return Err(not_a_checkpoint(path, "not an ordinary file"));
        }
        let lock = Lock::take(path)?;
        Ok(Self { path: path.to_owned(), contents: read(path)?, _lock: lock })
    }

    /// The family at which the saved search started, for resuming one that started at random.
    pub fn start(&self) -> Option<i64> {
        self.identity()?.get(START)?.parse().ok()
    }

    /// Whether the saved search is in this version and world type.
    pub fn began_in(&self, version: Version, world_type: WorldType) -> bool {
        let has = |key: &str, value: &str| {
            self.identity().and_then(|begun| begun.get(key)).is_some_and(|begun| begun == value)
        };
        has("version", &version.to_string()) && has("world type", world_type.id())
    }

    /// The [identity](crate::Search::identity) of the saved search, if there is one.
    pub fn identity(&self) -> Option<&BTreeMap<String, String>> {
        self.contents.as_ref().map(|contents| &contents.search)
    }

    /// The records that the search has set, the best last.
    pub fn records(&self) -> &[Record] {
        self.contents.as_ref().map_or(&[], |contents| &contents.records)
    }

    /// Adds one to those of a [claimed](Self::claim) checkpoint, to go with the next save.
    pub fn add_record(&mut self, record: Record) {
        self.contents.iter_mut().for_each(|contents| contents.records.push(record));
    }

    /// Claims the checkpoint for the search with this [`identity`](crate::Search::identity), and
    /// gives its progress if it has begun. That of any other search is refused.
    pub fn claim(
        &mut self,
        search: BTreeMap<String, String>,
    ) -> Result<Option<Progress>, SearchError> {
        let Some(saved) = &self.contents else {
            self.contents =
                Some(Contents { mansion_checkpoint: FORMAT, search, ..Contents::default() });
            return Ok(None);
        };
        // Another edition changes further settings, which the user never gave.
        let keys = search.keys().chain(saved.search.keys()).map(String::as_str);
        let mut settings = [EDITION].into_iter().chain(keys);
        let Some(setting) = settings.find(|&name| search.get(name) != saved.search.get(name))
        else {
            return Ok(Some(saved.progress));
        };
        let shown =
            |value: Option<&String>| value.map_or("the default".to_owned(), |it| format!("{it:?}"));
        Err(SearchError::OtherSearch {
            path: self.path.clone(),
            setting: setting.to_owned(),
            was: shown(saved.search.get(setting)),
            is: shown(search.get(setting)),
        })
    }

    /// Replaces the file in one step, so that it is whole whenever the process dies.
    ///
    /// # Panics
    ///
    /// If the checkpoint is new and has not been [claimed](Self::claim).
    pub fn save(&mut self, progress: Progress) -> Result<(), SearchError> {
        let contents = self.contents.as_mut().expect("a checkpoint is claimed before it is saved");
        (contents.mansion_checkpoint, contents.progress) = (FORMAT, progress);
        let mut json = json!(contents);
        json[CHECKSUM] = checksum(&json).into();
        files::write_atomically(&self.path, format!("{json:#}\n").as_bytes(), Existing::Replace)
            .map_err(SearchError::file(&self.path))
    }
}

/// The CRC-32 of the values, so that other spacing or line ends do no harm.
fn checksum(json: &Value) -> u32 {
    let mut sorted = json.clone();
    sorted.sort_all_objects();
    crc32fast::hash(sorted.to_string().as_bytes())
}

fn read(path: &Path) -> Result<Option<Contents>, SearchError> {
    let mut text = Vec::new();
    if path.exists() {
        File::open(path)
            .and_then(|file| DecodeReaderBytes::new(file).take(SIZE_LIMIT).read_to_end(&mut text))
            .map_err(SearchError::file(path))?;
    }
    if text.is_empty() {
        return Ok(None);
    }
    let mut json: Value = serde_json::from_slice(&text).unwrap_or_default();
    let stated = json.as_object_mut().and_then(|fields| fields.remove(CHECKSUM));
    let what = match (json["mansion_checkpoint"].as_u64(), stated) {
        (None, _) => "not a checkpoint, or a damaged one".to_owned(),
        (Some(format), _) if format > FORMAT => {
            format!("a checkpoint of format {format}, while we read formats up to {FORMAT}")
        }
        (Some(1), None) => return contents(json, path),
        (_, Some(stated)) if stated == checksum(&json) => return contents(json, path),
        _ => "a checkpoint that was changed or damaged, as its checksum shows".to_owned(),
    };
    Err(not_a_checkpoint(path, &what))
}

fn contents(json: Value, path: &Path) -> Result<Option<Contents>, SearchError> {
    serde_json::from_value(json).map_err(|_| not_a_checkpoint(path, "a damaged checkpoint"))
}

fn not_a_checkpoint(path: &Path, what: &str) -> SearchError {
    SearchError::NotACheckpoint { path: path.into(), what: what.into() }
}
