//! LeetCode's hidden APIs: problems in which the judge answers the solution's calls.
//!
//! A new one is a file here and an entry of [`APIS`]. The file has:
//!
//! - `API`, which tells the judge how to recognise the problem, and what a case holds;
//! - `rules`, which refuses a case that the statement forbids;
//! - `items!`, which defines in each approach what LeetCode would, and `__play`. That takes a case,
//!   calls the solution and gives the answer.

mod api;
pub mod bad_version;
pub mod custom_function;
pub mod guess_number;
pub mod master;
pub mod mountain_array;
pub mod nested;
pub mod nested_iterator;
pub mod nested_parser;
pub mod rand7;

pub use api::{Api, verified};
use api::{reject, require};

pub const APIS: &[Api] = &[
    bad_version::API,
    custom_function::API,
    guess_number::API,
    master::API,
    mountain_array::API,
    nested_iterator::API,
    nested_parser::API,
    rand7::API,
];
