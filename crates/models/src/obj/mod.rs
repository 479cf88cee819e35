//! Wavefront OBJ.

mod face;
mod geometry;
mod materials;
mod polygons;
mod text;

use std::{iter, mem};

use character::Vertex;
use glam::Vec3;

use self::{
    face::Corner,
    geometry::Geometry,
    materials::{Library, Material},
};
use crate::{
    builder::{Builder, fixed_vertex},
    files::{FileId, Files},
    textures::BLEND_CUTOFF,
};

/// A corner is compared with this many others at its position, which keeps the tip of a cone from being quadratic.
const MAX_COMPARISONS: usize = 8;

pub fn read(
    bytes: Vec<u8>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let mut geometry = geometry::read(&text::decode(bytes), &mut builder.warnings, progress)?;
    let library = Library::load(&geometry.libraries, file, files, &mut builder.warnings);
    // Scanners write colours from 0 to 255.
    if geometry.colors.as_flattened().iter().any(|&channel| channel > 2.0) {
        geometry.colors.as_flattened_mut().iter_mut().for_each(|channel| *channel /= 255.0);
    }

    let mut surfaces = mem::take(&mut geometry.surfaces);
    surfaces.sort_by_key(|surface| surface.part);
    let mut latest = vec![None; geometry.positions.len() + 1];
    let mut part = None;
    for surface in surfaces {
        if part.replace(surface.part) != Some(surface.part) {
            builder.begin_part(&geometry.parts[surface.part], None);
        }
        let (distinct, corners) = share(&surface.corners, &mut latest);
        let material = library.material(&surface.material, distinct.iter().any(|it| it[1] > 0), files, builder);
        let vertices = vertices(&geometry, &distinct, material, builder);
        let indices = polygons::triangulate(&vertices, corners, &surface.arities);
        builder.add_surface(vertices, indices)?;
    }
    Ok(())
}

/// Returns the distinct corners, and each corner's index among them.
/// `latest` is scratch space, left clear, for the newest distinct corner at each position.
fn share(corners: &[Corner], latest: &mut [Option<u32>]) -> (Vec<Corner>, Vec<u32>) {
    let (mut distinct, mut earlier) = (Vec::new(), Vec::new());
    let index_of = |corner: &Corner| {
        let latest = &mut latest[corner[0] as usize];
        let mut namesakes = iter::successors(*latest, |&index| earlier[index as usize]).take(MAX_COMPARISONS);
        namesakes.find(|&index| distinct[index as usize] == *corner).unwrap_or_else(|| {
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

fn vertices(geometry: &Geometry, corners: &[Corner], material: Material, builder: &mut Builder) -> Vec<Vertex> {
    let plain = Vertex {
        color: builder.color(material.color),
        texture: material.texture,
        alpha_cutoff: if material.texture > 0 { BLEND_CUTOFF } else { 0 },
        ..fixed_vertex()
    };
    let vertex = |corner: &Corner| {
        // None, being 0, wraps round to an index that nothing has.
        let [position, uv, normal] = corner.map(|number| (number as usize).wrapping_sub(1));
        let color = geometry.colors.get(position);
        Vertex {
            position: geometry.positions[position],
            normal: geometry.normals.get(normal).copied().unwrap_or_default(),
            uv: geometry.uvs.get(uv).map_or([0.0; 2], |&[u, v]| [u, 1.0 - v]),
            color: color.map_or(plain.color, |&color| builder.color(Vec3::from(color) * material.color)),
            ..plain
        }
    };
    corners.iter().map(vertex).collect()
}
