//! The readers that most imports do not need. They are reached only through pointers, so that a build can leave
//! their code out of its first download.

use std::cell::Cell;

use crate::{
    builder::Builder,
    collada, draco, fbx,
    files::{FileId, Files},
    images::Decoded,
    ktx2, pmx, stl, vox,
};

type ReadModel = fn(Vec<u8>, FileId, &mut Files, &mut Builder, &mut dyn FnMut(f32)) -> Result<(), String>;
type DecodeMesh = fn(&[u8]) -> Result<draco::Mesh, String>;
type DecodeImage = fn(&[u8]) -> Result<Decoded, String>;

/// The name of a reader that may be absent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Optional {
    Fbx,
    Stl,
    Draco,
    Collada,
    Pmx,
    Vox,
    Ktx2,
}

/// Only a program that names one of these holds its code.
pub struct Reader(Optional, Code);

#[derive(Clone, Copy)]
enum Code {
    Model(ReadModel),
    Mesh(DecodeMesh),
    Image(DecodeImage),
}

impl Reader {
    pub const FBX: Self = Self(Optional::Fbx, Code::Model(fbx::read));
    pub const STL: Self = Self(Optional::Stl, Code::Model(|bytes, _, _, builder, _| stl::read(bytes, builder)));
    pub const DRACO: Self = Self(Optional::Draco, Code::Mesh(draco::decode));
    pub const COLLADA: Self = Self(Optional::Collada, Code::Model(collada::read));
    pub const PMX: Self = Self(Optional::Pmx, Code::Model(pmx::read));
    pub const VOX: Self = Self(Optional::Vox, Code::Model(|bytes, _, _, builder, _| vox::read(&bytes, builder)));
    pub const KTX2: Self = Self(Optional::Ktx2, Code::Image(ktx2::decode));
}

/// The default has none, and reads OBJ, plain glTF, and pictures.
#[derive(Default)]
pub struct Readers {
    present: Vec<Reader>,
    lacking: Cell<Option<Optional>>,
}

impl Readers {
    pub fn all() -> Self {
        use Reader as R;
        Self { present: vec![R::FBX, R::STL, R::DRACO, R::COLLADA, R::PMX, R::VOX, R::KTX2], ..Self::default() }
    }

    pub fn add(&mut self, reader: Reader) {
        self.present.push(reader);
        self.lacking.set(None);
    }

    /// The reader for want of which an import has stopped. Add it, and import again.
    pub fn lacking(&self) -> Option<Optional> {
        self.lacking.get()
    }

    pub(crate) fn model(&self, name: Optional) -> Result<ReadModel, String> {
        if let Some(Code::Model(read)) = self.code(name) { Ok(read) } else { Err(self.lack(name)) }
    }

    pub(crate) fn image(&self, name: Optional) -> Result<DecodeImage, String> {
        if let Some(Code::Image(decode)) = self.code(name) { Ok(decode) } else { Err(self.lack(name)) }
    }

    pub(crate) fn draco(&self) -> Result<DecodeMesh, String> {
        if let Some(Code::Mesh(decode)) = self.code(Optional::Draco) {
            Ok(decode)
        } else {
            Err(self.lack(Optional::Draco))
        }
    }

    fn code(&self, name: Optional) -> Option<Code> {
        self.present.iter().find(|reader| reader.0 == name).map(|reader| reader.1)
    }

    fn lack(&self, name: Optional) -> String {
        self.lacking.set(Some(name));
        text::model_reader_format_could().into()
    }
}
