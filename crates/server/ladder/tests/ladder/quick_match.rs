//! From the queue to the new ratings.

use bots::Level;
use ladder::{now, players, queue};
use net::rated::SELECT_TICKS;
use net::wire::{End, ToPage};
use replay::{Playback, Replay};
use serde_json::{Value, json};
use sim::{Outcome, Phase};

use crate::page::{Page, meet, tickets};
use crate::server::Server;
use crate::storage::Storage;

on_both!(
    a_match_is_rated_and_kept_with_its_replay_before_the_players_are_told,
    a_page_that_is_reloaded_catches_up_to_the_same_state,
    two_servers_pair_their_players_and_only_one_opens_the_match,
    those_who_are_blocked_or_have_gone_are_not_paired,
    whoever_was_paired_with_someone_who_cancels_waits_on,
    searching_again_leads_back_to_a_match_under_way_and_a_forfeit_is_in_its_replay,
);

async fn whoever_was_paired_with_someone_who_cancels_waits_on(storage: Storage) {
    let server = Server::on(&storage).await;
    let [stayer, leaver, third] = [(); 3].map(|()| server.new_user());
    tickets([&stayer, &leaver]).await;
    leaver.ok("DELETE", "api/queue", Value::Null);
    assert_eq!(stayer.ok("GET", "api/queue", Value::Null), json!({ "about": 1, "match": null }));
    let [own, others] = tickets([&stayer, &third]).await;
    assert_eq!(own.id, others.id);
}

async fn searching_again_leads_back_to_a_match_under_way_and_a_forfeit_is_in_its_replay(storage: Storage) {
    let server = Server::on(&storage).await;
    let ([winner, loser], [ticket, _], [one, mut other]) = meet(&server).await;
    drop(one);
    winner.ok("DELETE", "api/queue", Value::Null);
    let [again, _] = tickets([&winner, &loser]).await;
    assert_eq!((again.id, again.token), (ticket.id, ticket.token));
    let mut one = Page::open(&server, again).await.unwrap();
    assert_eq!(server.text(&format!("api/matches/{}", ticket.id)), (404, "That match has no result.".into()));

    other.send(&net::wire::ToServer::Leave).await;
    assert_eq!(one.wait_for_end().await, Some(End::Decided));
    assert_eq!(one.heard.last(), Some(&ToPage::Forfeit { match_number: 0, side: other.side }));
    let result = server.get(&format!("api/matches/{}", ticket.id));
    assert_eq!([&result["forfeited"], &result["players"][one.side as usize]["outcome"]], [&json!(true), &json!("win")]);
    let (_, bytes) = server.request("GET", &format!("api/replays/{}?player={}", ticket.id, loser.id), "", &Value::Null);
    assert_eq!(Replay::from_bytes(&bytes).unwrap().result(), Some(Outcome::Winner(one.side)));
}

