//! `judge upgrade`, and what is refused until it has run.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::scratch::{Running, Scratch};
use crate::upgrade::pinned::{FIRST, SECOND, verdicts};

const ORIGINALS: &str = ".before-upgrade";
const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Every file below `root` but those of a build.
fn files(root: &Path) -> Files {
    let mut folders = vec![root.to_owned()];
    let mut files = Files::new();
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()) {
            if !path.is_dir() {
                let content = fs::read(&path).unwrap_or_default();
                files.insert(path.strip_prefix(root).unwrap().to_owned(), content);
            } else if !path.ends_with("target") {
                folders.push(path);
            }
        }
    }
    files
}

#[track_caller]
fn assert_nothing_is_lost(before: &Files, now: &Files) {
    for (path, content) in before {
        let places = [path.clone(), Path::new(ORIGINALS).join(path)];
        assert!(places.iter().any(|place| now.get(place) == Some(content)), "{path:?} is lost");
    }
}

/// A workspace as `init` of release 2 wrote it, but for the harness's sources.
fn workspace_with_another_harness() -> Scratch {
    let scratch = Scratch::empty();
    scratch.judge("init .").exits(0);
    SECOND.copy(&scratch, "Cargo.toml.txt");
    for file in ["harness/src/lib.rs", "notation/src/lib.rs", "notation/src/gone.rs"] {
        scratch.write(&format!("runner/{file}"), "// Of another release.\n");
    }
    scratch
}

#[test]
fn an_older_case_is_judged_as_before_or_not_at_all() {
    let scratch = FIRST.with_problems(Scratch::workspace(&[]));
    let report = scratch.judge("test p9001 p9004 --json").exits(2).json();
    let judged = verdicts(&report);
    assert!(judged.iter().all(|line| FIRST.recorded_verdicts().contains(line)), "{judged:?}");
    let is_judged = |start: &str| judged.iter().any(|line| line.starts_with(start));
    for case in ["cr-only", "crlf", "utf-8-marked", "sample-1"] {
        assert!(is_judged(&format!("p9001 solution {case} ")), "{case}");
    }
    assert!(is_judged("p9004 main cr-only ") && is_judged("p9004 main crlf "));

    let errors = report["errors"].as_array().unwrap();
    let messages = Vec::from_iter(errors.iter().map(|error| error["message"].as_str().unwrap()));
    assert!(messages.iter().all(|message| message.contains("`judge upgrade`")), "{messages:?}");
    for file in ["p9001/gbk", "p9001/utf-16-be", "p9004/headings", "p9004/windows-1252"] {
        assert!(messages.iter().any(|it| it.contains(&format!("{file}.in"))), "{file}");
    }
    assert_eq!(scratch.judge("paste p9004").stdout, "");
}

#[test]
fn stored_bytes_are_exact_with_or_without_settings() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("echo", ECHO);
    scratch.case("judge-data/echo/1", "1,2\n", "1，2\n");
    scratch.case("judge-data/echo/2", "Input\n３\n", "Input\n３\n");
    let verdicts = || scratch.judge("test --json").exits(1).column("verdict");
    assert_eq!(verdicts(), ["WA", "AC"]);
    let before = files(&scratch.root);
    scratch.judge("upgrade").exits(0).says("nothing to upgrade").says("2.in was left as it is");
    assert!(files(&scratch.root) == before);
    scratch.write("judge-data/echo/problem.toml", "format = 2\n");
    assert_eq!(verdicts(), ["WA", "AC"]);

    scratch.write("judge-data/echo/problem.toml", "title = 'Echo'\n");
    for call in ["test", "test echo --cases ./judge-data/../judge-data/echo"] {
        let run = scratch.judge(&format!("{call} --json")).exits(2).says("judge upgrade");
        assert!(run.column("verdict").is_empty());
    }
    // Cases from elsewhere were not stored by an older release.
    scratch.shell("cp -R judge-data/echo other && rm other/problem.toml").exits(0);
    assert_eq!(scratch.judge("test echo --cases other --json").column("verdict"), ["WA", "AC"]);

    scratch.shell("rm judge-data/echo/2.*").exits(0);
    scratch.case("judge-data/echo/2", "1\r2\r", "1\n2\n");
    scratch.case("judge-data/echo/3", "输入 #1\n１，２\n", "１，２\n");
    scratch.case("judge-data/echo/4", "-1 2\n", "−1\u{a0}2\n");
    scratch.case("judge-data/echo/5", b"\xFF\x00\x80", b"\xFF\x00\x80");
    assert_eq!(scratch.judge("test --json").exits(2).column("verdict"), ["AC", "AC"]);
    scratch.judge("upgrade").exits(0).says("1.out was left as it is").says("5.in was left");
    assert_eq!(verdicts(), ["WA", "AC", "AC", "AC", "AC"]);
}

