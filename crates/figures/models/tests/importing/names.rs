//! The name that the importer suggests for a character.

use crate::support::*;

/// Each path is inside the archive before it.
fn name_of(paths: &[&str]) -> String {
    let mut bytes = TRIANGLE.as_bytes().to_vec();
    for path in paths[1..].iter().rev() {
        bytes = zip(&[(path, &bytes)]);
    }
    import(&[(paths[0], &bytes)]).name
}

#[test]
fn a_model_with_a_name_of_its_own_keeps_it() {
    assert_eq!(name_of(&["set.zip", "b/Large One.obj"]), "Large One");
    assert_eq!(name_of(&["pack/a.obj"]), "a");
    assert_eq!(name_of(&["pack.zip", "Model T.obj"]), "Model T");
}

#[test]
fn a_generic_name_gives_way_to_the_nearest_folder_or_archive() {
    assert_eq!(name_of(&["red_knight.zip", "scene.obj"]), "red_knight");
    assert_eq!(name_of(&["pack.zip", "Dragon/OBJ/Untitled_2.obj"]), "Dragon");
    assert_eq!(name_of(&["Wolf v1.2/scene (1).obj"]), "Wolf v1.2");
    assert_eq!(name_of(&["old-robot.zip", "source/model.zip", "0a1b2c3d4e5f60718293a4b5c6d7e8f9.obj"]), "old-robot");
}

#[test]
fn where_every_name_is_generic_the_models_own_is_used() {
    assert_eq!(name_of(&["download.zip", "models/scene.obj"]), "scene");
    assert_eq!(name_of(&[".obj"]), "Character");
}
