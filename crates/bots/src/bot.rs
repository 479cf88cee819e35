//! A computer player: it watches, makes up its mind, and presses buttons.

use sim::{Buttons, Fx, Input, Phase, Random, Rules, Side, State, Ticks, secs};

use crate::hands::Hands;
use crate::level::Skill;
use crate::sight::Sight;
use crate::{Level, alien_fighter, model_duel};

/// The shortest and the longest that a mood lasts.
const MOOD: [Ticks; 2] = [secs(0.35), secs(0.9)];
/// How long it trusts a jump to keep it clear.
const JUMP: Ticks = secs(0.6);

/// One side's computer player. It can be kept from round to round, and across a restored position.
#[derive(Clone)]
pub struct Bot {
    side: Side,
    level: Level,
    random: Random,
    /// The tick that follows the last one it played.
    expects: u32,
    sight: Sight,
    mind: Mind,
    hands: Hands,
}

/// What a player carries from tick to tick. Chance is drawn once a mood, so that it sticks to a plan.
#[derive(Clone, Default)]
pub(crate) struct Mind {
    mood_left: Ticks,
    /// Whether it minds cooldowns, shields and blasts.
    pub alert: bool,
    /// From 0 to 1: low is eager to close in.
    pub patience: Fx,
    /// From 0 to 1: picks among moves that are all sound.
    pub whim: Fx,
    pub misjudgement: Fx,
    /// The time since its last attack.
    pub since_attack: Ticks,
    pub last_attack: Buttons,
    /// How long it will dither after that attack's cooldown.
    pub hesitation: Ticks,
    pub jumping: Ticks,
}

impl Bot {
    /// The same seed and the same fight give the same play. Both sides may share a seed.
    pub fn new(side: Side, level: Level, seed: u64) -> Self {
        let random = Random::new(seed.wrapping_mul(2).wrapping_add(side as u64));
        Self {
            side,
            level,
            random,
            expects: 0,
            sight: Sight::default(),
            mind: Mind::default(),
            hands: Hands::default(),
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The input for the step that follows `state`. Call it once a tick.
    ///
    /// It holds nothing outside [`Phase::Playing`], so choosing fighters and asking for a rematch are left to the
    /// caller, and nothing in Trump vs Biden.
    pub fn input(&mut self, state: &State) -> Input {
        if state.arena.phase != Phase::Playing {
            return Input::default();
        }
        if state.arena.tick != self.expects {
            (self.sight, self.mind, self.hands) = Default::default();
        }
        self.expects = state.arena.tick.wrapping_add(1);

        let (side, skill) = (self.side, self.level.skill());
        let Some(view) = self.sight.watch(state, side, skill.reaction) else { return Input::default() };
        self.mind.pass_time(skill, &mut self.random);
        let wish = match &state.rules {
            Rules::AlienFighter(rules) => alien_fighter::wish(rules, side, &view, &self.mind, skill),
            Rules::ModelDuel(rules) => model_duel::wish(&rules.tuning, &view, &self.mind, skill),
            Rules::TrumpVsBiden(_) => return Input::default(),
        };
        let (input, attack) = self.hands.carry_out(wish, skill.telegraphs);
        if attack != Buttons::NONE {
            (self.mind.since_attack, self.mind.last_attack) = (Ticks::ZERO, attack);
            self.mind.hesitation = Ticks::ZERO.lerp(skill.hesitation, self.random.share());
        }
        if input.held.has(Buttons::JUMP) {
            self.mind.jumping = JUMP;
        }
        input
    }
}

impl Mind {
    fn pass_time(&mut self, skill: &Skill, random: &mut Random) {
        self.since_attack.count_up();
        self.jumping.count_down();
        self.mood_left.count_down();
        if !self.mood_left.is_running() {
            self.mood_left = MOOD[0].lerp(MOOD[1], random.share());
            self.alert = random.chance(skill.attention);
            self.patience = random.share();
            self.whim = random.share();
            self.misjudgement = random.within(skill.misjudges);
        }
    }

    /// Whether it has got over its last attack, which took `recovery`.
    pub fn is_composed(&self, recovery: Ticks) -> bool {
        self.since_attack.minus(self.hesitation) >= recovery
    }
}
