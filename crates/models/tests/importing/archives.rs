use crate::support::*;

#[test]
fn references_are_found_across_folders_case_slashes_and_litter() {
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
fn an_archive_in_an_archive_is_opened() {
    let inner = zip(&[("hero.obj", TRIANGLE.as_bytes())]);
    let import = import(&[("download.zip", &zip(&[("source/hero.zip", &inner), ("textures/skin.png", PNG)]))]);
    assert_eq!((import.triangles(), import.images.len()), (1, 1));
}

#[test]
fn other_formats_are_refused_by_name() {
    assert_refused("hero.fbx", "", "FBX files are not supported; export the model as glTF");
    assert_refused("hero.obj", "Kaydara FBX Binary", "FBX");
    assert_refused("hero.zip", zip(&[("hero.blend", b"x")]), "Blender");
    assert_refused("hero.rar", "", "RAR");
    assert_refused("hero.zip", zip(&[("readme.txt", b"x")]), "no model");
    assert_refused("hero.png", PNG, "no model");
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
