//! Compiling shaders.

use web_sys::{WebGl2RenderingContext as Gl, WebGlProgram};

const COMMON: &str = include_str!("../shaders/common.glsl");

/// Preprocessor lines, the vertex shader and the fragment shader.
pub type Source<'a> = (&'a str, &'a str, &'a str);

/// Starts every program before it asks about any, so that the driver can compile them side by side.
pub fn link_all<const COUNT: usize>(gl: &Gl, sources: [Source; COUNT]) -> Option<[WebGlProgram; COUNT]> {
    let mut programs = Vec::new();
    for (defines, vertex, fragment) in sources {
        let program = gl.create_program()?;
        for (stage, body) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(&shader, &[COMMON, defines, body].concat());
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        programs.push(program);
    }
    let linked = programs.iter().all(|program| gl.get_program_parameter(program, Gl::LINK_STATUS).is_truthy());
    programs.try_into().ok().filter(|_| linked)
}
