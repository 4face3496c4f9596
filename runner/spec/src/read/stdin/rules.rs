//! The grammar and the meanings that only stdin lines have.

use notation::Type;

use crate::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation, last_index};
use crate::read::claim::{Bound, Claim};
use crate::read::formula::{Meanings, Parser};
use crate::read::meaning::paths;
use crate::read::scope::Scope;
use crate::read::tokens::Token;
use crate::read::topic::Topic;
use crate::words::Notion::*;

impl Parser<'_> {
    /// "If T_i = 1,". Chinese also has the word for "when" after it.
    pub fn premise(&mut self) -> Option<Vec<Comparison>> {
        let opening = self.word(If);
        self.skip_fillers();
        let chain = self.chain()?;
        self.word(Timing).or(opening)?;
        self.sign(',')?;
        // A list of several things in a premise may mean any of them.
        (chain.len() == 1 && !chain[0].leaves().is_empty()).then_some(chain)
    }

    fn coordinates(&mut self) -> Option<Meanings> {
        self.sign('(')?;
        let mut parts = Vec::new();
        loop {
            let [part] = &self.sum()?[..] else { return None };
            parts.push(part.clone());
            if self.sign(',').is_none() {
                self.sign(')')?;
                return (parts.len() > 1).then_some(parts);
            }
        }
    }

    /// `(u_i, v_i) ≠ (u_j, v_j)`, the same with `(v_j, u_j)`, and `(x, y) ≠ (0, 0)`.
    pub fn unequal_tuples(&mut self) -> Option<Vec<Fact>> {
        let one = self.coordinates()?;
        self.sign('≠')?;
        let other = self.coordinates().filter(|other| other.len() == one.len())?;
        let indices = |side: &Meanings| Vec::from_iter(side.iter().flat_map(Expr::indices));
        let own = indices(&one);
        let its = indices(&other);
        if its.iter().any(|index| !own.contains(index)) && !own.is_empty() {
            let shapes = |side: &Meanings| Vec::from_iter(side.iter().map(Expr::of_first_items));
            let facts = self.distinct_columns(&paths(&one)?)?;
            if shapes(&one) == shapes(&other) {
                return Some(facts);
            }
            let [Fact::Has(list, Property::Distinct(columns))] = &facts[..] else { return None };
            let is_turned = *columns == [0, 1] && shapes(&one).iter().rev().eq(&shapes(&other));
            return is_turned.then(|| vec![Fact::Has(list.clone(), Property::NoRepeatedEdges)]);
        }
        // Where all of the other parts are equal, the last is not.
        let mut links = Vec::new();
        for (one, other) in one.into_iter().zip(other) {
            let [link] = self.compare(&[one], Relation::Equal, &[other])?.try_into().ok()?;
            links.push(link);
        }
        let last = Comparison { relation: Relation::Unequal, ..links.pop()? };
        Some(vec![Fact::Compare(last, links)])
    }

    /// Whether "length" comes next as one of several claims, as in "S is a string of length N
    /// consisting of digits".
    pub fn is_length_next(&self, topic: &Topic) -> bool {
        let is_of_text =
            |it: &Token| matches!(it, Token::Word(Strings | Lower | Upper | Letters | Digits));
        self.scope.format.is_stdin()
            && !topic.terms.is_empty()
            && !topic.is_measured()
            && self.is_next(&[Count])
            && !self.tokens.contains(&Token::Word(Sum))
            && (topic.has(Strings) || self.tokens.iter().any(is_of_text))
    }

    pub fn length(&mut self) -> Option<Claim> {
        self.word(Count)?;
        self.skip_fillers();
        let mut all = Vec::new();
        if let Some(limit) = self.attempt(|p| {
            let limit = p.sum()?;
            let is_range = matches!(p.tokens.first(), Some(Token::Word(To) | Token::Sign('~')));
            (!is_range).then_some(limit)
        }) {
            return Some(Claim::Length(vec![Bound::on_the_right(Relation::Equal, limit)]));
        }
        while let Some(Claim::Bounds(bounds)) = self.attempt(|p| {
            if !all.is_empty() {
                p.word(And);
                p.is_next(&[AtMost, AtLeast, Below]).then_some(())?;
            }
            p.bounds(&mut Topic::default())
        }) {
            all.extend(bounds);
        }
        (!all.is_empty()).then_some(Claim::Length(all))
    }

    /// "X, Y and Z are distinct". Of columns it may mean within a row or down the rows.
    pub fn distinct_from_each_other(&self, topic: &Topic) -> Option<Vec<Fact>> {
        let terms = &topic.terms;
        let mut facts = Vec::new();
        for (at, term) in terms.iter().enumerate() {
            let path = term.path()?;
            if matches!(self.scope.kind(path), Type::List(_)) || topic.has(Characters) {
                return None;
            }
            let differs = |it: &Expr| Fact::compare(term.clone(), Relation::Unequal, it.clone());
            facts.extend(terms[at + 1..].iter().map(differs));
            match last_index(path) {
                // Two lists would have to be apart from each other as well.
                Some(row) if row + 1 == path.len() => return None,
                Some(row) if !self.scope.are_test_cases(&path[..row]) => {
                    facts.extend(self.distinct(topic, path.clone()).unwrap_or_default());
                }
                _ => {}
            }
        }
        Some(facts)
    }

    /// A permutation has the numbers from 1, or from 0, unless its line says otherwise.
    pub fn numbers_of_permutation(&self, path: &Path) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let item = scope.items(path).unwrap_or(path.clone());
        let list = &item[..last_index(&item)?];
        let own = Expr::Length(list.to_vec());
        let length = if scope.format.is_stdin() { scope.length_of(list) } else { Some(&own) };
        let length = length.filter(|length| {
            length.indices().iter().all(|index| list.contains(&Expr::Index(*index)))
        })?;
        let item = Expr::Value(item.clone());
        let readings = [(1, Relation::AtMost), (0, Relation::Less)].map(|(first, relation)| {
            vec![
                Fact::at_most(Expr::at(first), item.clone()),
                Fact::compare(item.clone(), relation, length.clone()),
            ]
        });
        readings.into_iter().find(|facts| scope.all_fit(facts))
    }
}

