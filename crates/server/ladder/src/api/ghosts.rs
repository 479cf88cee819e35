//! The routes of ghosts and their ladder.

use axum::extract::State;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use serde::Deserialize;

use super::parts::{Asked, Form, Id, Page, Sent};
use super::{Answer, MATCHES_ON_A_PAGE, unless_deleted};
use crate::boards;
use crate::database::{Database, now};
use crate::error::Result;
use crate::ghosts::{self, finding, matches};
use crate::players::Player;

pub const MATCHES: &str = "/api/ghost-matches";

#[derive(Deserialize)]
struct Sharing {
    shared: bool,
}

impl Form for Sharing {
    const EXPECTED: &str = "The body must be JSON with `shared`, which is true or false.";
}

#[derive(Deserialize)]
struct Played {
    replay: String,
}

impl Form for Played {
    const EXPECTED: &str = "The body must be JSON with a `replay`.";
}

pub fn routes() -> Router<Database> {
    Router::new()
        .route("/api/me/ghost", get(own).patch(share))
        .route("/api/ghosts/next", get(next))
        .route(MATCHES, post(begin))
        .route("/api/ghost-matches/{id}", put(finish))
        .route("/api/boards/ghosts", get(board))
}

async fn own(State(database): State<Database>, player: Player) -> Answer {
    unless_deleted(&database, &player, ghosts::of_player(&database, player.id, MATCHES_ON_A_PAGE)).await.map(Json)
}

async fn share(State(database): State<Database>, player: Player, Sent(Sharing { shared }): Sent<Sharing>) -> Result {
    ghosts::set_shared(&database, player.id, shared).await
}

async fn next(State(database): State<Database>, player: Player) -> Answer {
    Ok(Json(unless_deleted(&database, &player, finding::next_for(&database, player.id)).await?.describe()))
}

async fn begin(State(database): State<Database>, player: Player) -> Answer {
    unless_deleted(&database, &player, matches::begin(&database, player.id, now())).await.map(Json)
}

async fn finish(State(database): State<Database>, Id(id): Id, player: Player, Sent(played): Sent<Played>) -> Answer {
    unless_deleted(&database, &player, matches::finish(&database, player.id, id, &played.replay, now())).await.map(Json)
}

async fn board(State(database): State<Database>, Asked(page): Asked<Page>) -> Answer {
    boards::page(&database, boards::GHOSTS, page.after.as_deref()).await.map(Json)
}
