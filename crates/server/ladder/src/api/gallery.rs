//! The gallery's addresses, and the short link of a fighter.

use std::sync::Arc;

use axum::body::{Body, to_bytes};
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, X_CONTENT_TYPE_OPTIONS};
use axum::response::{Html, IntoResponse};
use axum::routing::{get, put};
use axum::{Extension, Json, Router};
use html_escape::encode_double_quoted_attribute as escaped;
use serde::Deserialize;
use serde_json::json;

use super::Answer;
use super::parts::{Asked, Form, Id};
use crate::database::{Database, now};
use crate::error::{Error, Result};
use crate::gallery::browsing::{self, Order};
use crate::gallery::marks::{self, Mark};
use crate::gallery::publishing::{self, Upload};
use crate::gallery::upkeep::built_in_portrait;
use crate::judge::Judge;
use crate::players::Player;

pub const FIGHTERS: &str = "/api/fighters";

/// Marks the requests of a server that has its own certificate, since a request does not name its scheme.
#[derive(Clone)]
pub struct ServesHttps;

#[derive(Deserialize)]
struct Browsing {
    #[serde(default)]
    order: Order,
    after: Option<String>,
    search: Option<String>,
}

impl Form for Browsing {
    const EXPECTED: &str = "Give `order`, `after` and `search` once each at most. The order is `new` or `played`.";
}

pub fn routes(judge: Arc<Judge>) -> Router<Database> {
    let marking = |mark, is_given| {
        async move |State(database): State<Database>, Id(id): Id, player: Player| {
            marks::set(&database, player.id, id, mark, is_given).await
        }
    };
    let file = |kind, content_type| {
        get(async move |State(database): State<Database>, Id(id): Id| {
            let bytes = file_of(&database, id, kind).await?.ok_or(Error::NotFound("That fighter has no such file."))?;
            Result::Ok(([(CONTENT_TYPE, content_type), (X_CONTENT_TYPE_OPTIONS, "nosniff")], bytes))
        })
    };
    Router::new()
        .route(FIGHTERS, get(browse).post(publish))
        .route("/api/fighters/{id}", get(one).put(update).delete(withdraw))
        .route("/api/fighters/{id}/portrait", file("portrait", "image/jpeg"))
        .route("/api/fighters/{id}/body", file("body", "application/octet-stream"))
        .route("/api/fighters/{id}/like", put(marking(Mark::Like, true)).delete(marking(Mark::Like, false)))
        .route("/api/fighters/{id}/play", put(marking(Mark::Play, true)))
        .route("/api/fighters/{id}/report", put(marking(Mark::Report, true)))
        .route("/f/{id}", get(short_link))
        .layer(Extension(judge))
}

async fn file_of(database: &Database, id: i64, kind: &str) -> Result<Option<Vec<u8>>> {
    let built_in = built_in_portrait(id).filter(|_| kind == "portrait").map(Vec::from);
    Ok(browsing::file(database, id, kind).await?.or(built_in))
}

async fn browse(State(database): State<Database>, Asked(Browsing { order, after, search }): Asked<Browsing>) -> Answer {
    Ok(Json(match search.filter(|text| !text.trim().is_empty()) {
        Some(text) => browsing::search(&database, &text).await?,
        None => browsing::page(&database, order, after.as_deref()).await?,
    }))
}

async fn one(State(database): State<Database>, Id(id): Id) -> Answer {
    browsing::one(&database, id).await.map(Json)
}

/// The guard has held the body to its limit.
async fn upload_in(body: Body, judge: &Judge) -> Result<Upload> {
    Upload::read(judge, to_bytes(body, usize::MAX).await.unwrap_or_default()).await
}

async fn publish(State(database): State<Database>, judge: Extension<Arc<Judge>>, player: Player, body: Body) -> Answer {
    let id = publishing::publish(&database, player.id, upload_in(body, &judge).await?, now()).await?;
    Ok(Json(json!({ "id": id })))
}

async fn update(
    State(database): State<Database>,
    judge: Extension<Arc<Judge>>,
    Id(id): Id,
    player: Player,
    body: Body,
) -> Result {
    publishing::update(&database, player.id, id, upload_in(body, &judge).await?, now()).await
}

async fn withdraw(State(database): State<Database>, Id(id): Id, player: Player) -> Result {
    publishing::withdraw(&database, player.id, id).await
}

/// A page that gives a chat program its preview, and sends a browser on to the fighter.
async fn short_link(
    State(database): State<Database>,
    Id(id): Id,
    tls: Option<Extension<ServesHttps>>,
    request: HeaderMap,
) -> Result<impl IntoResponse> {
    let fighter = browsing::one(&database, id).await?;
    let header = |name| request.get(name).and_then(|value| value.to_str().ok());
    let scheme = if tls.is_some() || header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let has_portrait = file_of(&database, id, "portrait").await?.is_some();
    let picture = if has_portrait { format!("api/fighters/{id}/portrait") } else { "preview.jpg".into() };
    let picture = format!("{scheme}://{}/{picture}", header(HOST.as_str()).unwrap_or_default());
    let (name, next) = (
        escaped(fighter["name"].as_str().unwrap_or_default()),
        format!("../?game=main-event&amp;mode=maker&amp;gallery={id}"),
    );
    let page = format!(
        r#"<!doctype html><html lang="en"><meta charset="utf-8"><title>{name}</title>
<meta property="og:title" content="{name}"><meta property="og:description" content="{}">
<meta property="og:image" content="{}"><meta name="twitter:card" content="summary">
<meta http-equiv="refresh" content="0; url={next}"><a href="{next}">{name}</a>"#,
        escaped(text::gallery_preview()),
        escaped(&picture),
    );
    Ok(([(CONTENT_SECURITY_POLICY, "default-src 'none'")], Html(page)))
}
