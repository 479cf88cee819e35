//! Makes a hierarchy from the skin, for rigs whose own is flat or runs through control bones.

use super::skeleton::Skeleton;

/// Only the bones with the most skin are joined up, as each is compared with every other.
const MOST_BONES: usize = 160;

/// A parent for each bone that has skin: the one at whose far end its joint lies.
pub fn parents(skeleton: &Skeleton) -> Vec<Option<usize>> {
    let (at, skin) = (&skeleton.at, &skeleton.skin);
    let mut bones: Vec<_> = (0..at.len()).filter(|&bone| skin[bone].area > 0.0).collect();
    bones.sort_by(|&a, &b| skin[b].area.total_cmp(&skin[a].area));
    bones.truncate(MOST_BONES);

    let mut links = Vec::new();
    for &child in &bones {
        for &parent in bones.iter().filter(|&&parent| parent != child) {
            let (along, offset) = (skin[parent].tip - at[parent], at[child] - at[parent]);
            let share = (offset.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
            let gap = offset.distance(along * share) + 0.3 * at[child].distance(skin[parent].tip);
            let touches = skeleton.touching.contains(&(child.min(parent), child.max(parent)));
            let trust =
                if skeleton.parents[child] == Some(parent) { 0.1 } else { 1.0 } * if touches { 0.5 } else { 1.0 };
            links.push((gap * trust, child, parent));
        }
    }
    links.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut parents = vec![None; at.len()];
    for (_, child, parent) in links {
        let mut upward = std::iter::successors(Some(parent), |&bone| parents[bone]);
        if parents[child].is_none() && !upward.any(|bone| bone == child) {
            parents[child] = Some(parent);
        }
    }
    parents
}
