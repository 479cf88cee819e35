//! Turns a stage's scenery into the Rust that draws it.

use serde::Deserialize;

use crate::formula::Names;
use crate::outline::Outline;

/// Each text is a formula.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Thing {
    Shape {
        is: Outline,
        at: String,
        size: Option<String>,
        turn: Option<String>,
        color: String,
        top: Option<String>,
        opacity: Option<String>,
        #[serde(default)]
        fades: bool,
        #[serde(default)]
        flat: bool,
    },
    Rope {
        from: String,
        to: String,
        width: String,
        sag: Option<String>,
        color: String,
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
    Layer {
        depth: f32,
        #[serde(default)]
        haze: f32,
        things: Vec<Thing>,
    },
}

pub fn compile(values: &str, things: &[Thing], mut names: Names) -> Result<String, String> {
    let mut source = names.define(values)?;
    for thing in things {
        source += &statement(thing, &names)?;
    }
    Ok(source)
}

fn statement(thing: &Thing, names: &Names) -> Result<String, String> {
    let number = |formula: &Option<String>, otherwise| names.number(formula.as_deref().unwrap_or(otherwise));
    Ok(match thing {
        Thing::Shape { is, at, size, turn, color, top, opacity, fades, flat } => {
            let (outline, reach) = is.compile()?;
            let place = format!("&[{}, {}]", names.triple(at)?, names.triple(size.as_deref().unwrap_or("1"))?);
            let colors = match top {
                Some(top) => format!("&[{}, {}]", names.triple(color)?, names.triple(top)?),
                None => format!("&[{}; 2]", names.triple(color)?),
            };
            format!(
                "let place = {place}; if scenery.is_in_view(place, {reach:?}) {{ scenery.shape(\
                 &const {{ Shape {{ outline: {outline}, is_flat: {flat}, fades: {fades} }} }}, place, {colors}, {}, {}); }}",
                number(turn, "0")?,
                number(opacity, "1")?,
            )
        }
        Thing::Rope { from, to, width, sag, color } => format!(
            "scenery.rope(&[{}, {}, {}], {}, {});",
            names.triple(from)?,
            names.triple(to)?,
            names.triple(color)?,
            names.number(width)?,
            number(sag, "0")?,
        ),
        Thing::Group { count, small, when, values, things } => {
            let mut names = names.with_numbers(["index", "side", "x", "y", "z"]);
            let values = names.define(values)?;
            format!(
                "for [of_index, of_side, of_x, of_y, of_z] in scattered({}, {}) {{ {values} if {} {{ {} }} }}",
                count.unwrap_or(1),
                if *small { "of_detail" } else { "1.0" },
                when.as_ref().map_or(Ok("true".into()), |it| names.comparison(it))?,
                compile("", things, names)?,
            )
        }
        Thing::Layer { depth, haze, things } => format!(
            "scenery.begin_layer({depth:?}, {haze:?}); {} scenery.begin_layer(0.0, 0.0);",
            compile("", things, names.clone())?
        ),
    })
}
