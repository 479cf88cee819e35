//! The room server. It keeps each room's roster and turns, passes the players' packets on unread, and copies P1's
//! feed to the watchers.
//!
//! It runs no game and stores nothing. Each connection is one task with one bounded queue, and nothing ever waits for
//! room in another connection's queue, so a slow client holds up only itself. One address may use whatever is free,
//! and gives it back to others when the server is full.
#![forbid(unsafe_code)]

pub mod names;

mod address;
mod bringing;
mod characters;
mod connection;
mod directory;
mod http;
mod ice;
mod ladder;
mod limits;
mod member;
mod metrics;
mod pace;
mod queue;
mod rate_limit;
mod room;
mod routes;
mod seldom;
mod serving;
mod slots;
mod socket;

use std::sync::{Arc, Once};
use std::time::Duration;

pub use address::{ClientAddress, Network};
use directory::Directory;
pub use http::Entrance;
pub use ice::Ice;
pub use ladder::Ladder;
pub use limits::{CLIENT_TIMEOUT, HTTP_CONNECTIONS, Limits, MESSAGE_BURST, MESSAGES_PER_SECOND};
use metrics::Metrics;
pub use seldom::seldom;
pub use serving::{allow_sockets, serve, serve_at};
use slots::{Slots, WhenFull};
pub use socket::{Socket, Stop};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// How long a shutdown waits for downloads to finish and for pages to get their close codes.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(2500);

/// What a host chooses.
pub struct Settings {
    pub limits: Limits,
    pub ice: Ice,
    /// Their `X-Forwarded-For` header is believed.
    pub trusted_proxies: Vec<Network>,
    /// Who may read `/metrics`, beside the machine itself.
    pub metrics_readers: Vec<Network>,
    /// Without one there are no rated matches.
    pub ladder: Option<Arc<dyn Ladder>>,
}

impl Default for Settings {
    fn default() -> Self {
        let (ice, trusted_proxies, metrics_readers, ladder) = Default::default();
        Self { limits: Limits::DEFAULT, ice, trusted_proxies, metrics_readers, ladder }
    }
}

/// What every connection shares.
struct Server {
    ice: Ice,
    trusted_proxies: Vec<Network>,
    metrics_readers: Vec<Network>,
    proxy_warning: Once,
    ladder: Option<Arc<dyn Ladder>>,
    directory: Directory,
    metrics: Metrics,
    /// One for each player and watcher.
    slots: Slots,
    /// One for each connection that is being told that the server is busy.
    refusals: Arc<Semaphore>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Server {
    fn new(Settings { limits, ice, trusted_proxies, metrics_readers, ladder }: Settings) -> Self {
        Self {
            ice,
            trusted_proxies,
            metrics_readers,
            proxy_warning: Once::new(),
            ladder,
            directory: Directory::new(limits),
            metrics: Metrics::default(),
            slots: Slots::new(limits.connections, limits.connections_per_address, WhenFull::Refuse),
            refusals: Arc::new(Semaphore::new(limits::REFUSALS_AT_ONCE)),
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
        }
    }
}
