//! Weighs what a player downloads before play.

use anyhow::{Result, ensure};

use super::{Loads, Site, compressed::gzip};
use crate::process::announce;

/// What the Three.js game that the benchmark compares with loads.
const BUDGET_BYTES: usize = 166_000;

/// Prints the sizes, and fails if they are over the budget.
pub fn check(site: &Site) -> Result<()> {
    let total = report(site)?;
    ensure!(total <= BUDGET_BYTES, "{total} bytes load before play, over the budget of {BUDGET_BYTES}");
    Ok(())
}

/// Prints the gzip size of each file that loads before play, and returns the total.
pub fn report(site: &Site) -> Result<usize> {
    announce("Gzip size of what loads before play");
    let mut total = 0;
    for file in site.files.iter().filter(|file| file.loads == Loads::BeforePlay) {
        let size = gzip(file)?.len();
        println!("{:>8.1} KB  {}", kilobytes(size), file.name);
        total += size;
    }
    println!("{:>8.1} KB  total, of a budget of {} KB", kilobytes(total), kilobytes(BUDGET_BYTES));
    Ok(total)
}

fn kilobytes(bytes: usize) -> f64 {
    bytes as f64 / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::site::File;

    fn site_with_noise(loads: Loads) -> Site {
        let digests = (0u32..).flat_map(|seed| sha1_smol::Sha1::from(seed.to_le_bytes()).digest().bytes());
        let noise = File { name: "noise".into(), bytes: digests.take(BUDGET_BYTES + 1).collect(), loads };
        Site { files: vec![noise], began: std::time::SystemTime::now() }
    }

    #[test]
    fn only_what_loads_before_play_can_break_the_budget() {
        assert!(check(&site_with_noise(Loads::BeforePlay)).is_err());
        assert!(check(&site_with_noise(Loads::OnDemand)).is_ok());
    }
}
