//! The lines of stdin pages. Each must be read, allow its sample, and forbid the inputs that break it.

use generate::{Inputs, Recipe, SHAPES};
use spec::Format;

/// In an input, `/` is a line break.
fn inputs(layout: &str, lines: &[&str], sample: &str) -> Inputs {
    let lines: Vec<String> = lines.iter().map(|line| line.to_string()).collect();
    let format = Format::of_layout(layout).unwrap();
    Inputs::new(format, &lines, &[sample.replace('/', "\n")], &[]).unwrap()
}

/// `wordings` are separated by ` ¦ `.
#[track_caller]
fn assert_means(layout: &str, wordings: &str, sample: &str, forbidden: &[&str]) {
    for line in wordings.split(" ¦ ") {
        let inputs = inputs(layout, &[line], sample);
        assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
        for text in forbidden {
            let data = &inputs.read(&text.replace('/', "\n"))[0];
            assert!(inputs.broken_line(data).is_some(), "{line} allows {text}");
        }
    }
}

#[track_caller]
fn assert_unread(layout: &str, wordings: &str, sample: &str) {
    for line in wordings.split(" ¦ ") {
        assert_eq!(inputs(layout, &[line], sample).unread.len(), 1, "{line} is read");
    }
}

#[test]
fn subscripts_have_many_spellings() {
    let lines = "1 ≤ A_{i,j} ≤ 9 ¦ 1 ≤ A_{i, j} ≤ 9 (1 ≤ i ≤ H, 1 ≤ j ≤ W) ¦ 1 ≤ A_{ij} ≤ 9 ¦ 1 ≤ Ai,j ≤ 9 ¦ \
                 A_{i,j} is an integer between 1 and 9, inclusive. ¦ A_{i,j} は 1 以上 9 以下の整数";
    for layout in ["H W; A[H][W]", "H W; (A[W])[H]"] {
        assert_means(layout, lines, "2 2/1 9/3 4", &["2 2/1 1/1 10", "1 1/0"]);
    }
}

#[test]
fn a_subscript_may_be_shifted_fixed_or_a_value() {
    for layout in ["n; a[n]", "n; (a)[n]"] {
        assert_means(layout, "a_i ≠ a_{i+1}", "3/1 2 1", &["3/1 2 2"]);
        assert_means(layout, "a_n = 0 ¦ a_1 > a_n", "3/1 2 0", &["3/0 0 2"]);
        assert_means(layout, "a_i ≠ i ¦ i ≠ a_i", "2/2 1", &["2/1 3", "2/3 2"]);
    }
    assert_means("n; a[n+1]", "a_n ≠ 0", "1/0 5", &["1/5 0"]);
    assert_means("n; p[n-1]", "1 ≤ p_i < i ¦ p_i ≤ i - 1 (2 ≤ i ≤ n)", "3/1 2", &["3/1 3"]);
    let layout = "N K; (L a[L])[N]; (s t)[K]";
    assert_means(layout, "t_k ≤ L_{s_k} (1 ≤ k ≤ K)", "2 1/1 5/2 5 5/2 2", &["2 1/1 5/2 5 5/1 2"]);
    let lines = "∑_{i=1}^N L_i ≤ 3 ¦ ∑_{i=1}^NL_i ≤ 3";
    assert_means(layout, lines, "2 0/1 5/2 5 5", &["2 0/2 5 5/2 5 5"]);
}

#[test]
fn numbers_and_products_are_exact() {
    let lines = "N ≤ 150,000 ¦ N ≤ 150 000 ¦ N \\le 150{,}000 ¦ N ≤ 1.5×10^5 ¦ |N| ≤ 150000 (= 15×10^4) ¦ N (≤ 150000)";
    assert_means("N", lines, "150000", &["150001"]);
    assert_means("N", "1 ≤ N ≤ 4,500 ¦ N は 1 ≤ N ≤ 4500 を満たす整数である。", "4500", &["4501"]);
    let lines = "M ≤ (N(N-1))/(2) ¦ M ≤ min(N(N - 1)/2, 99) ¦ M \\le \\frac{N(N-1)}{2} ¦ NM-1 ≤ 23";
    assert_means("N M", lines, "4 6", &["4 7"]);
    assert_means("a b c", "(a)/(b) ≤ c", "6 2 3", &["7 2 3"]);
    assert_means("N:str", "1 ≤ N < 10^20", "907", &["0", "07", "9x", "100000000000000000000"]);
}

