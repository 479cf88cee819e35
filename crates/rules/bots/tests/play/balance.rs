//! The figures of `docs/develop/balance.md`, over the same seeds.

use bots::Level;
use bots::pairing::{Pairing, Player, Stage, Tally};
use bots::targets::{self, Target};
use sim::alien_fighter::Alien;

#[track_caller]
fn check(targets: impl Iterator<Item = Target>) {
    for target in targets {
        let tally = target.pairing.tally(0..1000);
        assert!(target.is_met_by(tally), "{target:?}: {tally:?}");
    }
}

#[test]
fn no_fighter_and_no_side_is_favoured() {
    check(targets::fighters());
}

#[test]
fn each_level_beats_the_one_below() {
    check(targets::levels());
}

#[test]
fn the_reference_players_lose_to_level_5_and_the_script_beats_level_1() {
    check(targets::references());
}

#[test]
fn level_5_beats_them_as_toxic_too_whose_hits_are_the_weakest() {
    let against = |opponent, alien| Target {
        pairing: Pairing {
            stage: Stage::Aliens([Alien::Toxic, alien]),
            players: [Player::Computer(Level::TOP), opponent],
        },
        percent: 90..=100,
    };
    check(
        [Player::Masher, Player::Script]
            .into_iter()
            .flat_map(|opponent| Alien::ALL.map(|alien| against(opponent, alien))),
    );
}

#[test]
fn the_same_holds_in_model_duel() {
    check(targets::model_duel());
}

#[test]
fn walking_in_and_mashing_loses_to_levels_3_and_5() {
    check(targets::rushers());
}

#[test]
fn even_a_masher_beats_level_1() {
    for stage in [Stage::AnyAliens, Stage::Duel] {
        let pairing = Pairing { stage, players: [Player::Masher, Player::Computer(Level::ALL[0])] };
        assert!(pairing.tally(0..100).wins[0] >= 80);
    }
}

#[test]
fn a_target_is_missed_by_a_lopsided_share_or_by_draws() {
    let mirror = targets::fighters().next().unwrap();
    let is_met = |wins| mirror.is_met_by(Tally { rounds: 1000, wins });
    assert_eq!([[540, 460], [541, 459], [451, 450], [450, 450], [0, 0]].map(is_met), [true, false, true, false, false]);
}
