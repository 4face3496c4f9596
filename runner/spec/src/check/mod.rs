//! Says whether an input keeps a fact, by plain evaluation. It knows nothing of how inputs are made.

pub mod brackets;
pub(crate) mod graphs;

use std::collections::HashSet;

use crate::data::Data;
use crate::fact::{Comparison, Expr, Fact, INDICES, Op, Path, Property, Relation};
use crate::rare;
pub use graphs::is_undirected;
use graphs::{arcs, edges, has_topological_order, is_symmetric, join};

/// An input, with a value for each index variable.
#[derive(Clone, Copy)]
struct Instance<'a> {
    input: &'a Data,
    indices: [usize; INDICES],
}

pub fn all_hold(facts: &[Fact], input: &Data) -> bool {
    facts.iter().all(|fact| holds(fact, input))
}

pub fn holds(fact: &Fact, input: &Data) -> bool {
    let whole = Instance { input, indices: [0; INDICES] };
    match fact {
        Fact::Compare(comparison, conditions) => {
            if let Some(is_kept) = keeps_plain_bound(comparison, input)
                && (is_kept || conditions.is_empty())
            {
                return is_kept;
            }
            // A total is the same for all indices, and too costly to find for each.
            let has_total = comparison.leaves().into_iter().any(Expr::is_total);
            let total = |it: &Expr| it.is_total().then(|| whole.value(it))?.map(Expr::Number);
            let comparison = if has_total { &comparison.map(&total) } else { comparison };
            whole.for_all(&paths_in(&comparison.sides), &mut |each| {
                conditions.iter().any(|condition| each.compare(condition) != Some(true))
                    || each.compare(comparison) != Some(false)
            })
        }
        Fact::Has(path, property) => whole.for_all(&[path], &mut |each| {
            each.find(path).is_none_or(|data| each.has(data, property))
        }),
        Fact::Among { part, list, is_member } => {
            let members: HashSet<&Data> = whole.items(list).iter().collect();
            whole.for_all(&[part], &mut |each| {
                each.find(part).is_none_or(|data| members.contains(data) == *is_member)
            })
        }
        Fact::Rearranges(one, other) => {
            let [mut one, mut other] = [one, other].map(|path| Vec::from_iter(whole.items(path)));
            one.sort_unstable();
            other.sort_unstable();
            one == other
        }
        Fact::CalledAfter { earlier, later } => {
            let start = |calls: &Path| whole.items(calls).iter().filter_map(Data::time).min();
            start(later).is_none_or(|later| start(earlier).is_some_and(|earlier| earlier < later))
        }
        Fact::Differs(one, other) => whole.for_all(&[one, other], &mut |each| {
            each.find(one).is_none() || each.find(one) != each.find(other)
        }),
        Fact::Counts { list, unit, least, most } => whole.for_all(&[list], &mut |each| {
            let count = rare::counts::count(each.items(list), *unit) as i128;
            each.value(least).is_none_or(|least| least <= count)
                && each.value(most).is_none_or(|most| count <= most)
        }),
        Fact::Subsequence { part, whole: list } => {
            rare::subsequence::holds(whole.items(part), whole.items(list))
        }
        Fact::PairSum { list, target, is_unique } => {
            let target = whole.find(target).and_then(Data::number).unwrap_or(0);
            rare::pair_sum::holds(whole.items(list), target, *is_unique)
        }
        Fact::Traversals { inorder, other, is_preorder } => rare::traversals::are_of_one_tree(
            whole.items(inorder),
            whole.items(other),
            *is_preorder,
        ),
        Fact::Joined { edges, ends } => {
            let ends = ends.each_ref().map(|end| whole.value(end).unwrap_or(0) as i64);
            rare::joined::holds(whole.items(edges), ends)
        }
        Fact::NeverEmpty { adds, takes, looks } => {
            rare::never_empty::holds(input, adds, takes, looks)
        }
    }
}

