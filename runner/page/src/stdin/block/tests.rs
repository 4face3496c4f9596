use super::*;

/// The best layout and its widths. ` / ` stands for a line break.
fn read(input: &str, other: &str, sample: &str) -> Option<String> {
    let input = input.replace(" / ", "\n");
    let description = other.replace(" / ", "\n");
    let page = Page { input, description, ..Page::of("") };
    let layout = layouts(&page, &[sample.replace(" / ", "\n")]).into_iter().next()?;
    let mut spec = spec::Spec::new(&layout.format, &[], &[]);
    spec.add(&layout.facts).unwrap();
    Some([vec![layout.text], spec.texts()].concat().join(" & "))
}

fn check(input: &str, sample: &str, layout: &str) {
    assert_eq!(read(input, "", sample).as_deref(), Some(layout), "{input}");
}

#[test]
fn lists_are_as_long_as_their_indices_say() {
    check("N / A_1 A_2 … A_N", "2 / 5 6", "N; A[N]");
    check("N / A_0 … A_{N-1} A_N", "2 / 5 6 7", "N; A[N+1]");
    check("N / P_2 P_3 … P_N", "3 / 1 1", "N; P[N-1]");
    check("N / A_1 … A_{2N}", "1 / 5 6", "N; A[2*N]");
    check("N / A_0 … A_{2^N-1}", "1 / 5 6", "N; A[2^N]");
    check("N / A_1 / : / A_N", "2 / 5 / 6", "N; (A)[N]");
    check("A_1 / ⋮ / A_N", "5 / 6 / 0", "(A)[..]");
}

#[test]
fn the_rows_of_a_triangle_grow_or_shrink() {
    let upper = "N / d_{1,2} … d_{1,N} / d_{2,3} … d_{2,N} / ⋮ / d_{N-1,N}";
    check(upper, "3 / 1 2 / 3", "N; d[N-1][N-i]");
    let lower = "N / A_{1,1} / A_{2,1} A_{2,2} / ⋮ / A_{N,1} … A_{N,N} / K";
    check(lower, "2 / 1 / 2 3 / 4", "N; A[N][i]; K");
}

#[test]
fn the_row_after_the_dots_may_be_left_out() {
    check(
        "N M / K_1 A_{1,1} … A_{1,K_1} / : / x_1 y_1 / :",
        "1 2 / 2 5 6 / 1 1 / 1 2",
        "N M; (K A[K])[N]; (x y)[M]",
    );
    assert_eq!(read("N M / x_1 / :", "", "1 1 / 5"), None);
}

#[test]
fn rows_may_have_columns_and_lists_of_their_own() {
    check("M / u_1 v_1 / ⋮ / u_M v_M / K", "2 / 1 2 / 2 3 / 9", "M; (u v)[M]; K");
    check(
        "N / k_1 a_{1,1} … a_{1,k_1} / ⋮ / k_N a_{N,1} … a_{N,k_N}",
        "2 / 0 / 2 7 8",
        "N; (k a[k])[N]",
    );
    check("H W / a_{1,1} … a_{1,W} / ⋮ / a_{H,1} … a_{H,W}", "1 2 / 10 2", "H W; a[H][W]");
    check("H W / a_{11} … a_{1W} / : / a_{H1} … a_{HW}", "2 2 / 1 2 / 3 4", "H W; a[H][W]");
}

#[test]
fn the_samples_tell_a_grid_from_a_matrix() {
    let block = "H W / c_{1,1} … c_{1,W} / ⋮ / c_{H,1} … c_{H,W}";
    check(block, "2 3 / 101 / 110", "H W; (c:str)[H] & |c[i]| == W");
    check(block, "2 2 / # . / . #", "H W; c:char[H][W]");
    check(block, "2 2 / 10 11 / 12 13", "H W; c[H][W]");
}

#[test]
fn the_samples_restore_line_breaks_that_a_copy_lost() {
    check("N M a_1 b_1 / ⋮ a_M b_M", "5 2 / 1 2 / 3 4", "N M; (a b)[M]");
}

#[test]
fn cases_and_queries_get_their_own_formats() {
    let cases = "T / case_1 / ⋮ / case_T / Each case looks like this: / N / A_1 … A_N";
    check(cases, "2 / 1 / 4 / 2 / 5 6", "T; (N; A[N])[T]");
    let queries = "Q / query_1 / ⋮ / query_Q";
    let sample = "2 / 1 4 z / 2";
    let layout = "Q; (1 x c:char | 2)[Q]";
    check(&format!("{queries} / Each is one of these: / 1 x_i c_i / 2"), sample, layout);
    for description in ["`1 x c` writes, and `2` prints.", "1 x c: write it. / 2: print it."] {
        assert_eq!(read(queries, description, sample).as_deref(), Some(layout));
    }
}

#[test]
fn digits_are_a_string_where_the_page_says_so() {
    for text in
        ["S is a string of length N.", "S は長さ N の文字列", "1 ≤ S < 10^{100}", "S has N digits."]
    {
        assert_eq!(read("N / S", text, "3 / 101").as_deref(), Some("N; S:str"), "{text}");
    }
    check("N / S", "3 / 101", "N; S");
    check("N / S", "3 / 011", "N; S:str");
    check("X Y", "1.50 -3", "X:real Y");
}

#[test]
fn a_block_that_no_layout_can_say_gives_none() {
    assert_eq!(read("N / A_1 … A_N", "", "3 / 1 2"), None);
}
