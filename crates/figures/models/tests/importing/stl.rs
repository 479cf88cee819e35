use character::UpAxis;
use glam::{Vec3, vec3};
use models::limits;

use crate::support::*;

/// A pyramid without its base, which stands on z = 0.
fn faces() -> [[Vec3; 3]; 4] {
    let base = [Vec3::X, Vec3::Y, Vec3::NEG_X, Vec3::NEG_Y];
    [0, 1, 2, 3].map(|side| [base[side], base[(side + 1) % 4], vec3(0.0, 0.0, 3.0)])
}

pub fn text() -> String {
    let facet = |face: [Vec3; 3]| {
        let corners = face.map(|it| format!("   vertex {:e} {} {}\n", it.x, it.y, it.z)).concat();
        format!(" facet normal 0 0 0\n  outer loop\n{corners}  endloop\n endfacet\n")
    };
    format!("solid pyramid\n{}endsolid pyramid\n", faces().map(facet).concat())
}

pub fn binary(header: &str) -> Vec<u8> {
    let mut bytes = format!("{header:80}\x04\0\0\0").into_bytes();
    for face in faces() {
        bytes.extend([&[0; 12], bytemuck::bytes_of(&face.map(|it| it.to_array())), &[0; 2]].concat());
    }
    bytes
}

#[test]
fn text_and_binary_files_give_the_same_shape_however_they_are_saved() {
    for bytes in [
        text().into(),
        format!("\u{feff}{}", text().to_uppercase().replace('\n', "\r\n").replace("PYRAMID", "Пирамида")).into(),
        text().replace('\n', "\r").into(),
        binary("Exported"),
        binary("solid, though it is binary"),
        [binary("solid, and padded"), vec![0; 7]].concat(),
    ] {
        let import = import(&[("pack.zip", &zip(&[("Tower.STL", &bytes)]))]);
        assert_eq!(posed(&import, None, 0.0), faces().as_flattened());
        assert!(import.vertices.iter().all(|vertex| Vec3::from(vertex.normal).is_normalized()));
        assert!(import.model.suggested.up == UpAxis::Z && import.warnings.is_empty());
    }
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    assert_refused("a.stl", &binary("")[..200], "truncated");
    assert_refused("a.stl", text().split_inclusive("endfacet").next().unwrap(), "truncated");
    assert_refused("a.stl", &text()[..60], "truncated");
    assert_refused("a.stl", TRIANGLE.repeat(3), "not an STL model");
    assert_refused("a.stl", "solid a\nendsolid a\n", "no triangles");
    assert_refused("a.stl", text().replace(" 3", " nan"), "NaN");
}

#[test]
fn too_many_triangles_are_refused_before_they_are_read() {
    let mut bytes = binary("");
    bytes[80..84].copy_from_slice(&(limits::TRIANGLES as u32 + 1).to_le_bytes());
    assert_refused("a.stl", bytes, "2 million triangles");
    let polygon = format!("solid\nfacet\n{}endfacet\nendsolid", "vertex\n".repeat(limits::TRIANGLES + 3));
    assert_refused("a.stl", polygon, "2 million triangles");
}
