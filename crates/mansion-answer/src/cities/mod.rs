//! Where the End cities are, and which of them have a ship with its elytra.

mod document;
mod fields;
mod map;
mod odds;
mod walk;

use std::{cell::Cell, io};

use mansion_base::{Column, text, wording::Setting};
use mansion_world::{CitySite, Dimension, Doubt, End, EndCaveat, StructureSet, StructureSets};
use serde::{Serialize, Serializer};

pub use self::map::{CityPin, EndMap};
pub(crate) use self::odds::{ChanceFields, CityChances};
use crate::{
    Answer, Choice, Document, Error, LocateRequest, Notice, OpenWorld,
    answer::warnings,
    machine::{self, Later, Stream},
    wording::sentence,
    world::{Preamble, StartPoint, WorldFields},
};

/// Which End cities to list. The default is the nearest ten.
///
/// Start from `CitiesRequest::default()`, as later releases add fields.
#[derive(Clone, Debug, PartialEq)]
pub struct CitiesRequest {
    /// The cities. Without a place, a save is searched from its single player if they are in the
    /// End, and any other world from 0,0. A choice of one city is answered in words, not as a table.
    pub choice: Choice,
    /// Whether to take only the cities whose ship has an elytra.
    pub needs_ship: bool,
    /// Whether to list the attempts that the game refuses too.
    pub with_refusals: bool,
}

impl Default for CitiesRequest {
    fn default() -> Self {
        Self { choice: LocateRequest::default().choice, needs_ship: false, with_refusals: false }
    }
}

impl CitiesRequest {
    /// The one city at `place`, such as that of a [`CityPin`].
    pub fn at(place: Column) -> Self {
        Self { choice: Choice::At(place.into()), ..Self::default() }
    }
}

/// The answer to [`cities`].
pub struct CitiesAnswer<'a> {
    open: &'a OpenWorld,
    end: End,
    preamble: Preamble<'a>,
    request: CitiesRequest,
    /// The city that the player named, if they named one.
    named: Option<CitySite>,
    /// How many blocks out we stopped looking, if we gave up. An answer must claim no more.
    stopped_at: Cell<Option<u32>>,
}

/// Lists a world's End cities, nearest first. It fails for Bedrock Edition.
pub fn cities<'a>(
    world: &'a OpenWorld,
    request: &CitiesRequest,
) -> Result<CitiesAnswer<'a>, Error> {
    let end = world.world().end()?;
    let from = match &request.choice {
        Choice::Nearest { from, .. } | Choice::Within { from, .. } => from.as_ref(),
        Choice::At(place) => Some(place),
        Choice::Chunk(_) => None,
    };
    let start = StartPoint::at_or_default(world, from, Some(&Dimension::End))?;
    let named = match request.choice {
        Choice::At(_) => Some(walk::city_at(&end, start.column)?),
        Choice::Chunk(chunk) => Some(walk::city_in(&end, chunk)?),
        _ => None,
    };
    let preamble = Preamble::noting(world, start, end_notices(world, &end));
    let (request, stopped_at) = (request.clone(), Cell::new(None));
    Ok(CitiesAnswer { open: world, end, preamble, request, named, stopped_at })
}

/// What bears on any answer about the End of `world`.
pub(crate) fn end_notices(world: &OpenWorld, end: &End) -> Vec<Notice> {
    const PREDICTED: &str = "End cities are predicted from the seed, so we can't tell which have \
        been looted, and land explored in an older version keeps that version's cities.";
    let settings = world.world().settings();
    let salt = |sets: &StructureSets| Some(sets.get(End::SET).ok()?.grid().salt());
    let usual = salt(&StructureSets::vanilla(settings.version()));
    let moves_mansions =
        settings.mansion_set().grid().salt() != StructureSet::mansions().grid().salt();
    let of_salt = match salt(settings.structure_sets()) {
        Some(own) if Some(own) != usual => Some(format!("The End cities' salt is {own}.")),
        _ => moves_mansions.then(|| "The mansions' salt does not move End cities.".into()),
    };
    let notes = of_salt.into_iter().chain(world.save().map(|_| PREDICTED.into()));
    let notice = |caveat: &EndCaveat| match caveat.is_warning() {
        true => Notice::warning(sentence(caveat)),
        false => Notice::context(sentence(caveat)),
    };
    notes.map(Notice::context).chain(end.caveats().iter().map(notice)).collect()
}

impl CitiesAnswer<'_> {
    fn near(&self) -> Column {
        self.preamble.start().column
    }
}

#[derive(Serialize)]
struct Json<'a, C, W> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    cities: C,
    warnings: W,
}

impl Serialize for CitiesAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            world: self.preamble.fields(),
            cities: Stream(|| self.cities().map(|site| self.city_fields(&site))),
            warnings: Later(|| warnings(self.notices())),
        };
        json.serialize(serializer)
    }
}

impl Answer for CitiesAnswer<'_> {
    fn document(&self) -> Document<'_> {
        if self.request.choice.is_several() { self.list() } else { self.one_city() }
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        machine::csv(out, self.cities().map(|site| self.row(&site)))
    }

    fn notices(&self) -> Vec<Notice> {
        let mut notices = self.preamble.notices();
        if self.end.doubt() == Some(Doubt::Unmodelled) && self.named.is_none() {
            notices.push(Notice::warning(text![
                "we can't tell which attempts become cities here, and in the plain game most \
                 don't: if you have seen a city, give its place with ",
                Setting::At
            ]));
        }
        notices.extend(self.stopped_at.get().map(|reach| Notice::stopped_looking(reach, "city")));
        notices
    }
}
