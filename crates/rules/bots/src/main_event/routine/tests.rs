use sim::main_event::{FighterId, MainEvent, Part};
use sim::{Events, Input, Random, Side, State};

use super::Routine;
use crate::Level;
use crate::main_event::lazy::{Action, Cue, LazyPlan, LazyPlayer, Rule, Stance};
use crate::main_event::{Player, Seat};

fn level_3(side: Side, seed: u64) -> impl FnMut(&State) -> Input {
    let (mut player, mut random) = (Player::default(), Random::new(2 * seed + side as u64));
    let seat = Seat { side, level: Level::ALL[2], is_cut: false };
    move |state| player.input(MainEvent::of(state).unwrap(), seat, &mut random)
}

/// Watches a match against level 3, and gives the share of P1's actions that are foretold by its end, in percent.
fn watch(routine: &mut Routine, seed: u64, mut player: impl FnMut(&State) -> Input) -> i32 {
    let mut state = MainEvent::match_of([FighterId::named("MAGMA").unwrap(); 2], seed);
    let mut computer = level_3(Side::P2, seed);
    while state.arena.phase.outcome().is_none() {
        let before = *MainEvent::of(&state).unwrap();
        state.step([player(&state), computer(&state)], &mut Events::default());
        if before.part == Part::Fighting {
            routine.note(&before.fight, &MainEvent::of(&state).unwrap().fight, Side::P2);
        } else {
            routine.start_afresh();
        }
    }
    routine.accuracy
}

fn watch_nested_ranges(routine: &mut Routine, seed: u64) -> i32 {
    let table = FighterId::named("MAGMA").unwrap().table();
    let rule = |(distance, wait, input)| {
        let action = table.find(input).map(Action::Move);
        Some(Rule { cue: Cue::Always, distance, is_beyond: false, wait, stance: Stance::Guard, action })
    };
    let [close, middle, far] = [(1400, 0, "2L"), (2300, 15, "5H"), (3600, 6, "6S")].map(rule);
    let plan = LazyPlan { rules: [close, middle, far, None, None], otherwise: Stance::Back, ..LazyPlan::default() };
    let mut lazy = LazyPlayer::new(Side::P1, plan);
    watch(routine, seed, |state| lazy.input(&MainEvent::of(state).unwrap().fight))
}

fn watch_varied_play(routine: &mut Routine, seed: u64) -> i32 {
    watch(routine, seed, level_3(Side::P1, seed))
}

fn mean(accuracy: impl Fn(&mut Routine, u64) -> i32) -> i32 {
    (0..8).map(|seed| accuracy(&mut Routine::default(), seed)).sum::<i32>() / 8
}

#[test]
fn it_learns_answers_at_nested_distances_with_their_waits() {
    let accuracy = mean(watch_nested_ranges);
    assert!(accuracy >= 80, "{accuracy}%");
}

#[test]
fn it_finds_no_routine_in_a_player_who_varies() {
    let accuracy = mean(watch_varied_play);
    assert!(accuracy < 20, "{accuracy}%");
}

#[test]
fn it_learns_a_routine_that_a_player_settles_into_later() {
    let accuracy = mean(|routine, seed| {
        watch_varied_play(routine, seed);
        watch_nested_ranges(routine, seed)
    });
    assert!(accuracy >= 60, "{accuracy}%");
}
