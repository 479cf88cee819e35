//! Whether the database works. A change is logged once, with its cause.

use std::time::Duration;

use tokio::time::Instant;

/// A full disk takes some writes and refuses others, so one success soon after a failure proves nothing.
const DOUBTED_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Fault {
    /// It answers, and has refused something.
    Refusing,
    /// No connection opens, so requests are refused without trying.
    Unreachable,
    /// It stays so until the server is started on a whole database.
    Damaged,
}

#[derive(Default)]
pub struct Health {
    pub failures: u64,
    trouble: Option<Trouble>,
}

struct Trouble {
    fault: Fault,
    cause: String,
    at: Instant,
}

impl Health {
    pub fn is_well(&self) -> bool {
        self.trouble.is_none()
    }

    pub fn why_unreachable(&self) -> Option<String> {
        self.trouble.as_ref().filter(|it| it.fault == Fault::Unreachable).map(|it| it.cause.clone())
    }

    pub fn note_failure(&mut self, fault: Fault, cause: String) {
        self.failures += 1;
        let known = self.trouble.as_ref().map(|it| it.fault);
        if known.is_none() || (fault == Fault::Damaged && known != Some(fault)) {
            tracing::error!(cause, "cannot store: rooms work, but not quick match or the boards");
        }
        if Some(fault) >= known {
            self.trouble = Some(Trouble { fault, cause, at: Instant::now() });
        }
    }

    pub fn note_connection(&mut self) {
        self.recover_if(|trouble| trouble.fault == Fault::Unreachable);
    }

    pub fn note_write(&mut self) {
        self.recover_if(|trouble| trouble.fault == Fault::Refusing && trouble.at.elapsed() >= DOUBTED_FOR);
    }

    fn recover_if(&mut self, is_over: fn(&mut Trouble) -> bool) {
        if self.trouble.take_if(is_over).is_some() {
            tracing::info!("the database works again");
        }
    }
}
