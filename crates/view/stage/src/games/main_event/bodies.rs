//! The fighters' bodies, in the order of their files, and then the boss's. Each is known by its outline alone.

use glam::vec3;
use motion::{Arm, Build, Leg};
use render::Shape::{self, Box as Block, Cone, Ring, RoundedBox, Sphere};
use sim::main_event::tables::{FIGHTER_COUNT, FighterTable};

use crate::figure::shapes::Bone::{Chest, Foot, Forearm, Hand, Head, Hips, Shin, Thigh, UpperArm};
use crate::figure::shapes::{BuiltIn, Part, build, bulk, part};

const SKIN: u8 = 0;
const SUIT: u8 = 1;
const GLOW: u8 = 2;
const EYE: u8 = 3;

pub struct Body {
    pub build: Build,
    pub parts: &'static [Part],
    /// What its projectiles are made of.
    pub matter: Shape,
}

pub fn of(id: u8) -> &'static Body {
    &BODIES[usize::from(id) % BODIES.len()]
}

/// In their first colours, for contact sheets and tests.
pub fn figures() -> [BuiltIn; FIGHTER_COUNT + 1] {
    std::array::from_fn(|id| {
        let (Body { build, parts, .. }, table) = (&BODIES[id], FighterTable::of(id as u8));
        let colors = [table.colors[0].skin, 0x30_38_50, table.colors[0].glow, 0xff_ff_ff, 0, 0, 0];
        BuiltIn { name: table.name, height: super::FIT.size, build, parts: [parts, &[]], colors }
    })
}

/// `width` is from the middle of the chest to the shoulder.
const fn arm(width: f32, height: f32, upper: f32, lower: f32, girth: f32) -> Arm {
    Arm { collar: vec3(0.45 * width, height, 0.0), shoulder: vec3(0.55 * width, 0.0, 0.0), upper, lower, girth }
}

const fn leg(width: f32, upper: f32, lower: f32, girth: f32) -> Leg {
    Leg { hip: vec3(width, 0.0, 0.0), upper, lower, ankle: 0.09, toe: 0.25, heel: 0.11, girth }
}

