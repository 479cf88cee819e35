//! A span of real time.

/// The default has already run out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Timer {
    pub age: f32,
    lasts: f32,
}

impl Timer {
    pub fn start(lasts: f32) -> Self {
        Self { age: 0.0, lasts }
    }

    /// Tells whether this step ended it.
    pub fn advance(&mut self, seconds: f32) -> bool {
        let was_running = self.is_running();
        self.age = (self.age + seconds).min(self.lasts);
        was_running && !self.is_running()
    }

    pub fn is_running(self) -> bool {
        self.age < self.lasts
    }

    /// From 0 to 1.
    pub fn progress(self) -> f32 {
        if self.is_running() { self.age / self.lasts } else { 1.0 }
    }

    /// From 1 to 0.
    pub fn left(self) -> f32 {
        1.0 - self.progress()
    }
}
