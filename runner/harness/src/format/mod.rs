//! LeetCode's notation for values: JSON, and the ways in which people spell it.

pub mod board;
pub mod parser;
pub mod read;
mod strings;
pub mod tree;
pub mod write;
