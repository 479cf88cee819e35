//! The player's files, loose or in archives, as one list in which a model finds what it names.

use std::{cmp::Reverse, collections::HashSet, mem};

use crate::{
    archive::{Archive, Listed},
    format::{self, Format},
    limits::{self, Budget},
    lookup::{self, Closeness, Lookup},
    report::{Error, shown},
    spelling,
};

/// Further broken archives are left out without a warning of their own.
const MAX_BROKEN_ARCHIVES: usize = 10;

pub struct File {
    /// A name, or a relative path.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub type FileId = usize;
/// Gives the bytes of the file at a relative path, if there is one.
/// It gives `None` for a file that is not there, and the cause for one that is there and cannot be had.
pub type ReadNearby<'a> = &'a dyn Fn(&[u8]) -> Option<Result<Vec<u8>, String>>;

struct Entry {
    path: String,
    /// The bytes by which a model may name it. The last is the path as it was stored.
    spellings: Vec<Vec<u8>>,
    size: u64,
    format: Format,
    source: Source,
}

enum Source {
    Loose(Vec<u8>),
    Unreadable(String),
    Packed { archive: usize, index: usize },
}

struct OpenArchive {
    archive: Archive,
    /// How messages name it.
    label: String,
    /// Its own path, then that of the archive around it.
    paths_outward: Vec<String>,
}

#[derive(Default)]
pub struct Files<'a> {
    pub broken_archives: Vec<Error>,
    first_name: String,
    entries: Vec<Entry>,
    archives: Vec<OpenArchive>,
    lookup: Lookup,
    unpacked: Budget,
    read: Budget,
    read_nearby: Option<ReadNearby<'a>>,
    asked_nearby: HashSet<Vec<u8>>,
}

impl<'a> Files<'a> {
    pub fn open(given: Vec<File>, read_nearby: Option<ReadNearby<'a>>) -> Result<Self, Error> {
        limits::check_sizes(given.iter().map(|file| (file.name.as_str(), file.bytes.len() as u64)))?;
        let first_name = given.first().map_or(text::model_no_file().into(), |file| file.name.clone());
        let mut files = Self { first_name, read_nearby, ..Self::default() };
        for File { name, bytes } in given {
            match Format::of(&name, &bytes) {
                Format::Zip => files.add_archive(name.clone(), vec![name], Ok(bytes))?,
                format => files.add_loose(name.as_bytes(), format, bytes).map_err(|cause| Error::new(&name, cause))?,
            }
        }
        // Asset sites wrap the author's own archive in another.
        if files.matching(|format| format.rank() == 0).is_empty() {
            for inner in files.matching(|format| *format == Format::Zip) {
                let bytes = files.read(inner);
                files.add_archive(files.label(inner), files.paths_outward(inner), bytes)?;
            }
        }
        Ok(files)
    }

    /// An archive that cannot be opened is only noted, since a good model may be among the other files.
    fn add_archive(
        &mut self,
        label: String,
        paths_outward: Vec<String>,
        bytes: Result<Vec<u8>, String>,
    ) -> Result<(), Error> {
        let (listing, archive) = match bytes.and_then(Archive::open).and_then(|it| Ok((it.list()?, it))) {
            Ok(opened) => opened,
            Err(cause) => {
                self.broken_archives.push(Error::new(&label, cause));
                self.broken_archives.truncate(MAX_BROKEN_ARCHIVES);
                return Ok(());
            }
        };
        for (index, listed) in listing.into_iter().enumerate() {
            let (format, source) =
                (Format::named(&listed.path), Source::Packed { archive: self.archives.len(), index });
            self.add(listed, format, source).map_err(|cause| Error::new(&label, cause))?;
        }
        self.archives.push(OpenArchive { archive, label, paths_outward });
        // A model in an archive may name only the files that were given, never others on the disk.
        self.read_nearby = None;
        Ok(())
    }

    fn add_loose(&mut self, path: &[u8], format: Format, bytes: Vec<u8>) -> Result<(), String> {
        let (shown_path, size) = (String::from_utf8_lossy(path).into_owned(), bytes.len() as u64);
        self.add(Listed { path: shown_path, stored_path: path.into(), size }, format, Source::Loose(bytes))
    }

    fn add(
        &mut self,
        Listed { path, stored_path, size }: Listed,
        format: Format,
        source: Source,
    ) -> Result<(), String> {
        self.unpacked.spend(size)?;
        let mut spellings = if path.as_bytes() == stored_path { Vec::new() } else { spelling::all(path.as_bytes()) };
        spellings.extend(spelling::all(&stored_path));
        let path = path.replace('\\', "/");
        let name = format::file_name(&path);
        if !(name.is_empty() || name.starts_with("._") || path.split('/').any(|folder| folder == "__MACOSX")) {
            spellings.iter().for_each(|spelling| self.lookup.add(spelling, self.entries.len()));
            self.entries.push(Entry { path, spellings, size, format, source });
        }
        limits::check_entries(self.entries.len())
    }

    fn matching(&self, wanted: impl Fn(&Format) -> bool) -> Vec<FileId> {
        (0..self.entries.len()).filter(|&file| wanted(&self.entries[file].format)).collect()
    }

