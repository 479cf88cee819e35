//! Brings a fighter's numbers within the range of the library's and the roster's, which are known to be fair.

use fighters::file::written::{Dash, Fighter, Move};
use fighters::tables::Guard;

use crate::library::{LIBRARY, ROSTER_FILES};
use crate::timing::{retime, set_damage, shift_advantage};

/// The moves of the library that are of the same sort.
fn peers(move_: &Move) -> Vec<&'static Move> {
    let sort = |it: &Move| {
        (it.class(), it.is_in_air(), it.projectile.is_some(), it.hit.is_some(), it.guard == Some(Guard::Throw))
    };
    let is_free = |it: &Move| !it.input.ends_with("EX") && it.spends == 0;
    let all = LIBRARY.iter().flat_map(|entry| &entry.moves);
    let same = |it: &&Move| sort(it) == sort(move_) && it.follows().is_some() == move_.follows().is_some();
    let peers: Vec<_> = all.clone().filter(same).filter(|it| is_free(it) || !is_free(move_)).collect();
    if peers.is_empty() { all.filter(|it| it.class() == move_.class() && it.hit.is_some()).collect() } else { peers }
}

fn range<T, V: PartialOrd + Copy>(items: &[T], value: impl Fn(&T) -> Option<V>) -> Option<(V, V)> {
    let wider =
        |(least, most): (V, V), (it, _)| (if it < least { it } else { least }, if it > most { it } else { most });
    items.iter().filter_map(value).map(|it| (it, it)).reduce(wider)
}

fn at_most<T, V: PartialOrd + Copy>(own: &mut V, items: &[T], value: impl Fn(&T) -> Option<V>) {
    *own = range(items, value).map_or(*own, |(_, most)| if *own > most { most } else { *own });
}

fn at_least<T, V: PartialOrd + Copy>(own: &mut V, items: &[T], value: impl Fn(&T) -> Option<V>) {
    *own = range(items, value).map_or(*own, |(least, _)| if *own < least { least } else { *own });
}

fn ticks_of(move_: &Move) -> (i32, i32, i32) {
    <[u8; 3]>::from(move_.ticks).map(i32::from).into()
}

/// Cuts back whatever a move does better than every move of its sort.
pub fn tame_move(move_: &mut Move) {
    let peers = &peers(move_);
    if let Some((left, bottom, right, top)) = &mut move_.hit {
        let (mut width, mut height) = (*right - *left, *top - *bottom);
        at_most(right, peers, |it| Some(it.hit?.2));
        at_most(&mut width, peers, |it| it.hit.map(|it| it.2 - it.0));
        at_most(&mut height, peers, |it| it.hit.map(|it| it.3 - it.1));
        at_least(bottom, peers, |it| Some(it.hit?.1));
        *left = (*left).max(*right - width).min(*right - width.min(40));
        *top = *bottom + height;
    }
    // The further a move reaches, the slower it must be.
    let reach = |it: &Move| it.hit.map_or(0, |it| i32::from(it.2));
    let (mut ticks, own_reach) = (ticks_of(move_), reach(move_));
    at_least(&mut ticks.0, peers, |it| (10 * reach(it) >= 8 * own_reach).then(|| ticks_of(it).0));
    at_most(&mut ticks.1, peers, |it| Some(ticks_of(it).1));
    at_least(&mut ticks.2, peers, |it| Some(ticks_of(it).2));
    retime(move_, ticks);

    let mut damage = move_.damage;
    at_most(&mut damage, peers, |it| Some(it.damage));
    set_damage(move_, damage.into());
    at_most(&mut move_.poison, peers, |it| Some(it.poison));
    at_most(&mut move_.counter_stun, peers, |it| Some(it.counter_stun));
    let excess = |side: usize| {
        let of = |it: &Move| it.stun.map(|_| it.stuns()[side]).or([it.on_hit, it.on_block][side].map(i32::from));
        of(move_).zip(range(peers, |it| of(it))).map_or(0, |(own, (_, most))| (own - most).max(0))
    };
    let [on_hit, on_block] = [0, 1].map(excess);
    shift_advantage(move_, -on_hit, -on_block);
    move_.push.iter_mut().for_each(|push| at_least(push, peers, |it| it.push));
    move_.disjointed &= peers.iter().any(|it| it.disjointed);
    move_.unbreakable &= peers.iter().any(|it| it.unbreakable);
    move_.teleport.take_if(|_| peers.iter().all(|it| it.teleport.is_none()));
    if let Some(flight) = &mut move_.projectile {
        at_most(&mut flight.speed.0, peers, |it| Some(it.projectile?.speed.0));
        at_most(&mut flight.lasts, peers, |it| Some(it.projectile?.lasts));
    }
    for (_, ahead, up) in &mut move_.travel {
        let speeds: Vec<_> = peers.iter().flat_map(|it| &it.travel).chain([&(0, 0.0, 0.0)]).collect();
        at_most(ahead, &speeds, |it| Some(it.1));
        at_least(ahead, &speeds, |it| Some(it.1));
        at_most(up, &speeds, |it| Some(it.2));
    }
    let length = move_.length();
    move_.defence = move_.defence.and_then(|(kind, mut first, last)| {
        let same = |it: &&Move| it.defence.filter(|it| it.0 == kind);
        let mut lasts = last - first;
        at_most(&mut lasts, peers, |it| same(it).map(|it| it.2 - it.1));
        at_least(&mut first, peers, |it| Some(same(it)?.1));
        let is_known = peers.iter().any(|it| same(it).is_some()) && i32::from(first) <= length;
        is_known.then(|| (kind, first, last.clamp(first, first + lasts)))
    });
}

