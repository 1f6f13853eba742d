//! The generator's steps as a GIF.

use mansion_base::{Version, wording::counted};
use mansion_layout::{
    Board, Floor, Grid, LayoutSeed, Mansion, Size,
    internals::{observer::Step, pipeline},
};

use crate::{
    floor::FloorDrawing,
    frame::{Frame, View},
    legend::Legend,
    picture::{Font, Pen, Picture, bitmap::Bitmap},
    signature::{SIGNATURE, seal},
    theme,
    title::{MARGIN, TitleBlock},
};

const PITCH: i32 = 40;
const GUTTER: i32 = 36;
const IN_MEMORY: &str = "writing a GIF to memory cannot fail";

/// How long a frame stays, in hundredths of a second.
const BRIEFLY: u16 = 12;
const A_MOMENT: u16 = 30;
const TO_BE_READ: u16 = 110;
const AT_THE_END: u16 = 450;

/// Animates the making of one mansion, step by step as the game does it, as a looping GIF file.
///
/// The `caption` goes under the title, and should name the seed and the version.
pub fn animation(seed: LayoutSeed, version: Version, caption: &str) -> Vec<u8> {
    let mut events = Vec::new();
    let mansion = pipeline::generate(seed, version, &mut events);
    let mut site = Site::new(&mansion);
    let frames = events.into_iter().filter_map(|event| {
        let delay = site.apply(event)?;
        Some((Bitmap::of(&site.draw(caption)), delay))
    });
    encode(frames)
}

/// The mansion as far as it is built.
struct Site<'a> {
    mansion: &'a Mansion,
    floors: [FloorDrawing; 3],
    /// The floor that is being worked on.
    floor: Floor,
    step: String,
}

impl<'a> Site<'a> {
    fn new(mansion: &'a Mansion) -> Self {
        let empty = FloorDrawing { ground: Board::FULL, ..FloorDrawing::default() };
        let floors = [(); 3].map(|()| empty.clone());
        Self { mansion, floors, floor: Floor::First, step: String::new() }
    }

    /// Takes one step, and says how long to show it, if it shows.
    fn apply(&mut self, event: Step) -> Option<u16> {
        let is_upstairs = self.floor == Floor::Third;
        let (step, delay) = match event {
            Step::Started(grid) => {
                self.lay(grid);
                ("Floors 1 and 2 always start from the same entrance.".into(), TO_BE_READ)
            }
            Step::SegmentLaid(grid) | Step::FlanksFilled(grid) => {
                self.lay(grid);
                let snakes = if is_upstairs { "One more snake lays" } else { "Four snakes lay" };
                (format!("{snakes} the hallway, and room cells fill the flanks."), A_MOMENT)
            }
            Step::Smoothed(grid) => {
                self.lay(grid);
                ("The outline is smoothed.".into(), TO_BE_READ)
            }
            Step::PackingStarted(floor) => {
                self.floor = floor;
                return None;
            }
            Step::RoomPacked { cells, secret } => {
                let size = Size::ALL.into_iter().find(|size| size.cells() == cells.len());
                let colour = size.filter(|_| secret).map_or(theme::ROOM, theme::secret);
                self.floors[self.floor.index()].rooms.push((cells, colour));
                let step = "is packed with rooms. One that touches no hallway is secret.";
                (format!("Floor {} {step}", self.floor), if secret { TO_BE_READ } else { BRIEFLY })
            }
            Step::StaircasePicked(grid) => {
                self.floor = Floor::Third;
                self.floors[Floor::Second.index()].stairs = grid.hall;
                self.lay(grid);
                ("A 1x2 room of floor 2 becomes the staircase.".into(), TO_BE_READ)
            }
            Step::Packed => return None,
            Step::Furnished => {
                self.floors = Floor::ALL
                    .map(|floor| FloorDrawing::finished(self.mansion, floor, self.ground(floor)));
                (self.outcome(), AT_THE_END)
            }
        };
        self.step = step;
        Some(delay)
    }

