//! What the Maker's screens ask of the page: a fighter on stage, pictures of it, and a try-out.

use glam::{Vec2, Vec3, vec2};
use modes::main_event::MODES;
use modes::showcase::{self, Showcase};
use modes::{training_mode, versus};
use render::Frame;
use replay::Scene;
use sim::main_event::{Fight, FighterId, MainEvent, ROSTER};
use sim::{Buttons, Events, Game, Side};
use stage::main_event::look::{LOOK, Sitter};
use stage::{Framing, Stage, Viewport};

use super::Shell;
use crate::clock::TICK;
use crate::effect::Effect;
use crate::session::Session;

/// Room beside a fighter's middle, and above its feet.
const MARGIN: Vec2 = vec2(0.85, 2.6);

pub trait Maker: Sync {
    fn open(&self, shell: &mut Shell);
}

struct Downloaded;

impl Maker for Downloaded {
    fn open(&self, shell: &mut Shell) {
        let first = Showing::new(ROSTER[0], None, Some(Alone::STANDING));
        shell.enter(Showcase::new(first.scene, 0).opening());
        shell.stage.framing = first.framing;
    }
}

parts::slot! {
    pub static MAKER: dyn Maker = Downloaded, in Maker;
    pub fn register();
}

/// A view of the fighter by itself. Lengths are in units, from its feet.
#[derive(Clone, Copy)]
pub struct Alone {
    pub middle: Vec2,
    pub half: f32,
    pub turn: f32,
}

impl Alone {
    pub const STANDING: Self = Self { middle: vec2(0.0, 1.3), half: 1.75, turn: -0.6 };
}

pub struct Showing {
    scene: Scene,
    /// Without one, it is seen as a match is.
    framing: Option<Framing>,
}

impl Showing {
    /// Without a scene it stands.
    pub fn new(id: FighterId, scene: Option<Scene>, alone: Option<Alone>) -> Self {
        let scene = scene.unwrap_or_else(|| Scene::still(Fight::new([id, ROSTER[0]])));
        let feet = vec2(scene.start.fighters[Side::P1].x as f32 / 1000.0, 0.0);
        let framing =
            |it: Alone| Framing { middle: feet + it.middle, half: vec2(0.8, 1.0) * it.half, turn: Some(it.turn) };
        Self { scene, framing: alone.map(framing) }
    }

    fn id(&self) -> FighterId {
        self.scene.start.fighters[Side::P1].id
    }

    /// All of P1's way, and the first of P2's, which may end far off.
    fn framing_of_both(&self) -> Framing {
        let place =
            |fight: &Fight, side: Side| vec2(fight.fighters[side].x as f32, fight.fighters[side].y as f32) / 1000.0;
        let (mut showcase, start) = (Showcase::new(self.scene.clone(), 0), place(&self.scene.start, Side::P2));
        showcase.begin();
        let (mut low, mut high) = (start, start);
        for _ in &self.scene.ticks {
            showcase.step();
            let feet = MainEvent::of(&showcase.state).map_or(start, |rules| place(&rules.fight, Side::P1));
            (low, high) = (low.min(feet), high.max(feet));
        }
        let (low, high) = (low - vec2(MARGIN.x, 0.15), high + MARGIN);
        Framing { middle: (low + high) / 2.0, half: (high - low) / 2.0, turn: None }
    }
}

/// A scene on a stage of its own, for a strip of small pictures.
pub struct Strip {
    showcase: Showcase,
    stage: Stage,
    ticks_a_picture: usize,
    has_character: bool,
}

impl Strip {
    pub fn new(shell: &Shell, showing: &Showing, pictures: usize) -> Self {
        let mut showcase = Showcase::new(showing.scene.clone(), 0);
        let mut stage = Stage::new(&showcase.state, shell.settings.toggles);
        stage.framing = Some(showing.framing.unwrap_or_else(|| showing.framing_of_both()));
        showcase.begin();
        // The end of a scene is only someone getting up.
        let ticks_a_picture = (showing.scene.ticks.len() * 4 / 5).div_ceil(pictures);
        Self { showcase, stage, ticks_a_picture, has_character: !showing.id().table().look.character.is_empty() }
    }
}

