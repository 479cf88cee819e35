//! Learns each player's ghost from their latest rated matches, one ghost at a time and away from the threads that carry matches.

use std::time::Duration;

use ghosts::{MOST_MATCHES, Observation, USEFUL_AFTER, learn};
use replay::Replay;
use sim::Side;
use sqlx::{query, query_as, query_scalar};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep};

use crate::database::{Database, Transaction, now};
use crate::error::Result;

const LOOKS_EVERY: Duration = Duration::from_secs(1);
/// In milliseconds. A player who goes on playing has their ghost learnt again this often.
const LEARNT_EVERY: i64 = 600_000;
/// It rests this many times as long as it has worked, so that a backlog takes little from the matches.
const RESTS: u32 = 4;

pub(crate) async fn note_match(transaction: &mut Transaction, player: i64, rating: i64, now: i64) -> Result {
    let noting = query(
        "INSERT INTO ghosts (player, rating, due_at) SELECT id, $2, $3 FROM players WHERE id = $1 AND shares_ghost = 1 AND banned = 0
         ON CONFLICT (player) DO UPDATE SET rating = $2, due_at = ghosts.learnt_at + $4",
    );
    Ok(noting.bind(player).bind(rating).bind(now).bind(LEARNT_EVERY).execute(&mut **transaction).await.map(drop)?)
}

pub(crate) async fn run(database: &Database) {
    loop {
        let began = Instant::now();
        let has_worked =
            database.health().is_well() && database.watched(learn_next(database, now())).await.unwrap_or(false);
        sleep(if has_worked { RESTS * began.elapsed() } else { LOOKS_EVERY }).await;
    }
}

/// Tells whether any was due. The ghost is of the fighter that the player has last used often enough.
pub async fn learn_next(database: &Database, now: i64) -> Result<bool> {
    let pool = database.pool().await?;
    let finding = query_scalar("SELECT player FROM ghosts WHERE due_at <= $1 ORDER BY due_at LIMIT 1").bind(now);
    let Some(player): Option<i64> = finding.fetch_optional(pool).await? else { return Ok(false) };
    // A match that ends from here on makes it due again.
    query("UPDATE ghosts SET due_at = NULL WHERE player = $1").bind(player).execute(pool).await?;
    let listing = query_as(
        "SELECT fighter, side, bytes FROM results JOIN replays ON id = match_id
         WHERE player = $1 AND forfeited = 0 ORDER BY results.at DESC LIMIT $2",
    );
    let rows: Vec<(String, i64, Vec<u8>)> = listing.bind(player).bind(3 * MOST_MATCHES as i64).fetch_all(pool).await?;
    if let Some(text) = spawn_blocking(move || text_from(&rows)).await.expect("learning does not panic") {
        let keeping = query("UPDATE ghosts SET ghost = $1, learnt_at = $2 WHERE player = $3").bind(text).bind(now);
        keeping.bind(player).execute(pool).await?;
    }
    Ok(true)
}

/// The rows come latest first. The text holds no name, so that renaming reaches it.
fn text_from(rows: &[(String, i64, Vec<u8>)]) -> Option<String> {
    let with = |fighter: &str| rows.iter().filter(|row| row.0 == fighter).take(MOST_MATCHES).collect::<Vec<_>>();
    let matches = rows.iter().map(|row| with(&row.0)).find(|matches| matches.len() >= USEFUL_AFTER)?;
    let observe = |(_, side, bytes): &(String, i64, Vec<u8>)| {
        Observation::of(Replay::from_bytes(bytes).ok()?, Side::BOTH[usize::from(*side == 1)]).ok()
    };
    let observed: Vec<_> = matches.into_iter().rev().filter_map(observe).collect();
    Some(learn(&observed).ok()?.ghost.to_text())
}
