//! The band at the top, player select, and the end of a round.

use sim::alien_fighter::{Alien, AlienFighter};
use sim::{Outcome, Phase, Side, Ticks};

use crate::games::NextRound;
use crate::games::view::Caption;
use crate::hud::Hud;
use crate::scene::Moment;

pub fn show(moment: &Moment, rules: &AlienFighter, caption: &Caption, hud: &mut Hud) {
    let arena = &moment.state.arena;
    hud.text("#round", 0, text::alien_round(arena.round));
    hud.text("#rounds-won", 0, format_args!("P1 {} - {} P2", arena.score[0], arena.score[1]));
    let stage = match arena.phase {
        Phase::Select | Phase::Ready => text::alien_player_select_2(),
        Phase::Playing => text::versus(),
        Phase::Over(_) => text::round_over(),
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
        match fighter.locked {
            true => hud.text(".pick", index, text::alien_pick_locked(name)),
            false => hud.text(".pick", index, text::alien_pick_open(name)),
        }
        for (slot, action) in [fighter.strike, fighter.dash, fighter.blast, fighter.shield].iter().enumerate() {
            show_cooldown(index * 4 + slot, action.cooldown, hud);
        }
    }

    match arena.phase {
        Phase::Select | Phase::Ready => show_select(rules, hud),
        Phase::Playing => {}
        Phase::Over(outcome) => {
            let result = match outcome {
                Outcome::Winner(side) => {
                    caption.win_of(side).unwrap_or_else(|| text::result_wins(["P1", "P2"][side]).to_string())
                }
                Outcome::Draw => text::result_draw().into(),
            };
            hud.text("#round-result", 0, &result);
            let keys = match caption.next_round {
                NextRound::Rematch => text::alien_keys_rematch(),
                NextRound::NextFight => text::alien_keys_next_fight(),
                NextRound::NewRun => text::alien_keys_new_run(),
                NextRound::Continue | NextRound::Nothing => "",
            };
            hud.hint("#round-keys", 0, keys);
            hud.text("#rematch", 0, caption.next_round.label());
            hud.announce(text::result_spoken(result, arena.score[0], arena.score[1]));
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
        0 => hud.text(".cooldowns b", index, text::alien_cooldown_ready()),
        _ => hud.text(".cooldowns b", index, format_args!("{}.{}", tenths / 10, tenths % 10)),
    }
}

fn show_select(rules: &AlienFighter, hud: &mut Hud) {
    for (index, fighter) in rules.fighters.iter().enumerate() {
        hud.attribute(".roster", index, "data-locked", fighter.locked);
        hud.text(".lock", index, if fighter.locked { text::unlock() } else { text::lock_in() });
        for alien in Alien::ALL {
            hud.attribute(".card", index * Alien::ALL.len() + alien as usize, "aria-pressed", alien == fighter.alien);
        }
    }
    let locked = rules.fighters.map(|fighter| fighter.locked);
    let status = match locked {
        [false, false] => text::alien_choose_your_fighters(),
        [true, false] => text::alien_p1_locked_p2(),
        [false, true] => text::alien_p2_locked_p1(),
        [true, true] if hud.hints.is_touch() => text::alien_both_players_locked(),
        [true, true] => text::alien_both_players_locked_press(),
    };
    hud.hint("#select-status", 0, status);
    hud.attribute("#begin", 0, "aria-disabled", locked != [true; 2]);
}
