//! Compiling shaders.

use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram};

const COMMON: &str = shader!("common.glsl");
const SOLID_VERTEX: &str = shader!("solid.vert");
const SHADOW: &str = "#define SHADOW\n";

/// Starts the programs that draw solids into the shadow map and into the picture. `skin` is the start of
/// their vertex shader, and `surface` defines `texel()`.
pub fn start_solids(gl: &Gl, defines: &str, skin: &str, surface: &str) -> Option<[WebGlProgram; 2]> {
    let shadow = [defines, SHADOW, surface, shader!("shadow.frag")];
    let lit = [defines, surface, shader!("solid.frag")];
    Some([
        start(gl, &[defines, SHADOW, skin, SOLID_VERTEX], &shadow)?,
        start(gl, &[defines, skin, SOLID_VERTEX], &lit)?,
    ])
}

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
