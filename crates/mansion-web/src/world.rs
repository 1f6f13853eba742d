//! A world, and the answer about its mansion.

use std::ops::ControlFlow;

use mansion_answer::{
    CheckAnswer, CheckRequest, Choice, CitiesRequest, Error, OpenWorld, WalkProgress, check,
    cities, input,
};
use mansion_base::wording::grouped;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    dropped::{self, DroppedFile},
    failure::{Failure, Reply, reply},
    fields::{Field, Fields},
    host,
    plan::Plan,
    words::Words,
};

#[wasm_bindgen]
pub struct World(pub(crate) OpenWorld);

#[derive(Serialize, Tsify)]
pub struct Checked {
    /// What a link or a save has settled, where the fields were left open.
    edition: &'static str,
    version: String,
    matches: Option<bool>,
    words: Words,
    plan: Option<Plan>,
}

#[wasm_bindgen]
impl World {
    /// The world of the `dropped` files, or if there are none, of the seed's field.
    #[wasm_bindgen(constructor)]
    pub fn new(fields: Ts<Fields>, dropped: Vec<Ts<DroppedFile>>) -> Result<Self, Failure> {
        let fields = fields.to_rust()?;
        let (options, seed) = (fields.options()?, fields.text(Field::Seed));
        let dropped: Vec<_> = dropped.iter().map(Ts::to_rust).collect::<Result<_, _>>()?;
        let world = match dropped.is_empty() {
            true => OpenWorld::from_name(seed, &options, |_| Vec::new()),
            false => dropped::save(dropped).and_then(|save| OpenWorld::from_save(save, &options)),
        };
        Ok(Self(world.map_err(|error| Failure::in_field(Field::Seed, error))?.watched(|| tell)))
    }

    /// What `mansion check` says, but for its suggestion, with the mansion's plan.
    pub fn check(&self, fields: Ts<Fields>) -> Reply<Checked> {
        let (answer, version) =
            (self.checked(&fields.to_rust()?, false)?, self.0.world().version());
        reply(Checked {
            edition: version.edition().id(),
            version: version.to_string(),
            matches: answer.matches(),
            words: Words::of(&answer),
            plan: answer.floor_plan().map(Plan::of),
        })
    }

    /// The same words with the nearest mansion that matches, which can take seconds to find.
    pub fn suggest(&self, fields: Ts<Fields>) -> Reply<Words> {
        reply(Words::of(&self.checked(&fields.to_rust()?, true)?))
    }

    /// The plan as a PNG file.
    pub fn picture(&self, fields: Ts<Fields>) -> Result<Vec<u8>, Failure> {
        let picture = self.checked(&fields.to_rust()?, false)?.picture();
        Ok(picture.ok_or(Error::Other("there is no mansion to draw".into()))?.png())
    }

    /// What `mansion cities` says of the one city at a place.
    pub fn city(&self, fields: Ts<Fields>) -> Reply<Words> {
        let choice = fields.to_rust()?.place(Field::At)?.map(Choice::At).unwrap_or_default();
        reply(Words::of(&cities(&self.0, &CitiesRequest { choice, ..CitiesRequest::default() })?))
    }

    fn checked(&self, fields: &Fields, with_suggestion: bool) -> Result<CheckAnswer<'_>, Failure> {
        let choice = match fields.place(Field::At)? {
            Some(place) => Choice::At(place),
            None => Choice::Nearest { from: fields.place(Field::Near)?, count: 1 },
        };
        let (query, height) = (fields.query().into(), fields.read(Field::Y, input::height)?);
        let request =
            CheckRequest { choice, query, height, with_suggestion, ..CheckRequest::default() };
        check(&self.0, &request).map_err(|error| Failure::of_question(error, fields))
    }
}

fn tell(progress: WalkProgress) -> ControlFlow<()> {
    let reach = grouped(progress.reach.into());
    host::show_progress(&format!("Looked {reach} blocks out"), progress.share);
    ControlFlow::Continue(())
}
