//! The daily run of Trump vs Biden, and the daily fight of Main Event: one seed a day, and scores that the server works out itself.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use replay::{Playback, Replay};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use sim::trump_vs_biden::TrumpVsBiden;
use sim::{Events, Side, TICKS_PER_SECOND};
use sqlx::{query, query_scalar};

use crate::boards;
use crate::database::{Database, random_id};
use crate::error::{Error, Result};

const DAY: i64 = 86_400_000;
const LONGEST_RUN: u32 = 60 * 60 * TICKS_PER_SECOND;
/// In milliseconds: what a run may spend paused, or on its way to the server.
const GRACE: i64 = 5 * 60_000;
/// In milliseconds. A server notes every few seconds that it takes runs, so a longer gap was an outage.
const OUTAGE: i64 = 15_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Daily {
    Run,
    Fight,
}

impl Daily {
    pub(crate) fn of_board(board: &str) -> Self {
        if board.ends_with("-fight") { Self::Fight } else { Self::Run }
    }

    fn board(self, date: Date) -> String {
        format!("{date}{}", if self == Self::Fight { "-fight" } else { "" })
    }

    pub(crate) fn replays(self) -> usize {
        if self == Self::Fight { 3 } else { 1 }
    }
}

/// In UTC.
pub fn date_at(milliseconds: i64) -> Date {
    Timestamp::from_millisecond(milliseconds).unwrap_or_default().to_zoned(TimeZone::UTC).date()
}

/// `None` is today. Nobody is told of a day that has yet to come.
pub fn parse_date(text: Option<&str>, now: i64) -> Result<Date> {
    let date = text.map_or(Ok(date_at(now)), str::parse).map_err(|_| Error::Invalid(text::server_bad_date()))?;
    if date > date_at(now) { Err(Error::NotFound(text::server_day_not_begun())) } else { Ok(date) }
}

/// It comes from a secret in the database, so nobody can practise a later day.
pub async fn seed_of(database: &Database, date: Date) -> Result<u64> {
    let (pool, find) = (database.pool().await?, || query_scalar("SELECT value FROM settings WHERE name = 'daily'"));
    let secret: i64 = match find().fetch_optional(pool).await? {
        Some(secret) => secret,
        None => {
            query("INSERT INTO settings VALUES ('daily', $1) ON CONFLICT DO NOTHING")
                .bind(random_id())
                .execute(pool)
                .await?;
            find().fetch_one(pool).await?
        }
    };
    let digest = Sha256::digest(format!("{secret} {date}"));
    Ok(digest[..4].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)))
}

pub async fn board(database: &Database, daily: Daily, date: Date, after: Option<&str>, now: i64) -> Result<Value> {
    let mut page = boards::page(database, &daily.board(date), after).await?;
    (page["date"], page["seed"]) = (date.to_string().into(), seed_of(database, date).await?.into());
    page["endsIn"] = if date == date_at(now) { DAY - now.rem_euclid(DAY) } else { 0 }.into();
    Ok(page)
}

/// Notes that runs can be stored just now, and any outage that this ends.
pub async fn note_open(database: &Database, now: i64) -> Result {
    let mut transaction = database.begin().await?;
    let last: Option<i64> =
        query_scalar("SELECT value FROM settings WHERE name = 'open at'").fetch_optional(&mut *transaction).await?;
    for time in last.filter(|last| now - last > OUTAGE).into_iter().flat_map(|last| [last, now]) {
        let noting = query("INSERT INTO outages VALUES ($1) ON CONFLICT DO NOTHING").bind(date_at(time).to_string());
        noting.execute(&mut *transaction).await?;
    }
    let noting = query("INSERT INTO settings VALUES ('open at', $1) ON CONFLICT (name) DO UPDATE SET value = $1");
    noting.bind(now).execute(&mut *transaction).await?;
    Ok(transaction.commit().await?)
}

/// A day with an outage takes runs all through the next, since their players may not be back sooner.
async fn takes_late_runs(database: &Database, date: Date, now: i64) -> Result<bool> {
    note_open(database, now).await?;
    let finding = query("SELECT day FROM outages WHERE day = $1").bind(date.to_string());
    Ok(date.tomorrow().ok() == Some(date_at(now)) && finding.fetch_optional(database.pool().await?).await?.is_some())
}

