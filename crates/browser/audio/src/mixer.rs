//! The Web Audio graph: two buses, an echo for the music, and a limiter.
//!
//! Those nodes are made once. Each sound and note adds a short chain that nothing refers to, and which the browser
//! frees when it has played.

use feedback::Cue;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioNode, AudioParam, BaseAudioContext, GainNode};

use crate::patches::{INSTRUMENTS, Instrument, SOUNDS};
use crate::score::{Note, ratio};
use crate::synth::SAMPLE_RATE;

const PATCHES: usize = INSTRUMENTS.len() + SOUNDS.len();
const LIMIT_DECIBELS: f32 = -2.0;
const LIMIT_RATIO: f32 = 20.0;
/// Web Audio's compressor raises its output by 0.6 of what it takes from a full-scale input: here 1.14 dB.
const UNDO_MAKEUP_GAIN: f32 = 0.877;
/// Rounds off whatever gets past the compressor. It spans inputs from -1.6 to 1.6, and leaves all within 0.8 alone.
const CEILING: [f32; 9] = [-0.98, -0.95, -0.8, -0.4, 0.0, 0.4, 0.8, 0.95, 0.98];
const CEILING_SPAN: f32 = 1.6;
/// How far the pitch of one play may be from that of another, as a share.
const VARIATION: f32 = 0.06;

pub(crate) struct Mixer {
    pub context: BaseAudioContext,
    pub music: GainNode,
    pub effects: GainNode,
    echo: GainNode,
    /// The instruments, then the sounds.
    buffers: [Option<AudioBuffer>; PATCHES],
    prepared: usize,
    /// From 0 to 1.
    variation: f32,
}

impl Mixer {
    pub fn new(context: &BaseAudioContext) -> Result<Self, JsValue> {
        let ceiling = context.create_wave_shaper()?;
        ceiling.set_curve_opt_f32_array(Some(&CEILING[..].into()));
        ceiling.connect_with_audio_node(&context.destination())?;
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(LIMIT_DECIBELS);
        limiter.ratio().set_value(LIMIT_RATIO);
        limiter.knee().set_value(0.0);
        limiter.attack().set_value(0.001);
        limiter.release().set_value(0.08);
        limiter.connect_with_audio_node(&*gain(context, UNDO_MAKEUP_GAIN / CEILING_SPAN, &ceiling)?)?;
        let (music, effects) = (gain(context, 1.0, &limiter)?, gain(context, 1.0, &limiter)?);

        let (delay, aside) = (context.create_delay()?, context.create_stereo_panner()?);
        let echo = gain(context, 0.3, &delay)?;
        delay.delay_time().set_value(0.31);
        aside.pan().set_value(0.6);
        delay.connect_with_audio_node(&echo)?;
        delay.connect_with_audio_node(&aside)?.connect_with_audio_node(&music)?;
        let buffers = [const { None }; PATCHES];
        Ok(Self { context: context.clone(), music, effects, echo, buffers, prepared: 0, variation: 0.5 })
    }

    /// Synthesises one more patch ahead of its use, so that no frame has to make many.
    /// Tells whether the instruments are ready.
    pub fn prepare(&mut self) -> Result<bool, JsValue> {
        if self.prepared < PATCHES {
            self.prepared += 1;
            self.buffer(self.prepared - 1)?;
        }
        Ok(self.prepared >= INSTRUMENTS.len())
    }

    pub fn play(&mut self, cue: Cue, at: f64) -> Result<(), JsValue> {
        let panner = self.context.create_stereo_panner()?;
        panner.pan().set_value(cue.pan);
        panner.connect_with_audio_node(&self.effects)?;
        let rate = cue.pitch * (1.0 + VARIATION * (self.variation - 0.5));
        // Steps of the golden ratio never repeat, and each lands far from the last.
        self.variation = (self.variation + 0.618_034).fract();
        self.start(INSTRUMENTS.len() + cue.sound as usize, rate, cue.sound.volume(), at, &panner).map(drop)
    }

    pub fn play_note(&mut self, note: Note, at: f64, step_seconds: f64, into: &AudioNode) -> Result<(), JsValue> {
        let index = note.instrument as usize;
        let envelope = self.start(index, ratio(note.semitones), INSTRUMENTS[index].0 * note.strength, at, into)?;
        if matches!(note.instrument, Instrument::Pluck | Instrument::Lead | Instrument::Bell) {
            envelope.connect_with_audio_node(&self.echo)?;
        }
        fade(&envelope.gain(), 0.0, at + (note.steps as f64 - 0.2) * step_seconds)
    }

    fn start(&mut self, patch: usize, rate: f32, level: f32, at: f64, into: &AudioNode) -> Result<GainNode, JsValue> {
        let (source, level) = (self.context.create_buffer_source()?, gain(&self.context, level, into)?);
        source.set_buffer(self.buffer(patch)?);
        source.playback_rate().set_value(rate);
        source.connect_with_audio_node(&level)?;
        source.start_with_when(at)?;
        Ok(level)
    }

    fn buffer(&mut self, index: usize) -> Result<Option<&AudioBuffer>, JsValue> {
        if self.buffers[index].is_none() {
            let samples = match index.checked_sub(INSTRUMENTS.len()) {
                Some(sound) => SOUNDS[sound].2.render(),
                None => INSTRUMENTS[index].1.render(),
            };
            let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLE_RATE)?;
            buffer.copy_to_channel(&samples, 0)?;
            self.buffers[index] = Some(buffer);
        }
        Ok(self.buffers[index].as_ref())
    }
}

pub(crate) fn gain(context: &BaseAudioContext, level: f32, into: &AudioNode) -> Result<GainNode, JsValue> {
    let node = context.create_gain()?;
    node.gain().set_value(level);
    node.connect_with_audio_node(into)?;
    Ok(node)
}

/// Moves a level in about a tenth of a second, which leaves no click.
pub(crate) fn fade(level: &AudioParam, to: f32, at: f64) -> Result<(), JsValue> {
    level.set_target_at_time(to, at, 0.035).map(drop)
}
