use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use crate::scratch::{Run, Scratch, repository};

static MISBEHAVE: LazyLock<String> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let fresh = folder.path().join("m");
    let binary = concat!(env!("CARGO_TARGET_TMPDIR"), "/misbehave");
    let source = repository().join("runner/tests/programs/misbehave.rs");
    let flags = ["--edition=2024", "-O", "-Coverflow-checks", "-o"];
    Run::of(Command::new("rustc").arg(source).args(flags).arg(&fresh)).exits(0);
    std::fs::rename(fresh, binary).unwrap();
    shlex::try_quote(binary).unwrap().into_owned()
});

fn with_one_case() -> Scratch {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "question\n", "42\n");
    scratch
}

fn test(scratch: &Scratch, command: &str, flags: &str) -> Run {
    Run::of(
        scratch.command(&format!("test --cases cases --json {flags}")).args(["--command", command]),
    )
}

#[track_caller]
fn assert_verdict(scratch: &Scratch, command: &str, flags: &str, verdict: &str) -> Run {
    let run = test(scratch, command, flags).exits(i32::from(verdict != "AC"));
    assert_eq!(run.column("verdict"), [verdict], "{run:?}");
    assert_eq!(scratch.temp.read_dir().unwrap().count(), 0, "scratch files are left");
    run
}

#[track_caller]
fn misbehaves(behaviour: &str, flags: &str, verdict: &str) -> Run {
    assert_verdict(&with_one_case(), &format!("{} {behaviour}", *MISBEHAVE), flags, verdict)
}

fn is_alive(scratch: &Scratch, id_file: &str) -> bool {
    scratch.shell(&format!("kill -0 {}", scratch.read(id_file))).code == 0
}

#[test]
fn loops_and_sleeps_are_tle() {
    misbehaves("loop", "--time-limit-ms 100", "TLE").says("processor time");
    misbehaves("half-then-loop", "--time-limit-ms 100", "TLE");
    misbehaves("sleep", "--time-limit-ms 100", "TLE").says("asleep");
    misbehaves("print-and-sleep", "--time-limit-ms 100", "TLE").says("asleep");
}

#[test]
fn ignoring_sigterm_does_not_help() {
    let scratch = with_one_case();
    let command = r#"sh -c 'trap "" TERM; echo $$ > id; while :; do :; done'"#;
    assert_verdict(&scratch, command, "--time-limit-ms 100", "TLE");
    assert!(!is_alive(&scratch, "id"));
}

#[test]
fn growth_is_stopped_near_the_limit() {
    let flags = "--memory-limit-mb 64 --time-limit-ms 20000";
    let peak_mb = |run: Run| run.column("memory_kb")[0].as_u64().unwrap() >> 10;
    let slow_mb = peak_mb(misbehaves("grow-slowly", flags, "MLE"));
    assert!((64..96).contains(&slow_mb), "stopped at {slow_mb} MB");
    // How far a program at full speed gets depends on the machine's load.
    let fast_mb = peak_mb(misbehaves("grow", flags, "MLE"));
    assert!(fast_mb < 1024, "stopped at {fast_mb} MB");
}

#[test]
#[cfg(target_os = "linux")]
fn limits_cover_descendants() {
    let wrapped = |behaviour| format!("sh -c \"{} {behaviour}; echo 42\"", *MISBEHAVE);
    assert_verdict(&with_one_case(), &wrapped("grow"), "--memory-limit-mb 64", "MLE");
    assert_verdict(&with_one_case(), &wrapped("loop"), "--time-limit-ms 100", "TLE");
}

#[test]
fn reserved_memory_is_free() {
    misbehaves("reserve", "--memory-limit-mb 32", "AC");
}

