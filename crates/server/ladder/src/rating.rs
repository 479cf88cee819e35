//! Glicko-2, and the tiers over it. Each match is a rating period of its own, and each week without one makes a rating less sure.

pub use skillratings::Outcomes;
pub use skillratings::glicko2::Glicko2Rating as Rating;
use skillratings::glicko2::{Glicko2Config, decay_deviation, glicko2_rating_period};

const WEEK: i64 = 7 * 86_400_000;
/// By then the deviation is near a newcomer's.
const MOST_WEEKS: i64 = 1000;

/// The lowest rating of each tier but the first.
const TIERS: [(&str, f64); 6] = [
    ("rookie", f64::MIN),
    ("prospect", 1250.0),
    ("challenger", 1500.0),
    ("contender", 1750.0),
    ("champion", 2000.0),
    ("legend", 2250.0),
];
pub const TIER_WIDTH: f64 = 250.0;
pub const PLACEMENT_MATCHES: i64 = 5;
/// A rating that is less sure than this is provisional.
const SURE_WITHIN: f64 = 120.0;

/// A win takes a player who is up on that opponent at most halfway to this lead. So a second identity cannot feed the
/// first, while points that were lost can always be won back.
const LONGEST_LEAD: f64 = 200.0;
/// The same for the lead on all newcomers together, so that a ring of new identities cannot lift one by a tier.
const LONGEST_LEAD_ON_NEWCOMERS: f64 = TIER_WIDTH - 10.0;
/// A player is a newcomer until they have met this many different opponents.
pub const NEWCOMER_UNTIL: i64 = 12;

/// The points that a player is up, before a match.
#[derive(Clone, Copy, Default)]
pub struct Leads {
    pub on_opponent: f64,
    /// If the opponent is one.
    pub on_newcomers: Option<f64>,
}

pub fn after_match(own: Rating, opponent: Rating, outcome: Outcomes, leads: Leads) -> Rating {
    let mut new = after(own, &[(opponent, outcome)]);
    let on_opponent = (LONGEST_LEAD - leads.on_opponent) / if leads.on_opponent > 0.0 { 2.0 } else { 1.0 };
    let on_newcomers = leads.on_newcomers.map_or(f64::MAX, |lead| LONGEST_LEAD_ON_NEWCOMERS - lead);
    new.rating = new.rating.min(own.rating + on_opponent.min(on_newcomers).max(0.0));
    new
}

/// What the board is ordered by: the rating that the player is all but sure to have.
pub fn points(rating: Rating) -> i64 {
    (rating.rating - 2.0 * rating.deviation).round() as i64
}

/// Adds `rating`, `tier` and `provisional` to what is told of a player. The tier is null during placement.
pub(crate) fn describe(player: &mut serde_json::Value, rating: f64, deviation: f64, matches: i64) {
    let tier = TIERS.iter().rfind(|&&(_, from)| rating.round() >= from).filter(|_| matches >= PLACEMENT_MATCHES);
    (player["rating"], player["tier"]) = ((rating.round() as i64).into(), tier.map(|&(name, _)| name).into());
    player["provisional"] = (tier.is_none() || deviation > SURE_WITHIN).into();
}

pub fn after(own: Rating, results: &[(Rating, Outcomes)]) -> Rating {
    glicko2_rating_period(&own, results, &Glicko2Config::new())
}

pub fn after_a_break(rating: Rating, milliseconds: i64) -> Rating {
    (0..(milliseconds / WEEK).min(MOST_WEEKS)).fold(rating, |rating, _| decay_deviation(&rating))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: f64, deviation: f64) -> Rating {
        Rating { rating, deviation, volatility: 0.06 }
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds at each step.
    #[test]
    fn it_gives_the_worked_example() {
        use Outcomes::{LOSS, WIN};
        let results = [(rating(1400.0, 30.0), WIN), (rating(1550.0, 100.0), LOSS), (rating(1700.0, 300.0), LOSS)];
        let new = after(rating(1500.0, 200.0), &results);
        assert!((new.rating - 1464.06).abs() < 0.02 && (new.deviation - 151.52).abs() < 0.01, "{new:?}");
        assert!((new.volatility - 0.05999).abs() < 0.00001);
    }

    #[test]
    fn only_whole_weeks_away_widen_the_deviation() {
        let deviations = [WEEK - 1, 52 * WEEK].map(|time| after_a_break(rating(1700.0, 50.0), time).deviation.round());
        assert_eq!(deviations, [50.0, 90.0]);
    }
}
