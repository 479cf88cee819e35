//! Every message that a player reads, as a function of its arguments. `content/text/en.ftl` is the catalogue.
//!
//! Only English is compiled in. The page downloads any other language, and answers through a [`Translator`].
#![no_std]
#![forbid(unsafe_code)]

use core::fmt::{self, Display, Write};

use once_cell::race::OnceRef;

/// A message with no arguments, for a table.
pub type Message = fn() -> &'static str;

/// Each takes an English template, and has nothing to say while the language is English.
pub struct Translator {
    /// The flag is set for the words of a file in `content/`, which are kept apart from the messages.
    pub label: fn(&str, bool) -> Option<&'static str>,
    pub sentence: fn(&mut fmt::Formatter, &str, &[&dyn Display]) -> Option<fmt::Result>,
}

static TRANSLATOR: OnceRef<Translator> = OnceRef::new();

pub fn translate_with(translator: &'static Translator) {
    TRANSLATOR.set(translator).ok();
}

/// A move's name, a fighter's line or the like. One that does not come with the game stays as its author wrote it.
pub fn words(english: &'static str) -> &'static str {
    TRANSLATOR.get().and_then(|translator| (translator.label)(english, true)).unwrap_or(english)
}

/// The stable code of one of the server's sentences. It is the message's id, without `server_`.
pub fn refusal_code(sentence: &str) -> Option<&'static str> {
    REFUSALS.iter().find(|(_, message)| message() == sentence).map(|&(code, _)| code)
}

#[inline(never)]
fn label(template: &'static str) -> &'static str {
    TRANSLATOR.get().and_then(|translator| (translator.label)(template, false)).unwrap_or(unmarked(template))
}

fn unmarked(mut template: &str) -> &str {
    while let Some(rest) = template.strip_suffix("\x1f") {
        template = rest;
    }
    template
}

/// `build/catalogue.rs` describes a template.
#[inline(never)]
fn fill(out: &mut fmt::Formatter, template: &str, arguments: &[&dyn Display]) -> fmt::Result {
    if let Some(written) = TRANSLATOR.get().and_then(|translator| (translator.sentence)(out, template, arguments)) {
        return written;
    }
    let (mut letters, mut is_skipping) = (template.chars(), false);
    while let Some(letter) = letters.next() {
        match letter {
            '\x1e' if letters.as_str().len() + 1 == template.len() => {
                is_skipping = !Look::at(arguments[letters.next().map_or(0, |mark| mark as usize - 1)]).is_one()
            }
            '\x1e' => is_skipping ^= true,
            _ if is_skipping || letter == '\x1f' => {}
            ..='\x08' => match arguments[letter as usize - 1] {
                // Without these marks it would draw the words and numbers beside it into its own order.
                name if Look::at(name).runs_right_to_left => write!(out, "\u{2068}{name}\u{2069}")?,
                argument => write!(out, "{argument}")?,
            },
            _ => out.write_char(letter)?,
        }
    }
    Ok(())
}

/// What an argument is like, once it is written.
#[derive(Default)]
struct Look {
    length: usize,
    last: u8,
    runs_right_to_left: bool,
}

impl Look {
    fn at(argument: &dyn Display) -> Self {
        let mut look = Self::default();
        write!(look, "{argument}").ok();
        look
    }

    fn is_one(&self) -> bool {
        (self.length, self.last) == (1, b'1')
    }
}

impl Write for Look {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            // In UTF-8, Hebrew, Arabic and their neighbours begin with these bytes.
            self.runs_right_to_left |= (0xd7..=0xdf).contains(&byte);
            (self.length, self.last) = (self.length + 1, byte);
        }
        Ok(())
    }
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::ToString;

    #[test]
    fn a_message_takes_its_arguments_its_plural_and_its_controls() {
        assert_eq!(super::lesson_title(2, "Blocking", 1, 3).to_string(), "Lesson 2: Blocking · 1/3");
        assert_eq!(
            [1, 2, 11].map(|count| super::room_delay_ticks(count).to_string()),
            ["1 tick", "2 ticks", "11 ticks"]
        );
        assert_eq!(super::select_ready_press(), "Ready: press {start}");
    }

    #[test]
    fn messages_that_read_the_same_in_english_show_no_mark() {
        assert_eq!([super::cancel(), super::button_cancel()], ["Cancel"; 2]);
    }

    #[test]
    fn a_name_that_runs_right_to_left_is_set_apart() {
        assert_eq!(
            ["Zoë", "سلمى"].map(|it| super::ghost_of(it).to_string()),
            ["Ghost of Zoë", "Ghost of \u{2068}سلمى\u{2069}"]
        );
    }
}
