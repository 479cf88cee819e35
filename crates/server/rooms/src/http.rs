//! Accepts connections. Unlike `axum::serve`, it bounds their number, their buffers and their time.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_util::io::InspectWriter;
use tokio_util::sync::CancellationToken;

use crate::Server;
use crate::limits::{
    HANDSHAKE_TIMEOUT, HTTP_BUFFER_BYTES, HTTP_CONNECTIONS, HTTP_CONNECTIONS_PER_ADDRESS, HTTP_LIFETIME,
};
use crate::routes::Peer;
use crate::slots::{Activity, Slots, WhenFull};

const RETRY_ACCEPT_AFTER: Duration = Duration::from_millis(100);

/// A port, and what is served at it.
pub struct Entrance {
    pub listener: TcpListener,
    pub router: Router,
    pub tls: Option<TlsAcceptor>,
}

pub async fn accept(Entrance { listener, router, tls }: Entrance, server: &Server) {
    let slots = Slots::new(HTTP_CONNECTIONS, HTTP_CONNECTIONS_PER_ADDRESS, WhenFull::EvictIdlest);
    // An evicted connection closes in its own task. Waiting for that keeps the number of open sockets bounded.
    let sockets = Arc::new(Semaphore::new(HTTP_CONNECTIONS + 1));
    while let Ok(open_socket) = sockets.clone().acquire_owned().await {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let Some(slot) = slots.take(peer.ip().into()) else { continue };
                let (peer, activity) = (Peer(peer.ip()), slot.activity.clone());
                // A packet of a match must not wait for the next one.
                stream.set_nodelay(true).ok();
                let (tls, router, stopping) = (tls.clone(), router.clone(), server.stopping.clone());
                let answering = async move {
                    let Some(tls) = tls else { return answer(stream, peer, activity, router, stopping).await };
                    // Boxed, so that a plain connection does not carry the room for a secure one.
                    let securing = Box::pin(timeout(HANDSHAKE_TIMEOUT, tls.accept(stream)));
                    if let Some(Ok(Ok(stream))) =
                        stopping.run_until_cancelled(securing).await.map(|it| it.map(|it| it.map(Box::new)))
                    {
                        answer(stream, peer, activity, router, stopping).await;
                    }
                };
                server.tasks.spawn(async move {
                    slot.evicted.run_until_cancelled(timeout(HTTP_LIFETIME, answering)).await;
                    drop((slot, open_socket));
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
async fn answer(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    peer: Peer,
    activity: Activity,
    router: Router,
    stopping: CancellationToken,
) {
    // Only writes count as activity: a download that is being read is in use, and a request sent byte by byte is not.
    let stream = InspectWriter::new(stream, move |_| activity.record());
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HANDSHAKE_TIMEOUT)
        .max_buf_size(HTTP_BUFFER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    tokio::pin!(connection);
    if stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
