//! `cargo xtask voices`: speaks Main Event's lines with Piper, treats them with FFmpeg, and joins them into one recording.
//!
//! The results are committed, so only someone who changes a line needs Python, FFmpeg and the models.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fs_err as fs;

use crate::{
    paths,
    process::{Run, announce, command},
};

const RATE: usize = 22_050;
/// Between two lines, which keeps an MP3 decoder's delay from mixing them.
const GAP: usize = RATE / 8;
const MODELS: &str = "rhasspy/piper-voices";
/// Both were trained on recordings that are in the public domain.
const LOW: &str = "en/en_US/john/medium/en_US-john-medium.onnx";
const HIGH: &str = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx";

const TRIM: &str = "silenceremove=start_periods=1:start_threshold=-40dB,areverse,\
    silenceremove=start_periods=1:start_threshold=-40dB,areverse";
/// Lower, denser and in a hall.
const LARGE: &str = "asetrate=21000,aresample=22050,highpass=70,bass=g=4:f=140,equalizer=f=2800:t=q:w=1:g=5,\
    acompressor=threshold=0.1:ratio=5:attack=3:release=80:makeup=2,aecho=0.9:0.8:37|95|190:0.2|0.14|0.08";
const CLOSE: &str = "highpass=110,equalizer=f=2500:t=q:w=1:g=4,acompressor=threshold=0.1:ratio=6:attack=2:makeup=2";

const CALLS: [(&str, &str); 16] = [
    ("get-ready", "Get ready!"),
    ("round-1", "Round one!"),
    ("round-2", "Round two!"),
    ("round-3", "Round three!"),
    ("round-4", "Round four!"),
    ("next-round", "Next round!"),
    ("final-round", "Final round!"),
    ("fight", "Fight!"),
    ("time", "Time's up!"),
    ("knock-out", "Knockout!"),
    ("double-knock-out", "Double knockout!"),
    ("draw", "It's a draw!"),
    ("perfect", "Perfect!"),
    ("counter", "Counter!"),
    ("punish", "Punish!"),
    ("wins", "We have a winner!"),
];
const NAMES: [&str; 9] = ["Cyan", "Magma", "Toxic", "Void", "Volt", "Quartz", "Luna", "Piston", "Zenith"];
/// Spellings that the voice says more clearly.
const SPOKEN: [(&str, &str); 3] = [("Volt", "Voalt"), ("Luna", "Loonah"), ("Zenith", "Zeeneth")];
const EFFORTS: [(&str, &str); 5] =
    [("heavy", "Ha!"), ("special", "Hi yah!"), ("super", "Take this!"), ("hurt", "Oof!"), ("fall", "No!")];

struct Line {
    name: String,
    words: String,
    model: &'static str,
    treatment: &'static str,
    /// A factor on its length.
    drawl: &'static str,
}

fn lines() -> Vec<Line> {
    let call = |name: String, words: String| Line { name, words, model: LOW, treatment: LARGE, drawl: "1.2" };
    let mut lines = Vec::from(CALLS.map(|(name, words)| call(name.into(), words.into())));
    // A name alone comes out slurred, so each is said at the end of a phrase.
    for name in NAMES {
        let said = SPOKEN.iter().find(|it| it.0 == name).map_or(name, |it| it.1);
        lines.push(call(format!("{}-name", name.to_lowercase()), format!("And here is {said}!")));
        lines.push(call(format!("{}-wins", name.to_lowercase()), format!("The winner is {said}!")));
    }
    for (voice, model) in [("low", LOW), ("high", HIGH)] {
        lines.extend(EFFORTS.map(|(name, words)| {
            let drawl = if name == "fall" { "2.2" } else { "0.8" };
            Line { name: format!("{voice}-{name}"), words: words.into(), model, treatment: CLOSE, drawl }
        }));
    }
    lines
}

/// Each take differs a little, so the lines that are not in `again` keep the takes of an earlier run.
pub fn run(again: &[String]) -> Result<()> {
    let folder = paths::cargo_target().join("voices");
    let programs = set_up(&folder)?;
    let (mut samples, mut places) = (Vec::<i16>::new(), Vec::new());
    for line in lines() {
        let take = folder.join(&line.name).with_extension("wav");
        if !take.exists() || again.contains(&line.name) {
            announce(&format!("Speaking \"{}\"", line.words));
            let mut piper = command(programs.join("piper"));
            piper.arg("--model").arg(folder.join(line.model)).args(["--length-scale", line.drawl, "--output-file"]);
            piper.arg(&take).args(["--", &line.words]).run()?;
        }
        let treated = treat(&take, &line)?;
        let seconds = |samples: usize| samples as f32 / RATE as f32;
        places.push(format!(
            "  \"{}\": [{:.3}, {:.3}]",
            line.name,
            seconds(samples.len()),
            seconds(treated.len() + GAP / 2)
        ));
        samples.extend(treated.into_iter().chain([0; GAP]));
    }
    let (joined, out) = (folder.join("joined.raw"), paths::site_sources().join("public/voices"));
    fs::create_dir_all(&out)?;
    fs::write(&joined, samples.into_iter().flat_map(i16::to_le_bytes).collect::<Vec<_>>())?;
    fs::write(out.join("lines.json"), format!("{{\n{}\n}}\n", places.join(",\n")))?;
    let mut encode = ffmpeg();
    encode.args(["-f", "s16le", "-ar", &RATE.to_string(), "-i"]).arg(joined).args([
        "-b:a",
        "32k",
        "-map_metadata",
        "-1",
    ]);
    encode.arg(out.join("lines.mp3")).run()
}

/// Gives the folder of Piper's programs.
fn set_up(folder: &Path) -> Result<PathBuf> {
    let programs = folder.join(if cfg!(windows) { "python/Scripts" } else { "python/bin" });
    if !folder.join(HIGH).exists() {
        announce("Installing Piper and its voices");
        command("python3").args(["-m", "venv"]).arg(folder.join("python")).run().context("Python 3 is needed")?;
        command(programs.join("pip")).args(["install", "--quiet", "piper-tts", "huggingface_hub"]).run()?;
        let files = [LOW, HIGH].into_iter().flat_map(|model| [model.into(), format!("{model}.json")]);
        command(programs.join("hf")).args(["download", MODELS]).args(files).arg("--local-dir").arg(folder).run()?;
    }
    Ok(programs)
}

/// At full level.
fn treat(take: &Path, line: &Line) -> Result<Vec<i16>> {
    let (treated, mut filter) = (take.with_extension("raw"), ffmpeg());
    filter.arg("-i").arg(take).args(["-af", &format!("{TRIM},{}", line.treatment), "-f", "f32le"]);
    filter.arg(&treated).run().context("FFmpeg is needed")?;
    let samples: Vec<_> = fs::read(treated)?.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
    let peak = samples.iter().fold(f32::MIN_POSITIVE, |peak, sample| peak.max(sample.abs()));
    Ok(samples.into_iter().map(|sample| (sample / peak * 0.9 * f32::from(i16::MAX)) as i16).collect())
}

fn ffmpeg() -> std::process::Command {
    let mut ffmpeg = command("ffmpeg");
    ffmpeg.args(["-y", "-loglevel", "error"]);
    ffmpeg
}
