//! How many faulty solutions `stress` catches, and whether it accuses a right one.
//!
//! `cargo bench -p runner --bench catch -- [slow] [wrong] [right] [p62 ...] [seed=N]`
//!
//! | Set | Solutions | Oracle |
//! |---|---|---|
//! | `slow` | `slow/*/wrong.rs`: right but for a missing memo, mark or path compression | None |
//! | `wrong` | `wrong/*/wrong.rs`: mistakes that LeetCode's users reported | `right.rs` |
//! | `right` | Every `right.rs` | None |
//!
//! `JUDGE=PATH` measures that binary. `JUDGE_PAGES=PATH` takes the pages from a file of JSON lines
//! with `id`, `en` and `starter`, in place of each `page.txt`.

#[path = "../measure/mod.rs"]
mod measure;

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{env, fs};

use measure::build_judge;
use measure::scratch::{Run, Scratch, repository};
use serde_json::Value;

const SETS: [&str; 3] = ["slow", "wrong", "right"];

/// A problem in one set. It has a crate of its own, since `stress` would take any other approach
/// of the crate for an oracle.
struct Trial {
    set: &'static str,
    problem: String,
    folder: PathBuf,
}

struct Options {
    trials: Vec<Trial>,
    seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Nothing,
    Doubt,
    Certain,
}

struct Workspace {
    scratch: Scratch,
    judge: PathBuf,
}

impl Trial {
    fn name(&self) -> String {
        format!("{}_{}", self.set, self.problem)
    }

    /// Each approach's name and source. `brute` is the oracle.
    fn approaches(&self) -> &'static [(&'static str, &'static str)] {
        match self.set {
            "slow" => &[("solution", "wrong.rs")],
            "wrong" => &[("solution", "wrong.rs"), ("brute", "right.rs")],
            _ => &[("solution", "right.rs")],
        }
    }
}

fn all_trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for set in ["slow", "wrong"] {
        for entry in fs::read_dir(repository().join("runner/benches/catch").join(set)).unwrap() {
            let folder = entry.unwrap().path();
            if folder.is_dir() {
                let problem = folder.file_name().unwrap().to_string_lossy().into_owned();
                for set in [set, "right"] {
                    trials.push(Trial { set, problem: problem.clone(), folder: folder.clone() });
                }
            }
        }
    }
    trials.sort_by_key(|trial| (trial.problem.len(), trial.problem.clone()));
    trials
}

fn options() -> Result<Options, String> {
    let mut trials = all_trials();
    let mut sets = Vec::new();
    let mut problems = Vec::new();
    let mut seed = 1;
    for argument in env::args().skip(1).filter(|argument| argument != "--bench") {
        if let Some(number) = argument.strip_prefix("seed=") {
            seed = number.parse().map_err(|_| format!("the seed {number:?} is not a number"))?;
        } else if SETS.contains(&argument.as_str()) {
            sets.push(argument);
        } else if trials.iter().any(|trial| trial.problem == argument) {
            problems.push(argument);
        } else {
            return Err(format!("{argument:?} is not slow, wrong, right, a problem or seed=N"));
        }
    }
    trials.retain(|trial| sets.is_empty() || sets.iter().any(|set| set == trial.set));
    trials.retain(|trial| problems.is_empty() || problems.contains(&trial.problem));
    if trials.is_empty() {
        return Err("those sets have none of those problems".into());
    }
    Ok(Options { trials, seed })
}

/// The pages of `JUDGE_PAGES`, by the problem's name.
fn outside_pages() -> Option<HashMap<String, String>> {
    let path = repository().join(env::var_os("JUDGE_PAGES")?);
    let lines = fs::read_to_string(path).expect("JUDGE_PAGES names a file");
    let page = |line| {
        let page: Value = serde_json::from_str(line).unwrap();
        let [id, text, starter] =
            ["id", "en", "starter"].map(|key| page[key].as_str().unwrap_or(""));
        (format!("p{id}"), format!("{text}\n{starter}"))
    };
    Some(lines.lines().map(page).collect())
}

