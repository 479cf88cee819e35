//! The room server. It seats two players, passes their packets on unread, and copies P1's feed to the watchers.
//!
//! It runs no game and stores nothing. Each connection is one task with one bounded queue, and nothing ever waits for
//! room in another connection's queue, so a slow client holds up only itself.
#![forbid(unsafe_code)]

mod allowance;
mod connection;
mod directory;
mod http;
mod ice;
mod limits;
mod metrics;
mod room;
mod routes;

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use directory::Directory;
pub use ice::Ice;
pub use limits::{Limits, MESSAGE_BURST, MESSAGES_PER_SECOND};
use metrics::Metrics;
use net::wire::End;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{Instant, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

const SWEEP_EVERY: Duration = Duration::from_millis(500);
/// How long a shutdown waits for downloads and goodbyes.
const LAST_WORDS: Duration = Duration::from_secs(3);

/// What every connection shares.
struct Server {
    ice: Ice,
    directory: Directory,
    metrics: Metrics,
    places: Arc<Semaphore>,
    refusals: Arc<Semaphore>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

/// Serves the rooms, and `site` at every other address, until `stop` completes. Then it tells everyone, and returns.
pub async fn serve(listener: TcpListener, site: Router, limits: Limits, ice: Ice, stop: impl Future<Output = ()>) {
    allow_sockets(limits.connections + limits::REFUSALS_AT_ONCE + limits::HTTP_CONNECTIONS);
    let server = Arc::new(Server {
        ice,
        directory: Directory::new(limits),
        metrics: Metrics::default(),
        places: Arc::new(Semaphore::new(limits.connections)),
        refusals: Arc::new(Semaphore::new(limits::REFUSALS_AT_ONCE)),
        stopping: CancellationToken::new(),
        tasks: TaskTracker::new(),
    });
    tokio::select! {
        () = http::accept(listener, site.merge(routes::all(server.clone())), &server) => {}
        () = sweep(&server.directory) => {}
        () = stop => {}
    }

    tracing::info!(rooms = server.directory.count(), "shutting down");
    server.stopping.cancel();
    server.directory.close_all(End::ShuttingDown);
    server.tasks.close();
    timeout(LAST_WORDS, server.tasks.wait()).await.ok();
}

async fn sweep(directory: &Directory) {
    let mut sweeps = interval(SWEEP_EVERY);
    loop {
        sweeps.tick().await;
        directory.sweep(Instant::now());
    }
}

/// Many systems start a process with room for 1,024 open files or fewer.
pub fn allow_sockets(sockets: usize) {
    let wanted = sockets as u64 + 64;
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < wanted
    {
        tracing::warn!(allowed, wanted, "the system's limit on open files is below the limit on connections");
    }
}
