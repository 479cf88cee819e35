//! Reads and judges the fighters of strangers, one at a time, and away from the threads that carry matches.

use std::collections::HashMap;
use std::sync::Arc;

use fighters::file::{self, Mistake, written};
use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

/// Past this many it forgets them all.
const REMEMBERED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub is_fair: bool,
    /// From 0 to 1.
    pub win_rate: f64,
}

/// Judges the text of a file, or fails with `None`. A compiled fighter is never freed, so a server uses another process.
pub type Judging = Arc<dyn Fn(String) -> BoxFuture<'static, Option<Verdict>> + Send + Sync>;

pub struct Judge {
    judging: Judging,
    /// Each is a queue, first come first served.
    reading_turn: Semaphore,
    judging_turn: Semaphore,
    /// By [`file::rules_key`], so that a change of looks needs no new verdict.
    verdicts: Mutex<HashMap<String, Verdict>>,
}

impl Judge {
    pub fn new(judging: Judging) -> Self {
        Self { judging, reading_turn: Semaphore::new(1), judging_turn: Semaphore::new(1), verdicts: Mutex::default() }
    }

    /// Runs work that a stranger's input can make slow.
    pub async fn in_turn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let _turn = self.reading_turn.acquire().await;
        spawn_blocking(work).await.expect("reading does not panic")
    }

    /// The fighter in a link, and the text of its file.
    pub async fn read(&self, link: &str) -> Result<(written::Fighter, String), Mistake> {
        let link = link.to_owned();
        self.in_turn(move || file::text_of(&link).and_then(|text| Ok((file::check(&text)?, text)))).await
    }

    pub async fn verdict(&self, link: &str) -> Option<Verdict> {
        let (fighter, text) = self.read(link).await.ok()?;
        let key = file::rules_key(&fighter);
        let known = || self.verdicts.lock().get(&key).copied();
        let _turn = if known().is_none() { Some(self.judging_turn.acquire().await) } else { None };
        if let Some(verdict) = known() {
            return Some(verdict);
        }
        let verdict = (self.judging)(text).await?;
        let mut verdicts = self.verdicts.lock();
        if verdicts.len() >= REMEMBERED {
            verdicts.clear();
        }
        Some(*verdicts.entry(key).insert_entry(verdict).get())
    }
}
