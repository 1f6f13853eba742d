//! The whole analysis, as the files of a report.

use std::{io, num::NonZeroU64, ops::ControlFlow};

use mansion_base::{
    Version, text,
    wording::{Setting, Text, counted, one_in},
};
use mansion_layout::Template;
use mansion_plot::{
    Citation, REPORT_ANIMATION, ROOM_TABLES, ReportPicture, report_animation, report_page,
    room_tables,
};
use mansion_stats::{Analysis, Method, RoomSet, Sample, has_exact_sums, write_mansions};
use mansion_world::LootDoubt;
use rayon::prelude::*;
use serde::{Serialize, Serializer};

use crate::{
    Answer, Document, Error, Notice, Options, Part,
    input::release::{Affects, Release, ReleaseFields},
    machine,
    odds::NO_EXACT_SUMS,
    wording::percent,
};

const PAGE: &str = "index.html";
const SUMMARY: &str = "summary.csv";

/// What a report is made from. The default is the first 100,000 mansions of sample 0.
///
/// Start from `ReportRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportRequest {
    /// How many mansions to sample. Without a number, the figures are exact sums.
    pub mansions: Option<NonZeroU64>,
    /// Which standard sample to take them from.
    pub sample: u64,
    /// Whether to draw the heatmaps, the galleries and the animation.
    pub with_pictures: bool,
    /// Whether a sample also gets a row for each mansion, which [`ReportAnswer::write_raw`] writes.
    pub with_raw_rows: bool,
    /// The folder that the front end will put the files in, which the answer names.
    pub folder: String,
}

impl Default for ReportRequest {
    fn default() -> Self {
        let mansions = Some(Self::USUAL_MANSIONS);
        Self {
            mansions,
            sample: 0,
            with_pictures: true,
            with_raw_rows: false,
            folder: "reports".into(),
        }
    }
}

impl ReportRequest {
    /// How many mansions are sampled by default.
    pub const USUAL_MANSIONS: NonZeroU64 = NonZeroU64::new(100_000).unwrap();
    /// The largest sample, which is days of work for a few cores.
    pub const MOST_MANSIONS: u64 = 1_000_000_000_000;
    /// The name of the table with a row for each mansion.
    pub const RAW_TABLE: &str = "mansions.csv";

    /// The paths that the report's files will have in their folder, with `/` between folders.
    pub fn file_names(&self) -> Vec<String> {
        let texts = Analysis::TABLES.into_iter().chain(ROOM_TABLES).chain([PAGE]);
        let extras = [
            self.raw_rows().map(|_| Self::RAW_TABLE),
            self.with_pictures.then_some(REPORT_ANIMATION),
        ];
        let names = texts.chain(extras.into_iter().flatten()).map(String::from);
        names.chain(self.pictures().into_iter().map(ReportPicture::path)).collect()
    }

    fn raw_rows(&self) -> Option<NonZeroU64> {
        self.mansions.filter(|_| self.with_raw_rows)
    }

    fn pictures(&self) -> Vec<ReportPicture> {
        if self.with_pictures { ReportPicture::all() } else { Vec::new() }
    }
}

/// One file of a [`ReportAnswer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportFile {
    /// Its path in the report, with `/` between folders.
    pub name: String,
    /// Its contents.
    pub bytes: Vec<u8>,
}

/// What a report is of and how to make it again, for its manifest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Provenance {
    program: &'static str,
    edition: &'static str,
    version: String,
    /// `sampled` or `exact`.
    method: &'static str,
    /// A string, since doubles round large numbers.
    sample: Option<String>,
    sample_size: Option<NonZeroU64>,
    command: String,
}

/// The answer to [`report`].
#[derive(Clone, Debug)]
pub struct ReportAnswer {
    request: ReportRequest,
    release: Release,
    method: Method,
    /// Why the loot of the user's world may not be the report's.
    loot_doubt: Option<LootDoubt>,
    files: Vec<ReportFile>,
    lava_room: f64,
    any_secret_room: f64,
}

/// Analyses many mansions. `progress` is told of each batch of sampled mansions, from any thread,
/// and can stop the work.
pub fn report(
    request: &ReportRequest,
    options: &Options,
    progress: impl Fn(u64) -> ControlFlow<()> + Sync,
) -> Result<ReportAnswer, Error> {
    let (release, settings) = options.settle()?;
    let version = release.version();
    let analysis = match request.mansions {
        Some(mansions) => {
            Analysis::sampled(Sample::new(request.sample), mansions, version, progress)
                .ok_or(Error::Stopped)?
        }
        None if has_exact_sums(version.edition()) => Analysis::exact(version),
        None => {
            return Err(Error::new(text![
                "there is no exact report, as ",
                NO_EXACT_SUMS,
                ": take a large sample with ",
                Setting::SampleSize,
                ". The hallways of floors 1 and 2 have exactly Java Edition's chances",
            ]));
        }
    };
    Ok(ReportAnswer {
        request: request.clone(),
        release,
        method: analysis.method(),
        loot_doubt: settings.loot_doubt().filter(|it| matches!(it, LootDoubt::Table { .. })),
        files: files(request, &analysis),
        lava_room: analysis.has(RoomSet::Template(Template::LAVA), None).probability(),
        any_secret_room: analysis.has(RoomSet::Secret, None).probability(),
    })
}

