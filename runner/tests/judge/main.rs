//! Drives the real binary. One test program, so that it is linked once.

mod comparison;
mod input;
mod paste;
mod reports;
mod scratch;
mod stress;
mod verdicts;
mod workspace;
