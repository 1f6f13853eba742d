//! The game's rules, a file for each step, in the order in which they run.
//!
//! [`pipeline`] runs them on a random stream. The exact solver calls the same functions, and the
//! fast generator fills its tables from them.

pub mod hallways;

pub mod smoothing;

pub mod packing;

pub mod doors;

pub mod staircase;

pub mod furnishing;

pub mod observer;
pub mod pipeline;
