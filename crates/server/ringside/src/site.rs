//! The static site inside the binary.

use anyhow::{Context, Result};
use base64ct::{Base64, Encoding};
use include_dir::{Dir, File, include_dir};
use sha2::{Digest, Sha256};

pub const PAGE: &str = "index.html";

static EMBEDDED: Dir = include_dir!("$EMBEDDED_SITE");

#[derive(Clone, Copy)]
pub struct Site {
    files: &'static Dir<'static>,
    policy: &'static str,
}

impl Site {
    pub fn embedded() -> Result<Self> {
        Self::new(&EMBEDDED)
    }

    pub fn new(files: &'static Dir<'static>) -> Result<Self> {
        let page = files.get_file(PAGE).and_then(File::contents_utf8).context(
            "this binary holds no site; run `cargo xtask play`, or `cargo xtask dist` to build one that does",
        )?;
        Ok(Self { files, policy: policy_for(page).leak() })
    }

    /// The content security policy.
    pub fn policy(self) -> &'static str {
        self.policy
    }

    pub fn file(self, path: &str) -> Option<&'static [u8]> {
        self.files.get_file(path).map(|file| file.contents())
    }
}

/// It allows the page's own script and styles by their digests, and leaves out `frame-ancestors` so that portals can embed the games.
fn policy_for(page: &str) -> String {
    let [script, style] = [(r#"<script type="module">"#, "</script>"), ("<style>", "</style>")].map(|(start, end)| {
        let inside = page.split_once(start).and_then(|(_, rest)| rest.split_once(end)).unwrap_or_default().0;
        format!("'self' 'sha256-{}'", Base64::encode_string(&Sha256::digest(inside)))
    });
    format!(
        "default-src 'none'; script-src {script} 'wasm-unsafe-eval'; style-src {style}; img-src 'self' blob:; \
        connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )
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
