use character::Wrap;
use glam::Vec3;

use crate::support::*;

const PAINTED: &str = "mtllib hero.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl red\nf 1/1 2/2 3/3\n";
const PAINT: &str = "newmtl red\nKd 1 0 0\nmap_Kd -s 1 1 1 -clamp on my skin.png\n";

#[test]
fn text_saved_another_way_gives_the_same_mesh() {
    let import_saved = |save: &dyn Fn(&str) -> Vec<u8>| {
        import(&[("hero.obj", &save(PAINTED)), ("hero.mtl", &save(PAINT)), ("my skin.png", PNG)])
    };
    let clean = import_saved(&|text| text.into());
    assert_eq!((clean.vertices[0].color, clean.vertices[0].texture), ([255, 0, 0, 255], 1));
    type Saving<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let ways: [Saving; 8] = [
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| format!("\u{feff}{text}").into(),
        &|text| text.replace(' ', "\t").replace("my\t", "my ").into(),
        &|text| [b"# caf\xe9 C:\\\n", text.as_bytes()].concat(),
        &|text| text.replace('\n', "  \n\n  ").trim_end().into(),
        &|text| text.replace(" 0\n", " 0 # note\n").into(),
        &|text| text.replace(" 1 0", " 1 \\\r\n0").into(),
    ];
    for (way, save) in ways.into_iter().enumerate() {
        let saved = import_saved(save);
        assert_eq!(
            (&saved.vertices, &saved.indices, &saved.warnings),
            (&clean.vertices, &clean.indices, &vec![]),
            "{way}"
        );
    }
}

#[test]
fn negative_indices_count_back_and_images_start_at_the_top() {
    let import = obj(&TRIANGLE.replace("1/1 2/2 3/3", "-3/-3 -2/-2 -1/-1"));
    assert_eq!(import.vertices, obj(TRIANGLE).vertices);
    assert_eq!(import.vertices[2].uv, [0.0, 0.0]);
}

#[test]
fn a_concave_polygon_is_covered_exactly_whichever_way_it_winds() {
    for (face, side) in [("1 2 3 4 5 6", 1.0), ("1 6 5 4 3 2", -1.0)] {
        let import = obj(&format!("v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf {face}"));
        let corners = posed(&import, None, 0.0);
        let areas: Vec<_> = corners.chunks(3).map(|it| side * (it[1] - it[0]).cross(it[2] - it[0]).z / 2.0).collect();
        assert!(areas.len() == 4 && areas.iter().all(|&area| area >= 0.0), "{areas:?}");
        assert_eq!(areas.iter().sum::<f32>(), 3.0);
    }
}

#[test]
fn missing_normals_are_smooth_over_a_bend_and_sharp_at_a_crease() {
    let ridge_normal = |drop: f32| {
        let roof = obj(&format!("v 0 0 0\nv 0 0 -1\nv 1 -{drop} 0\nv -1 -{drop} 0\nf 1 3 2\nf 1 2 4"));
        Vec3::from(roof.vertices[roof.indices[0] as usize].normal)
    };
    assert!(ridge_normal(0.2).abs_diff_eq(Vec3::Y, 1e-6));
    assert!(ridge_normal(1.0).abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-6));
}

#[test]
fn a_face_without_texture_coordinates_does_not_shift_the_others() {
    let import = obj(&TRIANGLE.replace("f ", "f 1 2 3\nf 1/1 2 3\nf "));
    let uvs: Vec<_> = import.indices[6..].iter().map(|&index| import.vertices[index as usize].uv).collect();
    assert_eq!(uvs, [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0]]);
}

#[test]
fn vertex_colours_may_be_missing_or_nan() {
    let import = obj("v 0 0 0 1\nv 1 0 0 0 1 0\nv 0 1 0 nan 0 0\nf 1 2 3");
    assert_eq!(import.vertices.iter().map(|it| it.color).collect::<Vec<_>>(), [[255; 4], [0, 255, 0, 255], [255; 4]]);
    assert_warned(&import, "NaN");
}

#[test]
fn groups_of_one_name_are_one_part() {
    let import = obj(&format!("g <b>arm\n{TRIANGLE}g leg\nf 1 2 3\ng <b>arm\nf 1 2 3"));
    let parts: Vec<_> =
        import.model.parts.iter().map(|it| (it.name.as_str(), it.first_index, it.index_count)).collect();
    assert_eq!(parts, [("<b>arm", 0, 6), ("leg", 6, 3)]);
}

