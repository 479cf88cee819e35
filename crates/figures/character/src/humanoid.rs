//! How a model's bones stand for those of the humanoid skeleton.

use glam::{Affine3A, Vec3};
use motion::{Build, HumanBone};
use serde::{Deserialize, Serialize};

/// Where a [`BoneMap`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MapSource {
    /// The file's VRM table.
    Table,
    Names,
    /// The shape of the tree of bones.
    Tree,
    /// The model had no skeleton, so the importer made one.
    Fitted,
    /// None were matched, so the player has picked them.
    Picked,
}

impl MapSource {
    /// As `ringside model` prints it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Names => "names",
            Self::Tree => "tree",
            Self::Fitted => "fitted",
            Self::Picked => "picked",
        }
    }
}

/// It always has both upper arms and both upper legs. Any other bone may be missing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoneMap {
    pub from: MapSource,
    /// For each [`HumanBone`], an index into `Model::bones`.
    pub bones: [Option<u32>; HumanBone::COUNT],
}

impl BoneMap {
    pub fn get(&self, bone: HumanBone) -> Option<usize> {
        self.bones[bone as usize].map(|index| index as usize)
    }
}

/// All that it takes to carry a pose of the humanoid skeleton over to a model.
#[derive(Clone, Serialize, Deserialize)]
pub struct Humanoid {
    pub map: BoneMap,
    /// In the file's units.
    pub build: Build,
    /// From the figure's own space, in which it stands on the origin and faces +z, to the file's scene.
    pub to_scene: Affine3A,
    /// Each bone of the humanoid skeleton as the model rests, in the figure's own space.
    pub rest: [Affine3A; HumanBone::COUNT],
    /// For each of `Model::bones`.
    pub links: Vec<Link>,
}

/// What moves one of a model's bones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Link {
    /// It keeps its place on this bone of the humanoid skeleton.
    Human(HumanBone),
    /// It keeps its place on its parent.
    Parent,
    /// In a fist of the left hand (0) or the right (1), it turns by `angle` radians about its own `axis`.
    Finger { side: u8, axis: Vec3, angle: f32 },
}
