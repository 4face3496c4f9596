//! Smaller and plainer versions of an input, the boldest first. The caller checks each.
//!
//! Each version is first only described, as an [`Edit`], so that skipping one costs no copy.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;
use std::rc::Rc;

use crate::edit::{Place, cut_alike, is_alike, places, with};
use crate::nodes::Graph;
use spec::data::{Data, Tree};

/// A list or a grid with this many numbers is too large to simplify number by number.
const LARGE: usize = 64;

/// A shorter list is cut at every place even if its items are equal, since its partners' may differ.
const PLAIN_LENGTH: usize = 8;

/// Letters go toward `a`, and digits toward `0` or `1`, long before zero.
const LANDMARKS: [i64; 6] = [0, 1, '0' as i64, '1' as i64, 'A' as i64, 'a' as i64];

enum Edit {
    /// Gives one value to a run of the numbers within a list or a grid.
    Fill {
        cells: Range<usize>,
        value: i64,
    },
    /// Cuts these rows and these columns from a square grid.
    CutGrid(Range<usize>),
    Cut(Range<usize>),
    /// Also cuts the other lists of that length, and lowers the numbers that count them.
    CutAlike(Range<usize>),
    Subtree(usize),
    Prune(Range<usize>),
    /// Takes a node out. Its `heir` gets its edges.
    RemoveNode {
        graph: Rc<Graph>,
        node: i64,
        heir: Option<i64>,
    },
    Set(i64),
}

type Edits<'a> = Box<dyn Iterator<Item = Edit> + 'a>;

/// A large list or grid.
struct Block {
    place: Place,
    numbers: Vec<i64>,
    commonest: i64,
}

/// The versions from number `start` on.
pub fn smaller(input: &Data, graphs: Vec<Graph>, start: usize) -> impl Iterator<Item = Data> {
    let parts = places(input);
    let blocks = blocks(&parts);
    let mut groups: Vec<(usize, Edits<'_>)> = Vec::new();
    for (index, (place, _)) in parts.iter().enumerate() {
        if let Some(block) = blocks.iter().find(|block| block.place == *place) {
            groups.push((index, Box::new(block.fills().into_iter())));
        }
    }
    for (index, (_, part)) in parts.iter().enumerate() {
        if let Some(row) = part.items().first()
            && is_square(part)
        {
            let is_plain = are_equal(part.items()) && are_equal(row.items());
            groups.push((index, Box::new(pieces(row.items().len(), is_plain).map(Edit::CutGrid))));
        }
    }
    let mut lengths = HashSet::new();
    for (index, (place, part)) in parts.iter().enumerate() {
        let depth = place.len();
        let length = part.items().len();
        let has_partners =
            length > 0 && lengths.insert((depth, length)) && count_alike(input, depth, length) > 1;
        groups.push((index, cuts(part, has_partners)));
    }
    for graph in graphs.into_iter().map(Rc::new) {
        let removals = graph.removals(input).into_iter();
        let edit = move |(node, heir)| Edit::RemoveNode { graph: graph.clone(), node, heir };
        groups.push((0, Box::new(removals.map(edit))));
    }
    for (index, (place, part)) in parts.iter().enumerate() {
        let Some(number) = part.number() else { continue };
        // A fill would undo the change, and shrinking would never end.
        let is_filler =
            |block: &Block| place.starts_with(&block.place) && block.commonest == number;
        if !blocks.iter().any(is_filler) {
            groups.push((index, Box::new(lower(number).map(Edit::Set))));
        }
    }
    let edits = groups.into_iter().flat_map(|(index, edits)| edits.map(move |edit| (index, edit)));
    edits.skip(start).map(move |(index, edit)| edit.apply(input, &parts[index].0, parts[index].1))
}

fn blocks(parts: &[(Place, &Data)]) -> Vec<Block> {
    let is_flat = |list: &Data| list.items().iter().all(|item| item.number().is_some());
    let mut blocks: Vec<Block> = Vec::new();
    for (place, part) in parts {
        let is_table = part.items().iter().all(|row| row.number().is_none() && is_flat(row));
        let is_in_a_block = blocks.iter().any(|block| place.starts_with(&block.place));
        if is_in_a_block || !(is_table || is_flat(part)) {
            continue;
        }
        let numbers = part.numbers();
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        let runs = sorted.chunk_by(|a, b| a == b);
        if let Some(run) = runs.min_by_key(|run| Reverse(run.len()))
            && numbers.len() >= LARGE
        {
            blocks.push(Block { place: place.clone(), numbers, commonest: run[0] });
        }
    }
    blocks
}

impl Block {
    /// Each makes some value commoner than any was, or lowers the only one. So they come to an end.
    fn fills(&self) -> Vec<Edit> {
        let numbers = &self.numbers;
        let length = self.numbers.len();
        let count = |cells: &[i64], value: i64| cells.iter().filter(|it| **it == value).count();
        let most = count(numbers, self.commonest);
        if most == length {
            let marks = LANDMARKS.into_iter().filter(|mark| *mark < self.commonest);
            return marks.map(|value| Edit::Fill { cells: 0..length, value }).collect();
        }
        let mut values = vec![numbers.iter().copied().fold(i64::MAX, i64::min), self.commonest];
        values.dedup();
        let mut fills = Vec::new();
        for cells in [0..length, 0..length / 2, length / 2..length] {
            for &value in &values {
                let outside = count(numbers, value) - count(&numbers[cells.clone()], value);
                if outside + cells.len() > most {
                    fills.push(Edit::Fill { cells: cells.clone(), value });
                }
            }
        }
        fills
    }
}

fn is_square(grid: &Data) -> bool {
    grid.items().iter().all(|row| row.items().len() == grid.items().len())
}

fn are_equal(items: &[Data]) -> bool {
    items.windows(2).all(|pair| pair[0] == pair[1])
}

/// How many lists and counts [`cut_alike`] would change.
fn count_alike(data: &Data, depth: usize, length: usize) -> usize {
    if depth > 0 {
        return data.items().iter().map(|item| count_alike(item, depth - 1, length)).sum();
    }
    usize::from(is_alike(data, length))
}

fn halves(whole: u64) -> impl Iterator<Item = u64> {
    successors(Some(whole), |part| Some(part / 2)).take_while(|&part| part > 0)
}

/// The whole, its halves, its quarters and so on. Of equal items, one piece of each size will do.
fn pieces(length: usize, are_equal: bool) -> impl Iterator<Item = Range<usize>> {
    let end = if are_equal { 1 } else { length };
    halves(length as u64).flat_map(move |size| {
        let size = size as usize;
        (0..end).step_by(size).map(move |start| start..length.min(start + size))
    })
}

fn cuts(part: &Data, has_partners: bool) -> Edits<'_> {
    let length = part.items().len();
    if matches!(part, Data::Tree(_)) {
        let subtrees = (1..length.min(3)).map(Edit::Subtree);
        return Box::new(subtrees.chain(pieces(length, false).map(Edit::Prune)));
    }
    let is_plain = length >= PLAIN_LENGTH && are_equal(part.items());
    if !has_partners {
        return Box::new(pieces(length, is_plain).map(Edit::Cut));
    }
    let both = |piece: Range<usize>| [Edit::Cut(piece.clone()), Edit::CutAlike(piece)];
    Box::new(pieces(length, is_plain).flat_map(both))
}

