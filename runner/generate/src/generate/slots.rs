//! Unfolds a format into slots, and hands each fact to the slots that it is about.

use messages::say;
use notation::Type;

use super::interval::{Interval, range_of_type};
use super::{Form, Guess, MAX_CELLS, Plan, Slot};
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Path, Property, Relation};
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
        let (slots, bounds, links, across, ranges) = Default::default();
        let max_cells = MAX_CELLS as i128;
        let mut plan = Self {
            slots,
            bounds,
            links,
            across,
            ranges,
            constants: constants.to_vec(),
            words: Vec::new(),
            largest: 0,
            has_lists: false,
            max_cells,
            is_stdin: format.is_stdin(),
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
        let lists = plan
            .slots
            .iter()
            .zip(&plan.ranges)
            .filter(|(slot, _)| matches!(slot.form, Form::List | Form::Tree));
        if let Some((slot, [length, _])) =
            lists.clone().find(|(_, [length, _])| length.low > max_cells)
        {
            let name = format.describe(&slot.path).unwrap_or_default();
            return Err(say!(
                constraints.too_many_items,
                name,
                count = length.low,
                most = MAX_CELLS
            ));
        }
        let longest = lists.map(|(_, [length, _])| length.high).max();
        let numbers =
            plan.slots.iter().zip(&plan.ranges).filter(|(slot, _)| {
                slot.form == Form::Number && (slot.is_count || longest.is_none())
            });
        plan.largest = numbers
            .map(|(_, [range, _])| range.high)
            .chain(longest)
            .max()
            .unwrap_or(0)
            .clamp(1, i64::MAX.into()) as usize;
        plan.has_lists = longest.is_some();
        Ok((plan, guessed))
    }

    /// A layout's integers have a sign, and `a[n*m]` alone would let both be negative.
    fn keep_counts_from_negatives(&mut self, implied: &[Fact]) {
        for fact in implied {
            let Fact::Compare(Comparison { sides: [Expr::Length(_), formula], .. }, _) = fact
            else {
                continue;
            };
            for (count, _) in
                Vec::from_iter(formula.leaves().into_iter().filter_map(|it| self.place_of(it)))
            {
                self.ranges[count][0].low = 0;
            }
        }
    }

    fn unfold(&mut self, kind: &Type, path: Path, lists: Vec<usize>, facts: &[Fact]) -> usize {
        let slot = self.slots.len();
        let fields = match kind {
            Type::Tuple(fields) => Some(fields.clone()),
            Type::Tree => None,
            _ => item_of(kind)
                .zip(row_width(&path, facts, kind))
                .map(|(item, width)| vec![item.clone(); width]),
        };
        let (form, range) = match (&fields, kind) {
            (Some(fields), _) => (Form::Row, Interval::only(fields.len() as i128)),
            (_, Type::Tree) => (Form::Tree, Interval::new(0, i128::MAX)),
            _ if item_of(kind).is_some() => (Form::List, Interval::new(0, i128::MAX)),
            _ => (Form::Number, range_of_type(kind)),
        };
        let (children, choices, properties, links) = Default::default();
        let is_single = lists.is_empty();
        let is_time = *kind == Type::Nothing;
        let is_character = *kind == Type::Char;
        self.slots.push(Slot {
            form,
            path: path.clone(),
            children,
            lists: lists.clone(),
            is_single,
            is_count: false,
            is_time,
            is_character,
            is_query_kind: false,
            step: 1,
            choices,
            properties,
            links,
            is_summed: false,
        });
        self.ranges.push([range, Interval::ANY]);
        let within = |step: Expr| [&path[..], &[step]].concat();
        let children = match (fields, item_of(kind)) {
            (Some(fields), _) => (0..)
                .zip(&fields)
                .map(|(column, field)| {
                    self.unfold(field, within(Expr::at(column)), lists.clone(), facts)
                })
                .collect(),
            (None, Some(item)) => vec![self.unfold(
                item,
                within(Expr::Index(lists.len().min(7))),
                [&lists[..], &[slot]].concat(),
                facts,
            )],
            (None, None) => Vec::new(),
        };
        self.slots[slot].children = children;
        slot
    }

    /// The index that a path uses on a row, and that row's width.
    fn index_on_row(&self, path: &[Expr]) -> Option<(usize, usize)> {
        (0..path.len()).find_map(|depth| {
            match (&self.slots[self.slot_at(&path[..depth])?], &path[depth]) {
                (Slot { form: Form::Row, children, .. }, Expr::Index(index)) => {
                    Some((*index, children.len()))
                }
                _ => None,
            }
        })
    }

    fn take(&mut self, fact: &Fact) {
        let paths: Vec<&Path> = match fact {
            Fact::Compare(comparison, _) => comparison
                .leaves()
                .into_iter()
                .filter(|leaf| !matches!(leaf, Expr::Total(..)))
                .filter_map(Expr::path)
                .collect(),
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
                let slots = comparison.sides.each_ref().map(|side| match side {
                    Expr::Length(_) => self.place_of(side),
                    _ => None,
                });
                match slots {
                    [Some((one, _)), Some((other, _))]
                        if one == other && comparison.relation == Relation::Equal =>
                    {
                        self.slots[one].is_single = true
                    }
                    _ => self.links.push((comparison.clone(), conditions.clone())),
                }
            }
            (Fact::Has(path, Property::OneOf(choices)), Some(slot))
                if self.is_plain(&Expr::Value(path.clone())) =>
            {
                let own = &mut self.slots[slot].choices;
                *own = choices
                    .iter()
                    .filter(|choice| own.is_empty() || own.contains(choice))
                    .cloned()
                    .collect();
                let amounts = || {
                    own.iter().map(|choice| {
                        choice.number().map_or(choice.items().len() as i128, i128::from)
                    })
                };
                self.ranges[slot][0] = self.ranges[slot][0]
                    .and(Interval::new(amounts().min().unwrap_or(1), amounts().max().unwrap_or(0)));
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
        let (Some(path), Some((slot, _))) = (leaf.path(), self.place_of(leaf)) else {
            return false;
        };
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
            let places: Vec<(usize, usize)> =
                leaves.iter().filter_map(|leaf| self.place_of(leaf)).collect();
            let items: Vec<usize> = leaves
                .iter()
                .zip(&places)
                .filter(|(leaf, (slot, _))| {
                    !self.slots[*slot].is_single && !matches!(leaf, Expr::Total(..))
                })
                .map(|(_, (slot, _))| *slot)
                .collect();
            let has_index = comparison.sides.iter().any(has_bare_index);
            let is_bound = conditions.is_empty()
                && !has_index
                && leaves.iter().all(|leaf| self.is_plain(leaf))
                && !(1..items.len()).any(|at| items[..at].contains(&items[at]));
            let is_alone = |side: &Expr| side.path().is_some() && !side.indices().is_empty();
            if !(is_bound
                && items.len() == 1
                && comparison.relation != Relation::Unequal
                && comparison.sides.iter().any(is_alone))
            {
                for (leaf, &(slot, _)) in leaves
                    .iter()
                    .zip(&places)
                    .filter(|(_, (slot, part))| items.contains(slot) && *part == 0)
                {
                    self.slots[slot].links.push((link, (*leaf).clone()));
                }
            }
            places
                .iter()
                .filter(|(_, part)| *part == 1)
                .for_each(|(slot, _)| self.slots[*slot].is_summed = true);
            if is_bound {
                self.bounds.push(comparison.clone());
            }
            self.mark_counts(&comparison);
        }
    }

    /// A graph's edges are made as a whole, so what is drawn for their ends does not matter.
    fn free_the_ends_of_edges(&mut self) {
        let graphs =
            self.slots.iter().filter(|slot| slot.properties.iter().any(Property::is_of_a_graph));
        for end in Vec::from_iter(
            graphs.flat_map(|list| self.slots[list.children[0]].children.iter().take(2).copied()),
        ) {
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
            let is_in_row = |leaf: &&Expr| {
                leaf.path().is_some_and(|path| {
                    path.len() > 2
                        && path.last().is_some_and(|step| {
                            step.constant().is_some() || self.index_on_row(path).is_some()
                        })
                })
            };
            let is_counted = sides[low]
                .leaves()
                .iter()
                .any(|leaf| matches!(leaf, Expr::Length(_)) || is_in_row(leaf));
            let depth = sides[low].indices().len()
                + usize::from(
                    sides[low].leaves().iter().any(|leaf| matches!(leaf, Expr::Length(_))),
                );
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
    let width = facts.iter().find_map(|fact| match fact {
        Fact::Compare(
            Comparison {
                sides:
                    [Expr::Length(list), Expr::Number(width)]
                    | [Expr::Number(width), Expr::Length(list)],
                relation: Relation::Equal,
            },
            conditions,
        ) if conditions.is_empty()
            && is_same(list)
            && Expr::Value(list.clone()).indices().len()
                == Expr::Value(path.to_vec()).indices().len()
            && (1..=MAX_COLUMNS).contains(width) =>
        {
            Some(*width as usize)
        }
        _ => None,
    })?;
    let names_a_column = |other: &Path| {
        other.len() > path.len()
            && is_same(&other[..path.len()])
            && other[path.len()].constant().is_some()
    };
    let has_columns = facts.iter().any(|fact| match fact {
        Fact::Compare(comparison, _) => comparison
            .leaves()
            .iter()
            .any(|leaf| matches!(leaf, Expr::Value(path) if names_a_column(path))),
        Fact::Has(path, _) => names_a_column(path),
        _ => false,
    });
    let is_narrow_row =
        path.len() > 1 && width <= 5 && matches!(kind.item(), Some(Type::Integer(_)));
    (has_columns || is_narrow_row).then_some(width)
}
