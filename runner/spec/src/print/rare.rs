//! Writes the lines of the rare properties.

use messages::{message, say};
use notation::camel_case;

use super::formulas::expression;
use crate::fact::{Expr, Fact, Frequencies, Notation, Path, Property, Unit};
use crate::rare::counts::NO_LIMIT;
use crate::rare::frequencies::half_of;
use crate::rare::notation::ALL_YEARS;
use crate::rare::symmetric;
use crate::read::Scope;

/// `None` if the fact is no rare one.
pub fn line(scope: &Scope<'_>, fact: &Fact) -> Option<String> {
    let formula = |expr: &Expr| expression(scope, expr);
    let of = |path: &Path| formula(&Expr::Value(path.clone()));
    Some(match fact {
        Fact::Has(list, Property::TreeTable(table)) => {
            let none = table.none;
            match &table.paths(scope.format, list)?[..] {
                [left, right] => say!(facts.children, left = of(left)?, right = of(right)?, none),
                paths => say!(facts.parent, name = of(&paths[0])?, none),
            }
        }
        Fact::Has(list, Property::Frequencies(Frequencies::Half)) => {
            say!(facts.half, name = of(list)?, times = formula(&half_of(list))?)
        }
        Fact::Has(list, it) => property(&of(list)?, it)?,
        Fact::Compare(comparison, _) => {
            let table = vec![comparison.sides[0].path()?.first()?.clone()];
            (*fact == symmetric::fact(&table)?).then_some(())?;
            say!(facts.symmetric, name = of(&table)?)
        }
        Fact::Counts { list, unit, least, most } => counts(scope, &of(list)?, *unit, least, most)?,
        Fact::Joined { edges, ends: [from, to] } => {
            say!(facts.path, name = of(edges)?, from = formula(from)?, to = formula(to)?)
        }
        Fact::NeverEmpty { takes, looks, .. } => {
            let methods = scope.format.methods.iter();
            let guarded = methods.filter(|(_, it)| takes.contains(it) || looks.contains(it));
            let names = Vec::from_iter(guarded.map(|(name, _)| camel_case(name)));
            say!(facts.valid_calls, methods = names.join(message!(facts.method_separator).text()))
        }
        Fact::PairSum { list, target, is_unique } => match is_unique {
            true => say!(facts.one_pair, name = of(list)?, target = of(target)?),
            false => say!(facts.some_pair, name = of(list)?, target = of(target)?),
        },
        Fact::Subsequence { part, whole } => {
            say!(facts.subsequence, name = of(part)?, other = of(whole)?)
        }
        Fact::Traversals { inorder, other, is_preorder } => {
            let name = of(other)?;
            let inorder = of(inorder)?;
            match (scope.format.is_stdin(), is_preorder) {
                (true, true) => say!(facts.preorder, name, inorder),
                (true, false) => say!(facts.postorder, name, inorder),
                (false, _) => say!(facts.traversal, name),
            }
        }
        _ => return None,
    })
}

fn property(name: &str, property: &Property) -> Option<String> {
    Some(match property {
        Property::Palindrome => say!(facts.palindrome, name),
        Property::Mountain => say!(facts.mountain, name),
        Property::RotatedSorted => say!(facts.rotated, name),
        Property::RowsAscend => say!(facts.rows_ascend, name),
        Property::Disjoint { .. } => say!(facts.disjoint, name),
        Property::EndIsReachable => say!(facts.jumps, name),
        Property::LongestWord(most) => say!(facts.longest_word, name, most),
        Property::PerfectTree => say!(facts.perfect_tree, name),
        Property::FullTree => say!(facts.full_tree, name),
        Property::Preorder => say!(facts.search_preorder, name),
        Property::Frequencies(wanted) => match wanted {
            Frequencies::AllBut { times: 3, singles } => say!(facts.thrice_but, name, singles),
            Frequencies::AllBut { singles, .. } => say!(facts.twice_but, name, singles),
            Frequencies::Majority => say!(facts.majority, name),
            Frequencies::OneRepeated => say!(facts.one_repeated, name),
            Frequencies::Half => return None,
        },
        Property::Written(notation) => match notation {
            Notation::Time { has_seconds: false } => say!(facts.time, name, format = "HH:MM"),
            Notation::Time { has_seconds: true } => say!(facts.time, name, format = "HH:MM:SS"),
            Notation::Date { years: ALL_YEARS } => say!(facts.date, name),
            Notation::Date { years: [first, last] } => say!(facts.date_between, name, first, last),
            Notation::Ipv4 => say!(facts.ipv4, name),
            Notation::Numeral { low, high } => say!(facts.numeral, name, low, high),
        },
        _ => return None,
    })
}

fn counts(scope: &Scope<'_>, name: &str, unit: Unit, least: &Expr, most: &Expr) -> Option<String> {
    let low = expression(scope, least)?;
    let high = expression(scope, most)?;
    Some(match (unit, least) {
        (Unit::Words, Expr::Value(_)) => say!(facts.up_to_words, number = low, name),
        (Unit::Words, _) if *most == NO_LIMIT => say!(facts.at_least_words, name, count = low),
        (Unit::Words, Expr::Number(0)) => say!(facts.at_most_words, name, count = high),
        (Unit::Words, _) => say!(facts.words_between, name, low, high),
        _ if *most == NO_LIMIT => say!(facts.at_least_values, name, count = low),
        (_, Expr::Number(0)) => say!(facts.at_most_values, name, count = high),
        _ if least == most => say!(facts.exactly_values, name, count = low),
        _ => return None,
    })
}
