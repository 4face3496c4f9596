//! `judge test` and `make test`.

mod as_on_the_judge;
mod bad_data;
mod building;
mod cargo_test;
mod chinese;
mod choosing;
mod comparison;
mod hidden_apis;
mod interactive;
mod pictures;
mod reports;
mod several_answers;
mod sites;
mod test_data;
mod testlib;
mod verdicts;
mod workspace;
mod zips;
