//! Many mansions side by side, one in each byte of a vector.
//!
//! A [`Batch`] deals seeds into a [`Group`], whose mansions then take each step together. All that
//! is known of them is kept in [`Row`]s, with a byte for each: the third room of every mansion is
//! one row, and a lane with fewer rooms waits. A lane can't index memory or branch, so the kernels
//! choose with masks, and look rules up in [`Table`]s of 16 bytes.
//!
//! | file | job |
//! | --- | --- |
//! | `batch`, `group`, `floor` | the order of the work, and where its rows are kept |
//! | `streams`, `java_streams`, `states`, `swaps`, `small_draw` | shuffles, coins and other draws |
//! | `packer`, `doors`, `staircase`, `snakes`, `furnisher` | the steps, in that order |
//! | `row`, `boards`, `sort` | bytes, grids and lists in lanes |

mod batch;
mod boards;
mod doors;
mod floor;
mod furnisher;
mod group;
mod java_streams;
mod packer;
mod row;
mod small_draw;
mod snakes;
mod sort;
mod staircase;
mod states;
mod streams;
mod swaps;

pub use self::{
    batch::{Batch, Visitor},
    floor::NO_TEMPLATE,
    group::{Group, Stage},
    row::{MOST_LANES, Row, Table, each},
};
