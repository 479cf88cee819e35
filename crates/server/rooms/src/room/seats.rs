//! The two seats of one match, and whether it has started.

use std::time::Duration;

use net::roster::PersonId;
use sim::Side;
use tokio::time::Instant;

/// If a ready check's answers are further apart than this, the first player may have gone, so both are asked again.
const MAX_ANSWER_GAP: Duration = Duration::from_secs(2);

pub struct Seats {
    pub match_number: u32,
    /// Once the match has started, a seat is never given to anyone else.
    pub players: [Option<PersonId>; 2],
    /// Its index in the bracket, if it is in one.
    pub in_bracket: Option<usize>,
    pub started: bool,
    pub session: u32,
    pub resumes_from: Option<Side>,
    /// The player who has reloaded, and has not yet been heard from in the match.
    pub lacks_state: Option<Side>,
    /// The winner of a match that has been conceded, and when. Nothing that follows takes it from them.
    pub won: Option<(Side, Instant)>,
    /// Among the same two: the rounds that each side says that it has lost, and whether it is between rounds.
    pub lost: [u32; 2],
    pub is_resting: [bool; 2],
    /// The link of each side's made fighter, if it has one.
    pub fighters: [String; 2],
    /// Under way while both players are connected and the match has not started.
    pub ready_check: Option<ReadyCheck>,
}

/// The socket of a sleeping phone stays open, so the match starts only once both players have answered a fresh beat.
pub struct ReadyCheck {
    pub number: u32,
    answered_at: [Option<Instant>; 2],
}

impl ReadyCheck {
    pub fn new(number: u32) -> Self {
        Self { number, answered_at: [None; 2] }
    }
}

impl Seats {
    pub fn new(match_number: u32, players: [Option<PersonId>; 2], in_bracket: Option<usize>) -> Self {
        let (started, session, resumes_from, lacks_state, won, ready_check) = Default::default();
        let (lost, is_resting, fighters) = Default::default();
        Self {
            match_number,
            players,
            in_bracket,
            started,
            session,
            resumes_from,
            lacks_state,
            won,
            lost,
            is_resting,
            fighters,
            ready_check,
        }
    }

    pub fn side_of(&self, id: PersonId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == Some(id))
    }

    /// Takes an answer to the ready check with this `number`, and tells whether that has ended the check.
    pub fn mark_ready(&mut self, side: Side, number: u32, now: Instant) -> bool {
        let Some(check) = self.ready_check.as_mut().filter(|check| check.number == number) else { return false };
        check.answered_at[side] = Some(now);
        let Some(first_answer) = check.answered_at[side.other()] else { return false };
        (self.started, self.session, self.ready_check) = (now <= first_answer + MAX_ANSWER_GAP, number, None);
        true
    }
}
