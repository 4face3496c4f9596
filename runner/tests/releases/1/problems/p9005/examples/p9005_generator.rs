//! Inputs for `judge stress` and `judge bench`.

use harness::generator::Generator;

fn main() {
    // The size of the judge's largest input.
    Generator::up_to(100)
        .shape("random", |random, size| {
            let length = random.number(1..=size);
            (random.string(length, "ab"), random.number(1..=size))
        })
        // What the statement promises. Other inputs are passed over, also while shrinking.
        .valid(|(word, times)| !word.is_empty() && *times > 0)
        .run_with(|(word, times)| format!("{word} {times}"));
}
