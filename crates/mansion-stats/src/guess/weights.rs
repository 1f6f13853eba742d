//! What the sums over a sketch's mansions carry along.

use std::{array, ops};

use super::Prize;
use crate::exact::{
    Weight,
    rivals::{self, POINTS},
};

/// The chance of what was seen; and for each prize, the chance of that with no such prize.
///
/// Every lane goes through the same steps, so an impossible prize gets exactly the chance 0.
#[derive(Clone, Copy, Default)]
pub(super) struct Lanes([f64; 1 + Prize::COUNT]);

impl Lanes {
    /// A room that holds each prize with these chances.
    pub(super) fn holding(prizes: [f64; Prize::COUNT]) -> Self {
        Self(array::from_fn(|lane| lane.checked_sub(1).map_or(1.0, |prize| 1.0 - prizes[prize])))
    }

    pub(super) const fn all(self) -> f64 {
        self.0[0]
    }

    /// The chance of what was seen, together with `prize`.
    pub(super) fn with(self, prize: Prize) -> f64 {
        self.all() - self.0[1 + prize as usize]
    }

    /// The chance of `prize`, given what was seen.
    pub(super) fn chance_of(self, prize: Prize) -> f64 {
        (self.with(prize) / self.all()).clamp(0.0, 1.0)
    }
}

impl ops::AddAssign for Lanes {
    fn add_assign(&mut self, other: Self) {
        self.0 = array::from_fn(|lane| self.0[lane] + other.0[lane]);
    }
}

impl ops::Mul for Lanes {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] * other.0[lane]))
    }
}

impl ops::Mul<f64> for Lanes {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(array::from_fn(|lane| self.0[lane] * factor))
    }
}

impl Weight for Lanes {
    type Limit = ();

    fn one() -> Self {
        Self([1.0; _])
    }

    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, (): ()) {
        *self += *a * *b * chance;
    }
}

/// Lanes at each of the points by which the [`rivals`] for the staircase are counted.
#[derive(Clone, Default)]
pub(super) struct Rivals([Lanes; POINTS]);

impl Rivals {
    /// A room that is not the staircase.
    pub(super) fn room(weight: Lanes, is_rival: bool) -> Self {
        Self(rivals::factors(is_rival).map(|factor| weight * factor))
    }

    /// The sum, with each packing weighed by the chance that one more room is picked among its
    /// rivals.
    pub(super) fn integral(&self) -> Lanes {
        let mut integral = Lanes::default();
        self.0.iter().zip(rivals::shares()).for_each(|(&lanes, share)| integral += lanes * share);
        integral
    }
}

impl Weight for Rivals {
    type Limit = ();

    fn one() -> Self {
        Self([Lanes::one(); POINTS])
    }

    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, (): ()) {
        for point in 0..POINTS {
            self.0[point].add_product(chance, &a.0[point], &b.0[point], ());
        }
    }
}

/// Sums over rooms of floor 2 among which is no staircase, and exactly one.
#[derive(Clone, Default)]
pub(super) struct Staircases {
    pub(super) none: Rivals,
    pub(super) one: Rivals,
}

impl Weight for Staircases {
    type Limit = ();

    fn one() -> Self {
        Self { none: Rivals::one(), one: Rivals::default() }
    }

    fn add_product(&mut self, chance: f64, a: &Self, b: &Self, (): ()) {
        self.none.add_product(chance, &a.none, &b.none, ());
        self.one.add_product(chance, &a.none, &b.one, ());
        self.one.add_product(chance, &a.one, &b.none, ());
    }
}
