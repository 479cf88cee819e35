//! How much likelier a player is to make a choice for each prospect that it may have.

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::prospect::{Outlook, PROSPECTS, Prospect};
use crate::tree::{FULL_WEIGHT, Sample, Tree};

/// The factor that changes nothing.
const ONE: f64 = 256.0;
const ROUNDS: usize = 12;
/// Each prospect starts as if it had been chosen this often, just as the counts expect.
const PRIOR: f64 = 2.0 * FULL_WEIGHT as f64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement([u16; PROSPECTS]);

impl Judgement {
    pub fn factor(&self, prospect: Prospect) -> u32 {
        if prospect == Prospect::Impossible { 0 } else { self.0[prospect as usize].into() }
    }

    /// Scales the factors and the tree's counts in turn, until together they foretell each choice and each prospect as
    /// often as it was chosen. This is iterative proportional fitting.
    pub fn fit<'a>(tree: &mut Tree, samples: impl Iterator<Item = (&'a Sample, Outlook<'a>)>) -> Self {
        let mut pools: Vec<_> = tree.pools().map(|pool| Fitting::of(pool)).collect();
        let mut chosen = [PRIOR; PROSPECTS];
        for (sample, outlook) in samples {
            let (place, pool) = tree.pool_of(&sample.situation);
            let prospects: Vec<_> = pool.iter().map(|&(code, _)| outlook.of(Choice::from_code(code))).collect();
            let Some(at) =
                pool.iter().position(|it| it.0 == sample.code).filter(|&at| prospects[at] != Prospect::Impossible)
            else {
                continue;
            };
            let (fitting, weight) = (&mut pools[place], f64::from(sample.weight));
            chosen[prospects[at] as usize] += weight;
            fitting.chosen[at] += weight;
            match fitting.ticks.iter_mut().rev().take(8).find(|it| it.0 == prospects) {
                Some((_, alike)) => *alike += weight,
                None => fitting.ticks.push((prospects, weight)),
            }
        }
        let mut factors = [1.0; PROSPECTS];
        factors[Prospect::Impossible as usize] = 0.0;
        for _ in 0..ROUNDS {
            let mut expected = factors.map(|factor| PRIOR * 2.0 * factor / (1.0 + factor));
            pools
                .iter()
                .for_each(|pool| pool.expect(&factors, |_, prospect, times| expected[prospect as usize] += times));
            (0..PROSPECTS).filter(|&it| expected[it] > 0.0).for_each(|it| factors[it] *= chosen[it] / expected[it]);
            pools.iter_mut().for_each(|pool| pool.rescale(&factors));
        }
        for (pool, fitted) in tree.pools_mut().zip(pools) {
            let scale = (fitted.counts.iter().copied().fold(0.0, f64::max) / f64::from(u16::MAX)).max(1.0);
            pool.iter_mut()
                .zip(fitted.counts)
                .for_each(|((_, count), fitted)| *count = (fitted / scale + 0.5).max(1.0) as u16);
        }
        Self(factors.map(|factor| (ONE * factor).max(1.0) as u16))
    }
}

/// One pool, while it is fitted.
struct Fitting {
    counts: Vec<f64>,
    chosen: Vec<f64>,
    /// The prospects of its choices, with the weight of the ticks that had them.
    ticks: Vec<(Vec<Prospect>, f64)>,
}

impl Fitting {
    fn of(pool: &[(u8, u16)]) -> Self {
        Self { counts: pool.iter().map(|it| it.1.into()).collect(), chosen: vec![0.0; pool.len()], ticks: Vec::new() }
    }

    /// Tells `count` how often each choice would be made with each prospect.
    fn expect(&self, factors: &[f64; PROSPECTS], mut count: impl FnMut(usize, Prospect, f64)) {
        for (prospects, weight) in &self.ticks {
            let odds = prospects.iter().zip(&self.counts).map(|(&prospect, count)| count * factors[prospect as usize]);
            let scale = weight / odds.clone().sum::<f64>();
            odds.enumerate().for_each(|(at, odds)| count(at, prospects[at], odds * scale));
        }
    }

    fn rescale(&mut self, factors: &[f64; PROSPECTS]) {
        let mut expected = vec![0.0; self.counts.len()];
        self.expect(factors, |at, _, times| expected[at] += times);
        for at in (0..expected.len()).filter(|&at| self.chosen[at] > 0.0) {
            self.counts[at] *= self.chosen[at] / expected[at];
        }
    }
}
