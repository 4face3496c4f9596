//! English.

pub mod build;
pub mod commands;
pub mod common;
pub mod constraints;
pub mod drivers;
pub mod facts;
pub mod help;
pub mod import;
pub mod page;
pub mod paste;
pub mod problem;
pub mod running;
pub mod scaffold;
pub mod stress;
pub mod tools;
pub mod trace;
pub mod verdict;
