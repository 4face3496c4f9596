//! `judge trace`.

mod drawing;
mod play;
