//! Unfolds a format into slots, and hands each fact to the slots that it is about.

use notation::Type;

use super::interval::Interval;
use super::{Form, MAX_CELLS, Plan, Slot};
use crate::data::FLOAT_SCALE;
use crate::fact::{Comparison, Expr, Fact, Path, Property, Relation};
use crate::format::{Format, item_of};
use crate::{Data, check};

/// A list of a fixed length up to this may be a row, whose columns have rules of their own.
const MAX_COLUMNS: i128 = 16;

impl Plan {
    /// Also names what no fact limits.
    pub fn new(
        format: &Format,
        facts: &[Fact],
        examples: &[Data],
        constants: &[i64],
    ) -> Result<(Self, Vec<String>), String> {
        let (slots, bounds, links, across, ranges) = Default::default();
        let max_cells = MAX_CELLS as i128;
        let mut plan = Self {
            slots,
            bounds,
            links,
            across,
            ranges,
            constants: constants.to_vec(),
            largest: 0,
            has_lists: false,
            max_cells,
        };
        plan.unfold(&format.kind, Vec::new(), Vec::new(), facts);
        plan.keep_matrices(format, examples);
        facts.iter().for_each(|fact| plan.take(fact));
        plan.sort_links();
        let mut ranges = plan.ranges.clone();
        let contradiction =
            || "the constraints contradict each other: no input keeps them all".to_owned();
        plan.narrow(&mut ranges, true).then_some(()).ok_or_else(contradiction)?;
        let guessed = plan.guess_limits(format, examples, &mut ranges);
        plan.narrow(&mut ranges, true).then_some(()).ok_or_else(contradiction)?;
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
            return Err(format!(
                "{name} would need {} items, and at most {MAX_CELLS} can be made",
                length.low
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
        let (is_single, is_time, is_character) =
            (lists.is_empty(), *kind == Type::Nothing, *kind == Type::Char);
        self.slots.push(Slot {
            form,
            path: path.clone(),
            children,
            lists: lists.clone(),
            is_single,
            is_count: false,
            is_time,
            is_character,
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

    /// Statements seldom say that all rows are equally long, but examples show it.
    fn keep_matrices(&mut self, format: &Format, examples: &[Data]) {
        for slot in self
            .slots
            .iter_mut()
            .filter(|slot| slot.form == Form::List && slot.lists.len() == 1 && slot.path.len() == 2)
        {
            let widths: Vec<Vec<i128>> = examples
                .iter()
                .map(|example| check::values(&Expr::Length(slot.path.clone()), example))
                .collect();
            let is_shown = widths.iter().map(Vec::len).sum::<usize>()
                > widths.len() + usize::from(format.kind_at(&slot.path) == Some(&Type::Text));
            slot.is_single = is_shown
                && widths.iter().all(|widths| widths.iter().all(|width| *width == widths[0]));
        }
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
                let slots = comparison
                    .sides
                    .each_ref()
                    .map(|side| self.place_of(side).filter(|_| matches!(side, Expr::Length(_))));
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
    fn is_plain(&self, leaf: &Expr) -> bool {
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
                items.iter().for_each(|&slot| self.slots[slot].links.push(link));
                items.iter().for_each(|&slot| self.slots[slot].links.dedup());
            }
            places
                .iter()
                .filter(|(_, part)| *part == 1)
                .for_each(|(slot, _)| self.slots[*slot].is_summed = true);
            self.bounds.extend(is_bound.then(|| comparison.clone()));
            self.mark_counts(&comparison);
        }
    }

    /// `n` is a count in `nums.length == n` and `edges[i][0] < n`, and `k` is none in `k <= nums.length`.
    fn mark_counts(&mut self, Comparison { sides, relation }: &Comparison) {
        let orders: &[[usize; 2]] =
            if *relation == Relation::Equal { &[[0, 1], [1, 0]] } else { &[[0, 1]] };
        for &[low, high] in orders.iter().filter(|_| *relation != Relation::Unequal) {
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

    /// Keeps what has no limit near to the examples, and names it.
    fn guess_limits(
        &mut self,
        format: &Format,
        examples: &[Data],
        ranges: &mut super::Ranges,
    ) -> Vec<String> {
        let mut guessed = Vec::new();
        for index in 1..self.slots.len() {
            let (slot, range) = (&self.slots[index], ranges[index][0]);
            let is_number = slot.form == Form::Number;
            let has_words = slot
                .path
                .split_last()
                .and_then(|(_, text)| self.slot_at(text))
                .is_some_and(|text| !self.slots[text].choices.is_empty());
            let is_copied = |fact: &Fact| matches!(fact, Fact::Among(part, _, true) | Fact::Rearranges(part, _) if self.slot_at(part).is_some_and(|part| slot.path.starts_with(&self.slots[part].path) && (is_number || part != index || matches!(fact, Fact::Among(..)))));
            if slot.is_time || slot.form == Form::Row || !slot.choices.is_empty() || has_words {
                continue;
            }
            let measure = if is_number {
                Expr::Value(slot.path.clone())
            } else {
                Expr::Length(slot.path.clone())
            };
            let mut seen: Vec<i128> =
                examples.iter().flat_map(|example| check::values(&measure, example)).collect();
            seen.sort_unstable();
            seen.dedup();
            let kind = format.kind_at(&slot.path).unwrap_or(&Type::Nothing);
            let (least, most) =
                (seen.first().copied().unwrap_or(1), seen.last().copied().unwrap_or(9));
            let is_stated = |side: usize| {
                self.links.iter().any(|(link, _)| {
                    let ends = if link.relation == Relation::Equal {
                        &link.sides[..]
                    } else {
                        &link.sides[side..=side]
                    };
                    link.relation != Relation::Unequal
                        && ends
                            .iter()
                            .flat_map(Expr::leaves)
                            .any(|leaf| self.place_of(leaf) == Some((index, 0)))
                })
            };
            let whole = range_of_type(kind);
            let is_open = [
                (range.low == whole.low || !is_number) && !is_stated(1),
                if is_number {
                    range.high == whole.high && !is_stated(0)
                } else {
                    range.high > i64::MAX.into()
                },
            ];
            // A list that no line allows to be empty is not, and a number that has only an upper limit is not negative.
            let low = if is_open[0] && *kind != Type::Bool {
                least.min(1).max(range.low)
            } else {
                range.low
            };
            let high = if is_open[1] && *kind != Type::Bool {
                (2 * most).max(low + 20)
            } else {
                range.high
            };
            let is_guess = *kind != Type::Bool
                && (is_open[1] || (is_open[0] && is_number))
                && !self.across.iter().any(is_copied);
            let name = format
                .describe(&slot.path)
                .map(|name| if is_number { name } else { name + ".length" });
            guessed.extend(name.filter(|_| is_guess));
            if slot.is_character && is_open[1] {
                let letters = if seen.is_empty() {
                    Data::text("ab")
                } else {
                    Data::list(seen.iter().map(|&code| code as i64))
                };
                self.slots[index].choices = letters.items().to_vec();
            } else if !Interval::new(low, high).and(range).is_empty() {
                ranges[index][0] = Interval::new(low, high).and(range);
                let mut narrowed = ranges.clone();
                if self.narrow(&mut narrowed, true) {
                    *ranges = narrowed
                } else {
                    ranges[index][0] = range
                }
            }
        }
        // Nothing longer than this is made, so a larger number is no count of anything.
        self.slots.iter_mut().zip(ranges).for_each(|(slot, [range, _])| {
            slot.is_count &= range.high <= 10 * MAX_CELLS as i128
                || self.links.iter().any(|(link, _)| {
                    link.relation == Relation::Equal
                        && link.sides.iter().any(|side| side.path() == Some(&slot.path))
                })
        });
        guessed
    }
}

fn has_bare_index(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(_, sides) => sides.iter().any(has_bare_index),
        _ => matches!(expr, Expr::Index(_)),
    }
}

fn range_of_type(kind: &Type) -> Interval {
    let bits = |name: &str| name[1..].parse().unwrap_or(64).min(64);
    match kind {
        Type::Integer(name) if name.starts_with('u') => {
            Interval::new(0, ((1i128 << bits(name)) - 1).min(i64::MAX.into()))
        }
        Type::Integer(name) => Interval::new(-(1 << (bits(name) - 1)), (1 << (bits(name) - 1)) - 1),
        Type::Node => Interval::new(i32::MIN.into(), i32::MAX.into()),
        Type::Float => {
            Interval::new(-(1 << 40) * i128::from(FLOAT_SCALE), (1 << 40) * i128::from(FLOAT_SCALE))
        }
        Type::Char => Interval::new(0, 0xD7FF),
        Type::Bool => Interval::new(0, 1),
        _ => Interval::new(0, i64::MAX.into()),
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
        ) if conditions.is_empty() && is_same(list) && (1..=MAX_COLUMNS).contains(width) => {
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
