//! A crate's folder names its layer. It may use only its own layer and those that are listed under it.

use std::collections::BTreeMap;
use std::fs;

use crate::{crate_folders, root};

const LAYERS: [(&str, &[&str]); 8] = [
    ("base", &[]),
    ("rules", &["base"]),
    ("figures", &["base"]),
    ("view", &["base", "rules", "figures"]),
    ("page", &["base", "rules", "figures", "view"]),
    ("browser", &["base", "rules", "figures", "view", "page"]),
    ("server", &["base", "rules", "figures"]),
    ("tools", &["base", "rules", "figures", "view"]),
];

/// Each crate's layer and manifest, by its name.
fn crates() -> BTreeMap<String, (String, String)> {
    let entry = |folder: std::path::PathBuf| {
        let [name, layer] = [0, 1].map(|up| folder.iter().nth_back(up).unwrap().to_str().unwrap().to_owned());
        (name, (layer, fs::read_to_string(folder.join("Cargo.toml")).unwrap()))
    };
    crate_folders().into_iter().map(entry).collect()
}

fn forbidden_uses(crates: &BTreeMap<String, (String, String)>) -> Vec<String> {
    let mut forbidden = Vec::new();
    for (name, (layer, manifest)) in crates {
        let (_, under) = LAYERS.iter().find(|it| it.0 == layer).unwrap_or_else(|| panic!("{layer} is not a layer"));
        let keys = manifest.lines().filter_map(|line| line.split(['.', ' ']).next());
        for (used, (its_layer, _)) in keys.filter_map(|key| crates.get_key_value(key)) {
            if its_layer != layer && !under.contains(&its_layer.as_str()) {
                forbidden.push(format!("{name} uses {used}"));
            }
        }
    }
    forbidden
}

#[test]
fn no_crate_uses_a_layer_above_or_beside_its_own() {
    assert_eq!(forbidden_uses(&crates()), [""; 0]);
}

#[test]
fn the_check_finds_a_use_upward_and_one_sideways() {
    let mut crates = crates();
    crates.get_mut("sim").unwrap().1 += "stage.workspace = true\nmotion = { workspace = true }\n";
    assert_eq!(forbidden_uses(&crates), ["sim uses stage", "sim uses motion"]);
}

#[test]
fn the_manual_s_map_has_every_crate_in_its_layer_and_no_other() {
    let manual = fs::read_to_string(root().join("docs/develop/architecture.md")).unwrap();
    let rows = manual.lines().skip_while(|line| !line.starts_with("| Layer")).skip(2).take_while(|it| !it.is_empty());
    let (mut layer, mut mapped) = ("", BTreeMap::new());
    for row in rows {
        let cells: Vec<_> = row.split('|').map(|cell| cell.trim().trim_matches(['`', '/'])).collect();
        layer = if cells[1].is_empty() { layer } else { cells[1] };
        mapped.insert(cells[2].to_owned(), layer.to_owned());
    }
    assert_eq!(mapped, crates().into_iter().map(|(name, (layer, _))| (name, layer)).collect());
}
