//! Who meets whom.

use std::collections::HashSet;

/// The widest gap in rating that a player takes at once, and how much wider it gets in each second of waiting.
const FIRST_GAP: f64 = 100.0;
const WIDER_A_SECOND: f64 = 50.0;
/// How far along the order of ratings it looks for someone who is not blocked.
const NEIGHBOURS: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub player: i64,
    pub rating: f64,
    pub seconds: f64,
}

/// The nearest in rating are paired first. `blocks` holds who has blocked whom.
pub fn pair(mut waiting: Vec<Waiting>, blocks: &HashSet<(i64, i64)>) -> Vec<[i64; 2]> {
    waiting.sort_by(|one, other| one.rating.total_cmp(&other.rating));
    let mut possible = Vec::new();
    for (index, low) in waiting.iter().enumerate() {
        for high in waiting[index + 1..].iter().take(NEIGHBOURS) {
            let (gap, longest_wait) = (high.rating - low.rating, low.seconds.max(high.seconds));
            let is_blocked = blocks.contains(&(low.player, high.player)) || blocks.contains(&(high.player, low.player));
            if gap <= FIRST_GAP + WIDER_A_SECOND * longest_wait && !is_blocked {
                possible.push((gap, longest_wait, [low.player, high.player]));
            }
        }
    }
    possible.sort_by(|one, other| one.0.total_cmp(&other.0).then(other.1.total_cmp(&one.1)));
    let mut paired = HashSet::new();
    let is_free =
        |pair: &[i64; 2]| pair.iter().all(|it| !paired.contains(it)) && pair.iter().all(|&it| paired.insert(it));
    possible.into_iter().map(|(.., pair)| pair).filter(is_free).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(players: &[(f64, f64)], blocks: &[(i64, i64)]) -> Vec<[i64; 2]> {
        let waiting = (0..).zip(players).map(|(player, &(rating, seconds))| Waiting { player, rating, seconds });
        pair(waiting.collect(), &blocks.iter().copied().collect())
    }

    #[test]
    fn the_nearest_meet_first_and_the_gap_widens_with_waiting() {
        assert_eq!(pairs(&[(1500.0, 0.0), (1590.0, 0.0), (1600.0, 0.0)], &[]), [[1, 2]]);
        assert_eq!(pairs(&[(1500.0, 7.9), (2000.0, 0.0)], &[]), [[0; 2]; 0]);
        assert_eq!(pairs(&[(1500.0, 8.0), (2000.0, 0.0)], &[]), [[0, 1]]);
    }

    #[test]
    fn a_block_by_either_keeps_two_apart_however_long_they_wait() {
        for block in [(0, 1), (1, 0)] {
            assert_eq!(pairs(&[(1500.0, 999.0), (1501.0, 999.0), (1900.0, 0.0)], &[block]), [[1, 2]]);
        }
    }

    #[test]
    fn a_thousand_newcomers_are_all_paired_at_once() {
        assert_eq!(pairs(&[(1500.0, 0.0); 1000], &[]).len(), 500);
    }
}
