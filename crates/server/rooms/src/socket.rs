//! A WebSocket that works within the limits on size, rate and time.

use std::future::{pending, poll_fn};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::Poll;
use std::time::Duration;

use axum::body::Bytes;
use futures_util::{SinkExt, StreamExt};
use net::wire::{self, End, MAX_MESSAGE_BYTES, Pace, ToPage};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_util::io::InspectReader;
use tungstenite::Message;
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use crate::limits::{CLIENT_TIMEOUT, QUEUE_BYTES};
use crate::metrics::reason;
use crate::pace::WantedPace;
use crate::rate_limit::RateLimit;

/// The buffer grows for a larger message. The library's default is 128 KiB for each connection.
const READ_BUFFER_BYTES: usize = 1024;
/// It must hold a whole roster. It also bounds the pongs owed to a client that pings and never reads.
const WRITE_BUFFER_BYTES: usize = QUEUE_BYTES;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a connection stops. `None` means that the page or the network ended it.
pub type Stop = Option<End>;

pub trait Transport: AsyncRead + AsyncWrite + Send + Unpin + 'static {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin + 'static> Transport for T {}

pub struct Socket {
    stream: WebSocketStream<Box<dyn Transport>>,
    /// Set once the client has gone over the rate limit.
    too_fast: Arc<AtomicBool>,
    wanted_pace: WantedPace,
    told_pace: Pace,
}

impl Socket {
    /// `transport` has completed the WebSocket handshake.
    pub(crate) async fn new(transport: impl Transport, wanted_pace: WantedPace) -> Self {
        let too_fast = Arc::<AtomicBool>::default();
        let (mut limit, exceeded) = (RateLimit::new(Instant::now()), too_fast.clone());
        let counted: Box<dyn Transport> = Box::new(InspectReader::new(transport, move |bytes| {
            if !limit.allows(bytes, Instant::now()) {
                exceeded.store(true, Relaxed);
            }
        }));
        let config = WebSocketConfig::default()
            .max_message_size(Some(MAX_MESSAGE_BYTES))
            .max_frame_size(Some(MAX_MESSAGE_BYTES))
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(MAX_MESSAGE_BYTES)
            .max_write_buffer_size(WRITE_BUFFER_BYTES);
        let stream = WebSocketStream::from_raw_socket(counted, Role::Server, Some(config)).await;
        Self { stream, too_fast, wanted_pace, told_pace: Pace::default() }
    }

    /// The next message, which must be binary. Nothing is lost if the wait is cancelled.
    pub async fn read(&mut self) -> Result<Bytes, Stop> {
        let Message::Binary(bytes) = self.read_any().await? else { return Err(Some(End::BadMessage)) };
        Ok(bytes)
    }

    /// The same, for a message that is binary or text.
    pub(crate) async fn read_any(&mut self) -> Result<Message, Stop> {
        loop {
            match self.next().await? {
                Some(Ok(message @ (Message::Binary(_) | Message::Text(_)))) => return Ok(message),
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Frame(_))) => {}
                Some(Err(tungstenite::Error::Capacity(_))) => return Err(Some(End::BadMessage)),
                Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(None),
            }
        }
    }

    /// Tokio makes a read loop yield now and then, so the limit also interrupts a message that never ends.
    async fn next(&mut self) -> Result<Option<tungstenite::Result<Message>>, End> {
        poll_fn(|context| {
            let polled = if self.too_fast.load(Relaxed) { Poll::Pending } else { self.stream.poll_next_unpin(context) };
            if self.too_fast.load(Relaxed) { Poll::Ready(Err(End::TooFast)) } else { polled.map(Ok) }
        })
        .await
    }

    pub async fn send(&mut self, message: &ToPage) -> Result<(), Stop> {
        self.send_encoded([Message::binary(wire::encode(message))].into_iter()).await
    }

    /// Any new pace goes with it.
    pub async fn send_beat(&mut self) -> Result<(), Stop> {
        let pace = self.wanted_pace.get();
        if std::mem::replace(&mut self.told_pace, pace) != pace {
            self.send(&ToPage::Pace(pace)).await?;
        }
        self.send(&ToPage::Beat).await
    }

    /// Flushes once for all the messages, so that a server that has fallen behind does less work for each.
    pub(crate) async fn send_encoded(&mut self, messages: impl Iterator<Item = Message>) -> Result<(), Stop> {
        let writing = async {
            for message in messages {
                self.stream.feed(message).await?;
            }
            self.stream.flush().await
        };
        timeout(CLIENT_TIMEOUT, writing).await.map_err(|_| End::TooSlow)?.map_err(|_| None)
    }

    /// Sends the close code and waits briefly for the page's own. Dropping a socket with unread data resets it, and the
    /// code could be lost.
    pub async fn close(mut self, stop: Stop) {
        let closing = async {
            if let Some(end) = stop {
                let frame = CloseFrame { code: end.code().into(), reason: reason(stop).into() };
                self.stream.send(Message::Close(Some(frame))).await.ok();
            }
            while let Ok(Some(Ok(_))) = self.next().await {}
            if self.too_fast.load(Relaxed) {
                // A client that floods gets the same time to read its code, but no more of its frames are read.
                pending().await
            }
        };
        timeout(CLOSE_TIMEOUT, closing).await.ok();
    }
}
