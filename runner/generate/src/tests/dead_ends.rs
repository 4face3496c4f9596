//! Constraints that leave little room, or none. Making an input may fail, but never panics.

use notation::random::Random;

use super::{are_distinct, inputs_of, numbers};
use crate::{Format, Inputs, Recipe, SHAPES};

fn texts(inputs: &Inputs, runs: usize) -> Vec<String> {
    let recipe = |run: usize| Recipe {
        shape: run % SHAPES.len(),
        size: [1, 2, 3, 5, 8][run % 5],
        is_exact: run.is_multiple_of(3),
        seed: run as u64,
    };
    (0..runs).filter_map(|run| inputs.make(recipe(run))).map(|data| inputs.write(&data)).collect()
}

#[test]
fn a_row_that_cannot_be_drawn_again_stays_whole() {
    let format = Format::of_layout("n m; (u v w)[m]; s").unwrap();
    let lines = "1 <= n, m, s <= 9; 0 <= u, v < n; 1 <= w <= 2; u != v; u != w; v != w; \
                 the pairs (u_i, v_i, w_i) are distinct";
    let texts = texts(&inputs_of(format, lines, &[]).unwrap(), 200);
    assert!(texts.len() > 100, "{}", texts.len());
    for text in texts {
        let lines = Vec::from_iter(text.lines().map(numbers));
        let rows = &lines[1..lines.len() - 1];
        assert!(are_distinct(rows), "{text}");
        assert!(rows.iter().all(|row| row.len() == 3 && are_distinct(row)), "{text}");
    }
}

#[test]
fn any_mix_of_lines_gives_only_inputs_that_fit_the_layout() {
    const LAYOUTS: [&str; 4] =
        ["n m; (a b)[m]", "n m; a[n]; b[m]", "n; (m; (a b)[m])[n]", "n m b; (a:str)[n]"];
    const LINES: [&str; 14] = [
        "A != B",
        "A_i < B_i",
        "1 <= A <= 2",
        "A.length == 1",
        "A[0] == B[3]",
        "A[i] != i",
        "A + B == 7",
        "the values of A are distinct",
        "the pairs (A_i, B_i) are distinct",
        "A is sorted in ascending order",
        "A is a permutation of B",
        "The sum of A is at most 10",
        "The graph is a tree",
        "The graph is simple and connected",
    ];
    let mut random = Random::new(1);
    let mut made = 0;
    for layout in LAYOUTS.iter().cycle().take(200) {
        let mut lines = String::from("0 <= n, m <= 9");
        for _ in 0..4 {
            let line = random.pick(&LINES).replace('A', random.pick(&["a", "b", "n"]));
            lines += &format!("; {}", line.replace('B', random.pick(&["a", "b", "m"])));
        }
        let format = Format::of_layout(layout).unwrap();
        let Ok(inputs) = inputs_of(format.clone(), &lines, &[]) else { continue };
        for text in texts(&inputs, 10) {
            assert_eq!(format.misfit(&text), None, "{text} from {lines}");
            made += 1;
        }
    }
    assert!(made > 500, "{made}");
}
