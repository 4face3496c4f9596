//! Judges the chosen problems, and remembers how they did. Nothing here prints.

pub mod standing;
pub mod test;
