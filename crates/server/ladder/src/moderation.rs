//! What the host can do from the command line.

use sqlx::{query, query_as};

use crate::boards;
use crate::database::Database;
use crate::error::{Error, Result};
use crate::players::no_such_player;

/// A reported player's id and name, a reason, and how many have given it. The most reported come first.
pub async fn reports(database: &Database) -> Result<Vec<(i64, String, String, i64)>> {
    let listing = "SELECT id, name, reason, COUNT(*) FROM reports JOIN players ON id = reported WHERE banned = 0
                   GROUP BY id, name, reason ORDER BY 4 DESC, id, reason";
    Ok(query_as(listing).fetch_all(database.pool().await?).await?)
}

/// A ban takes the player off every board and out of the queue. Lifting it puts all their entries back.
pub async fn set_banned(database: &Database, player: i64, is_banned: bool) -> Result {
    let mut transaction = boards::begin(database).await?;
    let marking = query("UPDATE players SET banned = $1 WHERE id = $2").bind(i64::from(is_banned)).bind(player);
    let mut found = marking.execute(&mut *transaction).await?.rows_affected();
    if !is_banned {
        found +=
            query("DELETE FROM bans WHERE player = $1").bind(player).execute(&mut *transaction).await?.rows_affected();
    }
    if found == 0 {
        return Err(no_such_player());
    }
    boards::follow_ban(&mut transaction, player).await?;
    if is_banned {
        query("DELETE FROM waiting WHERE player = $1").bind(player).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// `board` is `main-event` or a date.
pub async fn remove_score(database: &Database, player: i64, board: &str) -> Result {
    let mut transaction = boards::begin(database).await?;
    if boards::remove(&mut transaction, board, player).await?.is_none() {
        return Err(Error::NotFound("That player is not on that board."));
    }
    Ok(transaction.commit().await?)
}
