//! Bar charts of how many of something a mansion has.

use askama::Template as _;
use mansion_base::wording::percent;
use mansion_layout::{LandmarkKind, Template};
use mansion_stats::{Analysis, Item, LootSubject, Subject};

use super::wording::{share, share_or_absence};

/// The counts at either end that are rarer than this together get no bar.
const RARE: f64 = 0.001;
/// With more bars than this, they have no room for their shares, nor each for its count.
const FEW_BARS: usize = 9;
const LARGE_JAIL: Template = Template::from_id("2x2_a1").unwrap();

#[derive(askama::Template)]
#[template(path = "histogram.html")]
struct Histogram {
    title: &'static str,
    /// Its name in a query.
    name: String,
    bars: Vec<Bar>,
    has_few_bars: bool,
    /// The chance at the top of the scale.
    top: String,
    summary: String,
}

struct Bar {
    count: usize,
    /// Whether its count is written under it.
    has_tick: bool,
    share: String,
    short_share: String,
    /// As a percentage of the highest.
    height: f64,
}

/// The HTML of a chart for each of the counts that players ask about, if this version has any.
pub fn histograms(analysis: &Analysis) -> Vec<String> {
    let (landmark, item) = (Subject::Landmark, |item| Subject::Loot(LootSubject::Item(item)));
    let charts = [
        ("Secret rooms", Subject::Secret),
        ("Lava rooms", Subject::Room(Template::LAVA)),
        ("Diamond blocks", landmark(LandmarkKind::DiamondBlock)),
        ("Loot chests", landmark(LandmarkKind::LootChest)),
        ("Evokers, with a totem each", landmark(LandmarkKind::Evoker)),
        ("Vindicators", landmark(LandmarkKind::Vindicator)),
        ("Rooms", Subject::Rooms),
        ("Built cells", Subject::Cells),
        ("Large Jails", Subject::Room(LARGE_JAIL)),
        ("Allays", Subject::Loot(LootSubject::Allay)),
        ("Enchanted golden apples", item(Item::ENCHANTED_GOLDEN_APPLE)),
        ("Vex armor trims", item(Item::VEX_TRIM)),
    ];
    let is_known = |subject| Analysis::subjects(analysis.version()).any(|known| known == subject);
    let charts = charts.into_iter().filter(|chart| is_known(chart.1));
    let charts = charts.filter_map(|(title, subject)| Histogram::of(analysis, title, subject));
    charts.map(|chart| chart.render().expect("writing to a string cannot fail")).collect()
}

impl Histogram {
    fn of(analysis: &Analysis, title: &'static str, subject: Subject) -> Option<Self> {
        let counts = Some(analysis.distribution(subject)).filter(|counts| counts.most() > 0)?;
        let shown = counts.least_with_chance(RARE)..=counts.most_with_chance(RARE).max(2);
        let chances = shown.clone().map(|count| (count, counts.of_counts(|it| it == count)));
        let (commonest, top) = (chances.clone().map(|(count, it)| (count, it.probability())))
            .fold((0, 0.0), |best, new| if new.1 > best.1 { new } else { best });
        let (len, has_few_bars) = (shown.clone().count(), shown.count() <= FEW_BARS);
        let step = [1, 2, 5, 10].into_iter().find(|step| len <= 11 * step).unwrap_or(20);
        let bars = chances.map(|(count, chance)| Bar {
            count,
            has_tick: count % step == 0,
            share: share_or_absence(chance),
            short_share: percent(chance.probability(), 2, 1),
            height: 100.0 * chance.probability() / top,
        });

        let (mean, most) = (counts.mean(), counts.most());
        let mut summary = format!("The average is {mean:.2}, and the commonest count {commonest}.");
        if counts.least_with_chance(0.0) == 0 {
            let any = share(counts.at_least(1).probability());
            summary += &format!(" There is at least one in {any} of mansions.");
        }
        summary += &match (subject.loot(), counts.sample_size()) {
            (Some(_), _) => " These chances are exact.".into(),
            (None, Some(_)) => format!(" The most seen is {most}."),
            (None, None) => format!(" The most possible is {most}."),
        };
        let (name, top) = (subject.name(), percent(top, 2, 2));
        Some(Self { title, name, bars: bars.collect(), has_few_bars, top, summary })
    }
}
