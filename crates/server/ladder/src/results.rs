//! Rated matches that are over.

use replay::{Online, Replay};
use serde_json::{Value, json};
use sim::{Outcome, Side};
use sqlx::{query, query_as, query_scalar};

use crate::database::{Database, Transaction};
use crate::error::{Error, Result};
use crate::rating::{self, Leads, NEWCOMER_UNTIL, Outcomes, Rating};
use crate::referee::Verdict;
use crate::{boards, ghosts};

/// A lead on one opponent is counted over this time.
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
    let (mut before, mut leads) = ([None; 2], [Leads::default(); 2]);
    for side in Side::BOTH {
        let finding = query_as("SELECT rating, deviation, volatility, rated_at FROM players WHERE id = $1");
        let found: Option<(f64, f64, f64, i64)> = finding.bind(players[side]).fetch_optional(&mut *transaction).await?;
        before[side] = found.map(|(rating, deviation, volatility, rated_at)| {
            rating::after_a_break(Rating { rating, deviation, volatility }, now - rated_at)
        });
        leads[side] = leads_of(&mut transaction, players[side], players[side.other()], now).await?;
    }
    for side in Side::BOTH {
        let Some(old) = before[side] else { continue };
        let (outcome, word) = match verdict.outcome {
            Outcome::Winner(winner) if winner == side => (Outcomes::WIN, "win"),
            Outcome::Winner(_) => (Outcomes::LOSS, "loss"),
            Outcome::Draw => (Outcomes::DRAW, "draw"),
        };
        let new = rating::after_match(old, before[side.other()].unwrap_or_default(), outcome, leads[side]);
        let points = new.rating.round() as i64;
        query(
            "UPDATE players SET rating = $2, deviation = $3, volatility = $4, rated_at = $5, wins = wins + $6,
             losses = losses + $7, lead_on_newcomers = lead_on_newcomers + $8 WHERE id = $1",
        )
        .bind(players[side])
        .bind(new.rating)
        .bind(new.deviation)
        .bind(new.volatility)
        .bind(now)
        .bind(i64::from(outcome == Outcomes::WIN))
        .bind(i64::from(outcome == Outcomes::LOSS))
        .bind(leads[side].on_newcomers.map_or(0.0, |_| new.rating - old.rating))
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
        let replay = verdict.replay.is_some().then_some(id);
        boards::put(&mut transaction, boards::RATINGS, players[side], rating::points(new), replay).await?;
        ghosts::learning::note_match(&mut transaction, players[side], points, now).await?;
    }
    Ok(transaction.commit().await?)
}

async fn leads_of(transaction: &mut Transaction, player: i64, opponent: i64, now: i64) -> Result<Leads> {
    let counting = query_as(
        "SELECT (SELECT CAST(COALESCE(SUM(change), 0) AS BIGINT) FROM results WHERE player = $1 AND opponent = $2 AND at > $3),
                (SELECT COUNT(*) FROM (SELECT DISTINCT opponent FROM results WHERE player = $2 LIMIT $4) AS met),
                lead_on_newcomers FROM players WHERE id = $1",
    );
    let counting = counting.bind(player).bind(opponent).bind(now - LEAD_LASTS).bind(NEWCOMER_UNTIL);
    let (lead, met, on_newcomers): (i64, i64, f64) =
        counting.fetch_optional(&mut **transaction).await?.unwrap_or_default();
    Ok(Leads { on_opponent: lead as f64, on_newcomers: (met < NEWCOMER_UNTIL).then_some(on_newcomers) })
}

/// Both sides of a match, less a player who has deleted themselves.
pub async fn of_match(database: &Database, id: i64) -> Result<Value> {
    let listing = query_as(
        "SELECT player, name, outcome, fighter, results.rating, change, forfeited, at
         FROM results JOIN players ON id = player WHERE match_id = $1 ORDER BY side",
    );
    type Row = (i64, String, String, String, i64, i64, i64, i64);
    let rows: Vec<Row> = listing.bind(id).fetch_all(database.pool().await?).await?;
    let &(.., forfeited, at) = rows.first().ok_or(Error::NotFound(text::server_no_such_result()))?;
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
    finding.fetch_optional(database.pool().await?).await?.ok_or(Error::NotFound(text::server_no_such_replay()))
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
