//! Checks each language against English, and packs it for the page. `docs/develop/text.md` explains them.

#[path = "../../../crates/base/text/build/catalogue.rs"]
pub mod catalogue;
mod made_up;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, ensure};
use catalogue::{Catalogue, Message, Piece};
use fs_err as fs;
use serde_json::{Map, Value, json};

use crate::paths;

/// A language calls itself this, in the list of them.
const OWN_NAME: &str = "language_name";
/// These arguments hold what someone has typed, so digits in them are not a number to format.
const TYPED: [&str; 11] =
    ["name", "names", "one", "other", "theirs", "move_name", "fighter", "file", "path", "server", "value"];
/// A list of faults stops after this many.
const MOST_FAULTS: usize = 40;

pub struct English {
    pub messages: Catalogue,
    words: BTreeMap<String, words::Words>,
}

pub struct Language {
    /// Its file's name, which is a BCP 47 tag.
    pub code: String,
    messages: Catalogue,
}

/// What a language may lack.
#[derive(Clone, Copy, PartialEq)]
enum Gaps {
    None,
    /// They show in English, so that a new fighter or stage can be played before it is translated.
    WordsOfFiles,
}

/// `cargo xtask text`.
pub fn run(code: Option<&str>) -> Result<()> {
    let english = English::read()?;
    let Some(code) = code else { return english.check_all() };
    let exists = paths::texts().join(code).with_added_extension("ftl").exists();
    let language =
        if exists { Language::read(code)? } else { Language { code: code.into(), messages: Catalogue::new() } };
    print!("{}", english.missing_from(&language)?);
    english.check(&language, Gaps::None)
}

/// FNV-1a, over the code units of a JavaScript string. `site/language.js` works out the same.
fn key_of(text: &str) -> u32 {
    text.encode_utf16().fold(0x811c_9dc5, |hash, unit| (hash ^ u32::from(unit)).wrapping_mul(0x0100_0193))
}

impl Language {
    fn read(code: &str) -> Result<Self> {
        let name = format!("{code}.ftl");
        let messages = catalogue::read(&fs::read_to_string(paths::texts().join(&name))?)
            .map_err(|cause| anyhow!("{name}: {cause}"))?;
        Ok(Self { code: code.into(), messages })
    }

    /// The made-up language has none, and is in no list.
    pub fn own_name(&self) -> Option<String> {
        (self.code != made_up::CODE).then(|| catalogue::joined(&self.messages[OWN_NAME].forms[0].1, str::to_owned))
    }
}

impl English {
    pub fn read() -> Result<Self> {
        Ok(Self { messages: Language::read("en")?.messages, words: words::read()? })
    }

    /// With the words of the files as messages.
    fn all(&self) -> Catalogue {
        let plain = |text: &str| Message {
            arguments: Vec::new(),
            count: None,
            forms: vec![("other".into(), vec![Piece::Text(text.into())])],
        };
        self.messages
            .clone()
            .into_iter()
            .chain(self.words.iter().map(|(id, it)| (id.clone(), plain(&it.english))))
            .collect()
    }

    /// Every other, once it is fit to build.
    pub fn languages(&self) -> Result<Vec<Language>> {
        let mut languages = vec![Language { code: made_up::CODE.into(), messages: made_up::from(&self.all()) }];
        for entry in fs::read_dir(paths::texts())? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if let Some(code) = name.strip_suffix(".ftl").filter(|&code| code != "en") {
                languages.push(Language::read(code)?);
            }
        }
        languages.sort_by(|one, other| one.code.cmp(&other.code));
        languages.iter().try_for_each(|language| self.check(language, Gaps::WordsOfFiles))?;
        Ok(languages)
    }

    fn check_all(&self) -> Result<()> {
        self.languages()?.iter().try_for_each(|language| self.check(language, Gaps::None))
    }

    fn check(&self, Language { code, messages }: &Language, gaps: Gaps) -> Result<()> {
        let all = self.all();
        let is_excused = |id: &str| {
            gaps == Gaps::WordsOfFiles
                && id.starts_with(words::PREFIX)
                && all.contains_key(id) != messages.contains_key(id)
        };
        let stale = messages
            .keys()
            .filter(|id| !all.contains_key(*id) && !is_excused(id))
            .map(|id| format!("{id}: English has no such message"));
        let wrong = all
            .iter()
            .filter(|(id, _)| !is_excused(id))
            .filter_map(|(id, english)| Some(format!("{id}: {}", fault(english, messages.get(id))?)));
        let faults: Vec<_> = stale.chain(wrong).take(MOST_FAULTS).collect();
        ensure!(
            faults.is_empty(),
            "{code}.ftl does not match English. `cargo xtask text {code}` prints what it lacks.\n{}",
            faults.join("\n")
        );
        Ok(())
    }

    /// In English, to be added to that language's file and translated there.
    fn missing_from(&self, language: &Language) -> Result<String> {
        let (mut text, mut is_wanted) = (String::new(), false);
        for line in fs::read_to_string(paths::texts().join("en.ftl"))?.lines().filter(|line| !line.is_empty()) {
            is_wanted = match line.split([' ', '=']).next() {
                _ if line.starts_with("##") => language.messages.is_empty(),
                Some("" | "}") => is_wanted,
                id => id.is_some_and(|id| !id.starts_with('#') && !language.messages.contains_key(id)),
            };
            text += &if is_wanted { format!("{line}\n") } else { String::new() };
        }
        let mut words: Vec<_> = self.words.iter().filter(|(id, _)| !language.messages.contains_key(*id)).collect();
        words.sort_by_key(|(_, words)| &words.place);
        for group in words.chunk_by(|one, next| one.1.place.split(' ').next() == next.1.place.split(' ').next()) {
            text += &format!("\n## From content/{}\n\n", group[0].1.place.split(' ').next().unwrap_or_default());
            text.extend(group.iter().map(|(id, words)| format!("{id} = {}\n", words.english)));
        }
        Ok(text)
    }

    /// What `site/language.js` reads. `in_markup` has the ids of the messages that the markup holds.
    pub fn pack(&self, language: &Language, in_markup: &BTreeSet<String>) -> Result<String> {
        let mut pack: BTreeMap<&str, Map<String, Value>> = BTreeMap::new();
        let mut add = |table, key: String, value: Value| pack.entry(table).or_default().insert(key, value);
        let mut shown_before = BTreeSet::new();
        for (id, template) in catalogue::templates(&self.messages) {
            let (translation, key) = (packed(&self.messages[id], &language.messages[id]), key_of(&template));
            add("messages", format!("{key:x}"), translation)
                .map_or(Some(()), |_| None)
                .with_context(|| format!("reword {id}, whose key another message has"))?;
            if in_markup.contains(id) {
                // An attribute cannot say which of two like messages it holds, and gets the first.
                let plain = template.trim_end_matches('\x1f');
                for shown in
                    [template.as_str()].into_iter().chain(shown_before.insert(plain.to_owned()).then_some(plain))
                {
                    add("markup", format!("{:x}", key_of(shown)), format!("{key:x}").into());
                }
            }
            if let Some(code) = id.strip_prefix("server_") {
                add("refusals", code.into(), format!("{key:x}").into());
            }
        }
        for (id, words) in &self.words {
            if let Some(translation) = language.messages.get(id) {
                add("words", format!("{:x}", key_of(&words.english)), packed(translation, translation));
            }
        }
        Ok(serde_json::to_string(&pack)?)
    }
}

