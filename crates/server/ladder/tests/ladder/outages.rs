//! The database is away, damaged, or was never there.

use std::fs;
use std::io::{Seek, SeekFrom, Write};

use ladder::{Database, players};
use net::wire::End;
use serde_json::Value;

use crate::page::meet;
use crate::server::{Server, until};
use crate::storage::Storage;

const UNHEALTHY: &str = "rooms work, but nothing can be stored: the log has the cause\n";

#[tokio::test(flavor = "multi_thread")]
async fn a_result_waits_for_a_lost_database_and_is_stored_when_it_is_back() {
    let storage = Storage::postgres();
    let server = Server::on(&storage).await;
    let ([user, _], _, [mut one, other]) = meet(&server).await;
    storage.stop();
    drop(other);
    assert_eq!(one.play_out(None).await, Some(End::Decided));
    assert_eq!(server.text("health"), (503, UNHEALTHY.into()));
    assert_eq!(user.call("GET", "api/me", Value::Null).unwrap_err().0, 503);
    until(|| server.text("metrics").1.contains("ringside_results_waiting 1").then_some(())).await;
    assert!(server.text("metrics").1.contains("ringside_database_up 0"));

    storage.start();
    until(|| (server.text("health") == (200, "ok\n".into()) && user.record() == [1662, 1, 0]).then_some(())).await;
    until(|| (fs::read_dir(storage.journal()).unwrap().count() == 0).then_some(())).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_that_cannot_be_opened_fails_health_from_the_first_request_and_is_not_tried_for_each() {
    let (stopped, corrupt) = (Storage::postgres(), Storage::sqlite());
    stopped.stop();
    fs::write(corrupt.address(), "not a database".repeat(999)).unwrap();
    for (storage, cause) in [(stopped, "refused"), (corrupt, "not a database")] {
        let server = Server::on(&storage).await;
        assert_eq!(server.text("health"), (503, UNHEALTHY.into()));
        let refusal = server.database.pool().await.unwrap_err();
        assert!(matches!(&refusal, ladder::Error::Unreachable(it) if it.contains(cause)), "{refusal:?}");
        assert_eq!(server.text("api/boards/main-event").0, 503);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_damaged_page_of_players_fails_health_before_anyone_asks_for_a_player() {
    let storage = Storage::sqlite();
    let database: Database = storage.database();
    let (player, _) = players::create(&database, ladder::now()).await.unwrap();
    let finding = "SELECT rootpage, (SELECT page_size FROM pragma_page_size) FROM sqlite_schema WHERE name = 'players'";
    let (page, size): (i64, i64) = sqlx::query_as(finding).fetch_one(database.pool().await.unwrap()).await.unwrap();
    database.close().await;
    let mut file = fs::File::options().write(true).open(storage.address()).unwrap();
    file.seek(SeekFrom::Start(((page - 1) * size) as u64)).unwrap();
    file.write_all(&vec![0xff; size as usize]).unwrap();

    let server = Server::on(&storage).await;
    until(|| (server.text("health").0 == 503).then_some(())).await;
    assert_eq!(server.text(&format!("api/players/{}", player.id)).0, 503);
}
