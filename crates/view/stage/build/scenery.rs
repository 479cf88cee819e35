//! Turns a stage's scenery into the Rust that draws it.

use serde::Deserialize;

use crate::formula::Names;

/// Each text is a formula.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Thing {
    Solid {
        shape: Shape,
        at: String,
        size: String,
        turn: Option<String>,
        color: Option<String>,
        emission: Option<String>,
        rim: Option<String>,
        gloss: Option<String>,
    },
    Glow {
        #[serde(default)]
        style: Style,
        at: String,
        to: Option<String>,
        radius: String,
        color: String,
        strength: String,
        fill: Option<String>,
        #[serde(default)]
        flat: bool,
    },
    Group {
        count: Option<u16>,
        /// A slow device draws fewer.
        #[serde(default)]
        small: bool,
        when: Option<String>,
        #[serde(default)]
        values: String,
        things: Vec<Thing>,
    },
}

#[derive(Debug, Deserialize)]
pub enum Shape {
    Box,
    RoundedBox,
    Sphere,
    Cone,
    Ring,
}

#[derive(Debug, Default, Deserialize)]
pub enum Style {
    #[default]
    Halo,
    Spark,
    Bubble,
    Mark,
}

pub fn compile(values: &str, things: &[Thing], mut names: Names) -> Result<String, String> {
    let mut source = names.define(values)?;
    for thing in things {
        source += &statement(thing, &names)?;
    }
    Ok(source)
}

fn statement(thing: &Thing, names: &Names) -> Result<String, String> {
    let number = |formula: &Option<String>| names.number(formula.as_deref().unwrap_or("0"));
    let triple = |formula: &Option<String>| names.triple(formula.as_deref().unwrap_or("0"));
    Ok(match thing {
        Thing::Solid { shape, at, size, turn, color, emission, rim, gloss } => format!(
            "solid(Shape::{shape:?}, [{}, {}, {}], [{}, {}, {}], {}, frame);",
            names.triple(at)?,
            names.triple(size)?,
            triple(turn)?,
            triple(color)?,
            triple(emission)?,
            triple(rim)?,
            number(gloss)?,
        ),
        Thing::Glow { style, at, to, radius, color, strength, fill, flat } => format!(
            "frame.glow(Glow::new(GlowStyle::{style:?}, {}, {}, {}, {}){}{}{});",
            names.triple(at)?,
            names.number(radius)?,
            names.triple(color)?,
            names.number(strength)?,
            if to.is_some() { format!(".stretched_to({})", triple(to)?) } else { String::new() },
            if fill.is_some() { format!(".filled({})", number(fill)?) } else { String::new() },
            if *flat { ".laid_flat()" } else { "" },
        ),
        Thing::Group { count, small, when, values, things } => {
            let names = names.with_numbers(["index", "x", "y", "z"]);
            format!(
                "for [of_index, of_x, of_y, of_z] in scattered({}, {}) {{ if {} {{ {} }} }}",
                count.unwrap_or(1),
                if *small { "of_detail" } else { "1.0" },
                when.as_ref().map_or(Ok("true".into()), |it| names.comparison(it))?,
                compile(values, things, names)?,
            )
        }
    })
}
