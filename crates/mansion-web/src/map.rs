//! The map of one dimension: its ground, and the structures on it.

use mansion_answer::{
    Answer, Biome, BiomeMap, Choice, CitiesRequest, Column, EndGround, EndMap, LocateAnswer,
    LocateRequest, OpenWorld, Presence, cities, locate,
};
use mansion_world::Dimension;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Reply, reply},
    fields::{Field, Fields},
    words::{Notice, every_notice},
    world::World,
};

#[wasm_bindgen]
pub struct Atlas {
    world: OpenWorld,
    fields: Fields,
    layer: Layer,
}

enum Layer {
    Overworld(Option<BiomeMap>),
    End(Box<EndMap>),
}

/// All that holds for the whole map.
#[derive(Serialize, Tsify)]
pub struct Key {
    edition: &'static str,
    version: String,
    /// By the numbers in a tile. There are none if the ground is unknown.
    grounds: Vec<Ground>,
    note: Option<&'static str>,
    notices: Vec<Notice>,
    /// What a pin that matches does, such as `has a lava room`.
    matching: String,
    start: Spot,
    spawn: Option<Spot>,
    is_spawn_estimated: bool,
    player: Option<Spot>,
}

#[derive(Serialize, Tsify)]
pub struct Ground {
    name: &'static str,
    colour: [u8; 3],
}

#[derive(Serialize, Tsify)]
pub struct Spot {
    x: i32,
    z: i32,
}

#[derive(Serialize, Tsify)]
pub struct Pin {
    #[serde(flatten)]
    spot: Spot,
    matches: bool,
    is_sure: bool,
}

#[derive(Serialize, Tsify)]
pub struct Pins(Vec<Pin>);

#[wasm_bindgen]
impl Atlas {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &World, fields: Ts<Fields>) -> Result<Self, Failure> {
        let World(world) = world;
        let fields = fields.to_rust()?;
        let layer = match fields.is_about_the_end() {
            true => Layer::End(world.end_map()?.into()),
            false => Layer::Overworld(world.biome_map()),
        };
        Ok(Self { world: world.clone(), fields, layer })
    }

    pub fn key(&self) -> Reply<Key> {
        let dimension = match self.layer {
            Layer::Overworld(_) => Dimension::Overworld,
            Layer::End(_) => Dimension::End,
        };
        let bearings = self.world.bearings(self.fields.place(Field::Near)?.as_ref(), &dimension);
        let bearings = bearings.map_err(|error| Failure::in_field(Field::Near, error))?;
        let (told, matching) = match self.layer {
            Layer::Overworld(_) => {
                let located = self.located(bearings.start, 0)?;
                (located.notices(), located.meaning_of_a_match())
            }
            Layer::End(_) => {
                (cities(&self.world, &CitiesRequest::default())?.notices(), "has an elytra".into())
            }
        };
        let (grounds, note) = match &self.layer {
            Layer::Overworld(None) => (Vec::new(), Some("We can't tell this world's biomes.")),
            Layer::Overworld(Some(map)) => {
                let ground = |it: &Biome| Ground { name: it.name(), colour: it.colour() };
                (Biome::ALL.iter().map(ground).collect(), map.note())
            }
            Layer::End(_) => (
                EndGround::ALL.map(|it| Ground { name: it.name(), colour: it.colour() }).into(),
                None,
            ),
        };
        let version = self.world.world().version();
        reply(Key {
            edition: version.edition().id(),
            version: version.to_string(),
            grounds,
            note,
            notices: every_notice(told),
            matching,
            start: bearings.start.into(),
            spawn: bearings.spawn.map(Spot::from),
            is_spawn_estimated: bearings.is_spawn_estimated,
            player: bearings.player.map(Spot::from),
        })
    }

    /// The grounds' numbers in a square of samples that lie `step` blocks apart, row by row.
    pub fn tile(&mut self, x: i32, z: i32, step: u32, side: usize) -> Vec<u8> {
        match &mut self.layer {
            Layer::Overworld(None) => Vec::new(),
            Layer::Overworld(Some(map)) => {
                map.tile(x, z, step, side, side).into_iter().map(Biome::index).collect()
            }
            Layer::End(map) => {
                map.tile(x, z, step, side, side).into_iter().map(EndGround::index).collect()
            }
        }
    }

    /// At least all those within `radius` of the place.
    pub fn pins(&mut self, x: i32, z: i32, radius: u32) -> Reply<Pins> {
        let pin = |place: Column, matches, is_sure| Pin { spot: place.into(), matches, is_sure };
        if let Layer::End(map) = &mut self.layer {
            let [west, north] = [x, z].map(|middle| middle.saturating_sub_unsigned(radius));
            let cities = map.cities_in(west, north, 2 * radius).into_iter();
            return reply(Pins(
                cities.map(|it| pin(it.place, it.has_ship, it.is_certain)).collect(),
            ));
        }
        let located = self.located(Column::new(x, z), radius)?;
        let pins =
            located.pins().map(|it| pin(it.place, it.matches, it.presence == Presence::Generates));
        reply(Pins(pins.collect()))
    }

    fn located(&self, centre: Column, radius: u32) -> Result<LocateAnswer<'_>, Failure> {
        let request = LocateRequest {
            choice: Choice::Within { from: Some(centre.into()), radius },
            query: Some(self.fields.query().into()),
            ..LocateRequest::default()
        };
        locate(&self.world, &request).map_err(|error| Failure::of_question(error, &self.fields))
    }
}

impl From<Column> for Spot {
    fn from(Column { x, z }: Column) -> Self {
        Self { x, z }
    }
}
