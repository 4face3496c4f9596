//! `judge trace`.

mod drawing;
mod pictures;
mod play;
mod values;
