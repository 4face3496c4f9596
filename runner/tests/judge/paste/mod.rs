//! `judge paste`.

mod libraries;
mod text;
