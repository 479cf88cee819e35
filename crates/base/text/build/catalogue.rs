//! Reads a catalogue of messages. The site's build shares this file. `docs/develop/text.md` explains the format.

use std::collections::BTreeMap;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// The names that `Intl.PluralRules` gives.
const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// In a template, the characters from 1 to this stand for the arguments.
const MOST_ARGUMENTS: usize = 8;

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Argument(String),
    /// A control's id. The HUD puts the player's own key or button in its place.
    Key(String),
}

#[derive(Clone)]
pub struct Message {
    /// In the order of their first use.
    pub arguments: Vec<String>,
    /// The argument that chooses among the forms, if there are several.
    pub count: Option<String>,
    /// Each has its plural's name. The first is `other`.
    pub forms: Vec<(String, Vec<Piece>)>,
}

pub type Catalogue = BTreeMap<String, Message>;

/// An error has its line or its message's id.
pub fn read(source: &str) -> Result<Catalogue, String> {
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

/// Each English message as one string, which is also the key to its translations.
///
/// A plural is U+001E, its count's character, the form for one, U+001E and the other form. Messages that read the same
/// in English may differ elsewhere, so each after the first ends in one more U+001F.
pub fn templates(english: &Catalogue) -> BTreeMap<&str, String> {
    let mut seen = BTreeMap::<String, usize>::new();
    let template = |message: &Message| {
        let form = |name| message.forms.iter().find(|form| form.0 == name).unwrap_or(&message.forms[0]);
        let [one, other] = ["one", "other"].map(|name| joined(&form(name).1, |it| message.mark_of(it).into()));
        let text =
            message.count.as_ref().map_or(other.clone(), |it| format!("\x1e{}{one}\x1e{other}", message.mark_of(it)));
        let earlier = *seen.entry(text.clone()).and_modify(|earlier| *earlier += 1).or_default();
        text + &"\x1f".repeat(earlier)
    };
    english.keys().map(String::as_str).zip(english.values().map(template)).collect()
}

impl Message {
    /// The character that stands for an argument in a template.
    pub fn mark_of(&self, argument: &str) -> char {
        char::from(1 + self.arguments.iter().take_while(|it| *it != argument).count() as u8)
    }
}

pub fn joined(pieces: &[Piece], argument: impl Fn(&str) -> String) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Argument(name) => argument(name),
        Piece::Key(id) => format!("{{{id}}}"),
    };
    pieces.iter().map(piece).collect()
}

fn message(pattern: &Pattern<&str>) -> Result<Message, &'static str> {
    let (count, mut forms) = match &pattern.elements[..] {
        [
            PatternElement::Placeable {
                expression: Expression::Select { selector: InlineExpression::VariableReference { id }, variants },
            },
        ] => {
            let forms = variants.iter().map(|variant| match variant.key {
                VariantKey::Identifier { name } if FORMS.contains(&name) => Ok((name.into(), pieces(&variant.value)?)),
                _ => Err("a plural's forms are zero, one, two, few, many and other"),
            });
            (Some(id.name.to_owned()), forms.collect::<Result<Vec<(String, _)>, _>>()?)
        }
        _ => (None, vec![("other".into(), pieces(pattern)?)]),
    };
    forms.sort_by_key(|(name, _)| name != "other");
    let all = forms.iter().flat_map(|(_, pieces)| pieces);
    let used = all.filter_map(|piece| if let Piece::Argument(name) = piece { Some(name) } else { None });
    let mut arguments = Vec::new();
    for name in used.chain(&count) {
        if !arguments.contains(name) {
            arguments.push(name.clone());
        }
    }
    match () {
        () if forms[0].0 != "other" => Err("a plural needs the form other"),
        () if arguments.len() > MOST_ARGUMENTS => Err("a message has eight arguments at most"),
        () => Ok(Message { arguments, count, forms }),
    }
}

fn pieces(pattern: &Pattern<&str>) -> Result<Vec<Piece>, &'static str> {
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(Piece::Text(value.to_string())),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => match inline {
            InlineExpression::VariableReference { id } => Ok(Piece::Argument(id.name.into())),
            InlineExpression::FunctionReference { id, arguments } if id.name == "KEY" => match arguments.positional[..]
            {
                [InlineExpression::StringLiteral { value }] => Ok(Piece::Key(value.into())),
                _ => Err("KEY takes one text"),
            },
            _ => Err("braces may hold only an argument or a KEY"),
        },
        PatternElement::Placeable { .. } => Err("a plural must be the whole message"),
    };
    pattern.elements.iter().map(piece).collect()
}
