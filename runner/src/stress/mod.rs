//! Looks for an input on which an approach crashes, breaks a limit or an invariant, or differs from
//! the oracle, and makes that input small.
//!
//! A module uses only those that come after it here:
//!
//! ```text
//! run, attempt, legality          gather the tools, and start a search with them
//! settle, shown, precedents       the user's word on a finding
//! agreement                       what several right answers seem to share
//! review, store                   stored findings
//! invariants, tester, runner      what runs an input
//! consult, oracles, oracle        what knows its answer
//! counter, approach, request      what is tested, and how hard
//! source, generator, constraints  what makes it
//! sieve, validator                what says whether it is legal
//! workers, price                  processes, and what they cost
//! rulings                         what the user has settled
//! samples, origin, report         data
//! search                          the policy, which knows none of these
//! ```

mod agreement;
mod approach;
mod attempt;
mod constraints;
mod consult;
mod counter;
mod generator;
mod invariants;
mod legality;
mod oracle;
mod oracle_files;
mod oracles;
mod origin;
mod precedents;
mod price;
mod report;
mod request;
mod review;
mod rulings;
mod run;
mod runner;
mod samples;
mod scratch_case;
mod search;
mod settle;
mod shown;
mod sieve;
mod source;
mod store;
mod tester;
mod validator;
mod workers;

pub use constraints::{Author, Constraints};
pub use consult::{Consultation, ask_oracle, can_compare, try_oracle, try_oracle_file, with_tools};
pub use generator::Generator;
pub use legality::{Legality, Rules, Unchecked, legal_sample};
pub use report::{
    Dissent, Event, Finding, Limitation, Report, SetAside, Storage, Stressed, Unfit, Validation,
};
pub use request::{Depth, Request};
pub use review::judge_with_origins;
pub use run::{check_quickly, run};
pub use samples::{Sample, of as samples_of};
pub use search::{Doubt, Gap, Law, Restriction, Scaling};
pub use settle::{Settled, Settlement, settle};
pub use shown::Shown;
pub use store::give_answer;
pub use validator::{Flaw, Ruling, UnfitValidator, Validator};
