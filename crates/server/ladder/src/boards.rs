//! The board of ratings, the ghosts' ladder, and one for each day's run and fight. Players with equal points share a rank.

use serde_json::{Value, json};
use sqlx::{query, query_as, query_scalar};

use crate::daily::Daily;
use crate::database::{Database, Transaction};
use crate::error::{Error, Result};
use crate::rating;

pub const RATINGS: &str = "main-event";
pub const GHOSTS: &str = "ghosts";
const PAGE: usize = 50;

/// Changes to the boards come one at a time, so that two never wait for each other's tallies.
pub(crate) async fn begin(database: &Database) -> Result<Transaction> {
    database.begin_alone("boards").await
}

/// Takes the place of the player's earlier entry. A rating with no replay, as after an early forfeit, keeps the earlier one.
/// A banned player's entry is kept out of sight.
pub(crate) async fn put(
    transaction: &mut Transaction,
    board: &str,
    player: i64,
    points: i64,
    replay: Option<i64>,
) -> Result {
    let earlier = remove(transaction, board, player).await?;
    add(transaction, board, player, points, replay.or(earlier).unwrap_or(0)).await
}

/// Gives the replay of the entry, if there was an entry. A day's replays go with it, and their ids follow one another.
pub(crate) async fn remove(transaction: &mut Transaction, board: &str, player: i64) -> Result<Option<i64>> {
    let Some((_, replay)) = take(transaction, board, player).await? else { return Ok(None) };
    if ![RATINGS, GHOSTS].contains(&board) {
        let deleting = query("DELETE FROM replays WHERE id >= $1 AND id < $2").bind(replay);
        deleting.bind(replay + Daily::of_board(board).replays() as i64).execute(&mut **transaction).await?;
    }
    Ok(Some(replay))
}

pub(crate) async fn remove_all(transaction: &mut Transaction, player: i64) -> Result {
    for board in boards_of(transaction, player).await? {
        remove(transaction, &board, player).await?;
    }
    Ok(())
}

/// Hides or shows all of a player's entries, as their ban now stands.
pub(crate) async fn follow_ban(transaction: &mut Transaction, player: i64) -> Result {
    for board in boards_of(transaction, player).await? {
        if let Some((points, replay)) = take(transaction, &board, player).await? {
            add(transaction, &board, player, points, replay).await?;
        }
    }
    Ok(())
}

async fn boards_of(transaction: &mut Transaction, player: i64) -> Result<Vec<String>> {
    let listing =
        "SELECT board FROM entries WHERE player = $1 UNION SELECT board FROM hidden_entries WHERE player = $1";
    Ok(query_scalar(listing).bind(player).fetch_all(&mut **transaction).await?)
}

async fn add(transaction: &mut Transaction, board: &str, player: i64, points: i64, replay: i64) -> Result {
    let finding = query("SELECT id FROM players WHERE id = $1 AND banned <> 0").bind(player);
    let is_banned = finding.fetch_optional(&mut **transaction).await?.is_some();
    let adding = if is_banned {
        "INSERT INTO hidden_entries VALUES ($1, $2, $3, $4)"
    } else {
        "INSERT INTO entries VALUES ($1, $2, $3, $4)"
    };
    query(adding).bind(board).bind(player).bind(points).bind(replay).execute(&mut **transaction).await?;
    if is_banned { Ok(()) } else { count(transaction, board, points, 1).await }
}

/// Takes out an entry, shown or hidden, and gives its points and its replay.
async fn take(transaction: &mut Transaction, board: &str, player: i64) -> Result<Option<(i64, i64)>> {
    let shown = query_as("DELETE FROM entries WHERE board = $1 AND player = $2 RETURNING points, replay");
    if let Some((points, replay)) = shown.bind(board).bind(player).fetch_optional(&mut **transaction).await? {
        return count(transaction, board, points, -1).await.map(|()| Some((points, replay)));
    }
    let hidden = query_as("DELETE FROM hidden_entries WHERE board = $1 AND player = $2 RETURNING points, replay");
    Ok(hidden.bind(board).bind(player).fetch_optional(&mut **transaction).await?)
}

async fn count(transaction: &mut Transaction, board: &str, points: i64, more: i64) -> Result {
    query("INSERT INTO tallies VALUES ($1, $2, $3) ON CONFLICT (board, points) DO UPDATE SET entries = tallies.entries + $3")
        .bind(board)
        .bind(points)
        .bind(more)
        .execute(&mut **transaction)
        .await?;
    Ok(())
}

/// `None` for a player who is not on that board.
pub async fn rank_of(database: &Database, board: &str, player: i64) -> Result<Option<i64>> {
    let finding = query_scalar("SELECT points FROM entries WHERE board = $1 AND player = $2").bind(board).bind(player);
    let Some(points) = finding.fetch_optional(database.pool().await?).await? else { return Ok(None) };
    rank_at(database, board, points).await.map(Some)
}

async fn rank_at(database: &Database, board: &str, points: i64) -> Result<i64> {
    let above = "SELECT CAST(1 + COALESCE(SUM(entries), 0) AS BIGINT) FROM tallies WHERE board = $1 AND points > $2";
    Ok(query_scalar(above).bind(board).bind(points).fetch_one(database.pool().await?).await?)
}

/// `after` is the `next` of the page before.
pub async fn page(database: &Database, board: &str, after: Option<&str>) -> Result<Value> {
    let parse = |text: &str| text.split_once('_').and_then(|(one, other)| one.parse().ok().zip(other.parse().ok()));
    let after: (i64, i64) = after
        .map_or(Some((i64::MAX, 0)), parse)
        .ok_or(Error::Invalid("`after` must be the `next` of an earlier page."))?;
    let listing = query_as(
        "SELECT points, player, replay, name, wins, losses, rating, deviation, (
             SELECT entries FROM tallies WHERE tallies.board = $1 AND tallies.points = page.points)
         FROM (SELECT * FROM entries WHERE board = $1 AND (points, player) < ($2, $3)
               ORDER BY points DESC, player DESC LIMIT $4) AS page
         JOIN players ON id = player ORDER BY points DESC, player DESC",
    );
    type Row = (i64, i64, i64, String, i64, i64, f64, f64, i64);
    let rows: Vec<Row> =
        listing.bind(board).bind(after.0).bind(after.1).bind(PAGE as i64 + 1).fetch_all(database.pool().await?).await?;

    let (shown, mut entries) = (&rows[..rows.len().min(PAGE)], Vec::new());
    let mut rank = rank_at(database, board, rows.first().map_or(i64::MAX, |row| row.0)).await?;
    for tied in shown.chunk_by(|one, next| one.0 == next.0) {
        for (points, id, replay, name, wins, losses, rated, deviation, _) in tied {
            let mut entry = json!({ "rank": rank, "id": id, "name": name, "replay": (*replay != 0).then_some(replay) });
            if board == RATINGS {
                (entry["points"], entry["wins"], entry["losses"]) = (json!(points), json!(wins), json!(losses));
                rating::describe(&mut entry, *rated, *deviation, wins + losses);
            } else {
                entry["score"] = json!(points);
            }
            entries.push(entry);
        }
        rank += tied[0].8;
    }
    let next = shown.last().filter(|_| rows.len() > PAGE).map(|(points, player, ..)| format!("{points}_{player}"));
    Ok(json!({ "entries": entries, "next": next }))
}
