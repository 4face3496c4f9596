//! Ratios of medians, with the two sides measured in turn: the machine's noise hits both alike.

#![allow(dead_code)] // each benchmark uses a part

#[path = "../../tests/judge/scratch.rs"]
pub mod scratch;

use std::process::Command;
use std::time::Instant;

use scratch::{Run, repository};

fn seconds(work: &mut dyn FnMut()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn compare(title: &str, rounds: usize, baseline: &mut dyn FnMut(), ours: &mut dyn FnMut()) {
    let pairs: Vec<[f64; 2]> = (0..rounds).map(|_| [seconds(baseline), seconds(ours)]).collect();
    let [baseline, ours] = [0, 1].map(|side| {
        let mut times: Vec<f64> = pairs.iter().map(|pair| pair[side] * 1000.0).collect();
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    });
    let ratio = ours / baseline;
    println!("{title:<44} baseline {baseline:>7.1} ms  ours {ours:>7.1} ms  {ratio:.2}x");
}

/// The binary that `make test` runs, whose dependencies are not optimised.
pub fn build_judge() -> String {
    let arguments = ["build", "--profile=runner", "--package=runner", "--message-format=json"];
    let run = Run::of(Command::new("cargo").args(arguments).current_dir(repository())).exits(0);
    let messages = run.stdout.lines().filter_map(|line| serde_json::from_str(line).ok());
    messages
        .filter_map(|m: serde_json::Value| Some(m["executable"].as_str()?.into()))
        .next_back()
        .unwrap()
}
