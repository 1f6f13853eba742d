//! The whole analysis, as the files of a report.

use std::{io, num::NonZeroU64, ops::ControlFlow};

use mansion_base::{
    Version, text,
    wording::{Setting, Text, counted, one_in},
};
use mansion_layout::Template;
use mansion_plot::{ReportPicture, report_page};
use mansion_stats::{Analysis, RoomSet, Sample, has_exact_sums};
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
    /// Whether to draw the heatmaps and galleries.
    pub with_pictures: bool,
    /// The folder that the front end will put the files in, which the answer names.
    pub folder: String,
}

impl Default for ReportRequest {
    fn default() -> Self {
        let mansions = Some(Self::USUAL_MANSIONS);
        Self { mansions, sample: 0, with_pictures: true, folder: "reports".into() }
    }
}

impl ReportRequest {
    /// How many mansions are sampled by default.
    pub const USUAL_MANSIONS: NonZeroU64 = NonZeroU64::new(100_000).unwrap();
    /// The largest sample, which is days of work for a few cores.
    pub const MOST_MANSIONS: u64 = 1_000_000_000_000;

    /// The paths that the report's files will have in their folder, with `/` between folders.
    pub fn file_names(&self) -> Vec<String> {
        let texts = Analysis::TABLES.into_iter().chain([PAGE]).map(String::from);
        texts.chain(self.pictures().into_iter().map(ReportPicture::path)).collect()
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

/// The answer to [`report`].
#[derive(Clone, Debug)]
pub struct ReportAnswer {
    request: ReportRequest,
    release: Release,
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
    let (release, _) = options.settle()?;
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
    let draw = |picture: ReportPicture| ReportFile {
        name: picture.path(),
        bytes: picture.draw(&analysis).png(),
    };
    let (mut files, (tables, page)): (Vec<ReportFile>, _) = rayon::join(
        || request.pictures().into_par_iter().map(draw).collect(),
        || rayon::join(|| analysis.tables(), || report_page(&analysis, request.with_pictures)),
    );
    for (name, text) in tables.into_iter().chain([(PAGE, page)]) {
        files.push(ReportFile { name: name.into(), bytes: text.into_bytes() });
    }
    Ok(ReportAnswer {
        request: request.clone(),
        release,
        files,
        lava_room: analysis.has(RoomSet::Template(Template::LAVA), None).probability(),
        any_secret_room: analysis.has(RoomSet::Secret, None).probability(),
    })
}

impl ReportAnswer {
    /// The tables, the pictures and the page.
    pub fn files(&self) -> &[ReportFile] {
        &self.files
    }

    /// The game version that it is about.
    pub fn version(&self) -> Version {
        self.release.version()
    }

    fn later_changes(&self) -> Option<Text> {
        self.release.later_changes(|affects| affects == Affects::Rooms)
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
        let written =
            format!("Wrote {}; open {}", counted(self.files.len() as u64, "file"), page.display());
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
        self.later_changes().map(Notice::context).into_iter().collect()
    }
}
