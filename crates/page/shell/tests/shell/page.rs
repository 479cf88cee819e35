//! A shell with keys to press, a HUD to read, and storage in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use glam::vec2;
use inspect::Value;
use render::Frame;
use serde_json::{Value as Json, json};
use shell::{Address, Effect, Focus, Host, KeyPress, OpenOnline, Shell, Store};
use stage::hud::Part;

pub const A_WHOLE_ROUND: u32 = 6000;

const USUAL_PARTS: [parts::Part; 6] = [
    parts::Part::Solo,
    parts::Part::MainEvent,
    parts::Part::MainEventSolo,
    parts::Part::Look,
    parts::Part::FighterFiles,
    parts::Part::Ghosts,
];
/// Stands in for both the date and chance.
static NEXT_NUMBER: AtomicU64 = AtomicU64::new(1);

/// Pages that are given clones of one share it, as tabs do.
#[derive(Clone, Default)]
pub struct Storage {
    stored: Rc<RefCell<BTreeMap<String, Json>>>,
    pub is_full: Rc<Cell<bool>>,
    /// What one tab holds because storage has refused it, as `site/store/records.js` does.
    unstored: Rc<RefCell<BTreeMap<String, Json>>>,
}

impl Storage {
    pub fn record(&self, name: &str) -> Json {
        let [stored, unstored] =
            [&self.stored, &self.unstored].map(|it| it.borrow().get(name).cloned().unwrap_or(json!({})));
        [stored, unstored].iter().flat_map(|record| record.as_object().unwrap().clone()).collect()
    }

    fn for_new_tab(&self) -> Self {
        Self { unstored: Rc::default(), ..self.clone() }
    }

    /// Stores what has been refused, if there is room now. It tells whether all is stored.
    pub fn retry(&self) -> bool {
        let names: Vec<_> = self.unstored.borrow().keys().filter(|_| !self.is_full.get()).cloned().collect();
        for name in names {
            let record = self.record(&name);
            self.unstored.borrow_mut().remove(&name);
            self.stored.borrow_mut().insert(name, record);
        }
        self.unstored.borrow().is_empty()
    }
}

impl Store for Storage {
    fn read(&self, record: &str) -> Value {
        value_of(&self.record(record))
    }

    fn write(&self, record: &str, field: &str, value: &Value) -> bool {
        self.unstored.borrow_mut().entry(record.into()).or_default()[field] = json_of(value);
        self.retry()
    }

    fn list(&self, prefix: &str) -> Vec<String> {
        let all =
            [&self.stored, &self.unstored].into_iter().flat_map(|it| it.borrow().clone()).collect::<BTreeMap<_, _>>();
        all.into_keys().filter(|name| name.starts_with(prefix)).collect()
    }

    fn remove(&self, record: &str) {
        [&self.stored, &self.unstored].iter().for_each(|it| drop(it.borrow_mut().remove(record)));
    }
}

pub struct Page {
    pub shell: Shell,
    pub storage: Storage,
    /// All that the shell has asked of the browser.
    pub effects: Vec<Effect>,
    /// The queries of the tab's history, the present one last.
    history: Vec<String>,
    frame: Frame,
    /// What [`Host::open_online`] calls.
    pub online: Rc<RefCell<Option<OpenOnline>>>,
}

/// Does what the browser does when it has downloaded a part.
fn download(part: parts::Part) {
    match part {
        parts::Part::Solo => shell::register_solo(),
        parts::Part::MainEvent => shell::register_main_event(),
        parts::Part::MainEventSolo => shell::register_main_event_solo(),
        parts::Part::Look => stage::main_event::look::register(),
        parts::Part::FighterFiles => shell::register_fighter_files(),
        parts::Part::Maker => shell::maker::register(),
        parts::Part::Ghosts => shell::ghosts::register(),
        _ => {}
    }
    part.mark_arrived();
}

