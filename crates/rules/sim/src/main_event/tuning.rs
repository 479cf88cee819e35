//! The values that all fighters share. Lengths are thousandths of a unit, times are ticks, and meter is in tenths.

pub const ROUNDS_TO_WIN: u32 = 2;
pub const ROUND_SECONDS: u16 = 99;
/// Before the first round, the fighters are presented.
pub const ENTRANCE: u16 = 110;
/// A round is named, and then for the last `FIGHT_CALL` ticks the fight is called.
pub const ANNOUNCEMENT: u16 = 100;
pub const FIGHT_CALL: u16 = 30;
/// From the last blow to the next round, or to the end of the match.
pub const AFTERMATH: u16 = 190;
pub const KNOCK_OUT_STOP: u8 = 32;

pub const WALL: i32 = 7500;
pub const START_X: i32 = 1900;
/// The fighters can be no further apart, so both are always on screen.
pub const WIDEST_GAP: i32 = 7200;
/// Of the box in which a body can be hit.
pub const HALF_WIDTH: i32 = 440;
/// The fighters can be no closer, unless one is higher than the other by `CLEARANCE`.
pub const NARROWEST_GAP: i32 = 840;
pub const CLEARANCE: i32 = 1250;
pub const GRAVITY: i32 = 11;
/// What is left of a push after a tick, in hundredths.
pub const PUSH_KEPT: i32 = 82;

pub const JUMP_SQUAT: u16 = 3;
pub const CROUCH_DEPTH: u8 = 4;
pub const LOWEST_AIR_DASH: i32 = 700;
/// A limb can be hit this long before it can hit.
pub const LIMB_OUT_EARLY: u16 = 1;
/// A move can be cancelled for this long after its contact.
pub const CANCEL_WINDOW: u16 = 9;
pub const KNOCKED_DOWN: u16 = 22;
pub const RISING: u16 = 20;

/// A fighter cannot be thrown for this long after stun or rising.
pub const THROW_PROTECTION: u8 = 5;
pub const THROW_BREAK_WINDOW: u16 = 10;
/// From the catch to the fling.
pub const THROW_HOLD: u16 = 28;
pub const THROW_RECOVERY: u16 = 24;
pub const PARTED: u8 = 18;
pub const PARTING_PUSH: i32 = 170;

/// In hundredths of the damage.
pub const COUNTER_DAMAGE: i32 = 120;
pub const COUNTER_STUN: u8 = 4;
pub const CHIP_DAMAGE: i32 = 12;
pub const ARMOURED_DAMAGE: i32 = 70;
/// What each move of a combo does. The last holds for all later ones.
pub const SCALING: [i32; 8] = [100, 90, 75, 60, 50, 40, 30, 20];
pub const LEAST_SUPER_SCALING: i32 = 45;
/// Each move of a combo after this many stuns for `STUN_DECAY` ticks less than the one before.
pub const FULL_STUN_MOVES: u8 = 4;
pub const STUN_DECAY: u8 = 3;
pub const JUGGLE_LIMIT: u8 = 2;
pub const PARRY_STOP: u8 = 16;
/// Poison does one point of damage this often.
pub const POISON_EVERY: u16 = 4;

pub const BAR: u16 = 1000;
pub const FULL_METER: u16 = 2 * BAR;
pub const METER_FOR_A_STEP: i32 = 1;
/// For each ten points of damage.
pub const METER_FOR_HITTING: i32 = 9;
pub const METER_FOR_BEING_HIT: i32 = 6;
pub const METER_FOR_A_BLOCK: i32 = 25;
