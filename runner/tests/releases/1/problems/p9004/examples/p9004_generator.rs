//! Inputs for `judge stress` and `judge bench`.

use harness::generator::Generator;

fn main() {
    // The size of the judge's largest input.
    Generator::up_to(100)
        .shape("random", |random, size| {
            let length = random.number(1..=size);
            random.list(length, 1..=9i64)
        })
        // What the statement promises. Other inputs are passed over, also while shrinking.
        .valid(|_input| true)
        .run_with(|numbers| {
            let words: Vec<String> = numbers.iter().map(i64::to_string).collect();
            format!("{}\n{}", numbers.len(), words.join(" "))
        });
}
