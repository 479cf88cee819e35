//! One fighter in a round: where it is, what it is doing, and where it can be hit.

use serde::{Deserialize, Serialize};

use super::commands::Hands;
use super::revision::Revision;
use super::roster::FighterId;
use super::tables::{Area, Bounce, Defence, FighterTable, Move, Posture, When};
use super::tuning::Tuning;
use crate::{Facing, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: FighterId,
    /// The match's, whose hash covers it. Only the current one is played online.
    #[serde(skip)]
    pub revision: Revision,
    pub facing: Facing,
    pub x: i32,
    pub y: i32,
    pub vx: i32,
    pub vy: i32,
    /// The speed that a blow has left it with, along x.
    pub push: i32,
    pub health: i32,
    /// In tenths.
    pub meter: u16,
    pub activity: Activity,
    /// The ticks of the activity that have been played.
    pub tick: u16,
    pub is_crouching: bool,
    /// From 0 while it stands to `crouch_depth`, a step each tick. Only the picture reads it.
    pub crouch_depth: u8,
    /// What it has used up in this jump.
    pub has_air_dashed: bool,
    pub has_air_special: bool,
    /// The ticks left in which it cannot be thrown.
    pub unthrowable: u8,
    /// The damage that poison has still to do.
    pub poison: u8,
    /// Its present combo on the opponent, or its last one.
    pub combo: Combo,
    pub shot: Option<Shot>,
    pub hands: Hands,
    /// Its present move has cut short one that had touched.
    pub is_chained: bool,
    /// The ticks until it can push-block again.
    pub push_block_in: u8,
    /// It can break the throw that holds it.
    pub can_break: bool,
    /// The ticks since it began to leave the floor.
    pub air_ticks: u8,
    /// What it will come back off, and whether it has come off the wall and the floor in this combo.
    pub bounce: Option<Bounce>,
    pub has_bounced: [bool; 2],
    pub is_in_second_stance: bool,
    pub charges: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    Idle,
    Walk,
    WalkBack,
    Crouch,
    /// Still on the floor.
    JumpSquat,
    Jump,
    Dash,
    BackDash,
    AirDash,
    /// Recovering from a move in the air, for this many ticks.
    Landing(u8),
    Attack(Attacking),
    /// For this many ticks.
    HitStun(u8),
    BlockStun(u8),
    /// Hit off the floor, or out of the air.
    Launched,
    KnockedDown,
    Rising,
    /// With the move at this index.
    Throwing(u8),
    Thrown,
    /// Pushed apart by a broken throw, for this many ticks.
    Parted(u8),
    /// Lying on, before a late rise.
    StayingDown,
    /// Rising by a roll away from the opponent.
    Rolling,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attacking {
    /// Among the fighter's moves.
    pub index: u8,
    /// The hits that have touched the opponent.
    pub contacts: u8,
    /// The tick of the last of them.
    pub contact_at: u16,
    /// The last of them was not blocked.
    pub has_hit: bool,
    pub has_spent_armour: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combo {
    pub hits: u8,
    /// A move of several hits counts once.
    pub moves: u8,
    pub damage: u16,
    /// The moves that have hit the opponent in the air. At the limit only a super can.
    pub juggles: u8,
    pub is_running: bool,
    /// The ticks since it ended.
    pub ended_for: u8,
}

/// A projectile. Its place is that of a fighter who had just thrown it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Of the move that threw it.
    pub index: u8,
    pub facing: Facing,
    pub x: i32,
    pub y: i32,
    pub vx: i32,
    pub vy: i32,
    pub age: u16,
    pub contacts: u8,
    /// The ticks until it can hit again.
    pub resting: u8,
}

pub(super) fn sign(facing: Facing) -> i32 {
    if facing == Facing::Right { 1 } else { -1 }
}

impl Fighter {
    /// At the start of a round.
    pub fn new(side: Side, id: FighterId) -> Self {
        Self::under(Revision::CURRENT, side, id)
    }

    pub fn under(revision: Revision, side: Side, id: FighterId) -> Self {
        let facing = side.inward();
        Self {
            id,
            revision,
            facing,
            x: -sign(facing) * revision.tuning().start_x,
            y: 0,
            vx: 0,
            vy: 0,
            push: 0,
            health: id.health(),
            meter: 0,
            activity: Activity::Idle,
            tick: 0,
            is_crouching: false,
            crouch_depth: 0,
            has_air_dashed: false,
            has_air_special: false,
            unthrowable: 0,
            poison: 0,
            combo: Combo::default(),
            shot: None,
            hands: Hands::default(),
            is_chained: false,
            push_block_in: 0,
            can_break: false,
            air_ticks: 0,
            bounce: None,
            has_bounced: [false; 2],
            is_in_second_stance: false,
            charges: 0,
        }
    }

    pub fn table(&self) -> &'static FighterTable {
        self.id.table()
    }

    pub fn tuning(&self) -> &'static Tuning {
        self.revision.tuning()
    }

    /// 1 while it faces right, and −1 while it faces left.
    pub fn ahead(&self) -> i32 {
        sign(self.facing)
    }

    pub fn is_airborne(&self) -> bool {
        self.y > 0 || self.vy > 0
    }

    pub fn has_bar(&self) -> bool {
        self.meter >= self.tuning().bar
    }

    /// Whether this is the version of the move that it has in its stance and with its charges.
    pub fn has(&self, move_: &Move) -> bool {
        match move_.when {
            When::Always => true,
            When::InFirstStance => !self.is_in_second_stance,
            When::InSecondStance => self.is_in_second_stance,
            When::WithFewerCharges(count) => self.charges < count,
            When::WithCharges(count) => self.charges >= count,
        }
    }

    /// It lies on the floor, or is getting up.
    pub fn is_down(&self) -> bool {
        matches!(self.activity, Activity::KnockedDown | Activity::StayingDown | Activity::Rising | Activity::Rolling)
    }

    pub fn attack(&self) -> Option<(Attacking, &'static Move)> {
        let Activity::Attack(attacking) = self.activity else { return None };
        Some((attacking, self.table().get(attacking.index)))
    }

    /// The ticks that its activity lasts, unless it lasts until something happens.
    pub fn length(&self) -> Option<u16> {
        let tuning = self.tuning();
        use Activity::*;
        let table = self.table();
        Some(match self.activity {
            Idle | Walk | WalkBack | Crouch | Jump | Launched | Thrown => return None,
            JumpSquat => tuning.jump_squat,
            Dash => table.dash.ticks.into(),
            BackDash => table.back_dash.ticks.into(),
            AirDash => table.air_dash.map_or(0, |dash| dash.ticks.into()),
            Landing(ticks) | HitStun(ticks) | BlockStun(ticks) | Parted(ticks) => ticks.into(),
            Attack(attacking) => table.get(attacking.index).length(),
            KnockedDown => tuning.knocked_down,
            Rising => tuning.rising,
            StayingDown => tuning.staying_down,
            Rolling => tuning.rolling.into(),
            Throwing(_) => tuning.throw_hold + tuning.throw_recovery,
        })
    }

    pub fn is_free(&self) -> bool {
        use Activity::*;
        matches!(self.activity, Idle | Walk | WalkBack | Crouch | Jump)
    }

    /// The ticks that must pass before a press can start a move, if that is known. One who lies is taken to rise quickly.
    pub fn busy_for(&self) -> Option<u16> {
        if self.is_free() {
            return Some(0);
        }
        let lies = matches!(self.activity, Activity::KnockedDown | Activity::StayingDown);
        Some(self.length()?.saturating_sub(self.tick) + if lies { self.tuning().rising } else { 0 })
    }

    /// A combo on it goes on for as long as this holds.
    pub fn is_reeling(&self) -> bool {
        matches!(self.activity, Activity::HitStun(_) | Activity::Launched | Activity::Thrown)
    }

    pub fn defence(&self) -> Option<Defence> {
        let (attacking, move_) = self.attack()?;
        let (defence, first, last) = move_.defence?;
        let is_spent = defence == Defence::Armour && attacking.has_spent_armour;
        ((first.into()..=last.into()).contains(&self.tick) && !is_spent).then_some(defence)
    }

    /// Whether anything at all can touch it.
    pub fn is_vulnerable(&self) -> bool {
        use Activity::*;
        let dodges = self.activity == BackDash && (1..=self.tuning().back_dash_dodge).contains(&self.tick);
        !(dodges || self.is_down() || matches!(self.activity, Throwing(_) | Thrown))
            && self.defence() != Some(Defence::Invulnerable)
            && self.health > 0
    }

    /// Its body, and any limb that it has stretched out.
    pub fn hurt_boxes(&self) -> impl Iterator<Item = Area> {
        let tuning = self.tuning();
        let attack = self.attack().map(|(_, move_)| move_);
        let [bottom, top] = match attack.map(|move_| move_.posture) {
            _ if self.is_airborne() => [250, 1900],
            Some(Posture::Flat) => [0, 750],
            _ if self.is_crouching => [0, 1450],
            _ => [0, 2150],
        };
        let limb = attack.and_then(|move_| {
            let first = u16::from(move_.startup).saturating_sub(tuning.limb_out_early);
            move_
                .hurt
                .filter(|_| (first..=move_.last_active() + u16::from(move_.recovery) * 2 / 3).contains(&self.tick))
        });
        let (body, [x, y, ahead]) =
            (Area { left: -tuning.half_width, bottom, right: tuning.half_width, top }, [self.x, self.y, self.ahead()]);
        [Some(body), limb].into_iter().flatten().map(move |area| area.placed(x, y, ahead))
    }

    /// Where its own body strikes or grabs on this tick, whether or not it has touched already.
    pub fn hit_box(&self) -> Option<Area> {
        let (_, move_) = self.attack().filter(|(_, move_)| move_.is_active_on(self.tick))?;
        Some(move_.own_blow()?.area.placed(self.x, self.y, self.ahead()))
    }

    pub fn shot_box(&self) -> Option<Area> {
        let shot = self.shot?;
        Some(self.table().get(shot.index).blow.as_ref()?.area.placed(shot.x, shot.y, sign(shot.facing)))
    }

    pub(super) fn begin(&mut self, activity: Activity) {
        (self.activity, self.tick) = (activity, 0);
    }

    /// Whether its next move can hit the opponent while that one is launched.
    pub fn can_juggle(&self, is_super: bool) -> bool {
        !self.combo.is_running || self.combo.juggles < self.tuning().juggle_limit + u8::from(is_super)
    }
}