/// Most facts hold a value or a length against a number, which takes one walk. `None` for any other.
fn keeps_plain_bound(Comparison { sides, relation }: &Comparison, input: &Data) -> Option<bool> {
    fn all(data: &Data, path: &[Expr], test: &impl Fn(&Data) -> bool) -> bool {
        match path {
            _ if matches!(data, Data::Pending) => true,
            [] => test(data),
            [Expr::Number(at), rest @ ..] => {
                data.items().get(*at as usize).is_none_or(|item| all(item, rest, test))
            }
            [_, rest @ ..] => data.items().iter().all(|item| all(item, rest, test)),
        }
    }
    let (leaf, bound, is_upper) = match sides {
        [leaf, Expr::Number(bound)] => (leaf, *bound, true),
        [Expr::Number(bound), leaf] => (leaf, *bound, false),
        _ => return None,
    };
    let (Expr::Value(path) | Expr::Length(path)) = leaf else { return None };
    for (depth, step) in path.iter().enumerate() {
        let is_new_index = step.is_index() && !path[..depth].contains(step);
        if !is_new_index && !matches!(step, Expr::Number(0..)) {
            return None;
        }
    }
    Some(all(input, path, &|data| {
        let amount = match (leaf, data) {
            (Expr::Length(_), _) => data.items().len() as i128,
            (_, Data::Number(number)) => i128::from(*number),
            _ => return true,
        };
        if is_upper { relation.holds(amount, bound) } else { relation.holds(bound, amount) }
    }))
}

impl Relation {
    fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}

/// The numbers that `expr` stands for in an input, one for each value of its indices.
pub fn values(expr: &Expr, input: &Data) -> Vec<i128> {
    let mut found = Vec::new();
    let whole = Instance { input, indices: [0; INDICES] };
    whole.for_all(&paths_in(std::slice::from_ref(expr)), &mut |each| {
        found.extend(each.value(expr));
        true
    });
    found
}

/// Those of the single values and lengths, and not of the totals.
pub fn paths_in(sides: &[Expr]) -> Vec<&Path> {
    let leaves = sides.iter().flat_map(Expr::leaves);
    leaves.filter(|leaf| !leaf.is_total()).filter_map(Expr::path).collect()
}

impl<'a> Instance<'a> {
    /// Lets each index run over the first list that it is used on, until `test` fails.
    fn for_all(self, paths: &[&Path], test: &mut dyn FnMut(Self) -> bool) -> bool {
        fn descend<'a>(
            mut each: Instance<'a>,
            lists: &[(usize, &[Expr])],
            test: &mut dyn FnMut(Instance<'a>) -> bool,
        ) -> bool {
            let Some(((index, list), rest)) = lists.split_first() else { return test(each) };
            (0..each.items(list).len()).all(|position| {
                each.indices[*index] = position;
                descend(each, rest, test)
            })
        }
        let mut lists: Vec<(usize, &[Expr])> = Vec::new();
        for path in paths {
            for (depth, step) in path.iter().enumerate() {
                if let Expr::Index(index) = step
                    && lists.iter().all(|(known, _)| known != index)
                {
                    lists.push((*index, &path[..depth]));
                }
            }
        }
        descend(self, &lists, test)
    }

