//! `judge trace`.

mod chinese;
mod drawing;
mod pictures;
mod play;
mod values;
