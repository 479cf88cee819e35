//! The band at the top, player select, and the end of a round.

use sim::alien_fighter::{Alien, AlienFighter};
use sim::{Outcome, Phase, Side, Ticks};

use crate::games::view::Caption;
use crate::scene::Moment;
use crate::hud::Hud;

pub fn show(moment: &Moment, rules: &AlienFighter, caption: &Caption, hud: &mut Hud) {
    let arena = &moment.state.arena;
    hud.text("#round", 0, format_args!("Round {}", arena.round));
    hud.text("#rounds-won", 0, format_args!("P1 {} - {} P2", arena.score[0], arena.score[1]));
    let stage = match arena.phase {
        Phase::Select | Phase::Ready => "Player Select",
        Phase::Playing => "Versus",
        Phase::Over(_) => "Round Over",
    };
    hud.text("#round-state", 0, stage);

    for side in Side::BOTH {
        let (index, fighter) = (side as usize, &rules.fighters[side]);
        let name = fighter.alien.name();
        hud.attribute("#alien-fighter .corner", index, "data-alien", name);
        hud.text("#alien-fighter .name", index, format_args!("P{} {name}", index + 1));
        for selector in ["#band .name", ".roster h3"] {
            hud.attribute(selector, index, "data-player", caption.names[side]);
        }
        moment.show_health("#alien-fighter .health", side, hud);
        hud.text(".pick", index, format_args!("{name} · {}", if fighter.locked { "locked" } else { "not locked" }));
        for (slot, action) in [fighter.strike, fighter.dash, fighter.blast, fighter.shield].iter().enumerate() {
            show_cooldown(index * 4 + slot, action.cooldown, hud);
        }
    }

    match arena.phase {
        Phase::Select | Phase::Ready => show_select(rules, hud),
        Phase::Playing => {}
        Phase::Over(outcome) => {
            let result = match outcome {
                Outcome::Winner(side) => caption.win_of(side).unwrap_or([["P1", "P2"][side], " WINS"]).concat(),
                Outcome::Draw => "DRAW".into(),
            };
            hud.text("#round-result", 0, &result);
            let next = caption.next_round.unwrap_or("rematch");
            let keys = ["Press {rematch} for ", next, " · Press {back} for player select"].concat();
            hud.hint("#round-keys", 0, if next.is_empty() { "" } else { &keys });
            hud.text("#rematch", 0, next);
            hud.announce(format_args!("{result}. P1 {}, P2 {}.", arena.score[0], arena.score[1]));
        }
    }
}

fn show_cooldown(index: usize, left: Ticks, hud: &mut Hud) {
    for selector in [".cooldowns li", ".touch [data-ready]"] {
        hud.attribute(selector, index, "data-ready", !left.is_running());
    }
    // Rounded up, so that it never reads 0.0 while the move is not ready.
    let tenths = left.0.div_ceil(6);
    match tenths {
        0 => hud.text(".cooldowns b", index, "ready"),
        _ => hud.text(".cooldowns b", index, format_args!("{}.{}", tenths / 10, tenths % 10)),
    }
}

fn show_select(rules: &AlienFighter, hud: &mut Hud) {
    for (index, fighter) in rules.fighters.iter().enumerate() {
        hud.attribute(".roster", index, "data-locked", fighter.locked);
        hud.text(".lock", index, if fighter.locked { "Unlock" } else { "Lock in" });
        for alien in Alien::ALL {
            hud.attribute(".card", index * Alien::ALL.len() + alien as usize, "aria-pressed", alien == fighter.alien);
        }
    }
    let locked = rules.fighters.map(|fighter| fighter.locked);
    let status = match locked {
        [false, false] => "Choose your fighters",
        [true, false] => "P1 locked — P2 choose and lock in",
        [false, true] => "P2 locked — P1 choose and lock in",
        [true, true] if hud.hints.is_touch() => "Both players locked in",
        [true, true] => "Both players locked in — press {start} to start",
    };
    hud.hint("#select-status", 0, status);
    hud.attribute("#begin", 0, "aria-disabled", locked != [true; 2]);
}
