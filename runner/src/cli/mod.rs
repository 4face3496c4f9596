//! The command line.

mod add;
mod ask;
mod bench;
mod clipboard;
mod generate;
mod new;
mod notes;
mod oracle;
mod overrides;
mod paste;
mod pasted_text;
mod play;
mod references;
mod run;
mod settle;
mod show;
mod stress;
mod test;
mod trace;
mod upgrade;
mod usage;
mod validate;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use judge_core::console::{self, Status, language, print};
use messages::{Language, message, say};

use crate::build;
use crate::files::short_path;
use crate::problem::addons::{self, Addons};
use crate::scaffold::workspace;
use crate::test_data;
use crate::text::with_stdin;
use usage::{examples, remarked};

#[derive(Parser)]
#[command(about = message!(help.about).text())]
#[command(name = "judge", bin_name = "judge", version)]
#[command(after_help = remarked(message!(help.no_command), &["judge test p130"]))]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = message!(help.test).text())]
    #[command(after_help = examples(&[
        "judge test p130 --approach region_bfs",
        "judge test --command 'python3 a.py' --cases tests --time-limit-ms 1000",
    ]))]
    Test(Box<test::Options>),
    #[command(about = message!(help.paste).text())]
    #[command(after_help = examples(&["judge paste p130 --approach region_bfs --copy"]))]
    Paste(paste::Options),
    #[command(about = message!(help.run).text())]
    #[command(after_help = examples(&[&with_stdin("judge run p199", "input")]))]
    Run(run::Options),
    #[command(about = message!(help.trace).text())]
    #[command(after_help = examples(&["judge trace p1162 sample-1 --approach backtrack"]))]
    Trace(trace::Options),
    #[command(about = message!(help.new).text())]
    #[command(after_help = examples(&[
        "judge new https://leetcode.com/problems/lru-cache/",
        "judge new daily",
        "judge new --clipboard",
        &with_stdin("judge new p1002 --judge luogu", "page.txt"),
        "judge new p130 --approach union_find",
        "judge new --listen",
    ]))]
    New(new::Options),
    #[command(about = message!(help.add).text())]
    #[command(after_help = examples(&["judge add p130 --clipboard", "judge add p1162 P1162.zip"]))]
    Add(add::Options),
    #[command(about = message!(help.generate).text())]
    #[command(after_help = examples(&["judge generate p199 --count 5 --copy"]))]
    Generate(generate::Options),
    #[command(about = message!(help.stress).text())]
    #[command(after_help = examples(&["judge stress p863 --approach parent_plus_one --seed 1"]))]
    Stress(stress::Options),
    #[command(about = message!(help.validate).text())]
    #[command(after_help = examples(&["judge validate p1162", &with_stdin("judge validate p1162", "input")]))]
    Validate(validate::Options),
    #[command(about = message!(help.ask).text())]
    #[command(after_help = remarked(message!(help.contests_forbid), &[
        "judge ask p1162 --copy",
        "judge ask p1162 --reply --clipboard",
        "judge ask p1162 --command 'ollama run MODEL'",
    ]))]
    Ask(ask::Options),
    #[command(about = message!(help.settle).text())]
    #[command(after_help = examples(&[
        "judge settle p1162 --legal",
        "judge settle p1162 stress-1 --illegal",
    ]))]
    Settle(settle::Options),
    #[command(about = message!(help.references).text())]
    #[command(after_help = examples(&["judge references ../solutions"]))]
    References(references::Options),
    #[command(about = message!(help.bench).text())]
    #[command(after_help = examples(&["judge bench p130 --size 200,2000"]))]
    Bench(bench::Options),
    #[command(about = message!(help.show).text())]
    #[command(after_help = examples(&["judge show p863 sample-1", "judge show --tag tree"]))]
    Show(show::Options),
    #[command(about = message!(help.watch).text())]
    #[command(after_help = examples(&["judge watch p130"]))]
    Watch(watch::Options),
    #[command(about = message!(help.init).text())]
    #[command(after_help = examples(&["judge init practice"]))]
    Init {
        #[arg(value_name = "DIR", help = message!(help.init_folder).text())]
        folder: PathBuf,
    },
    #[command(about = message!(help.upgrade).text())]
    #[command(after_help = remarked(message!(help.originals_kept), &["judge upgrade"]))]
    Upgrade,
    #[command(about = message!(help.completions).text())]
    #[command(after_help = examples(&["judge completions bash > judge.bash"]))]
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    exec::serve_if_launcher(Some(confine::confine));
    language_of_run().adopt();
    addons::install(Addons {
        read_terms: test_data::read_terms,
        zip_holds_cases: test_data::zip_holds_cases,
        compile_testlib: build::compile_cpp,
        asked_checker: crate::foreign::asked_checker,
        can_confine: confine::can_confine,
    });
    console::run(run)
}

/// A report for a program is the same in every locale. It holds errors and the words of the
/// problem's own binary too, so the whole run is in English.
fn language_of_run() -> Language {
    let is_report = |word: &str| matches!(word.split('=').next(), Some("--json" | "--junit"));
    if std::env::args_os().any(|word| word.to_str().is_some_and(is_report)) {
        return Language::English;
    }
    language::preferred()
}

fn run() -> Result<Status> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // `judge --json` is `judge test --json`.
    let is_test_flag =
        |word: &str| word.starts_with('-') && !["-h", "--help", "-V", "--version"].contains(&word);
    if arguments.get(1).is_none_or(|word| word.to_str().is_some_and(is_test_flag)) {
        arguments.insert(1, "test".into());
    }
    match usage::parse::<Cli>(&arguments)?.command {
        Command::Test(options) => test::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Watch(options) => watch::run(&options),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::command::<Cli>(), "judge", &mut script);
            print::exactly(&String::from_utf8_lossy(&script))?;
            Ok(Status::AsExpected)
        }
        Command::Init { folder } => {
            workspace::init(&folder)?;
            let place = short_path(&folder);
            print::prose(say!(commands.created_workspace, place));
            Ok(Status::AsExpected)
        }
        Command::Upgrade => upgrade::run(),
        Command::Run(options) => run::run(&options),
        Command::Trace(options) => trace::run(&options),
        Command::New(options) => new::run(&options),
        Command::Add(options) => add::run(&options),
        Command::Generate(options) => generate::run(&options),
        Command::Stress(options) => stress::run(&options),
        Command::Validate(options) => validate::run(&options),
        Command::Ask(options) => ask::run(&options),
        Command::Settle(options) => settle::run(&options),
        Command::References(options) => references::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Paste(options) => paste::run(&options),
    }
}
