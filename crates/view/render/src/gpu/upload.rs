//! Copies bytes to a buffer without making garbage. The usual call makes a new typed array each time.

use std::cell::RefCell;

use js_sys::{Reflect, Uint8Array};
use web_sys::WebGl2RenderingContext as Gl;

thread_local! {
    static ALL_MEMORY: RefCell<Uint8Array> = RefCell::new(Uint8Array::new_with_length(0));
}

/// Writes to the start of the buffer that is bound to `target`. `bytes` is not empty.
pub fn upload(gl: &Gl, target: u32, bytes: &[u8]) {
    ALL_MEMORY.with_borrow_mut(|memory| {
        // A view becomes empty when the memory grows.
        if memory.length() == 0 {
            *memory = Uint8Array::new(&Reflect::get(&wasm_bindgen::memory(), &"buffer".into()).unwrap_or_default());
        }
        let (start, length) = (bytes.as_ptr() as u32, bytes.len() as u32);
        gl.buffer_sub_data_with_i32_and_array_buffer_view_and_src_offset_and_length(target, 0, memory, start, length);
    });
}
