//! Matches against ghosts. The server plays the ghost again from the player's inputs. No rating changes but the ladder's own.

use ghosts::Ghost;
use ghosts::bout::Bout;
use replay::Replay;
use serde_json::{Value, json};
use sim::main_event::ROSTER;
use sim::{Outcome, Side};
use skillratings::elo::{EloConfig, EloRating, elo};
use sqlx::{query, query_as};
use tokio::task::spawn_blocking;

use super::finding;
use crate::boards;
use crate::database::{Database, Transaction, random_id};
use crate::error::{Error, Result, no_such_player};
use crate::rating::Outcomes;

/// A match's id is also its seed. Any that the player has left unfinished is lost.
pub async fn begin(database: &Database, player: i64, now: i64) -> Result<Value> {
    let (found, id) = (finding::next_for(database, player).await?, random_id());
    let mut transaction = boards::begin(database).await?;
    let listing = query_as("SELECT id FROM ghost_matches WHERE player = $1 AND outcome IS NULL").bind(player);
    let left: Vec<(i64,)> = listing.fetch_all(&mut *transaction).await?;
    for (id,) in left {
        settle(&mut transaction, id, player, Outcomes::LOSS).await?;
    }
    let adding =
        query("INSERT INTO ghost_matches VALUES ($1, $2, NULLIF($3, 0), $4, $5, $6, NULL)").bind(id).bind(player);
    adding
        .bind(found.owner.unwrap_or(0))
        .bind(now)
        .bind(found.rating)
        .bind(&found.text)
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    let mut answer = found.describe();
    (answer["id"], answer["ghost"]) = (id.into(), found.text.into());
    Ok(answer)
}

pub async fn finish(database: &Database, player: i64, id: i64, text: &str, now: i64) -> Result<Value> {
    let finding = query_as("SELECT ghost FROM ghost_matches WHERE id = $1 AND player = $2 AND outcome IS NULL");
    let (ghost,): (String,) =
        finding.bind(id).bind(player).fetch_optional(database.pool().await?).await?.ok_or_else(no_such_match)?;
    let replay = Replay::from_text(text).map_err(|error| Error::Invalid(error.message()))?;
    let bytes = replay.to_bytes();
    let refereeing = move || Bout::against(Ghost::from_text(&ghost)?, id as u64).referee(&replay, &ROSTER);
    let end = spawn_blocking(refereeing)
        .await
        .expect("playing does not panic")
        .map_err(|error| Error::Invalid(error.message()))?;
    let outcome = match end.arena.phase.outcome() {
        Some(Outcome::Winner(Side::P1)) => Outcomes::WIN,
        Some(Outcome::Draw) => Outcomes::DRAW,
        _ => Outcomes::LOSS,
    };
    let mut transaction = boards::begin(database).await?;
    let mut answer = settle(&mut transaction, id, player, outcome).await?;
    query("INSERT INTO replays VALUES ($1, $2, $3)").bind(id).bind(now).bind(bytes).execute(&mut *transaction).await?;
    transaction.commit().await?;
    answer["rank"] = boards::rank_of(database, boards::GHOSTS, player).await?.into();
    Ok(answer)
}

fn no_such_match() -> Error {
    Error::NotFound(text::server_no_such_ghost_match())
}

async fn settle(transaction: &mut Transaction, id: i64, player: i64, outcome: Outcomes) -> Result<Value> {
    let word = match outcome {
        Outcomes::WIN => "win",
        Outcomes::LOSS => "loss",
        Outcomes::DRAW => "draw",
    };
    let closing = query_as(
        "UPDATE ghost_matches SET outcome = $1, ghost = NULL WHERE id = $2 AND outcome IS NULL RETURNING rating",
    );
    let (theirs,): (i64,) =
        closing.bind(word).bind(id).fetch_optional(&mut **transaction).await?.ok_or_else(no_such_match)?;
    let finding = query_as("SELECT COALESCE(ghost_rating, rating) FROM players WHERE id = $1").bind(player);
    let (old,): (f64,) = finding.fetch_optional(&mut **transaction).await?.ok_or_else(no_such_player)?;
    let (new, _) = elo(&EloRating { rating: old }, &EloRating { rating: theirs as f64 }, &outcome, &EloConfig::new());
    let (rating, points) = (new.rating.max(0.0), new.rating.max(0.0).round() as i64);
    query("UPDATE players SET ghost_rating = $1 WHERE id = $2")
        .bind(rating)
        .bind(player)
        .execute(&mut **transaction)
        .await?;
    boards::put(transaction, boards::GHOSTS, player, points, None).await?;
    Ok(json!({ "outcome": word, "rating": points, "change": points - old.round() as i64 }))
}

type Row = (i64, i64, String, String, i64);

/// The matches that a player's ghost has played to their end, the latest first. Each outcome is the ghost's.
pub(super) async fn defences(database: &Database, owner: i64, most: i64) -> Result<Value> {
    let listing = query_as(
        "SELECT ghost_matches.id, ghost_matches.at, CASE outcome WHEN 'win' THEN 'loss' WHEN 'loss' THEN 'win' ELSE outcome END, name, replays.id
         FROM ghost_matches JOIN players ON players.id = player JOIN replays ON replays.id = ghost_matches.id
         WHERE owner = $1 ORDER BY ghost_matches.at DESC LIMIT $2",
    );
    Ok(describe(listing.bind(owner).bind(most).fetch_all(database.pool().await?).await?))
}

/// A player's own matches against ghosts. The opponent of one against a built-in ghost is null.
pub(super) async fn challenges(database: &Database, player: i64, most: i64) -> Result<Value> {
    let listing = query_as(
        "SELECT ghost_matches.id, ghost_matches.at, outcome, COALESCE(name, ''), COALESCE(replays.id, 0)
         FROM ghost_matches LEFT JOIN players ON players.id = owner LEFT JOIN replays ON replays.id = ghost_matches.id
         WHERE player = $1 AND outcome IS NOT NULL ORDER BY ghost_matches.at DESC LIMIT $2",
    );
    Ok(describe(listing.bind(player).bind(most).fetch_all(database.pool().await?).await?))
}

fn describe(rows: Vec<Row>) -> Value {
    let describe = |(id, at, outcome, name, replay): Row| json!({ "id": id, "at": at, "outcome": outcome, "opponent": (!name.is_empty()).then_some(name), "replay": (replay != 0).then_some(replay) });
    rows.into_iter().map(describe).collect()
}
