//! Tiers, and how well the board's order follows skill.

use std::collections::{HashMap, HashSet};

use ladder::pairing::{Waiting, pair};
use ladder::rating::{self, Leads, NEWCOMER_UNTIL, Outcomes, Rating, TIER_WIDTH};
use ladder::{boards, players};
use oorandom::Rand64;
use serde_json::json;

use crate::boards::{new_players, store_win};
use crate::storage::Storage;

on_both!(ten_identities_that_feed_one_do_not_lift_it_by_a_tier);

async fn ten_identities_that_feed_one_do_not_lift_it_by_a_tier(storage: Storage) {
    let (database, mut number) = (storage.database(), 0);
    let ids = new_players(&database, 11).await;
    let mut win = async |winner, loser| {
        number += 1;
        store_win(&database, number, [winner, loser], 1).await;
    };
    // The feeders first earn their places, and half of them a good rating, from each other.
    for pair in (0..15).map(|turn| [1 + turn % 5, 6 + (turn + turn / 5) % 5]) {
        win(ids[pair[0]], ids[pair[1]]).await;
    }
    for (turn, &feeder) in ids[1..].iter().cycle().take(50).enumerate() {
        win(ids[0], feeder).await;
        let page = players::page(&database, ids[0], 0).await.unwrap();
        assert!(page["rating"].as_f64().unwrap() < 1500.0 + TIER_WIDTH, "{page}");
        assert_eq!(page["tier"], if turn < 4 { json!(null) } else { json!("challenger") });
    }
    let board = boards::page(&database, boards::RATINGS, None).await.unwrap();
    let marks: Vec<_> =
        board["entries"].as_array().unwrap().iter().map(|it| it["provisional"].as_bool().unwrap()).collect();
    assert!(marks.len() == 11 && !marks[0] && marks.contains(&true));
}

#[derive(Clone, Default)]
struct Simulated {
    skill: f64,
    rating: Rating,
    leads: HashMap<usize, f64>,
    on_newcomers: f64,
}

#[test]
fn after_30_matches_each_the_order_of_10_000_players_follows_their_skill() {
    let mut random = Rand64::new(1);
    // The sum of twelve is bell-shaped, here with a deviation of 300.
    let mut skill = || 300.0 * (0..12).map(|_| random.rand_float()).sum::<f64>();
    let mut all: Vec<_> = (0..10_000).map(|_| Simulated { skill: skill(), ..Simulated::default() }).collect();
    for _ in 0..30 {
        let mut order: Vec<_> = (0..all.len()).collect();
        order.sort_by_cached_key(|_| random.rand_u64());
        // Twenty are in the queue at a time, and have all waited long enough for anyone.
        for queue in order.chunks(20) {
            let waiting =
                queue.iter().map(|&at| Waiting { player: at as i64, rating: all[at].rating.rating, seconds: 60.0 });
            for [one, other] in
                pair(waiting.collect(), &HashSet::new()).into_iter().map(|pair| pair.map(|it| it as usize))
            {
                let is_first =
                    random.rand_float() < 1.0 / (1.0 + 10f64.powf((all[other].skill - all[one].skill) / 400.0));
                play(&mut all, if is_first { [one, other] } else { [other, one] });
            }
        }
    }
    let ranks = |value: fn(&Simulated) -> f64| {
        let (mut order, mut ranks): (Vec<_>, _) = ((0..all.len()).collect(), vec![0.0; all.len()]);
        order.sort_by(|&one, &other| value(&all[one]).total_cmp(&value(&all[other])));
        order.into_iter().enumerate().for_each(|(rank, at)| ranks[at] = rank as f64);
        ranks
    };
    let (by_skill, by_board, count) =
        (ranks(|it| it.skill), ranks(|it| rating::points(it.rating) as f64), all.len() as f64);
    let squares: f64 = by_skill.iter().zip(by_board).map(|(one, other)| (one - other).powi(2)).sum();
    let correlation = 1.0 - 6.0 * squares / (count * (count * count - 1.0));
    println!("Spearman's correlation is {correlation:.3}");
    assert!(correlation > 0.9, "{correlation}");
}

fn play(all: &mut [Simulated], [winner, loser]: [usize; 2]) {
    let before = [winner, loser].map(|at| (all[at].rating, all[at].leads.len() < NEWCOMER_UNTIL as usize));
    for (at, opponent, outcome, (theirs, is_newcomer)) in
        [(winner, loser, Outcomes::WIN, before[1]), (loser, winner, Outcomes::LOSS, before[0])]
    {
        let player = &mut all[at];
        let lead = player.leads.entry(opponent).or_default();
        let leads = Leads { on_opponent: *lead, on_newcomers: is_newcomer.then_some(player.on_newcomers) };
        let new = rating::after_match(player.rating, theirs, outcome, leads);
        *lead += new.rating - player.rating.rating;
        player.on_newcomers += if is_newcomer { new.rating - player.rating.rating } else { 0.0 };
        player.rating = new;
    }
}
