//! A tournament of single or double elimination, for any number of entrants.

use net::roster::{BracketMatch, Entrant, Half, PersonId, Place};
use sim::Side;

pub struct Bracket {
    entrants: Vec<Entrant>,
    /// Each takes its players only from matches before it.
    matches: Vec<Pairing>,
}

struct Pairing {
    half: Half,
    round: u32,
    from: [Source; 2],
    winner: Option<Side>,
}

/// Who fills a place in a match. Each holds an index.
#[derive(Clone, Copy)]
enum Source {
    /// One past the last entrant is a bye.
    Entrant(usize),
    Winner(usize),
    Loser(usize),
}

impl Bracket {
    /// The first entrants get the byes.
    pub fn new(entrants: Vec<Entrant>, is_double: bool) -> Self {
        let mut seeds = vec![0, 1];
        while seeds.len() < entrants.len() {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let mut bracket = Self { entrants, matches: Vec::new() };
        let (mut winners, mut losers): (Vec<_>, _) = (seeds.into_iter().map(Source::Entrant).collect(), Vec::new());
        while winners.len() > 1 {
            let round = bracket.add_round(Half::Winners, &winners);
            winners = round.clone().map(Source::Winner).collect();
            if is_double && losers.is_empty() {
                losers = round.map(Source::Loser).collect();
            } else if is_double {
                // Those who drop down go in from the far end, so that two people seldom meet twice running.
                let stayers = bracket.add_round(Half::Losers, &losers).map(Source::Winner);
                let mixed: Vec<_> = stayers.zip(round.rev().map(Source::Loser)).flat_map(<[_; 2]>::from).collect();
                losers = bracket.add_round(Half::Losers, &mixed).map(Source::Winner).collect();
            }
        }
        if is_double {
            let first = bracket.add_round(Half::Final, &[winners[0], losers[0]]).start;
            bracket.add_round(Half::Final, &[Source::Winner(first), Source::Loser(first)]);
        }
        bracket
    }

    fn add_round(&mut self, half: Half, players: &[Source]) -> std::ops::Range<usize> {
        let first = self.matches.len();
        let round = 1 + self.matches.iter().rfind(|it| it.half == half).map_or(0, |it| it.round);
        self.matches.extend(players.as_chunks().0.iter().map(|&from| Pairing { half, round, from, winner: None }));
        first..self.matches.len()
    }

    pub fn decide(&mut self, index: usize, winner: Side) {
        self.matches[index].winner = Some(winner);
    }

    /// Passes on whoever has a bye, or an opponent who is out. Gives the matches that can now be played, by index.
    pub fn advance(&mut self, is_in: impl Fn(PersonId) -> bool) -> Vec<(usize, [PersonId; 2])> {
        let mut playable = Vec::new();
        for index in 0..self.matches.len() {
            let winner = match self.places(index) {
                _ if self.matches[index].winner.is_some() => continue,
                [Place::Undecided, _] | [_, Place::Undecided] => continue,
                _ if self.is_needless(index) => Side::P1,
                [_, Place::Bye] => Side::P1,
                [Place::Bye, _] => Side::P2,
                [_, Place::Taken(other)] if !is_in(other.id) => Side::P1,
                [Place::Taken(one), _] if !is_in(one.id) => Side::P2,
                [Place::Taken(one), Place::Taken(other)] => {
                    playable.push((index, [one.id, other.id]));
                    continue;
                }
            };
            self.decide(index, winner);
        }
        playable
    }

    pub fn champion(&self) -> Option<Entrant> {
        let Place::Taken(champion) = self.place(Source::Winner(self.matches.len() - 1)) else { return None };
        Some(champion)
    }

    pub fn rename(&mut self, id: PersonId, name: &str) {
        self.entrants.iter_mut().filter(|it| it.id == id).for_each(|it| it.name = name.into());
    }

    pub fn describe(&self) -> Vec<BracketMatch> {
        let describe = |index: usize| {
            let Pairing { half, round, .. } = self.matches[index];
            let winner = if let Place::Taken(it) = self.place(Source::Winner(index)) { Some(it.id) } else { None };
            BracketMatch { half, round, places: self.places(index), winner }
        };
        (0..self.matches.len()).filter(|&index| !self.is_needless(index)).map(describe).collect()
    }

    /// The second final is played only if the first gives the unbeaten player their first loss.
    fn is_needless(&self, index: usize) -> bool {
        let Pairing { half, round, .. } = self.matches[index];
        (half, round) == (Half::Final, 2) && self.matches[index - 1].winner != Some(Side::P2)
    }

    fn places(&self, index: usize) -> [Place; 2] {
        self.matches[index].from.map(|source| self.place(source))
    }

    fn place(&self, source: Source) -> Place {
        let (index, side) = match source {
            Source::Entrant(index) => return self.entrants.get(index).cloned().map_or(Place::Bye, Place::Taken),
            Source::Winner(index) => (index, self.matches[index].winner),
            Source::Loser(index) => (index, self.matches[index].winner.map(Side::other)),
        };
        side.map_or(Place::Undecided, |side| self.place(self.matches[index].from[side]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_but_the_champion_goes_out_with_one_loss_or_two() {
        for (count, lives, seed) in (2..=18).flat_map(|count| (0..40).map(move |seed| (count, 1 + seed % 2, seed))) {
            let entrants = (0..count).map(|id| Entrant { id, name: String::new() }).collect();
            let (mut bracket, mut random) = (Bracket::new(entrants, lives == 2), oorandom::Rand32::new(seed));
            let mut losses = vec![0; count as usize];
            while let playable @ [_, ..] = &bracket.advance(|_| true)[..] {
                let mut seated: Vec<_> = playable.iter().flat_map(|(_, players)| players).collect();
                seated.sort();
                assert!(seated.is_sorted_by(|one, next| one < next), "someone has two matches at once");
                assert_eq!(bracket.champion(), None);
                let (index, players) = playable[random.rand_u32() as usize % playable.len()];
                let winner = Side::BOTH[random.rand_range(0..2) as usize];
                bracket.decide(index, winner);
                losses[players[winner.other()] as usize] += 1;
            }
            assert!(losses.remove(bracket.champion().unwrap().id as usize) < lives);
            assert!(losses.iter().all(|&lost| lost == lives), "{count} entrants: {losses:?}");
        }
    }
}
