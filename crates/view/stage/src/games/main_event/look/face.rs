//! What a fighter's face does, read from the state alone.

use bodies::Rig;
use render::cartoon::Style;
use sim::main_event::look::Look;
use sim::main_event::tables::Class;
use sim::main_event::{Activity, Fighter};

const BLINKS_EVERY: f32 = 3.4;
const BLINK_LASTS: f32 = 0.11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expression {
    Calm,
    Blinking,
    /// Low on health.
    Weary,
    Straining,
    Shouting,
    Bracing,
    Wincing,
    /// In the air from a blow, or in a throw.
    Shocked,
    Gloating,
    Laughing,
    PassedOut,
}

/// The values match `face.glsl`.
#[derive(Clone, Copy)]
enum Sign {
    None,
    Squeezed,
    Crossed,
    Smiling,
}

impl Expression {
    pub fn of(fighter: &Fighter, other: &Fighter, is_celebrating: bool, clock: f32) -> Self {
        use Activity::*;
        match fighter.activity {
            _ if is_celebrating && clock % 3.0 < 1.1 => Self::Laughing,
            _ if is_celebrating => Self::Gloating,
            Launched if fighter.health == 0 && fighter.tick < 14 => Self::Shocked,
            _ if fighter.health == 0 => Self::PassedOut,
            Launched if fighter.tick >= 5 => Self::Shocked,
            Thrown => Self::Shocked,
            HitStun(_) | Launched | KnockedDown | StayingDown => Self::Wincing,
            BlockStun(_) | Parted(_) => Self::Bracing,
            Throwing(_) => Self::Shouting,
            _ if let Some((_, move_)) = fighter.attack().filter(|(_, it)| fighter.tick < it.last_active() + 12) => {
                let is_out = fighter.tick + 2 >= move_.startup.into() && move_.class > Class::Light;
                if is_out { Self::Shouting } else { Self::Straining }
            }
            Dash | BackDash | AirDash | Rising | Rolling => Self::Straining,
            _ if other.is_reeling() || other.activity == KnockedDown => Self::Gloating,
            _ if clock % BLINKS_EVERY > BLINKS_EVERY - BLINK_LASTS => Self::Blinking,
            _ if fighter.health * 4 < fighter.table().health => Self::Weary,
            _ => Self::Calm,
        }
    }

    /// `gaze` is from -1 to 1, to the fighter's left and upward.
    pub fn put_on(self, look: &Look, gaze: [f32; 2], style: &mut Style) {
        let (face, features, rig) = (look.face, bodies::features_of(look.parts), Rig::new(look.size));
        let hundredths = |number: i16| f32::from(number) / 100.0;
        let [brows, fierce, awake, glad] = [face.brows, face.fierce, face.awake, face.glad].map(hundredths);
        let open = 0.68 + 0.32 * awake;
        // The lids, the pupils and the mouth, as `cartoon.glsl` has them.
        let (lids, sign, pupil, mouth) = match self {
            Self::Calm => {
                ([open, fierce, 0.0], Sign::None, 1.0, [0.0, glad, f32::from(!(-0.2..0.7).contains(&glad)), 0.6])
            }
            Self::Blinking => {
                ([0.0, fierce, 0.0], Sign::None, 1.0, [0.0, glad, f32::from(!(-0.2..0.7).contains(&glad)), 0.6])
            }
            Self::Weary => ([0.8 * open, -0.35, 0.2], Sign::None, 0.9, [0.42, -0.6, 0.0, -0.4]),
            Self::Straining => ([0.9 * open, 1.0, -0.2], Sign::None, 0.85, [0.0, -0.4, 1.0, 0.0]),
            Self::Shouting => ([1.0, 1.0, 0.0], Sign::None, 0.72, [1.0, 0.0, 0.0, 0.0]),
            Self::Bracing => ([0.55, 0.8, -0.3], Sign::None, 0.9, [0.1, -0.8, 1.0, -0.6]),
            Self::Wincing => ([0.6, -0.6, 0.3], Sign::Squeezed, 1.0, [0.8, -0.9, 0.0, 0.7]),
            Self::Shocked => ([1.25, -0.5, 0.2], Sign::None, 0.38, [1.0, -0.7, 0.0, 0.0]),
            Self::Gloating => ([0.62, 0.25, 0.5], Sign::None, 1.0, [0.0, 1.0, 1.0, 0.9]),
            Self::Laughing => ([0.7, -0.15, 0.9], Sign::Smiling, 1.0, [0.9, 1.0, 0.0, 0.0]),
            Self::PassedOut => ([0.8, -0.6, 0.6], Sign::Crossed, 1.0, [0.55, -0.5, 0.0, 1.0]),
        };
        let ([height, width], kinds) =
            (features.mouth.map(hundredths), [face.mouth as u8, face.eyes as u8].map(f32::from));
        style.head = rig.head_centre().extend(rig.head_radius).into();
        style.eye_place = features.eyes.map(hundredths);
        style.mouth_place = [height, width, kinds[0], kinds[1]];
        style.lids = [lids[0], lids[1], lids[2], f32::from(sign as u8)];
        style.gaze = [0.32 * gaze[0], 0.3 * gaze[1] - 0.08, pupil, 0.13 * brows];
        style.mouth = mouth;
    }
}
