//! Drives the real binary. One test program, so that it is linked once.

mod apis;
mod companion;
mod comparison;
mod constraints;
mod faults;
mod fetch;
mod habits;
mod input;
mod interactive;
mod invariants;
mod layers;
mod libraries;
mod new;
mod paste;
mod pictures;
mod practice;
mod release;
mod reports;
mod scratch;
mod several;
mod stress;
mod test_data;
mod verdicts;
mod watch;
mod workspace;
