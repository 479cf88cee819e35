//! One try at a drill: plays its ticks, and judges them.

use sim::main_event::commands::ButtonsFor;
use sim::main_event::commands::toward;
use sim::main_event::tables::{Class, Posture};
use sim::main_event::{Activity, Contact, ContactKind, Fight, Happening};
use sim::{Buttons, EventKind, Events, Input, Intent, Side};
use training::main_event::{Blocking, Defender};

use crate::drill::{Drill, Dummy, Need, Order, Step};

/// A chance counts as gone after this many ticks, which leaves time to see a late press.
const GRACE: u8 = 30;
const CLOSE: i32 = 1100;
const FAR: i32 = 4200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Done,
    Failed(Fault),
}

/// Moves are given by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// By the opponent's move.
    Struck(u8),
    WrongMove(u8),
    Missed,
    Blocked,
    /// The combo ended before its last step.
    Dropped,
    NotInRecovery,
    NotInAir,
    NotACounter,
    /// The chance went by.
    Waited,
    /// By this many ticks.
    TooEarly(u8),
    /// By so much that a count of ticks would not help.
    FarTooEarly,
    TooLate(u8),
}

#[derive(Clone)]
pub struct Attempt {
    pub fight: Fight,
    /// How many of the drill's steps have been taken.
    pub steps_done: usize,
    pub ticks: usize,
    pub verdict: Option<Verdict>,
    held: [Buttons; 2],
    defender: Defender,
    orders_done: usize,
    waited: u16,
    is_in_combo: bool,
    /// The move of the present step has come out.
    has_swung: bool,
    /// Since the dummy finished its orders.
    calm_for: u8,
}

impl Attempt {
    pub fn new(drill: &Drill) -> Self {
        let mut defender = Defender::new(0);
        let held = match drill.dummy {
            Dummy::Recorded { held, .. } => held,
            Dummy::Scripted { blocks, .. } => {
                defender.blocking = if blocks { Blocking::All } else { Blocking::AfterFirstHit };
                [Buttons::NONE; 2]
            }
        };
        Self {
            fight: drill.start,
            steps_done: 0,
            ticks: 0,
            verdict: None,
            held,
            defender,
            orders_done: 0,
            waited: 0,
            is_in_combo: false,
            has_swung: false,
            calm_for: 0,
        }
    }

    /// Plays one tick. After the verdict the fight goes on, and nothing more is judged.
    pub fn step(&mut self, drill: &Drill, own: Input, events: &mut Events) {
        let inputs = self.inputs(drill, own);
        events.begin(self.ticks as u32);
        self.fight.step(Side::BOTH.map(|side| Intent::new(inputs[side], self.held[side])), events);
        (self.held, self.ticks) = (inputs.map(|input| input.held), self.ticks + 1);
        if self.ticks <= drill.lead_in() {
            return;
        }
        for kind in events.kinds() {
            if let EventKind::MainEvent(happening) = kind {
                self.take(drill, |attempt, step| attempt.judge_event(drill.side, step, happening));
            }
        }
        self.take(drill, |attempt, step| attempt.judge_position(drill, step));
    }

    /// `judge` gives `Ok(true)` if the present step has been taken.
    fn take(&mut self, drill: &Drill, judge: impl FnOnce(&mut Self, Step) -> Result<bool, Fault>) {
        let Some(&step) = drill.steps.get(self.steps_done).filter(|_| self.verdict.is_none()) else { return };
        match judge(self, step) {
            Ok(false) => {}
            Ok(true) => {
                (self.steps_done, self.has_swung) = (self.steps_done + 1, false);
                self.verdict = (self.steps_done == drill.steps.len()).then_some(Verdict::Done);
            }
            Err(fault) => self.verdict = Some(Verdict::Failed(fault)),
        }
    }

    fn inputs(&mut self, drill: &Drill, own: Input) -> [Input; 2] {
        match &drill.dummy {
            Dummy::Recorded { inputs, lead_in, .. } => {
                let mut both = inputs.get(self.ticks).copied().unwrap_or_default();
                if self.ticks >= *lead_in {
                    both[drill.side] = own;
                }
                both
            }
            Dummy::Scripted { orders, .. } => {
                let ordered = self.follow(orders);
                [own, self.defender.input(&self.fight, ordered.into())]
            }
        }
    }

    fn follow(&mut self, orders: &[(u16, Order)]) -> Buttons {
        let Some(&(wait, order)) = orders.get(self.orders_done).filter(|_| self.fight.stop == 0) else {
            return Buttons::NONE;
        };
        self.waited += 1;
        if self.waited <= wait {
            return Buttons::NONE;
        }
        (self.orders_done, self.waited) = (self.orders_done + 1, 0);
        let dummy = &self.fight.fighters[Side::P2];
        match order {
            Order::Jump => Buttons::UP | toward(dummy.ahead()),
            Order::Move(index) => dummy.table().buttons_for(index, dummy.ahead()),
        }
    }

