//! Glicko-2. Each match is a rating period of its own, and each week without one makes a rating less sure.

pub use skillratings::Outcomes;
pub use skillratings::glicko2::Glicko2Rating as Rating;
use skillratings::glicko2::{Glicko2Config, decay_deviation, glicko2_rating_period};

const WEEK: i64 = 7 * 86_400_000;
/// By then the deviation is near a newcomer's.
const MOST_WEEKS: i64 = 1000;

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
