//! Player select and the move list, from the fighters' tables.

use std::fmt::{self, Display};

use crate::hud::{EVERY, Hud};
use sim::Side;
use sim::main_event::tables::{FighterTable, Guard, Move, When};
use sim::main_event::{FighterId, MainEvent};

use super::drama;
use crate::games::view::Caption;
use crate::scene::Moment;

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
            "burst" => out.write_str(text::input_burst()),
            input if input.ends_with("riposte") => out.write_str(text::input_riposte()),
            input => input.chars().try_for_each(|letter| match letter {
                '5' | 's' | 'c' | 'X' => Ok(()),
                'E' => out.write_str("S + T"),
                '6' => out.write_str("→ "),
                '4' => out.write_str("← "),
                '2' => out.write_str("↓ "),
                'j' => write!(out, "{} ", text::input_in_air()),
                '>' => out.write_str(", "),
                button => write!(out, "{button}"),
            }),
        }
    }
}

/// Each side's list of cards, and then the cards and their names.
const CARDS: [[&str; 3]; 2] =
    [["#faces-p1", "#faces-p1 .face", "#faces-p1 b"], ["#faces-p2", "#faces-p2 .face", "#faces-p2 b"]];

fn show_cards(rules: &MainEvent, hud: &mut Hud) {
    for ((side, [list, face, name]), choice) in ["p1", "p2"].into_iter().zip(CARDS).zip(rules.choices) {
        hud.list(list, rules.cards().count());
        for (card, id) in rules.cards().enumerate() {
            hud.attribute(face, card, "aria-pressed", choice.id == id);
            hud.attribute(face, card, "data-guest", !id.is_built_in());
            hud.text(name, card, id.name());
            hud.style(face, card, Own(id.table().colors[0].glow));
            hud.attribute(face, card, "data-action", format_args!("pick {side} {card}"));
        }
    }
}

fn damage_of(move_: &Move) -> String {
    move_.blow.as_ref().map_or(String::new(), |blow| match blow.guard {
        Guard::Mid => text::moves_damage_mid(blow.damage).to_string(),
        Guard::Low => text::moves_damage_low(blow.damage).to_string(),
        Guard::Overhead => text::moves_damage_overhead(blow.damage).to_string(),
        Guard::Throw => text::moves_damage_throw(blow.damage).to_string(),
    })
}

/// What the move needs, or its motion input.
fn note_on(move_: &Move, table: &FighterTable) -> String {
    let arrows = move_.gesture.map(|it| ["↓↘→", "↓↙←", "→↓↘", "←↓↙", "↓↘→↓↘→"][it as usize]);
    match move_.when {
        When::InSecondStance => text::words(table.stances[1]).into(),
        When::WithCharges(count) => format!("{} {count}", text::words(table.charge_name)),
        _ if move_.is_ex() => text::button_ex().into(),
        _ => arrows.unwrap_or_default().into(),
    }
}

/// The move list has a tab for each side's fighter.
pub fn show_move_lists(ids: [FighterId; 2], hud: &mut Hud) {
    let rows = || (0..2).flat_map(|side| ids[side].table().moves.iter().map(move |move_| (side, move_)));
    (0..2).for_each(|side| hud.text("#move-list label span", side, ids[side].name()));
    hud.list("#move-rows", rows().count());
    for (row, (side, move_)) in rows().enumerate() {
        let signed =
            |advantage: Option<i32>| advantage.map_or(String::new(), |ticks| format!("{ticks:+}").replace('-', "−"));
        let ([on_hit, on_block], blow) = (move_.advantage(), move_.blow.as_ref());
        let on_hit = if blow.is_some_and(|blow| blow.launch.is_some()) {
            text::moves_knocks_down().into()
        } else {
            signed(on_hit)
        };
        hud.attribute("#move-rows tr", row, "data-side", side);
        hud.text("#move-rows kbd", row, Spelled(move_.input));
        hud.text("#move-rows b", row, text::words(move_.name));
        hud.text("#move-rows i", row, note_on(move_, ids[side].table()));
        hud.text("#move-rows small", row, text::words(move_.about));
        let cells = [damage_of(move_), move_.startup.to_string(), on_hit, signed(on_block)];
        for (column, cell) in [
            "#move-rows td:nth-child(2)",
            "#move-rows td:nth-child(3)",
            "#move-rows td:nth-child(4)",
            "#move-rows td:nth-child(5)",
        ]
        .into_iter()
        .zip(cells)
        {
            hud.text(column, row, cell);
        }
    }
}

pub(super) fn show_choices(moment: &Moment, rules: &MainEvent, caption: &Caption, hud: &mut Hud) {
    show_cards(rules, hud);
    for side in Side::BOTH {
        let (index, choice, table) = (side as usize, rules.choices[side], rules.fight.fighters[side].table());
        hud.attribute("#fighters .roster", index, "data-locked", choice.is_locked);
        hud.style("#fighters .roster", index, Own(rules.colors(side).glow));
        hud.attribute("#fighters h3", index, "data-player", caption.names[side]);
        hud.text("#fighters h3", index, table.name);
        hud.text("#fighters .lock", index, if choice.is_locked { text::unlock() } else { text::lock_in() });
        hud.text("#fighters .about em", index, text::words(table.plays_by));
        hud.text("#fighters .about span", index, text::words(table.good_at));
        hud.text("#fighters .about small", index, text::select_weak_to(text::words(table.weak_to)));
        let shown = drama::showing_off(table, side, &moment.state.arena).filter(|_| !choice.is_locked);
        hud.text("#fighters .special kbd", index, Spelled(shown.map_or("", |it| it.1.input)));
        hud.text("#fighters .special span", index, shown.map_or("", |it| text::words(it.1.name)));
    }
    let locked = rules.choices.map(|choice| choice.is_locked);
    let status = match locked {
        [true, true] if hud.hints.is_touch() => text::ready(),
        [true, true] => text::select_ready_press(),
        [false, false] => text::main_choose_then_lock(),
        [true, false] => text::main_waiting_p2_lock(),
        [false, true] => text::main_waiting_p1_lock(),
    };
    hud.hint("#fighters [role=status]", 0, status);
    hud.attribute("#fighters .primary", EVERY, "aria-disabled", locked != [true; 2]);
}
