//! The imported characters. All their joints share one texture, since each upload is a costly call.

use std::ops::Range;

use character::MAX_JOINTS;
use js_sys::Float32Array;
use web_sys::WebGl2RenderingContext as Gl;

use super::Pass;
use super::skinned::{self, CharacterData, LAYERS_UNIT, PALETTE_UNIT, SkinProgram, SkinnedMesh};
use super::switches::{COVER_SAMPLES, OR_EQUAL, Switches, TEST_DEPTH};
use crate::frame::{CHARACTER_SLOTS, Frame, Solid};

/// Of the texture. `skin.glsl` has the number too.
const JOINTS_A_ROW: usize = 64;
const FLOATS_A_JOINT: usize = 16;
const ROW_TEXELS: i32 = (JOINTS_A_ROW * FLOATS_A_JOINT / 4) as i32;

/// The renderer knows them only by this, which keeps their code out of the first download.
pub trait Characters {
    /// Tells whether it has compiled new programs for it.
    fn load(&mut self, slot: usize, data: &CharacterData) -> bool;
    fn unload(&mut self, slot: usize);
    fn show_parts(&mut self, slot: usize, runs: &[Range<u32>]);
    fn pose(&mut self, frame: &Frame);
    fn draw_all(&self, switches: &mut Switches, pass: Pass);
    fn is_on_stage(&self, slot: usize) -> bool;
    /// With a program of the caller's own.
    fn draw_with(&self, slot: usize, program: &SkinProgram);
}

struct Slots {
    gl: Gl,
    meshes: [Option<SkinnedMesh>; CHARACTER_SLOTS],
    /// Of those that are on stage, each with the place of its first joint in the texture.
    solids: [Option<Solid>; CHARACTER_SLOTS],
    /// For characters that are not opaque, and for those that are. Each set is compiled with its first character.
    programs: [Option<[SkinProgram; 3]>; 2],
    joints: Vec<f32>,
    joints_for_upload: Float32Array,
}

pub fn new(gl: &Gl) -> Option<Box<dyn Characters>> {
    // Shaders read it through its own unit. It is written through that of the layers, which stays the active one.
    let palette = gl.create_texture()?;
    for unit in [PALETTE_UNIT, LAYERS_UNIT] {
        gl.active_texture(Gl::TEXTURE0 + unit);
        gl.bind_texture(Gl::TEXTURE_2D, Some(&palette));
    }
    gl.tex_storage_2d(Gl::TEXTURE_2D, 1, Gl::RGBA32F, ROW_TEXELS, (CHARACTER_SLOTS * MAX_JOINTS / JOINTS_A_ROW) as i32);
    // A float texture that asks for filtering reads as black.
    for filter in [Gl::TEXTURE_MIN_FILTER, Gl::TEXTURE_MAG_FILTER] {
        gl.tex_parameteri(Gl::TEXTURE_2D, filter, Gl::NEAREST as i32);
    }
    let ((meshes, solids, programs, joints), joints_for_upload) =
        (Default::default(), Float32Array::new_with_length(0));
    Some(Box::new(Slots { gl: gl.clone(), meshes, solids, programs, joints, joints_for_upload }))
}

impl Characters for Slots {
    fn load(&mut self, slot: usize, data: &CharacterData) -> bool {
        self.meshes[slot] = SkinnedMesh::new(&self.gl, data);
        let Some(SkinnedMesh { is_opaque, .. }) = self.meshes[slot] else { return false };
        let programs @ None = &mut self.programs[usize::from(is_opaque)] else { return false };
        *programs = skinned::link_programs(&self.gl, is_opaque);
        true
    }

    fn unload(&mut self, slot: usize) {
        self.meshes[slot] = None;
    }

    fn show_parts(&mut self, slot: usize, runs: &[Range<u32>]) {
        self.meshes[slot].iter_mut().for_each(|mesh| mesh.show(runs));
    }

    fn pose(&mut self, frame: &Frame) {
        self.joints.clear();
        for (slot, posed) in frame.characters.iter().enumerate() {
            let solid = posed.solid.filter(|_| self.meshes[slot].is_some());
            self.solids[slot] = solid.map(|solid| solid.with_first_joint(self.joints.len() / FLOATS_A_JOINT));
            self.joints.extend_from_slice(if solid.is_some() { &posed.palette } else { &[] });
        }
        let rows = self.joints.len().div_ceil(JOINTS_A_ROW * FLOATS_A_JOINT);
        if rows == 0 {
            return;
        }
        self.joints.resize(rows * JOINTS_A_ROW * FLOATS_A_JOINT, 0.0);
        if self.joints_for_upload.length() as usize != self.joints.len() {
            self.joints_for_upload = Float32Array::new_with_length(self.joints.len() as u32);
        }
        self.joints_for_upload.copy_from(&self.joints);
        self.gl
            .tex_sub_image_2d_with_i32_and_i32_and_u32_and_type_and_opt_array_buffer_view(
                Gl::TEXTURE_2D,
                0,
                0,
                0,
                ROW_TEXELS,
                rows as i32,
                Gl::RGBA,
                Gl::FLOAT,
                Some(&self.joints_for_upload),
            )
            .ok();
    }

    fn draw_all(&self, switches: &mut Switches, pass: Pass) {
        for (is_opaque, programs) in [(true, &self.programs[1]), (false, &self.programs[0])] {
            let (Some(programs), mut is_in_use) = (programs, false) else { continue };
            let program = &programs[pass as usize];
            for (mesh, solid) in
                (0..CHARACTER_SLOTS).filter_map(|slot| self.on_stage(slot)).filter(|it| it.0.is_opaque == is_opaque)
            {
                if !std::mem::replace(&mut is_in_use, true) {
                    switches.set(&self.gl, TEST_DEPTH | OR_EQUAL | if is_opaque { 0 } else { COVER_SAMPLES });
                    self.gl.use_program(Some(&program.linked));
                }
                mesh.draw(program, solid);
            }
        }
    }

    fn is_on_stage(&self, slot: usize) -> bool {
        self.on_stage(slot).is_some()
    }

    fn draw_with(&self, slot: usize, program: &SkinProgram) {
        self.gl.use_program(Some(&program.linked));
        self.on_stage(slot).into_iter().for_each(|(mesh, solid)| mesh.draw(program, solid));
    }
}

impl Slots {
    fn on_stage(&self, slot: usize) -> Option<(&SkinnedMesh, &Solid)> {
        self.meshes[slot].as_ref().zip(self.solids[slot].as_ref())
    }
}
