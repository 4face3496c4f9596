//! A contest program with every habit that a paste supports. It is run with the real crates, and
//! its paste must print the same.

use itertools::*;
use proconio::marker::*;
use proconio::*;

macro_rules! show {
    ($($value:expr),* $(,)?) => { $(println!("{} = {:?}", stringify!($value).len(), $value);)* };
}

fn read() -> Vec<i64> {
    input! {
            n: usize,
            mut list: [i64; n],
            (rows, columns): (usize, u8),
            matrix: [[u32; columns]; rows],
            edges: [(Usize1, Isize1, f64); rows - 1],
            jagged: [[i8]; 2],
            nested: (char, [std::string::String; 2], (std::primitive::u64, [u8])),
    single: (u8),
            text: Chars,
            _: String,
        }
    proconio::input_interactive!(bytes: Bytes, mut path: proconio::marker::Usize1, words: [proconio::marker::Chars; 1]);
    path += 1;
    list.reverse();
    show!(single, matrix, edges, jagged, nested, text, bytes, path, words);
    while !proconio::is_stdin_empty() {
        show!(proconio::read_value!((u8, proconio::marker::Bytes)));
    }
    list
}

#[fastout]
fn main() {
    let list = read();
    print!("{} items", list.len());
    println!();
    let items = || list.iter().copied();
    show!(
        items().join(", "),
        items().sorted().rev().collect_vec(),
        items().sorted_by(|a, b| (b % 3).cmp(&(a % 3))).collect_vec(),
        items().sorted_by_key(|item| item % 2).collect_vec(),
        items().sorted_unstable().collect_vec(),
        items().sorted_unstable_by_key(|item| -item).collect_vec(),
        items().dedup().collect_vec(),
        items().dedup_with_count().collect_vec(),
        items().unique().rev().collect_vec(),
        items().k_smallest(2).collect_vec(),
        (0..).combinations(2).take(3).collect_vec(),
        items().counts().into_iter().sorted().collect_vec(),
        (items().all_equal(), items().all_unique()),
        (items().position_max(), items().position_min()),
        items().collect_tuple::<(_, _, _)>(),
        items().tuples::<(_, _)>().collect_vec(),
        items().tuple_windows().map(|(a, b)| b - a).collect_vec(),
        items().tuple_windows::<(_, _, _, _)>().collect_vec(),
        items().tuple_combinations::<(_, _, _)>().collect_vec(),
        items().cartesian_product("ab".chars()).collect_vec(),
        iproduct!(&list).collect_vec(),
        iproduct!(&list, 0..2).collect_vec(),
        iproduct!(0..2, &list, ['x', 'y']).collect_vec(),
        iproduct!(0..2, 0..1, &list, 5..7).collect_vec(),
        izip!(&list, 0..).collect_vec(),
        izip!(&list, 0.., "abc".chars()).collect_vec(),
        izip!(&list, 0.., 1.., 2..).collect_vec(),
    );
    for size in 0..=list.len() + 1 {
        show!(items().combinations(size).collect_vec(), items().permutations(size).collect_vec());
    }
}
