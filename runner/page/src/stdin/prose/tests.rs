use spec::{Format, Spec};

use super::{guessed_layouts, layouts};
use crate::stdin::{Layout, Page};

fn read(input: &str, limits: &str, sample: &str) -> Option<Layout> {
    let mut page = Page::of("");
    (page.input, page.notes) = (input.into(), limits.into());
    let best = layouts(&page, &[sample.replace('/', "\n")]).into_iter().next()?;
    let misfit = Format::of_layout(&best.text).unwrap().misfit(&sample.replace('/', "\n"));
    assert_eq!(misfit, None, "{}", best.text);
    Some(best)
}

/// Its facts, as problem.toml has them.
fn lines(layout: &Layout) -> Vec<String> {
    let mut spec = Spec::new(&layout.format, &[], &[]);
    assert_eq!(spec.add(&layout.facts), Ok(()), "{:?}", layout.facts);
    spec.texts()
}

/// Each case is a section, a sample with `/` for a line break, and the layout.
fn assert_certain(cases: &[(&str, &str, &str)]) {
    for (input, sample, wanted) in cases {
        let layout = read(input, "", sample).unwrap_or_else(|| panic!("no layout: {input}"));
        assert_eq!((&*layout.text, &layout.doubts[..]), (*wanted, &[][..]), "{input}");
    }
}

#[test]
fn english_sections() {
    assert_certain(&[
        ("The input has a pair of integers p and q.", "3 4", "p q"),
        ("The first line has m. Each of the next m lines is like \"u v\".", "1/2 3", "m; (u v)[m]"),
        (
            "The first line has q. Then q lines follow:\nOR x y\nNOT x",
            "2/OR 1 2/NOT 1",
            "q; (\"OR\" x y | \"NOT\" x)[q]",
        ),
        (
            "The first line has q. Then q lines follow:\n- '+ idx': put it in.\n'- idx': take it out.",
            "2/+ 1/- 1",
            "q; (\"+\" idx | \"-\" idx)[q]",
        ),
        ("The only line has a string s = s_1 s_2 … s_{|s|}.", "ab", "s:str"),
        ("You get three integers a, b and c, each on a single line.", "1/2/3", "a; b; c"),
        (
            "The first line has an integer n — the number of jars. The next line has integers \
             v0, v1, …, vn.",
            "2/5 6 7",
            "n; v[n+1]",
        ),
        (
            "The first line has h and w.\nEach of the next h lines has w integers c_{i,j}.",
            "1 2/5 6",
            "h w; c[h][w]",
        ),
        (
            "Line 1: One integer: K\nLines 2..K+1: Line i+1 has two integers: Pi and Qi",
            "2/1 2/3 4",
            "K; (P Q)[K]",
        ),
        (
            "The first line has n. Each of the next n lines has an integer k_i, followed by k_i \
             integers b_1, …, b_k.",
            "2/1 9/0",
            "n; (k b[k])[n]",
        ),
        (
            "The first line has q. Then q lines follow, in these forms:\n1 p v — set\n2 p — get\n3 — undo",
            "2/2 5/1 5 6",
            "q; (1 p v | 2 p | 3)[q]",
        ),
    ]);
}

#[test]
fn chinese_sections() {
    assert_certain(&[
        ("一行，两个用一个空格隔开的实数 p 和 q。", "1 2", "p:real q:real"),
        (
            "第一行是仓库数 n。\n第 2 到第 n 行，每行两个整数 u_i,v_i。",
            "3/1 2/1 3",
            "n; (u v)[n-1]",
        ),
        ("第一行两个数 n,m。\n接下来是一个 n×m 的矩阵 G。", "2 1/4/5", "n m; G[n][m]"),
        ("若干行，每行两个整数 x,y。", "1 2/3 4", "(x y)[..]"),
        (
            "第一行一个整数 q。\n接下来 q 行，每行一个命令：\n`PUT x y`：放入\n`GET x`：取出",
            "2/PUT 1 2/GET 1",
            "q; (\"PUT\" x y | \"GET\" x)[q]",
        ),
    ]);
}

