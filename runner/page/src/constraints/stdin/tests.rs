use generate::{Inputs, Recipe};
use spec::Format;

use super::stdin;
use crate::constraints::{Powers, Statement};
use crate::stdin::{Layout, Page};

fn page(description: &str, input: &str, notes: &str) -> Page {
    let mut page = Page::of("");
    (page.description, page.input, page.notes) = (description.into(), input.into(), notes.into());
    page.powers = Powers::Kept;
    page
}

/// What was found, and the inputs that it gives.
struct Read {
    found: Statement,
    inputs: Inputs,
}

fn read(page: &Page, layout: &str, sample: &str) -> Read {
    let format = Format::of_layout(layout).unwrap();
    let layout = Layout::of_text(layout).unwrap();
    let samples = [sample.into()];
    let found = stdin(page, Some(&layout), &samples);
    let inputs = Inputs::new(format, &found.constraints, &samples, &[]).unwrap();
    Read { found, inputs }
}

impl Read {
    #[track_caller]
    fn casts_no_doubt(self) -> Self {
        let Statement { constraints, promises, .. } = &self.found;
        let doubts = (promises, &self.inputs.unread, &self.inputs.guessed);
        assert_eq!(doubts, (&vec![], &vec![], &vec![]), "{constraints:?}");
        let recipe = Recipe { shape: 0, size: 4, is_exact: false, seed: 1 };
        assert!(self.inputs.make(recipe).is_some(), "{constraints:?}");
        self
    }

    #[track_caller]
    fn refuses(self, texts: &[&str]) -> Self {
        for text in texts {
            let broken = self.inputs.broken_line(&self.inputs.read(text)[0]);
            assert!(broken.is_some(), "{text:?} keeps {:?}", self.found.constraints);
        }
        self
    }

    #[track_caller]
    fn allows(self, text: &str) -> Self {
        assert_eq!(self.inputs.broken_line(&self.inputs.read(text)[0]), None);
        self
    }
}

#[test]
fn brackets_and_a_sum_over_the_tests_are_read() {
    let input = "The first line has t (1 ≤ t ≤ 50).\n\
        A test starts with n and k (1 ≤ k ≤ n ≤ 3, k ≠ 2) — the boxes and the lids.\n\
        Then come n distinct integers a_1, a_2, …, a_n (|a_i| ≤ 100 000).\n\
        It is guaranteed that the sum of n over all test cases does not exceed 4.";
    read(&page("", input, ""), "t; (n k; a[n])[t]", "1\n2 1\n5 -7\n")
        .casts_no_doubt()
        .allows("1 1 1 -100000")
        .refuses(&["1 2 2 1 2", "1 2 1 5 5", "1 1 1 100001", "2 3 1 1 2 3 2 1 1 2"]);
}

#[test]
fn a_comma_joins_names_or_ends_a_chain() {
    let lines = |text: &str| stdin(&page("", text, ""), None, &[]).constraints;
    assert_eq!(lines("Read n, m (1 ≤ n, m ≤ 9, n ≠ m)."), ["1 ≤ n, m ≤ 9", "n ≠ m"]);
    assert_eq!(lines("其中 1 ≤ n ≤ 9，m，k ≤ 2e5。"), ["1 ≤ n ≤ 9", "m,k ≤ 2e5"]);
    assert_eq!(lines("Read a (0 ≤ a ≤ 1,000), the price."), ["0 ≤ a ≤ 1,000"]);
}

#[test]
fn bounds_in_words_find_a_list_that_has_no_name() {
    let input = "第一行一个正整数 n。\n第二行 n 个正整数，每个数不超过 500。";
    let notes = "对于 30% 的数据，n ≤ 10；对于 100% 的数据，n ≤ 1000。";
    let read = read(&page("", input, notes), "n; a[n]", "2\n3 4\n").casts_no_doubt();
    read.refuses(&["1 501", "1 0", "0"]).allows(&format!("11{}", " 500".repeat(11)));
}

#[test]
fn the_last_subtask_limits_what_nothing_else_does() {
    let listed = "对于 20% 的数据，n ≤ 10；\n对于 60% 的数据，n ≤ 70。";
    let table = "|测试点|n ≤|\n|:-:|:-:|\n|1|10|\n|2|70|";
    for notes in [listed, table] {
        read(&page("", "一个正整数 n。", notes), "n", "3")
            .casts_no_doubt()
            .allows("70")
            .refuses(&["71"]);
    }
}

#[test]
fn a_missing_bound_is_not_invented() {
    let read = read(&page("", "两个正整数 n, w。", "n ≤ 9。"), "n w", "3 2");
    assert_eq!(read.inputs.guessed, ["w"]);
}

