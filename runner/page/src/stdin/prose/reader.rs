//! One part of the prose, with what stands round it.

use spec::format::ROW;
use spec::{Expr, Length, Op};

use super::ends::{END_MARK, END_OF_FILE};
use super::parts::{Lines, Part};
use super::plan::Plan;
use super::terms::Term;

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
