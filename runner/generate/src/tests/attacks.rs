//! Each test runs a known wrong or slow algorithm on the inputs that are aimed at it.

use std::collections::VecDeque;

use super::inputs_of;
use crate::{Data, Format, Inputs, Recipe, SHAPES};

fn inputs(layout: &str, lines: &str, samples: &[&str]) -> Inputs {
    let inputs = inputs_of(Format::of_layout(layout).unwrap(), lines, samples).unwrap();
    assert!(inputs.unread.is_empty(), "{:?}", inputs.unread);
    inputs
}

fn largest(inputs: &Inputs, shape: &str) -> Vec<Data> {
    let shape = SHAPES.iter().position(|it| *it == shape).unwrap();
    let recipe = Recipe { shape, size: inputs.largest(), is_exact: true, seed: 1 };
    inputs.make(recipe).unwrap().items().to_vec()
}

/// As the first stage of a search makes them.
fn tiny(inputs: &Inputs, count: usize) -> impl Iterator<Item = Data> {
    (0..count).filter_map(|run| {
        let size = 2 + run % 7;
        inputs.make(Recipe { shape: run % SHAPES.len(), size, is_exact: false, seed: run as u64 })
    })
}

fn rows(table: &Data) -> Vec<Vec<i64>> {
    table.items().iter().map(Data::numbers).collect()
}

fn relaxations_of_spfa(nodes: usize, edges: &[Vec<i64>], is_directed: bool) -> usize {
    let mut next = vec![Vec::new(); nodes + 1];
    for edge in edges {
        next[edge[0] as usize].push((edge[1] as usize, edge[2]));
        if !is_directed {
            next[edge[1] as usize].push((edge[0] as usize, edge[2]));
        }
    }
    let mut best = vec![i64::MAX; nodes + 1];
    let mut is_queued = vec![false; nodes + 1];
    let mut queue = VecDeque::from([1]);
    let mut relaxations = 0;
    best[1] = 0;
    while let Some(from) = queue.pop_front() {
        is_queued[from] = false;
        for &(to, weight) in &next[from] {
            if best[from] + weight < best[to] {
                best[to] = best[from] + weight;
                relaxations += 1;
                if !std::mem::replace(&mut is_queued[to], true) {
                    queue.push_back(to);
                }
            }
        }
    }
    relaxations
}

#[test]
fn spfa_improves_each_node_of_a_lattice_many_times() {
    let lines = "2 <= n <= 2000; 1 <= m <= 4000; 1 <= u, v <= n; 1 <= w <= 10^9";
    let inputs = inputs("n m; (u v w)[m]", lines, &[]);
    for is_directed in [false, true] {
        let work =
            |shape| relaxations_of_spfa(2000, &rows(&largest(&inputs, shape)[2]), is_directed);
        assert!(work("random") < 10 * 2000);
        assert!(work("lattice") > 100 * 2000, "{}", work("lattice"));
    }
}

/// How many items Hoare's partition passes over in a whole quicksort.
fn work_of_quicksort(mut items: Vec<i64>, pivot: fn(&[i64]) -> i64) -> usize {
    let mut work = 0;
    let mut parts = vec![(0, items.len() as isize - 1)];
    while let Some((low, high)) = parts.pop() {
        if low >= high {
            continue;
        }
        work += (high - low) as usize;
        let pivot = pivot(&items[low as usize..=high as usize]);
        let (mut left, mut right) = (low, high);
        while left <= right {
            if items[left as usize] < pivot {
                left += 1;
            } else if items[right as usize] > pivot {
                right -= 1;
            } else {
                items.swap(left as usize, right as usize);
                (left, right) = (left + 1, right - 1);
            }
        }
        parts.extend([(low, right), (left, high)]);
    }
    assert!(items.is_sorted());
    work
}

#[test]
fn each_fixed_pivot_has_a_list_that_makes_it_quadratic() {
    fn median(it: &[i64], middle: usize) -> i64 {
        let mut three = [it[0], it[middle], it[it.len() - 1]];
        three.sort_unstable();
        three[1]
    }
    let inputs = inputs("n; a[n]", "1 <= n <= 2000; 1 <= a_i <= 10^9", &[]);
    let lists =
        ["sorted", "detours", "mountain", "lattice"].map(|it| largest(&inputs, it)[1].numbers());
    let pivots: [fn(&[i64]) -> i64; 6] = [
        |it| it[0],
        |it| it[it.len() - 1],
        |it| it[(it.len() - 1) / 2],
        |it| it[it.len() / 2],
        |it| median(it, (it.len() - 1) / 2),
        |it| median(it, it.len() / 2),
    ];
    let works = pivots.map(|pivot| lists.clone().map(|list| work_of_quicksort(list, pivot)));
    assert!(works.iter().all(|it| it.iter().any(|work| *work > 2000 * 2000 / 10)), "{works:?}");
}

