//! The search for seeds, and how rare its query is.

use std::{num::NonZeroU64, ops::ControlFlow};

use js_sys::Function;
use mansion_answer::{Choice, Error, OddsRequest, SearchRequest, Span, input, odds, search};
use mansion_search::{Cursor, Event, Hit, Seeds, Shard};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Reply, reply},
    fields::{Field, Fields},
    words::{Notice, Words, every_notice},
};

#[derive(Serialize, Tsify)]
pub struct Rarity {
    words: Words,
    /// Whether a larger sample would tell much more.
    is_rough: bool,
}

/// What `mansion odds` says, from so many `mansions` if it has to sample.
#[wasm_bindgen]
pub fn rarity(fields: Ts<Fields>, mansions: u32) -> Reply<Rarity> {
    let fields = fields.to_rust()?;
    let mut request = OddsRequest::new(fields.query());
    request.mansions = NonZeroU64::new(mansions.into());
    let answer = odds(&request, &fields.options()?);
    let answer = answer.map_err(|error| Failure::of_question(error, &fields))?;
    reply(Rarity { words: Words::of(&answer), is_rough: answer.is_rough() })
}

/// Where one worker's share of a search stands.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Share {
    /// Such as `1/4`.
    shard: String,
    #[tsify(optional, type = "{ done: number }")]
    #[serde(default)]
    cursor: Cursor,
}

#[derive(Serialize, Tsify)]
pub struct FoundSeed {
    /// A string, since doubles round long seeds.
    seed: String,
    at: String,
    distance: f64,
}

#[derive(Serialize, Tsify)]
pub struct Step {
    share: Share,
    found: Option<FoundSeed>,
}

#[derive(Serialize, Tsify)]
pub struct Outlook {
    notices: Vec<Notice>,
}

#[wasm_bindgen]
pub struct Hunt(mansion_answer::Hunt);

#[wasm_bindgen]
impl Hunt {
    /// Sets up what `mansion search` would.
    #[wasm_bindgen(constructor)]
    pub fn new(fields: Ts<Fields>) -> Result<Self, Failure> {
        let fields = fields.to_rust()?;
        let number = |field, least, most: u32| {
            fields.read(field, |text| input::number(text, least..=most.into()).map(|it| it as u32))
        };
        let usual = SearchRequest::new(fields.query());
        let request = SearchRequest {
            near: fields.place(Field::Near)?,
            radius: number(Field::Radius, 0, Choice::LARGEST_RADIUS)?.unwrap_or(usual.radius),
            at_least: number(Field::Least, 1, u32::MAX)?.unwrap_or(usual.at_least),
            tries: fields.read(Field::Tries, input::members)?,
            ..usual
        };
        let hunt = search(&request, &fields.options()?);
        Ok(Self(hunt.map_err(|error| Failure::of_question(error, &fields))?))
    }

    /// What to tell the user before it starts.
    pub fn outlook(&self) -> Reply<Outlook> {
        reply(Outlook { notices: every_notice(self.0.notices()) })
    }

    /// Goes on with `share` until it ends, or `listener` gives false.
    pub fn scan(
        &self,
        share: Ts<Share>,
        #[wasm_bindgen(unchecked_param_type = "(step: Step) => boolean")] listener: &Function,
    ) -> Result<(), Failure> {
        let Share { shard, cursor } = share.to_rust()?;
        let seeds = Seeds::families(0).shard(shard.parse().unwrap_or(Shard::WHOLE)).after(cursor);
        let tell = |event| {
            let (cursor, found) = match event {
                Event::Hit(hit) => (hit.cursor, Some(hit.into())),
                Event::Progress(cursor) => (cursor, None),
                _ => return ControlFlow::Continue(()),
            };
            let step = Step { share: Share { shard: shard.clone(), cursor }, found }.into_ts().ok();
            match step.and_then(|step| listener.call1(&JsValue::NULL, &step.into()).ok()) {
                Some(goes_on) if goes_on.is_truthy() => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            }
        };
        Ok(seeds.and_then(|seeds| self.0.search().scan(seeds, tell)).map_err(Error::from)?)
    }
}

impl From<Hit> for FoundSeed {
    fn from(hit: Hit) -> Self {
        Self {
            seed: hit.seed.to_string(),
            at: Span::Place(hit.site.origin).to_string(),
            distance: hit.centre.distance(hit.site.origin).round(),
        }
    }
}
