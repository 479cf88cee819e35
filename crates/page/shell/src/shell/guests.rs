//! The cards of Main Event's player select: the roster, and then the player's own fighters and the one in the address.

use parts::Absent;
use sim::main_event::tables::GOLD;
use sim::main_event::{FighterId, MOST_CARDS, MainEvent, Pick, ROSTER};
use sim::{Phase, Side};

use super::Shell;
use crate::fighter_files::{FIGHTER_FILES, fighter_in};
use crate::stored::{fighters, progress};

#[derive(Default)]
pub struct Guests {
    /// A state points at its list, so a list is never freed.
    pub all: &'static [FighterId],
    kept: Vec<FighterId>,
    /// The last one that player select has offered to keep or to delete.
    offered: Option<FighterId>,
    /// The one in the address.
    pub shared: Option<FighterId>,
}

impl Shell {
    /// Reads the address and the storage. It gives the reason why the address's fighter is refused, if it is.
    pub(super) fn read_guests(&mut self) -> Result<Option<String>, Absent> {
        let (links, guests) = (fighters::links(&*self.host.store), &mut self.guests);
        let shared = self.address.fighter.as_ref().map(|link| Ok(FIGHTER_FILES.get()?.read_link(link))).transpose()?;
        guests.kept.clear();
        for (_, link) in links {
            // One that this release cannot read stays in storage untouched.
            let Ok(id) = FIGHTER_FILES.get()?.read_link(&link) else { continue };
            guests.kept.retain(|&other| other != id);
            guests.kept.insert(guests.kept.partition_point(|other| other.key() < id.key()), id);
        }
        guests.shared = shared.clone().and_then(Result::ok);
        let unkept = guests.shared.filter(|id| !guests.kept.contains(id));
        let all: Vec<_> = unkept.iter().chain(&guests.kept).copied().collect();
        if all != guests.all {
            guests.all = all.leak();
        }
        Ok(shared.and_then(Result::err))
    }

    /// Brings the session's cards into line with the storage. Online, the room deals them.
    pub(super) fn seat_guests(&mut self) -> Result<(), Absent> {
        let is_local = self.session.kind().menu.is_none();
        if MainEvent::of(&self.session.state).is_none() || self.is_loading || self.session.kind().is_live {
            return Ok(());
        }
        let outcome = if is_local { self.read_guests().map(drop) } else { Ok(()) };
        let Some(rules) = MainEvent::of_mut(&mut self.session.state.rules) else { return outcome };
        let guests = if is_local { self.guests.all } else { &[] };
        if std::mem::replace(&mut rules.guests, guests) != guests {
            self.stage.jump_to(&self.session.state, &[]);
        }
        outcome
    }

    /// At player select, the guest who is on show: P1's, or else P2's.
    fn chosen_guest(&self) -> Option<FighterId> {
        let rules = MainEvent::of(&self.session.state).filter(|_| self.phase() == Phase::Select)?;
        rules.choices.into_iter().map(|choice| choice.id).find(|id| !id.is_built_in())
    }

    pub(super) fn offer_to_keep(&mut self) {
        if MainEvent::of(&self.session.state).is_none() || self.is_loading {
            return;
        }
        let guest = self.chosen_guest();
        // Online, nothing else has read which of them the player has.
        if guest.is_some() && std::mem::replace(&mut self.guests.offered, guest) != guest {
            self.read_guests().ok();
        }
        let (name, is_kept) = (guest.map_or("", FighterId::name), guest.map(|id| self.guests.kept.contains(&id)));
        self.hud.flag("#keep-fighter", 0, "hidden", is_kept != Some(false));
        self.hud.text("#keep-fighter", 0, text::fighter_keep(name));
        self.hud.flag("#delete-fighter", 0, "hidden", is_kept != Some(true) || self.session.kind().is_live);
        self.hud.text("#delete-fighter", 0, text::fighter_delete(name));
        self.hud.attribute("#delete-fighter", 0, "data-ask", text::fighter_delete_question(name));
    }

    pub(super) fn keep_guest(&mut self) {
        let Some(id) = self.chosen_guest() else { return };
        // One card stays free for a fighter from a link.
        let most = MOST_CARDS - ROSTER.len() - 1;
        if self.guests.kept.len() >= most {
            return self.notify(&text::fighter_too_many(most).to_string());
        }
        fighters::keep(id.table(), &*self.host.store);
        self.follow_kept();
    }

    /// It stays on show until another is chosen, so a mistake can still be undone.
    pub(super) fn delete_guest(&mut self) {
        for (name, link) in fighters::links(&*self.host.store) {
            if self.chosen_guest().is_some_and(|id| fighter_in(&link) == Ok(Some(id))) {
                self.host.store.remove(&name);
            }
        }
        self.follow_kept();
    }

    fn follow_kept(&mut self) {
        self.read_guests().and_then(|_| self.seat_guests()).ok();
    }

    /// Takes a side, and then a card's number, `random` or `prize`.
    pub(super) fn pick(&mut self, object: &str) {
        let (Some((side, what)), Some(rules)) = (object.split_once(' '), MainEvent::of(&self.session.state)) else {
            return;
        };
        let side = if side == "p2" { Side::P2 } else { Side::P1 };
        let has_achieved = |name: &str| progress::has_achieved(name, &*self.host.store);
        let has_mastered = |color| has_achieved(&[color, rules.choices[side].id.name()].join(" "));
        let pick = match what {
            "prize"
                if rules.choices[side].color == GOLD && (has_achieved("hard arcade") || has_mastered("obsidian")) =>
            {
                Pick::Obsidian
            }
            "prize" => Pick::Gold,
            card => card.parse().map_or(Pick::Random, Pick::Card),
        };
        self.controls.tap(side, pick.buttons());
    }
}
