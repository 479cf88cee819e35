//! Times fitting and weighting a figure, beside importing it from an OBJ archive.
//!
//! `cargo run --release -p models --example fit`

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/importing/figure.rs"]
mod figure;

use std::{
    error::Error,
    io::{Cursor, Write},
    time::Instant,
};

use glam::Mat3;
use models::File;
use zip::{ZipWriter, write::SimpleFileOptions};

const RUNS: usize = 7;

/// Milliseconds to import without fitting, and to fit.
fn measure(archive: &[u8]) -> Result<[f64; 2], Box<dyn Error>> {
    let files = vec![File { name: "figure.zip".into(), bytes: archive.into() }];
    let (began, mut read) = (Instant::now(), None);
    let mut note = |share: f32| read = read.or((share >= models::READING_SHARE).then(Instant::now));
    let import = models::import(files, None, &mut note)?;
    let read = read.filter(|_| import.model.humanoid.is_some()).ok_or("the figure was not fitted")?;
    Ok([read - began, read.elapsed()].map(|time| time.as_secs_f64() * 1000.0))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("triangles  importing, ms  fitting, ms  ratio");
    let person = figure::person(40.0);
    for wanted in [100_000, 300_000, 1_000_000] {
        let sides = (wanted / (2 * person.len())).isqrt() + 1;
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("figure.obj", SimpleFileOptions::default())?;
        zip.write_all(figure::as_obj(&person, sides, Mat3::IDENTITY).as_bytes())?;
        let archive = zip.finish()?.into_inner();

        let mut runs = (0..RUNS).map(|_| measure(&archive)).collect::<Result<Vec<_>, _>>()?;
        let [importing, fitting] = [0, 1].map(|which| {
            runs.sort_by(|a, b| a[which].total_cmp(&b[which]));
            runs[RUNS / 2][which]
        });
        let triangles = 2 * sides * sides * person.len();
        println!("{triangles:9}  {importing:13.0}  {fitting:11.0}  {:5.2}", fitting / importing);
    }
    Ok(())
}
