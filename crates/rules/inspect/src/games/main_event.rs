//! Main Event's own fields. What reads its tables is downloaded with the game.

use sim::main_event::tables::OBSIDIAN;
use sim::main_event::{Activity, BOSS, Fighter, FighterId, MainEvent, Part};
use sim::{Arena, Events, Facing, GameRules, Phase, Projectile, Side, State, TICKS_PER_SECOND, Ticks, Vector};

use super::{GameFields, Movement};
use crate::field::{Field, Result};
use crate::value::{Fields, Value};

/// These follow from play. A patch may hold them, as a copied state does, and they are then left as they are.
const READ_ONLY: [&str; 6] = ["maxHealth", "action", "move", "frame", "canAct", "combo"];

trait TableFields: Sync {
    fn describe_player(&self, rules: &MainEvent, side: Side, fields: &mut Fields);
    fn set(&self, rules: &mut MainEvent, field: &Field) -> Result;
    fn set_player(&self, rules: &mut MainEvent, side: Side, field: &Field) -> Result;
    fn follow_patch(&self, rules: &mut MainEvent, before: &State, arena: &mut Arena);
}

struct Downloaded;

parts::slot! {
    static FIELDS: dyn TableFields = Downloaded, in MainEvent;
    pub fn register();
}

fn fields_for(field: &Field) -> Result<&'static dyn TableFields> {
    FIELDS.get().map_err(|_| field.error("the game is still downloading"))
}

impl GameFields for MainEvent {
    fn describe(&self, fields: &mut Fields) {
        fields.put("fighting", Value::Bool(self.part == Part::Fighting));
        fields.number("timer", self.seconds_left().into());
        fields.number("revision", self.revision.0.into());
    }

    fn set(&mut self, field: &Field) -> Result {
        fields_for(field)?.set(self, field)
    }

    fn describe_player(&self, side: Side, fields: &mut Fields) {
        // Behind the loading screen, a player has only the fields that all games have.
        if let Ok(own) = FIELDS.get() {
            own.describe_player(self, side, fields);
        }
    }

    fn set_player(&mut self, side: Side, field: &Field) -> Result {
        fields_for(field)?.set_player(self, side, field)
    }

    fn set_facing(&mut self, side: Side, facing: Facing) {
        self.fight.fighters[side].facing = facing;
    }

    fn movement(&self) -> Movement {
        Movement::SideView
    }

    fn new_projectile(&self, arena: &Arena, owner: Side, _: bool) -> Option<Projectile> {
        let (position, velocity) = (arena.bodies[owner].position, Vector::ZERO);
        self.fight.fighters[owner].shot.map(|_| Projectile {
            owner,
            position,
            velocity,
            age: Ticks::ZERO,
            passed: false,
        })
    }

    fn why_no_projectile(&self) -> &'static str {
        "only a move can throw one. A patch can keep or remove it"
    }

    fn follow_patch(&mut self, before: &State, arena: &mut Arena, _: &mut Events) {
        if let Ok(own) = FIELDS.get() {
            own.follow_patch(self, before, arena);
        }
    }

    fn follow_phase(&mut self, from: Phase, to: Phase) {
        self.choices.iter_mut().for_each(|choice| choice.is_locked = to != Phase::Select);
        match (from, to) {
            (Phase::Select, _) | (_, Phase::Select) if self.part != Part::Fighting => self.part_ticks = 0,
            (_, Phase::Playing) => self.start_fighting(),
            _ => (self.part, self.part_ticks) = (to.outcome().map_or(Part::Announcement, Part::Decided), 0),
        }
    }
}

fn action_name(activity: Activity) -> &'static str {
    use Activity::*;
    match activity {
        Idle => "idle",
        Walk | WalkBack => "walk",
        Crouch => "crouch",
        JumpSquat | Jump => "jump",
        Dash | BackDash | AirDash => "dash",
        Landing(_) => "landing",
        Attack(_) => "attack",
        HitStun(_) | Launched => "hitstun",
        BlockStun(_) => "blockstun",
        KnockedDown | StayingDown | Rising | Rolling => "knockdown",
        Throwing(_) => "throw",
        Thrown => "thrown",
        Parted(_) => "throwbreak",
    }
}