#[test]
fn memory_is_the_childs_own_after_a_large_case() {
    let scratch = Scratch::empty();
    // Comparing these as JSON makes the runner itself large.
    let large = format!("\"{}\"", "x".repeat(50 << 20));
    scratch.case("cases/1", format!("[{large}]"), format!("[ {large}]"));
    scratch.case("cases/2", "1", "1");
    let run = test(&scratch, "cat", "-j 1 --compare json").exits(0);
    assert!(run.column("memory_kb").iter().all(|kb| kb.as_u64().unwrap() < 16 << 10), "{run:?}");
}

#[test]
fn endless_output_is_ole() {
    misbehaves("flood", "", "OLE").says("64 MiB on stdout");
    let run = misbehaves("flood-stderr", "", "OLE").says("on stderr");
    assert!(run.stdout.len() < 10_000);
}

#[test]
fn crashes_are_re_and_say_why() {
    misbehaves("panic", "", "RE").says("the reason").says("misbehave.rs:");
    misbehaves("overflow", "", "RE").says("attempt to add with overflow");
    misbehaves("recurse", "--memory-limit-mb 64", "RE").says("stack overflow");
    misbehaves("abort", "", "RE").says("SIGABRT");
    misbehaves("exit-1", "", "RE").says("exit code 1");
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
    misbehaves("recurse-40-mb", "", "AC");
}

#[test]
fn harmless_habits_are_ac() {
    misbehaves("chatter", "", "AC");
    let scratch = with_one_case();
    scratch.write("cases/1.in", vec![b'1'; 20 << 20]);
    assert_verdict(&scratch, "echo 42", "", "AC");
}

#[test]
#[cfg(target_os = "linux")]
fn children_that_hold_stdout_are_killed() {
    let scratch = with_one_case();
    let command = "sh -c 'sleep 60 & echo $! > child; setsid sleep 60 & echo $! > daemon; echo 42'";
    assert_verdict(&scratch, command, "", "AC");
    assert!(!is_alive(&scratch, "child") && !is_alive(&scratch, "daemon"));
}

#[track_caller]
fn passes_96_at_once(command: &str) {
    let scratch = Scratch::empty();
    (0..96).for_each(|number| scratch.case(&format!("cases/{number}"), "", "42"));
    let run = test(&scratch, command, "-j 96 --time-limit-ms 150");
    let report = run.json();
    let failure = report["results"].as_array().unwrap().iter().find(|r| r["verdict"] != "AC");
    assert_eq!(failure, None);
    run.exits(0);
}

#[test]
fn many_jobs_cause_no_tle() {
    passes_96_at_once(&format!("{} work-on-a-thread", *MISBEHAVE));
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_busy_child_is_not_sleep() {
    let children = format!("for i in 1 2 3 4 5 6 7 8; do {} work >&2; done", *MISBEHAVE);
    passes_96_at_once(&format!("sh -c \"{children}; echo 42\""));
}

#[test]
fn waiting_for_output_to_be_read_is_not_sleep() {
    misbehaves("chatter-20-mb", "--time-limit-ms 150", "AC");
}

#[test]
fn signals_leave_nothing_behind() {
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let scratch = with_one_case();
        // The byte-order mark makes the runner keep a scratch copy.
        scratch.write("cases/1.in", "\u{feff}question");
        let mut command = scratch.command("test --cases cases --time-limit-ms 60000 --command");
        command.arg("sh -c 'sleep 60 & echo $! > next; mv next child; wait'").stdout(Stdio::null());
        let mut runner = command.spawn().unwrap();
        while !scratch.root.join("child").exists() {
            assert!(runner.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(scratch.temp.read_dir().unwrap().count(), 1);
        scratch.shell(&format!("kill -{name} {}", runner.id())).exits(0);
        assert_eq!(runner.wait().unwrap().signal(), Some(number));
        assert!(!is_alive(&scratch, "child"));
        assert_eq!(scratch.temp.read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_command_that_cannot_run_is_an_error() {
    test(&with_one_case(), "./missing", "").exits(2).says("cannot start ./missing");
    test(&with_one_case(), "echo 'open", "").exits(2).says("open quote");
}
