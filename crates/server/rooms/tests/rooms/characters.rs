//! Characters that travel.

use futures_util::StreamExt;
use net::roster::{Character, Command, MAX_CHARACTER_BYTES};
use net::wire::End;
use tokio::time::{Duration, timeout};

use crate::support::{Client, Server, TEST_TIMEOUT, assert_relays, room_id};

async fn second_socket(server: &Server, who: u8) -> Client {
    let mut client = server.connect(&format!("{}?characters", room_id(1))).await;
    client.send_bytes(vec![who; 16]).await;
    client
}

/// The owner repeats a piece until it arrives, as a page does.
async fn assert_carries(owner: &mut Client, piece: u8, to: &mut Client, owners_id: u8) {
    let sending = async {
        loop {
            owner.send_bytes(vec![piece]).await;
            if let Ok(arrived) = timeout(Duration::from_millis(50), to.0.next()).await {
                return arrived.unwrap().unwrap().into_data();
            }
        }
    };
    assert_eq!(timeout(TEST_TIMEOUT, sending).await.unwrap()[..], [owners_id, 0, 0, 0, piece]);
}

#[tokio::test]
async fn pieces_reach_only_those_who_want_them_and_never_the_match() {
    let server = Server::start().await;
    let (mut players, mut watcher) = (server.pair(1).await, server.watcher(1, 3).await);
    let (mut owner, mut to_p2, mut to_watcher) =
        (second_socket(&server, 1).await, second_socket(&server, 2).await, second_socket(&server, 3).await);
    players[1].command(Command::Want(vec![1])).await;
    assert_carries(&mut owner, 7, &mut to_p2, 1).await;
    // The first piece that the watcher gets is one of P2's, so it got none of P1's.
    watcher.command(Command::Want(vec![2])).await;
    assert_carries(&mut to_p2, 8, &mut to_watcher, 2).await;
    assert_relays(&mut players).await;
}

#[tokio::test]
async fn a_stranger_to_the_room_and_an_offer_over_the_limit_are_refused() {
    let server = Server::start().await;
    let [mut p1, _p2] = server.pair(1).await;
    assert_eq!(second_socket(&server, 9).await.end().await, Some(End::Unknown));
    let offer = |bytes| Command::Offer(Some(Character { name: "<b>\n".repeat(9), bytes, mark: 0 }));
    p1.command(offer(MAX_CHARACTER_BYTES)).await;
    let roster = p1.roster(|it| it.people[0].character.is_some()).await;
    assert_eq!(roster.people[0].character.as_ref().unwrap().name, "<b><b><b><b><b><");
    p1.command(offer(MAX_CHARACTER_BYTES + 1)).await;
    assert_eq!(p1.end().await, Some(End::BadMessage));
}
