//! The GGRS session, kept off the wall clock.
//!
//! GGRS resends, times out and measures the round trip by a clock of its own. Here every packet repeats what is
//! unanswered, its time-out is never reached, and [`super::peer`] does the measuring, all in the time handed in.

use std::cell::RefCell;
use std::mem;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{DesyncDetection, GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder, SessionState};
use sim::{Input, Side};

use super::envelope::{Content, Envelope};
use super::{CHECKSUM_EVERY, MAX_ROLLBACK};

const NEVER: Duration = Duration::from_secs(365 * 24 * 60 * 60);

pub struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = Self;
    /// The timeline keeps the states.
    type State = ();
    type Address = ();
}

impl ggrs::InputPredictor<Input> for Config {
    /// What was held stays held, but is not pressed again.
    fn predict(previous: Input) -> Input {
        previous.held.into()
    }
}

#[derive(Default)]
struct Mail {
    incoming: Vec<((), Message)>,
    /// The newest of each kind, which says all that the older ones did.
    outgoing: Vec<Envelope>,
    urgent: bool,
}

struct Socket(Rc<RefCell<Mail>>);

impl ggrs::NonBlockingSocket<()> for Socket {
    fn send_to(&mut self, message: &Message, _: &()) {
        let Some(envelope) = Envelope::of(message) else { return };
        let mut mail = self.0.borrow_mut();
        match envelope.body {
            Content::SyncRequest(_) | Content::SyncReply(_) | Content::Inputs { .. } => mail.urgent = true,
            Content::Acknowledge(_) | Content::Checksum { .. } => {}
            Content::QualityReport(..) | Content::QualityReply(_) | Content::KeepAlive => return,
        }
        mail.outgoing.retain(|older| mem::discriminant(&older.body) != mem::discriminant(&envelope.body));
        mail.outgoing.push(envelope);
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        mem::take(&mut self.0.borrow_mut().incoming)
    }
}

pub struct Session {
    ggrs: P2PSession<Config>,
    mail: Rc<RefCell<Mail>>,
    side: Side,
    received: i32,
}

impl Session {
    pub fn new(side: Side) -> Self {
        let mail = Rc::<RefCell<Mail>>::default();
        let started = SessionBuilder::new()
            .with_max_prediction_window(MAX_ROLLBACK)
            .with_desync_detection_mode(DesyncDetection::On { interval: CHECKSUM_EVERY })
            .with_disconnect_timeout(NEVER)
            .with_disconnect_notify_delay(NEVER)
            .add_player(PlayerType::Local, side as usize)
            .and_then(|builder| builder.add_player(PlayerType::Remote(()), side.other() as usize))
            .and_then(|builder| builder.start_p2p_session(Socket(mail.clone())));
        let Ok(mut ggrs) = started else { unreachable!("two players fill the two handles") };
        ggrs.poll_remote_clients();
        Self { ggrs, mail, side, received: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.ggrs.current_state() == SessionState::Running
    }

    /// How many ticks have been run on a guess at the other's input. It is negative when inputs arrive early.
    pub fn lead(&self) -> i32 {
        self.ggrs.current_frame() - self.received
    }

    /// How many ticks have both players' inputs.
    pub fn confirmed_ticks(&self) -> u32 {
        (self.ggrs.confirmed_frame() + 1) as u32
    }

    pub fn receive(&mut self, envelopes: &[Envelope]) {
        let tick = self.ggrs.current_frame();
        let admitted = envelopes.iter().filter_map(|envelope| envelope.admit(tick, &mut self.received));
        self.mail.borrow_mut().incoming.extend(admitted.map(|message| ((), message)));
        self.ggrs.poll_remote_clients();
    }

    pub fn has_news(&self) -> bool {
        self.mail.borrow().urgent
    }

    /// What to send now. A greeting that is unanswered, and the latest inputs, are kept to be sent again.
    pub fn take_outgoing(&mut self) -> Vec<Envelope> {
        let (running, mut mail) = (self.is_running(), self.mail.borrow_mut());
        let envelopes = mail.outgoing.clone();
        mail.urgent = false;
        mail.outgoing.retain(|envelope| match envelope.body {
            Content::SyncRequest(_) => !running,
            Content::Inputs { .. } => true,
            _ => false,
        });
        envelopes
    }

    pub fn set_delay(&mut self, ticks: u8) {
        // It fails only for a handle that is not local.
        self.ggrs.set_input_delay(self.side as usize, ticks.into()).ok();
    }

    /// What to do for this tick. There is no step among the requests when the other player is too far behind.
    pub fn advance(&mut self, input: Input) -> Vec<GgrsRequest<Config>> {
        self.ggrs
            .add_local_input(self.side as usize, input)
            .and_then(|()| self.ggrs.advance_frame())
            .unwrap_or_default()
    }

    pub fn found_desync(&mut self) -> bool {
        self.ggrs.events().any(|event| matches!(event, GgrsEvent::DesyncDetected { .. }))
    }
}