#[test]
fn different_strings_have_the_same_hash_modulo_a_power_of_two() {
    let collide = |one: &[i64], other: &[i64]| {
        let hash = |text: &[i64], base: i64| {
            text.iter().fold(0i64, |hash, code| hash.wrapping_mul(base).wrapping_add(*code))
        };
        one != other && [31, 131, 1_000_003].iter().all(|&it| hash(one, it) == hash(other, it))
    };
    let lines = "1 <= |s| <= 2500; s consists of lowercase English letters";
    let text = largest(&inputs("s:str", lines, &[]), "lattice")[0].numbers();
    assert!(collide(&text[..1024], &text[1024..2048]));
    let list = inputs("n; (s:str)[n]", &format!("1 <= n <= 3; {lines}"), &[]);
    let recipe = |shape| Recipe { shape, size: 2500, is_exact: true, seed: 1 };
    let mut lists =
        (0..SHAPES.len()).map(|shape| rows(&list.make(recipe(shape)).unwrap().items()[1]));
    assert!(lists.any(|it| it.len() > 1 && collide(&it[0], &it[1])));
}

#[test]
fn a_slow_cycle_lies_beside_a_heavy_edge() {
    let lines = "2 <= n <= 2500; 1 <= m <= 5000; 1 <= u, v <= n; 1 <= w <= 200; 0 <= p <= 200";
    let inputs = inputs("n m p; (u v w)[m]", lines, &[]);
    let is_late = |input: &Data| {
        let [nodes, _, price] = input.numbers()[..3] else { unreachable!() };
        let edges = rows(&input.items()[3]);
        let mut best = vec![None; nodes as usize + 1];
        best[1] = Some(0);
        let mut after = |rounds: i64| {
            for edge in (0..rounds).flat_map(|_| &edges) {
                let gain = best[edge[0] as usize].map(|it| it + edge[2] - price);
                best[edge[1] as usize] = best[edge[1] as usize].max(gain);
            }
            best[nodes as usize]
        };
        after(nodes) == after(nodes) && after(0) != after(300)
    };
    let late = tiny(&inputs, 2000).filter(is_late).count();
    assert!(late >= 4, "{late}");
}

#[test]
fn a_connected_graph_has_loops_and_parallel_edges_but_only_in_doubt() {
    let lines = "2 <= n <= 50; 1 <= m <= 99; 1 <= u, v <= n; The graph is connected";
    let has_loop = |input: &Data| rows(&input.items()[2]).iter().any(|it| it[0] == it[1]);
    let mut simple = inputs("n m; (u v)[m]", lines, &["3 2\n1 2\n3 2\n"]);
    simple.learn(&[]);
    let looped = Vec::from_iter(tiny(&simple, 500).filter(has_loop));
    assert!(looped.len() > 5, "{}", looped.len());
    assert!(looped.iter().all(|it| !simple.broken_rules(it).is_empty()));
    let mut shown = inputs("n m; (u v)[m]", lines, &["2 3\n1 2\n1 2\n2 2\n"]);
    shown.learn(&[]);
    assert!(looped.iter().all(|it| shown.broken_rules(it).is_empty()));
}

#[test]
fn a_grid_holds_the_word_of_the_statement_in_a_column_and_backwards() {
    let lines = "5 <= h, w <= 100; |s| = w; s consists of lowercase English letters";
    let inputs = inputs("h w; (s:str)[h]", lines, &[]).with_words(&["otter".into(), "NO".into()]);
    let grids = Vec::from_iter(tiny(&inputs, 300).map(|it| rows(&it.items()[2])));
    let word = Data::text("otter").numbers();
    let holds = |line: Vec<i64>| line.windows(5).any(|it| it == word);
    let upwards = |grid: &Vec<Vec<i64>>, x: usize| grid.iter().rev().map(|row| row[x]).collect();
    assert!(grids.iter().flatten().any(|row| holds(row.clone())));
    assert!(grids.iter().any(|grid| (0..grid[0].len()).any(|x| holds(upwards(grid, x)))));
}

#[test]
fn the_lines_of_a_picture_make_one_long_corridor() {
    let lines = "1 <= h, w <= 3; |s| = w; s consists of '.' and '#'";
    let grid = &largest(&inputs("h w; (s:str)[h]", lines, &[]), "countdown")[2];
    assert_eq!(grid.numbers(), Data::text("...##....").numbers());
}

#[test]
fn large_numbers_are_just_below_a_square_or_have_only_small_factors() {
    let inputs = inputs("n", "1 <= n <= 10^18", &[]);
    let all = tiny(&inputs, 500).map(|it| it.numbers()[0]);
    let large = Vec::from_iter(all.filter(|it| (1 << 55..10i64.pow(18) - 9).contains(it)));
    assert!(large.iter().any(|it| (it + 1).isqrt().pow(2) == it + 1));
    assert!(large.iter().any(|it| it % 6i64.pow(6) == 0));
}
