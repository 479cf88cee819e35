//! Turns a checked file into its table, with the defaults filled in and the lengths in thousandths.

use crc::{CRC_64_XZ, Crc, NoTable};

use super::written::{self, CHARGED, RIPOSTE, SECOND_STANCE};
use crate::look::Look;
use crate::tables::{
    Area, Blow, Button, Class, Command, Course, Dash, Direction, FighterTable, Flight, Guard, Move, Posture, Speed,
    Trigger, When,
};

/// The share of a push's whole distance that its first tick covers, given `push_kept` in the game's tuning.
const FIRST_PUSH: f32 = 0.18;
/// A limb's own box ends this much short of its hit box, so that two equal pokes trade at their tips.
const LIMB_INSET: i16 = 8;
pub const DIGEST: Crc<u64, NoTable> = Crc::<u64, NoTable>::new(&CRC_64_XZ);

pub fn table(fighter: written::Fighter, text: &str, packed: Vec<u8>) -> FighterTable {
    let dash = |written::Dash { ticks, distance }| Dash { ticks, distance: i32::from(distance) * 10 };
    let moves: Vec<_> = fighter.moves.iter().map(|move_| entry(move_, &fighter.moves)).collect();
    let (body, stances, charges) =
        (fighter.body, fighter.stances.unwrap_or_default(), fighter.charges.unwrap_or_default());
    let table = FighterTable {
        key: format!("{}-{:016x}", fighter.name, DIGEST.checksum(text.as_bytes())).leak(),
        name: fighter.name.leak(),
        plays_by: fighter.plays_by.leak(),
        good_at: fighter.good_at.leak(),
        weak_to: fighter.weak_to.leak(),
        health: fighter.health.into(),
        walk: tenfold(fighter.walk),
        walk_back: tenfold(fighter.walk_back),
        jump: speed(fighter.jump),
        dash: dash(fighter.dash),
        back_dash: dash(fighter.back_dash),
        air_dash: fighter.air_dash.map(dash),
        favourite_distance: tenfold(fighter.favourite_distance.into()),
        colors: std::array::from_fn(|set| fighter.colors[set]),
        voice: fighter.voice,
        stance: fighter.stance.leak(),
        entrance: fighter.entrance.leak(),
        win: fighter.win.leak(),
        stances: [stances.first, stances.second, stances.motion].map(|it| &*it.leak()),
        charge_name: charges.name.leak(),
        most_charges: charges.most,
        moves: moves.leak(),
        look: Look {
            stage: fighter.stage.leak(),
            rival: fighter.rival.leak(),
            rival_says: fighter.rival_says.leak(),
            boast: fighter.boast.leak(),
            ending: fighter.ending.leak(),
            victory: fighter.victory.leak(),
            size: body.size,
            face: body.face,
            element: body.element,
            character: body.character.leak(),
            parts: Vec::from_iter(body.parts.into_iter().map(|name| &*name.leak())).leak(),
        },
        digest: 0,
        packed: packed.leak(),
        link: "",
    };
    let rules = postcard::to_allocvec(&table).expect("every list in a table has a length");
    FighterTable { digest: DIGEST.checksum(&rules), ..table }
}

fn entry(move_: &written::Move, all: &[written::Move]) -> Move {
    let &written::Move { ticks: (startup, active, recovery), limb, floats, passes, defence, switches, gains, .. } =
        move_;
    let posture = move_.posture.unwrap_or(match move_.plain_input() {
        _ if move_.is_in_air() => Posture::Airborne,
        "2L" | "2H" => Posture::Crouching,
        _ => Posture::Standing,
    });
    let is_limb = !move_.disjointed && move_.projectile.is_none() && move_.guard != Some(Guard::Throw);
    let limb_box =
        move_.hit.filter(|_| is_limb).map(|(left, bottom, right, top)| (left, bottom, right - LIMB_INSET, top));
    let [input, name, about, motion] =
        [&move_.input, &move_.name, &move_.about, &move_.motion].map(|it| &*it.clone().leak());
    Move {
        input,
        name,
        about,
        motion,
        limb,
        poses: move_.poses.clone().leak(),
        gesture: move_.gesture,
        trigger: trigger(move_, all),
        when: when(move_, all),
        class: move_.class(),
        startup,
        active,
        recovery,
        blow: blow(move_),
        hurt: move_.hurt.or(limb_box).map(area),
        posture,
        travel: move_.travel.iter().map(|&(tick, x, y)| (tick, speed((x, y)))).collect::<Vec<_>>().leak(),
        floats,
        passes,
        landing: move_.landing.unwrap_or(3),
        defence,
        projectile: move_.projectile.map(flight),
        teleport: move_.teleport.map(|behind| tenfold(behind.into())),
        switches,
        gains,
    }
}

