//! Reads fighters that do not come with the game, from links, storage and replays. It is downloaded on use.

use fighters::file::{self, Mistake};
use replay::{Error, Replay};
use sim::main_event::FighterId;

pub trait FighterFiles: Sync {
    /// Takes what follows `#fighter=`. An error is a sentence for the player.
    fn read_link(&self, link: &str) -> Result<FighterId, String>;
    fn link_of(&self, id: FighterId) -> String;
    fn unpack(&self, packed: &[u8]) -> Option<FighterId>;
}

struct Downloaded;

impl FighterFiles for Downloaded {
    fn read_link(&self, link: &str) -> Result<FighterId, String> {
        let refusal = |mistake: Mistake| text::fighter_link_refused(mistake).to_string();
        Ok(file::read_link(link).map_err(refusal)?.into())
    }

    fn link_of(&self, id: FighterId) -> String {
        file::link_of(id.table())
    }

    fn unpack(&self, packed: &[u8]) -> Option<FighterId> {
        Some(file::unpack(packed).ok()?.into())
    }
}

parts::slot! {
    pub static FIGHTER_FILES: dyn FighterFiles = Downloaded, in FighterFiles;
    pub fn register();
}

/// [`Error::NeedsFighters`] means that this part is absent.
pub fn replay_from_text(text: &str) -> Result<Replay, Error> {
    Replay::from_text_with(text, &unpack)
}

pub fn replay_from_bytes(bytes: &[u8]) -> Result<Replay, Error> {
    Replay::from_bytes_with(bytes, &unpack)
}

fn unpack(packed: &[u8]) -> Result<FighterId, Error> {
    FIGHTER_FILES.get().map_err(|_| Error::NeedsFighters)?.unpack(packed).ok_or(Error::UnreadableFighter)
}
