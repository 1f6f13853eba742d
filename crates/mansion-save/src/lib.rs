//! The files of a Minecraft save, from bytes to records. Nothing here knows how a world is
//! generated, and nothing is ever written.
//!
//! | to | use |
//! | --- | --- |
//! | reach files, wherever they are | [`Files`]: a [`Folder`], a [`Zip`], [`Memory`] or a [`SubFolder`] of one |
//! | read NBT that may be damaged | [`nbt`] |
//!
//! This crate is internal, and any release may change it. `mansion-world` re-exports the types
//! that its own signatures use, so take those from there.

mod error;
mod files;
pub mod nbt;

pub use error::{Fault, FileError};
pub use files::{Entry, Files, Folder, Memory, OpenFile, SubFolder, Zip, join};
