//! OBJ files whose names are not in UTF-8.

use encoding_rs::{Encoding, GBK, IBM866, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::support::*;

/// The second byte of 表 and of ソ is a backslash, and those of ア and ヂ are `A` and `a`.
const NAMES: [(&Encoding, &Encoding, [&str; 2]); 6] = [
    (WINDOWS_1251, IBM866, ["Кожа", "Тело"]),
    (SHIFT_JIS, SHIFT_JIS, ["肌色", "身体"]),
    (SHIFT_JIS, SHIFT_JIS, ["表", "ソ"]),
    (SHIFT_JIS, SHIFT_JIS, ["ア", "ヂ"]),
    (GBK, GBK, ["皮肤", "身体"]),
    (WINDOWS_1252, WINDOWS_1252, ["Bär", "Bør"]),
];

/// An OBJ and its MTL, with a triangle for each name. Everything else is named after those too.
fn model([first, second]: [&str; 2], written_in: &'static Encoding) -> [(String, Vec<u8>); 4] {
    let faces = format!("usemtl {first}\nf 1/1 2/2 3/3\nusemtl {second}\nf 1/1 2/2 3/3\n");
    let obj = format!("mtllib {second}.mtl\n{}", TRIANGLE.replace("f 1/1 2/2 3/3\n", &faces));
    let mtl = format!("newmtl {first}\nmap_Kd {first}.PNG\nnewmtl {second}\nmap_Kd maps\\{second}.tga\n");
    [
        (format!("{first}/a.obj"), written_in.encode(&obj).0.into()),
        (format!("{first}/{second}.mtl"), written_in.encode(&mtl).0.into()),
        (format!("{first}/{first}.png"), png_of_width(1)),
        (format!("{first}/maps/{second}.png"), png_of_width(2)),
    ]
}

#[test]
fn materials_stay_apart_and_find_their_loose_textures() {
    for (code_page, _, names) in NAMES {
        let files = model(names, code_page);
        let import = import(&files.each_ref().map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
        assert_eq!((texture_widths(&import), import.warnings), (vec![1, 2], vec![]), "{names:?}");
    }
}

#[test]
fn textures_are_found_however_an_archive_stores_their_names() {
    for (code_page, of_archives, names) in NAMES {
        let mut pairs = vec![(code_page, code_page), (code_page, of_archives), (code_page, UTF_8)];
        // Windows packs Western names in code page 437, never 1252.
        pairs.extend((code_page != WINDOWS_1252).then_some((UTF_8, of_archives)));
        for (written_in, stored_in) in pairs {
            let files = model(names, written_in).map(|(name, bytes)| (stored_in.encode(&name).0.into_owned(), bytes));
            let archive =
                zip_with_raw_names(&files.each_ref().map(|(name, bytes)| (name.as_slice(), bytes.as_slice())));
            let import = import(&[("hero.zip", &archive)]);
            let case = (names, written_in.name(), stored_in.name());
            assert_eq!((texture_widths(&import), import.warnings), (vec![1, 2], vec![]), "{case:?}");
        }
    }
}

#[test]
fn a_western_name_is_found_in_an_archive_packed_by_windows() {
    let obj = format!("usemtl a\n{TRIANGLE}");
    let files: [(&[u8], &[u8]); 3] =
        [(b"a.obj", obj.as_bytes()), (b"a.mtl", b"newmtl a\nmap_Kd B\xe4r.png"), (b"B\x84r.png", PNG)];
    let import = import(&[("hero.zip", &zip_with_raw_names(&files))]);
    assert_eq!((import.images[0].name.as_str(), import.warnings), ("Bär.png", vec![]));
}

/// Stored characters hold a `pick` and a list of visible parts, which must keep their meaning.
#[test]
fn paths_and_part_numbers_do_not_depend_on_the_code_page() {
    let text = format!("g Кожа\n{TRIANGLE}g Тело\nf 1 2 3\ng Голова\nf 1 2 3\n");
    let archive = zip_with_raw_names(&[(&IBM866.encode("Тело.obj").0, &WINDOWS_1251.encode(&text).0)]);
    let import = try_import(&[("hero.zip", &archive)], Some("ÆÑ½«.obj")).unwrap();
    let parts: Vec<_> = import.model.parts.iter().map(|part| (part.name.as_str(), part.index_count)).collect();
    assert_eq!((parts, import.name.as_str()), (vec![("Part 1", 6), ("Part 2", 3)], "hero"));
}