#[test]
fn queries_point_into_a_square_grid() {
    let story = "花园是 n × n 的格子，每格写着 0 或 1。";
    let input = "第一行两个正整数 n, q。\n下面 n 行，每行 n 个字符，只可能是 0 或 1。\n\
        接下来 q 行，每行两个正整数 r, c，表示第 r 行第 c 列。";
    let notes = "对于 100% 的数据，n ≤ 50，q ≤ 900。";
    read(&page(story, input, notes), "n q; (s:str)[n]; (r c)[q]", "2 2\n01\n10\n1 2\n2 1\n")
        .casts_no_doubt()
        .refuses(&["1 2 0 1 2 1 1", "1 1 0 2 1", "1 1 2 1 1", "1 1 00 1 1"]);
}

#[test]
fn a_string_has_its_length_and_its_alphabet() {
    let input = "The only line has a word of lowercase Latin letters. Its length is at most 4.";
    read(&page("", input, ""), "s:str", "abc")
        .casts_no_doubt()
        .allows("zzzz")
        .refuses(&["abcde", "aB"]);
}

#[test]
fn a_story_may_say_that_the_edges_are_a_tree() {
    let input = "The first line has n (2 ≤ n ≤ 9). Each next line has u and v (1 ≤ u, v ≤ n).";
    let page = page("You are given a tree with n vertices.", input, "");
    read(&page, "n; (u v)[n-1]", "3\n1 2\n3 2\n").casts_no_doubt().refuses(&["3 1 2 2 1"]);
    assert_eq!(stdin(&page, None, &[]).promises, [page.description]);
}

#[test]
fn a_restriction_with_no_line_is_a_promise_in_any_section() {
    let limits = "The line has n (2 ≤ n ≤ 99).";
    let promised = "It is guaranteed that the robot can get home.";
    let mut in_output = page("", limits, "");
    in_output.output = promised.into();
    let in_input = page("", &format!("{limits} {promised}"), "");
    for page in [page(promised, limits, ""), page("", limits, promised), in_input, in_output] {
        assert_eq!(read(&page, "n", "7").found.promises, [promised]);
    }
    let prime = page("", "一个质数 n(2 ≤ n ≤ 99)。", "");
    assert_eq!(read(&prime, "n", "7").found.promises.len(), 1);
}

#[test]
fn a_listed_line_that_restricts_nothing_is_dropped() {
    let mut page = page("", "N M", "");
    page.constraints = "1 ≤ N ≤ M ≤ 9\nAll input values are integers.\n入力は全て整数\n\
        N and M are integers.\nN is an even integer."
        .into();
    assert_eq!(stdin(&page, None, &[]).constraints, ["1 ≤ N ≤ M ≤ 9", "N is an even integer."]);
}

#[test]
fn a_story_may_call_the_numbers_distinct_or_rule_a_case_out() {
    let input = "第一行一个整数 n(1 ≤ n ≤ 9)。\n第二行 n 个整数 h_i(1 ≤ h_i ≤ 99)。";
    let distinct = page("旗杆的高度各不相同，求最高的一根。", input, "");
    read(&distinct, "n; h[n]", "2\n8 3\n").casts_no_doubt().refuses(&["2 4 4"]);
    let ruled_out = "注：不存在旗杆全部倒下的情况。";
    assert_eq!(read(&page(ruled_out, input, ""), "n; h[n]", "1 8").found.promises, [ruled_out]);
}

#[test]
fn what_is_not_guaranteed_is_no_limit() {
    let page = page("", "两个整数 a, b。", "对于 100% 的数据，1 ≤ a, b ≤ 9，不保证 a ≠ b。");
    read(&page, "a b", "1 2").casts_no_doubt().allows("3 3");
}

#[test]
fn a_number_in_groups_is_never_cut_short() {
    let formula = page("", "The line has n (1 ≤ n ≤ 2,500).", "");
    read(&formula, "n", "2").casts_no_doubt().allows("2500").refuses(&["2501"]);
    let worded = page("", "The line has a positive n, which is at most 2,500.", "");
    read(&worded, "n", "2").allows("2500");
}

#[test]
fn a_denied_bound_is_not_taken_for_its_opposite() {
    let page = page("", "The line has a positive integer n, which is not larger than 5.", "");
    read(&page, "n", "5").casts_no_doubt().allows("1").refuses(&["6"]);
}

#[test]
fn a_limit_holds_of_each_variable_that_has_its_name_on_the_page() {
    let page = page("", "第一行两个整数 n, w。\n接下来 n 行，每行一个整数 w。", "1 ≤ n, w ≤ 9。");
    let mut layout = Layout::of_text("n w; (second)[n]").unwrap();
    layout.page_names.push(("second".into(), "w".into()));
    let lines = stdin(&page, Some(&layout), &["1 2\n3\n".into()]).constraints;
    assert_eq!(lines, ["1 <= n <= 9", "1 <= w <= 9", "1 <= second[i] <= 9"]);
}

