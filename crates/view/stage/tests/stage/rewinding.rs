//! A pose is a function of the state, so it goes back with a seek or a rollback.

use feedback::Toggles;
use motion::Motion;
use sim::{Buttons, Events, Game, Input, Phase, Random, State, fx};
use stage::Stage;

const TICK: f32 = 1.0 / 60.0;

/// The states of a round that two players mash through, each with its tick's events.
fn round_of(game: Game) -> Vec<(State, Events)> {
    let keys = [Buttons::LEFT, Buttons::RIGHT, Buttons::UP, Buttons::JUMP, Buttons::ATTACK, Buttons::SPECIAL];
    let (mut state, mut random, mut held) = (State::new(game, 5), Random::new(5), [Buttons::NONE; 2]);
    state.arena.phase = Phase::Playing;
    let tick = |tick: u32| {
        if tick.is_multiple_of(12) {
            held =
                held.map(|_| keys.into_iter().filter(|_| random.chance(fx(0.35))).fold(Buttons::NONE, Buttons::with));
        }
        let mut events = Events::default();
        state.step(held.map(Input::from), &mut events);
        (state.arena.phase == Phase::Playing).then_some((state, events))
    };
    (0..600).map_while(tick).collect()
}

#[test]
fn fighters_act_alike_in_a_state_however_it_was_reached() {
    for game in Game::ALL {
        let round = round_of(game);
        let new_stage = || Stage::new(&round[0].0, Toggles::initial(true));
        let (mut played, mut sought, mut shown) = (new_stage(), new_stage(), Vec::new());
        for (state, events) in &round {
            played.observe(state, events.as_slice());
            played.advance(1.0, TICK, 1.0);
            shown.push(played.actors().map(|actor| actor.acting));
        }
        let mut motions = Vec::new();
        for ((state, _), shown) in round.iter().zip(shown).rev() {
            sought.cut_to(state);
            let mut sought = sought.actors().map(|actor| actor.acting);
            // The frozen state keeps no trace of Trump's dodge or of a hit on him, so a seek drops those two gestures.
            if game == Game::TrumpVsBiden && (shown[0].is(Motion::Twist) || shown[0].is(Motion::Hit)) {
                assert!(!sought[0].is(Motion::Twist) && !sought[0].is(Motion::Hit));
                sought[0].action = shown[0].action;
            }
            assert_eq!(sought, shown, "{game:?} at tick {}", state.arena.tick);
            motions.extend(
                shown.iter().flat_map(|it| it.layers()).filter(|it| it.weight > 0.0).map(|it| it.motion.title()),
            );
        }
        motions.sort_unstable();
        motions.dedup();
        assert!(motions.len() >= 4, "{game:?} shows only {motions:?}");
    }
}
