//! Compiles, splits, binds and shrinks a WebAssembly module.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use fs_err as fs;
use wasm_bindgen_cli_support::Bindgen;

use super::{Loads, Profile, function_order, glue_names, split};
use crate::{
    paths,
    process::{Run, announce},
    setup::{Npm, WASM_TARGET, WasmToolchain},
};

/// What rustc emits by default. wasm-opt must be told, and must not use more.
const WASM_FEATURES: [&str; 6] =
    ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

pub struct Module {
    pub package: &'static str,
    pub loads: Loads,
    /// Each of its `#[wasm_split(NAME)]` functions becomes a part, `NAME.wasm`.
    pub parts_load: Option<Loads>,
    /// The packages that are compiled for speed in this module, whatever the profile says of them.
    pub fast: &'static [&'static str],
    /// By wasm-opt, which takes a minute for each megabyte.
    pub is_shrunk: bool,
}

impl Module {
    /// Returns the paths of the module and its parts in the folder of bindings, where the glue is too.
    pub fn build(&self, toolchain: &WasmToolchain, profile: Profile) -> Result<Vec<(PathBuf, Loads)>> {
        announce(&format!("Compiling {} to WebAssembly", self.package));
        let compiled = self.compile(toolchain, profile)?;
        let (main, parts) =
            if self.parts_load.is_some() { split::split(&compiled, self.package)? } else { (compiled, Vec::new()) };
        let parts = parts.into_iter().zip(self.parts_load.into_iter().cycle());
        Ok([(self.bind(&main, profile)?, self.loads)].into_iter().chain(parts).collect())
    }

    fn compile(&self, toolchain: &WasmToolchain, profile: Profile) -> Result<PathBuf> {
        let profile = match profile {
            Profile::Release | Profile::Early => "wasm",
            Profile::Quick => "wasm-quick",
        };
        toolchain
            .cargo()
            .args(["rustc", "--lib", "--target", WASM_TARGET, "--profile", profile, "--package", self.package])
            .args(self.fast.iter().map(|package| format!("--config=profile.{profile}.package.{package}.opt-level=3")))
            // The splitter follows the relocations to learn what reaches what.
            .args(["--", "-Clink-arg=--emit-relocs"])
            .env("CARGO_ENCODED_RUSTFLAGS", path_remapping_flags(toolchain)?.join("\x1f"))
            .run()?;
        let file_name = format!("{}.wasm", self.package.replace('-', "_"));
        Ok(paths::cargo_target().join(WASM_TARGET).join(profile).join(file_name))
    }

    fn bind(&self, compiled: &Path, profile: Profile) -> Result<PathBuf> {
        let mut output = Bindgen::new()
            .input_path(compiled)
            .out_name(self.package)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true)
            .keep_lld_exports(true)
            .remove_name_section(profile != Profile::Quick)
            .remove_producers_section(true)
            .generate_output()
            .with_context(|| format!("cannot bind {}", compiled.display()))?;
        if self.loads == Loads::BeforePlay {
            glue_names::shorten(&mut output)?;
        }
        output.emit(paths::bindings())?;
        Ok(paths::bindings().join(format!("{}_bg.wasm", self.package)))
    }
}

/// Returns the finished module.
pub fn finish(npm: &Npm, module: &Path, shrinks: bool, loads: Loads) -> Result<Vec<u8>> {
    if !shrinks {
        return Ok(fs::read(module)?);
    }
    shrink(npm, module, loads)?;
    function_order::put_alike_together(&fs::read(module)?)
}

fn shrink(npm: &Npm, module: &Path, loads: Loads) -> Result<()> {
    // These are slow, and only worth it for the first download.
    let more_passes = ["-Oz", "--flatten", "--rereloop", "-Oz"].into_iter().filter(|_| loads == Loads::BeforePlay);
    npm.tool("wasm-opt")?
        .args(more_passes)
        .args(["-Oz", "--strip-debug", "--strip-producers", "--strip-target-features"])
        // The lowest addresses are the far end of the stack, so a small sum can become the offset of a load or a store.
        .arg("--low-memory-unused")
        .args(WASM_FEATURES.map(|feature| format!("--enable-{feature}")))
        .arg(module)
        .arg("--output")
        .arg(module)
        // It warns of each part's names, which it is about to strip.
        .run_quietly()
}

/// Panic locations would otherwise ship the folders of the machine that built them.
fn path_remapping_flags(toolchain: &WasmToolchain) -> Result<Vec<String>> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("cannot find Cargo's home folder; set CARGO_HOME")?;
    let mut registries: Vec<_> =
        fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten().map(|it| it.path()).collect();
    registries.sort();

    // The last match wins, so the most specific come last.
    let prefixes =
        [paths::root(), paths::cargo_target(), cargo_home, toolchain.sysroot()?].into_iter().chain(registries);
    Ok(prefixes.map(|prefix| format!("--remap-path-prefix={}=", prefix.display())).collect())
}
