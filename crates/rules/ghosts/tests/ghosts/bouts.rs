//! The fights that are set: their refereeing, the daily fight, survival and the record.

use ghosts::bout::{Bout, percent_health};
use ghosts::daily::{Daily, points};
use ghosts::survival::{Boon, Run};
use ghosts::{Error, built_in, record};
use replay::{Playback, Replay};
use sim::main_event::{MainEvent, ROSTER};
use sim::{Input, Outcome, Side};

use crate::scripted::{against_computer, computer, play_from};

#[test]
fn the_referee_takes_only_the_fight_that_was_set_against_the_opponent_as_it_plays() {
    let bout = Bout::against(built_in::all()[3].ghost(), 7);
    let honest = bout.play(ROSTER[2], computer(Side::P1, 8, 1));
    assert_eq!(bout.referee(&honest, &ROSTER).unwrap().arena.phase.outcome(), Some(Outcome::Winner(Side::P1)));

    let against_a_dummy = play_from(bout.start(ROSTER[2]), [computer(Side::P1, 8, 1), Box::new(|_| Input::default())]);
    let mut easier = bout.clone();
    easier.options.0[4] = 5;
    let others = [
        against_a_dummy,
        easier.play(ROSTER[2], computer(Side::P1, 8, 1)),
        Bout { seed: 8, ..bout.clone() }.play(ROSTER[2], computer(Side::P1, 8, 1)),
    ];
    for replay in &others {
        assert_eq!(bout.referee(replay, &ROSTER).err(), Some(Error::OtherFight));
    }
    assert_eq!(bout.referee(&honest, &ROSTER[..2]).err(), Some(Error::OtherFight));
}

#[test]
fn each_daily_fight_is_recorded_with_its_twist_and_a_win_is_worth_more_than_any_loss() {
    let mut twists = Vec::new();
    for seed in 0..14 {
        let daily = Daily::of(seed);
        twists.push((daily.twist.name)());
        let bout = &daily.bouts[seed as usize % 3];
        let replay = Replay::from_text(&bout.play(daily.fighter, computer(Side::P1, 6, seed)).to_text()).unwrap();
        let end = bout.referee(&replay, &[daily.fighter]).unwrap();
        assert_eq!(points(&end) > 1000, replay.outcome() == Some(Outcome::Winner(Side::P1)));
    }
    twists.sort_unstable();
    twists.dedup();
    assert!(twists.len() >= 4);
}

#[test]
fn survival_carries_health_and_its_boons_into_the_next_fight() {
    let mut run = Run { seed: 3, health: 23, boons: Vec::new() };
    let start_after = |run: &mut Run, boon| {
        run.take(boon);
        let start = run.bout().start(ROSTER[0]);
        (Side::BOTH.map(|side| percent_health(&start, side)), MainEvent::of(&start).unwrap().fight.fighters[0].meter)
    };
    assert_eq!(start_after(&mut run, Boon::Sap), ([35, 55], 0));
    assert_eq!(start_after(&mut run, Boon::Charge), ([45, 100], 500));
    assert_eq!(start_after(&mut run, Boon::SecondWind), ([65, 100], 500));
    assert_eq!(start_after(&mut run, Boon::Mend), ([100, 100], 500));
    for _ in 0..40 {
        let offers = run.offers();
        assert!((2..=3).contains(&offers.len()) && offers[0] == Boon::Mend);
        run.take(offers[1]);
    }
    assert_eq!(run.bout().opponent.player(), replay::Player::Computer(5));
}

#[test]
fn the_record_shows_a_better_player_taking_more_of_their_chances() {
    let rates = |halves| {
        let play = |seed| against_computer(ROSTER[0], computer(Side::P1, halves, seed), 5, seed);
        let entries: Vec<_> =
            (0..10).map(|seed| record::entry(Playback::open(play(seed)).unwrap(), Side::P1)).collect();
        let all = |entry: &record::Entry| [entry.anti_airs, entry.punishes, entry.breaks];
        assert!(entries.iter().flat_map(all).all(|[taken, came]| taken <= came));
        let sum = |skill: usize, place: usize| entries.iter().map(|it| f64::from(all(it)[skill][place])).sum::<f64>();
        [0, 1].map(|skill| sum(skill, 0) / sum(skill, 1))
    };
    let (weak, strong) = (rates(2), rates(10));
    assert!(strong[0] > weak[0] + 0.2 && strong[1] > weak[1] + 0.2, "{weak:?} {strong:?}");
}
