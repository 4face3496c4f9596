//! Unfolds a format into slots, and hands each fact to the slots that it is about.

use messages::say;
use notation::Type;

use super::interval::{Interval, range_of_type};
use super::{Form, Guess, MAX_CELLS, Plan, Slot};
use spec::check;
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Path, Property, Relation, within};
use spec::format::{Format, item_of};

/// A list of a fixed length up to this may be a row, whose columns have rules of their own.
const MAX_COLUMNS: i128 = 16;

impl Plan {
    /// Also names what no fact limits.
    pub fn new(
        format: &Format,
        facts: &[Fact],
        examples: &[Data],
        constants: &[i64],
    ) -> Result<(Self, Vec<Guess>), String> {
        let mut plan = Self {
            constants: constants.to_vec(),
            max_cells: MAX_CELLS as i128,
            is_stdin: format.is_stdin(),
            ..Self::default()
        };
        plan.unfold(&format.kind, Vec::new(), Vec::new(), facts);
        for slot in &mut plan.slots {
            slot.step = format.step_at(&slot.path).into();
        }
        for path in &format.query_kinds {
            if let Some(slot) = plan.slot_at(path) {
                plan.slots[slot].is_query_kind = true;
            }
        }
        if format.has_layout() {
            plan.keep_counts_from_negatives(&format.implied);
        }
        facts.iter().for_each(|fact| plan.take(fact));
        plan.sort_links();
        plan.free_the_ends_of_edges();
        plan.free_chains();
        let mut ranges = plan.ranges.clone();

        if !plan.narrow(&mut ranges, true) {
            return Err(say!(constraints.contradiction));
        }
        let guessed = plan.guess_limits(format, examples, &mut ranges);
        if !plan.narrow(&mut ranges, true) {
            return Err(say!(constraints.contradiction));
        }
        plan.mark_sizes_of_cases(&ranges);
        plan.ranges = ranges;
        let mut longest = None;
        for (slot, [length, _]) in plan.slots.iter().zip(&plan.ranges) {
            if !matches!(slot.form, Form::List | Form::Tree) {
                continue;
            }
            if length.low > plan.max_cells {
                let name = format.describe(&slot.path).unwrap_or_default();
                let count = length.low;
                return Err(say!(constraints.too_many_items, name, count, most = MAX_CELLS));
            }
            longest = longest.max(Some(length.high));
        }
        plan.has_lists = longest.is_some();
        let is_size =
            |&it: &usize| plan.is_number(it) && (plan.slots[it].is_count || !plan.has_lists);
        let numbers = (0..plan.slots.len()).filter(is_size).map(|slot| plan.ranges[slot][0].high);
        plan.largest = numbers.chain(longest).max().unwrap_or(0).clamp(1, i64::MAX.into()) as usize;
        Ok((plan, guessed))
    }

    /// A layout's integers have a sign, and `a[n*m]` alone would let both be negative.
    fn keep_counts_from_negatives(&mut self, implied: &[Fact]) {
        for fact in implied {
            if let Fact::Compare(Comparison { sides: [Expr::Length(_), formula], .. }, _) = fact {
                self.slots_in(formula).into_iter().for_each(|count| self.ranges[count][0].low = 0);
            }
        }
    }

    fn unfold(&mut self, kind: &Type, path: Path, lists: Vec<usize>, facts: &[Fact]) -> usize {
        let slot = self.slots.len();
        let fields = match kind {
            Type::Tuple(fields) => Some(fields.clone()),
            Type::Tree => None,
            _ => {
                item_of(kind).zip(row_width(&path, facts, kind)).map(|(it, n)| vec![it.clone(); n])
            }
        };
        let (form, range) = match (&fields, kind) {
            (Some(fields), _) => (Form::Row, Interval::only(fields.len() as i128)),
            (_, Type::Tree) => (Form::Tree, Interval::ANY_LENGTH),
            _ if item_of(kind).is_some() => (Form::List, Interval::ANY_LENGTH),
            _ => (Form::Number, range_of_type(kind)),
        };
        self.slots.push(Slot {
            form,
            path: path.clone(),
            lists: lists.clone(),
            is_single: lists.is_empty(),
            is_time: *kind == Type::Nothing,
            is_character: *kind == Type::Char,
            ..Slot::default()
        });
        self.ranges.push([range, Interval::ANY]);
        if let Some(fields) = fields {
            for (at, field) in fields.iter().enumerate() {
                let column = self.unfold(field, within(&path, Expr::at(at)), lists.clone(), facts);
                self.slots[slot].children.push(column);
            }
        } else if let Some(item) = item_of(kind) {
            let path = within(&path, Expr::Index(lists.len().min(7)));
            let item = self.unfold(item, path, [&lists[..], &[slot]].concat(), facts);
            self.slots[slot].children.push(item);
        }
        slot
    }

