//! All that the server keeps: players, quick match and its referee, ratings, ghosts, the daily run and fight, the boards and the gallery.
//!
//! Whatever several servers must agree on is in the database. Only a match that is being played is in memory, and a
//! result waits in the journal while the database is away.
#![forbid(unsafe_code)]

pub mod boards;
pub mod daily;
pub mod gallery;
pub mod ghosts;
pub mod moderation;
pub mod pairing;
pub mod players;
pub mod queue;
pub mod rating;
pub mod referee;
pub mod results;
pub mod upkeep;

mod api;
mod database;
mod error;
mod health;
mod journal;
mod judge;
mod matches;
mod metrics;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

pub use api::{Rates, ServesHttps};
use axum::Router;
pub use database::{Database, now};
pub use error::{Error, no_such_player};
use futures_util::future::BoxFuture;
use journal::Journal;
use judge::Judge;
pub use judge::{Judging, Verdict};
use matches::Matches;
use metrics::Metrics;
use net::wire::Hello;
use rooms::{Socket, Stop};
use tokio::time::{Instant, MissedTickBehavior, interval};

const PAIR_EVERY: Duration = Duration::from_millis(400);
const WRITE_EVERY: Duration = Duration::from_secs(5);
const TIDY_EVERY: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Ladder {
    database: Database,
    journal: Arc<Journal>,
    judge: Arc<Judge>,
    matches: Arc<Matches>,
    metrics: Arc<Metrics>,
}

impl Ladder {
    /// `journal` is the folder in which results wait for the database. `patience` is how long a player may leave or
    /// stall a match before losing it. The database has been tried by the time that this returns.
    pub async fn open(database: Database, journal: PathBuf, patience: Duration, judging: Judging) -> Self {
        let (metrics, journal) = (Arc::new(Metrics::default()), Arc::new(Journal::open(journal)));
        database.probe().await;
        journal.catch_up(&database).await;
        let matches = Arc::new(Matches::new(database.clone(), journal.clone(), metrics.clone(), patience));
        Self { database, journal, judge: Arc::new(Judge::new(judging)), matches, metrics }
    }

    /// The addresses under `/api`, and the gallery's short links.
    pub fn routes(&self, rates: Rates) -> Router {
        api::routes(self.database.clone(), self.judge.clone(), self.metrics.clone(), rates)
    }

    /// Pairs those who wait, stores the results that wait, judges the gallery, learns ghosts, and removes what is past keeping. It never ends.
    pub async fn run(self) {
        let judging = gallery::upkeep::run(&self.database, &self.judge);
        tokio::join!(self.pair(), self.tidy(), judging, ghosts::learning::run(&self.database));
    }

    /// Call it when the server has stopped.
    pub async fn close(&self) {
        self.journal.catch_up(&self.database).await;
        self.database.close().await;
    }

    async fn pair(&self) {
        let (database, mut pairing, mut written_at) = (&self.database, interval(PAIR_EVERY), Instant::now());
        pairing.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            pairing.tick().await;
            if database.health().why_unreachable().is_some() {
                database.probe().await;
            }
            self.journal.catch_up(database).await;
            // It writes now and then even with nobody waiting, to find out when the database fails or is back.
            if database.health().is_well() && written_at.elapsed() < WRITE_EVERY {
                match queue::is_empty(database, now()).await {
                    Ok(true) => {
                        self.metrics.waiting.set(0);
                        continue;
                    }
                    Ok(false) => {}
                    Err(error) => database.note(&error).await,
                }
            }
            if written_at.elapsed() >= WRITE_EVERY {
                written_at = Instant::now();
                database.watched(daily::note_open(database, now())).await.ok();
            }
            let waiting = database.watched(queue::pair_waiting(database, now())).await;
            self.metrics.waiting.set(waiting.unwrap_or(0) as i64);
        }
    }

    async fn tidy(&self) {
        let (database, mut tidying) = (&self.database, interval(TIDY_EVERY));
        loop {
            tidying.tick().await;
            database.watched(upkeep::tidy(database, now())).await.ok();
            while database.watched(upkeep::note_looks(database)).await.is_ok_and(|noted| noted > 0) {}
            if let Err(error) = database.look_for_damage().await {
                database.note(&error).await;
            }
        }
    }
}

impl rooms::Ladder for Ladder {
    fn play<'a>(&'a self, number: u64, hello: Hello, socket: &'a mut Socket) -> BoxFuture<'a, Stop> {
        Box::pin(self.matches.play(number as i64, hello, socket))
    }

    fn name_in<'a>(&'a self, link: &'a str) -> BoxFuture<'a, Option<String>> {
        Box::pin(async { Some(self.judge.read(link).await.ok()?.0.name) })
    }

    fn is_fair<'a>(&'a self, link: &'a str) -> BoxFuture<'a, Option<bool>> {
        Box::pin(async { Some(self.judge.verdict(link).await?.is_fair) })
    }

    fn can_store(&self) -> bool {
        self.database.health().is_well()
    }

    fn metrics(&self) -> String {
        self.metrics.report(&self.database.health(), self.journal.unstored())
    }
}
