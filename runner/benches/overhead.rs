//! What the runner costs beyond the work that it cannot avoid.
//!
//! `cargo bench -p runner --bench overhead [-- cases|output|json|interaction|edit]`

mod measure;

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};

use measure::scratch::{Run, Scratch, repository};
use measure::{build_judge, compare};

fn spawn_and_drain(scratch: &Scratch, program: &str, cases: usize, jobs: usize) {
    let next = AtomicUsize::new(0);
    let work = || {
        while let number = next.fetch_add(1, Ordering::Relaxed)
            && number < cases
        {
            let input = File::open(scratch.root.join(format!("cases/{number}.in"))).unwrap();
            let mut child =
                Command::new(program).stdin(input).stdout(Stdio::piped()).spawn().unwrap();
            std::io::copy(child.stdout.as_mut().unwrap(), &mut std::io::sink()).unwrap();
            assert!(child.wait().unwrap().success());
        }
    };
    std::thread::scope(|scope| (0..jobs).for_each(|_| drop(scope.spawn(work))));
}

fn tiny_cases(judge: &str) {
    for cases in [200, 2000] {
        let scratch = Scratch::empty();
        (0..cases).for_each(|number| scratch.case(&format!("cases/{number}"), "1 2\n", "1 2\n"));
        for jobs in [1, 2] {
            let mut command = scratch.program(judge);
            command.args(["--command=/bin/cat", "--cases=cases", &format!("-j{jobs}")]);
            compare(
                &format!("{cases} tiny cases, -j {jobs}"),
                if cases == 200 { 101 } else { 21 },
                &mut || spawn_and_drain(&scratch, "/bin/cat", cases, jobs),
                &mut || drop(Run::of(&mut command).exits(0)),
            );
        }
    }
}

fn large_output(judge: &str) {
    let lines = "123456789\n".repeat(5_000_000);
    let one_line = lines.replace('\n', " ");
    let digits = "1\n".repeat(25_000_000);
    for (title, output, answer, code) in [
        ("right", &lines, lines.clone(), 0),
        ("right, against CRLF", &lines, lines.replace('\n', "\r\n"), 0),
        ("one digit a line, against CRLF", &digits, digits.replace('\n', "\r\n"), 0),
        ("wrong in the last line", &lines, lines.clone() + "0", 1),
        ("one line, wrong at its end", &one_line, one_line.clone() + "0", 1),
    ] {
        let scratch = Scratch::empty();
        scratch.case("cases/0", output, answer);
        let mut command = scratch.program(judge);
        command.args(["--command=/bin/cat", "--cases=cases"]);
        compare(
            &format!("50 MB, {title}"),
            5,
            &mut || spawn_and_drain(&scratch, "/bin/cat", 1, 1),
            &mut || drop(Run::of(&mut command).exits(code)),
        );
        println!("    runner's peak memory: {} MB", peak_memory(&mut command) >> 20);
    }
}

fn large_json(judge: &str) {
    let digits = |first: u8| format!("[{first}{}]", ",1,2".repeat(5_000_000));
    for (title, mode, output, answer) in [
        ("wrong", "json", digits(0), digits(3)),
        ("wrong in any order", "unordered", digits(0), digits(3)),
        ("runaway prints", "json", "1234\n".repeat(4_000_000), "[1]".into()),
    ] {
        let scratch = Scratch::empty();
        scratch.case("cases/0", &output, answer);
        let mut command = scratch.program(judge);
        command.args(["--command=/bin/cat", "--cases=cases", "--compare", mode]);
        let ratio = peak_memory(&mut command) as f64 / output.len() as f64;
        println!("20 MB of JSON, {title}: peak memory {ratio:.1}x its size");
    }

    let scratch = Scratch::workspace(&[]);
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    scratch
        .judge_with(
            "new same",
            format!("impl Solution {{\npub fn f(root: {tree}) -> {tree} {{ root }}\n}}"),
        )
        .exits(0);
    let nodes = |last: u32| {
        format!("{:?}\n", Vec::from_iter((1..1_000_000).chain([last]))).replace(' ', "")
    };
    scratch.case("right/1", nodes(0), nodes(0));
    scratch.case("wrong/1", nodes(0), nodes(7));
    let test =
        |flags: &str| Run::of(scratch.program(judge).args(["test", "same"]).args(flags.split(' ')));
    test("--cases right").exits(0);
    compare(
        "a wrong tree of 1,000,000 nodes, drawn or not",
        5,
        &mut || drop(test("--cases wrong --json").exits(1)),
        &mut || drop(test("--cases wrong").exits(1).says("of 1000000 nodes")),
    );
}

