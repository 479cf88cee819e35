//! Rated matches that are over.

use replay::{Online, Replay};
use serde_json::{Value, json};
use sim::{Outcome, Side};
use sqlx::{query, query_as, query_scalar};

use crate::boards;
use crate::database::{Database, Transaction};
use crate::error::{Error, Result};
use crate::rating::{self, Outcomes, Rating};
use crate::referee::Verdict;

/// Once a player is up on an opponent, further wins take them no more than this many points up within `LEAD_LASTS`.
/// So a second identity cannot feed the first, while points that were lost can always be won back.
const LONGEST_LEAD: i64 = 200;
const LEAD_LASTS: i64 = 30 * 86_400_000;

/// Stores a match with its replay, and rates both players, all or nothing. The same match again changes nothing.
/// A player who has deleted themselves meanwhile counts as a newcomer, so that their opponent is still rated.
pub async fn store(database: &Database, id: i64, players: [i64; 2], verdict: &Verdict, now: i64) -> Result {
    let mut transaction = boards::begin(database).await?;
    if query("SELECT at FROM results WHERE match_id = $1").bind(id).fetch_optional(&mut *transaction).await?.is_some() {
        return Ok(());
    }
    if let Some(bytes) = &verdict.replay {
        query("INSERT INTO replays VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
            .bind(id)
            .bind(now)
            .bind(bytes)
            .execute(&mut *transaction)
            .await?;
    }
    let mut before = [None; 2];
    for side in Side::BOTH {
        let finding = query_as("SELECT rating, deviation, volatility, rated_at FROM players WHERE id = $1");
        let found: Option<(f64, f64, f64, i64)> = finding.bind(players[side]).fetch_optional(&mut *transaction).await?;
        before[side] = found.map(|(rating, deviation, volatility, rated_at)| {
            rating::after_a_break(Rating { rating, deviation, volatility }, now - rated_at)
        });
    }
    for side in Side::BOTH {
        let Some(old) = before[side] else { continue };
        let (outcome, word) = match verdict.outcome {
            Outcome::Winner(winner) if winner == side => (Outcomes::WIN, "win"),
            Outcome::Winner(_) => (Outcomes::LOSS, "loss"),
            Outcome::Draw => (Outcomes::DRAW, "draw"),
        };
        let mut new = rating::after(old, &[(before[side.other()].unwrap_or_default(), outcome)]);
        let lead = lead(&mut transaction, players[side], players[side.other()], now).await?;
        if lead > 0 {
            new.rating = new.rating.min(old.rating + (LONGEST_LEAD - lead).max(0) as f64);
        }
        let points = new.rating.round() as i64;
        query(
            "UPDATE players SET rating = $2, deviation = $3, volatility = $4, rated_at = $5, wins = wins + $6,
             losses = losses + $7 WHERE id = $1",
        )
        .bind(players[side])
        .bind(new.rating)
        .bind(new.deviation)
        .bind(new.volatility)
        .bind(now)
        .bind(i64::from(outcome == Outcomes::WIN))
        .bind(i64::from(outcome == Outcomes::LOSS))
        .execute(&mut *transaction)
        .await?;
        query("INSERT INTO results VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)")
            .bind(id)
            .bind(players[side])
            .bind(players[side.other()])
            .bind(now)
            .bind(word)
            .bind(i64::from(verdict.is_forfeit))
            .bind(&verdict.fighters[side])
            .bind(points)
            .bind(points - old.rating.round() as i64)
            .bind(side as i64)
            .execute(&mut *transaction)
            .await?;
        boards::put(&mut transaction, boards::RATINGS, players[side], points, verdict.replay.is_some().then_some(id))
            .await?;
    }
    Ok(transaction.commit().await?)
}

/// The points that `player` has lately won from `opponent`, less those lost.
async fn lead(transaction: &mut Transaction, player: i64, opponent: i64, now: i64) -> Result<i64> {
    let counting = query_scalar(
        "SELECT CAST(COALESCE(SUM(change), 0) AS BIGINT) FROM results WHERE player = $1 AND opponent = $2 AND at > $3",
    );
    Ok(counting.bind(player).bind(opponent).bind(now - LEAD_LASTS).fetch_one(&mut **transaction).await?)
}

/// Both sides of a match, less a player who has deleted themselves.
pub async fn of_match(database: &Database, id: i64) -> Result<Value> {
    let listing = query_as(
        "SELECT player, name, outcome, fighter, results.rating, change, forfeited, at
         FROM results JOIN players ON id = player WHERE match_id = $1 ORDER BY side",
    );
    type Row = (i64, String, String, String, i64, i64, i64, i64);
    let rows: Vec<Row> = listing.bind(id).fetch_all(database.pool().await?).await?;
    let &(.., forfeited, at) = rows.first().ok_or(Error::NotFound(text::server_match_no_result()))?;
    let describe = |(id, name, outcome, fighter, rating, change, ..): Row| json!({ "id": id, "name": name, "outcome": outcome, "fighter": fighter, "rating": rating, "change": change });
    Ok(
        json!({ "id": id, "at": at, "forfeited": forfeited != 0, "players": rows.into_iter().map(describe).collect::<Value>() }),
    )
}

/// The latest first. `rating` is the player's after the match.
pub async fn of_player(database: &Database, player: i64, most: i64) -> Result<Value> {
    let listing = query_as(
        "SELECT match_id, results.at, outcome, forfeited, fighter, results.rating, change, COALESCE(players.id, 0),
                COALESCE(name, ''), COALESCE(replays.id, 0)
         FROM results LEFT JOIN players ON players.id = opponent LEFT JOIN replays ON replays.id = match_id
         WHERE player = $1 ORDER BY results.at DESC LIMIT $2",
    );
    type Row = (i64, i64, String, i64, String, i64, i64, i64, String, i64);
    let rows: Vec<Row> = listing.bind(player).bind(most).fetch_all(database.pool().await?).await?;
    let describe = |(id, at, outcome, forfeited, fighter, rating, change, opponent, name, replay): Row| {
        json!({
            "id": id, "at": at, "outcome": outcome, "forfeited": forfeited != 0, "fighter": fighter,
            "rating": rating, "change": change, "replay": (replay != 0).then_some(replay),
            "opponent": (opponent != 0).then(|| json!({ "id": opponent, "name": name })),
        })
    };
    Ok(rows.into_iter().map(describe).collect())
}

/// The bytes of a `.replay` file.
pub async fn replay(database: &Database, id: i64) -> Result<Vec<u8>> {
    let finding = query_scalar("SELECT bytes FROM replays WHERE id = $1").bind(id);
    finding.fetch_optional(database.pool().await?).await?.ok_or(Error::NotFound(text::server_replay_no_longer()))
}

/// The same, with today's names, as `player` would have recorded it. What is stored holds no name, so that renaming and
/// deleting reach every replay. A replay that is not of their match stays as it is.
pub async fn replay_for(database: &Database, id: i64, player: i64) -> Result<Vec<u8>> {
    let bytes = replay(database, id).await?;
    let listing =
        query_as("SELECT side, player, name, outcome FROM results JOIN players ON id = player WHERE match_id = $1");
    let rows: Vec<(i64, i64, String, String)> = listing.bind(id).fetch_all(database.pool().await?).await?;
    let seated = Side::BOTH.map(|side| rows.iter().find(|row| row.0 == side as i64));
    let own_side = Side::BOTH.into_iter().find(|&side| seated[side].is_some_and(|row| row.1 == player));
    let (Some(own_side), Ok(mut replay)) = (own_side, Replay::from_bytes(&bytes)) else { return Ok(bytes) };
    let names = seated.map(|row| row.map(|(_, _, name, _)| name.clone()).unwrap_or_default());
    let loser = if seated[own_side].is_some_and(|row| row.3 == "win") { own_side.other() } else { own_side };
    replay.online = Some(Online { own_side, names, forfeiter: replay.outcome().is_none().then_some(loser) });
    Ok(replay.to_bytes())
}