fn when(move_: &written::Move, all: &[written::Move]) -> When {
    let other = all.iter().find(|it| it.input != move_.input && it.plain_input() == move_.input);
    match other {
        _ if move_.follows().is_some() => When::Always,
        _ if move_.input.starts_with(SECOND_STANCE) => When::InSecondStance,
        _ if move_.input.starts_with(CHARGED) => When::WithCharges(move_.spends),
        Some(other) if other.input.starts_with(CHARGED) => When::WithFewerCharges(other.spends),
        Some(_) => When::InFirstStance,
        None => When::Always,
    }
}

fn trigger(move_: &written::Move, all: &[written::Move]) -> Trigger {
    if let Some((before, last)) = move_.follows() {
        let before = all.iter().position(|it| it.input == before).unwrap_or_default() as u8;
        return if last == RIPOSTE { Trigger::Riposte(before) } else { Trigger::FollowUp(before) };
    }
    let button = match move_.class() {
        Class::Burst => return Trigger::Burst,
        Class::Light => Button::Light,
        Class::Heavy => Button::Heavy,
        Class::Special if move_.input.ends_with("EX") => Button::Ex,
        Class::Special => Button::Special,
        Class::Super => Button::Super,
        Class::Throw => Button::Throw,
    };
    let direction = match move_.plain_input().chars().next() {
        Some('6') => Direction::Forward,
        Some('4') => Direction::Back,
        Some('2') => Direction::Down,
        Some('j') => Direction::Air,
        _ => Direction::Neutral,
    };
    Trigger::Command(Command { direction, button })
}

fn blow(move_: &written::Move) -> Option<Blow> {
    let ((hits, every), [hit_stun, block_stun]) = (move_.hits(), move_.stuns().map(|stun| stun.clamp(1, 120) as u8));
    let (stop, push) = match move_.class() {
        Class::Light => (7, 32),
        Class::Heavy => (10, 55),
        _ => (if hits > 1 { 6 } else { 11 }, 75),
    };
    Some(Blow {
        area: area(move_.hit?),
        guard: move_.guard?,
        damage: move_.damage.into(),
        hits,
        every,
        stop: move_.stop.unwrap_or(stop),
        hit_stun,
        block_stun,
        push: tenfold(f32::from(move_.push.unwrap_or(push)) * FIRST_PUSH),
        launch: move_.launch.or(move_.knocks_down).map(speed),
        juggles: move_.launch.is_some(),
        bounce: move_.bounce,
        counter_stun: move_.counter_stun,
        poison: move_.poison,
        is_breakable: !move_.unbreakable,
    })
}

fn flight(it: written::Flight) -> Flight {
    let course = Course { curve: speed(it.curve), waits: it.waits, seeks: it.seeks };
    Flight { speed: speed(it.speed), lasts: it.lasts, falls: it.falls, course }
}

fn tenfold(hundredths: f32) -> i32 {
    (hundredths * 10.0).round() as i32
}

fn speed((x, y): (f32, f32)) -> Speed {
    Speed { x: tenfold(x), y: tenfold(y) }
}

fn area(sides: written::Area) -> Area {
    let [left, bottom, right, top] = <[i16; 4]>::from(sides).map(|side| i32::from(side) * 10);
    Area { left, bottom, right, top }
}
