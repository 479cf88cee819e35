//! What every request to the API passes through: the limits of rate and size, and the form of a refusal.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, RETRY_AFTER};
use axum::http::{HeaderName, HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use rooms::ClientAddress;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::gallery::FIGHTERS;
use crate::database::Database;
use crate::error::{Error, Result};
use crate::metrics::Metrics;

pub const REFUSAL_CODE: HeaderName = HeaderName::from_static("refusal-code");
pub const RUNS: &str = "/api/boards/daily";
pub const FIGHTS: &str = "/api/boards/daily-fight";
/// A fighter with a portrait and the largest body, in base64.
const LARGEST_UPLOAD: usize = 3_000_000;
/// More wait their turn unread, so that they cannot fill the memory.
const UPLOADS_AT_ONCE: usize = 32;
const LONGEST_UPLOAD: Duration = Duration::from_secs(20);
/// Once a limiter knows this many addresses, it forgets those that have gone quiet.
const REMEMBERED_ADDRESSES: usize = 10_000;

/// What one address may ask.
#[derive(Clone, Copy)]
pub struct Rates {
    pub reads_a_second: NonZeroU32,
    pub changes_a_minute: NonZeroU32,
    pub new_players_an_hour: NonZeroU32,
}

impl Rates {
    /// Enough for a whole school behind one address, where each pupil who searches asks once a second.
    pub const DEFAULT: Self = Self {
        reads_a_second: NonZeroU32::new(1000).unwrap(),
        changes_a_minute: NonZeroU32::new(3000).unwrap(),
        new_players_an_hour: NonZeroU32::new(1000).unwrap(),
    };
}

pub struct Guard {
    reads: DefaultKeyedRateLimiter<ClientAddress>,
    changes: DefaultKeyedRateLimiter<ClientAddress>,
    new_players: DefaultKeyedRateLimiter<ClientAddress>,
    uploads: Semaphore,
    database: Database,
    metrics: Arc<Metrics>,
}

impl Guard {
    pub fn new(rates: Rates, database: Database, metrics: Arc<Metrics>) -> Self {
        let reads = DefaultKeyedRateLimiter::keyed(Quota::per_second(rates.reads_a_second));
        let changes = DefaultKeyedRateLimiter::keyed(Quota::per_minute(rates.changes_a_minute));
        let new_players = DefaultKeyedRateLimiter::keyed(Quota::per_hour(rates.new_players_an_hour));
        Self { reads, changes, new_players, uploads: Semaphore::new(UPLOADS_AT_ONCE), database, metrics }
    }

    fn count(&self, request: &Request, address: ClientAddress) -> Result {
        let limiter = match (request.method(), request.uri().path()) {
            (&Method::GET | &Method::HEAD, _) => &self.reads,
            (_, "/api/players") => &self.new_players,
            _ => &self.changes,
        };
        if limiter.len() > REMEMBERED_ADDRESSES {
            limiter.retain_recent();
        }
        limiter.check_key(&address).map_err(|until| {
            self.metrics.refused.inc();
            Error::TooFast(until.wait_time_from(limiter.clock().now()))
        })
    }
}

pub async fn guard(
    State(guard): State<Arc<Guard>>,
    Extension(address): Extension<ClientAddress>,
    request: Request,
    next: Next,
) -> Response {
    let counted = guard.count(&request, address);
    let _turn = if counted.is_ok() && is_upload(&request) { guard.uploads.acquire().await.ok() } else { None };
    let answering = async { counted.map(|()| with_whole_body(request))?.await };
    let mut response = match answering.await {
        Ok(request) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    if let Some(error) = response.extensions_mut().remove::<Arc<Error>>() {
        guard.database.note(&error).await;
    }
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

/// Whether it publishes or updates a fighter.
fn is_upload(request: &Request) -> bool {
    let rest = request.uri().path().strip_prefix(FIGHTERS);
    [Method::POST, Method::PUT].contains(request.method()) && rest.is_some_and(|rest| rest.matches('/').count() <= 1)
}

/// It holds for routes that read no body too, and a declared length is refused before any of it has come.
async fn with_whole_body(request: Request) -> Result<Request> {
    let (largest, too_large) = match request.uri().path() {
        path if [RUNS, FIGHTS].contains(&path) || path.starts_with(super::ghosts::MATCHES) => {
            (256 * 1024, text::server_run_too_large())
        }
        _ if is_upload(&request) => (LARGEST_UPLOAD, text::server_upload_too_large()),
        _ => (1024, text::server_request_too_large()),
    };
    let (parts, body) = request.into_parts();
    if body.size_hint().lower() > largest as u64 {
        return Err(Error::Malformed(413, too_large));
    }
    let reading = timeout(LONGEST_UPLOAD, to_bytes(body, largest)).await;
    let bytes = reading.map_err(|_| Error::Malformed(408, text::server_request_too_slow()))?;
    Ok(Request::from_parts(parts, Body::from(bytes.map_err(|_| Error::Malformed(413, too_large))?)))
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let code = [(REFUSAL_CODE, self.code())];
        let status = match &self {
            Self::Invalid(_) | Self::BadFighter(_) => StatusCode::BAD_REQUEST,
            Self::NotFound(_) => StatusCode::NOT_FOUND,
            Self::Malformed(status, _) => StatusCode::from_u16(*status).unwrap_or(StatusCode::BAD_REQUEST),
            Self::UnknownSecret => StatusCode::UNAUTHORIZED,
            Self::Banned => StatusCode::FORBIDDEN,
            Self::TooFast(_) | Self::WalkedOut(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::Database(_) | Self::Unreachable(_) => {
                let sentence = text::server_cannot_store();
                return (StatusCode::SERVICE_UNAVAILABLE, code, Extension(Arc::new(self)), sentence).into_response();
            }
        };
        (status, code, self.retry_after().map(|seconds| [(RETRY_AFTER, seconds)]), self.to_string()).into_response()
    }
}
