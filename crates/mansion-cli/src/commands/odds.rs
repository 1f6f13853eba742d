//! `mansion odds`: how likely a query is.

use std::io::Write;

use anyhow::Result;
use clap::Args;
use mansion_base::wording::{grouped, one_in, version_cell};
use mansion_query::Query;
use mansion_stats::Sample;
use serde::Serialize;

use super::report::MOST_MANSIONS;
use crate::{
    arguments::{Global, number},
    output::{
        Format, machine, progress,
        prose::{self, percent},
    },
};

/// How likely is a mansion to have such rooms?
#[derive(Args)]
#[command(after_help = "Examples:\n  mansion odds lava\n  mansion odds \"lava@3 and secret>=5\"")]
pub struct Odds {
    /// What the mansion must have; `mansion rooms` lists the names
    #[arg(required = true)]
    query: Vec<String>,

    /// How many mansions to sample, if the answer can't be exact
    #[arg(long, value_name = "N", value_parser = number::within(1..=MOST_MANSIONS), default_value_t = mansion_stats::Odds::DEFAULT_SAMPLE_SIZE.get())]
    mansions: u64,

    /// Which sample to take them from
    #[arg(long, value_name = "K", default_value_t = 0)]
    sample: u64,
}

#[derive(Serialize)]
struct Answer {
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

impl Odds {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let query = Query::parse(&self.query.join(" "), global.plan_version())?;
        let spinner = progress::spinner("working out the odds");
        let odds = mansion_stats::odds_with_sample(
            &query,
            Sample::new(self.sample),
            self.mansions.try_into()?,
        );
        drop(spinner);
        let (ci_low, ci_high) = odds.chance.interval().unzip();
        let answer = Answer {
            query: query.to_string(),
            version: query.version().to_string(),
            probability: odds.chance.probability(),
            exact: odds.chance.is_exact(),
            ci_low,
            ci_high,
            mansions: odds.chance.mansions(),
            sample_size: odds.chance.sample_size(),
            impossible_because: odds.obstacle,
        };
        match global.format {
            Format::Json => machine::json(out, &answer),
            Format::Csv => machine::csv(
                out,
                "query,version,probability,exact,ci_low,ci_high,mansions,sample_size,impossible_because",
                [Answer { version: version_cell(query.version()), ..answer }],
            ),
            Format::Text => {
                let [headline, basis] = in_words(&answer);
                prose::headline(out, &headline)?;
                Ok(prose::paragraph(out, 0, &format!("Java Edition {}. {basis}", answer.version))?)
            }
        }
    }
}

fn in_words(answer: &Answer) -> [String; 2] {
    let &Answer { ref query, probability, ci_low, ci_high, mansions, sample_size, .. } = answer;
    if let Some(reason) = &answer.impossible_because {
        return [
            format!("0%: no mansion can match `{query}`."),
            format!("That is exact: {reason}."),
        ];
    }
    let share = |digits| {
        format!(
            "{} of mansions match `{query}`: {}.",
            percent(probability, digits),
            one_in(probability)
        )
    };
    let (Some(low), Some(high), Some(hits), Some(size)) = (ci_low, ci_high, mansions, sample_size)
    else {
        return [share(5), "This is exact, for ideally random draws.".into()];
    };
    let digits = (3..9).find(|&digits| percent(low, digits) != percent(high, digits)).unwrap_or(9);
    let (low, top, size) = (percent(low, digits), percent(high, digits), grouped(size));
    let interval = format!("the 95% interval is {low} to {top}.");
    if hits == 0 {
        let headline = format!(
            "Rarer than about {} ({top}): no sampled mansion matches `{query}`.",
            one_in(high)
        );
        return [
            headline,
            format!("Such a mansion may still exist. We sampled {size}, and {interval}"),
        ];
    }
    [
        format!("About {}", share(3)),
        format!("Sampled: {} of {size} mansions, so {interval}", grouped(hits)),
    ]
}
