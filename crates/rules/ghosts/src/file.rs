//! A ghost as text, for a link or for storage. `docs/develop/ghosts.md` describes the format.

use base64ct::{Base64UrlUnpadded, Encoding};
use miniz_oxide::{deflate, inflate};
use replay::{MAX_NAME_CHARS, Unpack};
use serde::{Deserialize, Serialize};
use sim::main_event::FighterId;
use sim::main_event::tables::MOST_MOVES;

use crate::habits::MOST_HABITS;
use crate::learning::{PATIENCES, REACTIONS};
use crate::{Error, Ghost, Style};

/// The text begins with these letters, and then with its version as one digit.
const MAGIC: &str = "ghost";
const VERSION: char = '1';
/// With the largest file of a made fighter.
pub const LONGEST_TEXT: usize = 100_000;
/// Several times what learning gives. It keeps any ghost quick to play.
const LARGEST_STYLE: usize = 8000;

#[derive(Serialize, Deserialize)]
enum Whose {
    /// By its name.
    BuiltIn(String),
    /// With its packed file.
    Made(Vec<u8>),
}

impl Ghost {
    pub fn to_text(&self) -> String {
        let whose = match self.fighter.as_guest() {
            Some(table) => Whose::Made(table.packed.into()),
            None => Whose::BuiltIn(self.fighter.name().into()),
        };
        let name: String = self.name.chars().filter(|it| !it.is_control()).take(MAX_NAME_CHARS).collect();
        let bytes = postcard::to_allocvec(&(whose, name, &self.style)).expect("a ghost is plain data");
        format!("{MAGIC}{VERSION}{}", Base64UrlUnpadded::encode_string(&deflate::compress_to_vec_zlib(&bytes, 9)))
    }

    /// Refuses the ghost of a made fighter.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Self::from_text_with(text, &|_| Err(replay::Error::NeedsFighters))
    }

    pub fn from_text_with(text: &str, unpack: Unpack) -> Result<Self, Error> {
        if text.len() > LONGEST_TEXT {
            return Err(Error::TooLong);
        }
        let rest = text.trim().strip_prefix(MAGIC).ok_or(Error::NotAGhost)?;
        let is_newer = rest.starts_with(|digit: char| digit.is_ascii_digit() && digit > VERSION);
        let rest = rest.strip_prefix(VERSION).ok_or(if is_newer { Error::Newer } else { Error::Damaged })?;
        let packed = Base64UrlUnpadded::decode_vec(rest).map_err(|_| Error::Damaged)?;
        let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, LONGEST_TEXT).map_err(|_| Error::Damaged)?;
        let ((whose, name), rest): ((Whose, String), _) =
            postcard::take_from_bytes(&bytes).map_err(|_| Error::Damaged)?;
        let style: Style = postcard::from_bytes(rest).map_err(|_| Error::Damaged)?;
        let is_plain = name.chars().count() <= MAX_NAME_CHARS && !name.chars().any(char::is_control);
        if !is_plain || rest.len() > LARGEST_STYLE || !style.is_sound() {
            return Err(Error::Damaged);
        }
        let fighter = match whose {
            Whose::BuiltIn(name) => FighterId::named(&name).ok_or(Error::Newer)?,
            Whose::Made(packed) => unpack(&packed).map_err(|error| match error {
                replay::Error::NeedsFighters => Error::NeedsFighters,
                _ => Error::UnreadableFighter,
            })?,
        };
        Ok(Self { fighter, name, style })
    }
}

impl Style {
    fn is_sound(&self) -> bool {
        REACTIONS.contains(&self.reaction)
            && PATIENCES.contains(&self.patience)
            && self.moves.len() <= MOST_MOVES
            && self.shares.len() == self.moves.len()
            && self.habits.len() <= MOST_HABITS
            && self.tree.is_sound(self.moves.len() as u8)
    }
}
