//! Wavefront OBJ.

mod face;
mod materials;
mod polygons;
mod text;
mod tidy;

use std::io::{self, BufRead, Read};

use character::Vertex;
use glam::Vec3;

use self::materials::{Library, Material};
use crate::{
    builder::{Builder, fixed_vertex},
    files::{FileId, Files},
    report::shown,
    textures::BLEND_CUTOFF,
};

pub fn read(
    bytes: Vec<u8>,
    file: FileId,
    files: &mut Files,
    builder: &mut Builder,
    progress: &mut dyn FnMut(f32),
) -> Result<(), String> {
    let tidy = tidy::tidy(&text::decode(bytes), &mut builder.warnings)?;
    let meshes = parse(tidy.geometry, progress)?;
    let library = Library::load(&tidy.libraries, file, files, &mut builder.warnings);

    let mut surfaces: Vec<_> = tidy.runs.iter().zip(meshes).collect();
    surfaces.sort_by_key(|(run, _)| run.part);
    let mut part = None;
    for (run, tobj::Model { mesh, .. }) in surfaces {
        if part.replace(run.part) != Some(run.part) {
            builder.begin_part(&tidy.parts[run.part], None);
        }
        let material = library.material(&run.material, !mesh.texcoords.is_empty(), files, builder);
        let vertices = vertices(&mesh, material, builder);
        let indices = polygons::triangulate(&vertices, mesh.indices, &mesh.face_arities);
        builder.add_surface(vertices, indices)?;
    }
    Ok(())
}

fn parse(geometry: String, progress: &mut dyn FnMut(f32)) -> Result<Vec<tobj::Model>, String> {
    let mut reader = Watched { text: geometry.as_bytes(), position: 0, progress };
    let options = tobj::LoadOptions { single_index: true, ..Default::default() };
    match tobj::load_obj_buf(&mut reader, &options, |_| Err(tobj::LoadError::OpenFileFailed)) {
        Ok((meshes, _)) => Ok(meshes),
        Err(error) => {
            let line = geometry[..reader.position].lines().next_back().unwrap_or_default();
            Err(format!("the line \"{}\" cannot be read: {error}", shown(line)))
        }
    }
}

fn vertices(mesh: &tobj::Mesh, material: Material, builder: &mut Builder) -> Vec<Vertex> {
    let plain = Vertex {
        color: builder.color(material.color),
        texture: material.texture,
        alpha_cutoff: if material.texture > 0 { BLEND_CUTOFF } else { 0 },
        ..fixed_vertex()
    };
    let mut vertices: Vec<_> =
        mesh.positions.as_chunks().0.iter().map(|&position| Vertex { position, ..plain }).collect();
    for (vertex, &normal) in vertices.iter_mut().zip(mesh.normals.as_chunks().0) {
        vertex.normal = normal;
    }
    for (vertex, &[u, v]) in vertices.iter_mut().zip(mesh.texcoords.as_chunks().0) {
        vertex.uv = [u, 1.0 - v];
    }
    // Scanners write colours from 0 to 255.
    let full = if mesh.vertex_color.iter().any(|&channel| channel > 2.0) { 255.0 } else { 1.0 };
    for (vertex, &color) in vertices.iter_mut().zip(mesh.vertex_color.as_chunks().0) {
        vertex.color = builder.color(Vec3::from_array(color) / full * material.color);
    }
    vertices
}

/// Tells how far the parser has read, which is also where it failed.
struct Watched<'a> {
    text: &'a [u8],
    position: usize,
    progress: &'a mut dyn FnMut(f32),
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Watched<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        Ok(&self.text[self.position..])
    }

    fn consume(&mut self, count: usize) {
        const BYTES_PER_REPORT: usize = 1 << 21;
        self.position += count;
        if self.position % BYTES_PER_REPORT < count {
            (self.progress)(self.position as f32 / self.text.len() as f32);
        }
    }
}
