//! How likely a query is.

use std::{io, num::NonZeroU64};

use mansion_base::{
    Edition, text,
    wording::{Text, grouped, one_in},
};
use mansion_layout::Template;
use mansion_query::{AnyQuery, Subject};
use mansion_stats::{Odds, Sample, has_exact_sums};
use mansion_world::{LootDoubt, Settings};
use serde::{Serialize, Serializer};

use crate::{
    Answer, Document, Error, Notice, Options, Part,
    input::release::{Affects, Release},
    machine,
    wording::percent,
};

pub(crate) const EXACT: &str = "This is exact, for ideally random draws.";
pub(crate) const NO_EXACT_SUMS: &str = "Bedrock Edition's shuffle leaves too many cases to sum";

/// A query to weigh.
///
/// Start from [`OddsRequest::new`], as later releases add fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddsRequest {
    /// What the mansion must have, or for a [`distribution`](crate::distribution()) what to count.
    pub query: String,
    /// How many mansions to sample, if the answer can't be exact, in place of the usual number.
    pub mansions: Option<NonZeroU64>,
    /// Which standard sample to take them from.
    pub sample: u64,
}

impl OddsRequest {
    /// The request for `query`, with the usual sample.
    pub fn new(query: &str) -> Self {
        Self { query: query.into(), mansions: None, sample: 0 }
    }
}

/// The answer to [`odds`].
#[derive(Clone, Debug)]
pub struct OddsAnswer {
    row: Row,
    release: Release,
    /// What differs in later releases that the user may have meant.
    note: Option<Text>,
}

#[derive(Clone, Debug, Default, Serialize)]
struct Row {
    query: String,
    version: String,
    probability: f64,
    exact: bool,
    ci_low: Option<f64>,
    ci_high: Option<f64>,
    mansions: Option<u64>,
    sample_size: Option<u64>,
    impossible_because: Option<String>,
}

/// Works out how likely a mansion is to match a query. If that must be sampled, it takes a few seconds.
pub fn odds(request: &OddsRequest, options: &Options) -> Result<OddsAnswer, Error> {
    let (release, settings) = options.settle()?;
    let query = AnyQuery::parse(&request.query, settings.version())?;
    ensure_loot_is_known(&settings, query.needs_loot())?;
    let mansions = request.mansions.unwrap_or(Odds::default_sample_size(query.version().edition()));
    let odds = mansion_stats::odds_with_sample(&query, Sample::new(request.sample), mansions);
    let (ci_low, ci_high) = odds.chance.interval().unzip();
    let row = Row {
        query: query.to_string(),
        version: release.to_string(),
        probability: odds.chance.probability(),
        exact: odds.chance.is_exact(),
        ci_low,
        ci_high,
        mansions: odds.chance.mansions(),
        sample_size: odds.chance.sample_size(),
        impossible_because: odds.obstacle,
    };
    let subjects = Vec::from_iter(query.terms().into_iter().map(|term| term.subject));
    Ok(OddsAnswer { row, release, note: later_changes(release, &subjects) })
}

/// Fails if the answer `needs_loot` and a pack may change the loot table.
pub(crate) fn ensure_loot_is_known(settings: &Settings, needs_loot: bool) -> Result<(), Error> {
    match settings.loot_doubt() {
        Some(doubt @ LootDoubt::Table { .. }) if needs_loot => {
            Err(Error::new(format!("the odds of loot are unknown, as {doubt}")))
        }
        _ => Ok(()),
    }
}

/// What differs for `subjects` in the later releases that the user may have meant.
pub(crate) fn later_changes(release: Release, subjects: &[Subject]) -> Option<Text> {
    release.later_changes(|affects| match affects {
        Affects::Places => false,
        Affects::Rooms => subjects.iter().copied().any(feels_allium_room),
        Affects::Loot => subjects.iter().any(|subject| subject.loot().is_some()),
    })
}

/// Whether `subject` tells the Allium Room from any of the rooms in whose place it can be drawn.
fn feels_allium_room(subject: Subject) -> bool {
    let (allium, version) = (Template::ALLIUM, Template::ALLIUM.since(Edition::Java));
    let subject = subject.loot().map_or(subject, |loot| Subject::Landmark(loot.source()));
    let mut rivals = allium.pool().templates(version);
    rivals.any(|rival| subject.count_in(rival, version) != subject.count_in(allium, version))
}

impl OddsAnswer {
    /// The chance, from 0 to 1.
    pub fn probability(&self) -> f64 {
        self.row.probability
    }

    /// Whether it rests on so few matches that it may be off by a fifth.
    pub fn is_rough(&self) -> bool {
        self.row.mansions.is_some_and(|matches| matches < 100)
    }

    /// The headline, and a sentence on what it rests on.
    fn in_words(&self) -> [String; 2] {
        let Row { ref query, probability, ci_low, ci_high, mansions, sample_size, .. } = self.row;
        if let Some(reason) = &self.row.impossible_because {
            return [
                format!("0%: no mansion can match `{query}`."),
                format!("That is exact: {reason}."),
            ];
        }
        let share = |digits| {
            let (share, rarity) = (percent(probability, digits), one_in(probability));
            format!("{share} of mansions match `{query}`: {rarity}.")
        };
        let (Some(low), Some(high), Some(hits), Some(size)) =
            (ci_low, ci_high, mansions, sample_size)
        else {
            return [share(5), EXACT.into()];
        };
        let digits =
            (3..9).find(|&digits| percent(low, digits) != percent(high, digits)).unwrap_or(9);
        let (low, top, size) = (percent(low, digits), percent(high, digits), grouped(size));
        let interval = format!("the 95% interval is {low} to {top}.");
        if hits == 0 {
            let rarity = one_in(high);
            return [
                format!("Rarer than about {rarity} ({top}): no sampled mansion matches `{query}`."),
                format!("Such a mansion may still exist. We sampled {size}, and {interval}"),
            ];
        }
        [
            format!("About {}", share(3)),
            format!("Sampled: {} of {size} mansions, so {interval}", grouped(hits)),
        ]
    }
}

impl Serialize for OddsAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Json<'a> {
            edition: &'static str,
            #[serde(flatten)]
            row: &'a Row,
        }
        let json = Json { edition: self.release.version().edition().id(), row: &self.row };
        machine::WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

impl Answer for OddsAnswer {
    fn document(&self) -> Document<'_> {
        let ([headline, basis], mut document) = (self.in_words(), Document::default());
        let could_be_exact = self.row.exact || has_exact_sums(self.release.version().edition());
        let why = (!could_be_exact).then(|| text!["No figure is exact, as ", NO_EXACT_SUMS, "."]);
        let sentences = [Some(text![self.release.label(), ". ", basis]), why, self.note.clone()];
        let basis = Text::joined(sentences, " ");
        document.section([Part::headline(headline), Part::Paragraph(basis)]);
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        machine::csv(out, [Row { version: self.release.short_label(), ..self.row.clone() }])
    }

    fn notices(&self) -> Vec<Notice> {
        self.note.clone().map(Notice::context).into_iter().collect()
    }
}
