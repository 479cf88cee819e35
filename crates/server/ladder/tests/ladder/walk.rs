//! Matches end while the server is killed, its disk is full or its database is away, in an order that a seed decides.
//! Every result that a player was told is then stored exactly once, and so is every match that a page saw to its end.
#![cfg(target_os = "linux")]

use std::fs;
use std::time::Duration;

use bots::Level;
use net::wire::{End, ToServer};
use oorandom::Rand32;
use rlimit::{INFINITY, Resource, prlimit};
use tokio::time::sleep;

use crate::crashes::Process;
use crate::page::{Page, meet};
use crate::server::{Server, User, until};
use crate::storage::Storage;

on_both!(no_result_is_lost_or_counted_twice);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// This many milliseconds after the last blow, or after the loser has left.
    Kill(u32),
    /// No file may grow past this many bytes.
    FullDisk(u64),
    DatabaseAway,
}

struct Played {
    users: [User; 2],
    story: String,
    must_be_stored: bool,
}

fn limit_files(process: &Process, bytes: u64) {
    prlimit(process.0.id() as i32, Resource::FSIZE, Some((bytes, INFINITY)), None).unwrap();
}

/// Plays one match on a new server, which is killed afterwards with the fault still there.
async fn play(storage: &Storage, fault: Fault, is_forfeit: bool) -> Played {
    let (process, server) = Process::start(storage, "trap '' XFSZ;");
    let (users, _, [mut winner, mut loser]) = meet(&server).await;
    if !is_forfeit {
        let is_near_end = |state: &sim::State| {
            state.arena.score.contains(&1)
                && state.arena.round > 1
                && state.arena.bodies.iter().any(|it| it.health.whole() < 400)
        };
        let _ = tokio::join!(winner.play_until(Level::new(5), is_near_end), loser.play_until(None, is_near_end));
    }
    match fault {
        Fault::FullDisk(bytes) => limit_files(&process, bytes),
        Fault::DatabaseAway => storage.stop(),
        Fault::Kill(_) => {}
    }
    if is_forfeit {
        loser.send(&ToServer::Leave).await;
    } else {
        let _ = tokio::join!(
            winner.play_until(Level::new(5), net::rated::is_won),
            loser.play_until(None, net::rated::is_won)
        );
    }
    let mut process = Some(process);
    let killing = async {
        if let Fault::Kill(after) = fault {
            sleep(Duration::from_millis(after.into())).await;
            process = None;
        }
    };
    let to_the_end = async |page: &mut Page| page.play_until(None, |_| false).await.unwrap_err();
    let (told, other_told, ()) = tokio::join!(to_the_end(&mut winner), to_the_end(&mut loser), killing);
    drop(process);
    if fault == Fault::DatabaseAway {
        storage.start();
    }
    let has_seen_end =
        [winner, loser].iter().any(|page| page.game.timeline().confirmed().arena.phase.outcome().is_some());
    let must_be_stored = has_seen_end || [told, other_told].contains(&Some(End::Decided));
    Played {
        users,
        story: format!("{fault:?}, forfeit {is_forfeit}, told {told:?}, saw the end {has_seen_end}"),
        must_be_stored,
    }
}

/// Starts the server once more, and names each match that is not stored as it should be.
async fn losses(storage: &Storage, all: &[Played]) -> Vec<String> {
    let (_process, server): (_, Server) = Process::start(storage, "");
    until(|| server.text("metrics").1.contains("ringside_results_waiting 0").then_some(())).await;
    let is_wrong = |played: &&Played| {
        let users = played.users.clone().map(|user| User { server: server.clone(), ..user });
        let records = users.map(|user| (user.record(), user.me()["matches"].as_array().unwrap().len()));
        records != [([1662, 1, 0], 1), ([1338, 0, 1], 1)]
            && (played.must_be_stored || records != [([1500, 0, 0], 0); 2])
    };
    all.iter().filter(is_wrong).map(|played| played.story.clone()).collect()
}

async fn no_result_is_lost_or_counted_twice(storage: Storage) {
    let seed = std::env::var("SEED").map_or(19, |seed| seed.parse().unwrap());
    let (mut random, mut all) = (Rand32::new(seed), Vec::new());
    for life in 0..6 {
        let fault = match life % 3 {
            0 => Fault::Kill(random.rand_range(0..600)),
            1 if storage.is_postgres() => Fault::DatabaseAway,
            1 => Fault::FullDisk(64 * 1024),
            _ => Fault::FullDisk(u64::from(random.rand_range(0..3)) * 20_000),
        };
        all.push(play(&storage, fault, (life + seed).is_multiple_of(2)).await);
    }
    assert_eq!(losses(&storage, &all).await, [""; 0]);
    assert!(all.iter().filter(|played| played.must_be_stored).count() >= 2);
}

#[tokio::test(flavor = "multi_thread")]
async fn it_finds_a_result_that_is_taken_out_of_the_journal() {
    let storage = Storage::sqlite();
    let played = play(&storage, Fault::FullDisk(64 * 1024), true).await;
    fs::remove_dir_all(storage.journal()).unwrap();
    assert_eq!(losses(&storage, &[played]).await.len(), 1);
}
