//! Fits a skeleton inside a model that has none. `docs/create/fitting.md` describes the method.

mod arms;
mod body;
mod face;
mod joints;
mod path;
mod search;
mod sections;
mod small_feet;

use character::{Bone, BoneMap, Joint, MAX_JOINTS, MapSource, Model, Transform, UpAxis, Vertex};
use glam::{Mat4, Vec3};
use motion::HumanBone;

use crate::{
    refining::{refine, undo_needless_cuts},
    skeleton::Skeleton,
    volume::Volume,
    weights,
};

/// Even a flat outline needs this many to have a head and four limbs.
const FEWEST_TRIANGLES: usize = 8;
/// The longest edge that lets a limb bend, as a share of the figure's height.
const LONGEST_EDGE: f32 = 1.0 / 24.0;
/// A sheet's edges are shorter, since it is torn along them.
const LONGEST_FLAT_EDGE: f32 = 1.0 / 80.0;
/// A figure whose depth is under this share of its height is a cut-out.
const FLAT: f32 = 0.06;

/// A joint's place in the file's scene coordinates. Any values are safe.
pub type PlacedJoint = (HumanBone, [f32; 3]);

/// What the player has said of a model.
#[derive(Clone, Default)]
pub struct FitHints {
    /// The up axis and the quarter turns, which are then not guessed.
    pub orientation: Option<(UpAxis, u8)>,
    /// Gives any shape a skeleton, by usual proportions if need be.
    pub is_human: bool,
    /// Joints that replace the fitted ones.
    pub joints: Vec<PlacedJoint>,
}

/// If the visible parts have a human shape, appends a skeleton to the model, cuts up triangles that are too long to
/// bend, binds all the vertices, and suggests the up axis, the turns and whether it is flat. Otherwise it changes nothing.
///
/// The vertices must be in scene coordinates, as they are in a model with no skin and no moving nodes.
/// `progress` is called with shares that rise to 1.
pub fn fit(
    model: &mut Model,
    vertices: &mut Vec<Vertex>,
    indices: &mut Vec<u32>,
    hints: &FitHints,
    progress: &mut dyn FnMut(f32),
) -> Option<BoneMap> {
    let runs = model.visible_runs(&model.suggested).into_iter();
    let visible = runs.map(|run| indices[run.start as usize..run.end as usize].as_chunks::<3>().0);
    let visible = visible.collect::<Vec<_>>().concat();
    if (visible.len() < FEWEST_TRIANGLES && !hints.is_human) || model.joints.len() + HumanBone::COUNT > MAX_JOINTS {
        return None;
    }
    let points: Vec<Vec3> = vertices.iter().map(|vertex| vertex.position.into()).collect();
    let volume = Volume::of(&points, &visible)?;
    progress(0.25);

    let (up, quarter_turns) = hints.orientation.unwrap_or((model.suggested.up, model.suggested.quarter_turns));
    let corners: Vec<_> = visible.as_flattened().iter().map(|&index| &vertices[index as usize]).collect();
    let guessed = if hints.orientation.is_none() { search::best(&volume, &corners, quarter_turns == 2) } else { None };
    let stance = guessed.or_else(|| {
        let given =
            (hints.is_human || hints.orientation.is_some()).then(|| search::given(&volume, up, quarter_turns % 4));
        given.filter(|stance| hints.is_human || stance.merit > 0.0)
    })?;
    progress(0.5);

    let mut in_scene = stance.skeleton.map(|place| volume.in_scene(place));
    place_joints(&mut in_scene, &hints.joints, &volume);
    let size = (search::upright(stance.up, stance.quarter_turns) * volume.extent()).abs();
    let is_flat = size.z < FLAT * size.y;
    let longest_edge = size.max_element() * if is_flat { LONGEST_FLAT_EDGE } else { LONGEST_EDGE };
    let cuts = refine(model, vertices, indices, longest_edge, &|_| true);

    let places: Vec<Vec3> = vertices.iter().map(|vertex| volume.place_of(vertex.position.into())).collect();
    let skeleton = in_scene.map(|point| volume.place_of(point));
    let mut weighting = |share: f32| progress(0.5 + 0.5 * share);
    let mut influences = weights::compute(&stance.volume, &skeleton, &places, indices.as_chunks().0, &mut weighting);
    if is_flat {
        weights::tear(vertices, indices, &mut influences);
    } else {
        let move_alike = |one: u32, other: u32| {
            let [(one, from), (other, to)] =
                [one, other].map(|it| (&influences[it as usize], vertices[it as usize].position));
            // A back and a neck bend far less than a knee, so their edges may be twice as long.
            let is_near = Vec3::from(from).distance(to.into()) <= longest_edge;
            one.moves_like(other) || (is_near && one.is_on_trunk_or_head() && other.is_on_trunk_or_head())
        };
        undo_needless_cuts(model, vertices, indices, &cuts, &move_alike);
    }
    for (vertex, influences) in vertices.iter_mut().zip(influences) {
        (vertex.joints, vertex.weights) = influences.for_vertex(model.joints.len() as u16);
    }
    let choices = &mut model.suggested;
    (choices.up, choices.quarter_turns, choices.flat) = (stance.up, stance.quarter_turns, is_flat);
    progress(1.0);
    Some(append_bones(model, &HumanBone::ALL.map(|bone| in_scene[bone])))
}

/// A joint is kept within the model's own size of it.
fn place_joints(skeleton: &mut Skeleton, placed: &[PlacedJoint], volume: &Volume) {
    let [low, high] = [-1.0, 2.0].map(|spans| volume.in_scene(Vec3::splat(spans * volume.span())));
    let fitted = skeleton.clone();
    for &(bone, at) in placed.iter().filter(|(_, at)| Vec3::from(*at).is_finite()) {
        skeleton[bone] = Vec3::from(at).max(low).min(high);
    }
    // The player cannot drag the ends of the hands and feet, so they go with the last joints.
    for side in 0..2 {
        let ([.., forearm, hand], toes) = (HumanBone::ARMS[side], HumanBone::LEGS[side][3]);
        if volume.place_of(skeleton[hand]).distance(volume.place_of(fitted[hand])) > 1.0 {
            skeleton.fingertips[side] = skeleton.along(forearm, 1.5);
        }
        let shift = skeleton[toes] - fitted[toes];
        skeleton.toe_tips[side] += shift;
    }
}

/// Adds a bone and a joint for each [`HumanBone`], at these places.
pub fn append_bones(model: &mut Model, places: &[Vec3; HumanBone::COUNT]) -> BoneMap {
    let first = model.bones.len() as u32;
    for bone in HumanBone::ALL {
        let mut rest = Transform::IDENTITY;
        rest.0[0] = (places[bone as usize] - bone.parent().map_or(Vec3::ZERO, |parent| places[parent as usize]))
            .extend(0.0)
            .into();
        model.bones.push(Bone { name: String::new(), parent: bone.parent().map(|it| first + it as u32), rest });
        let inverse_bind = Mat4::from_translation(-places[bone as usize]).to_cols_array_2d();
        model.joints.push(Joint { bone: first + bone as u32, inverse_bind });
    }
    BoneMap { from: MapSource::Fitted, bones: HumanBone::ALL.map(|bone| Some(first + bone as u32)) }
}
