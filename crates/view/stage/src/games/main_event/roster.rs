//! Player select and the move list, from the fighters' tables.

use std::fmt::{self, Display};

use crate::hud::{EVERY, Hud};
use sim::Side;
use sim::main_event::MainEvent;
use sim::main_event::tables::{BOSS_ID, Class, FIGHTER_COUNT, FIGHTERS, FighterTable, Move};

use crate::games::view::Caption;

/// Sets the colour that the style sheets call `--own`.
pub(super) struct Own(pub u32);

impl Display for Own {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "--own:#{:06x}", self.0)
    }
}

/// A move's input in arrows and words, for a fighter who faces right.
pub struct Spelled(pub &'static str);

impl Display for Spelled {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            "HS" => out.write_str("H + S"),
            "burst" => out.write_str("T when hit"),
            input if input.ends_with("riposte") => out.write_str("by itself"),
            input => input.chars().try_for_each(|letter| match letter {
                '5' => Ok(()),
                '6' => out.write_str("→ "),
                '4' => out.write_str("← "),
                '2' => out.write_str("↓ "),
                'j' => out.write_str("air "),
                '>' => out.write_str(", "),
                button => write!(out, "{button}"),
            }),
        }
    }
}

fn specials(moves: &'static [Move]) -> impl Iterator<Item = &'static Move> {
    moves.iter().filter(|it| matches!(it.class, Class::Special | Class::Super) && it.trigger.command().is_some())
}

/// Writes what never changes: the cards, and every fighter's moves.
pub fn fill(hud: &mut Hud) {
    for (id, table) in FIGHTERS.iter().enumerate() {
        for card in [id, FIGHTER_COUNT + id] {
            hud.text("#fighters .face b", card, table.name);
            hud.style("#fighters .face", card, Own(table.colors[0].glow));
        }
    }
    let rows = || {
        FIGHTERS
            .iter()
            .chain([FighterTable::of(BOSS_ID)])
            .flat_map(|table| table.moves.iter().map(move |move_| (table, move_)))
    };
    hud.list("#move-rows", rows().count());
    for (row, (table, move_)) in rows().enumerate() {
        let signed =
            |advantage: Option<i32>| advantage.map_or(String::new(), |ticks| format!("{ticks:+}").replace('-', "−"));
        let ([on_hit, on_block], blow) = (move_.advantage(), move_.blow.as_ref());
        let on_hit = if blow.is_some_and(|blow| blow.launch.is_some()) { "down".into() } else { signed(on_hit) };
        let damage = blow.map_or(String::new(), |blow| format!("{} {}", blow.damage, blow.guard.name()));
        hud.attribute("#move-rows tr", row, "data-fighter", table.name);
        hud.text("#move-rows kbd", row, Spelled(move_.input));
        hud.text("#move-rows b", row, move_.name);
        hud.text("#move-rows small", row, move_.about);
        for (column, text) in [damage, move_.startup.to_string(), on_hit, signed(on_block)].iter().enumerate() {
            hud.text("#move-rows td", 4 * row + column, text);
        }
    }
}

/// The move list has a tab for each side's fighter.
pub(super) fn show_move_lists(rules: &MainEvent, hud: &mut Hud) {
    for side in Side::BOTH {
        hud.text("#move-list label span", side as usize, rules.fight.fighters[side].table().name);
        hud.attribute("#move-list input", side as usize, "value", rules.fight.fighters[side].table().name);
    }
}

pub(super) fn show_choices(rules: &MainEvent, caption: &Caption, hud: &mut Hud) {
    for side in Side::BOTH {
        let (index, choice, table) = (side as usize, rules.choices[side], rules.fight.fighters[side].table());
        hud.attribute("#fighters .roster", index, "data-locked", choice.is_locked);
        hud.style("#fighters .roster", index, Own(rules.colors(side).glow));
        hud.attribute("#fighters h3", index, "data-player", caption.names[side]);
        hud.text("#fighters h3", index, format_args!("P{} {}", index + 1, table.name));
        hud.text("#fighters .lock", index, if choice.is_locked { "Unlock" } else { "Lock in" });
        hud.text("#fighters .about em", index, table.plays_by);
        hud.text("#fighters .about span", index, table.good_at);
        hud.text("#fighters .about small", index, format_args!("Weak to: {}", table.weak_to));
        for id in 0..FIGHTER_COUNT {
            hud.attribute("#fighters .face", index * FIGHTER_COUNT + id, "aria-pressed", usize::from(choice.id) == id);
        }
        let list = fmt::from_fn(|out| {
            specials(table.moves).try_for_each(|it| writeln!(out, "{}\t{}", Spelled(it.input), it.name))
        });
        hud.text("#fighters .specials", index, list);
    }
    let locked = rules.choices.map(|choice| choice.is_locked);
    let status = match locked {
        [true, true] if hud.hints.is_touch() => "Ready",
        [true, true] => "Ready: press {start}",
        [false, false] => "Choose, then lock in",
        [true, false] => "Waiting for P2 to lock in",
        [false, true] => "Waiting for P1 to lock in",
    };
    hud.hint("#fighters [role=status]", 0, status);
    hud.attribute("#fighters .primary", EVERY, "aria-disabled", locked != [true; 2]);
}
