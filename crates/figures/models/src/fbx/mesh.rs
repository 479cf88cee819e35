//! Turns a node's mesh into a part, with a surface for each material.

use std::collections::BTreeMap;

use character::Vertex;
use glam::{DVec3, Mat4, Vec2, Vec3};

use super::{
    document::{Document, Object},
    layers::{Corner, Layer},
    materials::{Material, Materials},
    placing,
    records::{Fields, Record},
    scene::Scene,
    skin::{self, Influences},
};
use crate::{
    builder::Builder,
    limits,
    polygons::Triangulator,
    skeleton::{Skeleton, Tree},
    surface::{self, Welder},
};

/// Each material looks through a mesh's sets of texture coordinates, so only this many are read.
const MAX_UV_SETS: usize = 8;

pub struct Meshes<'a, 'f> {
    pub document: &'a Document<'a>,
    pub scene: &'a Scene<'a>,
    pub materials: Materials<'a, 'f>,
    pub triangulator: Triangulator,
}

/// The first corner of a polygon, and how many it has.
type Polygon = (Corner, usize);

impl<'a> Meshes<'a, '_> {
    pub fn add(&mut self, index: usize, skeleton: &mut Skeleton, builder: &mut Builder) -> Result<(), String> {
        let (document, node) = (self.document, &self.scene.nodes[index]);
        let Some(model) = node.object else { return Ok(()) };
        let Some(&(geometry, _)) = document.sources(model, "Geometry")?.first() else { return Ok(()) };
        if geometry.class() != "Mesh" {
            builder.warnings.add(text::model_curves_nurbs_surfaces());
            return Ok(());
        }
        let materials: Vec<&Object> = document.sources(model, "Material")?.into_iter().map(|it| it.0).collect();
        let polygons = polygons_by_material(geometry.record, materials.len(), builder)?;
        let points = geometry.record.floats("Vertices");
        let points = points.as_chunks::<3>().0;
        let influences = skin::read(document, self.scene, geometry, points.len(), skeleton, builder)?;
        let is_skinned = !influences.is_empty();
        let parent = node.parent.filter(|_| !is_skinned).map(|parent| (parent, self.scene.name(parent)));
        builder.begin_part(model.name(), parent);

        // Points that the skin leaves out follow the mesh's own node.
        let has_loose_points = influences.iter().any(|it| it[0].1 == 0.0);
        let follows_node = if is_skinned { has_loose_points } else { node.moves };
        let own_joint = if follows_node { skeleton.joint(index, Mat4::IDENTITY, builder)? } else { 0 };
        let in_node = placing::of_geometry(&document.properties(model.record));
        let is_fixed = !is_skinned && !node.moves;
        let applied = if is_fixed { node.world * in_node } else { in_node };

        let shape = Shape::new(geometry.record, points, &influences, own_joint);
        for (slot, polygons) in polygons {
            let material = self.materials.get(materials.get(slot).copied(), builder)?;
            let Welder { mut vertices, corners, .. } = shape.weld(&polygons, &material, builder)?;
            let counts: Vec<_> = polygons.iter().map(|it| it.1 as u32).collect();
            let mut indices = self.triangulator.triangulate(&vertices, corners, &counts, &mut builder.warnings);
            surface::transform(&mut vertices, applied);
            if applied.determinant() < 0.0 {
                surface::mirror_winding(&mut vertices, &mut indices, false);
            }
            if !is_fixed && !is_skinned && node.world.determinant() < 0.0 {
                surface::mirror_winding(&mut vertices, &mut indices, true);
            }
            builder.add_surface(vertices, indices)?;
        }
        Ok(())
    }
}

