//! The blended noise as the game scales it from 1.18 on, under the name `base_3d_noise`.

use std::sync::LazyLock;

use mansion_base::random::NameHash;

use super::{BlendedNoise, Lanes, Noises, Points, Smear, SmearedPoints};

const XZ_SCALE: f64 = 684.412 * 0.25;
const Y_SCALE: f64 = 684.412 * 0.125;
const SMEAR: Smear = Smear { step: Y_SCALE * 8.0, slack: Smear::SLACK };

impl Noises {
    /// The blended noise at these blocks.
    pub fn base_3d(&mut self, blocks: &Points) -> Lanes {
        let for_limits = for_limits(blocks);
        self.blended().sample(&for_limits, &for_limits.for_main())
    }

    /// Whether a few octaves prove that the blended noise is below `ceilings` at all these blocks.
    pub fn base_3d_is_surely_below(&mut self, blocks: &Points, ceilings: &Lanes) -> bool {
        self.blended().is_surely_below(&for_limits(blocks), ceilings)
    }

    pub(super) fn blended(&mut self) -> &BlendedNoise {
        static NAME: LazyLock<NameHash> = LazyLock::new(|| NameHash::of("minecraft:terrain"));
        self.blended.get_or_insert_with(|| {
            BlendedNoise::new(self.level, &mut self.root.named(*NAME), 512.0 * 128.0)
        })
    }
}

fn for_limits(blocks: &Points) -> SmearedPoints {
    SmearedPoints { points: blocks.scaled(XZ_SCALE, Y_SCALE), smear: SMEAR }
}
