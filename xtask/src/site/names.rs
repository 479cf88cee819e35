//! Names that change with a file's content, so that browsers may cache it for ever.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};

/// The server recognises hashed names by this length.
const HASH_DIGITS: usize = 10;

#[derive(Default)]
pub struct HashedNames {
    replacements: BTreeMap<String, String>,
    stamp: Option<String>,
}

impl HashedNames {
    /// Every name follows `stamp` in place of its content, so a page can name a file that is still to be built.
    pub fn stamped(stamp: &str) -> Self {
        Self { stamp: Some(stamp.into()), ..Self::default() }
    }

    /// Records and returns the hashed name: `main.js` becomes `main.0123456789.js`.
    pub fn add(&mut self, name: &str, content: &[u8]) -> String {
        let content = self.stamp.as_ref().map_or(content, |stamp| stamp.as_bytes());
        let hash = sha1_smol::Sha1::from(content).digest().to_string();
        let (stem, extension) = name.rsplit_once('.').expect("built files have an extension");
        let hashed = format!("{stem}.{}.{extension}", &hash[..HASH_DIGITS]);
        self.replacements.insert(name.to_owned(), hashed.clone());
        hashed
    }

    /// Has `name` replaced by any text.
    pub fn define(&mut self, name: &str, text: String) {
        self.replacements.insert(name.to_owned(), text);
    }

    /// Replaces each recorded name in `text`, unless it is only part of a longer one.
    pub fn apply(&self, text: &str) -> String {
        let word = Regex::new(r"[\w.-]+").expect("the pattern is valid");
        word.replace_all(text, |word: &Captures| {
            self.replacements.get(&word[0]).map_or(&word[0], String::as_str).to_owned()
        })
        .into_owned()
    }
}

pub fn is_hashed(name: &str) -> bool {
    let is_hash = |part: &str| part.len() == HASH_DIGITS && part.bytes().all(|digit| digit.is_ascii_hexdigit());
    name.rsplit('.').nth(1).is_some_and(is_hash)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_follows_the_content() {
        let mut names = HashedNames::default();
        assert_eq!(names.add("main.js", b"abc"), "main.a9993e3647.js");
        assert_ne!(names.add("main.js", b"abd"), "main.a9993e3647.js");
    }

    #[test]
    fn only_whole_names_are_replaced() {
        let mut names = HashedNames::default();
        names.add("main.js", b"abc");
        assert_eq!(names.apply("'./main.js' domain.js main.json"), "'./main.a9993e3647.js' domain.js main.json");
    }
}
