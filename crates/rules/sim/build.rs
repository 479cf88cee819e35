//! Compiles Main Event's revisions and fighters. A mistake fails the build with its file, line and cause.

#[path = "src/main_event/tuning.rs"]
#[expect(dead_code, reason = "the values are only printed")]
mod tuning;

use std::path::{Path, PathBuf};
use std::{env, fs};

use databake::{Bake, CrateEnv};
use fighters::FighterTable;

const CONTENT: &str = "../../../content";

struct Compiled {
    path: PathBuf,
    table: FighterTable,
}

fn main() {
    for folder in ["fighters", "boss", "revisions"] {
        println!("cargo::rerun-if-changed={CONTENT}/{folder}");
    }
    match source() {
        Ok(source) => {
            let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("built_in.rs");
            fs::write(out, source).expect("the build folder can be written");
        }
        Err(cause) => println!("cargo::error={cause}"),
    }
}

fn source() -> Result<String, String> {
    let (mut all, mut revisions) = (Vec::new(), Vec::new());
    for folder in
        (1..).map(|number| format!("revisions/{number}")).take_while(|it| Path::new(CONTENT).join(it).exists())
    {
        let tuning = read(&Path::new(CONTENT).join(&folder).join("tuning.ron"), |text| {
            ron::from_str::<tuning::Tuning>(text).map_err(|error| error.to_string())
        })?;
        let places = [add(&format!("{folder}/fighters"), &mut all)?, add(&format!("{folder}/retuned"), &mut all)?];
        revisions.push(format!("({tuning:?}, &{:?})", places.concat()));
    }
    let released = all.len();
    let (roster, boss) =
        (add("fighters", &mut all)?, *add("boss", &mut all)?.first().ok_or("content/boss has no file")?);
    for Compiled { path, table } in roster.iter().map(|&place| &all[place]) {
        let named = |name| roster.iter().filter(|&&other| all[other].table.name == name).count();
        if named(table.name) > 1 || (!table.look.rival.is_empty() && named(table.look.rival) == 0) {
            return Err(format!("{}: its name must be its own, and its rival on the roster", shown(path)));
        }
    }
    // A revision keeps only how its fighters play. They look as the present fighters of their names do.
    for place in 0..released {
        let mut present = roster.iter().chain([&boss]).map(|&other| &all[other].table);
        let own = &all[place].table;
        let &FighterTable { look, colors, stance, entrance, win, .. } =
            present.find(|it| it.name == own.name).unwrap_or(own);
        all[place].table = FighterTable { look, colors, stance, entrance, win, packed: &[], ..*own };
    }

    let (count, cards) = (all.len(), roster.len());
    let summaries: Vec<_> = all.iter().map(|it| (it.table.name, it.table.health, it.table.digest)).collect();
    let tables: String = all.iter().map(|it| format!("{},", it.table.bake(&CrateEnv::default()))).collect();
    let path_of = |it: &Compiled| fs::canonicalize(&it.path).expect("it has just been read");
    let files: String = all.iter().map(|it| format!("include_str!({:?}),", path_of(it))).collect();
    Ok(format!(
        "pub static REVISIONS: [(Tuning, &[u8]); {}] = [{}];
        pub const ROSTER_PLACES: [u8; {cards}] = {roster:?};
        pub const BOSS_PLACE: u8 = {boss};
        pub const SUMMARIES: [(&str, i32, u64); {count}] = {summaries:?};
        pub static TABLES: [FighterTable; {count}] = [{tables}];
        pub static FILES: [&str; {count}] = [{files}];",
        revisions.len(),
        revisions.join(","),
    ))
}

/// Gives the places in `all` of a folder's fighters. One that plays as an earlier one of its name takes that one's place.
fn add(folder: &str, all: &mut Vec<Compiled>) -> Result<Vec<usize>, String> {
    let entries = fs::read_dir(Path::new(CONTENT).join(folder)).into_iter().flatten().flatten();
    let mut paths: Vec<_> =
        entries.map(|it| it.path()).filter(|it| it.extension().is_some_and(|it| it == "ron")).collect();
    paths.sort();
    let add_one = |path: PathBuf| {
        let table = read(&path, |text| fighters::file::compile(text).map_err(|mistake| mistake.to_string()))?;
        let same = all.iter().position(|it| (it.table.name, it.table.digest) == (table.name, table.digest));
        match same {
            Some(place) => all[place] = Compiled { path, table },
            None => all.push(Compiled { path, table }),
        }
        Ok(same.unwrap_or(all.len() - 1))
    };
    paths.into_iter().map(add_one).collect()
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> Result<T, String>) -> Result<T, String> {
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    text.and_then(|text| parse(text.trim_start_matches('\u{feff}')))
        .map_err(|cause| format!("{}: {cause}", shown(path)))
}

fn shown(path: &Path) -> String {
    path.display().to_string().replace("../", "")
}
