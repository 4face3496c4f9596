//! What is learnt from the examples, and which inputs an open sentence casts doubt on.

use super::*;

const LIST: &str = "1 <= a.length <= 50; 0 <= a[i] <= 99";
const EDGES: &str =
    "2 <= n <= 9; 1 <= edges.length <= 20; edges[i].length == 2; 0 <= edges[i][j] < n";

fn list(examples: &[&str]) -> Inputs {
    inputs_of(format("a: Vec<i32>"), LIST, examples).unwrap()
}

fn graph() -> Inputs {
    let examples = ["4\n[[0,1],[2,1],[2,3],[0,2]]", "2\n[[1,0]]"];
    inputs_of(format("n: i32, edges: Vec<Vec<i32>>"), EDGES, &examples).unwrap()
}

fn stdin(layout: &str, lines: &str, example: &str) -> Inputs {
    inputs_of(Format::of_layout(layout).unwrap(), lines, &[example]).unwrap()
}

/// Whether each text may break the sentence.
fn doubts<const N: usize>(mut inputs: Inputs, sentence: &str, texts: [&str; N]) -> [bool; N] {
    let open = inputs.learn(&[sentence]).remove(0);
    texts.map(|text| open.may_be_broken_by(&inputs.read(text)[0]))
}

fn small(inputs: &Inputs) -> Vec<spec::Data> {
    let recipe = |run: usize| Recipe {
        shape: run % SHAPES.len(),
        size: 8,
        is_exact: false,
        seed: run as u64,
    };
    (0..200).filter_map(|run| inputs.make(recipe(run))).collect()
}

#[test]
fn an_input_that_plainly_keeps_a_sentence_is_free_of_doubt() {
    let plain = || list(&["[3,1,7]", "[9,2]"]);
    let zeros = "It is guaranteed that each list stands for a number without leading zeros.";
    assert_eq!(doubts(plain(), zeros, ["[1,0]", "[0,1]"]), [false, true]);
    assert_eq!(doubts(plain(), "No two of them are the same.", ["[1,2]", "[2,2]"]), [false, true]);
    assert_eq!(doubts(plain(), "保证出现的数两两不同。", ["[1,2]", "[2,2]"]), [false, true]);
    let sum = "The total weight of the stones does not exceed 100.";
    assert_eq!(doubts(plain(), sum, ["[1,2]", "[60,60]"]), [false, true]);
    let conditional = "If the day is a holiday, a[i] <= 10.";
    assert_eq!(doubts(plain(), conditional, ["[1,2]", "[11]"]), [false, true]);

    let texts = ["3\n[[0,1],[1,2]]", "3\n[[0,1],[1,0]]", "3\n[[0,0],[1,2]]", "3\n[[0,1]]"];
    let repeats = "There are no repeated roads among them.";
    assert_eq!(doubts(graph(), repeats, texts), [false, true, false, false]);
    let simple = "These roads are connected, with no self-loops or repeated roads.";
    assert_eq!(doubts(graph(), simple, texts), [false, true, true, true]);
}

#[test]
fn a_word_is_taken_in_every_sense_that_the_examples_keep() {
    let lines = "1 <= a.length, b.length <= 9; 0 <= a[i], b[i] <= 9";
    let two = inputs_of(format("a: Vec<i32>, b: Vec<i32>"), lines, &["[1,2]\n[4,3]"]).unwrap();
    let texts = ["[5]\n[6,7]", "[5]\n[6,6]", "[5]\n[5,6]"];
    assert_eq!(doubts(two, "They are distinct from each other.", texts), [false, true, true]);

    let lines = "1 <= g.length, g[i].length <= 9; 0 <= g[i][j] <= 9";
    let grid = inputs_of(format("g: Vec<Vec<i32>>"), lines, &["[[1,1],[1,4]]"]).unwrap();
    let texts = ["[[1,2],[2,3]]", "[[1,5],[2,3]]", "[[2,1],[3,3]]"];
    assert_eq!(doubts(grid, "They are sorted by rows and by columns.", texts), [false, true, true]);
}

#[test]
fn a_sentence_with_a_word_that_is_not_accounted_for_stays_open() {
    for sentence in [
        "The values are distinct primes.",
        "a is sorted by the number of divisors.",
        "a is not sorted.",
        "There is a duplicate.",
        "The values are distinct, and one of them is the key.",
        "The goal can be reached in a number of moves at most 100.",
        "The number of ways is at most 100.",
        "You may assume that the library has every book.",
        "the layout is guessed from the samples",
    ] {
        assert_eq!(doubts(list(&["[1,3,7]"]), sentence, ["[1,2]"]), [true], "{sentence}");
    }
}

#[test]
fn a_sentence_about_the_code_or_a_freedom_restricts_nothing() {
    let sentences = [
        "Please avoid the standard VecDeque library.",
        "请不要使用内置的哈希表库。",
        "There may be repeated values.",
    ];
    assert!(list(&["[1,1]"]).learn(&sentences).iter().all(crate::OpenSentence::is_harmless));
}

#[test]
fn a_sentence_about_a_part_that_the_input_lacks_casts_no_doubt() {
    let text = inputs_of(format("s: String"), "1 <= s.length <= 9", &["\"a*\""]).unwrap();
    let sentence = "For each appearance of the character '*', a letter comes before it.";
    assert_eq!(doubts(text, sentence, ["\"ab\"", "\"*b\""]), [false, true]);
}

#[test]
fn a_rare_pattern_of_all_examples_is_a_rule_that_most_inputs_keep() {
    let mut sorted = list(&["[2,3,9,14,14,60,71]", "[5,8,40]"]);
    sorted.learn(&[]);
    assert_eq!(sorted.broken_rules(&sorted.read("[2,1]")[0]), ["a is in ascending order"]);
    let kept = small(&sorted).iter().filter(|it| sorted.broken_rules(it).is_empty()).count();
    assert!((150..195).contains(&kept), "{kept}");

    let mut shuffled = list(&["[3,1,5,2,4]", "[2,3,1]"]);
    shuffled.learn(&[]);
    assert_eq!(shuffled.broken_rules(&shuffled.read("[3,1]")[0]), ["a is a permutation"]);
}

#[test]
fn chance_counting_and_absence_are_no_evidence() {
    for examples in [&["[1,4,9]"][..], &["[1,2,3,4,5,6,7,8]"], &["[9,4,17,3,50,21,8,33,2]"]] {
        let mut inputs = list(examples);
        inputs.learn(&[]);
        assert!(inputs.broken_rules(&inputs.read("[7,0,0,9]")[0]).is_empty(), "{examples:?}");
    }
}

#[test]
fn a_value_with_no_limit_stays_a_node_or_a_code() {
    let lines = "1 <= n <= 100; 1 <= m <= 100";
    let nodes = small(&stdin("n m; (x y)[m]", lines, "6 2\n1 6\n5 2\n"));
    assert!(nodes.len() > 150);
    for numbers in nodes.iter().map(spec::Data::numbers) {
        assert!(numbers[2..].iter().all(|node| *node <= numbers[0]), "{numbers:?}");
    }
    let codes = small(&stdin("m; (op x)[m]", "1 <= m <= 9; 0 <= x <= 99", "2\n1 60\n2 70\n"));
    let codes = codes.iter().flat_map(|it| it.numbers().into_iter().skip(1).step_by(2));
    assert_eq!(codes.max(), Some(2));
}
