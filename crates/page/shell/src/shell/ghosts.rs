//! Opens the matches that have a ghost in them, from an address or for the screens of `site/ghosts/`. It is downloaded on use.

use ghosts::bout::{Bout, Opponent};
use ghosts::{Error, Ghost, built_in};
use modes::ghosts::challenge::{self, Challenge};
use modes::ghosts::{drill, lobby};
use modes::{Kind, viewer};
use parts::{Absent, Part};
use replay::{Playback, Replay};
use sim::main_event::{FighterId, MainEvent, ROSTER};
use sim::{ExtraMode, Side, State};

use super::Shell;

use crate::address::GHOST_FRAGMENT;
use crate::effect::Effect;
use crate::fighter_files::unpack;

const HUB: Kind = Kind::local("ghosts");

pub trait Ghosts: Sync {
    /// Opens the mode that the address names, or else its ghost.
    fn open(&self, shell: &mut Shell) -> Result<(), Absent>;
}

struct Downloaded;

impl Ghosts for Downloaded {
    fn open(&self, shell: &mut Shell) -> Result<(), Absent> {
        modes::main_event::downloaded()?;
        let kind = match shell.address.local_mode() {
            Some((_, ExtraMode::Daily)) => challenge::DAILY,
            Some((_, ExtraMode::Survival)) => challenge::SURVIVAL,
            Some(_) => HUB,
            None => return shell.open_ghost(),
        };
        shell.enter(lobby::opening(kind, shell.seed()));
        Ok(())
    }
}

parts::slot! {
    pub static GHOSTS: dyn Ghosts = Downloaded, in Ghosts;
    pub fn register();
}

pub fn ghost_from_text(text: &str) -> Result<Ghost, Error> {
    Ghost::from_text_with(text, &unpack)
}

/// It always says that it is a ghost, or the computer.
pub fn name_of(opponent: &Opponent) -> String {
    match opponent {
        Opponent::Computer(_, level) => text::seat_computer(level).to_string(),
        Opponent::Ghost(ghost) if ghost.name.is_empty() => text::ghost().into(),
        Opponent::Ghost(ghost) => match built_in::all().iter().find(|it| it.name == ghost.name && it.ghost() == *ghost)
        {
            Some(built_in) => text::ghost_built_in_name(text::words(built_in.name)).to_string(),
            None => text::ghost_of(&ghost.name).to_string(),
        },
    }
}

impl Shell {
    fn open_ghost(&mut self) -> Result<(), Absent> {
        match ghost_from_text(self.address.ghost().unwrap_or_default()) {
            Ok(ghost) => {
                let (bout, level) = (Bout::against(ghost, self.seed()), self.address.level("p1").flatten());
                let name = name_of(&bout.opponent);
                self.enter(Challenge::new(challenge::FREE, bout, name, text::ghost_line().into()).at_select(level));
            }
            Err(Error::NeedsFighters) => return Err(Absent(Part::FighterFiles)),
            Err(error) => {
                self.address.shown.clear();
                self.open_address(self.address.clone());
                self.notify(error.message());
            }
        }
        Ok(())
    }

    /// Goes to the address of the ghost with this text. To watch it, the computer takes P1.
    pub fn meet_ghost(&mut self, text: &str, is_watched: bool) {
        let seat = if is_watched { format!("&p1={}", self.settings.level) } else { String::new() };
        let mut address = self.address.leading_to(&["game=main-event", &seat].concat(), None);
        address.shown = [GHOST_FRAGMENT, text].concat();
        self.effects.push(Effect::PushAddress(address.query()));
        self.open_address(address);
    }

    /// The address stays as it is, so a reload comes back to the screen that has set the match.
    pub fn begin_bout(&mut self, kind: Kind, bout: Bout, own: FighterId, line: String) {
        let name = name_of(&bout.opponent);
        self.enter(Challenge::new(kind, bout, name, line).begun_with(own));
    }

    /// The roster, and then the player's own fighters.
    pub fn cards(&self) -> impl Iterator<Item = FighterId> + use<> {
        ROSTER.into_iter().chain(self.guests.all.iter().copied())
    }

    /// The match on screen, with its replay once it has ended, unless a script has patched it.
    pub fn standing(&self) -> (&State, Option<&Replay>) {
        (&self.session.state, self.session.last_round.as_ref())
    }

    pub fn own_fighter(&self) -> FighterId {
        MainEvent::of(&self.session.state).map_or(ROSTER[0], |rules| rules.choices[Side::P1].id)
    }

    /// With advice it is a drill.
    pub fn visit_moment(&mut self, mut playback: Playback, side: Side, position: u32, advice: Option<String>) {
        playback.seek(position.saturating_sub(drill::LEAD_IN));
        let opening = match advice {
            Some(advice) => drill::opening(playback, side, position, advice),
            None => Some(viewer::opening(playback)),
        };
        opening.into_iter().for_each(|opening| self.visit(opening));
    }
}
