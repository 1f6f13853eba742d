//! The world of a Bedrock Edition save, of which only `level.dat` is read.

use mansion_base::Change;
use mansion_save::{BedrockLevel, GeneratorKind};

use super::{Save, SaveError};
use crate::{Caveat, Overrides, World, WorldType, settings::Makeup};

impl Save {
    pub(super) fn bedrock_world(
        &self,
        level: &BedrockLevel,
        overrides: &Overrides,
    ) -> Result<World, SaveError> {
        if self.generation.generator == GeneratorKind::Custom {
            return Err(SaveError::SpecialWorld { kind: "special", seed: self.seed() });
        }
        let world_type: WorldType = overrides.world_type.map_or_else(|| self.world_type(), Ok)?;
        let version = overrides.version.map_or_else(|| self.version(), Ok)?;
        version.check_seed(self.seed())?;

        let is_upgraded = version.has(Change::NoiseBiomes) && !level.is_from_1_18_on;
        let experiments = Some(level.experiments.clone()).filter(|names| !names.is_empty());
        let caveats = [
            Some(Caveat::BedrockLand),
            is_upgraded.then_some(Caveat::CreatedEarlier),
            level.base_game_version.clone().map(|name| Caveat::BaseGameVersion { name }),
            experiments.map(|names| Caveat::Experiments { names }),
            self.old_level.clone(),
        ];
        let mut makeup = Makeup::default().with_overrides(overrides);
        makeup.caveats.extend(caveats.into_iter().flatten());
        Ok(World::with_settings(self.seed(), makeup.settle(version, world_type)?))
    }
}
