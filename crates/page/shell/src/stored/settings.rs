//! The player's settings. Each is stored and checked by itself, so nonsense in one resets that one alone.

use bots::Level;
use controls::{Binding, Bindings, Device, Source};
use feedback::Toggles;
use inspect::Value;
use render::Quality;

use super::store::Store;

const RECORD: &str = "settings";

/// Amounts are percentages.
pub struct Settings {
    pub toggles: Toggles,
    pub reduced_motion: bool,
    pub rumble: bool,
    /// Model Duel's camera follows the fighters.
    pub follow: bool,
    /// For each player, in Main Event.
    pub motion_inputs: [bool; 2],
    pub quality: Quality,
    pub music: u8,
    pub effects: u8,
    pub announcer: u8,
    /// The computer's level that was last fought.
    pub level: Level,
    /// An unmapped pad's bindings are stored by its own button numbers, so those must not be mapped.
    pub keeps_pad_numbers: bool,
    game_speed: u8,
}

impl Settings {
    pub fn load(reduced_motion: bool, follow: bool, bindings: &mut Bindings, store: &dyn Store) -> Self {
        let (toggles, stored) = (Toggles::initial(reduced_motion), store.read(RECORD));
        let level = stored
            .get("level")
            .as_number()
            .and_then(|it| Level::from_halves((2.0 * it) as u8))
            .unwrap_or(Level::ALL[1]);
        let mut settings = Self {
            toggles,
            reduced_motion,
            rumble: true,
            follow,
            motion_inputs: [false; 2],
            quality: Quality::Auto,
            music: 60,
            effects: 100,
            announcer: 100,
            level,
            keeps_pad_numbers: stored.get("padNumbers").as_bool() == Some(true),
            game_speed: 100,
        };
        stored.fields().iter().for_each(|(name, value)| settings.set(name, value));
        *bindings = Bindings::default();
        for binding in &mut bindings.all {
            if let Some(source) = stored.get("bindings").get(&binding.id()).as_text().and_then(Source::parse) {
                binding.rebind(source);
            }
        }
        settings
    }

    /// The share of full speed at which local play runs.
    pub fn speed(&self) -> f64 {
        f64::from(self.game_speed) / 100.0
    }

    /// Each switch, under its name in storage and in the settings form, and in that form's order.
    pub fn switches(&mut self) -> [(&'static str, &mut bool); 9] {
        let [p1_motions, p2_motions] = &mut self.motion_inputs;
        let Toggles { flash, shake, numbers, sound, warnings } = &mut self.toggles;
        [
            ("flash", flash),
            ("shake", shake),
            ("numbers", numbers),
            ("sound", sound),
            ("warnings", warnings),
            ("rumble", &mut self.rumble),
            ("follow", &mut self.follow),
            ("p1Motions", p1_motions),
            ("p2Motions", p2_motions),
        ]
    }

    /// The same for each amount, with the least that it may be.
    pub fn amounts(&mut self) -> [(&'static str, &mut u8, u8); 4] {
        [
            ("music", &mut self.music, 0),
            ("effects", &mut self.effects, 0),
            ("announcer", &mut self.announcer, 0),
            ("speed", &mut self.game_speed, 50),
        ]
    }

    /// Takes what an input of the settings form holds: `true`, `false` or a whole number.
    pub fn change(&mut self, name: &str, text: &str, store: &dyn Store) {
        let value = text.parse::<u8>().map_or(Value::Bool(text == "true"), |amount| Value::Number(amount.into()));
        self.set(name, &value);
        store.write(RECORD, name, &value);
    }

    pub fn choose_level(&mut self, level: Level, store: &dyn Store) {
        self.level = level;
        store.write(RECORD, "level", &Value::Number(f64::from(level.halves()) / 2.0));
    }

    /// Stores one binding, and leaves the others as they are stored, since another tab may have changed them.
    pub fn keep_binding(binding: &Binding, store: &dyn Store) {
        let (id, mut stored) = (binding.id(), store.read(RECORD).get("bindings").fields().to_vec());
        stored.retain(|(other, _)| *other != id);
        if !Bindings::default().all.contains(binding) {
            stored.push((id, Value::Text(binding.source.to_string())));
        }
        if binding.device() == Device::Pad && store.read(RECORD).get("padNumbers").as_bool().is_none() {
            store.write(RECORD, "padNumbers", &Value::Bool(false));
        }
        store.write(RECORD, "bindings", &Value::Object(stored));
    }

    pub fn reset_bindings(store: &dyn Store) {
        store.write(RECORD, "padNumbers", &Value::Bool(false));
        store.write(RECORD, "bindings", &Value::Object(Vec::new()));
    }

    fn set(&mut self, name: &str, value: &Value) {
        if name == "quality" {
            let chosen = Quality::ALL.into_iter().find(|&it| value.as_number() == Some(f64::from(it as u8)));
            self.quality = chosen.unwrap_or(self.quality);
        }
        for (_, switch) in self.switches().into_iter().filter(|(own, _)| *own == name) {
            *switch = value.as_bool().unwrap_or(*switch);
        }
        for (_, amount, least) in self.amounts().into_iter().filter(|(own, ..)| *own == name) {
            let given = value.as_number().filter(|given| (f64::from(least)..=100.0).contains(given));
            *amount = given.map_or(*amount, |given| given as u8);
        }
    }
}
