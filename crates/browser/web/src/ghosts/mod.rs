//! Carries out what `site/ghosts/` asks. It is downloaded with the ghosts, and needs Main Event and the reader of fighters' files.

mod answers;

pub use answers::GhostAnswer;
use answers::{GhostCard, RecordEntry, Standing};
use ghosts::bout::Bout;
use ghosts::daily::Daily;
use ghosts::survival::{Boon, Run};
use ghosts::{Error, Ghost, Learnt, Observation, built_in, learn, record};
use modes::ghosts::challenge;
use replay::{Playback, Replay};
use serde::Deserialize;
use shell::Shell;
use shell::ghosts::ghost_from_text;
use sim::Side;
use sim::main_event::{FighterId, ROSTER};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GhostRequest {
    task: GhostTask,
    /// A ghost's.
    #[serde(default)]
    text: String,
    /// Of the player, or of the ghost's person.
    #[serde(default)]
    name: String,
    /// The key of one of the cards.
    #[serde(default)]
    fighter: String,
    /// The oldest first.
    #[serde(default)]
    replays: Vec<String>,
    #[serde(default)]
    seed: f64,
    /// The index of one of the daily fight's matches, a position in a replay, or the boon to take.
    #[tsify(optional)]
    number: Option<u32>,
    #[serde(default)]
    health: u8,
    #[serde(default)]
    boons: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum GhostTask {
    /// The player's own, from their side of the replays.
    Learn,
    /// Both sides of the replay on show.
    LearnShown,
    Read,
    ListBuiltIn,
    ListFighters,
    /// Only says whose match a replay is.
    Identify,
    Count,
    DrawFace,
    Fight,
    Watch,
    FightOnLadder,
    /// With a number, it begins that match.
    Daily,
    /// With a number, it counts a win and takes that boon.
    Survival,
    Survive,
    Standing,
    WatchMoment,
    DrillMoment,
}

impl GhostRequest {
    /// The fighter whose face is asked for.
    pub fn face(&self, shell: &Shell) -> Option<FighterId> {
        ghost_from_text(&self.text).ok().map(|ghost| ghost.fighter).or(self.card(shell))
    }

    pub fn answer(&self, shell: &mut Shell) -> GhostAnswer {
        let mut answer = GhostAnswer::default();
        if let Err(error) = self.carry_out(shell, &mut answer) {
            answer.refusal = error.message().into();
        }
        answer
    }

    fn carry_out(&self, shell: &mut Shell, answer: &mut GhostAnswer) -> Result<(), Error> {
        use GhostTask::*;
        let card_of = |ghost: Ghost, text: &str| GhostCard::of(&ghost, text.into(), &[]);
        match self.task {
            Learn => answer.ghosts.push(self.learn_own()?),
            LearnShown => {
                let replay = shell.replay_on_show().ok_or(Error::NothingToLearn)?;
                let learnt = Side::BOTH.map(|side| learn(&[Observation::of(replay.clone(), side)?]));
                answer
                    .ghosts
                    .extend(learnt.iter().flatten().map(|it| GhostCard::of(&it.ghost, it.ghost.to_text(), &[])));
                learnt.into_iter().reduce(Result::or).transpose()?;
            }
            Read => answer.ghosts.push(card_of(ghost_from_text(&self.text)?, &self.text)),
            ListBuiltIn => answer.ghosts.extend(built_in::all().iter().map(|it| card_of(it.ghost(), it.text))),
            ListFighters => answer.fighters.extend(shell.cards().map(Into::into)),
            Identify | Count => answer.entry = RecordEntry::of(self.replay(0)?, self.task == Count),
            DrawFace => {}
            Fight | Watch => shell.meet_ghost(&self.text, self.task == Watch),
            FightOnLadder => {
                let mut ghost = ghost_from_text(&self.text)?;
                ghost.name.clone_from(&self.name);
                let own = Some(shell.own_fighter()).filter(|id| ROSTER.contains(id)).unwrap_or(ROSTER[0]);
                shell.begin_bout(challenge::LADDER, Bout::against(ghost, self.seed as u64), own, String::new());
            }
            Daily => answer.daily = Some((&self.daily(shell)).into()),
            Survival => answer.survival = Some((&self.run()).into()),
            Survive => {
                let (run, own) = (self.run(), self.card(shell).unwrap_or(ROSTER[0]));
                shell.begin_bout(
                    challenge::SURVIVAL,
                    run.bout(),
                    own,
                    text::survival_line(run.boons.len() + 1).to_string(),
                );
            }
            Standing => answer.standing = Some(self::Standing::of(shell.standing())),
            WatchMoment | DrillMoment => {
                let playback = Playback::open(self.replay(0)?).map_err(Error::Replay)?;
                let side = record::own_side(playback.replay()).ok_or(Error::NothingToLearn)?;
                let advice = (self.task == DrillMoment).then(|| self.name.clone());
                shell.visit_moment(playback, side, self.number.unwrap_or(0), advice);
            }
        }
        Ok(())
    }

    fn replay(&self, index: usize) -> Result<Replay, Error> {
        shell::replay_from_text(self.replays.get(index).ok_or(Error::NothingToLearn)?).map_err(Error::Replay)
    }

    fn card(&self, shell: &Shell) -> Option<FighterId> {
        shell.cards().find(|id| id.key() == self.fighter)
    }

    fn learn_own(&self) -> Result<GhostCard, Error> {
        let observe = |index| {
            let replay = self.replay(index)?;
            let side = record::own_side(&replay).ok_or(Error::NothingToLearn)?;
            Observation::of(replay, side)
        };
        let Learnt { mut ghost, moments } =
            learn(&(0..self.replays.len()).map(observe).collect::<Result<Vec<_>, _>>()?)?;
        ghost.name.clone_from(&self.name);
        Ok(GhostCard::of(&ghost, ghost.to_text(), &moments))
    }

    fn daily(&self, shell: &mut Shell) -> Daily {
        let daily = Daily::of(self.seed as u64);
        if let Some((number, bout)) = self.number.and_then(|number| Some((number, daily.bouts.get(number as usize)?))) {
            let line = text::daily_fight_line(number + 1, daily.bouts.len(), (daily.twist.name)()).to_string();
            shell.begin_bout(challenge::DAILY, bout.clone(), daily.fighter, line);
        }
        daily
    }

    fn run(&self) -> Run {
        let boon = |number: usize| Boon::ALL[number % Boon::ALL.len()];
        let boons = self.boons.iter().map(|&number| boon(number.into())).collect();
        let mut run = Run { seed: self.seed as u64, health: self.health, boons };
        self.number.into_iter().for_each(|number| run.take(boon(number as usize)));
        run
    }
}
