//! The names that people give themselves.

use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GraphemeExtend};
use net::wire::MAX_NAME_CHARS;
use unicode_segmentation::UnicodeSegmentation;

/// A character as people count it may be several code points. A replay holds this many of a name.
const MOST_CODE_POINTS: usize = 32;
/// Unicode counts these as visible, but fonts draw nothing: the empty Braille cell and the null note head.
const BLANKS: [char; 2] = ['\u{2800}', '\u{1d159}'];

/// Cuts a name to length between whole characters, and removes what shows nothing or turns the text around it backward.
/// It is empty if nothing is left to see.
pub fn plain(name: &str) -> String {
    let turns_text = CodePointSetData::new::<BidiControl>();
    let name: String = name.chars().filter(|&it| !it.is_control() && !turns_text.contains(it)).collect();
    let mut code_points = 0;
    let words = name.split_whitespace().map(|word| word.graphemes(true).filter(|it| it.chars().any(shows)).collect());
    let name = words.filter(|word: &String| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let fits = |character: &&str| {
        code_points += character.chars().count();
        code_points <= MOST_CODE_POINTS
    };
    name.graphemes(true).take(MAX_NAME_CHARS).take_while(fits).collect::<String>().trim_end().into()
}

/// The same for all names that pass for each other: in another case, spaced otherwise, or in letters that look alike.
pub fn look_of(name: &str) -> String {
    let ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let seen: String = name.chars().filter(|&it| !it.is_whitespace() && !ignorable.contains(it)).collect();
    let skeleton = |text: &str| unicode_security::skeleton(text).collect::<String>();
    // A capital I passes for both an i and an l, so those two must count as one.
    skeleton(&skeleton(&seen).to_lowercase()).replace('i', "l")
}

/// The game itself calls people "You" and "Guest 3".
pub fn is_reserved(look: &str) -> bool {
    let is_number = |rest: &str| !rest.is_empty() && rest.chars().all(|it| it.is_ascii_digit() || "lo".contains(it));
    look == "you" || look.strip_prefix("guest").is_some_and(is_number)
}

fn shows(letter: char) -> bool {
    let unseen = [CodePointSetData::new::<DefaultIgnorableCodePoint>(), CodePointSetData::new::<GraphemeExtend>()];
    !BLANKS.contains(&letter) && !unseen.iter().any(|set| set.contains(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_shows_nothing_is_empty() {
        for name in
            ["\u{200b}", "\u{3164}\u{3164}", "\u{2800} \u{2800}", "\u{a0}\u{fe0f}", "\u{301}", "\u{115f}\u{1160}"]
        {
            assert_eq!(plain(name), "", "{name:?}");
        }
        assert_eq!(plain("\u{200b}B\u{3164}o  \u{2800} b"), "Bo b");
    }

    #[test]
    fn a_long_name_is_cut_between_whole_characters() {
        for last in ["👩🏽‍🚀", "🇧🇷", "e\u{301}", "❤️"] {
            assert_eq!(plain(&format!("{}{last}z", "a".repeat(15))), format!("{}{last}", "a".repeat(15)));
            assert_eq!(plain(&format!("{}{last}", "a".repeat(16))), "a".repeat(16));
        }
        assert_eq!(plain(&"👩🏽‍🚀".repeat(16)), "👩🏽‍🚀".repeat(8));
        assert_eq!(plain("می\u{200c}روم"), "می\u{200c}روم");
    }

    #[test]
    fn names_that_pass_for_each_other_have_one_look() {
        for name in ["alice", "ALICE", "Аlice", "AIice", "A lice", "Ali\u{200d}ce", "Ａｌｉｃｅ", "𝐀lice"] {
            assert_eq!(look_of(name), look_of("Alice"), "{name}");
        }
        assert_ne!(look_of("Alice"), look_of("Alice 2"));
        assert_eq!(
            ["Guest 10", "Y0U", "Guest", "Young"].map(|it| is_reserved(&look_of(it))),
            [true, true, false, false]
        );
    }
}
