//! `cargo xtask dist`.

use std::{
    env::consts::{ARCH, OS},
    io::Write,
    path::Path,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use fs_err as fs;
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    paths,
    process::{Run, announce, cargo},
    setup::{Npm, WasmToolchain},
    site::{Profile, Site, budget},
};

pub fn run() -> Result<()> {
    let site = Site::build(&WasmToolchain::set_up()?, &Npm::set_up()?, Profile::Release)?;
    budget::check(&site)?;
    site.write_to(&paths::built_site())?;

    announce("Building the server with the site inside");
    cargo().args(["build", "--release", "--package", "ringside"]).env("CARGO_PROFILE_RELEASE_STRIP", "true").run()?;

    let dist = paths::root().join("dist");
    site.write_to(&dist.join("site"))?;
    let binary = dist.join(paths::server_file_name());
    // A running binary can be removed but not overwritten.
    if binary.exists() {
        fs::remove_file(&binary)?;
    }
    fs::copy(paths::server_binary("release"), &binary)?;
    announce(&format!("Wrote {}", binary.display()));
    write_archive(&dist)?;
    write_portal_zip(&dist)
}

/// Portals want `index.html` at the top, and few files. They do their own compressing.
fn write_portal_zip(dist: &Path) -> Result<()> {
    let (site, path) = (dist.join("site"), dist.join("ringside-site.zip"));
    let mut zip = ZipWriter::new(fs::File::create(&path)?);
    for entry in WalkDir::new(&site).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() && !file.extension().is_some_and(|it| it == "gz" || it == "br") {
            let name = file.strip_prefix(&site)?.to_string_lossy().replace('\\', "/");
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&fs::read(&file)?)?;
        }
    }
    zip.finish()?;
    announce(&format!("Wrote {}", path.display()));
    Ok(())
}

/// The binary with its manual, for a machine that has neither Rust nor Node.
fn write_archive(dist: &Path) -> Result<()> {
    let name = format!("ringside-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let (path, folder) = (dist.join(format!("{name}.tar.gz")), Path::new(&name));
    let mut archive = tar::Builder::new(GzEncoder::new(fs::File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_path_with_name(dist.join(paths::server_file_name()), folder.join(paths::server_file_name()))?;
    for file in ["README.md", "CHANGELOG.md", "LICENSE"] {
        archive.append_path_with_name(paths::root().join(file), folder.join(file))?;
    }
    for pages in ["docs", "deploy"] {
        archive.append_dir_all(folder.join(pages), paths::root().join(pages))?;
    }
    archive.into_inner()?.finish()?;
    announce(&format!("Wrote {}", path.display()));
    Ok(())
}
