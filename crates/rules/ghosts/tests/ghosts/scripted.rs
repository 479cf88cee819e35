//! Players that follow a written style, with a person's delay and slips. `content/ghosts/styles.ron` explains the notation.

use std::collections::VecDeque;

use bots::main_event::plan::{input_of, is_ready, is_time_for};
use bots::{Bot, Level};
use ghosts::{Ghost, GhostPlayer, Observation, Stance, learn};
use replay::{Player, Recorder, Replay};
use serde::Deserialize;
use sim::main_event::commands::{self, ButtonsFor, toward};
use sim::main_event::tables::Guard;
use sim::main_event::{Activity, Fighter, FighterId, MainEvent, Part, ROSTER};
use sim::{Buttons, Events, Input, Random, Side, State};

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Script {
    pub name: String,
    pub about: String,
    pub fighter: String,
    pub level: Option<u8>,
    pub delay: usize,
    pub stands_at: i32,
    pub guards: u32,
    pub rises: (u32, u32),
    pub breaks: u32,
    pub jump_attack: String,
    pub now_and_then: Vec<(String, i32, i32, u32)>,
    pub answers: Vec<(String, String, u32)>,
    pub combos: Vec<(String, String, u32)>,
}

pub fn scripts() -> Vec<Script> {
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    options.from_str(include_str!("../../../../../content/ghosts/styles.ron")).unwrap()
}

pub type Controller = Box<dyn FnMut(&State) -> Input>;

pub fn computer(side: Side, halves: u8, seed: u64) -> Controller {
    let mut bot = Bot::new(side, Level::from_halves(halves).unwrap(), seed);
    Box::new(move |state| bot.input(state))
}

pub fn seated(ghost: &Ghost, side: Side, seed: u64) -> Controller {
    let mut player = GhostPlayer::new(ghost, side, seed);
    Box::new(move |state| player.input(state))
}

pub fn play_from(mut state: State, mut controllers: [Controller; 2]) -> Replay {
    let (mut events, mut recorder) = (Events::default(), Recorder::new([Player::Person; 2]));
    loop {
        let (before, inputs) = (state, controllers.each_mut().map(|it| it(&state)));
        state.step(inputs, &mut events);
        if let Some(replay) = recorder.record(&before, inputs, &state) {
            return replay.unwrap();
        }
    }
}

/// As P1, against the fighter of the roster that the seed picks.
pub fn against_computer(id: FighterId, own: Controller, halves: u8, seed: u64) -> Replay {
    let start = MainEvent::match_of([id, ROSTER[seed as usize % ROSTER.len()]], seed);
    play_from(start, [own, computer(Side::P2, halves, seed)])
}

impl Script {
    pub fn id(&self) -> FighterId {
        FighterId::named(&self.fighter).unwrap()
    }

    pub fn controller(&self, side: Side, seed: u64) -> Controller {
        if let Some(halves) = self.level {
            return computer(side, halves, seed);
        }
        let (script, random) = (self.clone(), Random::new(seed ^ 0x5eed));
        let mut player = Scripted { script, random, seen: VecDeque::new(), mind: Mind::default() };
        Box::new(move |state| {
            let rules = MainEvent::of(state).unwrap();
            let (own, other) = (&rules.fight.fighters[side], &rules.fight.fighters[side.other()]);
            input_of(player.buttons(own, other, rules.part == Part::Fighting && rules.fight.stop == 0))
        })
    }

    /// From matches against the first five of the roster, at levels 2 to 3.
    pub fn ghost(&self, matches: u64) -> Ghost {
        let observe = |number: u64| {
            let seed = 8 * number + number % 5;
            let replay = against_computer(self.id(), self.controller(Side::P1, seed), 4 + (number % 3) as u8, seed);
            Observation::of(replay, Side::P1).unwrap()
        };
        Ghost { name: self.name.clone(), ..learn(&(0..matches).map(observe).collect::<Vec<_>>()).unwrap().ghost }
    }
}

struct Scripted {
    script: Script,
    random: Random,
    seen: VecDeque<Fighter>,
    mind: Mind,
}

#[derive(Default)]
struct Mind {
    stance: Option<Stance>,
    held_for: u32,
    /// What it will do, after this many more ticks.
    due: Option<(String, u32)>,
    /// What last kept it from acting, and what it last saw.
    cause: String,
    cue: &'static str,
    is_on_guard: bool,
    /// It has made up its mind about the present contact, throw or fall.
    has_decided: Option<Activity>,
    stick: Buttons,
}

impl Scripted {
    fn chance(&mut self, percent: u32) -> bool {
        self.random.below(100) < percent
    }

    fn answer(&mut self, cue: &str, slowest: u32) {
        for (_, action, percent) in self.script.answers.clone().into_iter().filter(|it| it.0 == cue) {
            if self.chance(percent) {
                self.mind.due = Some((action, self.random.below(slowest)));
                return;
            }
        }
    }

    fn buttons(&mut self, own: &Fighter, now: &Fighter, is_running: bool) -> Buttons {
        self.seen.push_back(*now);
        let other = if self.seen.len() > self.script.delay { self.seen.pop_front().unwrap() } else { self.seen[0] };
        if !is_running {
            return self.mind.stick;
        }
        let buttons = if is_ready(own) { self.when_free(own, &other, now) } else { self.when_busy(own, &other) };
        self.mind.stick = buttons & Buttons::DIRECTIONS.without(Buttons::UP);
        buttons
    }