#[test]
fn dots_stand_for_a_whole_list() {
    let lines = "1 ≤ a_1 < a_2 < … < a_n ≤ 9 ¦ 0 < a1 < … < an < 10";
    assert_means("n; a[n]", lines, "3/1 4 9", &["3/1 4 4", "2/0 1", "3/1 2 10"]);
    assert_means("n; a[n]", "a_1, a_2, …, a_n ≤ 9", "3/9 4 9", &["3/1 10 4"]);
    assert_means("n; a[n]", "a_1 + … + a_n = 7", "2/3 4", &["3/3 4 1"]);
    let lines = "(P_1,…,P_N) is a permutation of (1,…,N). ¦ P is a permutation of length N ¦ \
                 P は (1,2,…,N) の順列である。";
    assert_means("N; P[N]", lines, "3/2 3 1", &["3/1 1 2", "3/1 2 4", "2/0 1"]);
}

#[test]
fn a_string_has_a_length_and_an_alphabet() {
    let lines = "S_i is a string of length W consisting of # and .. ¦ \
                 S_i is a string of length W consisting of `.` and `#`. ¦ \
                 S_i は . と # のみからなる長さ W の文字列 ¦ S_i は長さ W の `#`、`.` からなる文字列";
    assert_means("H W; (S:str)[H]", lines, "2 2/#./..", &["2 2/#./#", "1 2/#W"]);
    assert_means("H W; (S:str)[H]", "S_{i,j} is . or #. ¦ S_{ij} ∈ {., #}", "1 2/#.", &["1 2/#o"]);
    let lines = "S is a string of length between 2 and 3, inclusive, consisting of A, B, and C. ¦ \
                 S は A, B, C からなる 2 文字以上 3 文字以下の文字列";
    assert_means("A; S:str", lines, "1/CAB", &["1/A", "1/AAAA", "1/AD"]);
    let lines = "S is Yes or No. ¦ S = Yes or S = No ¦ S は Yes か No のいずれか";
    assert_means("S:str", lines, "No", &["Noe"]);
    assert_means("n; s:str", "s.length == n ¦ s.length = n", "2/ab", &["2/a"]);
    assert_means("n; a[n]", "The length of a is at least 1 and at most 2.", "1/7", &["3/1 1 1"]);
}

#[test]
fn values_and_pairs_differ() {
    let lines = "(u_i,v_i) ≠ (u_j,v_j) if i ≠ j. ¦ i ≠ j ならば (u_i, v_i) ≠ (u_j, v_j) ¦ (u_i,v_i) は相異なる";
    assert_means("m; (u v)[m]", lines, "3/1 2/1 3/2 1", &["3/1 2/1 3/1 2"]);
    assert_means("m; (u v)[m]", "(u_i,v_i) ≠ (v_j,u_j)", "2/1 2/1 3", &["2/1 2/2 1"]);
    assert_means("m; (u v)[m]", "u_i ≠ u_j (1 ≤ i < j ≤ m)", "2/1 2/2 2", &["2/1 2/1 3"]);
    assert_means("n; (u v)[n]", "1 ≤ u_i,v_i ≤ n, u_i ≠ v_i", "2/1 2/2 1", &["2/1 1/1 2"]);
    assert_means("x y z", "x, y, and z are distinct. ¦ x, y, z は相異なる", "1 2 3", &["1 2 1"]);
    assert_means("x y", "(x, y) ≠ (0, 0)", "0 1", &["0 0"]);
    assert_means("n; a[n]; b[n]", "a_i ≠ b_j for every i and j", "2/1 2/3 4", &["2/1 2/3 1"]);
    assert_means("n; (c)[n]", "c_i ∈ {1,3} ¦ c_i = 1, 3 ¦ c_i は 1 または 3", "2/1 3", &["1/2"]);
}

