//! An imported character in place of a built-in figure. It moves by its own clips, by our motions if it is humanoid,
//! or else as one whole.

use character::{Animator, Choices, Model, Placement, Role, Source};
use glam::{Affine3A, Mat4, Vec3, vec3};
use motion::{Motion, Pose};
use render::{Frame, Material};

use super::acting::Layer;
use super::actor::Actor;
use super::joint;
use super::own_clips::clip_for;

/// A cut-out's depth, as a share of its other sides.
const CUT_OUT_DEPTH: f32 = 0.6;
/// The most that a cut-out turns from the camera, in radians.
const CUT_OUT_TURN: f32 = 0.35;
/// The height of the middle, as a share of the size. A squat model is lower, so that it stands on the floor.
const MIDDLE: f32 = 0.48;
const LYING: f32 = 1.5;
/// Radians a second of the hop that stands in for a gait or a dance.
const HOP_RATE: f32 = 11.0;

/// How a game shows characters.
#[derive(Clone, Copy)]
pub struct Fit {
    /// Of the longest side.
    pub size: f32,
    /// About x, so that it faces a raised camera.
    pub cut_out_lean: f32,
    /// A humanoid is `size` high, and never plays its own clips, so that its limbs are where the game's boxes are.
    pub matches_boxes: bool,
}

/// All that the stage needs of an imported character. The code behind it is downloaded with the first one.
pub trait ImportedFigure {
    /// Takes the actor's pose, at the size of `fit`. An actor whose stance has no weight is shown at rest.
    fn pose(&mut self, actor: &Actor, fit: Fit);

    fn draw(&self, actor: &Actor, feet: Vec3, stretch: f32, fit: Fit, material: &Material, frame: &mut Frame);

    /// In a side's colours, or in its own with only a rim of the side's.
    fn material(&self, color: Vec3, emission: Vec3) -> Material;

    fn is_cut_out(&self) -> bool;

    /// Whether it stands on legs that our motions move.
    fn is_humanoid(&self) -> bool;
}

pub struct AnimatedModel {
    model: Model,
    choices: Choices,
    tinted: bool,
    /// Which of the renderer's characters holds its mesh.
    slot: usize,
    placement: Placement,
    animator: Animator,
    /// The lean, twist and tilt of the whole body, for a model that can show a motion in no other way.
    sway: Vec3,
    hop: f32,
    /// From 0 to 1.
    tipped_over: f32,
}

impl AnimatedModel {
    pub fn new(slot: usize, model: Model, choices: Choices, tinted: bool) -> Self {
        let mut placement = model.placement(&choices);
        if let Some(humanoid) = model.humanoid.as_ref().filter(|_| choices.up == model.suggested.up) {
            // It stands on its soles, wherever a weapon or its own idle clip reaches.
            let soles = placement.footed().transform_point3(humanoid.to_scene.translation.into());
            placement.centred = Mat4::from_translation(-soles) * placement.centred;
        }
        let animator = if choices.flat { Animator::flat(&model) } else { Animator::new(&model, None) };
        Self { placement, animator, sway: Vec3::ZERO, hop: 0.0, tipped_over: 0.0, model, choices, tinted, slot }
    }

    /// Of its longest side.
    fn size_for(&self, fit: Fit) -> f32 {
        if fit.matches_boxes && self.is_humanoid() { fit.size / self.placement.size.y.max(0.5) } else { fit.size }
    }

    /// Adds what shows a layer by moving the whole body.
    fn act_out(&mut self, layer: &Layer, actor: &Actor) {
        use Motion::*;
        if matches!(layer.motion, KnockOut | KnockDown | Rise) {
            self.tipped_over = actor.fallen();
            return;
        }
        let hops = matches!(layer.motion, Walk | WalkBack | Run | Win | Dance | Clap | Talk);
        let beat = f32::from(hops) * (layer.seconds * HOP_RATE).sin() * layer.weight;
        let chest = layer.motion.pose(layer.share()).chest_turn;
        self.sway += chest * vec3(0.7, 0.3, 0.7) * layer.weight + Vec3::Z * 0.07 * beat;
        self.hop += 0.06 * beat.abs();
    }
}

