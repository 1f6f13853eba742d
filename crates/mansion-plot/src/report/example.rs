//! The mansion whose making the report shows.

use mansion_base::Version;
use mansion_layout::{Floor, Rotation, Template};
use mansion_stats::{Sample, SampledMansion, SampledMansions};

/// Where the page looks for the [`report_animation`].
pub const REPORT_ANIMATION: &str = "generation.gif";

/// So many cells of hallway on floor 3 show its snake turning.
const FAIR_HALLWAY: u32 = 6;

/// The first of sample 0 that has a fair floor 3 and a lava room on floor 1, and whose front door is
/// on the right as in the heatmaps.
pub fn example(version: Version) -> SampledMansion {
    let mansions = SampledMansions::new(Sample::new(0), version, false);
    let suits = |SampledMansion { plan, .. }: &SampledMansion| {
        plan.rotation() == Rotation::None
            && plan.open_hallway(Floor::Third).len() >= FAIR_HALLWAY
            && plan.rooms_on(Floor::First).any(|room| room.template() == Template::LAVA)
    };
    (0..).map(|index| mansions.mansion(index)).find(suits).expect("the sample is endless")
}

/// The making of the mansion that a report's page explains, as a GIF file.
pub fn report_animation(version: Version) -> Vec<u8> {
    let SampledMansion { seed, chunk, layout_seed, .. } = example(version);
    let caption = format!("Seed {seed}, chunk {},{}, {}", chunk.x, chunk.z, version.label());
    crate::animation(layout_seed, version, &caption)
}
