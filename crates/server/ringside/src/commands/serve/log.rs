//! The server's log. One thread writes it, so that a closed, full or unread standard error only loses lines.
//!
//! `tracing-appender` has such a thread too, but it reports its own failures by printing, which can block or panic.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

const QUEUED_LINES: usize = 4096;
/// How long a stopping server waits for its last lines to be written.
const FLUSH_TIMEOUT: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Off,
}

enum Job {
    Write(Vec<u8>),
    /// Asks for a reply once the lines before it are written.
    Flush(SyncSender<()>),
}

pub struct Log {
    jobs: SyncSender<Job>,
    lost_lines: Arc<AtomicUsize>,
}

impl Log {
    /// Sends `tracing` events and panic messages to standard error.
    pub fn start(format: Format) -> Arc<Self> {
        let ((jobs, queue), lost_lines) = (mpsc::sync_channel(QUEUED_LINES), Arc::<AtomicUsize>::default());
        let log = Arc::new(Self { jobs, lost_lines: lost_lines.clone() });
        thread::spawn(move || write_lines(&queue, &lost_lines));

        let logger = tracing_subscriber::fmt().with_writer(log.clone()).with_target(false).log_internal_errors(false);
        // The database's library logs each try that fails. The ladder gives the cause, once.
        let ours = Targets::new().with_default(Level::INFO).with_target("sqlx", LevelFilter::OFF);
        match format {
            Format::Text => logger.finish().with(ours).init(),
            Format::Json => logger.json().flatten_event(true).finish().with(ours).init(),
            Format::Off => {}
        }
        // The default hook would block the panicking thread on standard error for ever.
        let panic_log = log.clone();
        panic::set_hook(Box::new(move |panic| {
            panic_log.queue(format!("{panic}\n").into_bytes());
            panic_log.flush();
        }));
        log
    }

    /// Waits briefly for the queued lines to be written.
    pub fn flush(&self) {
        let (reply, written) = mpsc::sync_channel(1);
        if self.jobs.try_send(Job::Flush(reply)).is_ok() {
            written.recv_timeout(FLUSH_TIMEOUT).ok();
        }
    }

    fn queue(&self, line: Vec<u8>) {
        if self.jobs.try_send(Job::Write(line)).is_err() {
            self.lost_lines.fetch_add(1, Ordering::Relaxed);
        }
    }
}

/// `tracing-subscriber` hands over each event in one write, so a line is kept or lost whole.
impl Write for &Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.queue(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_lines(queue: &Receiver<Job>, lost_lines: &AtomicUsize) {
    while let Ok(first) = queue.recv() {
        for job in [first].into_iter().chain(queue.try_iter()) {
            match job {
                Job::Write(line) => io::stderr().write_all(&line).ok(),
                Job::Flush(reply) => reply.send(()).ok(),
            };
        }
        // The queue is empty now, so there is space for this line.
        if let lines @ 1.. = lost_lines.swap(0, Ordering::Relaxed) {
            tracing::warn!(lines, "log lines were lost because standard error was not read in time");
        }
    }
}
