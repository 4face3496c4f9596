//! The policy of the search: which inputs to try, which failures count, and when to stop.
//!
//! It starts no process, and counts work in place of time. A [`Source`] gives it inputs and a
//! [`Tester`] runs them, so the tests can put fakes in their place. [`run()`] is the entry.

mod budget;
mod corpus;
mod failure;
mod guide;
mod input;
mod meter;
mod oracle;
mod ports;
mod reproduce;
mod run;
mod scaling;
mod schedule;
mod shrink;
#[cfg(test)]
mod tests;
mod triage;
mod trials;
mod wrapping;

pub use budget::{Budget, MICROSECOND, MILLISECOND, Price, Work};

pub use failure::{Doubt, Failure, Gap, Kind, Law, Restriction, Scaling};
pub use input::{Form, Input, Reply, Subject, Test};
pub use ports::{Counts, Effort, Sifted, Smaller, Source, StepLimit, Stop, Tester, Trial};
pub use run::{Outcomes, run};
pub use schedule::{ENDLESS, Schedule, Stage, TINY, seed_of};
pub use trials::{Event, Tally};
