//! Reads accessors of any component type, sparse or not, as floats.

use std::{array, collections::HashMap, ops::RangeInclusive, rc::Rc};

use super::{
    buffers::Buffers,
    index::{Whole, get},
    schema::{Accessor, Root, Sparse},
};
use crate::readers::Readers;

/// Indices are read as floats too. A float is exact up to 16 million, far above the limit on vertices.
pub struct Floats {
    pub values: Vec<f32>,
    pub width: usize,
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
    pub root: &'a Root,
    pub buffers: Buffers<'a, 'f>,
    pub readers: &'a Readers,
    read: HashMap<usize, Rc<Floats>>,
}

#[derive(Clone, Copy)]
enum ComponentType {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl ComponentType {
    fn of(code: Whole) -> Option<Self> {
        match code.0 {
            5120 => Some(Self::I8),
            5121 => Some(Self::U8),
            5122 => Some(Self::I16),
            5123 => Some(Self::U16),
            5125 => Some(Self::U32),
            5126 => Some(Self::F32),
            _ => None,
        }
    }

    fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The number that stands for 1 where the type is normalised.
    fn full_scale(self) -> Option<f32> {
        match self {
            Self::I8 => Some(127.0),
            Self::U8 => Some(255.0),
            Self::I16 => Some(32767.0),
            Self::U16 => Some(65535.0),
            Self::U32 | Self::F32 => None,
        }
    }
}

const WIDTHS: [(&str, usize); 5] = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];

#[derive(Clone, Copy)]
struct Layout {
    component: ComponentType,
    normalized: bool,
    width: usize,
}

impl<'a, 'f> Accessors<'a, 'f> {
    pub fn new(root: &'a Root, buffers: Buffers<'a, 'f>, readers: &'a Readers) -> Self {
        Self { root, buffers, readers, read: HashMap::new() }
    }

    /// `widths` is how many components an item may have.
    pub fn floats(&mut self, index: Whole, widths: RangeInclusive<usize>) -> Result<Rc<Floats>, String> {
        let accessor = get(&self.root.accessors, index, text::item_number_list())?;
        let width = WIDTHS.iter().find(|it| it.0 == accessor.kind).map(|it| it.1).filter(|it| widths.contains(it));
        let (Some(component), Some(width)) = (ComponentType::of(accessor.component_type), width) else {
            return Err(text::model_damaged_number_list(index.0).to_string());
        };
        let layout = Layout { component, normalized: accessor.normalized == Some(true), width };
        if !self.read.contains_key(&index.usize()) {
            let values = self.decode(accessor, layout)?;
            self.read.insert(index.usize(), Rc::new(Floats { values, width: layout.width }));
        }
        Ok(self.read[&index.usize()].clone())
    }

    /// Gives an accessor the numbers that were unpacked for it, which are `width` to an item and not yet normalised.
    pub fn supply(&mut self, index: Whole, mut values: Vec<f32>, width: usize) -> Result<(), String> {
        let accessor = get(&self.root.accessors, index, text::item_number_list())?;
        let component = ComponentType::of(accessor.component_type).filter(|_| accessor.normalized == Some(true));
        if let Some(full) = component.and_then(ComponentType::full_scale) {
            values.iter_mut().for_each(|value| *value = (*value / full).max(-1.0));
        }
        self.read.insert(index.usize(), Rc::new(Floats { values, width }));
        Ok(())
    }

    fn decode(&mut self, accessor: &Accessor, layout: Layout) -> Result<Vec<f32>, String> {
        self.buffers.budget.spend(accessor.count.0.saturating_mul(4 * layout.width as u64))?;
        let count = accessor.count.0 as usize;
        let mut values = match accessor.buffer_view {
            Some(view) => {
                let stride = get(&self.root.buffer_views, view, text::item_data_block())?.byte_stride.map(Whole::usize);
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
        let (places, changes, items) = (&sparse.indices, &sparse.values, values.len() / layout.width);
        let (Some(component), true) =
            (places.component_type.and_then(ComponentType::of), sparse.count.0 <= items as u64)
        else {
            return Err(text::model_damaged_list_changes().into());
        };
        let count = sparse.count.0 as usize;
        let index_layout = Layout { component, normalized: false, width: 1 };
        let places = index_layout.read(self.buffers.view(places.buffer_view)?, places.byte_offset.0, None, count)?;
        let changes = layout.read(self.buffers.view(changes.buffer_view)?, changes.byte_offset.0, None, count)?;
        for (&place, change) in places.iter().zip(changes.chunks(layout.width)) {
            values
                .chunks_mut(layout.width)
                .nth(place as usize)
                .ok_or(text::model_damaged_list_changes())?
                .copy_from_slice(change);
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
            return Err(text::model_data_truncated_damaged().into());
        }
        let mut values = Vec::with_capacity(count * self.width);
        for item in view[offset as usize..end as usize].chunks(stride) {
            values.extend(item[..item_size].chunks_exact(size).map(|bytes| self.number(bytes)));
        }
        Ok(values)
    }

    fn number(self, bytes: &[u8]) -> f32 {
        let value = match self.component {
            ComponentType::F32 => return f32::from_le_bytes(array::from_fn(|at| bytes[at])),
            ComponentType::U32 => u32::from_le_bytes(array::from_fn(|at| bytes[at])) as f32,
            ComponentType::I8 => f32::from(bytes[0] as i8),
            ComponentType::U8 => f32::from(bytes[0]),
            ComponentType::I16 => f32::from(i16::from_le_bytes([bytes[0], bytes[1]])),
            ComponentType::U16 => f32::from(u16::from_le_bytes([bytes[0], bytes[1]])),
        };
        self.component.full_scale().filter(|_| self.normalized).map_or(value, |full| (value / full).max(-1.0))
    }
}
