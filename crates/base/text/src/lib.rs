//! Every message that a player reads, as a function of its arguments. `content/text/en.ftl` is the catalogue.
#![no_std]
#![forbid(unsafe_code)]

use core::fmt::{self, Display};

/// A message with no arguments, for a table.
pub type Message = fn() -> &'static str;

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::ToString;

    #[test]
    fn a_message_takes_its_arguments_its_plural_and_its_controls() {
        assert_eq!(super::lesson_title(2, "Blocking", 1, 3).to_string(), "Lesson 2: Blocking · 1/3");
        assert_eq!([1, 2].map(|count| super::room_delay_ticks(count).to_string()), ["1 tick", "2 ticks"]);
        assert_eq!(super::select_ready_press(), "Ready: press {start}");
    }
}
