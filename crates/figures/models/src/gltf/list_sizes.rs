//! Counts the items of a glTF's lists without keeping them. Three bytes of JSON can take hundreds once parsed.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::limits;

/// Fields that the importer skips or keeps little of, so their size does not matter.
const NOT_COUNTED: [&str; 6] = ["extras", "extensions", "min", "max", "targets", "weights"];

pub enum Refusal {
    OverLimit(String),
    Damaged(serde_json::Error),
}

pub fn check(json: &str) -> Result<(), Refusal> {
    let mut counter = Counter { total: 0, over_limit: None };
    let walked = (&mut counter).deserialize(&mut serde_json::Deserializer::from_str(json));
    walked.map_err(|error| counter.over_limit.map_or(Refusal::Damaged(error), Refusal::OverLimit))
}

struct Counter {
    total: usize,
    over_limit: Option<String>,
}

impl Counter {
    /// The error only stops the walk. Its cause is left in `over_limit`.
    fn check<E: Error>(&mut self, items: usize) -> Result<(), E> {
        let one_list = limits::check_count(items, limits::LIST_ITEMS, text::things_nodes_meshes_or_other_items());
        let all_lists =
            limits::check_count(self.total, limits::ALL_LIST_ITEMS, text::things_nodes_meshes_and_other_items());
        self.over_limit = one_list.and(all_lists).err();
        self.over_limit.as_ref().map_or(Ok(()), |cause| Err(E::custom(cause)))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Counter {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Counter {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any JSON value")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        let mut items = 0;
        while list.next_element_seed(&mut *self)?.is_some() {
            (items, self.total) = (items + 1, self.total + 1);
            self.check(items)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut fields = 0;
        while let Some(name) = object.next_key::<String>()? {
            if NOT_COUNTED.contains(&name.as_str()) {
                object.next_value::<IgnoredAny>()?;
            } else {
                object.next_value_seed(&mut *self)?;
            }
            fields += 1;
            self.check(fields)?;
        }
        Ok(())
    }

    fn visit_str<E>(self, _: &str) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}
