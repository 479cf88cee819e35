//! The page's query string.

use sim::Game;
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

use crate::dom;

/// The largest seed that a script can read back exactly.
const MAX_SEED: u64 = 1 << 53;

pub const REPLAY_FRAGMENT: &str = "#replay=";

pub struct Address(UrlSearchParams);

impl Address {
    pub fn current() -> Self {
        let query = dom::window().location().search().unwrap_throw();
        Self(UrlSearchParams::new_with_str(&query).unwrap_throw())
    }

    /// Home, with nothing of this visit in it.
    pub fn of_site() -> String {
        let location = dom::window().location();
        location.origin().unwrap_throw() + &location.pathname().unwrap_throw()
    }

    /// The text of the replay that the page's fragment holds.
    pub fn replay(&self) -> Option<String> {
        Some(dom::window().location().hash().ok()?.strip_prefix(REPLAY_FRAGMENT)?.into())
    }

    pub fn game(&self) -> Option<Game> {
        Game::from_id(&self.0.get("game")?)
    }

    /// The one that is asked for, or else a fresh one.
    pub fn seed(&self) -> u64 {
        let fresh = || (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
        self.number("seed").map_or_else(fresh, |seed| seed.min(MAX_SEED))
    }

    pub fn has_manual_clock(&self) -> bool {
        self.0.get("clock").is_some_and(|clock| clock == "manual")
    }

    /// The pixels at the top that a portal's own bar covers.
    pub fn safe_top(&self) -> u64 {
        self.number("safeTop").unwrap_or(0)
    }

    pub fn is_online(&self) -> bool {
        self.0.has("online") || self.0.has("room")
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(name)
    }

    /// The address with `query`, and with what holds for the whole visit. A leading `&` also keeps the game.
    pub fn leading_to(&self, query: &str, game: Option<Game>) -> Self {
        let game = game.filter(|_| query.starts_with('&')).map_or(String::new(), |game| ["game=", game.id()].concat());
        let next = UrlSearchParams::new_with_str(&(game + query)).unwrap_throw();
        for name in ["seed", "clock", "safeTop"] {
            self.0.get(name).inspect(|value| next.set(name, value));
        }
        Self(next)
    }

    /// Adds it to the browser's history.
    pub fn push(&self) {
        // A sandboxed frame may refuse, and the game opens all the same.
        dom::window()
            .history()
            .and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&self.url())))
            .ok();
    }

    /// Leaves this page for it.
    pub fn load(&self) {
        dom::window().location().assign(&self.url()).ok();
    }

    fn url(&self) -> String {
        let (path, query) = (dom::window().location().pathname().unwrap_throw(), String::from(self.0.to_string()));
        [path.as_str(), if query.is_empty() { "" } else { "?" }, &query].concat()
    }

    pub fn number(&self, name: &str) -> Option<u64> {
        let number = js_sys::parse_float(&self.0.get(name)?);
        (!number.is_nan()).then_some(number as u64)
    }
}
