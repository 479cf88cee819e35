//! Players' ghosts, their ladder, and the daily fight.

use bots::{Bot, Level};
use ghosts::bout::Bout;
use ghosts::daily::Daily;
use ghosts::{Ghost, built_in};
use ladder::ghosts::learning::learn_next;
use ladder::referee::Verdict;
use ladder::{moderation, now, results};
use replay::Replay;
use serde_json::{Value, json};
use sim::main_event::{FighterId, ROSTER};
use sim::{Outcome, Side};

use crate::server::{Server, User, until};
use crate::storage::Storage;

on_both!(
    a_new_server_offers_a_built_in_ghost_and_referees_the_match_for_its_own_ladder,
    a_ghost_is_learnt_from_three_rated_matches_and_its_person_sees_how_it_did,
    a_ghost_goes_when_its_person_turns_it_off_is_banned_or_is_deleted,
    a_match_that_is_left_is_lost_unless_a_person_has_turned_up,
    the_daily_fight_is_scored_by_the_server_and_keeps_its_three_replays,
);

const NOTHING: Value = Value::Null;

fn played(bout: &Bout, own: FighterId) -> Replay {
    let mut bot = Bot::new(Side::P1, Level::ALL[3], 1);
    bout.play(own, |state| bot.input(state))
}

/// Begins a match, and gives its route and the replay of it.
fn fight(user: &User) -> (String, Value) {
    let begun = user.ok("POST", "api/ghost-matches", NOTHING);
    let bout =
        Bout::against(Ghost::from_text(begun["ghost"].as_str().unwrap()).unwrap(), begun["id"].as_u64().unwrap());
    (format!("api/ghost-matches/{}", begun["id"]), json!({ "replay": played(&bout, ROSTER[1]).to_text() }))
}

/// Someone whose ghost is of VOLT, and rated 1,500.
async fn with_ghost(server: &Server) -> User {
    let user = server.new_user();
    for seed in 0..3 {
        assert_eq!(user.ok("GET", "api/me/ghost", NOTHING)["ghost"], NOTHING);
        let replay = Some(played(&Bout::against(built_in::all()[0].ghost(), seed), ROSTER[4]).to_bytes());
        let verdict =
            Verdict { outcome: Outcome::Draw, is_forfeit: false, fighters: ["VOLT", "CYAN"].map(String::from), replay };
        results::store(&server.database, user.id + seed as i64, [user.id, 1], &verdict, now()).await.unwrap();
    }
    learn_next(&server.database, now()).await.unwrap();
    let text = until(|| user.ok("GET", "api/me/ghost", NOTHING)["ghost"].as_str().map(String::from)).await;
    assert_eq!(
        Ghost::from_text(&text).map(|it| (it.fighter.name(), it.style.matches, it.name)),
        Ok(("VOLT", 3, String::new()))
    );
    user
}

/// Which ghost comes next follows from the player's id.
fn challenger_of(owner: &User) -> Option<User> {
    let name = owner.call("GET", "api/me", NOTHING).ok().map(|me| me["name"].clone());
    let is_offered =
        |offer: Value| offer["builtIn"] == false && name.as_ref().is_none_or(|name| offer["name"] == *name);
    (0..60).map(|_| owner.server.new_user()).find(|user| is_offered(user.ok("GET", "api/ghosts/next", NOTHING)))
}

async fn a_new_server_offers_a_built_in_ghost_and_referees_the_match_for_its_own_ladder(storage: Storage) {
    let server = Server::on(&storage).await;
    let (user, other) = (server.new_user(), server.new_user());
    let offer = user.ok("GET", "api/ghosts/next", NOTHING);
    assert!(offer["builtIn"] == true && (offer["rating"].as_i64().unwrap() - 1500).abs() < 200, "{offer}");
    assert_eq!(user.ok("GET", "api/ghosts/next", NOTHING), offer);

    let ((left, its_replay), (route, replay)) = (fight(&user), fight(&user));
    assert_eq!(user.call("PUT", &left, its_replay.clone()).unwrap_err().0, 404, "one that was left is lost");
    assert_eq!(
        user.call("PUT", &route, its_replay).unwrap_err(),
        (400, "This replay is not of the fight that was set.".into())
    );
    assert_eq!(other.call("PUT", &route, replay.clone()).unwrap_err().0, 404);
    let result = user.ok("PUT", &route, replay.clone());
    assert_eq!(user.call("PUT", &route, replay).unwrap_err().0, 404, "it counts once");
    assert_eq!(result["change"].as_i64().unwrap() > 0, result["outcome"] == "win");

    let (me, board) = (user.me(), server.get("api/boards/ghosts"));
    assert_eq!([&board["entries"][0]["score"], &me["ghost"]["rating"]], [&result["rating"]; 2]);
    assert_eq!(me["ghost"]["challenges"].as_array().unwrap().len(), 2);
    assert_eq!((user.record(), &me["rank"], &me["runs"]), ([1500, 0, 0], &NOTHING, &json!([])));
}

