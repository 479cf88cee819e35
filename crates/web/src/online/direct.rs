//! One attempt at a WebRTC data channel to the other player. Play never waits for it, so a failure needs no handling.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, JSON};
use net::wire::{IceServer, Signal};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelState, RtcDataChannelType, RtcIceServer,
    RtcPeerConnection, RtcSdpType, RtcSessionDescriptionInit,
};

use super::link::{MOST_UNSENT_BYTES, bytes_of};
use super::wake;
use crate::dom;

/// More than any machine has addresses.
const MOST_CANDIDATES: u32 = 64;

pub enum Output {
    /// To be passed to the other player.
    Signal(Signal),
    Packet(Vec<u8>),
}

#[derive(Clone, Default)]
struct Outbox(Rc<RefCell<Vec<Output>>>);

impl Outbox {
    fn post(&self, output: Output) {
        self.0.borrow_mut().push(output);
        wake();
    }
}

pub struct Direct {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    outbox: Outbox,
    candidates: u32,
    _listeners: [EventListener; 2],
}

impl Direct {
    /// Makes an offer, or answers one. `None` in a browser that has WebRTC switched off.
    pub fn open(ice_servers: &[IceServer], offer: Option<&str>) -> Option<Self> {
        let configuration = RtcConfiguration::new();
        configuration.set_ice_servers(&ice_servers.iter().map(describe).collect::<Array>());
        let connection = RtcPeerConnection::new_with_configuration(&configuration).ok()?;

        // Every packet repeats what is unanswered, so resending or ordering them would only add delay.
        let unreliable = RtcDataChannelInit::new();
        unreliable.set_ordered(false);
        unreliable.set_max_retransmits(0);
        unreliable.set_negotiated(true);
        unreliable.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("match", &unreliable);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);

        let outbox = Outbox::default();
        let (packets, candidates) = (outbox.clone(), outbox.clone());
        let _listeners = [
            EventListener::new(&channel, "message", move |event| packets.post(Output::Packet(bytes_of(event)))),
            EventListener::new(&connection, "icecandidate", move |event| {
                let candidate = dom::get(event, "candidate");
                if let Some(text) = JSON::stringify(&candidate).ok().filter(|_| candidate.is_object()) {
                    candidates.post(Output::Signal(Signal::Candidate(text.into())));
                }
            }),
        ];
        let direct = Self { connection, channel, outbox, candidates: 0, _listeners };
        if let Some(offer) = offer {
            direct.take_description(RtcSdpType::Offer, offer);
        }
        direct.introduce_self(offer.is_none());
        Some(direct)
    }

    /// The connection does what it is asked in order, so a candidate may follow its description at once.
    pub fn hear(&mut self, signal: &Signal) {
        match signal {
            Signal::Answer(answer) => self.take_description(RtcSdpType::Answer, answer),
            Signal::Candidate(text) if self.candidates < MOST_CANDIDATES => {
                self.candidates += 1;
                let Ok(candidate) = JSON::parse(text) else { return };
                let candidate = Some(candidate.unchecked_ref());
                ignore_failure(self.connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(candidate).into());
            }
            _ => {}
        }
    }

    pub fn take_output(&self) -> Vec<Output> {
        mem::take(&mut self.outbox.0.borrow_mut())
    }

    pub fn send(&self, packet: &[u8]) {
        if self.channel.ready_state() == RtcDataChannelState::Open && self.channel.buffered_amount() < MOST_UNSENT_BYTES
        {
            self.channel.send_with_u8_array(packet).ok();
        }
    }

    fn take_description(&self, kind: RtcSdpType, sdp: &str) {
        let description = RtcSessionDescriptionInit::new(kind);
        description.set_sdp(sdp);
        ignore_failure(self.connection.set_remote_description(&description).into());
    }

    fn introduce_self(&self, is_offer: bool) {
        let (connection, outbox) = (self.connection.clone(), self.outbox.clone());
        let making = JsFuture::from(if is_offer { connection.create_offer() } else { connection.create_answer() });
        spawn_local(async move {
            let Ok(description) = making.await else { return };
            let sdp = dom::get(&description, "sdp").as_string().unwrap_or_default();
            outbox.post(Output::Signal(if is_offer { Signal::Offer(sdp) } else { Signal::Answer(sdp) }));
            ignore_failure(connection.set_local_description(description.unchecked_ref()).into());
        });
    }
}

impl Drop for Direct {
    fn drop(&mut self) {
        self.connection.close();
    }
}

fn describe(server: &IceServer) -> RtcIceServer {
    let described = RtcIceServer::new();
    dom::set(&described, "urls", &server.url.as_str().into());
    described.set_username(&server.username);
    described.set_credential(&server.credential);
    described
}

fn ignore_failure(promise: JsValue) {
    dom::when_settled(&promise, Box::new(|_, _| {}));
}
