//! Copies the shaders without their comments and spare spaces, which would only lengthen the download.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/shaders");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    for entry in fs::read_dir("src/shaders")? {
        let entry = entry?;
        let shrunk: String = fs::read_to_string(entry.path())?.lines().map(shrink).collect();
        fs::write(Path::new(&out).join(entry.file_name()), shrunk + "\n")?;
    }
    Ok(())
}

fn shrink(line: &str) -> String {
    let code = line.split("//").next().unwrap_or_default().trim();
    if code.starts_with('#') {
        // `#version` must be the very first line. Any other directive needs a line of its own.
        return format!("{}{code}\n", if code.starts_with("#version") { "" } else { "\n" });
    }
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut shrunk = String::new();
    for word in code.split_whitespace() {
        let would_join = |kind: &dyn Fn(char) -> bool| shrunk.ends_with(kind) && word.starts_with(kind);
        if would_join(&is_word) || would_join(&|letter| "+-".contains(letter)) {
            shrunk.push(' ');
        }
        shrunk += word;
    }
    if shrunk.ends_with(is_word) { shrunk + " " } else { shrunk }
}
