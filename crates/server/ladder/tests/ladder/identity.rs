//! Players, their names and their data.

use ladder::moderation;
use serde_json::{Value, json};

use crate::boards::store_win;
use crate::server::{Server, User};
use crate::storage::Storage;

on_both!(
    names_stay_text_and_a_recovery_code_works_however_it_is_copied,
    a_player_can_download_and_delete_all_of_their_data,
    the_host_sees_reports_and_a_ban_takes_a_player_off_the_boards,
    a_name_must_show_something_and_not_pass_for_anothers,
    a_ban_outlasts_its_players_data_until_it_is_lifted,
);

async fn a_name_must_show_something_and_not_pass_for_anothers(storage: Storage) {
    let server = Server::on(&storage).await;
    let (alice, other) = (server.new_user(), server.new_user());
    for name in ["Alice", "ALICE", "Alice"] {
        alice.ok("PATCH", "api/me", json!({ "name": name }));
    }
    let refusal = |name: &str| other.call("PATCH", "api/me", json!({ "name": name })).unwrap_err().1;
    assert_eq!(["\u{200b}", "\u{3164}", "\u{2800}"].map(refusal), ["A name needs at least one character."; 3]);
    assert_eq!(["Alice\u{200b}", "Аlice", "You"].map(refusal), ["That name looks too like another player's."; 3]);
    let long = format!("{}👩🏽‍🚀", "a".repeat(15));
    assert_eq!(other.ok("PATCH", "api/me", json!({ "name": format!("{long}!") }))["name"], long);
}

async fn a_ban_outlasts_its_players_data_until_it_is_lifted(storage: Storage) {
    let server = Server::on(&storage).await;
    let pest = server.new_user();
    moderation::set_banned(&server.database, pest.id, true).await.unwrap();
    pest.ok("DELETE", "api/me", Value::Null);
    assert_eq!(server.text(&format!("api/players/{}", pest.id)).0, 404);
    assert_eq!(pest.call("PUT", "api/queue", json!({})), Err((403, "The host has banned this player.".into())));
    moderation::set_banned(&server.database, pest.id, false).await.unwrap();
    assert_eq!(pest.call("PUT", "api/queue", json!({})).unwrap_err().0, 401);
}

async fn names_stay_text_and_a_recovery_code_works_however_it_is_copied(storage: Storage) {
    let user = Server::on(&storage).await.new_user();
    for name in ["<img>", "'; --", "=1+1", "名前 $1 ?"] {
        user.ok("PATCH", "api/me", json!({ "name": name }));
        assert_eq!(user.server.get(&format!("api/players/{}", user.id))["name"], name);
    }
    assert_eq!(user.ok("PATCH", "api/me", json!({ "name": "a\0b\u{202e}".repeat(20) }))["name"], "ab".repeat(8));
    assert_eq!(
        user.call("PATCH", "api/me", json!({ "name": " \n" })),
        Err((400, "A name needs at least one character.".into()))
    );

    let copied = User { secret: user.secret.to_uppercase().replace('-', " "), ..user.clone() };
    assert_eq!(copied.me()["id"], user.id);
    assert_eq!(user.server.stranger().call("GET", "api/me", Value::Null).unwrap_err().0, 401);
}

async fn a_player_can_download_and_delete_all_of_their_data(storage: Storage) {
    let server = Server::on(&storage).await;
    let (user, other) = (server.new_user(), server.new_user());
    store_win(&server.database, 7, [user.id, other.id], ladder::now()).await;
    user.ok("PUT", &format!("api/players/{}/block", other.id), json!({}));
    user.ok("POST", &format!("api/players/{}/report", other.id), json!({ "reason": "stalling" }));
    let me = user.me();
    assert_eq!([&me["blocks"][0]["id"], &me["reports"][0]["id"], &me["matches"][0]["opponent"]["id"]], [other.id; 3]);
    assert!(!me.to_string().contains(&user.secret));

    user.ok("DELETE", "api/me", Value::Null);
    assert_eq!(user.call("GET", "api/me", Value::Null).unwrap_err().0, 401);
    assert_eq!(server.text(&format!("api/players/{}", user.id)), (404, "There is no such player.".into()));
    let left = other.me();
    assert_eq!([&left["rank"], &left["losses"], &left["matches"][0]["opponent"]], [&json!(1), &json!(1), &Value::Null]);
    assert_eq!(moderation::reports(&server.database).await.unwrap(), []);
}

async fn the_host_sees_reports_and_a_ban_takes_a_player_off_the_boards(storage: Storage) {
    let server = Server::on(&storage).await;
    let (pest, user, database) = (server.new_user(), server.new_user(), &server.database);
    store_win(database, 7, [pest.id, user.id], ladder::now()).await;
    for _ in 0..2 {
        user.ok("POST", &format!("api/players/{}/report", pest.id), json!({ "reason": "name" }));
    }
    let name = pest.me()["name"].as_str().unwrap().to_owned();
    assert_eq!(moderation::reports(database).await.unwrap(), [(pest.id, name, "name".into(), 1)]);

    moderation::set_banned(database, pest.id, true).await.unwrap();
    assert_eq!([&pest.me()["rank"], &user.me()["rank"]], [&Value::Null, &json!(1)]);
    assert_eq!(pest.call("PUT", "api/queue", json!({})), Err((403, "The host has banned this player.".into())));
    moderation::set_banned(database, pest.id, false).await.unwrap();
    pest.ok("PUT", "api/queue", json!({}));
    assert_eq!([&pest.me()["rank"], &user.me()["rank"]], [1, 2]);
    for player in [&pest, &user] {
        moderation::remove_score(database, player.id, "main-event").await.unwrap();
    }
    assert_eq!(server.get("api/boards/main-event")["entries"], json!([]));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_write_that_meets_the_players_deletion_is_unauthorized() {
    let storage = Storage::postgres();
    let server = Server::on(&storage).await;
    let other = server.new_user().id;
    let writes = [
        ("PUT", "api/queue".into(), json!({})),
        ("PUT", format!("api/players/{other}/block"), json!({})),
        ("POST", format!("api/players/{other}/report"), json!({ "reason": "name" })),
        ("PATCH", "api/me".into(), json!({ "name": "Late" })),
    ];
    for (method, path, body) in writes {
        let (user, mut deleting) = (server.new_user(), server.database.begin().await.unwrap());
        sqlx::query("DELETE FROM players WHERE id = $1").bind(user.id).execute(&mut *deleting).await.unwrap();
        let writing = tokio::spawn(async move { user.call(method, &path, body) });
        let waiting = || sqlx::query("SELECT pid FROM pg_locks WHERE NOT granted");
        while waiting().fetch_optional(server.database.pool().await.unwrap()).await.unwrap().is_none() {
            assert!(!writing.is_finished());
        }
        deleting.commit().await.unwrap();
        assert_eq!(writing.await.unwrap().unwrap_err().0, 401, "{method}");
    }
}
