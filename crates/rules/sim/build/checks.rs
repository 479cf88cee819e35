//! Reads one fighter's file, and finds a designer's mistakes.

use ron::extensions::Extensions;

use super::written::{Area, BURST, Class, Defence, Fighter, Guard, Move, RIPOSTE};

/// Every fighter has these, and any other move follows one of them.
const INPUTS: [&str; 17] =
    ["5L", "2L", "5H", "2H", "4H", "6H", "jL", "jH", "5T", "4T", "5S", "6S", "4S", "2S", "jS", "HS", BURST];
const FASTEST: f32 = 60.0;

/// `motions` is the text of all the motions' files.
pub fn read(text: &str, motions: &str) -> Result<Fighter, String> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let fighter: Fighter = options.from_str(text).map_err(|error| match input_before(text, error.span.start.line) {
        Some(input) => format!("{input}: {error}"),
        None => error.to_string(),
    })?;
    if let Some(missing) = INPUTS.iter().find(|&&input| fighter.moves.iter().all(|it| it.input != input)) {
        return Err(format!("{missing}: every fighter needs this move"));
    }
    for (index, move_) in fighter.moves.iter().enumerate() {
        let checked = check_input(move_, &fighter.moves[..index]).and(check_motion(&move_.motion, motions));
        checked.and(check_move(move_, &fighter)).map_err(|cause| format!("{}: {cause}", move_.input))?;
    }
    [&fighter.stance, &fighter.entrance, &fighter.win].into_iter().try_for_each(|it| check_motion(it, motions))?;
    let dashes = [Some(fighter.dash), Some(fighter.back_dash), fighter.air_dash];
    let speeds = [fighter.walk, fighter.walk_back, fighter.jump.0, fighter.jump.1];
    ensure(dashes.iter().flatten().all(|dash| dash.ticks > 0), "a dash must last at least a tick")?;
    ensure(
        speeds.iter().all(|speed| (0.1..=FASTEST).contains(speed)),
        "its walks and its jump must be from 0.1 to 60",
    )?;
    ensure((1..=5000).contains(&fighter.health), "its health must be from 1 to 5000")?;
    ensure(fighter.moves.len() <= 24, "it may have 24 moves at most")?;
    ensure(fighter.colors.len() == 4, "it needs four sets of colours")?;
    ensure((50..=200).contains(&fighter.voice), "its voice must be from 50 to 200")?;
    Ok(fighter)
}

/// Of the last move that begins on or before a line.
fn input_before(text: &str, line: usize) -> Option<&str> {
    text.lines().take(line).filter_map(|line| line.split_once("input: \"")?.1.split('"').next()).last()
}

fn ensure(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn check_motion(name: &str, motions: &str) -> Result<(), String> {
    ensure(motions.contains(&format!("name: \"{name}\"")), &format!("no motion in content/motions is named \"{name}\""))
}

fn check_input(move_: &Move, earlier: &[Move]) -> Result<(), String> {
    ensure(earlier.iter().all(|it| it.input != move_.input), "two moves have this input")?;
    let Some((before, last)) = move_.follows() else {
        return ensure(
            INPUTS.contains(&&*move_.input),
            &format!("an input is one of {}, or follows one after a >", INPUTS.join(", ")),
        );
    };
    let before = earlier.iter().find(|it| it.input == before).ok_or(format!("it must come after the move {before}"))?;
    let fits = match last {
        RIPOSTE => before.defence.is_some_and(|it| it.0 == Defence::Parry),
        _ => matches!((before.class(), last), (Class::Light, "L") | (Class::Special, "S")),
    };
    ensure(fits, "only L follows a light move, only S a special, and only a riposte a parry")
}

fn check_move(move_: &Move, fighter: &Fighter) -> Result<(), String> {
    let ((startup, active, _), (hits, every)) = (move_.ticks, move_.hits());
    let is_within = |tick: u8| (1..=move_.length()).contains(&tick.into());
    let is_box = |(left, bottom, right, top): Area| left < right && bottom < top;
    let speeds = move_.travel.iter().map(|it| (it.1, it.2)).chain(move_.launch).chain(move_.knocks_down);
    let mut speeds = speeds.chain(move_.projectile.map(|it| it.speed));
    let riposte = format!("{}>{RIPOSTE}", move_.input);
    let lacks_riposte =
        move_.defence.is_some_and(|it| it.0 == Defence::Parry) && fighter.moves.iter().all(|it| it.input != riposte);
    ensure(!move_.name.is_empty(), "it needs a name")?;
    ensure(
        startup > 0 && active > 0,
        "its ticks are startup, active and recovery, and the first two must be at least 1",
    )?;
    ensure(
        [move_.hit, move_.hurt].into_iter().flatten().all(is_box),
        "a box is left, bottom, right and top, with the first two the smaller",
    )?;
    ensure(move_.travel.iter().all(|it| is_within(it.0)), "it travels on a tick that is outside the move")?;
    ensure(speeds.all(|(x, y)| x.abs() <= FASTEST && y.abs() <= FASTEST), "no speed may be over 60")?;
    ensure(
        move_.defence.is_none_or(|(_, from, to)| is_within(from) && is_within(to) && from <= to),
        "its defence is outside the move",
    )?;
    ensure(!lacks_riposte, &format!("a parry needs the move {riposte}"))?;
    ensure(move_.hit.is_some() == move_.guard.is_some(), "a hit box and a guard go together")?;
    let Some(guard) = move_.guard else {
        return ensure(
            move_.damage == 0 && move_.projectile.is_none(),
            "it needs a hit box to do damage or to throw a projectile",
        );
    };

    let knocks_down = move_.launch.or(move_.knocks_down);
    ensure(move_.launch.is_none() || move_.knocks_down.is_none(), "it either launches or knocks down, and not both")?;
    ensure(knocks_down.is_none_or(|(_, up)| up >= 1.0), "it must send the opponent upward")?;
    ensure(move_.stop.is_none_or(|stop| (6..=12).contains(&stop)), "its stop must be from 6 to 12")?;
    ensure(hits > 0 && move_.damage.is_multiple_of(hits.into()), "its damage must divide evenly among its hits")?;
    ensure(hits == 1 || (1..=30).contains(&every), "its hits must be from 1 to 30 ticks apart")?;
    if guard == Guard::Throw {
        return ensure(move_.knocks_down.is_some() && hits == 1, "a throw hits once, and knocks down");
    }
    ensure(move_.class() != Class::Throw, "its guard must be Throw")?;
    if let Some(flight) = move_.projectile {
        ensure(flight.lasts > 0, "its projectile must last at least a tick")?;
    } else {
        ensure(move_.limb.is_some(), "a strike must name the limb that is in its hit box")?;
        ensure(
            u32::from(hits - 1) * u32::from(every) < active.into(),
            "its last hit comes after its last active tick",
        )?;
    }
    if move_.projectile.is_some() || move_.is_in_air() {
        ensure(
            move_.stun.is_some() && move_.on_block.or(move_.on_hit).is_none(),
            "a projectile or a move in the air has a stun, and no on_hit or on_block",
        )?;
    } else {
        ensure(move_.stun.is_none() && move_.on_block.is_some(), "a strike on the floor has an on_block, and no stun")?;
        ensure(
            move_.on_hit.is_some() != knocks_down.is_some(),
            "it needs an on_hit, unless it launches or knocks down",
        )?;
    }
    ensure(
        move_.stuns().iter().all(|stun| (1..=120).contains(stun)),
        "its advantage needs a stun of under 1 tick, or of over 120",
    )
}
