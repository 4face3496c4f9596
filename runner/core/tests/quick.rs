//! The binary of plain `make test`: what it leaves to the full judge, and what its build costs.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Output};

const HAND_OVER: Option<i32> = Some(75);

/// Runs it where `p1` and `p2` each have a case, and `p2` also has the `extra` file. Their settings
/// are broken, so a run that keeps the work ends at once.
fn run(arguments: &[&str], extra: &str) -> Output {
    run_in("C", arguments, extra)
}

fn run_in(locale: &str, arguments: &[&str], extra: &str) -> Output {
    let root = tempfile::tempdir().unwrap();
    let write = |path: &str, text: &str| {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    };
    write("Cargo.toml", "");
    for name in ["p1", "p2"] {
        write(&format!("problems/{name}/Cargo.toml"), "");
        write(&format!("judge-data/{name}/problem.toml"), "title = 'A'\nlimit = 1");
        write(&format!("judge-data/{name}/1.in"), "");
        write(&format!("judge-data/{name}/1.out"), "");
    }
    write(&format!("judge-data/p2/{extra}"), "");
    let mut command = Command::new(env!("CARGO_BIN_EXE_judge-test"));
    command.env_clear().env("LANG", locale).args(arguments).current_dir(&root).output().unwrap()
}

#[test]
fn it_hands_over_in_silence_what_it_cannot_do() {
    assert_eq!(run(&["p1", "--json"], "notes.md").status.code(), HAND_OVER);
    for extra in
        ["1.origin", "stress-1.in", "Config.YML", "checker.cpp", "interactive_lib.cpp", "data.ZIP"]
    {
        let output = run(&[], extra);
        assert_eq!(output.status.code(), HAND_OVER, "{extra}");
        assert!(output.stdout.is_empty() && output.stderr.is_empty(), "{extra}");
    }
}

#[test]
fn it_keeps_the_problems_that_are_plain() {
    for output in [run(&[], "notes.md"), run(&["p1"], "checker.cpp")] {
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains("p1/problem.toml:2: unknown field `limit`"), "{said}");
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn it_speaks_the_language_of_the_locale() {
    let output = run_in("zh_CN.UTF-8", &[], "notes.md");
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(said.contains("p1/problem.toml:2: 这项设置写得不对：没有 `limit` 这项设置"), "{said}");
    assert_eq!(output.status.code(), Some(2));
}

/// Each package that is built for `package`, with its features.
fn packages(package: &str) -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--offline", "--edges=normal,build", "--prefix=none", "--format={p} {f}"]);
    let output = cargo.args(["--package", package]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let listing = String::from_utf8(output.stdout).unwrap();
    listing.lines().map(|line| line.trim_end_matches(" (*)").to_owned()).collect()
}

#[test]
fn its_build_needs_no_syn_and_the_full_judge_reuses_all_of_it() {
    let own = packages("judge-core");
    assert_eq!(own.iter().find(|package| package.starts_with("syn ")), None);
    let full = packages("runner");
    let built_again = Vec::from_iter(own.difference(&full));
    assert!(built_again.is_empty(), "the full judge has other features for {built_again:?}");
}
