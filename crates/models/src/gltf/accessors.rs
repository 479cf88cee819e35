//! Reads accessors of any component type, sparse or not, as floats.

use std::{array, collections::HashMap, ops::RangeInclusive, rc::Rc};

use gltf::json::{
    Accessor, Index, Root,
    accessor::{ComponentType, sparse::Sparse},
    validation::Checked::Valid,
};

use super::{buffers::Buffers, get};

/// Floats hold indices too: they are exact up to 16 million, far above the limit on vertices.
pub struct Floats {
    pub values: Vec<f32>,
    width: usize,
}

impl Floats {
    pub fn len(&self) -> usize {
        self.values.len() / self.width
    }

    /// Cut, or padded with zeros, to `N` components.
    pub fn item<const N: usize>(&self, index: usize) -> [f32; N] {
        array::from_fn(|at| if at < self.width { self.values[index * self.width + at] } else { 0.0 })
    }
}

pub struct Accessors<'a, 'f> {
    root: &'a Root,
    pub buffers: Buffers<'a, 'f>,
    read: HashMap<usize, Rc<Floats>>,
}

#[derive(Clone, Copy)]
struct Layout {
    component: ComponentType,
    normalized: bool,
    width: usize,
}

impl<'a, 'f> Accessors<'a, 'f> {
    pub fn new(root: &'a Root, buffers: Buffers<'a, 'f>) -> Self {
        Self { root, buffers, read: HashMap::new() }
    }

    /// `widths` is how many components an item may have.
    pub fn floats(&mut self, index: Index<Accessor>, widths: RangeInclusive<usize>) -> Result<Rc<Floats>, String> {
        let accessor = get(&self.root.accessors, index, "accessor")?;
        let layout = match (&accessor.component_type, &accessor.type_) {
            (Valid(component), Valid(kind)) if widths.contains(&kind.multiplicity()) => {
                Layout { component: component.0, normalized: accessor.normalized, width: kind.multiplicity() }
            }
            _ => return Err(format!("accessor {index} has the wrong type")),
        };
        if !self.read.contains_key(&index.value()) {
            let values = self.decode(accessor, layout)?;
            self.read.insert(index.value(), Rc::new(Floats { values, width: layout.width }));
        }
        Ok(self.read[&index.value()].clone())
    }

    fn decode(&mut self, accessor: &Accessor, layout: Layout) -> Result<Vec<f32>, String> {
        self.buffers.budget.spend(accessor.count.0.saturating_mul(4 * layout.width as u64))?;
        let count = accessor.count.0 as usize;
        let mut values = match accessor.buffer_view {
            Some(view) => {
                let stride = get(&self.root.buffer_views, view, "buffer view")?.byte_stride.map(|it| it.0);
                layout.read(self.buffers.view(view)?, accessor.byte_offset.map_or(0, |it| it.0), stride, count)?
            }
            None => vec![0.0; count * layout.width],
        };
        if let Some(sparse) = &accessor.sparse {
            self.substitute(sparse, layout, &mut values)?;
        }
        Ok(values)
    }

    fn substitute(&mut self, sparse: &Sparse, layout: Layout, values: &mut [f32]) -> Result<(), String> {
        const DAMAGED: &str = "a sparse accessor is damaged, or its index is out of range";
        let (places, changes, items) = (&sparse.indices, &sparse.values, values.len() / layout.width);
        let (Valid(component), true) = (&places.component_type, sparse.count.0 <= items as u64) else {
            return Err(DAMAGED.into());
        };
        let count = sparse.count.0 as usize;
        let index_layout = Layout { component: component.0, normalized: false, width: 1 };
        let places = index_layout.read(self.buffers.view(places.buffer_view)?, places.byte_offset.0, None, count)?;
        let changes = layout.read(self.buffers.view(changes.buffer_view)?, changes.byte_offset.0, None, count)?;
        for (&place, change) in places.iter().zip(changes.chunks(layout.width)) {
            values.chunks_mut(layout.width).nth(place as usize).ok_or(DAMAGED)?.copy_from_slice(change);
        }
        Ok(())
    }
}

impl Layout {
    fn read(self, view: &[u8], offset: u64, stride: Option<usize>, count: usize) -> Result<Vec<f32>, String> {
        let size = self.component.size();
        let item_size = size * self.width;
        let stride = stride.unwrap_or(0).max(item_size);
        let Some(last) = count.checked_sub(1) else { return Ok(Vec::new()) };
        let end = (last as u64).saturating_mul(stride as u64).saturating_add(offset).saturating_add(item_size as u64);
        if end > view.len() as u64 {
            return Err("an accessor reaches past the end of its data, which may be truncated".into());
        }
        let mut values = Vec::with_capacity(count * self.width);
        for item in view[offset as usize..end as usize].chunks(stride) {
            values.extend(item[..item_size].chunks_exact(size).map(|bytes| self.number(bytes)));
        }
        Ok(values)
    }

    fn number(self, bytes: &[u8]) -> f32 {
        let (value, full) = match self.component {
            ComponentType::F32 => return f32::from_le_bytes(array::from_fn(|at| bytes[at])),
            ComponentType::U32 => return u32::from_le_bytes(array::from_fn(|at| bytes[at])) as f32,
            ComponentType::I8 => (f32::from(bytes[0] as i8), 127.0),
            ComponentType::U8 => (f32::from(bytes[0]), 255.0),
            ComponentType::I16 => (f32::from(i16::from_le_bytes([bytes[0], bytes[1]])), 32767.0),
            ComponentType::U16 => (f32::from(u16::from_le_bytes([bytes[0], bytes[1]])), 65535.0),
        };
        if self.normalized { (value / full).max(-1.0) } else { value }
    }
}
