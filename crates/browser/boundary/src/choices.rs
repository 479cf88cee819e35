//! How an imported character is shown. The importer suggests it, the player changes it, and the page draws by it.

use character::UpAxis;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Choices {
    /// An index into `UpAxis::ALL`.
    up: u8,
    quarter_turns: u8,
    flat: bool,
    pub tinted: bool,
    ignores_clips: bool,
    /// For each part.
    visible: Vec<bool>,
    /// For each of `Role::ALL`.
    clips: Vec<Option<u16>>,
}

impl Choices {
    pub fn new(choices: &character::Choices, parts: usize, tinted: bool) -> Self {
        let &character::Choices { up, quarter_turns, flat, ignores_clips, clips, .. } = choices;
        let visible = (0..parts).map(|part| choices.shows(part)).collect();
        Self { up: up as u8, quarter_turns, flat, tinted, ignores_clips, visible, clips: clips.into() }
    }
}

impl From<Choices> for character::Choices {
    fn from(Choices { up, quarter_turns, flat, ignores_clips, visible, clips, .. }: Choices) -> Self {
        let up = UpAxis::ALL.get(usize::from(up)).copied().unwrap_or_default();
        Self { up, quarter_turns, flat, ignores_clips, visible, clips: std::array::from_fn(|role| *clips.get(role)?) }
    }
}
