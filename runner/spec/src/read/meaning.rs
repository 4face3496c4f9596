//! Turns a topic and what is claimed of it into facts.
//!
//! Where a sentence could mean two things, the stricter one that the examples allow is taken. That
//! may cost some inputs, but never lets a forbidden one through.

use notation::Type;

use super::claim::{Bound, Claim};
use super::formula::{Meanings, Parser};
use super::topic::Topic;
use crate::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation, all_facts};
use crate::format::item_of;
use crate::words::Notion::{self, *};

fn compared(links: Vec<Comparison>) -> Vec<Fact> {
    links.into_iter().map(|link| Fact::Compare(link, Vec::new())).collect()
}

pub fn paths(terms: &[Expr]) -> Option<Vec<Path>> {
    let path = |term: &Expr| if let Expr::Value(path) = term { Some(path.clone()) } else { None };
    terms.iter().map(path).collect()
}

impl Parser<'_> {
    pub fn meaning(&self, topic: &Topic, claims: &[Claim]) -> Option<Vec<Fact>> {
        if !self.uses_every_noun(topic, claims) {
            return None;
        }
        let is_of_shape = |claim: &Claim| matches!(claim, Claim::Is(Connected | Acyclic | Simple));
        let is_plain_tree = topic.has(Tree)
            && (claims.is_empty()
                || claims.iter().any(is_of_shape)
                || topic.has(Graph)
                || (topic.has(Valid) && !matches!(claims[0], Claim::Is(Search | Complete))));
        let explains_valid = |claim: &Claim| matches!(claim, Claim::Is(Search | Balanced));
        if topic.has(Valid) && !topic.has(Tree) && !claims.iter().any(explains_valid) {
            return None;
        }
        // "At least 2 distinct values" counts them, and is no bound on each.
        if let [Claim::Bounds(bounds), Claim::Is(Distinct)] = claims
            && let [Bound { limit, .. }] = &bounds[..]
            && limit.iter().all(|it| it.indices().is_empty())
            && !topic.is_measured()
        {
            return None;
        }
        let has_bounds = claims.iter().any(|claim| matches!(claim, Claim::Bounds(_)));
        let mut numbers = Vec::new();
        if claims.iter().any(|claim| matches!(claim, Claim::Permutation(None)))
            && (!has_bounds || topic.is_measured())
        {
            let lists = self.paths_meant(topic)?;
            numbers = all_facts(lists.iter().map(|list| self.numbers_of_permutation(list)))?;
        }
        let tree = is_plain_tree.then_some(Claim::Is(Tree));
        if claims.is_empty() && tree.is_none() {
            return self.says_only_the_type(topic).then(Vec::new);
        }
        let facts = all_facts(claims.iter().chain(&tree).map(|claim| self.facts(topic, claim)))?;
        Some([facts, numbers].concat())
    }

    /// A noun that no claim uses would be lost, as in "the lengths of the words are distinct".
    fn uses_every_noun(&self, topic: &Topic, claims: &[Claim]) -> bool {
        let is_of_amounts = |claim: &Claim| match claim {
            Claim::Is(word) => matches!(word, Positive | NonNegative | Even | Odd),
            Claim::Bounds(_) | Claim::Length(_) | Claim::Multiple(_) | Claim::Permission => true,
            _ => false,
        };
        if topic.has_any(&[Count, Sum]) && !claims.iter().any(is_of_amounts) {
            return false;
        }
        let is_table = |path: &Path| self.scope.rows(path).is_some();
        if !self.paths_meant(topic).unwrap_or_default().iter().any(is_table) {
            return true;
        }
        // These would be kept by the whole table, and not by each row or column.
        claims.iter().all(|claim| match claim {
            Claim::Order { .. } | Claim::Set(_) | Claim::Permission => true,
            _ if topic.has(Columns) => false,
            Claim::Occurs { .. } | Claim::Permutation(_) => !topic.has(Rows),
            _ => !(topic.has(Rows) && topic.has(Sum)),
        })
    }

    /// "n is an integer" says no more than its type, unless it is said of a string or a real number.
    fn says_only_the_type(&self, topic: &Topic) -> bool {
        if topic.terms.is_empty() || !topic.has(Numbers) {
            return true;
        }
        let mut paths = topic.terms.iter().filter_map(Expr::path);
        let is_formula = |term: &Expr| matches!(term, Expr::Binary(Op::Divide, _));
        !topic.terms.iter().any(is_formula)
            && !paths
                .any(|it| self.scope.holds(it, Type::Char) || self.scope.holds(it, Type::Float))
    }

    fn facts(&self, topic: &Topic, claim: &Claim) -> Option<Vec<Fact>> {
        let scope = self.scope;
        let each = |make: &dyn Fn(Path) -> Option<Vec<Fact>>| {
            all_facts(self.paths_meant(topic)?.into_iter().map(make))
        };
        let above_zero = |relation: Relation| {
            self.compare(&[Expr::at(0)], relation, &self.quantity(topic)?).map(compared)
        };
        let remainder = |divisor: &Expr, rest: usize| {
            let of =
                |it| Fact::equal(Expr::binary(Op::Remainder, it, divisor.clone()), Expr::at(rest));
            Some(self.quantity(topic)?.iter().flat_map(|it| scope.numbers_in(it)).map(of).collect())
        };
        match claim {
            Claim::Permission => Some(Vec::new()),
            Claim::Bounds(bounds) => self.bounded(&self.quantity(topic)?, bounds).map(compared),
            Claim::Length(bounds) => {
                let strings = paths(&topic.terms)?.into_iter().map(|path| {
                    let items = scope.items(&path).filter(|it| *scope.kind(it) == Type::Text);
                    Expr::Value(items.unwrap_or(path))
                });
                self.bounded(&self.apply("len", strings.collect())?, bounds).map(compared)
            }
            Claim::Is(Positive) => above_zero(Relation::Less),
            Claim::Is(NonNegative) => above_zero(Relation::AtMost),
            Claim::Is(Even) => remainder(&Expr::at(2), 0),
            Claim::Is(Odd) => remainder(&Expr::at(2), 1),
            Claim::Multiple(divisor) => remainder(&divisor[0], 0),
            Claim::Is(Empty) => each(&|path| {
                // "words has non-empty strings" is about the items too.
                let item = scope.rows(&path).filter(|_| topic.has_any(&[Strings, Words, Rows]));
                let has_some =
                    |list| Fact::compare(Expr::at(0), Relation::Less, Expr::Length(list));
                Some([path].into_iter().chain(item).map(has_some).collect())
            }),
            Claim::Is(Distinct | Repeated) if !topic.is_tuple && self.is_about_edges(topic) => {
                self.graph(topic, Repeated)
            }
            Claim::Is(word @ (Tree | Connected | Acyclic | Cycles | Loops | Simple)) => {
                self.graph(topic, *word)
            }
            Claim::Is(Distinct | Repeated) if topic.is_tuple => {
                self.distinct_columns(&paths(&topic.terms)?)
            }
            Claim::Is(Distinct) if scope.format.is_stdin() && topic.terms.len() > 1 => {
                self.distinct_from_each_other(topic)
            }
            Claim::Is(Distinct | Repeated) => {
                let within = each(&|path| self.distinct(topic, path))?;
                Some([within, self.apart(&paths(&topic.terms)?)].concat())
            }
            Claim::Is(word @ (Search | Complete)) => {
                let trees = scope.parameters(|kind| *kind == Type::Tree);
                let property =
                    if *word == Search { Property::SearchTree } else { Property::CompleteTree };
                let has = |tree| Fact::Has(tree, property.clone());
                (!trees.is_empty()).then(|| trees.into_iter().map(has).collect())
            }
            Claim::Is(word) => each(&|path| self.spelling(path, *word)),
            Claim::Set(set) => each(&|path| self.one_of(path, set)),
            Claim::Occurs { number, least, most } => each(&|path| {
                let is_digit = *scope.kind(&scope.cells(&path).pop()?) == Type::Char
                    && (0..10).contains(number);
                let number = number + if is_digit { '0' as i64 } else { 0 };
                let occurs = Property::Occurs { number, least: *least, most: *most };
                // Of the rows of a grid, it may be said of each, or of all together.
                if let [grid @ .., Expr::Index(_), Expr::Number(0)] = &path[..]
                    && scope.kind(grid).item() == Some(&Type::Tuple(vec![Type::Text]))
                    && !scope.are_test_cases(grid)
                    && !scope.fits_examples(&Fact::Has(path.clone(), occurs.clone()))
                {
                    return Some(vec![Fact::Has(grid.to_vec(), occurs)]);
                }
                Some(vec![Fact::Has(path, occurs)])
            }),
            Claim::Order { descending, strict: Some(it) } => self.order_of(topic, *descending, *it),
            Claim::Order { descending, strict: None } => {
                let strict = self.order_of(topic, *descending, true);
                let strict = strict.filter(|facts| scope.all_fit(facts));
                strict.or_else(|| self.order_of(topic, *descending, false))
            }
            Claim::Permutation(None) => each(&|path| self.distinct(topic, path)),
            Claim::Permutation(Some(lists)) => each(&|path| {
                let other = paths(lists)?.pop().filter(|it| scope.kind(it) == scope.kind(&path))?;
                let lengths = Fact::equal(Expr::Length(path.clone()), Expr::Length(other.clone()));
                // In "a is a permutation", the second `a` is no name.
                (other != path).then(|| vec![lengths, Fact::Rearranges(path, other)])
            }),
            Claim::Among { lists, is_member } => each(&|path| {
                let list = paths(lists)?.pop().filter(|list| list.len() == 1 && *list != path)?;
                let fits = |part: &Path| {
                    item_of(scope.kind(&list)) == Some(scope.kind(part))
                        || *scope.kind(part) == Type::Node
                };
                let part =
                    [Some(path.clone()), scope.items(&path)].into_iter().flatten().find(fits)?;
                Some(vec![Fact::Among { part, list, is_member: *is_member }])
            }),
        }
    }

    /// These words are about a run of characters or digits, and hold for each one in a list.
    fn spelling(&self, path: Path, word: Notion) -> Option<Vec<Fact>> {
        let scope = self.scope;
        if *scope.kind(&path) == Type::LinkedList {
            return self.without_outer_zeros(&path).filter(|_| word == LeadingZero);
        }
        let mut run = scope.cells(&path).pop()?;
        let property = match (word, *scope.kind(&run) == Type::Char) {
            (LeadingZero, false) => Property::NoLeading(0),
            (LeadingZero, true) => Property::NoLeading('0' as i64),
            (OuterSpaces, true) => Property::NoOuterSpaces,
            (SingleSpaces, true) => Property::SingleSpaces,
            (Balanced, true) => Property::Balanced,
            _ => return None,
        };
        if scope.items(&path).is_none() {
            // A number is written without leading zeros anyway.
            return (word == LeadingZero).then(Vec::new);
        }
        run.pop();
        let ends = Some(Fact::Has(run.clone(), Property::NoOuterSpaces));
        let ends = ends.filter(|fact| word == SingleSpaces && scope.fits_examples(fact));
        Some([Fact::Has(run, property)].into_iter().chain(ends).collect())
    }

    pub fn bounded(&self, terms: &Meanings, bounds: &[Bound]) -> Option<Vec<Comparison>> {
        all_facts(bounds.iter().map(|Bound { relation, is_lower, limit }| {
            let [low, high] = if *is_lower { [limit, terms] } else { [terms, limit] };
            self.compare(low, *relation, high)
        }))
    }
}
