//! Wavefront OBJ.

mod face;
mod geometry;
mod lines;
mod materials;
mod mtl;

use std::{iter, mem};

use character::Vertex;
use glam::{Vec2, Vec3};

use self::{
    face::Corner,
    geometry::Geometry,
    materials::{Library, Material},
};
use crate::{
    builder::{Builder, fixed_vertex},
    files::{FileId, Files},
    polygons::Triangulator,
    textures,
};

/// A corner is compared with only this many others at its position, because thousands can meet at the tip of a cone.
const MAX_COMPARISONS: usize = 8;

pub fn read(
    bytes: Vec<u8>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let mut geometry = geometry::read(&bytes, &mut builder.warnings, progress)?;
    drop(bytes);
    let library = Library::load(&geometry.libraries, file, files, &mut builder.warnings);
    let materials: Vec<_> =
        geometry.materials.iter().map(|it| library.material(it, files, &mut builder.warnings)).collect();
    // Scanners write colours from 0 to 255.
    if geometry.colors.as_flattened().iter().any(|&channel| channel > 2.0) {
        geometry.colors.as_flattened_mut().iter_mut().for_each(|channel| *channel /= 255.0);
    }

    let mut surfaces = mem::take(&mut geometry.surfaces);
    surfaces.sort_by_key(|surface| surface.part);
    let mut latest = vec![None; geometry.positions.len() + 1];
    let mut part = None;
    let mut triangulator = Triangulator::default();
    for surface in surfaces {
        if part.replace(surface.part) != Some(surface.part) {
            builder.begin_part(&geometry.parts[surface.part], None);
        }
        let (distinct, corners) = merge_equal(&surface.corners, &mut latest);
        let material = &materials[surface.material];
        let image = material.image.filter(|_| distinct.iter().any(|corner| corner[1] > 0));
        let texture = image.map_or(0, |file| builder.textures.add_file(file, files, &mut builder.warnings));
        let vertices = vertices(&geometry, &distinct, material, texture, builder);
        let indices = triangulator.triangulate(&vertices, corners, &surface.corner_counts, &mut builder.warnings);
        builder.add_surface(vertices, indices)?;
    }
    Ok(())
}

/// Returns the distinct corners, and each corner's index among them.
/// `latest` holds the newest distinct corner at each position. It is all `None` before and after.
fn merge_equal(corners: &[Corner], latest: &mut [Option<u32>]) -> (Vec<Corner>, Vec<u32>) {
    let (mut distinct, mut earlier) = (Vec::new(), Vec::new());
    let index_of = |corner: &Corner| {
        let latest = &mut latest[corner[0] as usize];
        let mut same_position = iter::successors(*latest, |&index| earlier[index as usize]).take(MAX_COMPARISONS);
        same_position.find(|&index| distinct[index as usize] == *corner).unwrap_or_else(|| {
            let index = distinct.len() as u32;
            distinct.push(*corner);
            earlier.push(latest.replace(index));
            index
        })
    };
    let indices = corners.iter().map(index_of).collect();
    distinct.iter().for_each(|corner: &Corner| latest[corner[0] as usize] = None);
    (distinct, indices)
}

fn vertices(
    geometry: &Geometry,
    corners: &[Corner],
    material: &Material,
    texture: u8,
    builder: &mut Builder,
) -> Vec<Vertex> {
    // Some exporters write black to mean that the texture alone gives the colour.
    let base_color = if texture > 0 && material.color == Vec3::ZERO { Vec3::ONE } else { material.color };
    let mapping = material.mapping;
    let place_uv = |&uv: &[f32; 2]| {
        let placed = Vec2::from(uv) * mapping.scale + mapping.offset;
        [placed.x, 1.0 - placed.y]
    };
    let plain = Vertex {
        color: builder.color(base_color),
        texture,
        alpha_cutoff: if texture > 0 { textures::cutoff(material.is_transparent) } else { 0 },
        wrap: [mapping.wrap as u8; 2],
        ..fixed_vertex()
    };
    let vertex = |corner: &Corner| {
        // The number 0 means none. It wraps round to the largest index, at which `get` finds nothing.
        let [position, uv, normal] = corner.map(|number| (number as usize).wrapping_sub(1));
        let color = geometry.colors.get(position);
        Vertex {
            position: geometry.positions[position],
            normal: geometry.normals.get(normal).copied().unwrap_or_default(),
            uv: geometry.uvs.get(uv).map_or([0.0; 2], place_uv),
            color: color.map_or(plain.color, |&color| builder.color(Vec3::from(color) * base_color)),
            ..plain
        }
    };
    corners.iter().map(vertex).collect()
}
