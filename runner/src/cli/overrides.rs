//! The settings of problem.toml that are also flags of `judge test`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::problem::{Config, Mode};

#[derive(Args, Default)]
pub struct Overrides {
    /// Processor time for one case [default: 2000]
    #[arg(long, value_name = "N")]
    time_limit_ms: Option<u32>,
    /// Peak memory, stack included [default: 256]
    #[arg(long, value_name = "N")]
    memory_limit_mb: Option<u32>,
    /// The most that stdout or stderr may take [default: 64]
    #[arg(long, value_name = "N")]
    output_limit_mb: Option<u32>,
    /// How outputs are compared [default: json for LeetCode, tokens for AtCoder and Codeforces, else lines]
    #[arg(long, value_name = "MODE", value_parser = modes())]
    compare: Option<Mode>,
    /// The absolute or relative error that floats may have, such as 1e-6
    #[arg(long, value_name = "ERROR")]
    float_tolerance: Option<f64>,
    /// Let `Yes` equal `YES`
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    ignore_case: Option<bool>,
    /// Decide with `COMMAND input actual expected`, where exit 0 is AC
    #[arg(long, value_name = "COMMAND", conflicts_with = "compare")]
    checker: Option<String>,
    /// Talk to the solution with `COMMAND input output`, where exit 0 is AC
    #[arg(long, value_name = "COMMAND")]
    interactor: Option<String>,
    /// The file that the program reads in place of stdin
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    /// The file that the program writes in place of stdout
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
}

impl Overrides {
    pub fn config(&self) -> Config {
        Config {
            time_limit_ms: self.time_limit_ms,
            memory_limit_mb: self.memory_limit_mb,
            output_limit_mb: self.output_limit_mb,
            compare: self.compare,
            float_tolerance: self.float_tolerance,
            ignore_case: self.ignore_case,
            checker: self.checker.clone(),
            interactor: self.interactor.clone(),
            input_file: self.input_file.clone(),
            output_file: self.output_file.clone(),
            ..Config::default()
        }
    }
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    let values = Mode::ALL.map(|mode| PossibleValue::new(mode.name()).help(mode.meaning()));
    PossibleValuesParser::new(values).map(|name| Mode::named(&name).expect("clap has checked it"))
}
