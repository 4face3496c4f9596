//! The settings of problem.toml that are also flags of `judge test`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use messages::message;

use crate::problem::{Config, Mode};

#[derive(Args, Default)]
pub struct Overrides {
    #[arg(long, value_name = "N", help = message!(help.time_limit).text())]
    time_limit_ms: Option<u32>,
    #[arg(long, value_name = "N", help = message!(help.memory_limit).text())]
    memory_limit_mb: Option<u32>,
    #[arg(long, value_name = "N", help = message!(help.output_limit).text())]
    output_limit_mb: Option<u32>,
    #[arg(long, value_name = "MODE", value_parser = modes(), help = message!(help.compare).text())]
    compare: Option<Mode>,
    #[arg(long, value_name = "ERROR", help = message!(help.float_tolerance).text())]
    float_tolerance: Option<f64>,
    #[arg(help = message!(help.ignore_case).text())]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    ignore_case: Option<bool>,
    #[arg(help = message!(help.checker).text())]
    #[arg(long, value_name = "COMMAND", conflicts_with = "compare")]
    checker: Option<String>,
    #[arg(long, value_name = "COMMAND", help = message!(help.interactor).text())]
    interactor: Option<String>,
    #[arg(long, value_name = "NAME", help = message!(help.input_file).text())]
    input_file: Option<String>,
    #[arg(long, value_name = "NAME", help = message!(help.output_file).text())]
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
