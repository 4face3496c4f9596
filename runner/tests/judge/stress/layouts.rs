//! The layout that inputs for a stdin program get, and the programs that get none.

use crate::scratch::{Run, Scratch};

const CONSTRAINTS: &str =
    r#"constraints = ["2 <= n, m <= 6", "10 <= a[i] <= 19", "20 <= b[i] <= 29"]"#;

/// A program with one sample. `generate` only reads it, so it need not compile.
fn problem(main: &str, sample: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("x", main);
    scratch.write("judge-data/x/problem.toml", format!("judge = \"atcoder\"\n{CONSTRAINTS}\n"));
    scratch.case("judge-data/x/sample-1", sample, "0\n");
    scratch
}

fn generate(scratch: &Scratch, seed: usize) -> Run {
    scratch.judge(&format!("generate x --size 5 --seed {seed}"))
}

/// The numbers of several generated inputs.
fn inputs(main: &str, sample: &str) -> Vec<Vec<usize>> {
    let scratch = problem(main, sample);
    let numbers = |seed| {
        let run = generate(&scratch, seed).exits(0);
        run.stdout.split_whitespace().map(|word| word.parse().unwrap()).collect()
    };
    (1..=4).map(numbers).collect()
}

#[test]
fn a_length_has_the_value_that_the_program_gives_it() {
    for body in [
        "input!(n: Usize1, a: [u32; n]);",
        "harness::stdin!(approaches: [main]); input!(n: usize, a: [u32; n - 1]);",
        "input!(n: usize); let n = n - 1; input!(a: [u32; n]);",
        "let n = read_value!(usize); let a = read_value!([u32; n - 1]);",
        "let n: usize = read_value!(usize); for _ in 1..n { input!(a: u32); }",
        "input!(n: usize); let a = (2..=n).map(|_| { input!(a: u32); a }).collect_vec();",
        "input!(n: usize); println!(\"{}\", rest(n - ONE));",
        "std::thread::spawn(|| { input!(n: usize); rest(n - 1) }).join().unwrap();",
    ] {
        let main = format!(
            "const ONE: usize = 1; fn main() {{ {body} }}
             fn rest(n: usize) -> u32 {{ input!(a: [u32; n]); a[0] }}
             fn unused() {{ std::io::stdin(); }}"
        );
        for numbers in inputs(&main, "3\n11 12\n") {
            assert_eq!(numbers.len(), numbers[0], "{body}: {numbers:?}");
            assert!(numbers[1..].iter().all(|it| (10..20).contains(it)), "{body}: {numbers:?}");
        }
    }
}

#[test]
fn a_length_may_depend_on_the_counter_of_its_loop() {
    for rows in [
        "for i in 0..n { input!(a: [u32; i + 1]); }",
        "for i in 1..=n { for _ in 0..i { input!(a: u32); } }",
    ] {
        let main = format!("fn main() {{ input!(n: usize); {rows} }}");
        for numbers in inputs(&main, "2\n11\n12 13\n") {
            assert_eq!(numbers.len() - 1, numbers[0] * (numbers[0] + 1) / 2, "{rows}: {numbers:?}");
        }
    }
}

#[test]
fn a_guessed_layout_gives_way_to_a_program_that_reads_otherwise() {
    let scratch = problem("fn main() { input!(n: usize, m: usize, a: [u32; m]); }", "2 2\n11 12\n");
    let stated = format!("judge = \"luogu\"\nlayout = \"n m; a[n]\"\n{CONSTRAINTS}\n");
    let guessed = format!("{stated}promises = [\"the layout is guessed from the samples\"]\n");
    for (config, count) in [(stated, 0), (guessed, 1)] {
        scratch.write("judge-data/x/problem.toml", config);
        for seed in 1..=4 {
            let run = generate(&scratch, seed).exits(0);
            let words = Vec::from_iter(run.stdout.split_whitespace());
            assert_eq!(words[count], (words.len() - 2).to_string(), "{words:?}");
        }
    }
}

#[test]
fn a_function_reads_each_time_that_it_is_called() {
    let main = "fn list() -> Vec<u32> { input!(n: usize, items: [u32; n]); items }
                fn main() { let a = list(); let b = list(); }";
    for numbers in inputs(main, "2\n11 12\n3\n21 22 23\n") {
        let (a, b) = numbers.split_at(numbers[0] + 1);
        assert_eq!(b.len(), b[0] + 1, "{numbers:?}");
        assert!(a[1..].iter().all(|it| *it < 20) && b[1..].iter().all(|it| *it >= 20));
    }
}

#[test]
fn a_layout_that_does_not_fit_a_sample_is_not_used() {
    let scratch = problem("fn main() { input!(n: usize, a: [u32; n]); }", "2\n11 12\n");
    for (sample, cause) in [
        ("2\n11 12\n13\n", "it goes on after all is read, with \"13\""),
        ("3\n11 12\n", "it ends before `a` is read"),
        ("2\n11 x\n", "it has \"x\" where `a` needs an integer"),
    ] {
        scratch.case("judge-data/x/sample-2", sample, "0\n");
        generate(&scratch, 1).exits(2).says("sample-2 does not fit").says(cause);
    }
}

#[test]
fn reading_that_cannot_be_followed_is_named_even_if_the_sample_fits() {
    let scratch = problem("", "2\n11 12\n");
    for (body, cause) in [
        ("input!(a: [u32; n]); if n > 2 { std::io::stdin().lines(); }", "through `stdin`"),
        ("input!(a: [u32; n]); if n > 2 { Scanner::new(); }", "through `Scanner`"),
        ("input!(a: [u32; n]); if n > 2 { more!(); }", "through `more!`"),
        ("input!(a: [u32; n]); if n > 2 { read_value!(u32); }", "depends on a condition"),
        ("for i in 0..n { if i > 2 { continue } input!(a: u32); }", "depends on a condition"),
        ("n *= n - 1; input!(a: [u32; n]);", "the length `n` is not a formula"),
        ("input!(a: [u32; n ^ 0]);", "the length `n ^ 0` is not a formula"),
        ("again(n);", "calls itself"),
    ] {
        let main = format!(
            "macro_rules! more {{ () => {{ input!(b: u32) }} }}
             impl Scanner {{ fn new() {{ std::io::stdin(); }} }}
             fn again(n: usize) {{ input!(a: u32); if n > 1 {{ again(n - 1) }} }}
             fn main() {{ input!(mut n: usize); {body} }}"
        );
        scratch.write("problems/x/src/main.rs", main);
        generate(&scratch, 1).exits(2).says(cause);
    }
}
