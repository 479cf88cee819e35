//! The database of release eaaa006 opens whole.

use std::fs;
use std::path::Path;

use ladder::{boards, moderation, players, results, upkeep};
use replay::{Playback, Replay};
use serde_json::Value;

use crate::storage::Storage;

#[tokio::test(flavor = "multi_thread")]
async fn every_player_of_release_eaaa006_has_all_that_they_had() {
    let (folder, storage) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/releases/eaaa006"), Storage::sqlite());
    fs::write(storage.address(), fs::read(folder.join("backup.sqlite")).unwrap()).unwrap();
    let (database, released) = (storage.database(), fs::read(folder.join("players.json")).unwrap());
    let released: Vec<Value> = serde_json::from_slice(&released).unwrap();
    assert_eq!(upkeep::note_looks(&database).await.unwrap(), 2);
    for player in &released {
        let id = players::with_secret(&database, player["secret"].as_str().unwrap(), 0).await.unwrap().id;
        let me = players::everything(&database, id).await.unwrap();
        let now = me.to_string().parse::<Value>().unwrap();
        player["me"].as_object().unwrap().iter().for_each(|(field, then)| assert_eq!(&now[field], then, "{field}"));
        let board = boards::page(&database, boards::RATINGS, None).await.unwrap();
        let entry = board["entries"].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap();
        let points = me["rating"].as_f64().unwrap() - 2.0 * me["deviation"].as_f64().unwrap();
        assert!(entry["rating"] == me["rating"] && (entry["points"].as_f64().unwrap() - points).abs() <= 1.0);
        for kept in [&me["matches"], &me["runs"]].into_iter().flat_map(|list| list.as_array().unwrap()) {
            let bytes = results::replay(&database, kept["replay"].as_i64().unwrap()).await.unwrap();
            assert!(Replay::from_bytes(&bytes).and_then(Playback::open).is_ok());
        }
    }
    assert_eq!(moderation::reports(&database).await.unwrap().len(), 1);
    assert!(players::rename(&database, released[1]["me"]["id"].as_i64().unwrap(), "ZOË").await.is_err());
}
