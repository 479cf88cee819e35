//! The English catalogue, for the site's scripts and markup.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::languages::catalogue::{self, Catalogue};

/// `{{id}}`, or `{{id name='MARKUP'}}`, where that markup is the argument.
const IN_MARKUP: &str = r"\{\{(\w+)(?: (\w+)='([^']*)')?\}\}";

/// A module with a typed function for each. The bundler keeps only those that a script uses.
pub fn as_javascript(messages: &Catalogue) -> Result<String> {
    // No message can have this name.
    let mut module = String::from("import { say as $say } from \"#say\";\n");
    for (id, template) in catalogue::templates(messages) {
        let (arguments, template) = (&messages[id].arguments, serde_json::to_string(&template)?);
        let (names, kinds) = (arguments.join(", "), arguments.join(": unknown, "));
        module += &if arguments.is_empty() {
            format!("export const {id} = () => $say({template});\n")
        } else {
            format!(
                "/** @type {{(values: {{ {kinds}: unknown }}) => string}} */\nexport const {id} = ({{ {names} }}) => $say({template}, {names});\n"
            )
        };
    }
    Ok(module)
}

pub fn ids_in(markup: &str) -> Result<BTreeSet<String>> {
    Ok(Regex::new(IN_MARKUP)?.captures_iter(markup).map(|found| found[1].to_owned()).collect())
}

/// A message with an argument goes into a `<span data-around>`, so that another language can put its words round that.
/// A button's or a legend's text is followed by a `<wbr>` for each earlier message that reads the same in English.
pub fn fill(messages: &Catalogue, markup: &str) -> Result<String> {
    let (mut filled, mut copied_up_to, templates) = (String::new(), 0, catalogue::templates(messages));
    for found in Regex::new(IN_MARKUP)?.captures_iter(markup) {
        let (id, span) = (&found[1], found.get(0).expect("a match has a span").range());
        let message = messages.get(id).with_context(|| format!("the catalogue has no message {id}"))?;
        ensure!(
            message.arguments == Vec::from_iter(found.get(2).map(|it| it.as_str())),
            "{id} takes {:?}",
            message.arguments
        );
        let text = catalogue::joined(&message.forms[0].1, |_| "\x01".into());
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        filled += &markup[copied_up_to..span.start];
        filled += &found
            .get(3)
            .map_or(text.clone(), |it| format!("<span data-around>{}</span>", text.replace('\x01', it.as_str())));
        copied_up_to = span.end;
        if ["</b>", "</button>", "</legend>"].iter().any(|end| markup[copied_up_to..].starts_with(end)) {
            filled += &"<wbr>".repeat(templates[id].matches('\x1f').count());
        }
    }
    Ok(filled + &markup[copied_up_to..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_gets_its_messages_as_text_and_a_wrong_id_or_argument_is_refused() {
        let messages = catalogue::read("less = 1 < \"2\"\nwon = { $name } won").unwrap();
        let filled = fill(&messages, "<p>{{less}} {{won name='<b></b>'}}").unwrap();
        assert_eq!(filled, "<p>1 &lt; &quot;2&quot; <span data-around><b></b> won</span>");
        for wrong in ["{{more}}", "{{won}}", "{{won who='x'}}"] {
            assert!(fill(&messages, wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn two_messages_that_read_the_same_are_told_apart() {
        let messages = catalogue::read("a_dialog = Cancel\na_move = Cancel").unwrap();
        assert_eq!(fill(&messages, "<b>{{a_dialog}}</b><b>{{a_move}}</b>").unwrap(), "<b>Cancel</b><b>Cancel<wbr></b>");
    }

    #[test]
    fn a_mistake_in_the_catalogue_has_its_line_or_its_id() {
        let cause = |source| catalogue::read(source).err().unwrap();
        assert!(cause("a = A\nb = { $x").contains("line 2"));
        assert!(cause("a = A\na = B").contains("a: two messages"));
    }
}
