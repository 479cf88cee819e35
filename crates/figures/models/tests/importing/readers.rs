//! Importing with only the readers that have been downloaded.

use models::{File, Optional, Reader, Readers};

use crate::{document::Document, draco, fbx_document::Fbx, newer_formats, stl, support::*};

fn triangles(readers: &Readers, name: &str, bytes: &[u8]) -> Option<usize> {
    // A small OBJ comes next after a glTF, and must not take its place when only a reader is lacking.
    let spare = TRIANGLE.repeat(2);
    let archive = zip(&[(name, bytes), ("spare.obj", spare.as_bytes())][..if name.ends_with(".glb") { 2 } else { 1 }]);
    let files = vec![File { name: "pack.zip".into(), bytes: archive }];
    Some(models::import_using(readers, files, &models::Wishes::default(), &mut |_| ()).ok()?.triangles())
}

#[test]
fn an_import_asks_for_the_one_reader_that_it_needs() {
    for (name, bytes, lacking, reader, expected) in [
        ("a.fbx", Fbx::bender().binary(), Optional::Fbx, Reader::FBX, 1),
        ("a.stl", stl::binary(""), Optional::Stl, Reader::STL, 4),
        ("a.vox", newer_formats::vox(&[[0, 0, 0, 1]]), Optional::Vox, Reader::VOX, 12),
        ("a.pmx", newer_formats::pmx(), Optional::Pmx, Reader::PMX, 1),
        ("a.dae", newer_formats::DAE.into(), Optional::Collada, Reader::COLLADA, 3),
        ("a.glb", draco::read(draco::PACKED[0].0).glb(), Optional::Draco, Reader::DRACO, 1058),
    ] {
        let mut readers = Readers::default();
        assert_eq!((triangles(&readers, "a.glb", &Document::bender().glb()), readers.lacking()), (Some(1), None));
        assert_eq!((triangles(&readers, name, &bytes), readers.lacking()), (None, Some(lacking)));
        readers.add(reader);
        assert_eq!((triangles(&readers, name, &bytes), readers.lacking()), (Some(expected), None));
    }
}
