//! The daily run.

use std::slice::from_ref;

use ladder::daily::Daily;
use ladder::{daily, moderation, players};
use replay::{Player, Recorder};
use serde_json::json;
use sim::trump_vs_biden::TrumpVsBiden;
use sim::{Buttons, Events, Rules, State};

use crate::server::Server;
use crate::storage::Storage;

on_both!(
    the_server_works_out_the_score_and_refuses_what_is_not_the_days_own_run,
    a_run_that_began_before_midnight_counts,
    a_day_with_an_outage_takes_runs_through_the_next,
    lifting_a_ban_brings_back_the_scores_and_their_replays,
);

const MIDNIGHT: i64 = 20_000 * 86_400_000;

async fn a_day_with_an_outage_takes_runs_through_the_next(storage: Storage) {
    const HOUR: i64 = 3_600_000;
    let (database, day) = (storage.database(), daily::date_at(MIDNIGHT - 1));
    let player = players::create(&database, 1).await.unwrap().0.id;
    let (text, _) = run(TrumpVsBiden::daily(daily::seed_of(&database, day).await.unwrap()), 0, Buttons::NONE);
    daily::note_open(&database, MIDNIGHT - HOUR).await.unwrap();
    assert!(daily::submit(&database, player, Daily::Run, day, from_ref(&text), MIDNIGHT + 9 * HOUR).await.is_ok());
    assert!(daily::submit(&database, player, Daily::Run, day, from_ref(&text), MIDNIGHT + 25 * HOUR).await.is_err());
    assert_eq!(daily::board(&database, Daily::Run, day, None, MIDNIGHT - HOUR).await.unwrap()["endsIn"], HOUR);
}

async fn lifting_a_ban_brings_back_the_scores_and_their_replays(storage: Storage) {
    let server = Server::on(&storage).await;
    let (user, today) = (server.new_user(), server.get("api/boards/daily"));
    let (text, _) = run(TrumpVsBiden::daily(today["seed"].as_u64().unwrap()), 7, Buttons::NONE);
    user.ok("POST", "api/boards/daily", json!({ "date": today["date"], "replay": text }));
    let entries = || server.get("api/boards/daily")["entries"].clone();
    let before = entries();
    for (is_banned, expected) in [(true, &json!([])), (true, &json!([])), (false, &before)] {
        moderation::set_banned(&server.database, user.id, is_banned).await.unwrap();
        assert_eq!(&entries(), expected);
    }
    assert_eq!(server.request("GET", &format!("api/replays/{}", before[0]["replay"]), "", &json!(null)).0, 200);
}

/// A run that throws every `every` ticks, as its replay's text and its score. `idle` is held too, and does nothing.
fn run(mut state: State, every: u32, idle: Buttons) -> (String, u32) {
    let (mut recorder, mut events) = (Recorder::new([Player::Person, Player::Standard]), Events::default());
    loop {
        let (before, [own, other]) = (state, state.arena.bodies.map(|body| body.position.x));
        let toward = if other > own { Buttons::RIGHT } else { Buttons::LEFT };
        let held = toward | idle | Buttons::ATTACK.when(every > 0 && state.arena.tick.is_multiple_of(every));
        let inputs = [held.into(), Default::default()];
        state.step(inputs, &mut events);
        if let Some(replay) = recorder.record(&before, inputs, &state) {
            return (replay.unwrap().to_text(), state.arena.score[0]);
        }
    }
}

async fn the_server_works_out_the_score_and_refuses_what_is_not_the_days_own_run(storage: Storage) {
    let server = Server::on(&storage).await;
    let (user, thief, today) = (server.new_user(), server.new_user(), server.get("api/boards/daily"));
    let (start, body) =
        (TrumpVsBiden::daily(today["seed"].as_u64().unwrap()), |text| json!({ "date": today["date"], "replay": text }));
    let (text, score) = (7..).map(|every| run(start, every, Buttons::NONE)).find(|&(_, score)| score > 0).unwrap();
    for _ in 0..2 {
        assert_eq!(
            user.ok("POST", "api/boards/daily", body(text.clone())),
            json!({ "score": score, "best": score, "rank": 1 })
        );
    }
    assert_eq!(user.ok("POST", "api/boards/daily", body(run(start, 0, Buttons::NONE).0))["best"], score);

    let mut tuned = start;
    let Rules::TrumpVsBiden(rules) = &mut tuned.rules else { unreachable!() };
    rules.tuning.throw_cooldown = sim::Ticks(1);
    let disguised = (7..).map(|every| run(start, every, Buttons::SHIELD)).find(|&(_, score)| score > 0).unwrap().0;
    assert_ne!(disguised, text);
    for (text, cause) in [
        (run(TrumpVsBiden::daily(1), 7, Buttons::NONE).0, "the day's seed"),
        (run(tuned, 7, Buttons::NONE).0, "this server's rules"),
        (text.clone(), "Another player"),
        (disguised, "Another player"),
    ] {
        let (status, sentence) = thief.call("POST", "api/boards/daily", body(text)).unwrap_err();
        assert!(status == 400 && sentence.contains(cause), "{sentence}");
    }
    let entries = server.get("api/boards/daily")["entries"].clone();
    assert_eq!(
        (entries.as_array().unwrap().len(), &entries[0]["score"], &entries[0]["id"]),
        (1, &json!(score), &json!(user.id))
    );
    assert_eq!(server.request("GET", &format!("api/replays/{}", entries[0]["replay"]), "", &json!(null)).0, 200);
    assert_eq!(server.text("api/boards/daily?date=9999-01-01"), (404, "That day has not begun.".into()));
}

async fn a_run_that_began_before_midnight_counts(storage: Storage) {
    let (database, [day, next]) = (storage.database(), [MIDNIGHT - 1, MIDNIGHT].map(daily::date_at));
    let (seed, player) =
        (daily::seed_of(&database, day).await.unwrap(), players::create(&database, 1).await.unwrap().0.id);
    assert_ne!(seed, daily::seed_of(&database, next).await.unwrap());
    let (text, _) = run(TrumpVsBiden::daily(seed), 0, Buttons::NONE);
    assert!(daily::submit(&database, player, Daily::Run, day, from_ref(&text), MIDNIGHT + 10_000).await.is_ok());
    let late = daily::submit(&database, player, Daily::Run, day, from_ref(&text), MIDNIGHT + 3_600_000).await;
    assert_eq!(late.unwrap_err().to_string(), "That day's run has closed.");
}
