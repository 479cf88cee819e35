//! Checks an `f` line before `tobj` sees it, which would not say where an index is wrong.

const KINDS: [&str; 3] = ["vertex", "texture coordinate", "normal"];

/// Whether a corner names a position, a texture coordinate and a normal.
pub type Layout = [bool; 3];

pub struct Face {
    pub corners: usize,
    /// What every corner has.
    pub layout: Layout,
    /// Whether some corners have more.
    pub uneven: bool,
}

/// `defined` counts the positions, texture coordinates and normals so far.
pub fn check(arguments: &str, defined: [usize; 3]) -> Result<Face, String> {
    let mut face = Face { corners: 0, layout: [true; 3], uneven: false };
    for corner in arguments.as_bytes().split(u8::is_ascii_whitespace).filter(|corner| !corner.is_empty()) {
        let mut layout = [false; 3];
        for (kind, index) in corner.split(|&byte| byte == b'/').enumerate() {
            if index.is_empty() && kind > 0 {
                continue;
            }
            let distance = magnitude(index).filter(|_| kind < 3).ok_or("a face has a corner that is not a number")?;
            // Exporters that leave out normals or texture coordinates sometimes still number them.
            if kind > 0 && defined[kind] == 0 {
                continue;
            }
            if distance == 0 || distance > defined[kind] as u64 {
                let (name, index, count) = (KINDS[kind], String::from_utf8_lossy(index), defined[kind]);
                return Err(format!("{name} index {index} is out of range; there are {count}"));
            }
            layout[kind] = true;
        }
        face.uneven |= face.corners > 0 && layout != face.layout;
        face.layout = [true, face.layout[1] && layout[1], face.layout[2] && layout[2]];
        face.corners += 1;
    }
    Ok(face)
}

fn magnitude(index: &[u8]) -> Option<u64> {
    let digits = index.strip_prefix(b"-").unwrap_or(index);
    let add = |sum: u64, digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + u64::from(digit - b'0'));
    (1..=18).contains(&digits.len()).then(|| digits.iter().try_fold(0, add))?
}

/// The same corners with only what `layout` has.
pub fn evened(arguments: &str, layout: Layout) -> String {
    let even = |corner: &str| {
        let kept: Vec<_> = corner.split('/').zip(layout).map(|(index, keep)| if keep { index } else { "" }).collect();
        kept.join("/") + " "
    };
    arguments.split_ascii_whitespace().map(even).collect()
}