impl Scope<'_> {
    /// The one group whose first two columns may be the ends of edges.
    pub fn group_of_edges(&self) -> Option<Path> {
        let is_edge = |row: &Type| {
            let Type::Tuple(fields) = row else { return false };
            matches!(fields[..], [Type::Integer(_), Type::Integer(_), ..])
                && fields.iter().all(|field| field.item().is_none())
        };
        let mut groups: Vec<Path> = Vec::new();
        for (_, path) in &self.format.names {
            // The first column of a query is its kind, which has no name.
            let list = match &path[..] {
                [list @ .., Expr::Index(_), Expr::Number(0)] => list,
                whole => whole,
            };
            if self.kind(list).item().is_some_and(is_edge) && !self.are_test_cases(list) {
                groups.push(list.to_vec());
            }
        }
        if groups.len() > 1 {
            let counts = self.exactly("m");
            groups.retain(|group| match self.length_of(group) {
                Some(Expr::Binary(Op::Subtract, _)) => true,
                length => length.is_some_and(|length| counts.contains(length)),
            });
        }
        if groups.len() == 1 { groups.pop() } else { None }
    }

    /// The comparison as integers can keep it, or `None` if it would allow more than its line.
    pub fn exact(&self, link: Comparison) -> Option<Comparison> {
        let Comparison { sides: [left, right], relation } = link;
        let is_order = relation.is_order();
        // A total runs over all rows and all tests, where the line may mean those of one.
        let has_wide_total = |side: &Expr| {
            let is_wide =
                |leaf: &&Expr| matches!(leaf, Expr::Total(_, each) if each.indices().len() > 1);
            side.leaves().iter().any(is_wide)
        };
        if has_wide_total(&right) || (has_wide_total(&left) && !is_order) {
            return None;
        }
        let sides = match left {
            // A fraction is not rounded down.
            Expr::Binary(Op::Divide, parts) if is_order && parts[0].constant().is_none() => {
                let [above, below] = *parts;
                [above, Expr::binary(Op::Multiply, right, below)]
            }
            _ => [left, right],
        };
        Some(Comparison { sides, relation })
    }
}
