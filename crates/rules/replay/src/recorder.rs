//! Turns the ticks of a session into one replay a round.

use alloc::vec::Vec;

use sim::{Input, Side, State};

use crate::inputs::Inputs;
use crate::round::End;
use crate::{Error, MAX_TICKS, Player, Replay, fighters};

/// Is shown every tick of a game. It notices restarts, patches and restored positions by itself.
pub struct Recorder {
    /// Who is playing, as the next replay will name them. It may be changed at any time.
    pub players: [Player; 2],
    /// The round as far as its last tick, or why there is none.
    round: Result<Replay, Error>,
}

impl Recorder {
    pub fn new(players: [Player; 2]) -> Self {
        Self { players, round: Err(Error::NothingRecorded) }
    }

    /// Goes on from the end of `round`.
    pub fn continuing(round: Replay) -> Self {
        Self { players: round.players, round: Ok(round) }
    }

    /// Call it after every step, in every phase, with the states on either side of that step.
    ///
    /// On the tick that a round ends it gives the replay, or else [`Error::NotRecordable`] or [`Error::TooLong`].
    pub fn record(&mut self, before: &State, inputs: [Input; 2], after: &State) -> Option<Result<Replay, Error>> {
        self.record_run(before, &[inputs], after)
    }

    /// The same for a run of steps within one round, which spares hashing the states between them.
    pub fn record_run(&mut self, before: &State, run: &[[Input; 2]], after: &State) -> Option<Result<Replay, Error>> {
        if !before.is_recorded() {
            self.round = Err(Error::NothingRecorded);
            return None;
        }
        if self.check(before).is_err() {
            self.begin(before);
        }
        match &mut self.round {
            Ok(round) if round.ticks() as usize + run.len() > MAX_TICKS as usize => self.round = Err(Error::TooLong),
            Ok(round) => {
                run.iter().for_each(|&inputs| round.inputs.push(inputs));
                (round.players, round.end) = (self.players, End::at(after));
            }
            Err(_) => {}
        }
        (!after.is_recorded()).then(|| core::mem::replace(&mut self.round, Err(Error::NothingRecorded)))
    }

    /// The round under way as it stands at `now`, for saving it unfinished. Recording goes on.
    pub fn so_far(&self, now: &State) -> Result<Replay, Error> {
        self.check(now).map(|round| Replay { players: self.players, ..round.clone() })
    }

    /// Why the round under way at `now` will give no replay, if it will not.
    pub fn obstacle(&self, now: &State) -> Option<Error> {
        self.check(now).err().filter(|&error| error != Error::NothingRecorded)
    }

    fn check(&self, now: &State) -> Result<&Replay, Error> {
        let round = self.round.as_ref().map_err(|&error| error)?;
        if round.hash() == now.hash() { Ok(round) } else { Err(Error::NotRecordable) }
    }

    /// A recording can begin at any state that its own set-up gives back exactly.
    fn begin(&mut self, start: &State) {
        let mut numbers = Vec::new();
        start.write_set_up(&mut |number| numbers.push(number));
        let mut numbers = numbers.iter();
        let (game, version) = (start.game(), start.rules_version());
        let mut rebuilt = State::from_set_up(game, version, &mut || numbers.next().copied().unwrap_or(0));
        for (side, carried) in Side::BOTH.into_iter().zip(fighters::carried(start)) {
            carried.into_iter().for_each(|(id, _)| rebuilt.hand_fighter(side, id));
        }
        let end = End::at(&rebuilt);
        if end.hash == start.hash() {
            self.round =
                Ok(Replay { players: self.players, start: *start, inputs: Inputs::default(), end, online: None });
        } else if !matches!(self.round, Err(Error::TooLong)) {
            self.round = Err(Error::NotRecordable);
        }
    }
}
