//! How an FBX node is placed in its parent: pivots, offsets and three rotations, which come down to one transform.

use character::Transform;
use glam::{DMat3, DMat4, DQuat, DVec3, Mat4};

use super::document::Properties;

/// The properties that clips drive, in the order of [`character::Property`].
pub const DRIVEN: [&str; 3] = ["Lcl Translation", "Lcl Rotation", "Lcl Scaling"];
/// For each `RotationOrder`, the axes in the order in which they turn.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 2, 0], [1, 0, 2], [2, 0, 1], [2, 1, 0]];
/// The `InheritType` of Maya's joints.
const WITHOUT_PARENT_SCALE: f64 = 2.0;

pub struct Placing {
    /// The values of [`DRIVEN`] at rest. Angles are in degrees.
    pub rest: [DVec3; 3],
    pub ignores_parent_scale: bool,
    order: [usize; 3],
    before: DQuat,
    after: DQuat,
    /// The rotation's pivot, with its offset.
    pivot: DVec3,
    /// From the rotation's pivot to the scale's, with its offset.
    to_scale_pivot: DVec3,
    scale_pivot: DVec3,
}

impl Placing {
    pub fn of(properties: &Properties) -> Self {
        let vector = |name| properties.vector(name).unwrap_or_default();
        let is_active = properties.number("RotationActive") != Some(0.0)
            && properties.number("RotationSpaceForLimitOnly").unwrap_or(0.0) == 0.0;
        let turn = |name| if is_active { rotation(vector(name), ORDERS[0]) } else { DQuat::IDENTITY };
        let order = properties.number("RotationOrder").filter(|_| is_active).unwrap_or(0.0);
        Self {
            rest: [vector(DRIVEN[0]), vector(DRIVEN[1]), properties.vector(DRIVEN[2]).unwrap_or(DVec3::ONE)],
            ignores_parent_scale: properties.number("InheritType") == Some(WITHOUT_PARENT_SCALE),
            order: *ORDERS.get(order as usize).unwrap_or(&ORDERS[0]),
            before: turn("PreRotation"),
            after: turn("PostRotation").inverse(),
            pivot: vector("RotationOffset") + vector("RotationPivot"),
            to_scale_pivot: vector("ScalingOffset") + vector("ScalingPivot") - vector("RotationPivot"),
            scale_pivot: vector("ScalingPivot"),
        }
    }

    /// Turns the file's axes and units into ours: y up, z to the front, and metres.
    pub fn of_scene(settings: Option<&Properties>) -> Self {
        let number = |name: &str| settings.and_then(|it| it.number(name));
        let axis = |name: &str, usual: f64| {
            let axis = DVec3::AXES.get(number(name).unwrap_or(usual) as usize).copied().unwrap_or_default();
            if number(&format!("{name}Sign")).is_some_and(|sign| sign < 0.0) { -axis } else { axis }
        };
        let axes = DMat3::from_cols(axis("CoordAxis", 0.0), axis("UpAxis", 1.0), axis("FrontAxis", 2.0)).transpose();
        let axes = if axes.determinant() == 0.0 { DMat3::IDENTITY } else { axes };
        let (mirror, before, _) = DMat4::from_mat3(axes).to_scale_rotation_translation();
        let centimetres = number("UnitScaleFactor").filter(|it| (1e-6..1e9).contains(it)).unwrap_or(1.0);
        Self {
            rest: [DVec3::ZERO, DVec3::ZERO, mirror * centimetres / 100.0],
            ignores_parent_scale: false,
            order: ORDERS[0],
            before,
            after: DQuat::IDENTITY,
            pivot: DVec3::ZERO,
            to_scale_pivot: DVec3::ZERO,
            scale_pivot: DVec3::ZERO,
        }
    }

    /// `parent_scale` is the parent's own `Lcl Scaling` at the same moment.
    pub fn transform(&self, [translation, angles, scale]: [DVec3; 3], parent_scale: DVec3) -> Transform {
        let rotation = self.before * rotation(angles, self.order) * self.after;
        let translation = translation + self.pivot + rotation * (self.to_scale_pivot - scale * self.scale_pivot);
        let undone = Some(scale / parent_scale).filter(|it| self.ignores_parent_scale && it.is_finite());
        let values = [translation.extend(0.0), rotation.into(), undone.unwrap_or(scale).extend(0.0)];
        Transform(values.map(|value| value.as_vec4().into()))
    }
}

/// Places a node's mesh in it, and is not passed on to its children.
pub fn of_geometry(properties: &Properties) -> Mat4 {
    let [translation, angles] =
        ["GeometricTranslation", "GeometricRotation"].map(|it| properties.vector(it).unwrap_or_default());
    let scale = properties.vector("GeometricScaling").unwrap_or(DVec3::ONE);
    DMat4::from_scale_rotation_translation(scale, rotation(angles, ORDERS[0]), translation).as_mat4()
}

fn rotation(degrees: DVec3, order: [usize; 3]) -> DQuat {
    let [first, second, third] =
        order.map(|axis| DQuat::from_axis_angle(DVec3::AXES[axis], degrees[axis].to_radians()));
    third * second * first
}
