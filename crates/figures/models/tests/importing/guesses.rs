use character::{Role, UpAxis};
use serde_json::json;

use crate::{document::Document, support::*};

fn roles<'a>(file: &str, names: &[&'a str]) -> Vec<(Role, &'a str)> {
    let mut document = Document::triangle();
    names.iter().for_each(|name| document.clip(name, 0, "translation", "LINEAR", &[0.0; 6]));
    let choices = import(&[(file, &document.glb())]).model.suggested;
    Role::ALL.into_iter().filter_map(|role| Some((role, names[usize::from(choices.clip(role)?)]))).collect()
}

#[test]
fn every_role_is_matched_by_name() {
    let names = [
        "Idle",
        "Walking",
        "jump_01",
        "Armature|Punch",
        "HeavyAttack",
        "HitReact",
        "KO",
        "Pointing",
        "CLAP",
        "Rig|Dancing",
        "Twist",
        "Talking",
    ];
    assert_eq!(roles("a.glb", &names), Role::ALL.into_iter().zip(names).collect::<Vec<_>>());
}

#[test]
fn the_plainest_clip_wins() {
    let names = ["Jump_Idle", "Sword_Idle", "Idle", "Walk_Backwards", "WalkJump", "Run", "Jump", "White", "Koala"];
    assert_eq!(roles("a.glb", &names), [(Role::Idle, "Idle"), (Role::Walk, "Run"), (Role::Jump, "Jump")]);
}

#[test]
fn a_mixamo_clip_takes_its_role_from_the_file_or_else_idles() {
    let clip = "Armature|mixamo.com|Layer0";
    assert_eq!(roles("Hip Hop Dancing.glb", &[clip]), [(Role::Dance, clip)]);
    assert_eq!(roles("Jab.glb", &[clip]), [(Role::Attack, clip), (Role::HeavyAttack, clip)]);
    assert_eq!(roles("hero.glb", &["mixamo.com"]), [(Role::Idle, "mixamo.com")]);
}

#[test]
fn a_walk_stays_on_the_spot_and_bounds_follow_the_idle_pose() {
    let mut document = Document::triangle();
    document.clip("Walk", 0, "translation", "LINEAR", &[0.0, 0.0, 0.0, 0.0, 0.0, 9.0]);
    document.clip("Idle", 0, "scale", "LINEAR", &[3.0; 6]);
    let import = document.import();
    assert_eq!(posed(&import, Some(0), 0.5)[0].z, 0.0);
    assert_eq!(import.model.parts[0].bounds.max, [3.0, 3.0, 0.0]);
}

#[test]
fn a_hand_holds_one_sword() {
    let mut document = Document::triangle();
    let part = |name| json!({ "name": name, "mesh": 0 });
    let hand = json!({ "name": "hand.R", "children": [1, 2, 3, 4] });
    document.json["nodes"] = json!([hand, part("Sword_Offhand"), part("ShortSword"), part("2H_Sword"), part("Glove")]);
    assert_eq!(document.import().model.suggested.visible, [false, true, false, true]);
}

#[test]
fn an_obj_is_stood_up_and_turned_by_its_shape() {
    let stance = |corners: [&str; 4]| {
        let choices = obj(&format!("v {}\nf 1 2 3\nf 1 3 4", corners.join("\nv "))).model.suggested;
        (choices.up, choices.quarter_turns, choices.flat)
    };
    assert_eq!(stance(["0 0 0", "2 0 0", "0 4 0", "0 0 0.9"]), (UpAxis::Y, 0, true));
    assert_eq!(stance(["0 0 0", "2 0 0", "0 4 0", "0 0 1.1"]), (UpAxis::Y, 0, false));
    assert_eq!(stance(["0 -1 0", "2 1 0", "0 0 4", "0 1 0"]), (UpAxis::Z, 0, false));
    assert_eq!(stance(["0 0 0", "2 0 0", "2 0 3", "0 0 3"]), (UpAxis::Z, 0, true));
    assert_eq!(stance(["0 0 0", "0 0 2", "0 3 2", "0 3 0"]), (UpAxis::Y, 1, true));
    assert_eq!(stance(["-1 0 -2", "1 0 -2", "0 3 -2", "0 0 2"]), (UpAxis::Y, 2, false));
}
