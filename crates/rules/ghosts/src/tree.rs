//! Counts of choices, in pools of situations. A few questions about a situation's facts lead to its pool.

use serde::{Deserialize, Serialize};

use crate::choice::{CODES, Choice};
use crate::situation::{AFTER, FACTS, FIRST_AMOUNT, LAST_MOVE, PHASE, Phase, Situation, VALUES};

/// Before they are compressed.
const MOST_BYTES: usize = 2700;
/// What a pool, and each kind of choice in it, must add to the log-likelihood of the matches. Less would be chance.
const POOL_COST: f64 = 3.0;
const CHOICE_COST: f64 = 1.0;
/// The weight of a tick of the latest match.
pub const FULL_WEIGHT: u8 = 8;

/// Each choice's code, with how often it was made.
pub type Pool = Vec<(u8, u16)>;
type Counts = [u32; CODES];

/// The nodes, level by level. The answers to the question with index `n` among the questions are at `2n + 1` and `2n + 2`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tree(Vec<Node>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Node {
    Question(Question),
    Pool(Pool),
}

/// Whether a kind is this one, or an amount at most this.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Question {
    fact: u8,
    value: u8,
}

pub struct Sample {
    pub situation: Situation,
    pub code: u8,
    pub weight: u8,
}

/// A node of a tree that is growing.
struct Branch {
    /// Among the samples.
    range: std::ops::Range<usize>,
    counts: Counts,
    /// The best question to ask of it, with what that would gain.
    best: Option<(f64, Question)>,
    /// The place of the first of its two answers.
    answers: Option<usize>,
}

impl Question {
    fn holds(self, situation: &Situation) -> bool {
        let value = situation[usize::from(self.fact)];
        if usize::from(self.fact) < FIRST_AMOUNT { value == self.value } else { value <= self.value }
    }
}

impl Tree {
    /// Always divides the pool that gains most by it, until none gains or the tree is full.
    pub fn grow(mut samples: Vec<&Sample>) -> Self {
        let mut branches = vec![Branch::of(&samples, 0..samples.len())];
        let mut bytes = branches[0].bytes();
        while bytes < MOST_BYTES {
            let open = branches.iter().enumerate().filter(|(_, it)| it.answers.is_none());
            let best =
                open.filter_map(|(at, it)| Some((at, it.best?))).max_by(|one, other| one.1.0.total_cmp(&other.1.0));
            let Some((at, (_, question))) = best else { break };
            let range = branches[at].range.clone();
            let mut middle = range.start;
            for index in range.clone() {
                if question.holds(&samples[index].situation) {
                    samples.swap(middle, index);
                    middle += 1;
                }
            }
            let answers = [range.start..middle, middle..range.end].map(|range| Branch::of(&samples, range));
            bytes = bytes + 3 + answers[0].bytes() + answers[1].bytes() - branches[at].bytes();
            branches[at].answers = Some(branches.len());
            branches.extend(answers);
        }
        let (mut order, mut nodes) = (vec![0], Vec::new());
        while let Some(branch) = order.get(nodes.len()).map(|&at| &branches[at]) {
            order.extend(branch.answers.into_iter().flat_map(|first| [first, first + 1]));
            let question = branch.answers.and(branch.best).map(|(_, question)| Node::Question(question));
            nodes.push(question.unwrap_or_else(|| Node::Pool(branch.pool())));
        }
        Self(nodes)
    }

    /// Whether every situation leads to a pool, and each choice is one that a ghost with this many moves has.
    pub fn is_sound(&self, moves: u8) -> bool {
        let mut reached = 1;
        let is_sound = |(at, node): (usize, &Node)| match node {
            _ if at >= reached => false,
            Node::Question(question) => (usize::from(question.fact) < FACTS).then(|| reached += 2).is_some(),
            Node::Pool(pool) => pool.len() <= CODES && pool.iter().all(|&(code, _)| code < Choice::Move(moves).code()),
        };
        self.0.iter().enumerate().all(is_sound) && reached == self.0.len()
    }

