//! Waiting for a quick match. The queue is in the database, so every server sees the same one.

use std::collections::HashMap;
use std::time::Duration;

use net::wire::Token;
use serde_json::{Value, json};
use sqlx::{query, query_as, query_scalar};

use crate::database::{Database, random_bytes, random_id};
use crate::error::{Error, Result};
use crate::pairing::{self, Waiting};
use crate::players::Player;

/// In milliseconds. A page that has not asked for this long is passed over, since it may have gone.
const ABSENT_AFTER: i64 = 5000;
/// A page asks each second, but that it is still there is written down only this often.
const NOTE_EVERY: i64 = 2000;
/// Those who were paired within this time count as being about. After it, a place with no match is forgotten.
const FORGOTTEN_AFTER: i64 = 180_000;
/// Longer than any match, so that a player can always be led back to theirs.
const SEAT_KEPT_FOR: i64 = 1_800_000;
const WAIT_AFTER_WALKING_OUT: i64 = 60_000;
/// A pairing that no player has come to within this time is dropped.
const UNCLAIMED_AFTER: i64 = 60_000;

/// The two players of a match that is about to begin.
pub struct Pairing {
    pub players: [i64; 2],
    pub tokens: [Vec<u8>; 2],
    pub names: [String; 2],
}

/// Takes the place of any earlier wait of the player's. One who has a match keeps it.
pub async fn join(database: &Database, player: &Player, now: i64) -> Result {
    if player.waits_until > now {
        return Err(Error::WalkedOut(Duration::from_millis((player.waits_until - now) as u64)));
    }
    query(
        "INSERT INTO waiting VALUES ($1, $2, $3, $3, $4, 0)
         ON CONFLICT (player) DO UPDATE SET rating = $2, since = $3, seen_at = $3, token = $4 WHERE waiting.pairing = 0",
    )
    .bind(player.id)
    .bind(player.rating)
    .bind(now)
    .bind(random_bytes().to_vec())
    .execute(database.pool().await?)
    .await?;
    Ok(())
}