    /// `None` if the path leaves a list, or leads to a column that its kind of query does not have.
    fn find(&self, path: &[Expr]) -> Option<&'a Data> {
        path.iter().try_fold(self.input, |data, step| {
            let item = data.items().get(usize::try_from(self.value(step)?).ok()?)?;
            if matches!(item, Data::Pending) { None } else { Some(item) }
        })
    }

    fn items(&self, path: &[Expr]) -> &'a [Data] {
        self.find(path).map_or(&[], Data::items)
    }

    fn value(&self, expr: &Expr) -> Option<i128> {
        match expr {
            Expr::Name(_) => None,
            Expr::Number(number) => Some(*number),
            Expr::Index(index) => Some(self.indices[*index] as i128),
            Expr::Value(path) => self.find(path)?.number().map(i128::from),
            Expr::Length(path) => Some(self.find(path)?.items().len() as i128),
            Expr::Total(Op::Add, each) => Some(values(each, self.input).into_iter().sum()),
            Expr::Total(Op::Min, each) => values(each, self.input).into_iter().min(),
            Expr::Total(_, each) => values(each, self.input).into_iter().max(),
            Expr::Binary(op, sides) => {
                Some(op.apply(self.value(&sides[0])?, self.value(&sides[1])?).unwrap_or(i128::MAX))
            }
        }
    }

    fn compare(&self, comparison: &Comparison) -> Option<bool> {
        let left = self.value(&comparison.sides[0])?;
        let right = self.value(&comparison.sides[1])?;
        Some(comparison.relation.holds(left, right))
    }

    fn has(&self, data: &Data, property: &Property) -> bool {
        let items = data.items();
        let is_space = |item: &Data| *item == Data::Number(' ' as i64);
        match property {
            Property::OneOf(choices) => choices.binary_search(data).is_ok(),
            Property::Distinct(columns) if columns.is_empty() => all_differ(items.iter()),
            Property::Distinct(columns) => {
                let key = |row| Vec::from_iter(columns.iter().map(|&at| Data::items(row).get(at)));
                let rows = items.iter().filter(|row| columns.iter().all(|it| has_column(row, *it)));
                all_differ(rows.map(key))
            }
            Property::DistinctNumbers => all_differ(data.numbers().into_iter()),
            Property::Sorted { column, descending, strict } => {
                let rows = items.iter().filter(|row| column.is_none_or(|at| has_column(row, at)));
                let keys = rows.map(|row| row.column(*column));
                keys.is_sorted_by(|a, b| if a == b { !strict } else { (a > b) == *descending })
            }
            Property::Occurs { number, least, most } => {
                let count = data.numbers().iter().filter(|found| *found == number).count();
                (*least..=*most).contains(&count)
            }
            Property::NoLeading(zero) => items.len() < 2 || items[0] != Data::Number(*zero),
            Property::NoOuterSpaces => !items.first().into_iter().chain(items.last()).any(is_space),
            Property::SingleSpaces => !items.windows(2).any(|pair| pair.iter().all(is_space)),
            Property::Balanced => brackets::are_matched(&data.numbers()),
            Property::Palindrome => rare::palindrome::holds(items),
            Property::Mountain => rare::mountain::holds(items),
            Property::RotatedSorted => rare::rotated::holds(items),
            Property::RowsAscend => rare::ascending_rows::holds(items),
            Property::Disjoint { may_touch } => rare::disjoint::holds(items, *may_touch),
            Property::EndIsReachable => rare::jumps::holds(&data.numbers()),
            Property::Frequencies(wanted) => rare::frequencies::holds(items, *wanted),
            Property::Written(notation) => rare::notation::holds(items, *notation),
            Property::LongestWord(most) => rare::longest_word::holds(items, *most),
            Property::Preorder => rare::traversals::is_preorder(&data.numbers()),
            Property::PerfectTree => rare::binary_trees::is_perfect(data),
            Property::FullTree => rare::binary_trees::is_full(data),
            Property::SearchTree => matches!(data, Data::Tree(tree) if tree.is_search_tree()),
            Property::CompleteTree => matches!(data, Data::Tree(tree) if tree.is_complete()),
            Property::Parents => {
                let mut links = Vec::from_iter((0..).zip(data.numbers()).map(<[i64; 2]>::from));
                links.retain(|&[node, parent]| parent >= 0 && parent != node);
                links.len() + 1 == items.len()
                    && links.iter().all(|link| link[1] < items.len() as i64)
                    && join(&links).1 == 0
            }
            Property::TreeTable(table) => rare::tree_table::holds(items, table),
            Property::SymmetricLists => is_symmetric(&arcs(items)),
            Property::ConnectedLists => {
                let arcs = arcs(items);
                arcs.len() - join(&arcs).1 + 1 >= items.len()
            }
            Property::NoRepeatedEdges => {
                all_differ(edges(items).iter().map(|&[a, b]| (a.min(b), a.max(b))))
            }
            Property::Connected(count) => {
                let (nodes, cycles) = join(&edges(items));
                let is_all = |count: &Expr| self.value(count) == Some(nodes.max(1) as i128);
                let has_all = count.as_ref().is_none_or(is_all);
                has_all && items.len() - cycles + 1 == nodes.max(1)
            }
            Property::Forest => join(&edges(items)).1 == 0,
            Property::Acyclic => has_topological_order(&edges(items)),
        }
    }
}

fn has_column(row: &Data, column: usize) -> bool {
    !matches!(row.items().get(column), Some(Data::Pending))
}

pub fn all_differ<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.is_sorted_by(|a, b| a < b)
}
