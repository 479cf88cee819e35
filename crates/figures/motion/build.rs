//! Compiles `content/motions/*.ron` into the `Motion` enum and its tables. A mistake fails the build with its place.

use std::{env, fmt::Write, fs, path::Path};

use ron::extensions::Extensions;
use serde::Deserialize;

const FOLDER: &str = "../../../content/motions";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Motion {
    name: String,
    seconds: f32,
    #[serde(default)]
    loops: bool,
    #[serde(default)]
    alternates: bool,
    #[serde(default)]
    leaps: bool,
    #[serde(default)]
    peak: u8,
    #[serde(default)]
    holds: Option<u8>,
    #[serde(default)]
    spin: (u8, u8, i16, i16),
    #[serde(default)]
    travel: i16,
    /// It is one of those that only Main Event has.
    #[serde(skip)]
    is_fighters: bool,
    keys: Vec<WrittenKey>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
enum Ease {
    #[default]
    Smooth,
    Even,
    Fast,
    Slow,
}

type Three = Option<(i8, i8, i8)>;
/// A foot never goes below the floor, and a high kick needs the room that this leaves.
type Foot = Option<(i8, u8, i8)>;
type Two = Option<(i8, i8)>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WrittenKey {
    at: u8,
    ease: Ease,
    like: Option<String>,
    like_end_of: Option<String>,
    hips: Three,
    hips_turn: Three,
    chest_turn: Three,
    head_turn: Three,
    left_hand: Three,
    right_hand: Three,
    left_elbow: Three,
    right_elbow: Three,
    left_foot: Foot,
    right_foot: Foot,
    left_foot_turn: Two,
    right_foot_turn: Two,
    fists: Two,
}

/// In the order of `Pose::channels`.
type Channels = [[i8; 3]; 14];

#[derive(Clone)]
struct Key {
    at: u8,
    ease: Ease,
    channels: Channels,
}

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    match read_library() {
        Ok(library) => {
            let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("motions.rs");
            fs::write(out, rust_source(&library)).expect("the build folder can be written");
        }
        Err(cause) => println!("cargo::error={cause}"),
    }
}

fn read_library() -> Result<Vec<(Motion, Vec<Key>)>, String> {
    let entries = fs::read_dir(FOLDER).map_err(|error| format!("{FOLDER}: {error}"))?;
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "ron"));
    paths.sort();

    let mut library = Vec::new();
    for path in paths {
        let in_file =
            |cause: String| format!("content/motions/{}: {cause}", path.file_name().unwrap_or_default().display());
        let text = fs::read_to_string(&path).map_err(|error| in_file(error.to_string()))?;
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        for mut motion in options.from_str::<Vec<Motion>>(&text).map_err(|error| in_file(error.to_string()))? {
            motion.is_fighters = path.file_name().is_some_and(|name| name.to_string_lossy().contains("fighters"));
            let keys =
                complete_keys(&motion, &library).map_err(|cause| in_file(format!("{}: {cause}", motion.name)))?;
            library.push((motion, keys));
        }
    }
    Ok(library)
}

/// Fills in what each key leaves out, and adds the keys that `alternates` and `loops` stand for.
fn complete_keys(motion: &Motion, earlier: &[(Motion, Vec<Key>)]) -> Result<Vec<Key>, String> {
    let keys_of = |name: &String| {
        let found = earlier.iter().find(|(motion, _)| motion.name == *name);
        found.map(|(_, keys)| keys).ok_or(format!("no earlier motion is named \"{name}\""))
    };
    let mut keys: Vec<Key> = Vec::new();
    for written in &motion.keys {
        let start = match (&written.like, &written.like_end_of) {
            (Some(name), _) => keys_of(name)?.first(),
            (_, Some(name)) => keys_of(name)?.last(),
            _ => keys.last(),
        };
        let mut channels = start.map_or(Channels::default(), |key| key.channels);
        for (channel, given) in channels.iter_mut().zip(written.channels()) {
            *channel = given.map_or(*channel, Into::into);
        }
        keys.push(Key { at: written.at, ease: written.ease, channels });
    }
    if motion.alternates {
        keys.extend(keys.clone().iter().map(Key::on_other_side));
    }
    if motion.loops {
        keys.extend(keys.first().map(|first| Key { at: 100, ..first.clone() }));
    }
    let times: Vec<_> = keys.iter().map(|key| key.at).collect();
    if times.first() != Some(&0) || times.last() != Some(&100) || !times.is_sorted_by(|a, b| a < b) {
        return Err(format!("its keys must rise from 0 to 100, but are at {times:?}"));
    }
    if motion.seconds <= 0.0 || !times.contains(&motion.peak) {
        return Err("its seconds must be over 0, and its peak must be at a key".into());
    }
    if motion.holds.is_some_and(|holds| holds <= motion.peak || holds >= 100) || motion.spin.0 > motion.spin.1 {
        return Err("it must hold until after its peak and before its end, and a spin must end after it begins".into());
    }
    Ok(keys)
}