static BODIES: [Body; FIGHTER_COUNT + 1] = [
    // A boxer with antennae and a sash.
    Body {
        build: build(
            0.7,
            arm(0.34, 0.58, 0.39, 0.37, 0.09),
            leg(0.15, 0.5, 0.46, 0.11),
            [bulk(0.05, [0.21, 0.14, 0.15]), bulk(0.43, [0.27, 0.24, 0.18]), bulk(0.23, [0.22, 0.23, 0.23])],
        ),
        matter: Sphere,
        parts: &[
            part(Hips, RoundedBox, SUIT, [0, 2, 0], [44, 28, 31]),
            part(Hips, RoundedBox, GLOW, [0, 14, 0], [46, 7, 33]),
            part(Hips, RoundedBox, GLOW, [5, -4, 18], [6, 32, 3]).turned([-15, 0, 15]).paired(),
            part(Chest, RoundedBox, SUIT, [0, 25, 0], [36, 28, 26]),
            part(Chest, RoundedBox, SKIN, [0, 49, 1], [60, 38, 37]),
            part(Chest, Sphere, GLOW, [0, 50, 17], [16, 16, 10]),
            part(Head, Sphere, SKIN, [0, 24, 1], [46, 48, 48]),
            part(Head, Sphere, SUIT, [0, 23, 9], [41, 22, 36]),
            part(Head, Sphere, EYE, [10, 24, 22], [15, 9, 9]).turned([0, 45, 35]).paired(),
            part(Head, RoundedBox, SKIN, [11, 56, -7], [4, 28, 4]).turned([-40, 0, -25]).paired(),
            part(Head, Sphere, GLOW, [15, 68, -13], [10, 10, 10]).paired(),
            part(UpperArm, Sphere, SKIN, [1, -1, 0], [24, 25, 25]),
            part(UpperArm, RoundedBox, SUIT, [0, -21, 0], [15, 42, 16]),
            part(Forearm, RoundedBox, SKIN, [0, -18, 0], [17, 40, 18]),
            part(Hand, RoundedBox, GLOW, [0, -5, 0], [22, 22, 23]),
            part(Thigh, RoundedBox, SUIT, [0, -24, 0], [23, 56, 25]),
            part(Shin, RoundedBox, SKIN, [0, -22, 0], [20, 50, 22]),
            part(Shin, RoundedBox, GLOW, [0, -36, 0], [22, 5, 24]),
            part(Foot, RoundedBox, SKIN, [0, -2, 7], [20, 14, 38]),
        ],
    },
    // A boulder with horns, whose head is sunk between its shoulders.
    Body {
        build: build(
            0.9,
            arm(0.54, 0.76, 0.45, 0.42, 0.15),
            leg(0.22, 0.46, 0.41, 0.16),
            [bulk(0.08, [0.3, 0.18, 0.23]), bulk(0.56, [0.42, 0.33, 0.3]), bulk(0.16, [0.2, 0.19, 0.24])],
        ),
        matter: Sphere,
        parts: &[
            part(Hips, RoundedBox, SUIT, [0, 4, 0], [64, 34, 46]),
            part(Chest, RoundedBox, GLOW, [0, 29, 1], [56, 26, 42]),
            part(Chest, RoundedBox, SKIN, [16, 27, 7], [29, 19, 42]).paired(),
            part(Chest, RoundedBox, SKIN, [24, 65, 1], [45, 52, 62]).turned([0, 0, -12]).paired(),
            part(Chest, RoundedBox, GLOW, [0, 62, 0], [30, 42, 56]),
            part(Chest, Cone, SUIT, [18, 98, -24], [30, 44, 30]).turned([-45, 0, -20]).paired(),
            part(Chest, Sphere, GLOW, [22, 116, -33], [11, 11, 11]).paired(),
            part(Head, RoundedBox, SKIN, [0, 17, 9], [38, 34, 40]),
            part(Head, RoundedBox, SUIT, [0, 4, 15], [42, 15, 38]),
            part(Head, RoundedBox, EYE, [9, 21, 27], [13, 6, 6]).turned([0, 20, 35]).paired(),
            part(Head, Cone, GLOW, [24, 40, 14], [13, 36, 13]).turned([35, 0, -55]).paired(),
            part(UpperArm, RoundedBox, SKIN, [4, 0, 0], [40, 36, 44]).turned([0, 0, -25]),
            part(UpperArm, RoundedBox, SUIT, [0, -26, 0], [25, 44, 26]),
            part(Forearm, RoundedBox, SKIN, [0, -21, 0], [33, 42, 34]),
            part(Forearm, RoundedBox, GLOW, [0, -41, 0], [29, 6, 30]),
            part(Hand, RoundedBox, SKIN, [0, -12, 0], [35, 27, 35]),
            part(Thigh, RoundedBox, SUIT, [0, -22, 0], [33, 52, 35]),
            part(Shin, RoundedBox, SKIN, [0, -21, 0], [33, 44, 35]),
            part(Shin, Sphere, GLOW, [0, 0, 9], [20, 18, 20]),
            part(Foot, RoundedBox, SKIN, [0, -1, 7], [33, 16, 42]),
        ],
    },
    // A lizard with a crest, claws and a tail.
    Body {
        build: build(
            0.66,
            arm(0.28, 0.54, 0.39, 0.38, 0.07),
            leg(0.14, 0.52, 0.5, 0.1),
            [bulk(0.04, [0.18, 0.13, 0.14]), bulk(0.4, [0.22, 0.25, 0.17]), bulk(0.17, [0.17, 0.17, 0.26])],
        ),
        matter: Sphere,
        parts: &[
            part(Hips, Sphere, SUIT, [0, 2, 0], [40, 32, 32]),
            part(Hips, Cone, SKIN, [0, -4, -44], [19, 76, 19]).turned([-175, 0, 0]),
            part(Hips, Cone, SKIN, [0, 4, -84], [9, 44, 9]).turned([-70, 0, 0]),
            part(Hips, Cone, GLOW, [0, 26, -99], [9, 26, 17]).turned([-10, 0, 0]),
            part(Chest, RoundedBox, SUIT, [0, 23, 0], [25, 32, 21]),
            part(Chest, Sphere, SKIN, [0, 46, 0], [50, 44, 37]),
            part(Chest, Sphere, GLOW, [12, 50, -17], [20, 26, 20]).paired(),
            part(Chest, Sphere, GLOW, [0, 31, -14], [15, 17, 15]),
            part(Head, Sphere, SKIN, [0, 18, 5], [35, 33, 44]),
            part(Head, RoundedBox, SKIN, [0, 15, 27], [22, 13, 30]),
            part(Head, RoundedBox, SUIT, [0, 5, 22], [19, 7, 30]).turned([20, 0, 0]),
            part(Head, Sphere, EYE, [13, 23, 16], [8, 8, 16]).turned([25, -25, 0]).paired(),
            part(Head, Cone, GLOW, [0, 46, -1], [6, 32, 20]).turned([-35, 0, 0]),
            part(Head, Cone, GLOW, [0, 37, -20], [6, 38, 19]).turned([-85, 0, 0]),
            part(Head, Cone, GLOW, [0, 17, -28], [6, 30, 16]).turned([-135, 0, 0]),
            part(UpperArm, Sphere, SKIN, [0, -17, 0], [16, 48, 17]),
            part(Forearm, Sphere, SUIT, [0, -20, 0], [15, 46, 16]),
            part(Forearm, Cone, GLOW, [0, -2, -11], [5, 26, 10]).turned([-50, 0, 0]),
            part(Hand, Sphere, SKIN, [0, -2, 0], [17, 17, 18]),
            part(Hand, Cone, GLOW, [0, -17, 5], [6, 24, 6]).turned([295, 0, 0]),
            part(Hand, Cone, GLOW, [0, -17, -5], [6, 24, 6]).turned([330, 0, 0]),
            part(Thigh, Sphere, SKIN, [0, -22, 1], [24, 64, 28]),
            part(Shin, RoundedBox, SUIT, [0, -25, 0], [13, 55, 15]),
            part(Foot, RoundedBox, SKIN, [0, -4, 4], [17, 10, 30]),
            part(Foot, Cone, GLOW, [0, -4, 24], [13, 16, 7]).turned([157, 0, 0]),
        ],
    },
    // A thin figure in a hood and a robe, under a halo.
    Body {
        build: build(
            0.68,
            arm(0.29, 0.58, 0.45, 0.43, 0.07),
            leg(0.12, 0.54, 0.5, 0.09),
            [bulk(0.0, [0.2, 0.16, 0.17]), bulk(0.44, [0.22, 0.24, 0.15]), bulk(0.22, [0.19, 0.23, 0.21])],
        ),
        matter: Sphere,
        parts: &[
            part(Hips, Cone, SKIN, [0, 2, -2], [66, 84, 58]),
            part(Hips, Ring, GLOW, [0, -38, -2], [66, 90, 58]),
            part(Chest, RoundedBox, SUIT, [0, 36, 0], [30, 50, 23]),
            part(Chest, Cone, SKIN, [0, 63, -1], [84, 34, 48]),
            part(Chest, Sphere, GLOW, [0, 40, 11], [11, 17, 8]),
            part(Head, Sphere, SKIN, [0, 22, -2], [40, 48, 44]),
            part(Head, Cone, SKIN, [0, 49, -19], [28, 52, 28]).turned([-60, 0, 0]),
            part(Head, Sphere, SUIT, [0, 21, 9], [31, 36, 28]),
            part(Head, Sphere, EYE, [0, 24, 20], [17, 11, 10]),
            part(Head, Ring, GLOW, [0, 30, -26], [84, 100, 84]).turned([125, 0, 0]),
            part(UpperArm, RoundedBox, SUIT, [0, -22, 0], [11, 48, 12]),
            part(Forearm, Cone, SKIN, [0, -13, 0], [22, 54, 22]),
            part(Hand, Sphere, GLOW, [0, -5, 0], [13, 24, 17]),
            part(Thigh, RoundedBox, SUIT, [0, -27, 0], [14, 58, 15]),
            part(Shin, Cone, SKIN, [0, -15, 0], [22, 64, 22]),
            part(Foot, Sphere, GLOW, [0, -4, 7], [14, 10, 38]),
        ],
    },
    // A sprinter with swept spikes, a visor and large boots.
    Body {
        build: build(
            0.58,
            arm(0.27, 0.48, 0.36, 0.35, 0.07),
            leg(0.13, 0.53, 0.5, 0.12),
            [bulk(0.03, [0.18, 0.12, 0.13]), bulk(0.36, [0.21, 0.2, 0.15]), bulk(0.22, [0.21, 0.21, 0.22])],
        ),
        matter: Sphere,
        parts: &[
            part(Hips, RoundedBox, SUIT, [0, 2, 0], [37, 24, 26]),
            part(Chest, RoundedBox, SUIT, [0, 20, 0], [26, 26, 20]),
            part(Chest, RoundedBox, SKIN, [0, 40, 0], [46, 31, 30]),
            part(Chest, Block, GLOW, [2, 44, 15], [6, 15, 3]).turned([0, 0, -50]),
            part(Chest, Block, GLOW, [-2, 35, 15], [6, 15, 3]).turned([0, 0, -50]),
            part(Chest, RoundedBox, GLOW, [0, 57, 0], [28, 9, 27]),
            part(Chest, Cone, GLOW, [5, 53, -44], [4, 68, 15]).turned([-165, 0, 0]),
            part(Chest, Cone, GLOW, [-5, 42, -34], [4, 52, 12]).turned([-205, 0, 0]),
            part(Head, Sphere, SKIN, [0, 23, 1], [41, 42, 44]),
            part(Head, RoundedBox, SUIT, [0, 23, 11], [39, 16, 27]),
            part(Head, RoundedBox, EYE, [0, 24, 14], [35, 6, 24]),
            part(Head, Cone, SKIN, [0, 54, -13], [17, 52, 22]).turned([-55, 0, 0]),
            part(Head, Cone, SKIN, [11, 38, -30], [15, 52, 19]).turned([-105, -25, 0]).paired(),
            part(Head, Cone, GLOW, [22, 36, -4], [5, 36, 12]).turned([-60, 0, -25]).paired(),
            part(UpperArm, RoundedBox, SUIT, [0, -17, 0], [12, 42, 13]),
            part(Forearm, RoundedBox, SKIN, [0, -19, 0], [15, 34, 16]),
            part(Hand, Sphere, GLOW, [0, -4, 0], [18, 19, 18]),
            part(Thigh, RoundedBox, SUIT, [0, -25, 0], [19, 58, 21]),
            part(Shin, RoundedBox, SKIN, [0, -27, 0], [24, 48, 27]),
            part(Shin, Cone, GLOW, [0, -26, -20], [5, 34, 14]).turned([-80, 0, 0]),
            part(Foot, RoundedBox, SKIN, [0, 1, 8], [26, 17, 44]),
            part(Foot, RoundedBox, GLOW, [0, -7, 8], [27, 4, 45]),
        ],
    },
    // A knight of cut crystal, with a diamond for a head.
    Body {
        build: build(
            0.72,
            arm(0.37, 0.59, 0.41, 0.4, 0.09),
            leg(0.15, 0.51, 0.48, 0.1),
            [bulk(0.03, [0.22, 0.15, 0.17]), bulk(0.46, [0.27, 0.24, 0.19]), bulk(0.25, [0.19, 0.25, 0.19])],
        ),
        matter: Cone,
        parts: &[
            part(Hips, Block, SUIT, [0, 3, 0], [36, 22, 26]),
            part(Hips, Block, SKIN, [22, -6, 0], [7, 36, 30]).turned([0, 0, 35]).paired(),
            part(Chest, Block, SUIT, [0, 24, 0], [20, 28, 20]).turned([0, 78, 0]),
            part(Chest, Block, SKIN, [0, 47, 0], [39, 39, 34]).turned([0, 0, 78]),
            part(Chest, Block, SKIN, [0, 58, 0], [62, 18, 31]),
            part(Chest, Block, GLOW, [0, 48, 15], [14, 14, 10]).turned([0, 0, 78]),
            part(Chest, Cone, GLOW, [13, 74, -28], [15, 66, 15]).turned([-55, 0, -25]).paired(),
            part(Chest, Cone, GLOW, [0, 44, -32], [14, 46, 14]).turned([-125, 0, 0]),
            part(Head, Block, SKIN, [0, 25, 0], [31, 31, 31]).turned([78, 0, 62]),
            part(Head, Block, EYE, [0, 24, 9], [24, 5, 24]).turned([0, 78, 0]),
            part(Head, Cone, GLOW, [0, 58, -2], [13, 34, 13]),
            part(UpperArm, Block, SKIN, [4, 2, 0], [23, 23, 27]).turned([0, 0, 78]),
            part(UpperArm, Cone, GLOW, [17, 21, 0], [12, 32, 12]).turned([0, 0, -55]),
            part(UpperArm, Block, SUIT, [0, -22, 0], [12, 40, 12]),
            part(Forearm, Block, SKIN, [0, -20, 0], [15, 38, 15]).turned([0, 78, 0]),
            part(Hand, Cone, GLOW, [0, -12, 0], [15, 34, 19]).turned([314, 0, 0]),
            part(Thigh, Block, SUIT, [0, -25, 0], [17, 52, 17]).turned([0, 78, 0]),
            part(Shin, Block, SKIN, [0, -24, 0], [18, 46, 18]).turned([0, 78, 0]),
            part(Shin, Cone, GLOW, [0, 4, 10], [10, 24, 10]).turned([35, 0, 0]),
            part(Foot, Block, SKIN, [0, -3, 7], [17, 12, 34]),
        ],
    },
    // A monarch with a crown, a cape and a sun at its back.
    Body {
        build: build(
            0.78,
            arm(0.43, 0.64, 0.44, 0.42, 0.1),
            leg(0.16, 0.55, 0.52, 0.11),
            [bulk(0.03, [0.23, 0.15, 0.17]), bulk(0.5, [0.31, 0.26, 0.21]), bulk(0.2, [0.17, 0.2, 0.19])],
        ),
        matter: Sphere,
        parts: &[
            part(Hips, RoundedBox, SUIT, [0, 3, 0], [44, 26, 31]),
            part(Hips, Block, GLOW, [0, -16, 16], [17, 56, 3]),
            part(Chest, RoundedBox, SUIT, [0, 26, 0], [32, 30, 25]),
            part(Chest, RoundedBox, SKIN, [0, 53, 1], [70, 40, 42]),
            part(Chest, Sphere, GLOW, [0, 54, 19], [20, 20, 10]),
            part(Chest, Cone, SUIT, [0, -8, -34], [96, 170, 26]).turned([16, 0, 0]),
            part(Chest, Ring, GLOW, [0, 92, -34], [110, 160, 110]).turned([150, 0, 0]),
            part(Chest, Cone, GLOW, [40, 128, -40], [9, 52, 9]).turned([0, 0, -75]).paired(),
            part(Chest, Cone, GLOW, [0, 160, -44], [9, 56, 9]),
            part(Head, Sphere, SKIN, [0, 20, 1], [35, 42, 39]),
            part(Head, RoundedBox, SUIT, [0, 20, 9], [31, 11, 25]),
            part(Head, Sphere, EYE, [8, 21, 19], [10, 5, 7]).paired(),
            part(Head, Cone, GLOW, [0, 54, 11], [11, 36, 11]),
            part(Head, Cone, GLOW, [13, 48, -3], [10, 28, 10]).turned([-15, 0, -25]).paired(),
            part(UpperArm, Sphere, GLOW, [4, 2, 0], [34, 24, 36]),
            part(UpperArm, RoundedBox, SUIT, [0, -24, 0], [17, 46, 18]),
            part(Forearm, RoundedBox, SKIN, [0, -21, 0], [20, 44, 21]),
            part(Hand, Sphere, GLOW, [0, -5, 0], [19, 23, 20]),
            part(Thigh, RoundedBox, SUIT, [0, -27, 0], [23, 60, 25]),
            part(Shin, RoundedBox, SKIN, [0, -25, 0], [21, 56, 23]),
            part(Foot, RoundedBox, SKIN, [0, -2, 7], [20, 14, 38]),
        ],
    },
];
