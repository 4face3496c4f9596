//! The command line.

mod add;
mod bench;
mod clipboard;
mod generate;
mod new;
mod paste;
mod pasted_text;
mod print;
mod progress;
mod show;
mod stress;
mod test;
mod watch;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand};

use crate::exec::{self, Cleanup};

/// The exit code.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    AsExpected = 0,
    Failed = 1,
    /// The call, the settings or the data are wrong, or there was nothing to judge.
    Unusable = 2,
}

/// A local judge for LeetCode, Luogu and other online judges
#[derive(Parser)]
#[command(name = "judge", bin_name = "judge", version)]
#[command(after_help = "With no command, it runs `test`.\n\nExample:\n  judge test p130")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Judge every approach on every case
    #[command(after_help = "Examples:\n  judge test p130 --approach region_bfs\n  \
        judge test --command 'python3 a.py' --cases tests --time-limit-ms 1000")]
    Test(Box<test::Options>),
    /// Print the text for the judge, after compiling and judging that very text
    #[command(after_help = "Example:\n  judge paste p130 --approach region_bfs --copy")]
    Paste(paste::Options),
    /// Create a problem from its page on stdin, or add an approach or a generator to one
    #[command(
        after_help = "Examples:\n  judge new p1 < page.txt\n  judge new p1002 --judge luogu\n  \
        judge new p130 --approach union_find\n  judge new --listen"
    )]
    New(new::Options),
    /// Store a case from stdin: an example, or the judge's Input, Output and Expected
    #[command(after_help = "Example:\n  judge add p130 < wrong-answer.txt")]
    Add(add::Options),
    /// Print inputs that keep the problem's constraints
    #[command(after_help = "Example:\n  judge generate p199 --count 5 --copy")]
    Generate(generate::Options),
    /// Look for an input on which an approach fails; shrink and save it
    #[command(after_help = "Example:\n  judge stress p863 --approach parent_plus_one --seed 1")]
    Stress(stress::Options),
    /// Time the correct approaches on each shape of input
    #[command(after_help = "Example:\n  judge bench p130 --size 200,2000")]
    Bench(bench::Options),
    /// Draw a case, or list the problems
    #[command(after_help = "Example:\n  judge show p863 sample-1")]
    Show(show::Options),
    /// Judge a problem again whenever one of its files is saved
    #[command(after_help = "Example:\n  judge watch p130")]
    Watch(watch::Options),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  judge completions bash > judge.bash")]
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    exec::serve_if_launcher();
    let result = match exec::parallel::with_deep_stack().spawn(run) {
        Ok(thread) => thread.join().unwrap_or_else(|why| std::panic::resume_unwind(why)),
        Err(_) => run(),
    };
    let result = print::LOST_OUTPUT
        .get()
        .map_or(result, |error| Err(anyhow!("cannot write to stdout: {error}")));
    ExitCode::from(result.unwrap_or_else(|error| print::error(&error)) as u8)
}

fn run() -> Result<Status> {
    let _cleanup = Cleanup::install()?;
    progress::show_on_terminal();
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
        Command::New(options) => new::run(&options),
        Command::Add(options) => add::run(&options),
        Command::Generate(options) => generate::run(&options),
        Command::Stress(options) => stress::run(&options),
        Command::Bench(options) => bench::run(&options),
        Command::Paste(options) => paste::run(&options),
    }
}
