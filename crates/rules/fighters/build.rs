//! Lists the names of the motions, the stages and the parts of bodies, which a fighter's file may use.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    for kind in ["motions", "stages", "bodies"] {
        let (folder, mut names) = (format!("../../../content/{kind}"), Vec::new());
        println!("cargo::rerun-if-changed={folder}");
        for file in fs::read_dir(folder)? {
            let text = fs::read_to_string(file?.path())?;
            names.extend(text.split("name: \"").skip(1).filter_map(|rest| rest.split('"').next()).map(String::from));
        }
        names.sort();
        let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join(format!("{kind}.rs"));
        fs::write(out, format!("{names:?}"))?;
    }
    Ok(())
}
