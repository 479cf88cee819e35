//! The screen on which the players set up a match of Main Event.

use sim::Side;
use sim::main_event::{Options, Setting, Tuning};
use stage::hud::Hud;
use stage::main_event::stages;

/// The choices that have been made on this screen, and have yet to reach the rules.
pub type Wanted = [Option<u8>; Setting::ALL.len()];

pub fn with(options: Options, wanted: Wanted) -> Options {
    Options(std::array::from_fn(|index| wanted[index].unwrap_or(options.0[index])))
}

pub fn choices(setting: Setting) -> u8 {
    if setting == Setting::Stage { setting.choices().min(stages::ALL.len() as u8 + 1) } else { setting.choices() }
}

pub fn show(options: Options, tuning: &Tuning, hud: &mut Hud) {
    let [p1, p2] = Side::BOTH.map(|side| options.percent_health(side));
    let values = [
        stages::chosen(options).map_or(text::option_home_stage(), |index| text::words(stages::ALL[index].0)).into(),
        options.rounds_to_win(tuning).to_string(),
        options.seconds(tuning).map_or(text::option_no_clock().into(), |it| text::option_seconds(it).to_string()),
        format!("{p1}%"),
        format!("{p2}%"),
    ];
    values.iter().enumerate().for_each(|(index, value)| hud.text("#match-options span", index, value));
    // The other player must see what they are agreeing to.
    let summary = text::option_summary(&values[1], &values[2], &values[3], &values[4]);
    hud.text("#options-summary", 0, summary);
    hud.flag("#options-summary", 0, "hidden", options.0[1..] == Options::default().0[1..]);
}
