//! Slows the pages' messages while the server is short of time.
//!
//! A message costs the server the same whether it holds one tick or six, and rollback hides most of the delay. A
//! server that fell behind would stall every match instead.

use std::time::Duration;

use net::wire::{self, Pace};
use prometheus_client::metrics::gauge::Gauge;
use tokio::runtime::{Handle, RuntimeMetrics};
use tokio::time::{Instant, sleep};

/// Shares of the workers' time. Queues grow well before the workers are busy all the time.
const TOO_BUSY: f64 = 0.6;
const AT_EASE: f64 = 0.55;
/// Each page hears of a new pace with its next beat.
const TAKES_EFFECT_IN: Duration = Duration::from_millis(wire::BEAT as u64);
const MEASURED_FOR: Duration = Duration::from_secs(1);

/// The pace that the server asks for now. Its copies share it.
#[derive(Clone, Default)]
pub struct WantedPace(pub Gauge);

impl WantedPace {
    pub fn get(&self) -> Pace {
        Pace { ticks_held: self.0.get() as u8 }
    }

    pub fn set(&self, pace: Pace) {
        self.0.set(pace.ticks_held.into());
    }

    pub async fn follow_the_load(&self) {
        let workers = Handle::current().metrics();
        loop {
            sleep(TAKES_EFFECT_IN).await;
            let (start, before) = (Instant::now(), mean_busy_time(&workers));
            sleep(MEASURED_FOR).await;
            let pace = next_pace(self.get(), (mean_busy_time(&workers) - before).div_duration_f64(start.elapsed()));
            if pace != self.get() {
                tracing::info!(ticks_a_message = pace.ticks_a_message(), "the load has changed the pace");
                self.set(pace);
            }
        }
    }
}

/// It is by the clock, so it includes any time that other programs take from a worker.
fn mean_busy_time(workers: &RuntimeMetrics) -> Duration {
    let total: Duration = (0..workers.num_workers()).map(|worker| workers.worker_total_busy_duration(worker)).sum();
    total / workers.num_workers() as u32
}

/// It slows by as much as the load asks for, and quickens by one tick at a time.
fn next_pace(pace: Pace, busy_share: f64) -> Pace {
    let load = busy_share * f64::from(pace.ticks_a_message());
    if busy_share > TOO_BUSY {
        Pace { ticks_held: ((load / TOO_BUSY) as u8).min(Pace::SLOWEST.ticks_held) }
    } else if load < AT_EASE * f64::from(pace.ticks_held) {
        Pace { ticks_held: pace.ticks_held - 1 }
    } else {
        pace
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paces of the last five of twelve steps, under a `load` that is the busy share at one tick a message.
    fn settled(from: Pace, load: f64) -> Vec<u8> {
        let step = |&pace: &Pace| Some(next_pace(pace, (load / f64::from(pace.ticks_a_message())).min(1.0)));
        std::iter::successors(Some(from), step).skip(7).take(5).map(Pace::ticks_a_message).collect()
    }

    #[test]
    fn the_pace_slows_only_as_far_as_the_load_needs_and_returns_when_it_is_gone() {
        for (load, ticks) in [(0.0, 1), (0.55, 1), (0.7, 2), (1.1, 2), (1.3, 3), (1.9, 4), (9.0, 6)] {
            assert_eq!(settled(Pace::default(), load), [ticks; 5], "under {load}");
        }
        assert_eq!(settled(Pace::SLOWEST, 0.8), [2; 5]);
        assert_eq!(settled(Pace::SLOWEST, 0.5), [1; 5]);
    }

    #[test]
    fn a_server_that_is_flat_out_is_at_the_slowest_pace_in_three_steps() {
        assert_eq!((0..3).fold(Pace::default(), |pace, _| next_pace(pace, 1.0)), Pace::SLOWEST);
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn work_that_fills_the_runtime_slows_the_pace() {
        let wanted = WantedPace::default();
        let work = async |wanted: WantedPace| {
            while wanted.get() == Pace::default() {
                std::thread::sleep(Duration::from_micros(200));
                tokio::spawn(async {}).await.unwrap();
            }
        };
        tokio::select! {
            () = wanted.follow_the_load() => unreachable!(),
            done = tokio::time::timeout(Duration::from_secs(60), tokio::spawn(work(wanted.clone()))) => assert!(done.is_ok()),
        }
    }

    #[test]
    fn no_steady_load_makes_the_pace_swing() {
        for (from, percent) in
            [Pace::default(), Pace::SLOWEST].into_iter().flat_map(|it| (0..300).map(move |p| (it, p)))
        {
            let paces = settled(from, f64::from(percent) / 100.0);
            assert_eq!(paces, [paces[0]; 5], "under {percent}%");
        }
    }
}