    /// With its place among the pools.
    pub fn pool_of(&self, situation: &Situation) -> (usize, &Pool) {
        let (mut questions, mut wanted) = (0, 0);
        for (at, node) in self.0.iter().enumerate() {
            match node {
                Node::Pool(pool) if at == wanted => return (at - questions, pool),
                Node::Pool(_) => {}
                Node::Question(question) => {
                    if at == wanted {
                        wanted = 2 * questions + if question.holds(situation) { 1 } else { 2 };
                    }
                    questions += 1;
                }
            }
        }
        unreachable!("a sound tree has a pool for every situation")
    }

    pub fn pools(&self) -> impl Iterator<Item = &Pool> {
        self.0.iter().filter_map(|node| if let Node::Pool(pool) = node { Some(pool) } else { None })
    }

    pub fn pools_mut(&mut self) -> impl Iterator<Item = &mut Pool> {
        self.0.iter_mut().filter_map(|node| if let Node::Pool(pool) = node { Some(pool) } else { None })
    }
}

impl Branch {
    fn of(all: &[&Sample], range: std::ops::Range<usize>) -> Self {
        let (samples, mut counts) = (&all[range.clone()], [0; CODES]);
        samples.iter().for_each(|sample| counts[usize::from(sample.code)] += u32::from(sample.weight));
        Self { best: best_question(samples, &counts), range, counts, answers: None }
    }

    fn bytes(&self) -> usize {
        2 + self.counts.iter().map(|&count| if count == 0 { 0 } else { 2 + usize::from(count > 255) }).sum::<usize>()
    }

    fn pool(&self) -> Pool {
        let scale = self.counts.iter().max().unwrap_or(&0).div_ceil(u16::MAX.into()).max(1);
        (0..).zip(self.counts).filter(|it| it.1 > 0).map(|(code, count)| (code, count.div_ceil(scale) as u16)).collect()
    }
}

fn best_question(samples: &[&Sample], counts: &Counts) -> Option<(f64, Question)> {
    // Only the choices that were made take up columns.
    let all: Vec<u32> = counts.iter().copied().filter(|&count| count > 0).collect();
    let (mut column_of, width) = ([0; CODES], all.len());
    (0..CODES).filter(|&code| counts[code] > 0).enumerate().for_each(|(column, code)| column_of[code] = column);
    if width < 2 {
        return None;
    }
    let mut table = vec![0; FACTS * VALUES * width];
    for Sample { situation, code, weight } in samples {
        for (fact, &value) in situation.iter().enumerate() {
            table[(fact * VALUES + usize::from(value)) * width + column_of[usize::from(*code)]] += u32::from(*weight);
        }
    }
    let (undivided, mut best) = (merit(all.iter().copied()), None::<(f64, Question)>);
    let is_in_move = samples.iter().all(|sample| sample.situation[PHASE] == Phase::InMove as u8);
    let refund = POOL_COST + CHOICE_COST * width as f64;
    for (fact, rows) in table.chunks(VALUES * width).enumerate() {
        // Different phases have nothing in common, and each move has cancels of its own, on a hit and on a block.
        let (is_free, mut yes) = (fact == PHASE || [LAST_MOVE, AFTER].contains(&fact) && is_in_move, vec![0; width]);
        for (value, row) in rows.chunks(width).enumerate().filter(|(_, row)| row.iter().any(|&count| count > 0)) {
            yes.iter_mut().zip(row).for_each(|(sum, count)| *sum = count + if fact < FIRST_AMOUNT { 0 } else { *sum });
            let no = all.iter().zip(&yes).map(|(all, yes)| all - yes);
            let gain = merit(yes.iter().copied()) + merit(no) - undivided + if is_free { refund } else { 0.0 };
            if yes != all && gain > best.map_or(0.0, |(gain, _)| gain) {
                best = Some((gain, Question { fact: fact as u8, value: value as u8 }));
            }
        }
    }
    best
}

/// The log-likelihood of a pool's own choices, less what the pool costs.
pub fn merit(counts: impl Iterator<Item = u32>) -> f64 {
    let (mut sum, mut total, mut cost) = (0.0, 0, POOL_COST);
    for count in counts.filter(|&count| count > 0) {
        (sum, total, cost) = (sum + times_its_log(count), total + count, cost + CHOICE_COST);
    }
    (sum - times_its_log(total.max(1))) / f64::from(FULL_WEIGHT) - cost
}

/// `libm` gives the same digits on every platform, so the page and the server learn the same ghost.
fn times_its_log(count: u32) -> f64 {
    f64::from(count) * libm::log(count.into())
}
