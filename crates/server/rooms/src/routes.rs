//! The room server's addresses.

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE};
use axum::middleware::map_request_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper_util::rt::TokioIo;
use net::wire::End;
use tokio::time::timeout;
use tungstenite::handshake::server::create_response_with_body;

use crate::address::{ClientAddress, Sender};
use crate::connection::Carries;
use crate::limits::HANDSHAKE_TIMEOUT;
use crate::socket::Socket;
use crate::{Server, connection};

/// The address at the other end of the TCP connection. Every request carries it as an extension.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

/// Adds these addresses to `site`, and gives every request its [`ClientAddress`] as an extension.
pub fn around(site: Router, server: Arc<Server>) -> Router {
    // This takes the place of the static site's own `rooms.json`, which names no server.
    let this_server = ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-cache")], r#"{"server":"./"}"#);
    Router::new()
        .route("/rooms.json", get(this_server))
        .route("/rooms/{id}", get(open_websocket))
        .route("/open-rooms", get(open_rooms))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .with_state(server.clone())
        .merge(site)
        .layer(map_request_with_state(server, add_client_address))
}

async fn add_client_address(
    State(server): State<Arc<Server>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
) -> Request {
    let sender = Sender::of_request(peer, request.version(), request.headers(), &server.trusted_proxies);
    if sender.is_proxy {
        server.proxy_warning.call_once(|| {
            tracing::warn!(
                "requests come through a proxy, so all its visitors share one address's limits; \
                 have it send X-Forwarded-For, and name it with --trust-proxy"
            );
        });
    }
    request.extensions_mut().insert(ClientAddress::from(sender.address));
    request
}

/// A static copy of the site may name this server, so any origin may read it.
async fn open_rooms(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let headers = [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store"), (ACCESS_CONTROL_ALLOW_ORIGIN, "*")];
    (headers, serde_json::json!({ "rooms": server.directory.listed() }).to_string())
}

async fn health(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let answer = if server.ladder.as_ref().is_none_or(|ladder| ladder.can_store()) {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "rooms work, but nothing can be stored: the log has the cause\n")
    };
    ([(CACHE_CONTROL, "no-store")], answer)
}

async fn metrics(
    State(server): State<Arc<Server>>,
    Extension(Peer(peer)): Extension<Peer>,
    request: Request,
) -> Response {
    let sender = Sender::of_request(peer, request.version(), request.headers(), &server.trusted_proxies);
    if !sender.is_local_or_in(&server.metrics_readers) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let open_metrics = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let more = server.ladder.as_ref().map(|ladder| ladder.metrics()).unwrap_or_default();
    (
        [(CONTENT_TYPE, open_metrics), (CACHE_CONTROL, "no-store")],
        server.metrics.report(server.directory.count(), &more),
    )
        .into_response()
}

/// Axum's own WebSocket hides the bytes underneath, which the rate limit has to see.
async fn open_websocket(
    State(server): State<Arc<Server>>,
    Path(id): Path<String>,
    Extension(address): Extension<ClientAddress>,
    request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, Body::empty) else {
        return (StatusCode::BAD_REQUEST, "Expected a WebSocket").into_response();
    };
    // A page cannot read the status of a failed upgrade, so it is refused by a close code where possible.
    let slot = server.slots.take(address).ok_or_else(|| server.refusals.clone().try_acquire_owned());
    if matches!(slot, Err(Err(_))) {
        server.metrics.count_closed(Some(End::Busy));
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    let carries = if request.uri().query() == Some("characters") { Carries::Characters } else { Carries::Play };
    let upgrade = timeout(HANDSHAKE_TIMEOUT, hyper::upgrade::on(request));
    server.tasks.clone().spawn(async move {
        let Ok(Ok(upgraded)) = upgrade.await else { return };
        let socket = Socket::new(TokioIo::new(upgraded), server.metrics.pace.clone()).await;
        match slot {
            Ok(slot) => connection::run(socket, &id, carries, address, slot, &server).await,
            Err(_refusal) => connection::refuse(socket, &id, &server).await,
        }
    });
    response
}
