//! Builds the static site.

pub mod budget;
mod bundle;
mod characters;
mod compressed;
mod freshness;
mod function_order;
mod glue_names;
mod html;
mod languages;
mod messages;
mod module_data;
mod names;
mod output;
mod shaders;
mod split;
mod wasm;

use std::{path::Path, thread, time::SystemTime};

use anyhow::{Context, Result};
use fs_err as fs;
use walkdir::WalkDir;

pub use self::names::HashedNames;
use self::wasm::Module;
use crate::{
    languages::{English, catalogue::Catalogue},
    paths,
    process::announce,
    setup::{Npm, WasmToolchain},
};

/// Each gives `PACKAGE_bg.wasm`, and glue that scripts import as `#bindings/PACKAGE`.
pub const MODULES: &[Module] = &[
    Module { package: "web", loads: Loads::BeforePlay, parts_load: Some(Loads::OnDemand), fast: &[], is_shrunk: true },
    Module {
        package: "importer",
        loads: Loads::OnDemand,
        parts_load: Some(Loads::Rarely),
        fast: &[],
        is_shrunk: false,
    },
    Module {
        package: "workshop",
        loads: Loads::OnDemand,
        parts_load: None,
        fast: &["sim", "bots", "fairness", "fighters", "maker", "miniz_oxide", "ron", "workshop"],
        is_shrunk: false,
    },
];

/// Entry points under `site/`. One that names another comes after it.
const BUNDLES: &[(&str, Loads)] = &[
    ("language.css", Loads::Rarely),
    ("language.js", Loads::Rarely),
    ("importer.js", Loads::OnDemand),
    ("characters.css", Loads::OnDemand),
    ("characters.js", Loads::OnDemand),
    ("clips.js", Loads::OnDemand),
    ("figures.js", Loads::OnDemand),
    ("data.css", Loads::OnDemand),
    ("data.js", Loads::OnDemand),
    ("online.css", Loads::OnDemand),
    ("online.js", Loads::OnDemand),
    ("community.css", Loads::OnDemand),
    ("community.js", Loads::OnDemand),
    ("ghosts.css", Loads::OnDemand),
    ("ghosts.js", Loads::OnDemand),
    ("judge.js", Loads::OnDemand),
    ("maker.css", Loads::OnDemand),
    ("maker.js", Loads::OnDemand),
    ("main-event.css", Loads::OnDemand),
    ("main-event.js", Loads::OnDemand),
    ("look.js", Loads::OnDemand),
    ("solo.css", Loads::OnDemand),
];
/// They import the glue of a module after the first, so an early site lacks them.
const LATE_BUNDLES: [&str; 3] = ["importer.js", "judge.js", "maker.js"];
/// Entry points that go into the page itself, each with the tag that the page has for it.
const IN_PAGE: [(&str, &str); 2] = [("style.css", "style"), ("main.js", "script")];

pub const PAGE: &str = "index.html";
/// The page names it, but only the services that show a link's preview fetch it.
const PREVIEW: &str = "preview.jpg";
/// Its name never changes, since that is how a browser finds an update.
const SERVICE_WORKER: &str = "sw.js";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    Quick,
    /// The release's first module, neither shrunk nor compressed, and all that needs no other.
    Early,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Loads {
    BeforePlay,
    /// The service worker also keeps it once the page is idle.
    OnDemand,
    /// Few players need it, so the service worker keeps it only once it has been used.
    Rarely,
}

struct File {
    /// The address, relative to the page.
    name: String,
    bytes: Vec<u8>,
    loads: Loads,
}

pub struct Site {
    files: Vec<File>,
    began: SystemTime,
}

/// `cargo xtask site`.
pub fn run(profile: Profile, out: &Path) -> Result<()> {
    let site = Site::build(&WasmToolchain::set_up()?, &Npm::set_up()?, profile)?;
    if profile == Profile::Release {
        budget::report(&site)?;
    }
    site.write_to(out)
}

/// Builds the release site into its usual folder, unless nothing has changed since it was.
pub fn refresh() -> Result<()> {
    if is_fresh() {
        announce("The site is up to date");
        return Ok(());
    }
    run(Profile::Release, &paths::built_site())
}

pub fn is_fresh() -> bool {
    freshness::is_fresh(&paths::built_site(), &paths::root())
}

impl Site {
    pub fn build(toolchain: &WasmToolchain, npm: &Npm, profile: Profile) -> Result<Self> {
        Self::build_with_names(toolchain, npm, profile, HashedNames::default())
    }

