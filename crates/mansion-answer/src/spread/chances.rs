//! Where a set's attempts fall in a region, for the player who does not know the seed.

use std::io;

use mansion_base::{
    text,
    wording::{Text, unbroken},
};
use mansion_plot::Picture;
use mansion_world::{Caveat, RandomSpread, Settings, StructureSet};
use serde::{Serialize, Serializer};

use super::{named_set, outlook, rings};
use crate::{
    Answer, Document, Error, Notice, Options, Part,
    cities::{ChanceFields, CityChances},
    input::release::{Release, ReleaseFields},
    machine::{self, Stream},
    options,
    wording::percent,
    world::caveat_notice,
};

/// The answer to [`spread`].
pub struct SpreadAnswer {
    set: StructureSet,
    release: Release,
    settings: Settings,
    notices: Vec<Notice>,
}

/// Gives the chance that a structure set's attempt falls in each chunk of a region, for any seed,
/// or else where its rings lie.
pub fn spread(set: &str, options: &Options) -> Result<SpreadAnswer, Error> {
    let (release, settings) = options.settle()?;
    let (set, mut notices) = named_set(set, &settings)?;
    let is_about_sets = |caveat: &&Caveat| matches!(caveat, Caveat::SetsIgnored { .. });
    notices.extend(settings.caveats().iter().filter(is_about_sets).map(caveat_notice));
    Ok(SpreadAnswer { set, release, settings, notices })
}

#[derive(Default, Serialize)]
struct Offset {
    offset_x: u32,
    offset_z: u32,
    probability: f64,
}

#[derive(Serialize)]
struct Json<'a, O> {
    set: &'a str,
    #[serde(flatten)]
    release: ReleaseFields,
    spacing: u32,
    frequency: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances: Option<ChanceFields>,
    offsets: O,
}

#[derive(Serialize)]
struct RingsJson<'a> {
    set: &'a str,
    #[serde(flatten)]
    release: ReleaseFields,
    frequency: f32,
    rings: Vec<rings::RingRow>,
}

/// Every offset that can be drawn. A chance is one division of whole numbers, so it is rounded once.
fn offsets(grid: RandomSpread) -> impl Iterator<Item = Offset> {
    let offset = move |offset_x, offset_z| {
        let ((east, all), (south, _)) =
            (grid.offset_chance(offset_x), grid.offset_chance(offset_z));
        let probability = f64::from(east) * f64::from(south) / f64::from(all).powi(2);
        Offset { offset_x, offset_z, probability }
    };
    (0..grid.offsets()).flat_map(move |x| (0..grid.offsets()).map(move |z| offset(x, z)))
}

impl SpreadAnswer {
    /// The chances as a heatmap, or the rings to scale.
    pub fn picture(&self) -> Picture {
        let title = format!("Where {} is attempted", self.set.id());
        let caption = format!("{} {}", self.title(mansion_plot::can_draw), self.reservations());
        if let Some(rings) = self.set.rings() {
            return mansion_plot::rings(&title, &caption, rings);
        }
        let grid = self.set.grid();
        let chances = (0..grid.spacing()).map(|offset| grid.offset_chance(offset));
        let per_axis: Vec<_> =
            chances.map(|(ways, all)| f64::from(ways) / f64::from(all)).collect();
        mansion_plot::spread(&title, &caption, &per_axis)
    }

    fn reservations(&self) -> String {
        let (set, mut sentences) = (&self.set, Vec::new());
        if set.frequency() < 1.0 {
            sentences.push(format!(
                "About {} of the draws are kept.",
                percent(set.frequency().into(), 2)
            ));
        }
        if let Some((other, chunks)) = set.exclusion_zone() {
            sentences.push(format!(
                "None is kept within {chunks} chunks of an attempt of {}.",
                other.id()
            ));
        }
        sentences.push(outlook(set, &self.settings).into());
        sentences.join(" ")
    }

    fn city_chances(&self) -> Option<CityChances> {
        CityChances::of(&self.set, &self.settings)
    }

    fn title(&self, can_show: fn(&str) -> bool) -> Text {
        let settings = options::describe(self.release, &self.settings, can_show);
        text![self.set.id(), " in ", settings, format!(": {}.", self.set)]
    }
}

impl Serialize for SpreadAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(rings) = self.set.rings() {
            let (set, release, frequency) =
                (self.set.id(), self.release.fields(), self.set.frequency());
            let json = RingsJson { set, release, frequency, rings: rings::rows(rings).collect() };
            return machine::WithNotices::new(json, self.notices()).serialize(serializer);
        }
        let json = Json {
            set: self.set.id(),
            release: self.release.fields(),
            spacing: self.set.grid().spacing(),
            frequency: self.set.frequency(),
            chances: self.city_chances().and_then(|chances| chances.fields()),
            offsets: Stream(|| offsets(self.set.grid())),
        };
        machine::WithNotices::new(json, self.notices()).serialize(serializer)
    }
}

impl Answer for SpreadAnswer {
    fn document(&self) -> Document<'_> {
        let mut paragraphs = vec![self.title(|_| true)];
        match self.set.rings() {
            Some(rings) => paragraphs.push(rings::explanation(rings).into()),
            None => paragraphs.extend(advice(self.set.grid())),
        }
        paragraphs.push(self.reservations().into());
        paragraphs.extend(self.city_chances().map(|chances| chances.text().into()));
        let mut document = Document::default();
        document.sections(paragraphs.into_iter().map(|text| vec![Part::Paragraph(text)]));
        document.sections(self.set.rings().map(|rings| vec![rings::table(rings)]));
        document
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        match self.set.rings() {
            Some(rings) => machine::csv(out, rings::rows(rings)),
            None => machine::csv(out, offsets(self.set.grid())),
        }
    }

    fn notices(&self) -> Vec<Notice> {
        self.notices.clone()
    }
}

/// Which offsets are likeliest, and the coordinates that they come to.
fn advice(grid: RandomSpread) -> Vec<Text> {
    let (spacing, last) = (grid.spacing(), grid.offsets() - 1);
    let peak = last / 2;
    let (ways, all) = grid.offset_chance(peak);
    let is_even = grid.offset_chance(last).0 == ways;
    if is_even && grid.offsets() == spacing {
        return vec!["Every chunk is equally likely, so no route is better than another.".into()];
    }
    let chance = percent(f64::from(ways) / f64::from(all), 3);
    let likeliest = if is_even {
        format!("chunks 0 to {last} of every {spacing} are equally likely, with {chance} each")
    } else {
        format!("the likeliest is chunk {peak} of every {spacing}, with {ways} in {all} ({chance})")
    };
    let never = match spacing - grid.offsets() {
        0 => String::new(),
        1 => format!(" Chunk {} never has one.", last + 1),
        _ => format!(" Chunks {} to {} never have one.", last + 1, spacing - 1),
    };
    let (step, middle) = (16 * i64::from(spacing), 16 * i64::from(peak) + 8);
    let lines: Vec<_> = (-3..3).map(|region| (middle + region * step).to_string()).collect();
    vec![
        format!(
            "Each region of {spacing} by {spacing} chunks draws one attempt. On each axis, {likeliest}.{never}"
        )
        .into(),
        format!(
            "Travel where x or z is {middle} plus a multiple of {step}, and look hardest where two \
             such lines cross. The steps go on through 0, so negative coordinates are no mirror image:"
        )
        .into(),
        unbroken(format!("..., {}, ...", lines.join(", "))),
    ]
}