#[test]
fn a_limit_for_other_rows_is_not_read_as_one_within_a_row() {
    let input = "The first line has n (1 ≤ n ≤ 5).\n\
        Each next line has a_i and b_i (1 ≤ a_i, b_i ≤ 9, a_i ≠ b_j).";
    let read = read(&page("", input, ""), "n; (a b)[n]", "2\n1 2\n3 4\n");
    let is_refused = read.inputs.broken_line(&read.inputs.read("2 1 2 2 3")[0]).is_some();
    assert!(is_refused || !read.inputs.unread.is_empty(), "{:?}", read.found.constraints);
}

#[test]
fn two_letters_side_by_side_are_a_product() {
    let page = page("", "三个整数 a, b, c。", "对于 100% 的数据，1 =< a, b, c ≤ 9，a b < c。");
    read(&page, "a b c", "2 3 7").casts_no_doubt().refuses(&["3 3 7", "0 3 7"]);
}

fn promises(story: &str, input: &str, layout: &str, sample: &str) -> Vec<String> {
    read(&page(story, input, ""), layout, sample).found.promises
}

const A_LIST: &str =
    "The first line has n (1 ≤ n ≤ 9). The next line has a_1, …, a_n (1 ≤ a_i ≤ 9).";

#[test]
fn a_sentence_that_is_not_recognised_is_open_however_many_there_are() {
    let claims = [
        "Neighbours differ by one.",
        "The given numbers form a zigzag.",
        "Each row is convex.",
        "No two lamps burn in the same hour.",
        "At least one lamp burns in each of the rooms.",
        "You may assume that the lamps suffice.",
        "相邻两盏灯的亮度之差为一。",
        "输入的数列先升后降。",
        "一盏灯不会被描述多次。",
    ];
    let input = format!("{A_LIST}\n{}", claims.join("\n"));
    assert_eq!(promises("", &input, "n; a[n]", "2 3 4"), claims);
}

#[test]
fn words_that_narrow_what_a_line_holds_are_open() {
    for line in [
        "The next line has n lucky numbers.",
        "The next line has n integers whose product is square.",
        "The next line has n integers — the weights, which contain a repeat.",
        "第二行 n 个三位数。",
    ] {
        let input = format!("The first line has n (1 ≤ n ≤ 9).\n{line}");
        assert_eq!(promises("", &input, "n; a[n]", "1 444"), [line]);
    }
}

#[test]
fn meanings_layout_waivers_and_advice_restrict_nothing() {
    let harmless = "Number a_i denotes the height of the i-th lamp post.\n\
        The numbers are separated by single spaces.\nSome posts may be equally high.\n\
        If a_i is large, the lamp is seen from afar.\nPlease, do not use the %lld specifier.\n\
        其中 n 为路灯的数量，相邻两数之间用一个空格隔开。";
    let story = "Ann has n lamps. She likes each of them. Find the brightest.";
    assert_eq!(promises(story, &format!("{A_LIST}\n{harmless}"), "n; a[n]", "2 3 4"), [""; 0]);
}

#[test]
fn what_a_story_states_of_the_data_is_open() {
    for story in [
        "The number n is the product of two primes.",
        "已知正整数 n 是两个质数的乘积，求较大的一个。",
        "All but one of the socks come in pairs.",
        "除了一个数以外，其余的数都出现两次。",
        "You are given n composite numbers.",
        "Every coin is worth a power of two.",
        "One candidate got more than half of the votes.",
        "The pupils already stand from the shortest to the tallest.",
        "相邻两个数的差不会超过 1。",
        "没有两个人的编号相同。",
    ] {
        assert_eq!(promises(story, A_LIST, "n; a[n]", "3 4 4 6"), [story]);
    }
    for scenery in ["Ann likes a day whose number is even.", "小明喜欢的数都是质数。"] {
        assert!(promises(scenery, A_LIST, "n; a[n]", "3 4 4 6").is_empty(), "{scenery}");
    }
    let input = "第一行一个整数 n。\n第二行 n 个整数，表示每辆车的车位。";
    let story = "每个车位恰好停一辆车。";
    assert_eq!(promises(story, input, "n; a[n]", "2 2 1"), [story]);
}

#[test]
fn a_promise_is_cut_down_only_after_a_whole_fact() {
    let open = |notes| read(&page("", "两个整数 a, b。", notes), "a b", "10 20").found.promises;
    assert_eq!(open("对于 100% 的数据，1 ≤ a, b ≤ 99，答案不超过 500。"), ["答案不超过 500"]);
    assert!(open("对于 100% 的数据，1 ≤ a, b ≤ 99 且 a, b 都是整十数。")[0].contains("且 a, b"));
}

