//! Inputs for `judge stress` and `judge bench`.

use harness::generator::{Generator, Grid, Random, Tree};

fn with_spiral(tree: Tree, size: usize) -> (Tree, Grid<char>, String) {
    (tree, Grid::spiral(size, '.', 'x'), "a".to_owned())
}

fn values(random: &mut Random, size: usize) -> Vec<i32> {
    random.shuffled(0..size as i32)
}

fn main() {
    // The size of the judge's largest input.
    Generator::up_to(20)
        .shape("random", |random, size| {
            let root = {
                let values = random.shuffled(0..size as i32);
                Tree::random(random, &values)
            };
            let board = Grid::new(size, size, |_, _| random.pick(&['x', '.']));
            let label = random.string(size, "abc");
            (root, board, label)
        })
        .shape("complete", |random, size| with_spiral(Tree::complete(&values(random, size)), size))
        .shape("search", |random, size| with_spiral(Tree::search(&values(random, size)), size))
        .shape("chain", |random, size| {
            let values = values(random, size);
            let rows = vec![vec![if random.chance(0.5) { 'x' } else { '.' }; size]];
            (Tree::chain(random, &values), Grid(rows), "b".to_owned())
        })
        // What the statement promises. Other inputs are passed over, also while shrinking.
        .valid(|(tree, board, _)| !tree.values().is_empty() && !board.0.is_empty())
        .run();
}
