//! Sheds effects and then resolution while frames come late, and takes them back when it can. Times are in seconds.

/// Shares of the full width and height. The second step only sheds effects.
const SCALES: [f32; 7] = [1.0, 1.0, 0.85, 0.72, 0.6, 0.5, 0.4];
/// A mean frame longer than this is under 50 a second.
const SLOW: f32 = 0.02;
const JUDGED_OVER: f32 = 1.0;
/// Most frames must be late: a single stall says nothing about the GPU.
const LEAST_FRAMES: f32 = 4.0;
const FIRST_PATIENCE: u32 = 8;
const LEAST_STRAIN: f32 = 0.3;

/// The player's choice. Its number is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    #[default]
    Auto,
    High,
    /// Fewer effects.
    Medium,
    /// Fewer pixels too, and no antialiasing. `site/page/picture.js` knows its number.
    Low,
}

impl Quality {
    pub const ALL: [Self; 4] = [Self::Auto, Self::High, Self::Medium, Self::Low];
}

pub struct Resolution {
    pub quality: Quality,
    step: usize,
    frames: f32,
    late_frames: f32,
    seconds: f32,
    /// The mean frame when the full resolution was last given up.
    frame_at_full: f32,
    /// Judgements for which to stay at this step before trying a higher one.
    wait: u32,
    /// The next wait. It doubles with each try, so that the picture does not keep changing.
    patience: u32,
    /// Fewer pixels did not help: the display or a power saver sets the pace. Only slower frames count.
    tolerated: f32,
}

impl Resolution {
    pub const FULL: Self = Self {
        quality: Quality::Auto,
        step: 0,
        frames: 0.0,
        late_frames: 0.0,
        seconds: 0.0,
        frame_at_full: 0.0,
        wait: 0,
        patience: FIRST_PATIENCE,
        tolerated: SLOW,
    };

    pub fn scale(&self) -> f32 {
        SCALES[self.step_in_force()]
    }

    /// For [`crate::Frame::strain`].
    pub fn strain(&self) -> f32 {
        if self.step_in_force() == 0 { 0.0 } else { LEAST_STRAIN.max(1.0 - self.scale()) }
    }

    fn step_in_force(&self) -> usize {
        [self.step, 0, 1, 5][self.quality as usize]
    }

    /// Takes the time between two drawn frames, and tells whether the step has changed.
    pub fn observe(&mut self, frame: f32) -> bool {
        if self.quality != Quality::Auto {
            return false;
        }
        self.frames += 1.0;
        self.late_frames += f32::from(frame > self.tolerated);
        self.seconds += frame;
        if self.seconds < JUDGED_OVER || self.frames < LEAST_FRAMES {
            return false;
        }
        let (before, mean) = (self.step, self.seconds / self.frames);
        let is_slow = mean > self.tolerated && self.late_frames > self.frames * 0.2;
        (self.frames, self.late_frames, self.seconds) = (0.0, 0.0, 0.0);
        if is_slow {
            self.lower(mean)
        } else {
            self.try_higher()
        }
        self.step != before
    }

    fn lower(&mut self, mean: f32) {
        if self.step == 0 {
            self.frame_at_full = mean;
        }
        if self.step + 1 < SCALES.len() {
            (self.step, self.wait) = (self.step + 1, self.patience);
        } else if (0.85..1.15).contains(&(mean / self.frame_at_full)) {
            (self.step, self.tolerated) = (0, mean * 1.2);
        }
    }

    fn try_higher(&mut self) {
        self.wait = self.wait.saturating_sub(1);
        if self.wait == 0 && self.step > 0 {
            (self.step, self.wait, self.patience) = (self.step - 1, 2, self.patience.saturating_mul(2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFRESH: f32 = 1.0 / 60.0;

    /// Plays on a machine whose frame time depends on the scale, and counts the changes.
    fn play(resolution: &mut Resolution, seconds: f32, frame_at: impl Fn(f32) -> f32) -> u32 {
        let (mut played, mut changes) = (0.0, 0);
        while played < seconds {
            let frame = frame_at(resolution.scale()).max(REFRESH);
            changes += u32::from(resolution.observe(frame));
            played += frame;
        }
        changes
    }

    fn slow_gpu(scale: f32) -> f32 {
        0.045 * scale * scale
    }

    #[test]
    fn a_slow_gpu_gets_the_most_pixels_that_hold_the_rate_and_then_settles() {
        let mut resolution = Resolution::FULL;
        play(&mut resolution, 5.0, slow_gpu);
        assert_eq!(resolution.scale(), 0.6);
        assert!(play(&mut resolution, 600.0, slow_gpu) <= 12);
        assert_eq!(resolution.scale(), 0.6);
    }

    #[test]
    fn the_full_resolution_returns_when_the_load_goes() {
        let mut resolution = Resolution::FULL;
        play(&mut resolution, 5.0, slow_gpu);
        play(&mut resolution, 20.0, |_| REFRESH);
        assert_eq!(resolution.scale(), 1.0);
    }

    #[test]
    fn a_thirty_hertz_display_keeps_its_pixels() {
        let mut resolution = Resolution::FULL;
        play(&mut resolution, 8.0, |_| 1.0 / 30.0);
        assert_eq!(play(&mut resolution, 60.0, |_| 1.0 / 30.0), 0);
        assert_eq!(resolution.scale(), 1.0);
    }

    #[test]
    fn effects_go_before_pixels_and_a_chosen_quality_stays() {
        let mut resolution = Resolution::FULL;
        play(&mut resolution, 1.1, slow_gpu);
        assert_eq!((resolution.scale(), resolution.strain()), (1.0, 0.3));
        for (quality, scale, is_strained) in
            [(Quality::High, 1.0, false), (Quality::Medium, 1.0, true), (Quality::Low, 0.5, true)]
        {
            resolution.quality = quality;
            assert_eq!(play(&mut resolution, 9.0, slow_gpu), 0);
            assert_eq!((resolution.scale(), resolution.strain() > 0.0), (scale, is_strained));
        }
    }

    #[test]
    fn a_stall_changes_nothing() {
        let mut resolution = Resolution::FULL;
        assert!(!resolution.observe(0.25));
        assert_eq!(play(&mut resolution, 5.0, |_| REFRESH), 0);
    }
}
