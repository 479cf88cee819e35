//! The ghosts that come with the game. `cargo run --release -p ghosts --example built_in` learns them from scripted players.

use crate::Ghost;

/// A line for each, the weakest first: its rating, its name, what it does, and its text, with tabs between.
const LINES: &str = include_str!("../../../../content/ghosts/built-in.tsv");

#[derive(Clone, Copy)]
pub struct BuiltIn {
    /// Where its matches against the computer's levels put it, on the scale of the ladder.
    pub rating: i64,
    pub name: &'static str,
    pub about: &'static str,
    pub text: &'static str,
}

pub fn all() -> Vec<BuiltIn> {
    let read = |line: &'static str| {
        let mut fields = line.split('\t');
        let rating = fields.next()?.parse().ok()?;
        Some(BuiltIn { rating, name: fields.next()?, about: fields.next()?, text: fields.next()? })
    };
    LINES.lines().filter_map(read).collect()
}

impl BuiltIn {
    pub fn ghost(&self) -> Ghost {
        Ghost::from_text(self.text).expect("a test reads each built-in ghost")
    }
}
