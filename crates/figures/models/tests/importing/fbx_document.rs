//! Writes FBX files, as text and as binary.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write::ZlibEncoder};
use glam::{DMat4, DVec3};

const TICKS_A_SECOND: i64 = 46_186_158_000;

#[derive(Clone)]
pub enum Value {
    Whole(i64),
    Number(f64),
    Text(String),
    /// An object's kind and name.
    Label(String, String),
    Bytes(Vec<u8>),
    Indices(Vec<i32>),
    Times(Vec<i64>),
    Numbers(Vec<f64>),
}

#[derive(Clone)]
pub struct Record {
    pub name: String,
    pub values: Vec<Value>,
    pub children: Vec<Record>,
}

pub fn leaf(name: &str, value: Value) -> Record {
    Record { name: name.into(), values: vec![value], children: Vec::new() }
}

pub fn group(name: &str, children: Vec<Record>) -> Record {
    Record { name: name.into(), values: Vec::new(), children }
}

pub fn text(text: &str) -> Value {
    Value::Text(text.into())
}

pub fn properties(all: &[(&str, &[f64])]) -> Record {
    let property = |(name, numbers): &(&str, &[f64])| {
        let labels = [*name, "double", "", "A"].map(text).into_iter();
        Record { values: labels.chain(numbers.iter().copied().map(Value::Number)).collect(), ..group("P", vec![]) }
    };
    group("Properties70", all.iter().map(property).collect())
}

pub struct Fbx {
    pub version: u32,
    pub settings: Record,
    /// An object's id is its place plus 1.
    pub objects: Vec<Record>,
    pub connections: Vec<Record>,
}

impl Fbx {
    pub const MESH: usize = 1;
    pub const GEOMETRY: usize = 2;

    /// In metres: one node, with a right triangle of side 1 in the xy plane.
    pub fn triangle() -> Self {
        let settings = properties(&[("UnitScaleFactor", &[100.0])]);
        let mut fbx = Self { version: 7400, settings, objects: Vec::new(), connections: Vec::new() };
        let mesh = fbx.node("Body", "Mesh", 0, &[]);
        let uvs = vec![
            leaf("MappingInformationType", text("ByPolygonVertex")),
            leaf("ReferenceInformationType", text("IndexToDirect")),
            leaf("UV", Value::Numbers(vec![0.0, 1.0, 1.0, 0.0, 0.0, 0.0])),
            leaf("UVIndex", Value::Indices(vec![2, 1, 0])),
        ];
        let shape = vec![
            leaf("Vertices", Value::Numbers(vec![0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0])),
            leaf("PolygonVertexIndex", Value::Indices(vec![0, 1, !2])),
            group("LayerElementUV", uvs),
        ];
        fbx.add(["Geometry", "", "Mesh"], (mesh, ""), shape);
        fbx
    }

    /// The same figure and clip as the glTF [`Document::bender`](crate::document::Document::bender).
    pub fn bender() -> Self {
        let mut fbx = Self::triangle();
        let hips = fbx.node("mixamorig:Hips", "LimbNode", 0, &[]);
        let spine = fbx.node("mixamorig:Spine", "LimbNode", hips, &[("Lcl Translation", &[0.0, 0.5, 0.0])]);
        let skin = fbx.add(["Deformer", "", "Skin"], (Self::GEOMETRY, ""), vec![]);
        for (bone, height, points, weights) in [(hips, 0.0, [0, 1], [1.0, 0.5]), (spine, 0.5, [1, 2], [0.5, 1.0])] {
            let fields = vec![
                leaf("Indexes", Value::Indices(points.into())),
                leaf("Weights", Value::Numbers(weights.into())),
                leaf("Transform", Value::Numbers(DMat4::from_translation(DVec3::Y * -height).to_cols_array().into())),
            ];
            let cluster = fbx.add(["Deformer", "", "Cluster"], (skin, ""), fields);
            fbx.connect(bone, (cluster, ""));
        }
        fbx.clip("Bend", (spine, "Lcl Rotation"), "d|Z", [0.0, 90.0]);
        fbx
    }

    pub fn node(&mut self, name: &str, class: &str, parent: usize, placing: &[(&str, &[f64])]) -> usize {
        self.add(["Model", name, class], (parent, ""), vec![properties(placing)])
    }

    /// With keys at 0 and 1 s.
    pub fn clip(&mut self, name: &str, driven: (usize, &str), axis: &str, values: [f64; 2]) {
        let stack = self.add(["AnimationStack", name, ""], (0, ""), vec![]);
        let layer = self.add(["AnimationLayer", "", ""], (stack, ""), vec![]);
        let channel = self.add(["AnimationCurveNode", "", ""], (layer, ""), vec![]);
        self.connect(channel, driven);
        let times = leaf("KeyTime", Value::Times(vec![0, TICKS_A_SECOND]));
        let keys = vec![times, leaf("KeyValueFloat", Value::Numbers(values.into()))];
        self.add(["AnimationCurve", "", ""], (channel, axis), keys);
    }

    pub fn material(&mut self, values: &[(&str, &[f64])]) -> usize {
        self.add(["Material", "Skin", ""], (Self::MESH, ""), vec![properties(values)])
    }

