//! The languages as files of the site, each with the script and the styles that any of them needs.

use std::collections::BTreeSet;

use anyhow::Result;
use fs_err as fs;

use super::names::HashedNames;
use super::{File, Loads, messages};
use crate::languages::English;
use crate::paths;

/// Scripts import the list of them as `#languages`. Each of its rows is a code, a name and a file.
pub(super) fn files(english: &English, names: &mut HashedNames) -> Result<Vec<File>> {
    let mut in_markup = BTreeSet::new();
    let screens = fs::read_dir(paths::site_sources().join("screens"))?.map(|entry| Ok(entry?.path()));
    for path in screens.chain([anyhow::Ok(paths::site_sources().join(super::PAGE))]) {
        in_markup.extend(messages::ids_in(&fs::read_to_string(path?)?)?);
    }
    let (mut files, mut list) = (Vec::new(), Vec::new());
    for language in english.languages()? {
        let script = format!("export default {}", english.pack(&language, &in_markup)?);
        let name = names.add(&format!("{}.js", language.code), script.as_bytes());
        list.push([language.code.clone(), language.own_name().unwrap_or_default(), name.clone()]);
        files.push(File { name, bytes: script.into(), loads: Loads::Rarely });
    }
    fs::write(paths::bindings().join("languages.js"), format!("export default {};\n", serde_json::to_string(&list)?))?;
    Ok(files)
}
