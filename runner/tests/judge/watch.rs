use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use crate::scratch::{Running, Scratch};

#[test]
fn each_burst_of_saves_judges_its_own_problem_once() {
    const SOURCE: &str = "problems/p199/src/bfs.rs";
    let scratch = Scratch::workspace(&["p102", "p199"]);
    let mut watch = Running(scratch.command("watch").stdout(Stdio::piped()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(watch.0.stdout.take().unwrap());
    std::thread::spawn(move || {
        stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    // A run too many would show up in place of the next one that is expected.
    let next_run = || {
        let next = || Some(lines.recv_timeout(Duration::from_secs(120)).unwrap());
        std::iter::from_fn(next)
            .take_while(|line| !line.contains("watching"))
            .collect::<Vec<_>>()
            .join("\n")
    };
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
