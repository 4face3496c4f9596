//! Makes problems, approaches and generators. Everything is checked before anything is written.

pub mod approach;
mod draft;
pub mod generator;
mod manifest;
pub mod names;
pub mod templates;

pub use draft::{Created, Draft};
