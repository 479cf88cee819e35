//! Players' ghosts, which the server learns from the rated matches that it has refereed, and the ladder of matches against them.

pub mod finding;
pub mod learning;
pub mod matches;

use serde_json::{Value, json};
use sqlx::{query, query_as};

use crate::boards;
use crate::database::{Database, Transaction};
use crate::error::{Result, no_such_player};

/// Turning it off removes the ghost. Turning it on brings it back from the player's next rated match.
pub async fn set_shared(database: &Database, player: i64, is_shared: bool) -> Result {
    let mut transaction = database.begin().await?;
    let setting = query("UPDATE players SET shares_ghost = $1 WHERE id = $2").bind(i64::from(is_shared));
    setting.bind(player).execute(&mut *transaction).await?;
    if !is_shared {
        remove(&mut transaction, player).await?;
    }
    Ok(transaction.commit().await?)
}

/// A match against it that is under way no longer counts.
pub(crate) async fn remove(transaction: &mut Transaction, player: i64) -> Result {
    for removing in
        ["DELETE FROM ghosts WHERE player = $1", "DELETE FROM ghost_matches WHERE owner = $1 AND outcome IS NULL"]
    {
        query(removing).bind(player).execute(&mut **transaction).await?;
    }
    Ok(())
}

/// Of the matches that a player, or their ghost, has had on the ghosts' ladder.
pub(crate) async fn forget_replays(transaction: &mut Transaction, player: i64) -> Result {
    let deleting =
        query("DELETE FROM replays WHERE id IN (SELECT id FROM ghost_matches WHERE player = $1 OR owner = $1)");
    Ok(deleting.bind(player).execute(&mut **transaction).await.map(drop)?)
}

/// A player's ghost, how it has done, and how they have done against others. Each list has up to `most` matches.
pub async fn of_player(database: &Database, player: i64, most: i64) -> Result<Value> {
    let finding = query_as(
        "SELECT shares_ghost, COALESCE(ghost_rating, -1.0), COALESCE(ghost, '') FROM players LEFT JOIN ghosts ON player = id WHERE id = $1",
    );
    let (is_shared, rating, ghost): (i64, f64, String) =
        finding.bind(player).fetch_optional(database.pool().await?).await?.ok_or_else(no_such_player)?;
    Ok(json!({
        "shared": is_shared != 0,
        "ghost": (!ghost.is_empty()).then_some(ghost),
        "rating": (rating >= 0.0).then(|| rating.round() as i64),
        "rank": boards::rank_of(database, boards::GHOSTS, player).await?,
        "defences": matches::defences(database, player, most).await?,
        "challenges": matches::challenges(database, player, most).await?,
    }))
}
