//! The addresses under `/api`. `docs/host/api.md` lists them.

mod gallery;
mod ghosts;
mod guard;
mod parts;

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER};
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{any, get, post, put};
use axum::{Json, Router};
pub use gallery::ServesHttps;
pub use guard::Rates;
use guard::{FIGHTS, Guard, RUNS, guard};
use parts::{Asked, Fight, Id, NewName, Page, PointOfView, Report, Run, Sent};
use serde_json::{Value, json};
use tower_http::cors::CorsLayer;

use crate::daily::Daily;
use crate::database::{Database, now};
use crate::error::{Error, Result};
use crate::judge::Judge;
use crate::metrics::Metrics;
use crate::players::{self, Player};
use crate::{boards, daily, queue, results};

const MATCHES_ON_A_PAGE: i64 = 30;

type Answer = Result<Json<Value>>;

pub fn routes(database: Database, judge: Arc<Judge>, metrics: Arc<Metrics>, rates: Rates) -> Router {
    let unknown = any(async || Error::NotFound("The API has no such route."));
    Router::new()
        .route("/api/players", post(create_player))
        .route("/api/players/{id}", get(player))
        .route("/api/players/{id}/block", put(block).delete(unblock))
        .route("/api/players/{id}/report", post(report))
        .route("/api/me", get(everything).patch(rename).delete(delete))
        .route("/api/queue", put(join).get(ask).delete(leave))
        .route("/api/matches/{id}", get(result))
        .route("/api/boards/main-event", get(ratings))
        .route(RUNS, get(|database, page| daily_board(Daily::Run, database, page)).post(submit_run))
        .route(FIGHTS, get(|database, page| daily_board(Daily::Fight, database, page)).post(submit_fight))
        .route("/api/replays/{id}", get(replay))
        .merge(gallery::routes(judge))
        .merge(ghosts::routes())
        .method_not_allowed_fallback(async || Error::Malformed(405, "That route does not take this method."))
        .route("/api", unknown.clone())
        .route("/api/", unknown.clone())
        .route("/api/{*rest}", unknown)
        .with_state(database.clone())
        .layer(from_fn_with_state(Arc::new(Guard::new(rates, database, metrics)), guard))
        // A static copy of the site may name this server. No cookie is used, so another site gains nothing.
        .layer(CorsLayer::very_permissive().allow_credentials(false).expose_headers([RETRY_AFTER, guard::REFUSAL_CODE]))
}

/// A player who is deleted while their request runs gets the answer that their next request would.
async fn unless_deleted<T>(database: &Database, player: &Player, work: impl Future<Output = Result<T>>) -> Result<T> {
    match work.await {
        Err(Error::NotFound(_)) if !players::exists(database, player.id).await? => Err(Error::UnknownSecret),
        outcome => outcome,
    }
}

async fn create_player(State(database): State<Database>) -> Answer {
    let (Player { id, name, .. }, secret) = players::create(&database, now()).await?;
    Ok(Json(json!({ "id": id, "name": name, "secret": secret })))
}

async fn player(State(database): State<Database>, Id(id): Id) -> Answer {
    players::page(&database, id, MATCHES_ON_A_PAGE).await.map(Json)
}

async fn block(State(database): State<Database>, Id(other): Id, player: Player) -> Result {
    unless_deleted(&database, &player, players::block(&database, player.id, other)).await
}

async fn unblock(State(database): State<Database>, Id(other): Id, player: Player) -> Result {
    players::unblock(&database, player.id, other).await
}

async fn report(State(database): State<Database>, Id(other): Id, player: Player, Sent(report): Sent<Report>) -> Result {
    unless_deleted(&database, &player, players::report(&database, player.id, other, report.reason, now())).await
}

async fn everything(State(database): State<Database>, player: Player) -> Answer {
    let mut all = unless_deleted(&database, &player, players::everything(&database, player.id)).await?;
    all["fighters"] = crate::gallery::browsing::of_player(&database, player.id).await?;
    all["marks"] = crate::gallery::marks::of_player(&database, player.id).await?;
    all["ghost"] = unless_deleted(&database, &player, crate::ghosts::of_player(&database, player.id, i64::MAX)).await?;
    Ok(Json(all))
}

async fn rename(State(database): State<Database>, player: Player, Sent(NewName { name }): Sent<NewName>) -> Answer {
    let name = unless_deleted(&database, &player, players::rename(&database, player.id, &name)).await?;
    Ok(Json(json!({ "name": name })))
}

async fn delete(State(database): State<Database>, player: Player) -> Result {
    players::delete(&database, player.id).await
}

async fn join(State(database): State<Database>, player: Player) -> Result {
    unless_deleted(&database, &player, queue::join(&database, &player, now())).await
}

async fn ask(State(database): State<Database>, player: Player) -> Answer {
    unless_deleted(&database, &player, queue::ask(&database, player.id, now())).await.map(Json)
}

async fn leave(State(database): State<Database>, player: Player) -> Result {
    queue::leave(&database, player.id).await
}

async fn result(State(database): State<Database>, Id(id): Id) -> Answer {
    results::of_match(&database, id).await.map(Json)
}

async fn ratings(State(database): State<Database>, Asked(page): Asked<Page>) -> Answer {
    boards::page(&database, boards::RATINGS, page.after.as_deref()).await.map(Json)
}

async fn daily_board(
    daily: Daily,
    State(database): State<Database>,
    Asked(Page { after, date }): Asked<Page>,
) -> Answer {
    let now = now();
    daily::board(&database, daily, daily::parse_date(date.as_deref(), now)?, after.as_deref(), now).await.map(Json)
}

async fn submit_run(State(database): State<Database>, player: Player, Sent(run): Sent<Run>) -> Answer {
    submit(&database, &player, Daily::Run, &run.date, &[run.replay]).await
}

async fn submit_fight(State(database): State<Database>, player: Player, Sent(fight): Sent<Fight>) -> Answer {
    submit(&database, &player, Daily::Fight, &fight.date, &fight.replays).await
}

async fn submit(database: &Database, player: &Player, daily: Daily, date: &str, replays: &[String]) -> Answer {
    let submitting = daily::submit(database, player.id, daily, daily::parse_date(Some(date), now())?, replays, now());
    unless_deleted(database, player, submitting).await.map(Json)
}

async fn replay(
    State(database): State<Database>,
    Id(id): Id,
    Asked(PointOfView { player }): Asked<PointOfView>,
) -> Result<impl IntoResponse> {
    let bytes = match player {
        Some(player) => results::replay_for(&database, id, player).await?,
        None => results::replay(&database, id).await?,
    };
    Ok(([(CONTENT_TYPE, "application/octet-stream")], bytes))
}
