//! The layout of the vertex buffer.

use core::mem::offset_of;

use bytemuck::{Pod, Zeroable};

const UNSIGNED_BYTE: u32 = 0x1401;
const UNSIGNED_SHORT: u32 = 0x1403;
const FLOAT: u32 = 0x1406;

/// Every vertex is skinned: a rigid one has a single joint of full weight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    /// Of unit length, and on the side from which the triangle winds anticlockwise.
    pub normal: [f32; 3],
    /// (0, 0) is the image's top left, so images are uploaded unflipped.
    pub uv: [f32; 2],
    /// sRGB: the material's colour times the vertex's. Alpha counts only where it is blended.
    pub color: [u8; 4],
    /// Indices into the palette.
    pub joints: [u16; 4],
    /// They add up to 255.
    pub weights: [u8; 4],
    /// 0 for none, else the layer of the texture array plus 1.
    pub texture: u8,
    /// Texels of less alpha are holes, and the rest are solid unless this is [`Self::BLENDED`].
    pub alpha_cutoff: u8,
    /// A [`Wrap`] for u and for v.
    pub wrap: [u8; 2],
}

/// What a texture coordinate outside 0 to 1 means. Layers share one sampler, so this is the shader's job.
#[derive(Clone, Copy)]
pub enum Wrap {
    Repeat = 0,
    Clamp = 1,
    Mirror = 2,
}

/// The arguments of one `vertexAttribPointer` call.
pub struct Attribute {
    pub size: i32,
    pub gl_type: u32,
    pub normalized: bool,
    pub offset: i32,
}

impl Vertex {
    /// The `alpha_cutoff` of a surface that covers as much of what is behind it as its alpha says.
    pub const BLENDED: u8 = 1;

    pub const STRIDE: i32 = size_of::<Self>() as i32;

    /// `vec3 position`, `vec3 normal`, `vec2 uv`, `vec4 color`, `vec4 joints`, `vec4 weights`, `vec4 material`.
    pub const ATTRIBUTES: [Attribute; 7] = [
        attribute(3, FLOAT, false, offset_of!(Self, position)),
        attribute(3, FLOAT, false, offset_of!(Self, normal)),
        attribute(2, FLOAT, false, offset_of!(Self, uv)),
        attribute(4, UNSIGNED_BYTE, true, offset_of!(Self, color)),
        attribute(4, UNSIGNED_SHORT, false, offset_of!(Self, joints)),
        attribute(4, UNSIGNED_BYTE, true, offset_of!(Self, weights)),
        attribute(4, UNSIGNED_BYTE, false, offset_of!(Self, texture)),
    ];

    /// Bytes in the same proportions that add up to 255. Where there is no weight, the first gets it all.
    pub fn weight_bytes(weights: [f32; 4]) -> [u8; 4] {
        let weights = glam::Vec4::from(weights.map(|weight| weight.max(0.0)));
        let shares = Some(weights / weights.element_sum()).filter(|it| it.is_finite()).unwrap_or(glam::Vec4::X);
        // Rounding the running total makes the bytes add up to exactly 255.
        let (mut total, mut given) = (0.0, 0);
        std::array::from_fn(|slot| {
            total += shares[slot];
            let due = if slot == 3 { 255 } else { (total * 255.0 + 0.5) as u8 };
            due - std::mem::replace(&mut given, due)
        })
    }

    /// Where the shader will put this vertex.
    pub fn skinned(&self, palette: &[glam::Mat4]) -> glam::Vec3 {
        let influences = self.joints.iter().zip(self.weights).filter(|&(_, weight)| weight > 0);
        influences
            .map(|(&joint, weight)| {
                palette[usize::from(joint)].transform_point3(self.position.into()) * (f32::from(weight) / 255.0)
            })
            .sum()
    }
}

const fn attribute(size: i32, gl_type: u32, normalized: bool, offset: usize) -> Attribute {
    Attribute { size, gl_type, normalized, offset: offset as i32 }
}
