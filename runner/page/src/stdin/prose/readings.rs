//! The rows that one part of the prose may mean.

use messages::message;
use spec::format::ROW;
use spec::{Alternative, Expr, Length, Op};

use super::ends::{END_MARK, END_OF_FILE};
use super::groups::Group;
use super::parts::{Lines, Part};
use super::plan::Plan;
use super::roles::Kind;
use super::row::{Item, Reading, Repeat, Row, times};
use super::terms::Term;

/// One part of the prose, with what stands round it.
pub struct Reader<'a> {
    pub part: &'a Part,
    /// The parts after it.
    pub later: &'a [Part],
    /// What has been read before it.
    pub plan: &'a Plan,
    /// The closing words that the page has.
    pub closings: &'a [Length],
}

impl Reader<'_> {
    pub fn may_run_to_the_end(&self) -> bool {
        let has = |cues| [self.part].into_iter().chain(self.later).any(|part| part.text.has(cues));
        self.plan.cases.is_none() && (has(END_OF_FILE) || !has(END_MARK))
    }

    /// The earlier numbers, for a count that the prose leaves out. Those that it mentions come first.
    pub fn guessed_counts(&self) -> Vec<(Expr, u32)> {
        let cases = self.plan.count_of_cases();
        let counts = self.plan.scalars().map(|item| {
            let is_mentioned = self.part.terms.contains(&Term::Name(item.name.clone()))
                || self.part.asides.contains(&item.name);
            let count = Expr::named(&item.name);
            // A square sample fits the number of rows too, but a table has its own width.
            let is_height = self.part.lines == Lines::Counted(count.clone());
            (count, if is_mentioned { 2 } else { 3 + u32::from(is_height) })
        });
        let mut all = Vec::from_iter(counts.filter(|(count, _)| Some(count) != cases));
        if self.part.is_repeated() {
            let triangles = triangle_widths(all.iter().map(|(count, _)| count));
            all.extend(triangles.into_iter().map(|width| (width, 4)));
        }
        all
    }

    /// `queries` are the sets of kinds of query that the part may list.
    pub fn readings(&self, queries: &[Vec<Alternative>]) -> Vec<Reading<Vec<Row>>> {
        let mut all = Vec::new();
        let contents = self.contents();
        let names = self.fresh_names(&self.part.terms, &[]);
        for Reading { meaning: repeat, cost, doubt } in self.repeats() {
            for kinds in queries.iter().filter(|_| repeat.is_some()) {
                let meaning = vec![Row::of_queries(kinds, &repeat)];
                all.push(Reading { meaning, cost, doubt: doubt.clone() });
            }
            for content in &contents {
                for (meaning, extra) in arrangements(&content.meaning, &repeat, &names) {
                    let doubt = content.doubt.clone().or(doubt.clone());
                    all.push(Reading { meaning, cost: cost + content.cost + extra, doubt });
                }
            }
        }
        // "An n × m matrix".
        let sides = self.part.terms.iter().find_map(|term| sides(&term.count()?));
        if let Some((height, width)) = sides.filter(|_| !self.part.is_repeated()) {
            let name = self.list_name(&Group::default(), &[]);
            for item in [Item::list(&name, times(width.clone())), Item::string(&name, width)] {
                all.push(Reading::new(vec![Row::of(&[item], &times(height.clone()))], 2));
            }
        }
        all
    }

    fn repeats(&self) -> Vec<Reading<Repeat>> {
        match &self.part.lines {
            Lines::Opening | Lines::One => vec![Reading::new(None, 0)],
            Lines::Counted(count) => {
                // "The next t lines" are the cases themselves.
                let cases = self.plan.count_of_cases().map(Expr::names).unwrap_or_default();
                if cases.iter().any(|name| count.names().contains(name)) {
                    return vec![Reading::new(None, 1)];
                }
                vec![Reading::new(times(count.clone()), 0)]
            }
            Lines::Uncounted => self.guessed_repeats(),
        }
    }

    fn guessed_repeats(&self) -> Vec<Reading<Repeat>> {
        let mut all = vec![Reading::new(None, 3)];
        all.extend(self.closings.iter().map(|closing| Reading::new(Some(closing.clone()), 2)));
        if self.may_run_to_the_end() {
            let is_said = self.part.text.has(END_OF_FILE) || self.part.text.has("若干|several");
            let to_end = Reading::new(Some(Length::ToEnd), if is_said { 4 } else { 6 });
            all.push(to_end.doubted_if(!is_said, message!(page.unsaid_end)));
        }
        for (count, cost) in self.guessed_counts() {
            let is_said = count.names().iter().all(|it| self.part.asides.contains(&it.to_string()));
            let counted = Reading::new(times(count), cost);
            all.push(counted.doubted_if(!is_said, message!(page.guessed_lines)));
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

/// A list with one item a line.
fn column(list: &Item) -> Row {
    Row::of(&[Item { repeat: None, ..list.clone() }], &list.repeat)
}

/// Each way to break the items into lines, with its cost. `names` are those in the part that no
/// earlier item has.
fn arrangements(items: &[Item], repeat: &Repeat, names: &[String]) -> Vec<(Vec<Row>, u32)> {
    let mut all = Vec::from_iter(line_by_line(items, repeat, names).map(|rows| (rows, 0)));
    all.push((vec![Row::of(items, repeat)], all.len() as u32));
    let Some((last, others)) = items.split_last() else { return all };
    let is_one_a_line = *repeat == times(Expr::Number(items.len() as i128));
    if repeat.is_some() && !is_one_a_line {
        // "n lines with n numbers" may mean n in all.
        if others.is_empty() && last.repeat == *repeat {
            all.push((vec![column(last)], 2));
        }
        if !others.is_empty() {
            all.push((vec![Row::of(others, repeat), Row::of(&items[others.len()..], &None)], 3));
        }
        return all;
    }
    if items.len() > 1 {
        all.push((items.chunks(1).map(|item| Row::of(item, &None)).collect(), 2));
    }
    if last.repeat.is_some() {
        let first = Vec::from_iter((!others.is_empty()).then(|| Row::of(others, &None)));
        all.push(([first.clone(), vec![column(last)]].concat(), 2));
        if others.len() > 1 {
            all.push(([first, vec![Row::of(&items[others.len()..], &None)]].concat(), 2));
        }
    }
    all
}

/// "Two lines, each with n integers" are two lists, which the limits know by two names.
fn line_by_line(items: &[Item], repeat: &Repeat, names: &[String]) -> Option<Vec<Row>> {
    let ([item], Some(Length::Formula(count))) = (items, repeat) else { return None };
    let lines @ 2..=3 = usize::try_from(count.constant()?).ok()? else { return None };
    let names = if names.len() == lines && item.kind != Kind::Text {
        names.to_vec()
    } else if item.name.is_empty() && item.repeat.is_none() && item.width.is_none() {
        vec![String::new(); lines]
    } else {
        return None;
    };
    Some(names.into_iter().map(|name| Row::of(&[Item { name, ..item.clone() }], &None)).collect())
}

/// The lengths of the rows of a triangle whose side is one of these numbers.
pub fn triangle_widths<'a>(sides: impl Iterator<Item = &'a Expr>) -> Vec<Expr> {
    let mut all = vec![Expr::named(ROW)];
    for side in sides.take(2) {
        let rest = Expr::binary(Op::Subtract, side.clone(), Expr::named(ROW));
        all.push(Expr::binary(Op::Add, rest.clone(), Expr::at(1)));
        all.push(rest);
    }
    all
}
