//! A search starts a stdin program once, and each input still gets a clean state.

use std::collections::HashSet;

use crate::scratch::{Run, Scratch};

/// The right solution, after `first`. There `is_fork` says whether its parent is the same program.
fn solution(first: &str) -> String {
    let parent = r#"format!("/proc/{}/exe", std::os::unix::process::parent_id())"#;
    format!(
        "#![allow(unused)] fn main() {{ proconio::input!(a: i64, b: i64); \
         let is_fork = std::fs::read_link({parent}).ok() == std::env::current_exe().ok(); \
         {first} println!(\"{{}}\", a + b); }}"
    )
}

fn problem(first: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("sum", &solution(first));
    scratch.case("judge-data/sum/sample-1", "2 3\n", "5\n");
    let config = "format = 2\nlayout = 'a b'\nconstraints = ['1 <= a, b <= 1000']";
    scratch.write("judge-data/sum/problem.toml", config);
    scratch
}

fn search(scratch: &Scratch) -> Run {
    scratch.judge("stress sum --runs 60 --seed 1")
}

/// How many lines of a log there are, and how many of them differ.
fn logged(scratch: &Scratch, file: &str) -> (usize, usize) {
    let log = scratch.read(file);
    (log.lines().count(), log.lines().collect::<HashSet<_>>().len())
}

#[test]
fn what_fails_only_in_a_fork_is_no_finding_and_leaves_nothing() {
    let scratch = problem(
        r#"if is_fork {
            let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
            std::fs::write("child", child.id().to_string()).unwrap();
            assert!(a % 2 == 0);
        }"#,
    );
    scratch.judge("test sum").exits(0);
    assert!(!scratch.root.join("child").exists());
    search(&scratch).exits(0);
    assert!(!std::path::Path::new("/proc").join(scratch.read("child")).exists());

    scratch.write("problems/sum/src/main.rs", solution("while a != 2 { std::hint::spin_loop() }"));
    scratch.edit("judge-data/sum/problem.toml", "format = 2", "format = 2\ntime_limit_ms = 200");
    search(&scratch).exits(1).says("TLE");
}

#[test]
fn python_imports_once_and_shares_no_state() {
    let scratch = problem("");
    let oracle = "import math, os, random\n\
        math.runs = getattr(math, 'runs', 0) + 1\n\
        print(os.getppid(), file=open('parents', 'a'))\n\
        print(random.random(), file=open('draws', 'a'))\n\
        out = open(1, 'w')\n\
        out.write(str(sum(map(int, open(0).read().split())) * math.runs))\n";
    scratch.write("problems/sum/oracle.py", oracle);
    search(&scratch).exits(0).says("checked: answers").lacks("set aside");
    let (runs, draws) = logged(&scratch, "draws");
    assert!(runs > 40 && draws == runs, "{runs} {draws}");
    // Beside the launcher that tried the sample, there is a fork server.
    assert!(logged(&scratch, "parents").1 > 1);
}

#[test]
fn java_keeps_its_machine_and_gets_new_statics() {
    let scratch = problem("");
    let oracle = r#"import java.util.*; import java.io.*;
        public class Main { static long sum = 0L; static double unused = 1.5;
            public static void main(String[] arguments) throws Exception {
                try (Writer log = new FileWriter("machines", true)) {
                    log.write(new File("/proc/self").getCanonicalPath() + "\n");
                }
                try (Scanner in = new Scanner(System.in)) { sum += in.nextLong() + in.nextLong(); }
                System.out.println(sum);
                try { System.exit(0); } finally { System.out.println("late"); }
            }
        }"#;
    scratch.write("problems/sum/oracle.java", oracle);
    search(&scratch).exits(0).says("checked: answers").lacks("set aside");
    let (runs, machines) = logged(&scratch, "machines");
    assert!(runs > 40 && machines < runs, "{runs} {machines}");
}
