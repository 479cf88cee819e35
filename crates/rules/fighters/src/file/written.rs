//! A fighter's file as a designer writes it. `docs/create/fighters.md` explains the fields.

use serde::{Deserialize, Serialize};

use crate::look::{Colors, Element, Face, KeyFrame, Size};
use crate::tables::{Bounce, Class, Defence, Gesture, Guard, Limb, Posture};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    #[serde(default)]
    pub version: u32,
    pub name: String,
    #[serde(default)]
    pub remix_of: String,
    pub plays_by: String,
    pub good_at: String,
    pub weak_to: String,
    pub health: u16,
    pub walk: f32,
    pub walk_back: f32,
    pub jump: (f32, f32),
    pub dash: Dash,
    pub back_dash: Dash,
    #[serde(default)]
    pub air_dash: Option<Dash>,
    pub favourite_distance: u16,
    #[serde(default = "plain_colors")]
    pub colors: Vec<Colors>,
    pub voice: u8,
    pub stance: String,
    pub entrance: String,
    pub win: String,
    #[serde(default)]
    pub stage: String,
    #[serde(default)]
    pub rival: String,
    #[serde(default)]
    pub rival_says: String,
    #[serde(default)]
    pub boast: String,
    #[serde(default)]
    pub victory: String,
    #[serde(default)]
    pub ending: String,
    #[serde(default)]
    pub stances: Option<Stances>,
    #[serde(default)]
    pub charges: Option<Charges>,
    pub moves: Vec<Move>,
    #[serde(default)]
    pub body: Body,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Stances {
    pub first: String,
    pub second: String,
    /// Of the second.
    pub motion: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Charges {
    pub name: String,
    pub most: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, default)]
pub struct Body {
    pub size: Size,
    pub face: Face,
    pub element: Element,
    pub parts: Vec<String>,
    pub character: String,
}

impl Default for Body {
    fn default() -> Self {
        let parts = ["Round head", "Bare chest", "Bare arms", "Fists", "Trunks", "Bare legs", "Sneakers"]
            .map(String::from)
            .into();
        Self {
            size: Size::default(),
            face: Face::default(),
            element: Element::default(),
            parts,
            character: String::new(),
        }
    }
}

fn plain_colors() -> Vec<Colors> {
    let set = |own| Colors::from_list([own, 0xb8784c, 0x38284c, own, 0x2c3070, 0xfff0d8, own]);
    [0xe83c3c, 0x2c80e8, 0x28a858, 0xa850e0].map(set).into()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Dash {
    pub ticks: u8,
    pub distance: u16,
}

/// Left, bottom, right and top.
#[cfg_attr(feature = "typescript", tsify::declare)]
pub type Area = (i16, i16, i16, i16);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Move {
    pub input: String,
    pub name: String,
    pub about: String,
    pub motion: String,
    pub limb: Option<Limb>,
    /// Startup, active and recovery.
    pub ticks: (u8, u8, u8),
    pub hit: Option<Area>,
    pub guard: Option<Guard>,
    pub damage: u16,
    pub on_hit: Option<i8>,
    pub on_block: Option<i8>,
    /// On hit and on block.
    pub stun: Option<(u8, u8)>,
    /// How many, and the ticks between them.
    pub hits: Option<(u8, u8)>,
    pub stop: Option<u8>,
    pub push: Option<i16>,
    pub launch: Option<(f32, f32)>,
    pub knocks_down: Option<(f32, f32)>,
    pub poison: u8,
    pub unbreakable: bool,
    pub hurt: Option<Area>,
    pub disjointed: bool,
    pub posture: Option<Posture>,
    pub travel: Vec<(u8, f32, f32)>,
    pub floats: bool,
    pub passes: bool,
    pub landing: Option<u8>,
    pub defence: Option<(Defence, u8, u8)>,
    pub projectile: Option<Flight>,
    pub teleport: Option<u16>,
    pub bounce: Option<Bounce>,
    pub counter_stun: u8,
    pub switches: bool,
    pub gains: u8,
    pub spends: u8,
    pub gesture: Option<Gesture>,
    pub poses: Vec<(KeyFrame, Limb, i8, i8)>,
    /// Where the Maker's sliders stand. The other fields already hold what they have changed.
    pub sliders: [i8; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
pub struct Flight {
    pub speed: (f32, f32),
    pub lasts: u16,
    pub falls: bool,
    pub curve: (f32, f32),
    pub waits: u8,
    pub seeks: bool,
}

pub const BURST: &str = "burst";
pub const RIPOSTE: &str = "riposte";
/// An input that begins with one of these takes the plain one's place: in the second stance, or with enough charges.
pub const SECOND_STANCE: char = 's';
pub const CHARGED: char = 'c';

impl Fighter {
    pub fn find(&self, input: &str) -> Option<&Move> {
        self.moves.iter().find(|it| it.input == input)
    }

    pub fn find_mut(&mut self, input: &str) -> Option<&mut Move> {
        self.moves.iter_mut().find(|it| it.input == input)
    }
}

impl Move {
    /// The input of the move that this one follows, and what comes after that.
    pub fn follows(&self) -> Option<(&str, &str)> {
        self.input.rsplit_once('>')
    }

    pub fn plain_input(&self) -> &str {
        self.input.strip_prefix([SECOND_STANCE, CHARGED]).unwrap_or(&self.input)
    }

    pub fn class(&self) -> Class {
        match self.plain_input().split('>').next().unwrap_or_default() {
            BURST => Class::Burst,
            "HS" => Class::Super,
            first if first.ends_with('L') => Class::Light,
            first if first.ends_with('H') => Class::Heavy,
            first if first.ends_with('T') => Class::Throw,
            _ => Class::Special,
        }
    }

    pub fn is_in_air(&self) -> bool {
        self.plain_input().starts_with('j')
    }

    pub fn length(&self) -> i32 {
        i32::from(self.ticks.0) + i32::from(self.ticks.1) + i32::from(self.ticks.2) - 1
    }

    pub fn hits(&self) -> (u8, u8) {
        self.hits.unwrap_or((1, 0))
    }

    /// The hit stun and the block stun that give its advantages.
    pub fn stuns(&self) -> [i32; 2] {
        let last_hit = i32::from(self.ticks.0) + (i32::from(self.hits().0) - 1) * i32::from(self.hits().1);
        let of = |advantage: Option<i8>| advantage.map(|it| i32::from(it) + self.length() - last_hit);
        let block = self.stun.map(|it| it.1.into()).or(of(self.on_block)).unwrap_or(1);
        [self.stun.map(|it| it.0.into()).or(of(self.on_hit)).unwrap_or(block), block]
    }
}
