//! Turns a patch into samples. It knows nothing of the browser.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: f32 = 48_000.0;
const SAMPLES_PER_MILLI: usize = SAMPLE_RATE as usize / 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wave {
    Sine,
    Saw,
    Square,
    Noise,
}

/// One strand of a sound: a wave, through a resonant filter, that swells and dies away. Times are in milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Layer {
    pub wave: Wave,
    /// In hundredths, relative to the other layers.
    pub level: u8,
    /// The first and the last pitch. Most of the glide is over early, as on a drum.
    pub hertz: [u16; 2],
    /// The filter's first and last frequency, at most 8000. Noise keeps the band round it, a tone all below it.
    pub filter: [u16; 2],
    pub delay: u16,
    pub swell: u16,
    pub lasts: u16,
    /// It keeps its level for a while, as a held note does. Otherwise it drops at once, as a struck one does.
    pub sustains: bool,
}

pub struct Patch {
    /// How hard the mix is pushed into saturation, which glues the layers together and thickens them.
    pub(crate) drive: u8,
    pub(crate) layers: &'static [Layer],
}

impl Patch {
    /// The samples, with a peak of exactly 1, so that the gain they are played at is the level that is heard.
    pub fn render(&self) -> Vec<f32> {
        let millis = self.layers.iter().fold(0, |end, layer| end.max(layer.delay + layer.lasts));
        let mut samples = vec![0.0; usize::from(millis) * SAMPLES_PER_MILLI];
        let mut noise = 1;
        for layer in self.layers {
            layer.add_to(&mut samples, &mut noise);
        }
        let mut peak = 0.0;
        for sample in &mut samples {
            let pushed = *sample * f32::from(self.drive);
            *sample /= (1.0 + pushed * pushed).sqrt();
            if sample.abs() > peak {
                peak = sample.abs();
            }
        }
        samples.iter_mut().for_each(|sample| *sample /= peak);
        samples
    }
}

impl Layer {
    fn add_to(&self, samples: &mut [f32], noise: &mut i32) {
        const DAMPING: f32 = 0.7;
        let [delay, swell, lasts] = [self.delay, self.swell, self.lasts].map(|at| usize::from(at) * SAMPLES_PER_MILLI);
        let glide = |[from, to]: [u16; 2], left: f32| {
            (f32::from(to) + (f32::from(from) - f32::from(to)) * left) * (1.0 / SAMPLE_RATE)
        };
        let (level, per_swell, per_life) = (f32::from(self.level) / 100.0, 1.0 / swell as f32, 1.0 / lasts as f32);
        let (mut phase, mut low, mut band) = (0f32, 0.0, 0.0);
        for (index, sample) in samples.iter_mut().skip(delay).take(lasts).enumerate() {
            let left = 1.0 - index as f32 * per_life;
            let (squared, cubed) = (left * left, left * left * left);
            let step = glide(self.hertz, cubed * cubed);
            phase = (phase + step).fract();
            let wave = match self.wave {
                Wave::Sine => sine(phase),
                Wave::Saw => saw(phase, step),
                Wave::Square => saw(phase, step) - saw((phase + 0.5).fract(), step),
                Wave::Noise => {
                    *noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    *noise as f32 * (2.0 / i32::MAX as f32)
                }
            };
            // Chamberlin's state variable filter.
            let tuning = TAU * glide(self.filter, squared);
            low += tuning * band;
            band += tuning * (wave - low - DAMPING * band);
            let swollen = if index < swell { index as f32 * per_swell } else { 1.0 };
            let envelope = swollen * swollen * if self.sustains { 3.0 * squared - 2.0 * cubed } else { cubed };
            *sample += level * envelope * if self.wave == Wave::Noise { band } else { low };
        }
    }
}

/// A sine of `phase` turns, within 0.2%.
fn sine(phase: f32) -> f32 {
    let centred = 1.0 - 2.0 * phase;
    let parabola = 4.0 * centred * (1.0 - centred.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

/// A saw whose drop is rounded over two samples, which keeps it from aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let ramp = 2.0 * phase - 1.0;
    let nearness = 1.0 - (1.0 - ramp.abs()) / (2.0 * step);
    if nearness > 0.0 { ramp - (nearness * nearness).copysign(ramp) } else { ramp }
}