    pub fn texture(&mut self, driven: (usize, &str), path: &str, embedded: Option<&[u8]>) -> usize {
        let path = leaf("RelativeFilename", text(path));
        let texture = self.add(["Texture", "", ""], driven, vec![path.clone()]);
        let content = embedded.map(|bytes| leaf("Content", Value::Bytes(bytes.into())));
        self.add(["Video", "", "Clip"], (texture, ""), [path].into_iter().chain(content).collect());
        texture
    }

    /// Puts a record in an object, in place of any of its name.
    pub fn set(&mut self, object: usize, record: Record) {
        let children = &mut self.objects[object - 1].children;
        children.retain(|child| child.name != record.name);
        children.push(record);
    }

    pub fn add(&mut self, [kind, name, class]: [&str; 3], target: (usize, &str), children: Vec<Record>) -> usize {
        let id = self.objects.len() + 1;
        let values = vec![Value::Whole(id as i64), Value::Label(kind.into(), name.into()), text(class)];
        self.objects.push(Record { name: kind.into(), values, children });
        self.connect(id, target);
        id
    }

    pub fn connect(&mut self, source: usize, (target, property): (usize, &str)) {
        let kind = text(if property.is_empty() { "OO" } else { "OP" });
        let mut values = vec![kind, Value::Whole(source as i64), Value::Whole(target as i64)];
        values.extend((!property.is_empty()).then(|| text(property)));
        self.connections.push(Record { values, ..group("C", vec![]) });
    }

    fn records(&self) -> [Record; 4] {
        [
            group("FBXHeaderExtension", vec![leaf("FBXVersion", Value::Whole(self.version.into()))]),
            group("GlobalSettings", vec![self.settings.clone()]),
            group("Objects", self.objects.clone()),
            group("Connections", self.connections.clone()),
        ]
    }

    pub fn text(&self) -> Vec<u8> {
        format!("; FBX project file\n{}", self.records().iter().map(Record::text).collect::<String>()).into()
    }

    pub fn binary(&self) -> Vec<u8> {
        let mut bytes = [&b"Kaydara FBX Binary  \0\x1a\0"[..], &self.version.to_le_bytes()].concat();
        write_list(&self.records(), if self.version < 7500 { 4 } else { 8 }, &mut bytes);
        bytes
    }

    pub fn both(&self) -> [Vec<u8>; 2] {
        [self.text(), self.binary()]
    }
}

impl Record {
    fn text(&self) -> String {
        let values = self.values.iter().map(Value::text).collect::<Vec<_>>().join(", ");
        let children: String = self.children.iter().map(Self::text).collect();
        let block = if children.is_empty() { children } else { format!(" {{\n{children}}}") };
        format!("{}: {values}{block}\n", self.name)
    }
}

/// `word` is the size of an offset in bytes.
fn write_list(records: &[Record], word: usize, bytes: &mut Vec<u8>) {
    for record in records {
        let (start, values) = (bytes.len(), record.values.iter().flat_map(Value::binary).collect::<Vec<_>>());
        for number in [0, record.values.len(), values.len()] {
            bytes.extend(&(number as u64).to_le_bytes()[..word]);
        }
        bytes.extend([&[record.name.len() as u8], record.name.as_bytes(), &values].concat());
        if !record.children.is_empty() {
            write_list(&record.children, word, bytes);
        }
        let end = (bytes.len() as u64).to_le_bytes();
        bytes[start..][..word].copy_from_slice(&end[..word]);
    }
    bytes.extend(vec![0; 3 * word + 1]);
}

impl Value {
    fn text(&self) -> String {
        fn list(items: &[impl ToString]) -> String {
            let words: Vec<_> = items.iter().map(ToString::to_string).collect();
            format!("*{} {{\na: {}\n}}", items.len(), words.join(","))
        }
        match self {
            Self::Whole(number) => number.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => format!("\"{text}\""),
            Self::Label(kind, name) => format!("\"{kind}::{name}\""),
            Self::Bytes(bytes) => format!(",\n\"{}\"", STANDARD.encode(bytes)),
            Self::Indices(items) => list(items),
            Self::Times(items) => list(items),
            Self::Numbers(items) => list(items),
        }
    }

    fn binary(&self) -> Vec<u8> {
        let word = |number: usize| (number as u32).to_le_bytes();
        let sized = |code: u8, bytes: &[u8]| [&[code][..], &word(bytes.len()), bytes].concat();
        let array = |code: u8, count: usize, bytes: &[u8]| {
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
            packer.write_all(bytes).unwrap();
            // Exporters leave short arrays unpacked.
            let data = if count > 9 { packer.finish().unwrap() } else { bytes.into() };
            [&[code][..], &word(count), &word((count > 9).into()), &word(data.len()), &data].concat()
        };
        match self {
            Self::Whole(number) => [&b"L"[..], &number.to_le_bytes()].concat(),
            Self::Number(number) => [&b"D"[..], &number.to_le_bytes()].concat(),
            Self::Text(text) => sized(b'S', text.as_bytes()),
            Self::Label(kind, name) => sized(b'S', format!("{name}\0\x01{kind}").as_bytes()),
            Self::Bytes(bytes) => sized(b'R', bytes),
            Self::Indices(items) => array(b'i', items.len(), bytemuck::cast_slice(items)),
            Self::Times(items) => array(b'l', items.len(), bytemuck::cast_slice(items)),
            Self::Numbers(items) => array(b'd', items.len(), bytemuck::cast_slice(items)),
        }
    }
}
