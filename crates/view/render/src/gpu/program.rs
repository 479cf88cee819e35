//! Compiling shaders.

use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram};

const COMMON: &str = shader!("common.glsl");

/// Does not wait for the driver, which can so compile several programs side by side.
pub fn start(gl: &Gl, vertex: &[&str], fragment: &[&str]) -> Option<WebGlProgram> {
    let program = gl.create_program()?;
    for (stage, parts) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
        let shader = gl.create_shader(stage)?;
        gl.shader_source(&shader, &[COMMON, &parts.concat()].concat());
        gl.compile_shader(&shader);
        gl.attach_shader(&program, &shader);
    }
    gl.link_program(&program);
    Some(program)
}

/// Waits for the driver.
pub fn is_linked(gl: &Gl, program: &WebGlProgram) -> bool {
    gl.get_program_parameter(program, Gl::LINK_STATUS).is_truthy()
}