/// By the place of the material among the node's. The triangles are counted before any is made.
fn polygons_by_material(
    geometry: &Record,
    materials: usize,
    builder: &mut Builder,
) -> Result<BTreeMap<usize, Vec<Polygon>>, String> {
    let slots = geometry.child("LayerElementMaterial").map(|element| Layer::new(element, "Materials", ""));
    let (mut groups, mut corner, mut triangles) = (BTreeMap::<_, Vec<_>>::new(), 0, builder.indices.len() / 3);
    // A negative index marks a polygon's last corner.
    for (polygon, corners) in geometry.integers("PolygonVertexIndex").split_inclusive(|&it| it < 0).enumerate() {
        let first = Corner { corner, point: 0, polygon };
        corner += corners.len();
        if corners.len() < 3 {
            builder.warnings.add(text::model_points_lines_left());
            continue;
        }
        triangles += corners.len() - 2;
        limits::check_triangles(triangles)?;
        let slot = slots.as_ref().and_then(|it| it.at(first)).map(|[slot]| slot as usize);
        groups.entry(slot.filter(|&slot| slot < materials).unwrap_or(0)).or_default().push((first, corners.len()));
    }
    Ok(groups)
}

/// What a geometry says of each corner.
struct Shape<'a> {
    corner_points: &'a [i32],
    points: &'a [[f64; 3]],
    influences: &'a [Influences],
    own_joint: u16,
    normals: Option<Layer<'a>>,
    colors: Option<Layer<'a>>,
    uv_sets: Vec<(&'a str, Layer<'a>)>,
}

impl<'a> Shape<'a> {
    fn new(geometry: &'a Record, points: &'a [[f64; 3]], influences: &'a [Influences], own_joint: u16) -> Self {
        let colors = geometry.child("LayerElementColor");
        // Games keep masks in vertex colours, and an unpainted mask is black.
        let is_painted =
            |it: &&Record| it.floats("Colors").as_chunks::<4>().0.iter().any(|color| color[..3] != [0.0; 3]);
        let uv_sets = geometry.children.iter().filter(|it| it.name == "LayerElementUV").take(MAX_UV_SETS);
        Self {
            corner_points: geometry.integers("PolygonVertexIndex"),
            points,
            influences,
            own_joint,
            normals: geometry.child("LayerElementNormal").map(|it| Layer::new(it, "Normals", "NormalsIndex")),
            colors: colors.filter(is_painted).map(|it| Layer::new(it, "Colors", "ColorIndex")),
            uv_sets: uv_sets.map(|it| (it.text("Name"), Layer::new(it, "UV", "UVIndex"))).collect(),
        }
    }

    fn weld(&self, polygons: &[Polygon], material: &Material, builder: &mut Builder) -> Result<Welder, String> {
        let uvs = self.uv_sets.iter().find(|set| set.0 == material.uv_set).or(self.uv_sets.first()).map(|set| &set.1);
        let colors = self.colors.as_ref().filter(|_| material.vertex.texture == 0);
        let mut welder = Welder::default();
        for &(first, count) in polygons {
            for corner in first.corner..first.corner + count {
                let index = self.corner_points[corner];
                let corner = Corner { corner, point: index.max(!index) as usize, ..first };
                let mut vertex = self.vertex(corner, material.vertex)?;
                if let Some(uv) = uvs.and_then(|it| it.at(corner)) {
                    let Vec2 { x, y } = material.uv_transform.transform_point2(uv.into());
                    vertex.uv = [x, 1.0 - y];
                }
                if let Some(color) = colors.and_then(|it| it.at::<4>(corner)) {
                    let color = builder.color(Vec3::from_slice(&color) * material.color);
                    vertex.color[..3].copy_from_slice(&color[..3]);
                }
                welder.add(vertex);
            }
        }
        Ok(welder)
    }

    fn vertex(&self, corner: Corner, plain: Vertex) -> Result<Vertex, String> {
        let &point = self.points.get(corner.point).ok_or(text::model_damaged_vertex_index())?;
        let influences = self.influences.get(corner.point).filter(|it| it[0].1 > 0.0);
        Ok(Vertex {
            position: DVec3::from(point).as_vec3().into(),
            normal: self.normals.as_ref().and_then(|it| it.at(corner)).unwrap_or_default(),
            joints: influences.map_or([self.own_joint, 0, 0, 0], |it| it.map(|it| it.0)),
            weights: influences.map_or(plain.weights, |it| Vertex::weight_bytes(it.map(|it| it.1))),
            ..plain
        })
    }
}
