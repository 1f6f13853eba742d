//! Where to dig without the seed.

mod document;
mod fields;
mod maps;
mod misfit;
mod whereabouts;

use std::{io, ops::ControlFlow};

use mansion_layout::Floor;
use mansion_plot::Picture;
use mansion_stats::{DigSpot, Guess, Prize, Sketch};

pub use self::maps::ChanceMap;
use crate::{Answer, Document, Error, FrontDoor, Notice, Options, input::release::Release};

/// How many places to dig are named for each prize.
const PLACES: usize = 3;
/// Each prize, with its names in JSON and in running text.
const PRIZES: [(Prize, &str, &str); 3] = [
    (Prize::Lava, "lava", "lava room"),
    (Prize::Diamond, "diamond", "diamond block"),
    (Prize::Secret, "secret", "secret room"),
];

/// The names of `prize` in JSON and in running text.
fn names(prize: Prize) -> (&'static str, &'static str) {
    let (_, id, name) = PRIZES[prize as usize];
    (id, name)
}

/// The answer to [`guess`].
pub struct GuessAnswer {
    odds: Guess,
    release: Release,
    door: Option<FrontDoor>,
    notices: Vec<Notice>,
}

/// Weighs every mansion that fits a player's sketch of what they have seen.
///
/// For places in the world's blocks, go on with [`GuessAnswer::at_door`].
pub fn guess(sketch: &str, options: &Options) -> Result<GuessAnswer, Error> {
    Guesser::default().guess(sketch, options, || ControlFlow::Continue(()))
}

/// Answers as [`guess`] does, for a caller that asks after every new mark. It works out again
/// only what the new marks bear on.
#[derive(Default)]
pub struct Guesser {
    sums: mansion_stats::Guesser,
    is_framed: bool,
}

impl Guesser {
    /// For a front end whose sketches are drawn on the whole grid of 9 by 7 cells, with the entrance
    /// hall in its place. They are never read another way round.
    pub fn framed() -> Self {
        Self { is_framed: true, ..Self::default() }
    }

    /// `go_on` is asked every few milliseconds. If it breaks, the answer is [`Error::Stopped`], and
    /// the work so far is kept.
    pub fn guess(
        &mut self,
        sketch: &str,
        options: &Options,
        go_on: impl FnMut() -> ControlFlow<()>,
    ) -> Result<GuessAnswer, Error> {
        let (release, _) = options.settle()?;
        if sketch.len() > GuessAnswer::LONGEST_SKETCH {
            let limit = GuessAnswer::LONGEST_SKETCH >> 10;
            return Err(Error::new(format!(
                "the sketch is over the limit of {limit} KiB: it should be a few lines of text"
            )));
        }
        let sketch: Sketch = sketch.parse()?;
        let sketch = if self.is_framed { sketch.framed() } else { sketch };
        let odds = self.sums.guess(&sketch, release.version().edition(), go_on);
        let odds = odds.ok_or(Error::Stopped)?.map_err(|no_fit| misfit::error(&sketch, &no_fit))?;
        let estimate = odds.error().map(document::estimate).map(Notice::context);
        let notices = estimate.into_iter().chain(misfit::frames(&sketch).map(Notice::warning));
        Ok(GuessAnswer { notices: notices.collect(), odds, release, door: None })
    }
}

impl GuessAnswer {
    /// The most bytes that a sketch may have.
    pub const LONGEST_SKETCH: usize = 64 << 10;

    /// The same answer, with its places in the world's blocks and compass.
    pub fn at_door(mut self, door: FrontDoor) -> Result<Self, Error> {
        self.notices.extend(door.doubts(self.release.version())?);
        Ok(Self { door: Some(door), ..self })
    }

    /// The sketch and the chances as heatmaps, in the sketch's own orientation.
    pub fn picture(&self) -> Picture {
        maps::picture(self)
    }

    fn best_places(&self, prize: Prize) -> Vec<DigSpot> {
        self.odds.places(prize).into_iter().take(PLACES).collect()
    }

    /// The floors that a place or a map of `floor` stands for.
    fn floors_like(&self, floor: Floor) -> Vec<Floor> {
        match floor {
            Floor::First if self.odds.floors_are_alike() => vec![Floor::First, Floor::Second],
            _ => vec![floor],
        }
    }

    /// `floor 3`, or `floors 1 and 2, each`.
    fn floor_label(&self, floor: Floor) -> String {
        match self.floors_like(floor)[..] {
            [one, other] => format!("floors {one} and {other}, each"),
            _ => format!("floor {floor}"),
        }
    }
}

impl Answer for GuessAnswer {
    fn document(&self) -> Document<'_> {
        document::write(self)
    }

    fn write_csv(&self, out: impl io::Write) -> io::Result<()> {
        fields::write_csv(self, out)
    }

    fn notices(&self) -> Vec<Notice> {
        self.notices.clone()
    }
}
