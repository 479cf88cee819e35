//! Writes glTF files.

use std::f32::consts::FRAC_1_SQRT_2;

use serde_json::{Value, json};

pub struct Document {
    pub json: Value,
    pub binary: Vec<u8>,
}

impl Document {
    /// One node, with a right triangle of side 1 in the xy plane.
    pub fn triangle() -> Self {
        let json = json!({
            "asset": { "version": "2.0" }, "scene": 0, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
            "accessors": [], "bufferViews": [], "animations": [],
        });
        let mut document = Self { json, binary: Vec::new() };
        let positions = document.floats("VEC3", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
        document.json["meshes"] = json!([{ "primitives": [{ "attributes": { "POSITION": positions } }] }]);
        document
    }

    /// The triangle's tip is on a joint at (0, 0.5, 0), which turns a quarter about z in 1 s.
    /// The corner at x = 1 is shared evenly with a joint that stays still.
    pub fn bender() -> Self {
        let mut document = Self::triangle();
        let joints = document.accessor("VEC4", 5121, 3, &[0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0]);
        let weights = document.floats("VEC4", &[1.0, 0.0, 0.0, 0.0, 0.5, 0.5, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0]);
        let normals = document.floats("VEC3", &[0.0, 0.0, 1.0].repeat(3));
        let colors = document.floats("VEC3", &[1.0, 0.0, 0.0].repeat(3));
        document.primitive()["attributes"] =
            json!({ "POSITION": 0, "NORMAL": normals, "COLOR_0": colors, "JOINTS_0": joints, "WEIGHTS_0": weights });
        let binds = [0.0, -0.5].map(|y| glam::Mat4::from_translation(glam::Vec3::Y * y).to_cols_array());
        let binds = document.floats("MAT4", binds.as_flattened());
        document.json["skins"] = json!([{ "joints": [1, 2], "inverseBindMatrices": binds }]);
        document.json["nodes"] = json!([{ "mesh": 0, "skin": 0 }, { "children": [2] }, { "translation": [0, 0.5, 0] }]);
        document.json["scenes"][0]["nodes"] = json!([0, 1]);
        document.clip("Bend", 2, "rotation", "LINEAR", &[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2]);
        document
    }

    pub fn from_glb(bytes: &[u8]) -> Self {
        let length = u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
        let (json, rest) = bytes[20..].split_at(length);
        Self { json: serde_json::from_slice(json).unwrap(), binary: rest[8..].to_vec() }
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    /// With keys at 0 and 1 s.
    pub fn clip(&mut self, name: &str, node: usize, path: &str, interpolation: &str, values: &[f32]) {
        let input = self.floats("SCALAR", &[0.0, 1.0]);
        let output = self.floats(if path == "rotation" { "VEC4" } else { "VEC3" }, values);
        let sampler = json!({ "input": input, "output": output, "interpolation": interpolation });
        let channel = json!({ "sampler": 0, "target": { "node": node, "path": path } });
        self.push("animations", json!({ "name": name, "samplers": [sampler], "channels": [channel] }));
    }

    pub fn floats(&mut self, kind: &str, values: &[f32]) -> usize {
        let widths = [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16)];
        let width = widths.iter().find(|it| it.0 == kind).unwrap().1;
        self.accessor(kind, 5126, values.len() / width, bytemuck::cast_slice(values))
    }

    pub fn accessor(&mut self, kind: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        self.push("accessors", json!({ "bufferView": view, "type": kind, "componentType": component, "count": count }))
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": bytes.len() });
        self.binary.extend(bytes);
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        self.push("bufferViews", view)
    }

    fn push(&mut self, list: &str, item: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(item);
        list.len() - 1
    }

    pub fn glb(&self) -> Vec<u8> {
        let mut json = self.json.to_string().into_bytes();
        json.resize(json.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes();
        let (total, binary) = (28 + json.len() + self.binary.len(), &self.binary);
        [b"glTF", &word(2)[..], &word(total), &word(json.len()), b"JSON", &json, &word(binary.len()), b"BIN\0", binary]
            .concat()
    }

    #[track_caller]
    pub fn import(&self) -> models::Import {
        crate::support::import(&[("hero.glb", &self.glb())])
    }
}
