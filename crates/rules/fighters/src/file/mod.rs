//! A fighter's file: as text, packed for a replay, and as the text of a link. `docs/create/fighters.md` explains it.

pub mod written;

mod checks;
mod compile;
mod limits;
mod writing;

use std::fmt;
use std::sync::{Mutex, PoisonError};

use base64ct::{Base64UrlUnpadded, Encoding};
pub use checks::{EX_INPUTS, INPUTS, MOTIONS, STAGES};
pub use limits::MOST_STEPS;
use limits::Place;
use miniz_oxide::{deflate, inflate};
use ron::extensions::Extensions;
pub use writing::{rules_key, write};

use crate::FighterTable;

pub const MOST_BYTES: usize = 64_000;
const VERSION: u32 = 1;

/// A match's state points at its tables, so they are never freed. The same file gets the same table again.
static COMPILED: Mutex<Vec<(String, &FighterTable)>> = Mutex::new(Vec::new());

#[derive(Debug, PartialEq)]
pub struct Mistake {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

/// Checks and compiles a file.
pub fn read(text: &str) -> Result<&'static FighterTable, Mistake> {
    read_with(text, pack)
}

/// The same for [`FighterTable::packed`].
pub fn unpack(packed: &[u8]) -> Result<&'static FighterTable, Mistake> {
    read_with(&unpacked(packed)?, |_| packed.into())
}

/// What follows `#fighter=` in a link to this file.
pub fn link_of(text: &str) -> Result<String, Mistake> {
    Ok(Base64UrlUnpadded::encode_string(&pack(&with_plain_lines(text)?)))
}

pub fn read_link(link: &str) -> Result<&'static FighterTable, Mistake> {
    unpack(&decoded(link)?)
}

/// The file in a link, unchecked.
pub fn text_of(link: &str) -> Result<String, Mistake> {
    unpacked(&decoded(link)?)
}

/// Checks a file and keeps nothing of it, as a server must.
pub fn check(text: &str) -> Result<written::Fighter, Mistake> {
    parse(&with_plain_lines(text)?)
}

/// For reading and writing anything in the notation of a fighter's file.
pub fn notation() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(32)
}

fn pack(text: &str) -> Vec<u8> {
    deflate::compress_to_vec_zlib(text.as_bytes(), 9)
}

fn decoded(link: &str) -> Result<Vec<u8>, Mistake> {
    Base64UrlUnpadded::decode_vec(link).map_err(|_| Mistake::anywhere(text::file_cut_short_damaged()))
}

fn unpacked(packed: &[u8]) -> Result<String, Mistake> {
    let bytes =
        (packed.len() <= MOST_BYTES).then(|| inflate::decompress_to_vec_zlib_with_limit(packed, MOST_BYTES).ok());
    let text = bytes.flatten().and_then(|bytes| String::from_utf8(bytes).ok());
    text.ok_or(Mistake::anywhere(text::file_cut_short_damaged()))
}

/// A table of its own, which a build script may change before it bakes it.
pub fn compile(text: &str) -> Result<FighterTable, Mistake> {
    let text = with_plain_lines(text)?;
    Ok(compile::table(parse(&text)?, &text, pack(&text)))
}

fn read_with(text: &str, pack: impl FnOnce(&str) -> Vec<u8>) -> Result<&'static FighterTable, Mistake> {
    let text = with_plain_lines(text)?;
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, table)) = compiled.iter().find(|(known, _)| *known == text) {
        return Ok(table);
    }
    let table = Box::leak(Box::new(compile::table(parse(&text)?, &text, pack(&text))));
    table.link = Base64UrlUnpadded::encode_string(table.packed).leak();
    compiled.push((text, table));
    Ok(table)
}

/// A file is the same fighter whatever ends its lines.
fn with_plain_lines(text: &str) -> Result<String, Mistake> {
    if text.len() > MOST_BYTES {
        return Err(Mistake::anywhere(text::file_over_limit_64()));
    }
    Ok(text
        .split('\n')
        .flat_map(|line| line.trim_end().split('\r'))
        .collect::<Vec<_>>()
        .join("\n")
        .trim_end()
        .to_owned()
        + "\n")
}

fn parse(text: &str) -> Result<written::Fighter, Mistake> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u32,
    }

    let options = notation();
    let parsed = options.from_str::<written::Fighter>(text);
    // Skipping over the other fields is slower than reading them, so it is done only for a file that cannot be read.
    let version =
        parsed.as_ref().map(|it| it.version).or_else(|_| options.from_str(text).map(|it: Versioned| it.version));
    if version.is_ok_and(|version| version > VERSION) {
        let cause = text::file_comes_from_newer().into();
        return Err(Mistake { line: line_of(text, "version", 0), cause });
    }
    let fighter = parsed.map_err(|error| Mistake {
        line: Some(error.span.start.line),
        cause: text::file_at_column(
            error.code.to_string().chars().filter(|letter| !letter.is_control()).take(400).collect::<String>(),
            error.span.start.col,
        )
        .to_string(),
    })?;
    checks::check(&fighter).map_err(|(place, cause)| {
        let line = match place {
            Place::Field(name) => line_of(text, name, 0),
            Place::Move(index) => line_of(text, "input", index),
        };
        Mistake { line, cause }
    })?;
    Ok(fighter)
}

/// The line on which a field is given, after `earlier` others of that name.
fn line_of(text: &str, field: &str, earlier: usize) -> Option<usize> {
    let times_in = |line: &str| {
        let outside_strings = line.split('"').step_by(2).collect::<String>();
        let code = outside_strings.split("//").next().unwrap_or_default();
        let before_colons = code.rsplit(':').skip(1);
        before_colons.filter(|it| it.trim_end().rsplit(['(', ',', ' ', '\t']).next() == Some(field)).count()
    };
    text.lines().zip(1..).flat_map(|(line, number)| std::iter::repeat_n(number, times_in(line))).nth(earlier)
}

impl Mistake {
    fn anywhere(cause: &str) -> Self {
        Self { line: None, cause: cause.into() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => text::model_line(line, &self.cause).fmt(out),
            None => out.write_str(&self.cause),
        }
    }
}

impl std::error::Error for Mistake {}
