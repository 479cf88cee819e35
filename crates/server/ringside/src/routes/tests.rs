use std::{fs, path::Path};

use axum::{
    body::{Body, Bytes, to_bytes},
    http::{Request, Response, StatusCode, request::Builder},
};
use include_dir::{Dir, DirEntry, File};
use tempfile::TempDir;
use tower::ServiceExt;

use crate::site::Site;

static SITE: Dir = Dir::new(
    "",
    &[
        DirEntry::File(File::new("index.html", b"the page")),
        DirEntry::File(File::new("main.0123456789.js", b"")),
        DirEntry::File(File::new("style.abcdef0123.css", b"")),
        DirEntry::File(File::new("web_bg.00ff00ff00.wasm", b"plain")),
        DirEntry::File(File::new("web_bg.00ff00ff00.wasm.gz", b"gzip")),
        DirEntry::File(File::new("web_bg.00ff00ff00.wasm.br", b"brotli")),
        DirEntry::File(File::new("icon.svg", b"")),
        DirEntry::Dir(Dir::new("characters", &[DirEntry::File(File::new("characters/trump.glb", b"built in"))])),
    ],
);

const ONE_TRIANGLE: &str = r#"{
    "asset": { "version": "2.0" },
    "scenes": [{ "nodes": [0] }],
    "nodes": [{ "mesh": 0 }],
    "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
    "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] }],
    "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
    "buffers": [{ "byteLength": 36, "uri": "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA" }]
}"#;

async fn send(request: Builder, characters: Option<&Path>) -> Response<Bytes> {
    let router = super::all(Site::new(&SITE).unwrap(), characters.map(Path::to_owned));
    let (head, body) = router.oneshot(request.body(Body::empty()).unwrap()).await.unwrap().into_parts();
    Response::from_parts(head, to_bytes(body, usize::MAX).await.unwrap())
}

async fn get(path: &str) -> Response<Bytes> {
    send(Request::get(path), None).await
}

async fn get_character(folder: &TempDir, name: &str) -> Response<Bytes> {
    send(Request::get(format!("/characters/{name}")), Some(folder.path())).await
}

fn folder_with(names: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        fs::write(folder.path().join(name), "the host's").unwrap();
    }
    folder
}

#[tokio::test]
async fn the_root_is_the_page_whatever_the_query() {
    assert_eq!(get("/?game=model-duel").await.body(), "the page");
}

#[tokio::test]
async fn an_unknown_address_is_not_found() {
    assert_eq!(get("/nothing.js").await.status(), StatusCode::NOT_FOUND);
}

#[tokio::test]
async fn files_have_their_type_and_only_hashed_ones_are_cached() {
    let immutable = "public, max-age=31536000, immutable";
    for (path, content_type, caching) in [
        ("/", "text/html; charset=utf-8", "no-cache"),
        ("/main.0123456789.js", "text/javascript; charset=utf-8", immutable),
        ("/style.abcdef0123.css", "text/css; charset=utf-8", immutable),
        ("/web_bg.00ff00ff00.wasm", "application/wasm", immutable),
        ("/icon.svg", "image/svg+xml", "no-cache"),
        ("/characters/manifest.json", "application/json", "no-cache"),
        ("/characters/trump.glb", "model/gltf-binary", "no-cache"),
    ] {
        let response = get(path).await;
        assert_eq!(response.headers()["content-type"], content_type, "{path}");
        assert_eq!(response.headers()["cache-control"], caching, "{path}");
    }
}

#[tokio::test]
async fn files_are_compressed_only_for_clients_that_accept_it() {
    for (accepted, encoding, body) in [
        ("gzip, deflate, br, zstd", Some("br"), "brotli"),
        ("GZIP;q=0.5, br;q=0", Some("gzip"), "gzip"),
        ("identity", None, "plain"),
    ] {
        let response = send(Request::get("/web_bg.00ff00ff00.wasm").header("accept-encoding", accepted), None).await;
        assert_eq!(response.headers().get("content-encoding").map(|it| it.to_str().unwrap()), encoding);
        assert_eq!(response.headers()["content-type"], "application/wasm");
        assert_eq!(response.headers()["vary"], "accept-encoding");
        assert_eq!(response.body(), body);
    }
}

#[tokio::test]
async fn the_manifest_lists_built_in_and_hosted_characters_once_each() {
    assert_eq!(get("/characters/manifest.json").await.body(), r#"["trump.glb"]"#);

    let folder = folder_with(&["enemy.zip", "trump.glb", "notes.txt"]);
    assert_eq!(get_character(&folder, "manifest.json").await.body(), r#"["enemy.zip","trump.glb"]"#);
}

#[tokio::test]
async fn a_hosted_character_takes_the_place_of_the_built_in_one() {
    assert_eq!(get_character(&folder_with(&[]), "trump.glb").await.body(), "built in");

    let response = get_character(&folder_with(&["trump.glb"]), "trump.glb").await;
    assert_eq!(response.body(), "the host's");
    assert_eq!(response.headers()["cache-control"], "no-cache");
}

#[tokio::test]
async fn nothing_else_in_the_folder_is_served() {
    let folder = folder_with(&["notes.txt"]);
    for name in ["notes.txt", "player.zip", "player.zip/../notes.txt"] {
        assert_eq!(get_character(&folder, name).await.status(), StatusCode::NOT_FOUND, "{name}");
    }
}

#[test]
fn each_character_file_that_cannot_play_is_named() {
    let folder = folder_with(&["trump.glb", "notes.txt"]);
    fs::write(folder.path().join("biden.glb"), "").unwrap();
    fs::create_dir(folder.path().join("enemy.zip")).unwrap();
    let [enemy, trump, biden] = &super::character_problems(folder.path())[..] else { panic!("expected three") };
    assert_eq!([enemy, biden], ["enemy.zip: it is not a file", "biden.glb: it is empty"]);
    assert!(trump.contains("trump.glb"), "{trump}");
}

#[test]
fn a_folder_without_characters_is_a_problem_and_a_good_model_is_not() {
    let folder = folder_with(&["Trump.gltf"]);
    assert_eq!(
        super::character_problems(folder.path()),
        ["there is none of player.zip, enemy.zip, trump.glb, biden.glb"]
    );

    fs::write(folder.path().join("trump.glb"), ONE_TRIANGLE).unwrap();
    assert_eq!(super::character_problems(folder.path()), [""; 0]);
}
