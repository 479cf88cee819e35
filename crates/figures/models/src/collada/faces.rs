//! The corners of one list of a mesh's faces.

use character::Vertex;

use super::document::{Document, Element, children, indices, inside, numbers};
use super::skin::Skin;
use crate::{
    limits::{self, Budget},
    surface::Welder,
};

/// Positions, normals, texture coordinates or colours.
struct Channel {
    numbers: Vec<f32>,
    stride: usize,
    /// Which of a corner's indices is for it.
    offset: usize,
}

/// Gives the corners, and how many of them each face has.
pub fn read<'a>(
    list: Element<'a>,
    plain: Vertex,
    skin: Option<&Skin>,
    document: &Document<'a>,
    budget: &mut Budget,
) -> Result<(Welder, Vec<u32>), String> {
    let number =
        |element: Element, name: &str| element.attribute(name).and_then(|it| it.parse::<u8>().ok()).map(usize::from);
    let input = |semantic: &str| children(list, "input").find(|it| it.attribute("semantic") == Some(semantic));
    let mut channel = |semantic: &str| {
        let own = input(semantic).and_then(|it| Some((it, document.target(it, "source")?)));
        let shared =
            || input("VERTEX").and_then(|it| Some((it, document.input(document.target(it, "source")?, semantic)?)));
        let Some((input, source)) = own.or_else(shared) else { return Ok(None) };
        let stride = inside(source, "accessor").and_then(|it| number(it, "stride")).unwrap_or(3);
        budget.spend(source.range().len() as u64)?;
        Ok::<_, String>(Some(Channel {
            numbers: numbers(inside(source, "float_array")),
            stride,
            offset: number(input, "offset").unwrap_or(0),
        }))
    };
    let (positions, normals, uvs) = (channel("POSITION")?, channel("NORMAL")?, channel("TEXCOORD")?);
    // Beside a texture, colours are often a game's own data.
    let colors = channel("COLOR")?.filter(|_| plain.texture == 0);
    let positions = positions.ok_or(text::model_damaged_mesh_lacks())?;

    let width = children(list, "input").filter_map(|it| number(it, "offset")).max().unwrap_or(0) + 1;
    let runs: Vec<_> = children(list, "p").map(|it| indices(Some(it))).collect();
    let (kind, corner) = (list.tag_name().name(), |run: &[usize], at: usize| run[at * width..][..width].to_vec());
    let unrolled = |run: &Vec<usize>| {
        Vec::from_iter(
            (2..run.len() / width).flat_map(|at| [at - 2 + at % 2, at - 1 - at % 2, at]).flat_map(|at| corner(run, at)),
        )
    };
    let all = if kind == "tristrips" { runs.iter().flat_map(unrolled).collect() } else { runs.concat() };
    let counts = match kind {
        "triangles" | "tristrips" => vec![3; all.len() / width / 3],
        "polylist" => indices(inside(list, "vcount")),
        _ => runs.iter().map(|run| run.len() / width).collect(),
    };
    limits::check_triangles(all.len() / width / 3)?;

    let (mut welder, mut kept, mut rest) = (Welder::default(), Vec::new(), all.as_slice());
    for count in counts {
        let face = rest.split_off(..count.saturating_mul(width)).ok_or(text::model_damaged_mesh_lacks())?;
        kept.extend((count >= 3).then_some(count as u32));
        for corner in face.chunks_exact(width).filter(|_| count >= 3) {
            let influences = skin.and_then(|skin| skin.influences.get(corner[positions.offset]));
            let (joints, weights) = influences.copied().unwrap_or((plain.joints, plain.weights));
            let tint = |[red, green, blue]: [f32; 3]| [red, green, blue, 1.0].map(|it| (it * 255.0 + 0.5) as u8);
            welder.add(Vertex {
                position: positions.at(corner).ok_or(text::model_damaged_vertex_index())?,
                normal: normals.as_ref().and_then(|it| it.at(corner)).unwrap_or_default(),
                uv: uvs.as_ref().and_then(|it| it.at(corner)).map_or([0.0; 2], |[u, v]| [u, 1.0 - v]),
                color: colors.as_ref().and_then(|it| it.at(corner)).map_or(plain.color, tint),
                joints,
                weights,
                ..plain
            });
        }
    }
    Ok((welder, kept))
}

impl Channel {
    fn at<const N: usize>(&self, corner: &[usize]) -> Option<[f32; N]> {
        self.numbers.get(corner[self.offset].checked_mul(self.stride)?..)?.first_chunk().copied()
    }
}
