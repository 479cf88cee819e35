//! Online play, from the address to the stored replay.

use net::wire::Pace;
use serde_json::json;
use shell::{Effect, Store};
use stage::hud::Part;

use crate::network::Network;
use crate::page::{Page, healths, player};

#[test]
fn two_pages_fight_with_rollbacks_a_third_watches_and_all_agree() {
    let network = Network::default();
    let (mut p1, mut p2) = (network.host("model-duel", "Ada"), network.join("Bo"));
    network.run(&mut [&mut p1, &mut p2], 220);
    let mut watcher = network.join("");
    for _ in 0..150 {
        let state = p2.step(0);
        p2.shell.key_up("KeyA");
        if player(&state, 1, "x") - player(&state, 0, "x") > 3.0 {
            p2.key_down("KeyA")
        } else {
            p2.type_key("KeyJ")
        };
        network.run(&mut [&mut p1, &mut p2, &mut watcher], 6);
    }

    assert_ne!(p1.shown("#room-readout", 0, Part::Attribute("data-rollbacks")), "0");
    let results = [&mut p1, &mut p2, &mut watcher].map(|page| page.text("#duel-result"));
    assert_eq!(results, ["DEFEATED. R to try again", "YOU WIN! R to restart", "Bo WINS"]);
    assert_eq!(p1.step(0)["players"], watcher.step(0)["players"]);
    assert_eq!(watcher.shown("#bars b", 1, Part::Text), "P2 ★1");

    let [own, other] = [(p1, "You lost", "DEFEATED."), (p2, "You won", "YOU WIN!")].map(|(page, listed, verdict)| {
        let mut page = Page::open_with(&page.storage, "");
        let [[title, details]] = &page.listed_rounds()[..] else { panic!("one round was fought") };
        assert!(title == "Ada vs Bo" && details.starts_with(&format!("Model Duel online · {listed}")), "{details}");
        page.act("watch 0");
        let end = page.step(1200);
        assert_eq!(page.text("#duel-result"), verdict);
        assert_eq!(page.shown("#bars b", 1, Part::Attribute("data-player")), "Bo");
        end["hash"].clone()
    });
    assert_eq!(own, other);
}

#[test]
fn a_direction_held_from_before_the_match_counts_and_a_reload_keeps_the_round_so_far() {
    let network = Network::default();
    let mut p1 = network.host("model-duel", "");
    network.run(&mut [&mut p1], 10);
    p1.key_down("KeyD");
    let mut p2 = network.join("");
    let is_in_reach = (0..600).any(|_| {
        network.run(&mut [&mut p1, &mut p2], 1);
        player(&p1.step(0), 0, "x") > 1.0
    });
    assert!(is_in_reach);
    p1.type_key("KeyJ");
    network.run(&mut [&mut p1, &mut p2], 30);
    assert_eq!(healths(&p1.step(0)), [100.0, 85.0]);

    p1.shell.save_progress();
    let rounds = Page::open_with(&p1.storage, "").listed_rounds();
    assert!(
        matches!(&rounds[..], [[title, details]] if title == "You vs P2" && details.contains("Unfinished")),
        "{rounds:?}"
    );

    // Another tab has taken the seat and played on. This one's older copy must not replace what that has stored.
    let name = p1.storage.list("round.").remove(0);
    let further = json!({ "at": 1, "replay": "the whole match", "reached": 900_000 });
    p1.storage.write(&name, "round", &crate::page::value_of(&further));
    p1.shell.save_progress();
    assert_eq!(p1.storage.record(&name)["round"]["replay"], "the whole match");
}

#[test]
fn a_failed_download_of_online_play_leads_home_with_a_message() {
    let mut page = Page::open("game=model-duel");
    page.act("go &online");
    assert!(page.effects.contains(&Effect::Load(parts::Part::Online)));
    page.shell.take_part(parts::Part::Online);
    assert!(page.step(0)["game"].is_null());
    assert!(page.text("#notice p").starts_with("No connection"));
}

#[test]
fn a_download_that_ends_after_the_player_has_moved_on_changes_nothing() {
    let mut page = Page::open("online");
    page.act("go game=trump-vs-biden");
    page.shell.take_part(parts::Part::Online);
    assert_eq!((page.step(0)["game"].as_str(), page.shell.menu_in_use()), (Some("trump-vs-biden"), None));
}

#[test]
fn pages_send_fewer_messages_for_as_long_as_a_busy_server_asks() {
    let network = Network::default();
    let (mut p1, mut p2) = (network.host("model-duel", "Ada"), network.join("Bo"));
    network.run(&mut [&mut p1, &mut p2], 60);
    let counts = [2, 5, 200, 0].map(|ticks_held| network.messages_at(Pace { ticks_held }, &mut [&mut p1, &mut p2]));
    assert_eq!(counts, [40, 20, 20, 120]);
}

#[test]
fn so_do_the_pages_of_a_rated_match() {
    let network = Network::rated();
    let [mut p1, mut p2] = ["Ada", "Bo"].map(|name| network.open("game=main-event&room=rated-1", name));
    network.run(&mut [&mut p1, &mut p2], 60);
    let counts = [2, 5, 0].map(|ticks_held| network.messages_at(Pace { ticks_held }, &mut [&mut p1, &mut p2]));
    assert_eq!(counts, [40, 20, 120]);
}
