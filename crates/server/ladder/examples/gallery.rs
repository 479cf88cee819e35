//! Times the gallery's pages and its search at 100,000 fighters, on both databases.
//!
//! `cargo xtask bench gallery`

#[path = "../tests/ladder/storage.rs"]
#[expect(dead_code, reason = "only the tests stop a database")]
mod storage;

use std::error::Error;
use std::time::Instant;

use ladder::gallery::browsing::{self, Order};
use ladder::{Database, players};
use oorandom::Rand32;
use sqlx::{AssertSqlSafe, query};
use storage::Storage;

const FIGHTERS: u32 = 100_000;
const SAMPLES: usize = 1000;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[tokio::main]
async fn main() -> Outcome<()> {
    println!("| 99th percentile | New | Most played | Search |\n|---|---|---|---|");
    for (name, make) in [("SQLite", Storage::sqlite as fn() -> Storage), ("PostgreSQL", Storage::postgres)] {
        let (storage, mut random, mut times) = (make(), Rand32::new(1), [const { Vec::new() }; 3]);
        let database = &storage.database();
        fill(database, &word(&mut random, 3500), storage.is_postgres()).await?;
        if storage.is_postgres() {
            query("VACUUM ANALYZE").execute(database.pool().await?).await?;
        }
        for sample in 0..3 * SAMPLES {
            let (place, letters) = (random.rand_range(100..FIGHTERS), random.rand_range(1..3));
            let (text, start) = (word(&mut random, letters), Instant::now());
            let page = match sample % 3 {
                0 => browsing::page(database, Order::New, Some(&format!("{place}.0"))).await?,
                1 => browsing::page(database, Order::Played, Some(&format!("{}.{place}", place % 50 + 1))).await?,
                _ => browsing::search(database, &text).await?,
            };
            // The answer is not ready until it is text.
            if page.to_string().len() < 20_000 {
                return Err("a page was nearly empty".into());
            }
            times[sample % 3].push(start.elapsed());
        }
        let [new, played, search] = times.map(|mut all| (all.sort(), all[SAMPLES * 99 / 100]).1);
        println!("| {name} | {new:.1?} | {played:.1?} | {search:.1?} |");
    }
    Ok(())
}

fn word(random: &mut Rand32, letters: u32) -> String {
    (0..letters).map(|_| char::from(b'A' + random.rand_range(0..26) as u8)).collect()
}

/// Each has a link of the usual length, and a name of two words.
async fn fill(database: &Database, link: &str, is_postgres: bool) -> Outcome<()> {
    let (owner, pool) = (players::create(database, 1).await?.0.id, database.pool().await?);
    let letter = |step| format!("substr('abcdefghijklmnopqrstuvwxyz', 1 + n / {step} % 26, 1)");
    let name =
        format!("{} || ' ' || {}", [1, 26, 676].map(letter).join(" || "), [7, 182, 4732].map(letter).join(" || "));
    let numbers =
        format!("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {FIGHTERS})");
    let columns = "id, owner, at, name, link, plays, fair";
    let adding = format!(
        "{numbers} INSERT INTO fighters ({columns}) SELECT n, {owner}, n, {name}, '{link}', n % 97, 1 FROM numbers"
    );
    query(AssertSqlSafe(adding)).execute(pool).await?;
    for word in ["name", "substr(name, 5)"] {
        let bytes = if is_postgres { format!("convert_to({word}, 'UTF8')") } else { format!("CAST({word} AS BLOB)") };
        query(AssertSqlSafe(format!("INSERT INTO fighter_words SELECT {bytes}, id FROM fighters")))
            .execute(pool)
            .await?;
    }
    Ok(())
}
