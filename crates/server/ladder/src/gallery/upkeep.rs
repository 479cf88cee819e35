//! What the server does for the gallery by itself: stocks a new one, and judges what is published.

use std::time::Duration;

use fighters::file;
use include_dir::{Dir, include_dir};
use sqlx::{query, query_as};
use tokio::time::sleep;

use super::publishing::{Upload, insert};
use crate::database::{Database, now};
use crate::error::Result;
use crate::judge::Judge;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../content/gallery");
const LOOKS_EVERY: Duration = Duration::from_secs(1);
/// A fighter whose judging has failed waits this long, in milliseconds. So does one that another server is judging.
const RETRY_AFTER: i64 = 600_000;

/// The portrait of a built-in fighter, whose id is the number that its files' names begin with.
pub fn built_in_portrait(id: i64) -> Option<&'static [u8]> {
    let is_it = |path: &std::path::Path| number_of(path) == Some(id) && path.extension().is_some_and(|it| it == "jpg");
    BUILT_IN.files().find(|it| is_it(it.path())).map(|it| it.contents())
}

fn number_of(path: &std::path::Path) -> Option<i64> {
    path.to_str()?.split('-').next()?.parse().ok()
}

/// It does so once, so a built-in fighter that the host has removed stays away. A test shows that they are fair.
pub async fn stock(database: &Database) -> Result {
    let mut transaction = database.begin().await?;
    let noting = query("INSERT INTO settings VALUES ('stocked', 1) ON CONFLICT DO NOTHING");
    if noting.execute(&mut *transaction).await?.rows_affected() > 0 {
        for (id, text) in BUILT_IN.files().filter_map(|it| number_of(it.path()).zip(it.contents_utf8())) {
            let (Ok(fighter), Ok(link)) = (file::check(text), file::link_of(text)) else { continue };
            insert(&mut transaction, id, None, Upload::of(&fighter.name, link), -id).await?;
        }
        query("UPDATE fighters SET fair = 1 WHERE owner IS NULL").execute(&mut *transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// Tells whether there was one to judge.
async fn judge_next(database: &Database, judge: &Judge) -> Result<bool> {
    let pool = database.pool().await?;
    let finding = query_as("SELECT id, link FROM fighters WHERE fair = -1 AND due_at <= $1 ORDER BY due_at LIMIT 1");
    let Some::<(i64, String)>((id, link)) = finding.bind(now()).fetch_optional(pool).await? else { return Ok(false) };
    let claiming = query("UPDATE fighters SET due_at = $1 WHERE id = $2 AND link = $3");
    claiming.bind(now() + RETRY_AFTER).bind(id).bind(&link).execute(pool).await?;
    if let Some(verdict) = judge.verdict(&link).await {
        let noting = query("UPDATE fighters SET fair = $1, win_rate = $2 WHERE id = $3 AND link = $4");
        let (fair, percent) = (i64::from(verdict.is_fair), (100.0 * verdict.win_rate).round() as i64);
        noting.bind(fair).bind(percent).bind(id).bind(&link).execute(pool).await?;
    }
    Ok(true)
}

/// It never ends. The rest of the server reports a database that fails.
pub async fn run(database: &Database, judge: &Judge) {
    while stock(database).await.is_err() {
        sleep(LOOKS_EVERY).await;
    }
    loop {
        if !judge_next(database, judge).await.unwrap_or(false) {
            sleep(LOOKS_EVERY).await;
        }
    }
}
