//! A page's sections, in a spelling that does not depend on how it was copied.
//!
//! Each line is a paragraph, a list item or a line of a format block. Formulas look like
//! `1 ≤ A_{i,j} ≤ 2×10^5`.

mod lines;
mod markup;
mod parts;
mod signs;
mod subscripts;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::samples::{self, Samples};
use crate::constraints::powers;
use crate::tidy::tidy;
use crate::{Powers, tex};
use parts::Part;
use subscripts::Subscripts;

pub struct Page {
    pub description: String,
    /// With the lines of AtCoder's format block.
    pub input: String,
    pub output: String,
    /// A section that is headed Constraints or 制約.
    pub constraints: String,
    /// The text of the samples, where AtCoder explains them.
    pub explanations: String,
    /// Luogu's 说明/提示, or Codeforces' Note.
    pub notes: String,
    /// `Lost` if a number such as `230` may still be a power.
    pub powers: Powers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Site {
    Luogu,
    AtCoder,
    Codeforces,
}

/// How a page was copied.
struct Form {
    site: Site,
    /// It has its source's TeX or Markdown.
    is_source: bool,
    /// KaTeX has set a subscript in it.
    marks_subscripts: bool,
}

impl Page {
    pub fn of(copy: &str) -> Self {
        Self::with_samples(copy, &samples::read(&tidy(copy), false))
    }

    pub(super) fn with_samples(copy: &str, samples: &Samples) -> Self {
        let lines = copy.lines().collect_vec();
        let parts = parts::of(&lines, &samples.lines);
        let text_of = |wanted: Part| {
            let chosen = lines.iter().zip(&parts).filter(|(_, part)| **part == wanted);
            chosen.map(|(line, _)| line).join("\n")
        };
        let order = [Part::Description, Part::Input, Part::Output, Part::Constraints, Part::Notes];
        let copied = order.map(text_of);
        let whole = copied.join("\n");
        let form = Form::of(site(copy), &whole);
        let [description, input, output, constraints, notes] = copied.map(|text| form.tidy(&text));
        let explanations = form.tidy(&text_of(Part::Samples));
        let powers = Powers::Kept;
        let mut page =
            Self { description, input, output, constraints, explanations, notes, powers };
        if !form.has_scripts(&whole) {
            page.restore_scripts(form.site);
        }
        page
    }

    fn restore_scripts(&mut self, site: Site) {
        let Self { description, input, output, constraints, notes, powers, .. } = self;
        let whole = format!("{description}\n{input}\n{output}\n{constraints}");
        let subscripts = Subscripts::of(&whole);
        let is_about_bits = powers::is_about_bits(&whole);
        for section in [description, input, output, constraints, notes] {
            let restore = |line: &str| {
                let line = powers::restore_certain(line, is_about_bits);
                if powers::may_have_lost(&line) {
                    *powers = Powers::Lost;
                }
                // Luogu's authors write `x1` themselves, and no copy of theirs loses a subscript.
                if site == Site::Luogu { line } else { subscripts.restore(&line) }
            };
            *section = section.lines().map(restore).join("\n");
        }
    }
}

impl Form {
    fn of(site: Site, text: &str) -> Self {
        let is_formula = |inside: &str| {
            let is_name = !inside.is_empty() && inside.chars().all(|c| c.is_ascii_alphanumeric());
            is_name
                || inside.contains(['\\', '_', '^', '=', '<', '≤', ','])
                    && !inside.starts_with([',', '\'', '"', '`'])
        };
        let has_formula = |line: &str| {
            line.split('$').skip(1).tuples().any(|(inside, _after)| is_formula(inside))
        };
        let is_source =
            text.lines().any(has_formula) || text.contains("\\*") || text.contains("\\_");
        Self { site, is_source, marks_subscripts: text.lines().any(|line| line == lines::BELOW) }
    }

    /// Whether powers and subscripts can be told from the text round them.
    fn has_scripts(&self, text: &str) -> bool {
        let is_typeset = self.site != Site::Codeforces && lines::has_broken_formula(text);
        let has_marks = ["10^", "^{", "_{", "<sup>"].iter().any(|mark| text.contains(mark))
            || text.contains(['⁴', '⁵', '⁶', '⁹']);
        (self.is_source && text.contains('$')) || self.marks_subscripts || is_typeset || has_marks
    }

    fn tidy(&self, text: &str) -> String {
        let scripts = || lines::join_scripts(text, self.marks_subscripts);
        let lines = match self.site {
            _ if self.is_source && !self.marks_subscripts => vec![text.to_owned()],
            Site::Luogu => scripts().iter().map(|line| markup::as_table_row(line)).collect(),
            Site::AtCoder => lines::join_before_formulas(scripts()),
            Site::Codeforces => {
                lines::join_after_formulas(text.lines().map(String::from).collect())
            }
        };
        let text =
            lines.iter().flat_map(|lines| lines.split('\n')).map(markup::without_markup).join("\n");
        let text = if self.is_source { tex::without_formulas(&text) } else { text };
        let lines = text.lines().map(|line| signs::plain(&tex::without_bare_commands(line)));
        lines.filter(|line| !line.is_empty()).join("\n")
    }
}

fn site(copy: &str) -> Site {
    let has = |marks: &[&str]| marks.iter().any(|mark| copy.contains(mark));
    if has(&["limit per test"]) {
        Site::Codeforces
    } else if has(&["输入格式", "题目描述", "输入输出样例", "说明/提示"]) {
        Site::Luogu
    } else if has(&["Problem Statement", "Sample Input", "Constraints", "制約", "入力例"]) {
        Site::AtCoder
    } else {
        Site::Codeforces
    }
}
