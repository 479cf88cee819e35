//! Times the gallery's pages and its search at 100,000 fighters, on both databases.
//!
//! `cargo xtask bench gallery`

#[path = "../tests/ladder/storage.rs"]
#[expect(dead_code, reason = "only the tests stop a database")]
mod storage;

use std::error::Error;
use std::time::Instant;

use ladder::gallery::browsing::{self, Order};
use ladder::gallery::publishing::{Upload, insert};
use ladder::{Database, players};
use oorandom::Rand32;
use sqlx::query;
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
        fill(database, &mut random).await?;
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
async fn fill(database: &Database, random: &mut Rand32) -> Outcome<()> {
    let (link, owner) = (word(random, 3500), players::create(database, 1).await?.0.id);
    let mut transaction = database.pool().await?.begin().await?;
    for id in 1..=FIGHTERS.into() {
        let upload = Upload::of(&[word(random, 5), word(random, 6)].join(" "), link.clone());
        insert(&mut transaction, id, Some(owner), upload, id).await?;
    }
    query("UPDATE fighters SET plays = id % 97, fair = 1").execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}