#[test]
fn the_harness_is_replaced_and_the_users_own_settings_stay() {
    let scratch = SECOND.with_problems(workspace_with_another_harness());
    scratch.edit("Cargo.toml", "/src/..\"]", "/src/..\", \"mine\"]");
    scratch.edit("Cargo.toml", "itertools =", "# My own.\nmine = { path = \"mine\" }\nitertools =");
    scratch.write("mine/Cargo.toml", "[package]\nname = \"mine\"\nedition = \"2024\"\n");
    scratch.write("mine/src/lib.rs", "");
    fs::remove_file(scratch.root.join("runner/harness/src/interactor.rs")).unwrap();
    for call in ["test", "paste p9101", "new p9101 --checker"] {
        assert_eq!(scratch.judge(call).exits(2).says("judge upgrade").stderr.lines().count(), 1);
    }

    let before = files(&scratch.root);
    scratch.judge("upgrade").exits(0).says("replaced the harness").says(ORIGINALS);
    let after = files(&scratch.root);
    assert_nothing_is_lost(&before, &after);
    let fresh = Scratch::empty();
    fresh.judge("init .").exits(0);
    assert!(files(&scratch.root.join("runner")) == files(&fresh.root.join("runner")));
    let manifest = scratch.read("Cargo.toml");
    assert!(manifest.contains(r#"["problems/*/src/..", "runner/*", "mine"]"#), "{manifest}");
    assert!(manifest.contains("# My own.\nmine = "), "{manifest}");
    scratch.shell("cargo metadata --no-deps --format-version 1").exits(0).says("p9106");

    for scratch in [&scratch, &fresh] {
        let before = files(&scratch.root);
        scratch.judge("upgrade").exits(0).says("nothing to upgrade");
        assert!(files(&scratch.root) == before);
    }
    // A later upgrade keeps its own originals beside these.
    scratch.write("runner/harness/src/lib.rs", "// Of a third release.\n");
    scratch.judge("upgrade").exits(0);
    assert_nothing_is_lost(&before, &files(&scratch.root));
    assert!(scratch.read(".before-upgrade/runner/harness.2/src/lib.rs").contains("third"));
}

#[test]
fn a_clone_keeps_its_sources_and_a_broken_problem_stops_no_other() {
    let scratch = FIRST.with_problems(Scratch::workspace(&[]));
    scratch.write("runner/harness/src/lib.rs", "// Work in progress.\n");
    scratch.write("judge-data/p9002/problem.toml", "title = ");
    scratch.write("judge-data/p9004/problem.toml", "format = 1 # pasted\njudge = 'luogu'\n");
    let before = files(&scratch.root.join("runner"));
    scratch.judge("upgrade").exits(2).says("cannot upgrade p9002").lacks("harness");
    assert!(files(&scratch.root.join("runner")) == before);
    let config = scratch.read("judge-data/p9004/problem.toml");
    assert_eq!(config, "format = 2 # pasted\njudge = 'luogu'\n");
}

#[test]
fn an_upgrade_that_is_killed_loses_nothing_and_the_next_one_finishes() {
    let prepared = || {
        let scratch = FIRST.with_problems(workspace_with_another_harness());
        // Tidying this a second time would take off a second heading.
        scratch.case("judge-data/p9004/a-heading-twice", "Input\nInput\n1\n", "1\n");
        scratch
    };
    let whole = prepared();
    let before = files(&whole.root);
    whole.judge("upgrade").exits(0);
    let (expected, mut cut_short) = (files(&whole.root), 0);

    // Each run is killed as soon as one more of the originals appears.
    let kept = expected.keys().filter(|path| path.starts_with(ORIGINALS));
    for sign in kept.filter(|path| path.iter().count() <= 4) {
        let scratch = prepared();
        let mut command = scratch.command("upgrade");
        let mut run = Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
        while !scratch.root.join(sign).exists() && run.0.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        drop(run);
        let left = files(&scratch.root);
        assert_nothing_is_lost(&before, &left);
        cut_short += usize::from(left != expected);

        scratch.judge("upgrade").exits(0);
        let finished = files(&scratch.root);
        let paths = expected.keys().chain(finished.keys());
        let wrong = Vec::from_iter(paths.filter(|path| finished.get(*path) != expected.get(*path)));
        assert!(wrong.is_empty(), "killed at {sign:?}: {wrong:?}");
    }
    assert!(cut_short > 0, "no run was killed in time");
}