/// Takes the texts of a try's replays, and keeps it if it is the player's best of that day.
pub async fn submit(
    database: &Database,
    player: i64,
    daily: Daily,
    date: Date,
    texts: &[String],
    now: i64,
) -> Result<Value> {
    if texts.len() != daily.replays() {
        return Err(Error::Invalid(::ghosts::Error::Unfinished.message()));
    }
    let read = |text: &String| Replay::from_text(text).map_err(|error| Error::Invalid(error.message()));
    let replays = texts.iter().map(read).collect::<Result<Vec<_>>>()?;
    let ticks: u32 = replays.iter().map(Replay::ticks).sum();
    if ticks > LONGEST_RUN {
        return Err(Error::Invalid(text::server_run_too_long()));
    }
    let began_by = now - i64::from(ticks / TICKS_PER_SECOND) * 1000 - GRACE;
    if date_at(began_by) > date && !takes_late_runs(database, date, now).await? {
        return Err(Error::Invalid(text::server_day_closed()));
    }
    let (seed, board) = (seed_of(database, date).await?, daily.board(date));
    let files: Vec<_> = replays.iter().map(Replay::to_bytes).collect();
    let playing = move || if daily == Daily::Run { play(replays[0].clone(), seed) } else { play_fight(replays, seed) };
    let (score, fingerprint) = tokio::task::spawn_blocking(playing).await.expect("playing does not panic")?;

    let mut transaction = boards::begin(database).await?;
    let first =
        query_scalar("SELECT player FROM runs WHERE board = $1 AND fingerprint = $2").bind(&board).bind(&fingerprint);
    if first.fetch_optional(&mut *transaction).await?.is_some_and(|first: i64| first != player && score > 0) {
        return Err(Error::Invalid(text::server_run_copied()));
    }
    let best = query_scalar("SELECT points FROM entries WHERE board = $1 AND player = $2").bind(&board).bind(player);
    let best: Option<i64> = best.fetch_optional(&mut *transaction).await?;
    if best < Some(score) {
        let id = random_id();
        for (id, bytes) in (id..).zip(files) {
            let adding = query("INSERT INTO replays VALUES ($1, $2, $3)").bind(id).bind(now).bind(bytes);
            adding.execute(&mut *transaction).await?;
        }
        let noting =
            query("INSERT INTO runs VALUES ($1, $2, $3) ON CONFLICT DO NOTHING").bind(&board).bind(&fingerprint);
        noting.bind(player).execute(&mut *transaction).await?;
        boards::put(&mut transaction, &board, player, score, Some(id)).await?;
    }
    transaction.commit().await?;
    Ok(
        json!({ "score": score, "best": best.max(Some(score)), "rank": boards::rank_of(database, &board, player).await? }),
    )
}

/// Plays the replay's inputs from the server's own start. Gives the score, and a fingerprint of when each point was
/// scored, which stays the same if someone copies a run and adds presses that change nothing.
fn play(replay: Replay, seed: u64) -> Result<(i64, Vec<u8>)> {
    let (mut state, mut events, mut fingerprint) = (TrumpVsBiden::daily(seed), Events::default(), Sha256::new());
    if *replay.start() != state {
        return Err(Error::Invalid(text::server_other_run()));
    }
    let mut playback = Playback::open(replay).map_err(|error| Error::Invalid(error.message()))?;
    playback.seek(0);
    while playback.step(&mut events) {
        let before = state.arena.score;
        state.step(playback.inputs(), &mut events);
        if state.arena.score != before {
            fingerprint.update(state.arena.tick.to_le_bytes());
        }
    }
    state.arena.phase.outcome().ok_or(Error::Invalid(text::server_run_not_finished()))?;
    Ok((state.arena.score[0].into(), fingerprint.finalize().to_vec()))
}

/// The same for the daily fight, whose fingerprint is when each of the player's hits landed.
fn play_fight(replays: Vec<Replay>, seed: u64) -> Result<(i64, Vec<u8>)> {
    let (daily, mut score, mut fingerprint) = (::ghosts::daily::Daily::of(seed), 0, Sha256::new());
    for (bout, replay) in daily.bouts.iter().zip(replays) {
        let end = bout.referee(&replay, &[daily.fighter]).map_err(|error| Error::Invalid(error.message()))?;
        score += i64::from(::ghosts::daily::points(&end));
        let playback = Playback::open(replay).map_err(|error| Error::Invalid(error.message()))?;
        let hits = playback.marks().iter().filter(|mark| mark.attacker == Side::P1);
        hits.for_each(|mark| fingerprint.update(mark.position.to_le_bytes()));
    }
    Ok((score, fingerprint.finalize().to_vec()))
}
