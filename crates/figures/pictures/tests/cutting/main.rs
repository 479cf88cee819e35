//! Cutting and jointing pictures that these tests make, and with `--include-ignored` the real ones in `../shared/pictures`.

mod figure;
mod measures;
mod mends;
mod page;
mod photos;
mod puppets;
mod shapes;
mod skins;
