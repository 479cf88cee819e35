//! Makes a function of each message in the catalogue.

mod catalogue;

use std::{env, fs, path::Path};

use catalogue::Catalogue;

const CATALOGUE: &str = "content/text/en.ftl";

fn main() {
    println!("cargo::rerun-if-changed=../../../{CATALOGUE}");
    let source = fs::read_to_string(format!("../../../{CATALOGUE}")).map_err(|error| error.to_string());
    match source.and_then(|source| catalogue::read(&source)) {
        Ok(messages) => {
            let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("messages.rs");
            fs::write(out, functions(&messages) + &refusals(&messages)).expect("the build folder can be written");
        }
        Err(cause) => println!("cargo::error={CATALOGUE}: {cause}"),
    }
}

fn functions(messages: &Catalogue) -> String {
    let function = |(id, template): (&str, String)| {
        let arguments = &messages[id].arguments;
        if arguments.is_empty() {
            return format!("pub fn {id}() -> &'static str {{ label({template:?}) }}\n");
        }
        let (parameters, values) = (arguments.join(": impl Display, "), arguments.join(", &"));
        format!(
            "pub fn {id}({parameters}: impl Display) -> impl Display {{ fmt::from_fn(move |out| fill(out, {template:?}, &[&{values}])) }}\n"
        )
    };
    catalogue::templates(messages).into_iter().map(function).collect()
}

fn refusals(messages: &Catalogue) -> String {
    let plain = messages.iter().filter(|(_, message)| message.arguments.is_empty());
    let rows = plain.filter_map(|(id, _)| Some(format!("({:?}, {id}), ", id.strip_prefix("server_")?)));
    format!("const REFUSALS: &[(&str, Message)] = &[{}];\n", rows.collect::<String>())
}
