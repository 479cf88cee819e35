//! Reads what a bone's name says: which part of the body, and which side.

/// What a name calls a bone. Schemes disagree on `Shoulder`, `Arm`, `Hips` and `Leg`, so other names settle those.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Hips,
    Neck,
    Head,
    Collar,
    Shoulder,
    UpperArm,
    Arm,
    LowerArm,
    Hand,
    UpperLeg,
    Leg,
    LowerLeg,
    Foot,
    Toes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Of(Part),
    On(Side),
    Upper,
    Lower,
    /// The bone is a control, a twist bone, a finger or an ornament.
    Other,
}

const VOCABULARY: [(Word, &str); 19] = [
    (Word::On(Side::Left), "l left lf lft lt"),
    (Word::On(Side::Right), "r right rt rgt"),
    (Word::Upper, "up upper upr top"),
    (Word::Lower, "low lower lwr lo fore down bottom"),
    (Word::Of(Part::Hips), "hips hip pelvis"),
    (Word::Of(Part::Neck), "neck"),
    (Word::Of(Part::Head), "head"),
    (Word::Of(Part::Collar), "clavicle clav collar collarbone scapula"),
    (Word::Of(Part::Shoulder), "shoulder shldr"),
    (Word::Of(Part::UpperArm), "humerus bicep biceps"),
    (Word::Of(Part::Arm), "arm"),
    (Word::Of(Part::LowerArm), "elbow radius"),
    (Word::Of(Part::Hand), "hand wrist fist"),
    (Word::Of(Part::UpperLeg), "thigh femur"),
    (Word::Of(Part::Leg), "leg"),
    (Word::Of(Part::LowerLeg), "calf shin knee tibia"),
    (Word::Of(Part::Foot), "foot ankle"),
    (Word::Of(Part::Toes), "toe toes ball"),
    (
        Word::Other,
        "ik pole target pt ctrl ctl control mch org tweak twist roll share helper corrective adj end tip nub leaf \
         thumb index middle ring pinky little finger slot socket weapon hair skirt sleeve cape wing tail armor armour pad",
    ),
];

/// MikuMikuDance's names. Each comes before any that it contains.
const JAPANESE: [(&str, &str); 21] = [
    ("左", "left"),
    ("右", "right"),
    ("ＩＫ", "ik"),
    ("捩", "twist"),
    ("下半身", "hips"),
    ("手首", "hand"),
    ("足首", "foot"),
    ("つま先", "toes"),
    ("足先", "toes"),
    ("先", "tip"),
    ("指", "finger"),
    ("ひじ", "elbow"),
    ("肘", "elbow"),
    ("ひざ", "knee"),
    ("膝", "knee"),
    ("肩", "shoulder"),
    ("腕", "arm"),
    ("足", "thigh"),
    ("首", "neck"),
    ("頭", "head"),
    ("髪", "hair"),
];

/// The lower-case words and numbers of a name, after any namespace: `rig:LUpArm01` has `l`, `up`, `arm` and `01`.
pub fn split(name: &str) -> Vec<String> {
    let mut name = name.rsplit([':', '|']).next().unwrap_or_default().to_owned();
    if !name.is_ascii() {
        name = JAPANESE.iter().fold(name, |name, (japanese, english)| name.replace(japanese, &format!(" {english} ")));
    }
    let letters: Vec<_> = name.chars().map(|letter| if letter.is_alphanumeric() { letter } else { ' ' }).collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let (before, after) = (letters[index.saturating_sub(1)], letters.get(index + 1));
        let starts_a_word =
            letter.is_uppercase() && (before.is_lowercase() || after.is_some_and(|it| it.is_lowercase()));
        if starts_a_word || letter.is_numeric() != before.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Knows the words that names are made of.
pub struct Vocabulary(Vec<(&'static str, Word)>);

impl Vocabulary {
    pub fn new() -> Self {
        let all = VOCABULARY.iter().flat_map(|&(word, texts)| texts.split_whitespace().map(move |text| (text, word)));
        let mut all: Vec<_> = all.collect();
        all.sort_by_key(|(text, _)| usize::MAX - text.len());
        Self(all)
    }

    pub fn meaning<'a>(&self, words: impl Iterator<Item = &'a str>) -> (Option<Part>, Option<Side>) {
        let words: Vec<_> = words.flat_map(|word| self.compound(word, 4).unwrap_or_default()).collect();
        let side = words.iter().rev().find_map(|word| if let Word::On(side) = word { Some(*side) } else { None });
        // In `LegAnkle` and `ArmCollarbone` the last word is the exact one.
        let part = words.iter().rev().find_map(|word| if let Word::Of(part) = word { Some(*part) } else { None });
        let part = match (part, words.contains(&Word::Upper), words.contains(&Word::Lower)) {
            (Some(Part::Arm), true, _) => Some(Part::UpperArm),
            (Some(Part::Arm), _, true) => Some(Part::LowerArm),
            (Some(Part::Leg), true, _) => Some(Part::UpperLeg),
            (Some(Part::Leg), _, true) => Some(Part::LowerLeg),
            _ => part,
        };
        (part.filter(|_| !words.contains(&Word::Other)), side)
    }

    /// Reads `lupperarm` as three words. `None` unless all of the text is known, so `armature` is no arm.
    fn compound(&self, text: &str, most_words: usize) -> Option<Vec<Word>> {
        if text.is_empty() {
            return Some(Vec::new());
        }
        let most_after = most_words.checked_sub(1)?;
        self.0.iter().find_map(|&(known, word)| {
            let after = self.compound(text.strip_prefix(known)?, most_after)?;
            Some([word].into_iter().chain(after).collect())
        })
    }
}
