//! Changes an input so that a sum or a product wraps onto a number that matters: zero, or another
//! number of the input. The caller checks each result.

use notation::random::Random;
use spec::data::{Data, Tree};

use crate::edit::Place;
use crate::generate::Plan;

/// What a 32-bit integer loses when it wraps.
const WRAP: i64 = 1 << 32;
/// The most items that are made to add up.
const MAX_TERMS: i64 = 200;
/// Their sums, squares and products are at the limit of a type, or wrap to zero.
const EDGES: [i64; 8] = [46_341, 1 << 16, 1 << 29, 1 << 30, (1 << 31) - 1, 1 << 31, WRAP, 1 << 62];

pub fn wrap(input: &mut Data, plan: &Plan, random: &mut Random) -> Option<()> {
    let mut places = Vec::new();
    find_numbers(input, &mut Place::new(), &mut places);
    // The ranges tell which numbers can be large.
    let sign = random.pick(&[1, 1, -1]);
    let is_large = |place: &&Place| plan.nearest_at(place, sign * WRAP).unsigned_abs() > 1000;
    let large: Vec<&Place> = places.iter().filter(is_large).collect();
    let last = large.len().checked_sub(1)?;
    let place = large[random.number(0..=last)];
    let other = random.pick(&places);
    let top = plan.nearest_at(place, sign * (WRAP / 2 - 1));
    match random.number(0..=3) {
        0 => {
            let edge = sign * random.pick(&EDGES);
            for place in large.into_iter().filter(|_| random.chance(0.7)) {
                *input.at_mut(place) = Data::Number(plan.nearest_at(place, edge));
            }
        }
        1 => {
            let is_product = random.chance(0.3);
            let mut wrapped = i32::from(is_product);
            let terms = large.iter().skip_while(|it| **it != place).filter(|it| ***it != other);
            for place in terms.take(random.number(2..=5)) {
                let term = plan.nearest_at(place, top - sign * random.number(0..=2));
                *input.at_mut(place) = Data::Number(term);
                wrapped = if is_product {
                    wrapped.wrapping_mul(term as i32)
                } else {
                    wrapped.wrapping_add(term as i32)
                };
            }
            *input.at_mut(&other) = Data::Number(wrapped.into());
        }
        _ => {
            let goal = if random.chance(0.8) { input.at_mut(&other).number()? } else { 0 };
            let terms = terms_of(goal.checked_add(sign * WRAP)?, top)?;
            let (&start, list) = place.split_last()?;
            if list.is_empty() {
                return None;
            }
            put_in_a_row(input.at_mut(list), random.pick(&[0, start]), &terms);
        }
    }
    Some(())
}

fn find_numbers(data: &Data, place: &mut Place, places: &mut Vec<Place>) {
    if data.number().is_some() {
        places.push(place.clone());
    }
    for (index, item) in data.items().iter().enumerate() {
        place.push(index);
        find_numbers(item, place, places);
        place.pop();
    }
}

/// The fewest numbers up to `top` that have this sum. They are nearly equal.
fn terms_of(sum: i64, top: i64) -> Option<Vec<i64>> {
    let count = sum.checked_div(top)?.checked_add(i64::from(sum % top != 0))?;
    (1..=MAX_TERMS).contains(&count).then(|| {
        (0..count).map(|it| sum.div_euclid(count) + i64::from(it < sum.rem_euclid(count))).collect()
    })
}

/// A list gets them from `start` on, and a tree becomes one path of them.
fn put_in_a_row(data: &mut Data, start: usize, terms: &[i64]) {
    match data {
        Data::Tree(tree) => {
            let below = terms[1..].iter().flat_map(|&term| [Some(term), None]);
            **tree = Tree::from_level_order(std::iter::once(Some(terms[0])).chain(below));
        }
        Data::List(items) => {
            let replaced = start..items.len().min(start + terms.len());
            // The fields of a row may have lists among them.
            if items.iter().all(|item| item.number().is_some()) {
                items.splice(replaced, terms.iter().copied().map(Data::Number));
            }
        }
        Data::Number(_) | Data::Pending => {}
    }
}

#[cfg(test)]
mod tests {
    use notation::{Function, Parameter, Signature, Type};
    use spec::Format;

    use super::*;
    use crate::{Inputs, Recipe};

    #[test]
    fn a_sum_wraps_onto_a_small_target() {
        let parameter = |name: &str, kind| Parameter { name: name.into(), kind, in_place: false };
        let parameters = vec![
            parameter("a", Type::List(Type::Integer("i32").into())),
            parameter("k", Type::Integer("i32")),
        ];
        let function = Function { name: "f".into(), parameters, returns: Type::Bool, answer_in: 0 };
        let format = Format::leetcode(&Signature::Function(function)).unwrap();
        let lines = ["1 <= a.length <= 100", "1 <= a[i] <= 10^8", "1 <= k <= 50"].map(String::from);
        let inputs = Inputs::new(format, &lines, &[], &[]).unwrap();
        let mut random = Random::new(1);
        let wraps_onto_k = |seed| {
            let made = inputs.make(Recipe { shape: 1, size: 4, is_exact: false, seed }).unwrap();
            let Some(data) = inputs.wrapping(&made, &mut random) else { return false };
            let sum: i64 = data.items()[0].numbers().iter().sum();
            Some(sum - WRAP) == data.items()[1].number()
        };
        assert!((0..200).any(wraps_onto_k));
    }
}
