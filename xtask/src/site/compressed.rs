//! The `.gz` and `.br` copies that a server sends in a file's place.

use std::{io::Write, num::NonZeroU64, process::Stdio};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};

use super::{File, Loads};
use crate::process::command;

const WORTH_COMPRESSING: [&str; 4] = [".css", ".html", ".js", ".wasm"];
const ZOPFLI_PASSES: NonZeroU64 = NonZeroU64::new(20).unwrap();
/// Node is needed anyway, and its encoder is ready long before the `brotli` crate is compiled.
const BROTLI: &str = "process.stdout.write(zlib.brotliCompressSync(fs.readFileSync(0)))";

pub(super) fn copies_of(files: &[File]) -> Result<Vec<File>> {
    let mut copies = Vec::new();
    for file in files.iter().filter(|file| WORTH_COMPRESSING.iter().any(|ending| file.name.ends_with(ending))) {
        for (ending, bytes) in [("gz", gzip(file)?), ("br", brotli(&file.bytes)?)] {
            copies.push(File { name: format!("{}.{ending}", file.name), bytes, loads: Loads::OnDemand });
        }
    }
    Ok(copies)
}

pub(super) fn gzip(File { bytes, loads, .. }: &File) -> Result<Vec<u8>> {
    // Zopfli's gzip is a twentieth smaller, and too slow for every file.
    if *loads == Loads::BeforePlay {
        let (options, mut packed) =
            (zopfli::Options { iteration_count: ZOPFLI_PASSES, ..Default::default() }, Vec::new());
        zopfli::compress(options, zopfli::Format::Gzip, &bytes[..], &mut packed)?;
        return Ok(packed);
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut node = command("node").args(["--eval", BROTLI]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    node.stdin.take().context("Node.js has no standard input")?.write_all(bytes)?;
    let output = node.wait_with_output()?;
    ensure!(output.status.success(), "Node.js could not compress a file ({})", output.status);
    Ok(output.stdout)
}
