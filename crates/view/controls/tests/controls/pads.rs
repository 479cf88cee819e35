use controls::{PadReading, Source};
use sim::Side::{P1, P2};
use sim::{Buttons, Game, Side};

use crate::table::{Table, inputs, pad};

const NONE: Buttons = Buttons::NONE;
const JUMP: Buttons = Buttons::JUMP;
const SOUTH: usize = 0;

fn table() -> Table {
    Table::playing(Game::AlienFighter)
}

fn held(buttons: &[(usize, f64)], axes: &[f64]) -> Buttons {
    table().holding(&[PadReading { inputs: inputs(buttons, axes), ..pad(0, "acme", &[]) }])[P1]
}

fn seats(table: &Table) -> [Option<u32>; 2] {
    Side::BOTH.map(|side| table.controls.pads.index(side))
}

#[test]
fn the_buttons_are_those_of_the_rule_page() {
    use Buttons as B;
    let actions = [JUMP, B::SPECIAL, B::ATTACK, B::SHIELD, B::BLAST, B::BACK, B::START | B::REMATCH, B::LEFT, B::RIGHT];
    assert_eq!([0, 1, 2, 6, 7, 8, 9, 14, 15].map(|button| held(&[(button, 1.0)], &[])), actions);
}

#[test]
fn a_drifting_stick_is_in_the_dead_zone() {
    assert_eq!([[0.25, -0.25], [-0.3, 0.0], [f64::NAN, 0.0]].map(|axes| held(&[], &axes)), [NONE; 3]);
    assert_eq!([0.6, -1.0].map(|x| held(&[], &[x, 0.2])), [Buttons::RIGHT, Buttons::LEFT]);
}

#[test]
fn a_trigger_counts_past_half_way() {
    assert_eq!([0.1, 0.5, 0.51].map(|value| held(&[(7, value)], &[])), [NONE, NONE, Buttons::BLAST]);
}

#[test]
fn the_first_pad_to_be_pressed_is_p1s_and_the_second_p2s_whatever_their_indexes() {
    let mut table = table();
    assert_eq!(table.holding(&[pad(3, "acme", &[SOUTH])]), [JUMP, NONE]);
    assert_eq!(table.holding(&[pad(1, "acme", &[SOUTH]), pad(3, "acme", &[])]), [NONE, JUMP]);
}

#[test]
fn in_a_game_for_one_either_pad_plays() {
    let mut table = Table::playing(Game::ModelDuel);
    assert_eq!(table.holding(&[pad(0, "acme", &[]), pad(1, "acme", &[SOUTH])]), [JUMP, NONE]);
}

#[test]
fn an_unplugged_pad_is_reported_once_and_holds_nothing() {
    let mut table = table();
    table.poll(&[pad(0, "acme", &[SOUTH]), pad(1, "acme", &[SOUTH])]);
    table.holding(&[pad(0, "acme", &[SOUTH]), pad(1, "acme", &[])]);
    assert_eq!([(); 2].map(|()| table.poll(&[pad(1, "acme", &[])]).unplugged), [true, false]);
    assert_eq!((table.tick(), seats(&table)), ([NONE; 2], [None, Some(1)]));
}

#[test]
fn a_pad_returns_to_the_same_player_even_under_a_new_index() {
    let mut table = table();
    table.holding(&[pad(0, "acme", &[SOUTH]), pad(1, "zenith", &[SOUTH])]);
    table.poll(&[]);
    assert_eq!(table.holding(&[pad(0, "zenith", &[SOUTH])]), [NONE, JUMP]);
    assert_eq!(table.holding(&[pad(0, "zenith", &[]), pad(2, "acme", &[SOUTH])]), [JUMP, NONE]);
}

#[test]
fn twin_pads_are_told_apart_by_their_indexes() {
    let mut table = table();
    table.holding(&[pad(0, "acme", &[SOUTH]), pad(1, "acme", &[SOUTH])]);
    table.poll(&[]);
    assert_eq!(table.holding(&[pad(1, "acme", &[SOUTH])]), [NONE, JUMP]);
}

#[test]
fn a_spare_pad_takes_an_empty_seat_only_when_it_is_picked_up() {
    let mut table = table();
    let [first, second, spare] = [0, 1, 2].map(|index| pad(index, "acme", &[]));
    table.holding(&[pad(0, "acme", &[SOUTH]), pad(1, "acme", &[SOUTH]), spare.clone()]);
    table.poll(&[second.clone(), spare.clone()]);
    table.poll(&[first.clone(), second, spare.clone()]);
    assert_eq!(seats(&table), [Some(0), Some(1)]);
    table.poll(&[first.clone(), spare]);
    assert_eq!(table.holding(&[first, pad(2, "acme", &[SOUTH])])[P2], JUMP);
}

#[test]
fn the_button_that_closes_a_menu_does_not_act_in_the_game() {
    let mut table = table();
    table.poll(&[pad(0, "acme", &[SOUTH])]);
    table.controls.release_all();
    let frames = [&[SOUTH][..], &[], &[SOUTH]].map(|pressed| table.holding(&[pad(0, "acme", pressed)])[P1]);
    assert_eq!(frames, [NONE, NONE, JUMP]);
}

#[test]
fn a_pad_without_the_standard_mapping_can_be_rebound() {
    // Its trigger is axis 2, which rests at -1, and its d-pad is axis 3, which rests beyond the range.
    let odd = |buttons: &[(usize, f64)], trigger| {
        [PadReading { inputs: inputs(buttons, &[0.0, 0.0, trigger, 1.286]), ..pad(0, "odd", &[]) }]
    };
    let mut table = table();
    assert!(!table.poll(&odd(&[], -1.0)).pressed.has(&Source::Axis(3, true)));
    assert_eq!(table.poll(&odd(&[], -1.0)).pressed.first(), None);
    let button = table.poll(&odd(&[(23, 1.0)], -1.0)).pressed.first().unwrap();
    let trigger = table.poll(&odd(&[], 1.0)).pressed.first().unwrap();
    assert!(table.rebind("p1.jump.1", button) && table.rebind("p1.blast.1", trigger));
    assert_eq!(table.holding(&odd(&[], -1.0))[P1], NONE);
    assert_eq!(table.holding(&odd(&[(23, 1.0)], 1.0))[P1], JUMP | Buttons::BLAST);
}

#[test]
fn buttons_and_axes_past_the_limits_are_left_out() {
    let mut axes = [0.0; 20];
    axes[16] = 1.0;
    assert_eq!(inputs(&[(32, 1.0)], &axes).first(), None);
    axes[15] = 1.0;
    assert_eq!(inputs(&[], &axes).first(), Some(Source::Axis(15, true)));
}
