//! Assembles a page from its parts.

use std::path::Path;

use anyhow::{Result, ensure};
use fs_err as fs;
use regex_lite::Regex;

/// Expands each `<!-- include: FILE -->` from `sources`, and drops other comments, indentation and blank lines.
pub fn build(sources: &Path, page: &str) -> Result<String> {
    let expanded = expand(sources, page, &[])?;
    let lines: Vec<_> = expanded.lines().map(str::trim_ascii).filter(|line| !line.is_empty()).collect();
    Ok(lines.join("\n"))
}

/// Puts `text` into the page's one element with this tag, which is empty.
pub fn fill_tag(page: &str, tag: &str, text: &str) -> Result<String> {
    let end = format!("</{tag}>");
    ensure!(page.matches(&end).count() == 1 && !text.contains(&end), "the page needs exactly one {end}");
    // After these in a script, a browser may pass over the end tag.
    ensure!(!(text.contains("<!--") && text.contains("<script")), "the page's {tag} holds both <!-- and <script");
    Ok(page.replace(&end, &[text, &end].concat()))
}

fn expand(sources: &Path, name: &str, includers: &[&str]) -> Result<String> {
    ensure!(!includers.contains(&name), "{name} includes itself");
    let includers = [includers, &[name]].concat();
    let text = fs::read_to_string(sources.join(name))?;

    let mut expanded = String::new();
    let mut copied_up_to = 0;
    for comment in Regex::new(r"(?s)<!--(.*?)-->")?.captures_iter(&text) {
        let span = comment.get(0).expect("a match has a span").range();
        expanded += &text[copied_up_to..span.start];
        copied_up_to = span.end;
        if let Some(part) = comment[1].trim().strip_prefix("include:") {
            expanded += &expand(sources, part.trim(), &includers)?;
        }
    }
    Ok(expanded + &text[copied_up_to..])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page_from(files: &[(&str, &str)]) -> Result<String> {
        let sources = tempfile::tempdir()?;
        for (name, text) in files {
            fs::write(sources.path().join(name), text)?;
        }
        build(sources.path(), "index.html")
    }

    #[test]
    fn parts_are_included_and_comments_dropped() {
        let page = page_from(&[
            ("index.html", "<main>\n  <!-- two\n lines -->\n  <!-- include: a.html -->\n</main>\n"),
            ("a.html", "  <p>A</p><!-- note -->\n<!-- include: b.html -->"),
            ("b.html", "<p>B</p>"),
        ]);
        assert_eq!(page.unwrap(), "<main>\n<p>A</p>\n<p>B</p>\n</main>");
    }

    #[test]
    fn a_missing_part_is_named() {
        let error = page_from(&[("index.html", "<!-- include: gone.html -->")]).unwrap_err();
        assert!(error.to_string().contains("gone.html"));
    }

    #[test]
    fn a_circle_of_includes_is_refused() {
        let error = page_from(&[("index.html", "<!-- include: index.html -->")]).unwrap_err();
        assert_eq!(error.to_string(), "index.html includes itself");
    }
}
