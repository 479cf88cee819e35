//! A ZIP archive, unpacked one entry at a time and only as needed.

use std::io::{Cursor, Read};

use zip::{ZipArchive, result::ZipError};

use crate::{contents, limits};

pub struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
}

pub struct Listed {
    pub path: String,
    /// The path as the archive stores it, which may be in any code page.
    pub stored_path: Vec<u8>,
    /// Once unpacked.
    pub size: u64,
}

impl Archive {
    pub fn open(bytes: Vec<u8>) -> Result<Self, String> {
        limits::check_entries(declared_entries(&bytes))?;
        let mismatch = contents::mismatch(&bytes, "a ZIP archive");
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|error| mismatch.unwrap_or_else(|| explain(error)))?;
        limits::check_entries(zip.len())?;
        Ok(Self { zip })
    }

    pub fn list(&self) -> Result<Vec<Listed>, String> {
        let describe = |index| {
            let entry = self.zip.by_index_data(index)?;
            Ok(Listed { path: entry.name()?.into_owned(), stored_path: entry.name_raw().into(), size: entry.size() })
        };
        (0..self.zip.len()).map(describe).collect::<Result<_, _>>().map_err(explain)
    }

    pub fn read(&mut self, index: usize) -> Result<Vec<u8>, String> {
        let mut entry = self.zip.by_index(index).map_err(explain)?;
        limits::check_inflation(entry.compressed_size(), entry.size())?;
        let mut bytes = vec![0; entry.size() as usize];
        // Asking for one more byte checks that the listed size is true, and makes the library verify the checksum.
        match entry.read_exact(&mut bytes).and_then(|()| entry.read(&mut [0])) {
            Ok(0) => Ok(bytes),
            Ok(_) => Err(text::model_archive_damaged_entry().into()),
            Err(_) => Err(text::model_archive_damaged_download().into()),
        }
    }
}

/// The number of entries according to the archive's last record, so that a huge directory is refused unparsed.
fn declared_entries(bytes: &[u8]) -> usize {
    const RECORD_BYTES: usize = 22;
    let mut records = bytes.windows(RECORD_BYTES).rev().take(usize::from(u16::MAX) + 1);
    let Some(record) = records.find(|record| record.starts_with(b"PK\x05\x06")) else { return 0 };
    match u16::from_le_bytes([record[10], record[11]]) {
        // ZIP64 keeps the count elsewhere, and some tools use it for small archives too.
        u16::MAX => bytes.windows(4).filter(|it| it == b"PK\x01\x02").take(limits::ENTRIES + 1).count(),
        count => count.into(),
    }
}

fn explain(error: ZipError) -> String {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => text::model_archive_password_unpack().into(),
        ZipError::InvalidArchive(_) | ZipError::Io(_) => text::model_not_zip_archive().into(),
        _ => text::model_archive_packed_way().into(),
    }
}
