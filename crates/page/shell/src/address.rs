//! The page's query string and fragment.

use bots::Level;
use sim::{ExtraMode, Game};

/// The largest seed that a script can read back exactly.
const MAX_SEED: u64 = 1 << 53;
/// These go along from each address to the next.
const FOR_THE_WHOLE_VISIT: [&str; 4] = ["seed", "clock", "safeTop", "lang"];

pub const REPLAY_FRAGMENT: &str = "#replay=";
pub const GHOST_FRAGMENT: &str = "#ghost=";
const FIGHTER_FRAGMENT: &str = "#fighter=";

#[derive(Clone)]
pub struct Address {
    parameters: Vec<(String, String)>,
    /// The fragment, unless it holds a fighter.
    pub(crate) shown: String,
    /// The text of a fighter. It stays from one mode of Main Event to the next, so that no reload loses it.
    pub(crate) fighter: Option<String>,
    parse_number: fn(&str) -> f64,
}

impl Address {
    /// `query` is as `URLSearchParams` writes it, so no name or value that means something here has an escape in it.
    /// `parse_number` gives NaN for what is no number. The page hands in the browser's own `parseFloat`.
    pub fn new(query: &str, fragment: &str, parse_number: fn(&str) -> f64) -> Self {
        let pairs =
            query.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        let parameters = pairs.map(|(name, value)| (name.into(), value.into())).collect();
        let fighter = fragment.strip_prefix(FIGHTER_FRAGMENT).map(String::from);
        Self { parameters, shown: if fighter.is_some() { "" } else { fragment }.into(), fighter, parse_number }
    }

    pub(crate) fn replay(&self) -> Option<&str> {
        self.shown.strip_prefix(REPLAY_FRAGMENT)
    }

    pub(crate) fn ghost(&self) -> Option<&str> {
        self.shown.strip_prefix(GHOST_FRAGMENT)
    }

    /// The inner `None` is a person.
    pub(crate) fn level(&self, seat: &str) -> Option<Option<Level>> {
        self.real(seat).map(|number| Level::from_halves((2.0 * number.min(5.0)) as u8))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.parameters.retain(|(own, _)| own != name);
    }

    pub(crate) fn number(&self, name: &str) -> Option<u64> {
        self.real(name).map(|number| number as u64)
    }

    pub(crate) fn real(&self, name: &str) -> Option<f64> {
        Some((self.parse_number)(self.get(name)?)).filter(|number| !number.is_nan())
    }

    pub(crate) fn game(&self) -> Option<Game> {
        self.get("game").map_or(self.fighter.as_deref().or(self.ghost()).map(|_| Game::MainEvent), Game::from_id)
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.number("seed").map(|seed| seed.min(MAX_SEED))
    }

    pub(crate) fn is_online(&self) -> bool {
        self.get("online").or(self.get("room")).is_some()
    }

    /// What `&mode=` names, if the game has that mode and the address is not a room's.
    pub(crate) fn local_mode(&self) -> Option<(Game, ExtraMode)> {
        let mode = match self.get("mode")? {
            "arcade" => ExtraMode::Arcade,
            "training" => ExtraMode::Training,
            "lesson" => ExtraMode::Lesson,
            "trial" => ExtraMode::Trial,
            "daily" => ExtraMode::Daily,
            "maker" => ExtraMode::Maker,
            "ghosts" => ExtraMode::Ghosts,
            "survival" => ExtraMode::Survival,
            _ => return None,
        };
        self.game().filter(|game| game.description().has_mode(mode) && !self.is_online()).map(|game| (game, mode))
    }

    /// The address with `query`. If that begins with `&`, it stays in `game`.
    pub(crate) fn leading_to(&self, query: &str, game: Option<Game>) -> Self {
        let game = game.filter(|_| query.starts_with('&')).map_or(String::new(), |game| ["game=", game.id()].concat());
        let mut next = Self::new(&(game + query), "", self.parse_number);
        next.fighter = self.fighter.clone().filter(|_| next.game() == Some(Game::MainEvent) && !next.is_online());
        for name in FOR_THE_WHOLE_VISIT {
            next.parameters.extend(self.get(name).map(|value| (name.into(), value.into())));
        }
        next
    }

    /// Without its question mark, and with any fighter or ghost after it.
    pub(crate) fn query(&self) -> String {
        let mut query = String::new();
        for (name, value) in &self.parameters {
            query.extend([if query.is_empty() { "" } else { "&" }, name, "=", value]);
        }
        match (self.ghost(), &self.fighter) {
            (Some(_), _) => query.push_str(&self.shown),
            (None, Some(link)) => query.extend([FIGHTER_FRAGMENT, link]),
            (None, None) => {}
        }
        query
    }
}
