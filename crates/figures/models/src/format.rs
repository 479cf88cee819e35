//! Tells which format a file has, and takes paths apart.

const FOREIGN_MODELS: [(&str, &str); 11] = [
    ("blend", "Blender"),
    ("ply", "PLY"),
    ("3ds", "3DS"),
    ("max", "3ds Max"),
    ("ma", "Maya"),
    ("mb", "Maya"),
    ("c4d", "Cinema 4D"),
    ("usd", "USD"),
    ("usdz", "USDZ"),
    ("pmd", "MikuMikuDance PMD"),
    ("unitypackage", "Unity package"),
];
/// With those that cannot be read, whose refusal goes by their first bytes.
const OTHER_PICTURES: [&str; 10] = ["gif", "svg", "bmp", "jfif", "heic", "heif", "avif", "tif", "tiff", "psd"];
const FOREIGN_ARCHIVES: [(&str, &str); 4] = [("rar", "RAR"), ("7z", "7-Zip"), ("tar", "tar"), ("gz", "gzip")];

#[derive(PartialEq)]
pub enum Format {
    Obj,
    Gltf,
    Fbx,
    Stl,
    Draco,
    Collada,
    Pmx,
    Vox,
    Picture,
    Zip,
    ForeignModel(&'static str),
    ForeignArchive(&'static str),
    Other,
}

impl Format {
    /// The first bytes decide where they can, since downloads are often misnamed.
    pub fn of(path: &str, bytes: &[u8]) -> Self {
        match bytes {
            [b'g', b'l', b'T', b'F', ..] => Self::Gltf,
            [b'P', b'K', 3, 4, ..] if Self::named(path) != Self::ForeignModel("USDZ") => Self::Zip,
            [b'R', b'a', b'r', b'!', ..] => Self::ForeignArchive("RAR"),
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::ForeignArchive("7-Zip"),
            _ if bytes.starts_with(b"Kaydara FBX") || bytes.starts_with(b"; FBX") => Self::Fbx,
            [b'D', b'R', b'A', b'C', b'O', 1 | 2, ..] => Self::Draco,
            [b'P', b'M', b'X', b' ', ..] => Self::Pmx,
            [b'V', b'O', b'X', b' ', ..] => Self::Vox,
            // A phone may share a photo under a name with no ending.
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] if Self::named(path) == Self::Other => Self::Picture,
            _ if bytes.starts_with(b"solid ") && Self::named(path).is_model() => Self::Stl,
            _ => Self::named(path),
        }
    }

    pub fn named(path: &str) -> Self {
        let extension = extension(path);
        let among = |table: &[(&str, &'static str)]| table.iter().find(|it| it.0 == extension).map(|it| it.1);
        match extension.as_str() {
            "obj" => Self::Obj,
            "gltf" | "glb" | "vrm" => Self::Gltf,
            "fbx" => Self::Fbx,
            "stl" => Self::Stl,
            "drc" => Self::Draco,
            "dae" => Self::Collada,
            "pmx" => Self::Pmx,
            "vox" => Self::Vox,
            "zip" => Self::Zip,
            other if is_image(path) || OTHER_PICTURES.contains(&other) => Self::Picture,
            _ => among(&FOREIGN_MODELS)
                .map(Self::ForeignModel)
                .or(among(&FOREIGN_ARCHIVES).map(Self::ForeignArchive))
                .unwrap_or(Self::Other),
        }
    }

    pub fn is_model(&self) -> bool {
        matches!(self, Self::Gltf | Self::Fbx | Self::Collada | Self::Pmx | Self::Vox) || self.is_bare_shape()
    }

    /// Packs often hold one model in several formats, and the lowest rank is the default. STL and Draco have no
    /// textures. Formats rank in the order in which they came to be read, so that a stored character, which may name
    /// no pick, stays the same model.
    pub fn rank(&self) -> u8 {
        match self {
            Self::Obj | Self::Gltf => 0,
            Self::Fbx => 1,
            Self::Stl | Self::Draco => 2,
            _ => 3,
        }
    }

    /// The format says nothing of which way is up or forward.
    pub fn is_bare_shape(&self) -> bool {
        matches!(self, Self::Obj | Self::Stl | Self::Draco)
    }

    pub fn refusal(&self) -> String {
        match self {
            Self::ForeignModel("MikuMikuDance PMD") => text::model_pmd_not_supported().into(),
            Self::ForeignModel("Blender") => text::model_blender_not_supported().into(),
            Self::ForeignModel(name) => text::model_files_not_supported(name).to_string(),
            Self::ForeignArchive(name) => text::model_archives_not_supported(name).to_string(),
            _ => text::model_no_model_was().into(),
        }
    }
}

pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// With its closing slash.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

pub fn is_image(path: &str) -> bool {
    matches!(extension(path).as_str(), "png" | "jpg" | "jpeg" | "webp")
}