fn lower(number: i64) -> impl Iterator<Item = i64> {
    let landmarks = LANDMARKS.into_iter().filter(move |mark| *mark < number);
    let steps =
        halves(number.unsigned_abs() / 2).map(move |step| number - number.signum() * step as i64);
    landmarks.chain((number < 0).then_some(0)).chain(steps)
}

impl Edit {
    /// `part` is what `input` has at `place`.
    fn apply(self, input: &Data, place: &[usize], part: &Data) -> Data {
        let items = part.items();
        let subtree = |top: usize, cut: Range<usize>| {
            let Data::Tree(tree) = part else { return part.clone() };
            let nodes = tree.level_order(top, |node| !cut.contains(&node));
            Data::Tree(Tree::from_level_order(nodes).into())
        };
        let new = match self {
            Self::CutAlike(piece) => return cut_alike(input, place.len(), items.len(), &piece),
            Self::RemoveNode { graph, node, heir } => return graph.without(input, node, heir),
            Self::CutGrid(piece) => {
                let mut changed = cut_alike(input, place.len(), items.len(), &piece);
                for row in changed.at_mut(place).items_mut() {
                    if let Data::List(cells) = row {
                        cells.drain(piece.clone());
                    }
                }
                return changed;
            }
            Self::Fill { cells, value } => {
                let mut filled = part.clone();
                for cell in filled.numbers_mut().drain(cells) {
                    *cell = value;
                }
                filled
            }
            Self::Cut(piece) => Data::List([&items[..piece.start], &items[piece.end..]].concat()),
            Self::Subtree(top) => subtree(top, 0..0),
            Self::Prune(nodes) => subtree(0, nodes),
            Self::Set(number) => Data::Number(number),
        };
        with(input, place, new)
    }
}
