//! What differs between two versions of a fighter, in sentences.

use fighters::file::written::{Fighter, Move};

type Fact = (fn() -> &'static str, fn(&Move) -> Option<i32>);

const FACTS: [Fact; 9] = [
    (text::change_damage, |it| Some(i32::from(it.damage) + i32::from(it.poison))),
    (text::change_startup, |it| Some(it.ticks.0.into())),
    (text::change_active, |it| Some(it.ticks.1.into())),
    (text::change_recovery, |it| Some(it.ticks.2.into())),
    (text::change_reach, |it| Some(it.hit?.2.into())),
    (text::change_on_hit, |it| it.on_hit.map(i32::from).or(it.stun.map(|it| it.0.into()))),
    (text::change_on_block, |it| it.on_block.map(i32::from).or(it.stun.map(|it| it.1.into()))),
    (text::change_defence, |it| Some(it.defence.map_or(0, |(_, first, last)| i32::from(last - first) + 1))),
    (text::change_fling, |it| Some(it.knocks_down?.0 as i32)),
];

pub fn between(old: &Fighter, new: &Fighter) -> Vec<String> {
    let mut changes = Vec::new();
    if old.health != new.health {
        changes.push(text::change_health(old.health, new.health).to_string());
    }
    let movement = |it: &Fighter| (it.walk, it.walk_back, it.jump, it.dash, it.back_dash, it.air_dash);
    if movement(old) != movement(new) {
        changes.push(text::change_movement().into());
    }
    for (old, new) in old.moves.iter().zip(&new.moves).filter(|(old, new)| old != new) {
        let count = changes.len();
        for (what, of) in FACTS {
            let differing = of(old).zip(of(new)).filter(|(from, to)| from != to);
            changes.extend(differing.map(|(from, to)| text::change_number(&new.name, what(), from, to).to_string()));
        }
        if changes.len() == count {
            changes.push(text::change_other(&new.name).to_string());
        }
    }
    changes
}
