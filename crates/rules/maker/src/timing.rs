//! Changes a move's ticks or its damage, and keeps the rest of it in step.

use fighters::file::written::Move;

const LONGEST: i32 = 240;
const LONGEST_STUN: i32 = 120;
const MOST_DAMAGE: f32 = 1000.0;

/// Its travel and its defence keep their places in the startup, the active ticks and the recovery.
pub fn retime(move_: &mut Move, (startup, active, recovery): (i32, i32, i32)) {
    let ((hits, every), old) = (move_.hits(), <[u8; 3]>::from(move_.ticks).map(i32::from));
    let least_active = if move_.projectile.is_some() { 1 } else { i32::from(hits - 1) * i32::from(every) + 1 };
    let active = active.min(LONGEST / 2).max(least_active);
    let startup = startup.min(LONGEST + 1 - active).max(1);
    let recovery = recovery.min(LONGEST + 1 - active - startup).max(0);
    move_.ticks = (startup as u8, active as u8, recovery as u8);

    let moved = |tick: u8| {
        let (tick, old_end) = (i32::from(tick), old[0] + old[1]);
        let tick = match tick {
            _ if tick <= old[0] => 1 + ((tick - 1) * (startup - 1) + old[0] / 2) / (old[0] - 1).max(1),
            _ if tick < old_end => startup + (tick - old[0]).min(active - 1),
            _ => startup + active + tick - old_end,
        };
        tick.clamp(1, startup + active + recovery - 1) as u8
    };
    if startup != old[0] || active != old[1] || recovery != old[2] {
        move_.travel.iter_mut().for_each(|step| step.0 = moved(step.0));
        move_.defence = move_.defence.map(|(kind, first, last)| (kind, moved(first), moved(last)));
    }
    // Of two steps on one tick, the later must hold.
    move_.travel.reverse();
    move_.travel.dedup_by_key(|step| step.0);
    move_.travel.reverse();
    shift_advantage(move_, 0, 0);
}

/// Adds to the ticks by which the fighter is free first, after a hit and after a block.
pub fn shift_advantage(move_: &mut Move, on_hit: i32, on_block: i32) {
    let stuns = move_.stuns();
    let [hit, block] = [(stuns[0], on_hit), (stuns[1], on_block)].map(|(stun, by)| (stun + by).clamp(1, LONGEST_STUN));
    let shifted = |advantage: i8, by: i32| (i32::from(advantage) + by).clamp(i8::MIN.into(), i8::MAX.into()) as i8;
    move_.stun = move_.stun.map(|_| (hit as u8, block as u8));
    move_.on_hit = move_.on_hit.map(|it| shifted(it, hit - stuns[0]));
    move_.on_block = move_.on_block.map(|it| shifted(it, block - stuns[1]));
}

/// The damage stays a multiple of the hits.
pub fn set_damage(move_: &mut Move, damage: f32) {
    if move_.hit.is_some() {
        let hits = f32::from(move_.hits().0);
        move_.damage = ((damage / hits).round().min((MOST_DAMAGE / hits).floor()) * hits) as u16;
    }
}

pub fn scale_damage(move_: &mut Move, factor: f32) {
    set_damage(move_, f32::from(move_.damage) * factor);
    move_.poison = (f32::from(move_.poison) * factor).round() as u8;
}

pub fn lengthen(move_: &mut Move, startup: i32, recovery: i32) {
    let [old_startup, active, old_recovery] = <[u8; 3]>::from(move_.ticks).map(i32::from);
    retime(move_, (old_startup + startup, active, old_recovery + recovery));
}