/// What Try opens.
pub enum TryOut {
    Dummy,
    Computer,
    /// The player takes the first of the roster, and the computer takes the fighter.
    AgainstIt,
    /// Each combo is the indices of its moves.
    Trials(Vec<Vec<u8>>),
}

impl Shell {
    pub fn showcase(&mut self, Showing { scene, framing }: Showing) {
        if self.session.kind() == showcase::KIND {
            self.session = Session::new(Showcase::new(scene, self.session.state.arena.tick).opening());
            self.stage.cut_to(&self.session.state);
            self.stage.framing = framing;
        }
    }

    /// P1's feet, and then its hands and its feet as they are posed.
    pub fn showcase_places(&self) -> Option<(Vec3, [Vec3; 4])> {
        let fighter = &MainEvent::of(&self.session.state)?.fight.fighters[Side::P1];
        Some((vec2(fighter.x as f32, fighter.y as f32).extend(0.0) / 1000.0, LOOK.get().ok()?.limbs(fighter)))
    }

    /// Moves on to a strip's next picture, and fills `frame` with it.
    pub fn compose_strip(&mut self, strip: &mut Strip, size: Vec2, frame: &mut Frame) {
        for _ in 0..strip.ticks_a_picture {
            strip.showcase.step();
            strip.stage.observe(&strip.showcase.state, strip.showcase.events.as_slice());
            strip.stage.advance(TICK, TICK, 1.0);
        }
        let lent = usize::from(strip.has_character);
        self.stage.imported[..lent].swap_with_slice(&mut strip.stage.imported[..lent]);
        strip.stage.compose(Viewport::whole(size), frame);
        self.stage.imported[..lent].swap_with_slice(&mut strip.stage.imported[..lent]);
    }

    /// It wears its imported character only if it is the fighter on stage.
    pub fn compose_face(&mut self, id: FighterId, frame: &mut Frame) {
        let on_stage = MainEvent::of(&self.session.state).map(|rules| rules.choices[Side::P1].id);
        let imported = self.stage.imported[Side::P1].as_deref_mut().filter(|_| on_stage == Some(id));
        let sitter = Sitter { id, colors: id.table().colors[0], side: Side::P1 };
        LOOK.required().compose_portrait(sitter, imported, frame);
    }

    /// The address stays the Maker's and is pushed again, so that Back and a reload both return there.
    pub fn try_out(&mut self, id: FighterId, how: TryOut) {
        let (seed, levels) = (self.seed(), [None, Some(self.settings.level)]);
        let opponent = ROSTER[seed as usize % ROSTER.len()];
        let (mut opening, ids) = match how {
            TryOut::Dummy => (training_mode::opening(Game::MainEvent, seed), [id, ROSTER[0]]),
            TryOut::Computer => (versus::opening(Game::MainEvent, seed, levels, true, false), [id, opponent]),
            TryOut::AgainstIt => (versus::opening(Game::MainEvent, seed, levels, true, false), [ROSTER[0], id]),
            TryOut::Trials(combos) => {
                self.effects.push(Effect::PushAddress(self.address.query()));
                return MODES.required().own_trials(id, combos).into_iter().for_each(|it| self.enter(it));
            }
        };
        if let Some(rules) = MainEvent::of_mut(&mut opening.state.rules) {
            for side in Side::BOTH {
                rules.seat(side, ids[side]);
                rules.choices[side].is_locked = true;
            }
        }
        opening.state.step([Buttons::START.into(); 2], &mut Events::default());
        self.effects.push(Effect::PushAddress(self.address.query()));
        self.enter(opening);
    }
}
