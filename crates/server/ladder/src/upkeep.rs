//! Removes what is past keeping. `docs/host/hosting.md` states these bounds.

use sqlx::{query, query_as};

use crate::boards::{self, GHOSTS, RATINGS};
use crate::daily::date_at;
use crate::database::Database;
use crate::error::Result;

const DAY: i64 = 86_400_000;
/// In days: replays, daily boards and reports; then results; then players on neither ladder and with no fighter.
const SHORT: i64 = 90;
const RESULTS: i64 = 365;
const UNRATED: i64 = SHORT + 3;

pub async fn tidy(database: &Database, now: i64) -> Result {
    let mut transaction = boards::begin(database).await?;
    // Dates sort before the names of the boards that last.
    const _: () = assert!(RATINGS.as_bytes()[0] > GHOSTS.as_bytes()[0] && GHOSTS.as_bytes()[0] > b'9');
    for (statement, days) in [
        ("DELETE FROM entries WHERE board < $1", SHORT),
        ("DELETE FROM hidden_entries WHERE board < $1", SHORT),
        ("DELETE FROM outages WHERE day < $1", 2),
        ("DELETE FROM tallies WHERE board < $1", SHORT),
        ("DELETE FROM runs WHERE board < $1", 2),
    ] {
        query(statement).bind(date_at(now - days * DAY).to_string()).execute(&mut *transaction).await?;
    }
    for (statement, days) in [
        ("DELETE FROM replays WHERE at < $1", SHORT + 1),
        ("DELETE FROM ghost_matches WHERE at < $1", SHORT),
        ("DELETE FROM reports WHERE at < $1", SHORT),
        ("DELETE FROM results WHERE at < $1", RESULTS),
        (
            "DELETE FROM players WHERE rated_at = 0 AND seen_at < $1 AND banned = 0 AND ghost_rating IS NULL
          AND NOT EXISTS (SELECT 1 FROM fighters WHERE owner = players.id)",
            UNRATED,
        ),
    ] {
        query(statement).bind(now - days * DAY).execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// Works out the `look` of some of the names that have none, and gives how many.
pub async fn note_looks(database: &Database) -> Result<usize> {
    let mut transaction = database.begin().await?;
    let listing = query_as("SELECT id, name FROM players WHERE look IS NULL LIMIT 200");
    let players: Vec<(i64, String)> = listing.fetch_all(&mut *transaction).await?;
    for (id, name) in &players {
        let noting = query("UPDATE players SET look = $1 WHERE id = $2 AND look IS NULL");
        noting.bind(rooms::names::look_of(name)).bind(id).execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(players.len())
}
