//! Publishing, browsing and moderating fighters.

use base64ct::{Base64, Encoding};
use ladder::gallery::publishing::{self, MOST_FOR_A_PLAYER, Upload};
use ladder::moderation;
use serde_json::{Value, json};
use sim::main_event::ROSTER;

use crate::server::{Server, User, until};
use crate::storage::Storage;

on_both!(
    a_fighter_is_published_judged_found_liked_updated_and_withdrawn,
    a_picture_waits_for_the_host_and_a_ban_hides_all,
    pages_hold_each_fighter_once_and_a_player_has_a_quota,
);

fn link(name: &str, edit: (&str, &str)) -> String {
    let text = ROSTER[0].file().unwrap().replace("\"CYAN\"", &format!("{name:?}")).replacen(edit.0, edit.1, 1);
    fighters::file::link_of(&text).unwrap()
}

fn publish(user: &User, upload: Value) -> String {
    format!("api/fighters/{}", user.ok("POST", "api/fighters", upload)["id"])
}

fn names(server: &Server, query: &str) -> Vec<String> {
    let page = server.get(&format!("api/fighters?{query}"));
    page["fighters"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap().into()).collect()
}

async fn stocked(storage: &Storage) -> Server {
    let server = Server::on(storage).await;
    until(|| (names(&server, "").len() == 12).then_some(())).await;
    server
}

async fn a_fighter_is_published_judged_found_liked_updated_and_withdrawn(storage: Storage) {
    let server = stocked(&storage).await;
    let built_in = &server.get("api/fighters/1");
    assert_eq!([&built_in["builtIn"], &built_in["fair"]], [true, true]);
    assert_eq!(server.request("GET", "api/fighters/1/portrait", "", &Value::Null).0, 200);

    let (maker, fan) = (server.new_user(), server.new_user());
    let upload = json!({ "link": link("Él \"<b>\" Ñu", ("health: 1000", "health: 3000")), "remixOf": 1, "fair": true });
    let path = publish(&maker, upload.clone());
    assert_eq!(publish(&maker, upload.clone()), path, "a second press publishes nothing");
    assert!(!until(|| server.get(&path)["fair"].as_bool()).await);
    assert_eq!(server.get(&path)["remixOf"]["name"], built_in["name"]);
    for query in ["order=new", "search=%C3%A9l", "search=%20%C3%91U"] {
        assert_eq!(names(&server, query)[0], "Él \"<b>\" Ñu");
    }
    assert_eq!(names(&server, "search=%25"), [""; 0]);
    let (status, preview) = server.text(&path.replace("api/fighters", "f"));
    assert!(status == 200 && preview.contains("Él &quot;&lt;b&gt;&quot; Ñu") && !preview.contains("<b>"), "{preview}");

    for (user, mark) in [(&fan, "like"), (&fan, "like"), (&maker, "like"), (&fan, "play"), (&fan, "report")] {
        user.ok("PUT", &format!("{path}/{mark}"), Value::Null);
    }
    maker.ok("DELETE", &format!("{path}/like"), Value::Null);
    assert_eq!(names(&server, "order=played")[0], "Él \"<b>\" Ñu");
    assert_eq!(moderation::fighters(&server.database).await.unwrap().len(), 1);

    let update = json!({ "link": link("NEW NAME", ("", "")) });
    assert_eq!(fan.call("PUT", &path, update.clone()).unwrap_err().0, 404);
    assert_eq!(fan.call("DELETE", &path, Value::Null).unwrap_err().0, 404);
    maker.ok("PUT", &path, update);
    assert!(until(|| server.get(&path)["fair"].as_bool()).await);
    assert_eq!([&server.get(&path)["likes"], &server.get(&path)["plays"]], [1, 1]);
    assert_eq!([names(&server, "search=%C3%A9l").len(), names(&server, "search=name").len()], [0, 1]);
    assert_eq!(maker.me()["fighters"][0]["name"], "NEW NAME");

    let (status, cause) = maker.call("POST", "api/fighters", json!({ "link": "nonsense" })).unwrap_err();
    assert!((400..500).contains(&status) && cause.contains("cut short or damaged"), "{status} {cause}");
    maker.ok("DELETE", &path, Value::Null);
    assert_eq!(server.text(&path).0, 404);
    let path = publish(&maker, upload);
    maker.ok("DELETE", "api/me", Value::Null);
    assert_eq!(server.text(&path).0, 404);
}

async fn a_picture_waits_for_the_host_and_a_ban_hides_all(storage: Storage) {
    let server = stocked(&storage).await;
    let (maker, database) = (server.new_user(), &server.database);
    let link = link("DRAWN", ("element:", "character: \"abc\", element:"));
    let upload = json!({ "link": link, "body": Base64::encode_string(b"baked") });
    let path = publish(&maker, upload.clone());
    let id = server.get(&path)["id"].as_i64().unwrap();
    let is_listed =
        || [names(&server, "").contains(&"DRAWN".into()), names(&server, "search=dr").contains(&"DRAWN".into())];
    assert_eq!((is_listed(), server.text(&format!("{path}/body"))), ([false; 2], (200, "baked".into())));
    moderation::approve_fighter(database, id).await.unwrap();
    assert_eq!(is_listed(), [true; 2]);

    moderation::set_banned(database, maker.id, true).await.unwrap();
    assert_eq!((is_listed(), server.text(&path).0), ([false; 2], 404));
    moderation::set_banned(database, maker.id, false).await.unwrap();
    assert_eq!(is_listed(), [true; 2]);
    maker.ok("PUT", &path, upload);
    assert_eq!(is_listed(), [false; 2], "the host has not seen the new picture");

    moderation::remove_fighter(database, id).await.unwrap();
    assert_eq!(server.text(&format!("{path}/body")).0, 404);
    moderation::remove_fighter(database, 1).await.unwrap();
    ladder::gallery::upkeep::stock(database).await.unwrap();
    assert_eq!(names(&server, "").len(), 11, "a built-in fighter stays removed");
}

async fn pages_hold_each_fighter_once_and_a_player_has_a_quota(storage: Storage) {
    let server = stocked(&storage).await;
    let maker = server.new_user().id;
    for number in 0..=MOST_FOR_A_PLAYER {
        let upload = Upload::of(&format!("No {number}"), number.to_string());
        assert_eq!(publishing::publish(&server.database, maker, upload, 5).await.is_ok(), number < MOST_FOR_A_PLAYER);
    }
    for order in ["new", "played"] {
        let next = server.get(&format!("api/fighters?order={order}"))["next"].as_str().unwrap().to_owned();
        let mut all =
            [format!("order={order}"), format!("order={order}&after={next}")].map(|it| names(&server, &it)).concat();
        all.sort();
        all.dedup();
        assert_eq!(all.len(), 32);
    }
}
