//! Who a player is: a secret, a name, and whom they have blocked or reported.

use rooms::names;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sqlx::{query, query_as, query_scalar};

use crate::daily::Daily;
use crate::database::{Database, random_bytes, random_id};
use crate::error::{Error, Result, no_such_player};
use crate::{boards, rating, results};

const TRAITS: [&str; 16] = [
    "Brisk", "Calm", "Dizzy", "Eager", "Fuzzy", "Grim", "Hasty", "Iron", "Jolly", "Keen", "Lucky", "Mighty", "Nimble",
    "Plucky", "Quiet", "Rowdy",
];
const THINGS: [&str; 16] = [
    "Comet", "Crater", "Ember", "Flare", "Geode", "Halo", "Ion", "Meteor", "Moon", "Nova", "Orbit", "Pulsar", "Quark",
    "Rocket", "Spark", "Star",
];
/// After this many generated names that are all taken, a new player's has a long number.
const SHORT_NAME_TRIES: usize = 4;
const MOST_BLOCKS: i64 = 200;
const DAY: i64 = 86_400_000;

pub struct Player {
    pub id: i64,
    pub name: String,
    pub rating: f64,
    pub is_banned: bool,
    /// They have walked out of a match, and cannot queue before this time.
    pub waits_until: i64,
}

/// There is no free text, so a report cannot be used to say anything.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    Name,
    Cheating,
    Stalling,
}

/// Of a secret as a person may copy it: in either case, with any spaces and hyphens.
fn hash_of(secret: &str) -> Vec<u8> {
    Sha256::digest(secret.replace(|letter: char| !letter.is_ascii_alphanumeric(), "").to_ascii_lowercase()).to_vec()
}

/// Gives the new player and their secret, which is also their recovery code.
pub async fn create(database: &Database, now: i64) -> Result<(Player, String)> {
    let (id, name) = (random_id(), unused_name(database).await?);
    let secret = random_bytes().chunks(2).map(hex::encode).collect::<Vec<_>>().join("-");
    query("INSERT INTO players (id, secret_hash, name, look, seen_at) VALUES ($1, $2, $3, $4, $5)")
        .bind(id)
        .bind(hash_of(&secret))
        .bind(&name)
        .bind(names::look_of(&name))
        .bind(now)
        .execute(database.pool().await?)
        .await?;
    Ok((Player { id, name, rating: 1500.0, is_banned: false, waits_until: 0 }, secret))
}

async fn unused_name(database: &Database) -> Result<String> {
    for tries in 0.. {
        let [one, other, number, ..] = random_bytes().map(usize::from);
        let name = if tries < SHORT_NAME_TRIES {
            format!("{} {} {}", TRAITS[one % 16], THINGS[other % 16], 10 + number % 90)
        } else {
            format!("{} {}", THINGS[other % 16], random_id() % 100_000_000)
        };
        let finding = query("SELECT id FROM players WHERE look = $1").bind(names::look_of(&name));
        if finding.fetch_optional(database.pool().await?).await?.is_none() {
            return Ok(name);
        }
    }
    unreachable!("the tries never run out")
}

pub async fn with_secret(database: &Database, secret: &str, now: i64) -> Result<Player> {
    let (pool, hash) = (database.pool().await?, hash_of(secret));
    let finding = query_as("SELECT id, name, rating, banned, seen_at, waits_until FROM players WHERE secret_hash = $1");
    let found: Option<(i64, String, f64, i64, i64, i64)> = finding.bind(&hash).fetch_optional(pool).await?;
    let Some((id, name, rating, banned, seen_at, waits_until)) = found else {
        let ban = query("SELECT player FROM bans WHERE secret_hash = $1").bind(&hash).fetch_optional(pool).await?;
        return Err(if ban.is_some() { Error::Banned } else { Error::UnknownSecret });
    };
    if now > seen_at + DAY {
        query("UPDATE players SET seen_at = $1 WHERE id = $2").bind(now).bind(id).execute(pool).await?;
    }
    Ok(Player { id, name, rating, is_banned: banned != 0, waits_until })
}

/// Gives the name as it has been kept.
pub async fn rename(database: &Database, id: i64, name: &str) -> Result<String> {
    let name = names::plain(name);
    if name.is_empty() {
        return Err(Error::Invalid(text::server_empty_name()));
    }
    let (look, mut transaction) = (names::look_of(&name), database.begin_alone("names").await?);
    let finding = query("SELECT id FROM players WHERE look = $1 AND id <> $2").bind(&look).bind(id);
    if names::is_reserved(&look) || finding.fetch_optional(&mut *transaction).await?.is_some() {
        return Err(Error::Invalid(text::server_name_taken()));
    }
    let renaming = query("UPDATE players SET name = $1, look = $2 WHERE id = $3").bind(&name).bind(&look).bind(id);
    if renaming.execute(&mut *transaction).await?.rows_affected() == 0 {
        return Err(no_such_player());
    }
    transaction.commit().await?;
    Ok(name)
}

