//! The game's rules, a file for each step, in the order in which they run.
//!
//! [`pipeline`] runs them on a random stream. The fast generator's tables and the exact solver
//! call the same functions, so no rule is written twice.

pub mod hallways;

pub mod smoothing;

pub mod packing;

pub mod doors;

pub mod staircase;

pub mod furnishing;

pub mod observer;
pub mod pipeline;
