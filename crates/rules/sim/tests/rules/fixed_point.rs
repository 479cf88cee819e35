//! The arithmetic that the rules stand on.

use proptest::prelude::*;
use sim::{Fx, Random, Vector, fx, secs};

use crate::bout::assert_near;
use crate::properties::seeded;

#[test]
fn three_decimals_are_exact_and_so_is_their_share_of_a_tick() {
    for thousandths in -20_000..20_000 {
        let value = f64::from(thousandths) / 1000.0;
        assert_eq!((fx(value).to_f64(), fx(value).per_tick() * fx(60.0)), (value, fx(value)));
    }
}

#[test]
fn the_sine_is_within_0_0002_and_odd() {
    for step in -90_000..90_000 {
        let turns = f64::from(step) / 60_000.0;
        assert_near(fx(turns).sine_of_turns().to_f64(), (turns * std::f64::consts::TAU).sin(), 0.0002);
        assert_eq!(fx(-turns).sine_of_turns(), -fx(turns).sine_of_turns());
    }
}

#[test]
fn results_saturate() {
    let most = fx(f64::INFINITY);
    assert_eq!([most + most, most * most, most / fx(0.001), most.hypot(most), -fx(-1e30)], [most; 5]);
    assert_eq!([-most - most, -most * most], [-most; 2]);
}

#[test]
fn nothing_divides_by_zero() {
    assert_eq!([Fx::ONE / Fx::ZERO, Fx::ratio(1, 0)], [Fx::ZERO; 2]);
    assert_eq!(Vector::ZERO.level_with_length(Fx::ONE), None);
}

#[test]
fn seconds_become_the_nearest_tick() {
    assert_eq!([0.18, 0.12, 1.9, -1.0, 1e9].map(|seconds| secs(seconds).0), [11, 7, 114, 0, u16::MAX]);
}

#[test]
fn random_numbers_are_spread_evenly_below_their_limit() {
    let (mut random, mut counts) = (Random::new(7), [0; 6]);
    for _ in 0..6000 {
        counts[random.below(6) as usize] += 1;
    }
    assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn rounding_is_symmetric_about_zero(a in -40_000.0..40_000.0, b in -3.0..3.0) {
        let (a, b) = (fx(a), fx(b));
        prop_assert_eq!([-a * b, -a / b, (-a).per_tick(), -a - b], [a * b, a / b, a.per_tick(), a + b].map(|n| -n));
    }

    #[test]
    fn results_are_within_one_step(a in -150.0..150.0, b in 0.01..150.0) {
        let (a, b, step) = (fx(a), fx(b), 1.0001 / 60_000.0);
        assert_near((a * b).to_f64(), a.to_f64() * b.to_f64(), step);
        assert_near((a / b).to_f64(), a.to_f64() / b.to_f64(), step);
        assert_near(a.hypot(b).to_f64(), a.to_f64().hypot(b.to_f64()), step);
    }
}
