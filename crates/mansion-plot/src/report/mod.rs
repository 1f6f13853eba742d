//! A report's pictures and its page.

mod citation;
mod coverage;
mod example;
mod findings;
mod gallery;
mod heat;
mod histogram;
mod page;
mod pasted;
mod rooms;
mod steps;
mod wording;

use mansion_layout::{Floor, Size};
use mansion_stats::{Analysis, RoomSet};

pub use self::{
    citation::Citation,
    example::{REPORT_ANIMATION, report_animation},
    page::report_page,
    pasted::{ROOM_TABLES, room_tables},
};
use crate::picture::Picture;

/// One of the pictures that every report has. They can be drawn on any thread, in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReportPicture {
    /// How often these rooms cover each cell of each floor.
    Heatmap(RoomSet),
    /// The six hallway shapes that most often have a secret room of this size on this floor.
    Gallery(Size, Floor),
}

impl ReportPicture {
    /// Every heatmap, then every gallery.
    pub fn all() -> Vec<Self> {
        let galleries = Size::ALL.map(|size| Floor::ALL.map(|floor| Self::Gallery(size, floor)));
        RoomSet::all().map(Self::Heatmap).chain(galleries.into_iter().flatten()).collect()
    }

    /// Where the page looks for its PNG, such as `heatmaps/2x2_s1.png` or
    /// `shapes/secret-1x1-floor-3.png`.
    pub fn path(self) -> String {
        match self {
            Self::Heatmap(rooms) => format!("heatmaps/{}.png", rooms.id()),
            Self::Gallery(size, floor) => format!("shapes/secret-{}-floor-{floor}.png", size.id()),
        }
    }

    /// Draws it from `analysis`.
    pub fn draw(self, analysis: &Analysis) -> Picture {
        match self {
            Self::Heatmap(rooms) => coverage::picture(analysis, rooms),
            Self::Gallery(size, floor) => gallery::picture(analysis, size, floor),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use mansion_layout::Version;
    use mansion_stats::Sample;

    use super::*;

    #[test]
    fn every_picture_is_legible() {
        for (mansions, version) in [(1, Version::OLDEST), (100_000, Version::NEWEST)] {
            let (mansions, go_on) = (mansions.try_into().unwrap(), |_| ControlFlow::Continue(()));
            let analysis = Analysis::sampled(Sample::new(0), mansions, version, go_on).unwrap();
            for picture in ReportPicture::all() {
                picture.draw(&analysis).assert_legible();
            }
        }
    }
}
