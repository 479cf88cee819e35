//! The keys of one number, and its value between them.

use super::records::{Fields, Record, Value};

const HOLDS: i32 = 0x2;
const CUBIC: i32 = 0x8;

pub struct Curve {
    /// At least one, in order.
    pub keys: Vec<Key>,
}

#[derive(Clone, Copy)]
pub struct Key {
    pub seconds: f64,
    value: f64,
    onward: Onward,
}

/// How the value goes on to the next key.
#[derive(Clone, Copy, PartialEq)]
enum Onward {
    Holds,
    Straight,
    /// The change in a second as it leaves this key, and as it reaches the next.
    Cubic([f32; 2]),
}

impl Key {
    pub fn holds(&self) -> bool {
        self.onward == Onward::Holds
    }
}

impl Curve {
    pub fn has_keys(record: &Record) -> bool {
        !record.floats("KeyTime").is_empty()
    }

    /// `None` if it is damaged.
    pub fn read(record: &Record, ticks_a_second: f64) -> Option<Self> {
        let (times, values) = (record.floats("KeyTime"), record.floats("KeyValueFloat"));
        let is_sound =
            times.len() == values.len() && times.is_sorted() && times.iter().chain(&*values).all(|it| it.is_finite());
        let mut onward = onward(record);
        let key = |(time, &value): (&f64, _)| Key {
            seconds: time / ticks_a_second,
            value,
            onward: onward.next().unwrap_or(Onward::Straight),
        };
        (is_sound && !times.is_empty()).then(|| Self { keys: times.iter().zip(&*values).map(key).collect() })
    }

    /// Before the first key and after the last, the value holds.
    pub fn at(&self, seconds: f64) -> f64 {
        let next = self.keys.partition_point(|key| key.seconds <= seconds);
        let from = self.keys[next.saturating_sub(1)];
        let Some(to) = self.keys.get(next).filter(|_| next > 0) else { return from.value };
        let span = to.seconds - from.seconds;
        let share = (seconds - from.seconds) / span;
        match from.onward {
            Onward::Holds => from.value,
            Onward::Straight => from.value + (to.value - from.value) * share,
            Onward::Cubic([leaving, arriving]) => {
                let eased = from.value + (to.value - from.value) * share * share * (3.0 - 2.0 * share);
                let rest = 1.0 - share;
                eased + (f64::from(leaving) * rest - f64::from(arriving) * share) * span * share * rest
            }
        }
    }
}

/// For each key. The file gives runs of keys that share their flags and four numbers.
fn onward(record: &Record) -> impl Iterator<Item = Onward> {
    let numbers = match record.child("KeyAttrDataFloat").and_then(|it| it.properties.first()) {
        Some(Value::F32Array(numbers)) => numbers.as_chunks::<4>().0,
        _ => &[],
    };
    let runs = record.integers("KeyAttrFlags").iter().zip(numbers).zip(record.integers("KeyAttrRefCount"));
    runs.flat_map(|((flags, &[leaving, arriving, ..]), &keys)| {
        let onward = match flags & (HOLDS | CUBIC) {
            HOLDS => Onward::Holds,
            CUBIC if leaving.is_finite() && arriving.is_finite() => Onward::Cubic([leaving, arriving]),
            _ => Onward::Straight,
        };
        (0..keys).map(move |_| onward)
    })
}
