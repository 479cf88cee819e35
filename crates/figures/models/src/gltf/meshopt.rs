//! Buffer views compressed with meshoptimizer.

use bytemuck::{cast_slice, cast_slice_mut};
use optimesh::{indexcodec, vertexcodec, vertexfilter};

use super::schema::{Compressed, View};

pub const EXTENSIONS: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];

pub fn compression(view: &View) -> Option<&Compressed> {
    view.extensions.as_ref().and_then(|it| it.meshopt_ext.as_deref().or(it.meshopt_khr.as_deref()))
}

pub fn unpacked_size(view: &Compressed) -> u64 {
    view.count.0.saturating_mul(view.byte_stride.0)
}

/// Check [`unpacked_size`] first: this takes that much memory.
pub fn decode(view: &Compressed, packed: &[u8]) -> Result<Vec<u8>, String> {
    let size = unpacked_size(view) as usize;
    // The memory is made of words so that it is aligned for numbers of every width.
    let mut words = vec![0u32; size.div_ceil(4)];
    decode_into(view, &mut words, packed).ok_or(text::model_compressed_data_damaged())?;
    Ok(cast_slice(&words)[..size].to_vec())
}

fn decode_into(view: &Compressed, words: &mut [u32], packed: &[u8]) -> Option<()> {
    let (count, stride) = (view.count.usize(), view.byte_stride.usize());
    match (view.mode.as_str(), stride) {
        ("ATTRIBUTES", 4..=256) if stride % 4 == 0 => {
            vertexcodec::decode_vertex_buffer(cast_slice_mut(words), count, stride, packed).ok()?;
            unfilter(view.filter.as_deref().unwrap_or("NONE"), stride, words)
        }
        ("TRIANGLES", _) if count % 3 != 0 => None,
        ("TRIANGLES", 2) => indexcodec::decode_index_buffer(&mut halves(words)[..count], packed).ok(),
        ("TRIANGLES", 4) => indexcodec::decode_index_buffer(words, packed).ok(),
        ("INDICES", 2) => indexcodec::decode_index_sequence(&mut halves(words)[..count], packed).ok(),
        ("INDICES", 4) => indexcodec::decode_index_sequence(words, packed).ok(),
        _ => None,
    }
}

fn unfilter(filter: &str, stride: usize, words: &mut [u32]) -> Option<()> {
    match (filter, stride) {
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

fn halves(words: &mut [u32]) -> &mut [u16] {
    cast_slice_mut(words)
}
