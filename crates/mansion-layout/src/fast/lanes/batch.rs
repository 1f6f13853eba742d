//! Seeds go as far as their hallways one by one, and are then dealt into groups.

use fearless_simd::Level;
use mansion_base::{Edition, Version, random::JavaRandom, simd};

use super::{
    group::Group,
    streams::{EachLane, Streams},
};
use crate::{
    compass::Rotation,
    fast::lower_grids::{LowerGrid, LowerGrids, Walk},
    seed::LayoutSeed,
};

/// Takes the mansions of a [`Batch`].
pub trait Visitor {
    /// Whether to go on with the seed at `index`, now that its hallways are known.
    #[inline(always)]
    fn wants(&mut self, _index: usize, _lower: &'static LowerGrid) -> bool {
        true
    }

    /// Takes some of those that it wanted, and [advances](Group::advance) them as far as it needs.
    fn visit(&mut self, group: &mut Group);
}

/// Makes the mansions of many seeds at once. It is worth using for a hundred seeds or more.
pub struct Batch {
    version: Version,
    width: usize,
    group: Box<Group>,
    walks: Vec<Walk>,
    open_walks: Vec<u32>,
    /// By their number of room cells. Lanes wait for the longest list, so equals go together.
    waiting: [Vec<(u32, &'static LowerGrid, JavaRandom)>; 64],
}

impl Batch {
    /// For the mansions of `version`.
    pub fn new(version: Version) -> Self {
        Self::at_level(version, simd::level())
    }

    /// The same, held to one level of vector instructions.
    pub fn at_level(version: Version, level: Level) -> Self {
        let group = Group::new(version, level);
        Self {
            version,
            width: group.width(),
            group,
            walks: Vec::new(),
            open_walks: Vec::new(),
            waiting: [const { Vec::new() }; _],
        }
    }

    /// Hands the mansions of `seeds`, fewer than 2³², to `visitor` in any order.
    pub fn visit(&mut self, seeds: &[LayoutSeed], visitor: &mut impl Visitor) {
        let seated = match self.version.edition() {
            Edition::Java => self.deal_java(seeds, visitor),
            Edition::Bedrock => self.deal_bedrock(seeds, visitor),
        };
        if seated > 0 {
            visitor.visit(self.group.begin(seated));
        }
    }

    /// Hands over every group that fills up, and tells how many mansions are left seated.
    fn deal_java(&mut self, seeds: &[LayoutSeed], visitor: &mut impl Visitor) -> usize {
        let (grids, wastes_step) = (LowerGrids::shared(), LayoutSeed::wastes_step(self.version));
        self.walks.clear();
        self.walks.extend(seeds.iter().map(|seed| {
            let mut random = seed.stream_wasting(wastes_step);
            Rotation::drawn(&mut random);
            grids.start(random)
        }));
        grids.finish_all(&mut self.walks, &mut self.open_walks);
        for (index, &walk) in self.walks.iter().enumerate() {
            let (lower, random) = grids.end(walk);
            if visitor.wants(index, lower) {
                self.waiting[lower.room_cells() % 64].push((index as u32, lower, random));
            }
        }

        let (group, mut seated) = (&mut *self.group, 0);
        for mut equals in self.waiting.iter().map(Vec::as_slice) {
            while let (Streams::Java(streams), false) = (&mut group.streams, equals.is_empty()) {
                let some;
                (some, equals) = equals.split_at(equals.len().min(self.width - seated));
                for (lane, &(index, lower, random)) in (seated..).zip(some) {
                    group.seats.take(lane, index, lower);
                    streams.seat(lane, random);
                }
                seated = (seated + some.len()) % self.width;
                if seated == 0 {
                    visitor.visit(group.begin(self.width));
                }
            }
        }
        self.waiting.iter_mut().for_each(Vec::clear);
        seated
    }

    /// The same in the order of the seeds, as these streams are too large to keep waiting.
    fn deal_bedrock(&mut self, seeds: &[LayoutSeed], visitor: &mut impl Visitor) -> usize {
        let (grids, group, mut seated) = (LowerGrids::shared(), &mut *self.group, 0);
        for (index, seed) in seeds.iter().enumerate() {
            let mut random = seed.bedrock_stream();
            Rotation::drawn(&mut random);
            let lower = grids.draw_plainly(&mut random);
            if let (Streams::Bedrock(streams), true) =
                (&mut group.streams, visitor.wants(index, lower))
            {
                group.seats.take(seated, index as u32, lower);
                streams.seat(seated, random);
                seated = (seated + 1) % self.width;
                if seated == 0 {
                    visitor.visit(group.begin(self.width));
                }
            }
        }
        seated
    }
}
