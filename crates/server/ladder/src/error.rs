//! Why something was not done.

use std::fmt;
use std::time::Duration;

#[derive(Debug)]
pub enum Error {
    /// Each of these holds a sentence for the player.
    Invalid(&'static str),
    NotFound(&'static str),
    /// The request is at fault as HTTP, and gets this status.
    Malformed(u16, &'static str),
    /// With the mistake in its file.
    BadFighter(String),
    UnknownSecret,
    Banned,
    /// Each of these holds how long to wait.
    TooFast(Duration),
    WalkedOut(Duration),
    Database(sqlx::Error),
    /// The database is known to be out of reach for this cause, and was not tried.
    Unreachable(String),
}

impl Error {
    /// It never changes, whatever becomes of the sentence. `docs/host/api.md` lists them.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Invalid(sentence) | Self::Malformed(_, sentence) => {
                text::refusal_code(sentence).unwrap_or("bad_request")
            }
            Self::NotFound(sentence) => text::refusal_code(sentence).unwrap_or("not_found"),
            Self::BadFighter(_) => "bad_fighter",
            Self::UnknownSecret => "unknown_secret",
            Self::Banned => "banned",
            Self::TooFast(_) => "too_many_requests",
            Self::WalkedOut(_) => "walked_out",
            Self::Database(_) | Self::Unreachable(_) => "cannot_store",
        }
    }

    /// In whole seconds.
    pub fn retry_after(&self) -> Option<u64> {
        let (Self::TooFast(wait) | Self::WalkedOut(wait)) = self else { return None };
        Some((wait.as_millis().div_ceil(1000) as u64).max(1))
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        // A foreign key names a player or their fighter, which has then been deleted since it was looked up.
        let is_gone = error.as_database_error().is_some_and(|it| it.is_foreign_key_violation());
        if is_gone { no_such_player() } else { Self::Database(error) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.retry_after().unwrap_or_default();
        match self {
            Self::Invalid(sentence) | Self::NotFound(sentence) | Self::Malformed(_, sentence) => {
                out.write_str(sentence)
            }
            Self::BadFighter(mistake) => text::fighter_link_refused(mistake).fmt(out),
            Self::UnknownSecret => out.write_str(text::server_unknown_secret()),
            Self::Banned => out.write_str(text::server_banned()),
            Self::TooFast(_) => write!(out, "{}", text::server_too_many_requests(seconds)),
            Self::WalkedOut(_) => {
                write!(out, "{}", text::server_walked_out(seconds))
            }
            Self::Database(error) => error.fmt(out),
            Self::Unreachable(cause) => out.write_str(cause),
        }
    }
}

impl std::error::Error for Error {}

pub type Result<T = ()> = std::result::Result<T, Error>;

pub fn no_such_player() -> Error {
    Error::NotFound(text::server_no_such_player())
}
