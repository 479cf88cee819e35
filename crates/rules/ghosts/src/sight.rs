//! What shows of the opponent on one tick. None of it comes from their buttons.

use sim::Side;
use sim::main_event::tables::{Guard, Move};
use sim::main_event::{Activity, Fight, Fighter};

/// The order is part of a ghost's text.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Cue {
    #[default]
    Standing,
    Crouching,
    Approaching,
    Retreating,
    JumpingIn,
    JumpingAway,
    Striking,
    StrikingOverhead,
    Shooting,
    Recovering,
    Blocking,
    Stunned,
    Launched,
    Down,
}

pub const CUES: usize = Cue::Down as usize + 1;

#[derive(Clone, Copy, Default)]
pub struct Sight {
    pub cue: Cue,
    /// The ticks for which the cue has been there.
    pub age: u8,
    /// The ticks since the opponent was last held by a blow.
    struck_ago: u8,
    /// The fight's, which stands still in hit stop.
    clock: u16,
    pub x: i32,
    pub y: i32,
    pub vx: i32,
    vy: i32,
    gravity: i32,
    pub busy_for: i32,
    /// A move whose blow has yet to end, with the ticks until that begins.
    pub blow: Option<(&'static Move, i32)>,
    /// A projectile's place and speed.
    pub shot: Option<(i32, i32)>,
    pub percent_health: i32,
}

impl Sight {
    /// What follows this sight.
    pub fn next(&self, fight: &Fight, side: Side) -> Self {
        let (own, other) = (&fight.fighters[side], &fight.fighters[side.other()]);
        let (cue, attack) = (cue_of(other, own), other.attack().map(|(_, move_)| move_));
        let coming = attack.filter(|move_| move_.blow.is_some() && other.tick <= move_.last_active());
        let is_struck = matches!(cue, Cue::Blocking | Cue::Stunned | Cue::Launched);
        Self {
            cue,
            age: if cue == self.cue { self.age.saturating_add(1) } else { 0 },
            struck_ago: if is_struck { 0 } else { self.struck_ago.saturating_add(1) },
            clock: fight.clock,
            x: other.x,
            y: other.y,
            vx: other.vx,
            vy: other.vy,
            gravity: other.tuning().gravity,
            busy_for: other.busy_for().unwrap_or(0).into(),
            blow: coming.map(|move_| (move_, i32::from(move_.startup) - i32::from(other.tick))),
            shot: other.shot_box().zip(other.shot).map(|(area, shot)| (area.middle().0, shot.vx)),
            percent_health: 100 * other.health / other.table().health,
        }
    }

    /// What a player takes the present to be. `ago` gives the sight of that many ticks before.
    ///
    /// They see `reaction` ticks late, but they know what their own blow does to the opponent.
    pub fn guess(reaction: u8, ago: impl Fn(u8) -> Self) -> Self {
        let seen = ago(reaction.min(ago(0).struck_ago));
        seen.later(ago(0).clock.saturating_sub(seen.clock).into())
    }

    /// If the opponent goes on as it was.
    pub fn later(&self, ticks: i32) -> Self {
        let is_airborne = self.y > 0 || self.vy > 0;
        let (height, falls) = (self.y + self.vy * ticks - self.gravity * ticks * ticks / 2, self.gravity * ticks);
        let (y, vy) = if is_airborne && height > 0 { (height, self.vy - falls) } else { (0, 0) };
        let is_over = |&(move_, due_in): &(&Move, i32)| due_in + i32::from(move_.active) <= 0;
        Self {
            x: self.x + self.vx * if is_airborne || self.busy_for == 0 { ticks } else { ticks.min(self.busy_for) / 2 },
            y,
            vy,
            busy_for: (self.busy_for - ticks).max(0),
            blow: self.blow.map(|(move_, due_in)| (move_, due_in - ticks)).filter(|it| !is_over(it)),
            shot: self.shot.map(|(x, vx)| (x + vx * ticks, vx)),
            ..*self
        }
    }

    pub fn is_falling(&self) -> bool {
        self.y > 0 && self.vy < 60 && self.cue != Cue::Launched
    }
}

fn cue_of(other: &Fighter, own: &Fighter) -> Cue {
    let is_closing = other.vx * (own.x - other.x).signum() > 0;
    match (other.activity, other.attack()) {
        _ if other.is_down() => Cue::Down,
        (Activity::Launched | Activity::Thrown, _) => Cue::Launched,
        (Activity::HitStun(_), _) => Cue::Stunned,
        (Activity::BlockStun(_) | Activity::Parted(_), _) => Cue::Blocking,
        (_, Some((_, move_))) if other.tick > move_.last_active() => Cue::Recovering,
        _ if other.is_airborne() || other.activity == Activity::JumpSquat => {
            if is_closing {
                Cue::JumpingIn
            } else {
                Cue::JumpingAway
            }
        }
        (_, Some((_, move_))) if move_.projectile.is_some() => Cue::Shooting,
        (_, Some((_, move_))) if move_.blow.as_ref().is_some_and(|it| it.guard == Guard::Overhead) => {
            Cue::StrikingOverhead
        }
        (Activity::Attack(_), _) => Cue::Striking,
        (Activity::Landing(_) | Activity::Throwing(_), _) => Cue::Recovering,
        (Activity::Walk | Activity::Dash, _) => Cue::Approaching,
        (Activity::WalkBack | Activity::BackDash, _) => Cue::Retreating,
        (Activity::Crouch, _) => Cue::Crouching,
        _ => Cue::Standing,
    }
}
