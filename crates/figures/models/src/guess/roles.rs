//! Matches clips to roles by their names.

use character::{Clip, Role};

use super::words::words;
use crate::format;

/// Names that exporters give when the author gave none.
const MEANINGLESS: [&str; 11] =
    ["mixamo", "com", "armature", "action", "take", "clip", "animation", "anim", "layer", "base", "default"];
/// Words that mark a variant or a fragment of a move.
const VARIANTS: [&str; 20] = [
    "back", "left", "right", "strafe", "start", "end", "land", "pose", "sit", "lie", "crouch", "block", "ranged",
    "swim", "kick", "long", "dual", "spin", "idle", "jump",
];

/// The beginnings of the words that name a clip for this role, best first.
fn stems(role: Role) -> &'static [&'static str] {
    match role {
        Role::Idle => &["idle", "idling", "breath", "survey", "stand"],
        Role::Walk => &["walk", "run", "jog", "sprint", "move"],
        Role::Jump => &["jump", "leap"],
        Role::Attack => {
            &["attack", "punch", "jab", "slash", "strike", "melee", "boxing", "bite", "kick", "throw", "shoot"]
        }
        Role::HeavyAttack => &["heavy", "strong", "smash", "slam", "uppercut", "kick", "chop"],
        Role::Hit => &["hit", "hurt", "damage", "flinch", "impact", "react"],
        Role::KnockOut => &["death", "die", "dying", "dead", "knock", "ko", "defeat", "faint"],
        Role::Point => &["point", "thumbs", "interact"],
        Role::Clap => &["clap", "applau", "cheer", "victory"],
        Role::Dance => &["danc", "samba", "salsa"],
        Role::Twist => &["twist", "twirl", "spin"],
        Role::Talk => &["talk", "speak", "speech", "argu", "yes", "wave", "waving"],
    }
}

pub fn assign(clips: &[Clip], path: &str) -> [Option<u16>; Role::ALL.len()] {
    let mut names: Vec<_> = clips.iter().map(|clip| meaningful_words(&clip.name)).collect();
    let moves = |clip: usize| clips[clip].seconds > 0.0;
    // Mixamo calls every clip `mixamo.com`, and names the file after the move.
    let nameless = (0..clips.len()).find(|&clip| names[clip].is_empty() && moves(clip));
    if let Some(clip) = nameless {
        names[clip] = words(format::stem(path));
    }

    let mut assigned = Role::ALL.map(|role| {
        let costs = (0..clips.len()).filter_map(|clip| Some((!moves(clip), cost(role, &names[clip])?, clip as u16)));
        costs.min().map(|(_, _, clip)| clip)
    });
    let unused = nameless.map(|clip| clip as u16).filter(|&clip| !assigned.contains(&Some(clip)));
    for (role, substitute) in [(Role::Idle, unused), (Role::HeavyAttack, assigned[Role::Attack as usize])] {
        assigned[role as usize] = assigned[role as usize].or(substitute);
    }
    assigned
}

fn meaningful_words(name: &str) -> Vec<String> {
    words(name).into_iter().filter(|word| !MEANINGLESS.contains(&word.as_str())).collect()
}

/// How badly a name fits a role: first its words from `VARIANTS`, then the rank of its stem, then its length.
fn cost(role: Role, name: &[String]) -> Option<(usize, usize, usize)> {
    // A stem of two letters must be the whole word, or `ko` would match `koala`.
    let is = |word: &str, stem: &str| word == stem || (stem.len() > 2 && word.starts_with(stem));
    let (rank, stem) = stems(role).iter().enumerate().find(|(_, stem)| name.iter().any(|word| is(word, stem)))?;
    let is_variant = |word: &&String| !is(word, stem) && VARIANTS.iter().any(|variant| is(word, variant));
    let is_heavy = role == Role::Attack && name.iter().any(|word| word == "heavy");
    let length = name.iter().filter(|word| word.len() > 1).count();
    Some((name.iter().filter(is_variant).count() + usize::from(is_heavy), rank, length))
}
