//! Reads fighters that do not come with the game, from links, storage and replays. It is downloaded on use.

use fighters::file::{self, Mistake};
use replay::{Error, Replay};
use sim::main_event::FighterId;

pub trait FighterFiles: Sync {
    /// Takes what follows `#fighter=`. An error is a sentence for the player.
    fn read_link(&self, link: &str) -> Result<FighterId, String>;
    fn unpack(&self, packed: &[u8]) -> Option<FighterId>;
}

struct Downloaded;

impl FighterFiles for Downloaded {
    fn read_link(&self, link: &str) -> Result<FighterId, String> {
        let refusal = |mistake: Mistake| text::fighter_link_refused(mistake).to_string();
        Ok(file::read_link(link).map_err(refusal)?.into())
    }

    fn unpack(&self, packed: &[u8]) -> Option<FighterId> {
        Some(file::unpack(packed).ok()?.into())
    }
}

parts::slot! {
    pub static FIGHTER_FILES: dyn FighterFiles = Downloaded, in FighterFiles;
    pub fn register();
}

/// `None` for a link that holds no fighter.
pub fn fighter_in(link: &str) -> Result<Option<FighterId>, parts::Absent> {
    Ok(FIGHTER_FILES.get()?.read_link(link).ok())
}

/// [`Error::NeedsFighters`] means that this part is absent.
pub fn replay_from_text(text: &str) -> Result<Replay, Error> {
    Replay::from_text_with(text, &unpack)
}

pub fn replay_from_bytes(bytes: &[u8]) -> Result<Replay, Error> {
    Replay::from_bytes_with(bytes, &unpack)
}

pub fn unpack(packed: &[u8]) -> Result<FighterId, Error> {
    FIGHTER_FILES.get().map_err(|_| Error::NeedsFighters)?.unpack(packed).ok_or(Error::UnreadableFighter)
}
