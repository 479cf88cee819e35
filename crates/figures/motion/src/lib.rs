//! The humanoid skeleton, and the motions that every figure shares.
//!
//! A [`Motion`] gives a [`Pose`], which says where hands and feet go and suits any body. [`Skeleton::solve`] bends the
//! limbs of one [`Build`] to reach it. Neither remembers anything, so a pose can be worked out from a game's state alone.
#![forbid(unsafe_code)]

mod bone;
mod build;
mod library;
mod limb;
mod pose;
mod skeleton;

pub use bone::HumanBone;
pub use build::{Arm, Build, Bulk, Leg};
pub use library::Motion;
pub use limb::limb_frame;
pub use pose::{Aim, Pose, SIDES};
pub use skeleton::Skeleton;
