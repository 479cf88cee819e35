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
}
