//! `getGameState` and `setGameState` as a script sees them.

mod describing;
mod patching;
mod phases;
mod refusing;
mod round_trip;
mod tab;
