//! The same mansions as [`stages`](crate::stages) makes, many times as fast.
//!
//! | to | use |
//! | --- | --- |
//! | make thousands of mansions, or parts of them | [`lanes`], which has one in each byte of a vector |
//! | make one at a time | [`lone`], which is the [`Generator`] |
//! | tell what an unfinished mansion can still hold | [`bounds`] |
//!
//! Both ways start with [`lower_grids`], a state machine for the hallways of floors 1 and 2. They
//! keep an unfurnished room as a [`room_byte`], and divide draws as [`remainder`] does.
//!
//! The rules for claims, doors and templates are not written again here: the functions of `stages`
//! are run on every case, and their answers fill look-up tables. But each way repeats the order of
//! the steps and the pick of the staircase, and `lanes` repeats floor 3's snake. Only tests hold
//! them equal to `stages` (`tests/layout/fast.rs`), so a change to one must be made in the others.

pub mod bounds;
pub mod lanes;
mod lone;
pub mod lower_grids;
mod remainder;
mod room_byte;

pub use self::lone::Generator;
