//! What to draw, as plain data. One `Frame` is cleared and filled again for every picture.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};

use crate::cartoon::Cartoon;
use crate::shape::Detail;
use crate::{Camera, Glow, Shape};

pub(crate) const MAX_SOLIDS_OF_A_SHAPE: usize = 256;
pub(crate) const MAX_GLOWS: usize = 1024;
pub(crate) const MAX_LIGHTS: usize = 4;
pub(crate) const CHARACTER_SLOTS: usize = 3;

/// The sky, the fog and the light of a stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Atmosphere {
    pub sky: Vec3,
    /// The colour that the sky's clouds and its lower part tend to.
    pub haze: Vec3,
    /// The stars' brightness; 0 for none.
    pub stars: f32,
    /// How much the fog takes per world unit beyond the camera's target.
    pub fog: f32,
    pub ambient: Vec3,
    pub sun: Vec3,
    pub toward_sun: Vec3,
    /// Shadows fall within this distance of the origin.
    pub shadow_reach: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Material {
    pub color: Vec3,
    pub emission: Vec3,
    /// Light that gathers at the silhouette.
    pub rim: Vec3,
    /// From matt at 0 to polished at 1.
    pub gloss: f32,
    /// The size of the floor tiles ruled on it, or 0. A tiled solid is scenery, and casts no shadow.
    pub tiles: f32,
}

impl Material {
    pub const fn matt(color: Vec3) -> Self {
        Self { color, emission: Vec3::ZERO, rim: Vec3::ZERO, gloss: 0.0, tiles: 0.0 }
    }

    pub const fn glowing(emission: Vec3) -> Self {
        Self { emission, ..Self::matt(Vec3::ZERO) }
    }
}

/// One instance, as `solid.vert` reads it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Solid([[f32; 4]; 6]);

impl Solid {
    pub fn new(place: &Affine3A, material: &Material) -> Self {
        let row = |index| place.matrix3.row(index).extend(place.translation[index]).into();
        let Material { color, emission, rim, gloss, tiles } = *material;
        Self([
            row(0),
            row(1),
            row(2),
            color.extend(gloss).into(),
            emission.extend(tiles).into(),
            rim.extend(0.0).into(),
        ])
    }

    /// Its middle, and the length of its longest side.
    pub fn extent(&self) -> (Vec3, f32) {
        let [x, y, z] = [0, 1, 2].map(|row| Vec4::from(self.0[row]));
        (Vec3::new(x.w, y.w, z.w), (x * x + y * y + z * z).truncate().max_element().sqrt())
    }

    /// For a character, whose joints begin there among those of all the characters.
    pub fn with_first_joint(mut self, index: usize) -> Self {
        self.0[5][3] = index as f32;
        self
    }

    pub fn is_tiled(&self) -> bool {
        self.0[4][3] > 0.0
    }

