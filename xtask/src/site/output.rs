//! Writes a built site to a folder.

use std::path::Path;

use anyhow::{Result, ensure};
use fs_err as fs;

use super::{File, names};

/// Leaves `folder` holding exactly `files`, with no stale hashed names.
pub fn replace(folder: &Path, files: &[File]) -> Result<()> {
    if folder.exists() {
        ensure!(
            is_empty_or_built_site(folder)?,
            "{} holds something other than a built site; choose an empty folder",
            folder.display()
        );
        fs::remove_dir_all(folder)?;
    }
    for file in files {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.bytes)?;
    }
    Ok(())
}

fn is_empty_or_built_site(folder: &Path) -> Result<bool> {
    let entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    let is_game = |name: &str| name.ends_with(".wasm") && names::is_hashed(name);
    Ok(entries.is_empty() || entries.iter().any(|entry| is_game(&entry.file_name().to_string_lossy())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::Loads;

    fn site_of(name: &str) -> [File; 1] {
        [File { name: name.into(), bytes: Vec::new(), loads: Loads::BeforePlay }]
    }

    #[test]
    fn an_earlier_build_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        replace(folder.path(), &site_of("web_bg.0000000000.wasm")).unwrap();
        replace(folder.path(), &site_of("web_bg.1111111111.wasm")).unwrap();
        assert!(!folder.path().join("web_bg.0000000000.wasm").exists());
        assert!(folder.path().join("web_bg.1111111111.wasm").exists());
    }

    #[test]
    fn a_folder_of_other_files_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("index.html"), "mine").unwrap();
        assert!(replace(folder.path(), &site_of("index.html")).is_err());
        assert_eq!(fs::read_to_string(folder.path().join("index.html")).unwrap(), "mine");
    }
}