#[test]
fn edges_are_the_columns_of_a_group() {
    let lines = "The given graph is simple. ¦ The graph has neither self-loops nor double edges. ¦ \
                 グラフは自己ループと多重辺を含まない。";
    let forbidden = ["1/3 1/2 2", "1/3 2/1 2/2 1"];
    assert_means("t; (n m; (u v)[m])[t]", lines, "1/3 2/1 2/3 2", &forbidden);
    let lines =
        "The graph G is connected. ¦ グラフは連結 ¦ You can reach any town from any other town.";
    assert_means("n m; (u v)[m]", lines, "3 2/1 2/3 2", &["4 2/1 2/3 2"]);
    let lines = "There is at most one road connecting any two intersections.";
    assert_means("n m; (u v)[m]", lines, "3 2/1 2/3 2", &["3 2/1 2/2 1"]);
    // These roads may be one-way.
    assert_unread("n m; (u v)[m]", "You can reach any town from any other town.", "2 2/1 2/2 1");
}

#[test]
fn a_line_may_hold_for_some_rows_only() {
    let lines = "If T_i = 2, A_i = 0. ¦ T_i = 2 のとき、A_i = 0";
    assert_means("Q; (T A)[Q]", lines, "2/1 5/2 0", &["1/2 5"]);
    let layout = "N Q; (1 x | 2 x)[Q]";
    let lines = "For each query of the first kind, x ≤ N. ¦ 1 種類目のクエリにおいて、x ≤ N";
    assert_means(layout, lines, "3 2/1 3/2 9", &["3 1/1 4"]);
    let lines = "There is at least one query of type 2. ¦ 2 番目の形式のクエリが 1 つ以上存在する";
    assert_means(layout, lines, "3 2/1 3/2 9", &["3 1/1 1"]);
    let lines = "The sum of n over all test cases does not exceed 3. ¦ n の総和は 3 以下 ¦ ∑ n ≤ 3";
    assert_means("t; (n)[t]", lines, "2/1/2", &["2/2/2"]);
}

#[test]
fn what_no_fact_can_say_stays_unread() {
    let lines = "1 ≤ B_i ≤ 9 ¦ 1 ≤ i ≤ n ¦ a_1 × … × a_n ≤ 99 ¦ n is a prime. ¦ a_i ∈ {2, 4, …, 8} ¦ \
                 a_i < a_j ¦ A is a good sequence.";
    assert_unread("n; a[n]", lines, "2/2 4");
    assert_unread("t; (n; a[n])[t]", "∑ a_i ≥ 2 ¦ ∑_{i=1}^n a_i = 6", "1/2/2 4");
    assert_unread("n; a[n][n]", "a_{i,j} ≠ a_{k,l}", "2/1 2/3 4");
    assert_unread("t; (s:str)[t]", "s_i ≠ s_{i+1} ¦ s consists of vowels and digits.", "1/ae");
    assert_unread("n; (s:str)[n]", "s_1 < … < s_n", "2/ab/cd");
}

#[test]
fn inputs_are_made_for_such_lines() {
    let lines = [
        "1 ≤ N ≤ 20",
        "1 ≤ Q ≤ 20",
        "|x|, |y| ≤ 1",
        "(x, y) ≠ (0, 0)",
        "1 ≤ p_i < i",
        "For each query of the first kind, 1 ≤ k ≤ N.",
        "1 ≤ k ≤ 99",
        "There is at least one query of the second kind.",
    ];
    let inputs = inputs("N Q x y; p[N-1]; (1 k | 2 k)[Q]", &lines, "3 2 0 1/1 2/1 3/2 50");
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    let mut made = 0;
    for run in 0..60 {
        let recipe =
            Recipe { shape: run % SHAPES.len(), size: 8, is_exact: false, seed: run as u64 };
        let Some(data) = inputs.make(recipe) else { continue };
        let text = inputs.write(&data);
        let words: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let (parents, queries) = words[4..].split_at(words[0] as usize - 1);
        assert!(matches!(words[2].abs().max(words[3].abs()), 1), "{text}");
        assert!(parents.iter().zip(2..).all(|(parent, node)| (1..node).contains(parent)), "{text}");
        assert!(queries.chunks(2).all(|query| query[0] == 2 || query[1] <= words[0]), "{text}");
        assert!(queries.chunks(2).any(|query| query[0] == 2), "{text}");
        made += 1;
    }
    assert!(made >= 45, "only {made}");
}

