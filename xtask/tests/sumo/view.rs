//! Sumo on screen: two balls.

use glam::{Vec3, vec3};
use crate::hud::Hud;
use render::{Frame, Material, Shape};
use sim::Side;

use super::view::{Caption, GameView, Poster};
use crate::figure::actor::Actor;
use crate::scene::{Moment, framing};

const EYE: Vec3 = vec3(0.0, 4.0, 20.0);

pub struct View;

impl GameView for View {
    fn actor(&self, _: &Moment, _: Side) -> Actor {
        Actor::default()
    }

    fn draw(&self, moment: &Moment, _: &[Actor; 2], frame: &mut Frame) {
        frame.camera = framing(EYE, Vec3::ZERO, &[vec3(9.0, 2.0, 0.0)], moment.aspect);
        for side in Side::BOTH {
            frame.block(Shape::Sphere, moment.feet(side), Vec3::ONE, &Material::matt(Vec3::ONE));
        }
    }

    fn show_hud(&self, _: &Moment, _: &Caption, _: &mut Hud) {}

    fn poster(&self) -> Option<Poster> {
        Some(Poster { script: &[], eye: EYE, target: Vec3::ZERO })
    }
}
