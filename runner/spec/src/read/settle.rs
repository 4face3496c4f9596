//! Turns a comparison between two indices, such as `a[i] != a[j]`, into the fact that it means.

use super::scope::Scope;
use crate::fact::{Comparison, Expr, Fact, Op, Property, Relation};

impl Scope<'_> {
    /// Gives a comparison the form in which it can be checked in one pass, or `None` if it has none.
    pub fn settle(&self, fact: Fact) -> Option<Vec<Fact>> {
        let Fact::Compare(link, conditions) = fact else { return Some(vec![fact]) };
        let Comparison { sides: [left, right], relation } =
            if self.format.is_stdin() { self.exact(link)? } else { link };
        // `|x| ≤ 9` limits `x` on both sides.
        if let (Expr::Binary(Op::Max, parts), Relation::Less | Relation::AtMost) = (&left, relation)
            && parts[1] == Expr::binary(Op::Subtract, Expr::at(0), parts[0].clone())
        {
            let low = Expr::binary(Op::Subtract, Expr::at(0), right.clone());
            let both = [[low, parts[0].clone()], [parts[0].clone(), right]].map(|sides| {
                self.settle(Fact::Compare(Comparison { sides, relation }, conditions.clone()))
            });
            return Some(both.into_iter().collect::<Option<Vec<_>>>()?.concat());
        }
        let [own, other] = [&left, &right].map(Expr::indices);
        let are_independent = own.iter().any(|index| !other.contains(index))
            && other.iter().any(|index| !own.contains(index));
        let right = match (&left, &right, relation) {
            (Expr::Value(path), Expr::Value(its), Relation::Unequal)
                if are_independent && left.of_first_items() == right.of_first_items() =>
            {
                let at = path.iter().rposition(|step| matches!(step, Expr::Index(_)))?;
                // `a_{i,j} ≠ a_{k,l}` is about more than one list.
                if self.format.is_stdin() && path[..at] != its[..at] {
                    return None;
                }
                let columns =
                    path[at + 1..].iter().filter_map(|step| Some(step.constant()? as usize));
                return Some(vec![Fact::Has(
                    path[..at].to_vec(),
                    Property::Distinct(columns.collect()),
                )]);
            }
            (Expr::Value(one), Expr::Value(other), Relation::Unequal)
                if self.items(one).is_some() =>
            {
                if are_independent {
                    return None;
                }
                return Some(vec![Fact::Differs(one.clone(), other.clone())]);
            }
            (Expr::Value(part), Expr::Value(item), Relation::Unequal) if are_independent => {
                let [list @ Expr::Number(_), Expr::Index(_)] = &item[..] else { return None };
                let part = part.clone();
                let list = vec![list.clone()];
                return Some(vec![Fact::Among { part, list, is_member: false }]);
            }
            (_, _, Relation::Equal) if are_independent => {
                let all = [left, right.clone()]
                    .map(|side| self.settle(Fact::compare(side, relation, right.of_first_items())));
                return Some(all.into_iter().collect::<Option<Vec<_>>>()?.concat());
            }
            // `id != id + 1` says nothing, so it has lost a subscript.
            (_, _, Relation::Unequal) if left.leaves() == right.leaves() => return None,
            _ if are_independent => return None,
            _ => right,
        };
        let sides = [left, right];
        let steps: Vec<&Expr> =
            sides.iter().flat_map(Expr::leaves).filter_map(Expr::path).flatten().collect();
        let mut indices = sides
            .iter()
            .chain(conditions.iter().flat_map(|link| &link.sides))
            .flat_map(Expr::indices);
        let has_ranges = indices.all(|index| steps.contains(&&Expr::Index(index)));
        // Within arithmetic, two lists with indices of their own would have to be tried pair by pair.
        let deepest = sides
            .iter()
            .flat_map(Expr::leaves)
            .map(Expr::indices)
            .max_by_key(Vec::len)
            .unwrap_or_default();
        let is_one_pass =
            sides.iter().flat_map(Expr::indices).all(|index| deepest.contains(&index));
        (has_ranges && is_one_pass)
            .then(|| vec![Fact::Compare(Comparison { sides, relation }, conditions)])
    }
}
