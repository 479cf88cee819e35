//! Every bound on what a client can make the server hold or do. `docs/play/online.md` states them.

use std::time::Duration;

/// The limits that a host or a test can change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// Players and watchers together.
    pub connections: usize,
    /// The rooms that one address keeps when the server is full. It may have more while there is space.
    pub rooms_per_address: usize,
    /// The players and watchers that one address keeps when the server is full. It may have more while there is space.
    pub connections_per_address: usize,
    /// A room holds two people more than this.
    pub watchers: usize,
    /// A room expires when no player has been active for this long.
    pub idle: Duration,
    /// How long a result stays on screen before the seats turn.
    pub result_shown_for: Duration,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        rooms: 1000,
        connections: 2000,
        rooms_per_address: 32,
        connections_per_address: 128,
        watchers: 16,
        idle: Duration::from_secs(15 * 60),
        result_shown_for: Duration::from_secs(4),
    };
}

pub const MESSAGES_PER_SECOND: u32 = 200;
/// Enough for all that a page sends while its network is stuck, arriving at once.
pub const MESSAGE_BURST: u32 = 600;
/// A larger message counts against the rate once for each this many bytes.
pub const BYTES_PER_MESSAGE: usize = 512;

/// The most that may wait to be written to one client.
pub const QUEUE_BYTES: usize = 256 * 1024;
/// A queued message's size is rounded up to a multiple of this, so a queue holds 1,024 small ones: more than a burst.
pub const QUEUE_BLOCK_BYTES: usize = 256;

/// The time allowed for a request's headers, and then again for a page's hello.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
/// A client is disconnected when it has sent nothing for this long, or when one write to it takes this long.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(8);
/// How long a match is kept once both players have dropped out. It is well over the time for which pages keep trying,
/// because a browser may hold an attempt back for many seconds after several have failed.
pub const RECONNECT_WINDOW: Duration = Duration::from_millis(net::GIVE_UP_AFTER as u64 + 30_000);
/// A host who is reloading stays the host. After this the next person has the room, until they are back.
pub const HOST_KEPT_FOR: Duration = Duration::from_millis(net::GIVE_UP_AFTER as u64);
/// Someone who has been away this long is taken off the roster, and out of any tournament.
pub const FORGOTTEN_AFTER: Duration = Duration::from_secs(120);
pub const EMOTE_EVERY: Duration = Duration::from_secs(1);
/// A page that has said nothing for this long may have been closed, so another tab of its browser gets its place.
pub const PRESUMED_CLOSED_AFTER: Duration = Duration::from_secs(5);
/// The removed people whom a room keeps out.
pub const REMEMBERED_REMOVALS: usize = 64;
/// A room that has waited this long with no player in it is the first to go when the server is full.
pub const ABANDONED_AFTER: Duration = Duration::from_secs(120);

/// Connections that are being told that the server is busy. Any more get a bare 503.
pub const REFUSALS_AT_ONCE: usize = 256;
/// Connections that are not WebSockets. One more takes the place of the one that has been idle longest.
pub const HTTP_CONNECTIONS: usize = 1024;
/// An address with more HTTP connections than this loses its own before anyone else loses one.
pub const HTTP_CONNECTIONS_PER_ADDRESS: usize = 64;
pub const HTTP_BUFFER_BYTES: usize = 32 * 1024;
/// The longest that an HTTP connection lasts, so that a download that nobody reads is not held for ever.
pub const HTTP_LIFETIME: Duration = Duration::from_secs(600);
/// Closed rooms whose links still say what became of them.
pub const REMEMBERED_ROOMS: usize = 4096;
