//! A mesh's normals, colours and texture coordinates, each of which may be given by corner, point or polygon.

use std::borrow::Cow;

use super::records::{Fields, Record};

/// One corner of a polygon, by its numbers within the mesh.
#[derive(Clone, Copy)]
pub struct Corner {
    pub corner: usize,
    pub point: usize,
    pub polygon: usize,
}

pub struct Layer<'a> {
    item_of: fn(Corner) -> usize,
    values: Cow<'a, [f64]>,
    indices: Option<&'a [i32]>,
}

impl<'a> Layer<'a> {
    /// `values` and `indices` name the element's two arrays.
    pub fn new(element: &'a Record, values: &str, indices: &str) -> Self {
        let item_of: fn(Corner) -> usize = match element.text("MappingInformationType") {
            "ByVertice" | "ByVertex" | "ByControlPoint" => |it| it.point,
            "ByPolygon" => |it| it.polygon,
            "AllSame" => |_| 0,
            _ => |it| it.corner,
        };
        let is_indexed = element.text("ReferenceInformationType").starts_with("Index");
        let indices = Some(element.integers(indices)).filter(|indices| is_indexed && !indices.is_empty());
        Self { item_of, values: element.floats(values), indices }
    }

    /// `None` where the corner has no value, which exporters mark with an index of −1.
    pub fn at<const N: usize>(&self, corner: Corner) -> Option<[f32; N]> {
        let item = (self.item_of)(corner);
        let item = self.indices.map_or(Some(item), |indices| usize::try_from(*indices.get(item)?).ok())?;
        Some(self.values.as_chunks::<N>().0.get(item)?.map(|value| value as f32))
    }
}