    /// At least one, by the rank of their formats and then largest first. Pictures count only when no model came with
    /// them, since they are otherwise its textures.
    pub fn models(&self) -> Result<Vec<FileId>, Error> {
        let mut models = self.matching(Format::is_model);
        let unsupported = self.matching(|format| !matches!(format, Format::Other | Format::Zip | Format::Picture));
        let has_model_files = !self.all(|path| matches!(format::extension(path).as_str(), "mtl" | "bin")).is_empty();
        if unsupported.is_empty() && self.broken_archives.is_empty() && !has_model_files {
            models = self.matching(|format| *format == Format::Picture);
        }
        models.sort_by_cached_key(|&model| (self.entries[model].format.rank(), Reverse(self.size_with_buffer(model))));
        if !models.is_empty() {
            return Ok(models);
        }
        Err(match (self.broken_archives.first(), unsupported.first()) {
            (Some(broken), _) => Error::new(&broken.file, &broken.cause),
            (None, Some(&file)) => Error::new(&self.label(file), self.entries[file].format.refusal()),
            (None, None) => Error::new(&self.first_name, Format::Other.refusal()),
        })
    }

    pub fn are_pictures(&self, files: &[FileId]) -> bool {
        files.iter().all(|&file| self.entries[file].format == Format::Picture)
    }

    fn size_with_buffer(&self, model: FileId) -> u64 {
        let buffer = self.closest(model, &self.name_with_extension(model, "bin"));
        let buffer = buffer.filter(|_| format::extension(self.path(model)) == "gltf");
        self.entries[model].size + buffer.map_or(0, |(_, buffer)| self.entries[buffer].size)
    }

    /// The file's name with another extension, as a reference for [`Self::find`].
    pub fn name_with_extension(&self, file: FileId, extension: &str) -> Vec<u8> {
        format!("{}.{extension}", format::stem(self.path(file))).into()
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.entries[file].path
    }

    /// The file's path, then that of each archive around it. Bytes that are not UTF-8 become U+FFFD.
    pub fn paths_outward(&self, file: FileId) -> Vec<String> {
        let entry = &self.entries[file];
        let own = entry.spellings.last().map(|stored| String::from_utf8_lossy(stored).replace('\\', "/"));
        let around = match entry.source {
            Source::Loose(_) | Source::Unreadable(_) => &[][..],
            Source::Packed { archive, .. } => &self.archives[archive].paths_outward,
        };
        own.into_iter().chain(around.iter().cloned()).collect()
    }

    /// How messages name it.
    pub fn label(&self, file: FileId) -> String {
        match self.entries[file].source {
            Source::Loose(_) | Source::Unreadable(_) => self.path(file).to_owned(),
            Source::Packed { archive, .. } => {
                text::model_in(shown(self.path(file)), &self.archives[archive].label).to_string()
            }
        }
    }

    /// Every file whose path is wanted, with its size.
    pub fn all(&self, wanted: impl Fn(&str) -> bool) -> Vec<(FileId, u64)> {
        self.entries.iter().enumerate().filter(|it| wanted(&it.1.path)).map(|(file, it)| (file, it.size)).collect()
    }

    /// Starts the count of bytes read again, so that a broken model does not use up the limit of the next one.
    pub fn read_model(&mut self, file: FileId) -> Result<Vec<u8>, String> {
        self.read = Budget::default();
        self.read(file)
    }

    pub fn read(&mut self, file: FileId) -> Result<Vec<u8>, String> {
        let entry = &mut self.entries[file];
        self.read.spend(entry.size)?;
        match &mut entry.source {
            // A model is read only once, so it need not be copied.
            Source::Loose(bytes) if entry.format.is_model() => Ok(mem::take(bytes)),
            Source::Loose(bytes) => Ok(bytes.clone()),
            Source::Unreadable(cause) => Err(cause.clone()),
            Source::Packed { archive, index } => self.archives[*archive].archive.read(*index),
        }
    }

    /// The file that `from` means by `reference`. Case, the kind of slash and, failing all else, folders are ignored.
    pub fn find(&mut self, from: FileId, reference: &[u8]) -> Option<FileId> {
        if reference.last().is_none_or(spelling::is_slash) {
            return None;
        }
        if let Some(read_nearby) = self.read_nearby
            && self.closest(from, reference).is_none_or(|(closeness, _)| !closeness.is_exact)
        {
            let path = lookup::resolve(self.entries[from].spellings.last()?, reference);
            if self.asked_nearby.insert(path.clone())
                && let Some(found) = read_nearby(&path)
                && let Err(cause) = found.and_then(|bytes| self.add_loose(&path, Format::Other, bytes))
            {
                let listed = Listed { path: String::from_utf8_lossy(&path).into_owned(), stored_path: path, size: 0 };
                self.add(listed, Format::Other, Source::Unreadable(cause)).ok()?;
            }
        }
        self.closest(from, reference).map(|(_, file)| file)
    }

    fn closest(&self, from: FileId, reference: &[u8]) -> Option<(Closeness, FileId)> {
        let wanted = self.entries[from].spellings.iter().map(|from| lookup::resolve(from, reference));
        wanted.filter_map(|path| self.lookup.closest(&path)).max()
    }
}
