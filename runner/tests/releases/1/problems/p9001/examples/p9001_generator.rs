//! Inputs for `judge stress` and `judge bench`.

use harness::generator::Generator;

fn main() {
    // The size of the judge's largest input.
    Generator::up_to(100)
        .shape("random", |random, size| {
            let heights = random.list(size, 1..=9i32);
            let reach = random.number(1..=size as i32);
            (heights, reach)
        })
        // What the statement promises. Other inputs are passed over, also while shrinking.
        .valid(|(heights, _)| !heights.is_empty())
        .run();
}
