//! The files of a Minecraft save, from bytes to records. Nothing here knows how a world is
//! generated, and nothing is ever written.
//!
//! | to | use |
//! | --- | --- |
//! | reach files, wherever they are | [`Files`]: a [`Folder`], a [`Zip`], [`Memory`] or a [`SubFolder`] of one |
//! | read a world's settings | [`Level`], [`Generation`] |
//! | find players | [`Player`], [`read_user_cache`] |
//! | read a server's settings | [`read_level_name`], [`Config`] |
//! | read the land | [`Regions`], which gives a [`Chunk`] with its [`Start`] and its blocks; [`old_starts`] |
//! | read NBT that may be damaged | [`nbt`] |
//!
//! This crate is internal, and any release may change it. `mansion-world` re-exports the types
//! that its own signatures use, so take those from there.

mod chunk;
mod error;
mod files;
mod level;
pub mod nbt;
mod player;
mod region;
mod server;
mod text;

pub use chunk::{BlockKind, Chunk, SavedPiece, Stage, Start, Unopened, old_starts};
pub use error::{Fault, FileError};
pub use files::{Entry, Files, Folder, Memory, OpenFile, SubFolder, Zip, join, read_at_most};
pub use level::{BedrockLevel, Generation, GeneratorKind, Level, SinglePlayer};
pub use player::{Dimension, Location, Player, Uuid, read_user_cache};
pub use region::{CHUNK_LIMIT, ChunkError, RegionPos, Regions};
pub use server::{Config, ConfigValue, read_level_name};
pub use text::decode;