    /// The index that a path uses on a row, and that row's width.
    fn index_on_row(&self, path: &[Expr]) -> Option<(usize, usize)> {
        (0..path.len()).find_map(|depth| {
            let Slot { form, children, .. } = &self.slots[self.slot_at(&path[..depth])?];
            let Expr::Index(index) = path[depth] else { return None };
            (*form == Form::Row).then_some((index, children.len()))
        })
    }

    fn take(&mut self, fact: &Fact) {
        let paths: Vec<&Path> = match fact {
            Fact::Compare(comparison, _) => check::paths_in(&comparison.sides),
            Fact::Has(path, _) => vec![path],
            _ => return self.across.push(fact.clone()),
        };
        // What holds for every column holds for each, and those are slots.
        if let Some((index, width)) = paths.iter().find_map(|path| self.index_on_row(path)) {
            for column in 0..width {
                let fix = |part: &Expr| (*part == Expr::Index(index)).then(|| Expr::at(column));
                self.take(&match fact {
                    Fact::Compare(comparison, conditions) => Fact::Compare(
                        comparison.map(&fix),
                        conditions.iter().map(|it| it.map(&fix)).collect(),
                    ),
                    Fact::Has(path, property) => Fact::Has(
                        path.iter().map(|step| step.map(&fix)).collect(),
                        property.clone(),
                    ),
                    other => other.clone(),
                });
            }
            return;
        }
        match (fact, paths.first().and_then(|path| self.slot_at(path))) {
            (Fact::Compare(comparison, conditions), _) => {
                let [left, right] = &comparison.sides;
                let are_lengths = matches!([left, right], [Expr::Length(_), Expr::Length(_)]);
                let same = self.place_of(left).filter(|it| Some(*it) == self.place_of(right));
                match same.filter(|_| are_lengths && comparison.relation == Relation::Equal) {
                    Some((slot, _)) => self.slots[slot].is_single = true,
                    None => self.links.push((comparison.clone(), conditions.clone())),
                }
            }
            (Fact::Has(path, Property::OneOf(choices)), Some(slot))
                if self.is_plain(&Expr::Value(path.clone())) =>
            {
                let own = &mut self.slots[slot].choices;
                let is_allowed = |choice: &&Data| own.is_empty() || own.contains(choice);
                *own = choices.iter().filter(is_allowed).cloned().collect();
                let amounts = own.iter().map(|choice| Interval::only(choice.amount()));
                let span = amounts.reduce(Interval::or).unwrap_or(Interval::new(1, 0));
                self.ranges[slot][0] = self.ranges[slot][0].and(span);
            }
            (Fact::Has(_, Property::OneOf(_)), _) => {}
            (Fact::Has(_, property), Some(slot)) if !self.slots[slot].children.is_empty() => {
                self.slots[slot].properties.push(property.clone())
            }
            _ => {}
        }
    }

    /// Whether a leaf stands for every value of its slot.
    pub(super) fn is_plain(&self, leaf: &Expr) -> bool {
        let Some((path, (slot, _))) = leaf.path().zip(self.place_of(leaf)) else { return false };
        let mut indices = Expr::Value(path.clone()).indices();
        indices.dedup();
        let has_no_formula =
            path.iter().all(|step| matches!(step, Expr::Index(_) | Expr::Number(_)));
        self.slots[slot].is_single
            || (has_no_formula && indices.len() == self.slots[slot].lists.len())
    }

