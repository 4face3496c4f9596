//! The rows that one part of the prose may mean.

use messages::{message, say};
use spec::{Alternative, Expr, Length, Op};

use super::arrangements::arrangements;
use super::ends::END_OF_FILE;
use super::groups::Group;
use super::parts::Lines;
use super::reader::Reader;
use super::roles::Kind;
use super::row::{Item, Repeat, Row, times};

#[derive(Clone, Default)]
pub struct Reading {
    pub rows: Vec<Row>,
    pub cost: u32,
    pub doubt: Option<String>,
}

impl Reader<'_> {
    /// `queries` are the sets of kinds of query that the part may list.
    pub fn readings(&self, queries: &[Vec<Alternative>]) -> Vec<Reading> {
        let mut all = Vec::new();
        let contents = self.contents();
        let names = self.fresh_names(&self.part.terms, &[]);
        for (repeat, cost, doubt) in self.repeats() {
            if repeat.is_some() {
                for kinds in queries {
                    let row =
                        Row { queries: kinds.clone(), repeat: repeat.clone(), ..Row::default() };
                    all.push(Reading { rows: vec![row], cost, doubt: doubt.clone() });
                }
            }
            for content in &contents {
                let doubt = content.doubt.clone().or(doubt.clone());
                for (rows, extra) in arrangements(&content.items, &repeat, &names) {
                    all.push(Reading {
                        rows,
                        cost: cost + content.cost + extra,
                        doubt: doubt.clone(),
                    });
                }
            }
        }
        all.extend(self.matrices());
        all
    }

    fn repeats(&self) -> Vec<(Repeat, u32, Option<String>)> {
        match &self.part.lines {
            Lines::Opening | Lines::One => vec![(None, 0, None)],
            Lines::Counted(count) => {
                // "The next t lines" are the cases themselves.
                let cases = self.plan.count_of_cases().map(Expr::names).unwrap_or_default();
                if cases.iter().any(|name| count.names().contains(name)) {
                    return vec![(None, 1, None)];
                }
                vec![(times(count.clone()), 0, None)]
            }
            Lines::Uncounted => {
                let mut all = vec![(None, 3, None)];
                all.extend(self.closings.iter().map(|closing| (Some(closing.clone()), 2, None)));
                if self.may_run_to_the_end() {
                    let is_said =
                        self.part.text.has(END_OF_FILE) || self.part.text.has("若干|several");
                    all.push(if is_said {
                        (Some(Length::ToEnd), 4, None)
                    } else {
                        (Some(Length::ToEnd), 6, Some(say!(page.unsaid_end)))
                    });
                }
                for (count, cost) in self.guessed_counts() {
                    let doubt = message!(page.guessed_lines).text();
                    let is_said = count
                        .names()
                        .iter()
                        .all(|name| self.part.asides.iter().any(|aside| aside == name));
                    all.push((times(count), cost, (!is_said).then(|| doubt.into())));
                }
                all
            }
        }
    }

    /// "An n × m matrix".
    fn matrices(&self) -> Vec<Reading> {
        let mut all = Vec::new();
        let sides = self.part.terms.iter().find_map(|term| sides(&term.count()?));
        if let (Some((height, width)), false) = (sides, self.part.is_repeated()) {
            let name = self.list_name(&Group::default(), &[]);
            let numbers =
                Item { name: name.clone(), repeat: times(width.clone()), ..Item::default() };
            let letters = Item { name, kind: Kind::Text, width: Some(width), ..Item::default() };
            for item in [numbers, letters] {
                let row =
                    Row { items: vec![item], repeat: times(height.clone()), ..Row::default() };
                all.push(Reading { rows: vec![row], cost: 2, doubt: None });
            }
        }
        all
    }
}

/// The two names of a product such as `n*m` or `n^2`.
fn sides(count: &Expr) -> Option<(Expr, Expr)> {
    let Expr::Binary(op, sides) = count else { return None };
    match (op, &**sides) {
        (Op::Multiply, [one @ Expr::Name(_), other @ Expr::Name(_)]) => {
            Some((one.clone(), other.clone()))
        }
        (Op::Power, [side @ Expr::Name(_), Expr::Number(2)]) => Some((side.clone(), side.clone())),
        _ => None,
    }
}
