//! Hits as text, in pieces that a resumed search can carry on from.

use mansion_base::{ChunkPos, Column, wording::grouped};
use mansion_query::Query;
use mansion_search::Hit;
use mansion_world::Settings;
use serde_json::json;

use crate::output::Format;

#[derive(Clone, Copy)]
enum Style {
    /// Seeds alone, as other seed finders read every number on a line as one.
    Seeds,
    Table,
    Csv,
    Json,
}

pub struct Rows {
    style: Style,
    near: Column,
    pub opening: String,
    pub ending: &'static str,
}

impl Rows {
    pub fn new(
        format: Format,
        is_watched: bool,
        query: &Query,
        settings: &Settings,
        near: Column,
    ) -> Self {
        let (style, opening, ending) = match format {
            Format::Text if is_watched => {
                (Style::Table, table_row(["seed", "x", "y", "z", "distance"].map(String::from)), "")
            }
            Format::Text => (Style::Seeds, String::new(), ""),
            Format::Csv => (Style::Csv, "seed,chunk_x,chunk_z,x,y,z,distance\n".into(), ""),
            Format::Json => {
                let (query, version) = (json!(query.to_string()), settings.version());
                let world_type = settings.world_type().id();
                let fields = format!(
                    r#""query": {query}, "version": "{version}", "world_type": "{world_type}""#
                );
                (Style::Json, format!(r#"{{{fields}, "hits": ["#), "\n]}\n")
            }
        };
        Self { style, near, opening, ending }
    }

    pub fn format_name(&self) -> &'static str {
        match self.style {
            Style::Seeds | Style::Table => "text",
            Style::Csv => "csv",
            Style::Json => "json",
        }
    }

    pub fn row(&self, hit: &Hit, is_first: bool) -> String {
        let (seed, Column { x, z }) = (hit.seed, hit.site.origin);
        let ChunkPos { x: chunk_x, z: chunk_z } = hit.site.chunk;
        let distance = hit.site.origin.distance(self.near).round() as u64;
        let y_or = |unknown: &str| hit.site.y.map_or(unknown.to_owned(), |y| y.to_string());
        match self.style {
            Style::Seeds => format!("{seed}\n"),
            Style::Table => table_row([
                seed.to_string(),
                x.to_string(),
                y_or("?"),
                z.to_string(),
                grouped(distance),
            ]),
            Style::Csv => format!("{seed},{chunk_x},{chunk_z},{x},{},{z},{distance}\n", y_or("")),
            Style::Json => {
                let (comma, y) = (if is_first { "" } else { "," }, y_or("null"));
                let chunk = format!(r#""chunk_x": {chunk_x}, "chunk_z": {chunk_z}"#);
                let place = format!(r#""x": {x}, "y": {y}, "z": {z}, "distance": {distance}"#);
                format!("{comma}\n  {{\"seed\": \"{seed}\", {chunk}, {place}}}")
            }
        }
    }
}

fn table_row([seed, x, y, z, distance]: [String; 5]) -> String {
    format!("{seed:>20} {x:>11} {y:>5} {z:>11} {distance:>11}\n")
}
