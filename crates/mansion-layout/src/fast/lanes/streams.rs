//! A random stream for each lane, and its shuffles and coins.
//!
//! Bedrock Edition's streams draw lane by lane. Java Edition's draw in vectors, but fall back on
//! the same plain code when a draw may have to be repeated.

use fearless_simd::prelude::*;
use mansion_base::{Edition, random::Twister};

use super::{
    java_streams::JavaStreams,
    row::{Row, Vector},
};
use crate::{board::Board, stages::draws::Draws};

/// A place in a list for each lane, and a row for each place.
pub(super) type Order = [Row; Board::CELLS.next_multiple_of(8)];

/// Streams that can be drawn from one at a time.
pub(super) trait EachLane {
    type Stream: Draws;

    /// Gives a mansion's stream its `lane`. Lanes are filled in order.
    fn seat(&mut self, lane: usize, random: Self::Stream);

    fn with_lane<T>(&mut self, lane: usize, draw: impl FnOnce(&mut Self::Stream) -> T) -> T;

    #[inline(never)]
    fn shuffle_each(&mut self, lens: &[u8], order: &mut Order) {
        for (lane, &len) in lens.iter().enumerate() {
            let mut list: [u8; Board::CELLS] = std::array::from_fn(|place| place as u8);
            if len > 0 {
                self.with_lane(lane, |random| random.shuffle(&mut list[..len.into()]));
            }
            order.iter_mut().zip(list).for_each(|(row, place)| row.0[lane] = place);
        }
    }

    #[inline(never)]
    fn toss_each(&mut self, counts: &[u8], coins: &mut [[Row; 2]]) {
        for (lane, &count) in counts.iter().enumerate() {
            for row in coins[..count.into()].as_flattened_mut() {
                row.0[lane] = u8::from(self.with_lane(lane, Draws::coin)) << 7;
            }
        }
    }
}

impl EachLane for Vec<Twister> {
    type Stream = Twister;

    fn seat(&mut self, lane: usize, random: Twister) {
        self.truncate(lane);
        self.push(random);
    }

    #[inline(always)]
    fn with_lane<T>(&mut self, lane: usize, draw: impl FnOnce(&mut Twister) -> T) -> T {
        draw(&mut self[lane])
    }
}

pub(super) enum Streams {
    Java(Box<JavaStreams>),
    Bedrock(Vec<Twister>),
}

impl Streams {
    pub(super) fn new(edition: Edition) -> Self {
        match edition {
            Edition::Java => Self::Java(Box::new(JavaStreams::BLANK)),
            Edition::Bedrock => Self::Bedrock(Vec::new()),
        }
    }

    /// Shuffles the list 0, 1, 2 and so on, of each lane's length. After its end it counts on, as
    /// far as the longest.
    #[inline(always)]
    pub(super) fn shuffle<S: Simd>(&mut self, simd: S, lens: Vector<S>, order: &mut Order) {
        match self {
            Self::Java(streams) => streams.shuffle(simd, lens, order),
            Self::Bedrock(streams) => streams.shuffle_each(lens.as_slice(), order),
        }
    }

    /// Tosses two coins for each of a lane's first `counts` rows, each into a top bit.
    #[inline(always)]
    pub(super) fn toss_pairs<S: Simd>(
        &mut self,
        simd: S,
        counts: Vector<S>,
        coins: &mut [[Row; 2]],
    ) {
        match self {
            Self::Java(streams) => streams.toss_pairs(simd, counts, coins),
            Self::Bedrock(streams) => streams.toss_each(counts.as_slice(), coins),
        }
    }
}
