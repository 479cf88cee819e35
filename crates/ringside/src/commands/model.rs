//! `ringside model`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use models::{File, Import, limits};
use serde_json::json;

#[derive(clap::Args)]
pub struct Options {
    /// An .obj, .glb, .gltf or .zip; the files that it names are looked for beside it
    file: PathBuf,
    /// Which model of an archive, instead of the largest
    #[arg(long, value_name = "PATH")]
    pick: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: Options) -> Result<()> {
    let name = options.file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let file = File { name, bytes: read(&options.file)? };
    let folder = options.file.parent().unwrap_or(Path::new(""));
    let beside = |path: &str| read(&locate(folder, path)?).ok();
    let import = models::import_with(file, &beside, options.pick.as_deref())?;
    let report = if options.json { as_json(&import) } else { as_text(&import) };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let metadata = fs::metadata(path).with_context(cannot_read)?;
    ensure!(metadata.is_file(), "{}: it is not a file", cannot_read());
    limits::check_sizes([(&*path.to_string_lossy(), metadata.len())])?;
    fs::read(path).with_context(cannot_read)
}

/// Follows a relative path in any letter case, or else tries its last step alone, as the page would.
fn locate(folder: &Path, path: &str) -> Option<PathBuf> {
    let step = |folder: PathBuf, name: &str| {
        let same_name = |entry: &fs::DirEntry| entry.file_name().eq_ignore_ascii_case(name);
        let exact = Some(folder.join(name)).filter(|path| path.exists());
        exact.or_else(|| Some(fs::read_dir(&folder).ok()?.flatten().find(same_name)?.path()))
    };
    let start = Path::new(".").join(folder);
    path.split('/').try_fold(start.clone(), step).or_else(|| step(start, path.rsplit('/').next()?))
}

fn clip_names(import: &Import) -> Vec<&str> {
    import.model.clips.iter().map(|clip| clip.name.as_str()).collect()
}

fn as_json(import: &Import) -> String {
    let report = json!({
        "triangles": import.triangles(),
        "textured": !import.images.is_empty(),
        "clips": clip_names(import),
        "warnings": import.warnings,
    });
    report.to_string()
}

fn as_text(import: &Import) -> String {
    let clips = clip_names(import);
    let mut lines = vec![
        format!("Model: {}", import.picked),
        format!("Triangles: {}", import.triangles()),
        format!("Textured: {}", if import.images.is_empty() { "no" } else { "yes" }),
        format!("Clips: {}", if clips.is_empty() { "none".into() } else { clips.join(", ") }),
    ];
    let others = import.candidates.iter().filter(|path| **path != import.picked);
    lines.extend(others.map(|path| format!("Another model: {path}")));
    lines.extend(import.warnings.iter().map(|warning| format!("Warning: {warning}")));
    lines.join("\n")
}
