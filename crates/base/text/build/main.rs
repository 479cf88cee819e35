//! Makes a function of each message in the catalogue.

mod catalogue;

use std::{env, fs, path::Path};

use catalogue::{Message, Piece};

const CATALOGUE: &str = "content/text/en.ftl";

fn main() {
    println!("cargo::rerun-if-changed=../../../{CATALOGUE}");
    let source = fs::read_to_string(format!("../../../{CATALOGUE}")).map_err(|error| error.to_string());
    match source.and_then(|source| catalogue::read(&source)) {
        Ok(messages) => {
            let functions: String = messages.iter().map(|(id, message)| function(id, message)).collect();
            let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("messages.rs");
            fs::write(out, functions).expect("the build folder can be written");
        }
        Err(cause) => println!("cargo::error={CATALOGUE}: {cause}"),
    }
}

fn function(id: &str, Message { arguments, pieces, singular }: &Message) -> String {
    if arguments.is_empty() {
        return format!("pub fn {id}() -> &'static str {{ {:?} }}\n", joined(pieces, str::to_owned));
    }
    let write =
        |pieces| format!("write!(out, {:?})", joined(pieces, |text| text.replace('{', "{{").replace('}', "}}")));
    let body = singular.as_ref().map_or(write(pieces), |(count, one)| {
        format!("if {count}.try_into().ok() == Some(1) {{ {} }} else {{ {} }}", write(one), write(pieces))
    });
    let parameter = |name: &String| match singular {
        Some((count, _)) if count == name => format!("{name}: impl Display + Copy + TryInto<u8>, "),
        _ => format!("{name}: impl Display, "),
    };
    let parameters: String = arguments.iter().map(parameter).collect();
    format!("pub fn {id}({parameters}) -> impl Display {{ fmt::from_fn(move |out| {body}) }}\n")
}

fn joined(pieces: &[Piece], escape: impl Fn(&str) -> String) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => escape(text),
        Piece::Argument(name) => format!("{{{name}}}"),
    };
    pieces.iter().map(piece).collect()
}
