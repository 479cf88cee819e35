//! Accepts connections. Unlike `axum::serve`, it bounds their number, their buffers and their time.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::Server;
use crate::limits::{GREETING_TIME, HTTP_BUFFER_BYTES, HTTP_CONNECTIONS, HTTP_LIFETIME};

const RETRY_ACCEPT_AFTER: Duration = Duration::from_millis(100);

pub async fn accept(listener: TcpListener, router: Router, server: &Server) {
    let places = Arc::new(Semaphore::new(HTTP_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, _)) => {
                let answering = timeout(HTTP_LIFETIME, answer(stream, router.clone(), server.stopping.clone()));
                server.tasks.spawn(async move {
                    answering.await.ok();
                    drop(place);
                });
            }
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(RETRY_ACCEPT_AFTER).await;
            }
        }
    }
}

/// Returns when the connection closes or becomes a WebSocket.
async fn answer(stream: TcpStream, router: Router, stopping: CancellationToken) {
    // A packet of a match must not wait for the next one.
    stream.set_nodelay(true).ok();
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(GREETING_TIME)
        .max_buf_size(HTTP_BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router))
        .with_upgrades();
    tokio::pin!(connection);
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
