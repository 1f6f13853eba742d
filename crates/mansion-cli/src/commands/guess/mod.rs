//! `mansion guess`: where to dig without the seed.

mod picture;
mod text;

use std::{
    io::{IsTerminal, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use mansion_base::Version;
use mansion_layout::Floor;
use mansion_stats::{Place, Prize, Sketch};
use serde::Serialize;

use crate::{
    arguments::Global,
    input,
    output::{
        Format, machine,
        picture::{Kind, PictureFile},
    },
};

const MOST_BYTES: u64 = 64 << 10;
/// How many places to dig are named for each prize.
const PLACES: usize = 3;
const PRIZES: [(Prize, &str); 2] = [(Prize::Lava, "lava room"), (Prize::Secret, "secret room")];

/// No seed? Sketch the ground floor's hallway, and learn where to dig
#[derive(Args)]
#[command(after_help = "A sketch has one mark for each cell of 8 by 8 blocks, in any orientation:
  #  hallway that you can walk to      .  anything else
  E  the entrance hall, 2 by 2         ?  not seen yet (as is all that you leave out)

Example:
  mansion guess sketch.txt, where sketch.txt holds
    ....#####
    ....###.#
    ....#..EE
    ....#..EE
    #######.#
    ......###")]
pub struct Guess {
    /// The text file with the sketch, or - for standard input
    #[arg(value_name = "SKETCH_FILE", default_value = "-")]
    sketch: PathBuf,

    /// Draw the chances as heatmaps, in a .png or .svg file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Document {
    version: String,
    shapes: usize,
    oriented: bool,
    lava: f64,
    secret: f64,
    floors: Vec<FloorFields>,
    places: Vec<PlaceFields>,
}

#[derive(Serialize)]
struct FloorFields {
    floor: u8,
    lava: f64,
    secret: f64,
    cells: Vec<CellFields>,
}

/// Rows and columns are the sketch's, counted from 0.
#[derive(Serialize)]
struct CellFields {
    row: i32,
    col: i32,
    lava: f64,
    secret: f64,
}

#[derive(Serialize)]
struct PlaceFields {
    prize: &'static str,
    floors: &'static [u8],
    row: i32,
    col: i32,
    probability: f64,
    ahead: i32,
    left: i32,
}

fn cells(guess: &mansion_stats::Guess, floor: Floor) -> Vec<CellFields> {
    let cell = |cell| {
        let (col, row) = guess.alignment().spot(cell);
        let [lava, secret] =
            [Prize::Lava, Prize::Secret].map(|prize| guess.covers(prize, floor, cell));
        CellFields { row, col, lava, secret }
    };
    guess.alignment().rows().into_iter().flatten().map(cell).collect()
}

fn document(guess: &mansion_stats::Guess, version: Version) -> Document {
    let floor = |floor: Floor| FloorFields {
        floor: floor.number(),
        lava: guess.has(Prize::Lava, Some(floor)),
        secret: guess.has(Prize::Secret, Some(floor)),
        cells: cells(guess, floor),
    };
    let places = |(name, prize)| {
        guess.places(prize).into_iter().take(PLACES).map(
            move |Place { floor, cell, chance, ahead, left, .. }| {
                let (col, row) = guess.alignment().spot(cell);
                let floors: &[u8] = if floor == Floor::Third { &[3] } else { &[1, 2] };
                PlaceFields { prize: name, floors, row, col, probability: chance, ahead, left }
            },
        )
    };
    Document {
        version: version.to_string(),
        shapes: guess.shapes(),
        oriented: guess.is_oriented(),
        lava: guess.has(Prize::Lava, None),
        secret: guess.has(Prize::Secret, None),
        floors: Floor::ALL.map(floor).into(),
        places: [("lava", Prize::Lava), ("secret", Prize::Secret)]
            .into_iter()
            .flat_map(places)
            .collect(),
    }
}

impl Guess {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let file = PictureFile::open(self.out.as_deref(), Kind::STILL)?;
        let guess = mansion_stats::Guess::new(&self.read()?)
            .map_err(|misfit| anyhow!(text::misfit(&misfit)))?;
        let version = global.any_version();
        if let Some(file) = file {
            file.save(&picture::draw(&guess, version))?;
        }
        match global.format {
            Format::Text => Ok(text::write(out, &guess, version)?),
            Format::Json => machine::json(out, &document(&guess, version)),
            Format::Csv => {
                let rows = |floor: Floor| {
                    cells(&guess, floor).into_iter().map(move |cell| (floor.number(), cell))
                };
                machine::csv(
                    out,
                    "floor,row,col,lava,secret",
                    Floor::ALL.into_iter().flat_map(rows),
                )
            }
        }
    }

    fn read(&self) -> Result<Sketch> {
        if self.sketch.as_os_str() == "-" && std::io::stdin().is_terminal() {
            crate::output::note(
                "type or paste the sketch, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
            );
        }
        let mut bytes = Vec::new();
        let read = input::open(&self.sketch)?.take(MOST_BYTES + 1).read_to_end(&mut bytes);
        read.with_context(|| format!("can't read {}", self.sketch.display()))?;
        ensure!(
            bytes.len() as u64 <= MOST_BYTES,
            "the sketch is over the limit of {} KiB: it should be a few lines of text",
            MOST_BYTES >> 10
        );
        Ok(String::from_utf8_lossy(&bytes).parse()?)
    }
}
