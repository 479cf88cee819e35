//! What the Maker offers to choose from.

use fighters::file::{self, written::Move};
use fighters::look::Colors;
use maker::Kind;
use maker::body::{PARTS, Part};
use maker::library;
use serde::Serialize;
use sim::main_event::{MOST_CARDS, ROSTER};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::to_js;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Stock {
    /// Each one's name and file.
    roster: Vec<(&'static str, &'static str)>,
    parts: &'static [Part],
    palettes: Vec<Colors>,
    motions: &'static [&'static str],
    poses: Poses,
    stages: &'static [&'static str],
    most_steps: i8,
    /// That a player can keep.
    most_fighters: usize,
}

/// The roster's motions for each of these.
#[derive(Serialize, Tsify)]
struct Poses {
    stance: [&'static str; ROSTER.len()],
    entrance: [&'static str; ROSTER.len()],
    win: [&'static str; ROSTER.len()],
}

#[derive(Serialize, Tsify)]
pub struct MoveChoices(Vec<Choice>);

#[derive(Serialize, Tsify)]
struct Choice {
    /// Its place in the library.
    entry: usize,
    kind: Kind,
    owner: &'static str,
    head: &'static Move,
}

#[wasm_bindgen]
pub fn stock() -> Ts<Stock> {
    to_js(&Stock {
        roster: ROSTER.iter().map(|id| (id.name(), id.file().unwrap_or_default())).collect(),
        parts: PARTS,
        palettes: maker::palettes(),
        motions: file::MOTIONS,
        poses: Poses {
            stance: ROSTER.map(|id| id.table().stance),
            entrance: ROSTER.map(|id| id.table().entrance),
            win: ROSTER.map(|id| id.table().win),
        },
        stages: file::STAGES,
        most_steps: file::MOST_STEPS,
        most_fighters: MOST_CARDS - ROSTER.len() - 1,
    })
}

/// The moves that can go on an input.
#[wasm_bindgen]
pub fn choices(input: &str) -> Ts<MoveChoices> {
    let choice = |(entry, it): (usize, &'static library::Entry)| Choice {
        entry,
        kind: it.kind(),
        owner: it.owner,
        head: it.head(),
    };
    to_js(&MoveChoices(library::choices(input).map(choice).collect()))
}
