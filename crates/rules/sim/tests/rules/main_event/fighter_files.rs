//! A designer's mistake is reported with the move and the cause. The build adds the file's name.

#[path = "../../../build/checks.rs"]
mod checks;
#[expect(dead_code, reason = "the build reads the other fields")]
#[path = "../../../build/written.rs"]
mod written;

const CYAN: &str = include_str!("../../../../../../content/fighters/1-cyan.ron");

fn fault_after(old: &str, new: &str) -> Option<String> {
    let motions: String = CYAN.split('"').map(|name| format!("name: \"{name}\"")).collect();
    assert!(CYAN.contains(old), "{old}");
    checks::read(&CYAN.replacen(old, new, 1), &motions).err()
}

#[test]
fn each_mistake_names_its_move_and_its_cause() {
    assert_eq!(fault_after("CYAN", "CYAN"), None);
    for (old, new, start, cause) in [
        ("motion: \"Sweep\"", "motion: \"Swep\"", "2H: ", "no motion in content/motions is named \"Swep\""),
        ("ticks: (22, 3", "tick: (22, 3", "6H: ", "tick"),
        ("ticks: (22, 3", "ticks: (0, 3", "6H: ", "must be at least 1"),
        ("input: \"2L\"", "input: \"3L\"", "2L: ", "every fighter needs this move"),
        ("hit: (40, 120, 112", "hit: (140, 120, 112", "5L: ", "a box is left, bottom, right and top"),
        ("\"Jab\", limb: LeftHand,", "\"Jab\",", "5L: ", "must name the limb"),
        ("hits: (5, 5)", "hits: (5, 9)", "HS: ", "after its last active tick"),
        ("(Invulnerable, 1, 5)", "(Invulnerable, 1, 99)", "2S: ", "outside the move"),
    ] {
        let fault = fault_after(old, new).unwrap_or_default();
        assert!(fault.starts_with(start) && fault.contains(cause), "{new}: {fault}");
    }
}
