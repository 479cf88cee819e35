//! Writes checked fighters as Rust, with the defaults filled in and the lengths in thousandths.

use crate::written::{Area, Class, Dash, Fighter, Guard, Move, Posture, RIPOSTE};

/// The share of a push's whole distance that its first tick covers, given `PUSH_KEPT` in the game's tuning.
const FIRST_PUSH: f32 = 0.18;
/// A limb's own box ends this much short of its hit box, so that two equal pokes trade at their tips.
const LIMB_INSET: i16 = 8;

/// The last fighter is the boss. `engine` is the text of the code that plays them.
pub fn of(fighters: &[Fighter], engine: &str) -> String {
    let count = fighters.len();
    let summaries: Vec<_> = fighters.iter().map(|it| (&it.name, it.health)).collect();
    let tables: String = fighters.iter().map(table).collect();
    let fingerprint = tables
        .bytes()
        .chain(engine.bytes())
        .fold(0u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    format!(
        "/// Each fighter's name and health, and then the boss's, which the page knows before it has downloaded the tables.
        pub const SUMMARIES: [(&str, i32); {count}] = {summaries:?};
        /// It changes with any value in the tables, and with the engine.
        pub const FINGERPRINT: u64 = {fingerprint};
        static EVERYONE: [FighterTable; {count}] = [{tables}];"
    )
}

fn table(fighter: &Fighter) -> String {
    let Fighter { name, plays_by, good_at, weak_to, health, stance, entrance, win, voice, .. } = fighter;
    let colors: String =
        fighter.colors.iter().map(|(glow, skin)| format!("Colors {{ glow: {glow}, skin: {skin} }},")).collect();
    let dash = |Dash { ticks, distance }| format!("Dash {{ ticks: {ticks}, distance: {} }}", i32::from(distance) * 10);
    format!(
        "FighterTable {{ name: {name:?}, plays_by: {plays_by:?}, good_at: {good_at:?}, weak_to: {weak_to:?}, health: {health},
        colors: [{colors}], voice: {voice}, stance: {stance:?}, entrance: {entrance:?}, win: {win:?}, walk: {}, walk_back: {}, jump: {}, dash: {}, back_dash: {},
        air_dash: {}, favourite_distance: {}, moves: &[{}] }},",
        tenfold(fighter.walk),
        tenfold(fighter.walk_back),
        speed(fighter.jump),
        dash(fighter.dash),
        dash(fighter.back_dash),
        optional(fighter.air_dash.map(dash)),
        tenfold(fighter.favourite_distance.into()),
        fighter.moves.iter().map(|move_| entry(move_, &fighter.moves)).collect::<String>(),
    )
}

fn entry(move_: &Move, all: &[Move]) -> String {
    let Move { input, name, about, motion, ticks: (startup, active, recovery), floats, passes, .. } = move_;
    let posture = move_.posture.unwrap_or(match &**input {
        _ if move_.is_in_air() => Posture::Airborne,
        "2L" | "2H" => Posture::Crouching,
        _ => Posture::Standing,
    });
    let is_limb = !move_.disjointed && move_.projectile.is_none() && move_.guard != Some(Guard::Throw);
    let limb_box =
        move_.hit.filter(|_| is_limb).map(|(left, bottom, right, top)| (left, bottom, right - LIMB_INSET, top));
    let flight = move_
        .projectile
        .map(|it| format!("Flight {{ speed: {}, lasts: {}, falls: {} }}", speed(it.speed), it.lasts, it.falls));
    format!(
        "Move {{ input: {input:?}, name: {name:?}, about: {about:?}, motion: {motion:?}, startup: {startup}, active: {active},
        recovery: {recovery}, floats: {floats}, passes: {passes}, posture: Posture::{posture:?}, class: Class::{:?}, limb: {},
        trigger: {}, blow: {}, hurt: {}, travel: &[{}], landing: {}, defence: {}, projectile: {}, teleport: {} }},",
        move_.class(),
        optional(move_.limb.map(|limb| format!("Limb::{limb:?}"))),
        trigger(move_, all),
        optional(blow(move_)),
        optional(move_.hurt.or(limb_box).map(area)),
        move_.travel.iter().map(|&(tick, x, y)| format!("({tick}, {}),", speed((x, y)))).collect::<String>(),
        move_.landing.unwrap_or(3),
        optional(move_.defence.map(|(defence, from, to)| format!("(Defence::{defence:?}, {from}..={to})"))),
        optional(flight),
        optional(move_.teleport.map(|behind| tenfold(behind.into()).to_string())),
    )
}

fn trigger(move_: &Move, all: &[Move]) -> String {
    if let Some((before, last)) = move_.follows() {
        let before = all.iter().position(|it| it.input == before).unwrap_or_default();
        return format!("Trigger::{}({before})", if last == RIPOSTE { "Riposte" } else { "FollowUp" });
    }
    let direction = match move_.input.chars().next() {
        _ if move_.class() == Class::Burst => return "Trigger::Burst".into(),
        Some('6') => "Forward",
        Some('4') => "Back",
        Some('2') => "Down",
        Some('j') => "Air",
        _ => "Neutral",
    };
    let button = move_.class();
    format!("Trigger::Command(Command {{ direction: Direction::{direction}, button: Button::{button:?} }})")
}

fn blow(move_: &Move) -> Option<String> {
    let (Move { damage, poison, .. }, (hits, every), [hit_stun, block_stun]) = (move_, move_.hits(), move_.stuns());
    let (stop, push) = match move_.class() {
        Class::Light => (7, 32),
        Class::Heavy => (10, 55),
        _ => (if hits > 1 { 6 } else { 11 }, 75),
    };
    Some(format!(
        "Blow {{ damage: {damage}, poison: {poison}, hits: {hits}, every: {every}, hit_stun: {hit_stun}, block_stun: {block_stun},
        area: {}, guard: Guard::{:?}, stop: {}, push: {}, launch: {}, juggles: {}, is_breakable: {} }}",
        area(move_.hit?),
        move_.guard?,
        move_.stop.unwrap_or(stop),
        tenfold(f32::from(move_.push.unwrap_or(push)) * FIRST_PUSH),
        optional(move_.launch.or(move_.knocks_down).map(speed)),
        move_.launch.is_some(),
        !move_.unbreakable,
    ))
}

fn tenfold(hundredths: f32) -> i32 {
    (hundredths * 10.0).round() as i32
}

fn speed((x, y): (f32, f32)) -> String {
    format!("Speed {{ x: {}, y: {} }}", tenfold(x), tenfold(y))
}

fn area(sides: Area) -> String {
    let [left, bottom, right, top] = <[i16; 4]>::from(sides).map(|side| i32::from(side) * 10);
    format!("Area {{ left: {left}, bottom: {bottom}, right: {right}, top: {top} }}")
}

fn optional(value: Option<String>) -> String {
    value.map_or("None".into(), |value| format!("Some({value})"))
}