    fn judge_event(&mut self, own_side: Side, step: Step, happening: Happening) -> Result<bool, Fault> {
        let table = self.fight.fighters[own_side].table();
        match (happening, step) {
            (Happening::BrokeThrow(side), Step::BreakThrow) => Ok(side == own_side),
            (Happening::PushBlocked(side), Step::PushBlock) | (Happening::Cancelled(side), Step::Cancel) => {
                Ok(side == own_side)
            }
            (Happening::Swung { side, .. }, Step::Dodge) if side != own_side => {
                let own = &self.fight.fighters[own_side];
                Ok(own.activity == Activity::BackDash && !own.is_vulnerable())
            }
            (Happening::Swung { side, index }, _) if side == own_side => {
                self.has_swung = true;
                match step {
                    Step::Hit(wanted, _) if wanted == index => Ok(table.get(index).blow.is_none()),
                    Step::Punish(_) | Step::Escape(_) => Ok(false),
                    _ => Err(Fault::WrongMove(index)),
                }
            }
            (Happening::Contact(contact), _) if contact.attacker == own_side => self.judge_own_blow(step, contact),
            (Happening::Contact(_), Step::Hit(wanted, _)) if table.get(wanted).class == Class::Burst => Ok(false),
            (Happening::Contact(_), Step::RiseLate | Step::Roll) => Ok(false),
            (Happening::Contact(contact), _) if contact.kind.is_clean() => Err(Fault::Struck(contact.index)),
            (Happening::Contact(contact), Step::Block) => Ok(contact.kind == ContactKind::Blocked),
            _ => Ok(false),
        }
    }

    fn judge_own_blow(&mut self, step: Step, contact: Contact) -> Result<bool, Fault> {
        let need = match step {
            Step::Hit(wanted, need) if wanted == contact.index && self.has_swung => need,
            Step::Punish(_) => Need::InRecovery,
            _ => return Ok(false),
        };
        let combo = self.fight.fighters[contact.attacker].combo;
        match need {
            _ if !contact.kind.is_clean() => Err(Fault::Blocked),
            _ if std::mem::replace(&mut self.is_in_combo, true) && combo.moves == 1 => Err(Fault::Dropped),
            Need::InRecovery if contact.kind != ContactKind::Punish => Err(Fault::NotInRecovery),
            Need::Counter if contact.kind != ContactKind::Counter => Err(Fault::NotACounter),
            Need::InAir if combo.juggles == 0 => Err(Fault::NotInAir),
            _ => Ok(true),
        }
    }

    fn judge_position(&mut self, drill: &Drill, step: Step) -> Result<bool, Fault> {
        let (own, other) = (&self.fight.fighters[drill.side], &self.fight.fighters[drill.side.other()]);
        let is_over = match &drill.dummy {
            Dummy::Recorded { inputs, .. } => self.ticks >= inputs.len() && own.activity != Activity::Thrown,
            Dummy::Scripted { orders, .. } => {
                let is_calm = other.is_free() && !other.is_airborne() && other.shot.is_none() && own.is_free();
                let has_finished = !orders.is_empty() && self.orders_done == orders.len();
                self.calm_for = if is_calm && has_finished { self.calm_for.saturating_add(1) } else { 0 };
                self.calm_for > GRACE
            }
        };
        match step {
            Step::Walk if self.fight.distance() <= CLOSE => Ok(true),
            Step::WalkBack if self.fight.distance() >= FAR => Ok(true),
            Step::Dash if matches!(own.activity, Activity::Dash | Activity::AirDash) => Ok(true),
            Step::Jump if own.activity == Activity::Jump && own.vy > 0 => Ok(true),
            Step::RiseLate if own.activity == Activity::StayingDown => Ok(true),
            Step::Roll if own.activity == Activity::Rolling => Ok(true),
            Step::Escape(_) => Ok(is_over),
            Step::Hit(index, _)
                if self.steps_done > 0 && own.table().get(index).posture == Posture::Airborne && !own.is_airborne() =>
            {
                Err(if self.has_swung { Fault::Missed } else { Fault::Waited })
            }
            _ if self.has_swung && own.is_free() && own.shot.is_none() => Err(Fault::Missed),
            _ if self.is_in_combo && !own.combo.is_running && own.combo.ended_for > GRACE => Err(Fault::Dropped),
            _ if is_over => Err(Fault::Waited),
            _ => Ok(false),
        }
    }
}
