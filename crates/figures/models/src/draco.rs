//! Meshes compressed with Draco, inside a glTF or as a `.drc` file.

use character::Vertex;
use draco_core::{DecodeLimits, DecoderBuffer, ErrorKind, GeometryAttributeType, MeshDecoder};
use glam::Vec3;

use crate::{
    builder::{Builder, fixed_vertex},
    limits::{self, Budget},
};

pub struct Mesh {
    /// Three for each triangle. Every attribute has an item for each.
    pub indices: Vec<u32>,
    pub attributes: Vec<Attribute>,
}

pub struct Attribute {
    pub id: u32,
    kind: GeometryAttributeType,
    is_integral: bool,
    /// How many values an item has: at least 1.
    pub width: usize,
    pub values: Vec<f32>,
}

pub fn decode(bytes: &[u8]) -> Result<Mesh, String> {
    const POINT_CLOUD: u8 = 0;
    if bytes.starts_with(b"DRACO") && bytes.get(7) == Some(&POINT_CLOUD) {
        return Err(text::model_cloud_points_no().into());
    }
    let allowed =
        DecodeLimits::default().with_max_faces(limits::TRIANGLES as u64).with_max_decoded_bytes(limits::UNPACKED_BYTES);
    let mut mesh = draco_core::Mesh::new();
    if let Err(error) = MeshDecoder::new().decode(&mut DecoderBuffer::new(bytes).with_limits(allowed), &mut mesh) {
        return Err(if error.kind() == ErrorKind::LimitExceeded {
            limits::over_triangles_or_size()
        } else {
            text::model_draco_data_truncated().into()
        });
    }
    let points = mesh.num_points();
    let indices: Vec<_> = mesh.faces().as_flattened().iter().map(|point| point.0).collect();
    if indices.iter().any(|&index| index as usize >= points) {
        return Err(text::model_draco_data_truncated().into());
    }
    let (mut attributes, mut budget) = (Vec::new(), Budget::default());
    for source in (0..mesh.num_attributes()).map(|number| mesh.attribute(number)) {
        let width = usize::from(source.num_components()).max(1);
        budget.spend(4 * points as u64 * width as u64)?;
        attributes.push(Attribute {
            id: source.unique_id(),
            kind: source.attribute_type(),
            is_integral: source.data_type().is_integral(),
            width,
            values: source.read_f32s(points, width),
        });
    }
    Ok(Mesh { indices, attributes })
}

/// Adds the mesh of a `.drc` file, which has no materials.
pub fn add(mesh: Mesh, builder: &mut Builder) -> Result<(), String> {
    let find = |kind| mesh.attributes.iter().find(|it| it.kind == kind && it.width >= 3);
    let positions = find(GeometryAttributeType::Position).ok_or(text::model_draco_data_truncated())?;
    Budget::default().spend((positions.values.len() / positions.width) as u64 * size_of::<Vertex>() as u64)?;
    let mut vertices: Vec<_> = positions.vectors().map(|it| Vertex { position: it.into(), ..fixed_vertex() }).collect();
    if let Some(normals) = find(GeometryAttributeType::Normal) {
        vertices.iter_mut().zip(normals.vectors()).for_each(|(vertex, normal)| vertex.normal = normal.into());
    }
    if let Some(colors) = find(GeometryAttributeType::Color) {
        let full = if colors.is_integral { 255.0 } else { 1.0 };
        vertices.iter_mut().zip(colors.vectors()).for_each(|(vertex, it)| vertex.color = builder.color(it / full));
    }
    builder.begin_part("", None);
    builder.add_surface(vertices, mesh.indices)
}

impl Attribute {
    fn vectors(&self) -> impl Iterator<Item = Vec3> {
        self.values.chunks_exact(self.width).map(Vec3::from_slice)
    }
}
