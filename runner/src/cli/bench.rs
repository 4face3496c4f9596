//! `judge bench`.

use std::num::NonZeroUsize;

use anyhow::Result;
use clap::Args;
use judge_core::console::{Status, print};
use messages::message;

use crate::problem::Workspace;
use crate::tasks::bench;
use crate::view;

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.bench_problem).text())]
    problem: Option<String>,
    #[arg(long, value_name = "N,…", value_delimiter = ',', help = message!(help.bench_size).text())]
    size: Vec<NonZeroUsize>,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let sizes = options.size.iter().map(|size| size.get()).collect();
    print::lines(view::bench::times(&bench::run(&problem, sizes)?));
    Ok(Status::AsExpected)
}
