//! How likely each number of something is.

use std::{io, num::NonZeroU64};

use mansion_base::{
    text,
    wording::{Text, counted, one_in},
};
use mansion_query::Count;
use mansion_stats::{Chance, Distribution, Odds, Sample};
use serde::{Serialize, Serializer};

use crate::{
    Answer, Document, Error, Notice, OddsRequest, Options, Part, TableColumn,
    input::release::{Release, ReleaseFields},
    machine,
    odds::{EXACT, NO_EXACT_SUMS, ensure_loot_is_known, later_changes},
    wording::percent,
};

/// The counts at either end that are rarer than this together share a row of the document.
const RARE: f64 = 1e-4;
/// The characters in the longest bar.
const BAR: f64 = 40.0;

/// The answer to [`distribution`].
#[derive(Clone, Debug)]
pub struct DistributionAnswer {
    count: Count,
    counts: Distribution,
    release: Release,
    /// What differs in later releases that the user may have meant.
    note: Option<Text>,
}

/// Works out how many mansions have 0, 1, 2 and so on of what the request's `query` names, such as
/// `secret` or `evoker@3`. The chances are exact unless the edition must be sampled.
pub fn distribution(request: &OddsRequest, options: &Options) -> Result<DistributionAnswer, Error> {
    let (release, settings) = options.settle()?;
    let version = settings.version();
    let count = Count::parse(&request.query, version)?;
    ensure_loot_is_known(&settings, count.needs_loot())?;
    let counts =
        Distribution::exact(count.subject(), count.floor(), version).unwrap_or_else(|| {
            let mansions = request.mansions.unwrap_or(Odds::default_sample_size(version.edition()));
            Distribution::sampled(count, version, Sample::new(request.sample), mansions)
        });
    let note = later_changes(release, &[count.subject()]);
    Ok(DistributionAnswer { count, counts, release, note })
}

impl DistributionAnswer {
    /// The chances of 0, 1, 2 and so on, each from 0 to 1.
    pub fn probabilities(&self) -> Vec<f64> {
        self.chances().map(Chance::probability).collect()
    }

    fn chances(&self) -> impl Iterator<Item = Chance> {
        self.counts.listed(self.count.subject())
    }

    /// A row for each count, but one for all the rare ones at each end.
    fn rows(&self) -> Vec<Vec<String>> {
        let counts = &self.counts;
        let first =
            counts.least_with_chance(RARE).saturating_sub(1).max(counts.least_with_chance(0.0));
        let last = (counts.most_with_chance(RARE) + 1).min(counts.most());
        let top = self.chances().map(Chance::probability).fold(0.0, f64::max);
        let row = |count: usize| {
            let (label, chance) = match count {
                _ if count == last && last < counts.most() => {
                    (format!("{count} or more"), counts.at_least(count))
                }
                _ if count == first && first > counts.least_with_chance(0.0) => {
                    (format!("{count} or fewer"), counts.of_counts(|other| other <= count))
                }
                _ => (count.to_string(), counts.of_counts(|other| other == count)),
            };
            let chance = chance.probability();
            let rarity = if chance > 0.0 { one_in(chance) } else { String::new() };
            vec![
                label,
                percent(chance, 3),
                rarity,
                "#".repeat((BAR * chance / top).round() as usize),
            ]
        };
        (first..=last).map(row).collect()
    }
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    release: ReleaseFields,
    name: String,
    exact: bool,
    sample_size: Option<NonZeroU64>,
    mean: f64,
    counts: Vec<CountFields>,
}

#[derive(Serialize)]
struct CountFields {
    count: usize,
    probability: f64,
    mansions: Option<u64>,
}

impl Serialize for DistributionAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = |(count, chance): (usize, Chance)| CountFields {
            count,
            probability: chance.probability(),
            mansions: chance.mansions(),
        };
        let json = Json {
            release: self.release.fields(),
            name: self.count.to_string(),
            exact: self.counts.sample_size().is_none(),
            sample_size: self.counts.sample_size().and_then(NonZeroU64::new),
            mean: self.counts.mean(),
            counts: self.chances().enumerate().map(fields).collect(),
        };
        machine::WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

impl Answer for DistributionAnswer {
    fn document(&self) -> Document<'_> {
        let (mean, mut document) = (self.counts.mean(), Document::default());
        let decimals = (3..9).find(|&digits| mean == 0.0 || mean * 10f64.powi(digits) >= 100.0);
        let decimals = decimals.unwrap_or(9) as usize;
        let headline =
            format!("The average count of `{}` is {mean:.decimals$} for a mansion.", self.count);
        let basis = match self.counts.sample_size() {
            None => EXACT.into(),
            Some(size) => format!("We sampled {}, as {NO_EXACT_SUMS}.", counted(size, "mansion")),
        };
        let basis = [Some(text![self.release.label(), ". ", basis]), self.note.clone()];
        document.section([Part::headline(headline), Part::Paragraph(Text::joined(basis, " "))]);

        let rows = self.rows();
        let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let columns = [
            TableColumn::numbers("count", width(0)),
            TableColumn::numbers("mansions", width(1)),
            TableColumn::words("", width(2)),
            TableColumn::words("", 0),
        ];
        document.section([Part::table(columns, rows)]);
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        machine::csv_under(
            out,
            ["count", "probability"],
            self.probabilities().into_iter().enumerate(),
        )
    }

    fn notices(&self) -> Vec<Notice> {
        self.note.clone().map(Notice::context).into_iter().collect()
    }
}
