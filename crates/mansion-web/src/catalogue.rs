//! What there is to choose from, the rooms, and the report.

use std::ops::ControlFlow;

use js_sys::Function;
use mansion_answer::{Edition, ReportRequest, RoomEntry, WorldType, report, rooms, vocabulary};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Reply, reply},
    fields::Fields,
    host,
};

/// The values of the page's menus.
#[derive(Serialize, Tsify)]
pub struct Menus {
    program: &'static str,
    editions: Vec<EditionMenu>,
    world_types: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
pub struct EditionMenu {
    id: &'static str,
    name: String,
    /// The newest first.
    versions: Vec<String>,
}

#[wasm_bindgen]
pub fn menus() -> Reply<Menus> {
    let menu = |edition: Edition| {
        let mut versions: Vec<_> = edition.releases().map(|it| it.to_string()).collect();
        versions.reverse();
        EditionMenu { id: edition.id(), name: edition.to_string(), versions }
    };
    reply(Menus {
        program: env!("CARGO_PKG_VERSION"),
        editions: Edition::ALL.map(menu).into(),
        world_types: WorldType::ALL.iter().map(|kind| kind.id()).collect(),
    })
}

#[derive(Serialize, Tsify)]
pub struct Vocabulary(Vec<Word>);

#[derive(Serialize, Tsify)]
pub struct Word {
    name: String,
    label: String,
    synonyms: Vec<String>,
    group: &'static str,
}

#[wasm_bindgen(js_name = vocabulary)]
pub fn words(fields: Ts<Fields>) -> Reply<Vocabulary> {
    let words = vocabulary(&fields.to_rust()?.options()?)?.into_iter().map(|word| Word {
        name: word.name,
        label: word.label,
        synonyms: word.synonyms,
        group: word.kind.title(),
    });
    reply(Vocabulary(words.collect()))
}

#[derive(Serialize, Tsify)]
pub struct Catalogue(
    #[tsify(type = "{ template: string; name: string; size: string; floors: string; \
        secret: boolean; query: string; contents: string; description: string; \
        other_names: string }[]")]
    Vec<RoomEntry>,
);

#[wasm_bindgen]
pub fn catalogue(fields: Ts<Fields>) -> Reply<Catalogue> {
    reply(Catalogue(rooms(&fields.to_rust()?.options()?)?.rows().collect()))
}

#[derive(Serialize, Tsify)]
pub struct RoomChances(Vec<(f64, String)>);

/// The chance of each of the catalogue's rooms.
#[wasm_bindgen(js_name = roomChances)]
pub fn room_chances(fields: Ts<Fields>) -> Reply<RoomChances> {
    reply(RoomChances(rooms(&fields.to_rust()?.options()?)?.chances()))
}

/// Makes what `mansion report` would, and hands each file to `take`.
#[wasm_bindgen(js_name = makeReport)]
pub fn make_report(
    fields: Ts<Fields>,
    #[wasm_bindgen(
        unchecked_param_type = "(path: string, bytes: Uint8Array<ArrayBuffer>) => void"
    )]
    take: &Function,
) -> Result<(), Failure> {
    host::show_progress("Sampling mansions and drawing their heatmaps", None);
    let options = fields.to_rust()?.options()?;
    let answer = report(&ReportRequest::default(), &options, |_| ControlFlow::Continue(()))?;
    for file in answer.files() {
        let bytes = js_sys::Uint8Array::from(&file.bytes[..]);
        _ = take.call2(&JsValue::NULL, &file.name.as_str().into(), &bytes);
    }
    Ok(())
}
