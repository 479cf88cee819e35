//! Errors and warnings, written for players.

use std::fmt;

const MAX_WARNINGS: usize = 20;
const MAX_NAME_CHARACTERS: usize = 120;

/// Displays as `file: cause`.
#[derive(Debug)]
pub struct Error {
    pub file: String,
    pub cause: String,
}

impl Error {
    pub(crate) fn new(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), cause: cause.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.cause)
    }
}

impl std::error::Error for Error {}

pub struct Warnings {
    file: String,
    causes: Vec<String>,
    overflowed: bool,
}

impl Warnings {
    pub fn about(file: &str) -> Self {
        Self { file: file.to_owned(), causes: Vec::new(), overflowed: false }
    }

    /// A cause that was already added is ignored.
    pub fn add(&mut self, cause: impl AsRef<str>) {
        if self.causes.iter().any(|known| known == cause.as_ref()) {
            return;
        }
        if self.causes.len() < MAX_WARNINGS {
            self.causes.push(cause.as_ref().to_owned());
        } else {
            self.overflowed = true;
        }
    }

    pub fn into_sentences(self) -> Vec<String> {
        let more = self.overflowed.then_some(text::model_there_more_warnings());
        self.causes.iter().map(String::as_str).chain(more).map(|cause| format!("{}: {cause}", self.file)).collect()
    }
}

/// Text from a file, cut to a length that fits a message and cleared of control characters.
pub fn shown(text: impl AsRef<[u8]>) -> String {
    let text = String::from_utf8_lossy(text.as_ref());
    text.trim().chars().take(MAX_NAME_CHARACTERS).map(|it| if it.is_control() { ' ' } else { it }).collect()
}
