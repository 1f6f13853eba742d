//! Where a set's attempts fall in a region, for the player who does not know the seed.

use std::io::Write;

use anyhow::Result;
use mansion_plot::Picture;
use mansion_world::{RandomSpread, Settings, StructureSet};
use serde::Serialize;

use super::NOT_YET_A_STRUCTURE;
use crate::{
    output::{
        Format,
        machine::{self, Stream},
        prose::{self, percent},
    },
    world::describe_settings,
};

#[derive(Serialize)]
struct Offset {
    offset_x: u32,
    offset_z: u32,
    probability: f64,
}

#[derive(Serialize)]
struct Document<'a, O> {
    set: &'a str,
    version: String,
    spacing: u32,
    frequency: f32,
    offsets: O,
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

fn describe(set: &StructureSet, settings: &Settings) -> String {
    format!("{} in {}: {set}.", set.id(), describe_settings(settings))
}

pub fn heatmap(set: &StructureSet, settings: &Settings) -> Picture {
    let grid = set.grid();
    let chances = (0..grid.spacing()).map(|offset| grid.offset_chance(offset));
    let per_axis: Vec<_> = chances.map(|(ways, all)| f64::from(ways) / f64::from(all)).collect();
    let caption = format!("{} {}", describe(set, settings), reservations(set));
    mansion_plot::spread(&format!("Where {} is attempted", set.id()), &caption, &per_axis)
}

pub fn write(
    out: &mut impl Write,
    format: Format,
    set: &StructureSet,
    settings: &Settings,
) -> Result<()> {
    let grid = set.grid();
    match format {
        Format::Csv => machine::csv(out, "offset_x,offset_z,probability", offsets(grid)),
        Format::Json => {
            let document = Document {
                set: set.id(),
                version: settings.version().to_string(),
                spacing: grid.spacing(),
                frequency: set.frequency(),
                offsets: Stream::new(offsets(grid)),
            };
            machine::json(out, &document)
        }
        Format::Text => {
            prose::paragraph(out, 0, &describe(set, settings))?;
            for paragraph in advice(grid).into_iter().chain([reservations(set)]) {
                writeln!(out)?;
                prose::paragraph(out, 0, &paragraph)?;
            }
            Ok(())
        }
    }
}

/// Which offsets are likeliest, and the coordinates that they come to.
fn advice(grid: RandomSpread) -> Vec<String> {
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
        ),
        format!(
            "Travel where x or z is {middle} plus a multiple of {step}, and look hardest where two \
             such lines cross. The steps go on through 0, so negative coordinates are no mirror image:"
        ),
        format!("  ..., {}, ...", lines.join(", ")),
    ]
}

fn reservations(set: &StructureSet) -> String {
    let mut sentences = Vec::new();
    if set.frequency() < 1.0 {
        sentences
            .push(format!("About {} of the draws are kept.", percent(set.frequency().into(), 2)));
    }
    if let Some((other, chunks)) = set.exclusion_zone() {
        sentences
            .push(format!("None is kept within {chunks} chunks of an attempt of {}.", other.id()));
    }
    sentences.push(NOT_YET_A_STRUCTURE.into());
    sentences.join(" ")
}