async fn a_match_is_rated_and_kept_with_its_replay_before_the_players_are_told(storage: Storage) {
    let server = Server::on(&storage).await;
    let ([winner, loser], [ticket, _], [mut one, mut other]) = meet(&server).await;
    let ends = tokio::join!(one.play_out(Level::new(4)), other.play_out(None));
    assert_eq!(ends, (Some(End::Decided), Some(End::Decided)));
    assert_eq!([winner.record(), loser.record()], [[1662, 1, 0], [1338, 0, 1]]);

    let name = winner.me()["name"].clone();
    let first = json!({ "rank": 1, "id": winner.id, "name": name, "rating": 1662, "wins": 1, "losses": 0, "replay": ticket.id,
        "points": 1082, "tier": null, "provisional": true });
    let board = server.get("api/boards/main-event");
    assert_eq!((&board["entries"][0], &board["entries"][1]["rank"], &board["next"]), (&first, &json!(2), &Value::Null));
    let latest = &server.get(&format!("api/players/{}", loser.id))["matches"][0];
    assert_eq!(
        [&latest["outcome"], &latest["change"], &latest["opponent"]["name"]],
        [&json!("loss"), &json!(-162), &name]
    );

    let (_, bytes) = server.request("GET", &format!("api/replays/{}", ticket.id), "", &Value::Null);
    let playback = Playback::open(Replay::from_bytes(&bytes).unwrap()).unwrap();
    assert_eq!(playback.replay().outcome(), Some(Outcome::Winner(one.side)));
    assert_eq!(playback.replay().score(), other.game.timeline().confirmed().arena.score);
    let named = || {
        let path = format!("api/replays/{}?player={}", ticket.id, winner.id);
        let online = Replay::from_bytes(&server.request("GET", &path, "", &Value::Null).1).unwrap().online.unwrap();
        (online.own_side, [one.side, other.side].map(|side| json!(online.names[side])))
    };
    assert_eq!(named(), (one.side, [name.clone(), loser.me()["name"].clone()]));
    server.request("DELETE", "api/me", &loser.secret, &Value::Null);
    assert_eq!(named(), (one.side, [name, json!("")]));
    // Nothing that could hold an address reaches a page.
    assert!(
        matches!(&one.heard[..], [ToPage::Welcome { ice_servers, .. }, ToPage::Presence(_)] if ice_servers.is_empty())
    );
    assert!(server.text("metrics").1.contains(r#"ringside_rated_matches_ended_total{how="played"} 1"#));
}

async fn a_page_that_is_reloaded_catches_up_to_the_same_state(storage: Storage) {
    let server = Server::on(&storage).await;
    let (_, [ticket, _], [mut one, mut other]) = meet(&server).await;
    let level = Level::new(3);
    let _ = tokio::join!(
        one.play_until(level, |it| it.arena.tick > 900),
        other.play_until(level, |it| it.arena.tick > 900)
    );
    let mut again = Page::open(&server, ticket).await.unwrap();
    assert_eq!(one.wait_for_end().await, Some(End::Replaced));
    tokio::join!(again.play_out(Level::new(5)), other.play_out(None));
    let ends = [again, other].map(|page| *page.game.timeline().confirmed());
    assert!(matches!(ends[0].arena.phase, Phase::Over(_)));
    assert_eq!(
        (ends[0].arena.score, ends[0].arena.bodies.map(|it| it.health)),
        (ends[1].arena.score, ends[1].arena.bodies.map(|it| it.health))
    );
}

async fn two_servers_pair_their_players_and_only_one_opens_the_match(storage: Storage) {
    let first = Server::on(&storage).await;
    let one = first.new_user();
    let second = Server::on(&storage).await;
    let [own, others] = tickets([&one, &second.new_user()]).await;
    assert_eq!(own.id, others.id);
    assert!(Page::open(&second, own).await.is_ok());
    assert_eq!(Page::open(&first, others).await.err(), Some(Some(End::Unknown)));
}

async fn those_who_are_blocked_or_have_gone_are_not_paired(storage: Storage) {
    let (database, time) = (storage.database(), now());
    let mut all = Vec::new();
    for waited in [0, 0, 6000] {
        let player = players::create(&database, time).await.unwrap().0;
        queue::join(&database, &player, time - waited).await.unwrap();
        all.push(player.id);
    }
    players::block(&database, all[1], all[0]).await.unwrap();
    assert_eq!(queue::pair_waiting(&database, time).await.unwrap(), 2);
    assert_eq!(queue::ask(&database, all[2], time).await.unwrap(), json!({ "about": 3, "match": null }));
    assert_eq!(queue::pair_waiting(&database, time).await.unwrap(), 1);
    assert!(queue::ask(&database, all[2], time).await.unwrap()["match"].is_object());
}

#[test]
fn whoever_has_not_chosen_after_30_seconds_gets_the_highlighted_fighter() {
    let (mut state, mut events) = (net::rated::opening_state(1), sim::Events::default());
    while state.arena.phase == Phase::Select {
        let scrolling = sim::Buttons::RIGHT.when(state.arena.tick == 5 || state.arena.tick >= SELECT_TICKS);
        state.step(net::rated::ruled(&state, [scrolling.into(); 2]), &mut events);
    }
    assert_eq!((state.arena.tick, state.rules.name_of(sim::Side::P1)), (SELECT_TICKS + 2, "MAGMA"));
}
