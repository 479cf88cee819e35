use crate::{fbx_document::Fbx, stl, support::*};

#[test]
fn references_are_found_across_folders_case_slashes_and_macos_files() {
    let obj = format!("mtllib My Hero.MTL\nusemtl skin\n{TRIANGLE}");
    let archive = zip(&[
        ("__MACOSX/Pack/._hero.obj", &[0; 500]),
        ("Pack\\Hero.OBJ", obj.as_bytes()),
        ("Pack/my hero.mtl", b"newmtl skin\nmap_Kd ..\\Pack\\Maps\\SKIN.webp"),
        ("Pack/maps/skin.webp", WEBP),
        ("Other/skin.webp", PNG),
    ]);
    let import = import(&[("hero.zip", &archive)]);
    assert_eq!((import.candidates, import.warnings), (vec!["Pack/Hero.OBJ".into()], vec![]));
    assert_eq!((import.images[0].mime, import.images[0].width, import.images[0].height), ("image/webp", 4, 2));
}

#[test]
fn a_texture_named_by_the_authors_own_disk_or_since_converted_is_found() {
    let obj = format!("mtllib a.mtl\nusemtl skin\n{TRIANGLE}");
    let mtl = b"newmtl skin\nmap_Kd C:\\Art\\skin.tga";
    let import = import(&[("a.obj", obj.as_bytes()), ("a.mtl", mtl), ("a.png", PNG), ("skin.png", PNG)]);
    assert_eq!(import.images[0].name, "skin.png");
}

#[test]
fn a_png_that_no_mtl_names_is_the_texture() {
    let archive = zip(&[("a.obj", TRIANGLE.as_bytes()), ("paint.png", PNG), ("a_normal.png", PNG)]);
    let import = import(&[("hero.zip", &archive)]);
    assert_eq!((import.images[0].name.as_str(), import.vertices[0].texture), ("paint.png", 1));
}

#[test]
fn the_largest_model_is_the_default_and_another_can_be_picked() {
    let larger = format!("{TRIANGLE}f 3 2 1");
    let archive = zip(&[("small.obj", TRIANGLE.as_bytes()), ("large.obj", larger.as_bytes())]);
    let files = [("pack.zip", archive.as_slice())];
    assert_eq!(import(&files).candidates, ["large.obj", "small.obj"]);
    assert_eq!(import(&files).triangles(), 2);
    assert_eq!(try_import(&files, Some("small.obj")).unwrap().triangles(), 1);
    assert!(try_import(&files, Some("absent.obj")).is_err());
}

#[test]
fn of_several_formats_an_obj_is_the_default_then_an_fbx_whatever_their_sizes() {
    let (fbx, stl) = (Fbx::triangle().text(), stl::text().repeat(20));
    assert!(TRIANGLE.len() < fbx.len() && fbx.len() < stl.len());
    let inner = zip(&[("hero.obj", TRIANGLE.as_bytes())]);
    for obj in [("hero.obj", TRIANGLE.as_bytes()), ("obj.zip", &inner)] {
        let archive = zip(&[("hero.stl", stl.as_bytes()), ("hero.fbx", &fbx), obj]);
        let import = import(&[("pack.zip", &archive)]);
        assert_eq!(import.candidates, ["hero.obj", "hero.fbx", "hero.stl"]);
        assert_eq!(import.picked, "hero.obj");
    }
}

#[test]
fn an_archive_in_an_archive_is_opened() {
    let inner = zip(&[("hero.obj", TRIANGLE.as_bytes())]);
    let import = import(&[("download.zip", &zip(&[("source/hero.zip", &inner), ("textures/skin.png", PNG)]))]);
    assert_eq!((import.triangles(), import.images.len()), (1, 1));
}

#[test]
fn other_formats_are_refused_by_name() {
    assert_refused("hero.ply", "", "PLY files are not supported; export the model as glTF");
    assert_refused("hero.obj", "Kaydara FBX Binary", "FBX");
    assert_refused("hero.zip", zip(&[("hero.blend", b"x")]), "Blender");
    assert_refused("hero.rar", "", "RAR");
    assert_refused("hero.zip", zip(&[("readme.txt", b"x")]), "no model");
    assert_refused("hero.txt", "x", "no model");
}

