//! What each sound and instrument is made of.

use feedback::Sound;

use crate::synth::Wave::{Noise, Saw, Sine, Square};
use crate::synth::{Layer, Patch, Wave};

const fn tone(wave: Wave, level: u8, hertz: [u16; 2], filter: [u16; 2], lasts: u16) -> Layer {
    Layer { wave, level, hertz, filter, delay: 0, swell: 1, lasts, sustains: false }
}

const fn sine(level: u8, hertz: [u16; 2], lasts: u16) -> Layer {
    tone(Sine, level, hertz, [8000; 2], lasts)
}

const fn noise(level: u8, filter: [u16; 2], lasts: u16) -> Layer {
    tone(Noise, level, [0; 2], filter, lasts)
}

/// A bright note that mellows as it dies.
const fn brass(hertz: u16, lasts: u16) -> Layer {
    tone(Saw, 40, [hertz; 2], [5000, 900], lasts).swelling(6)
}

impl Layer {
    const fn after(self, delay: u16) -> Self {
        Self { delay, ..self }
    }

    const fn swelling(self, swell: u16) -> Self {
        Self { swell, ..self }
    }

    const fn held(self, swell: u16) -> Self {
        Self { swell, sustains: true, ..self }
    }
}

/// In the order of [`Sound`], each with its name.
#[rustfmt::skip]
pub static SOUNDS: [(Sound, &str, Patch); 18] = [
    (Sound::PlayerPunch, "player-punch", Patch { drive: 2, layers: &[
        noise(110, [900, 3200], 150).swelling(22), sine(45, [420, 150], 110).after(12),
    ] }),
    (Sound::EnemyPunch, "enemy-punch", Patch { drive: 2, layers: &[
        noise(150, [380, 1000], 250).swelling(60), tone(Saw, 50, [150, 205], [400, 1200], 240).swelling(50),
    ] }),
    // A crack, a slap, a thump, and the room's answer.
    (Sound::Hit, "hit", Patch { drive: 2, layers: &[
        noise(90, [6000, 2500], 35), noise(190, [1700, 500], 170), sine(85, [300, 70], 240),
        noise(26, [1400, 600], 380).swelling(30),
    ] }),
    (Sound::Miss, "miss", Patch { drive: 1, layers: &[
        noise(100, [3400, 500], 380).swelling(110), noise(25, [7000, 2500], 280).swelling(80),
    ] }),
    // Two formants over a falling pitch make a grunt.
    (Sound::PlayerHurt, "player-hurt", Patch { drive: 3, layers: &[
        tone(Saw, 60, [250, 125], [850, 450], 400).swelling(25), tone(Square, 25, [262, 131], [1500, 900], 320).swelling(25),
        noise(45, [2400, 700], 200),
    ] }),
    (Sound::PlayerKo, "player-ko", Patch { drive: 2, layers: &[
        noise(90, [5000, 1500], 80), sine(75, [170, 42], 800), noise(150, [1100, 110], 1200),
        tone(Saw, 50, [440, 82], [1800, 150], 1200).after(80), sine(60, [120, 45], 250).after(380),
    ] }),
    // A last blow, then the ring's bell, twice.
    (Sound::EnemyKo, "enemy-ko", Patch { drive: 2, layers: &[
        noise(110, [4500, 400], 420), sine(120, [260, 50], 350),
        sine(40, [880; 2], 400).after(160), sine(22, [2429; 2], 300).after(160),
        sine(45, [880; 2], 950).after(340), sine(25, [2429; 2], 600).after(340), sine(12, [4752; 2], 250).after(340),
    ] }),
    (Sound::Warning, "warning", Patch { drive: 2, layers: &[
        tone(Square, 40, [440, 494], [1200, 2400], 170).swelling(8),
        tone(Square, 40, [622, 698], [1500, 2800], 260).swelling(8).after(130),
        tone(Saw, 20, [311, 352], [900, 1800], 260).swelling(8).after(130),
    ] }),
    (Sound::Jump, "jump", Patch { drive: 1, layers: &[
        tone(Square, 60, [170, 620], [600, 1800], 220).swelling(8), noise(25, [700, 3000], 120),
    ] }),
    (Sound::Dash, "dash", Patch { drive: 2, layers: &[
        noise(80, [800, 5000], 280).swelling(25), tone(Saw, 45, [70, 240], [300, 1500], 220).swelling(20),
    ] }),
    (Sound::Blast, "blast", Patch { drive: 3, layers: &[
        tone(Saw, 50, [1900, 190], [7000, 500], 380), tone(Square, 25, [1400, 97], [4000, 400], 340),
        noise(45, [5000, 900], 180), sine(50, [170, 60], 140),
    ] }),
    (Sound::Shield, "shield", Patch { drive: 1, layers: &[
        tone(Saw, 50, [147, 220], [300, 3500], 560).swelling(70), tone(Saw, 45, [222, 333], [300, 3500], 560).swelling(70),
        sine(25, [880, 1320], 500).swelling(120),
    ] }),
    // Partials that share no fundamental ring like metal.
    (Sound::Blocked, "blocked", Patch { drive: 2, layers: &[
        noise(70, [7000, 3000], 40), sine(45, [1210, 1170], 280), sine(35, [1873; 2], 220), sine(25, [3120; 2], 160),
        sine(50, [330, 200], 70),
    ] }),
    (Sound::Combo, "combo", Patch { drive: 1, layers: &[
        sine(50, [1047; 2], 160), sine(15, [3141; 2], 80),
        sine(60, [1568; 2], 380).after(65), sine(18, [4704; 2], 160).after(65), noise(10, [8000; 2], 200).after(65),
    ] }),
    (Sound::Streak, "streak", Patch { drive: 1, layers: &[
        brass(523, 200), brass(659, 200).after(80), brass(784, 200).after(160),
        brass(1047, 700).after(240), brass(786, 700).after(240), brass(262, 700).after(240),
        noise(22, [4000, 8000], 700).after(240), sine(60, [180, 65], 200).after(240),
    ] }),
    (Sound::Choose, "choose", Patch { drive: 1, layers: &[
        sine(80, [900, 660], 90), sine(20, [2640; 2], 40), noise(30, [4000; 2], 15),
    ] }),
    (Sound::Lock, "lock", Patch { drive: 2, layers: &[
        noise(60, [3000, 1500], 30), sine(70, [240, 110], 100),
        noise(50, [5000, 2500], 30).after(70), brass(392, 300).after(70), brass(587, 300).after(70),
    ] }),
    (Sound::Start, "start", Patch { drive: 2, layers: &[
        sine(90, [170, 55], 350), brass(220, 800), brass(331, 800), brass(442, 800), noise(15, [6000, 3000], 800),
    ] }),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Kick,
    Snare,
    Hat,
    Bass,
    Pad,
    Pluck,
    Lead,
    Bell,
}

