//! Every value of the feedback system. Times are in seconds, and colours are `0xrrggbb`.

use sim::Game;

pub const WHITE: u32 = 0xff_ff_ff;
pub const RED: u32 = 0xff_00_00;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlashStyle {
    pub color: u32,
    pub alpha: f32,
    pub lasts: f32,
    /// Lesser flashes leave room for one that tells of damage.
    pub is_damage: bool,
}

pub const DAMAGE_FLASH: FlashStyle = FlashStyle { color: RED, alpha: 0.3, lasts: 0.2, is_damage: true };
pub const HEAL_FLASH: FlashStyle = FlashStyle { color: 0x00_ff_00, alpha: 0.2, lasts: 0.3, is_damage: false };
pub const WARNING_FLASH: FlashStyle = FlashStyle { color: 0xff_aa_00, alpha: 0.2, lasts: 0.2, is_damage: false };

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ShakeStyle {
    /// How far the picture slides, as a share of the view.
    pub view: f32,
    /// How far the camera moves, in world units.
    pub world: f32,
    pub lasts: f32,
}

const fn thousandths(view: f32) -> ShakeStyle {
    ShakeStyle { view: view / 1000.0, world: 0.0, lasts: 0.1 }
}

pub const LIGHT_SHAKE: ShakeStyle = thousandths(2.0);
pub const DEFAULT_SHAKE: ShakeStyle = thousandths(3.0);
pub const MEDIUM_SHAKE: ShakeStyle = thousandths(4.0);
pub const HEAVY_SHAKE: ShakeStyle = thousandths(6.0);

/// A tint that is on for `lasts`, `times` times, with equal gaps between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TintStyle {
    pub color: u32,
    pub lasts: f32,
    pub times: u8,
}

pub const HIT_TINT: TintStyle = TintStyle { color: WHITE, lasts: 0.1, times: 1 };
pub const HURT_TINT: TintStyle = TintStyle { color: RED, lasts: 0.3, times: 1 };
pub const KNOCK_OUT_TINT: TintStyle = TintStyle { color: 0x66_66_66, lasts: 0.15, times: 3 };

pub const BODY_SHAKE_PIXELS: f32 = 5.0;
pub const BODY_SHAKE_LASTS: f32 = 0.1;
pub const HELD_POSE_LASTS: f32 = 0.09;
pub const NUMBER_LASTS: f32 = 1.0;
pub const NUMBER_RISE_PIXELS: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    /// At most 40.
    pub count: u8,
    pub speed: f32,
    pub size: f32,
    pub lasts: f32,
    pub gravity: f32,
}

pub const HIT_BURST: Burst = Burst { count: 18, speed: 9.0, size: 0.17, lasts: 0.6, gravity: 14.0 };
pub const SMALL_BURST: Burst = Burst { count: 8, speed: 4.5, size: 0.13, lasts: 0.25, gravity: 0.0 };
pub const DASH_BURST: Burst = Burst { count: 14, speed: 6.0, size: 0.14, lasts: 0.35, gravity: 0.0 };
pub const KNOCK_OUT_BURST: Burst = Burst { count: 35, speed: 12.0, size: 0.2, lasts: 1.0, gravity: 10.0 };

pub const TRAIL_EVERY: f32 = 0.03;
pub const TRAIL_LASTS: f32 = 0.25;

/// What differs from game to game.
pub struct GameTable {
    /// The colour of each side's projectiles and sparks.
    pub colors: [u32; 2],
    /// The height just above a fighter's head.
    pub overhead: f32,
    /// The white flash that the game gives every struck fighter, if it has one.
    pub struck_tint: Option<TintStyle>,
    pub damage_flash: FlashStyle,
    pub damage_shake: ShakeStyle,
    /// The line across the screen as a round begins.
    pub opening_headline: Option<text::Message>,
    /// Whether both fighters stand still for a moment after a critical hit.
    pub holds_critical_hits: bool,
    /// Whether play runs on in slow motion after the end, under a red flash and a zoom.
    pub ends_in_slow_motion: bool,
    /// Whether its own events bring the effects of a hit, and its view draws the trails of projectiles.
    pub shows_own_hits: bool,
}

pub fn of(game: Game) -> &'static GameTable {
    const DUEL: GameTable = GameTable {
        colors: [0x2e_b8_ff, 0xff_8a_24],
        overhead: 2.7,
        struck_tint: None,
        damage_flash: DAMAGE_FLASH,
        damage_shake: MEDIUM_SHAKE,
        opening_headline: None,
        holds_critical_hits: true,
        ends_in_slow_motion: false,
        shows_own_hits: false,
    };
    match game {
        Game::AlienFighter => &GameTable { opening_headline: Some(text::call_fight), ..DUEL },
        Game::ModelDuel => &GameTable {
            colors: [0x6a_a8_ff, 0xff_66_55],
            overhead: 3.0,
            struck_tint: Some(TintStyle { lasts: 0.12, ..HIT_TINT }),
            ..DUEL
        },
        Game::TrumpVsBiden => &GameTable {
            colors: [0xff_33_33, 0x33_77_ff],
            overhead: 3.7,
            struck_tint: None,
            damage_flash: FlashStyle { alpha: 0.4, lasts: 0.3, ..DAMAGE_FLASH },
            damage_shake: ShakeStyle { view: 0.0, world: 0.18, lasts: 0.3 },
            opening_headline: None,
            holds_critical_hits: false,
            ends_in_slow_motion: true,
            shows_own_hits: false,
        },
        Game::MainEvent => &GameTable { overhead: 2.15, shows_own_hits: true, ..DUEL },
    }
}

/// The effects that only Trump vs Biden has.
pub mod score_attack {
    use super::{Burst, FlashStyle, RED, ShakeStyle, WHITE};

    pub const START_FLASH: FlashStyle = FlashStyle { color: WHITE, alpha: 0.6, lasts: 0.35, is_damage: false };
    pub const ENTRANCE_FROM: f32 = -2.0;
    pub const ENTRANCE_LASTS: f32 = 0.8;
    pub const LANDING_SHAKE: ShakeStyle = super::HEAVY_SHAKE;
    pub const DUST_SPARKS: usize = 60;

    pub const SCORE_FLASH: FlashStyle = FlashStyle { color: RED, alpha: 0.08, lasts: 0.15, is_damage: false };
    pub const THROW_BURST: Burst = Burst { count: 5, ..super::SMALL_BURST };
    pub const THROW_LIGHT: f32 = 2.0;
    pub const THROW_LIGHT_LASTS: f32 = 0.2;

    pub const GOLD: u32 = 0xff_cc_33;
    pub const COMBO_FROM: u32 = 3;
    pub const COMBO_LASTS: f32 = 0.9;
    pub const COMBO_SCALE: [f32; 2] = [0.3, 1.3];
    pub const STREAK_LASTS: f32 = 1.3;
    pub const STREAK_BURST: Burst = Burst { count: 40, ..super::KNOCK_OUT_BURST };
    pub const STREAK_SHAKE: ShakeStyle = ShakeStyle { view: 0.0, world: 0.25, lasts: 0.35 };

    pub const HEARTS_LAST: f32 = 0.45;
    pub const EDGE_OPACITY: [f32; 2] = [0.3, 0.7];
    pub const EDGE_PERIOD: f32 = 2.0;

    pub const GAME_OVER_FLASH: FlashStyle = FlashStyle { color: RED, alpha: 0.5, lasts: 0.5, is_damage: true };
    pub const ZOOM: f32 = 2.0;
    pub const ZOOM_LASTS: f32 = 0.8;
}