/// Makes up whatever a move does worse than every move of its sort.
pub fn lift_move(move_: &mut Move) {
    let (peers, mut ticks, mut damage) = (&peers(move_), ticks_of(move_), move_.damage);
    at_most(&mut ticks.0, peers, |it| Some(ticks_of(it).0));
    at_most(&mut ticks.2, peers, |it| Some(ticks_of(it).2));
    retime(move_, ticks);
    at_least(&mut damage, peers, |it| Some(it.damage));
    set_damage(move_, damage.into());
    if let Some((_, _, right, _)) = move_.hit.as_mut().filter(|_| move_.projectile.is_none()) {
        at_least(right, peers, |it| Some(it.hit?.2));
    }
    let lack = |side: usize| {
        let of = |it: &Move| it.stun.map(|_| it.stuns()[side]).or([it.on_hit, it.on_block][side].map(i32::from));
        of(move_).zip(range(peers, |it| of(it))).map_or(0, |(own, (least, _))| (least - own).max(0))
    };
    let [on_hit, on_block] = [0, 1].map(lack);
    shift_advantage(move_, on_hit, on_block);
}

/// Its speeds, its jump and its dashes.
pub fn bring_movement_into_range(fighter: &mut Fighter) {
    let roster = &ROSTER_FILES[..];
    let speeds: [fn(&mut Fighter) -> &mut f32; 4] =
        [|it| &mut it.walk, |it| &mut it.walk_back, |it| &mut it.jump.0, |it| &mut it.jump.1];
    for speed in speeds {
        at_most(speed(fighter), roster, |it| Some(*speed(&mut it.clone())));
        at_least(speed(fighter), roster, |it| Some(*speed(&mut it.clone())));
    }
    let bring = |dash: &mut Dash, of: fn(&Fighter) -> Option<Dash>| {
        at_least(&mut dash.ticks, roster, |it| Some(of(it)?.ticks));
        at_most(&mut dash.ticks, roster, |it| Some(of(it)?.ticks));
        at_most(&mut dash.distance, roster, |it| Some(of(it)?.distance));
    };
    bring(&mut fighter.dash, |it| Some(it.dash));
    bring(&mut fighter.back_dash, |it| Some(it.back_dash));
    fighter.air_dash.iter_mut().for_each(|dash| bring(dash, |it| it.air_dash));
}
