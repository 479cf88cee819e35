//! Buffer views compressed with meshoptimizer.

use bytemuck::{cast_slice, cast_slice_mut};
use gltf::json::buffer::View;
use optimesh::{indexcodec, vertexcodec, vertexfilter};

pub const EXTENSIONS: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

const DAMAGED: &str = "its meshopt-compressed data is damaged";

pub struct Compressed<'a> {
    pub buffer: usize,
    pub offset: u64,
    pub length: u64,
    stride: usize,
    count: usize,
    mode: &'a str,
    filter: &'a str,
}

impl<'a> Compressed<'a> {
    pub fn of(view: &'a View) -> Result<Option<Self>, String> {
        let extension = view.extensions.as_ref().and_then(|all| EXTENSIONS.iter().find_map(|&it| all.others.get(it)));
        let Some(fields) = extension else { return Ok(None) };
        let number = |name: &str| fields[name].as_u64().and_then(|it| u32::try_from(it).ok()).ok_or(DAMAGED);
        Ok(Some(Self {
            buffer: number("buffer")? as usize,
            offset: fields["byteOffset"].as_u64().unwrap_or(0),
            length: number("byteLength")?.into(),
            stride: number("byteStride")? as usize,
            count: number("count")? as usize,
            mode: fields["mode"].as_str().ok_or(DAMAGED)?,
            filter: fields["filter"].as_str().unwrap_or("NONE"),
        }))
    }

    pub fn unpacked_size(&self) -> u64 {
        self.count as u64 * self.stride as u64
    }

    pub fn decode(&self, packed: &[u8]) -> Result<Vec<u8>, String> {
        let size = self.count * self.stride;
        // Words, so that the decoders can see the memory as any width.
        let mut words = vec![0u32; size.div_ceil(4)];
        self.decode_into(&mut words, packed).ok_or(DAMAGED)?;
        Ok(cast_slice(&words)[..size].to_vec())
    }

    fn decode_into(&self, words: &mut [u32], packed: &[u8]) -> Option<()> {
        let (count, stride) = (self.count, self.stride);
        match (self.mode, stride) {
            ("ATTRIBUTES", 4..=256) if stride % 4 == 0 => {
                vertexcodec::decode_vertex_buffer(cast_slice_mut(words), count, stride, packed).ok()?;
                self.unfilter(words)
            }
            ("TRIANGLES", _) if count % 3 != 0 => None,
            ("TRIANGLES", 2) => indexcodec::decode_index_buffer(&mut halves(words)[..count], packed).ok(),
            ("TRIANGLES", 4) => indexcodec::decode_index_buffer(words, packed).ok(),
            ("INDICES", 2) => indexcodec::decode_index_sequence(&mut halves(words)[..count], packed).ok(),
            ("INDICES", 4) => indexcodec::decode_index_sequence(words, packed).ok(),
            _ => None,
        }
    }

    fn unfilter(&self, words: &mut [u32]) -> Option<()> {
        match (self.filter, self.stride) {
            ("NONE", _) => {}
            ("OCTAHEDRAL", 4) => vertexfilter::decode_filter_oct8(cast_slice_mut(words)),
            ("OCTAHEDRAL", 8) => vertexfilter::decode_filter_oct16(cast_slice_mut(words)),
            ("QUATERNION", 8) => vertexfilter::decode_filter_quat(cast_slice_mut(words)),
            ("EXPONENTIAL", _) => vertexfilter::decode_filter_exp(words),
            ("COLOR", 4) => vertexfilter::decode_filter_color8(cast_slice_mut(words)),
            ("COLOR", 8) => vertexfilter::decode_filter_color16(halves(words)),
            _ => return None,
        }
        Some(())
    }
}

fn halves(words: &mut [u32]) -> &mut [u16] {
    cast_slice_mut(words)
}
