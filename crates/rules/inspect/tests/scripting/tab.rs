//! A stand-in for the page, which speaks JSON as a script would.

use inspect::{Page, Value, describe, patch};
use serde_json::{Value as Json, json};
use sim::{EventKind, Events, Game, Input, State};

pub struct Tab {
    pub page: Page,
    events: Events,
}

impl Tab {
    pub fn home() -> Self {
        Self { page: Page { state: None, paused: false }, events: Events::default() }
    }

    pub fn open(game: Game) -> Self {
        Self { page: Page { state: Some(State::new(game, 7)), paused: false }, ..Self::home() }
    }

    pub fn playing(game: Game) -> Self {
        let mut tab = Self::open(game);
        tab.set(json!({ "phase": "playing" }));
        tab
    }

    pub fn state(&mut self) -> &mut State {
        self.page.state.as_mut().unwrap()
    }

    pub fn get(&self) -> Json {
        to_json(&describe(&self.page))
    }

    #[track_caller]
    pub fn set(&mut self, change: Json) -> Json {
        self.try_set(&from_json(&change)).unwrap();
        self.get()
    }

    pub fn try_set(&mut self, change: &Value) -> Result<(), String> {
        self.page = patch(&self.page, change, &mut self.events)?;
        Ok(())
    }

    pub fn step(&mut self, ticks: u32) -> Json {
        for _ in 0..ticks {
            self.step_with(Default::default());
        }
        self.get()
    }

    pub fn step_with(&mut self, inputs: [Input; 2]) {
        self.page.state.as_mut().unwrap().step(inputs, &mut self.events);
    }

    pub fn events(&self) -> Vec<EventKind> {
        self.events.kinds().collect()
    }
}

/// The texts `NaN`, `Infinity`, `-Infinity` and `undefined` stand for the values that JSON lacks.
pub fn from_json(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => Value::Number(number.as_f64().unwrap()),
        Json::String(text) => match text.as_str() {
            "NaN" | "Infinity" | "-Infinity" => Value::Number(text.parse().unwrap()),
            "undefined" => Value::Other,
            _ => Value::Text(text.clone()),
        },
        Json::Array(items) => Value::List(items.iter().map(from_json).collect()),
        Json::Object(fields) => Value::Object(fields.iter().map(|(name, it)| (name.clone(), from_json(it))).collect()),
    }
}

fn to_json(value: &Value) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Bool(flag) => json!(flag),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e18 => json!(*number as i64),
        Value::Number(number) if number.is_finite() => json!(number),
        Value::Text(text) => json!(text),
        Value::List(items) => items.iter().map(to_json).collect(),
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), to_json(it))).collect(),
        Value::Number(_) | Value::Other => panic!("{value:?} does not survive JSON"),
    }
}
