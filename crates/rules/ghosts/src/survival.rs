//! Survival: one life through ever harder opponents, with a boon after each win.

use bots::Level;
use sim::main_event::{Condition, Options, ROSTER, Setting};
use sim::{Random, Side};

use crate::bout::{Bout, Opponent};
use crate::built_in;

/// Each win gives back this much health, in percent, and each [`Boon::SecondWind`] as much again.
const RECOVERY: u8 = 10;
const MENDING: u8 = 40;
const SAPPED: u8 = 55;

/// The order is part of a stored run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boon {
    Mend,
    SecondWind,
    Charge,
    Sap,
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub seed: u64,
    /// In percent.
    pub health: u8,
    /// One for each win.
    pub boons: Vec<Boon>,
}

impl Boon {
    pub const ALL: [Self; 4] = [Self::Mend, Self::SecondWind, Self::Charge, Self::Sap];

    pub fn name(self) -> &'static str {
        [text::boon_mend, text::boon_second_wind, text::boon_charge, text::boon_sap][self as usize]()
    }

    pub fn about(self) -> String {
        match self {
            Self::Mend => text::boon_mend_about(MENDING).to_string(),
            Self::SecondWind => text::boon_second_wind_about(RECOVERY).to_string(),
            Self::Charge => text::boon_charge_about().into(),
            Self::Sap => text::boon_sap_about(SAPPED).to_string(),
        }
    }
}

impl Run {
    fn count(&self, boon: Boon) -> u8 {
        self.boons.iter().filter(|&&it| it == boon).count().min(4) as u8
    }

    /// Ghosts and computers take turns, until the ghosts have run out.
    pub fn bout(&self) -> Bout {
        let (wins, ghosts) = (self.boons.len(), built_in::all());
        let seed = self.seed.wrapping_add(wins as u64);
        let mut random = Random::new(seed);
        let opponent = match ghosts.get(2 * wins + random.below(4) as usize).filter(|_| wins % 2 == 0) {
            Some(built_in) => Opponent::Ghost(built_in.ghost()),
            None => {
                let level = Level::from_halves((2 + wins / 2).min(Level::TOP.halves().into()) as u8);
                Opponent::Computer(ROSTER[random.below(ROSTER.len() as u32) as usize], level.unwrap_or(Level::TOP))
            }
        };
        let mut options = Options::default();
        options.0[Setting::Rounds as usize] = Setting::ONE_ROUND;
        options.set_condition(Side::P1, Condition { percent_health: self.health, half_bars: self.count(Boon::Charge) });
        // Time would otherwise go to an opponent who starts with more health and runs away.
        options.0[Setting::Time as usize] = Setting::NO_CLOCK;
        let percent_health = if self.boons.last() == Some(&Boon::Sap) { SAPPED } else { 100 };
        options.set_condition(Side::P2, Condition { percent_health, half_bars: 0 });
        Bout { opponent, options, seed }
    }

    /// After a win. A boon that lasts can be taken twice.
    pub fn offers(&self) -> Vec<Boon> {
        let is_used_up = |boon| matches!(boon, Boon::SecondWind | Boon::Charge) && self.count(boon) >= 2;
        let mut offers: Vec<_> = Boon::ALL.into_iter().filter(|&boon| !is_used_up(boon)).collect();
        if offers.len() > 3 {
            offers.remove(1 + Random::new(!self.seed ^ self.boons.len() as u64).below(3) as usize);
        }
        offers
    }

    /// Counts a win, after which `health` is what was left.
    pub fn take(&mut self, boon: Boon) {
        self.boons.push(boon);
        let gained = RECOVERY * (1 + self.count(Boon::SecondWind)) + if boon == Boon::Mend { MENDING } else { 0 };
        self.health = self.health.saturating_add(gained).min(100).next_multiple_of(5);
    }
}
