//! Reads a catalogue of messages. The site's build shares this file. `docs/develop/text.md` explains the format.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

pub enum Piece {
    Text(String),
    Argument(String),
}

pub struct Message {
    /// In the order of their first use.
    pub arguments: Vec<String>,
    pub pieces: Vec<Piece>,
    /// The argument that counts, and the pieces for when it is one.
    pub singular: Option<(String, Vec<Piece>)>,
}

/// By their ids. An error has its line or its message's id.
pub fn read(source: &str) -> Result<BTreeMap<String, Message>, String> {
    let source = source.trim_start_matches('\u{feff}');
    let resource = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        format!(
            "line {}: {}",
            source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n').count() + 1,
            errors[0]
        )
    })?;
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let id = entry.id.name;
        let message =
            entry.value.as_ref().ok_or("it has no text").and_then(message).map_err(|cause| format!("{id}: {cause}"))?;
        if !id.bytes().all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'_')) {
            return Err(format!("{id}: an id has only small letters, digits and underscores"));
        } else if messages.insert(id.to_owned(), message).is_some() {
            return Err(format!("{id}: two messages have this id"));
        }
    }
    Ok(messages)
}

fn message(pattern: &Pattern<&str>) -> Result<Message, &'static str> {
    let (pieces, singular) = match &pattern.elements[..] {
        [
            PatternElement::Placeable {
                expression: Expression::Select { selector: InlineExpression::VariableReference { id }, variants },
            },
        ] => {
            let form = |name| variants.iter().find(|it| it.key == VariantKey::Identifier { name });
            let (one, other) = form("one").zip(form("other")).ok_or("a plural has the forms one and other")?;
            (pieces(&other.value)?, Some((id.name.to_owned(), pieces(&one.value)?)))
        }
        _ => (pieces(pattern)?, None),
    };
    let all = pieces.iter().chain(singular.iter().flat_map(|it| &it.1));
    let used = all.filter_map(|piece| if let Piece::Argument(name) = piece { Some(name) } else { None });
    let mut arguments = Vec::new();
    for name in used.chain(singular.iter().map(|it| &it.0)) {
        if !arguments.contains(name) {
            arguments.push(name.clone());
        }
    }
    Ok(Message { arguments, pieces, singular })
}

fn pieces(pattern: &Pattern<&str>) -> Result<Vec<Piece>, &'static str> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(Piece::Text(value.to_string())),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::VariableReference { id } => Ok(Piece::Argument(id.name.into())),
            // The HUD puts the player's own key or button in place of a control's id in braces.
            InlineExpression::FunctionReference { id, arguments } if id.name == "KEY" => match arguments.positional[..]
            {
                [InlineExpression::StringLiteral { value }] => Ok(Piece::Text(format!("{{{value}}}"))),
                _ => Err("KEY takes one text"),
            },
            _ => Err("braces may hold only an argument or a KEY"),
        },
        PatternElement::Placeable { .. } => Err("a plural must be the whole message"),
    };
    pattern.elements.iter().map(piece).collect()
}