/// In the order of [`Instrument`], each with its level in the mix. The pitched ones sound an A.
#[rustfmt::skip]
pub static INSTRUMENTS: [(f32, Patch); 8] = [
    (0.13, Patch { drive: 2, layers: &[sine(100, [170, 46], 260), noise(25, [4000, 1500], 15)] }),
    (0.09, Patch { drive: 2, layers: &[noise(70, [5000, 2200], 220), sine(60, [280, 175], 110)] }),
    (0.028, Patch { drive: 1, layers: &[noise(50, [8000; 2], 60)] }),
    (0.065, Patch { drive: 2, layers: &[tone(Saw, 60, [55; 2], [1100, 150], 900).held(4), sine(35, [110; 2], 900).held(4)] }),
    (0.03, Patch { drive: 0, layers: &[
        tone(Saw, 50, [219; 2], [1500, 500], 2600).held(220), tone(Saw, 35, [221; 2], [900, 1400], 2600).held(300),
    ] }),
    (0.04, Patch { drive: 0, layers: &[tone(Square, 50, [440; 2], [3200, 400], 300).swelling(2)] }),
    (0.085, Patch { drive: 1, layers: &[
        tone(Saw, 50, [432, 441], [3800, 1200], 1700).held(8), tone(Square, 25, [439; 2], [2400, 900], 1700).held(8),
    ] }),
    (0.085, Patch { drive: 1, layers: &[
        sine(70, [440; 2], 2000).swelling(3), sine(25, [881; 2], 1100).swelling(3), sine(14, [1762; 2], 350),
    ] }),
];
