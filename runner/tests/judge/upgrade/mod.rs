//! `judge upgrade`, and what users stored with each release.

mod conversion;
mod first_release;
pub mod pinned;
mod second_release;