async fn a_ghost_is_learnt_from_three_rated_matches_and_its_person_sees_how_it_did(storage: Storage) {
    let server = Server::on(&storage).await;
    let owner = with_ghost(&server).await;
    assert_eq!(owner.ok("GET", "api/ghosts/next", NOTHING)["builtIn"], true);
    let blocker = challenger_of(&owner).unwrap();
    owner.ok("PUT", &format!("api/players/{}/block", blocker.id), NOTHING);
    assert_eq!(blocker.ok("GET", "api/ghosts/next", NOTHING)["builtIn"], true);

    let challenger = challenger_of(&owner).unwrap();
    let (route, replay) = fight(&challenger);
    let has_won = challenger.ok("PUT", &route, replay)["outcome"] == "win";
    let defence = &owner.ok("GET", "api/me/ghost", NOTHING)["defences"][0];
    assert_eq!(
        [&defence["outcome"], &defence["opponent"]],
        [&json!(if has_won { "loss" } else { "win" }), &challenger.me()["name"]]
    );
    let replay = || server.request("GET", &format!("api/replays/{}", defence["replay"]), "", &NOTHING).0;
    assert_eq!((replay(), owner.record()[0]), (200, 1500));
    owner.ok("DELETE", "api/me", NOTHING);
    assert_eq!(replay(), 404);
}

async fn a_ghost_goes_when_its_person_turns_it_off_is_banned_or_is_deleted(storage: Storage) {
    let server = Server::on(&storage).await;
    for way in ["off", "banned", "deleted"] {
        let owner = with_ghost(&server).await;
        let challenger = challenger_of(&owner).unwrap();
        let (route, replay) = fight(&challenger);
        match way {
            "off" => drop(owner.ok("PATCH", "api/me/ghost", json!({ "shared": false }))),
            "banned" => moderation::set_banned(&server.database, owner.id, true).await.unwrap(),
            _ => drop(owner.ok("DELETE", "api/me", NOTHING)),
        }
        crate::boards::store_win(&server.database, owner.id + 9, [owner.id, 1], now()).await;
        while learn_next(&server.database, i64::MAX).await.unwrap() {}
        assert!(challenger_of(&owner).is_none(), "{way}");
        assert_eq!(challenger.call("PUT", &route, replay).unwrap_err().0, 404);
    }
}

async fn the_daily_fight_is_scored_by_the_server_and_keeps_its_three_replays(storage: Storage) {
    const BOARD: &str = "api/boards/daily-fight";
    let server = Server::on(&storage).await;
    let (user, today) = (server.new_user(), server.get(BOARD));
    let daily = Daily::of(today["seed"].as_u64().unwrap());
    let replays = daily.bouts.each_ref().map(|bout| played(bout, daily.fighter));
    let send = |user: &User, order: &[usize]| {
        let texts: Vec<_> = order.iter().map(|&at| replays[at].to_text()).collect();
        user.call("POST", BOARD, json!({ "date": today["date"], "replays": texts }))
    };
    assert!(send(&user, &[0, 1]).is_err() && send(&user, &[0, 0, 0]).is_err());
    let points = |(bout, replay): (&Bout, _)| ghosts::daily::points(&bout.referee(replay, &ROSTER).unwrap());
    assert_eq!(send(&user, &[0, 1, 2]).unwrap()["score"], daily.bouts.iter().zip(&replays).map(points).sum::<u32>());
    assert!(send(&server.new_user(), &[0, 1, 2]).unwrap_err().1.contains("Another player"));

    let first = server.get(BOARD)["entries"][0]["replay"].as_i64().unwrap();
    let files = || [0, 1, 2].map(|at| server.request("GET", &format!("api/replays/{}", first + at), "", &NOTHING));
    assert_eq!(files(), replays.each_ref().map(|replay| (200, replay.to_bytes())));
    assert_eq!(
        (&user.me()["fights"][0]["date"], &server.get("api/boards/daily")["entries"]),
        (&today["date"], &json!([]))
    );
    user.ok("DELETE", "api/me", NOTHING);
    assert_eq!(files().map(|(status, _)| status), [404; 3]);
}

async fn a_match_that_is_left_is_lost_unless_a_person_has_turned_up(storage: Storage) {
    let server = Server::on(&storage).await;
    let [player, other] = [server.new_user(), server.new_user()];
    let lost_at_the_next = || {
        player.ok("POST", "api/ghost-matches", NOTHING);
        player.ok("GET", "api/me/ghost", NOTHING)["challenges"].as_array().unwrap().len()
    };
    assert_eq!([lost_at_the_next(), lost_at_the_next()], [0, 1]);
    for user in [&player, &other] {
        user.ok("PUT", "api/queue", NOTHING);
    }
    ladder::queue::pair_waiting(&server.database, now()).await.unwrap();
    assert_eq!(lost_at_the_next(), 1);
}
