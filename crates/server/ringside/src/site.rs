//! The static site inside the binary.

use anyhow::{Result, ensure};
use include_dir::{Dir, include_dir};

pub const PAGE: &str = "index.html";

static EMBEDDED: Dir = include_dir!("$EMBEDDED_SITE");

#[derive(Clone, Copy)]
pub struct Site(&'static Dir<'static>);

impl Site {
    pub fn embedded() -> Result<Self> {
        Self::new(&EMBEDDED)
    }

    pub fn new(files: &'static Dir<'static>) -> Result<Self> {
        ensure!(
            files.contains(PAGE),
            "this binary holds no site; run `cargo xtask play`, or `cargo xtask dist` to build one that does"
        );
        Ok(Self(files))
    }

    pub fn file(self, path: &str) -> Option<&'static [u8]> {
        self.0.get_file(path).map(|file| file.contents())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_without_a_site_says_what_to_run() {
        static NOTHING: Dir = Dir::new("", &[]);
        let message = Site::new(&NOTHING).err().unwrap().to_string();
        assert!(message.contains("holds no site") && message.contains("cargo xtask play"));
    }
}
