//! Which stage of `content/stages/` a match is on. All have the same floor and walls to fight on.

use sim::Side;
use sim::main_event::{MainEvent, Options, Setting};

/// Each one's name, and its piece of music counted from 0.
pub static ALL: &[(&str, u8)] = include!(concat!(env!("OUT_DIR"), "/stage_names.rs"));

/// An index into [`ALL`].
pub fn chosen(options: Options) -> Option<usize> {
    usize::from(options.choice(Setting::Stage)).checked_sub(1).filter(|&index| index < ALL.len())
}

/// Unless one is chosen, a match is on P2's own stage, or with each later colour of P2's on the next.
pub fn of(rules: &MainEvent) -> usize {
    let choice = rules.choices[Side::P2];
    let home = ALL.iter().position(|&(name, _)| name == choice.id.table().look.stage).unwrap_or(0);
    chosen(rules.options).unwrap_or((home + usize::from(choice.color)) % ALL.len())
}
