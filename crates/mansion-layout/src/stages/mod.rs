//! The game's rules, a file for each step, in the order in which they run.
//!
//! [`pipeline`] runs them on either edition's [`draws`]. The exact solver calls the same functions, and the
//! fast generator fills its tables from them.

pub mod hallways;

pub mod smoothing;

pub mod packing;

pub mod doors;

pub mod staircase;

pub mod furnishing;

pub mod draws;
pub mod observer;
pub mod pipeline;
