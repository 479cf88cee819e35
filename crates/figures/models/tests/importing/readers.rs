//! Importing with only the readers that have been downloaded.

use models::{File, Optional, Readers};

use crate::{document::Document, draco, fbx_document::Fbx, stl, support::*};

fn triangles(readers: &Readers, name: &str, bytes: &[u8]) -> Option<usize> {
    // A small OBJ comes next after a glTF, and must not take its place when only a reader is lacking.
    let spare = TRIANGLE.repeat(2);
    let archive = zip(&[(name, bytes), ("spare.obj", spare.as_bytes())][..if name.ends_with(".glb") { 2 } else { 1 }]);
    let files = vec![File { name: "pack.zip".into(), bytes: archive }];
    Some(models::import_using(readers, files, None, &models::FitHints::default(), &mut |_| ()).ok()?.triangles())
}

#[test]
fn an_import_asks_for_the_one_reader_that_it_needs() {
    for (name, bytes, lacking, reader, expected) in [
        ("a.fbx", Fbx::bender().binary(), Optional::Fbx, models::FBX_READER, 1),
        ("a.stl", stl::binary(""), Optional::Stl, models::STL_READER, 4),
        ("a.glb", draco::read(draco::PACKED[0].0).glb(), Optional::Draco, models::DRACO_READER, 1058),
    ] {
        let mut readers = Readers::default();
        assert_eq!((triangles(&readers, "a.glb", &Document::bender().glb()), readers.lacking()), (Some(1), None));
        assert_eq!((triangles(&readers, name, &bytes), readers.lacking()), (None, Some(lacking)));
        readers.add(reader);
        assert_eq!((triangles(&readers, name, &bytes), readers.lacking()), (Some(expected), None));
    }
}
