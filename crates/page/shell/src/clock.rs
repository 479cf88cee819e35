//! Turns the display's frames into the rules' ticks. Times are in seconds.

use sim::TICKS_PER_SECOND;

pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The most that one frame catches up after a stall.
const LONGEST_FRAME: f64 = 0.25;
/// The part of a tick at which a 60 Hz display's frames are held: late enough to show nearly all of the newest tick,
/// with room for a frame's time to jitter.
const BEST_PHASE: f64 = 0.8;
/// The most that a frame's time is bent to get there, in ticks.
const MOST_BEND: f64 = 0.02;

pub struct Clock {
    /// Time passes only through `stepGame`.
    pub manual: bool,
    /// The time of the latest frame, or of the latest step on a manual clock.
    pub now: f64,
    /// The part of the next tick that has already passed.
    pub into_tick: f64,
    /// When a round that is being played, not watched, last ran a tick.
    pub last_fought: f64,
}

impl Clock {
    pub fn new(manual: bool) -> Self {
        Self { manual, now: f64::from(!manual) * f64::MAX, into_tick: 0.0, last_fought: f64::MIN }
    }

    /// Moves on to a frame's time, and gives how long it has been since the last.
    pub fn reach(&mut self, now: f64) -> f64 {
        let passed = (now - self.now).max(0.0);
        self.now = now;
        passed.min(LONGEST_FRAME)
    }

    /// How many ticks fall due in `seconds` of game time.
    pub fn ticks_in(&mut self, seconds: f64) -> u32 {
        self.into_tick += seconds * f64::from(TICKS_PER_SECOND);
        let ticks = self.into_tick as u32;
        self.into_tick -= f64::from(ticks);
        ticks
    }

    /// Keeps ticks in step with a display that runs at nearly their rate, so that every frame has exactly one.
    /// Otherwise the two drift, and while their edges meet, frames get none or two.
    pub fn follow_display(&mut self, frame_seconds: f64) {
        if (frame_seconds * f64::from(TICKS_PER_SECOND) - 1.0).abs() < 0.1 {
            self.into_tick += ((BEST_PHASE - self.into_tick) * 0.1).clamp(-MOST_BEND, MOST_BEND);
        }
    }

    /// The time of an event that the browser stamped in milliseconds.
    pub fn time_of(&self, stamp: f64) -> f64 {
        if self.manual { self.now } else { stamp / 1000.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_over(frames: impl Iterator<Item = f64>) -> u32 {
        let mut clock = Clock::new(false);
        frames
            .map(|now| {
                let passed = clock.reach(now);
                clock.ticks_in(passed)
            })
            .sum()
    }

    #[test]
    fn every_display_gets_sixty_ticks_a_second() {
        for hertz in [30, 60, 75, 144, 240] {
            let ticks = ticks_over((0..=hertz * 10).map(|frame| 5.0 + f64::from(frame) / f64::from(hertz)));
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {hertz} Hz");
        }
    }

    #[test]
    fn every_frame_of_a_jittering_display_near_sixty_hertz_gets_one_tick_and_shows_most_of_it() {
        for hertz in [59.94, 60.0, 60.05] {
            let mut clock = Clock::new(false);
            for frame in 0..20_000 {
                let passed = clock.reach(f64::from(frame) / hertz + f64::from(frame * 7 % 10) * 1e-4);
                let ticks = clock.ticks_in(passed);
                assert!(frame < 60 || (ticks == 1 && clock.into_tick > 0.7), "{ticks} in frame {frame} at {hertz} Hz");
                clock.follow_display(passed);
            }
        }
    }

    #[test]
    fn a_stall_catches_up_a_quarter_of_a_second() {
        assert_eq!(ticks_over([1.0, 31.0].into_iter()), 15);
    }
}
