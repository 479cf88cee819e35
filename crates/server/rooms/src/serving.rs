//! Runs a server from its start to its stop.

use std::sync::Arc;

use axum::Router;
use futures_util::future::OptionFuture;
use net::wire::End;
use tokio::net::TcpListener;
use tokio::time::{Instant, interval, timeout};

use crate::directory::Directory;
use crate::http::{self, Entrance};
use crate::limits::{self, HTTP_CONNECTIONS};
use crate::{SHUTDOWN_TIMEOUT, SWEEP_EVERY, Server, Settings, routes};

/// Serves the rooms, and `site` at every other address, until `stop` completes. Then it tells everyone, and returns.
pub async fn serve(listener: TcpListener, site: Router, settings: Settings, stop: impl Future<Output = ()>) {
    serve_at(Entrance { listener, router: site, tls: None }, None, settings, stop).await;
}

/// The same, with a `side` entrance that has no rooms.
pub async fn serve_at(main: Entrance, side: Option<Entrance>, settings: Settings, stop: impl Future<Output = ()>) {
    let entrances = 1 + usize::from(side.is_some());
    allow_sockets(settings.limits.connections + limits::REFUSALS_AT_ONCE + entrances * HTTP_CONNECTIONS);
    let server = Arc::new(Server::new(settings));
    let main = Entrance { router: routes::around(main.router, server.clone()), ..main };
    tokio::select! {
        () = http::accept(main, &server) => {}
        Some(()) = OptionFuture::from(side.map(|side| http::accept(side, &server))) => {}
        () = sweep(&server.directory) => {}
        () = server.metrics.pace.follow_the_load() => {}
        () = stop => {}
    }

    tracing::info!(rooms = server.directory.count(), "shutting down");
    server.stopping.cancel();
    server.directory.close_all(End::ShuttingDown);
    server.tasks.close();
    timeout(SHUTDOWN_TIMEOUT, server.tasks.wait()).await.ok();
}

async fn sweep(directory: &Directory) {
    let mut sweeps = interval(SWEEP_EVERY);
    loop {
        sweeps.tick().await;
        directory.sweep(Instant::now());
    }
}

/// Raises the limit on open files. Many systems start a process with room for 1,024 open files or fewer.
pub fn allow_sockets(sockets: usize) {
    let wanted = sockets as u64 + 64;
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < wanted
    {
        tracing::warn!(allowed, wanted, "the system's limit on open files is below the limit on connections");
    }
}
