use itertools::Itertools;

use super::*;

fn config(layout: &str, constraints: &[&str]) -> Config {
    let constraints = Some(constraints.iter().map(|line| line.to_string()).collect());
    Config { layout: Some(layout.into()), constraints, ..Config::default() }
}

/// The approach's text on one line.
fn code(layout: &str, constraints: &[&str]) -> String {
    let text = Reading::new(&config(layout, constraints), &[], false).approach();
    syn::parse_file(&text).unwrap();
    text.split_whitespace().join(" ")
}

fn check(layout: &str, constraints: &[&str], wanted: &str) {
    let code = code(layout, constraints);
    assert!(code.contains(wanted), "{code}");
}

#[test]
fn counts_and_indices_are_usize() {
    let bounds = ["1 <= N <= 100", "1 <= u < v <= N", "-5 <= w <= N"];
    check("N M; (u v w)[M]", &bounds, "n: usize, m: usize, uvw: [(usize, usize, i64); m],");
    check("n; a[n]", &["1 <= n <= 9", "a[i] != 0", "a[i] <= n"], "a: [i64; n],");
}

#[test]
fn a_type_holds_its_bounds() {
    let bounds = ["0 <= a <= 10^18", "0 <= b < 2^63+5", "-10^30 <= c <= 10^30"];
    check("a b c d", &bounds, "a: i64, b: u64, c: i128, d: i64,");
    let samples = ["99999999999999999999\n".into()];
    assert!(Reading::new(&config("x", &[]), &samples, false).approach().contains("x: i128,"));
}

#[test]
fn names_are_distinct_identifiers() {
    check(
        "N n type from maxLen A' 数",
        &[],
        "n: i64, n2: i64, type_: i64, from_: i64, max_len: i64, a_prime: i64, value: i64,",
    );
}

#[test]
fn lengths_keep_their_meaning() {
    check("n; a[2^n-1]; b[n(n-1)/2]", &[], "a: [i64; (1 << n) - 1], b: [i64; n * (n - 1) / 2],");
    check("n; (t k a[k])[n]", &[], "ta: [(i64, [i64]); n],");
    check("h w; (s:str)[h]; c:char[h][w]", &[], "s: [Chars; h], c: [[char; w]; h],");
}

#[test]
fn a_triangle_is_read_row_by_row() {
    let wanted = "for i in 1..=n { input! { item: [i64; i], } a.push(item); }";
    check("n; a[n][i]", &[], wanted);
    check("n; (a[i])[n]", &[], wanted);
    check("t; (n; a[n][i])[t]", &[], wanted);
}

#[test]
fn closing_words_end_a_loop() {
    check("(n m; a[n])[until 0 0]", &[], r#"if n == "0" && m == "0" { break; } let n: usize ="#);
    check("a[until -1]", &[], "let item: i64 = item.parse().unwrap(); a.push(item); }");
}

#[test]
fn a_template_gets_the_code_at_its_mark() {
    let config = config("s:str", &[]);
    let reading = Reading::new(&config, &[], false);
    assert_eq!(
        reading.in_template("fn main() {\r\n\t// judge: input\r\n}"),
        "fn main() {\r\n\tproconio::input! {\r\n\t    s: proconio::marker::Chars,\r\n\t}\r\n}"
    );
    let unmarked = "fn main() {} // judge: input\n";
    assert_eq!(reading.in_template(unmarked), unmarked);
}
