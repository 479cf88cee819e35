//! What a file holds after its header.

use alloc::string::String;
use alloc::vec::Vec;

use sim::{Game, Outcome, Side, State};

use crate::bits::{Reader, Writer};
use crate::fighters::{self, Unpack};
use crate::inputs::Inputs;
use crate::round::End;
use crate::{Error, MAX_NAME_CHARS, MAX_TICKS, Online, Player, Replay};

pub(crate) const ORDER: u32 = 8;
/// This format holds fighters. After them it gives the number of the format whose remainder follows.
const WITH_FIGHTERS: u8 = 4;
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Winner(Side::P1)), Some(Outcome::Winner(Side::P2)), Some(Outcome::Draw)];

/// Gives the first format that holds the round, and the body in it.
pub(crate) fn write(replay: &Replay) -> (u8, Vec<u8>) {
    let (End { outcome, score, hash }, mut writer) = (replay.end, Writer::default());
    let mut write = |number| writer.number(number, ORDER);
    write(replay.ticks());
    write(replay.game() as u32);
    for player in replay.players {
        write(match player {
            Player::Person => 0,
            Player::Standard => 1,
            Player::Ghost => 2,
            Player::Computer(level) => 2 + u32::from(level),
        });
    }
    for number in [code_of(&OUTCOMES, outcome), score[0], score[1], hash as u32, (hash >> 32) as u32] {
        write(number);
    }
    replay.start.write_set_up(&mut write);
    replay.inputs.write(&mut writer);
    let mut format = 1 + u8::from(replay.online.is_some()) + u8::from(replay.forfeiter().is_some());
    if fighters::carried(&replay.start).iter().any(Option::is_some) {
        fighters::write(&replay.start, &mut writer);
        writer.byte(core::mem::replace(&mut format, WITH_FIGHTERS));
    }
    if let Some(Online { own_side, names, .. }) = &replay.online {
        writer.number(*own_side as u32, ORDER);
        for letters in names.iter().map(|name| name.chars().filter(|it| !it.is_control()).take(MAX_NAME_CHARS)) {
            writer.number(letters.clone().count() as u32, ORDER);
            letters.for_each(|letter| writer.number(letter.into(), ORDER));
        }
    }
    replay.forfeiter().into_iter().for_each(|side| writer.number(side as u32, ORDER));
    (format, writer.bytes)
}

pub(crate) fn read(bytes: &[u8], mut format: u8, rules_version: u8, unpack: Unpack) -> Result<Replay, Error> {
    let mut reader = Reader::new(bytes);
    let mut summary = [0; 9];
    for number in &mut summary {
        *number = reader.number(ORDER)?;
    }
    let [ticks, game, p1, p2, outcome, p1_score, p2_score, hash_low, hash_high] = summary;
    if ticks > MAX_TICKS {
        return Err(Error::TooLong);
    }
    // The checksum has passed, so a game that is unknown here comes from a later release.
    let known = Game::ALL.get(game as usize).filter(|game| rules_version <= game.description().rules_version);
    let game = *known.ok_or(Error::NewerRules)?;
    let outcome = *OUTCOMES.get(outcome as usize).ok_or(Error::Altered)?;
    let end = End { outcome, score: [p1_score, p2_score], hash: u64::from(hash_high) << 32 | u64::from(hash_low) };

    let mut is_whole = true;
    let mut start = State::from_set_up(game, rules_version, &mut || {
        reader.number(ORDER).inspect_err(|_| is_whole = false).unwrap_or(0)
    });
    if !is_whole {
        return Err(Error::Altered);
    }
    let inputs = Inputs::read(&mut reader, ticks)?;
    if format == WITH_FIGHTERS {
        fighters::read(&mut reader, &mut start, unpack)?;
        format = reader.byte()?;
    }
    let online = if format >= 2 { Some(read_online(&mut reader, format)?) } else { None };
    Ok(Replay { players: [player(p1)?, player(p2)?], start, inputs, end, online })
}

fn read_side(reader: &mut Reader) -> Result<Side, Error> {
    Side::BOTH.get(reader.number(ORDER)? as usize).copied().ok_or(Error::Altered)
}

fn read_online(reader: &mut Reader, format: u8) -> Result<Online, Error> {
    let own_side = read_side(reader)?;
    let mut name = || -> Result<String, Error> {
        let length = Some(reader.number(ORDER)?).filter(|&it| it as usize <= MAX_NAME_CHARS).ok_or(Error::Altered)?;
        // A name is printed by `ringside replay`, where a control character could command the terminal.
        let letter = |code| char::from_u32(code).filter(|letter| !letter.is_control()).ok_or(Error::Altered);
        (0..length).map(|_| letter(reader.number(ORDER)?)).collect()
    };
    let names = [name()?, name()?];
    Ok(Online { own_side, names, forfeiter: (format >= 3).then(|| read_side(reader)).transpose()? })
}

fn player(code: u32) -> Result<Player, Error> {
    match code {
        0 => Ok(Player::Person),
        1 => Ok(Player::Standard),
        2 => Ok(Player::Ghost),
        _ => u8::try_from(code - 2).map(Player::Computer).map_err(|_| Error::Altered),
    }
}

fn code_of<T: PartialEq>(table: &[T], entry: T) -> u32 {
    table.iter().take_while(|&other| *other != entry).count() as u32
}
