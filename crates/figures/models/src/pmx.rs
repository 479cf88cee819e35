//! MikuMikuDance's `.pmx`. Its morphs and physics are not read.

use std::collections::HashMap;

use character::{BoneMap, MapSource, Transform, Vertex};
use glam::{Mat4, Vec3, Vec4};
use motion::HumanBone::{self, *};
use pmx_parser::{
    bone::{Bone, Bones},
    element_index::ElementIndices,
    header::Header,
    material::Materials,
    model_info::ModelInfo,
    texture::Textures,
    vertex::{Skin, Vertices},
};

use crate::{
    builder::{Builder, fixed_vertex},
    files::{FileId, Files},
    limits,
    skeleton::{self, Skeleton, Tree},
    textures,
};

/// The program's standard names, which motions for it rely on. Where a model has legs that end in D, they carry its skin.
const NAMES: [(HumanBone, &[&str]); 13] = [
    (Hips, &["下半身"]),
    (Spine, &["上半身"]),
    (Chest, &["上半身2", "上半身２"]),
    (UpperChest, &["上半身3"]),
    (Neck, &["首"]),
    (Head, &["頭"]),
    (LeftShoulder, &["左肩"]),
    (LeftUpperArm, &["左腕"]),
    (LeftLowerArm, &["左ひじ"]),
    (LeftHand, &["左手首"]),
    (LeftUpperLeg, &["左足D", "左足"]),
    (LeftLowerLeg, &["左ひざD", "左ひざ"]),
    (LeftFoot, &["左足首D", "左足首"]),
];

struct Pmx {
    vertices: Vertices,
    corners: Vec<u32>,
    textures: Vec<String>,
    materials: Materials,
    bones: BoneTree,
}

struct BoneTree(Vec<Bone>);

pub fn read(
    bytes: Vec<u8>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    _: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let pmx = parse(&bytes).ok_or(text::model_damaged_download_save())?;
    limits::check_count(pmx.bones.count(), limits::BONES, text::things_bones())?;
    let has_root =
        |bone: usize| std::iter::successors(Some(bone), |&it| pmx.bones.parent(it)).nth(pmx.bones.count()).is_none();
    if !(0..pmx.bones.count()).all(has_root) {
        return Err(text::model_damaged_nodes_form().into());
    }
    let mut skeleton = Skeleton::new(&pmx.bones);
    for bone in 0..pmx.bones.count() {
        skeleton.bone(bone, &mut builder.model.bones)?;
    }
    builder.table = table(&pmx.bones, &skeleton.bones);
    builder.skinned = pmx.bones.count() > 0;

    let mut rest = pmx.corners.as_slice();
    for material in &pmx.materials.materials {
        let corners;
        (corners, rest) =
            rest.split_at_checked(material.element_count as usize).ok_or(text::model_damaged_vertex_index())?;
        // These are blushes and tears, which a morph brings out.
        if material.diffuse[3] < 0.05 {
            continue;
        }
        let path = usize::try_from(material.texture_index).ok().and_then(|index| pmx.textures.get(index));
        let texture = path.map_or(0, |path| builder.textures.add_named(path, file, files, &mut builder.warnings));
        // The program lights a model with its ambient colour, and 60% of its diffuse one.
        let color = builder
            .color((Vec3::from(material.ambient) + 0.6 * Vec4::from(material.diffuse).truncate()).min(Vec3::ONE));
        let plain = Vertex { color, texture, alpha_cutoff: textures::cutoff(false), ..fixed_vertex() };

        let (mut numbers, mut vertices, mut indices) = (HashMap::new(), Vec::new(), Vec::new());
        // Mirroring z turns the triangles inside out.
        for corner in corners.as_chunks().0.iter().flat_map(|&[a, b, c]| [a, c, b]) {
            let number = *numbers.entry(corner).or_insert(vertices.len());
            if number == vertices.len() {
                vertices.push(pmx.vertex(corner as usize, plain, &mut skeleton, builder)?);
            }
            indices.push(number as u32);
        }
        builder.begin_part(if material.name_en.is_empty() { &material.name } else { &material.name_en }, None);
        builder.add_surface(vertices, indices)?;
    }
    skeleton::fit_palette(builder)
}

/// The library sets room aside for whatever number it reads, so each is first held against the bytes that are left.
fn parse(bytes: &[u8]) -> Option<Pmx> {
    fn counted<'a, 'b>(rest: &'a mut &'b [u8], least_bytes: usize) -> Option<&'a mut &'b [u8]> {
        (u32::from_le_bytes(*rest.first_chunk()?) as usize <= rest.len() / least_bytes).then_some(rest)
    }
    let rest = &mut &*bytes;
    let header = Header::read(rest).ok().filter(|header| header.vertex_ext_vec4 <= 4)?;
    ModelInfo::read(&header, rest).ok()?;
    Some(Pmx {
        vertices: Vertices::read(&header, counted(rest, 38)?).ok()?,
        corners: ElementIndices::read(&header, counted(rest, 1)?).ok()?.element_indices,
        textures: Textures::read(&header, counted(rest, 4)?).ok()?.textures,
        materials: Materials::read(&header, counted(rest, 80)?).ok()?,
        bones: BoneTree(skip_bones(rest, bytes[14].into()).and_then(|()| Bones::read(&header, rest).ok())?.bones),
    })
}

