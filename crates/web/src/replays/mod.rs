//! Recording every round, and the list of those that are kept.

mod exchange;

use std::fmt::{self, Display};

pub use exchange::{open_file, save};
use js_sys::{Array, Date, Object};
use replay::{Error, Player, Recorder, Replay};
use sim::{Game, Input, Outcome, Rules, Side, State, TICKS_PER_SECOND};
use wasm_bindgen::{JsCast, JsValue};

use crate::app::App;
use crate::dom;
use crate::storage::Record;

const RECORD: Record = Record("ringside.replays");
const KEPT: u32 = 20;
/// A round that is left sooner is not worth a place in the list.
const SHORTEST_UNFINISHED: u32 = 10 * TICKS_PER_SECOND;

pub struct Replays {
    pub recorder: Recorder,
    /// Whether the round that last ended is the first in the list.
    pub has_last_round: bool,
    /// The list, while storage will not take it.
    unstored: Option<Array>,
}

impl Replays {
    pub fn new() -> Self {
        Self { recorder: Recorder::new([Player::Person; 2]), has_last_round: false, unstored: None }
    }

    /// Keeps the round under way as it stands, and starts afresh.
    pub fn cut_short(&mut self, state: &State) {
        let recorder = std::mem::replace(&mut self.recorder, Recorder::new([Player::Person; 2]));
        if let Some(replay) = recorder.so_far(state).ok().filter(|replay| replay.ticks() >= SHORTEST_UNFINISHED) {
            self.keep(&replay);
        }
    }

    /// Newest first.
    pub fn get(&self, index: u32) -> Result<Replay, Error> {
        replay_of(&self.list().get(index))
    }

    fn list(&self) -> Array {
        self.unstored.clone().unwrap_or_else(|| dom::get(&RECORD.read(), "rounds").dyn_into().unwrap_or_default())
    }

    fn keep(&mut self, replay: &Replay) {
        let (entry, list) = (Object::new().into(), self.list().slice(0, KEPT - 1));
        dom::set(&entry, "at", &Date::now().into());
        dom::set(&entry, "replay", &replay.to_text().into());
        list.unshift(&entry);
        self.unstored = (!RECORD.write("rounds", &list)).then_some(list);
    }
}

fn replay_of(entry: &JsValue) -> Result<Replay, Error> {
    Replay::from_text(&dom::get(entry, "replay").as_string().ok_or(Error::NotAReplay)?)
}

impl App {
    /// Takes in one tick that will not be taken back.
    pub fn record(&mut self, before: &State, inputs: [Input; 2], after: &State) {
        let replays = &mut self.replays;
        match replays.recorder.record(before, inputs, after) {
            Some(Ok(replay)) => {
                replays.keep(&replay);
                replays.has_last_round = true;
            }
            _ => {
                replays.has_last_round &=
                    after.arena.phase.outcome().is_some() && before.arena.phase == after.arena.phase
            }
        }
    }

    /// Fills the replays screen.
    pub fn list_replays(&mut self) {
        let list = dom::element("#replay-list");
        list.set_text_content(None);
        for (index, entry) in self.replays.list().slice(0, KEPT).iter().enumerate() {
            let button = dom::add(&list, "button");
            dom::set_attribute(&button, "data-action", &format!("watch {index}"));
            let [title, detail] = replay_of(&entry)
                .map_or_else(|error| ["Unreadable".into(), error.message().into()], |it| describe(&it));
            let when =
                dom::call(&Date::new(&dom::get(&entry, "at")), "toLocaleString", &[]).and_then(|text| text.as_string());
            for (tag, text) in [("strong", title), ("span", detail), ("small", when.unwrap_or_default())] {
                dom::add(&button, tag).set_text_content(Some(&text));
            }
        }
        dom::element("#replays-unstored").set_hidden(self.replays.unstored.is_none());
    }
}

fn describe(replay: &Replay) -> [String; 2] {
    let names = Side::BOTH.map(|side| match &replay.start().rules {
        Rules::AlienFighter(rules) => rules.fighters[side].alien.name(),
        Rules::ModelDuel(_) => ["Player", "Enemy"][side],
        Rules::TrumpVsBiden(_) => ["Trump", "Biden"][side],
    });
    let [one, other] = Side::BOTH.map(|side| match replay.players()[side] {
        Player::Computer(level) => format!("{} (computer {level})", names[side]),
        _ => names[side].into(),
    });
    let result = match replay.outcome() {
        _ if replay.game() == Game::TrumpVsBiden => format!("Score {}", replay.score()[0]),
        Some(Outcome::Winner(side)) => format!("P{} won", side as u8 + 1),
        Some(Outcome::Draw) => "Draw".into(),
        None => "Unfinished".into(),
    };
    [format!("{one} vs {other}"), format!("{result} · {}", Minutes(replay.ticks()))]
}

/// Ticks, as minutes and seconds.
pub struct Minutes(pub u32);

impl Display for Minutes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        write!(out, "{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
    }
}
