//! Primitives with `KHR_draco_mesh_compression`.

use super::{accessors::Accessors, index::get, schema::Primitive};

/// Supplies the primitive's accessors with their numbers, and returns its triangles. `None` if it is not compressed.
pub fn unpack(primitive: &Primitive, data: &mut Accessors) -> Result<Option<Vec<u32>>, String> {
    let packed = primitive.extensions.as_ref().and_then(|it| it.draco.as_deref());
    let (Some(packed), Some(positions)) = (packed, primitive.attributes.positions) else { return Ok(None) };
    // A file may also hold the mesh uncompressed, for readers without Draco.
    let is_required = data.root.extensions_required.iter().any(|name| name == "KHR_draco_mesh_compression");
    if !is_required && get(&data.root.accessors, positions, text::item_number_list())?.buffer_view.is_some() {
        return Ok(None);
    }
    let bytes = data.buffers.view(packed.buffer_view)?;
    let (mesh, packed_size) = (data.readers.draco()?(bytes)?, bytes.len());
    // Many primitives may name the same data, and it is unpacked for each.
    let numbers = mesh.indices.len() + mesh.attributes.iter().map(|it| it.values.len()).sum::<usize>();
    data.buffers.budget.spend(packed_size as u64 + 4 * numbers as u64)?;

    let (accessors, ids) = (&primitive.attributes, &packed.attributes);
    let uv_id = |set| ids.uv_sets.iter().find(|it| it.0 == set).map(|it| it.1);
    let pairs = [
        (accessors.positions, ids.positions),
        (accessors.normals, ids.normals),
        (accessors.colors, ids.colors),
        (accessors.joints, ids.joints),
        (accessors.weights, ids.weights),
    ];
    let uv_pairs = accessors.uv_sets.iter().map(|&(set, accessor)| (Some(accessor), uv_id(set)));
    for (accessor, id) in pairs.into_iter().chain(uv_pairs).filter_map(|(accessor, id)| accessor.zip(id)) {
        let attribute =
            mesh.attributes.iter().find(|it| u64::from(it.id) == id.0).ok_or(text::model_draco_data_truncated())?;
        data.buffers.budget.spend(4 * attribute.values.len() as u64)?;
        data.supply(accessor, attribute.values.clone(), attribute.width)?;
    }
    Ok(Some(mesh.indices))
}
