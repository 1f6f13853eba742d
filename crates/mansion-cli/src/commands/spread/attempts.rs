//! A set's attempts in one world.

use std::{f64::consts::PI, io::Write};

use anyhow::Result;
use mansion_base::{Column, wording::grouped};
use mansion_world::StructureSet;
use serde::Serialize;

use super::NOT_YET_A_STRUCTURE;
use crate::{
    output::{
        self, Format,
        machine::{self, Stream},
        prose,
    },
    world::{NamedWorld, WorldFields},
};

#[derive(Serialize)]
struct Attempt {
    chunk_x: i32,
    chunk_z: i32,
    x: i32,
    z: i32,
    distance: u64,
}

#[derive(Serialize)]
struct Document<'a, A> {
    #[serde(flatten)]
    world: WorldFields<'a>,
    set: &'a str,
    radius: u32,
    attempts: A,
}

/// A round radius that takes in about twenty attempts, unless the set is very sparse.
pub fn usual_radius(set: &StructureSet) -> u32 {
    let regions = 20.0 / f64::from(set.frequency()).max(1e-4);
    let blocks = 16.0 * f64::from(set.grid().spacing()) * (regions / PI).sqrt();
    (blocks as u32).next_multiple_of(100)
}

pub fn write(
    out: &mut impl Write,
    format: Format,
    set: &StructureSet,
    named: &NamedWorld,
    near: Column,
    radius: u32,
) -> Result<()> {
    let attempts = named.world.attempts(set, near, radius).map(|chunk| {
        let place = named.world.attempt_place(set, chunk);
        let distance = place.distance(near).round() as u64;
        Attempt { chunk_x: chunk.x, chunk_z: chunk.z, x: place.x, z: place.z, distance }
    });
    if format != Format::Text {
        output::note(NOT_YET_A_STRUCTURE);
    }
    match format {
        Format::Csv => machine::csv(out, "chunk_x,chunk_z,x,z,distance", attempts),
        Format::Json => {
            let attempts = Stream::new(attempts);
            machine::json(out, &Document { world: named.fields(), set: set.id(), radius, attempts })
        }
        Format::Text => {
            prose::paragraph(out, 0, &named.describe())?;
            let area = format!("within {} blocks of {},{}", grouped(radius.into()), near.x, near.z);
            write_table(out, &format!("{} {area}", set.id()), attempts)
        }
    }
}

fn write_table(
    out: &mut impl Write,
    subject: &str,
    attempts: impl Iterator<Item = Attempt>,
) -> Result<()> {
    let mut attempts = attempts.peekable();
    if attempts.peek().is_none() {
        return Ok(prose::paragraph(out, 0, &format!("There are no attempts of {subject}."))?);
    }
    prose::paragraph(
        out,
        0,
        &format!("Attempts of {subject}, nearest first. {NOT_YET_A_STRUCTURE}"),
    )?;
    writeln!(out, "\n          x           z    distance     chunk x     chunk z")?;
    for Attempt { chunk_x, chunk_z, x, z, distance } in attempts {
        writeln!(out, "{x:>11} {z:>11} {:>11} {chunk_x:>11} {chunk_z:>11}", grouped(distance))?;
    }
    Ok(())
}
