//! The line syntax that OBJ and MTL share. They do not say which code page they are in, so they stay bytes.

use std::borrow::Cow;

/// Calls `visit` with each statement's line number, keyword and arguments. A closing backslash continues a line.
pub fn statements(text: &[u8], mut visit: impl FnMut(usize, &[u8], &[u8]) -> Result<(), String>) -> Result<(), String> {
    let mut lines = lines(text).zip(1..);
    while let Some((line, number)) = lines.next() {
        if line.starts_with(b"#") {
            continue;
        }
        let mut line = Cow::Borrowed(line);
        while is_continued(&line) {
            let joined = line.to_mut();
            joined.pop();
            joined.push(b' ');
            joined.extend(lines.next().map_or(&[][..], |next| next.0));
        }
        let (keyword, arguments) = first_word(&line);
        visit(number, keyword, arguments)?;
    }
    Ok(())
}

/// In Shift-JIS, a backslash after a byte above 127 is the second half of a character, such as 表.
fn is_continued(line: &[u8]) -> bool {
    matches!(line, [b'\\'] | [.., 0..=127, b'\\'])
}

fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        if text.is_empty() {
            return None;
        }
        let (line, rest) = text.split_at(memchr::memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
        text = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        // Files that were joined together have a byte order mark in the middle too.
        Some(line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line).trim_ascii())
    })
}

pub fn first_word(text: &[u8]) -> (&[u8], &[u8]) {
    let (word, rest) = text.split_at(text.iter().position(u8::is_ascii_whitespace).unwrap_or(text.len()));
    (word, rest.trim_ascii())
}

pub fn unquoted(name: &[u8]) -> &[u8] {
    let name = name.trim_ascii();
    let name = name.strip_prefix(b"\"").unwrap_or(name);
    name.strip_suffix(b"\"").unwrap_or(name)
}

/// Up to `N` numbers, padded with zeros, and how many there were. A word that is not a number gives NaN.
pub fn numbers<const N: usize>(arguments: &[u8]) -> ([f32; N], usize) {
    let (mut numbers, mut count, mut rest) = ([0.0; N], 0, arguments);
    while count < N && !matches!(rest, [] | [b'#', ..]) {
        let parsed = fast_float2::parse_partial(rest).ok();
        let ends_word = |length: usize| rest.get(length).is_none_or(|it| b" \t#".contains(it));
        (numbers[count], rest) = match parsed.filter(|&(_, length)| ends_word(length)) {
            Some((number, length)) => (number, rest[length..].trim_ascii_start()),
            None => (f32::NAN, first_word(rest).1),
        };
        count += 1;
    }
    (numbers, count)
}