#[test]
fn a_sample_with_one_test_case_does_not_hide_the_loop() {
    assert_certain(&[
        (
            "The first line has t — the number of test cases.\nThe first line of each test case \
             has an integer n. The second line has n integers a_i.",
            "1/2/7 8",
            "t; (n; a[n])[t]",
        ),
        ("第一行是数据组数 T。\n对于每组数据，一行两个整数 a,b。", "1/7 8", "T; (a b)[T]"),
    ]);
}

#[test]
fn a_string_has_its_width_and_alphabet() {
    let input = "The first line has r and c. Each of the next r lines has c characters, which are \
                 'o', 'x' or '?'.";
    let grid = read(input, "", "2 2/ox/xx").unwrap();
    assert_eq!(grid.text, "r c; (s:str)[r]");
    assert_eq!(lines(&grid), ["s[i] consists of '?', 'o' and 'x'", "|s[i]| == c"]);

    let digits = read("The only line has a binary string b.", "", "110").unwrap();
    assert_eq!(digits.text, "b:str");
    assert_eq!(lines(&digits), ["b consists of '0' and '1'"]);
}

#[test]
fn an_alphabet_has_only_what_the_page_allows() {
    let lines = |input, sample| lines(&read(input, "", sample).unwrap());
    assert_eq!(
        lines("The only line has a string s of capital letters ('A'-'Z') and '*'.", "Q*"),
        ["s consists of uppercase English letters and '*'"]
    );
    assert!(lines("一个字符串，是只含数字和 + 的表达式。", "1+2").is_empty());
}

#[test]
fn an_unnamed_list_takes_the_name_in_the_limits_or_one_that_is_free() {
    let input = "第一行一个整数 n。\n第二行 n 个不超过 50 的正整数。";
    assert_eq!(read(input, "1 ≤ h_i ≤ 50", "2/3 4").unwrap().text, "n; h[n]");
    let made_up = read(input, "答案记为 a。", "2/3 4").unwrap();
    assert_eq!(made_up.text, "n; b[n]");
    assert_eq!(lines(&made_up), ["1 <= b[i] <= 50"]);
}

#[test]
fn what_is_said_of_unnamed_numbers_becomes_facts() {
    for (input, sample, wanted) in [
        ("一个绝对值不超过 2×10^3 的整数。", "-7", &["-2000 <= x <= 2000"][..]),
        ("一个实数，范围在 1 到 5 之间。", "2.5", &["1 <= x <= 5"]),
        ("The input has one integer, not exceeding 1,500.", "7", &[]),
        (
            "第一行一个整数 n。\n接下来 n 行，每行一个整数，互不相同。",
            "2/3 /4",
            &["all a[i] are distinct"],
        ),
    ] {
        assert_eq!(lines(&read(input, "", sample).unwrap()), wanted, "{input}");
    }
}

#[test]
fn a_number_too_large_for_any_integer_is_a_string() {
    assert_eq!(read("一个整数 k。", "1 ≤ k ≤ 10^{500}", "12").unwrap().text, "k:str");
    let input = "第一行一个整数 n。\n第二行 n 个整数 a_i。";
    assert_eq!(read(input, "1 ≤ n ≤ a_i ≤ 10^{50}", "1/7").unwrap().text, "n; a:str[n]");
}

#[test]
fn a_count_that_only_the_sample_shows_is_a_doubt_or_no_layout() {
    let guessed = read("The first line has n and k. The second line has integers.", "", "2 5/1 1");
    let guessed = guessed.unwrap();
    assert_eq!((&*guessed.text, guessed.doubts.len()), ("n k; a[n]", 1));

    assert!(read("一个棋盘。", "", "1 2/3 4").is_none());
    assert!(read("若干行，每行两个整数，以一个特殊的行结束。", "", "1 2/0 0").is_none());
    assert!(read("The first line has n. The next line has n integers.", "", "3/1 2").is_none());
}