/// `None` if the bones, with the chains of their inverse kinematics, go past the end of the file.
fn skip_bones(mut rest: &[u8], index_bytes: usize) -> Option<()> {
    let mut take = |count: usize| {
        rest.split_off(..count).map(|bytes| bytes.iter().take(4).rev().fold(0, |sum, &it| sum << 8 | usize::from(it)))
    };
    for _ in 0..take(4)? {
        for _name in 0..2 {
            take(4).and_then(&mut take)?;
        }
        let flags = take(16 + index_bytes).and_then(|_| take(2))?;
        let extras = [(0x300, index_bytes + 4), (0x400, 12), (0x800, 24), (0x2000, 4), (0x20, index_bytes + 8)];
        take(if flags & 1 == 1 { index_bytes } else { 12 })?;
        take(extras.iter().filter(|(flag, _)| flags & flag != 0).map(|(_, bytes)| bytes).sum())?;
        for _link in 0..if flags & 0x20 == 0 { 0 } else { take(4)? } {
            take(index_bytes).and_then(|_| take(1)).and_then(|is_limited| take(24 * is_limited))?;
        }
    }
    Some(())
}

fn table(tree: &BoneTree, bones: &[Option<u32>]) -> Option<BoneMap> {
    let mut map = BoneMap { from: MapSource::Table, bones: [None; HumanBone::COUNT] };
    let named = |name: &str| bones[tree.0.iter().position(|bone| bone.name == name)?];
    for (left, names) in NAMES {
        // Each bone of a right limb comes four after the left one's.
        let right = names.iter().find_map(|name| named(&format!("右{}", name.strip_prefix('左')?)));
        map.bones[left as usize] = names.iter().find_map(|name| named(name));
        map.bones[left as usize + 4] = right.or(map.bones[left as usize + 4]);
    }
    map.get(LeftUpperArm).and(map.get(LeftUpperLeg)).map(|_| map)
}

/// The format is left-handed, and its figures face −z.
fn mirrored([x, y, z]: [f32; 3]) -> Vec3 {
    Vec3::new(x, y, -z)
}

impl Pmx {
    fn vertex(
        &self,
        index: usize,
        plain: Vertex,
        skeleton: &mut Skeleton,
        builder: &mut Builder,
    ) -> Result<Vertex, String> {
        let all = &self.vertices;
        let influences = match *all.skins.get(index).ok_or(text::model_damaged_vertex_index())? {
            Skin::BDEF1 { bone_index } => [(bone_index, 1.0), (-1, 0.0), (-1, 0.0), (-1, 0.0)],
            Skin::BDEF2 { bone_index_1: a, bone_index_2: b, bone_weight_1: share }
            | Skin::SDEF { bone_index_1: a, bone_index_2: b, bone_weight_1: share, .. } => {
                [(a, share), (b, 1.0 - share), (-1, 0.0), (-1, 0.0)]
            }
            Skin::BDEF4 {
                bone_index_1: a,
                bone_index_2: b,
                bone_index_3: c,
                bone_index_4: d,
                bone_weight_1: p,
                bone_weight_2: q,
                bone_weight_3: r,
                bone_weight_4: s,
            }
            | Skin::QDEF {
                bone_index_1: a,
                bone_index_2: b,
                bone_index_3: c,
                bone_index_4: d,
                bone_weight_1: p,
                bone_weight_2: q,
                bone_weight_3: r,
                bone_weight_4: s,
            } => [(a, p), (b, q), (c, r), (d, s)],
        };
        let (mut joints, mut weights) = ([0; 4], [0.0; 4]);
        for (slot, (bone, weight)) in influences.into_iter().enumerate().filter(|(_, (_, weight))| *weight > 0.0) {
            if let Some(bone) = self.bones.index(bone) {
                joints[slot] = skeleton.joint(bone, Mat4::from_translation(-self.bones.place(bone)), builder)?;
                weights[slot] = weight;
            }
        }
        Ok(Vertex {
            position: mirrored(all.position3s.as_chunks().0[index]).into(),
            normal: mirrored(all.normal3s.as_chunks().0[index]).into(),
            uv: all.uv2s.as_chunks().0[index],
            joints,
            weights: Vertex::weight_bytes(weights),
            ..plain
        })
    }
}

impl BoneTree {
    fn index(&self, bone: i32) -> Option<usize> {
        usize::try_from(bone).ok().filter(|&bone| bone < self.0.len())
    }

    fn place(&self, bone: usize) -> Vec3 {
        mirrored(self.0[bone].position)
    }
}

impl Tree for BoneTree {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn parent(&self, node: usize) -> Option<usize> {
        self.index(self.0[node].parent_bone_index)
    }

    fn name(&self, node: usize) -> &str {
        &self.0[node].name
    }

    fn rest(&self, node: usize) -> Transform {
        let mut rest = Transform::IDENTITY;
        rest.0[0] = (self.place(node) - self.parent(node).map_or(Vec3::ZERO, |it| self.place(it))).extend(0.0).into();
        rest
    }
}
