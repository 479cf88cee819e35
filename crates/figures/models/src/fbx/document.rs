//! The objects of an FBX, their properties and the connections between them.

use std::{cell::RefCell, collections::HashMap};

use glam::DVec3;

use super::records::{self, Fields, Record, Value};
use crate::limits::{self, Budget};

pub struct Document<'a> {
    pub root: &'a Record,
    pub objects: Vec<Object<'a>>,
    /// A small file can connect one large object many times, so each visit to an object is paid for.
    budget: RefCell<Budget>,
    /// The properties that the objects of each kind have unless they say otherwise.
    templates: HashMap<&'a str, HashMap<&'a str, &'a Record>>,
}

pub struct Object<'a> {
    /// Its place in [`Document::objects`].
    pub index: usize,
    /// Its name is the object's kind, such as `Model`.
    pub record: &'a Record,
    weight: u64,
    /// The objects connected to it in the file's order, each with the property that it drives, if any.
    sources: Vec<(usize, &'a str)>,
}

impl<'a> Object<'a> {
    pub fn name(&self) -> &'a str {
        // The kind follows the name, after these two bytes.
        let name = self.record.text_at(1);
        name.split_once("\0\x01").map_or(name, |(name, _)| name)
    }

    /// Such as `LimbNode` or `Mesh`.
    pub fn class(&self) -> &'a str {
        self.record.text_at(2)
    }
}

impl<'a> Document<'a> {
    pub fn new(root: &'a Record) -> Result<Self, String> {
        let section = |name| root.child(name).map_or(&[][..], |section| &section.children);
        limits::check_count(section("Objects").len(), limits::LIST_ITEMS, "objects")?;
        let object = |(index, record)| Object { index, record, weight: records::weight(record), sources: Vec::new() };
        let mut objects: Vec<_> = section("Objects").iter().enumerate().map(object).collect();
        let by_id: HashMap<_, _> = objects.iter().filter_map(|it| Some((id(it.record, 0)?, it.index))).collect();
        for connection in section("Connections") {
            if let [Some(&source), Some(&target)] = [1, 2].map(|at| by_id.get(&id(connection, at)?)) {
                let property = if connection.text_at(0) == "OP" { connection.text_at(3) } else { "" };
                objects[target].sources.push((source, property));
            }
        }
        let template = |kind: &'a Record| {
            let properties = property_list(kind.child("PropertyTemplate")?).iter();
            Some((kind.text_at(0), properties.map(|it| (it.text_at(0), it)).collect()))
        };
        let templates = section("Definitions").iter().filter_map(template).collect();
        Ok(Self { root, objects, budget: RefCell::default(), templates })
    }

    pub fn all(&self, kind: &str) -> impl Iterator<Item = &Object<'a>> {
        self.objects.iter().filter(move |object| object.record.name == kind)
    }

    /// The objects of one kind that are connected to `target`, each with the property that it drives, if any.
    pub fn sources(&self, target: &Object<'a>, kind: &str) -> Result<Vec<(&Object<'a>, &'a str)>, String> {
        let sources = target.sources.iter().map(|&(source, property)| (&self.objects[source], property));
        let found: Vec<_> = sources.filter(|(source, _)| source.record.name == kind).collect();
        self.spend(8 * target.sources.len() as u64 + found.iter().map(|(source, _)| source.weight).sum::<u64>())?;
        Ok(found)
    }

    pub fn spend(&self, bytes: u64) -> Result<(), String> {
        self.budget.borrow_mut().spend(bytes)
    }

    pub fn properties(&self, record: &'a Record) -> Properties<'_> {
        Properties { own: property_list(record), template: self.templates.get(record.name.as_str()) }
    }
}

fn id(record: &Record, at: usize) -> Option<i64> {
    match *record.properties.get(at)? {
        Value::I32(id) => Some(id.into()),
        Value::I64(id) => Some(id),
        _ => None,
    }
}

fn property_list(record: &Record) -> &[Record] {
    record.child("Properties70").map_or(&[], |list| &list.children)
}

pub struct Properties<'a> {
    own: &'a [Record],
    template: Option<&'a HashMap<&'a str, &'a Record>>,
}

impl<'a> Properties<'a> {
    /// A property's name, two types and flags come before its values.
    const FIRST_VALUE: usize = 4;

    fn find(&self, name: &str) -> Option<&'a Record> {
        self.own.iter().rfind(|it| it.text_at(0) == name).or_else(|| self.template?.get(name).copied())
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        records::number(self.find(name)?.properties.get(Self::FIRST_VALUE)?)
    }

    pub fn vector(&self, name: &str) -> Option<DVec3> {
        let [x, y, z] =
            self.find(name)?.properties.get(Self::FIRST_VALUE..)?.first_chunk()?.each_ref().map(records::number);
        Some(DVec3::new(x?, y?, z?))
    }

    pub fn text(&self, name: &str) -> &'a str {
        self.find(name).map_or("", |it| it.text_at(Self::FIRST_VALUE))
    }
}
