//! The readers that most imports do not need. They are reached only through pointers, so that a build can leave
//! their code out of its first download.

use std::cell::Cell;

use crate::{
    builder::Builder,
    draco, fbx,
    files::{FileId, Files},
    stl,
};

type ReadFbx = fn(Vec<u8>, FileId, &mut Files, &mut Builder, &mut dyn FnMut(f32)) -> Result<(), String>;
type ReadStl = fn(Vec<u8>, &mut Builder) -> Result<(), String>;
type DecodeDraco = fn(&[u8]) -> Result<draco::Mesh, String>;

/// The name of a reader that may be absent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Optional {
    Fbx,
    Stl,
    Draco,
}

/// Only a program that names one of these holds its code.
pub struct Reader(Code);

enum Code {
    Fbx(ReadFbx),
    Stl(ReadStl),
    Draco(DecodeDraco),
}

pub const FBX_READER: Reader = Reader(Code::Fbx(fbx::read));
pub const STL_READER: Reader = Reader(Code::Stl(stl::read));
pub const DRACO_READER: Reader = Reader(Code::Draco(draco::decode));

/// The default has none, and reads OBJ and glTF without Draco.
#[derive(Default)]
pub struct Readers {
    fbx: Option<ReadFbx>,
    stl: Option<ReadStl>,
    draco: Option<DecodeDraco>,
    lacking: Cell<Option<Optional>>,
}

impl Readers {
    pub fn all() -> Self {
        let mut readers = Self::default();
        [FBX_READER, STL_READER, DRACO_READER].into_iter().for_each(|reader| readers.add(reader));
        readers
    }

    pub fn add(&mut self, reader: Reader) {
        match reader.0 {
            Code::Fbx(read) => self.fbx = Some(read),
            Code::Stl(read) => self.stl = Some(read),
            Code::Draco(decode) => self.draco = Some(decode),
        }
        self.lacking.set(None);
    }

    /// The reader for want of which an import has stopped. Add it, and import again.
    pub fn lacking(&self) -> Option<Optional> {
        self.lacking.get()
    }

    pub(crate) fn fbx(&self) -> Result<ReadFbx, String> {
        self.fbx.ok_or_else(|| self.lack(Optional::Fbx))
    }

    pub(crate) fn stl(&self) -> Result<ReadStl, String> {
        self.stl.ok_or_else(|| self.lack(Optional::Stl))
    }

    pub(crate) fn draco(&self) -> Result<DecodeDraco, String> {
        self.draco.ok_or_else(|| self.lack(Optional::Draco))
    }

    fn lack(&self, reader: Optional) -> String {
        self.lacking.set(Some(reader));
        text::model_reader_format_could().into()
    }
}
