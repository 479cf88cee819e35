//! Scripted players.

use oorandom::Rand32;
use sim::{Buttons, Fx, Input, Phase, Side, State, fx};

pub fn idle(_: Side, _: &State) -> Input {
    Input::default()
}

/// Locks in, closes the distance and attacks, changing its mind often enough to spoil the other side's guesses.
pub fn brawlers(seed: u64) -> impl FnMut(Side, &State) -> Input {
    let (mut random, mut held) = (Rand32::new(seed), [Buttons::NONE; 2]);
    move |side, state| {
        if random.rand_range(0..3) == 0 {
            held[side] = choose(side, state, &mut random);
        }
        Input { held: held[side], repressed: (held[side] & Buttons::ATTACK).when(random.rand_range(0..40) == 0) }
    }
}

fn choose(side: Side, state: &State, random: &mut Rand32) -> Buttons {
    let mut one_in = |chances| random.rand_range(0..chances) == 0;
    match (state.arena.phase, &state.rules) {
        (Phase::Select, rules) if rules.is_locked_in(side) => Buttons::START.when(one_in(2)),
        (Phase::Select, _) => Buttons::RIGHT.when(one_in(2)) | Buttons::ATTACK.when(one_in(6)),
        (Phase::Playing, _) => {
            let gap = state.arena.toward_opponent(side).x;
            let toward = if gap < Fx::ZERO { Buttons::LEFT } else { Buttons::RIGHT };
            let rare = [Buttons::JUMP, Buttons::SPECIAL, Buttons::BLAST, Buttons::SHIELD];
            let extras = rare.into_iter().fold(Buttons::NONE, |all, button| all | button.when(one_in(40)));
            toward | extras | Buttons::ATTACK.when(gap.abs() < fx(2.0) && one_in(2))
        }
        _ => Buttons::NONE,
    }
}
