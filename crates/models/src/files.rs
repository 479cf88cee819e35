//! The player's files, loose or in archives, as one list in which a model finds what it names.

use std::{cmp::Reverse, collections::HashMap, mem};

use crate::{
    Error,
    archive::Archive,
    format::{self, Format},
    limits::{self, Budget},
    report::shown,
};

pub struct File {
    /// A name, or a relative path.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub type FileId = usize;
type Beside<'a> = &'a dyn Fn(&str) -> Option<Vec<u8>>;

struct Entry {
    path: String,
    size: u64,
    format: Format,
    source: Source,
}

enum Source {
    Loose(Vec<u8>),
    Packed { archive: usize, index: usize },
}

#[derive(Default)]
pub struct Files<'a> {
    first_name: String,
    entries: Vec<Entry>,
    archives: Vec<Archive>,
    /// By file name in lower case.
    by_name: HashMap<String, Vec<FileId>>,
    unpacked: Budget,
    read: Budget,
    beside: Option<Beside<'a>>,
}

impl<'a> Files<'a> {
    pub fn open(given: Vec<File>, beside: Option<Beside<'a>>) -> Result<Self, Error> {
        limits::check_sizes(given.iter().map(|file| (file.name.as_str(), file.bytes.len() as u64)))?;
        let first_name = given.first().map_or("(no file)".into(), |file| file.name.clone());
        let mut files = Self { first_name, beside, ..Self::default() };
        for File { name, bytes } in given {
            let added = match Format::of(&name, &bytes) {
                Format::Zip => files.add_archive(&name, bytes),
                format => files.add(&name, bytes.len() as u64, format, Source::Loose(bytes)),
            };
            added.map_err(|cause| Error::new(&name, cause))?;
        }
        // Asset sites wrap the author's own archive in another.
        if files.matching(Format::is_model).is_empty() {
            for inner in files.matching(|format| *format == Format::Zip) {
                let label = files.label(inner);
                let added = files.read(inner).and_then(|bytes| files.add_archive(&label, bytes));
                added.map_err(|cause| Error::new(&label, cause))?;
            }
        }
        Ok(files)
    }

    fn add_archive(&mut self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        let archive = Archive::open(name.to_owned(), bytes)?;
        for (index, (path, size)) in archive.list()?.into_iter().enumerate() {
            self.add(&path, size, Format::named(&path), Source::Packed { archive: self.archives.len(), index })?;
        }
        self.archives.push(archive);
        // What an archive names is in the archive.
        self.beside = None;
        Ok(())
    }

    fn add(&mut self, path: &str, size: u64, format: Format, source: Source) -> Result<(), String> {
        self.unpacked.spend(size)?;
        let path = path.replace('\\', "/");
        let name = format::file_name(&path);
        if !(name.is_empty() || name.starts_with("._") || path.split('/').any(|folder| folder == "__MACOSX")) {
            self.by_name.entry(name.to_lowercase()).or_default().push(self.entries.len());
            self.entries.push(Entry { path, size, format, source });
        }
        limits::check_entries(self.entries.len())
    }

    fn matching(&self, wanted: impl Fn(&Format) -> bool) -> Vec<FileId> {
        (0..self.entries.len()).filter(|&file| wanted(&self.entries[file].format)).collect()
    }

    /// At least one, largest first.
    pub fn models(&self) -> Result<Vec<FileId>, Error> {
        let mut models = self.matching(Format::is_model);
        models.sort_by_cached_key(|&model| Reverse(self.size_with_buffer(model)));
        if !models.is_empty() {
            return Ok(models);
        }
        Err(match self.matching(|format| *format != Format::Other).first() {
            Some(&file) => Error::new(&self.label(file), self.entries[file].format.refusal()),
            None => Error::new(&self.first_name, Format::Other.refusal()),
        })
    }

    fn size_with_buffer(&self, model: FileId) -> u64 {
        let path = self.path(model);
        let buffer = self.nearest(model, &format!("{}.bin", format::stem(path)));
        let buffer = buffer.filter(|_| format::extension(path) == "gltf");
        self.entries[model].size + buffer.map_or(0, |buffer| self.entries[buffer].size)
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.entries[file].path
    }

    /// How messages name it.
    pub fn label(&self, file: FileId) -> String {
        match self.entries[file].source {
            Source::Loose(_) => self.path(file).to_owned(),
            Source::Packed { archive, .. } => format!("{} in {}", shown(self.path(file)), self.archives[archive].name),
        }
    }

    /// Every file whose path passes, with its size.
    pub fn all(&self, wanted: impl Fn(&str) -> bool) -> Vec<(FileId, u64)> {
        self.entries.iter().enumerate().filter(|it| wanted(&it.1.path)).map(|(file, it)| (file, it.size)).collect()
    }

    pub fn read(&mut self, file: FileId) -> Result<Vec<u8>, String> {
        let entry = &mut self.entries[file];
        self.read.spend(entry.size)?;
        match &mut entry.source {
            // Only one model is ever read, so it need not be copied.
            Source::Loose(bytes) if entry.format.is_model() => Ok(mem::take(bytes)),
            Source::Loose(bytes) => Ok(bytes.clone()),
            Source::Packed { archive, index } => self.archives[*archive].read(*index),
        }
    }

    /// The file that `from` means by `reference`. Case, the kind of slash and, failing all else, folders are ignored.
    pub fn find(&mut self, from: FileId, reference: &str) -> Option<FileId> {
        if let Some(beside) = self.beside {
            let path = resolve(self.path(from), reference);
            if self.nearest(from, reference).is_none_or(|known| self.path(known) != path)
                && let Some(bytes) = beside(&path)
            {
                self.add(&path, bytes.len() as u64, Format::Other, Source::Loose(bytes)).ok()?;
            }
        }
        self.nearest(from, reference)
    }

    fn nearest(&self, from: FileId, reference: &str) -> Option<FileId> {
        let namesakes = self.by_name.get(&format::file_name(reference).to_lowercase())?;
        let wanted = resolve(self.path(from), reference);
        let shared =
            |a: &str, b: &str| a.split('/').zip(b.split('/')).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
        namesakes.iter().copied().max_by_key(|&file| (self.path(file) == wanted, shared(self.path(file), &wanted)))
    }
}

fn resolve(from: &str, reference: &str) -> String {
    let mut steps = Vec::new();
    for step in format::folder(from).split('/').chain(reference.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." if steps.last().is_some_and(|&last| last != "..") => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
