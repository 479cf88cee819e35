use controls::stick_buttons;
use sim::Side::{P1, P2};
use sim::{Attack, Buttons, EventKind, Game, Phase};

use crate::table::Table;

const NONE: Buttons = Buttons::NONE;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const THROW: EventKind = EventKind::Attacked(P1, Attack::Throw);

impl Table {
    fn touch(&mut self, finger: i32, half: Buttons) -> &mut Self {
        self.controls.touches.press_field(finger, half, self.now);
        self.controls.refresh();
        self
    }

    fn touch_button(&mut self, finger: i32, side: sim::Side, buttons: Buttons) -> &mut Self {
        self.controls.touches.press(finger, side, buttons);
        self.controls.refresh();
        self
    }

    fn lift(&mut self, finger: i32) -> &mut Self {
        self.controls.touches.lift(finger, self.now);
        self.controls.refresh();
        self
    }
}

fn run() -> Table {
    Table::playing(Game::TrumpVsBiden)
}

#[test]
fn a_tap_starts_a_run() {
    let mut table = Table::open(Game::TrumpVsBiden);
    assert_eq!(table.touch(1, LEFT).lift(1).wait(0.1).state.arena.phase, Phase::Playing);
}

#[test]
fn a_quick_tap_throws_and_does_not_spoil_the_aim() {
    let mut table = run();
    table.touch(1, RIGHT).wait(0.08).lift(1).wait(1.0);
    assert_eq!((table.count(THROW), table.state.arena.bodies[P1].position.x.to_f32()), (1, 0.0));
}

#[test]
fn holding_a_half_moves_after_a_tenth_of_a_second_and_does_not_throw() {
    let mut table = run();
    assert_eq!([table.touch(1, LEFT).wait(0.06).tick()[P1], table.wait(0.02).tick()[P1]], [NONE, LEFT]);
    assert_eq!(table.wait(0.1).lift(1).tick()[P1], NONE);
    assert_eq!(table.wait(1.0).count(THROW), 0);
}

#[test]
fn two_quick_taps_are_two_throws() {
    for gap in [0.0, 0.05, 0.2] {
        let mut table = run();
        table.touch(1, LEFT).lift(1).wait(gap).touch(2, LEFT).lift(2).wait(2.0);
        assert_eq!(table.count(THROW), 2, "{gap} s apart");
    }
}

#[test]
fn a_second_finger_throws_without_turning_the_player() {
    let mut table = run();
    table.touch(1, LEFT).wait(0.3).touch(2, RIGHT);
    assert!((0..11).all(|_| table.tick()[P1] == LEFT));
    assert_eq!(table.lift(2).tick()[P1], LEFT | Buttons::ATTACK);
}

#[test]
fn a_second_finger_that_stays_takes_over_the_steering() {
    let mut table = run();
    assert_eq!(table.touch(1, LEFT).wait(0.3).touch(2, RIGHT).wait(0.25).tick()[P1], RIGHT);
    assert_eq!(table.lift(2).tick()[P1], LEFT);
}

#[test]
fn a_touch_that_the_browser_cancels_is_no_tap() {
    let mut table = run();
    table.touch(1, LEFT).controls.touches.cancel(1);
    assert_eq!(table.lift(1).wait(1.0).count(THROW), 0);
}

#[test]
fn two_players_can_each_hold_a_stick_and_a_button() {
    let mut table = Table::playing(Game::AlienFighter);
    table.touch_button(1, P1, LEFT).touch_button(2, P1, Buttons::JUMP).touch_button(3, P2, Buttons::SHIELD);
    assert_eq!(table.tick(), [LEFT | Buttons::JUMP, Buttons::SHIELD]);
    table.controls.touches.slide(1, RIGHT);
    assert_eq!(table.lift(3).tick(), [RIGHT | Buttons::JUMP, NONE]);
}

#[test]
fn a_double_tap_on_a_button_between_two_ticks_is_two_actions() {
    let mut table = Table::open(Game::AlienFighter);
    table.touch_button(1, P2, RIGHT).lift(1).touch_button(2, P2, RIGHT).lift(2).wait(0.2);
    assert_eq!(table.count(EventKind::Chose(P2)), 2);
}

#[test]
fn the_stick_has_a_dead_zone_diagonals_and_room_for_a_slanted_thumb() {
    let pushes = [(0.1, -0.2), (1.0, 0.3), (-0.7, -0.7), (0.3, 3.0)];
    assert_eq!(
        pushes.map(|(right, down)| stick_buttons(right, down)),
        [NONE, RIGHT, LEFT | Buttons::UP, Buttons::DOWN]
    );
}
