//! JavaScript's values without a browser.

use sim::{Fx, Ticks, Vector};

/// A JavaScript value.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
    /// Anything that JSON lacks, such as `undefined` or a function.
    Other,
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    /// A field of an object. It is `Other` if there is none.
    pub fn get(&self, name: &str) -> &Self {
        self.fields().iter().find(|(own, _)| own == name).map_or(&Self::Other, |(_, value)| value)
    }

    /// Empty for anything but an object.
    pub fn fields(&self) -> &[(String, Self)] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    /// Empty for anything but a list.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(flag) = *self { Some(flag) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// Builds an object.
#[derive(Default)]
pub struct Fields(Vec<(String, Value)>);

impl Fields {
    pub fn put(&mut self, name: &str, value: Value) {
        self.0.push((name.into(), value));
    }

    pub fn number(&mut self, name: &str, number: f64) {
        self.put(name, Value::Number(number));
    }

    pub fn fixed(&mut self, name: &str, number: Fx) {
        self.number(name, number.to_f64());
    }

    pub fn seconds(&mut self, name: &str, time: Ticks) {
        self.number(name, time.seconds());
    }

    pub fn motion(&mut self, position: Vector, velocity: Vector) {
        let (Vector { x, y, z }, Vector { x: vx, y: vy, z: vz }) = (position, velocity);
        for (name, number) in [("x", x), ("y", y), ("z", z), ("vx", vx), ("vy", vy), ("vz", vz)] {
            self.fixed(name, number);
        }
    }

    pub fn finish(self) -> Value {
        Value::Object(self.0)
    }
}
