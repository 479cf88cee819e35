//! What the host can do from the command line.

use sqlx::{query, query_as};

use crate::boards;
use crate::database::Database;
use crate::error::{Error, Result, no_such_player};
use crate::gallery::no_such_fighter;

/// A reported player's id and name, a reason, and how many have given it. The most reported come first.
pub async fn reports(database: &Database) -> Result<Vec<(i64, String, String, i64)>> {
    let listing = "SELECT id, name, reason, COUNT(*) FROM reports JOIN players ON id = reported WHERE banned = 0
                   GROUP BY id, name, reason ORDER BY 4 DESC, id, reason";
    Ok(query_as(listing).fetch_all(database.pool().await?).await?)
}

/// A ban takes the player off every board, out of the queue and out of the gallery, and removes their ghost. Lifting it puts all their entries back.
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
    let listing = query("UPDATE fighters SET listed = approved * $1 WHERE owner = $2").bind(i64::from(!is_banned));
    listing.bind(player).execute(&mut *transaction).await?;
    if is_banned {
        crate::ghosts::remove(&mut transaction, player).await?;
        query("DELETE FROM waiting WHERE player = $1").bind(player).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// `board` is `main-event`, `ghosts`, a date, or a date with `-fight` after it.
pub async fn remove_score(database: &Database, player: i64, board: &str) -> Result {
    let mut transaction = boards::begin(database).await?;
    if boards::remove(&mut transaction, board, player).await?.is_none() {
        return Err(Error::NotFound("That player is not on that board."));
    }
    Ok(transaction.commit().await?)
}

/// A fighter that waits for approval or has been reported: its id, its name, its owner, whether it is approved, and how
/// many have reported it. The most reported come first.
pub async fn fighters(database: &Database) -> Result<Vec<(i64, String, i64, i64, i64)>> {
    let listing = "SELECT id, name, COALESCE(owner, 0), approved,
                       (SELECT COUNT(*) FROM fighter_marks WHERE fighter = id AND kind = 'report')
                   FROM fighters WHERE has_body = 1 AND approved = 0 OR id IN (SELECT fighter FROM fighter_marks WHERE kind = 'report')
                   ORDER BY 5 DESC, at";
    Ok(query_as(listing).fetch_all(database.pool().await?).await?)
}

/// Lists it, unless its owner is banned, and dismisses its reports.
pub async fn approve_fighter(database: &Database, fighter: i64) -> Result {
    let mut transaction = database.begin().await?;
    let approving = "UPDATE fighters SET approved = 1,
                         listed = 1 - (SELECT COUNT(*) FROM players WHERE players.id = owner AND banned <> 0) WHERE id = $1";
    if query(approving).bind(fighter).execute(&mut *transaction).await?.rows_affected() == 0 {
        return Err(no_such_fighter());
    }
    let dismissing = query("DELETE FROM fighter_marks WHERE fighter = $1 AND kind = 'report'").bind(fighter);
    dismissing.execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

pub async fn remove_fighter(database: &Database, fighter: i64) -> Result {
    let deleting = query("DELETE FROM fighters WHERE id = $1").bind(fighter);
    if deleting.execute(database.pool().await?).await?.rows_affected() == 0 { Err(no_such_fighter()) } else { Ok(()) }
}
