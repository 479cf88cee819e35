//! Writes a fighter as a designer would: a line for each field and for each move, with the defaults left out.

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::compile::DIGEST;
use super::written::{Body, Fighter, Flight, Move};
use super::{VERSION, notation};
use crate::look::Colors;

/// `name: value` for each field that is not at its default. Those after the semicolon are written by the caller.
macro_rules! fields {
    ($kind:ident, $of:expr, $($field:ident)* $(; $($other:ident)*)?) => {{
        let $kind { $($field,)* $($($other: _,)*)? } = $of;
        [$(unless_default(stringify!($field), $field)),*].into_iter().flatten()
    }};
}

fn field(name: &str, value: &impl Serialize) -> String {
    let on_one_line = PrettyConfig::new().depth_limit(0);
    let value = notation().to_string_pretty(value, on_one_line).expect("a fighter holds only plain values");
    format!("{name}: {value}")
}

fn unless_default<T: Serialize + Default + PartialEq>(name: &str, value: &T) -> Option<String> {
    (*value != T::default()).then(|| field(name, value))
}

fn bracketed(fields: impl Iterator<Item = String>) -> String {
    format!("({})", fields.collect::<Vec<_>>().join(", "))
}

fn move_line(move_: &Move) -> String {
    let flight = |it: &Flight| bracketed(fields!(Flight, it, speed lasts falls curve waits seeks));
    let own = fields!(Move, move_,
        input name about gesture motion limb ticks hit hurt disjointed guard unbreakable damage hits poison on_hit on_block
        stun counter_stun stop push launch knocks_down bounce posture defence travel floats passes landing teleport switches
        gains spends poses sliders; projectile);
    bracketed(own.chain(move_.projectile.map(|it| format!("projectile: {}", flight(&it)))))
}

fn colors_line(colors: &Colors) -> String {
    let names = ["glow", "skin", "hair", "top", "legs", "trim", "gear"];
    bracketed(names.into_iter().zip(colors.as_list()).map(|(name, color)| format!("{name}: {color:#08x}")))
}

fn lines(fighter: &Fighter) -> Vec<String> {
    macro_rules! always {
        ($of:expr, $($field:ident)*) => { [$(field(stringify!($field), &$of.$field)),*].into_iter() };
    }
    let line = |depth: usize| move |text: String| format!("{}{text},", "    ".repeat(depth));
    let list = |name: &str, [open, close]: [char; 2], items: Vec<String>| {
        let items = items.into_iter().map(line(2));
        [format!("    {name}: {open}")].into_iter().chain(items).chain([format!("    {close},")])
    };
    let needed = always!(fighter,
        name plays_by good_at weak_to health walk walk_back jump dash back_dash favourite_distance voice stance entrance win);
    let optional = fields!(Fighter, fighter,
        air_dash stances charges stage rival rival_says boast victory ending remix_of;
        version name plays_by good_at weak_to health walk walk_back jump dash back_dash favourite_distance voice stance
        entrance win colors moves body);
    let body = always!(fighter.body, size face element parts)
        .chain(fields!(Body, &fighter.body, character; size face element parts));
    ["(".into()]
        .into_iter()
        .chain([field("version", &VERSION)].into_iter().chain(needed).chain(optional).map(line(1)))
        .chain(list("colors", ['[', ']'], fighter.colors.iter().map(colors_line).collect()))
        .chain(list("moves", ['[', ']'], fighter.moves.iter().map(move_line).collect()))
        .chain(list("body", ['(', ')'], body.collect()))
        .chain([")".into()])
        .collect()
}

/// What tells a line from the others: a move's input, or else its first field's name.
fn heading(code: &str) -> &str {
    let code = code.trim_start();
    code.split(if code.starts_with("(input") { ',' } else { ':' }).next().unwrap_or_default()
}

/// A line's code and its comment.
fn split_comment(line: &str) -> (&str, &str) {
    let (mut is_in_text, mut is_escaped) = (false, false);
    for (at, letter) in line.char_indices() {
        if !is_in_text && line[at..].starts_with("//") {
            return line.split_at(at);
        }
        is_in_text ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
    }
    (line, "")
}

/// The text of its file. Each `//` comment of the `earlier` text stays above the field or the move that it was about.
pub fn write(fighter: &Fighter, earlier: &str) -> String {
    let mut lines = lines(fighter);
    let mut comments = vec![Vec::new(); lines.len()];
    let (mut waiting, mut place) = (Vec::new(), 0);
    for (code, comment) in earlier.lines().map(split_comment) {
        waiting.extend(Some(comment).filter(|it| !it.is_empty()));
        if !code.trim().is_empty() {
            place = lines.iter().position(|line| heading(line) == heading(code)).unwrap_or(place);
            comments[place].append(&mut waiting);
        }
    }
    comments[0].append(&mut waiting);
    for (line, comments) in lines.iter_mut().zip(comments) {
        let indent = " ".repeat(line.len() - line.trim_start().len());
        line.insert_str(0, &comments.iter().map(|comment| format!("{indent}{comment}\n")).collect::<String>());
    }
    lines.join("\n") + "\n"
}

/// The same for two fighters that get the same verdict, whatever their words and looks.
pub fn rules_key(fighter: &Fighter) -> String {
    let unnamed = |it: &Move| {
        let (name, about, motion, limb, poses, sliders, gesture) = Default::default();
        Move { name, about, motion, limb, poses, sliders, gesture, ..it.clone() }
    };
    let Fighter { health, walk, walk_back, jump, dash, back_dash, air_dash, favourite_distance, .. } = fighter;
    let body = (health, walk, walk_back, jump, dash, back_dash, air_dash, favourite_distance);
    let means = (fighter.stances.is_some(), fighter.charges.as_ref().map(|it| it.most));
    let moves: Vec<_> = fighter.moves.iter().map(unnamed).collect();
    let bytes = postcard::to_allocvec(&(body, means, moves)).expect("every list has a length");
    format!("{:016x}", DIGEST.checksum(&bytes))
}
