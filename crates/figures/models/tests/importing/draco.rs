//! [`sheet`] as Google's encoder packs it. `cargo run -p models --example repack` writes these files again.

use std::fs;

use glam::Vec3;
use models::Import;
use serde_json::json;

use crate::{document::Document, packed, support::*};

/// File names, and Draco's methods.
pub const PACKED: [(&str, &str); 2] =
    [("draco-edgebreaker.glb", "edgebreaker"), ("draco-sequential.glb", "sequential")];
/// Points along each side. Draco packs a mesh of over 1,000 triangles in another way.
const SIDE: u16 = 24;

/// [`Document::bender`]'s joints and clip, on a yellow, rippled square.
pub fn sheet() -> Document {
    let mut document = Document::bender();
    let share = |step: u16| f32::from(step) / f32::from(SIDE - 1);
    let points: Vec<_> = (0..SIDE * SIDE).map(|point| [share(point % SIDE), share(point / SIDE)]).collect();
    let mut list = |kind, item: fn([f32; 2]) -> Vec<f32>| {
        document.floats(kind, &points.iter().copied().flat_map(item).collect::<Vec<_>>())
    };
    let mut attributes = json!({
        "POSITION": list("VEC3", |[x, y]| vec![x, y, 0.2 * (6.0 * x).sin()]),
        "NORMAL": list("VEC3", |[x, _]| Vec3::new(-1.2 * (6.0 * x).cos(), 0.0, 1.0).normalize().to_array().into()),
        "TEXCOORD_0": list("VEC2", Vec::from),
        "WEIGHTS_0": list("VEC4", |[_, y]| vec![1.0 - y, y, 0.0, 0.0]),
    });
    attributes["JOINTS_0"] = json!(document.accessor("VEC4", 5121, points.len(), &[0, 1, 0, 0].repeat(points.len())));
    let colors = document.accessor("VEC4", 5121, points.len(), &[255, 255, 0, 255].repeat(points.len()));
    (document.json["accessors"][colors]["normalized"], attributes["COLOR_0"]) = (json!(true), json!(colors));
    let squares = (0..SIDE * (SIDE - 1)).filter(|point| point % SIDE < SIDE - 1);
    let corners: Vec<_> = squares.flat_map(|it| [it, it + 1, it + SIDE, it + 1, it + SIDE + 1, it + SIDE]).collect();
    let indices = document.accessor("SCALAR", 5123, corners.len(), bytemuck::cast_slice(&corners));
    *document.primitive() = json!({ "attributes": attributes, "indices": indices });
    document
}

pub fn read(name: &str) -> Document {
    Document::from_glb(&fs::read(packed::path(name)).unwrap())
}

/// The compressed mesh alone, which is what a `.drc` file holds.
pub fn mesh_of(mut document: Document) -> Vec<u8> {
    let view = document.primitive()["extensions"]["KHR_draco_mesh_compression"]["bufferView"].as_u64().unwrap();
    let number = |name| document.json["bufferViews"][view as usize][name].as_u64().unwrap_or(0) as usize;
    document.binary[number("byteOffset")..][..number("byteLength")].into()
}

/// Each vertex's place halfway through the clip, its normal and its texture coordinates, in the order of the grid.
fn by_grid(import: &Import) -> Vec<Vec3> {
    let mut corners: Vec<_> =
        import.indices.iter().map(|&it| import.vertices[it as usize]).zip(posed(import, Some(0), 0.5)).collect();
    let place = |position: [f32; 3]| [0, 1].map(|axis| (position[axis] * f32::from(SIDE - 1)).round() as i32);
    corners.sort_by_key(|it| place(it.0.position));
    corners
        .iter()
        .flat_map(|(vertex, at)| [*at, vertex.normal.into(), Vec3::new(vertex.uv[0], vertex.uv[1], 0.0)])
        .collect()
}

#[test]
fn a_packed_mesh_poses_like_its_source() {
    for (name, _) in PACKED {
        let import = read(name).import();
        assert_near(&by_grid(&import), &by_grid(&sheet().import()));
        assert!(import.warnings.is_empty() && import.vertices.iter().all(|it| it.color == [255, 255, 0, 255]));
    }
}

#[test]
fn a_mesh_imports_without_a_gltf_around_it() {
    let import = import(&[("sheet.drc", &mesh_of(read(PACKED[0].0)))]);
    assert_eq!((import.triangles(), import.vertices[0].color), (2 * 23 * 23, [255, 255, 0, 255]));
}

#[test]
fn a_broken_mesh_is_refused_with_its_cause() {
    let mut document = read(PACKED[0].0);
    document.primitive()["extensions"]["KHR_draco_mesh_compression"]["attributes"]["POSITION"] = json!(99);
    assert_refused("hero.glb", document.glb(), "Draco data is truncated or damaged");
    let mesh = mesh_of(read(PACKED[1].0));
    assert_refused("a.drc", &mesh[..mesh.len() / 2], "Draco data is truncated or damaged");
    assert_refused("a.drc", b"DRACO\x02\x03\0\0\0\0", "cloud of points");
}

#[test]
fn too_many_triangles_are_refused() {
    // After the header: 2,000,001 triangles at seven bits to a byte, 3 points, and a sign that plain indices follow.
    let counts = [0x81, 0x89, 0x7a, 3, 1];
    let mesh = [&mesh_of(read(PACKED[1].0))[..11], &counts, &[0, 1, 2].repeat(2_000_001)].concat();
    assert_refused("a.drc", mesh, "2 million triangles");
}