/// An argument is its character, as in an English template. One that was typed is that plus 16.
fn packed(english: &Message, translation: &Message) -> Value {
    let mark =
        |name: &str| char::from(english.mark_of(name) as u8 + if TYPED.contains(&name) { 16 } else { 0 }).to_string();
    let mut forms: Map<_, _> =
        translation.forms.iter().map(|(name, pieces)| (name.clone(), catalogue::joined(pieces, mark).into())).collect();
    let Some(count) = &translation.count else { return forms["other"].take() };
    forms.insert("count".into(), json!(english.mark_of(count) as u8 - 1));
    forms.into()
}

fn fault(english: &Message, translation: Option<&Message>) -> Option<String> {
    let Some(translation) = translation else { return Some("it is missing".into()) };
    let named = |pieces: &[Piece]| -> BTreeSet<String> {
        let name = |piece: &Piece| match piece {
            Piece::Text(_) => None,
            Piece::Argument(name) => Some(format!("${name}")),
            Piece::Key(id) => Some(format!("KEY(\"{id}\")")),
        };
        pieces.iter().filter_map(name).collect()
    };
    let (wanted, count) = (named(&english.forms[0].1), translation.count.as_ref());
    if count.is_some_and(|count| !english.arguments.contains(count)) {
        return Some("its plural goes by an argument that English does not have".into());
    }
    // A form such as Arabic's dual says the number by itself.
    let is_right = |(form, pieces): &(String, Vec<Piece>)| {
        let implied = count.filter(|_| form != "other").map(|count| format!("${count}"));
        named(pieces).symmetric_difference(&wanted).all(|name| Some(name) == implied.as_ref())
    };
    (!translation.forms.iter().all(is_right)).then(|| format!("it must have exactly these in braces: {wanted:?}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_complete() {
        English::read().unwrap().check_all().unwrap();
    }

    #[test]
    fn a_renamed_stage_builds_before_it_is_translated_and_is_reported() {
        let pit = words::Words { english: "The Pit".into(), place: String::new() };
        let english = English { messages: Catalogue::new(), words: BTreeMap::from([("w_the_pit".into(), pit)]) };
        let language = Language { code: "xx".into(), messages: catalogue::read("w_the_forge = Die Schmiede").unwrap() };
        english.check(&language, Gaps::WordsOfFiles).unwrap();
        assert_eq!(english.pack(&language, &BTreeSet::new()).unwrap(), "{}");
        let report = english.check(&language, Gaps::None).unwrap_err().to_string();
        assert!(
            report.contains("w_the_pit: it is missing") && report.contains("w_the_forge: English has no"),
            "{report}"
        );
    }

    #[test]
    fn a_missing_message_a_stale_one_and_a_wrong_argument_or_key_each_fail() {
        let source = "won = { $name } won { $count }\ngo = Press { KEY(\"start\") }";
        let english = English { messages: catalogue::read(source).unwrap(), words: BTreeMap::new() };
        let check = |source: &str| {
            english
                .check(&Language { code: "xx".into(), messages: catalogue::read(source).unwrap() }, Gaps::WordsOfFiles)
        };
        let plural =
            "won = { $count ->\n [two] { $name } twice\n *[other] { $count } { $name }\n}\ngo = { KEY(\"start\") }!";
        assert!(check(source).is_ok() && check(plural).is_ok());
        for (from, to, id) in [
            ("go =", "gone =", "go: it is missing"),
            ("go =", "gone =", "gone:"),
            ("$name", "$who", "won:"),
            ("start", "back", "go:"),
        ] {
            assert!(check(&source.replace(from, to)).unwrap_err().to_string().contains(id), "{to}");
        }
        assert!(check(&plural.replace("{ $name } twice", "twice")).is_err());
    }
}