#[test]
fn small_faults_are_warnings() {
    assert_warned(&obj(PAINTED), "hero.obj: the material file hero.mtl is missing");
    assert_warned(&obj(&format!("{TRIANGLE}f 1 2")), "fewer than three corners");
    let with = |mtl: &str, image: &[u8]| {
        import(&[("hero.obj", PAINTED.as_bytes()), ("hero.mtl", mtl.as_bytes()), ("my skin.png", image)])
    };
    assert_warned(&with("newmtl red\nmap_Kd gone.png", PNG), "gone.png is missing");
    assert_warned(&with("newmtl red\nKd 1 0", PNG), "cannot be read");
    assert_warned(&with(PAINT, b"<html>"), "not a PNG, JPEG or WebP");
}

#[test]
fn no_material_hides_a_texture() {
    let mtl = b"newmtl red\nKd 0 0 0\nd 0\nTr 1\nmap_Kd skin.png";
    let import = import(&[("hero.obj", PAINTED.as_bytes()), ("hero.mtl", mtl), ("skin.png", PNG)]);
    assert_eq!((import.vertices[0].color, import.vertices[0].texture), ([255; 4], 1));
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("3/3", "4/3", "line 7: vertex index 4 is out of range"),
        ("3/3", "3/-4", "texture coordinate index -4 is out of range"),
        ("3/3", "0", "index 0 is out of range"),
        ("3/3", "x", "not a number"),
        ("3/3", "3/3/1/2", "not a number"),
        ("v 1 0 0", "v nan 0 0", "NaN"),
        ("v 1 0 0", "v 1,5 0 0", "line 2: the vertex position \"1,5 0 0\" is not a number"),
        ("v 1 0 0", "v 1 0", "line 2: a vertex has fewer than three numbers"),
        ("f ", "", "no faces"),
        ("1/1 2/2 3/3", "1 1 1", "no size"),
    ] {
        assert_refused("hero.obj", TRIANGLE.replace(from, to), cause);
    }
}

#[test]
fn a_texture_is_scaled_and_shifted_by_its_options() {
    let mapped = |options: &str| {
        let mtl = format!("newmtl red\nmap_Kd {options} 2 skins.png");
        let import = import(&[("hero.obj", PAINTED.as_bytes()), ("hero.mtl", mtl.as_bytes()), ("2 skins.png", PNG)]);
        assert_eq!((import.images.len(), &import.warnings), (1, &vec![]), "{options}");
        // An image's v runs down, and an OBJ's runs up.
        let uvs = [0, 1, 2].map(|corner| import.vertices[corner].uv).map(|[u, v]| [u, 1.0 - v]);
        (uvs, import.vertices[0].wrap == [Wrap::Clamp as u8; 2])
    };
    assert_eq!(mapped("-s 2 2 1 -o 0.5 0 0"), ([[0.5, 0.0], [2.5, 0.0], [0.5, 2.0]], false));
    assert_eq!(mapped("-o 0 -0.25 -s 3 -clamp on"), ([[0.0, -0.25], [3.0, -0.25], [0.0, 0.75]], true));
    assert_eq!(mapped("-imfchan r -t 4 4 4 -blendu off -mm 0 1 -bm 3"), ([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]], false));
}

#[test]
fn only_the_first_few_large_polygons_that_cross_themselves_are_clipped() {
    let mut random = oorandom::Rand32::new(1);
    let points: String = (0..1024).map(|_| format!("v {} {} 0\n", random.rand_float(), random.rand_float())).collect();
    let tangle: String = (1..=1024).map(|corner| format!(" {corner}")).collect();
    // A comb of area 7, which a fan of triangles would overfill.
    let comb = [(0, 0), (5, 0), (5, 2), (4, 2), (4, 1), (1, 1), (1, 2), (0, 2), (0, 1)];
    let comb: String = comb.map(|(x, y)| format!("v {x} {y} 0\n")).concat() + "f -9 -8 -7 -6 -5 -4 -3 -2 -1";
    let with_tangles = |count| obj(&format!("{points}{}{comb}", format!("f{tangle}\n").repeat(count)));
    assert_eq!(with_tangles(1).warnings, [""; 0]);

    let import = with_tangles(20);
    assert_warned(&import, "many faces cross themselves");
    let corners = posed(&import, None, 0.0);
    let (tangles, comb) = corners.split_at(20 * 3 * 1022);
    let is_fan = |polygon: &&[Vec3]| polygon.chunks(3).all(|triangle| triangle[0] == polygon[0]);
    assert_eq!(tangles.chunks(3 * 1022).filter(is_fan).count(), 12);
    assert_eq!(comb.chunks(3).map(|it| (it[1] - it[0]).cross(it[2] - it[0]).length() / 2.0).sum::<f32>(), 7.0);
}

#[test]
fn a_polygon_that_keeps_returning_to_a_corner_counts_as_crossing_itself() {
    let mut random = oorandom::Rand32::new(1);
    let corners: String = (0..1024).map(|_| format!(" {}", random.rand_range(1..4))).collect();
    assert_warned(&obj(&format!("{TRIANGLE}{}", format!("f{corners}\n").repeat(9))), "many faces cross themselves");
}
