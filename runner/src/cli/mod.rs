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
mod validate;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use judge_core::console::{self, Status, language, print};
use messages::Language;

use crate::build;
use crate::files::short_path;
use crate::problem::addons::{self, Addons};
use crate::scaffold::workspace;
use crate::test_data;
use crate::text::with_stdin;

/// A local judge for LeetCode, Luogu and other online judges
#[derive(Parser)]
#[command(name = "judge", bin_name = "judge", version)]
#[command(after_help = "With no command, it runs `test`.\n\nExample:\n  judge test p130")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Judge every approach on every case
    #[command(after_help = "Examples:\n  judge test p130 --approach region_bfs\n  \
        judge test --command 'python3 a.py' --cases tests --time-limit-ms 1000")]
    Test(Box<test::Options>),
    /// Print the text for the judge, after compiling and judging that very text
    #[command(after_help = "Example:\n  judge paste p130 --approach region_bfs --copy")]
    Paste(paste::Options),
    /// Run a problem on any input, and show its answer, prints, time and memory
    #[command(after_help = format!("Example:\n  {}", with_stdin("judge run p199", "input")))]
    Run(run::Options),
    /// Draw the order in which a search visits a grid, a tree or a graph
    #[command(after_help = "Example:\n  judge trace p1162 sample-1 --approach backtrack")]
    Trace(trace::Options),
    /// Create a problem from its address or its copied page, or add an approach or a tool to one
    #[command(
        after_help = format!("Examples:\n  judge new https://leetcode.com/problems/lru-cache/\n  judge new daily\n  \
    judge new --clipboard\n  {}\n  \
    judge new p130 --approach union_find\n  judge new --listen",
    with_stdin("judge new p1002 --judge luogu", "page.txt"))
    )]
    New(new::Options),
    /// Store cases: an example, the panel of a failed submission, or a zip of test data
    #[command(after_help = "Examples:\n  judge add p130 --clipboard\n  judge add p1162 P1162.zip")]
    Add(add::Options),
    /// Print inputs that keep the problem's constraints
    #[command(after_help = "Example:\n  judge generate p199 --count 5 --copy")]
    Generate(generate::Options),
    /// Look for an input on which an approach fails; shrink and save it
    #[command(after_help = "Example:\n  judge stress p863 --approach parent_plus_one --seed 1")]
    Stress(stress::Options),
    /// Check that inputs are legal: the one on stdin, or the stored cases
    #[command(after_help = format!("Examples:\n  judge validate p1162\n  {}",
        with_stdin("judge validate p1162", "input")))]
    Validate(validate::Options),
    /// Have a chat assistant write a problem's validator, generator, oracle and checker
    #[command(after_help = "Contests may forbid this.\n\nExamples:\n  judge ask p1162 --copy\n  \
        judge ask p1162 --reply --clipboard\n  judge ask p1162 --command 'ollama run MODEL'")]
    Ask(ask::Options),
    /// Say whether the input of a finding is legal
    #[command(
        after_help = "Examples:\n  judge settle p1162 --legal\n  judge settle p1162 stress-1 --illegal"
    )]
    Settle(settle::Options),
    /// Name a folder of right solutions to use as oracles, or see which problems have one there
    #[command(after_help = "Example:\n  judge references ../solutions")]
    References(references::Options),
    /// Time the correct approaches on each shape of input
    #[command(after_help = "Example:\n  judge bench p130 --size 200,2000")]
    Bench(bench::Options),
    /// Draw a case, or list the problems and which of them passed
    #[command(after_help = "Examples:\n  judge show p863 sample-1\n  judge show --tag tree")]
    Show(show::Options),
    /// Judge a problem again whenever one of its files is saved
    #[command(after_help = "Example:\n  judge watch p130")]
    Watch(watch::Options),
    /// Make an empty workspace of your own
    #[command(after_help = "Example:\n  judge init practice")]
    Init {
        /// A folder that is empty, or does not exist yet
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Give the workspace this judge's harness, and convert cases that an older release stored
    #[command(
        after_help = "What it replaces is kept in .before-upgrade.\n\nExample:\n  judge upgrade"
    )]
    Upgrade,
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  judge completions bash > judge.bash")]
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
    match Cli::parse_from(arguments).command {
        Command::Test(options) => test::run(&options),
        Command::Show(options) => show::run(&options),
        Command::Watch(options) => watch::run(&options),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "judge", &mut script);
            print::exactly(&String::from_utf8_lossy(&script))?;
            Ok(Status::AsExpected)
        }
        Command::Init { folder } => {
            workspace::init(&folder)?;
            let place = short_path(&folder);
            print::prose(&format!(
                "created a workspace in {place}; there, add a problem with `judge new`"
            ));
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
