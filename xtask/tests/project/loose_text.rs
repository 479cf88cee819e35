//! All that a player reads is in the catalogue, and all in the catalogue is used. A lint rule checks the JavaScript.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use regex_lite::Regex;
use walkdir::WalkDir;

use crate::{crate_folders, root, sources_in};

/// Their words are for hosts, scripts and developers, or are names in other people's files.
const NOT_FOR_PLAYERS: [&str; 7] = ["ringside", "rooms", "sheets", "inspect", "boundary", "rigging", "parts"];
/// Their words answer a host's command, or a program that has misused the API.
const SERVER_FILES: [&str; 7] =
    ["database.rs", "api/gallery.rs", "api/ghosts.rs", "api/parts.rs", "api/mod.rs", "moderation.rs", "boards.rs"];
/// These hold many identifiers of formats, or SQL, so only a phrase counts.
const PHRASES_ONLY: [&str; 4] = ["models", "ladder", "controls", "character"];
/// What follows one of these is for a developer, a log or a comparison.
const QUIET_CALLS: &str = "expect expect_throw panic unreachable assert assert_eq warn info error register custom \
    starts_with contains ends_with error_1 query query_as query_scalar execute slot object";
const EXCEPTIONS: &str = include_str!("not_for_players.txt");

fn literals(tokens: TokenStream, found: &mut Vec<String>) {
    let mut is_quiet = false;
    for token in tokens {
        match &token {
            TokenTree::Group(group) if !is_quiet => literals(group.stream(), found),
            TokenTree::Literal(it) => found.extend(syn::parse_str::<syn::LitStr>(&it.to_string()).map(|it| it.value())),
            _ => {}
        }
        is_quiet = match token {
            TokenTree::Ident(name) => QUIET_CALLS.split(' ').any(|quiet| name == quiet),
            // An attribute follows a hash, and a macro's arguments a bang.
            TokenTree::Punct(it) => it.as_char() == '#' || it.as_char() == '!' && is_quiet,
            _ => false,
        };
    }
}

fn loose_in_rust(source: &str, has_phrases_only: bool) -> Vec<String> {
    let code = source.split("#[cfg(test)]").next().unwrap();
    let mut found = Vec::new();
    literals(syn::parse_file(code).unwrap().into_token_stream(), &mut found);
    let phrase = r"(^|[ (“])[A-Za-z][a-z']*,? [a-z]{2,}\b";
    let prose = Regex::new(&if has_phrases_only {
        phrase.into()
    } else {
        format!(r"{phrase}|(^| )([A-Z][a-z]+|[A-Z]{{3,}})\b")
    })
    .unwrap();
    let code =
        Regex::new(r"^[#.\[]|^(SELECT|INSERT|UPDATE|DELETE|WITH|PRAGMA|CREATE|LOCK) |(button|axis):\d|^type ").unwrap();
    found.retain(|it| {
        prose.is_match(it) && !code.is_match(it.trim_start()) && !EXCEPTIONS.lines().any(|line| line == it)
    });
    found
}

fn loose_in_markup(markup: &str) -> Vec<String> {
    let unread = r#"(?s)<!--.*?-->|\{\{.*?\}\}|\{[^}]*\}|data-after="[^"]*""#;
    let plain = Regex::new(unread).unwrap().replace_all(markup, "");
    let spoken = r#">([^<]+)|(?:aria-label|title|placeholder|data-ask|data-text|data-pad|data-touch)="([^"]*)""#;
    let (spoken, word) = (Regex::new(spoken).unwrap(), Regex::new("[A-Za-z]{2}").unwrap());
    let texts = spoken.captures_iter(&plain).map(|it| it.get(1).or(it.get(2)).unwrap().as_str().trim().to_owned());
    texts.filter(|it| word.is_match(it) && !EXCEPTIONS.lines().any(|line| line == it)).collect()
}

fn files_under(folders: &[&str], ending: &str) -> Vec<(String, String)> {
    let paths = folders.iter().flat_map(|it| WalkDir::new(root().join(it))).map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.to_string_lossy().ends_with(ending));
    wanted.map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn no_text_for_players_is_outside_the_catalogue() {
    let mut loose = Vec::new();
    for folder in crate_folders().into_iter().filter(|it| !NOT_FOR_PLAYERS.iter().any(|name| it.ends_with(name))) {
        let has_phrases_only = PHRASES_ONLY.iter().any(|name| folder.ends_with(name));
        let is_exempt = |path: &Path| {
            path.ends_with("tests.rs") || folder.ends_with("ladder") && SERVER_FILES.iter().any(|it| path.ends_with(it))
        };
        for (path, source) in sources_in(&folder.join("src")).into_iter().filter(|it| !is_exempt(&it.0)) {
            loose.extend(loose_in_rust(&source, has_phrases_only).iter().map(|it| format!("{}: {it}", path.display())));
        }
    }
    for (path, markup) in files_under(&["site"], ".html") {
        loose.extend(loose_in_markup(&markup).iter().map(|it| format!("{path}: {it}")));
    }
    let in_styles = Regex::new(r#"content: *"[^"]*[A-Za-z]{2}"#).unwrap();
    loose.extend(files_under(&["site"], ".css").into_iter().filter(|it| in_styles.is_match(&it.1)).map(|it| it.0));
    assert!(
        loose.is_empty(),
        "move these to content/text/en.ftl, or list them in not_for_players.txt:\n{}",
        loose.join("\n")
    );
}

#[test]
fn the_check_finds_text_in_rust_and_in_markup() {
    let rust = r##"fn f() { hud.text("#a b", 0, format_args!("You won {n}")); g("Pause", "data-id").expect("it is there"); }"##;
    assert_eq!(loose_in_rust(rust, false), ["You won {n}", "Pause"]);
    assert_eq!(loose_in_markup(r#"<p id="a" title="Stop">{{done}} <b>Go on</b></p>"#), ["Stop", "Go on"]);
}

#[test]
fn every_message_is_used() {
    let sources = [(".rs", "crates"), (".js", "site"), (".html", "site"), (".ron", "content")];
    let all: String =
        sources.iter().flat_map(|(ending, folder)| files_under(&[folder], ending)).map(|it| it.1).collect();
    let used = Regex::new(r#"(?:text::|messages\.|\{\{|(?:say|title): ")(\w+)"#).unwrap();
    let used: BTreeSet<_> = used.captures_iter(&all).map(|it| it.get(1).unwrap().as_str()).collect();
    let catalogue = fs::read_to_string(root().join("content/text/en.ftl")).unwrap();
    let ids = catalogue
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next());
    // The build reads this one, for the list of languages.
    assert_eq!(ids.filter(|id| !used.contains(id)).collect::<Vec<_>>(), ["language_name"]);
}
