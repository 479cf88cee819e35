//! Whole numbers in a glTF, and the references that they make from one list into another.

use serde::{
    Deserialize, Deserializer,
    de::{Error, Unexpected},
};

/// The specification lets a whole number be written as `3.0` or `3e0` too.
#[derive(Clone, Copy, Default)]
pub struct Whole(pub u64);

impl Whole {
    /// A number too large for this machine becomes its largest, which is past the end of every list.
    pub fn usize(self) -> usize {
        usize::try_from(self.0).unwrap_or(usize::MAX)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match f64::deserialize(deserializer)? {
            number if number >= 0.0 && number.fract() == 0.0 => Ok(Self(number as u64)),
            number => Err(D::Error::invalid_value(Unexpected::Float(number), &"a whole number")),
        }
    }
}

/// `kind` is what a refusal calls the items.
pub fn get<'a, T>(items: &'a [T], index: Whole, kind: &str) -> Result<&'a T, String> {
    items.get(index.usize()).ok_or_else(|| out_of_range(kind, index.usize(), items.len()))
}

pub fn out_of_range(kind: &str, index: usize, count: usize) -> String {
    text::model_damaged_index_out(kind, index, count).to_string()
}
