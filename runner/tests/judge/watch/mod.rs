use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::scratch::{Running, Scratch};

const SOURCE: &str = "problems/p199/src/bfs.rs";

/// Starts `command`. The function waits for its next run, and gives what that printed.
fn watching(command: &mut Command) -> (Running, impl Fn() -> String + use<>) {
    let mut watch = Running(command.stdout(Stdio::piped()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(watch.0.stdout.take().unwrap());
    std::thread::spawn(move || {
        stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    // A run too many would show up in place of the next one that is expected.
    let next_run = move || {
        let next = || Some(lines.recv_timeout(Duration::from_secs(120)).unwrap());
        std::iter::from_fn(next)
            .take_while(|line| !line.contains("watching"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    (watch, next_run)
}

#[test]
fn polling_sees_saves_and_passes_over_swap_files() {
    let scratch = Scratch::workspace(&["p102", "p199"]);
    let (_watch, next_run) = watching(scratch.command("watch").env("JUDGE_POLL", "1"));
    assert_eq!(next_run(), "");
    scratch.write("problems/p102/.Cargo.toml.swp", "");
    // The file keeps its time, as it does for a poller after two saves in one second.
    scratch.write("next.rs", "fn broken(");
    scratch.shell(&format!("touch -r {SOURCE} next.rs && mv next.rs {SOURCE}")).exits(0);
    let run = next_run();
    assert!(run.contains("CE p199") && !run.contains("p102"), "{run}");
    scratch.write("wrong", "[[2]]");
    scratch.shell("touch -t 209901010000 wrong && mv wrong judge-data/p102/sample-2.out").exits(0);
    assert!(next_run().contains("WA p102"));
}

#[test]
fn each_burst_of_saves_judges_its_own_problem_once() {
    let scratch = Scratch::workspace(&["p102", "p199"]);
    let (_watch, next_run) = watching(&mut scratch.command("watch"));
    let expect = |text: &str, other_problem: &str| {
        let run = next_run();
        assert!(run.contains(text) && !run.contains(other_problem), "{run}");
    };
    assert_eq!(next_run(), "");

    let original = scratch.read(SOURCE);
    (0..5).for_each(|_| scratch.write(SOURCE, "fn broken("));
    expect("CE p199", "p102");

    scratch.write("problems/p102/src/.bfs.rs.swp", "");
    scratch.write("problems/p199/src/bfs.rs.tmp", original);
    std::fs::rename(scratch.root.join("problems/p199/src/bfs.rs.tmp"), scratch.root.join(SOURCE))
        .unwrap();
    expect(" 0 failed", "p102");

    scratch.write("judge-data/p102/sample-2.out", "[[2]]");
    expect("WA p102", "p199");

    scratch
        .judge_with("new p1", "Input: 1\nOutput: 1\nimpl Solution {\npub fn f(n: i32) -> i32 {}\n}")
        .exits(0);
    expect("not yet implemented", "p102");
    scratch.edit("problems/p1/src/solution.rs", "todo!()", "n");
    expect("1 passed, 0 failed", "p102");

    scratch.write("shared/zero.rs", "pub const ZERO: i32 = 0;");
    let helper = "#[path = \"../../../shared/zero.rs\"] mod zero;\n n + zero::ZERO\n";
    scratch.edit("problems/p1/src/solution.rs", " n\n", helper);
    expect("1 passed, 0 failed", "p102");
    scratch.edit("shared/zero.rs", "0", "1");
    expect("WA p1", "p102");
}