#[test]
fn brackets_that_match_in_every_sample_are_a_grammar() {
    let input = "一个字符串 s，只含大写字母、数字、`(` 和 `)`。";
    assert_eq!(
        promises("", input, "s:str", "A(2B)"),
        ["In every sample, the brackets in s match."]
    );
    assert_eq!(promises("", input, "s:str", "A)2B("), [""; 0]);
}

#[test]
fn a_length_a_range_of_characters_and_a_sum_are_kept() {
    let input = "The first line has n (1 ≤ n ≤ 9). The second line has the word w, made of \
        characters `a` to `c`. The length of w is exactly n.";
    read(&page("", input, ""), "n; w:str", "2 ac")
        .casts_no_doubt()
        .allows("1 b")
        .refuses(&["2 a", "1 d"]);
    let input = "第一行两个整数 n, m。\n第二行 n 个正整数，表示每袋米的重量。";
    let notes = "对于 100% 的数据，1 ≤ n, m ≤ 9，米的重量 < 9，所有米的重量总和 > m。";
    read(&page("", input, notes), "n m; a[n]", "2 3 4 5")
        .casts_no_doubt()
        .allows("2 3 2 2")
        .refuses(&["2 4 2 2"]);
}

#[test]
fn ends_and_codes_keep_to_what_the_page_numbers() {
    let story = "有 n(n ≤ 50) 个村子（编号为 1 到 n）和 m(m ≤ 50) 封信。";
    let input = "第一行两个正整数 n, m。\n接下来 m 行，每行三个整数 x, y, t，表示 x 写信给 y。\n\
        如果 t = 1，是平信；如果 t = 2，是快信。";
    read(&page(story, input, ""), "n m; (x y t)[m]", "3 1\n1 3 2\n")
        .casts_no_doubt()
        .allows("2 1 2 1 1")
        .refuses(&["2 1 3 1 1", "2 1 1 0 1", "2 1 1 2 3"]);
}

#[test]
fn the_story_may_name_a_part_of_a_line() {
    let input = "一行四个整数，分别表示出口坐标和陷阱的坐标。";
    let notes = "对于 100% 的数据，1 ≤ p, q ≤ 9，0 ≤ 陷阱的坐标 ≤ 9。";
    read(&page("走到出口 (p, q)。", input, notes), "x y z u", "2 2 1 1")
        .casts_no_doubt()
        .allows("1 1 0 0")
        .refuses(&["0 1 1 1"]);
}

#[test]
fn values_that_are_unique_in_two_lists_are_so_across_them() {
    let input = "The first line has n (1 ≤ n ≤ 9). Then come a_1, …, a_n (1 ≤ a_i ≤ 99). \
        Then come b_1, …, b_n (1 ≤ b_i ≤ 99). All values in a and b are unique.";
    let page = page("", input, "");
    read(&page, "n; a[n]; b[n]", "2 1 2 3 4").casts_no_doubt().refuses(&["2 1 1 3 4", "2 1 2 2 3"]);
    read(&page, "n; a[n]; b[n]", "2 1 2 2 3").casts_no_doubt().allows("1 5 5");
}

#[test]
fn words_about_something_else_do_not_limit_a_row() {
    let input = "The first line has n (1 ≤ n ≤ 9). Each next line has u and v (1 ≤ u, v ≤ 9), \
        meaning a flight from u to v. Different airlines may serve one route. \
        The flights are sorted in decreasing order of comfort.";
    let read = read(&page("", input, ""), "n; (u v)[n]", "2\n1 5\n2 4\n").allows("3 2 1 2 1 3 3");
    assert_eq!(read.found.promises, ["The flights are sorted in decreasing order of comfort."]);
}

#[test]
fn a_small_subtask_is_not_taken_for_the_whole() {
    let notes = "对于 50% 的数据，n ≤ 900；\n另有 20% 的数据，n, m ≤ 30。";
    read(&page("", "两个正整数 n, m。", notes), "n m", "3 4")
        .allows("900 30")
        .refuses(&["901 1", "1 31"]);
}

#[test]
fn decimals_are_no_bound_and_listed_capitals_all_count() {
    let input = "The line has a wind d, which is N, S, W or E, and a number x with at most 2 decimals. \
        It is in the range -9 ≤ x ≤ 9.";
    read(&page("", input, ""), "d:char x:real", "N 1.5")
        .allows("W 8.5")
        .refuses(&["X 1", "N -9.5"]);
}

#[test]
fn what_is_not_guaranteed_of_several_names_is_no_fact() {
    let input = "第一行一个整数 q。\n接下来 q 行，每行两个整数 a,b。";
    let notes = "1 ≤ q,a,b ≤ 9，不保证 a,b 为升序。";
    read(&page("", input, notes), "q; (a b)[q]", "2 1 2 3 4").allows("2 5 4 2 1");
}
