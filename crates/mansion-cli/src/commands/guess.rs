//! `mansion guess`: where to dig without the seed.

use std::{
    io::{IsTerminal, Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Args;
use mansion_answer::{FrontDoor, Heading, Position, guess, input::heading};

use crate::{
    arguments::Global,
    input,
    output::{
        self,
        picture::{Kind, PictureFile},
    },
};

/// No seed? Sketch what you have seen of the mansion, and learn where to dig
#[derive(Args)]
#[command(after_help = "A sketch has one mark for each cell of 8 by 8 blocks, with any side up:
  E  the entrance hall, 2 by 2; on floor 3, the stairwell's 2 cells
  #  hallway that you can walk to
  r  a room whose door opens onto such hallway
  x  no way in: a secret room, something walled off, or outside
  .  r or x, you don't know which
  ?  not seen yet (as is all that you leave out)
  s  dug into: a secret room, but no lava room
  n  dug into: no secret room
It is floor 1, unless it stands under the line `floor 2` or `floor 3`. Draw all
floors in the same frame.

Example:
  mansion guess sketch.txt --door 590,4142 --door-faces east, where sketch.txt holds
    xxxr#####
    xxxr###r#
    xrrr#rrEE
    rrrr#rrEE
    #######r#
    rrrrrr###")]
pub struct Guess {
    /// The text file with the sketch, or - for standard input
    #[arg(value_name = "SKETCH_FILE", default_value = "-")]
    sketch: PathBuf,

    /// The middle of the front door, for places in world blocks: X,Z, X,Y,Z, or the line from F3+C,
    /// copied in the doorway while looking in
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    door: Option<Position>,

    /// Where you look when you leave by the front door: north, east, south or west [default: from
    /// the F3+C line]
    #[arg(long, value_name = "DIRECTION", requires = "door", value_parser = heading)]
    door_faces: Option<Heading>,

    /// Draw the sketch and its chances as heatmaps, in a .png or .svg file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Guess {
    pub fn run(self, global: &Global, out: &mut impl Write) -> Result<()> {
        let (file, options) =
            (PictureFile::open(self.out.as_deref(), Kind::STILL)?, global.options()?);
        let door =
            self.door.clone().map(|door| FrontDoor::new(door, self.door_faces)).transpose()?;
        let mut guess = guess(&self.read()?, &options)?;
        if let Some(door) = door {
            guess = guess.at_door(door)?;
        }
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
