//! The humanoid table and the licence of a VRM 0.x or 1.0 avatar.

use std::collections::BTreeMap;

use motion::HumanBone;
use serde::Deserialize;
use serde_json::Value;

use super::schema::Root;
use crate::report::Warnings;

/// The node of each [`HumanBone`].
pub type Table = [Option<usize>; HumanBone::COUNT];

#[derive(Deserialize)]
struct Extensions {
    #[serde(rename = "VRM")]
    old: Option<Avatar<Vec<Entry>>>,
    #[serde(rename = "VRMC_vrm")]
    new: Option<Avatar<BTreeMap<String, Option<Entry>>>>,
}

#[derive(Deserialize)]
struct Avatar<Bones> {
    humanoid: Option<Humanoid<Bones>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Humanoid<Bones> {
    human_bones: Bones,
}

#[derive(Deserialize)]
struct Entry {
    /// In 1.0 the entry's key names the bone.
    #[serde(default)]
    bone: String,
    /// Some exporters write -1 for a bone that is not there.
    node: f64,
}

/// The avatar still shows without its table, so a damaged one is only a warning.
pub fn table(root: &Root, warnings: &mut Warnings) -> Option<Table> {
    let json = root.extensions.as_ref()?.get();
    let Ok(Extensions { old, new }) = serde_json::from_str(json) else {
        if json.contains("\"VRM") {
            warnings.add(text::model_vrm_humanoid_table_damaged());
        }
        return None;
    };
    let entries: Vec<_> = match new.and_then(|avatar| avatar.humanoid) {
        Some(new) => new.human_bones.into_iter().filter_map(|(bone, entry)| Some(Entry { bone, ..entry? })).collect(),
        None => old?.humanoid?.human_bones,
    };
    let nodes = 0.0..root.nodes.len() as f64;
    let node_of = |bone: HumanBone| entries.iter().find(|it| it.bone == bone.name() && nodes.contains(&it.node));
    Some(HumanBone::ALL.map(|bone| node_of(bone).map(|entry| entry.node as usize)))
}

/// In 1.0 it is forbidden unless the file allows it. In 0.x one licence forbids it, and so can a link to the terms.
pub fn forbids_redistribution(root: &Root) -> bool {
    #[derive(Deserialize)]
    struct Licences {
        #[serde(rename = "VRM")]
        old: Option<Described>,
        #[serde(rename = "VRMC_vrm")]
        new: Option<Described>,
    }
    #[derive(Deserialize)]
    struct Described {
        #[serde(default)]
        meta: Value,
    }
    let Some(json) = root.extensions.as_ref().map(|it| it.get()) else { return false };
    let Ok(Licences { old, new }) = serde_json::from_str(json) else { return json.contains("\"VRM") };
    new.is_some_and(|it| it.meta["allowRedistribution"] != true)
        || old.is_some_and(|Described { meta }| {
            let mut links =
                ["otherPermissionUrl", "otherLicenseUrl"].into_iter().filter_map(|name| meta[name].as_str());
            meta["licenseName"] == "Redistribution_Prohibited" || links.any(link_forbids_redistribution)
        })
}

/// VRoid Hub writes an avatar's terms into the query of a link.
fn link_forbids_redistribution(link: &str) -> bool {
    link.split(['?', '&', '#']).any(|term| term.trim().eq_ignore_ascii_case("redistribution=disallow"))
}
