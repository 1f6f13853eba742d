//! `mansion guess`: where to dig without the seed.

use std::{
    io::{IsTerminal, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Args;
use mansion_answer::guess;

use crate::{
    arguments::Global,
    input,
    output::{
        self,
        picture::{Kind, PictureFile},
    },
};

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

impl Guess {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let (file, options) =
            (PictureFile::open(self.out.as_deref(), Kind::STILL)?, global.options()?);
        let guess = guess(&self.read()?, &options)?;
        if let Some(file) = file {
            file.save(&guess.picture())?;
        }
        output::show(out, &guess, global.format)
    }

    /// The sketch, or just enough of it to show that it is too long.
    fn read(&self) -> Result<String> {
        if self.sketch.as_os_str() == "-" && std::io::stdin().is_terminal() {
            output::note(
                "type or paste the sketch, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
            );
        }
        let (mut bytes, limit) = (Vec::new(), mansion_answer::GuessAnswer::LONGEST_SKETCH as u64);
        let read = input::open(&self.sketch)?.take(limit + 1).read_to_end(&mut bytes);
        read.with_context(|| format!("can't read {}", self.sketch.display()))?;
        Ok(String::from_utf8_lossy(&bytes).into())
    }
}
