//! `judge stress` and `judge generate`, with their oracles.

mod chinese;
mod confinement;
mod constraints;
mod cpp;
mod drivers;
mod findings;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod forks;
mod generator_files;
mod generators;
mod invariants;
mod java;
mod layouts;
mod oracles;
mod promises;
mod python;
mod references;
mod seeds;
mod settle;
mod several_answers;
mod stdin;
mod validators;
mod witnesses;
