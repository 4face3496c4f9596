//! What a description says of the input is kept by the generator, or stored as a promise.

use serde_json::Value;

use crate::scratch::Scratch;

const CONFIG: &str = "judge-data/x/problem.toml";

fn created(description: &str, example: &str, constraints: &str, parameter: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let page = format!(
        "{description}\n\nExample 1:\nInput: {example}\nOutput: 1\n\nConstraints:\n{constraints}\n\
         impl Solution {{\n    pub fn count({parameter}) -> i32 {{\n    }}\n}}"
    );
    scratch.judge_with("new x", page).exits(0).lacks("unread");
    scratch
}

fn promises(scratch: &Scratch) -> Vec<String> {
    let mut config: toml::Table = scratch.read(CONFIG).parse().unwrap();
    config.remove("promises").map_or_else(Vec::new, |list| list.try_into().unwrap())
}

fn generated(scratch: &Scratch, flags: &str) -> Vec<Value> {
    let report = scratch.judge(&format!("generate x --json --seed 1 {flags}")).exits(0).json();
    let texts = report["inputs"].as_array().unwrap().iter();
    texts.map(|text| serde_json::from_str(text.as_str().unwrap()).unwrap()).collect()
}

#[test]
fn generated_intervals_are_disjoint_if_the_description_says_so() {
    let scratch = created(
        "You are given non-overlapping shifts, where shifts[i] = [fromi, toi]. Return the longest.",
        "shifts = [[1,2],[4,7],[9,9]]",
        "1 <= shifts.length <= 1000\n0 <= fromi <= toi <= 100000",
        "shifts: Vec<Vec<i32>>",
    );
    assert!(promises(&scratch).is_empty());
    let inputs = [generated(&scratch, "--count 40"), generated(&scratch, "--size max")].concat();
    let mut longest = 0;
    for input in inputs {
        let shifts: Vec<[i64; 2]> = serde_json::from_value(input).unwrap();
        assert!(shifts.windows(2).all(|pair| pair[0][1] < pair[1][0]), "{shifts:?}");
        longest = longest.max(shifts.len());
    }
    assert_eq!(longest, 1000);
}

#[test]
fn a_permutation_of_the_alphabet_has_each_letter() {
    let scratch = created(
        "A keyboard has one row. Its layout is some permutation of the letters.\nReturn the place of q.",
        "layout = \"qwertyuiopasdfghjklzxcvbnm\"",
        "layout.length == 26\nlayout consists of lowercase English letters.",
        "layout: String",
    );
    assert!(promises(&scratch).is_empty());
    let inputs = generated(&scratch, "--count 20");
    assert_eq!(inputs.len(), 20);
    for input in inputs {
        let layout = input.as_str().unwrap();
        assert!(('a'..='z').all(|letter| layout.contains(letter)), "{layout}");
    }
}

#[test]
fn a_property_that_no_line_says_is_stored_and_a_definition_is_not() {
    let property = "No column starts lower than the one before it ends.";
    let scratch = created(
        &format!(
            "You are given a table grid with these properties:\n\n\
             Each row is sorted in non-decreasing order.\n{property}\n\n\
             A cell is called valid if it has exactly one larger neighbour.\nReturn their number."
        ),
        "grid = [[1,5],[2,6]]",
        "1 <= grid.length, grid[i].length <= 9\n0 <= grid[i][j] <= 99",
        "grid: Vec<Vec<i32>>",
    );
    assert_eq!(promises(&scratch), [property]);
    for input in generated(&scratch, "--count 20") {
        let rows: Vec<Vec<i64>> = serde_json::from_value(input).unwrap();
        assert!(rows.iter().all(|row| row.is_sorted()), "{rows:?}");
    }
}
