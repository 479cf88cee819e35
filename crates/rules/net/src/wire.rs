//! What a page and a room server say over the WebSocket at `rooms/ID`, one postcard value a binary message.
//!
//! The page opens with a [`Hello`]. The server answers with [`ToPage::Welcome`], or closes with an [`End`]'s code.
//! Text messages on the same socket belong to the room's screen, and are in [`crate::roster`].

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sim::{Game, Input, Side, TICKS_PER_SECOND};

use crate::Millis;

pub const MAX_MESSAGE_BYTES: usize = 4096;
/// The server cuts a name to this many characters, as people count them.
pub const MAX_NAME_CHARS: usize = 16;
/// A room's id is this many random bytes in lower-case hex. Its maker picks it, so that a proxy can route on it.
pub const ROOM_ID_BYTES: usize = 12;
/// How often the server sends [`ToPage::Beat`].
pub const BEAT: Millis = 2000;

/// A page's secret, with which it returns to its seat.
pub type Token = [u8; 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// [`crate::PROTOCOL`]. It stays first in every version.
    pub protocol: u64,
    /// [`crate::rules_version`], which must equal that of the room's maker.
    pub rules: u64,
    pub token: Token,
    /// A secret that all the tabs of one browser share, and keep for this server alone.
    pub browser: Token,
    pub name: String,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    Make(SetUp),
    /// Comes in with no match in memory, for the first time or after a reload.
    Join,
    /// Comes back after a dropped connection, with the match still in memory.
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetUp {
    pub game: Game,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    /// Answers a beat. A room in which no player is `active` for long enough expires.
    Beat {
        active: bool,
    },
    Name(String),
    /// A packet of the match, for the other player.
    Relay(Vec<u8>),
    /// For the other player, to set up a direct connection. It is dropped unless both have agreed to one.
    Signal(Signal),
    /// From P1, for the watchers.
    Feed(Vec<u8>),
    /// The sender's match, of this number, cannot go on.
    Finish(u32, Finish),
    /// From the host. Every match starts afresh in that game.
    ChooseGame(Game),
    /// In a rated match, the sender's own.
    Inputs(Inputs),
    /// The sender has lost the match of this number. Nobody can say that they have won.
    Concede(u32),
    /// A piece of the match so far, for the other player, who has reloaded their page.
    Resume(Vec<u8>),
    /// Leaves the room for good, and gives up any match.
    Leave,
    /// Among the same two, sent whenever it changes: the rounds that the sender has lost, and whether one is under way.
    Standing {
        match_number: u32,
        lost: u32,
        is_fighting: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToPage {
    /// Sent again for each new match that the page is to play or watch. A watcher has no `seat`.
    Welcome {
        /// It is 0 while the room has no match.
        match_number: u32,
        set_up: SetUp,
        seat: Option<Side>,
        ice_servers: Vec<IceServer>,
    },
    /// Sent whenever anyone comes or goes. P1 answers by feeding the watchers the whole state.
    Presence(Presence),
    Beat,
    Relay(Vec<u8>),
    Signal(Signal),
    Feed(Vec<u8>),
    /// In a rated match, those that the referee has taken. A page gets its own only when it connects.
    Inputs(Side, Inputs),
    Resume(Vec<u8>),
    /// That side has given the match up. It comes before the next welcome, or the close.
    Forfeit {
        match_number: u32,
        side: Side,
    },
    /// Sent when it changes. Each connection starts at the default.
    Pace(Pace),
}

/// How seldom a busy server wants the messages of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// So many ticks wait, to go in one message with the next.
    pub ticks_held: u8,
}

impl Pace {
    pub const SLOWEST: Self = Self { ticks_held: 5 };

    pub fn ticks_a_message(self) -> u8 {
        self.ticks_held.min(Self::SLOWEST.ticks_held) + 1
    }

    /// The least time between two messages. It is half a tick short, since frames are never quite even.
    pub fn gap(self) -> Millis {
        match Millis::from(self.ticks_a_message()) {
            1 => 0,
            ticks => (1000 * ticks - 500) / TICKS_PER_SECOND,
        }
    }
}

/// One player's inputs for ticks in a row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    pub first: u32,
    pub inputs: Vec<Input>,
    /// By how many ticks the player runs ahead of the other's inputs.
    pub lead: i8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    /// Both players have been here at once.
    pub started: bool,
    pub connected: [bool; 2],
    pub names: [String; 2],
    pub watchers: u16,
    /// Marks the match's packets. It changes when a player reloads, so that older packets are dropped.
    pub session: u32,
    /// After a reload, the player whose page still holds the match.
    pub resumes_from: Option<Side>,
    /// The first result settles the match, and there is no rematch.
    pub has_one_result: bool,
    /// Both players have agreed to learn each other's network address.
    pub may_go_direct: bool,
    /// The link of the made fighter that each player has for this match, if any. They are set as it starts.
    pub fighters: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Signal {
    Offer(String),
    Answer(String),
    Candidate(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct IceServer {
    pub url: String,
    pub username: String,
    pub credential: String,
}

/// Why a match is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    Left(Side),
    Lost,
    Desync,
}

/// Why the server closes a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    DifferentVersion,
    Unknown,
    Expired,
    /// Both seats and every watcher's place are taken.
    Full,
    /// The server has all the rooms or connections that it allows.
    Busy,
    ShuttingDown,
    /// The same player has connected again.
    Replaced,
    /// A message was malformed, too large, or not the sender's to send.
    BadMessage,
    TooFast,
    /// The page does not read, or does not answer. It may come back.
    TooSlow,
    Left,
    /// The host has put this person out.
    Removed,
    /// The referee has ended a rated match, and has kept its result if it has one.
    Decided,
    /// A rated match has ended before its first blow, and rates nobody.
    CalledOff,
    /// The referee has a result, but nowhere to keep it yet.
    Unstored,
}

impl End {
    /// In the order of their close codes. A different version is 4000 in every version.
    pub const ALL: [Self; 15] = [
        Self::DifferentVersion,
        Self::Unknown,
        Self::Expired,
        Self::Full,
        Self::Busy,
        Self::ShuttingDown,
        Self::Replaced,
        Self::BadMessage,
        Self::TooFast,
        Self::TooSlow,
        Self::Left,
        Self::Removed,
        Self::Decided,
        Self::CalledOff,
        Self::Unstored,
    ];
    const FIRST_CODE: u16 = 4000;

    pub fn code(self) -> u16 {
        Self::FIRST_CODE + Self::ALL.iter().take_while(|&&end| end != self).count() as u16
    }

    pub fn from_code(code: u16) -> Option<Self> {
        Self::ALL.get(usize::from(code.checked_sub(Self::FIRST_CODE)?)).copied()
    }
}

pub fn is_room_id(text: &str) -> bool {
    text.len() == 2 * ROOM_ID_BYTES && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

/// A rated match is in the room `rated-NUMBER`, which no page can make.
pub fn rated_match_of(room: &str) -> Option<u64> {
    room.strip_prefix("rated-")?.parse().ok()
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // Only a sequence of unknown length can fail, and no message has one.
    postcard::to_allocvec(message).unwrap_or_default()
}

/// The value at the start of `bytes`, if they hold one.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