impl Page {
    /// Opens an address with seed 7 and the manual clock, unless it holds `&real-clock`.
    pub fn open(query: &str) -> Self {
        Self::open_with(&Storage::default(), query)
    }

    pub fn open_with(storage: &Storage, query: &str) -> Self {
        Self::new(storage, query, &USUAL_PARTS)
    }

    /// The page as it is before any part has been downloaded. That holds for every page of this test.
    pub fn open_early(storage: &Storage, query: &str) -> Self {
        Self::new(storage, query, &[])
    }

    fn new(storage: &Storage, query: &str, parts: &[parts::Part]) -> Self {
        let (query, fragment) = query.split_at(query.find('#').unwrap_or(query.len()));
        let clock = if query.contains("&real-clock") { "" } else { "&clock=manual" };
        Self::at(storage, vec![format!("{query}&seed=7{clock}{fragment}")], parts)
    }

    /// Opens exactly this address.
    pub fn open_exactly(storage: &Storage, query: &str) -> Self {
        Self::at(storage, vec![query.into()], &USUAL_PARTS)
    }

    pub fn receive(&mut self, part: parts::Part) -> &mut Self {
        download(part);
        self.shell.take_part(part);
        self
    }

    fn at(storage: &Storage, history: Vec<String>, parts: &[parts::Part]) -> Self {
        parts::start_as_a_page();
        parts.iter().copied().for_each(download);
        let (storage, online) = (storage.for_new_tab(), Rc::<RefCell<Option<OpenOnline>>>::default());
        let opener = online.clone();
        let host = Host {
            open_online: Box::new(move |game, seed, room| {
                opener.borrow().as_ref().ok_or(parts::Absent(parts::Part::Online))?(game, seed, room)
            }),
            store: Box::new(storage.clone()),
            page: |_, _, _| Box::new(|_| {}),
            prefers_reduced_motion: false,
            has_touch_screen: false,
            has_small_screen: false,
            random_seed: || NEXT_NUMBER.fetch_add(1, Relaxed),
            date: || 1000.0 * NEXT_NUMBER.fetch_add(1, Relaxed) as f64,
            format_date: |_| String::new(),
        };
        let shell = Shell::new(host, address_of(history.last().unwrap()));
        Self { shell, storage, effects: Vec::new(), history, frame: Frame::default(), online }
    }

    pub fn reload(&mut self) {
        self.step(0);
        self.shell.save_progress();
        *self = Self::at(&self.storage, self.history.clone(), &USUAL_PARTS);
    }

    /// Follows a link within the page.
    pub fn visit(&mut self, query: &str) {
        self.history.push(query.into());
        self.shell.open(address_of(query));
    }

    /// Presses the browser's Back button, if there is anywhere in the page to go back to.
    pub fn go_back(&mut self) {
        if self.history.len() > 1 {
            self.history.pop();
            self.shell.open(address_of(self.history.last().unwrap()));
            self.step(0);
        }
    }

    /// As `stepGame`.
    pub fn step(&mut self, ticks: u32) -> Json {
        self.shell.step(ticks);
        self.shell.show(stage::Viewport::whole(vec2(800.0, 450.0)), &mut self.frame);
        for effect in self.shell.take_effects() {
            match &effect {
                Effect::PushAddress(query) => self.history.push(query.clone()),
                Effect::ReplaceAddress(query) => self.history.last_mut().unwrap().clone_from(query),
                Effect::Back => self.go_back(),
                _ => {}
            }
            self.effects.push(effect);
        }
        json_of(&self.shell.describe())
    }

    /// Runs the display's frame at `now` seconds, and gives a fingerprint of the solids and figures in it.
    pub fn frame_at(&mut self, now: f64) -> u32 {
        self.shell.advance_to(now);
        self.shell.show(stage::Viewport::whole(vec2(800.0, 450.0)), &mut self.frame);
        let corners = self.frame.triangles_of_solids().into_iter().flat_map(|(corners, _)| corners[0][0].to_array());
        corners.fold(self.frame.fingerprint_of_figures(), |sum: u32, number| sum.wrapping_add(number.to_bits()))
    }