    /// Decides of each comparison whether it narrows ranges, has to be solved item by item, or both.
    fn sort_links(&mut self) {
        for (link, (comparison, conditions)) in self.links.clone().into_iter().enumerate() {
            let leaves = comparison.leaves();
            let places = Vec::from_iter(leaves.iter().filter_map(|leaf| self.place_of(leaf)));
            let placed = leaves.iter().copied().zip(places.iter().copied());
            let single = placed.clone().filter(|(leaf, _)| !leaf.is_total());
            let mut items = Vec::from_iter(single.map(|(_, (slot, _))| slot));
            items.retain(|&slot| !self.slots[slot].is_single);
            let is_bound = conditions.is_empty()
                && !comparison.sides.iter().any(has_bare_index)
                && leaves.iter().all(|leaf| self.is_plain(leaf))
                && check::all_differ(items.iter());
            let is_alone = |side: &Expr| side.path().is_some() && !side.indices().is_empty();
            let is_kept_by_range = is_bound
                && items.len() == 1
                && comparison.relation != Relation::Unequal
                && comparison.sides.iter().any(is_alone);
            for (leaf, (slot, part)) in placed {
                if !is_kept_by_range && items.contains(&slot) && part == 0 {
                    self.slots[slot].links.push((link, leaf.clone()));
                }
            }
            for (slot, part) in places {
                self.slots[slot].is_summed |= part == 1;
            }
            if is_bound {
                self.bounds.push(comparison.clone());
            }
            self.mark_counts(&comparison);
        }
    }

    /// A graph's edges are made as a whole, so what is drawn for their ends does not matter.
    fn free_the_ends_of_edges(&mut self) {
        let graphs = self.slots.iter().filter(|slot| slot.is_graph());
        let ends = graphs.flat_map(|list| self.slots[list.children[0]].children.iter().take(2));
        for end in Vec::from_iter(ends.copied()) {
            self.slots[end].links.clear();
        }
    }

    /// `n` is a count in `nums.length == n` and `edges[i][0] < n`, and `k` is none in `k <= nums.length`.
    fn mark_counts(&mut self, Comparison { sides, relation }: &Comparison) {
        let orders: &[[usize; 2]] = match relation {
            Relation::Equal => &[[0, 1], [1, 0]],
            Relation::Less | Relation::AtMost => &[[0, 1]],
            Relation::Unequal => &[],
        };
        for &[low, high] in orders {
            let is_in_row = |path: &Path| {
                let [_, _, .., last] = &path[..] else { return false };
                last.constant().is_some() || self.index_on_row(path).is_some()
            };
            let leaves = sides[low].leaves();
            let has_length = leaves.iter().any(|leaf| matches!(leaf, Expr::Length(_)));
            let is_counted = has_length || leaves.into_iter().filter_map(Expr::path).any(is_in_row);
            let depth = sides[low].indices().len() + usize::from(has_length);
            let counts = sides[high].leaves().into_iter().filter(|leaf| {
                is_counted && matches!(leaf, Expr::Value(_)) && leaf.indices().len() < depth
            });
            for (slot, _) in Vec::from_iter(counts.filter_map(|leaf| self.place_of(leaf))) {
                self.slots[slot].is_count = true;
            }
        }
    }
}

pub fn has_bare_index(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(_, sides) => sides.iter().any(has_bare_index),
        _ => matches!(expr, Expr::Index(_)),
    }
}

/// The fixed length of the lists at `path`, if they are better taken column by column.
fn row_width(path: &[Expr], facts: &[Fact], kind: &Type) -> Option<usize> {
    let is_same = |other: &[Expr]| {
        other.len() == path.len()
            && other.iter().zip(path).all(|(a, b)| b.constant().is_none() || a == b)
    };
    let depth = |path: &[Expr]| path.iter().flat_map(Expr::indices).count();
    let width = facts.iter().filter_map(Fact::unconditional).find_map(|link| {
        let ([Expr::Length(list), other] | [other, Expr::Length(list)]) = &link.sides else {
            return None;
        };
        let is_own =
            link.relation == Relation::Equal && is_same(list) && depth(list) == depth(path);
        other.constant().filter(|width| is_own && (1..=MAX_COLUMNS).contains(width))
    })? as usize;
    let names_a_column = |other: &Path| {
        other.get(path.len()).and_then(Expr::constant).is_some() && is_same(&other[..path.len()])
    };
    let is_column = |leaf: &Expr| matches!(leaf, Expr::Value(path) if names_a_column(path));
    let has_columns = facts.iter().any(|fact| match fact {
        Fact::Compare(comparison, _) => comparison.leaves().into_iter().any(is_column),
        Fact::Has(path, _) => names_a_column(path),
        _ => false,
    });
    let is_narrow_row =
        path.len() > 1 && width <= 5 && matches!(kind.item(), Some(Type::Integer(_)));
    (has_columns || is_narrow_row).then_some(width)
}
