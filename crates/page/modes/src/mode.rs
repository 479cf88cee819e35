//! What a mode is handed, and what it hands back.

use bots::Level;
use feedback::Seat;
use replay::{Online, Player, Recorder, Replay};
use sim::{Confirmed, Event, Input, State};
use stage::Caption;
use stage::hud::Hud;

use crate::kept_run::KeptRun;
use crate::status::Status;
use crate::tempo::Tempo;

/// A mode changes nothing outside itself. It reads a [`Context`], and returns a [`Step`] or some [`Request`]s.
pub trait Mode {
    fn kind(&self) -> Kind;

    /// Who plays each side, as a replay will name them.
    fn players(&self, state: &State) -> [Player; 2];

    /// The same for the feedback system, which also needs to know who is at this screen.
    fn seats(&self, state: &State) -> [Seat; 2] {
        self.players(state).map(|player| if player == Player::Person { Seat::Local } else { Seat::Computer })
    }

    /// Decides one tick, given what the people at this screen hold.
    fn tick(&mut self, context: &Context, inputs: [Input; 2]) -> Step<'_>;

    /// Is told the events of a [`Step::Play`]. `context` has the state that it led to.
    fn after_play(&mut self, _context: &Context, _events: &[Event]) -> Vec<Request> {
        Vec::new()
    }

    /// Is called after a [`Step::Show`].
    fn after_show(&mut self) -> Vec<Request> {
        Vec::new()
    }

    /// The replay that it is showing.
    fn replay(&self) -> Option<&Replay> {
        None
    }

    /// Takes a button's or a shortcut's action, unless the shell has dealt with it.
    fn act(&mut self, _context: &Context, _verb: &str, _object: &str) -> Vec<Request> {
        Vec::new()
    }

    /// Reads the network. The loop calls it before a frame's ticks, and whenever something arrives.
    fn receive(&mut self, _context: &Context) -> Vec<Request> {
        Vec::new()
    }

    /// Writes to the network. The loop calls it after those ticks, so that one packet holds them all.
    fn send(&mut self) {}

    fn tempo(&self) -> Tempo {
        Tempo::NORMAL
    }

    /// Writes the mode's own part of the HUD.
    fn show(&self, _context: &Context, _hud: &mut Hud) {}

    /// Fills in the mode's own part of what JavaScript is told.
    fn report(&self, _status: &mut Status) {}

    /// What the game's part of the HUD should say of this mode.
    fn caption(&self) -> Caption<'_> {
        Caption::default()
    }

    /// Whether to draw what can hit and be hit.
    fn shows_ranges(&self) -> bool {
        false
    }

    /// The id of a dialog that must stay up, because there is nothing to do behind it.
    fn required_menu(&self) -> Option<&'static str> {
        None
    }

    /// Who is playing, for the replays of an online match, with a number for that match which outlasts a reload.
    fn online(&self) -> Option<(u64, Online)> {
        None
    }

    /// What to ask before the player leaves, if leaving would destroy something.
    fn question_before_leaving(&self, _state: &State) -> Option<&'static str> {
        None
    }

    /// The player pressed Back, and the shell has put the mode's address back until they confirm it.
    fn address_restored(&mut self) {}

    /// Another mode is about to take over.
    fn leave(&mut self, _hud: &mut Hud) {}
}

/// What the shell needs to know about a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// The style sheets read it from `<body data-mode>`.
    pub id: &'static str,
    /// Others share the clock, so it never pauses or slows, and takes no patch.
    pub is_live: bool,
    /// The round plays itself. Keys and pads work the buttons in the element with this id.
    pub menu: Option<&'static str>,
}

impl Kind {
    pub const HOME: Self = Self { menu: Some("home"), ..Self::local("home") };
    pub const VIEWER: Self = Self { menu: Some("viewer"), ..Self::local("replay") };
    pub const ONLINE: Self = Self { is_live: true, ..Self::local("online") };

    pub const fn local(id: &'static str) -> Self {
        Self { id, is_live: false, menu: None }
    }
}

/// What a mode may know of the page.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub state: &'a State,
    /// A script has changed this round.
    pub is_patched: bool,
    /// It holds the round so far.
    pub recorder: &'a Recorder,
    /// The last round has left a replay.
    pub has_replay: bool,
    /// The computer's level that the player last fought.
    pub level: Level,
    /// The player's best in this game.
    pub best: u32,
    /// Time passes only when a script says so.
    pub has_manual_clock: bool,
}

/// What happens in one tick.
#[expect(clippy::large_enum_variant, reason = "it is returned and used at once, and a box would allocate each tick")]
pub enum Step<'a> {
    /// The game stands still.
    Wait,
    /// The shell runs the rules on from this state, records the tick and shows it.
    Play(State, [Input; 2]),
    /// The mode has run the rules itself, as a replay, a rollback and training's refill must.
    Show(Shown<'a>),
}

pub struct Shown<'a> {
    pub state: &'a State,
    pub events: &'a [Event],
    /// The ticks to record.
    pub confirmed: &'a [Confirmed],
    /// Set if the state does not follow from the last one shown.
    pub is_cut: bool,
}

impl<'a> Shown<'a> {
    pub fn unrecorded(state: &'a State, events: &'a [Event]) -> Self {
        Self { state, events, confirmed: &[], is_cut: false }
    }
}

/// What a mode asks of the shell.
pub enum Request {
    /// Puts another mode in this one's place.
    Enter(Box<Opening>),
    /// Opens an address, given as in a `go` action.
    Go(String),
    /// Writes an address over the present one, so that a reload comes back to the same set-up.
    ReplaceAddress(String),
    /// Opens the present address afresh.
    Restart,
    /// The mode stays, and goes on in a new match, which may be of another game.
    ChangeGame(Box<State>),
    /// Asks the player first. If they agree, the mode gets the action `verb`.
    Ask {
        question: &'static str,
        answer: &'static str,
        verb: &'static str,
    },
    OpenMenu(&'static str),
    CloseMenus,
    /// Jumps to a state that no tick led to.
    CutTo(Box<State>),
    /// Runs one tick now.
    Tick,
    RememberLevel(Level),
    /// Keeps these points if they beat the game's best.
    OfferBest(u32),
    /// Stores that the player has done the thing of this name.
    Achieve(String),
    /// Stores the arcade run as it now stands, or with `None` forgets it.
    KeepRun(Option<Box<KeptRun>>),
    /// Stores the round so far.
    SaveProgress,
    /// The round goes on from one that this recorder holds.
    GoOnRecording(Box<Recorder>),
    SaveReplay(Box<Replay>),
    /// Returns to whatever the viewer or a drill was opened from.
    CloseViewer,
}

/// How a mode begins.
pub struct Opening {
    pub mode: Box<dyn Mode>,
    pub state: State,
    /// The round so far, if it goes on from a replay.
    pub recorder: Option<Recorder>,
}

impl Opening {
    pub fn new(mode: impl Mode + 'static, state: State) -> Self {
        Self { mode: Box::new(mode), state, recorder: None }
    }
}

impl From<Opening> for Vec<Request> {
    fn from(opening: Opening) -> Self {
        vec![Request::Enter(Box::new(opening))]
    }
}
