//! The modules that go at the end of a traced solution. This file only lets cargo check them.

pub mod parts;
pub mod recorder;
pub mod values;
