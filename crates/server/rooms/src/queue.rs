//! The messages that wait to be written to one client. The bound is in bytes, so that a burst of small ones fits.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tungstenite::Message;

use crate::limits::{QUEUE_BLOCK_BYTES, QUEUE_BYTES};

pub struct Sender {
    messages: mpsc::UnboundedSender<(Message, OwnedSemaphorePermit)>,
    free_blocks: Arc<Semaphore>,
}

pub struct Receiver(mpsc::UnboundedReceiver<(Message, OwnedSemaphorePermit)>);

pub fn channel() -> (Sender, Receiver) {
    let (messages, receiver) = mpsc::unbounded_channel();
    (Sender { messages, free_blocks: Arc::new(Semaphore::new(QUEUE_BYTES / QUEUE_BLOCK_BYTES)) }, Receiver(receiver))
}

impl Sender {
    /// Tells whether the message fitted. It never waits.
    pub fn try_send(&self, message: Message) -> bool {
        let blocks = message.len().div_ceil(QUEUE_BLOCK_BYTES) as u32;
        let space = self.free_blocks.clone().try_acquire_many_owned(blocks);
        space.is_ok_and(|space| self.messages.send((message, space)).is_ok())
    }
}

impl Receiver {
    /// Waits for a message. Nothing is lost if the wait is cancelled.
    pub async fn next(&mut self) -> Option<Message> {
        self.0.recv().await.map(|(message, _)| message)
    }

    /// The messages that are waiting now.
    pub fn drain(&mut self) -> impl Iterator<Item = Message> {
        (0..self.0.len()).map_while(|_| self.0.try_recv().ok()).map(|(message, _)| message)
    }
}
