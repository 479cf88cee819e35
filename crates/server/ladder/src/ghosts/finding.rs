//! Which ghost a player meets next.

use ghosts::built_in;
use serde_json::{Value, json};
use sim::Random;
use sqlx::{query_as, query_scalar};

use crate::database::Database;
use crate::error::{Result, no_such_player};

/// It picks among this many of the nearest in rating.
const NEAREST: usize = 4;
/// A built-in ghost counts as this many points further off, so that people's come first.
const BUILT_IN_HANDICAP: i64 = 150;
/// Many ghosts may share a rating, so a search begins at one of this many points in the range of players' ids.
const STARTING_POINTS: u32 = 1 << 31;

pub struct Found {
    /// `None` for one that is built in.
    pub owner: Option<i64>,
    pub name: String,
    pub rating: i64,
    pub text: String,
}

impl Found {
    pub fn describe(&self) -> Value {
        json!({ "name": self.name, "builtIn": self.owner.is_none(), "rating": self.rating })
    }
}

/// It stays the same until the player has begun another match, so nobody can shop for an easy one.
pub async fn next_for(database: &Database, player: i64) -> Result<Found> {
    let pool = database.pool().await?;
    let finding = query_as(
        "SELECT COALESCE(ghost_rating, rating),
                COALESCE((SELECT id FROM ghost_matches WHERE player = $1 ORDER BY at DESC LIMIT 1), id) FROM players WHERE id = $1",
    );
    let (rating, seed): (f64, i64) = finding.bind(player).fetch_optional(pool).await?.ok_or_else(no_such_player)?;
    let (rating, mut random) = (rating.round() as i64, Random::new(seed as u64));
    let listing = query_as(
        "SELECT player, name, near.rating, ghost FROM (
             SELECT * FROM (SELECT player, rating, ghost FROM ghosts WHERE ghost IS NOT NULL AND (rating, player) >= ($1, $2)
                            ORDER BY rating, player LIMIT $3) AS above
             UNION ALL
             SELECT * FROM (SELECT player, rating, ghost FROM ghosts WHERE ghost IS NOT NULL AND (rating, player) < ($1, $2)
                            ORDER BY rating DESC, player DESC LIMIT $3) AS below
         ) AS near JOIN players ON id = player
         WHERE player <> $4 AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = $4 AND blocked = id)
                            AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.player = id AND blocked = $4)",
    );
    let listing =
        listing.bind(rating).bind(i64::from(random.below(STARTING_POINTS)) << 22).bind(2 * NEAREST as i64).bind(player);
    let rows: Vec<(i64, String, i64, String)> = listing.fetch_all(pool).await?;
    let last = query_scalar("SELECT COALESCE(owner, -rating) FROM ghost_matches WHERE id = $1").bind(seed);
    let last: Option<i64> = last.fetch_optional(pool).await?;

    let people = rows.into_iter().map(|(owner, name, rating, text)| Found { owner: Some(owner), name, rating, text });
    let built_in = built_in::all().into_iter().map(|it| Found {
        owner: None,
        name: it.name.into(),
        rating: it.rating,
        text: it.text.into(),
    });
    // The same ghost never comes twice running.
    let mut all: Vec<_> = people.chain(built_in).filter(|it| Some(it.owner.unwrap_or(-it.rating)) != last).collect();
    all.sort_by_key(|it| ((it.rating - rating).abs() + it.owner.map_or(BUILT_IN_HANDICAP, |_| 0), it.owner));
    Ok(all.swap_remove(random.below(NEAREST as u32) as usize))
}
