//! What a touch does to the one who made it and to the one who took it.

use super::contact::Touch;
use super::fighter::{Activity, Combo, Fighter};
use super::tables::{Class, Speed, Trigger};
use super::units::{length, place};
use crate::happening::{Contact, ContactKind, Happening};
use crate::{Attack, EventKind, Events, Facing, Hit, Side};

/// How a fighter flies who is hit in the air by a blow that does not launch, or is knocked out by one.
const POP: Speed = Speed { x: 45, y: 115 };
const KNOCK_OUT: Speed = Speed { x: 75, y: 170 };
/// Between the hits of one move, the opponent hangs where it is.
const HANG: Speed = Speed { x: 8, y: 35 };

/// Changes the attacker, and gives the damage. Call it for both sides' touches before [`take`] for either.
pub(super) fn deal(attacker: &mut Fighter, touch: &Touch, defender: &Fighter) -> i32 {
    let tuning = attacker.tuning();
    let Touch { move_, blow, kind, .. } = *touch;
    if move_.projectile.is_some() {
        attacker.spend_shot(if kind == ContactKind::Parried { blow.hits } else { 1 });
    }
    if let Activity::Attack(attacking) = &mut attacker.activity
        && attacking.index == touch.index
    {
        attacking.contacts = attacking.contacts.saturating_add(1);
        (attacking.contact_at, attacking.has_hit) = (attacker.tick, kind.is_clean());
    }
    if touch.number == 0 {
        attacker.gain_charges(move_);
    }
    let full = blow.damage / i32::from(blow.hits);
    let damage = match kind {
        ContactKind::Parried => 0,
        ContactKind::Blocked if move_.class < Class::Special => 0,
        ContactKind::Blocked => (full * tuning.chip_damage / 100).min(defender.health - 1),
        ContactKind::Armoured => (full * tuning.armoured_damage / 100).min(defender.health - 1),
        ContactKind::Counter => add_to_combo(attacker, touch, defender, full * tuning.counter_damage / 100),
        ContactKind::Hit | ContactKind::Punish => add_to_combo(attacker, touch, defender, full),
    };
    if move_.class != Class::Super && !move_.is_ex() {
        attacker.gain_meter(if kind == ContactKind::Blocked {
            tuning.meter_for_a_block
        } else {
            damage * tuning.meter_for_hitting / 10
        });
    }
    damage
}

fn add_to_combo(attacker: &mut Fighter, touch: &Touch, defender: &Fighter, full: i32) -> i32 {
    let tuning = attacker.tuning();
    let combo = &mut attacker.combo;
    if !combo.is_running {
        *combo = Combo { is_running: true, ..Combo::default() };
    }
    let is_super = touch.move_.class == Class::Super;
    if !touch.goes_on {
        combo.moves = combo.moves.saturating_add(1);
        combo.juggles = combo.juggles.saturating_add(defender.is_airborne().into());
    }
    if touch.blow.launch.is_some() && !touch.blow.juggles {
        // A super can still follow another move, and nothing can follow a super or a throw.
        combo.juggles = combo
            .juggles
            .max(tuning.juggle_limit + u8::from(touch.move_.class >= Class::Super || touch.move_.is_throw()));
    }
    let scaling = tuning.scaling[usize::from(combo.moves.max(1) - 1).min(tuning.scaling.len() - 1)];
    let damage = full * if is_super { scaling.max(tuning.least_super_scaling) } else { scaling } / 100;
    (combo.hits, combo.damage) = (combo.hits.saturating_add(1), combo.damage.saturating_add(damage as u16));
    damage
}

/// Changes the defender, who is on `side`, and gives the hit stop. `moves` is the length of the attacker's combo.
pub(super) fn take(
    defender: &mut Fighter,
    side: Side,
    touch: &Touch,
    damage: i32,
    moves: u8,
    events: &mut Events,
) -> u8 {
    let tuning = defender.tuning();
    let Touch { blow, kind, way, index, at, .. } = *touch;
    let is_last = touch.number + 1 >= blow.hits;
    let push = way * if is_last { blow.push } else { blow.push / 8 };
    // An early hit of several holds the opponent until the next.
    let stun = |last: u8| if is_last { last } else { last.max(blow.every + 4) };
    defender.health = (defender.health - damage).max(0);
    defender.gain_meter(if kind == ContactKind::Blocked {
        tuning.meter_for_a_block
    } else {
        damage * tuning.meter_for_being_hit / 10
    });
    report(Contact { attacker: side.other(), index, kind, damage, at }, touch, events);

    match (kind, &mut defender.activity) {
        (ContactKind::Armoured, Activity::Attack(attacking)) => attacking.has_spent_armour = true,
        (ContactKind::Parried, Activity::Attack(attacking)) if touch.move_.projectile.is_none() => {
            let parry = attacking.index;
            if let Some(riposte) = defender.table().triggered_by(Trigger::Riposte(parry)) {
                defender.facing = Facing::from_sign(-way).unwrap_or(defender.facing);
                defender.start_move(side, riposte, events);
            }
            return tuning.parry_stop;
        }
        (ContactKind::Armoured | ContactKind::Parried, _) => {}
        (ContactKind::Blocked, _) => {
            (defender.vx, defender.push) = (0, push.abs() * way);
            defender.begin(Activity::BlockStun(stun(blow.block_stun)));
        }
        _ => {
            defender.poison = defender.poison.max(blow.poison * u8::from(is_last));
            defender.facing = Facing::from_sign(-way).unwrap_or(defender.facing);
            defender.bounce =
                blow.bounce.filter(|&it| is_last && defender.health > 0 && !defender.has_bounced[it as usize]);
            let flight = match blow.launch.filter(|_| is_last) {
                launch if defender.health == 0 => Some(launch.filter(|it| it.y > KNOCK_OUT.y).unwrap_or(KNOCK_OUT)),
                None if defender.is_airborne() => Some(if is_last { POP } else { HANG }),
                launch => launch,
            };
            if let Some(speed) = flight {
                (defender.vx, defender.vy, defender.push, defender.is_crouching) = (way * speed.x, speed.y, 0, false);
                defender.begin(Activity::Launched);
            } else {
                let bonus = if kind == ContactKind::Counter { tuning.counter_stun + blow.counter_stun } else { 0 };
                let decay = moves.saturating_sub(tuning.full_stun_moves).saturating_mul(tuning.stun_decay);
                (defender.vx, defender.push) = (0, push);
                defender.begin(Activity::HitStun(stun((blow.hit_stun + bonus).saturating_sub(decay).max(1))));
            }
        }
    }
    if defender.health == 0 { tuning.knock_out_stop } else { blow.stop }
}

/// Raises Main Event's own event, and the one that code for any game reads.
fn report(contact: Contact, touch: &Touch, events: &mut Events) {
    events.push(EventKind::MainEvent(Happening::Contact(contact)));
    let attack = match touch.move_.class {
        _ if touch.move_.projectile.is_some() => Attack::Blast,
        Class::Light => Attack::Light,
        _ => Attack::Heavy,
    };
    let (amount, at) = (length(contact.damage * 1000), place(contact.at.0, contact.at.1));
    let (shielded, critical) = (!contact.kind.is_clean(), contact.kind == ContactKind::Counter);
    events.push(EventKind::Hit(Hit { attacker: contact.attacker, attack, amount, at, shielded, critical }));
}