impl WrittenKey {
    fn channels(&self) -> [Three; 14] {
        let two = |pair: Two| pair.map(|(x, y)| (x, y, 0));
        let foot = |foot: Foot| foot.map(|(x, y, z)| (x, y.cast_signed(), z));
        let fists = [self.fists.map(|it| (it.0, 0, 0)), self.fists.map(|it| (it.1, 0, 0))];
        [
            self.hips,
            self.hips_turn,
            self.chest_turn,
            self.head_turn,
            self.left_hand,
            self.right_hand,
            self.left_elbow,
            self.right_elbow,
            fists[0],
            fists[1],
            foot(self.left_foot),
            foot(self.right_foot),
            two(self.left_foot_turn),
            two(self.right_foot_turn),
        ]
    }
}

impl Key {
    /// Its mirror image, half a cycle later.
    fn on_other_side(&self) -> Self {
        let mut channels = self.channels;
        channels[0][0] *= -1;
        channels[1..4].iter_mut().for_each(|turn| *turn = [turn[0], -turn[1], -turn[2]]);
        channels[4..].chunks_mut(2).for_each(<[_]>::reverse);
        Self { at: self.at.saturating_add(50), ease: self.ease, channels }
    }
}

fn rust_source(library: &[(Motion, Vec<Key>)]) -> String {
    let (mut variants, mut all, mut shared, mut fighters) = (String::new(), String::new(), Vec::new(), Vec::new());
    for (motion, keys) in library {
        if motion.is_fighters {
            let _ = write!(all, "Self::OfFighter(&FIGHTERS[{}]),", fighters.len());
            fighters.push(table(motion, keys));
        } else {
            let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
            let variant: String = motion.name.split([' ', '-']).map(capitalised).collect();
            let _ = write!(variants, "{variant},");
            let _ = write!(all, "Self::{variant},");
            shared.push((variant, table(motion, keys)));
        }
    }
    let arms: String = shared.iter().map(|(variant, table)| format!("Self::{variant} => &{table},")).collect();
    let titles: Vec<_> = library.iter().map(|(motion, _)| &motion.name).collect();
    format!(
        "/// One of the motions in `content/motions/`.
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        pub enum Motion {{
            #[default] {variants}
            /// The first download never names one of these, so it does not hold them.
            OfFighter(&'static Table),
        }}
        impl Motion {{
            pub const ALL: [Self; {count}] = [{all}];
            fn table(self) -> &'static Table {{ match self {{ {arms} Self::OfFighter(table) => table }} }}
        }}
        static TITLES: [&str; {count}] = {titles:?};
        static FIGHTERS: [Table; {}] = [{}];",
        fighters.len(),
        fighters.join(","),
        count = library.len(),
    )
}

fn table(Motion { seconds, loops, leaps, peak, holds, spin, travel, .. }: &Motion, keys: &[Key]) -> String {
    let holds = holds.or(keys.iter().map(|key| key.at).find(|at| at > peak)).unwrap_or(100);
    let key =
        |Key { at, ease, channels }: &Key| format!("Key {{ at: {at}, ease: Ease::{ease:?}, channels: {channels:?} }},");
    format!(
        "Table {{ seconds: {seconds:?}, loops: {loops}, leaps: {leaps}, peak: {peak}, holds: {holds}, spin: {spin:?},
        travel: {travel}, keys: &[{}] }}",
        keys.iter().map(key).collect::<String>()
    )
}
