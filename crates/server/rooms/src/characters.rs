//! A page's second connection to its room, at `rooms/ID?characters`. It carries pieces of characters, and keeps none.

use std::convert::Infallible;

use net::wire::{End, Token};

use crate::directory::Directory;
use crate::socket::{Socket, Stop};

/// `first` is the first message, which is the token of someone in the room.
pub async fn carry(
    socket: &mut Socket,
    first: &[u8],
    room_id: &str,
    directory: &Directory,
) -> Result<Infallible, Stop> {
    let token = Token::try_from(first).map_err(|_| End::BadMessage)?;
    let room = directory.find(room_id).ok_or(End::Unknown)?;
    let (owner, mut queue) = room.lock().connect_for_characters(token).ok_or(End::Unknown)?;
    loop {
        tokio::select! {
            piece = socket.read() => room.lock().pass_piece(owner, &piece?),
            next = queue.next() => socket.send_encoded([next.ok_or(End::Left)?].into_iter()).await?,
        }
    }
}
