//! `ringside model`.

use std::{
    cell::RefCell,
    collections::HashMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use character::MapSource;
use models::{File, Import, limits, spelling};
use motion::HumanBone;
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Options {
    /// A model, a picture or a .zip; the files that it names are looked for beside it
    file: PathBuf,
    /// Which model of an archive, instead of the likeliest that is not broken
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
    let finder = RefCell::new(Finder { start: Path::new(".").join(folder), listings: HashMap::new() });
    let read_nearby =
        |path: &[u8]| {
            let found = finder.borrow_mut().locate(path).filter(|found| found.is_file())?;
            Some(read(&found).map_err(|error| {
                error.downcast().map_or_else(|other| format!("{other:#}"), |it: models::Error| it.cause)
            }))
        };
    // The importer turns a library's panic into a refusal, which is the one message to print.
    std::panic::set_hook(Box::new(|_| {}));
    let import = models::import_with(file, &read_nearby, options.pick.as_deref())?;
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

/// Finds the files that a model names, in any letter case and code page.
struct Finder {
    /// The model's folder.
    start: PathBuf,
    /// What is in each folder that has been searched, by every comparable spelling of its name.
    listings: HashMap<PathBuf, HashMap<Vec<u8>, PathBuf>>,
}

impl Finder {
    /// Follows a relative path, or else its last few steps alone, since it may begin on the author's own disk.
    fn locate(&mut self, path: &[u8]) -> Option<PathBuf> {
        const MOST_LAST_STEPS: usize = 4;
        let steps: Vec<_> = path.split(|&byte| byte == b'/').collect();
        let endings = steps.len().saturating_sub(MOST_LAST_STEPS).max(1)..steps.len();
        [0].into_iter().chain(endings).find_map(|first| self.follow(&steps[first..]))
    }

    fn follow(&mut self, mut steps: &[&[u8]]) -> Option<PathBuf> {
        // Half of a Shift-JIS character can look like a slash, so one name may have been split into several steps.
        const MOST_STEPS_IN_A_NAME: usize = 8;
        let mut found = self.start.clone();
        while !steps.is_empty() {
            let mut splits = (1..=MOST_STEPS_IN_A_NAME).map_while(|count| steps.split_at_checked(count));
            (found, steps) = splits.find_map(|(name, rest)| Some((self.child(&found, &name.join(&b'/'))?, rest)))?;
        }
        Some(found)
    }

    fn child(&mut self, folder: &Path, name: &[u8]) -> Option<PathBuf> {
        let exact = str::from_utf8(name).ok().map(|name| folder.join(name)).filter(|path| path.exists());
        let list = || {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let spellings = |entry: fs::DirEntry| {
                let all = spelling::all(entry.file_name().as_encoded_bytes());
                all.into_iter().map(move |name| (spelling::comparable(&name), entry.path()))
            };
            entries.flat_map(spellings).collect()
        };
        exact.or_else(|| {
            self.listings.entry(folder.into()).or_insert_with(list).get(&spelling::comparable(name)).cloned()
        })
    }
}

fn clip_names(import: &Import) -> Vec<&str> {
    import.model.clips.iter().map(|clip| clip.name.as_str()).collect()
}

fn cut_out(import: &Import) -> Option<[u32; 4]> {
    import.original.as_ref().map(|original| original.cut_out)
}

fn as_json(import: &Import) -> String {
    let report = json!({
        "triangles": import.triangles(),
        "textured": !import.images.is_empty(),
        "clips": clip_names(import),
        "warnings": import.warnings,
        "humanoid": humanoid(import),
        "cutOut": cut_out(import).map(|[left, top, right, bottom]| json!({ "left": left, "top": top, "right": right, "bottom": bottom })),
    });
    report.to_string()
}

fn humanoid(Import { model, .. }: &Import) -> Option<Value> {
    let (map, rest) = (&model.humanoid.as_ref()?.map, model.rest_pose());
    let described = |bone: HumanBone| {
        let index = map.get(bone)?;
        let node = (map.from != MapSource::Fitted).then_some(&model.bones[index].name);
        // Through text, 0.19 stays 0.19 and does not become 0.1899999976158142.
        let at = rest[index].w_axis.truncate().to_array().map(|axis| axis.to_string().parse::<f64>().ok());
        Some((bone.name().to_owned(), json!({ "node": node, "at": at })))
    };
    let bones: Map<_, _> = HumanBone::ALL.into_iter().filter_map(described).collect();
    Some(json!({ "from": map.from.name(), "bones": bones }))
}

fn as_text(import: &Import) -> String {
    let clips = clip_names(import);
    let skeleton = import.model.humanoid.as_ref().map(|humanoid| {
        format!("{} bones ({})", humanoid.map.bones.iter().flatten().count(), humanoid.map.from.name())
    });
    let mut lines = vec![
        format!("Model: {}", import.picked),
        format!("Triangles: {}", import.triangles()),
        format!("Textured: {}", if import.images.is_empty() { "no" } else { "yes" }),
        format!("Clips: {}", if clips.is_empty() { "none".into() } else { clips.join(", ") }),
        format!("Humanoid: {}", skeleton.unwrap_or_else(|| "no".into())),
    ];
    lines.extend(
        cut_out(import)
            .map(|[left, top, right, bottom]| format!("Cut out: from ({left}, {top}) to ({right}, {bottom})")),
    );
    let others = import.candidates.iter().filter(|path| **path != import.picked);
    lines.extend(others.map(|path| format!("Another model: {path}")));
    lines.extend(import.warnings.iter().map(|warning| format!("Warning: {warning}")));
    lines.join("\n")
}
