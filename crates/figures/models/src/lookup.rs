//! Finds the file whose path is most like a wanted one, without going through every file of that name.

use std::collections::{BTreeMap, HashMap};

use crate::spelling::{comparable, is_slash};

/// Greater is closer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Closeness {
    pub is_exact: bool,
    /// How many folders the two paths share, counted from their start.
    shared_folders: usize,
    /// 1 where only the file names agree, and 2 where the folders that hold them have one name as well.
    shared_ending: usize,
}

#[derive(Default)]
pub struct Lookup {
    exact: HashMap<Vec<u8>, usize>,
    /// By the last one or two steps of a comparable path, and then by its whole folder.
    by_ending: HashMap<Vec<u8>, BTreeMap<Vec<u8>, usize>>,
}

impl Lookup {
    pub fn add(&mut self, path: &[u8], file: usize) {
        let path = resolve(b"", path);
        let key = comparable(&path);
        for steps in [1, 2] {
            self.by_ending.entry(ending(&key, steps).into()).or_default().insert(folder(&key).into(), file);
        }
        self.exact.insert(path, file);
    }

    /// Among the files that have the wanted file name in any case. `wanted` comes from [`resolve`].
    pub fn closest(&self, wanted: &[u8]) -> Option<(Closeness, usize)> {
        if let Some(&file) = self.exact.get(wanted) {
            return Some((Closeness { is_exact: true, shared_folders: 0, shared_ending: 0 }, file));
        }
        let key = comparable(wanted);
        let with_ending = |steps| {
            let (shared_folders, file) = closest_folder(self.by_ending.get(ending(&key, steps))?, folder(&key))?;
            Some((Closeness { is_exact: false, shared_folders, shared_ending: steps }, file))
        };
        with_ending(1).max(with_ending(2))
    }
}

/// The file whose folder begins most like `wanted`, and how many steps they share.
fn closest_folder(files: &BTreeMap<Vec<u8>, usize>, wanted: &[u8]) -> Option<(usize, usize)> {
    // In sorted order, the longest common beginning is with one of the two neighbours.
    let neighbours = [files.range(..wanted.to_vec()).next_back(), files.range(wanted.to_vec()..).next()];
    let common = |other: &[u8]| other.iter().zip(wanted).take_while(|(a, b)| a == b).count();
    let shared = folder(&wanted[..neighbours.into_iter().flatten().map(|(other, _)| common(other)).max()?]);
    // A folder sorts before those inside it, so a file in the shared folder itself is preferred.
    let (_, &file) = files.range(shared.to_vec()..).next()?;
    Some((shared.iter().filter(|byte| is_slash(byte)).count(), file))
}

/// The path that `reference` means when the file at `from` gives it, with forward slashes.
pub fn resolve(from: &[u8], reference: &[u8]) -> Vec<u8> {
    let mut steps: Vec<&[u8]> = Vec::new();
    for step in folder(from).split(is_slash).chain(reference.split(is_slash)) {
        match step {
            b"" | b"." => {}
            b".." if steps.last().is_some_and(|&last| last != b"..") => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join(&b'/')
}

/// With its closing slash.
pub fn folder(path: &[u8]) -> &[u8] {
    &path[..path.iter().rposition(is_slash).map_or(0, |slash| slash + 1)]
}

/// A path without the extension of its file name.
pub fn without_extension(path: &[u8]) -> &[u8] {
    let dot = path.iter().rposition(|&byte| byte == b'.').filter(|&dot| dot >= folder(path).len());
    &path[..dot.unwrap_or(path.len())]
}

fn ending(path: &[u8], steps: usize) -> &[u8] {
    &path[memchr::memrchr_iter(b'/', path).nth(steps - 1).map_or(0, |slash| slash + 1)..]
}
