//! Cuts the code that loads on use out of a compiled module.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use fs_err as fs;
use regex_lite::Regex;
use wasm_split_cli_support::{Options, transform};

use super::File;
use crate::paths;

/// A shared piece under this size is not worth a request of its own. All such go into one file, which any part loads.
const SMALL_BYTES: u64 = 3000;
const SMALL: &str = "_small";
/// The loader after the splitter's own helpers. The file of small pieces is a module with one custom section for each.
/// `download` fetches and compiles a part with the pieces that it needs, and may be called before the main module has come.
const LOADERS: &str = r#"
const files = {};
export const download = (name) => files[name].download();
export const instantiate = (name) => files[name]();
function file(name, deps = [], unpack = (module) => [module]) {
    let compiled;
    function download() {
        for (const dep of deps) dep.download();
        if (!compiled) (compiled = WebAssembly.compileStreaming(fetch(new URL(name, import.meta.url))).then(unpack)).catch(() => (compiled = undefined));
        return compiled;
    }
    const load = makeLoad(() => {
        const modules = download();
        return async (imports) => Promise.all((await modules).map((module) => WebAssembly.instantiate(module, imports)));
    }, deps);
    return (files[name] = Object.assign(load, { download }));
}
const small = file("PACKAGE_small.wasm", [], (module) =>
    Promise.all(WebAssembly.Module.customSections(module, "").map((piece) => WebAssembly.compile(piece))));
"#;
const LOADER_TYPES: &str =
    "export function download(name: string): void;\nexport function instantiate(name: string): Promise<unknown>;\n";

/// Returns the path of what is left, which is still to be bound, and the paths of the parts.
/// A part is `NAME.wasm`, and code that several parts share is `PACKAGE_NUMBER.wasm`.
pub fn split(compiled: &Path, package: &str) -> Result<(PathBuf, Vec<PathBuf>)> {
    // The splitter gives the shared code of every module the same names, so each has a folder of its own.
    let (bytes, folder) = (fs::read(compiled)?, paths::bindings().join(package));
    let (main, glue, loader) = (folder.join("main.wasm"), format!("./{package}.js"), format!("./{package}_parts.js"));
    let mut options = Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (&folder, &main);
    (options.main_module, options.link_name) = (&glue, &loader);
    let written = transform(options).map_err(|error| anyhow!("cannot split {}: {error:#}", compiled.display()))?;

    let (given_script, mut parts) = (fs::read_to_string(folder.join(&loader))?, Vec::new());
    let helpers_end = Regex::new(r"(?m)^(/\*|export )")?.find(&given_script).map_or(0, |it| it.start());
    let (mut script, mut large) =
        (given_script[..helpers_end].to_owned() + &LOADERS.replace("PACKAGE", package), Vec::new());
    for part in written.split_modules {
        let given = part.file_name().unwrap_or_default().to_string_lossy();
        let name = match given.strip_prefix("split_") {
            Some(name) => name.into(),
            None if fs::metadata(&part)?.len() < SMALL_BYTES => given.replace("chunk", &[package, SMALL].concat()),
            None => {
                let (name, constant) =
                    (given.replace("chunk", package), format!("__{}", given.trim_end_matches(".wasm")));
                script += &format!("const {constant} = file({name:?});\n");
                large.push(constant);
                name
            }
        };
        fs::rename(&part, folder.join(&name))?;
        parts.push(folder.join(name));
    }
    for found in
        Regex::new(r"(?s)export const (__wasm_split_load_(\w+)) .*?\n, \[(.*?)\]")?.captures_iter(&given_script)
    {
        let mut needs: Vec<_> = found[3]
            .split_terminator(", ")
            .map(|it| if large.iter().any(|large| large == it) { it } else { "small" })
            .collect();
        needs.sort_unstable();
        needs.dedup();
        let file = format!("file(\"{}.wasm\", [{}])", &found[2], needs.join(", "));
        // Rust downloads the importer's parts, and the page's script its own. The bundler drops what nothing calls.
        script += &format!(
            "const __{0} = {file};\nexport const {1} = /* @__PURE__ */ wrapAsyncCb(__{0});\n",
            &found[2], &found[1]
        );
    }
    fs::write(paths::bindings().join(&loader), script)?;
    fs::write(paths::bindings().join(loader).with_extension("d.ts"), LOADER_TYPES)?;
    Ok((main, parts))
}

/// Puts a package's small shared pieces into their one file, once each is finished.
pub(super) fn join_small(files: &mut Vec<File>, package: &str) {
    let (start, mut module) = ([package, SMALL].concat(), wasm_encoder::Module::new());
    let pieces: Vec<_> = files.extract_if(.., |file| file.name.starts_with(&start)).collect();
    for piece in &pieces {
        module.section(&wasm_encoder::CustomSection { name: "".into(), data: piece.bytes.as_slice().into() });
    }
    files.extend(pieces.first().map(|first| File {
        name: start + ".wasm",
        bytes: module.finish(),
        loads: first.loads,
    }));
}
