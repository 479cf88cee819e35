//! STL, binary and text.

use character::Vertex;
use draco_core::GeometryAttributeType;
use draco_io::StlReader;

use crate::{
    builder::{Builder, fixed_vertex},
    limits,
    surface::Welder,
};

const HEADER_BYTES: usize = 84;
const TRIANGLE_BYTES: usize = 50;

/// The file's normals are often zero or wrong, and never smooth, so they are worked out again.
pub fn read(bytes: Vec<u8>, builder: &mut Builder) -> Result<(), String> {
    let mesh = StlReader::from_bytes(checked(bytes)?).read_mesh().map_err(|_| text::model_truncated_damaged_not())?;
    let positions = mesh.named_attribute(GeometryAttributeType::Position).ok_or(text::model_no_triangles())?;
    let mut welder = Welder::default();
    for &position in positions.read_f32s(mesh.num_points(), 3).as_chunks().0 {
        welder.add(Vertex { position, ..fixed_vertex() });
    }
    builder.begin_part("", None);
    builder.add_surface(welder.vertices, welder.corners)
}

/// Applies the limit on triangles, and leaves the library no doubt about which kind of STL this is.
fn checked(mut bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    // Binary files often begin with "solid" too, but only they have a zero in the top byte of the count.
    if let Some(&[a, b, c, 0]) = bytes.get(HEADER_BYTES - 4..HEADER_BYTES) {
        let triangles = u32::from_le_bytes([a, b, c, 0]) as usize;
        limits::check_triangles(triangles)?;
        bytes.truncate(HEADER_BYTES + TRIANGLE_BYTES * triangles);
        bytes[0] = 0;
        return Ok(bytes);
    }
    // The library takes only lower case, lines that end in a line feed, and UTF-8 even in the name.
    let start = bytes.iter().position(u8::is_ascii_graphic).unwrap_or(0);
    bytes.drain(..start);
    for byte in &mut bytes {
        *byte = match *byte {
            b'\r' => b'\n',
            128.. => b'?',
            other => other.to_ascii_lowercase(),
        };
    }
    let count = |word: &str| memchr::memmem::find_iter(&bytes, word).count();
    limits::check_triangles(count("vertex").saturating_sub(2 * count("endfacet")))?;
    // The library would take a file that stops halfway for a whole one.
    let last = |word: &str| memchr::memmem::rfind(&bytes, word.as_bytes());
    if last("endsolid") < last("facet") { Err(text::model_truncated_damaged_not().into()) } else { Ok(bytes) }
}