    fn when_busy(&mut self, own: &Fighter, other: &Fighter) -> Buttons {
        let is_new = self.mind.has_decided.replace(own.activity) != Some(own.activity);
        self.mind.cause = match (own.activity, own.attack()) {
            (_, Some((it, move_))) if it.contacts > 0 && !it.has_hit => format!("blocked {}", move_.input),
            (Activity::BlockStun(_), _) => "blocking".into(),
            (Activity::HitStun(_), _) => "hit".into(),
            _ if own.is_down() => "risen".into(),
            _ => String::new(),
        };
        self.mind.due.take_if(|_| is_new);
        match (own.activity, own.attack()) {
            (Activity::KnockedDown, _) if is_new => {
                let (late, roll) = self.script.rises;
                let (is_late, rolls) = (self.chance(late), self.chance(roll));
                if is_late { Buttons::DOWN } else { toward(own.x - other.x).when(rolls) }
            }
            (Activity::KnockedDown | Activity::JumpSquat, _) => self.mind.stick,
            (Activity::Thrown, _) => commands::THROW.when(own.tick == 7 && self.chance(self.script.breaks)),
            (Activity::BlockStun(_), _) => guard(own, other).buttons((other.x - own.x).signum()),
            (Activity::Jump, _) => {
                let air = own.table().find(&self.script.jump_attack).or(own.table().find("jH")).unwrap();
                let is_time = is_time_for(own.table().get(air), own, other) && self.chance(45);
                own.table().buttons_for(air, own.ahead()).when(is_time)
            }
            (_, Some((attacking, move_))) => {
                if is_new && attacking.contacts > 0 {
                    let combo = self.script.combos.iter().find(|it| it.0 == move_.input).cloned();
                    let combo = combo.filter(|it| self.chance(if attacking.has_hit { it.2 } else { it.2 / 2 }));
                    self.mind.due = combo.map(|it| (it.1, self.random.below(4)));
                }
                self.act_if_due(own, own.ahead()).unwrap_or(Buttons::NONE)
            }
            _ => Buttons::NONE,
        }
    }

    fn when_free(&mut self, own: &Fighter, other: &Fighter, now: &Fighter) -> Buttons {
        let (distance, ahead) = ((own.x - other.x).abs(), if now.x < own.x { -1 } else { 1 });
        let (cause, cue) = (std::mem::take(&mut self.mind.cause), cue_of(own, other));
        if self.mind.has_decided.take().is_some() {
            (self.mind.due, self.mind.held_for) = (None, 0);
            self.answer(&cause, 5);
        }
        if std::mem::replace(&mut self.mind.cue, cue) != cue && self.mind.due.is_none() {
            self.answer(cue, 4);
            self.mind.is_on_guard = matches!(cue, "attack" | "jump" | "shot") && self.chance(self.script.guards);
        }
        for (action, nearest, furthest, a_minute) in self.script.now_and_then.clone() {
            let is_open = self.mind.due.is_none() && !self.mind.is_on_guard && !other.is_down();
            if is_open && (nearest..furthest).contains(&distance) && self.random.below(3600) < a_minute {
                self.mind.due = Some((action, 0));
            }
        }
        if self.mind.held_for == 0 {
            let off = distance - self.script.stands_at + self.random.below(700) as i32 - 350;
            let waiting = if self.chance(self.script.guards) { Stance::Guard } else { Stance::Still };
            self.mind.stance = Some(if off > 250 {
                Stance::Forward
            } else if off < -350 {
                Stance::Back
            } else {
                waiting
            });
            self.mind.held_for = 8 + self.random.below(14);
        }
        self.mind.held_for -= 1;
        let stance = if self.mind.is_on_guard { guard(own, other) } else { self.mind.stance.unwrap() };
        self.act_if_due(&Fighter { activity: Activity::Idle, ..*own }, ahead).unwrap_or(stance.buttons(ahead))
    }

    fn act_if_due(&mut self, own: &Fighter, ahead: i32) -> Option<Buttons> {
        if let Some((_, ticks @ 1..)) = &mut self.mind.due {
            *ticks -= 1;
            return None;
        }
        Some(match self.mind.due.take()?.0.as_str() {
            "jump in" => Buttons::UP | toward(ahead),
            "jump up" => Buttons::UP,
            "jump back" => Buttons::UP | toward(-ahead),
            "dash" => commands::DASH | toward(ahead),
            "back dash" => commands::DASH | toward(-ahead),
            input => {
                let index = own.table().find(input).unwrap_or_else(|| panic!("{} has no {input}", self.script.name));
                own.may_start(own.table().get(index)).then(|| own.table().buttons_for(index, ahead))?
            }
        })
    }
}

fn guard(own: &Fighter, other: &Fighter) -> Stance {
    let is_overhead =
        other.attack().is_some_and(|(_, it)| it.blow.as_ref().is_some_and(|it| it.guard == Guard::Overhead));
    if is_overhead || other.is_airborne() && (own.x - other.x).abs() < 3500 { Stance::Back } else { Stance::Guard }
}

fn cue_of(own: &Fighter, other: &Fighter) -> &'static str {
    let distance = (own.x - other.x).abs();
    match other.attack() {
        _ if other.shot_box().is_some_and(|it| (it.middle().0 - own.x).abs() < 4000) => "shot",
        _ if other.is_airborne() && !other.is_reeling() && distance < 2800 => "jump",
        Some(_)
            if distance < 2000 && other.busy_for() > Some(24) && other.attack().is_some_and(|it| it.0.contacts > 0) =>
        {
            "opening"
        }
        Some((_, move_)) if other.tick <= move_.last_active() && distance < 3200 => "attack",
        _ if other.activity == Activity::Rising && distance < 2000 => "rising",
        _ if matches!(other.activity, Activity::Walk | Activity::Dash) && distance < 2600 => "approach",
        _ => "",
    }
}
