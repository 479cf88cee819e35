//! Which of a model's own clips stands for one of our motions, and where in it.

use character::{Choices, Model, Role, Source};
use motion::Motion;

use super::acting::Layer;

/// The clip that the player has given the layer's role, at the layer's time.
pub fn clip_for<'a>(layer: &Layer, model: &Model, choices: &Choices) -> Option<Source<'a>> {
    let is_humanoid = model.humanoid.is_some();
    if is_humanoid && choices.ignores_clips {
        return None;
    }
    let (fitting, makeshift) = roles_for(layer.motion);
    // A humanoid does better with our motion than with a clip that was made for something else.
    let mut roles = fitting.into_iter().chain(makeshift.iter().copied().filter(|_| !is_humanoid));
    let clip = roles.find_map(|role| choices.clip(role))?;
    let lasts = model.clips.get(usize::from(clip))?.seconds;
    let time = match layer.motion {
        _ if lasts <= 0.0 => 0.0,
        motion if motion.loops() || motion == Motion::Dash => layer.seconds - (layer.seconds / lasts).floor() * lasts,
        Motion::KnockOut => layer.seconds,
        _ => layer.share() * lasts,
    };
    Some(Source::Clip(Some(clip), time))
}

/// The role that fits a motion, and those that will do for a model that cannot take ours.
fn roles_for(motion: Motion) -> (Option<Role>, &'static [Role]) {
    match motion {
        Motion::Stand | Motion::Stance => (Some(Role::Idle), &[]),
        Motion::Run => (Some(Role::Walk), &[]),
        Motion::Walk | Motion::WalkBack | Motion::Dash => (None, &[Role::Walk]),
        Motion::Jump => (Some(Role::Jump), &[]),
        Motion::Cross => (Some(Role::Attack), &[]),
        Motion::Jab | Motion::Blast => (None, &[Role::Attack]),
        Motion::Smash => (Some(Role::HeavyAttack), &[Role::Attack]),
        Motion::Hit => (Some(Role::Hit), &[]),
        Motion::KnockOut => (Some(Role::KnockOut), &[]),
        Motion::Win => (None, &[Role::Clap, Role::Dance]),
        Motion::Point => (Some(Role::Point), &[Role::Attack]),
        Motion::Clap => (Some(Role::Clap), &[]),
        Motion::Dance => (Some(Role::Dance), &[]),
        Motion::Twist => (Some(Role::Twist), &[]),
        Motion::Talk => (Some(Role::Talk), &[]),
        _ => (None, &[]),
    }
}
