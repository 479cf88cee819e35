//! Names a model's bones for the player and for storage, where an index would not last from one release to the next.

use std::collections::{BTreeMap, BTreeSet};

use character::Bone;

/// Each bone's name, numbered if an earlier bone has it. The first is the importer's own root, and has none.
pub fn of(bones: &[Bone]) -> Vec<Option<String>> {
    let (mut labels, mut taken, mut counts) = (vec![None], BTreeSet::new(), BTreeMap::new());
    for bone in bones.iter().skip(1) {
        let name = if bone.name.is_empty() { "Bone" } else { &bone.name };
        let (count, mut label) = (counts.entry(name).or_insert(1), name.to_owned());
        while !taken.insert(label.clone()) {
            *count += 1;
            label = format!("{name} ({count})");
        }
        labels.push(Some(label));
    }
    labels
}