/// Inputs of every shape, and then one of them shrunk as far as it goes. `check` gets each text.
fn made_and_shrunk(inputs: &Inputs, check: impl Fn(&str)) -> String {
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    let recipe =
        |run| Recipe { shape: run % SHAPES.len(), size: 9, is_exact: true, seed: run as u64 };
    let made = Vec::from_iter((0..40).filter_map(|run| inputs.make(recipe(run))));
    assert!(made.len() >= 36, "only {}", made.len());
    for data in &made {
        let text = inputs.write(data);
        assert_eq!(inputs.read(&text), std::slice::from_ref(data), "{text}");
        check(&text);
    }
    let mut data = made[0].clone();
    loop {
        // The failure that is shrunk needs some of the input.
        let still_fails = |smaller: &spec::Data| smaller.numbers().len() >= 6;
        let next = inputs.smaller(&data, 0).flatten().find(still_fails);
        let Some(smaller) = next else { return inputs.write(&data) };
        check(&inputs.write(&smaller));
        data = smaller;
    }
}

fn rows(text: &str) -> Vec<Vec<i64>> {
    let numbers = |line: &str| line.split_whitespace().map(|it| it.parse().unwrap()).collect();
    text.lines().map(numbers).collect()
}

#[test]
fn a_triangle_keeps_its_rows() {
    for layout in ["n; a[n][i]", "n; (a[i])[n]"] {
        let inputs = inputs(layout, &["1 ≤ n ≤ 50", "0 ≤ a_{i,j} ≤ 9"], "2/1/2 3");
        let least = made_and_shrunk(&inputs, |text| {
            assert!(rows(text)[1..].iter().zip(1..).all(|(row, at)| row.len() == at), "{text}");
        });
        assert_eq!(least, "3\n0\n0 0\n0 0 0\n");
    }
}

#[test]
fn only_the_last_line_is_the_closing_one() {
    let inputs = inputs("(a b)[until 0 0]", &["0 ≤ a, b ≤ 1"], "0 1/1 0/0 0");
    made_and_shrunk(&inputs, |text| {
        let rows = rows(text);
        assert_eq!(rows.iter().position(|row| *row == [0, 0]), Some(rows.len() - 1), "{text}");
    });
}

#[test]
fn a_table_of_children_or_parents_is_a_tree() {
    let line = "l[i] and r[i] are the children in a binary tree, with 0 for none";
    assert_means("n; (l r)[n]", line, "3/2 3/0 0/0 0", &["1/1 0", "2/2 2/0 0", "3/0 0/3 0/2 0"]);
    let children = inputs("n; (l r)[n]", &["1 ≤ n ≤ 50", line], "3/2 3/0 0/0 0");
    let least = made_and_shrunk(&children, |text| {
        let rows = rows(text);
        let mut reached = vec![1];
        for at in 0..rows[0][0] as usize {
            reached.extend(rows[reached[at] as usize].iter().filter(|child| **child > 0));
        }
        reached.sort_unstable();
        assert!(reached.into_iter().eq(1..=rows[0][0]), "{text}");
    });
    assert!(least.starts_with("3\n"), "{least}");

    let line = "p[i] is the parent in a tree, with -1 for the root";
    assert_means("n; p[n]", line, "3/3 -1 2", &["2/-1 -1", "3/-1 3 2", "2/-1 0"]);
    let parents = inputs("t; (n; p[n])[t]", &["t = 1", "1 ≤ n ≤ 50", line], "1/3/3 -1 2");
    let least = made_and_shrunk(&parents, |text| {
        assert_eq!(rows(text)[2].iter().filter(|parent| **parent < 1).count(), 1, "{text}");
    });
    assert!(least.starts_with("1\n4\n"), "{least}");
}

#[test]
fn two_strings_are_traversals_of_one_tree() {
    let line = "t is the postorder of the tree whose inorder is s";
    assert_means("s:str; t:str", line, "BAC/BCA", &["ABC/CAB", "AA/AA", "AB/A"]);
    let lines = ["s consists of uppercase letters", "t consists of uppercase letters", line];
    let least = made_and_shrunk(&inputs("s:str; t:str", &lines, "BAC/BCA"), |_| {});
    assert_eq!(least.len(), 8, "{least}");
}

#[test]
fn a_real_gets_decimals_that_no_sample_has() {
    let inputs = inputs("x:real", &["0 ≤ x ≤ 9"], "3");
    let recipe = |seed| Recipe { shape: 0, size: 9, is_exact: false, seed };
    let mut made = (0..40).filter_map(|seed| inputs.make(recipe(seed)));
    assert!(made.any(|data| inputs.write(&data).contains('.')));
}
