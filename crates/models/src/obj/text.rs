//! The line syntax that OBJ and MTL share.

use std::borrow::Cow;

pub fn decode(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

/// Calls `visit` with each statement's line number, keyword and arguments. A closing backslash continues a line.
pub fn statements(text: &str, mut visit: impl FnMut(usize, &str, &str) -> Result<(), String>) -> Result<(), String> {
    let mut lines = lines(text.trim_start_matches('\u{feff}')).zip(1..);
    while let Some((line, number)) = lines.next() {
        if line.starts_with('#') {
            continue;
        }
        let mut line = Cow::Borrowed(line);
        while line.ends_with('\\') {
            let joined = line.to_mut();
            joined.pop();
            joined.push(' ');
            joined.push_str(lines.next().map_or("", |next| next.0));
        }
        let (keyword, arguments) = first_word(&line);
        visit(number, keyword, arguments)?;
    }
    Ok(())
}

fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len()));
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(line.trim_ascii())
    })
}

pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_at(text.bytes().position(|it| it.is_ascii_whitespace()).unwrap_or(text.len()));
    (word, rest.trim_ascii())
}

/// Up to `N` numbers, padded with zeros, and how many there were. A word that is not a number gives NaN.
pub fn numbers<const N: usize>(arguments: &str) -> ([f32; N], usize) {
    let (mut numbers, mut count, mut rest) = ([0.0; N], 0, arguments);
    while count < N && !rest.is_empty() && !rest.starts_with('#') {
        let parsed = fast_float2::parse_partial(rest).ok();
        let ends_word = |length: usize| rest.as_bytes().get(length).is_none_or(|it| b" \t#".contains(it));
        (numbers[count], rest) = match parsed.filter(|&(_, length)| ends_word(length)) {
            Some((number, length)) => (number, rest[length..].trim_ascii_start()),
            None => (f32::NAN, first_word(rest).1),
        };
        count += 1;
    }
    (numbers, count)
}
