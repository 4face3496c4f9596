//! The proconio stand-in against the real crate, and a paste against bare rustc.
//!
//! `cargo bench -p runner --bench paste`

mod measure;

use measure::scratch::{Run, Scratch};
use measure::{build_judge, compare};

const SUM: &str = "fn main() { proconio::input!(n: usize, a: [i64; n]); println!(\"{}\", a.iter().sum::<i64>()); }";

fn main() {
    let judge = build_judge();
    let scratch = Scratch::workspace(&["p130", "p863", "p1162"]);
    let paste = |problem: &str| Run::of(scratch.program(&judge).args(["paste", problem])).exits(0);
    let shell = |script: &str| drop(scratch.shell(script).exits(0));

    let numbers: Vec<i64> =
        (0..1_000_000).map(|_| fastrand::i64(-1_000_000_000..1_000_000_000)).collect();
    let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
    let input = format!("{}\n{}\n", words.len(), words.join(" "));
    scratch.plain_problem("sum", SUM);
    scratch.case("judge-data/sum/1", input, numbers.iter().sum::<i64>().to_string());
    scratch.write("pasted.rs", paste("sum").stdout);
    // The bench profile has Luogu's flags.
    let compile = "rustc --edition=2024 -Copt-level=2 pasted.rs";
    shell(&format!("{compile} && cargo build --profile=bench -p sum"));
    compare(
        "1,000,000 integers, against real proconio",
        21,
        &mut || shell("target/release/sum < judge-data/sum/1.in"),
        &mut || shell("./pasted < judge-data/sum/1.in"),
    );

    scratch.write("pasted.rs", "fn main() {}");
    for problem in ["p130", "p863", "p1162"] {
        let title = format!("paste {problem}, against an empty program");
        compare(&title, 7, &mut || shell(compile), &mut || drop(paste(problem)));
    }
}
