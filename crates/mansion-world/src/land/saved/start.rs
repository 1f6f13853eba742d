//! From a start's saved pieces to its origin and plan.

use mansion_base::{Block, ChunkPos, Version};
use mansion_layout::{Board, Mansion, Mirror, Piece, Rotation};
use mansion_save::SavedPiece;

use crate::land::{NoPlan, Start};

/// No roof of the game's lies farther from the origin, so damaged pieces can't send us far afield.
const ROOF_REACH: f64 = 80.0;

impl Start {
    /// The start saved in `chunk`. Whatever its pieces are, it has a place.
    pub(super) fn read(chunk: ChunkPos, saved: &mansion_save::Start, version: Version) -> Self {
        let without_plan = |origin: Block, cause| Err(NoPlan { origin: origin.column(), cause });
        let unplaced = |cause: String| {
            let origin = Block::new(chunk.mansion_origin(version), None);
            Self { chunk, origin, plan: without_plan(origin, cause), roof: Vec::new() }
        };
        let pieces = saved.pieces.as_ref().and_then(|pieces| pieces.iter().map(piece).collect());
        let Some::<Vec<Piece>>(pieces) = pieces else {
            return unplaced("its pieces are not of the game's kind".to_owned());
        };
        let origin = match Piece::origin(&pieces) {
            Ok(origin) if origin.column().chunk() == chunk => origin,
            Ok(_) => return unplaced("its entrance is not where it starts".to_owned()),
            Err(error) => return unplaced(error.to_string()),
        };
        let plan = match Mansion::from_pieces(&pieces, version) {
            Ok((plan, _)) => Ok(plan),
            Err(error) => without_plan(origin, error.to_string()),
        };
        let is_near = |roof: &Block| roof.column().distance(origin.column()) < ROOF_REACH;
        let roof = pieces.iter().filter_map(Piece::roof_middle).filter(is_near);
        Self { chunk, origin, plan, roof: roof.take(Board::CELLS).collect() }
    }
}

fn piece(saved: &SavedPiece) -> Option<Piece<'_>> {
    Some(Piece {
        template: &saved.template,
        anchor: saved.anchor,
        rotation: Rotation::from_id(&saved.rotation)?,
        mirror: Mirror::from_id(&saved.mirror)?,
    })
}