    fn lay(&mut self, grid: Grid) {
        let (lower, upper) = Floor::ALL.split_at(2);
        for &floor in if self.floor == Floor::Third { upper } else { lower } {
            self.floors[floor.index()] = FloorDrawing::unpacked(floor, grid, self.ground(floor));
        }
    }

    /// The cells on which `floor` may be built.
    fn ground(&self, floor: Floor) -> Board {
        if floor == Floor::Third { self.mansion.grid(Floor::First).built() } else { Board::FULL }
    }

    fn outcome(&self) -> String {
        let secret = match self.mansion.secret_rooms().count() {
            0 => "no secret room".into(),
            count => counted(count as u64, "secret room"),
        };
        let floors = if self.mansion.landing().is_none() { ", and no floor 3" } else { "" };
        format!("The doors go in. This mansion has {secret}{floors}.")
    }

    fn draw(&self, caption: &str) -> Picture {
        let frame = Frame::around(Board::FULL, self.mansion.rotation());
        let stride = frame.cols() * PITCH + GUTTER;
        let mut picture = Picture::new(2 * MARGIN + 3 * stride - GUTTER, theme::PAPER);
        let title = "How a woodland mansion is made";
        let top = TitleBlock { title, caption, size: 28, north_arrow: true }.draw(&mut picture);
        picture.text(&self.step, (MARGIN, top + 22), Pen::new(Font::regular(21), theme::DIG));

        let cells_top = top + 84;
        for (floor, drawing) in Floor::ALL.into_iter().zip(&self.floors) {
            let left = MARGIN + floor.index() as i32 * stride;
            let pen = Pen::new(Font::bold(17), theme::INK);
            picture.text(format!("Floor {floor}"), (left, cells_top - 18), pen);
            drawing.draw(&mut picture, View { frame, corner: (left, cells_top), pitch: PITCH });
        }

        let mut legend = Legend::default();
        legend.hallway();
        legend.swatch("Room cells", theme::UNPACKED);
        legend.swatch("Room", theme::ROOM);
        legend.secret_rooms(Size::ALL);
        legend.stairs();
        let is_open = |floor| self.mansion.open_hallway(floor) == self.mansion.grid(floor).hallway;
        if !Floor::ALL.into_iter().all(is_open) {
            legend.cut_off_hallway();
        }
        let corner = (MARGIN, cells_top + frame.rows() * PITCH + 24);
        let width = picture.width() - 2 * MARGIN;
        let bottom = legend.draw(&mut picture, corner, width, 15);
        picture.ending_at(bottom + 24)
    }
}

/// Writes of each frame only the rectangle that changed.
fn encode(frames: impl Iterator<Item = (Bitmap, u16)>) -> Vec<u8> {
    let mut patches: Vec<gif::Frame<'_>> = Vec::new();
    let mut shown: Option<Bitmap> = None;
    for (bitmap, delay) in frames {
        let changed = shown.map_or(Some(bitmap.bounds()), |shown| bitmap.changed_since(&shown));
        if let Some(part) = changed {
            let indexed = bitmap.indexed(part);
            patches.push(gif::Frame {
                left: part.left as u16,
                top: part.top as u16,
                width: part.width() as u16,
                height: part.height() as u16,
                delay,
                dispose: gif::DisposalMethod::Keep,
                palette: Some(indexed.palette),
                buffer: indexed.indices.into(),
                ..gif::Frame::default()
            });
        }
        shown = Some(bitmap);
    }

    let (width, height) = patches.first().map_or((0, 0), |whole| (whole.width, whole.height));
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).expect(IN_MEMORY);
    encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
    encoder
        .write_raw_extension(gif::Extension::Comment.into(), &[SIGNATURE.as_bytes()])
        .expect(IN_MEMORY);
    patches.iter().try_for_each(|patch| encoder.write_frame(patch)).expect(IN_MEMORY);
    seal(encoder.into_inner().expect(IN_MEMORY))
}
