//! The code that `new` writes to read the input.

use crate::scratch::Scratch;

const PAGE: &str = "# C - Shelf

Time Limit: 2 sec / Memory Limit: 1024 MiB

### Problem Statement

A shelf has labelled boxes. Print what each query names.

### Constraints

- $1 \\leq N, Q \\leq 9$
- $1 \\leq x \\leq N$

### Input

The input has this format:

```
$N$ $Q$
$S_1$
$\\vdots$
$S_N$
$\\mathrm{query}_1$
$\\vdots$
$\\mathrm{query}_Q$
```

Each query has one of these formats:

```
$1$ $x$
$2$
```

### Output

Print a line for each query.

### Sample Input 1

```
2 2
ab
cd
1 2
2
```

### Sample Output 1

```
cd
none
```
";

const MAIN: &str = "problems/shelf/src/main.rs";

fn solve(scratch: &Scratch, file: &str) {
    let print = "println!(\"{}\", String::from_iter(&s[x - 1]))";
    scratch.edit(file, "todo!(\"do this query for {n} {s:?} {x}\")", print);
    scratch.edit(file, "todo!(\"do this query\")", "println!(\"none\")");
}

#[test]
fn a_new_problem_and_its_approaches_read_the_samples() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new shelf --judge atcoder", PAGE).exits(0);
    scratch.judge("new shelf --approach brute").exits(0);
    scratch.shell("cargo build -q -p shelf").exits(0).lacks("warning");
    scratch.shell("cargo fmt --check -p shelf").exits(0);
    solve(&scratch, MAIN);
    solve(&scratch, "problems/shelf/src/brute.rs");
    scratch.judge("test shelf").exits(0);
}

#[test]
fn a_template_needs_no_imports_for_the_code_at_its_mark() {
    let scratch = Scratch::workspace(&[]);
    scratch.write("template.rs", "fn main() {\n    // judge: input\n}\n");
    // This judge has no proconio, so the paste gets the stand-in.
    scratch.judge_with("new shelf --judge codeforces", PAGE).exits(0);
    solve(&scratch, MAIN);
    scratch.judge("paste shelf").exits(0).says("pub enum Chars");
}