/// Their opponents keep their own results, and the replays of those matches, which hold no names.
/// A ban stays, with only the player's id and the hash of their secret.
pub async fn delete(database: &Database, id: i64) -> Result {
    let mut transaction = boards::begin(database).await?;
    let keeping_ban = query("INSERT INTO bans SELECT id, secret_hash FROM players WHERE id = $1 AND banned <> 0");
    keeping_ban.bind(id).execute(&mut *transaction).await?;
    boards::remove_all(&mut transaction, id).await?;
    crate::ghosts::forget_replays(&mut transaction, id).await?;
    query("DELETE FROM runs WHERE player = $1").bind(id).execute(&mut *transaction).await?;
    query("DELETE FROM players WHERE id = $1").bind(id).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

pub async fn block(database: &Database, id: i64, other: i64) -> Result {
    check_other(database, id, other).await?;
    let pool = database.pool().await?;
    let count: i64 = query_scalar("SELECT COUNT(*) FROM blocks WHERE player = $1").bind(id).fetch_one(pool).await?;
    if count >= MOST_BLOCKS {
        return Err(Error::Invalid(text::server_too_many_blocks()));
    }
    query("INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING").bind(id).bind(other).execute(pool).await?;
    Ok(())
}

pub async fn unblock(database: &Database, id: i64, other: i64) -> Result {
    let unblocking = query("DELETE FROM blocks WHERE player = $1 AND blocked = $2").bind(id).bind(other);
    Ok(unblocking.execute(database.pool().await?).await.map(drop)?)
}

/// A later report of the same player takes the place of the earlier one.
pub async fn report(database: &Database, id: i64, other: i64, reason: Reason, now: i64) -> Result {
    check_other(database, id, other).await?;
    query("INSERT INTO reports VALUES ($1, $2, $3, $4) ON CONFLICT (reporter, reported) DO UPDATE SET reason = $3, at = $4")
        .bind(id)
        .bind(other)
        .bind(format!("{reason:?}").to_lowercase())
        .bind(now)
        .execute(database.pool().await?)
        .await?;
    Ok(())
}

async fn check_other(database: &Database, id: i64, other: i64) -> Result {
    if id == other {
        return Err(Error::Invalid(text::server_that_is_you()));
    }
    if exists(database, other).await? { Ok(()) } else { Err(no_such_player()) }
}

pub(crate) async fn exists(database: &Database, id: i64) -> Result<bool> {
    let finding = query("SELECT id FROM players WHERE id = $1").bind(id);
    Ok(finding.fetch_optional(database.pool().await?).await?.is_some())
}

/// What anyone may see, with up to `matches` of the latest matches.
pub async fn page(database: &Database, id: i64, matches: i64) -> Result<Value> {
    let finding = query_as("SELECT name, rating, deviation, wins, losses FROM players WHERE id = $1").bind(id);
    let (name, rated, deviation, wins, losses): (String, f64, f64, i64, i64) =
        finding.fetch_optional(database.pool().await?).await?.ok_or_else(no_such_player)?;
    let mut page = json!({
        "id": id, "name": name, "wins": wins, "losses": losses,
        "rank": boards::rank_of(database, boards::RATINGS, id).await?,
        "matches": results::of_player(database, id, matches).await?,
    });
    rating::describe(&mut page, rated, deviation, wins + losses);
    Ok(page)
}

/// All that is kept about a player, but for the hash of their secret and other players' reports of them.
pub async fn everything(database: &Database, id: i64) -> Result<Value> {
    let (pool, mut all) = (database.pool().await?, page(database, id, i64::MAX).await?);
    let (deviation, volatility, banned, seen_at): (f64, f64, i64, i64) =
        query_as("SELECT deviation, volatility, banned, seen_at FROM players WHERE id = $1")
            .bind(id)
            .fetch_optional(pool)
            .await?
            .ok_or_else(no_such_player)?;
    let blocks: Vec<(i64, String)> =
        query_as("SELECT id, name FROM blocks JOIN players ON id = blocked WHERE player = $1")
            .bind(id)
            .fetch_all(pool)
            .await?;
    let reports: Vec<(i64, String, i64)> =
        query_as("SELECT reported, reason, at FROM reports WHERE reporter = $1").bind(id).fetch_all(pool).await?;
    let runs = query_as(
        "SELECT board, points, replay FROM entries WHERE player = $1 AND board < $2 UNION ALL
         SELECT board, points, replay FROM hidden_entries WHERE player = $1 AND board < $2 ORDER BY board",
    );
    let runs: Vec<(String, i64, i64)> = runs.bind(id).bind(boards::GHOSTS).fetch_all(pool).await?;

    (all["deviation"], all["volatility"]) = (deviation.into(), volatility.into());
    (all["banned"], all["seenAt"]) = ((banned != 0).into(), seen_at.into());
    all["blocks"] = blocks.iter().map(|(id, name)| json!({ "id": id, "name": name })).collect();
    all["reports"] = reports.iter().map(|(id, reason, at)| json!({ "id": id, "reason": reason, "at": at })).collect();
    for (field, daily) in [("runs", Daily::Run), ("fights", Daily::Fight)] {
        let own = runs.iter().filter(|(board, ..)| Daily::of_board(board) == daily);
        all[field] = own
            .map(|(board, score, replay)| json!({ "date": board.get(..10), "score": score, "replay": replay }))
            .collect();
    }
    Ok(all)
}
