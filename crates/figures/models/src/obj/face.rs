//! The corners of an `f` line.

use crate::limits;

const KINDS: [text::Message; 3] = [text::item_vertex, text::item_texture_coordinate, text::item_normal];

/// The numbers of a position, a texture coordinate and a normal. They count from 1, so 0 is none.
pub type Corner = [u32; 3];

/// `defined` counts the positions, texture coordinates and normals so far.
pub fn read(arguments: &[u8], defined: [usize; 3], corners: &mut Vec<Corner>) -> Result<(), String> {
    let mut rest = arguments;
    while !matches!(rest, [] | [b'#', ..]) {
        let mut corner = [0; 3];
        for kind in 0..3 {
            match take_integer(&mut rest) {
                // Exporters that leave out normals or texture coordinates sometimes still number them.
                Some(_) if kind > 0 && defined[kind] == 0 => {}
                Some(index) => corner[kind] = resolve(index, defined[kind], KINDS[kind]())?,
                None if kind > 0 => {}
                None => return Err(text::model_face_corner_not().into()),
            }
            let ([b'/', after @ ..], 0 | 1) = (rest, kind) else { break };
            rest = after;
        }
        corners.push(corner);
        limits::check_triangles(corners.len().saturating_sub(2))?;
        rest = rest.trim_ascii_start();
    }
    Ok(())
}

fn take_integer(text: &mut &[u8]) -> Option<i64> {
    let (sign, mut rest) = match *text {
        [b'-', rest @ ..] => (-1, rest),
        rest => (1, rest),
    };
    let mut magnitude = None;
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        magnitude = Some((10 * magnitude.unwrap_or(0) + i64::from(digit - b'0')).min(u32::MAX.into()));
        rest = after;
    }
    let integer = sign * magnitude?;
    *text = rest;
    Some(integer)
}

fn resolve(index: i64, count: usize, kind: &str) -> Result<u32, String> {
    let number = if index < 0 { count as i64 + 1 + index } else { index };
    if (1..=count as i64).contains(&number) {
        Ok(number as u32)
    } else {
        Err(text::model_index_out_range(kind, index, count).to_string())
    }
}
