//! A file that is not what its name says is refused in words that a player knows.

use serde_json::json;

use crate::{document::Document, support::*};

const LFS_POINTER: &[u8] = b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
const WEB_PAGE: &[u8] = b"\n\n<!DOCTYPE html>\n<html lang=\"en\">";

#[test]
fn a_file_is_called_what_it_is_whatever_its_name() {
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b" \r\n", "it is empty"),
        (WEB_PAGE, "it is a web page, not a"),
        (LFS_POINTER, "it is a Git LFS pointer, not a"),
        (b"<?xml version=\"1.0\"?><Error>AccessDenied</Error>", "it is an XML document"),
        (b"404: Not Found", "it is a web server's error message"),
        (PNG, "it is a PNG image"),
        (b"BLENDER-v300", "it is a Blender file"),
        (&[0; 4096], "the download or copy did not finish"),
    ] {
        ["hero.glb", "hero.gltf", "hero.obj", "hero.fbx", "hero.stl", "hero.drc", "hero.zip"]
            .into_iter()
            .for_each(|name| assert_refused(name, bytes, cause));
        assert_refused("pack.zip", zip(&[("hero.glb", bytes)]), cause);
    }
}

#[test]
fn other_text_is_not_taken_for_a_damaged_gltf() {
    assert_refused("hero.glb", TRIANGLE, "it is not a glTF model");
    assert_refused("hero.glb", r#"{"message": "Not Found"}"#, "it is not a glTF model");
    assert_refused("hero.gltf", r#"{"nodes": {"a": {}}, "asset": {"version": "1.0"}}"#, "glTF 1.0");
    assert_refused("hero.glb", b"glTF\x01\0\0\0\x14\0\0\0\0\0\0\0\0\0\0\0", "glTF 1.0");
    let utf16: Vec<_> = format!("\u{feff}{TRIANGLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused("hero.obj", utf16, "it is UTF-16 text, which is not supported; save it as UTF-8");
}

#[test]
fn the_files_that_a_model_names_are_called_what_they_are_too() {
    let obj = format!("usemtl a\n{TRIANGLE}");
    let import = import(&[("a.obj", obj.as_bytes()), ("a.mtl", WEB_PAGE), ("a.png", LFS_POINTER)]);
    assert_warned(&import, "a.mtl is left out: it is a web page");
    assert_warned(&import, "a.png is left out: it is a Git LFS pointer");

    let mut document = Document::bender();
    document.json["buffers"][0]["uri"] = json!("a.bin");
    let outcome = try_import(&[("a.gltf", document.json.to_string().as_bytes()), ("a.bin", LFS_POINTER)], None);
    assert!(outcome.err().unwrap().cause.contains("a.bin cannot be read: it is a Git LFS pointer"));
}

#[test]
fn damaged_json_is_refused_with_its_place_and_no_jargon() {
    for (text, cause) in [
        (
            "{\n\"asset\": {},\n\"nodes\": [{\"mesh\": \"x\"}]}",
            "it is damaged: a value is missing or wrong at line 3, character 22; export it again",
        ),
        ("{\n\"asset\": {},,}", "it is damaged: its text cannot be read at line 2, character 13; export it again"),
        ("{\n\"asset\": {", "the file is truncated; download or export it again"),
    ] {
        assert_eq!(try_import(&[("a.gltf", text.as_bytes())], None).err().unwrap().cause, cause);
    }
}

#[test]
fn a_png_whose_palette_is_no_whole_number_of_colours_is_damaged_and_stops_no_model() {
    let png = include_bytes!("packed/short-palette.png");
    assert_refused("a.png", png, "damaged");
    let model = format!("mtllib a.mtl\nusemtl a\n{TRIANGLE}");
    let import = import(&[("a.obj", model.as_bytes()), ("a.mtl", b"newmtl a\nmap_Kd a.png"), ("a.png", png)]);
    assert_eq!(import.indices.len(), 3);
}
