//! Sounds and music. They are synthesised from tables, natively testable, and played through Web Audio.
//!
//! Where the browser has no audio, or refuses it, every call does nothing and the game plays on in silence.

pub mod patches;
pub mod pieces;
pub mod score;
pub mod stage_pieces;
pub mod synth;

mod mixer;
mod performance;

use feedback::{Cue, Music};
use js_sys::{Date, Reflect};
use mixer::Mixer;
use performance::Performance;
use wasm_bindgen::prelude::{Closure, JsValue};
use web_sys::{AudioContext, AudioContextState, BaseAudioContext};

/// How many seconds of music are scheduled ahead, so that a slow frame leaves no gap.
const LOOKAHEAD: f64 = 0.35;
/// The seconds between two pieces, in which the first fades.
const BREATH: f64 = 0.15;
/// How many milliseconds a sound may wait for the device to start. The first press's own sound needs this.
const PATIENCE: f64 = 200.0;
/// After this many milliseconds without moving, the clock of a running context counts as frozen.
const FROZEN_AFTER: f64 = 1000.0;

pub struct Audio {
    device: Option<Device>,
    music_volume: f32,
    effects_volume: f32,
    hidden: bool,
}

struct Device {
    context: AudioContext,
    mixer: Mixer,
    performance: Option<Performance>,
    /// The latest sound that found the device not yet running, and when it came.
    waiting: Option<(Cue, f64)>,
    /// The context's time when it was last seen to change, and when that was.
    last_moved: (f64, f64),
    ignore_refusal: Closure<dyn FnMut(JsValue)>,
}

impl Default for Audio {
    fn default() -> Self {
        Self::new()
    }
}

impl Audio {
    pub fn new() -> Self {
        Self { device: None, music_volume: 1.0, effects_volume: 1.0, hidden: false }
    }

    /// Starts the audio. Call it on every press, and when a finger lifts: only then does a touch permit sound.
    pub fn unlock(&mut self) {
        if self.device.is_none() {
            self.device = Device::open().ok();
            self.set_volumes(self.music_volume, self.effects_volume);
        }
        if self.device.as_ref().is_some_and(|device| !device.is_running()) {
            self.set_hidden(self.hidden);
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let Some(device) = self.device.as_mut().filter(|_| !self.hidden) else { return };
        if device.is_running() {
            let _ = device.mixer.play(cue, 0.0);
        } else {
            device.waiting = Some((cue, Date::now()));
        }
    }

    /// Each from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        (self.music_volume, self.effects_volume) = (music, effects);
        if let Some(Device { mixer, .. }) = &self.device {
            mixer.music.gain().set_value(feedback::ease::unit(music));
            mixer.effects.gain().set_value(feedback::ease::unit(effects));
        }
    }

    /// Keeps `music` playing. Call it every frame.
    pub fn update(&mut self, music: Option<Music>) {
        if let Some(device) = &mut self.device {
            let _ = device.update(music.filter(|_| self.music_volume > 0.0));
        }
    }

    /// Suspends the audio while the tab is hidden.
    pub fn set_hidden(&mut self, hidden: bool) {
        self.hidden = hidden;
        if let Some(Device { context, ignore_refusal, .. }) = &self.device
            && let Ok(change) = if hidden { context.suspend() } else { context.resume() }
        {
            let _ = change.catch(ignore_refusal);
        }
    }
}

impl Device {
    fn open() -> Result<Self, JsValue> {
        // Otherwise an iPhone's silent switch mutes the game. Other browsers have no session, and this fails.
        let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into());
        let session = get(&js_sys::global(), "navigator").and_then(|navigator| get(&navigator, "audioSession"));
        let _ = session.and_then(|session| Reflect::set(&session, &"type".into(), &"playback".into()));
        let context = AudioContext::new()?;
        let mixer = Mixer::new(&context)?;
        Ok(Self {
            context,
            mixer,
            performance: None,
            waiting: None,
            last_moved: (0.0, Date::now()),
            ignore_refusal: Closure::new(drop::<JsValue>),
        })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    /// On iOS a context can come back from the background as running, with its clock stopped. Suspending it frees it.
    fn restart_if_frozen(&mut self) -> Result<(), JsValue> {
        let (time, now) = (self.context.current_time(), Date::now());
        if time != self.last_moved.0 || !self.is_running() {
            self.last_moved = (time, now);
        } else if now - self.last_moved.1 > FROZEN_AFTER {
            self.last_moved.1 = now;
            let _ = self.context.suspend()?.catch(&self.ignore_refusal);
            let _ = self.context.resume()?.catch(&self.ignore_refusal);
        }
        Ok(())
    }

    fn update(&mut self, music: Option<Music>) -> Result<(), JsValue> {
        self.restart_if_frozen()?;
        let has_instruments = self.mixer.prepare()?;
        if !self.is_running() {
            return Ok(());
        }
        if let Some((cue, _)) = self.waiting.take().filter(|(_, since)| Date::now() - since < PATIENCE) {
            self.mixer.play(cue, 0.0)?;
        }
        if let Some(old) = self.performance.take_if(|performance| Some(performance.music) != music) {
            old.end()?;
        }
        let Some(music) = music.filter(|_| has_instruments) else { return Ok(()) };
        let now = self.context.current_time();
        match &mut self.performance {
            Some(performance) => performance.schedule(&mut self.mixer, now, now + LOOKAHEAD),
            None => self.performance = Some(Performance::begin(music, &self.mixer, now + BREATH)?),
        }
        Ok(())
    }
}

/// Plays into any context through the game's own graph, from a quarter of a second in, when the limiter has settled.
///
/// `names` holds one name, or several with spaces between, which then play at once: those of
/// [`patches::SOUNDS`], or `music:menu`, `music:gameplay` and `music:game-over` for a piece's first 20 seconds.
pub fn render_sound(names: &str, context: &BaseAudioContext) -> Result<(), JsValue> {
    const START: f64 = 0.25;
    let mut mixer = Mixer::new(context)?;
    for name in names.as_bytes().split(|&byte| byte == b' ') {
        let music = match name {
            b"music:menu" => Music::Menu,
            b"music:gameplay" => Music::Gameplay,
            b"music:game-over" => Music::GameOver,
            _ => {
                let found = patches::SOUNDS.iter().find(|(_, known, _)| known.as_bytes() == name);
                let &(sound, ..) = found.ok_or_else(|| js_sys::Error::new(&["unknown sound in: ", names].concat()))?;
                mixer.play(Cue { sound, pan: 0.0, pitch: 1.0 }, START)?;
                continue;
            }
        };
        Performance::begin(music, &mixer, START)?.schedule(&mut mixer, START, START + 20.0);
    }
    Ok(())
}

/// Plays a video clip's music and its sounds, each at its time in seconds, into any context.
pub fn render_clip(
    music: Music,
    sounds: &[(f32, Cue)],
    seconds: f64,
    context: &BaseAudioContext,
) -> Result<(), JsValue> {
    let mut mixer = Mixer::new(context)?;
    mixer.music.gain().set_value(0.6);
    Performance::begin(music, &mixer, 0.0)?.schedule(&mut mixer, 0.0, seconds);
    sounds.iter().try_for_each(|&(at, cue)| mixer.play(cue, at.into()))
}
