//! The catalogue of messages, for the site's scripts and markup.

#[path = "../../../crates/base/text/build/catalogue.rs"]
mod catalogue;

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use catalogue::{Message, Piece};
use regex_lite::Regex;

pub struct Messages(BTreeMap<String, Message>);

impl Messages {
    pub fn read(catalogue: &str) -> Result<Self> {
        catalogue::read(catalogue).map(Self).map_err(|cause| anyhow!("the catalogue of messages: {cause}"))
    }

    /// A module with a typed function for each. The bundler keeps only those that a script uses.
    pub fn as_javascript(&self) -> String {
        let function = |(id, Message { arguments, pieces, singular }): (&String, &Message)| {
            let escape = |text: &str| text.replace('\\', "\\\\").replace('`', "\\`").replace("${", "\\${");
            let template = |pieces| format!("`{}`", joined(pieces, escape, |name| format!("${{{name}}}")));
            let body = singular.as_ref().map_or(template(pieces), |(count, one)| {
                format!("{count} === 1 ? {} : {}", template(one), template(pieces))
            });
            if arguments.is_empty() {
                return format!("export const {id} = () => {body};\n");
            }
            let (names, kinds) = (arguments.join(", "), arguments.join(": unknown, "));
            format!(
                "/** @type {{(values: {{ {kinds}: unknown }}) => string}} */\nexport const {id} = ({{ {names} }}) => {body};\n"
            )
        };
        self.0.iter().map(function).collect()
    }

    /// Replaces each `{{id}}`. In `{{id name='MARKUP'}}`, that markup is the argument.
    pub fn fill(&self, markup: &str) -> Result<String> {
        let (mut filled, mut copied_up_to) = (String::new(), 0);
        for found in Regex::new(r"\{\{(\w+)(?: (\w+)='([^']*)')?\}\}")?.captures_iter(markup) {
            let (id, span) = (&found[1], found.get(0).expect("a match has a span").range());
            let message = self.0.get(id).with_context(|| format!("the catalogue has no message {id}"))?;
            ensure!(
                message.arguments == Vec::from_iter(found.get(2).map(|it| it.as_str())),
                "{id} takes {:?}",
                message.arguments
            );
            let escape = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
            filled += &markup[copied_up_to..span.start];
            filled += &joined(&message.pieces, escape, |_| found[3].to_owned());
            copied_up_to = span.end;
        }
        Ok(filled + &markup[copied_up_to..])
    }
}

fn joined(pieces: &[Piece], text: impl Fn(&str) -> String, argument: impl Fn(&str) -> String) -> String {
    let piece = |piece: &Piece| match piece {
        Piece::Text(words) => text(words),
        Piece::Argument(name) => argument(name),
    };
    pieces.iter().map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::Messages;

    #[test]
    fn markup_gets_its_messages_as_text_and_a_wrong_id_or_argument_is_refused() {
        let messages = Messages::read("less = 1 < \"2\"\nwon = { $name } won").unwrap();
        assert_eq!(messages.fill("<p>{{less}} {{won name='<b></b>'}}").unwrap(), "<p>1 &lt; &quot;2&quot; <b></b> won");
        for wrong in ["{{more}}", "{{won}}", "{{won who='x'}}"] {
            assert!(messages.fill(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn a_mistake_in_the_catalogue_has_its_line_or_its_id() {
        let cause = |catalogue| Messages::read(catalogue).err().unwrap().to_string();
        assert!(cause("a = A\nb = { $x").contains("line 2"));
        assert!(cause("a = A\na = B").contains("a: two messages"));
    }
}
