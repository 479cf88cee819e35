//! Reads the statements of an MTL file that give a material its colour and texture.

use character::Wrap;
use glam::{Vec2, Vec3};

use super::lines;
use crate::{
    contents, limits,
    report::{Warnings, shown},
};

pub const MAX_MATERIALS: usize = 100_000;

pub struct Definition {
    pub name: Vec<u8>,
    pub color: Vec3,
    /// The path of an image.
    pub texture: Option<Vec<u8>>,
    pub mapping: Mapping,
    /// It has a `map_d`.
    pub is_transparent: bool,
}

/// How a texture lies on a surface: its coordinates are scaled, and then the offset is added.
#[derive(Clone, Copy)]
pub struct Mapping {
    pub scale: Vec2,
    pub offset: Vec2,
    pub wrap: Wrap,
}

impl Mapping {
    pub const PLAIN: Self = Self { scale: Vec2::ONE, offset: Vec2::ZERO, wrap: Wrap::Repeat };
}

pub fn read(source: &[u8], warnings: &mut Warnings) -> Result<Vec<Definition>, String> {
    let mut materials: Vec<Definition> = Vec::new();
    lines::statements(source, |_, keyword, arguments| {
        match (keyword.to_ascii_lowercase().as_slice(), materials.last_mut()) {
            _ if arguments.is_empty() => {}
            (b"newmtl", _) => {
                let (name, mapping) = (arguments.into(), Mapping::PLAIN);
                materials.push(Definition { name, color: Vec3::ONE, texture: None, mapping, is_transparent: false });
            }
            (b"map_d", Some(material)) => material.is_transparent = true,
            (b"map_kd", Some(material)) => {
                let (mapping, path) = texture_map(arguments);
                (material.mapping, material.texture) = (mapping, Some(lines::unquoted(path).into()));
            }
            (b"kd", Some(material)) => match lines::numbers::<3>(arguments) {
                ([grey, ..], 1) => material.color = Vec3::splat(grey),
                (color, 3) => material.color = color.into(),
                _ => warnings.add(text::model_colour_cannot_read(shown(arguments)).to_string()),
            },
            _ => {}
        }
        limits::check_count(materials.len(), MAX_MATERIALS, text::things_materials())
    })?;
    match contents::mismatch(source, text::model_a_material_file()) {
        Some(cause) if materials.is_empty() => Err(cause),
        _ => Ok(materials),
    }
}

/// Splits the arguments of `map_Kd` into its options, such as `-s 2 2 1` and `-clamp on`, and the image's path.
fn texture_map(mut arguments: &[u8]) -> (Mapping, &[u8]) {
    let mut mapping = Mapping::PLAIN;
    loop {
        let (option, mut rest) = lines::first_word(arguments);
        if rest.is_empty() || !option.starts_with(b"-") {
            return (mapping, arguments);
        }
        match option {
            b"-s" => mapping.scale = take_numbers(&mut rest, 3, Vec2::ONE),
            b"-o" => mapping.offset = take_numbers(&mut rest, 3, Vec2::ZERO),
            b"-clamp" => mapping.wrap = if take_word(&mut rest) == b"on" { Wrap::Clamp } else { Wrap::Repeat },
            b"-blendu" | b"-blendv" | b"-cc" | b"-imfchan" | b"-type" | b"-colorspace" => _ = take_word(&mut rest),
            b"-bm" | b"-boost" | b"-texres" => _ = take_numbers(&mut rest, 1, Vec2::ZERO),
            b"-mm" => _ = take_numbers(&mut rest, 2, Vec2::ZERO),
            _ => _ = take_numbers(&mut rest, 3, Vec2::ZERO),
        }
        arguments = rest;
    }
}

/// Never takes the last word, which is the image's path.
fn take_word<'a>(arguments: &mut &'a [u8]) -> &'a [u8] {
    let (word, rest) = lines::first_word(arguments);
    if rest.is_empty() {
        return b"";
    }
    *arguments = rest;
    word
}

/// Takes up to `most` numbers, and returns `values` with the first two put in.
fn take_numbers(arguments: &mut &[u8], most: usize, mut values: Vec2) -> Vec2 {
    for index in 0..most {
        let mut rest = *arguments;
        let Ok(number) = fast_float2::parse::<f32, _>(take_word(&mut rest)) else { break };
        if index < 2 && number.is_finite() {
            values[index] = number;
        }
        *arguments = rest;
    }
    values
}