fn files(request: &ReportRequest, analysis: &Analysis) -> Vec<ReportFile> {
    let file = |name: &str, bytes: Vec<u8>| ReportFile { name: name.into(), bytes };
    let texts = || {
        let pasted = ROOM_TABLES.into_iter().zip(room_tables(analysis));
        let page = (PAGE, report_page(analysis, request.with_pictures));
        let texts = analysis.tables().into_iter().chain(pasted).chain([page]);
        Vec::from_iter(texts.map(|(name, text)| file(name, text.into_bytes())))
    };
    let animation = || file(REPORT_ANIMATION, report_animation(analysis.version()));
    let draw = |picture: ReportPicture| file(&picture.path(), picture.draw(analysis).png());
    // The two long jobs come first, so that the many short ones fill the threads around them.
    let ((animation, texts), pictures): (_, Vec<_>) = rayon::join(
        || rayon::join(|| request.with_pictures.then(animation), texts),
        || request.pictures().into_par_iter().map(draw).collect(),
    );
    texts.into_iter().chain(animation).chain(pictures).collect()
}

impl ReportAnswer {
    /// The tables, the pictures and the page: all but the [raw table](Self::write_raw).
    pub fn files(&self) -> &[ReportFile] {
        &self.files
    }

    /// How many rows the raw table has, if one was asked for.
    pub fn raw_rows(&self) -> Option<NonZeroU64> {
        self.request.raw_rows()
    }

    /// Writes the raw table as its rows are made, or nothing if none was asked for. `progress` is
    /// told of each batch of rows, and can stop the work.
    pub fn write_raw(
        &self,
        out: impl io::Write,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> io::Result<ControlFlow<()>> {
        let Some(rows) = self.raw_rows() else { return Ok(ControlFlow::Continue(())) };
        write_mansions(out, Sample::new(self.request.sample), rows, self.version(), progress)
    }

    /// The game version that it is about.
    pub fn version(&self) -> Version {
        self.release.version()
    }

    /// What it is of, and how to make it again.
    pub fn provenance(&self) -> Provenance {
        let ReportRequest { mansions, sample, with_pictures, .. } = self.request;
        let Citation { program, command, .. } =
            Citation::new(self.version(), self.method, with_pictures);
        Provenance {
            program,
            edition: self.version().edition().id(),
            version: self.version().to_string(),
            method: if mansions.is_some() { "sampled" } else { "exact" },
            sample: mansions.map(|_| sample.to_string()),
            sample_size: mansions,
            command: command + if self.raw_rows().is_some() { " --raw" } else { "" },
        }
    }

    fn later_changes(&self) -> Option<Text> {
        self.release.later_changes(|affects| affects != Affects::Places)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    release: ReleaseFields,
    exact: bool,
    /// A string, since doubles round large numbers.
    sample: Option<String>,
    sample_size: Option<NonZeroU64>,
    lava_room: f64,
    any_secret_room: f64,
    folder: &'a str,
    files: Vec<String>,
}

impl Serialize for ReportAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ReportRequest { mansions, sample, folder, .. } = &self.request;
        let json = Json {
            release: self.release.fields(),
            exact: mansions.is_none(),
            sample: mansions.map(|_| sample.to_string()),
            sample_size: *mansions,
            lava_room: self.lava_room,
            any_secret_room: self.any_secret_room,
            folder,
            files: self.request.file_names(),
        };
        machine::WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

impl Answer for ReportAnswer {
    fn document(&self) -> Document<'_> {
        let ReportRequest { mansions, sample, folder, .. } = &self.request;
        let source = match mansions {
            Some(size) => format!("{} of sample {sample}", counted(size.get(), "mansion")),
            None => "Exact odds".into(),
        };
        let rarity = (self.lava_room > 0.0).then(|| format!(" ({})", one_in(self.lava_room)));
        let findings = text![
            source,
            ", ",
            self.release.label(),
            ": ",
            percent(self.lava_room, 3),
            " have a lava room",
            rarity,
            ", and ",
            percent(self.any_secret_room, 3),
            " a secret room.",
        ];
        let page = std::path::Path::new(folder).join(PAGE);
        let files = counted(self.request.file_names().len() as u64, "file");
        let written = format!("Wrote {files}; open {}", page.display());
        let mut document = Document::default();
        let paragraphs = [Some(findings), self.later_changes(), Some(written.into())];
        document.section(paragraphs.into_iter().flatten().map(Part::Paragraph));
        document
    }

    fn write_csv(&self, mut out: impl io::Write) -> io::Result<()> {
        let summary = self.files.iter().find(|file| file.name == SUMMARY);
        out.write_all(&summary.expect("every report has a summary").bytes)
    }

    fn notices(&self) -> Vec<Notice> {
        let loot = self.loot_doubt.as_ref().map(|doubt| {
            Notice::warning(format!("the report's loot is that of the plain game, but {doubt}"))
        });
        self.later_changes().map(Notice::context).into_iter().chain(loot).collect()
    }
}
