//! The proconio stand-in against the real crate, and a paste against bare rustc.
//!
//! `cargo bench -p runner --bench paste`

mod measure;

use measure::scratch::{Run, Scratch};
use measure::{build_judge, compare};

const SUM: &str = "fn main() { proconio::input!(n: usize, a: [i64; n]); println!(\"{}\", a.iter().sum::<i64>()); }";

const SETS: &str = "use ac_library::{Dsu, ModInt998244353 as Mint};
use itertools::Itertools;
fn main() {
    proconio::input!(n: usize);
    let mut sets = Dsu::new(n);
    sets.merge(0, 1);
    println!(\"{}\", (1..=sets.size(0)).map(|k| Mint::new(k).inv()).join(\" \"));
}";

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

    scratch.plain_problem("sets", SETS);
    scratch.edit(
        "problems/sets/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nac-library-rs = '0.2'",
    );
    scratch.case("judge-data/sets/1", "3", "1 499122177");
    let text = paste("sets").stdout;
    let title = format!("a paste of {} bytes, against compiling it", text.len());
    scratch.write("pasted.rs", text);
    compare(&title, 11, &mut || shell(compile), &mut || drop(paste("sets")));

    scratch.write("pasted.rs", "fn main() {}");
    for problem in ["p130", "p863", "p1162"] {
        let title = format!("paste {problem}, against an empty program");
        compare(&title, 7, &mut || shell(compile), &mut || drop(paste(problem)));
    }
}
