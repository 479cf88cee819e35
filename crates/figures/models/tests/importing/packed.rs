//! [`Document::bender`] as gltfpack 1.3 writes it. `cargo run -p models --example repack` writes these files again.

use std::fs;

use crate::{document::Document, support::*};

/// File names and gltfpack's options: quantised only, then each version of meshopt with its filters.
pub const PACKED: [(&str, &str); 3] =
    [("quantised.glb", ""), ("meshopt-ext.glb", "-cc"), ("meshopt-khr.glb", "-cz -ce khr -vpf")];

pub fn path(name: &str) -> String {
    format!("{}/tests/importing/packed/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The colour filter may be off by one step in 255 of linear light, which near black is 13 in sRGB.
fn is_red([red, green, blue, _]: [u8; 4]) -> bool {
    red >= 254 && green.max(blue) <= 13
}

#[test]
fn packed_files_pose_like_their_source() {
    let expected = posed(&Document::bender().import(), Some(0), 0.5);
    for (name, _) in PACKED {
        let import = import(&[(name, &fs::read(path(name)).unwrap())]);
        let corners = posed(&import, Some(0), 0.5);
        assert_eq!((corners.len(), import.warnings.len()), (3, 0));
        assert!(expected.iter().all(|wanted| corners.iter().any(|corner| corner.distance(*wanted) < 0.01)), "{name}");
        assert!(import.vertices.iter().all(|it| it.normal[2] > 0.999 && is_red(it.color)), "{name}");
    }
}
