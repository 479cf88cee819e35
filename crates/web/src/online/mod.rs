//! Online play.

pub fn opening(_: &crate::address::Address) -> Option<crate::modes::Opening> {
    None
}
