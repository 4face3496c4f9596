//! Trees with as many nodes as the size.

use harness::generator::{Generator, Random, Tree};

fn values(random: &mut Random, nodes: usize) -> Vec<i32> {
    // At size 1, half of the trees are empty.
    let is_empty = nodes == 1 && random.chance(0.5);
    random.list(nodes - usize::from(is_empty), -100..=100)
}

fn main() {
    Generator::up_to(100)
        .shape("chain", |random, nodes| {
            let values = values(random, nodes);
            Tree::chain(random, &values)
        })
        .shape("complete", |random, nodes| Tree::complete(&values(random, nodes)))
        .shape("random", |random, nodes| {
            let values = values(random, nodes);
            Tree::random(random, &values)
        })
        .run();
}
