//! What a fighter's file is compiled to. `docs/create/fighters.md` explains the fields.
//!
//! Lengths are thousandths of a unit, and speeds are thousandths a tick. For a fighter, x is ahead of the middle of
//! its feet. A move's ticks count from 1, which is the tick of the press.
//!
//! What is serialised is what the rules read. [`FighterTable::digest`] covers that, and is part of a match's hash.

use serde::{Deserialize, Serialize};

use crate::look::{Colors, KeyFrame, Look};

pub const MOST_MOVES: usize = 40;
/// The sets of colours that each fighter has of its own. The two after them are prizes, which anyone can wear.
pub const COLORS: u8 = 4;
pub const GOLD: u8 = COLORS;
pub const OBSIDIAN: u8 = COLORS + 1;
pub const PRIZE_COLORS: [Colors; 2] = [
    Colors::from_list([0xfff0b8, 0xd8961c, 0xe0a028, 0x7a4410, 0x54300e, 0xffe9a0, 0xc88418]),
    Colors::from_list([0xe8f0ff, 0x6a6890, 0x8c90b8, 0x262438, 0x1c1c2c, 0xc8d0f0, 0x3a3858]),
];

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct FighterTable {
    #[serde(skip)]
    pub name: &'static str,
    #[serde(skip)]
    pub plays_by: &'static str,
    #[serde(skip)]
    pub good_at: &'static str,
    #[serde(skip)]
    pub weak_to: &'static str,
    pub health: i32,
    pub walk: i32,
    pub walk_back: i32,
    /// The speed ahead and the speed up.
    pub jump: Speed,
    pub dash: Dash,
    pub back_dash: Dash,
    pub air_dash: Option<Dash>,
    /// The distance from which the computer likes to fight.
    #[serde(skip)]
    pub favourite_distance: i32,
    #[serde(skip)]
    pub colors: [Colors; COLORS as usize],
    /// The pitch of its sounds, in hundredths.
    #[serde(skip)]
    pub voice: u8,
    /// The names of its motions.
    #[serde(skip)]
    pub stance: &'static str,
    #[serde(skip)]
    pub entrance: &'static str,
    #[serde(skip)]
    pub win: &'static str,
    /// The names of its two stances, and the motion of the second. They are empty for a fighter with one.
    #[serde(skip)]
    pub stances: [&'static str; 3],
    /// What its charges are called.
    #[serde(skip)]
    pub charge_name: &'static str,
    pub most_charges: u8,
    pub moves: &'static [Move],
    #[serde(skip)]
    pub look: Look,
    /// Of all that the rules read. Two fighters with the same digest play alike.
    #[serde(skip)]
    pub digest: u64,
    /// Tells this file from any other, also from one with the same name.
    #[serde(skip)]
    pub key: &'static str,
    /// Its file, as a link or a replay holds it. It is empty for a fighter that a revision names.
    #[serde(skip)]
    pub packed: &'static [u8],
    /// The same as the text of a link. It is empty for a fighter that comes with the game.
    #[serde(skip)]
    pub link: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Speed {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Dash {
    pub ticks: u8,
    pub distance: i32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Move {
    /// As it is published, such as `5L` or `6S>S`.
    pub input: &'static str,
    #[serde(skip)]
    pub name: &'static str,
    /// What it is for, in a sentence.
    #[serde(skip)]
    pub about: &'static str,
    #[serde(skip)]
    pub motion: &'static str,
    #[serde(skip)]
    pub limb: Option<Limb>,
    /// How far ahead and up a hand or a foot is from its place in the motion, in hundredths of its limb.
    #[serde(skip)]
    pub poses: &'static [(KeyFrame, Limb, i8, i8)],
    /// The motion of the stick that also gives it, for a player who asks for motion inputs.
    #[serde(skip)]
    pub gesture: Option<Gesture>,
    pub trigger: Trigger,
    /// Of two moves with one trigger, this tells which the fighter has.
    pub when: When,
    pub class: Class,
    pub startup: u8,
    pub active: u8,
    pub recovery: u8,
    /// `None` for a move that hits nothing.
    pub blow: Option<Blow>,
    /// The limb that can be hit while it is stretched out.
    pub hurt: Option<Area>,
    pub posture: Posture,
    /// From each of these ticks on, the fighter has that speed.
    pub travel: &'static [(u8, Speed)],
    /// It does not fall until its last active tick.
    pub floats: bool,
    /// It goes through the opponent until its last active tick.
    pub passes: bool,
    /// The ticks that a move in the air takes to recover from, once it lands.
    pub landing: u8,
    /// With its first and last tick.
    pub defence: Option<(Defence, u8, u8)>,
    pub projectile: Option<Flight>,
    /// On its first active tick the fighter appears this far behind the opponent.
    pub teleport: Option<i32>,
    /// On its first active tick the fighter changes stance.
    pub switches: bool,
    /// The charges that it gives when it first touches, or on its first active tick if it has no blow.
    pub gains: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub enum When {
    Always,
    InFirstStance,
    InSecondStance,
    WithFewerCharges(u8),
    /// It spends them on its first active tick.
    WithCharges(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Gesture {
    QuarterForward,
    QuarterBack,
    DragonPunch,
    DragonPunchBack,
    DoubleQuarter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Bounce {
    Wall,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub enum Button {
    Light,
    Heavy,
    Special,
    Throw,
    Super,
    Dash,
    /// Special and throw together.
    Ex,
    /// Light and heavy together: a push-block or a cancel.
    Cancel,
    /// Light and throw together.
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub enum Direction {
    Neutral,
    Forward,
    Back,
    Down,
    Air,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Command {
    pub direction: Direction,
    pub button: Button,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub enum Trigger {
    Command(Command),
    /// The same button again, during the move at this index.
    FollowUp(u8),
    /// The move at this index has parried a strike.
    Riposte(u8),
    Burst,
}

/// On contact a move cancels into one of a later class, up to the super.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub enum Class {
    Light,
    Heavy,
    Special,
    Super,
    Throw,
    Burst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Limb {
    LeftHand,
    RightHand,
    LeftFoot,
    RightFoot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Posture {
    Standing,
    Crouching,
    /// Low enough to pass under most projectiles.
    Flat,
    Airborne,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Defence {
    Invulnerable,
    /// Projectiles pass through it.
    DodgesProjectiles,
    /// Strikes from the air pass through it.
    DodgesJumps,
    /// It takes one hit without flinching.
    Armour,
    /// It catches a strike and answers it, or soaks up a projectile.
    Parry,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Blow {
    /// For a projectile, where it appears.
    pub area: Area,
    pub guard: Guard,
    /// Of all its hits together.
    pub damage: i32,
    pub hits: u8,
    /// Between two of its hits.
    pub every: u8,
    /// The ticks for which both fighters stand still.
    pub stop: u8,
    pub hit_stun: u8,
    pub block_stun: u8,
    /// The speed at which it pushes. A pull is negative.
    pub push: i32,
    /// It takes the opponent off the floor at this speed, and knocks down.
    pub launch: Option<Speed>,
    /// More hits can land on the opponent that it launched.
    pub juggles: bool,
    /// The opponent that it launched comes back off this, once in a combo, and can be hit again.
    pub bounce: Option<Bounce>,
    /// As a counter it stuns for this many ticks more than other counters do.
    pub counter_stun: u8,
    /// The damage that follows over time.
    pub poison: u8,
    pub is_breakable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Guard {
    Mid,
    Low,
    Overhead,
    Throw,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Flight {
    pub speed: Speed,
    pub lasts: u16,
    /// It drops, and stays where it lands.
    pub falls: bool,
    /// One that flies plainly adds nothing to the digest, so that digest is the same in every release.
    #[serde(skip_serializing_if = "Course::is_plain")]
    pub course: Course,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Course {
    /// What each tick adds to its speed.
    pub curve: Speed,
    /// For this many ticks it only creeps, and cannot hit.
    pub waits: u8,
    /// Its box is measured from the opponent.
    pub seeks: bool,
}

impl Course {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "baking", derive(databake::Bake), databake(path = fighters::tables))]
pub struct Area {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Area {
    /// In the arena, for a fighter at `x` and `y` whose facing is 1 or −1.
    pub fn placed(self, x: i32, y: i32, facing: i32) -> Self {
        let (one, other) = (x + self.left * facing, x + self.right * facing);
        Self { left: one.min(other), bottom: y + self.bottom, right: one.max(other), top: y + self.top }
    }

    /// What the two have in common, if they touch.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, right) = (self.left.max(other.left), self.right.min(other.right));
        let (bottom, top) = (self.bottom.max(other.bottom), self.top.min(other.top));
        (left <= right && bottom <= top).then_some(Self { left, bottom, right, top })
    }

    pub fn middle(self) -> (i32, i32) {
        ((self.left + self.right) / 2, (self.bottom + self.top) / 2)
    }
}

impl Move {
    pub fn last_active(&self) -> u16 {
        u16::from(self.startup) + u16::from(self.active) - 1
    }

    pub fn length(&self) -> u16 {
        self.last_active() + u16::from(self.recovery)
    }

    pub fn is_active_on(&self, tick: u16) -> bool {
        (self.startup.into()..=self.last_active()).contains(&tick)
    }

    pub fn is_ex(&self) -> bool {
        matches!(self.trigger, Trigger::Command(Command { button: Button::Ex, .. }))
    }

    /// Its input, without the letter that marks a move of the second stance or one that spends charges.
    pub fn plain_input(&self) -> &'static str {
        self.input.trim_start_matches(['s', 'c'])
    }

    pub fn is_throw(&self) -> bool {
        self.blow.as_ref().is_some_and(|blow| blow.guard == Guard::Throw)
    }

    /// The blow that the fighter's own body deals, which leaves out a projectile's.
    pub fn own_blow(&self) -> Option<&Blow> {
        self.blow.as_ref().filter(|_| self.projectile.is_none())
    }

    /// On hit and on block, after contact on the first active tick. It has no one value for a move in the air, a
    /// projectile or a throw, nor on a hit that knocks down.
    pub fn advantage(&self) -> [Option<i32>; 2] {
        let Some(blow) = self.own_blow().filter(|_| self.posture != Posture::Airborne && !self.is_throw()) else {
            return [None; 2];
        };
        let last_hit = u16::from(self.startup) + u16::from(blow.hits - 1) * u16::from(blow.every);
        let after = |stun: u8| i32::from(stun) - i32::from(self.length() - last_hit);
        [blow.launch.is_none().then(|| after(blow.hit_stun)), Some(after(blow.block_stun))]
    }
}

impl Trigger {
    pub fn command(self) -> Option<Command> {
        if let Self::Command(command) = self { Some(command) } else { None }
    }
}

/// A file is compiled once, so each table is only equal to itself.
impl PartialEq for FighterTable {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other)
    }
}

impl Eq for FighterTable {}

impl FighterTable {
    /// The index of the move with this input.
    pub fn find(&self, input: &str) -> Option<u8> {
        self.moves.iter().position(|it| it.input == input).map(|index| index as u8)
    }

    pub fn triggered_by(&self, trigger: Trigger) -> Option<u8> {
        self.moves.iter().position(|it| it.trigger == trigger).map(|index| index as u8)
    }

    /// Each move with its index.
    pub fn numbered(&self) -> impl Iterator<Item = (u8, &'static Move)> + Clone + use<> {
        (0..).zip(self.moves)
    }

    /// Any number names a move.
    pub fn get(&self, index: u8) -> &'static Move {
        self.moves.get(usize::from(index)).unwrap_or(&self.moves[0])
    }
}

impl Guard {
    pub fn name(self) -> &'static str {
        ["mid", "low", "overhead", "throw"][self as usize]
    }
}
