//! Works out the two fingerprints from the message types. Binary messages carry no names, so theirs do not count.

use serde::Deserialize;
use serde_reflection::{ContainerFormat, Error, Format, Named, Registry, Tracer, TracerConfig, VariantFormat};
use sim::Side;

use super::{BETWEEN_PAGES, PROTOCOL, mix};
use crate::feed::{Feed, Resume};
use crate::rollback::{Content, Packet};
use crate::roster::{Allowed, Command, Format as Seating, Half, News, Place, ToScreen};
use crate::wire::{End, Finish, Hello, Purpose, Signal, ToPage, ToServer};

/// The trial matches of `rules_version` cover these.
const NOT_COUNTED: [&str; 2] = ["Game", "State"];

/// The layout of the types before the semicolon, as text. Every enum inside them must be listed after it.
macro_rules! layout_of {
    ($($message:ty),+; $($inner:ty),*) => {{
        let trace = || {
            let mut tracer = Tracer::new(TracerConfig::default());
            $(tracer.trace_simple_type::<$inner>().unwrap();)*
            (vec![$(tracer.trace_simple_type::<$message>().unwrap().0),+], tracer)
        };
        let unlisted = if let Err(Error::MissingVariants(names)) = trace().1.registry() { names } else { Vec::new() };
        let (messages, tracer) = trace();
        Types { registry: tracer.registry_unchecked(), unlisted }.row(&messages)
    }};
}

struct Types {
    registry: Registry,
    unlisted: Vec<String>,
}

impl Types {
    fn row<'a>(&self, formats: impl IntoIterator<Item = &'a Format>) -> String {
        formats.into_iter().map(|format| self.format(format)).collect()
    }

    fn fields(&self, fields: &[Named<Format>]) -> String {
        self.row(fields.iter().map(|field| &field.value))
    }

    fn format(&self, format: &Format) -> String {
        match format {
            Format::TypeName(name) if NOT_COUNTED.contains(&name.as_str()) => format!("{name} "),
            Format::TypeName(name) => {
                assert!(!self.unlisted.contains(name), "list the enum {name} in this test");
                self.container(&self.registry[name])
            }
            Format::Option(inner) => format!("option({})", self.format(inner)),
            Format::Seq(inner) => format!("list({})", self.format(inner)),
            Format::Tuple(items) => self.row(items),
            Format::TupleArray { content, size } => self.format(content).repeat(*size),
            Format::Map { key, value } => format!("list({})", self.row([&**key, &**value])),
            primitive => format!("{primitive:?} "),
        }
    }

    fn container(&self, container: &ContainerFormat) -> String {
        match container {
            ContainerFormat::UnitStruct => String::new(),
            ContainerFormat::NewTypeStruct(inner) => self.format(inner),
            ContainerFormat::TupleStruct(items) => self.row(items),
            ContainerFormat::Struct(fields) => self.fields(fields),
            ContainerFormat::Enum(variants) => {
                let each = variants.values().map(|variant| match &variant.value {
                    VariantFormat::Unit | VariantFormat::Variable(_) => String::new(),
                    VariantFormat::NewType(inner) => self.format(inner),
                    VariantFormat::Tuple(items) => self.row(items),
                    VariantFormat::Struct(fields) => self.fields(fields),
                });
                format!("either({})", each.collect::<Vec<_>>().join("|"))
            }
        }
    }
}

/// The room's screen speaks JSON, in which names do count.
fn names_in_json() -> String {
    let mut tracer = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($each:ty),+) => { $(tracer.trace_simple_type::<$each>().unwrap();)+ };
    }
    trace!(Side, Finish, Seating, Allowed, Half, Place, News, Command, ToScreen);
    format!("{:?}", tracer.registry().unwrap())
}

fn fingerprint(layout: &str) -> u64 {
    layout.bytes().map(u64::from).fold(0, mix)
}

#[test]
fn the_protocol_is_the_layout_of_the_messages_and_the_count_of_close_codes() {
    let layout = layout_of!(Hello, ToServer, ToPage; Side, Finish, Purpose, Signal);
    let wanted = mix(fingerprint(&(layout + &names_in_json())), End::ALL.len() as u64);
    assert_eq!(PROTOCOL, wanted, "the wire has changed: set PROTOCOL to {wanted:#x}");
}

#[test]
fn the_version_between_pages_is_the_layout_of_their_packets() {
    let wanted = fingerprint(&layout_of!(Packet, Feed, Resume, crate::feed::Piece; Side, Finish, Content));
    assert_eq!(BETWEEN_PAGES, wanted, "the packets have changed: set BETWEEN_PAGES to {wanted:#x}");
}

#[test]
#[expect(dead_code, reason = "only the layout of these types is read")]
fn a_new_name_keeps_the_layout_and_a_new_field_variant_or_order_changes_it() {
    #[derive(Deserialize)]
    enum Before {
        Move { x: u8, far: bool },
    }
    #[derive(Deserialize)]
    enum Renamed {
        Walk { left: u8, running: bool },
    }
    #[derive(Deserialize)]
    enum Reordered {
        Move { far: bool, x: u8 },
    }
    #[derive(Deserialize)]
    enum Longer {
        Move { x: u8, far: bool, y: u8 },
    }
    #[derive(Deserialize)]
    enum Extended {
        Move { x: u8, far: bool },
        Stop,
    }
    let before = layout_of!(Before;);
    assert_eq!(layout_of!(Renamed;), before);
    assert!(![layout_of!(Reordered;), layout_of!(Longer;), layout_of!(Extended;)].contains(&before));
}
