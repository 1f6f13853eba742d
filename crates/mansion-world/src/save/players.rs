//! Where a save's players are.

use mansion_save::{Location, Player, SinglePlayer, Uuid, read_user_cache};

use super::{Save, SaveError, server::is_last_run_by_bukkit};

impl Save {
    /// The world spawn.
    pub fn spawn(&self) -> Option<Location> {
        self.level.spawn.clone()
    }

    /// Where the player of a single-player world was last. A server has no such player, even if
    /// its world still records one from when it was played alone.
    pub fn single_player(&self) -> Option<Location> {
        if self.server.is_some() || is_last_run_by_bukkit(&self.level) == Some(true) {
            return None;
        }
        let files = &*self.folder.files;
        match self.level.single_player.as_ref()? {
            SinglePlayer::At(location) => Some(location.clone()),
            SinglePlayer::InFile(uuid) => {
                Player::all(files).iter().find(|it| it.uuid == *uuid)?.location(files).ok()
            }
        }
    }

    /// Where the player with this name, in any letter case, or this UUID was last. Names come from
    /// the `usercache.json` in the server's or the game's folder.
    pub fn player(&self, name_or_uuid: &str) -> Result<Location, SaveError> {
        if self.level.bedrock.is_some() {
            return Err(SaveError::BedrockPlayers);
        }
        let wanted = name_or_uuid.trim();
        let players = Player::all(&*self.folder.files);
        let mut users = self.users();
        users.retain(|(_, uuid)| players.iter().any(|player| player.uuid == *uuid));
        let named = users.iter().find(|(name, _)| name.to_lowercase() == wanted.to_lowercase());
        let uuid = named.map(|&(_, uuid)| uuid).or_else(|| Uuid::parse(wanted));
        if let Some(player) = players.iter().find(|player| Some(player.uuid) == uuid) {
            return Ok(player.location(&*self.folder.files)?);
        }
        let is_nameless = |player: &&Player| users.iter().all(|(_, uuid)| *uuid != player.uuid);
        let nameless = players.iter().filter(is_nameless).map(|player| player.uuid.to_string());
        let known = users.iter().map(|(name, _)| name.clone()).chain(nameless).collect();
        Err(SaveError::UnknownPlayer { name: wanted.to_owned(), known })
    }

    fn users(&self) -> Vec<(String, Uuid)> {
        /// The save's own folder, `saves`, and the game's folder.
        const FOLDERS_TRIED: usize = 3;
        let server = self.server.as_ref().map(|server| &server.folder);
        let mut folders = server.into_iter().chain(self.folder.ancestors().take(FOLDERS_TRIED));
        folders.find_map(|folder| read_user_cache(&*folder.files).ok()).unwrap_or_default()
    }
}
