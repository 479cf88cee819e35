//! Cargo does not know that `include_dir!` reads the built-in fighters.

fn main() {
    println!("cargo::rerun-if-changed=../../../content/gallery");
}
