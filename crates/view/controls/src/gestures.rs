//! Motion inputs for Main Event: a motion of the stick and light or heavy become the special's own buttons.
//!
//! So the rules, replays and the other player see only an ordinary press.

use sim::main_event::Fighter;
use sim::main_event::commands::{Button, Command, HEAVY, LIGHT, SPECIAL, Stick, THROW, TOGETHER, buttons_of};
use sim::main_event::tables::{Class, Gesture, Move, Posture};
use sim::{Buttons, Input, Intent};

const KEPT: usize = 64;
/// The most ticks from a motion's last direction to its button, and from one of its directions to the next.
const LATEST_BUTTON: usize = 12;
const LONGEST_STEP: usize = 12;
/// Forward that is held for longer is a walk, and not the start of a dragon punch that overshoots.
const LONGEST_TAP: usize = 7;
const ATTACKS: Buttons = LIGHT.with(HEAVY);
/// The first that fits is taken.
const PRIORITY: [Gesture; 5] = {
    use Gesture::*;
    [DoubleQuarter, DragonPunch, QuarterForward, DragonPunchBack, QuarterBack]
};

#[derive(Default)]
pub struct Gestures {
    /// The newest first.
    sticks: Vec<Stick>,
    held: Buttons,
    /// These have made a special, and do nothing more until they are let go.
    spent: Buttons,
    /// The direction of that special, and the ticks left in which the other attack button makes it the EX version.
    last: (Buttons, u8),
}

impl Gestures {
    /// Takes each tick's input in turn, and gives what to play in its place.
    pub fn read(&mut self, input: Input, fighter: &Fighter) -> Input {
        let pressed = Intent::new(input, std::mem::replace(&mut self.held, input.held)).pressed & ATTACKS;
        self.sticks.truncate(KEPT - 1);
        self.sticks.insert(0, Stick::of(input.held));
        (self.spent, self.last.1) = ((self.spent & input.held).without(pressed), self.last.1.saturating_sub(1));
        let may_burst = fighter.is_reeling() && fighter.meter >= fighter.tuning().full_meter;
        let is_other_pair =
            input.held.has(SPECIAL | THROW) || may_burst || pressed == ATTACKS && fighter.can_push_block();
        let instead = match self.command_for(fighter) {
            _ if pressed == Buttons::NONE || is_other_pair => None,
            _ if self.last.1 > 0 && fighter.can_push_block() => Some(input.held | ATTACKS),
            _ if self.last.1 > 0 => Some(self.last.0 | THROW),
            Some(command) => {
                let buttons = buttons_of(command, fighter.ahead());
                let has_ex = command.button == Button::Special;
                (self.sticks, self.last) =
                    (Vec::new(), (buttons & Buttons::DIRECTIONS, (TOGETHER + 1) * u8::from(has_ex)));
                Some(buttons | THROW.when(has_ex && pressed == ATTACKS))
            }
            None => None,
        };
        let Some(held) = instead else { return Input { held: input.held.without(self.spent), ..input } };
        self.spent |= pressed;
        Input { held, repressed: held.without(Buttons::DIRECTIONS) }
    }

    fn command_for(&self, fighter: &Fighter) -> Option<Command> {
        let is_there = |move_: &Move| {
            (move_.posture == Posture::Airborne) == fighter.is_airborne()
                && (move_.class != Class::Super || fighter.has_bar())
        };
        let mut made = PRIORITY.into_iter().filter(|&gesture| self.shows(gesture, fighter.ahead()));
        let named = |gesture| fighter.table().moves.iter().find(|it| it.gesture == Some(gesture) && is_there(it));
        made.find_map(named)?.trigger.command()
    }

    fn shows(&self, gesture: Gesture, ahead: i32) -> bool {
        match gesture {
            Gesture::QuarterForward => self.quarter(ahead).is_some(),
            Gesture::QuarterBack => self.quarter(-ahead).is_some(),
            Gesture::DragonPunch => self.dragon_punch(ahead).is_some(),
            Gesture::DragonPunchBack => self.dragon_punch(-ahead).is_some(),
            Gesture::DoubleQuarter => self.double_quarter(ahead).is_some(),
        }
    }

    /// How many ticks ago the stick was last like this, if that was at most `within` ticks before the age `from`.
    fn latest(&self, from: usize, within: usize, is_it: impl Fn(Stick) -> bool) -> Option<usize> {
        Some(from + self.sticks.iter().skip(from).take(within + 1).position(|&stick| is_it(stick))?)
    }

    fn down_before(&self, age: usize, way: i32) -> Option<usize> {
        self.latest(age, LONGEST_STEP, |stick| stick.y < 0 && stick.ahead(way) <= 0)
    }

    fn ahead_before(&self, age: usize, way: i32) -> Option<usize> {
        self.latest(age, LONGEST_STEP, |stick| stick.y <= 0 && stick.ahead(way) > 0)
    }

    /// Down and then straight ahead, with or without the diagonal. It gives the age of the down.
    fn quarter(&self, way: i32) -> Option<usize> {
        let is_ahead = |stick: Stick| stick.y == 0 && stick.ahead(way) > 0;
        let ended = self.latest(0, LATEST_BUTTON, is_ahead)?;
        self.down_before(self.latest(ended, LATEST_BUTTON + 1 - ended, |stick| !is_ahead(stick))?, way)
    }

    fn double_quarter(&self, way: i32) -> Option<usize> {
        let between = self.ahead_before(self.quarter(way)?, way)?;
        self.latest(between, 3 * LONGEST_STEP / 2, |stick| stick.y < 0 && stick.ahead(way) <= 0)
    }

    /// Ahead, down, and the diagonal between them. One that goes on to straight ahead counts if it began with a tap.
    fn dragon_punch(&self, way: i32) -> Option<usize> {
        let ended = self.ahead_before(0, way)?;
        let down = self.latest(ended, LATEST_BUTTON + 4 - ended, |stick| stick.y < 0 && stick.ahead(way) <= 0)?;
        let began = self.ahead_before(down, way)?;
        let straight = |sticks: &[Stick]| {
            sticks.iter().take_while(|stick| stick.ahead(way) > 0).filter(|stick| stick.y == 0).count()
        };
        (straight(&self.sticks[ended..]) == 0 || straight(&self.sticks[began..]) <= LONGEST_TAP).then_some(began)
    }
}