/// Whoever was paired with the player a moment ago waits on. A match that has opened keeps the player's seat.
pub async fn leave(database: &Database, player: i64) -> Result {
    let mut transaction = database.begin_alone("queue").await?;
    let dropping = query_scalar("DELETE FROM pairings WHERE $1 IN (p1, p2) RETURNING id").bind(player);
    let dropped: Vec<i64> = dropping.fetch_all(&mut *transaction).await?;
    for id in dropped {
        query("UPDATE waiting SET pairing = 0 WHERE pairing = $1").bind(id).execute(&mut *transaction).await?;
    }
    query("DELETE FROM waiting WHERE player = $1 AND pairing = 0").bind(player).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

/// Keeps the player's place, and gives their match once they have one.
pub async fn ask(database: &Database, player: i64, now: i64) -> Result<Value> {
    let pool = database.pool().await?;
    let finding = query_as("SELECT pairing, token, seen_at FROM waiting WHERE player = $1").bind(player);
    let (pairing, token, seen_at): (i64, Vec<u8>, i64) =
        finding.fetch_optional(pool).await?.ok_or(Error::NotFound(text::server_not_in_queue()))?;
    if pairing == 0 && now >= seen_at + NOTE_EVERY {
        query("UPDATE waiting SET seen_at = $1 WHERE player = $2").bind(now).bind(player).execute(pool).await?;
    }
    let counting = query_scalar("SELECT COUNT(*) FROM waiting WHERE (pairing <> 0 AND seen_at > $1) OR seen_at > $2");
    let about: i64 = counting.bind(now - FORGOTTEN_AFTER).bind(now - ABSENT_AFTER).fetch_one(pool).await?;
    Ok(
        json!({ "about": about, "match": (pairing != 0).then(|| json!({ "id": pairing, "token": hex::encode(token) })) }),
    )
}

/// Its two players no longer count as being about.
pub(crate) async fn forget_pairing(database: &Database, id: i64) -> Result {
    Ok(query("DELETE FROM waiting WHERE pairing = $1").bind(id).execute(database.pool().await?).await.map(drop)?)
}

/// The holder of `token` has come for a match that is not being played, so the queue stops sending them there.
pub(crate) async fn forget_seat(database: &Database, id: i64, token: Token) -> Result {
    let forgetting = query("DELETE FROM waiting WHERE pairing = $1 AND token = $2").bind(id).bind(token.to_vec());
    Ok(forgetting.execute(database.pool().await?).await.map(drop)?)
}

pub(crate) async fn note_walk_out(database: &Database, player: i64, now: i64) -> Result {
    let noting = query("UPDATE players SET waits_until = $1 WHERE id = $2").bind(now + WAIT_AFTER_WALKING_OUT);
    Ok(noting.bind(player).execute(database.pool().await?).await.map(drop)?)
}

pub(crate) async fn is_empty(database: &Database, now: i64) -> Result<bool> {
    let finding =
        query("SELECT player FROM waiting WHERE pairing = 0 AND seen_at > $1 LIMIT 1").bind(now - ABSENT_AFTER);
    Ok(finding.fetch_optional(database.pool().await?).await?.is_none())
}

/// Pairs all who can be paired, and gives the number who still wait.
pub async fn pair_waiting(database: &Database, now: i64) -> Result<usize> {
    let mut transaction = database.begin_alone("queue").await?;
    let forgetting = query("DELETE FROM waiting WHERE (pairing = 0 AND seen_at < $1) OR seen_at < $2");
    forgetting.bind(now - FORGOTTEN_AFTER).bind(now - SEAT_KEPT_FOR).execute(&mut *transaction).await?;
    query("DELETE FROM pairings WHERE at < $1").bind(now - UNCLAIMED_AFTER).execute(&mut *transaction).await?;
    let listing = query_as("SELECT player, rating, since, token FROM waiting WHERE pairing = 0 AND seen_at > $1");
    let rows: Vec<(i64, f64, i64, Vec<u8>)> = listing.bind(now - ABSENT_AFTER).fetch_all(&mut *transaction).await?;
    let blocks = "SELECT player, blocked FROM blocks WHERE player IN (SELECT player FROM waiting WHERE pairing = 0)";
    let blocks: Vec<(i64, i64)> = query_as(blocks).fetch_all(&mut *transaction).await?;

    let tokens: HashMap<_, _> = rows.iter().map(|(player, .., token)| (*player, token)).collect();
    let waiting =
        rows.iter().map(|&(player, rating, since, _)| Waiting { player, rating, seconds: (now - since) as f64 / 1e3 });
    let pairs = pairing::pair(waiting.collect(), &blocks.into_iter().collect());
    for &pair in &pairs {
        let id = random_id();
        // The lower rating would otherwise always be P1.
        let [p1, p2] = if id % 2 == 0 { pair } else { [pair[1], pair[0]] };
        let adding = query("INSERT INTO pairings VALUES ($1, $2, $3, $4, $5, $6)").bind(id).bind(now).bind(p1).bind(p2);
        adding.bind(tokens[&p1]).bind(tokens[&p2]).execute(&mut *transaction).await?;
        let telling = query("UPDATE waiting SET pairing = $1 WHERE player IN ($2, $3)").bind(id).bind(p1).bind(p2);
        telling.execute(&mut *transaction).await?;
        // A match against a ghost that this takes them from is not lost.
        let forgiving = query("DELETE FROM ghost_matches WHERE player IN ($1, $2) AND outcome IS NULL");
        forgiving.bind(p1).bind(p2).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(rows.len() - 2 * pairs.len())
}

/// Takes a pairing out of the database for the holder of one of its tokens, so that it is played at most once.
pub async fn claim(database: &Database, id: i64, token: Token) -> Result<Option<Pairing>> {
    let pool = database.pool().await?;
    let taking = query_as(
        "DELETE FROM pairings WHERE id = $1 AND $2 IN (p1_token, p2_token) RETURNING p1, p2, p1_token, p2_token,
         COALESCE((SELECT name FROM players WHERE players.id = p1), ''),
         COALESCE((SELECT name FROM players WHERE players.id = p2), '')",
    );
    // Reading every row lets SQLite finish the statement, and so commit it.
    let mut taken = taking.bind(id).bind(token.to_vec()).fetch_all(pool).await?;
    Ok(taken.pop().map(|(p1, p2, one, other, first, second)| Pairing {
        players: [p1, p2],
        tokens: [one, other],
        names: [first, second],
    }))
}
