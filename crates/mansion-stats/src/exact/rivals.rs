//! The pick of the staircase, as a sum over packings.
//!
//! A room with `k` rivals is picked with the chance 1 / (k + 1), the integral of xᵏ from 0 to 1.
//! So each rival weighs x, and a sum is made for each of the points at which we integrate.

/// How many values of x there are.
pub(crate) const POINTS: usize = 12;

/// Gauss-Legendre points and weights on -1 to 1 (Abramowitz and Stegun, table 25.4); each stands
/// for its negative too. The twelve integrate polynomials up to degree 23 exactly, and a floor has
/// no space for 25 rooms of two cells.
const GAUSS: [(f64, f64); POINTS / 2] = [
    (0.125233408511469, 0.249147045813403),
    (0.367831498998180, 0.233492536538355),
    (0.587317954286617, 0.203167426723066),
    (0.769902674194305, 0.160078328543346),
    (0.904117256370475, 0.106939325995318),
    (0.981560634246719, 0.047175336386512),
];

/// What a room that is not picked weighs at each point.
pub(crate) fn factors(is_rival: bool) -> [f64; POINTS] {
    let sign = |point: usize| if point < POINTS / 2 { 1.0 } else { -1.0 };
    let x = |point: usize| (1.0 + sign(point) * GAUSS[point % GAUSS.len()].0) / 2.0;
    if is_rival { std::array::from_fn(x) } else { [1.0; POINTS] }
}

/// Each point's share of the integral.
pub(crate) fn shares() -> [f64; POINTS] {
    std::array::from_fn(|point| GAUSS[point % GAUSS.len()].1 / 2.0)
}
