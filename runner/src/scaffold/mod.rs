//! Makes problems, approaches and generators. Everything is checked before anything is written.

pub mod approach;
pub mod companion;
mod draft;
pub mod generator;
mod manifest;
mod names;
pub mod page;
mod templates;

pub use draft::Draft;
