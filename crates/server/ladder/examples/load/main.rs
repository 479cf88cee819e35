//! The load test: matches at 60 messages a second each way, against a server in a process of its own.
//!
//! `cargo run --release -p ladder --example load -- [MATCHES]` compares rooms and rated matches with a bare TCP relay.
//! `cargo run --release -p ladder --example load -- --paced MATCHES` lets the server slow the messages, as it does for pages.
//! `cargo run --release -p ladder --example load -- --soak MINUTES` mixes them, and prints the server's memory.
//! `cargo run --release -p ladder --example load -- --flood dist/ringside` plays them during a flood of publishing.

mod clients;
mod flood;
mod server;

use std::env;
use std::error::Error;
use std::time::Duration;

use clients::{Kind, Plan};
use server::Process;
use tokio::time::Instant;

const ROUNDS: usize = 3;
const SECONDS: u32 = 4;
const PACED: Plan = Plan { seconds: 45, settling: 15, keeps_the_pace: true };
const SOAK_MATCHES: u32 = 6;
const SOAK_SECONDS: u32 = 6;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Outcome<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--server", database] => server::serve(database.as_ref()),
        ["--paced", matches] => paced(matches.parse()?),
        ["--soak", minutes] => soak(minutes.parse()?),
        ["--flood", ringside] => flood::compare(ringside),
        [matches] => compare(matches.parse()?),
        [] => compare(300),
        _ => Err("expected [MATCHES], --paced MATCHES, --soak MINUTES or --flood RINGSIDE".into()),
    }
}

#[tokio::main(flavor = "current_thread")]
async fn compare(matches: u32) -> Outcome<()> {
    rooms::allow_sockets(2 * matches as usize);
    let mut rows = [const { Vec::new() }; 3];
    for (index, kind) in (0..ROUNDS).flat_map(|_| Kind::ALL.into_iter().enumerate()) {
        let server = Process::start()?;
        let idle = server.usage().await?;
        let mut players = clients::gather(kind, matches, &server).await?;
        let before = server.usage().await?;
        let played = clients::play(&mut players, Plan::at_full_rate(SECONDS))?;
        let after = server.usage().await?;
        let micros = (after.cpu - before.cpu).as_secs_f64() * 1e6 / played.messages as f64;
        let [median, p99] = [50, 99].map(|share| played.latency_at(share).as_secs_f64() * 1000.0);
        rows[index].push([
            micros,
            median,
            p99,
            after.bytes.saturating_sub(idle.bytes) as f64 / 1e3 / f64::from(matches),
            played.ticks_a_message(),
        ]);
    }
    let middle = |rounds: &[[f64; 5]], column: usize| {
        let mut values: Vec<_> = rounds.iter().map(|round| round[column]).collect();
        values.sort_by(f64::total_cmp);
        values[ROUNDS / 2]
    };
    println!(
        "| {matches} matches | CPU a message | Latency, median | Latency, p99 | Memory a match | Ticks a message |\n|---|---|---|---|---|---|"
    );
    for (kind, rounds) in Kind::ALL.into_iter().zip(&rows) {
        let [cpu, median, p99, memory, ticks] = [0, 1, 2, 3, 4].map(|column| middle(rounds, column));
        let ratio = cpu / middle(&rows[0], 0);
        println!(
            "| {kind:?} | {cpu:.1} µs ({ratio:.2}×) | {median:.1} ms | {p99:.1} ms | {memory:.0} KB | {ticks:.2} |"
        );
    }
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
async fn paced(matches: u32) -> Outcome<()> {
    rooms::allow_sockets(2 * matches as usize);
    println!(
        "| {matches} matches | Server's cores | Latency, median | Latency, p99 | Ticks a message | Ticks stalled |\n|---|---|---|---|---|---|"
    );
    for kind in [Kind::Room, Kind::Rated] {
        let server = Process::start()?;
        let mut players = clients::gather(kind, matches, &server).await?;
        let (before, start) = (server.usage().await?, Instant::now());
        let played = clients::play(&mut players, PACED)?;
        let cores = (server.usage().await?.cpu - before.cpu).div_duration_f64(start.elapsed());
        let [median, p99] = [50, 99].map(|share| played.latency_at(share));
        let (ticks, stalls) = (played.ticks_a_message(), played.stalls);
        println!("| {kind:?} | {cores:.2} | {median:.1?} | {p99:.1?} | {ticks:.2} | {stalls} |");
    }
    Ok(())
}

/// Rooms and rated matches begin and are walked out of, new players arrive, and the boards are read.
#[tokio::main(flavor = "current_thread")]
async fn soak(minutes: u64) -> Outcome<()> {
    let (server, start, mut matches, mut reported) = (Process::start()?, Instant::now(), 0, 0);
    while start.elapsed() < Duration::from_secs(60 * minutes) {
        let mut players = clients::gather(Kind::Rated, SOAK_MATCHES, &server).await?;
        players.extend(clients::gather(Kind::Room, SOAK_MATCHES, &server).await?);
        clients::play(&mut players, Plan::at_full_rate(SOAK_SECONDS))?;
        clients::leave_some(players)?;
        for path in ["api/boards/main-event", "api/boards/daily", "metrics", "health"] {
            server.get(path).await?;
        }
        matches += 2 * SOAK_MATCHES;
        if start.elapsed().as_secs() / 300 > reported {
            reported += 1;
            let megabytes = server.usage().await?.bytes as f64 / 1e6;
            println!("{} minutes, {matches} matches: {megabytes:.1} MB", 5 * reported);
        }
    }
    Ok(())
}