    /// Runs a frame and shows nothing.
    pub fn skip_to(&mut self, now: f64) {
        self.shell.advance_to(now);
    }

    /// As `setGameState`.
    pub fn patch(&mut self, patch: Json) -> &mut Self {
        self.shell.patch(&value_of(&patch)).unwrap();
        self
    }

    pub fn key_down(&mut self, code: &str) -> &mut Self {
        self.shell.key_down(&KeyPress { code, is_repeat: false, has_modifier: false, focus: Focus::Other });
        self
    }

    /// Presses and releases a key between two ticks.
    pub fn type_key(&mut self, code: &str) -> &mut Self {
        self.key_down(code).shell.key_up(code);
        self
    }

    /// Presses each key for one tick, in turn.
    pub fn press(&mut self, codes: &str) -> Json {
        codes.split(' ').fold(Json::Null, |_, code| self.type_key(code).step(1))
    }

    pub fn hold(&mut self, code: &str, ticks: u32) -> Json {
        let state = self.key_down(code).step(ticks);
        self.shell.key_up(code);
        state
    }

    /// Works the button with this `data-action`.
    pub fn act(&mut self, action: &str) -> Json {
        self.shell.act(action);
        self.step(0)
    }

    pub fn shown(&mut self, selector: &str, index: usize, part: Part) -> String {
        self.step(0);
        self.shell.hud().shown(selector, index, part).unwrap_or_else(|| panic!("nothing wrote to {selector}")).into()
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.shown(selector, 0, Part::Text)
    }

    /// The title and the details of each round in the list of replays.
    pub fn listed_rounds(&mut self) -> Vec<[String; 2]> {
        self.act("open replays");
        let count = self.shown("#replay-list", 0, Part::ItemCount).parse().unwrap();
        (0..count)
            .map(|row| ["#replay-list strong", "#replay-list span"].map(|it| self.shown(it, row, Part::Text)))
            .collect()
    }

    /// Walks up and attacks, until the round ends.
    pub fn fight(&mut self) -> Json {
        let mut state = self.step(0);
        let (attack, reach) = if state["game"] == "alien-fighter" { ("KeyF", 2.2) } else { ("KeyJ", 4.0) };
        for _ in 0..400 {
            if state["gameOver"] == true {
                break;
            }
            let ahead = player(&state, 1, "x") - player(&state, 0, "x");
            let toward = if ahead < 0.0 { "KeyA" } else { "KeyD" };
            state = if ahead.abs() < reach {
                self.type_key(toward).type_key(attack).step(12)
            } else {
                self.hold(toward, 12)
            };
        }
        state
    }
}

fn address_of(query: &str) -> Address {
    let (query, fragment) = query.split_at(query.find('#').unwrap_or(query.len()));
    Address::new(query, fragment, |it| it.parse().unwrap_or(f64::NAN))
}

/// A number of one of `getGameState`'s players.
pub fn player(state: &Json, side: usize, field: &str) -> f64 {
    state["players"][side][field].as_f64().unwrap()
}

pub fn healths(state: &Json) -> [f64; 2] {
    [0, 1].map(|side| player(state, side, "health"))
}

fn json_of(value: &Value) -> Json {
    match value {
        Value::Null | Value::Other => Json::Null,
        Value::Bool(flag) => json!(flag),
        Value::Number(number) if number.fract() == 0.0 => json!(*number as i64),
        Value::Number(number) => json!(number),
        Value::Text(text) => json!(text),
        Value::List(items) => items.iter().map(json_of).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), json_of(value))).collect(),
    }
}

pub fn value_of(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => Value::Number(number.as_f64().unwrap()),
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::List(items.iter().map(value_of).collect()),
        Json::Object(fields) => Value::Object(fields.iter().map(|(name, it)| (name.clone(), value_of(it))).collect()),
    }
}
