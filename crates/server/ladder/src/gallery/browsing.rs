//! Pages of the gallery, its search, and one fighter.

use serde::Deserialize;
use serde_json::{Value, json};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_scalar};

use super::{no_such_fighter, searchable};
use crate::database::Database;
use crate::error::{Error, Result};

const ON_A_PAGE: usize = 24;
const MOST_FOUND: usize = 48;
const COLUMNS: &str = "SELECT f.id, f.name, f.link, f.at, f.fair, f.win_rate, f.has_body, f.listed, f.plays, f.likes,
    COALESCE(p.id, 0) AS maker, COALESCE(p.name, '') AS maker_name, COALESCE(o.id, 0) AS original, COALESCE(o.name, '') AS original_name";
const JOINS: &str = "LEFT JOIN players p ON p.id = f.owner LEFT JOIN fighters o ON o.id = f.remix_of AND o.listed = 1";

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    #[default]
    New,
    Played,
}

fn selecting(from: &str, rest: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!("{COLUMNS} FROM {from} {JOINS} WHERE {rest}"))
}

fn describe(row: &AnyRow) -> Value {
    let (number, text) = (|name: &str| row.get::<i64, _>(name), |name: &str| row.get::<String, _>(name));
    let named = |id, name| (number(id) != 0).then(|| json!({ "id": number(id), "name": text(name) }));
    json!({
        "id": number("id"), "name": text("name"), "link": text("link"), "at": number("at"),
        "fair": (number("fair") >= 0).then_some(number("fair") == 1),
        "winRate": (number("win_rate") >= 0).then_some(number("win_rate") as f64 / 100.0),
        "hasBody": number("has_body") == 1, "listed": number("listed") == 1, "builtIn": number("maker") == 0,
        "plays": number("plays"), "likes": number("likes"),
        "maker": named("maker", "maker_name"), "remixOf": named("original", "original_name"),
    })
}

/// `after` is the `next` of the page before.
pub async fn page(database: &Database, order: Order, after: Option<&str>) -> Result<Value> {
    let parse = |text: &str| text.split_once('.').and_then(|(value, id)| value.parse().ok().zip(id.parse().ok()));
    let (value, id) = after.map_or(Some((i64::MAX, 0i64)), parse).ok_or(Error::Invalid(text::server_bad_after()))?;
    let by = ["at", "plays"][order as usize];
    let rest = format!("f.listed = 1 AND (f.{by}, f.id) < ($1, $2) ORDER BY f.{by} DESC, f.id DESC LIMIT {ON_A_PAGE}");
    let rows = query(selecting("fighters f", &rest)).bind(value).bind(id).fetch_all(database.pool().await?).await?;
    let fighters: Vec<_> = rows.iter().map(describe).collect();
    let next = fighters.get(ON_A_PAGE - 1).map(|last| format!("{}.{}", last[by], last["id"]));
    Ok(json!({ "fighters": fighters, "next": next }))
}

/// Those with a word in their name that begins so.
pub async fn search(database: &Database, text: &str) -> Result<Value> {
    let start = searchable(text).into_bytes();
    // No text has this byte.
    let end = [&start[..], &[0xff]].concat();
    let rest = format!("w.word >= $1 AND w.word < $2 AND f.listed = 1 ORDER BY w.word, w.fighter LIMIT {MOST_FOUND}");
    // SQLite joins in the written order after CROSS JOIN, so it starts from the words.
    let finding = query(selecting("fighter_words w CROSS JOIN fighters f", &format!("f.id = w.fighter AND {rest}")));
    let mut fighters: Vec<Value> = Vec::new();
    for found in finding.bind(start).bind(end).fetch_all(database.pool().await?).await?.iter().map(describe) {
        if !fighters.contains(&found) {
            fighters.push(found);
        }
    }
    Ok(json!({ "fighters": fighters, "next": null }))
}

/// It need not be listed. A banned player's cannot be reached.
pub async fn one(database: &Database, id: i64) -> Result<Value> {
    let finding = query(selecting("fighters f", "f.id = $1 AND COALESCE(p.banned, 0) = 0")).bind(id);
    finding.fetch_optional(database.pool().await?).await?.as_ref().map(describe).ok_or_else(no_such_fighter)
}

pub async fn of_player(database: &Database, player: i64) -> Result<Value> {
    let listing = query(selecting("fighters f", "f.owner = $1 ORDER BY f.at")).bind(player);
    Ok(listing.fetch_all(database.pool().await?).await?.iter().map(describe).collect())
}

/// `kind` is `portrait` or `body`.
pub async fn file(database: &Database, id: i64, kind: &str) -> Result<Option<Vec<u8>>> {
    one(database, id).await?;
    let finding = query_scalar("SELECT bytes FROM fighter_files WHERE fighter = $1 AND kind = $2").bind(id).bind(kind);
    Ok(finding.fetch_optional(database.pool().await?).await?)
}
