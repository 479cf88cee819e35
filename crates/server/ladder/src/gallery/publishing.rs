//! Publishing, updating and withdrawing a fighter, within the quotas.

use base64ct::{Base64, Encoding};
use net::roster::{LONGEST_LINK, MAX_CHARACTER_BYTES};
use rooms::names;
use serde::Deserialize;
use sqlx::{query, query_as, query_scalar};

use super::{no_such_fighter, searchable};
use crate::database::{Database, Transaction, random_id};
use crate::error::{Error, Result};
use crate::judge::Judge;

pub const MOST_FOR_A_PLAYER: i64 = 20;
pub const MOST_FIGHTERS: i64 = 200_000;
pub const MOST_BODIES: i64 = 1000;
const MOST_PORTRAIT_BYTES: usize = 40_000;
const JPEG: &[u8] = &[0xff, 0xd8, 0xff];

/// The files are in base64.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Sent {
    link: String,
    portrait: Option<String>,
    body: Option<String>,
    remix_of: Option<i64>,
}

pub struct Upload {
    name: String,
    link: String,
    portrait: Option<Vec<u8>>,
    body: Option<Vec<u8>>,
    remix_of: i64,
}

impl Upload {
    pub fn of(name: &str, link: String) -> Self {
        Self { name: names::plain(name), link, portrait: None, body: None, remix_of: 0 }
    }

    /// Checks the JSON of a request.
    pub async fn read(judge: &Judge, json: impl AsRef<[u8]> + Send + 'static) -> Result<Self> {
        let upload = judge.in_turn(move || Self::decode(json.as_ref())).await?;
        let (fighter, _) = judge.read(&upload.link).await.map_err(|it| Error::BadFighter(it.to_string()))?;
        let name = Some(names::plain(&fighter.name)).filter(|name| !name.is_empty());
        let body = upload.body.filter(|_| !fighter.body.character.is_empty());
        Ok(Self { name: name.ok_or(Error::Invalid(text::server_empty_name()))?, body, ..upload })
    }

    fn decode(json: &[u8]) -> Result<Self> {
        let malformed = || Error::Malformed(422, text::server_bad_upload());
        let Sent { link, portrait, body, remix_of } = serde_json::from_slice(json).map_err(|_| malformed())?;
        let decoded =
            |file: Option<String>| file.map(|it| Base64::decode_vec(&it).map_err(|_| malformed())).transpose();
        let (portrait, body) = (decoded(portrait)?, decoded(body)?);
        if link.len() > LONGEST_LINK {
            return Err(Error::Invalid(text::server_link_too_long()));
        } else if portrait.as_ref().is_some_and(|it| it.len() > MOST_PORTRAIT_BYTES || !it.starts_with(JPEG)) {
            return Err(Error::Invalid(text::server_bad_portrait()));
        } else if body.as_ref().is_some_and(|it| it.len() > MAX_CHARACTER_BYTES as usize) {
            return Err(Error::Invalid(text::server_body_too_large()));
        }
        Ok(Self { portrait, body, remix_of: remix_of.unwrap_or(0), ..Self::of("", link) })
    }
}

/// Gives its id. The same file from the same player is the same fighter, so a second press publishes nothing.
pub async fn publish(database: &Database, player: i64, upload: Upload, now: i64) -> Result<i64> {
    let mut transaction = database.begin_alone("gallery").await?;
    let own: Vec<(i64, String)> =
        query_as("SELECT id, link FROM fighters WHERE owner = $1").bind(player).fetch_all(&mut *transaction).await?;
    if let Some((id, _)) = own.iter().find(|(_, link)| *link == upload.link) {
        return Ok(*id);
    } else if own.len() as i64 >= MOST_FOR_A_PLAYER {
        return Err(Error::Invalid(text::server_too_many_fighters()));
    } else if query_scalar::<_, i64>("SELECT COUNT(*) FROM fighters").fetch_one(&mut *transaction).await?
        >= MOST_FIGHTERS
    {
        return Err(Error::Invalid(text::server_gallery_full()));
    }
    let id = random_id();
    insert(&mut transaction, id, Some(player), upload, now).await?;
    transaction.commit().await?;
    Ok(id)
}

pub async fn insert(transaction: &mut Transaction, id: i64, owner: Option<i64>, upload: Upload, now: i64) -> Result {
    // A null that is bound has no type, which PostgreSQL needs.
    query("INSERT INTO fighters (id, owner, at, name, link, remix_of) VALUES ($1, NULLIF($2, 0), $3, '', '', $4)")
        .bind(id)
        .bind(owner.unwrap_or(0))
        .bind(now)
        .bind(upload.remix_of)
        .execute(&mut **transaction)
        .await?;
    store(transaction, id, upload, now).await
}

/// It keeps its id, its likes and its plays.
pub async fn update(database: &Database, player: i64, id: i64, upload: Upload, now: i64) -> Result {
    let mut transaction = database.begin_alone("gallery").await?;
    let finding = query("SELECT id FROM fighters WHERE id = $1 AND owner = $2").bind(id).bind(player);
    finding.fetch_optional(&mut *transaction).await?.ok_or_else(no_such_fighter)?;
    store(&mut transaction, id, upload, now).await?;
    Ok(transaction.commit().await?)
}

async fn store(transaction: &mut Transaction, id: i64, upload: Upload, now: i64) -> Result {
    let Upload { name, link, portrait, body, .. } = upload;
    let others = query_scalar::<_, i64>("SELECT COUNT(*) FROM fighters WHERE has_body = 1 AND id <> $1").bind(id);
    if body.is_some() && others.fetch_one(&mut **transaction).await? >= MOST_BODIES {
        return Err(Error::Invalid(text::server_bodies_full()));
    }
    // The host has not seen new pictures, even of a fighter that they have approved before.
    query(
        "UPDATE fighters SET name = $1, link = $2, fair = -1, win_rate = -1, due_at = $3, has_body = $4, approved = 1 - $4,
         listed = 1 - $4 WHERE id = $5",
    )
    .bind(&name)
    .bind(link)
    .bind(now)
    .bind(i64::from(body.is_some()))
    .bind(id)
    .execute(&mut **transaction)
    .await?;
    for clearing in ["DELETE FROM fighter_files WHERE fighter = $1", "DELETE FROM fighter_words WHERE fighter = $1"] {
        query(clearing).bind(id).execute(&mut **transaction).await?;
    }
    for (kind, bytes) in [("portrait", portrait), ("body", body)] {
        let Some(bytes) = bytes else { continue };
        let adding = query("INSERT INTO fighter_files VALUES ($1, $2, $3)").bind(id).bind(kind).bind(bytes);
        adding.execute(&mut **transaction).await?;
    }
    let name = searchable(&name);
    for at in [0].into_iter().chain(name.match_indices(' ').map(|(at, _)| at + 1)) {
        let adding = query("INSERT INTO fighter_words VALUES ($1, $2)").bind(&name.as_bytes()[at..]).bind(id);
        adding.execute(&mut **transaction).await?;
    }
    Ok(())
}

pub async fn withdraw(database: &Database, player: i64, id: i64) -> Result {
    let deleting = query("DELETE FROM fighters WHERE id = $1 AND owner = $2").bind(id).bind(player);
    if deleting.execute(database.pool().await?).await?.rows_affected() == 0 { Err(no_such_fighter()) } else { Ok(()) }
}
