//! The fighters that a replay holds, because its revision of Main Event does not name them.

use alloc::vec::Vec;

use sim::main_event::{FighterId, MainEvent};
use sim::{Side, State};

use crate::Error;
use crate::bits::{Reader, Writer};
use crate::body::ORDER;

/// Compiles a fighter's packed file. The caller supplies it, since the page downloads the compiler on use, and a server
/// must not keep a table for each file that a stranger sends.
pub type Unpack<'a> = &'a dyn Fn(&[u8]) -> Result<FighterId, Error>;

/// Each side's fighter and its packed file, if the replay must hold it.
pub(crate) fn carried(start: &State) -> [Option<(FighterId, &'static [u8])>; 2] {
    Side::BOTH.map(|side| MainEvent::of(start).and_then(|it| Some((it.choices[side].id, it.file_to_carry(side)?))))
}

pub(crate) fn write(start: &State, writer: &mut Writer) {
    for fighter in carried(start) {
        writer.number(fighter.map_or(0, |(_, file)| file.len() as u32), ORDER);
        let Some((id, file)) = fighter else { continue };
        // A release that has this fighter built in then needs no compiler.
        let digest = if id.is_built_in() { id.digest() } else { 0 };
        digest.to_le_bytes().iter().chain(file).for_each(|&byte| writer.byte(byte));
    }
}

pub(crate) fn read(reader: &mut Reader, start: &mut State, unpack: Unpack) -> Result<(), Error> {
    for side in Side::BOTH {
        let length = reader.number(ORDER)?;
        if length > 0 {
            let bytes = (0..length.saturating_add(8)).map(|_| reader.byte()).collect::<Result<Vec<_>, _>>()?;
            let (digest, file) =
                bytes.split_first_chunk().filter(|_| MainEvent::of(start).is_some()).ok_or(Error::Altered)?;
            start.hand_fighter(
                side,
                FighterId::with_digest(u64::from_le_bytes(*digest)).map_or_else(|| unpack(file), Ok)?,
            );
        }
    }
    Ok(())
}
