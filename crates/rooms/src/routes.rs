//! The room server's addresses.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use net::wire::{End, MAX_MESSAGE_BYTES};

use crate::{Server, connection};

/// It grows for a larger message. The library's default is 128 KiB for each connection.
const READ_BUFFER_BYTES: usize = 1024;
/// Also bounds the pongs owed to a client that pings and never reads.
const WRITE_BUFFER_BYTES: usize = 4 * MAX_MESSAGE_BYTES;

pub fn all(server: Arc<Server>) -> Router {
    // It takes the place of the static site's own file, which names no server.
    let whereabouts = ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-cache")], r#"{"server":"./"}"#);
    Router::new()
        .route("/rooms.json", get(whereabouts))
        .route("/rooms/{id}", get(enter))
        .route("/health", get(([(CACHE_CONTROL, "no-store")], "ok\n")))
        .route("/metrics", get(metrics))
        .with_state(server)
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    let open_metrics = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(CONTENT_TYPE, open_metrics), (CACHE_CONTROL, "no-store")], server.metrics.report(server.directory.count()))
}

async fn enter(State(server): State<Arc<Server>>, Path(id): Path<String>, upgrade: WebSocketUpgrade) -> Response {
    // A page cannot read the status of a failed upgrade, so it is refused by a close code.
    let (place, is_refused) = match server.places.clone().try_acquire_owned() {
        Ok(place) => (Ok(place), false),
        Err(_) => (server.refusals.clone().try_acquire_owned(), true),
    };
    let Ok(place) = place else {
        server.metrics.count_closed(Some(End::Busy));
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    let task = server.tasks.token();
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(MAX_MESSAGE_BYTES)
        .max_write_buffer_size(WRITE_BUFFER_BYTES)
        .on_upgrade(async move |socket| {
            connection::run(socket, &id, is_refused, &server).await;
            drop((place, task));
        })
}
