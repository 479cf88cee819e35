//! What the player sees of rollbacks, input delay and time sync.

use net::{Timeline, delay_for, opening_state};
use sim::Side::{P1, P2};
use sim::{Buttons, EventKind, Fx, Game, Input, Outcome, Phase, Side, State, fx};

use crate::players::{brawlers, idle};
use crate::table::{Network, Table};

const NOTHING: Input = Input { held: Buttons::NONE, repressed: Buttons::NONE };

fn duel_at_close_range(health: Fx) -> State {
    let mut state = opening_state(Game::ModelDuel, 1).unwrap();
    state.arena.bodies[P1].position.x = Fx::ZERO;
    state.arena.bodies[P2].position.x = fx(1.0);
    state.arena.bodies[P2].health = health;
    state
}

fn count(events: &[EventKind], wanted: fn(&EventKind) -> bool) -> usize {
    events.iter().filter(|event| wanted(event)).count()
}

#[test]
fn a_knock_out_that_a_rollback_takes_back_is_never_shown() {
    // P2 steps out of reach just in time, but P1 strikes before it hears of that.
    let (mut start, blow) = (duel_at_close_range(fx(1.0)), 60);
    start.arena.bodies[P2].position.x = sim::model_duel::TUNING.reach - fx(0.05);
    let mut table = Table::starting_from([start; 2], Network::with_round_trip(250), 1);
    table.ends.iter_mut().for_each(|end| end.game.chosen_delay = Some(0));
    let mut players = |side, state: &State| match side {
        P1 => Buttons::ATTACK.when(state.arena.tick >= blow).into(),
        P2 => Buttons::RIGHT.when(state.arena.tick >= blow - 3).into(),
    };
    let mut guessed_a_win = false;
    while table.now < 5000 {
        table.step(&mut players);
        guessed_a_win |= table.ends[P1].game.timeline().newest().arena.phase == Phase::Over(Outcome::Winner(P1));
        assert!(table.ends.iter().all(|end| end.game.timeline().shown().arena.phase == Phase::Playing));
    }
    assert!(guessed_a_win);
    for end in &table.ends {
        assert_eq!(count(&end.shown, |event| matches!(event, EventKind::KnockedOut(_) | EventKind::Over(_))), 0);
        assert_eq!(count(&end.shown, |event| matches!(event, EventKind::Missed(P1, _))), 1);
    }
    table.assert_agreed_for(blow as usize + 60);
}

#[test]
fn a_knock_out_is_shown_once_its_tick_is_confirmed() {
    let mut timeline = Timeline::new(duel_at_close_range(fx(1.0)));
    timeline.step([Buttons::ATTACK.into(), NOTHING]);
    assert!(timeline.settle(0).events.is_empty());
    assert_eq!(timeline.shown().arena.phase, Phase::Playing);
    assert!(timeline.settle(1).events.iter().any(|event| event.kind == EventKind::Over(Outcome::Winner(P1))));
    assert_eq!(timeline.shown().arena.phase, Phase::Over(Outcome::Winner(P1)));
}

#[test]
fn a_hit_that_a_rollback_moves_is_shown_once_and_the_next_hit_is_shown_too() {
    let mut timeline = Timeline::new(duel_at_close_range(fx(100.0)));
    let hits_in = |timeline: &mut Timeline, ticks: u32, attack_at: u32, confirmed: u32| {
        for tick in 0..ticks {
            let out_of_reach = timeline.newest().arena.toward_opponent(P1).x > fx(1.0);
            timeline
                .step([(Buttons::RIGHT.when(out_of_reach) | Buttons::ATTACK.when(tick == attack_at)).into(), NOTHING]);
        }
        timeline.settle(confirmed).events.iter().filter(|event| matches!(event.kind, EventKind::Hit(_))).count()
    };
    assert_eq!(hits_in(&mut timeline, 6, 1, 0), 1);
    timeline.roll_back_to(0);
    assert_eq!(hits_in(&mut timeline, 6, 3, 0), 0);
    assert_eq!(hits_in(&mut timeline, 60, 59, 66), 1);
}

#[test]
fn each_jump_is_shown_once_however_often_its_tick_is_run() {
    let network = Network { round_trip: 200, jitter: 30, loss_percent: 10, repeat_percent: 10 };
    let mut table = Table::new(Game::ModelDuel, network, 3);
    table.ends.iter_mut().for_each(|end| end.game.chosen_delay = Some(1));
    let mut hopping = |_, state: &State| {
        let tick = state.arena.tick;
        (Buttons::UP.when(tick % 4 < 2) | Buttons::JUMP.when(tick % 90 < 3)).when(tick < 900).into()
    };
    table.run(20_000, &mut hopping);
    for end in &table.ends {
        assert!(end.game.readout(table.now).rollbacks > 200);
        assert_eq!(count(&end.shown, |event| matches!(event, EventKind::Jumped(_))), 20);
        assert_eq!(count(&end.shown, |event| matches!(event, EventKind::Landed(_))), 20);
    }
}

#[test]
fn the_delay_is_two_ticks_up_to_130_ms_and_grows_after() {
    assert_eq!([0, 130, 131, 200, 250, 900].map(delay_for), [2, 2, 3, 5, 6, 6]);
    for (round_trip, delay) in [(0, 2), (120, 2), (240, 6)] {
        let mut table = Table::new(Game::ModelDuel, Network::with_round_trip(round_trip), 1);
        table.run(3000, &mut idle);
        let readout = table.ends[P1].game.readout(table.now);
        assert!(readout.round_trip.abs_diff(round_trip) <= 8, "{readout:?}");
        assert_eq!(readout.delay, delay);
    }
}

#[test]
fn a_press_takes_effect_after_the_chosen_delay() {
    for delay in [0, 3, 8] {
        let mut table = Table::new(Game::ModelDuel, Network::default(), 1);
        table.ends[P1].game.chosen_delay = Some(delay);
        table.run(2000, &mut |side, state| Buttons::JUMP.when(side == P1 && state.arena.tick == 60).into());
        let jump = table.ends[P2].confirmed.iter().position(|inputs| inputs[P1].held == Buttons::JUMP);
        assert_eq!(jump, Some(60 + usize::from(delay)));
    }
}

#[test]
fn a_tap_during_a_stall_is_not_lost() {
    let mut table = Table::new(Game::ModelDuel, Network::default(), 1);
    table.run(500, &mut idle);
    table.ends[P2].ticking = false;
    table.run(500, &mut idle);
    table.run(40, &mut |_, _| Buttons::JUMP.into());
    table.ends[P2].ticking = true;
    table.run(1000, &mut idle);
    assert_eq!(count(&table.ends[P2].shown, |event| *event == EventKind::Jumped(P1)), 1);
}

#[test]
fn time_sync_shares_the_rolling_back_after_a_head_start_and_with_a_fast_clock() {
    let (mut table, mut players) = (Table::new(Game::AlienFighter, Network::with_round_trip(120), 1), brawlers(1));
    let lead = |table: &Table| {
        let [one, other] = Side::BOTH.map(|side| table.ends[side].game.timeline().newest().arena.tick);
        one.abs_diff(other)
    };
    table.ends[P1].pace = 1.01;
    table.ends[P2].ticking = false;
    table.run(1500, &mut players);
    assert!(lead(&table) >= 10);
    table.ends[P2].ticking = true;
    table.run(10_000, &mut players);
    assert!(lead(&table) <= 2, "{}", lead(&table));
}