#[test]
fn a_damaged_archive_is_refused() {
    let mut archive = zip(&[("hero.obj", TRIANGLE.as_bytes())]);
    assert_refused("hero.zip", &archive[..archive.len() / 2], "truncated");
    assert_refused("hero.zip", "<html>", "not a ZIP");
    archive[45] ^= 1;
    assert_refused("hero.zip", archive, "damaged");
}

#[test]
fn progress_rises_to_one() {
    let mut shares = Vec::new();
    let file = models::File { name: "hero.obj".into(), bytes: TRIANGLE.into() };
    models::import(vec![file], None, &mut |share| shares.push(share)).unwrap();
    assert!(shares.len() > 1 && shares.is_sorted() && shares.last() == Some(&1.0));
}

#[test]
fn a_broken_model_gives_way_to_a_smaller_one_with_a_warning() {
    let broken = format!("{TRIANGLE}{TRIANGLE}f 1 2 99");
    let archive = zip(&[("good.obj", TRIANGLE.as_bytes()), ("big.obj", broken.as_bytes()), ("page.glb", &[b'x'; 500])]);
    let files = [("pack.zip", archive.as_slice())];
    let import = import(&files);
    assert_eq!((import.picked.as_str(), import.triangles(), import.warnings.len()), ("good.obj", 1, 2));
    assert_warned(&import, "big.obj in pack.zip is left out: line 15: vertex index 99");
    assert_eq!(import.candidates, ["page.glb", "big.obj", "good.obj"]);
    assert!(try_import(&files, Some("big.obj")).err().unwrap().cause.contains("vertex index 99"));
}

#[test]
fn where_every_model_is_broken_the_largest_gives_the_cause() {
    assert_refused("pack.zip", zip(&[("small.glb", b""), ("big.obj", b"f 1 2 3")]), "vertex index 1");
}

#[test]
fn a_broken_archive_gives_way_to_the_other_files() {
    let good = zip(&[("hero.obj", TRIANGLE.as_bytes())]);
    let nested = import(&[("both.zip", &zip(&[("bad.zip", b"PK\x03\x04 cut"), ("good.zip", &good)]))]);
    assert_warned(&nested, "bad.zip in both.zip is left out");
    assert_warned(&import(&[("bad.zip", b""), ("hero.obj", TRIANGLE.as_bytes())]), "bad.zip is left out: it is empty");
}

#[test]
fn of_textures_with_one_name_the_one_in_the_closest_folder_is_used() {
    let width_found = |reference: &str, paths: [&str; 3]| {
        let (obj, mtl) = (format!("usemtl a\n{TRIANGLE}"), format!("newmtl a\nmap_Kd {reference}"));
        let images = [1, 2, 3].map(png_of_width);
        let mut files = vec![("hero/a.obj", obj.as_bytes()), ("hero/a.mtl", mtl.as_bytes())];
        files.extend(paths.into_iter().zip(images.iter().map(Vec::as_slice)));
        import(&files).images[0].width
    };
    assert_eq!(width_found("D.png", ["hero/d.png", "hero/D.png", "hero/d.PNG"]), 2);
    assert_eq!(width_found("maps/d.png", ["her/d.png", "hero/d.png", "heroine/maps/d.png"]), 2);
    assert_eq!(width_found("C:\\Art\\Head\\d.png", ["hero/x/body/d.png", "hero/x/head/d.png", "hero/x/legs/d.png"]), 2);
}

#[test]
fn thousands_of_textures_with_one_name_are_told_apart_by_their_folders() {
    let folders = 1..=9998;
    let mtl: String = folders.clone().map(|at| format!("newmtl {at}\nmap_Kd T{at}/diffuse.png\n")).collect();
    let faces: String = folders.clone().rev().map(|at| format!("usemtl {at}\nf 1/1 2/2 3/3\n")).collect();
    let obj = TRIANGLE.replace("f 1/1 2/2 3/3\n", &faces);
    let images: Vec<_> = folders.clone().map(|at| (format!("t{at}/diffuse.png"), png_of_width(at))).collect();
    let mut files = vec![("a.obj", obj.as_bytes()), ("a.mtl", mtl.as_bytes())];
    files.extend(images.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice())));

    let import = import(&files);
    let widths = texture_widths(&import);
    assert_eq!((&widths[..255], widths[255]), (&folders.rev().take(255).collect::<Vec<_>>()[..], 0));
    assert_warned(&import, "over the limit of 255 textures");
}
