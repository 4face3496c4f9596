//! Makes workspaces, problems, approaches, generators, checkers and interactors.
//! Everything is checked before anything is written.

pub mod approach;
pub mod cargo_test;
mod comments;
mod draft;
pub mod generator;
mod manifest;
pub mod names;
pub mod own_tool;
mod reading;
mod source;
pub mod staging;
pub mod templates;
pub mod tool;
pub mod workspace;

pub use draft::{Created, Draft};
