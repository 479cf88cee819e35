//! The values that all fighters share. Each revision gives its own, in `content/revisions/`.

/// Lengths are thousandths of a unit, times are ticks, and meter is in tenths.
#[derive(Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub rounds_to_win: u32,
    pub round_seconds: u16,
    /// Before the first round, the fighters are presented.
    pub entrance: u16,
    /// A round is named, and then for the last `fight_call` ticks the fight is called.
    pub announcement: u16,
    pub fight_call: u16,
    /// From the last blow to the next round, or to the end of the match.
    pub aftermath: u16,
    pub knock_out_stop: u8,

    pub wall: i32,
    pub start_x: i32,
    /// The fighters can be no further apart, so both are always on screen.
    pub widest_gap: i32,
    /// Of the box in which a body can be hit.
    pub half_width: i32,
    /// The fighters can be no closer, unless one is higher than the other by `clearance`.
    pub narrowest_gap: i32,
    pub clearance: i32,
    pub gravity: i32,
    /// What is left of a push after a tick, in hundredths.
    pub push_kept: i32,

    pub jump_squat: u16,
    pub crouch_depth: u8,
    pub lowest_air_dash: i32,
    /// A limb can be hit this long before it can hit.
    pub limb_out_early: u16,
    /// A move can be cancelled for this long after its contact.
    pub cancel_window: u16,
    pub knocked_down: u16,
    pub rising: u16,

    /// A fighter cannot be thrown for this long after stun or rising.
    pub throw_protection: u8,
    pub throw_break_window: u16,
    /// From the catch to the fling.
    pub throw_hold: u16,
    pub throw_recovery: u16,
    pub parted: u8,
    pub parting_push: i32,

    /// In hundredths of the damage.
    pub counter_damage: i32,
    pub counter_stun: u8,
    pub chip_damage: i32,
    pub armoured_damage: i32,
    /// What each move of a combo does. The last holds for all later ones.
    pub scaling: [i32; 8],
    pub least_super_scaling: i32,
    /// Each move of a combo after this many stuns for `stun_decay` ticks less than the one before.
    pub full_stun_moves: u8,
    pub stun_decay: u8,
    pub juggle_limit: u8,
    pub parry_stop: u8,
    /// Poison does one point of damage this often.
    pub poison_every: u16,

    pub bar: u16,
    pub full_meter: u16,
    pub meter_for_a_step: i32,
    /// For each ten points of damage.
    pub meter_for_hitting: i32,
    pub meter_for_being_hit: i32,
    pub meter_for_a_block: i32,

    /// Pairs of buttons give an EX move, a push-block, a cancel and the burst. Without them, throw alone is the burst.
    pub has_pairs: bool,
    pub ex_cost: u16,
    pub push_block_cost: u16,
    pub cancel_cost: u16,
    pub push_block_speed: i32,
    /// Only a fighter who was free can break a throw, and only by a press that comes after the catch.
    pub has_strict_breaks: bool,
    /// A thrower backs off until this much room is left for an opponent who lands at the wall.
    pub room_after_throw: i32,
    /// An overhead from a jump passes a crouching fighter until the jump is more than this old.
    pub overhead_delay: u8,
    /// Nothing can touch a back dash for this long.
    pub back_dash_dodge: u16,
    /// How long a fighter who holds down lies on, and how long and far one who holds back rolls. 0 is no such choice.
    pub staying_down: u16,
    pub rolling: u8,
    pub roll_distance: i32,
    /// The speeds up at which a fighter comes off the wall and off the floor.
    pub bounces: [i32; 2],
}
