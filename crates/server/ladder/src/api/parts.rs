//! The parts of a request. Where one is wrong, the refusal is a sentence that says what was expected.

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::{Method, StatusCode, request::Parts};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::database::{Database, now};
use crate::error::{Error, Result};
use crate::players::{self, Player, Reason};

/// The number in the path.
pub struct Id(pub i64);

/// The body, as JSON.
pub struct Sent<T>(pub T);

/// The query.
pub struct Asked<T>(pub T);

pub trait Form: DeserializeOwned {
    const EXPECTED: &str;
}

#[derive(Deserialize)]
pub struct Page {
    pub after: Option<String>,
    pub date: Option<String>,
}

impl Form for Page {
    const EXPECTED: &str = "Give `after` and `date` once each at most.";
}

#[derive(Deserialize)]
pub struct PointOfView {
    pub player: Option<i64>,
}

impl Form for PointOfView {
    const EXPECTED: &str = "`player` must be a player's id.";
}

#[derive(Deserialize)]
pub struct NewName {
    pub name: String,
}

impl Form for NewName {
    const EXPECTED: &str = "The body must be JSON with a `name`.";
}

#[derive(Deserialize)]
pub struct Report {
    pub reason: Reason,
}

impl Form for Report {
    const EXPECTED: &str = "The body must be JSON with a `reason` of `name`, `cheating` or `stalling`.";
}

#[derive(Deserialize)]
pub struct Run {
    pub date: String,
    pub replay: String,
}

impl Form for Run {
    const EXPECTED: &str = "The body must be JSON with a `date` and a `replay`.";
}

#[derive(Deserialize)]
pub struct Fight {
    pub date: String,
    pub replays: Vec<String>,
}

impl Form for Fight {
    const EXPECTED: &str = "The body must be JSON with a `date` and three `replays`.";
}

impl FromRequestParts<Database> for Id {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, database: &Database) -> Result<Self> {
        let path = Path::from_request_parts(request, database).await;
        path.map(|Path(id)| Self(id)).map_err(|_| Error::Invalid("An id is a whole number."))
    }
}

impl<T: Form> FromRequestParts<Database> for Asked<T> {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, _: &Database) -> Result<Self> {
        Query::try_from_uri(&request.uri).map(|Query(form)| Self(form)).map_err(|_| Error::Invalid(T::EXPECTED))
    }
}

impl<T: Form> FromRequest<Database> for Sent<T> {
    type Rejection = Error;

    async fn from_request(request: Request, database: &Database) -> Result<Self> {
        Json::from_request(request, database).await.map(|Json(form)| Self(form)).map_err(|fault| match fault.status() {
            StatusCode::UNSUPPORTED_MEDIA_TYPE => Error::Malformed(415, "Send the body as `application/json`."),
            status => Error::Malformed(status.as_u16(), T::EXPECTED),
        })
    }
}

/// The holder of the secret in `Authorization: Bearer`. One who is banned may still read and delete their data.
impl FromRequestParts<Database> for Player {
    type Rejection = Error;

    async fn from_request_parts(request: &mut Parts, database: &Database) -> Result<Self> {
        let header = request.headers.get(AUTHORIZATION).and_then(|header| header.to_str().ok());
        let secret = header.and_then(|header| header.strip_prefix("Bearer ")).ok_or(Error::UnknownSecret)?;
        let player = players::with_secret(database, secret, now()).await?;
        if player.is_banned && ![Method::GET, Method::DELETE].contains(&request.method) {
            Err(Error::Banned)
        } else {
            Ok(player)
        }
    }
}