impl TableFields for Downloaded {
    fn describe_player(&self, rules: &MainEvent, side: Side, fields: &mut Fields) {
        let fighter = &rules.fight.fighters[side];
        let held =
            if let Activity::Throwing(index) = fighter.activity { Some(fighter.table().get(index)) } else { None };
        let move_ = fighter.attack().map(|(_, move_)| move_).or(held);
        fields.put("fighter", Value::text(fighter.table().name));
        fields.put("locked", Value::Bool(rules.choices[side].is_locked));
        fields.number("color", rules.choices[side].color.into());
        fields.number("maxHealth", fighter.table().health.into());
        fields.number("meter", (fighter.meter / 10).into());
        fields.number("stance", u8::from(fighter.is_in_second_stance).into());
        fields.number("charges", fighter.charges.into());
        fields.put("action", Value::text(action_name(fighter.activity)));
        fields.put("move", move_.map_or(Value::Null, |move_| Value::text(move_.input)));
        fields.number("frame", move_.map_or(0, |_| fighter.tick).into());
        fields.put("canAct", Value::Bool(rules.part == Part::Fighting && rules.fight.can_act(side)));
        fields.number("combo", if fighter.combo.is_running { fighter.combo.hits } else { 0 }.into());
    }

    fn set(&self, rules: &mut MainEvent, field: &Field) -> Result {
        match field.name {
            "timer" => {
                let seconds = field.count()?.min(rules.tuning().round_seconds.into()) as u16;
                if seconds != rules.seconds_left() {
                    rules.ticks_left = seconds * TICKS_PER_SECOND as u16;
                }
            }
            "revision" => {}
            "fighting" => match (field.flag()?, rules.part == Part::Fighting) {
                (true, false) => rules.start_fighting(),
                (false, true) => (rules.part, rules.part_ticks) = (Part::Announcement, 0),
                _ => {}
            },
            _ => return Err(field.unknown()),
        }
        Ok(())
    }

    fn set_player(&self, rules: &mut MainEvent, side: Side, field: &Field) -> Result {
        let tuning = rules.tuning();
        let known = rules.cards().chain([BOSS]);
        let (choice, fighter) = (&mut rules.choices[side], &mut rules.fight.fighters[side]);
        match field.name {
            "fighter" => {
                // A player's own fighter may have the name of a built-in one, so the one that is seated comes first.
                let named = [choice.id].into_iter().chain(known.clone()).find(|id| field.is_text(id.name()));
                let names = || known.map(FighterId::name).collect::<Vec<_>>().join(", ");
                let id = named.ok_or_else(|| field.error(&["expected one of ", &names()].concat()))?;
                if id != choice.id {
                    (choice.id, *fighter) = (
                        id,
                        Fighter {
                            facing: fighter.facing,
                            meter: fighter.meter,
                            charges: fighter.charges,
                            is_in_second_stance: fighter.is_in_second_stance,
                            ..Fighter::under(fighter.revision, side, id)
                        },
                    );
                }
            }
            "locked" => choice.is_locked = field.flag()?,
            "color" => choice.color = field.count()?.min(OBSIDIAN.into()) as u8,
            "meter" => {
                let points = field.count()?.min(u32::from(tuning.full_meter) / 10) as u16;
                if points != fighter.meter / 10 {
                    fighter.meter = points * 10;
                }
            }
            "stance" => fighter.is_in_second_stance = field.count()? > 0,
            "charges" => fighter.charges = field.count()?.min(u8::MAX.into()) as u8,
            name if READ_ONLY.contains(&name) => {}
            _ => return Err(field.unknown()),
        }
        Ok(())
    }

    fn follow_patch(&self, rules: &mut MainEvent, before: &State, arena: &mut Arena) {
        for side in Side::BOTH {
            let health = &mut arena.bodies[side].health;
            if *health == before.full_health(side) && rules.name_of(side) != before.rules.name_of(side) {
                *health = rules.full_health(side);
            }
            let fighter = &mut rules.fight.fighters[side];
            fighter.charges = fighter.charges.min(fighter.table().most_charges);
            fighter.is_in_second_stance &= !fighter.table().stances[1].is_empty();
            fighter.shot.take_if(|_| arena.projectiles.iter().all(|it| it.owner != side));
        }
        if arena.bodies != before.arena.bodies
            || arena.projectiles != before.arena.projectiles
            || Some(&*rules) != MainEvent::of(before)
        {
            rules.read_bodies(arena);
            rules.write_bodies(arena);
        }
    }
}
