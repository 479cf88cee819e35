//! Every throw of Trump vs Biden can be dodged, by a player who goes only by what is on screen.

use sim::Side::{P1, P2};
use sim::{Attack, Buttons, EventKind, Events, Rules, State};

use crate::bout::*;
use crate::trump_vs_biden::run_with_seed;

/// The dodger changes keys five times a second at most, and sees a new threat only then.
const TICKS_PER_MOVE: u32 = 12;

/// The first of some series of moves that clears every ball in the air and the throw that is winding up.
fn safe_move(state: &State) -> Option<Buttons> {
    let x = state.arena.bodies[P1].position.x.to_f64();
    let (inward, outward) = if x < 0.0 { (RIGHT, LEFT) } else { (LEFT, RIGHT) };
    // Away from the walls there are two ways out.
    let choices = if x.abs() < 3.0 { [Buttons::NONE, inward, outward] } else { [inward, Buttons::NONE, outward] };
    choices.into_iter().find(|&buttons| {
        let (mut future, mut events) = (*state, Events::default());
        for _ in 0..TICKS_PER_MOVE {
            forget_unannounced_throws(&mut future);
            future.step([buttons.into(), Buttons::NONE.into()], &mut events);
        }
        let unhurt = future.arena.bodies[P1].health == state.arena.bodies[P1].health;
        unhurt && (!is_threatened(&future) || safe_move(&future).is_some())
    })
}

fn is_threatened(state: &State) -> bool {
    let is_winding_up = matches!(&state.rules, Rules::TrumpVsBiden(rules) if rules.opponent.aim.is_some());
    is_winding_up || state.arena.projectiles.iter().any(|ball| !ball.passed)
}

fn forget_unannounced_throws(state: &mut State) {
    if let Rules::TrumpVsBiden(rules) = &mut state.rules
        && rules.opponent.aim.is_none()
    {
        rules.opponent.next_throw = sim::secs(60.0);
    }
}

#[test]
fn every_throw_can_be_dodged_for_240_seconds() {
    for seed in 0..12 {
        let mut bout = run_with_seed(seed);
        for _ in 0..ticks(240.0) / TICKS_PER_MOVE {
            let way_out = safe_move(&bout.state);
            let buttons = way_out.unwrap_or_else(|| panic!("seed {seed}: trapped at tick {}", bout.state.arena.tick));
            bout.hold(P1, buttons).tick(TICKS_PER_MOVE);
        }
        assert_eq!(bout.health(P1), 5.0);
        assert!(bout.count(EventKind::Attacked(P2, Attack::Throw)) > 250);
    }
}

#[test]
fn standing_still_does_not_dodge() {
    assert_eq!(run_with_seed(0).wait(10.0).health(P1), 0.0);
}