impl Workspace {
    fn new(trials: &[Trial]) -> Self {
        let judge = repository().join(env::var("JUDGE").unwrap_or_else(|_| build_judge()));
        let workspace = Self { scratch: Scratch::empty(), judge };
        Run::of(&mut workspace.command("init .")).exits(0);
        let pages = outside_pages();
        for trial in trials {
            let name = trial.name();
            let page = match &pages {
                Some(pages) => pages[&trial.problem].clone(),
                None => fs::read_to_string(trial.folder.join("page.txt")).unwrap(),
            };
            for (approach, _) in trial.approaches() {
                let mut new = workspace.command(&format!("new {name} --approach {approach}"));
                Run::fed(&mut new, page.as_bytes()).exits(0);
            }
            for (approach, file) in trial.approaches() {
                let code = fs::read(trial.folder.join(file)).unwrap();
                workspace.scratch.write(&format!("problems/{name}/src/{approach}.rs"), code);
            }
        }
        // This builds all of them at once. A solution that fails a sample would measure nothing.
        Run::of(&mut workspace.command("test")).exits(0);
        workspace
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.scratch.program(&self.judge);
        command.args(arguments.split(' '));
        command
    }

    /// Two searches run at a time. They count work, so that changes no result.
    fn stress_all(&self, trials: &[&Trial], seed: u64) -> Vec<Outcome> {
        let next = AtomicUsize::new(0);
        let search = || {
            let mut outcomes = Vec::new();
            while let Some(trial) = trials.get(next.fetch_add(1, Ordering::Relaxed)) {
                outcomes.push(self.stress(trial, seed));
            }
            outcomes
        };
        std::thread::scope(|scope| {
            let other = scope.spawn(search);
            [search(), other.join().unwrap()].concat()
        })
    }

    /// Searches, and prints a row of the table.
    fn stress(&self, trial: &Trial, seed: u64) -> Outcome {
        let set = trial.set;
        let problem = &trial.problem;
        let arguments = format!("stress {} --approach solution --seed {seed} --json", trial.name());
        let start = Instant::now();
        let run = Run::of(&mut self.command(&arguments));
        let seconds = start.elapsed().as_secs_f64();

        let report: Value = serde_json::from_str(&run.stdout).unwrap_or_default();
        let Some(findings) = report["findings"].as_array() else {
            // The search refused this problem, so its user learns nothing.
            println!("{set:<6}{problem:<7}not searched: {}", run.stderr.trim());
            return Outcome::Nothing;
        };
        // A slow solution is right on every legal input, so any other verdict is a false alarm.
        let over_limit =
            |finding: &Value| finding["verdict"] == "TLE" || finding["verdict"] == "MLE";
        let mut findings = findings.clone();
        findings.retain(|finding| set != "slow" || over_limit(finding));
        let certain = findings.iter().find(|finding| finding["certain"] == true);
        let (outcome, word, finding) = match (certain, findings.first()) {
            (Some(finding), _) => (Outcome::Certain, "certain", finding),
            (None, Some(finding)) => (Outcome::Doubt, "in doubt", finding),
            (None, None) => (Outcome::Nothing, "nothing", &Value::Null),
        };
        let verdict = finding["verdict"].as_str().unwrap_or("");
        let inputs = report["inputs"].as_u64().unwrap_or(0);
        let note = if report["cut_short"] == true { ", cut short" } else { "" };
        println!(
            "{set:<6}{problem:<7}{word:<9}{verdict:<9}{inputs:>8} inputs {seconds:>6.1} s{note}"
        );
        outcome
    }
}

/// Prints a set's totals. The floors limit the misses, so they hold for a part of a set too.
fn meets_floor(set: &str, outcomes: &[Outcome]) -> bool {
    let count = |wanted| outcomes.iter().filter(|&&outcome| outcome == wanted).count();
    let [nothing, doubts, certain] =
        [Outcome::Nothing, Outcome::Doubt, Outcome::Certain].map(count);
    let (met, floor) = match set {
        "slow" => (nothing <= 2, "18 of 20 found"),
        "wrong" => (nothing <= 1 && nothing + doubts <= 3, "19 of 20 found, 17 certain"),
        _ => (certain == 0, "none certain"),
    };
    let found = certain + doubts;
    let total = outcomes.len();
    let result = if met { "meets" } else { "MISSES" };
    println!(
        "{set}: {found} of {total} found, {certain} certain, {doubts} in doubt; {result} the floor ({floor})\n"
    );
    met
}

fn main() -> ExitCode {
    let Options { trials, seed } = match options() {
        Ok(options) => options,
        Err(message) => {
            eprintln!("error: {message}");
            return ExitCode::from(2);
        }
    };
    let workspace = Workspace::new(&trials);
    let mut met = true;
    for set in SETS {
        let members = Vec::from_iter(trials.iter().filter(|trial| trial.set == set));
        let outcomes = workspace.stress_all(&members, seed);
        if !outcomes.is_empty() {
            met &= meets_floor(set, &outcomes);
        }
    }
    ExitCode::from(u8::from(!met))
}
