//! The page as `getGameState` returns it.

use sim::{Arena, Facing, Fx, Outcome, Phase, Projectile, Rules, Side, State, Ticks, Vector};

use crate::{Page, Value};

/// The page in the rules' units: world units, seconds, and health points or hearts.
pub fn describe(page: &Page) -> Value {
    let state = page.state.as_ref();
    let arena = state.map(|state| &state.arena);
    let outcome = arena.and_then(|arena| arena.phase.outcome());
    let mut fields = Fields::default();
    fields.put("game", state.map_or(Value::Null, |state| text(state.game().id())));
    fields.put("phase", arena.map_or(Value::Null, |arena| text(phase_name(arena.phase))));
    fields.number("tick", arena.map_or(0, |arena| arena.tick).into());
    fields.number("seed", arena.map_or(0, |arena| arena.seed) as f64);
    fields.put("hash", Value::Text(hex(state.map_or(0, State::hash))));
    fields.put("paused", Value::Bool(page.paused));
    fields.put("gameOver", Value::Bool(outcome.is_some()));
    fields.put("winner", winner(outcome));
    fields.number("round", arena.map_or(0, |arena| arena.round).into());
    let score = arena.map_or([0; 2], |arena| arena.score);
    fields.put("score", Value::List(vec![Value::Number(score[0].into()), Value::Number(score[1].into())]));
    let (mut players, mut projectiles) = (Vec::new(), Vec::new());
    if let Some(state) = state {
        if let Rules::TrumpVsBiden(rules) = &state.rules {
            fields.number("combo", rules.combo.into());
            fields.number("bestCombo", rules.best_combo.into());
            fields.seconds("elapsed", rules.elapsed);
        }
        for side in Side::BOTH {
            players.push(player(state, side));
        }
        for flying in &state.arena.projectiles {
            projectiles.push(projectile(flying));
        }
    }
    fields.put("players", Value::List(players));
    fields.put("projectiles", Value::List(projectiles));
    fields.finish()
}

pub(crate) fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Select => "select",
        Phase::Ready => "ready",
        Phase::Playing => "playing",
        Phase::Over(_) => "over",
    }
}

fn winner(outcome: Option<Outcome>) -> Value {
    match outcome {
        None => Value::Null,
        Some(Outcome::Draw) => text("draw"),
        Some(Outcome::Winner(side)) => Value::Number((side as u8).into()),
    }
}

fn player(state: &State, side: Side) -> Value {
    let body = &state.arena.bodies[side];
    let (mut fields, mut cooldowns) = (Fields::default(), Fields::default());
    fields.motion(body.position, body.velocity + body.knockback);
    fields.fixed("health", body.health);
    let mut facing = facing_opponent(&state.arena, side);
    match &state.rules {
        Rules::AlienFighter(rules) => {
            let fighter = &rules.fighters[side];
            facing = fighter.facing;
            fields.put("fighter", text(fighter.alien.name()));
            fields.put("locked", Value::Bool(fighter.locked));
            fields.seconds("shield", fighter.shielded);
            cooldowns.seconds("strike", fighter.strike.cooldown);
            cooldowns.seconds("dash", fighter.dash.cooldown);
            cooldowns.seconds("blast", fighter.blast.cooldown);
            cooldowns.seconds("shield", fighter.shield.cooldown);
        }
        Rules::ModelDuel(rules) => cooldowns.seconds("attack", rules.duelists[side].attacking),
        Rules::TrumpVsBiden(rules) => {
            cooldowns.seconds("throw", [rules.throw.cooldown, rules.opponent.next_throw][side]);
        }
    }
    fields.fixed("facing", facing.sign());
    fields.put("cooldowns", cooldowns.finish());
    fields.finish()
}

fn facing_opponent(arena: &Arena, side: Side) -> Facing {
    Facing::of(arena.toward_opponent(side).x).unwrap_or(side.inward())
}

fn projectile(projectile: &Projectile) -> Value {
    let mut fields = Fields::default();
    fields.number("owner", (projectile.owner as u8).into());
    fields.motion(projectile.position, projectile.velocity);
    fields.seconds("age", projectile.age);
    fields.put("passed", Value::Bool(projectile.passed));
    fields.finish()
}

fn text(text: &str) -> Value {
    Value::Text(text.into())
}

fn hex(value: u64) -> String {
    let mut digits = String::new();
    for place in (0..16).rev() {
        digits.push(b"0123456789abcdef"[(value >> (4 * place)) as usize & 0xf].into());
    }
    digits
}

#[derive(Default)]
struct Fields(Vec<(String, Value)>);

impl Fields {
    fn put(&mut self, name: &str, value: Value) {
        self.0.push((name.into(), value));
    }

    fn number(&mut self, name: &str, number: f64) {
        self.put(name, Value::Number(number));
    }

    fn fixed(&mut self, name: &str, number: Fx) {
        self.number(name, number.to_f64());
    }

    fn seconds(&mut self, name: &str, time: Ticks) {
        self.number(name, time.seconds());
    }

    fn motion(&mut self, position: Vector, velocity: Vector) {
        let (Vector { x, y, z }, Vector { x: vx, y: vy, z: vz }) = (position, velocity);
        for (name, number) in [("x", x), ("y", y), ("z", z), ("vx", vx), ("vy", vy), ("vz", vz)] {
            self.fixed(name, number);
        }
    }

    fn finish(self) -> Value {
        Value::Object(self.0)
    }
}