    fn place(&self) -> Mat4 {
        Mat4::from_cols_array_2d(&[self.0[0], self.0[1], self.0[2], [0.0, 0.0, 0.0, 1.0]]).transpose()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PointLight {
    pub at: Vec3,
    pub color: Vec3,
    pub intensity: f32,
}

/// A loaded character's place and pose.
#[derive(Default)]
pub(crate) struct Posed {
    /// `None` while it is off stage.
    pub solid: Option<Solid>,
    pub palette: Vec<f32>,
}

impl Posed {
    pub fn set(&mut self, solid: Solid, palette: &[Mat4]) {
        self.solid = Some(solid);
        self.palette.clear();
        palette.iter().for_each(|matrix| self.palette.extend_from_slice(matrix.as_ref()));
    }
}

#[derive(Default)]
pub struct Frame {
    pub camera: Camera,
    pub atmosphere: Atmosphere,
    /// Seconds, for the stars' twinkle.
    pub time: f32,
    /// From 0 to 1, how much a slow device has given up. Above 0 some effects go, and scenery thins out with it.
    pub strain: f32,
    pub(crate) solids: [Vec<Solid>; Shape::ALL.len()],
    pub(crate) characters: [Posed; CHARACTER_SLOTS],
    pub(crate) glows: Vec<Glow>,
    pub(crate) lights: Vec<PointLight>,
    /// Half the width and the depth of the floor, behind which no sky is drawn.
    pub(crate) floor: Vec2,
    /// Set while the frame is a cartoon, which has no sky and no solids.
    pub is_cartoon: bool,
    pub(crate) cartoon: Option<Box<Cartoon>>,
}

/// Whatever is added past a limit is left out, so that no GPU buffer ever grows.
impl Frame {
    pub fn clear(&mut self) {
        self.solids.iter_mut().for_each(Vec::clear);
        self.characters.iter_mut().for_each(|character| character.solid = None);
        self.glows.clear();
        self.lights.clear();
        self.floor = Vec2::ZERO;
        self.is_cartoon = false;
    }

    /// Changes whenever a cartoon's figure moves, for tests without a GPU.
    pub fn fingerprint_of_figures(&self) -> u32 {
        let figures = self.cartoon.iter().filter(|_| self.is_cartoon).flat_map(|cartoon| &cartoon.figures);
        let numbers =
            figures.flat_map(|it| it.posed.palette.iter().chain(bytemuck::cast_slice(it.posed.solid.as_slice())));
        numbers.fold(0, |sum, number| sum.wrapping_add(number.to_bits()))
    }

    pub fn solid(&mut self, shape: Shape, place: &Affine3A, material: &Material) {
        let solids = &mut self.solids[shape as usize];
        if solids.len() < MAX_SOLIDS_OF_A_SHAPE {
            solids.push(Solid::new(place, material));
        }
    }

    /// Adds a shape that is not turned.
    pub fn block(&mut self, shape: Shape, middle: Vec3, size: Vec3, material: &Material) {
        self.solid(shape, &(Affine3A::from_translation(middle) * Affine3A::from_scale(size)), material);
    }

    /// Adds the character that was loaded into `slot`, with a matrix for each of its joints.
    pub fn character(&mut self, slot: usize, place: &Affine3A, material: &Material, palette: &[Mat4]) {
        self.characters[slot].set(Solid::new(place, material), palette);
    }

    pub fn glow(&mut self, glow: Glow) {
        if self.glows.len() < MAX_GLOWS {
            self.glows.push(glow);
        }
    }

    /// Adds a box whose top is the floor, round the origin.
    pub fn floor(&mut self, size: Vec3, material: &Material) {
        self.block(Shape::Box, Vec3::NEG_Y * size.y * 0.5, size, material);
        self.floor = size.xz() * 0.5;
    }

    /// Adds a point light. Of too many, the brightest are kept.
    pub fn light(&mut self, at: Vec3, color: Vec3, intensity: f32) {
        let place = self.lights.partition_point(|light| light.intensity >= intensity);
        self.lights.insert(place, PointLight { at, color, intensity });
        self.lights.truncate(MAX_LIGHTS);
    }

    /// A slow device does without them.
    pub(crate) fn shown_lights(&self) -> &[PointLight] {
        if self.strain > 0.0 { &[] } else { &self.lights }
    }
}

/// For looking at a frame without a GPU.
impl Frame {
    /// Each triangle's corners as a position and a normal, and its colour.
    pub fn triangles_of_solids(&self) -> Vec<([[Vec3; 2]; 3], Vec3)> {
        let mut triangles = Vec::new();
        for (shape, solids) in Shape::ALL.into_iter().zip(&self.solids) {
            let mesh = shape.mesh(Detail::Fine);
            for solid in solids {
                let (place, for_normals) = (solid.place(), solid.place().inverse().transpose());
                let color = Vec3::from_slice(&solid.0[3]) + Vec3::from_slice(&solid.0[4]);
                let corner = |index: u32| {
                    let [at, normal] = mesh.vertices[index as usize].map(Vec3::from);
                    [place.transform_point3(at), for_normals.transform_vector3(normal).normalize_or_zero()]
                };
                triangles.extend(mesh.indices.as_chunks::<3>().0.iter().map(|indices| (indices.map(corner), color)));
            }
        }
        triangles
    }

    /// The matrices that take the vertices of the character in `slot` to the world. It has none while it is off stage.
    pub fn palette_in_world(&self, slot: usize) -> Vec<Mat4> {
        let Posed { solid: Some(solid), palette } = &self.characters[slot] else { return Vec::new() };
        palette.chunks(16).map(|columns| solid.place() * Mat4::from_cols_slice(columns)).collect()
    }
}
