//! Each tick of the last exchange for both fighters, and who could act first after it.

use alloc::vec::Vec;

use sim::main_event::{Activity, Fight, Fighter};

/// An exchange is over once both have been free for this many ticks.
const PAUSE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Free,
    Startup,
    Active,
    Recovery,
    Stunned,
    /// Jumping or dashing.
    Moving,
}

#[derive(Default)]
pub struct FrameMeter {
    /// Oldest first. Hit stop is left out.
    pub cells: Vec<[Cell; 2]>,
    /// Of P1's last move.
    pub startup: Option<u8>,
    /// How many ticks sooner P1 could act than P2, after the last contact.
    pub advantage: Option<i32>,
    /// While an advantage is being counted.
    counting: Option<i32>,
    calm_for: usize,
    clock: u16,
}

impl Cell {
    fn of(fighter: &Fighter) -> Self {
        use Activity::*;
        match (fighter.attack(), fighter.activity) {
            (Some((_, move_)), _) if fighter.tick < move_.startup.into() => Self::Startup,
            (Some((_, move_)), _) if move_.is_active_on(fighter.tick) => Self::Active,
            (_, Attack(_) | Landing(_) | Throwing(_)) => Self::Recovery,
            (_, Idle | Walk | WalkBack | Crouch) => Self::Free,
            (_, JumpSquat | Jump | Dash | BackDash | AirDash) => Self::Moving,
            (
                _,
                HitStun(_) | BlockStun(_) | Launched | KnockedDown | StayingDown | Rolling | Rising | Thrown
                | Parted(_),
            ) => Self::Stunned,
        }
    }
}

impl FrameMeter {
    /// The most ticks that it shows.
    pub const LENGTH: usize = 80;

    /// Takes the fight after a tick.
    pub fn note(&mut self, fight: &Fight) {
        if core::mem::replace(&mut self.clock, fight.clock) == fight.clock {
            return;
        }
        let cells = fight.fighters.each_ref().map(Cell::of);
        self.count_advantage(fight, cells);
        self.startup = fight.fighters[0].attack().map(|(_, move_)| move_.startup).or(self.startup);
        if cells == [Cell::Free; 2] {
            self.calm_for += 1;
            return;
        }
        match core::mem::take(&mut self.calm_for) {
            PAUSE.. => self.cells.clear(),
            gap => {
                self.cells.extend(core::iter::repeat_n([Cell::Free; 2], if self.cells.is_empty() { 0 } else { gap }))
            }
        }
        self.cells.push(cells);
        self.cells.drain(..self.cells.len().saturating_sub(Self::LENGTH));
    }

    fn count_advantage(&mut self, fight: &Fight, cells: [Cell; 2]) {
        let is_contact =
            fight.fighters.iter().zip(cells).any(|(fighter, cell)| cell == Cell::Stunned && fighter.tick == 0);
        let is_falling = fight.fighters.iter().any(|it| {
            matches!(it.activity, Activity::KnockedDown | Activity::StayingDown | Activity::Rolling | Activity::Rising)
        });
        if is_contact && !is_falling {
            self.counting = Some(0);
        }
        let Some(count) = self.counting else { return };
        // Once one of the two is free, the rest is known.
        match fight.fighters.each_ref().map(|it| it.busy_for().filter(|_| !it.is_airborne())) {
            [Some(own), Some(other)] if own.min(other) == 0 => {
                (self.advantage, self.counting) = (Some(count + i32::from(other) - i32::from(own)), None);
            }
            [own, other] => self.counting = Some(count + i32::from(own == Some(0)) - i32::from(other == Some(0))),
        }
    }
}
