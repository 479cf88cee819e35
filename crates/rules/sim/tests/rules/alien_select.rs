//! Alien Fighter's match: player select, the end of a round, rematch.

use sim::Side::{P1, P2};
use sim::alien_fighter::Alien::{self, Cyan, Magma, Toxic};
use sim::{Buttons, EventKind, Facing, Game, Outcome, Phase};

use crate::bout::*;

const LOCK: Buttons = Buttons::ATTACK;

fn select() -> Bout {
    Bout::open(Game::AlienFighter)
}

fn chosen(bout: &mut Bout) -> [Alien; 2] {
    bout.aliens().fighters.map(|fighter| fighter.alien)
}

fn locks(bout: &mut Bout) -> [bool; 2] {
    bout.aliens().fighters.map(|fighter| fighter.locked)
}

fn won_by_p1() -> Bout {
    let mut bout = Bout::between(Toxic, Cyan).at_close_range().with_health(50.0, 1.0);
    bout.press_both(Buttons::ATTACK | Buttons::SHIELD, Buttons::NONE);
    bout
}

#[test]
fn the_game_opens_at_select_on_cyan_and_magma() {
    let mut bout = select();
    assert_eq!((bout.phase(), chosen(&mut bout), locks(&mut bout)), (Phase::Select, [Cyan, Magma], [false; 2]));
}

#[test]
fn choosing_wraps_round() {
    let mut bout = select();
    assert_eq!(chosen(bout.press_both(LEFT, RIGHT)), [Toxic, Toxic]);
    assert_eq!(chosen(bout.press_both(LEFT, RIGHT)), [Magma, Cyan]);
    assert_eq!(bout.count(EventKind::Chose(P1)), 2);
}

#[test]
fn holding_a_direction_moves_one_card() {
    assert_eq!(chosen(select().hold(P1, RIGHT).tick(2)), [Magma, Magma]);
}

#[test]
fn a_card_can_be_picked_directly() {
    assert_eq!(chosen(select().press(P2, Buttons::CARDS[0])), [Cyan, Cyan]);
}

#[test]
fn a_locked_side_cannot_choose_until_it_unlocks() {
    let mut bout = select();
    assert_eq!(chosen(bout.press(P1, LOCK).press(P1, RIGHT).press(P1, Buttons::CARDS[2]))[0], Cyan);
    assert_eq!(chosen(bout.press(P1, LOCK).press(P1, RIGHT))[0], Magma);
    assert!(bout.saw(EventKind::Locked(P1, true)) && bout.saw(EventKind::Locked(P1, false)));
}

#[test]
fn start_needs_both_locked() {
    let mut bout = select();
    assert_eq!(bout.press(P1, START).press(P1, LOCK).press(P1, START).phase(), Phase::Select);
    assert_eq!(bout.press(P2, LOCK).press(P2, START).phase(), Phase::Playing);
    assert!(bout.saw(EventKind::Started { again: false }));
}

#[test]
fn a_round_begins_at_full_health_facing_inward() {
    let mut bout = Bout::between(Cyan, Cyan);
    assert_eq!([bout.position(P1), bout.position(P2)], [[-5.0, 0.0, 0.0], [5.0, 0.0, 0.0]]);
    assert_eq!(bout.healths(), [100.0; 2]);
    assert_eq!(bout.aliens().fighters.map(|fighter| fighter.facing), [Facing::Right, Facing::Left]);
}

#[test]
fn at_zero_health_the_round_stops_and_the_winner_scores_one() {
    let mut bout = won_by_p1();
    let outcome = Outcome::Winner(P1);
    assert!(bout.saw(EventKind::KnockedOut(P2)) && !bout.saw(EventKind::KnockedOut(P1)));
    assert!(bout.hits()[0].critical);
    bout.hold(P1, LEFT).wait(1.0);
    assert_eq!((bout.phase(), bout.score(), bout.health(P2), bout.x(P1)), (Phase::Over(outcome), [1, 0], 0.0, -1.0));
    assert_eq!(bout.count(EventKind::Over(outcome)), 1);
}

#[test]
fn if_both_fall_on_one_tick_nobody_scores() {
    let mut bout = Bout::between(Cyan, Magma).at_close_range().with_health(5.0, 5.0);
    bout.press_both(Buttons::ATTACK, Buttons::ATTACK);
    assert_eq!((bout.phase(), bout.score()), (Phase::Over(Outcome::Draw), [0, 0]));
    assert!(bout.saw(EventKind::KnockedOut(P1)) && bout.saw(EventKind::KnockedOut(P2)));
}

#[test]
fn a_rematch_keeps_fighters_and_score_and_resets_the_rest() {
    let (mut bout, mut fresh) = (won_by_p1(), Bout::between(Toxic, Cyan));
    bout.state.arena.projectiles.push(Default::default());
    bout.press(P2, REMATCH);
    assert_eq!((bout.phase(), bout.score(), bout.state.arena.round), (Phase::Playing, [1, 0], 2));
    assert_eq!((bout.state.arena.bodies, bout.in_flight()), (fresh.state.arena.bodies, 0));
    assert_eq!(bout.aliens(), fresh.aliens());
    assert!(bout.saw(EventKind::Started { again: true }));
}

#[test]
fn going_back_to_select_unlocks_both_and_clears_the_match() {
    let mut bout = won_by_p1();
    bout.state.arena.round = 4;
    bout.press(P1, START | Buttons::BACK);
    assert_eq!((bout.phase(), bout.score(), bout.state.arena.round), (Phase::Select, [0, 0], 1));
    assert_eq!(locks(&mut bout), [false; 2]);
    assert!(bout.saw(EventKind::Reset));
}

#[test]
fn rematch_and_back_do_nothing_during_a_round() {
    let mut bout = Bout::between(Cyan, Magma).with_health(50.0, 60.0);
    bout.press(P1, REMATCH | Buttons::BACK);
    assert_eq!((bout.phase(), bout.healths()), (Phase::Playing, [50.0, 60.0]));
}
