//! Inputs for `judge stress` and `judge bench`.

use harness::generator::{Calls, Generator};

fn main() {
    // The size of the judge's largest input.
    Generator::up_to(100)
        .shape("random", |random, size| {
            let mut calls = Calls::new("PiggyBank", (random.number(1..=size as i32),));
            for _ in 0..3 * size {
                match random.number(0..=2) {
                    0 => calls.call(
                        "putIn",
                        (random.number(1..=size as i32), random.number(1..=size as i32)),
                    ),
                    1 => calls.call("balance", ()),
                    _ => calls.call("empty", ()),
                }
            }
            calls
        })
        // What the statement promises. Other inputs are passed over, also while shrinking.
        .valid(|calls| calls.methods().contains(&"balance"))
        .run();
}