fn interaction(judge: &str) {
    const SIDE: &str = "fn main() {
        let mut lines = std::io::stdin().lines();
        for round in 0..100_000 {
            if cfg!(asks) { println!(\"{round}\") }
            lines.next().unwrap().unwrap();
            if !cfg!(asks) { println!(\"{round}\") }
        }
    }";
    let scratch = Scratch::empty();
    scratch.write("side.rs", SIDE);
    scratch.write("cases/0.in", "");
    scratch
        .shell("rustc -O side.rs -o interactor && rustc -O side.rs --cfg asks -o solution")
        .exits(0);
    let mut command = scratch.program(judge);
    command.args(["--command=./solution", "--interactor=./interactor", "--cases=cases"]);
    command.arg("--time-limit-ms=20000");
    let mut bare = || {
        let mut interactor = scratch.program("./interactor");
        let mut interactor =
            interactor.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let stdin = interactor.stdout.take().unwrap();
        let stdout = interactor.stdin.take().unwrap();
        assert!(
            scratch.program("./solution").stdin(stdin).stdout(stdout).status().unwrap().success()
        );
        assert!(interactor.wait().unwrap().success());
    };
    compare("100,000 exchanges", 9, &mut bare, &mut || drop(Run::of(&mut command).exits(0)));
}

/// Polls, since the final account of a child starts at the size of this large parent.
fn peak_memory(command: &mut Command) -> usize {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()));
        if let Some(size) =
            status.unwrap_or_default().lines().find_map(|l| l.strip_prefix("VmHWM:"))
        {
            peak = size.trim_end_matches("kB").trim().parse::<usize>().unwrap() << 10;
        }
    }
    peak
}

fn edit_to_verdict(judge: &str) {
    const SOLUTION: &str = "problems/p199/src/bfs.rs";
    for problems in [6, 500] {
        let scratch = Scratch::workspace(&["p199"]);
        for copy in (1..problems).map(|number| format!("copy{number}")) {
            let manifest = scratch.read("problems/p199/Cargo.toml").replace("p199", &copy);
            scratch.write(&format!("problems/{copy}/Cargo.toml"), manifest);
            scratch.write(&format!("problems/{copy}/src/main.rs"), "fn main() {}");
        }
        for file in ["Makefile", "LICENSE", ".cargo/config.toml"] {
            scratch.write(file, std::fs::read(repository().join(file)).unwrap());
        }
        let edit_and_run = |program: &str, arguments: &str| {
            scratch.write(SOLUTION, scratch.read(SOLUTION) + "// edited\n");
            Run::of(scratch.program(program).args(arguments.split(' '))).exits(0);
        };
        edit_and_run("make", "test P=p199");
        for (title, program, arguments) in
            [("judge test", judge, "test p199"), ("make test", "make", "test P=p199")]
        {
            compare(
                &format!("edit to verdict, {problems} problems, {title}"),
                11,
                &mut || edit_and_run("cargo", "build --release -p p199"),
                &mut || edit_and_run(program, arguments),
            );
        }
    }
}

fn main() {
    // Cargo's library path slows the start of every process, which would flatter the ratios.
    if std::env::var_os("LD_LIBRARY_PATH").is_some() {
        let mut again = Command::new(std::env::current_exe().unwrap());
        panic!("{}", again.args(std::env::args().skip(1)).env_remove("LD_LIBRARY_PATH").exec());
    }
    let chosen = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let judge = build_judge();
    for (name, part) in [
        ("cases", tiny_cases as fn(&str)),
        ("output", large_output),
        ("json", large_json),
        ("interaction", interaction),
        ("edit", edit_to_verdict),
    ] {
        if chosen.as_ref().is_none_or(|chosen| chosen == name) {
            part(&judge);
        }
    }
}
