//! Times the boards and finding a ghost at 100,000 and at a million players and matches, and pairing 1,000 who wait, on both databases.
//!
//! `cargo xtask bench ladder`

#[path = "../tests/ladder/storage.rs"]
#[expect(dead_code, reason = "only the tests stop a database")]
mod storage;

use std::error::Error;
use std::time::Instant;

use ladder::boards::{self, RATINGS};
use ladder::{Database, now, players, queue};
use oorandom::Rand32;
use sqlx::{AssertSqlSafe, query, query_as};
use storage::Storage;

const SIZES: [u32; 2] = [100_000, 1_000_000];
const SAMPLES: usize = 3000;
const WAITING: usize = 1000;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[tokio::main]
async fn main() -> Outcome<()> {
    println!(
        "| Database | Players and matches | Board's page | Rank | Player's page | A ghost |\n|---|---|---|---|---|---|"
    );
    for (name, make) in [("SQLite", Storage::sqlite as fn() -> Storage), ("PostgreSQL", Storage::postgres)] {
        let storages = SIZES.map(|_| make());
        let databases = storages.each_ref().map(Storage::database);
        for (database, size) in databases.iter().zip(SIZES) {
            fill(database, size, name == "SQLite").await?;
        }
        // The sizes take turns, so that a busy moment falls on both.
        let (mut random, mut times) = (Rand32::new(1), [const { [const { Vec::new() }; 4] }; 2]);
        for index in (0..2 * SAMPLES).map(|sample| sample % 2) {
            let sampled = sample(&databases[index], random.rand_range(1..SIZES[index] + 1).into()).await?;
            times[index].iter_mut().zip(sampled).for_each(|(all, time)| all.push(time));
        }
        let [small, large] = times.map(|each| each.map(percentile_99));
        println!("| {name} | {} | {} |", SIZES[0], small.map(|time| format!("{time:.2} ms")).join(" | "));
        let cells = [0, 1, 2, 3].map(|at| format!("{:.2} ms, {:.2}×", large[at], large[at] / small[at]));
        println!("| {name} | {} | {} |", SIZES[1], cells.join(" | "));
        println!("{name}: one pass pairs {WAITING} players in {:.0} ms", pair(&databases[1]).await?);
    }
    Ok(())
}

/// Ratings are bunched round 1,500 as real ones are, so thousands of players share a rank.
async fn fill(database: &Database, size: u32, is_sqlite: bool) -> Outcome<()> {
    let numbers = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {size})"
    );
    let bytes = if is_sqlite { "CAST(n AS BLOB)" } else { "int8send(n)" };
    let (rating, opponent) =
        ("n * 7919 % 997 + n * 104729 % 1009 + n * 1299709 % 1013", format!("1 + (n + 12344) % {size}"));
    for statement in [
        format!(
            "{numbers} INSERT INTO players (id, secret_hash, name, seen_at, rating, rated_at) SELECT n, {bytes}, 'Player ' || n, 1, {rating}, 1 FROM numbers"
        ),
        format!("{numbers} INSERT INTO replays SELECT n, n, {bytes} FROM numbers"),
        format!("{numbers} INSERT INTO results SELECT n, n, {opponent}, n, 'win', 0, 'CYAN', 1500, 9, 0 FROM numbers"),
        format!(
            "{numbers} INSERT INTO results SELECT n, {opponent}, n, n, 'loss', 0, 'CYAN', 1500, -9, 1 FROM numbers"
        ),
        format!("INSERT INTO entries SELECT '{RATINGS}', id, CAST(rating AS BIGINT), id FROM players"),
        format!(
            "INSERT INTO ghosts SELECT id, CAST(rating AS BIGINT), '{}', 1, NULL FROM players",
            ghosts::built_in::all()[12].text
        ),
        "INSERT INTO tallies SELECT board, points, COUNT(*) FROM entries GROUP BY board, points".into(),
    ] {
        query(AssertSqlSafe(statement)).execute(database.pool().await?).await?;
    }
    // PostgreSQL does this by itself as a table grows. SQLite never does.
    if !is_sqlite {
        query("VACUUM ANALYZE").execute(database.pool().await?).await?;
        query("CHECKPOINT").execute(database.pool().await?).await?;
    }
    Ok(())
}

/// The milliseconds for the board's page that begins at this player, their rank, their own page and their next ghost.
async fn sample(database: &Database, player: i64) -> Outcome<[f64; 4]> {
    let finding = query_as("SELECT CAST(rating AS BIGINT) FROM players WHERE id = $1").bind(player);
    let (points,): (i64,) = finding.fetch_one(database.pool().await?).await?;
    let after = format!("{points}_{player}");
    Ok([
        timed(boards::page(database, RATINGS, Some(&after))).await?,
        timed(boards::rank_of(database, RATINGS, player)).await?,
        timed(players::page(database, player, 30)).await?,
        timed(ladder::ghosts::finding::next_for(database, player)).await?,
    ])
}

async fn pair(database: &Database) -> Outcome<f64> {
    let time = now();
    for _ in 0..WAITING {
        queue::join(database, &players::create(database, time).await?.0, time).await?;
    }
    let took = timed(queue::pair_waiting(database, time)).await?;
    if queue::pair_waiting(database, time).await? > 0 { Err("some were left waiting".into()) } else { Ok(took) }
}

async fn timed<T>(work: impl Future<Output = Result<T, ladder::Error>>) -> Outcome<f64> {
    let start = Instant::now();
    work.await?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn percentile_99(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * 99 / 100]
}
