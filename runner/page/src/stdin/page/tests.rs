use notation::random::Random;

use super::*;

/// `|` stands for a line end, and `¦` for a zero-width space.
fn page(copy: &str) -> Page {
    Page::of(&copy.replace('|', "\n").replace('¦', "\u{200b}"))
}

#[test]
fn an_atcoder_page_is_the_same_as_source_and_as_a_copy() {
    let source = "# A - Hats|### Problem Statement|There are $N$ hats.|### Constraints|\
        - $K$ is between $1$ and $26$.|- $1 \\leq N \\le 2\\times 10^{5}$|- $u_i \\neq A_{i, j}$|\
        - $M \\le \\frac{N(N-1)}{2}$|- $C\\le200{,}000$|- $A_{P_i} < N^2$|\
        ### Input|```|$N$ $K$|$A_1$ $\\ldots$ $A_{N-1}$|$\\vdots$|```|### Output|Print it.";
    let copy = "A - Hats|Problem Statement|There are |N hats.|Constraints|\
        K is between |1 and |26.|1≤N≤2×10 |5| |u |i|¦| |\u{e020}|=A |i,j|¦| |\
        M≤ |2|N(N−1)|¦| |C≤200,000|A |P |i|¦| |¦| <N |2| |\
        Input|N |K|A |1|¦|  |… |A |N−1|¦| |⋮|Output|Print it.";
    for text in [source, copy, &copy.replace('|', "\r|")] {
        let page = page(text);
        assert_eq!(page.description, "There are N hats.");
        assert_eq!(
            page.constraints.lines().collect_vec(),
            [
                "K is between 1 and 26.",
                "1 ≤ N ≤ 2×10^5",
                "u_i ≠ A_{i,j}",
                "M ≤ (N(N-1))/(2)",
                "C ≤ 200000",
                "A_{P_i} < N^2"
            ]
        );
        assert_eq!(page.input, "N K\nA_1 … A_{N-1}\n⋮");
        assert!(page.powers == Powers::Kept);
    }
}

#[test]
fn a_luogu_page_has_its_notes_and_not_its_title() {
    let source = "# P9001 保证有解|## 题目描述|求和。|## 输入格式|一个整数 $n$。|## 输入输出样例 #1|\
        ### 输入 #1|```|1|```|### 输出 #1|```|1|```|## 说明/提示|### 数据范围|\
        ![](https://example.com/a.png)|对于 $100\\%$ 的数据，$n^2 \\le 10^5$";
    let copy = "P9001 保证有解|题目描述|求和。|输入格式|一个整数 n。|输入输出样例|\
        输入 #1复制|1|输出 #1复制|1|说明/提示|数据范围|对于 100% 的数据，n |2| ≤10 |5";
    for page in [source, copy].map(page) {
        assert_eq!([page.description, page.input], ["求和。", "一个整数 n。"]);
        assert_eq!(page.notes, "数据范围\n对于 100% 的数据，n^2 ≤ 10^5");
    }
}

#[test]
fn lost_scripts_come_back_where_the_page_decides() {
    for (copied, tidied, is_lost) in [
        ("Read n| (1≤n≤2⋅105|) now.", "Read n (1 ≤ n ≤ 2×10^5) now.", false),
        ("1\u{2009}≤\u{2009}n\u{2009}≤\u{2009}100\u{2009}000", "1 ≤ n ≤ 100000", false),
        ("an array a1,a2,…,an−1| (ai<ai+1|)", "an array a_1,a_2,…,a_{n-1} (a_i < a_{i+1})", false),
        ("The XOR of ci, j (ci, j < 29)", "The XOR of c_{i,j} (c_{i,j} < 2^9)", false),
        ("The sum of x (x ≤ 230), or bi+1", "The sum of x (x ≤ 230), or bi+1", true),
        ("m≤n(n−1)2, k≤n2, s=s1s2…sn", "m ≤ (n(n-1))/(2), k ≤ n2, s = s_1 s_2…s_n", false),
        ("rows bi,1,bi,2,…,bi,m", "rows b_{i,1},b_{i,2},…,b_{i,m}", false),
        ("Say hi in room 105 or \"a1\".", "Say hi in room 105 or \"a1\".", false),
        ("It has '$' and '$'.", "It has '$' and '$'.", false),
    ] {
        let page =
            page(&format!("memory limit per test256 megabytes|Input|{copied}|Output|Print it."));
        assert_eq!((&*page.input, page.powers == Powers::Lost), (tidied, is_lost));
    }
}

#[test]
fn any_mix_of_markup_is_read_without_a_panic() {
    let pieces = "$ $$ ` \\ { } _ ^ \\frac | |¦| ¦ ≤ … ai a1 10 5 无 < > ]( http [ \u{e020} = |Input| \
        |Constraints| |制約| |题目描述| |入力例1| |出力例1| |Note| ```";
    let pieces = pieces.split(' ').chain([" ", " |", "| "]).collect_vec();
    let mut random = Random::new(1);
    for _ in 0..1000 {
        let copy: String = (0..30).map(|_| random.pick(&pieces)).collect();
        let page = page(&copy);
        assert!(!page.input.contains("\n\n") && !page.constraints.contains("  "), "{copy}");
    }
}

#[test]
fn tex_may_come_without_dollar_signs() {
    let page =
        page("Constraints|1 \\leq K \\leq 3 \\times 10^5|Input|K|B_1 \\ldots B_K|Output|Print it.");
    assert_eq!([&page.constraints, &page.input], ["1 ≤ K ≤ 3×10^5", "K\nB_1 … B_K"]);
}
