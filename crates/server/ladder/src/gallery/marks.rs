//! Likes, plays and reports. Each counts once for a player.

use serde_json::{Value, json};
use sqlx::{query, query_as};

use super::browsing;
use crate::database::Database;
use crate::error::Result;

#[derive(Clone, Copy)]
pub enum Mark {
    Like,
    Play,
    Report,
}

/// Gives the mark, or takes it back.
pub async fn set(database: &Database, player: i64, fighter: i64, mark: Mark, is_given: bool) -> Result {
    browsing::one(database, fighter).await?;
    let (kind, counting) = match mark {
        Mark::Like => ("like", Some("UPDATE fighters SET likes = likes + $1 WHERE id = $2")),
        Mark::Play => ("play", Some("UPDATE fighters SET plays = plays + $1 WHERE id = $2")),
        Mark::Report => ("report", None),
    };
    let (marking, step) = match is_given {
        true => ("INSERT INTO fighter_marks VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", 1i64),
        false => ("DELETE FROM fighter_marks WHERE fighter = $1 AND player = $2 AND kind = $3", -1),
    };
    let mut transaction = database.begin().await?;
    let changed =
        query(marking).bind(fighter).bind(player).bind(kind).execute(&mut *transaction).await?.rows_affected();
    if let Some(counting) = counting.filter(|_| changed > 0) {
        query(counting).bind(step).bind(fighter).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

pub async fn of_player(database: &Database, player: i64) -> Result<Value> {
    let listing = query_as("SELECT fighter, kind FROM fighter_marks WHERE player = $1 ORDER BY fighter, kind");
    let marks: Vec<(i64, String)> = listing.bind(player).fetch_all(database.pool().await?).await?;
    Ok(marks.iter().map(|(fighter, kind)| json!({ "fighter": fighter, "kind": kind })).collect())
}