#[test]
fn a_row_may_be_as_long_as_its_number() {
    assert_certain(&[
        ("第一行一个整数 h。\n接下来 h 行，第 i 行有 i 个整数。", "2/7/8 9", "h; a[h][i]"),
        (
            "The first line has n. The i-th of the next n-1 lines has n-i integers d_{i,j}.",
            "3/7 8/9",
            "n; d[n-1][n-i]",
        ),
    ]);
}

#[test]
fn closing_words_end_rows_lists_and_test_cases() {
    assert_certain(&[
        ("若干行，每行两个整数 x,y，以 0 0 结束。", "1 2/3 4/0 0", "(x y)[until 0 0]"),
        ("一行若干个整数，以 -1 结束。", "4 5 -1", "a[until -1]"),
        (
            "There are several test cases. The first line of each has an integer n. The second \
             line has n integers a_i. The input ends with a line that has 0.",
            "2/7 8/1/9/0",
            "(n; a[n])[until 0]",
        ),
    ]);
}

#[test]
fn one_sentence_may_give_two_lines() {
    assert_certain(&[
        ("n and m, and then m numbers.", "5 2/7 8", "n m; a[m]"),
        ("n 和 m，然后是 m 个数。", "5 2/7 8", "n m; a[m]"),
    ]);
}

#[test]
fn a_number_of_many_digits_is_a_string() {
    for (input, limits) in [
        ("一个正整数 v（不超过 300 位）。", ""),
        ("一个正整数 v。", "v 的位数不超过 300。"),
        ("The only line has an integer v with at most 300 digits.", ""),
        ("一个高精度整数 v。", "这个数最多 300 位。"),
    ] {
        let layout = read(input, limits, "12").unwrap();
        assert_eq!(layout.text, "v:str", "{input}");
        assert!(lines(&layout).contains(&"|v| <= 300".into()), "{input}");
    }
    assert_eq!(read("一个整数 v。", "v 在 64 位无符号整数的范围内。", "12").unwrap().text, "v");
    assert_eq!(read("一个整数 v，不超过 9 位。", "", "12").unwrap().text, "v");
    assert_eq!(read("一个整数 v。", "输出 v 的小数点后 30 位。", "12").unwrap().text, "v");
}

#[test]
fn the_samples_show_what_the_prose_leaves_open_and_that_is_a_doubt() {
    let guess = |input: &str, sample: &str| {
        let mut page = Page::of("");
        page.input = input.into();
        guessed_layouts(&page, &[sample.replace('/', "\n")]).into_iter().next()
    };
    for (input, sample, wanted) in [
        ("", "3", "n"),
        ("", "3/7 8 9", "x; a[x]"),
        ("", "3/7/8 9/4 5 6", "x; a[x][i]"),
        ("", "2 3/#.#/..#", "x y; (s:str)[x]"),
        ("", "3/2 7 8/1 9/3 4 5 6", "x; (a b[a])[x]"),
        ("第一行两个整数 n,q。\n之后见题意。", "9 3/1 7 8/2 5/1 4 4", "n q; (1 a b | 2 a)[q]"),
    ] {
        let layout = guess(input, sample).unwrap_or_else(|| panic!("no layout: {sample}"));
        assert_eq!(layout.text, wanted);
        assert!(layout.doubts.iter().any(|it| it.contains("guessed")), "{sample}");
    }
    let table = format!("8{}", " 0 0 0 0 0 0 0 0/5".repeat(8)) + " 0 0 0 0 0 0 0 0";
    assert_eq!(guess("", &table).unwrap().text, "a[9][9]");
    assert!(guess("", "all of this is one sentence").is_none());
}

#[test]
fn broken_text_never_panics() {
    let pieces: Vec<&str> = "第|行|个|整数|n|a_{|}|(|)|…|-|^|2|99999999999| |,|。|\n|each line|—|a|ai,j|'s|接下来|字符串|≤".split('|').collect();
    let mut random = notation::random::Random::new(1);
    for _ in 0..300 {
        let mut page = Page::of("");
        page.input = (0..25).map(|_| random.pick(&pieces)).collect();
        for layout in layouts(&page, &["2\n1 2\n".into()]) {
            assert!(Format::of_layout(&layout.text).is_ok(), "{}", layout.text);
        }
    }
}
