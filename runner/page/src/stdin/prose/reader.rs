//! One part of the prose, with what stands round it.

use spec::Expr;

use super::parts::{Lines, Part};
use super::plan::Plan;
use super::terms::Term;

pub const END_OF_FILE: &str = "end of (the? file|input)|EOF|文件(末|结束|尾)";
/// The notation cannot say that a special line ends the input.
const END_MARK: &str = "结束|终止|结尾|为止|完毕|terminat~|ends with|ended by|until";

pub struct Reader<'a> {
    pub part: &'a Part,
    /// The parts after it.
    pub later: &'a [Part],
    /// What has been read before it.
    pub plan: &'a Plan,
}

impl Reader<'_> {
    pub fn may_run_to_the_end(&self) -> bool {
        let has = |cues| [self.part].into_iter().chain(self.later).any(|part| part.text.has(cues));
        self.plan.cases.is_none() && (has(END_OF_FILE) || !has(END_MARK))
    }

    /// The earlier numbers, for a count that the prose leaves out. Those that it mentions come first.
    pub fn guessed_counts(&self) -> Vec<(Expr, u32)> {
        let cases = self.plan.cases.as_ref().map(|cases| Expr::named(&cases.count));
        let counts = self.plan.scalars().map(|item| {
            let is_mentioned = self.part.terms.contains(&Term::Name(item.name.clone()))
                || self.part.asides.contains(&item.name);
            let count = Expr::named(&item.name);
            // A square sample fits the number of rows too, but a table has its own width.
            let is_height = self.part.lines == Lines::Counted(count.clone());
            (count, if is_mentioned { 2 } else { 3 + u32::from(is_height) })
        });
        counts.filter(|(count, _)| Some(count) != cases.as_ref()).collect()
    }
}
