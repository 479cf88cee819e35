//! Reading one value of a patch, with errors that say where it is.

use sim::{Fx, Side, Ticks, fx, secs};

use crate::Value;

pub type Result<T = ()> = core::result::Result<T, String>;

pub struct Field<'a> {
    /// The last step of the path, or nothing for an item of a list.
    pub name: &'a str,
    pub value: &'a Value,
    path: String,
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { name: "", value, path: String::new() }
    }

    pub fn error(&self, cause: &str) -> String {
        let is_root = self.path.is_empty();
        [if is_root { "the patch" } else { &self.path }, ": ", cause].concat()
    }

    pub fn unknown(&self) -> String {
        self.error("unknown field")
    }

    pub fn fields(&self) -> Result<Vec<Self>> {
        let Value::Object(entries) = self.value else { return Err(self.error("expected an object")) };
        let dot = if self.path.is_empty() { "" } else { "." };
        let mut fields = Vec::new();
        for (name, value) in entries {
            fields.push(Self { name, value, path: [self.path.as_str(), dot, name].concat() });
        }
        Ok(fields)
    }

    pub fn items(&self, limit: usize) -> Result<Vec<Self>> {
        let Value::List(values) = self.value else { return Err(self.error("expected an array")) };
        if values.len() > limit {
            return Err(self.error(&format!("too many items, the limit is {limit}")));
        }
        let mut items = Vec::new();
        for (index, value) in values.iter().enumerate() {
            items.push(Self { name: "", value, path: format!("{}[{index}]", self.path) });
        }
        Ok(items)
    }

    pub fn flag(&self) -> Result<bool> {
        match self.value {
            Value::Bool(flag) => Ok(*flag),
            _ => Err(self.error("expected true or false")),
        }
    }

    pub fn is_text(&self, expected: &str) -> bool {
        matches!(self.value, Value::Text(text) if text == expected)
    }

    pub fn number(&self) -> Result<f64> {
        match self.value {
            Value::Number(number) if number.is_nan() => Err(self.error("expected a number, not NaN")),
            Value::Number(number) => Ok(*number),
            _ => Err(self.error("expected a number")),
        }
    }

    /// The nearest whole number that a `u32` holds.
    pub fn count(&self) -> Result<u32> {
        Ok((self.number()? + 0.5) as u32)
    }

    pub fn side(&self) -> Result<Side> {
        Ok(if self.count()? == 0 { Side::P1 } else { Side::P2 })
    }

    pub fn seconds(&self) -> Result<Ticks> {
        Ok(secs(self.number()?))
    }

    /// Sets `target`, clamped. The value it has is always accepted, as play can carry it past what a patch may ask for.
    pub fn set(&self, target: &mut Fx, least: Fx, most: Fx) -> Result {
        let wanted = fx(self.number()?);
        if wanted != *target {
            *target = wanted.min(most).max(least);
        }
        Ok(())
    }

    pub fn set_within(&self, target: &mut Fx, limit: Fx) -> Result {
        self.set(target, -limit, limit)
    }
}

/// The field called `name`.
pub fn find<'a, 'b>(fields: &'a [Field<'b>], name: &str) -> Option<&'a Field<'b>> {
    fields.iter().find(|field| field.name == name)
}
