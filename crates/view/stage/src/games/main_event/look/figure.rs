//! A fighter's own body, in one pose.

use std::cell::RefCell;
use std::rc::Rc;

use bodies::{Detail, Flourish, JOINTS, Rig};
use feedback::ease::unit;
use glam::{Affine3A, Mat4, Vec3};
use motion::Skeleton;
use render::cartoon::Body;
use sim::main_event::look::Colors;
use sim::main_event::{Fighter, FighterId};

use super::acting::pivoted;
use crate::figure::actor::Actor;

/// The most that a head is turned toward the camera, in radians, so that its face reads in a fight seen from the side.
const SHOWS_FACE: f32 = 0.66;
/// How much larger a hand or a foot is as its blow lands.
const SWELLING: f32 = 0.55;

/// Enough for the cards of player select and the two on stage.
const BODIES_KEPT: usize = 12;

thread_local! {
    /// The one used last comes last. A seek makes a new picture, which must not mesh them again.
    static BODIES: RefCell<Vec<(FighterId, Colors, Rc<Body>)>> = const { RefCell::new(Vec::new()) };
}

pub fn body_of(id: FighterId, colors: Colors) -> Rc<Body> {
    BODIES.with_borrow_mut(|bodies| {
        let kept = bodies.iter().position(|it| (it.0, it.1) == (id, colors)).map(|index| bodies.remove(index).2);
        let body = kept.unwrap_or_else(|| {
            let look = &id.table().look;
            let mesh = |detail| bodies::mesh(&Rig::new(look.size), look.parts, colors, detail);
            Rc::new(Body::new(mesh(Detail::FULL), mesh(Detail::ROUGH)))
        });
        if bodies.len() == BODIES_KEPT {
            bodies.remove(0);
        }
        bodies.push((id, colors, body.clone()));
        body
    })
}

pub struct Figure {
    pub rig: Rig,
    pub skeleton: Skeleton,
    /// Takes the skeleton into the world.
    pub root: Affine3A,
    flourish: Flourish,
}

impl Figure {
    /// `stretch` is a factor on its height.
    pub fn new(fighter: &Fighter, actor: &Actor, feet: Vec3, stretch: f32) -> Self {
        let rig = Rig::new(fighter.table().look.size);
        let pose = actor.acting.pose(&rig.build, 1.0);
        let skeleton = Skeleton::solve(&rig.build, &pose);
        let mut flourish = Flourish {
            is_hand_open: pose.fists.map(|fist| fist.x < 0.55),
            head_turn: -SHOWS_FACE * actor.yaw.sin().powi(3) * skeleton[motion::HumanBone::Head].y_axis.y.max(0.0),
            ..Flourish::default()
        };
        if let Some((move_, limb)) = fighter.attack().and_then(|(_, move_)| Some((move_, move_.limb? as usize))) {
            let [tick, startup] = [fighter.tick, move_.startup.into()].map(f32::from);
            let landing = unit(1.0 - (startup - tick) / 3.0) * unit(1.0 - (tick - startup - 1.0) / 7.0);
            flourish.swelling[limb ^ usize::from(actor.acting.is_mirrored)] = SWELLING * landing;
        }
        Self { rig, skeleton, root: actor.root(pivoted(actor, feet), stretch), flourish }
    }

    pub fn palette(&self) -> [Mat4; JOINTS] {
        self.rig.palette(&self.skeleton, self.flourish)
    }

    /// The middle of a hand or a foot, in the order of [`motion::Aim::weights`].
    pub fn end_of(&self, limb: usize) -> Vec3 {
        let middle = if limb < 2 { Vec3::NEG_Y } else { Vec3::Z } * 0.12;
        (self.root * self.skeleton[Skeleton::limb(limb)[2]]).transform_point3(middle)
    }

    pub fn head(&self) -> Vec3 {
        (self.root * self.skeleton[motion::HumanBone::Head]).transform_point3(self.rig.build.bulks[2].centre)
    }
}
