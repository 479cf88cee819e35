//! Every bound on what a client can make the server hold or do. `docs/online.md` states them.

use std::time::Duration;

/// Those that a host can change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub rooms: usize,
    /// Players and watchers together.
    pub connections: usize,
    /// In each room.
    pub watchers: usize,
    /// A room expires when no player has been active for this long.
    pub idle: Duration,
}

impl Limits {
    pub const DEFAULT: Self = Self { rooms: 1000, connections: 4000, watchers: 16, idle: Duration::from_secs(15 * 60) };
}

pub const MESSAGES_PER_SECOND: u32 = 200;
/// Enough for all that a page sends while its network is stuck, arriving at once.
pub const MESSAGE_BURST: u32 = 600;
/// A larger message counts once for each of these.
pub const BYTES_PER_MESSAGE: usize = 512;
/// Messages waiting to be written to one client.
pub const QUEUE: usize = 64;

/// For a request's headers, and then for a page's hello.
pub const GREETING_TIME: Duration = Duration::from_secs(5);
/// For one write, and for the answer to a beat.
pub const PATIENCE: Duration = Duration::from_secs(8);
/// A match that both players have dropped out of is kept a little longer than they keep trying.
pub const ABANDONED_AFTER: Duration = Duration::from_millis(net::GIVE_UP_AFTER as u64 + 5000);

/// Connections that are being told that the server is busy. Any more get a bare 503.
pub const REFUSALS_AT_ONCE: usize = 256;
/// Connections that are not WebSockets. Any more wait to be accepted.
pub const HTTP_CONNECTIONS: usize = 1024;
pub const HTTP_BUFFER_BYTES: usize = 32 * 1024;
/// The longest that one of them lasts, so that a download that nobody reads gives its place up.
pub const HTTP_LIFETIME: Duration = Duration::from_secs(600);
/// Closed rooms whose links still say what became of them.
pub const REMEMBERED_ROOMS: usize = 4096;
