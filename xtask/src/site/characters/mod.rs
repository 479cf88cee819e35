//! The two characters that Model Duel starts with, as the OBJ archives that a player could have brought.

mod figures;
mod paint;
mod shape;

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

use self::shape::Shape;
use super::{File, Loads};

/// `site/public/characters/manifest.json` lists them.
pub(super) fn files() -> Result<Vec<File>> {
    let file = |(name, shapes): (&str, Vec<Shape>)| {
        Ok(File { name: format!("characters/{name}.zip"), bytes: archive(name, &shapes)?, loads: Loads::OnDemand })
    };
    [("player", figures::boxer()), ("enemy", figures::brute())].into_iter().map(file).collect()
}

fn archive(name: &str, shapes: &[Shape]) -> Result<Vec<u8>> {
    let surfaces: String = shapes.iter().map(|shape| shape.obj_text(shapes)).collect();
    let obj = format!("mtllib {name}.mtl\no {name}\nusemtl paint\n{surfaces}");
    let mtl = format!("newmtl paint\nKd 1 1 1\nmap_Kd {name}.png\n");
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (extension, bytes) in [("obj", obj.into_bytes()), ("mtl", mtl.into_bytes()), ("png", paint::texture()?)] {
        zip.start_file(format!("{name}.{extension}"), SimpleFileOptions::default().compression_level(Some(9)))?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_characters_are_listed_and_small() {
        let manifest = include_str!("../../../../site/public/characters/manifest.json");
        for File { name, bytes, .. } in files().unwrap() {
            assert!(manifest.contains(name.trim_start_matches("characters/")));
            assert!(bytes.len() < 12_000, "{name} has {} bytes", bytes.len());
        }
    }
}
