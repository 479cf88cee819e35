//! The tree of records that an FBX is, whether binary or text, and the values in them.

use std::{
    borrow::Cow,
    io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom},
};

pub use draco_io::fbx_node::{FbxNode as Record, FbxProperty as Value};
use draco_io::{FbxDecodeLimits, FbxReadOptions, FbxReader, fbx_ascii};

use crate::limits::{self, Budget};

const MAGIC: &[u8] = b"Kaydara FBX";
const FIRST_VERSION: u32 = 7000;

/// Returns a nameless record around the file's own.
pub fn parse(bytes: &[u8]) -> Result<Record, String> {
    let allowed = FbxDecodeLimits::default()
        .with_max_depth(limits::RECORD_DEPTH as u32)
        .with_max_nodes(limits::RECORDS as u64)
        .with_max_string_bytes(limits::FILE_BYTES)
        .with_max_array_raw_bytes(limits::UNPACKED_BYTES)
        .with_max_total_array_raw_bytes(limits::UNPACKED_BYTES);
    let options = FbxReadOptions::default().with_limits(allowed);
    let children = if bytes.starts_with(MAGIC) { parse_binary(bytes, options) } else { parse_text(bytes, &options) }?;
    let root = Record { name: String::new(), properties: Vec::new(), children };
    // The library stops without an error where a file is cut short between records.
    if root.child("Objects").and(root.child("Connections")).is_none() {
        Err(text::model_fbx_data_truncated().into())
    } else {
        Ok(root)
    }
}

fn parse_binary(bytes: &[u8], options: FbxReadOptions) -> Result<Vec<Record>, String> {
    if let Some(&[0, a, b, c, d]) = bytes.get(22..27)
        && u32::from_le_bytes([a, b, c, d]) < FIRST_VERSION
    {
        return Err(text::model_fbx_6_older().into());
    }
    let input = ReadOnce { cursor: Cursor::new(bytes), read_to: 0 };
    let mut reader = FbxReader::new_with_options(input, options).map_err(explain)?;
    if reader.version() < FIRST_VERSION {
        return Err(text::model_fbx_6_older().into());
    }
    reader.read_nodes().map_err(explain)
}

fn parse_text(bytes: &[u8], options: &FbxReadOptions) -> Result<Vec<Record>, String> {
    let text = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    if !text.starts_with(b"; FBX") && memchr::memmem::find(text, b"FBXHeaderExtension").is_none() {
        return Err(text::model_not_fbx_model().into());
    }
    let after_label = memchr::memmem::find(text, b"FBXVersion:").map(|at| &text[at + "FBXVersion:".len()..]);
    if matches!(after_label.map(<[u8]>::trim_ascii_start), Some([b'1'..=b'6', ..])) {
        return Err(text::model_fbx_6_older().into());
    }
    // The library counts an array only after it has made a `Value` of each number. Any value starts a word or a quote.
    let is_gap = |byte: u8| byte == b',' || byte.is_ascii_whitespace();
    let values = text.windows(2).filter(|pair| pair[1] == b'"' || (is_gap(pair[0]) && !is_gap(pair[1]))).count();
    Budget::default().spend(16 * values as u64)?;
    fbx_ascii::parse_ascii_nodes(text, options).map_err(explain)
}

fn explain(error: io::Error) -> String {
    let message = error.to_string();
    let over = |limit, things| limits::check_count(usize::MAX, limit, things).err();
    let cause = match error.kind() {
        _ if message.contains("node nesting") => over(limits::RECORD_DEPTH, text::things_records_inside_each_other()),
        ErrorKind::OutOfMemory if message.contains("array") => limits::check_unpacked(u64::MAX).err(),
        ErrorKind::OutOfMemory if message.contains("node count") || message.ends_with("nodes") => {
            over(limits::RECORDS, text::things_records())
        }
        _ => None,
    };
    cause.unwrap_or_else(|| text::model_fbx_data_truncated().into())
}

/// Refuses to give any byte twice. The library follows the file's offsets backward too, so overlapping records could
/// each make it copy the whole file.
struct ReadOnce<'a> {
    cursor: Cursor<&'a [u8]>,
    read_to: u64,
}

impl Read for ReadOnce<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.cursor.position() < self.read_to {
            return Err(ErrorKind::InvalidData.into());
        }
        let count = self.cursor.read(buffer)?;
        self.read_to = self.cursor.position();
        Ok(count)
    }
}

impl Seek for ReadOnce<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(to)
    }
}

/// Looks inside a record. What is absent, or of another type, reads as empty.
pub trait Fields {
    fn child(&self, name: &str) -> Option<&Record>;
    /// The record's own value at this place.
    fn text_at(&self, index: usize) -> &str;
    /// The first value of a child.
    fn text(&self, child: &str) -> &str;
    fn floats(&self, child: &str) -> Cow<'_, [f64]>;
    fn integers(&self, child: &str) -> &[i32];
}

impl Fields for Record {
    fn child(&self, name: &str) -> Option<&Record> {
        self.children.iter().find(|child| child.name == name)
    }

    fn text_at(&self, index: usize) -> &str {
        if let Some(Value::String(text)) = self.properties.get(index) { text } else { "" }
    }

    fn text(&self, child: &str) -> &str {
        self.child(child).map_or("", |child| child.text_at(0))
    }

    fn floats(&self, child: &str) -> Cow<'_, [f64]> {
        match self.child(child).and_then(|child| child.properties.first()) {
            Some(Value::F64Array(values)) => values.into(),
            Some(Value::F32Array(values)) => values.iter().map(|&value| f64::from(value)).collect(),
            Some(Value::I32Array(values)) => values.iter().map(|&value| f64::from(value)).collect(),
            Some(Value::I64Array(values)) => values.iter().map(|&value| value as f64).collect(),
            value => value.and_then(number).into_iter().collect(),
        }
    }

    fn integers(&self, child: &str) -> &[i32] {
        match self.child(child).and_then(|child| child.properties.first()) {
            Some(Value::I32Array(values)) => values,
            _ => &[],
        }
    }
}

pub fn number(value: &Value) -> Option<f64> {
    match *value {
        Value::Bool(value) => Some(u8::from(value).into()),
        Value::U8(value) => Some(value.into()),
        Value::I16(value) => Some(value.into()),
        Value::I32(value) => Some(value.into()),
        Value::I64(value) => Some(value as f64),
        Value::F32(value) => Some(value.into()),
        Value::F64(value) => Some(value),
        _ => None,
    }
}

/// About how many bytes it takes to look through a record. Embedded files are read only once, and do not count.
pub fn weight(record: &Record) -> u64 {
    let of_value = |value: &Value| match value {
        Value::String(text) => text.len(),
        Value::I32Array(values) => size_of_val(values.as_slice()),
        Value::F32Array(values) => size_of_val(values.as_slice()),
        Value::I64Array(values) => size_of_val(values.as_slice()),
        Value::F64Array(values) => size_of_val(values.as_slice()),
        _ => 8,
    };
    let own = 32 + record.properties.iter().map(of_value).sum::<usize>();
    own as u64 + record.children.iter().map(weight).sum::<u64>()
}
