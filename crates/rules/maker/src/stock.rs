//! The words, colours and proportions of `content/maker/surprises.ron`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fighters::file::{self, written};
use fighters::look::{Colors, Element, Size};
use serde::Deserialize;

use crate::Kind;

#[derive(Deserialize)]
pub struct Stock {
    pub starts: Vec<String>,
    pub ends: Vec<String>,
    pub themes: Vec<Theme>,
    pub nouns: BTreeMap<Kind, Vec<String>>,
    pub skins: Vec<u32>,
    pub outfits: Vec<[u32; 5]>,
    pub builds: Vec<(String, Size)>,
    pub stances: written::Stances,
    /// Each is an input, and the name of a move in the library.
    pub second_stance: Vec<(String, String)>,
    pub charges: written::Charges,
    pub charged: Vec<(String, String)>,
}

#[derive(Deserialize)]
pub struct Theme {
    pub element: Element,
    pub words: Vec<String>,
    pub glows: Vec<u32>,
    pub stage: String,
    pub victory: String,
    pub ending: String,
}

pub static STOCK: LazyLock<Stock> = LazyLock::new(|| {
    file::notation().from_str(include_str!("../../../../content/maker/surprises.ron")).expect("a test reads it")
});

pub fn colors_of(glow: u32, skin: u32, [hair, top, legs, trim, gear]: [u32; 5]) -> Colors {
    Colors { glow, skin, hair, top, legs, trim, gear }
}

/// Sets of colours that go together.
pub fn palettes() -> Vec<Colors> {
    let glows = STOCK.themes.iter().map(|theme| theme.glows[0]).cycle();
    STOCK
        .outfits
        .iter()
        .zip(&STOCK.skins)
        .zip(glows)
        .map(|((&outfit, &skin), glow)| colors_of(glow, skin, outfit))
        .collect()
}