impl ImportedFigure for AnimatedModel {
    fn pose(&mut self, actor: &Actor, fit: Fit) {
        (self.sway, self.hop, self.tipped_over) = (Vec3::ZERO, 0.0, 0.0);
        if actor.acting.stance.weight == 0.0 {
            return self.animator.show(&self.model, &[(Source::Clip(None, 0.0), 1.0)]);
        }
        let scale = self.size_for(fit) * self.placement.centred.x_axis.length();
        let pose = self.model.humanoid.as_ref().map_or(Pose::default(), |humanoid| {
            // A cut-out is mirrored as a whole when it is drawn.
            let mut acting = actor.acting;
            if self.choices.flat {
                let (aim, other_side) = (&mut acting.aim, usize::from(std::mem::take(&mut acting.is_mirrored)));
                aim.weights = [0, 1, 2, 3].map(|limb| aim.weights[limb ^ other_side]);
                // It is drawn a little turned, which shortens its reach.
                [aim.low.x, aim.high.x] = [aim.low.x, aim.high.x].map(|x| x / CUT_OUT_TURN.cos());
            }
            let pose = acting.pose(&humanoid.build, scale);
            if self.choices.flat { pose.flattened((3.0 * actor.yaw.sin().abs()).min(1.0)) } else { pose }
        });
        let idle = clip_for(&Layer { motion: Motion::Stand, ..actor.acting.stance }, &self.model, &self.choices);
        let without_clip = match self.is_humanoid() {
            true => Source::Pose(&pose),
            false => idle.unwrap_or(Source::Clip(self.choices.clip(Role::Idle), 0.0)),
        };
        let mut sources = [(without_clip, 0.0); 4];
        for (index, layer) in actor.acting.layers().iter().enumerate().filter(|(_, layer)| layer.weight > 0.0) {
            let clip =
                clip_for(layer, &self.model, &self.choices).filter(|_| !(fit.matches_boxes && self.is_humanoid()));
            match clip {
                Some(clip) => sources[index + 1] = (clip, layer.weight),
                None => sources[0].1 += layer.weight,
            }
            if !self.is_humanoid() && (clip.is_none() || layer.motion == Motion::Dash) {
                self.act_out(layer, actor);
            }
        }
        self.animator.show(&self.model, &sources);
    }

    fn draw(&self, actor: &Actor, feet: Vec3, stretch: f32, fit: Fit, material: &Material, frame: &mut Frame) {
        let fit = Fit { size: self.size_for(fit), ..fit };
        let (extent, fallen) = (self.placement.size * fit.size, self.tipped_over);
        let feet = feet + Vec3::Y * self.hop * fit.size;
        let middle = if self.is_humanoid() { extent.y * 0.5 } else { MIDDLE * fit.size };
        let (place, scale) = if self.choices.flat {
            let across = actor.yaw.sin();
            let mirror = if across < -0.01 { -1.0 } else { 1.0 };
            let root = Actor { yaw: CUT_OUT_TURN * across, ..*actor }.root(feet, stretch);
            let lean = fit.cut_out_lean + (-LYING - fit.cut_out_lean) * fallen;
            let turn = vec3(lean, 0.0, self.sway.z - self.sway.x * mirror);
            let place = match self.is_humanoid() {
                true => joint(&joint(&root, Vec3::ZERO, turn), Vec3::Y * middle, Vec3::ZERO),
                false => joint(&root, Vec3::Y * middle * (1.0 - 0.85 * fallen), turn),
            };
            (place, vec3(mirror, 1.0, CUT_OUT_DEPTH))
        } else {
            // An animal falls on its side, and anything else on its back.
            let (fall, thickness) = if extent.z > extent.y { (Vec3::Z, extent.x) } else { (Vec3::NEG_X, extent.z) };
            let lift = Vec3::Y * thickness * 0.4 * fallen;
            let tipped = joint(&actor.root(feet, stretch), lift, self.sway + fall * LYING * fallen);
            (joint(&tipped, Vec3::Y * middle.min(extent.y * 0.5), Vec3::ZERO), Vec3::ONE)
        };
        let place = place * Affine3A::from_scale(scale * fit.size) * Affine3A::from_mat4(self.placement.centred);
        frame.character(self.slot, &place, material, self.animator.palette());
    }

    fn is_humanoid(&self) -> bool {
        self.model.humanoid.is_some()
    }

    fn is_cut_out(&self) -> bool {
        self.choices.flat
    }

    fn material(&self, color: Vec3, emission: Vec3) -> Material {
        let own = Material { rim: color * 0.5, gloss: 0.15, ..Material::matt(Vec3::ONE) };
        if self.tinted { Material { color, emission, rim: color * 0.7, gloss: 0.4, ..own } } else { own }
    }
}
