//! A made-up language for the tests. It is 40% longer than English, and has none of its letters, so any English that is left shows.

use super::catalogue::{Catalogue, Piece};

pub const CODE: &str = "qps";
const LETTERS: &str = "áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub fn from(english: &Catalogue) -> Catalogue {
    let mut made_up = english.clone();
    for (_, pieces) in made_up.values_mut().flat_map(|message| &mut message.forms) {
        for piece in pieces {
            if let Piece::Text(text) = piece {
                *text = stretched(text);
            }
        }
    }
    made_up
}

/// Two of every five characters are doubled, a space by the letter before it.
fn stretched(text: &str) -> String {
    let (mut stretched, mut owed) = (String::new(), 2);
    for letter in text.chars() {
        let place = ('a'..='z').chain('A'..='Z').position(|it| it == letter);
        let strange = place.and_then(|place| LETTERS.chars().nth(place));
        stretched.push(strange.unwrap_or(letter));
        owed += 2;
        while let Some(strange) = strange.filter(|_| owed >= 5) {
            stretched.push(strange);
            owed -= 5;
        }
    }
    stretched
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_is_two_fifths_longer_and_has_no_english_letter() {
        let stretched = super::stretched("Block low, and then throw");
        assert!(
            stretched.chars().count() == 35 && !stretched.contains(|it: char| it.is_ascii_alphabetic()),
            "{stretched}"
        );
    }
}
