//! MagicaVoxel's `.vox`.

use std::collections::HashSet;

use character::Vertex;
use dot_vox::{DotVoxData, Model, SceneNode};
use glam::{Affine3A, IVec3, Mat3, Vec3, vec3};

use crate::{
    builder::{Builder, fixed_vertex},
    limits, surface,
};

pub fn read(bytes: &[u8], builder: &mut Builder) -> Result<(), String> {
    let data = dot_vox::load_bytes(bytes).map_err(|_| text::model_damaged_download_save())?;
    // Z is up, and figures face −y.
    let upright = Affine3A::from_mat3(Mat3::from_cols(Vec3::X, Vec3::NEG_Z, Vec3::Y));
    let mut voxels = 0;
    for (name, model, place) in shown_models(&data)? {
        voxels += model.voxels.len();
        limits::check_count(voxels, limits::VOXELS, text::things_voxels())?;
        let (mut vertices, mut indices) = outer_faces(model, &data)?;
        surface::transform(&mut vertices, (upright * place).into());
        if place.matrix3.determinant() < 0.0 {
            surface::mirror_winding(&mut vertices, &mut indices, false);
        }
        builder.begin_part(name, None);
        builder.add_surface(vertices, indices)?;
    }
    Ok(())
}

/// Of an animation, the first frame.
fn shown_models(data: &DotVoxData) -> Result<Vec<(&str, &Model, Affine3A)>, String> {
    if data.scenes.is_empty() {
        return Ok(Vec::from_iter(data.models.first().map(|model| ("", model, Affine3A::IDENTITY))));
    }
    let (mut waiting, mut found, mut visited) = (vec![(0, "", Affine3A::IDENTITY)], Vec::new(), 0);
    while let Some((node, name, place)) = waiting.pop() {
        visited += 1;
        limits::check_count(visited + waiting.len(), limits::SCENE_NODES, text::things_scene_objects())?;
        match data.scenes.get(node as usize).ok_or(text::model_damaged_download_save())? {
            SceneNode::Transform { attributes, frames, child, layer_id } => {
                let is_layer_hidden = data.layers.get(*layer_id as usize).is_some_and(|layer| layer.hidden());
                let turn = frames
                    .first()
                    .and_then(|it| it.orientation())
                    .map(|it| Mat3::from_cols_array_2d(&it.to_cols_array_2d()));
                let shift =
                    frames.first().and_then(|it| it.position()).map(|it| IVec3::new(it.x, it.y, it.z).as_vec3());
                let own = Affine3A::from_mat3_translation(turn.unwrap_or_default(), shift.unwrap_or_default());
                if !is_layer_hidden && attributes.get("_hidden").is_none_or(|it| it != "1") {
                    waiting.push((*child, attributes.get("_name").map_or(name, String::as_str), place * own));
                }
            }
            SceneNode::Group { children, .. } => {
                waiting.extend(children.iter().rev().map(|&child| (child, name, place)))
            }
            SceneNode::Shape { models, .. } => {
                found.extend(models.first().and_then(|it| Some((name, data.models.get(it.model_id as usize)?, place))));
            }
        }
    }
    Ok(found)
}

/// Around the model's middle, which is where a scene holds it.
fn outer_faces(model: &Model, data: &DotVoxData) -> Result<(Vec<Vertex>, Vec<u32>), String> {
    let cell = |voxel: &dot_vox::Voxel| IVec3::from([voxel.x, voxel.y, voxel.z].map(i32::from));
    let filled: HashSet<_> = model.voxels.iter().map(cell).collect();
    let middle = (vec3(model.size.x as f32, model.size.y as f32, model.size.z as f32) / 2.0).floor();
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for voxel in &model.voxels {
        let color = data.palette.get(usize::from(voxel.i)).map_or([255; 4], |it| [it.r, it.g, it.b, 255]);
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            let [normal, right, up] =
                [Vec3::AXES[axis] * sign, Vec3::AXES[(axis + 1) % 3] * sign, Vec3::AXES[(axis + 2) % 3]];
            if !filled.contains(&(cell(voxel) + normal.as_ivec3())) {
                indices.extend([0, 1, 2, 0, 2, 3].map(|corner| vertices.len() as u32 + corner));
                vertices.extend([-right - up, right - up, right + up, up - right].map(|corner| {
                    let position = cell(voxel).as_vec3() + 0.5 + (normal + corner) / 2.0 - middle;
                    Vertex { position: position.into(), normal: normal.into(), color, ..fixed_vertex() }
                }));
            }
        }
        limits::check_triangles(indices.len() / 3)?;
    }
    Ok((vertices, indices))
}
