//! `ringside fighter`.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fairness::{Problem, Verdict};
use fighters::file::{self, MOST_BYTES};
use serde_json::{Value, json};
use sim::main_event::FighterId;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the file of a fighter who comes with the game, to start one's own from
    Export {
        /// Such as CYAN
        name: String,
    },
    /// Judge whether a fighter is fair
    Check {
        /// Or - for standard input
        file: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the text that follows ?game=main-event#fighter= in a link
    Link { file: PathBuf },
}

pub fn run(command: Command) -> Result<()> {
    let report = match command {
        Command::Export { name } => built_in(&name)?.file().unwrap_or_default().trim_end().into(),
        Command::Link { file } => read(&file)?.table().link.into(),
        Command::Check { file, json } => {
            let id = read(&file)?;
            let verdict = fairness::judge(id);
            if json { as_json(id, &verdict).to_string() } else { as_text(id, &verdict) }
        }
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn built_in(name: &str) -> Result<FighterId> {
    FighterId::everyone().find(|id| id.name().to_lowercase() == name.to_lowercase()).with_context(|| {
        let names: Vec<_> = FighterId::everyone().map(FighterId::name).collect();
        format!("no fighter is called \"{name}\". The fighters are {}", names.join(", "))
    })
}

pub fn built_in_or_file(name: &str) -> Result<FighterId> {
    let is_path = Path::new(name).is_file() || name.contains(['.', '/', '\\']);
    built_in(name).or_else(|unknown| if is_path { read(name.as_ref()) } else { Err(unknown) })
}

fn read(path: &Path) -> Result<FighterId> {
    // UTF-16 takes two bytes for each letter. One more is enough to refuse a file of any size.
    let (mut bytes, most) = (Vec::new(), 2 * MOST_BYTES as u64 + 4);
    let mut read_from = |source: &mut dyn Read| source.take(most).read_to_end(&mut bytes);
    if path == Path::new("-") {
        read_from(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut it| read_from(&mut it))
    }
    .with_context(|| format!("cannot read {}", path.display()))?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(index) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        ensure!(!is_malformed, "{}: line {}: it is not UTF-8. Save the file as UTF-8", path.display(), index + 1);
    }
    Ok(file::read(&text).with_context(|| path.display().to_string())?.into())
}

fn as_json(id: FighterId, verdict: &Verdict) -> Value {
    let problem = |it: &Problem| json!({ "move": it.move_, "problem": it.fault.to_string() });
    json!({
        "name": id.name(),
        "fair": verdict.is_fair(),
        "winRate": (verdict.win_rate * 100.0).round() / 100.0,
        "problems": verdict.problems.iter().map(problem).collect::<Value>(),
    })
}

fn as_text(id: FighterId, verdict: &Verdict) -> String {
    let (name, share) = (id.name(), 100.0 * verdict.win_rate);
    let problems: String = verdict.problems.iter().map(|it| format!("\n- {}: {}", it.move_, it.fault)).collect();
    format!(
        "{name} is {}. It wins {share:.0}% against the roster.{problems}",
        if verdict.is_fair() { "fair" } else { "not fair" }
    )
}