    pub fn build_with_names(
        toolchain: &WasmToolchain,
        npm: &Npm,
        profile: Profile,
        mut names: HashedNames,
    ) -> Result<Self> {
        // Builds share the folder of bindings, so they take turns.
        fs::create_dir_all(paths::bindings())?;
        let turn = std::fs::File::create(paths::bindings().join(".lock"))?;
        turn.lock()?;

        let began = SystemTime::now();
        let english = English::read()?;
        // First, so that a mistake in a language is told at once.
        let languages = languages::files(&english, &mut names)?;
        let mut files = build_modules(toolchain, npm, profile)?;
        MODULES.iter().for_each(|module| split::join_small(&mut files, module.package));
        let first = files.iter_mut().find(|file| file.loads == Loads::BeforePlay).context("no module loads first")?;
        names.define("module.data", module_data::take_out(&mut first.bytes)?);
        // The page names a dozen shared pieces, which change together. One hash for all of them compresses to nothing.
        let is_shared = |file: &File| file.name.starts_with("web_") && file.loads != Loads::BeforePlay;
        let shared: Vec<u8> = files.iter().filter(|it| is_shared(it)).flat_map(|it| it.bytes.clone()).collect();
        for file in &mut files {
            file.name = names.add(&file.name, if is_shared(file) { &shared } else { &file.bytes });
        }

        announce("Bundling the page");
        files.extend(languages);
        write_text_modules(&english.messages)?;
        for &(entry, loads) in BUNDLES {
            if profile == Profile::Early && LATE_BUNDLES.contains(&entry) {
                names.add(entry, &[]);
                continue;
            }
            let text = names.apply(&bundle::build(npm, entry)?);
            files.push(File { name: names.add(entry, text.as_bytes()), bytes: text.into(), loads });
        }
        let mut page = messages::fill(&english.messages, &html::build(&paths::site_sources(), PAGE)?)?;
        for (entry, tag) in IN_PAGE {
            page = html::fill_tag(&page, tag, &bundle::build(npm, entry)?)?;
        }
        let page = names.apply(&page);
        // The page names every other built file, directly or not, so its hash stands for the whole site.
        names.add("page.version", page.as_bytes());
        for (list, loads) in [("files.on-use", Loads::OnDemand), ("files.rare", Loads::Rarely)] {
            let listed = files.iter().filter(|file| file.loads == loads).map(|file| file.name.as_str());
            names.define(list, listed.collect::<Vec<_>>().join(" "));
        }
        if profile != Profile::Early {
            let worker = names.apply(&bundle::build(npm, "offline/worker.js")?);
            files.push(File { name: SERVICE_WORKER.into(), bytes: worker.into(), loads: Loads::OnDemand });
        }
        files.extend(characters::files()?);
        files.extend(public_files(&page)?);
        files.push(File { name: PAGE.into(), bytes: page.into(), loads: Loads::BeforePlay });
        if profile == Profile::Release {
            announce("Compressing the site");
            files.extend(compressed::copies_of(&files)?);
        }
        Ok(Self { files, began })
    }

    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.iter().find(|file| file.name == name).map(|file| file.bytes.as_slice())
    }

    pub fn write_to(&self, folder: &Path) -> Result<()> {
        output::replace(folder, &self.files)?;
        freshness::date(folder, self.began)?;
        announce(&format!("Wrote {}", folder.display()));
        Ok(())
    }
}

/// Scripts import the catalogue as `#messages`, the shaders as `#bindings/shaders`, and each screen's finished markup as `#screens/NAME`.
fn write_text_modules(messages: &Catalogue) -> Result<()> {
    fs::write(paths::bindings().join("messages.js"), messages::as_javascript(messages)?)?;
    fs::write(paths::bindings().join("shaders.js"), shaders::as_javascript()?)?;
    fs::create_dir_all(paths::bindings().join("screens"))?;
    for entry in fs::read_dir(paths::site_sources().join("screens"))? {
        let name = format!("screens/{}", entry?.file_name().display());
        let markup = messages::fill(messages, &html::build(&paths::site_sources(), &name)?)
            .with_context(|| format!("in site/{name}"))?;
        fs::write(paths::bindings().join(name).with_extension("js"), format!("export default {markup:?};\n"))?;
    }
    Ok(())
}

/// Each is shrunk while the next is compiled.
fn build_modules(toolchain: &WasmToolchain, npm: &Npm, profile: Profile) -> Result<Vec<File>> {
    thread::scope(|scope| {
        let mut finishing = Vec::new();
        for module in if profile == Profile::Early { &MODULES[..1] } else { MODULES } {
            for (path, loads) in module.build(toolchain, profile)? {
                let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                let shrinks = profile == Profile::Release && module.is_shrunk;
                finishing.push(
                    scope.spawn(move || Ok(File { name, bytes: wasm::finish(npm, &path, shrinks, loads)?, loads })),
                );
            }
        }
        announce("Finishing the modules");
        finishing.into_iter().map(|thread| thread.join().expect("finishing does not panic")).collect()
    })
}

/// Everything in `site/public/`. A file that the page names, such as an icon or a font, counts as loading with it.
fn public_files(page: &str) -> Result<Vec<File>> {
    let public = paths::site_sources().join("public");
    let mut files = Vec::new();
    for entry in WalkDir::new(&public).follow_links(true).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&public)?.to_string_lossy().replace('\\', "/");
            let loads = match name.as_str() {
                PREVIEW => Loads::Rarely,
                _ if page.contains(&name) => Loads::BeforePlay,
                _ => Loads::OnDemand,
            };
            files.push(File { name, bytes: fs::read(entry.path())?, loads });
        }
    }
    Ok(files)
}
