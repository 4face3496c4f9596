//! Trees with as many nodes as the size, a target in the tree, and a distance.

use harness::generator::{Generator, Random, Tree};

type Input = (Tree, i32, i32);

fn input(
    random: &mut Random,
    nodes: usize,
    far: usize,
    grow: fn(&mut Random, &[i32]) -> Tree,
) -> Input {
    let values = random.shuffled(0..nodes as i32);
    (grow(random, &values), random.pick(&values), random.number(0..=far as i32))
}

fn main() {
    let bushy_width = |nodes: usize| 2 * nodes.ilog2() as usize + 1;
    Generator::up_to(500)
        .shape("chain", |random, nodes| input(random, nodes, nodes, Tree::chain))
        .shape("complete", move |random, nodes| {
            input(random, nodes, bushy_width(nodes), |_, v| Tree::complete(v))
        })
        .shape("random", move |random, nodes| {
            input(random, nodes, 2 * bushy_width(nodes), Tree::random)
        })
        .valid(|(tree, target, _)| tree.values().contains(target))
        .run();
}
