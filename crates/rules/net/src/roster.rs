//! What a room's screen and the server say to each other, one JSON value a text message. `site/online/room.js` reads it.

use serde::{Deserialize, Serialize};

use crate::wire::Finish;

/// A person's number in their room. It counts from 1 in the order of arrival.
pub type PersonId = u32;

/// The largest character that may be offered, in bytes.
pub const MAX_CHARACTER_BYTES: u32 = 2_000_000;
/// Of a fighter that is brought.
pub const LONGEST_LINK: usize = 8000;
pub const EMOTES: u8 = 6;

/// How the seats turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    #[default]
    SameTwo,
    WinnerStays,
    SingleElimination,
    DoubleElimination,
}

/// Which made fighters may play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Allowed {
    Roster,
    #[default]
    Fair,
    Anything,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Watches the match of this number.
    Watch(u32),
    SitOut(bool),
    /// Agrees to connect directly with the opponent who has this [`Own::friendship`], or with nobody.
    Trust(Option<String>),
    Emote(u8),
    Offer(Option<Character>),
    /// The owners whose characters the sender has accepted, and has not yet received.
    Want(Vec<PersonId>),
    /// Adds to the link of the fighter that the sender is about to bring, which may not fit in one message.
    FighterPiece(String),
    /// Brings that fighter, with this as the last of its link. With no link, the sender brings none.
    Bring(String),
    /// From the host, as are the rest. Choosing a tournament draws a new one.
    Format(Format),
    Allow(Allowed),
    /// Shows the room on the server's home page, or stops showing it.
    List(bool),
    Remove(PersonId),
    MakeHost(PersonId),
    /// Gives a match to one of its players.
    #[serde(rename_all = "camelCase")]
    Settle {
        match_number: u32,
        winner: PersonId,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ToScreen<R = Roster> {
    /// `watching` is the number of the match that this person plays or watches.
    Roster {
        you: PersonId,
        watching: u32,
        own: Own,
        room: R,
    },
    Emote {
        from: PersonId,
        emote: u8,
    },
}

/// What only this person is told.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Own {
    /// The name that they asked for shows nothing, or passes for someone else's.
    pub is_name_refused: bool,
    /// With their opponent, if they have one. It is the same whenever these two browsers meet on this server.
    pub friendship: Option<String>,
    /// They have agreed to connect directly, and so has their opponent.
    pub trusts: bool,
    pub is_trusted: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Roster {
    pub format: Format,
    pub allowed: Allowed,
    pub listed: bool,
    /// It has been listed, so strangers may be in it, and nobody connects directly.
    pub relayed: bool,
    pub host: PersonId,
    /// In the order of the queue.
    pub people: Vec<Person>,
    pub matches: Vec<OpenMatch>,
    pub bracket: Vec<BracketMatch>,
    pub champion: Option<Entrant>,
    /// How the last match ended.
    pub news: Option<News>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Person {
    pub id: PersonId,
    pub name: String,
    pub is_connected: bool,
    pub sits_out: bool,
    pub wins: u32,
    pub character: Option<Character>,
    /// Someone is waiting for this person's character.
    pub is_wanted: bool,
    pub fighter: Option<Brought>,
}

/// A made fighter that someone has brought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Brought {
    pub name: String,
    /// By the server's own judgement. It is `None` until that is known.
    pub is_fair: Option<bool>,
}

/// A character on offer. The server never holds the file itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    pub bytes: u32,
    /// The owner's own mark for this file, which each of its pieces repeats.
    pub mark: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenMatch {
    pub number: u32,
    pub players: [Option<PersonId>; 2],
    pub started: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub id: PersonId,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Half {
    Winners,
    Losers,
    Final,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Place {
    Undecided,
    Bye,
    Taken(Entrant),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BracketMatch {
    pub half: Half,
    /// It counts from 1 in each half.
    pub round: u32,
    pub places: [Place; 2],
    pub winner: Option<PersonId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum News {
    Won(String),
    Left(String),
    Dropped(String),
    Broken(Finish),
}
