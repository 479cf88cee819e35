//! The player's settings. Each is stored and checked by itself, so nonsense in one resets that one alone.

use bots::Level;
use controls::{Bindings, Source};
use feedback::Toggles;
use js_sys::Object;
use wasm_bindgen::JsValue;

use super::Record;
use crate::dom;

const RECORD: Record = Record("ringside.settings");

/// Amounts are percentages.
pub struct Settings {
    pub toggles: Toggles,
    pub reduced_motion: bool,
    pub rumble: bool,
    pub music: u8,
    pub effects: u8,
    /// The computer's level that was last fought.
    pub level: Level,
    game_speed: u8,
}

impl Settings {
    pub fn load(bindings: &mut Bindings) -> Self {
        let reduced_motion = dom::matches_media("(prefers-reduced-motion: reduce)");
        let toggles = Toggles::initial(reduced_motion);
        let stored = RECORD.read();
        let level =
            dom::get(&stored, "level").as_f64().and_then(|number| Level::new(number as u8)).unwrap_or(Level::ALL[1]);
        let mut settings =
            Self { toggles, reduced_motion, rumble: true, music: 60, effects: 100, level, game_speed: 100 };
        settings.take(&stored);
        let sources = dom::get(&stored, "bindings");
        for binding in &mut bindings.all {
            if let Some(source) = dom::get(&sources, &binding.id()).as_string().and_then(|text| Source::parse(&text)) {
                binding.rebind(source);
            }
        }
        settings
    }

    /// The share of full speed at which local play runs.
    pub fn speed(&self) -> f64 {
        f64::from(self.game_speed) / 100.0
    }

    /// Each switch, under its name in storage and in the settings form.
    pub fn switches(&mut self) -> [(&'static str, &mut bool); 6] {
        let Toggles { flash, shake, numbers, sound, warnings } = &mut self.toggles;
        [
            ("flash", flash),
            ("shake", shake),
            ("numbers", numbers),
            ("sound", sound),
            ("warnings", warnings),
            ("rumble", &mut self.rumble),
        ]
    }

    /// The same for each amount, with the least that it may be.
    pub fn amounts(&mut self) -> [(&'static str, &mut u8, u8); 3] {
        [("music", &mut self.music, 0), ("effects", &mut self.effects, 0), ("speed", &mut self.game_speed, 50)]
    }

    pub fn change(&mut self, name: &str, value: &JsValue) {
        let fields = Object::new().into();
        dom::set(&fields, name, value);
        self.take(&fields);
        RECORD.write(name, value);
    }

    pub fn choose_level(&mut self, level: Level) {
        self.level = level;
        RECORD.write("level", &level.number().into());
    }

    /// Stores those that differ from the defaults.
    pub fn keep_bindings(bindings: &Bindings) {
        let changed = Object::new().into();
        for (binding, default) in bindings.all.iter().zip(&Bindings::default().all) {
            if binding.source != default.source {
                dom::set(&changed, &binding.id(), &binding.source.to_string().into());
            }
        }
        RECORD.write("bindings", &changed);
    }

    fn take(&mut self, fields: &JsValue) {
        for (name, switch) in self.switches() {
            *switch = dom::get(fields, name).as_bool().unwrap_or(*switch);
        }
        for (name, amount, least) in self.amounts() {
            let given = dom::get(fields, name).as_f64().filter(|given| (f64::from(least)..=100.0).contains(given));
            *amount = given.map_or(*amount, |given| given as u8);
        }
    }
}
