//! Turns a comparison between two indices, such as `a[i] != a[j]`, into the fact that it means.

use super::scope::Scope;
use crate::fact::{Comparison, Expr, Fact, Op, Property, Relation, all_facts, last_index};

impl Scope<'_> {
    /// Gives a comparison the form in which it can be checked in one pass, or `None` if it has none.
    pub fn settle(&self, fact: Fact) -> Option<Vec<Fact>> {
        let Fact::Compare(link, conditions) = fact else { return Some(vec![fact]) };
        let Comparison { sides: [left, right], relation } =
            if self.format.is_stdin() { self.exact(link)? } else { link };
        // `|x| ≤ 9` limits `x` on both sides.
        if let Expr::Binary(Op::Max, parts) = &left
            && relation.is_order()
            && parts[1] == parts[0].clone().negated()
        {
            let both = [[right.clone().negated(), parts[0].clone()], [parts[0].clone(), right]];
            let bound = |sides| Fact::Compare(Comparison { sides, relation }, conditions.clone());
            return all_facts(both.map(|sides| self.settle(bound(sides))));
        }
        let [own, other] = [&left, &right].map(Expr::indices);
        let are_independent = own.iter().any(|index| !other.contains(index))
            && other.iter().any(|index| !own.contains(index));
        match (&left, &right, relation) {
            (Expr::Value(path), Expr::Value(its), Relation::Unequal)
                if are_independent && left.of_first_items() == right.of_first_items() =>
            {
                let at = last_index(path)?;
                // `a_{i,j} ≠ a_{k,l}` is about more than one list.
                if self.format.is_stdin() && path[..at] != its[..at] {
                    return None;
                }
                let columns = path[at + 1..].iter().filter_map(|it| Some(it.constant()? as usize));
                Some(vec![Fact::Has(path[..at].to_vec(), Property::Distinct(columns.collect()))])
            }
            (Expr::Value(one), Expr::Value(other), Relation::Unequal) if self.is_list(&left) => {
                (!are_independent).then(|| vec![Fact::Differs(one.clone(), other.clone())])
            }
            (Expr::Value(part), Expr::Value(item), Relation::Unequal) if are_independent => {
                let [list @ Expr::Number(_), Expr::Index(_)] = &item[..] else { return None };
                let list = vec![list.clone()];
                Some(vec![Fact::Among { part: part.clone(), list, is_member: false }])
            }
            (_, _, Relation::Equal) if are_independent => {
                let first = right.of_first_items();
                all_facts([left, right].map(|side| self.settle(Fact::equal(side, first.clone()))))
            }
            // `id != id + 1` says nothing, so it has lost a subscript.
            (_, _, Relation::Unequal) if left.leaves() == right.leaves() => None,
            _ if are_independent => None,
            _ => {
                let link = Comparison { sides: [left, right], relation };
                is_one_pass(&link, &conditions).then(|| vec![Fact::Compare(link, conditions)])
            }
        }
    }
}

fn is_one_pass(link: &Comparison, conditions: &[Comparison]) -> bool {
    let steps = Vec::from_iter(link.leaves().into_iter().filter_map(Expr::path).flatten());
    let sides = conditions.iter().chain([link]).flat_map(|it| &it.sides);
    let has_ranges = sides.flat_map(Expr::indices).all(|it| steps.contains(&&Expr::Index(it)));
    // Within arithmetic, two lists with indices of their own would have to be tried pair by pair.
    let deepest = link.leaves().into_iter().map(Expr::indices).max_by_key(Vec::len);
    let deepest = deepest.unwrap_or_default();
    has_ranges && link.sides.iter().flat_map(Expr::indices).all(|index| deepest.contains(&index))
}
