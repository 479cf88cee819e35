//! Ranks, pages, and what is kept for how long.

use ladder::referee::Verdict;
use ladder::{Database, boards, players, results, upkeep};
use sim::{Outcome, Random, Side};

use crate::storage::Storage;

const DAY: i64 = 86_400_000;

on_both!(
    pages_list_everyone_once_with_the_rank_that_counting_gives,
    a_result_counts_once_and_is_kept_for_a_year,
    a_forfeit_with_no_replay_keeps_the_earlier_one
);

pub async fn store_win(database: &Database, id: i64, players: [i64; 2], now: i64) {
    let verdict = Verdict {
        outcome: Outcome::Winner(Side::P1),
        is_forfeit: false,
        fighters: ["CYAN"; 2].map(String::from),
        replay: Some(vec![1]),
    };
    results::store(database, id, players, &verdict, now).await.unwrap();
}

pub async fn new_players(database: &Database, count: usize) -> Vec<i64> {
    let mut ids = Vec::new();
    while ids.len() < count {
        ids.push(players::create(database, 1).await.unwrap().0.id);
    }
    ids
}

async fn pages_list_everyone_once_with_the_rank_that_counting_gives(storage: Storage) {
    let (database, mut random) = (storage.database(), Random::new(1));
    let ids = new_players(&database, 120).await;
    for number in 0..90 {
        let first = if number < 60 { 2 * number } else { random.below(119) as usize };
        store_win(&database, 1 + number as i64, [ids[first], ids[first + 1]], 1).await;
    }
    let (mut entries, mut after) = (Vec::new(), None);
    loop {
        let page = boards::page(&database, boards::RATINGS, after.as_deref()).await.unwrap();
        entries.extend(
            page["entries"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| ["id", "points", "rank"].map(|field| it[field].as_i64().unwrap())),
        );
        after = page["next"].as_str().map(String::from);
        if after.is_none() {
            break;
        }
    }
    assert!(entries.len() == 120 && ids.iter().all(|id| entries.iter().any(|entry| entry[0] == *id)));
    assert!(entries.is_sorted_by_key(|[_, points, _]| -points));
    for &[id, points, rank] in &entries {
        assert_eq!(rank, 1 + entries.iter().filter(|other| other[1] > points).count() as i64);
        assert_eq!(boards::rank_of(&database, boards::RATINGS, id).await.unwrap(), Some(rank));
    }
    assert!(boards::page(&database, boards::RATINGS, Some("'; --")).await.is_err());
}

async fn a_result_counts_once_and_is_kept_for_a_year(storage: Storage) {
    let database = storage.database();
    let ids = new_players(&database, 3).await;
    tokio::join!(store_win(&database, 7, [ids[0], ids[1]], 1), store_win(&database, 7, [ids[0], ids[1]], 1));
    let mut kept = Vec::new();
    for days in [89, 94, 366] {
        upkeep::tidy(&database, days * DAY).await.unwrap();
        let page = players::page(&database, ids[0], 9).await.unwrap();
        assert_eq!([&page["wins"], &page["rating"], &page["rank"]], [1, 1662, 1]);
        let has_idler = players::page(&database, ids[2], 9).await.is_ok();
        kept.push([page["matches"][0].is_object(), results::replay(&database, 7).await.is_ok(), has_idler]);
    }
    assert_eq!(kept, [[true; 3], [true, false, false], [false; 3]]);
}

async fn a_forfeit_with_no_replay_keeps_the_earlier_one(storage: Storage) {
    let database = storage.database();
    let ids = new_players(&database, 3).await;
    store_win(&database, 7, [ids[0], ids[1]], 1).await;
    let forfeit = Verdict {
        outcome: Outcome::Winner(Side::P1),
        is_forfeit: true,
        fighters: ["CYAN"; 2].map(String::from),
        replay: None,
    };
    results::store(&database, 8, [ids[0], ids[2]], &forfeit, 1).await.unwrap();
    let page = boards::page(&database, boards::RATINGS, None).await.unwrap();
    let entry = |id: i64| page["entries"].as_array().unwrap().iter().find(|entry| entry["id"] == id).unwrap();
    assert_eq!([ids[0], ids[1], ids[2]].map(|id| entry(id)["replay"].as_i64()), [Some(7), Some(7), None]);
}
