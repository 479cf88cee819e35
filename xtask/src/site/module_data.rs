//! Moves the first module's data into the page.
//!
//! The module is asked for only once the page has begun to arrive, and the line would be idle for most of that round trip.

use std::fmt::Write;

use anyhow::Result;
use wasm_encoder::{ImportSection, MemoryType, Module, RawSection, SectionId};
use wasmparser::Parser;

/// Takes the data out of `module`. It gives, in hexadecimal, a module that writes that data into the memory which it imports.
pub fn take_out(module: &mut Vec<u8>) -> Result<String> {
    let (mut code, mut data) = (Module::new(), Module::new());
    let memory = MemoryType { minimum: 0, maximum: None, memory64: false, shared: false, page_size_log2: None };
    data.section(ImportSection::new().import("page", "memory", memory));
    for payload in Parser::new(0).parse_all(module) {
        if let Some((id, range)) = payload?.as_section() {
            let is_data = [SectionId::Data as u8, SectionId::DataCount as u8].contains(&id);
            if is_data { &mut data } else { &mut code }.section(&RawSection { id, data: &module[range] });
        }
    }
    *module = code.finish();
    // Brotli packs this nearly as well as the bytes themselves. Base64 would cost four times as much extra.
    let mut digits = String::new();
    data.finish().iter().try_for_each(|byte| write!(digits, "{byte:02x}"))?;
    Ok(digits)
}
